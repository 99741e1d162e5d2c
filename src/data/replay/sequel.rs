//! The end of a replay, which can be written down without the rest.

use serde::{Deserialize, Serialize};

use super::turns::Turns;
use super::version::Version;
use super::{MOST_STEPS, Outcome, Player, Replay};

#[derive(Serialize, Deserialize)]
pub struct Sequel {
    version: Version,
    /// It replaces whatever came after this step.
    after: u64,
    result: Outcome,
    assisted: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    players: Vec<Player>,
    turns: Vec<Turns>,
}

impl Replay {
    pub(crate) fn sequel(&self, after: u64) -> Sequel {
        let later = |turns: &Turns| Turns(turns.0[turns.count_to(after)..].into());
        Sequel {
            version: Version,
            after,
            result: self.result,
            assisted: self.label.assisted,
            players: self.players.clone(),
            turns: self.turns.iter().map(later).collect(),
        }
    }

    /// Adds `sequel`, unless it does not follow on. Says whether it did.
    pub(crate) fn append(&mut self, sequel: Sequel) -> bool {
        let follows = sequel.after <= self.result.steps
            && sequel.result.steps <= MOST_STEPS
            && sequel.players.len() <= self.turns.len()
            && sequel.turns.iter().all(|turns| turns.count_to(sequel.after) == 0);
        if !follows {
            return false;
        }
        for (turns, more) in self.turns.iter_mut().zip(sequel.turns) {
            turns.0.truncate(turns.count_to(sequel.after));
            turns.0.extend(more.0);
        }
        self.result = sequel.result;
        self.label.assisted = sequel.assisted;
        self.players = sequel.players;
        true
    }
}
