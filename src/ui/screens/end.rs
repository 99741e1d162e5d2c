//! The end of a game: why, how well it went, and one key for another.

use std::time::Duration;

use bevy::prelude::*;

use super::versus::scoreboard;
use super::{Screen, add_page, viewer};
use crate::base::{Host, Locale, NextFrame};
use crate::data::campaign::{Medal, Stage};
use crate::data::daily;
use crate::data::kind::GameKind;
use crate::data::records::Records;
use crate::data::replay::{Outcome, Recorder, Replay};
use crate::data::settings::{Action, Settings};
use crate::data::sharing::Outgoing;
use crate::play;
use crate::play::{Ghost, Kept, ToBeat};
use crate::rules::{Grid, Snake, Status};
use crate::ui::view::Ink;
use crate::ui::widgets::{Page, Style, once, once_with};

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

fn page(
    locale: Res<Locale>,
    recorder: Res<Recorder>,
    best: Res<ToBeat>,
    ghost: Res<Ghost>,
    kept: Res<Kept>,
    records: Res<Records>,
    settings: Res<Settings>,
    host: Res<Host>,
    grid: Res<Grid>,
    snakes: Query<&Snake>,
    locked: Res<LockedUntil>,
    mut next_frame: ResMut<NextFrame>,
) -> Page {
    let replay = &recorder.replay;
    let verdict = || verdict(&locale, replay, &grid);
    let page = match (replay.label.kind.as_match(), Stage::of(&replay.label.kind)) {
        (Some(versus), _) => scoreboard(&locale, &settings, versus, &snakes),
        (_, Some(stage)) => medal(verdict(), &locale, replay, stage),
        _ if ghost.challenge().is_some() => verdict()
            .shortcut(Action::Start, say!(locale, "play-again"), once(play::retry))
            .shortcut(Action::Retry, default(), once(play::retry)),
        _ => {
            let has_ghost =
                kept.best_on_seed(&replay.options, &replay.label.kind, &records).is_some();
            score(verdict(), &locale, replay, best.0, &records, has_ghost)
        }
    };
    let page = page.with(ghost.challenge().filter(|_| !replay.label.assisted), |page, friend| {
        let id = match friend.outcome(replay) {
            std::cmp::Ordering::Greater => "challenge-won",
            std::cmp::Ordering::Equal => "challenge-drawn",
            std::cmp::Ordering::Less => "challenge-lost",
        };
        page.line(
            say!(locale, id, own = replay.result.score, theirs = friend.replay.result.score),
            Ink::Accent,
        )
    });
    let page = page.shortcut(
        Action::File,
        default(),
        once(|recorder: Res<Recorder>, mut outgoing: MessageWriter<Outgoing>| {
            _ = outgoing.write(Outgoing::replay_file(&recorder.replay))
        }),
    );
    let page = page.shortcut(
        Action::View,
        say!(locale, "replay"),
        once_with(viewer::view_replay, replay.clone()),
    );
    let mut page = match replay.label.kind {
        GameKind::Daily(date) if replay.label.counts() => {
            streak(page, &locale, replay, &date.to_string(), daily::streak(&records, &host))
        }
        _ => {
            let copy = once_with(viewer::copy_link, replay.clone());
            page.shortcut(Action::Link, say!(locale, "copy-link"), copy)
        }
    };
    page.locked = next_frame.request_at(locked.0);
    page.shortcut(Action::Back, say!(locale, "menu"), once(super::leave))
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

fn score(
    page: Page,
    locale: &Locale,
    replay: &Replay,
    best: u32,
    records: &Records,
    has_ghost: bool,
) -> Page {
    let score = replay.result.score;
    let by_hand = records.set_by(replay).map_or(0, |record| record.result.score);
    let is_best = by_hand > best;
    let retry = once(play::retry);
    page.line(say!(locale, "result", score = score, best = by_hand.max(best)), Ink::Bright)
        .with(is_best.then(|| say!(locale, "new-best")), |page, text| page.line(text, Ink::Accent))
        .shortcut(Action::Start, say!(locale, "play-again"), once(play::again))
        .with(has_ghost.then_some(retry), |page, retry| {
            page.shortcut(Action::Retry, say!(locale, "retry"), retry)
        })
}

fn medal(page: Page, locale: &Locale, replay: &Replay, stage: &'static Stage) -> Page {
    let Outcome { status, steps, score, .. } = replay.result;
    if status != Status::Won || replay.label.assisted {
        let goal = stage.maze.goal.unwrap_or(0);
        return page
            .line(format!("{} {score} / {goal}", say!(locale, "score")), Ink::Bright)
            .shortcut(Action::Start, say!(locale, "play-again"), once(play::again))
            .shortcut(Action::Retry, default(), once(play::again));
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
        Some(next) => page.shortcut(
            Action::Start,
            say!(locale, "next-maze"),
            once_with(play::start_stage, next),
        ),
        None => page.shortcut(Action::Start, say!(locale, "campaign"), once(super::leave)),
    };
    page.shortcut(Action::Retry, say!(locale, "retry"), once(play::again))
}

fn streak(page: Page, locale: &Locale, replay: &Replay, date: &str, streak: usize) -> Page {
    let Outcome { steps, score, .. } = replay.result;
    let result =
        say!(locale, "daily-result", date = date, score = score, steps = steps, streak = streak);
    let copy =
        move |commands: &mut Commands| _ = commands.write_message(Outgoing::Copy(result.clone()));
    page.line(format!("{} {date}", say!(locale, "daily")), Ink::Body)
        .with((streak > 0).then(|| say!(locale, "streak", streak = streak)), |page, text| {
            page.line(text, Ink::Body)
        })
        .shortcut(Action::Link, say!(locale, "copy-result"), copy)
}
