//! Watching a replay.

use bevy::prelude::*;

use super::{Screen, add_page};
use crate::base::{Host, Locale};
use crate::data::links::Link;
use crate::data::records::Records;
use crate::data::replay::{Replay, Viewer};
use crate::data::settings::{Action, Settings};
use crate::data::sharing::Outgoing;
use crate::play;
use crate::play::{Kept, PlayState, Playback};
use crate::rules::{Direction, Game, Status};
use crate::ui::view::{Footer, Ink};
use crate::ui::widgets::{Page, Style, edit, once, once_with};

/// How many presses cross a whole replay.
const JUMPS: u64 = 20;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Viewer, page);
}

/// Where Back leads.
#[derive(Resource)]
struct CameFrom(Screen);

pub(super) fn view_replay(
    In(replay): In<Replay>,
    screen: Res<State<Screen>>,
    state: Res<State<PlayState>>,
    mut commands: Commands,
) {
    let can_go_back = matches!(**state, PlayState::Idle | PlayState::Ended);
    commands.insert_resource(CameFrom(if can_go_back { **screen } else { Screen::Title }));
    commands.run_system_cached_with(play::viewing::open, replay);
}

fn go_back(from: Res<CameFrom>, mut footer: ResMut<Footer>, mut commands: Commands) {
    if from.0 == Screen::End {
        commands.run_system_cached(play::viewing::back_to_the_end);
        *footer = default();
    }
    from.0.open(&mut commands);
}

pub(super) fn copy_link(
    In(replay): In<Replay>,
    settings: Res<Settings>,
    host: Res<Host>,
    mut outgoing: MessageWriter<Outgoing>,
) {
    outgoing.write(Outgoing::link(Link::to_replay(&replay), &settings, &host));
}

fn toggle(In(is_over): In<bool>, mut playback: ResMut<Playback>, mut commands: Commands) {
    playback.paused ^= true;
    if is_over && !playback.paused {
        commands.run_system_cached_with(play::viewing::seek, 0);
    }
}

fn page(
    locale: Res<Locale>,
    game: Res<Game>,
    kept: Res<Kept>,
    records: Res<Records>,
    viewer: Res<Viewer>,
    playback: Res<Playback>,
) -> Page {
    let (step, steps) = (game.step, viewer.replay.result.steps);
    let is_over = step >= steps || game.status != Status::Playing;
    let (jump, back, forward) = match playback.paused {
        true => (1, "step-back", "step-forward"),
        false => (steps.div_ceil(JUMPS), "rewind", "skip"),
    };
    let (toggle, go_to) = (once_with(toggle, is_over), |step| once_with(play::viewing::seek, step));
    let copy = once(|viewer: Res<Viewer>, mut commands: Commands| {
        commands.run_system_cached_with(copy_link, viewer.replay.clone())
    });
    let save = once(|viewer: Res<Viewer>, mut outgoing: MessageWriter<Outgoing>| {
        _ = outgoing.write(Outgoing::replay_file(&viewer.replay))
    });
    let mut page = Page::new(Style::Margins)
        .heading(format!("{} ×{}", say!(locale, "replay"), playback.speed()), Ink::Accent)
        .with(
            (viewer.replay.options.snakes == 1 && !kept.is_own(&viewer.replay, &records))
                .then_some(viewer.replay.result.score),
            |page, score| page.line(say!(locale, "score-to-beat", score = score), Ink::Bright),
        )
        .shortcut(
            Action::Start,
            say!(locale, if playback.paused { "play" } else { "pause" }),
            toggle.clone(),
        )
        .shortcut(Action::Pause, default(), toggle)
        .shortcut(
            Action::Steer(Direction::Left),
            say!(locale, back),
            go_to(step.saturating_sub(jump)),
        )
        .shortcut(Action::Steer(Direction::Right), say!(locale, forward), go_to(step + jump))
        .speed_shortcuts(&locale)
        .with((viewer.replay.options.snakes == 1).then(|| say!(locale, "race")), |page, label| {
            page.shortcut(Action::Retry, label, once(play::challenge))
        })
        .shortcut(Action::Link, say!(locale, "copy-link"), copy)
        .shortcut(Action::File, say!(locale, "save-file"), save)
        .shortcut(Action::Back, say!(locale, "back"), once(go_back));
    page.progress = Some((step, steps));
    page
}

impl Page {
    pub(super) fn speed_shortcuts(self, locale: &Locale) -> Self {
        let change = |by| edit(move |playback: &mut Playback| playback.change_speed(by));
        self.shortcut(Action::Steer(Direction::Down), say!(locale, "slow-down"), change(-1))
            .shortcut(Action::Steer(Direction::Up), say!(locale, "speed-up"), change(1))
    }
}
