//! Gives presses to the page that is showing.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};

use super::controls::{Control, Role};
use super::effect::Gesture;
use super::focus::Focus;
use super::page::Page;
use super::places::Places;
use crate::data::settings::{Action, Settings};
use crate::play;
use crate::ui::audio::Sound;
use crate::ui::input::{Listening, Press, Seating, Source};
use crate::ui::view::Layout;

pub(super) fn deliver_all(mut presses: MessageReader<Press>, mut commands: Commands) {
    for &press in presses.read() {
        commands.run_system_cached(super::refresh_page);
        commands.run_system_cached_with(deliver, press);
    }
}

fn deliver(
    In(press): In<Press>,
    page: Res<Page>,
    layout: Res<Layout>,
    seating: Seating,
    places: Places,
    mut focus: ResMut<Focus>,
    mut listening: ResMut<Listening>,
    mut commands: Commands,
) {
    let Press { action, source, is_repeat } = press;
    let is_a_direction = matches!(action, Action::Steer(_) | Action::Tab(_));
    if is_repeat && (!is_a_direction || page.steers || page.is_a_card) {
        return;
    }
    let focused = focus.id.as_ref().and_then(|id| page.control(id));
    let key = if action == Action::Confirm { Action::Start } else { action };
    let chooses = key == Action::Start
        || matches!(source, Source::Key(KeyCode::Enter | KeyCode::NumpadEnter));
    let keyed = page.controls().into_iter().find(|control| control.key == Some(key));
    let shortcut = page.shortcuts.iter().find(|(each, _)| *each == key);
    let mut moved = None;
    match (action, focused) {
        _ if matches!(*listening, Listening::Key(_)) => *listening = default(),
        (Action::Mute, _) => commands.run_system_cached(toggle_sound),
        (Action::Fullscreen, _) => commands.run_system_cached(toggle_fullscreen),
        _ if page.locked => {}
        _ if page.steers
            && let Some((snake, turn)) = seating.turn(press) =>
        {
            commands.run_system_cached_with(play::steer, (snake, layout.on_board(turn)));
        }
        _ if page.claim.as_ref().is_some_and(|claim| claim(&mut commands, press)) => {}
        _ if matches!(source, Source::Swipe(_)) => {}
        (Action::Tab(by), _) => {
            moved = focus
                .neighbour(&page, by.into())
                .or(focused.and(page.controls().first().copied()).filter(|_| by > 0))
        }
        (_, Some(control)) if chooses => work(&mut commands, control, Gesture::Choose),
        (Action::Steer(way), Some(control)) => match (way.offset(), control.role) {
            ((by @ (-1 | 1), _), Role::Stepper | Role::Slider) => {
                work(&mut commands, control, Gesture::Nudge(by))
            }
            // Until the page has been laid out there is only its order to go by.
            ((x, y), _) if places.of(&control.id).is_none() => {
                moved = focus.neighbour(&page, (x + y) as isize)
            }
            _ => moved = places.beside(&control.id, way).and_then(|id| page.control(id)),
        },
        (Action::Back, Some(_)) if page.first.is_none() => focus.id = None,
        _ if let Some(control) = keyed => work(&mut commands, control, Gesture::Choose),
        _ if let Some((_, effect)) = shortcut => effect.0(&mut commands, Gesture::Choose),
        (Action::Pause, Some(control)) if matches!(source, Source::Gamepad(_)) => {
            work(&mut commands, control, Gesture::Choose)
        }
        _ => {}
    }
    if let Some(control) = moved {
        focus.move_to(&control.id);
        commands.write_message(Sound::Move);
    }
}

fn work(commands: &mut Commands, control: &Control, gesture: Gesture) {
    if control.role != Role::Key {
        commands.write_message(Sound::Click);
    }
    control.effect.0(commands, gesture);
}

/// Works the control with this id, as the pointer or a screen reader does, and gives it the focus.
pub fn choose(
    In((id, gesture)): In<(String, Gesture)>,
    page: Res<Page>,
    mut focus: ResMut<Focus>,
    mut listening: ResMut<Listening>,
    mut commands: Commands,
) {
    if let Some(control) = page.control(&id).filter(|_| !page.locked) {
        if matches!(*listening, Listening::Key(_)) {
            *listening = default();
        }
        focus.id = page.first.is_some().then_some(id);
        work(&mut commands, control, gesture);
    }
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
