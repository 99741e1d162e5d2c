//! Scrolls a board that is larger than the window, so that the player's head stays in the middle.

use bevy::prelude::*;

use super::layout::Layout;
use super::smooth::{Slides, head_on_screen};
use crate::play::Ownership;
use crate::rules::Snake;

/// How much of the way to the head the view goes, as a rate for each second. A turn makes the head's
/// picture jump, and this keeps the whole world from jumping with it.
const EAGERNESS: f32 = 9.0;
/// A head that is further away than this many cells has begun a new life, so the view cuts to it.
const CUT: f32 = 5.0;

pub fn follow(
    slides: Res<Slides>,
    time: Res<Time<Real>>,
    ownership: Ownership,
    snakes: Query<&Snake>,
    mut layout: ResMut<Layout>,
    mut centre: Local<Option<Vec2>>,
) {
    if !layout.scrolls {
        return;
    }
    // One who comes back to a life that is over has no head to follow.
    let centre = centre.get_or_insert(layout.board.as_vec2() / 2.0);
    if let Some(snake) = snakes.iter().find(|snake| ownership.is_own(snake.id) && snake.length > 0)
    {
        let head = head_on_screen(snake, &slides, &layout);
        if slides.are_on() && centre.distance(head) < CUT {
            centre.smooth_nudge(&head, EAGERNESS, time.delta_secs());
        } else {
            *centre = head;
        }
    }
    // What depends on the layout is made again when it changes, and none of that depends on this.
    let layout = layout.bypass_change_detection();
    layout.origin = layout.stage.center() - ((*centre + 1.0) * layout.cell as f32).as_ivec2();
}
