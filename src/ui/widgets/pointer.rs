//! The mouse and fingers. A button acts on release, inside it, with no drag.

use std::collections::HashMap;
use std::time::Duration;

use bevy::input::mouse::MouseScrollUnit;
use bevy::picking::pointer::{PointerAction, PointerId, PointerInput};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::controls::Role;
use super::effect::Gesture;
use super::focus::Focus;
use super::page::Page;
use super::places::Places;
use super::presses::Choose;
use super::scrolling::Scrolling;

/// In logical pixels: further than a tap wobbles.
const DRAG: f32 = 10.0;
/// A second tap this soon and this near is half of a double one.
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

pub(super) struct Tap {
    page: String,
    place: Vec2,
    time: Duration,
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
        let (pointer, place, scale) =
            (input.pointer_id, input.location.position, window.scale_factor());
        let under = places.under(place * scale).and_then(|id| page.control(id));
        let mut work = |id: &str| {
            let share = places
                .of(id)
                .map_or(0.0, |(_, rect)| (place.x * scale - rect.min.x) / rect.width());
            commands.trigger(Choose { id: id.into(), gesture: Gesture::At(share.clamp(0.0, 1.0)) });
        };
        last_tap.take_if(|tap| {
            time.elapsed() > tap.time + DOUBLE_TAP || tap.place.distance(place) > DOUBLE_TAP_REACH
        });
        let mut is_claimed = grips.get(&pointer).is_some_and(|grip| grip.control.is_some());
        match input.action {
            // The first tap changed the page, and the second was not meant for this one.
            PointerAction::Press(_) if last_tap.as_ref().is_some_and(|tap| tap.page != page.id) => {
                continue;
            }
            PointerAction::Press(PointerButton::Primary) => {
                under.filter(|it| it.role == Role::Key).inspect(|key| work(&key.id));
                focus.pressed = under.map(|it| it.id.clone());
                is_claimed = under.is_some();
                let control = focus.pressed.clone();
                grips.insert(
                    pointer,
                    Grip {
                        control,
                        page: page.id.clone(),
                        from: place,
                        is_dragging: false,
                        is_sliding: false,
                    },
                );
            }
            PointerAction::Move { delta } => match grips.get_mut(&pointer) {
                Some(grip) => {
                    let travel = (place - grip.from).abs();
                    if !grip.is_dragging && travel.length() > DRAG {
                        let held = grip.control.as_ref().and_then(|id| page.control(id));
                        grip.is_sliding =
                            held.is_some_and(|it| it.role == Role::Slider) && travel.x > travel.y;
                        (grip.is_dragging, focus.pressed) = (true, None);
                    }
                    match &grip.control {
                        Some(slider) if grip.is_sliding => work(slider),
                        _ if grip.is_dragging => {
                            scrolling.move_by(grip.from * scale, -delta.y * scale)
                        }
                        _ => {}
                    }
                }
                None => {
                    focus.hovered = under.filter(|_| pointer.is_mouse()).map(|it| it.id.clone())
                }
            },
            PointerAction::Release(PointerButton::Primary) | PointerAction::Cancel => {
                focus.pressed = None;
                let grip = grips
                    .remove(&pointer)
                    .filter(|_| !matches!(input.action, PointerAction::Cancel));
                let tap = grip.filter(|it| {
                    !it.is_dragging && it.from.distance(place) <= DRAG && it.page == page.id
                });
                if let Some(control) = under.filter(|it| {
                    it.role != Role::Key
                        && tap.is_some_and(|tap| tap.control.as_ref() == Some(&it.id))
                }) {
                    work(&control.id);
                    *last_tap = Some(Tap { page: page.id.clone(), place, time: time.elapsed() });
                }
            }
            PointerAction::Scroll { unit, y, .. } => {
                scrolling.move_by(
                    place * scale,
                    -y * if unit == MouseScrollUnit::Line { WHEEL_LINE * scale } else { 1.0 },
                );
            }
            _ => {}
        }
        unclaimed.write_batch((!is_claimed).then(|| Unclaimed(input.clone())));
    }
}
