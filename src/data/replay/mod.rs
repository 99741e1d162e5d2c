//! A game as its options and turns. `docs/replays.md` specifies the file.

mod label;
mod measure;
mod packed;
mod recorder;
mod release;
mod sequel;
mod trail;
mod turns;
mod viewer;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use turns::Turns;

use crate::base::{Phrase, TextFile};
use crate::rules;
use crate::rules::{Direction, Game, Options, Simulation, Snake, Status};
pub use label::{Label, read_date};
pub use measure::Measure;
pub use recorder::Recorder;
pub use sequel::Sequel;
pub use trail::Trail;
pub use viewer::Viewer;

const VERSION: u64 = 2;
/// Over four days of play at the fastest pace.
pub const MOST_STEPS: u64 = 10_000_000;
/// With that many steps, these keep a file under its limit of size.
const MOST_TURNS_RECORDED: usize = 6_000_000;

/// A game as its options and turns. `str::parse` reads its file, and [`Recorder`] makes one.
///
/// ```
/// use blocksnake::rules::{Direction, Mode, Options, Simulation};
/// use blocksnake::{Recorder, Replay};
///
/// let mut game = Simulation::new(Options::new(Mode::Arcade, 7));
/// let mut recorder = Recorder::new(game.world());
/// game.press(0, Direction::Down);
/// game.step();
/// recorder.listen(game.world());
///
/// let read: Replay = recorder.replay().to_json().parse()?;
/// assert_eq!(read.verify()?.snapshot(), game.snapshot());
/// # Ok::<(), blocksnake::BadReplay>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    version: u64,
    /// What was chosen before the game.
    pub options: Options,
    /// How it claims to end.
    pub result: Outcome,
    #[serde(default, skip_serializing_if = "Label::is_blank")]
    pub(crate) label: Label,
    /// For each snake.
    turns: Vec<Turns>,
}

/// Where a game stands, for its first snake.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    pub status: Status,
    pub steps: u64,
    pub score: u32,
    pub length: usize,
}

impl Outcome {
    pub(crate) fn of(world: &World) -> Self {
        let game = world.resource::<Game>();
        Self::new(game, world.get(game.snakes[0]))
    }

    fn new(game: &Game, snake: Option<&Snake>) -> Self {
        let (status, score, length) =
            snake.map_or((game.status, 0, 0), |snake| (snake.status, snake.score, snake.length));
        Self { status, steps: game.step, score, length }
    }
}

impl Replay {
    /// A game of no steps. A [`Recorder`] fills its result in.
    pub(crate) fn unplayed(options: Options, label: Label) -> Self {
        Self {
            version: options.format_version(),
            result: Outcome { status: Status::Playing, steps: 0, score: 0, length: 0 },
            turns: vec![Turns::default(); options.snakes.into()],
            options,
            label,
        }
    }

    pub(crate) fn check(&self) -> Result<(), Phrase> {
        self.options.check().map_err(|cause| phrase!("not-a-replay", cause = cause))?;
        if self.turns.len() != usize::from(self.options.snakes) {
            return Err(phrase!(
                "not-a-replay",
                cause = "there must be one list of turns for each snake"
            ));
        }
        if self.result.steps > MOST_STEPS {
            return Err(phrase!("replay-too-long"));
        }
        Ok(())
    }

    /// Whether one more step could make a file that cannot be read.
    pub(crate) fn is_full(&self) -> bool {
        self.result.steps >= MOST_STEPS
            || self.turns.iter().map(|turns| turns.0.len()).sum::<usize>() >= MOST_TURNS_RECORDED
    }

    /// Whether its first snake has won, lost or crashed.
    pub fn is_finished(&self) -> bool {
        self.result.status != Status::Playing
    }

    /// The turn that this snake takes in `step`.
    pub(crate) fn turn(&self, snake: usize, step: u64) -> Option<Direction> {
        self.turns.get(snake)?.at(step)
    }

    /// Makes the next step of the game in `world`, or says that the replay is over.
    pub(crate) fn step(&self, world: &mut World) -> bool {
        let &Game { step, status, .. } = world.resource();
        if status != Status::Playing || step >= self.result.steps {
            return false;
        }
        for (snake, turns) in self.turns.iter().enumerate() {
            if let Some(turn) = turns.at(step + 1) {
                rules::press(world, snake, turn);
            }
        }
        rules::step(world);
        true
    }

    /// Plays `game` on to `step`, or to the replay's end.
    pub fn advance(&self, game: &mut Simulation, step: u64) {
        while game.game().step < step && self.step(game.tidy_world()) {}
    }

    /// The game at the end of the replay, whatever that claims.
    pub fn play(&self) -> Simulation {
        let mut game = Simulation::new(self.options.clone());
        self.advance(&mut game, MOST_STEPS);
        game
    }

    /// The game at its end, unless that is not what the replay claims.
    pub fn verify(&self) -> Result<Simulation, BadReplay> {
        let game = self.play();
        if self.is_true_of(&game) { Ok(game) } else { Err(BadReplay(phrase!("replay-untrue"))) }
    }

    /// Whether the replay tells the truth, given the game that it played to its end.
    pub fn is_true_of(&self, game: &Simulation) -> bool {
        Outcome::of(game.world()) == self.result
            && self.turns.iter().all(|turns| turns.last_step() <= self.result.steps)
    }

    /// The text of its file.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default() + "\n"
    }
}

/// Why a text is not a replay, or a replay is not true. It displays as a sentence.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadReplay(Phrase);

impl std::str::FromStr for Replay {
    type Err = BadReplay;

    fn from_str(text: &str) -> Result<Self, BadReplay> {
        Self::from_bytes(text.as_bytes()).map_err(BadReplay)
    }
}

impl TextFile for Replay {
    const MOST_MEGABYTES: usize = 16;

    fn parse(text: &str) -> Result<Self, Phrase> {
        release::check(text)?;
        let replay: Self = serde_json::from_str(text).map_err(|error| {
            if error.is_eof() {
                phrase!("replay-cut-off")
            } else {
                phrase!("not-a-replay", cause = error)
            }
        })?;
        replay.check()?;
        Ok(replay)
    }
}
