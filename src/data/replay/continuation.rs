//! The end of a replay, which can be written down without the rest.

use serde::{Deserialize, Serialize};

use super::turns::Turns;
use super::version::Version;
use super::{Event, MOST_STEPS, Outcome, Player, Replay};

#[derive(Serialize, Deserialize)]
pub struct Continuation {
    version: Version,
    /// It replaces whatever came after this step.
    after: u64,
    result: Outcome,
    assisted: bool,
    #[serde(default)]
    hinted: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    players: Vec<Player>,
    turns: Vec<Turns>,
    /// Those that the rules need.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    acts: Vec<Event>,
}

impl Replay {
    pub(crate) fn continuation(&self, after: u64) -> Continuation {
        let later = |turns: &Turns| Turns(turns.0[turns.count_to(after)..].into());
        Continuation {
            version: Version,
            after,
            result: self.result,
            assisted: self.label.assisted,
            hinted: self.label.hinted,
            players: self.players.clone(),
            turns: self.turns.iter().map(later).collect(),
            acts: self
                .events
                .iter()
                .filter(|event| is_an_act_after(event, after))
                .cloned()
                .collect(),
        }
    }

    /// Adds `continuation`, unless it does not follow on. Says whether it did.
    pub(crate) fn append(&mut self, continuation: Continuation) -> bool {
        let begins_later = |turns: &Turns| turns.count_to(continuation.after) == 0;
        let follows = continuation.after <= self.result.steps
            && continuation.result.steps <= MOST_STEPS
            && continuation.players.len() <= self.turns.len()
            && continuation.turns.iter().all(begins_later);
        if !follows {
            return false;
        }
        for (turns, more) in self.turns.iter_mut().zip(continuation.turns) {
            turns.0.truncate(turns.count_to(continuation.after));
            turns.0.extend(more.0);
        }
        self.events.retain(|event| !is_an_act_after(event, continuation.after));
        self.events.extend(continuation.acts);
        self.result = continuation.result;
        self.label.assisted = continuation.assisted;
        self.label.hinted = continuation.hinted;
        self.players = continuation.players;
        true
    }
}

fn is_an_act_after(event: &Event, step: u64) -> bool {
    event.step > step && event.kind.act().is_some()
}
