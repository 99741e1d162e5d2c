//! What a client and a room say to each other: one JSON value in each WebSocket message.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::names;
use crate::autopilot::Strength;
use crate::base::Phrase;
use crate::data::replay::Replay;
use crate::data::settings::Skin;
use crate::rules::pit::Act;
use crate::rules::{Board, Direction, Mode, Options};

pub const VERSION: u64 = 2;
/// The most bytes in a message from a client. It is enough for the largest maze that a room takes.
pub const LARGEST_MESSAGE: usize = 8 * 1024;
/// The largest board in a room, in cells. It also bounds the bots' work.
pub const MOST_CELLS: usize = 2000;
/// A pit has this many snakes. Bots have those that people do not.
pub const PIT_SEATS: u8 = 64;
pub const PIT_BOARD: Board = Board::new(150, 128).unwrap();
/// A round that lasts this long is a draw.
pub const MOST_STEPS: u64 = 10_000;
/// With no word from the server for this many steps, the picture stands still. An older turn is dropped.
pub const FURTHEST_AHEAD: u64 = 12;
/// How long a seat waits for its player.
pub const SEAT_KEPT: Duration = Duration::from_mins(5);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToServer {
    /// The first message.
    Hello(Hello),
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
    /// In a pit, holds the dash down from this step, or lets it go.
    Dash {
        step: u64,
        on: bool,
    },
    /// In a pit, begins another life.
    NewLife,
    /// Whether the page is hidden, so that a bot should steer at once.
    Away(bool),
    /// Begins the countdown to a round, or stops it.
    Start(bool),
    /// Sends the player with this id out of the room.
    Remove(u32),
    /// Hands the lead to the player with this id.
    Lead(u32),
    Lock(bool),
    Leave,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub version: u64,
    /// Whoever knows a player's token may have their seat.
    pub token: u64,
    pub profile: Profile,
    /// Tells this window from another with the same token.
    #[serde(default)]
    pub window: Option<u64>,
    /// Whether to refuse, in place of opening a room that does not exist.
    #[serde(default)]
    pub must_exist: bool,
    /// The rules that the room gets, if this opens it.
    #[serde(default)]
    pub rules: Option<Rules>,
}

impl Hello {
    pub fn new(token: u64, profile: Profile) -> Self {
        Self { version: VERSION, token, profile, window: None, must_exist: false, rules: None }
    }
}

words!(
    /// What the room knew of a token.
    pub enum Arrival {
        New = "new",
        /// The player has their place back.
        Back = "back",
        /// The player was away for too long, and has a new place.
        Late = "late",
    }
);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToClient {
    Welcome {
        id: u32,
        arrival: Arrival,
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
        /// After the last step, the rounds that each seat has won.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        wins: Vec<u8>,
    },
    PitStep(PitStep),
    /// A seat in a pit has gone to somebody else, or its player has changed, gone away or come back.
    Seat {
        seat: usize,
        player: Player,
    },
    /// The last message at a pit's entrance: the code of the pit to go to.
    Elsewhere(String),
    /// The last message.
    Closed(Reason),
}

/// What took effect in a step of a pit, each with its seat, and the time of the next step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PitStep {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub turns: Vec<(usize, Direction)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub acts: Vec<(usize, Act)>,
    pub next: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
    pub skin: Skin,
    /// Whether the player is somebody's own bot.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_program: bool,
}

/// What the room's leader chooses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    /// The room chooses the seed and the number of snakes.
    pub options: Options,
    pub wins: u8,
    pub bots: Vec<Strength>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    /// In the order in which they get seats. Those past the last seat watch.
    pub players: Vec<Player>,
    pub rules: Rules,
    /// The id of the one who chooses the rules.
    pub leader: u32,
    /// The wins of each of the rules' bots.
    pub bots_wins: Vec<u8>,
    pub is_locked: bool,
    /// Whether a round is under way.
    pub is_playing: bool,
    /// Whether the leader is away or idle, so that they need not be waited for.
    pub anyone_may_start: bool,
    /// The room's clock when the next round begins, if that is settled.
    pub starts_at: Option<u64>,
    /// Whether the wins are those of a match that has ended.
    pub is_match_over: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// People's ids count from 1. A bot has 0.
    pub id: u32,
    pub profile: Profile,
    pub bot: Option<Strength>,
    pub wins: u8,
    pub is_ready: bool,
    /// Whether they have dropped, gone silent or hidden the page, so that a bot steers.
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
        NoSuchRoom = "no-such-room",
        Locked = "locked",
        Removed = "removed",
        AwayTooLong = "away-too-long",
    }
);

impl ToServer {
    pub fn decode(text: &str) -> Result<Self, Reason> {
        /// All that the hellos of every version have in common.
        #[derive(Deserialize)]
        struct AnyHello {
            hello: Versioned,
        }
        #[derive(Deserialize)]
        struct Versioned {
            version: Option<u64>,
        }

        match serde_json::from_str(text) {
            Ok(Self::Hello(hello)) if hello.version != VERSION => Err(Reason::Version),
            Ok(Self::Rules(rules) | Self::Hello(Hello { rules: Some(rules), .. }))
                if rules.flaw().is_some() =>
            {
                Err(Reason::Nonsense)
            }
            Ok(message) => Ok(message),
            Err(_) => match serde_json::from_str(text) {
                Ok(AnyHello { hello }) if hello.version != Some(VERSION) => Err(Reason::Version),
                _ => Err(Reason::Nonsense),
            },
        }
    }
}

impl ToClient {
    /// `None` for a message that a later release has added. A lobby or a round cannot be skipped, so
    /// one that cannot be read is taken for a refusal of this version.
    pub fn decode(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().or_else(|| {
            let kinds: BTreeMap<String, IgnoredAny> = serde_json::from_str(text).ok()?;
            let is_needed = kinds.contains_key("lobby") || kinds.contains_key("round");
            is_needed.then_some(Self::Closed(Reason::Version))
        })
    }
}

/// Whether a turn for `step` may be taken at the `present` one. A player sees up to [`FURTHEST_AHEAD`]
/// steps ahead, and may have turns queued beyond that.
#[cfg(not(target_family = "wasm"))]
pub fn is_within_reach(step: u64, present: u64) -> bool {
    (present.saturating_sub(FURTHEST_AHEAD)..=present + 2 * FURTHEST_AHEAD).contains(&step)
}

pub fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(message).unwrap_or_default()
}

impl Profile {
    pub fn cleaned(self) -> Self {
        Self { name: names::clean(&self.name), ..self }
    }
}

impl Player {
    pub fn is_a_person(&self) -> bool {
        self.id != 0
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
            && !options.is_a_pit()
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
    pub fn seat_count(&self) -> usize {
        self.rules.options.most_snakes().into()
    }

    /// Who would have each snake in a round that began now. Bots take what people leave.
    pub fn seats(&self) -> Vec<Player> {
        let bots = self.rules.bots.iter().enumerate().map(|(index, &bot)| Player {
            bot: Some(bot),
            wins: self.bots_wins.get(index).copied().unwrap_or(0),
            is_ready: true,
            ..Player::default()
        });
        self.players.iter().cloned().chain(bots).take(self.seat_count()).collect()
    }

    /// Those with no seat, in the order in which they will get one.
    pub fn watchers(&self) -> &[Player] {
        self.players.get(self.seat_count()..).unwrap_or_default()
    }

    pub fn player(&self, id: u32) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    pub fn may_start(&self, id: u32) -> bool {
        self.anyone_may_start || self.leader == id
    }
}
