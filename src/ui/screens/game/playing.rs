//! What is around the board during play.

use std::time::Duration;

use bevy::prelude::*;

use super::briefing::Briefing;
use super::{puzzle, touch_pad};
use crate::base::{Locale, NextFrame, Phase};
use crate::data::kind::GameKind;
use crate::data::replay::Recorder;
use crate::data::settings::{Action, Seat};
use crate::data::versus::COUNTDOWN;
use crate::driver::Driver;
use crate::play::puzzle::Hint;
use crate::play::{self, BeatTheBest, Clock, Endgame, GameStarted, Restart, Rewind, WonAMedal};
use crate::rules::{Food, FoodKind, Game, HeldPower, LevelUp, Snake, Status, Twist, bonus_worth};
use crate::ui::audio::Sound;
use crate::ui::screens::kit::figures::Figures;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page, leave};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::online::status;
use crate::ui::screens::pit::overlay::PitView;
use crate::ui::view::{GAP, Ink, LINE};
use crate::ui::widgets::{Page, Widget, block, edit, name, once, text, trigger};

const HEADLINE_TIME: Duration = Duration::from_millis(1500);

/// The number that the countdown before a round starts from.
const BEATS: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Headline>();
    app.add_systems(Update, (update_headline, count_down).in_set(Phase::React));
    app.add_observer(|_: On<GameStarted>, mut headline: ResMut<Headline>| *headline = default());
    add_page(app, Screen::Play, page);
}

/// A line that shows briefly beside the board, for a new level, best or medal.
#[derive(Resource, Default)]
struct Headline {
    text: String,
    until: Duration,
}

fn update_headline(
    mut levels: MessageReader<LevelUp>,
    mut bests: MessageReader<BeatTheBest>,
    mut medals: MessageReader<WonAMedal>,
    game: Res<Game>,
    locale: Res<Locale>,
    time: Res<Time<Real>>,
    mut headline: ResMut<Headline>,
    mut next_frame: ResMut<NextFrame>,
) {
    let level = levels.read().last().filter(|_| !game.options.steady);
    let level = level.map(|level_up| say!(locale, "level-up", level = level_up.level));
    let best = bests.read().last().map(|_| say!(locale, "new-best"));
    let medal = medals.read().last().map(|WonAMedal(medal)| {
        format!("{} {}", "★".repeat(medal.stars()), say!(locale, medal.word()))
    });
    if let Some(text) = medal.or(best).or(level) {
        *headline = Headline { text, until: time.elapsed() + HEADLINE_TIME };
    }
    if !next_frame.request_at(headline.until) {
        headline.text.clear();
    }
}

fn page(
    ui: Ui,
    figures: Figures,
    clock: Res<Clock>,
    headline: Res<Headline>,
    driver: Res<Driver>,
    endgame: Res<Endgame>,
    hint: Res<Hint>,
    briefing: Briefing,
    pit: PitView,
    recorder: Res<Recorder>,
    game: Res<Game>,
    snakes: Query<&Snake>,
    powers: Query<&HeldPower>,
    foods: Query<&Food>,
    time: Res<Time<Real>>,
) -> Page {
    if game.options.is_a_pit() {
        return pit.page(&ui);
    }
    if game.options.is_a_puzzle() {
        return puzzle::page(&ui, &figures, &briefing, &recorder.replay, &hint);
    }

    let is_alone = game.snakes.len() == 1;
    let is_piloted = is_alone && !driver.has_people();
    let news = if is_piloted {
        Some(ui.say("autopilot"))
    } else {
        let online = ui.online.as_deref();
        online
            .and_then(|online| status::own_part(&ui, online))
            .or_else(|| crash_news(&ui, &snakes))
            .or_else(|| waiting_news(&ui, &clock, &game, &snakes))
            .or_else(|| power_news(&ui, &game, &powers))
            .or_else(|| bonus_news(&ui, &game, &foods))
            .or_else(|| (!headline.text.is_empty()).then(|| headline.text.clone()))
            .or_else(|| status::stand_in(&ui, online?))
    };
    let buttons = buttons(&ui, &game, &endgame, is_piloted, briefing.more(&ui));
    let is_at_the_start = *clock == Clock::Waiting && game.step == 0;
    let overlay = match (*clock, ui.versus()) {
        (Clock::Ready { until }, Some(_)) => {
            let left = beats_left(until, time.elapsed());
            Some(down![halves(&ui), name_tags(&ui, &snakes), countdown_number(&ui, left)])
        }
        _ => (is_at_the_start && !is_alone).then(|| name_tags(&ui, &snakes)),
    };
    let (spoken, words) = match news {
        Some(news) if is_at_the_start => (news, briefing.words(&ui)),
        Some(news) => (default(), name(news, Ink::Accent)),
        None => (ui.say("playing"), name("", Ink::Accent)),
    };
    let frame = ui.round_the_board(figures.all(&ui), Some(down![words].at_least(LINE)), buttons);
    let mut page = Page::unfocused(down![frame, overlay, touch_pad::arrows(&ui.layout)])
        .saying(spoken, figures.spoken(&ui))
        .shortcut(Action::Back, once(leave));
    if !ui.kind.is_a_round() {
        page = page.shortcut(Action::Retry, trigger(Restart));
    }
    if is_alone && !matches!(*ui.kind, GameKind::Sprint(_)) {
        page = page.shortcut(Action::Autopilot, once(play::toggle_autopilot));
    }
    page.steers = true;
    page
}

