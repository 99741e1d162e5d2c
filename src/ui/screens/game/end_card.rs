//! The end of a game: why, how well it went, and one key for another.

use std::cmp::Ordering;
use std::sync::Arc;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::scoreboard::{self, Crashes};
use super::verdict::Verdict;
use crate::base::{NextFrame, Phase};
use crate::data::campaign::{Medal, Stage};
use crate::data::daily;
use crate::data::kind::GameKind;
use crate::data::replay::{Measure, Recorder, Replay};
use crate::data::settings::{Action, Skin};
use crate::data::sharing::Outgoing;
use crate::play::{Editor, Ghost, NewGame, OwnGames, Standing};
use crate::rules::{Grid, Status, Task};
use crate::ui::audio::Sound;
use crate::ui::screens::kit::figures::Figures;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page, leave};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::settings::skins;
use crate::ui::screens::watching::replay;
use crate::ui::view::{Ink, Liveliness};
use crate::ui::widgets::{Act, Page, Widget, button, edit, once, once_with, stars, text, trigger};

/// Input is ignored for this long, so that a key mashed while dying does not dismiss the result.
const LOCK_TIME: Duration = Duration::from_millis(500);
/// The crash has the screen to itself for this long.
const BEFORE_THE_CARD: Duration = Duration::from_millis(380);
/// A medal's stars light one by one.
const STAR_TIME: Duration = Duration::from_millis(340);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ending>();
    app.add_systems(OnEnter(Screen::End), |time: Res<Time<Real>>, mut ending: ResMut<Ending>| {
        *ending = Ending { began: time.elapsed(), ..default() };
    });
    app.add_systems(Update, reveal_the_card.run_if(in_state(Screen::End)).in_set(Phase::React));
    add_page(app, Screen::End, page);
}

/// How far the card has come up.
#[derive(Resource, Default)]
struct Ending {
    began: Duration,
    is_shown: bool,
    is_locked: bool,
    stars_lit: usize,
}

/// The stage that the game on the board has won a medal in.
fn won_stage(kind: &GameKind, replay: &Replay) -> Option<&'static Stage> {
    Stage::of(kind).filter(|_| replay.result.status == Status::Won && replay.label.counts())
}

fn reveal_the_card(
    kind: Res<GameKind>,
    recorder: Res<Recorder>,
    liveliness: Liveliness,
    mut ending: ResMut<Ending>,
    mut next_frame: ResMut<NextFrame>,
    mut sounds: MessageWriter<Sound>,
) {
    let began = ending.began;
    ending.is_locked = next_frame.request_at(began + LOCK_TIME);
    let mut has_passed = |time| !liveliness.is_on() || !next_frame.request_at(began + time);
    ending.is_shown = has_passed(BEFORE_THE_CARD);
    let stage = won_stage(&kind, &recorder.replay);
    let earned = stage.map_or(0, |stage| stage.medal(recorder.replay.result.steps).stars());
    let lit = (1..=earned as u32)
        .take_while(|&star| has_passed(BEFORE_THE_CARD + STAR_TIME * star))
        .count();
    if lit > ending.stars_lit {
        sounds.write(Sound::Star);
    }
    ending.stars_lit = lit;
}

#[derive(SystemParam)]
struct Results<'w> {
    recorder: Res<'w, Recorder>,
    standing: Res<'w, Standing>,
    ghost: Res<'w, Ghost>,
    own: OwnGames<'w>,
    grid: Res<'w, Grid>,
}

fn page(ui: Ui, figures: Figures, results: Results, crashes: Crashes, ending: Res<Ending>) -> Page {
    let replay = &results.recorder.replay;
    let Verdict { words, main, retry } = if let Some(versus) = ui.standings(crashes.snakes) {
        scoreboard::verdict(&ui, &versus, &crashes)
    } else if let Some(stage) = won_stage(&ui.kind, replay) {
        medal_verdict(&ui, &results, stage, ending.stars_lit)
    } else {
        score_verdict(&ui, &results)
    };
    let replay = Arc::new(replay.clone());
    let others = across![
        ui.button("replay", replay::view(replay.clone())).unhinted_key(Action::View).fill(),
        share(&ui, &results, replay.clone()).unhinted_key(Action::Link).fill(),
        ui.button("menu", once(leave)).unhinted_key(Action::Back).fill(),
    ];
    let main = across![main.primary().fill(), retry.map(|retry| retry.key(Action::Retry))];
    let content = widgets![down![words, challenge(&ui, &results)].gap(0), main, others];
    let display = if ending.is_shown { Display::Flex } else { Display::None };
    let card = ui.with_a_card(figures.all(&ui), content, figures.subject(&ui));
    let before_it = (!ending.is_shown).then(|| ui.round_the_board(figures.all(&ui), None, vec![]));
    let mut page = Page::new(down![card.styled(|node| node.display = display), before_it])
        .shortcut(Action::Retry, trigger(NewGame::Retry))
        .shortcut(Action::File, save_to_file(replay));
    page.is_a_card = true;
    page.locked = ending.is_locked;
    page
}

