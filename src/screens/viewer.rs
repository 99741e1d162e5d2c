//! Watching a replay.

use bevy::prelude::*;

use super::page::{Page, Style};
use super::{Screen, add_page};
use crate::input::Action;
use crate::locale::Locale;
use crate::notices::Notices;
use crate::play::{self, Pilots, Show};
use crate::replay::{Recorder, Replay, Viewer};
use crate::rules::{Direction, Game, Snapshot, Status};
use crate::view::{Footer, Ink};
use crate::wake::Wake;
use crate::{Phase, share};

/// How many presses cross a whole replay.
const JUMPS: u64 = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (scout, roll).run_if(in_state(Screen::Viewer)).before(Phase::React));

    add_page(app, Screen::Viewer, page);
}

/// Where Back leads.
#[derive(Resource)]
struct CameFrom(Screen);

pub fn view_replay(world: &mut World, replay: Replay) {
    let from =
        Some(Screen::of(world)).filter(|screen| screen.is_a_menu() || *screen == Screen::End);
    world.insert_resource(CameFrom(from.unwrap_or(Screen::Title)));
    Snapshot::new(replay.options.clone()).restore(world);
    world.insert_resource(Viewer::new(replay));
    world.insert_resource(Show::default());
    world.insert_resource(Pilots::default());
    Screen::Viewer.open(world);
}

fn go_back(world: &mut World) {
    let screen = world.resource::<CameFrom>().0;
    if screen == Screen::End {
        world.resource::<Recorder>().replay.play().snapshot().restore(world);
        world.insert_resource(Footer::default());
    }
    screen.open(world);
}

fn scout(mut viewer: ResMut<Viewer>, mut notices: ResMut<Notices>, mut wake: ResMut<Wake>) {
    if viewer.is_scouting() {
        wake.at_once();
    }
    if viewer.scout() == Some(false) {
        notices.tell([problem!("replay-untrue")]);
    }
}

fn roll(world: &mut World) {
    let steps = Show::steps_due(world, world.resource::<Game>().step_time);
    world.resource_scope(|world, viewer: Mut<Viewer>| {
        if !(0..steps).all(|_| viewer.replay.step(world)) {
            world.resource_mut::<Show>().paused = true;
        }
    });
}

pub(super) fn seek(world: &mut World, step: u64) {
    world.resource::<Viewer>().seek(step).restore(world);
}

fn page(locale: Res<Locale>, game: Res<Game>, viewer: Res<Viewer>, show: Res<Show>) -> Page {
    let (step, steps) = (game.step, viewer.replay.result.steps);
    let is_over = step >= steps || game.status != Status::Playing;
    let (jump, back, forward) = match show.paused {
        true => (1, "step-back", "step-forward"),
        false => (steps.div_ceil(JUMPS), "rewind", "skip"),
    };
    let toggle = move |world: &mut World| {
        let mut show = world.resource_mut::<Show>();
        show.paused ^= true;
        if is_over && !show.paused {
            seek(world, 0);
        }
    };
    let with_replay = |act: fn(&mut World, &Replay)| {
        move |world: &mut World| act(world, &world.resource::<Viewer>().replay.clone())
    };
    let mut page = Page::new(Style::Margins)
        .heading(format!("{} ×{}", say!(locale, "replay"), show.speed()), Ink::Accent)
        .shortcut(Action::Start, say!(locale, if show.paused { "play" } else { "pause" }), toggle)
        .shortcut(Action::Pause, default(), toggle)
        .shortcut(Action::Steer(Direction::Left), say!(locale, back), move |world| {
            seek(world, step.saturating_sub(jump))
        })
        .shortcut(Action::Steer(Direction::Right), say!(locale, forward), move |world| {
            seek(world, step + jump)
        })
        .speed_shortcuts(&locale)
        .with((viewer.replay.options.snakes == 1).then(|| say!(locale, "race")), |page, label| {
            page.shortcut(Action::Retry, label, with_replay(play::challenge))
        })
        .shortcut(Action::Link, say!(locale, "copy-link"), with_replay(share::copy_link))
        .shortcut(Action::File, say!(locale, "save-file"), with_replay(share::save_file))
        .shortcut(Action::Back, say!(locale, "back"), go_back);
    page.progress = Some((step, steps));
    page
}

impl Page {
    pub(super) fn speed_shortcuts(self, locale: &Locale) -> Self {
        let change = |by| move |world: &mut World| world.resource_mut::<Show>().change_speed(by);
        self.shortcut(Action::Steer(Direction::Down), say!(locale, "slow-down"), change(-1))
            .shortcut(Action::Steer(Direction::Up), say!(locale, "speed-up"), change(1))
    }
}
