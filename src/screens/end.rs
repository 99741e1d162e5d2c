//! The end of a game: why, how well it went, and one key for another.

use std::time::Duration;

use bevy::prelude::*;

use super::page::{Page, Style};
use super::{Screen, add_page, view_replay};
use crate::daily;
use crate::host::Host;
use crate::input::Action;
use crate::locale::Locale;
use crate::play::{self, ToBeat};
use crate::records::Records;
use crate::replay::{Outcome, Recorder, Replay};
use crate::rules::Status;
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

fn page(
    locale: Res<Locale>,
    recorder: Res<Recorder>,
    best: Res<ToBeat>,
    records: Res<Records>,
    host: Res<Host>,
    locked: Res<LockedUntil>,
    mut wake: ResMut<Wake>,
) -> Page {
    let replay = &recorder.replay;
    let Outcome { status, steps, score, length } = replay.result;
    let (heading, ink, cause) = match status {
        Status::Won if length == replay.options.board.area() => {
            ("you-win", Ink::Accent, "won-full")
        }
        Status::Won => ("you-win", Ink::Accent, "won-length"),
        status => ("game-over", Ink::Danger, status.word()),
    };
    let own_score = if replay.label.assisted { 0 } else { score };
    let with_replay = |act: fn(&mut World, Replay)| {
        move |world: &mut World| act(world, world.resource::<Recorder>().replay.clone())
    };
    let retry = with_replay(|world, replay| play::race(world, replay.options, replay.label.event));
    let mut page = Page::new(Style::Card)
        .heading(say!(locale, heading), ink)
        .line(say!(locale, cause, length = length), Ink::Body)
        .line(say!(locale, "result", score = score, best = best.0.max(own_score)), Ink::Bright)
        .with((own_score > best.0).then(|| say!(locale, "new-best")), |page, text| {
            page.line(text, Ink::Accent)
        })
        .with(replay.label.assisted.then(|| say!(locale, "assisted")), |page, text| {
            page.line(text, Ink::Dim)
        })
        .shortcut(Action::Start, say!(locale, "play-again"), play::again)
        .shortcut(Action::Retry, say!(locale, "retry"), retry)
        .shortcut(Action::View, say!(locale, "replay"), with_replay(view_replay));
    page = match daily::date_of(replay).filter(|_| !replay.label.assisted) {
        Some(date) => {
            let streak = daily::streak(&records, host.today());
            let result = say!(
                locale,
                "daily-result",
                date = date,
                score = score,
                steps = steps,
                streak = streak
            );
            let copy =
                move |world: &mut World| _ = world.write_message(Outgoing::Copy(result.clone()));
            page.line(say!(locale, "streak", streak = streak), Ink::Body).shortcut(
                Action::Link,
                say!(locale, "copy-result"),
                copy,
            )
        }
        None => page.shortcut(
            Action::Link,
            say!(locale, "copy-link"),
            with_replay(|world, replay| share::copy_link(world, &replay)),
        ),
    };
    page.locked = wake.is_before(locked.0);
    page.shortcut(Action::Back, say!(locale, "menu"), Screen::Title.opener())
}
