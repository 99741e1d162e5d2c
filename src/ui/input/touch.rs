//! Swipes. A turn is made as soon as the finger has travelled, and one drag can make several.

use bevy::input::touch::TouchPhase;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::{Press, Source};
use crate::data::settings::Action;
use crate::rules::Direction;

/// In logical pixels: more than a tap wobbles, and less than a flick.
const TRAVEL: f32 = 18.0;
/// How much one axis must lead the other, so that a slanting drag does not zigzag.
const LEAD: f32 = 1.3;

pub(super) struct Drag {
    anchor: Vec2,
    half: usize,
    last_turn: Option<Direction>,
}

impl Drag {
    fn move_to(&mut self, position: Vec2) -> Option<Direction> {
        let travel = position - self.anchor;
        let far = travel.abs();
        if far.max_element() < TRAVEL {
            return None;
        }
        let is_slanting = far.max_element() < LEAD * far.min_element();
        if is_slanting && far.max_element() < 2.0 * TRAVEL {
            return None;
        }
        self.anchor = position;
        if is_slanting && self.last_turn.is_some() {
            return None;
        }
        let turn = Direction::nearest(travel);
        (self.last_turn.replace(turn) != Some(turn)).then_some(turn)
    }
}

pub(super) fn read(
    mut touches: MessageReader<TouchInput>,
    mut drags: Local<HashMap<u64, Drag>>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut presses: MessageWriter<Press>,
) {
    for touch in touches.read() {
        if touch.phase == TouchPhase::Started {
            let (size, at) = (window.size(), touch.position);
            let half = usize::from(if size.y > size.x {
                at.y < size.y / 2.0
            } else {
                at.x > size.x / 2.0
            });
            drags.insert(touch.id, Drag { anchor: at, half, last_turn: None });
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
