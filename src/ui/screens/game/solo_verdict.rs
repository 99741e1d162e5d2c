//! What the end card says of a game that one person played.

use std::cmp::Ordering;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::verdict::Verdict;
use crate::data::campaign::Stage;
use crate::data::daily;
use crate::data::kind::GameKind;
use crate::data::medals::{Medal, Targets};
use crate::data::replay::{Measure, Recorder, Replay};
use crate::play::{Ghost, NewGame, OwnGames, Splits, Standing};
use crate::rules::{Grid, Status, Task};
use crate::ui::screens::kit::figures::lead_text;
use crate::ui::screens::kit::navigation::Screen;
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::sprint::categories::weeks_best;
use crate::ui::view::Ink;
use crate::ui::widgets::{Widget, stars, text, trigger};

#[derive(SystemParam)]
pub struct Results<'w> {
    pub recorder: Res<'w, Recorder>,
    pub own: OwnGames<'w>,
    standing: Res<'w, Standing>,
    splits: Res<'w, Splits>,
    ghost: Res<'w, Ghost>,
    grid: Res<'w, Grid>,
}

/// `is_crowded` says whether the card must also find room for a prize.
pub fn verdict(ui: &Ui, results: &Results, stars_lit: usize, is_crowded: bool) -> Verdict {
    let Results { recorder, standing, ghost, own, .. } = results;
    let size = if ui.is_low() || is_crowded { 2 } else { 3 };
    let is_an_event = matches!(*ui.kind, GameKind::Stage(_) | GameKind::Daily(_));
    let summary = match (standing.medal, standing.targets) {
        (Some(medal), Some(Targets::Par(_))) if is_an_event => down![
            text(ui.say(medal.word()), Ink::Accent).size(2),
            stars(stars_lit, size),
            text(Measure::of(&recorder.replay).say(&ui.locale), Ink::Bright),
        ],
        (_, Some(Targets::Scores)) if recorder.replay.label.counts() => {
            down![summary(ui, results, size), medal_for_the_score(ui, standing, stars_lit)]
        }
        _ => summary(ui, results, size),
    };
    let words = widgets![summary.gap(0), remarks(ui, results), challenge(ui, results)];

    if let Some(stage) = Stage::of(&ui.kind).filter(|_| standing.medal.is_some()) {
        let main = match stage.next() {
            Some(next) if next.is_open(&own.records) => {
                ui.button("next-maze", trigger(NewGame::Stage(next)))
            }
            None if !stage.is_on_the_side && stage.is_reached(&own.records) => {
                ui.button("the-end", Screen::Ending.opener())
            }
            _ => ui.button("campaign", Screen::Campaign.opener()),
        };
        return Verdict { words, main, retry: Some(ui.button("again", trigger(NewGame::Again))) };
    }
    let options = &recorder.replay.options;
    let has_a_ghost = *ui.kind == GameKind::Solo
        && ghost.challenge().is_none()
        && !options.is_a_puzzle()
        && own.best_on_seed(options, &ui.kind).is_some();
    Verdict {
        words,
        main: ui.button("play-again", trigger(NewGame::Again)),
        retry: has_a_ghost.then(|| ui.button("retry", trigger(NewGame::Retry))),
    }
}

/// The id of the message that says why the game ended.
fn cause(replay: &Replay, grid: &Grid) -> &'static str {
    match replay.result.status {
        Status::Won if replay.result.length == grid.floor_cells() => "won-full",
        Status::Won if matches!(replay.options.task(), Task::Length(_)) => "won-length",
        Status::Won => "won-goal",
        Status::Draw => "a-draw",
        status => status.word(),
    }
}

/// How the game ended, its figure at this `size`, and the best.
fn summary(ui: &Ui, results: &Results, size: i32) -> Widget {
    let Results { recorder, standing, ghost, grid, .. } = results;
    let replay = &recorder.replay;
    let Replay { result, label, .. } = replay;
    let is_alone = ghost.challenge().is_none() && Stage::of(&ui.kind).is_none();
    // Against the clock, only a finish is a result.
    let has_a_result = !replay.options.is_timed() || standing.best().is_a_win();
    let shows_the_best = is_alone && has_a_result && *ui.kind != GameKind::Trial;
    let is_best = shows_the_best && label.counts() && standing.is_a_new_best();
    let is_won = result.status == Status::Won;

    let ended = ui.say(if is_won { "you-win" } else { "game-over" });
    let heading = if is_best && !is_won { ui.say("new-best") } else { ended.clone() };
    let cause = say!(ui.locale, cause(replay, grid), length = result.length);
    let best = if is_best { ui.say("new-best") } else { standing.best().say_as_best(&ui.locale) };
    let best = shows_the_best.then_some(best);
    let (figure, spoken_figure) = large_figure(ui, replay, size);
    let spoken = [ended, cause.clone(), spoken_figure].into_iter().chain(best.clone());
    // A new best is the heading of a game that was not won, and is not said twice.
    let best = if is_best && !is_won { None } else { best };
    let summary = down![
        text(heading, if is_best || is_won { Ink::Accent } else { Ink::Danger }).size(2),
        figure,
        text(cause, Ink::Bright),
        best.map(|best| text(best, if is_best { Ink::Accent } else { Ink::Dim })),
    ];
    summary.gap(0).spoken_as(spoken)
}

