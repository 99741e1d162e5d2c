//! A game as its options and turns. `docs/replays.md` specifies the file.

mod recorder;
mod turns;
mod viewer;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub use recorder::Recorder;
pub use viewer::Viewer;

use crate::problem::{Document, Problem};
use crate::rules::{self, Game, Options, Simulation, Snake, Status};
use crate::versus::Match;
use turns::Turns;

const VERSION: u64 = 1;
/// Over four days of play at the fastest pace.
pub const MOST_STEPS: u64 = 10_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    version: u64,
    pub options: Options,
    pub result: Outcome,
    #[serde(default, skip_serializing_if = "Label::is_blank")]
    pub label: Label,
    /// For each snake.
    turns: Vec<Turns>,
}

/// Where a game stands, for its first snake.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub status: Status,
    pub steps: u64,
    pub score: u32,
    pub length: usize,
}

/// What the records need to know of a game. The rules need none of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Label {
    /// Stays the same when a game is left and continued.
    pub id: u64,
    pub date: String,
    /// Such as `daily 2026-12-25`. It has records of its own.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub event: String,
    /// Whether the autopilot had a hand in it, so that it sets no record.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub assisted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub versus: Option<Match>,
}

impl Label {
    /// For trying a maze in the editor, which leaves no trace.
    pub fn trial() -> Self {
        Self { event: "trial".into(), ..default() }
    }

    pub fn is_a_trial(&self) -> bool {
        self.event == Self::trial().event
    }

    /// Whether its score is a person's, and can be a record.
    pub fn counts(&self) -> bool {
        let is_a_persons = self.versus.as_ref().is_none_or(|versus| versus.people().contains(&0));
        is_a_persons && !self.assisted && !self.is_a_trial()
    }

    fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

impl Outcome {
    pub fn of(world: &World) -> Self {
        let game = world.resource::<Game>();
        let snake = world.get::<Snake>(game.snakes[0]);
        let (status, score, length) =
            snake.map_or((game.status, 0, 0), |snake| (snake.status, snake.score, snake.length));
        Self { status, steps: game.step, score, length }
    }
}

impl Replay {
    pub fn is_finished(&self) -> bool {
        self.result.status != Status::Playing
    }

    /// Makes the next step of the game in `world`, or says that the replay is over.
    pub fn step(&self, world: &mut World) -> bool {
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

    pub fn play(&self) -> Simulation {
        let mut game = Simulation::new(self.options.clone());
        self.advance(&mut game, MOST_STEPS);
        game
    }

    /// Whether the replay tells the truth, given the game that it played to its end.
    pub fn is_true_of(&self, game: &Simulation) -> bool {
        Outcome::of(game.world()) == self.result
            && self.turns.iter().all(|turns| turns.last_step() <= self.result.steps)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default() + "\n"
    }
}

impl Document for Replay {
    const MOST_MEGABYTES: usize = 16;

    fn parse(text: &str) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        let damaged = |error: serde_json::Error| match error.is_eof() {
            true => problem!("replay-cut-off"),
            false => problem!("not-a-replay", cause = error),
        };
        if serde_json::from_str::<Versioned>(text).map_err(damaged)?.version > VERSION {
            return Err(problem!("newer"));
        }
        let replay: Self = serde_json::from_str(text).map_err(damaged)?;
        replay.options.check().map_err(|cause| problem!("not-a-replay", cause = cause))?;
        if replay.turns.len() != usize::from(replay.options.snakes) {
            return Err(problem!(
                "not-a-replay",
                cause = "there must be one list of turns for each snake"
            ));
        }
        if replay.result.steps > MOST_STEPS {
            return Err(problem!("replay-too-long"));
        }
        Ok(replay)
    }
}