/// Says that the game is about to start or is waiting for a key, if it is.
/// Tells a player why they are out, while the others in their room play on.
fn crash_news(ui: &Ui, snakes: &Query<&Snake>) -> Option<String> {
    let own = ui.room()?.client.round.as_ref()?.snake?;
    let snake = snakes.iter().find(|snake| snake.id == own && snake.status.is_a_crash())?;
    Some(ui.say(snake.status.word()))
}

fn waiting_news(ui: &Ui, clock: &Clock, game: &Game, snakes: &Query<&Snake>) -> Option<String> {
    match clock {
        Clock::Waiting if game.step > 0 => Some(ui.say("waiting")),
        Clock::Waiting | Clock::Ready { .. } => Some(ui.say("ready")),
        _ => {
            let all_wait = snakes.iter().all(|snake| snake.waits || !snake.is_playing());
            // Online, a snake also waits while the server has yet to confirm its crash.
            let is_certain = *ui.kind != GameKind::Online || game.options.twists.has(Twist::Zen);
            (all_wait && is_certain && game.status == Status::Playing).then(|| ui.say("waiting"))
        }
    }
}

/// The power that the player's snake holds, and for how many more steps.
fn power_news(ui: &Ui, game: &Game, powers: &Query<&HeldPower>) -> Option<String> {
    let own_snake = *game.snakes.get(ui.local_seat.0?)?;
    let (power, until) = powers.get(own_snake).ok()?.0?;
    let title = ui.say(&format!("power-{power}"));
    Some(format!("{title} {}", until.saturating_sub(game.step)))
}

/// What the bonus on the board is worth, if it is eaten at the next step.
fn bonus_news(ui: &Ui, game: &Game, foods: &Query<&Food>) -> Option<String> {
    let worth = foods.iter().find_map(|food| match food.kind {
        FoodKind::Bonus { until } => Some(bonus_worth(until, game.step + 1, game.options.board)),
        _ => None,
    })?;
    Some(say!(ui.locale, "bonus-worth", worth = worth))
}

fn buttons(
    ui: &Ui,
    game: &Game,
    endgame: &Endgame,
    is_piloted: bool,
    more: Option<Widget>,
) -> Vec<Widget> {
    let is_online = *ui.kind == GameKind::Online;
    let may_rewind = game.options.twists.has(Twist::Zen) && !is_online && game.step > 0;
    let rewind =
        may_rewind.then(|| ui.button("rewind", trigger(Rewind::ALittle)).key(Action::Undo));
    let skip = endgame.may_be_skipped.then(|| {
        let skip = edit(|endgame: &mut Endgame| endgame.is_skipped = true);
        ui.button("skip", skip).key(Action::Start).primary()
    });
    let autopilot = is_piloted
        .then(|| ui.button("take-back", once(play::toggle_autopilot)).key(Action::Autopilot));
    let stop = if is_online {
        let id = if ui.local_seat.0.is_some() { "leave" } else { "back" };
        ui.button(id, once(leave)).key(Action::Back).taking_one_tap()
    } else {
        ui.button("pause", Screen::Pause.opener()).key(Action::Pause)
    };
    let more = more.filter(|_| !ui.kind.is_a_round());
    // A sprinter gives up often, so there it is worth a button.
    let restart = matches!(*ui.kind, GameKind::Sprint(_))
        .then(|| ui.button("restart", trigger(Restart)).key(Action::Retry).taking_one_tap());
    let above = widgets![more, rewind, skip, autopilot, restart];
    ui.rows(above.into_iter().chain(stop).map(|button| vec![button]).collect())
}

