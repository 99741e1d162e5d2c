//! The pause. It has no menu to move through, so direction keys do nothing.

use bevy::input::gamepad::GamepadConnectionEvent;
use bevy::prelude::*;
use bevy::window::{WindowCloseRequested, WindowFocused, WindowOccluded};

use super::{Screen, add_page};
use crate::base::{Locale, Phase};
use crate::data::settings::Action;
use crate::play::PlayState;
use crate::ui::view::Ink;
use crate::ui::widgets;
use crate::ui::widgets::{Page, Style, once};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, pause_when_away.after(Phase::Act));
    add_page(app, Screen::Pause, page);
}

fn pause_when_away(
    mut focus: MessageReader<WindowFocused>,
    mut occlusion: MessageReader<WindowOccluded>,
    mut gamepads: MessageReader<GamepadConnectionEvent>,
    mut closing: MessageReader<WindowCloseRequested>,
    mut commands: Commands,
) {
    // Counting reads every message, so none is left over for the next frame.
    let unfocused = focus.read().filter(|window| !window.focused).count();
    let hidden = occlusion.read().filter(|window| window.occluded).count();
    let unplugged = gamepads.read().filter(|gamepad| gamepad.disconnected()).count();
    // Pausing is what saves a game whose window is closing.
    if unfocused + hidden + unplugged + closing.read().count() > 0 {
        commands.run_system_cached(widgets::refresh_page);
        commands.run_system_cached(
            |state: Res<State<PlayState>>, mut next: ResMut<NextState<PlayState>>| {
                if **state == PlayState::Playing {
                    next.set(PlayState::Paused);
                }
            },
        );
    }
}

fn page(locale: Res<Locale>) -> Page {
    Page::new(Style::Card)
        .heading(say!(locale, "paused"), Ink::Bright)
        .shortcut(Action::Pause, say!(locale, "resume"), Screen::Play.opener())
        .shortcut(Action::Start, default(), Screen::Play.opener())
        .shortcut(Action::Back, say!(locale, "menu"), once(super::leave))
}
