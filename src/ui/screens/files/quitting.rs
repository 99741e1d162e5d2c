//! Quitting. If anything could not be saved, the game asks first.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowCloseRequested};

use super::merging::Merging;
use super::overview;
use crate::base::Phase;
use crate::data::storage::Store;
use crate::ui::screens::kit::navigation::{Screen, add_page, go_back};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::Ink;
use crate::ui::widgets::{Page, once, send, text};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Quit>();
    // By the end of `Phase::React`, a request to close the window has paused the game and so saved it.
    app.add_systems(Update, quit_if_saved.after(Phase::React).before(Phase::Describe));
    add_page(app, Screen::Quit, page);
}

#[derive(Message, Clone)]
pub struct Quit;

fn quit_if_saved(
    mut buttons: MessageReader<Quit>,
    mut closing: MessageReader<WindowCloseRequested>,
    window: Single<Entity, With<PrimaryWindow>>,
    screen: Res<State<Screen>>,
    store: Res<Store>,
    merging: Option<Res<Merging>>,
    mut is_requested: Local<bool>,
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) {
    let closes = closing.read().filter(|request| request.window == *window).count();
    let presses = buttons.read().count();
    if presses > 0 || closes > 0 {
        *is_requested = true;
    }
    // A merge that the player has agreed to is finished first.
    if !*is_requested || merging.is_some_and(|merging| merging.is_writing()) {
        return;
    }
    *is_requested = false;
    if store.flush().is_ok() {
        exit.write(AppExit::Success);
    } else if **screen == Screen::Quit {
        exit.write(AppExit::error());
    } else {
        Screen::Quit.visit()(&mut commands);
    }
}

fn page(ui: Ui, store: Res<Store>) -> Page {
    let (words, quit) = match store.failure() {
        Some(failure) => (
            down![
                text(failure.explain(&ui.locale), Ink::Danger),
                text(ui.say("quit-unsaved"), Ink::Bright)
            ],
            "quit-anyway",
        ),
        None => (down![text(ui.say("saving-again"), Ink::Good)], "quit"),
    };
    let others =
        vec![ui.button("back-up", once(overview::back_up)), ui.button(quit, send(Quit)).id("quit")];
    let footer = ui.footer(others, ui.button("stay", once(go_back)));
    let mut page = ui.sheet(ui.say("quit"), None, vec![words.centred().grow(), footer]);
    page.is_a_card = true;
    page
}
