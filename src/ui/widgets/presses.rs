//! Gives presses to the page that is showing.
//!
//! A press that works a page may change it, and the page is described only once a frame. So the
//! presses after it wait for the next frame, where each meets the page that the player expects.
//! Turns change no page, and never wait for each other.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};

use super::controls::{Control, Role};
use super::effect::Gesture;
use super::focus::Focus;
use super::page::Page;
use super::places::Places;
use crate::data::settings::{Action, Settings};
use crate::play::{PlayState, Steer};
use crate::ui::audio::Sound;
use crate::ui::input::{Listening, Press, Seating, Source};
use crate::ui::view::Layout;

#[derive(Resource, Default)]
pub struct WaitingPresses(VecDeque<Press>);

impl WaitingPresses {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Works the control with this id, as the pointer or a screen reader does, and gives it the focus.
#[derive(Event)]
pub struct Choose {
    pub id: String,
    pub gesture: Gesture,
}

#[derive(SystemParam)]
pub(super) struct Receiver<'w, 's> {
    page: Res<'w, Page>,
    next_state: Res<'w, NextState<PlayState>>,
    places: Places<'w, 's>,
    focus: ResMut<'w, Focus>,
    listening: ResMut<'w, Listening>,
    commands: Commands<'w, 's>,
}

pub(super) fn deliver(
    mut presses: MessageReader<Press>,
    mut waiting: ResMut<WaitingPresses>,
    layout: Res<Layout>,
    seating: Seating,
    mut receiver: Receiver,
) {
    for &press in presses.read() {
        // A held key must not pile up behind slow frames.
        if !press.is_repeat || waiting.is_empty() {
            waiting.0.push_back(press);
        }
    }
    if receiver.is_out_of_date() {
        return;
    }
    while let Some(press) = waiting.0.pop_front() {
        if receiver.page.steers
            && let Some((snake, turn)) = seating.turn(press)
        {
            if !press.is_repeat {
                receiver.commands.trigger(Steer { snake, turn: layout.on_board(turn) });
            }
        } else if receiver.take(press) {
            break;
        }
    }
}

pub(super) fn choose(choice: On<Choose>, mut receiver: Receiver) {
    if receiver.is_out_of_date() || receiver.page.locked {
        return;
    }
    let Receiver { page, focus, listening, commands, .. } = &mut receiver;
    if let Some(control) = page.control(&choice.id) {
        if matches!(**listening, Listening::Key(_)) {
            **listening = default();
        }
        focus.id = page.first.is_some().then(|| choice.id.clone());
        work(commands, control, choice.gesture);
    }
}

impl Receiver<'_, '_> {
    /// Whether the page is about to give way to another, or none has been described yet.
    fn is_out_of_date(&self) -> bool {
        !matches!(*self.next_state, NextState::Unchanged) || self.page.id.is_empty()
    }

    /// Gives the page a press that steers no snake. Returns whether the page had a use for it.
    fn take(&mut self, press: Press) -> bool {
        let Self { page, places, focus, listening, commands, .. } = self;
        let Press { action, source, is_repeat } = press;
        let is_a_direction = matches!(action, Action::Steer(_) | Action::Tab(_));
        if is_repeat && (!is_a_direction || page.steers || page.is_a_card) {
            return false;
        }
        let focused = focus.id.as_ref().and_then(|id| page.control(id));
        let key = if action == Action::Confirm { Action::Start } else { action };
        let chooses = key == Action::Start
            || matches!(source, Source::Key(KeyCode::Enter | KeyCode::NumpadEnter));
        let keyed = page.controls().into_iter().find(|control| control.key == Some(key));
        let shortcut = page.shortcuts.iter().find(|(each, _)| *each == key);
        let mut moved = None;
        match (action, focused) {
            _ if matches!(**listening, Listening::Key(_)) => **listening = default(),
            (Action::Mute, _) => commands.run_system_cached(toggle_sound),
            (Action::Fullscreen, _) => commands.run_system_cached(toggle_fullscreen),
            _ if page.locked => return false,
            _ if page.claim.as_ref().is_some_and(|claim| claim(commands, press, focus)) => {}
            _ if matches!(source, Source::Swipe(_)) => return false,
            (Action::Tab(by), _) => {
                moved = focus
                    .neighbour(page, by.into())
                    .or(focused.and(page.controls().first().copied()).filter(|_| by > 0))
            }
            (_, Some(control)) if chooses => work(commands, control, Gesture::Choose),
            (Action::Steer(way), Some(control)) => match (way.offset(), control.role) {
                ((by @ (-1 | 1), _), Role::Stepper | Role::Slider) => {
                    work(commands, control, Gesture::Nudge(by))
                }
                // Until the page has been laid out there is only its order to go by.
                ((x, y), _) if places.of(&control.id).is_none() => {
                    moved = focus.neighbour(page, (x + y) as isize)
                }
                _ => moved = places.beside(&control.id, way).and_then(|id| page.control(id)),
            },
            (Action::Back, Some(_)) if page.first.is_none() => focus.id = None,
            _ if let Some(control) = keyed => work(commands, control, Gesture::Choose),
            _ if let Some((_, effect)) = shortcut => effect.0(commands, Gesture::Choose),
            (Action::Pause, Some(control)) if matches!(source, Source::Gamepad(_)) => {
                work(commands, control, Gesture::Choose)
            }
            _ => return false,
        }
        if let Some(control) = moved {
            focus.move_to(&control.id);
            commands.write_message(Sound::Move);
        }
        true
    }
}

fn work(commands: &mut Commands, control: &Control, gesture: Gesture) {
    if control.role != Role::Key {
        commands.write_message(Sound::Click);
    }
    control.effect.0(commands, gesture);
}

pub fn toggle_sound(mut settings: ResMut<Settings>) {
    settings.muted ^= true;
}

pub fn toggle_fullscreen(mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.mode = match window.mode {
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        _ => WindowMode::Windowed,
    };
}
