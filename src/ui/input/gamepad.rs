//! Gamepads: buttons in the order of pressing, and a stick that does not jitter.

use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::{Press, Source};
use crate::data::settings::Action;
use crate::rules::Direction;
use crate::rules::Direction::{Down, Left, Right, Up};

const BUTTONS: [(GamepadButton, Action, &str); 16] = [
    (GamepadButton::DPadUp, Action::Steer(Up), "↑"),
    (GamepadButton::DPadRight, Action::Steer(Right), "→"),
    (GamepadButton::DPadDown, Action::Steer(Down), "↓"),
    (GamepadButton::DPadLeft, Action::Steer(Left), "←"),
    (GamepadButton::South, Action::Confirm, "A"),
    (GamepadButton::East, Action::Back, "B"),
    (GamepadButton::West, Action::Retry, "X"),
    (GamepadButton::North, Action::View, "Y"),
    (GamepadButton::LeftTrigger, Action::Link, "LB"),
    (GamepadButton::RightTrigger, Action::File, "RB"),
    (GamepadButton::RightTrigger2, Action::Hurry, "RT"),
    (GamepadButton::LeftThumb, Action::Autopilot, "LS"),
    (GamepadButton::RightThumb, Action::Tab(1), "RS"),
    (GamepadButton::LeftTrigger2, Action::Undo, "LT"),
    (GamepadButton::Start, Action::Pause, "Start"),
    (GamepadButton::Select, Action::Mute, "Select"),
];

/// A stick counts as pushed from this far out, until it is back inside `RELEASED`.
const PUSHED: f32 = 0.6;
const RELEASED: f32 = 0.35;
/// How much the other axis must lead before a held stick changes direction.
const LEAD: f32 = 1.4;

/// A gamepad's number: the lowest that was free when it was plugged in. Unplugging another gamepad
/// therefore changes no seat.
#[derive(Component)]
pub struct PadNumber(pub usize);

pub(super) fn number(
    pads: Query<(Entity, Ref<Gamepad>, Option<&PadNumber>)>,
    mut commands: Commands,
) {
    let old_pads = pads.iter().filter(|(_, pad, _)| !pad.is_added());
    let taken: Vec<_> = old_pads.filter_map(|(.., number)| number).map(|number| number.0).collect();
    let free_numbers = (0..).filter(|number| !taken.contains(number));
    let new_pads = pads.iter().filter(|(_, pad, _)| pad.is_added());
    for ((entity, ..), number) in new_pads.zip(free_numbers) {
        commands.entity(entity).insert(PadNumber(number));
    }
}

/// Where a gamepad's stick was last taken to point.
#[derive(Component, Default)]
pub(super) struct Stick(Option<Direction>);

impl Stick {
    /// Returns the direction of the stick, if it has just been pushed that way.
    fn move_to(&mut self, position: Vec2) -> Option<Direction> {
        if position.length() < RELEASED {
            self.0 = None;
        }
        let along = |way: Direction| position.dot(IVec2::from(way.offset()).as_vec2());
        let nearest = Direction::nearest(position);
        let is_new = position.length() > PUSHED
            && self.0.is_none_or(|held| along(nearest) > LEAD * along(held));
        if !is_new {
            return None;
        }
        self.0 = Some(nearest);
        Some(nearest)
    }
}

pub(super) fn read(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut sticks: Query<(Entity, &Gamepad, &mut Stick)>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut presses: MessageWriter<Press>,
) {
    // Every program receives gamepad input, even one that is in the background.
    if !window.focused {
        buttons.clear();
        return;
    }
    for change in buttons.read().filter(|change| change.state.is_pressed()) {
        if let Some(&(_, action, _)) = BUTTONS.iter().find(|(button, ..)| *button == change.button)
        {
            presses.write(Press::new(action, Source::Gamepad(change.entity)));
        }
    }
    for (entity, gamepad, mut stick) in &mut sticks {
        if let Some(turn) = stick.move_to(gamepad.left_stick() * Vec2::new(1.0, -1.0)) {
            presses.write(Press::new(Action::Steer(turn), Source::Gamepad(entity)));
        }
    }
}

pub(super) fn button_name(action: Action) -> Option<&'static str> {
    let action = if action == Action::Start { Action::Confirm } else { action };
    BUTTONS.iter().find(|(_, each, _)| *each == action).map(|(.., name)| *name)
}
