//! The pause screen, which also comes up by itself when the player goes away.

use bevy::input::gamepad::GamepadConnectionEvent;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowCloseRequested, WindowFocused, WindowOccluded};

use crate::base::{Host, Phase};
use crate::data::kind::GameKind;
use crate::data::settings::Action;
use crate::driver::Driver;
use crate::play::{self, PlayState, Restart};
use crate::rules::Game;
use crate::ui::screens::kit::figures::Figures;
use crate::ui::screens::kit::navigation::{Screen, add_page, leave};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::Ink;
use crate::ui::widgets::{Page, WaitingPresses, once, text, trigger};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, pause_when_away.after(Phase::Act));
    add_page(app, Screen::Pause, page);
}

fn pause_when_away(
    mut focus: MessageReader<WindowFocused>,
    mut occlusion: MessageReader<WindowOccluded>,
    mut gamepads: MessageReader<GamepadConnectionEvent>,
    mut closing: MessageReader<WindowCloseRequested>,
    window: Single<&Window, With<PrimaryWindow>>,
    host: Res<Host>,
    mut was_upright: Local<Option<bool>>,
    kind: Res<GameKind>,
    state: Res<State<PlayState>>,
    waiting: Res<WaitingPresses>,
    mut next_state: ResMut<NextState<PlayState>>,
    mut is_away: Local<bool>,
) {
    // Counting reads every message, so none is left over for the next frame.
    let unfocused = focus.read().filter(|window| !window.focused).count();
    let hidden = occlusion.read().filter(|window| window.occluded).count();
    let unplugged = gamepads.read().filter(|gamepad| gamepad.disconnected()).count();
    // Pausing is what saves a game whose window is closing.
    let closed = closing.read().count();
    let is_upright = window.height() > window.width();
    let has_turned = host.is_handheld && *was_upright == Some(!is_upright);
    *was_upright = Some(is_upright);
    if unfocused + hidden + unplugged + closed > 0 || has_turned {
        *is_away = true;
    }
    let coming = match *next_state {
        NextState::Pending(next) | NextState::PendingIfNeq(next) => next,
        NextState::Unchanged => **state,
    };
    // An online game cannot pause, since the others in the room play on.
    if *is_away && coming == PlayState::Playing && *kind != GameKind::Online {
        next_state.set(PlayState::Paused);
    }
    // The player counts as away until their earlier presses are handled, so that none of those
    // resumes the game.
    if waiting.is_empty() {
        *is_away = false;
    }
}

fn page(ui: Ui, figures: Figures, game: Res<Game>, driver: Res<Driver>) -> Page {
    let hand_over = |commands: &mut Commands| {
        commands.run_system_cached(play::toggle_autopilot);
        Screen::Play.open(commands);
    };
    let is_by_hand_only = game.options.is_a_puzzle() || matches!(*ui.kind, GameKind::Sprint(_));
    let may_hand_over = game.snakes.len() == 1 && !is_by_hand_only && driver.has_people();
    // A puzzle is started over in play, where that can be undone.
    let restart = (ui.kind.can_be_restarted() && !game.options.is_a_puzzle())
        .then(|| ui.button("restart", trigger(Restart)).key(Action::Retry).fill());
    let autopilot = may_hand_over.then(|| {
        let button =
            ui.button("autopilot", hand_over).key(Action::Autopilot).help(ui.say("assisted"));
        down![button, text(ui.say("assisted"), Ink::Dim).unspoken()].gap(2)
    });
    let content = widgets![
        down![
            text(ui.say("paused"), Ink::Bright).size(2),
            text(figures.spoken(&ui), Ink::Dim).unspoken()
        ]
        .gap(0),
        across![
            ui.button("resume", Screen::Play.opener()).unhinted_key(Action::Pause).primary().fill(),
            restart
        ]
        .styled(|node| node.flex_wrap = FlexWrap::Wrap),
        across![
            ui.button("settings", Screen::Settings.visit()).fill(),
            ui.button("menu", once(leave)).key(Action::Back).fill()
        ],
        autopilot,
    ];
    // In the Pit the player needs to see where they are heading, before they go on.
    let subject = figures.subject(&ui).filter(|_| game.options.is_a_pit());
    let mut page = Page::new(ui.with_a_card(figures.all(&ui), content, subject));
    page.is_a_card = true;
    page
}
