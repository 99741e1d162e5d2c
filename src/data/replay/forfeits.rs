//! A game that a program has lost by a fault. The rules know nothing of that, so it is counted here.

use bevy::prelude::*;

use super::{EventKind, Outcome, Replay};
use crate::rules::{Game, Status};

/// A snake that has forfeited has lost or crashed, and never won. The last snake with no forfeit wins.
pub fn status_after_forfeits(
    world: &World,
    seat: usize,
    has_forfeited: impl Fn(usize) -> bool,
) -> Status {
    let status = |seat| Outcome::of(world, seat).status;
    if has_forfeited(seat) {
        return if status(seat).is_a_crash() { status(seat) } else { Status::Lost };
    }
    let mut others = (0..world.resource::<Game>().snakes.len()).filter(|&other| other != seat);
    let is_left_alone = others.clone().any(&has_forfeited)
        && others.all(|other| has_forfeited(other) || status(other) != Status::Playing);
    if status(seat) == Status::Playing && is_left_alone { Status::Won } else { status(seat) }
}

impl Replay {
    /// Each forfeit's seat, cause and step.
    pub(crate) fn forfeits(&self) -> impl Iterator<Item = (usize, &str, u64)> {
        // Nobody forfeits in the Pit, whose events are many.
        let events = if self.options.is_a_pit() { &[] } else { &self.events[..] };
        events.iter().filter_map(|event| match &event.kind {
            EventKind::Forfeit { cause, .. } => Some((event.seat, cause.as_str(), event.step)),
            _ => None,
        })
    }

    /// Where the game in `world` stands for a seat, with this replay's forfeits counted.
    pub(crate) fn outcome(&self, world: &World, seat: usize) -> Outcome {
        let mut outcome = Outcome::of(world, seat);
        if self.forfeits().next().is_some() {
            let has_forfeited = |seat| self.forfeits().any(|(at_fault, ..)| at_fault == seat);
            outcome.status = status_after_forfeits(world, seat, has_forfeited);
        }
        outcome
    }
}
