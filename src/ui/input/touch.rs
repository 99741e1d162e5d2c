//! Swipes. A turn is made as soon as the finger has travelled, and one drag can make several.

use bevy::input::touch::TouchPhase;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::{Press, Source};
use crate::data::settings::Action;
use crate::rules::Direction;

/// The length of a swipe in logical pixels: more than a tap wobbles, and less than a flick.
const TRAVEL: f32 = 18.0;
/// How much one axis must lead the other, so that a slanting drag does not zigzag.
const LEAD: f32 = 1.3;

pub(super) struct Drag {
    anchor: Vec2,
    half: usize,
    last_turn: Option<Direction>,
}

impl Drag {
    /// Follows the finger, and returns the turn that it has just made, if any.
    fn move_to(&mut self, position: Vec2) -> Option<Direction> {
        let travel = position - self.anchor;
        let distance = travel.abs();
        if distance.max_element() < TRAVEL {
            return None;
        }
        let is_slanting = distance.max_element() < LEAD * distance.min_element();
        if is_slanting && distance.max_element() < 2.0 * TRAVEL {
            return None;
        }
        self.anchor = position;
        if is_slanting && self.last_turn.is_some() {
            return None;
        }
        let turn = Direction::nearest(travel);
        if self.last_turn == Some(turn) {
            return None;
        }
        self.last_turn = Some(turn);
        Some(turn)
    }
}

/// The half of the window that `position` is in: 0 for the top or the left, where the first snake starts, and 1 for the other.
fn screen_half(position: Vec2, size: Vec2) -> usize {
    let is_portrait = size.y > size.x;
    let is_second_half =
        if is_portrait { position.y > size.y / 2.0 } else { position.x > size.x / 2.0 };
    usize::from(is_second_half)
}

pub(super) fn read(
    mut touches: MessageReader<TouchInput>,
    mut drags: Local<HashMap<u64, Drag>>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut presses: MessageWriter<Press>,
) {
    for touch in touches.read() {
        if touch.phase == TouchPhase::Started {
            let half = screen_half(touch.position, window.size());
            drags.insert(touch.id, Drag { anchor: touch.position, half, last_turn: None });
        }
        if touch.phase != TouchPhase::Canceled
            && let Some(drag) = drags.get_mut(&touch.id)
            && let Some(turn) = drag.move_to(touch.position)
        {
            presses.write(Press::new(Action::Steer(turn), Source::Swipe(drag.half)));
        }
        if matches!(touch.phase, TouchPhase::Ended | TouchPhase::Canceled) {
            drags.remove(&touch.id);
        }
    }
}