fn save_to_file(replay: Arc<Replay>) -> impl Act {
    move |commands: &mut Commands| {
        commands.write_message(Outgoing::replay_file(&replay));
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

fn score_verdict(ui: &Ui, results: &Results) -> Verdict {
    let Results { recorder, standing, ghost, own, grid } = results;
    let replay = &recorder.replay;
    let Replay { result, options, label, .. } = replay;
    let is_alone = ghost.challenge().is_none() && Stage::of(&ui.kind).is_none();
    let shows_the_best = is_alone && *ui.kind != GameKind::Trial;
    let is_best = shows_the_best && label.counts() && standing.is_a_new_best();
    let is_won = result.status == Status::Won;

    let ended = ui.say(if is_won { "you-win" } else { "game-over" });
    let heading = if is_best && !is_won { ui.say("new-best") } else { ended.clone() };
    let cause = say!(ui.locale, cause(replay, grid), length = result.length);
    let best = if is_best { ui.say("new-best") } else { standing.best().say_as_best(&ui.locale) };
    let best = shows_the_best.then_some(best);
    let (figure, spoken_figure) = large_figure(ui, replay);
    let spoken = [ended, cause.clone(), spoken_figure].into_iter().chain(best.clone());
    // A new best is the heading of a game that was not won, and is not said twice.
    let best = if is_best && !is_won { None } else { best };
    let summary = down![
        text(heading, if is_best || is_won { Ink::Accent } else { Ink::Danger }).size(2),
        figure,
        text(cause, Ink::Bright),
        best.map(|best| text(best, if is_best { Ink::Accent } else { Ink::Dim })),
    ];
    let words = widgets![
        summary.gap(0).spoken_as(spoken),
        remarks(ui, results),
        extra_buttons(ui, results)
    ];
    let has_a_ghost = *ui.kind == GameKind::Solo
        && is_alone
        && !options.is_a_puzzle()
        && own.best_on_seed(options, &ui.kind).is_some();
    Verdict {
        words,
        main: ui.button("play-again", trigger(NewGame::Again)),
        retry: has_a_ghost.then(|| ui.button("retry", trigger(NewGame::Retry))),
    }
}

/// The figure that this game is compared by, as it is shown and as it is spoken.
fn large_figure(ui: &Ui, replay: &Replay) -> (Widget, String) {
    match Measure::of(replay) {
        Measure::Score(score) => {
            let figure = match replay.options.task().score() {
                Some(goal) if goal > 0 => format!("{score}/{goal}"),
                _ => score.to_string(),
            };
            let size = if ui.is_low() { 2 } else { 3 };
            (text(figure, Ink::Bright).size(size), say!(ui.locale, "score-of", score = score))
        }
        steps => (text(steps.say(&ui.locale), Ink::Bright).size(2), steps.say(&ui.locale)),
    }
}

/// What else there is to say of a game: its par, what counted, and the streak.
fn remarks(ui: &Ui, results: &Results) -> Vec<Widget> {
    let Replay { result, options, label, .. } = &results.recorder.replay;
    let mut remarks = Vec::new();
    if let Some(par) = options.maze.as_ref().and_then(|maze| maze.par)
        && result.status == Status::Won
    {
        let (id, ink) =
            if result.steps <= par { ("within-par", Ink::Good) } else { ("par-is", Ink::Dim) };
        remarks.push(text(say!(ui.locale, id, par = par), ink));
    }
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

/// After a won trial of the player's own maze, a button that sets its par. After a lost stage,
/// buttons that show its solution and skip it.
fn extra_buttons(ui: &Ui, results: &Results) -> Option<Widget> {
    let result = results.recorder.replay.result;
    if *ui.kind == GameKind::Trial && result.status == Status::Won {
        let set_par =
            edit(move |editor: &mut Editor| editor.change(|maze| maze.par = Some(result.steps)));
        let set_par_and_edit = move |commands: &mut Commands| {
            set_par(commands);
            Screen::Canvas.open(commands);
        };
        return Some(button(say!(ui.locale, "set-par", steps = result.steps), set_par_and_edit));
    }
    let stage = Stage::of(&ui.kind)?;
    let show_me = ui.button("show-me", once_with(view_solution, stage)).fill();
    let next = stage.next().filter(|next| next.is_open(&results.own.records));
    let skip = next.map(|next| ui.button("skip", trigger(NewGame::Stage(next))).fill());
    Some(across![show_me, skip].styled(|node| node.margin.top = px(4)))
}

fn view_solution(In(stage): In<&'static Stage>, mut commands: Commands) {
    if let Some(solution) = stage.solution() {
        replay::view(Arc::new(solution))(&mut commands);
    }
}

fn medal_verdict(ui: &Ui, results: &Results, stage: &'static Stage, stars_lit: usize) -> Verdict {
    let steps = results.recorder.replay.result.steps;
    let medal = stage.medal(steps);
    let stage_stars_before = match results.standing.to_beat {
        Measure::Steps(steps) => stage.medal(steps).stars(),
        _ => 0,
    };
    let stars_now = Stage::all_stars(&results.own.records);
    let stars_before = stars_now - stage.stars(&results.own.records) + stage_stars_before;
    let unlocked_skin =
        Skin::ALL.iter().rfind(|skin| (stars_before + 1..=stars_now).contains(&skin.stars()));
    let new_skin = unlocked_skin.map(|&skin| skins::prize(ui, skin));
    let stars_size = if ui.is_low() || new_skin.is_some() { 2 } else { 3 };
    let words = widgets![
        text(ui.say(medal.word()), Ink::Accent).size(2),
        stars(stars_lit, stars_size),
        text(say!(ui.locale, "steps-of", steps = steps), Ink::Bright),
        (medal != Medal::Gold)
            .then(|| text(say!(ui.locale, "gold-at", par = stage.par()), Ink::Dim)),
        new_skin,
    ];
    let main = match stage.next() {
        Some(next) if next.is_open(&results.own.records) => {
            ui.button("next-maze", trigger(NewGame::Stage(next)))
        }
        None if Stage::reached(&results.own.records) == stage.number => {
            ui.button("the-end", Screen::Ending.opener())
        }
        _ => ui.button("campaign", Screen::Campaign.opener()),
    };
    Verdict { words, main, retry: Some(ui.button("again", trigger(NewGame::Again))) }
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
    let id = match (own, theirs) {
        (Measure::Steps(_), Measure::Score(_)) => "challenge-only-you",
        (Measure::Score(_), Measure::Steps(_)) => "challenge-only-they",
        _ => match own.cmp(&theirs) {
            Ordering::Greater => "challenge-won",
            Ordering::Equal => "challenge-drawn",
            Ordering::Less => "challenge-lost",
        },
    };
    let words = say!(ui.locale, id, own = own.say(&ui.locale), theirs = theirs.say(&ui.locale));
    Some(text(words, Ink::Accent))
}

/// The button that copies a link or, for the daily game, a result to paste into a chat.
fn share(ui: &Ui, results: &Results, replay: Arc<Replay>) -> Widget {
    if let GameKind::Daily(date) = *ui.kind
        && replay.label.counts()
    {
        let mut message = say!(
            ui.locale,
            "daily-result",
            date = date.to_string(),
            score = replay.result.score,
            steps = replay.result.steps,
            streak = ui.streak(&results.own.records)
        );
        if replay.options.maze.is_some() {
            message.push('\n');
            message.push_str(&daily_squares(ui, &replay));
        }
        ui.button("share", move |commands: &mut Commands| {
            commands.write_message(Outgoing::Copy(message.clone()));
        })
    } else {
        ui.button("share", once_with(replay::copy_link, replay))
    }
}

/// How far the day's task was done, and its twists. It gives nothing of the maze away.
fn daily_squares(ui: &Ui, Replay { options, result, .. }: &Replay) -> String {
    const SQUARES: usize = 5;
    let [done, all] =
        options.task().progress(result.steps, result.score, result.length, options.board.area());
    let lit = if result.status == Status::Won {
        SQUARES
    } else {
        (SQUARES * done as usize / all.max(1) as usize).min(SQUARES - 1)
    };
    format!(
        "{}{} {}",
        "🟩".repeat(lit),
        "⬛".repeat(SQUARES - lit),
        names::twist_names(&ui.locale, options).join(" · ")
    )
}
