//! Whether a game from elsewhere is what it claims to be. It is played through, a little at a time.

use crate::data::campaign::Stage;
use crate::data::daily;
use crate::data::kind::GameKind;
use crate::data::records::Table;
use crate::data::replay::{Replay, read_date};
use crate::rules::{Options, Simulation};

pub struct Verification {
    pub replay: Replay,
    game: Simulation,
}

impl Verification {
    pub fn new(replay: Replay) -> Self {
        Self { game: Simulation::resume(&replay.start()), replay }
    }

    /// Plays at most `steps` more steps. At the replay's end, returns whether it is genuine.
    pub fn advance(&mut self, steps: u64) -> Option<bool> {
        let goal = self.game.game().step + steps;
        self.replay.advance(&mut self.game, goal);
        let is_at_the_end = self.game.game().step < goal;
        if !is_at_the_end {
            return None;
        }
        let is_genuine = (self.replay.is_whole() || self.replay.label.kind == GameKind::Pit)
            && self.replay.agrees_with(&self.game)
            && fits_its_label(&self.replay);
        Some(is_genuine)
    }
}

/// Anybody can write a label, so a stage, a daily game or a sprint must have that one's options too.
fn fits_its_label(Replay { options, label, .. }: &Replay) -> bool {
    let is_like = |expected: Options| {
        let expected = Options { pace: options.pace, ..expected };
        expected.seed == options.seed && Table::of_rules(&expected) == Table::of_rules(options)
    };
    match &label.kind {
        // A release that draws no mazes plays every day on the open board.
        GameKind::Daily(date) => {
            is_like(daily::options(*date)) || (!label.local && is_like(daily::plain_options(*date)))
        }
        GameKind::Stage(_) => Stage::of(&label.kind).is_some_and(|stage| is_like(stage.options())),
        GameKind::Sprint(sprint) => {
            read_date(&label.date).is_some_and(|date| sprint.options(date) == *options)
        }
        GameKind::Pit => options.is_a_pit(),
        _ => true,
    }
}
