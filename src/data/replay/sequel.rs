//! The end of a replay, which can be written down without the rest.

use serde::{Deserialize, Serialize};

use super::turns::Turns;
use super::{MOST_STEPS, Outcome, Replay};

#[derive(Serialize, Deserialize)]
pub struct Sequel {
    version: u64,
    /// It replaces whatever came after this step.
    after: u64,
    result: Outcome,
    assisted: bool,
    turns: Vec<Turns>,
}

impl Replay {
    pub(crate) fn sequel(&self, after: u64) -> Sequel {
        let turns =
            self.turns.iter().map(|turns| Turns(turns.0[turns.count_to(after)..].into())).collect();
        Sequel {
            version: self.version,
            after,
            result: self.result,
            assisted: self.label.assisted,
            turns,
        }
    }

    /// Adds `sequel`, and says whether it follows on.
    pub(crate) fn append(&mut self, sequel: Sequel) -> bool {
        let is_later = |turns: &Turns| turns.count_to(sequel.after) == 0;
        let follows = sequel.version == self.version
            && sequel.after <= self.result.steps
            && sequel.result.steps <= MOST_STEPS
            && sequel.turns.iter().all(is_later);
        if follows {
            for (turns, more) in self.turns.iter_mut().zip(sequel.turns) {
                turns.0.truncate(turns.count_to(sequel.after));
                turns.0.extend(more.0);
            }
            (self.result, self.label.assisted) = (sequel.result, sequel.assisted);
        }
        follows
    }
}
