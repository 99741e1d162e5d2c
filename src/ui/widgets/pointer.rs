//! The mouse and fingers. A button acts on release, inside it, with no drag.

use std::collections::HashMap;
use std::time::Duration;

use bevy::input::mouse::MouseScrollUnit;
use bevy::picking::pointer::{PointerAction, PointerId, PointerInput};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::effect::Gesture;
use super::focus::Focus;
use super::page::Page;
use super::places::Places;
use super::presses::Choose;
use super::scrolling::Scrolling;
use super::widget::Role;

/// A drag starts after this many logical pixels, which is further than a tap wobbles.
const DRAG: f32 = 10.0;
/// A second tap this soon and this near is the second half of a double tap.
const DOUBLE_TAP: Duration = Duration::from_millis(500);
const DOUBLE_TAP_REACH: f32 = 32.0;
const WHEEL_LINE: f32 = 40.0;

/// What a pointer did that was not for any control.
#[derive(Message, Clone)]
pub struct Unclaimed(pub PointerInput);

/// A pointer that is down. Places are in logical pixels.
pub(super) struct Grip {
    /// The control that it went down on.
    control: Option<String>,
    page: String,
    from: Vec2,
    is_dragging: bool,
    is_sliding: bool,
}

impl Grip {
    /// Whether releasing the pointer at `place` taps the control with this id.
    fn taps(&self, id: &str, page: &Page, place: Vec2) -> bool {
        !self.is_dragging
            && self.from.distance(place) <= DRAG
            && self.page == page.id
            && self.control.as_deref() == Some(id)
    }
}

pub(super) struct Tap {
    page: String,
    place: Vec2,
    time: Duration,
    is_single: bool,
}

fn acts_on_a_press(role: Role) -> bool {
    matches!(role, Role::Key | Role::Field)
}

pub(super) fn follow(
    mut inputs: MessageReader<PointerInput>,
    page: Res<Page>,
    places: Places,
    mut scrolling: Scrolling,
    window: Single<&Window, With<PrimaryWindow>>,
    time: Res<Time<Real>>,
    mut focus: ResMut<Focus>,
    mut grips: Local<HashMap<PointerId, Grip>>,
    mut last_tap: Local<Option<Tap>>,
    mut unclaimed: MessageWriter<Unclaimed>,
    mut commands: Commands,
) {
    for input in inputs.read() {
        let pointer = input.pointer_id;
        let place = input.location.position;
        let scale = window.scale_factor();
        let under = places.under(place * scale).and_then(|id| page.control(id));
        let mut activate = |id: &str, gesture: fn(f32) -> Gesture| {
            let share = match places.of(id) {
                Some((_, rect)) => (place.x * scale - rect.min.x) / rect.width(),
                None => 0.0,
            };
            commands.trigger(Choose { id: id.into(), gesture: gesture(share.clamp(0.0, 1.0)) });
        };
        if let Some(tap) = &*last_tap
            && (time.elapsed() > tap.time + DOUBLE_TAP
                || tap.place.distance(place) > DOUBLE_TAP_REACH)
        {
            *last_tap = None;
        }
        let mut is_claimed = grips.get(&pointer).is_some_and(|grip| grip.control.is_some());
        match input.action {
            // The first tap changed the page or its control, and the second was not meant for this one.
            PointerAction::Press(_)
                if last_tap.as_ref().is_some_and(|tap| tap.is_single || tap.page != page.id) =>
            {
                continue;
            }
            PointerAction::Press(PointerButton::Primary) => {
                if let Some(control) = under
                    && acts_on_a_press(control.role)
                {
                    activate(&control.id, Gesture::At);
                }
                focus.pressed = under.map(|control| control.id.clone());
                is_claimed = under.is_some();
                let grip = Grip {
                    control: focus.pressed.clone(),
                    page: page.id.clone(),
                    from: place,
                    is_dragging: false,
                    is_sliding: false,
                };
                grips.insert(pointer, grip);
            }
            PointerAction::Move { delta } => {
                if let Some(grip) = grips.get_mut(&pointer) {
                    let travel = (place - grip.from).abs();
                    if !grip.is_dragging && travel.length() > DRAG {
                        let held = grip.control.as_ref().and_then(|id| page.control(id));
                        let holds_a_slider = held.is_some_and(|control| {
                            matches!(control.role, Role::Slider | Role::Field)
                        });
                        grip.is_sliding = holds_a_slider && travel.x > travel.y;
                        grip.is_dragging = true;
                        focus.pressed = None;
                    }
                    if grip.is_sliding
                        && let Some(slider) = &grip.control
                    {
                        activate(slider, Gesture::DraggedTo);
                    } else if grip.is_dragging {
                        scrolling.move_by(grip.from * scale, -delta.y * scale);
                    }
                } else if pointer.is_mouse() {
                    focus.hovered = under.map(|control| control.id.clone());
                } else {
                    focus.hovered = None;
                }
            }
            PointerAction::Release(PointerButton::Primary) => {
                focus.pressed = None;
                let grip = grips.remove(&pointer);
                if let Some(control) = under
                    && !acts_on_a_press(control.role)
                    && grip.is_some_and(|grip| grip.taps(&control.id, &page, place))
                {
                    activate(&control.id, Gesture::At);
                    let is_single = control.takes_one_tap;
                    *last_tap =
                        Some(Tap { page: page.id.clone(), place, time: time.elapsed(), is_single });
                }
            }
            PointerAction::Cancel => {
                focus.pressed = None;
                grips.remove(&pointer);
            }
            PointerAction::Scroll { unit, y, .. } => {
                let pixels_per_unit =
                    if unit == MouseScrollUnit::Line { WHEEL_LINE * scale } else { 1.0 };
                scrolling.move_by(place * scale, -y * pixels_per_unit);
            }
            _ => {}
        }
        if !is_claimed {
            unclaimed.write(Unclaimed(input.clone()));
        }
    }
}