/// The line between the halves of a screen that two people swipe on.
fn halves(ui: &Ui) -> Option<Widget> {
    let seats = &ui.kind.as_match()?.seats;
    if seats.iter().filter(|(seat, _)| *seat == Seat::Touch).count() < 2 {
        return None;
    }
    let layout = &ui.layout;
    let field = layout.field();
    let middle = layout.window / 2;
    let line = if layout.window.y > layout.window.x {
        IRect::new(field.min.x, middle.y, field.max.x, middle.y)
    } else {
        IRect::new(middle.x, field.min.y, middle.x, field.max.y)
    };
    Some(block(Ink::Bright).over(line.inflate(layout.zoom), layout))
}

fn beats_left(until: Duration, now: Duration) -> u32 {
    until.saturating_sub(now).div_duration_f32(COUNTDOWN / BEATS).ceil() as u32
}

/// Sounds each beat, and wakes the game for the next.
fn count_down(
    clock: Res<Clock>,
    game: Res<Game>,
    time: Res<Time<Real>>,
    mut last: Local<u32>,
    mut sounds: MessageWriter<Sound>,
    mut next_frame: ResMut<NextFrame>,
) {
    let mut left = 0;
    if let Clock::Ready { until } = *clock
        && game.snakes.len() > 1
        && !game.options.is_a_pit()
    {
        left = beats_left(until, time.elapsed());
        next_frame.request_at(until.saturating_sub(COUNTDOWN / BEATS * left.saturating_sub(1)));
    }
    if left != *last && left > 0 {
        sounds.write(Sound::Count);
    }
    *last = left;
}

/// Points out each snake that is playing, unless the tags would be so large as to hide them.
fn name_tags(ui: &Ui, snakes: &Query<&Snake>) -> Widget {
    let playing = snakes.iter().filter(|snake| snake.is_playing() && !ui.layout.is_cramped());
    down![playing.map(|snake| name_tag(ui, snake))].unspoken()
}

/// A label with a line to the snake's head, on the side that is nearer the board's middle.
fn name_tag(ui: &Ui, snake: &Snake) -> Widget {
    let layout = &ui.layout;
    let ink = ui.coats.ink(snake.id);
    let label = down![text(tag_text(ui, snake.id), Ink::Ground).on_one_line()]
        .on(ink)
        .styled(|node| node.padding = UiRect::horizontal(px(4)));
    let label = across![label].centred();
    let pointer = block(ink).width(2).height(GAP);
    let head = layout.rect(snake.head.cell).center();
    let offset = IVec2::Y * (layout.cell / 2 + (LINE + GAP) / 2 * layout.zoom);
    let (tag, centre) = if head.y > layout.field().center().y {
        (down![label, across![pointer].centred()], head - offset)
    } else {
        (down![across![pointer].centred(), label], head + offset)
    };
    tag.gap(0).over(layout.room_for(IVec2::new(90, LINE + GAP), centre), layout)
}

/// The snake's name or, where several people share the screen, the controls that steer it.
fn tag_text(ui: &Ui, id: usize) -> String {
    if let Some(versus) = ui.kind.as_match()
        && versus.people().len() > 1
        && let Some(&(seat, _)) = versus.seats.get(id)
        && seat.is_a_person()
    {
        ui.controls_of(&versus.seats.iter().map(|&(seat, _)| seat).collect::<Vec<_>>(), id)
    } else {
        names::shortened(&ui.snake_name(id), 12)
    }
}

fn countdown_number(ui: &Ui, left: u32) -> Widget {
    let layout = &ui.layout;
    down![text(left.clamp(1, BEATS), Ink::Bright).size(2)]
        .on(Ink::Ground)
        .centred()
        .over(layout.room_for(IVec2::splat(2 * LINE), layout.field().center()), layout)
        .unspoken()
}
