//! Gives presses to the page that is showing.
//!
//! A press that acts on a page may change it, and the page is described only once a frame. So the
//! presses after it wait for the next frame, where each meets the page that the player expects.
//! Turns change no page, and never wait for each other.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};

use super::effect::Gesture;
use super::focus::Focus;
use super::page::Page;
use super::places::Places;
use super::scrolling::Scrolling;
use super::widget::{Control, Role};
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

/// Activates the control with this id, as the pointer or a screen reader does, and gives it the focus.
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
        } else if receiver.handle(press) {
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
        activate(commands, control, choice.gesture);
    }
}

impl Receiver<'_, '_> {
    /// Whether the page is about to give way to another, or none has been described yet.
    fn is_out_of_date(&self) -> bool {
        !matches!(*self.next_state, NextState::Unchanged) || self.page.id.is_empty()
    }

    /// Handles a press that steers no snake. Returns whether the press was used.
    fn handle(&mut self, press: Press) -> bool {
        let is_a_direction = matches!(press.action, Action::Steer(_) | Action::Tab(_));
        let is_undoing = matches!(press.action, Action::Undo | Action::Redo);
        let may_repeat =
            (is_undoing || (is_a_direction && !self.page.steers)) && !self.page.is_a_card;
        if press.is_repeat && !may_repeat {
            return false;
        }
        if matches!(*self.listening, Listening::Key(_)) {
            // Any press that gets this far cancels the wait for a key to bind.
            *self.listening = default();
            return true;
        }
        match press.action {
            Action::Mute => self.commands.run_system_cached(toggle_sound),
            Action::Fullscreen => self.commands.run_system_cached(toggle_fullscreen),
            _ => return self.offer_to_page(press),
        }
        true
    }

    /// Offers a press to the page's own handler, and then to its controls and shortcuts.
    /// Returns whether the press was used.
    fn offer_to_page(&mut self, press: Press) -> bool {
        let Self { page, places, focus, commands, .. } = self;
        let Press { action, source, .. } = press;
        if page.locked {
            return false;
        }
        if let Some(claim) = &page.claim
            && claim(commands, press, focus)
        {
            return true;
        }
        if matches!(source, Source::Swipe(_)) {
            return false;
        }

        let focused = focus.id.as_ref().and_then(|id| page.control(id));
        let key = if action == Action::Confirm { Action::Start } else { action };
        let is_enter = matches!(source, Source::Key(KeyCode::Enter | KeyCode::NumpadEnter));
        let keyed = page.controls().into_iter().find(|control| control.key == Some(key));
        let shortcut = page.shortcuts.iter().find(|(bound, _)| *bound == key);
        let mut next_focus = None;
        if let Action::Tab(by) = action {
            next_focus = focus.neighbour(page, by.into());
            if next_focus.is_none() && focused.is_some() {
                // Tab comes round at either end.
                let controls = page.controls();
                next_focus = if by > 0 { controls.first() } else { controls.last() }.copied();
            }
        } else if let Some(control) = focused
            && (key == Action::Start || is_enter)
        {
            activate(commands, control, Gesture::Choose);
        } else if let Some(control) = focused
            && let Action::Steer(way) = action
        {
            let (x, y) = way.offset();
            if x != 0 && matches!(control.role, Role::Stepper | Role::Slider) {
                activate(commands, control, Gesture::Nudge(x));
            } else if places.of(&control.id).is_none() {
                // Until the page has been laid out there is only its order to go by.
                next_focus = focus.neighbour(page, (x + y) as isize);
            } else {
                next_focus = places.beside(&control.id, way).and_then(|id| page.control(id));
                if y != 0 && page.has_a_list_to_read {
                    commands.run_system_cached_with(
                        |In(by), mut lists: Scrolling| lists.turn(by),
                        y as f32,
                    );
                    next_focus = None;
                }
            }
        } else if action == Action::Back && focused.is_some() && page.first.is_none() {
            focus.id = None;
        } else if let Some(control) = keyed {
            activate(commands, control, Gesture::Choose);
        } else if let Some((_, effect)) = shortcut {
            effect.0(commands, Gesture::Choose);
        } else if let Some(control) = focused
            && action == Action::Pause
            && matches!(source, Source::Gamepad(_))
        {
            activate(commands, control, Gesture::Choose);
        } else {
            return false;
        }
        if let Some(control) = next_focus {
            focus.move_to(&control.id);
            commands.write_message(Sound::Move);
        }
        true
    }
}

fn activate(commands: &mut Commands, control: &Control, gesture: Gesture) {
    if !matches!(control.role, Role::Key | Role::Field) {
        commands.write_message(Sound::Click);
    }
    control.effect.0(commands, gesture);
}

pub fn toggle_sound(mut settings: ResMut<Settings>) {
    settings.muted = !settings.muted;
}

pub fn toggle_fullscreen(mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.mode = match window.mode {
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        _ => WindowMode::Windowed,
    };
}
