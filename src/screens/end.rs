//! The end of a game: why, how well it went, and one key for another.

use std::time::Duration;

use bevy::prelude::*;

use super::page::{Page, Style};
use super::{Screen, add_page, versus, view_replay};
use crate::campaign::{Medal, Stage};
use crate::daily;
use crate::host::Host;
use crate::input::Action;
use crate::locale::Locale;
use crate::play::{self, ToBeat};
use crate::records::Records;
use crate::replay::{Outcome, Recorder, Replay};
use crate::rules::{Grid, Snake, Status};
use crate::settings::Settings;
use crate::share::{self, Outgoing};
use crate::view::Ink;
use crate::wake::Wake;

/// Long enough that a key mashed while dying does not dismiss the result.
const LOCK_TIME: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LockedUntil>();
    app.add_systems(OnEnter(Screen::End), |time: Res<Time<Real>>, mut commands: Commands| {
        commands.insert_resource(LockedUntil(time.elapsed() + LOCK_TIME));
    });
    add_page(app, Screen::End, page);
}

#[derive(Resource, Default)]
struct LockedUntil(Duration);

fn with_replay(act: fn(&mut World, Replay)) -> impl Fn(&mut World) {
    move |world| act(world, world.resource::<Recorder>().replay.clone())
}

fn page(
    locale: Res<Locale>,
    recorder: Res<Recorder>,
    best: Res<ToBeat>,
    records: Res<Records>,
    settings: Res<Settings>,
    host: Res<Host>,
    grid: Res<Grid>,
    snakes: Query<&Snake>,
    locked: Res<LockedUntil>,
    mut wake: ResMut<Wake>,
) -> Page {
    let replay = &recorder.replay;
    let verdict = || verdict(&locale, replay, &grid);
    let page = match (&replay.label.versus, Stage::of(replay)) {
        (Some(versus), _) => versus::scoreboard(&locale, &settings, versus, &snakes),
        (_, Some(stage)) => medal(verdict(), &locale, replay, stage),
        _ => score(verdict(), &locale, replay, best.0),
    };
    let page = page.shortcut(Action::View, say!(locale, "replay"), with_replay(view_replay));
    let mut page = match daily::date_of(replay).filter(|_| replay.label.counts()) {
        Some(date) => streak(page, &locale, replay, date, daily::streak(&records, host.today())),
        None => {
            let copy = with_replay(|world, replay| share::copy_link(world, &replay));
            page.shortcut(Action::Link, say!(locale, "copy-link"), copy)
        }
    };
    page.locked = wake.is_before(locked.0);
    page.shortcut(Action::Back, say!(locale, "menu"), play::leave)
}

fn verdict(locale: &Locale, replay: &Replay, grid: &Grid) -> Page {
    let Outcome { status, length, .. } = replay.result;
    let (heading, ink, cause) = match status {
        Status::Won if length == grid.floor_cells() => ("you-win", Ink::Accent, "won-full"),
        Status::Won if replay.options.goal().is_some() => ("you-win", Ink::Accent, "won-goal"),
        Status::Won => ("you-win", Ink::Accent, "won-length"),
        status => ("game-over", Ink::Danger, status.word()),
    };
    let assisted = replay.label.assisted.then(|| say!(locale, "assisted"));
    Page::new(Style::Card)
        .heading(say!(locale, heading), ink)
        .line(say!(locale, cause, length = length), Ink::Body)
        .with(assisted, |page, text| page.line(text, Ink::Dim))
}

fn score(page: Page, locale: &Locale, replay: &Replay, best: u32) -> Page {
    let score = replay.result.score;
    let is_best = score > best && replay.label.counts();
    let retry = with_replay(|world, replay| play::race(world, replay.options, replay.label.event));
    page.line(
        say!(locale, "result", score = score, best = if is_best { score } else { best }),
        Ink::Bright,
    )
    .with(is_best.then(|| say!(locale, "new-best")), |page, text| page.line(text, Ink::Accent))
    .shortcut(Action::Start, say!(locale, "play-again"), play::again)
    .shortcut(Action::Retry, say!(locale, "retry"), retry)
}

fn medal(page: Page, locale: &Locale, replay: &Replay, stage: &'static Stage) -> Page {
    let Outcome { status, steps, score, .. } = replay.result;
    if status != Status::Won || replay.label.assisted {
        let goal = stage.maze.goal.unwrap_or(0);
        return page
            .line(format!("{} {score} / {goal}", say!(locale, "score")), Ink::Bright)
            .shortcut(Action::Start, say!(locale, "play-again"), play::again)
            .shortcut(Action::Retry, default(), play::again);
    }
    let medal = stage.medal(steps);
    let hint = (medal != Medal::Gold).then(|| say!(locale, "gold-at", par = stage.par()));
    let page = page
        .line(
            format!("{}  {}", say!(locale, medal.word()), say!(locale, "steps-of", steps = steps)),
            Ink::Accent,
        )
        .with(hint, |page, text| page.line(text, Ink::Dim));
    let page = match stage.next() {
        Some(next) => {
            page.shortcut(Action::Start, say!(locale, "next-maze"), |world| next.start(world))
        }
        None => page.shortcut(Action::Start, say!(locale, "campaign"), play::leave),
    };
    page.shortcut(Action::Retry, say!(locale, "retry"), play::again)
}

fn streak(page: Page, locale: &Locale, replay: &Replay, date: &str, streak: usize) -> Page {
    let Outcome { steps, score, .. } = replay.result;
    let result =
        say!(locale, "daily-result", date = date, score = score, steps = steps, streak = streak);
    let copy = move |world: &mut World| _ = world.write_message(Outgoing::Copy(result.clone()));
    page.line(format!("{} {date}", say!(locale, "daily")), Ink::Body)
        .with((streak > 0).then(|| say!(locale, "streak", streak = streak)), |page, text| {
            page.line(text, Ink::Body)
        })
        .shortcut(Action::Link, say!(locale, "copy-result"), copy)
}
