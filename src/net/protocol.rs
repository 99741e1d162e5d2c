//! What a client and a room say to each other: one JSON value in each WebSocket message.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::autopilot::Strength;
use crate::base::Phrase;
use crate::data::replay::Replay;
use crate::data::settings::Skin;
use crate::rules::{Direction, Mode, Options};

pub const VERSION: u64 = 1;
pub const LONGEST_NAME: usize = 16;
/// The most bytes in a message from a client. It is enough for the largest maze that a room takes.
pub const LARGEST_MESSAGE: usize = 8 * 1024;
/// The largest board in a room, in cells. It also bounds the bots' work.
pub const MOST_CELLS: usize = 2000;
/// A round that lasts this long is a draw.
pub const MOST_STEPS: u64 = 10_000;
/// With no word from the server for this many steps, the picture stands still. An older turn is dropped.
pub const FURTHEST_AHEAD: u64 = 12;
/// How long a seat waits for its player.
pub const SEAT_KEPT: Duration = Duration::from_secs(30);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToServer {
    /// The first message. Whoever knows a player's token may have their seat.
    Hello {
        version: u64,
        token: u64,
        profile: Profile,
    },
    /// Carries the time on the client's clock, in milliseconds.
    Ping(u64),
    Profile(Profile),
    Rules(Rules),
    Ready(bool),
    /// The step is the one in which the player saw it happen.
    Turn {
        step: u64,
        way: Direction,
    },
    Leave,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToClient {
    Welcome {
        id: u32,
    },
    /// The ping's time, and the room's clock when it came.
    Pong {
        sent: u64,
        heard: u64,
    },
    Lobby(Lobby),
    /// A round so far, who has each snake, and the room's clock at its next step.
    Round {
        replay: Box<Replay>,
        seats: Vec<Player>,
        next: u64,
    },
    /// The turn that each snake was given, and the time of the next step, unless the round is over.
    Step {
        turns: Vec<Option<Direction>>,
        next: Option<u64>,
    },
    /// The last message.
    Closed(Reason),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
    pub skin: Skin,
}

/// What the first player chooses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    /// The room chooses the seed and the number of snakes.
    pub options: Options,
    pub wins: u8,
    pub bots: Vec<Strength>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    /// In the order of joining. Those past the last seat watch.
    pub players: Vec<Player>,
    pub rules: Rules,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// People's ids count from 1. A bot has 0.
    pub id: u32,
    pub profile: Profile,
    pub bot: Option<Strength>,
    pub wins: u8,
    pub is_ready: bool,
    /// Whether they have dropped or gone silent, so that a bot steers.
    pub is_away: bool,
}

words!(
    /// Why the server ends a connection.
    pub enum Reason {
        Version = "version",
        Nonsense = "nonsense",
        TooFast = "too-fast",
        TooMany = "too-many",
        RoomFull = "room-full",
        ServerFull = "server-full",
        Idle = "idle",
        Replaced = "replaced",
        Stopping = "stopping",
    }
);

impl ToServer {
    /// A hello's version is read first, since all else may differ in another.
    pub fn decode(text: &str) -> Result<Self, Reason> {
        let value: serde_json::Value = serde_json::from_str(text).map_err(|_| Reason::Nonsense)?;
        if value.get("hello").is_some_and(|hello| hello["version"] != VERSION) {
            return Err(Reason::Version);
        }
        match serde_json::from_value(value).map_err(|_| Reason::Nonsense)? {
            Self::Rules(rules) if rules.flaw().is_some() => Err(Reason::Nonsense),
            message => Ok(message),
        }
    }
}

pub fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(message).unwrap_or_default()
}

impl Profile {
    /// This profile, with its name cut to one short line that cannot change the direction of the
    /// text around it.
    pub fn cleaned(self) -> Self {
        let is_shown = |character: &char| {
            !character.is_control()
                && !matches!(character, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        };
        let name: String = self.name.chars().filter(is_shown).take(LONGEST_NAME).collect();
        Self { name: name.trim().into(), ..self }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { options: Options::new(Mode::Arcade, 0), wins: 3, bots: Vec::new() }
    }
}

impl Rules {
    /// Why a room cannot play by these rules, if it cannot.
    pub fn flaw(&self) -> Option<Phrase> {
        let options = &self.options;
        let is_valid = options.check().is_ok()
            && options.rivals().is_empty()
            && !options.is_a_puzzle()
            && (1..=9).contains(&self.wins)
            && self.bots.len() < options.mode.rules().contest.most_snakes.into();
        if options.board.area() > MOST_CELLS {
            Some(phrase!("board-too-large", cells = MOST_CELLS))
        } else if options.most_snakes() < 2 {
            Some(phrase!("too-few-starts"))
        } else if !is_valid {
            Some(phrase!("closed-nonsense"))
        } else {
            None
        }
    }
}

impl Lobby {
    /// Who would have each snake in a round that began now. Bots take what people leave.
    pub fn seats(&self) -> Vec<Player> {
        let bots = self.rules.bots.iter().map(|&bot| Player {
            bot: Some(bot),
            is_ready: true,
            ..Player::default()
        });
        self.players
            .iter()
            .cloned()
            .chain(bots)
            .take(self.rules.options.most_snakes().into())
            .collect()
    }

    /// The id of the one who chooses the rules.
    pub fn leader(&self) -> Option<u32> {
        self.players.iter().find(|player| !player.is_away).map(|player| player.id)
    }
}
