//! Keys for a third and a fourth player. They steer only in a match.

use bevy::prelude::KeyCode::{self, *};

use crate::rules::Direction;

pub const IJKL: [KeyCode; 4] = [KeyI, KeyL, KeyK, KeyJ];
const NUMPAD: [KeyCode; 4] = [Numpad8, Numpad6, Numpad5, Numpad4];

pub(super) fn turn(key: KeyCode) -> Option<Direction> {
    let mut all = IJKL.iter().chain(&NUMPAD).zip(Direction::ALL.iter().cycle());
    all.find(|(each, _)| **each == key).map(|(_, turn)| *turn)
}
