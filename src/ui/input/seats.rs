//! Which snake a device steers.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{PadNumber, Press, Source, guest_keys};
use crate::data::kind::GameKind;
use crate::data::settings::{Action, Seat};
use crate::data::versus::Match;
use crate::rules::Direction;

#[derive(SystemParam)]
pub struct Seating<'w, 's> {
    kind: Res<'w, GameKind>,
    pads: Query<'w, 's, &'static PadNumber>,
}

impl Seating<'_, '_> {
    /// The snake that `press` steers, and where to. A lone person may use anything.
    pub fn turn(&self, press: Press) -> Option<(usize, Direction)> {
        let is_on_the_numpad =
            matches!(press.source, Source::Key(key) if seat_of(key, press.action) == Seat::Numpad);
        match (press.action, self.kind.as_match()) {
            (Action::Steer(turn), None) => Some((0, turn)),
            (Action::Guest(turn), None) if is_on_the_numpad => Some((0, turn)),
            (Action::Steer(turn) | Action::Guest(turn), Some(versus)) => {
                Some((self.snake(versus, press)?, turn))
            }
            _ => None,
        }
    }

    fn snake(&self, versus: &Match, Press { action, source, .. }: Press) -> Option<usize> {
        let people = versus.people();
        if let [only] = people[..] {
            return Some(only);
        }
        let seated = |seat| people.iter().copied().filter(move |&id| versus.seats[id].0 == seat);
        match source {
            Source::Key(key) => seated(seat_of(key, action)).next(),
            Source::Gamepad(pad) => seated(Seat::Gamepad).nth(self.pads.get(pad).ok()?.0),
            Source::Swipe(half) => seated(Seat::Touch).nth(half).or(seated(Seat::Touch).next()),
            Source::Pointer => seated(Seat::Touch).next(),
        }
    }
}

/// The seat of a key that has been pressed to steer.
pub fn seat_of(key: KeyCode, action: Action) -> Seat {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
    if matches!(key, ArrowUp | ArrowRight | ArrowDown | ArrowLeft) {
        Seat::Arrows
    } else if matches!(action, Action::Guest(_))
        && let Some((seat, _)) = guest_keys::find(key)
    {
        seat
    } else {
        Seat::Letters
    }
}
