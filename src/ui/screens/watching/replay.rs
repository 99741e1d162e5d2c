//! Watching a replay.

use std::sync::Arc;

use bevy::prelude::*;

use crate::base::Host;
use crate::data::links::Link;
use crate::data::replay::{Measure, Replay, Viewer};
use crate::data::settings::{Action, Settings};
use crate::data::sharing::Outgoing;
use crate::play;
use crate::play::viewing::{Seek, WatchReplay};
use crate::play::{NewGame, OwnGames, PlayState, Playback};
use crate::rules::{Direction, Game, Status};
use crate::ui::screens::kit::figures::Figures;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{CameFrom, Screen, add_page, go_back};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::Ink;
use crate::ui::widgets::{
    Act, Page, Widget, edit, icon_button, name, once, once_with, slider, stepper, text, trigger,
};

/// How many presses of Skip it takes to cross a whole replay while it plays.
const JUMPS: u64 = 20;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Viewer, page);
}

pub fn view(replay: Arc<Replay>) -> impl Act + Clone {
    once_with(view_replay, replay)
}

pub fn view_replay(
    In(replay): In<Arc<Replay>>,
    screen: Res<State<Screen>>,
    state: Res<State<PlayState>>,
    mut came_from: ResMut<CameFrom>,
    mut commands: Commands,
) {
    let can_go_back = matches!(**state, PlayState::Idle | PlayState::Ended);
    came_from.0.insert(Screen::Viewer, if can_go_back { **screen } else { Screen::Title });
    commands.trigger(WatchReplay(replay));
}

fn close(came_from: Res<CameFrom>, mut commands: Commands) {
    if came_from.0.get(&Screen::Viewer) == Some(&Screen::End) {
        commands.run_system_cached(play::viewing::back_to_the_end);
    }
    commands.run_system_cached(go_back);
}

pub fn copy_link(
    In(replay): In<Arc<Replay>>,
    settings: Res<Settings>,
    host: Res<Host>,
    mut outgoing: MessageWriter<Outgoing>,
) {
    outgoing.write(Outgoing::link(Link::to_replay(&replay), &settings, &host));
}

fn toggle_pause(In(is_over): In<bool>, mut playback: ResMut<Playback>, mut commands: Commands) {
    playback.paused = !playback.paused;
    if is_over && !playback.paused {
        commands.trigger(Seek(0));
    }
}

fn page(
    ui: Ui,
    figures: Figures,
    game: Res<Game>,
    own: OwnGames,
    viewer: Res<Viewer>,
    playback: Res<Playback>,
) -> Page {
    // A replay may begin in the middle of its game.
    let first = viewer.replay.first_step();
    let step = game.step.saturating_sub(first);
    let steps = viewer.replay.length();
    let can_be_raced = viewer.replay.options.is_for_one_person() && viewer.replay.is_whole();
    let is_over = step >= steps || game.status != Status::Playing;
    let toggle = once_with(toggle_pause, is_over);
    let jump = if playback.paused { 1 } else { steps.div_ceil(JUMPS) };
    let go_to = move |step| trigger(Seek(first + step));
    let copy = once_with(copy_link, viewer.replay.clone());
    let save = once(|viewer: Res<Viewer>, mut outgoing: MessageWriter<Outgoing>| {
        outgoing.write(Outgoing::replay_file(&viewer.replay));
    });
    let transport = widgets![
        icon_button("step-back", ui.say("rewind"), go_to(step.saturating_sub(jump)))
            .unhinted_key(Action::Steer(Direction::Left)),
        play_or_pause(&ui, &playback, toggle.clone()),
        icon_button("step-on", ui.say("skip"), go_to(step + jump))
            .unhinted_key(Action::Steer(Direction::Right)),
    ];
    let back = ui.button("back", once(close)).unhinted_key(Action::Back);
    let sharing = widgets![
        ui.button("share", copy).unhinted_key(Action::Link),
        ui.button("save-file", save).unhinted_key(Action::File),
    ];
    let race = (can_be_raced && ui.online.is_none()).then(|| {
        ui.button("race", trigger(NewGame::Race(viewer.replay.clone())))
            .key(Action::Retry)
            .primary()
    });
    let is_a_round =
        viewer.replay.options.snakes > 1 && !viewer.replay.options.is_a_pit() && !can_be_raced;
    // On a low screen, the players' names need the room of a row.
    let last_rows = if is_a_round && ui.is_low() {
        vec![widgets![sharing, back]]
    } else {
        vec![sharing, widgets![back, race]]
    };
    let buttons = widgets![
        slider(ui.say("steps"), step, steps, go_to),
        ui.rows(vec![transport, vec![speed(&ui, &playback)]]),
        ui.rows(last_rows)
    ];
    let caption = if viewer.replay.options.is_a_pit() {
        None
    } else if is_a_round {
        forfeit(&ui, &viewer.replay, game.step)
    } else if !can_be_raced {
        Some(text(ui.say("no-race"), Ink::Dim))
    } else if own.contains(&viewer.replay) {
        None
    } else {
        Some(text(to_beat(&ui, &viewer.replay), Ink::Accent))
    };
    let scores =
        if is_a_round { figures.of_the_players(&ui, &viewer.replay) } else { figures.few(&ui) };
    let frame = ui.round_the_board(scores, caption, buttons);
    speed_keys(
        Page::unfocused(frame)
            .saying(ui.say("replay"), figures.spoken(&ui))
            .shortcut(Action::Pause, toggle),
    )
}

/// The latest forfeit by `step`, or else the first that is to come.
fn forfeit(ui: &Ui, replay: &Replay, step: u64) -> Option<Widget> {
    let latest = replay.forfeits().filter(|&(.., before)| before <= step + 1).last();
    let (seat, cause, _) = latest.or(replay.forfeits().next())?;
    let who = names::shortened(&names::recorded_name(&ui.locale, replay, seat), 12);
    let id = match cause {
        "timeout" => "forfeit-timeout",
        "nonsense" => "forfeit-nonsense",
        _ => "forfeit-exited",
    };
    Some(name(say!(ui.locale, id, name = who), Ink::Danger))
}

pub fn to_beat(ui: &Ui, replay: &Replay) -> String {
    say!(ui.locale, "score-to-beat", score = Measure::of(replay).say(&ui.locale))
}

pub fn play_or_pause(ui: &Ui, playback: &Playback, toggle: impl Act) -> Widget {
    let id = if playback.paused { "play" } else { "pause" };
    icon_button(id, ui.say(id), toggle).id("toggle").unhinted_key(Action::Start)
}

fn change_speed(by: i32) -> impl Act {
    edit(move |playback: &mut Playback| playback.change_speed(by as isize))
}

pub fn speed(ui: &Ui, playback: &Playback) -> Widget {
    stepper(ui.say("speed"), format!("×{}", playback.speed()), change_speed)
        .styled(|node| node.min_width = px(116))
}

pub fn speed_keys(page: Page) -> Page {
    page.shortcut(Action::Steer(Direction::Down), change_speed(-1))
        .shortcut(Action::Steer(Direction::Up), change_speed(1))
}