/// The figure that this game is compared by, as it is shown and as it is spoken.
fn large_figure(ui: &Ui, replay: &Replay, size: i32) -> (Widget, String) {
    match Measure::of(replay) {
        Measure::Score(score) => {
            let figure = match replay.options.task().score() {
                Some(goal) if goal > 0 => format!("{score}/{goal}"),
                _ => score.to_string(),
            };
            (text(figure, Ink::Bright).size(size), say!(ui.locale, "score-of", score = score))
        }
        win => {
            let size = if matches!(win, Measure::Time(_)) { size } else { 2 };
            (text(win.say(&ui.locale), Ink::Bright).size(size), win.say(&ui.locale))
        }
    }
}

/// The stars that the score has won, and the score that would win the next.
fn medal_for_the_score(ui: &Ui, standing: &Standing, stars_lit: usize) -> Widget {
    let words = match Medal::ALL.iter().find(|&&medal| Some(medal) > standing.medal) {
        Some(next) => {
            text(say!(ui.locale, format!("{next}-score"), score = next.score()), Ink::Dim)
        }
        None => text(ui.say("gold"), Ink::Accent),
    };
    across![stars(stars_lit, 1), words].centred()
}

/// The steps against par, or the time against the week's best.
fn against_the_target(ui: &Ui, results: &Results) -> Option<Widget> {
    let replay = &results.recorder.replay;
    match (Measure::of(replay), results.standing.targets) {
        (Measure::Steps(steps), Some(Targets::Par(par))) => {
            let (id, ink) = if steps > par {
                ("gold-at", Ink::Dim)
            } else if replay.label.hinted {
                ("gold-needs-no-hint", Ink::Dim)
            } else {
                ("within-par", Ink::Good)
            };
            Some(text(say!(ui.locale, id, par = par), ink))
        }
        (Measure::Time(own), _) if results.ghost.challenge().is_none() => {
            let Some(Measure::Time(best)) = results.splits.result_to_beat() else { return None };
            let ink = if own <= best { Ink::Good } else { Ink::Danger };
            let lead = lead_text(own as i64 - best as i64);
            let week = match *ui.kind {
                GameKind::Sprint(sprint) => weeks_best(ui, sprint, &results.own.records),
                _ => None,
            };
            let is_the_weeks_best = week.is_some_and(|week| week.id == replay.label.id);
            let title = is_the_weeks_best.then(|| text(ui.say("best-this-week"), Ink::Accent));
            Some(across![text(lead, ink), title].centred())
        }
        _ => None,
    }
}

/// What else there is to say of a game: its par, what counted, and the streak.
fn remarks(ui: &Ui, results: &Results) -> Vec<Widget> {
    let label = &results.recorder.replay.label;
    let mut remarks = widgets![against_the_target(ui, results)];
    if label.assisted {
        remarks.push(text(ui.say("assisted"), Ink::Dim));
        if let Measure::Score(score @ 1..) = results.standing.counted {
            remarks.push(text(say!(ui.locale, "by-hand", score = score), Ink::Dim));
        }
    }
    if label.is_late() {
        remarks.push(text(ui.say("late-daily"), Ink::Dim));
    } else if let GameKind::Daily(date) = *ui.kind
        && daily::is_on_time(&results.own.records, date)
    {
        let streak = ui.streak(&results.own.records);
        if streak > 0 {
            remarks.push(text(say!(ui.locale, "streak", streak = streak), Ink::Accent));
        }
    }
    remarks
}

/// How the game compares with that of the friend who sent it as a challenge.
fn challenge(ui: &Ui, results: &Results) -> Option<Widget> {
    let replay = &results.recorder.replay;
    let friend = results.ghost.challenge()?;
    if replay.label.assisted {
        return None;
    }
    let own = Measure::of(replay);
    let theirs = Measure::of(&friend.replay);
    let id = match (own.is_a_win(), theirs.is_a_win()) {
        (true, false) => "challenge-only-you",
        (false, true) => "challenge-only-they",
        _ => match own.cmp(&theirs) {
            Ordering::Greater => "challenge-won",
            Ordering::Equal => "challenge-drawn",
            Ordering::Less => "challenge-lost",
        },
    };
    let words = say!(ui.locale, id, own = own.say(&ui.locale), theirs = theirs.say(&ui.locale));
    Some(text(words, Ink::Accent))
}
