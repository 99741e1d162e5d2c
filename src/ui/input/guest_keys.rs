//! Keys for a third and a fourth player. The letters steer only in a match.

use bevy::prelude::KeyCode::{self, *};
use bevy::prelude::Resource;

use crate::data::settings::{Action, Bindings, Seat};
use crate::rules::Direction;

/// Each seat's keys, in the order of [`Direction::ALL`].
const SEATS: [(Seat, [KeyCode; 4]); 2] =
    [(Seat::Ijkl, [KeyI, KeyL, KeyK, KeyJ]), (Seat::Numpad, [Numpad8, Numpad6, Numpad5, Numpad4])];

/// The seats whose keys do nothing but steer for now, whatever else they are bound to.
#[derive(Resource, Default, PartialEq)]
pub struct ReservedSeats(pub Vec<Seat>);

impl ReservedSeats {
    pub(super) fn has(&self, key: KeyCode) -> bool {
        find(key).is_some_and(|(seat, _)| self.0.contains(&seat))
    }
}

/// The seat that `key` belongs to, and the way that it steers.
pub(super) fn find(key: KeyCode) -> Option<(Seat, Direction)> {
    SEATS.iter().find_map(|(seat, keys)| {
        let index = keys.iter().position(|each| *each == key)?;
        Some((*seat, Direction::ALL[index]))
    })
}

/// Whether the letters have been bound to steer with one of this seat's keys.
pub fn shares_keys_with_letters(seat: Seat, bindings: &Bindings) -> bool {
    let mut keys = SEATS.iter().filter(|(each, _)| *each == seat).flat_map(|(_, keys)| keys);
    keys.any(|&key| matches!(bindings.action(key), Some(Action::Steer(_))))
}
