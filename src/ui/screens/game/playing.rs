//! What is around the board during play.

use std::time::Duration;

use bevy::prelude::*;

use super::{puzzle, touch_pad};
use crate::base::{Locale, NextFrame, Phase};
use crate::data::campaign::Stage;
use crate::data::kind::GameKind;
use crate::data::replay::Recorder;
use crate::data::settings::{Action, Seat};
use crate::data::versus::COUNTDOWN;
use crate::driver::Driver;
use crate::play::puzzle::Hint;
use crate::play::{self, BeatTheBest, Clock, Endgame, Rewind};
use crate::rules::{
    Cell, Food, FoodKind, Game, HeldPower, LevelUp, Options, Snake, Status, Twist, bonus_worth,
};
use crate::ui::audio::Sound;
use crate::ui::input::Device;
use crate::ui::screens::campaign::chapters;
use crate::ui::screens::kit::figures::Figures;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page, leave};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::online::status;
use crate::ui::view::{GAP, Ink, LINE, Layout, Picture};
use crate::ui::widgets::{Page, Widget, edit, name, once, panel, picture, spacer, text, trigger};

const HEADLINE_TIME: Duration = Duration::from_millis(1500);

/// The number that the countdown before a round starts from.
const BEATS: u32 = 3;
/// The usual height of the card that says how to begin.
const HINT_LINES: i32 = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Headline>();
    app.add_systems(Update, (update_headline, count_down).in_set(Phase::React));
    app.add_systems(OnEnter(Screen::Play), |mut headline: ResMut<Headline>| {
        *headline = default();
    });
    add_page(app, Screen::Play, page);
}

/// A line that shows briefly beside the board, for a new level or a new best.
#[derive(Resource, Default)]
struct Headline {
    text: String,
    until: Duration,
}

fn update_headline(
    mut levels: MessageReader<LevelUp>,
    mut bests: MessageReader<BeatTheBest>,
    locale: Res<Locale>,
    time: Res<Time<Real>>,
    mut headline: ResMut<Headline>,
    mut next_frame: ResMut<NextFrame>,
) {
    let until = time.elapsed() + HEADLINE_TIME;
    if let Some(level_up) = levels.read().last() {
        let text = say!(locale, "level-up", level = level_up.level);
        *headline = Headline { text, until };
    }
    // A new best replaces a new level that came in the same frame.
    if bests.read().last().is_some() {
        *headline = Headline { text: say!(locale, "new-best"), until };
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
    recorder: Res<Recorder>,
    game: Res<Game>,
    snakes: Query<&Snake>,
    powers: Query<&HeldPower>,
    foods: Query<&Food>,
    time: Res<Time<Real>>,
) -> Page {
    if game.options.is_a_puzzle() {
        return puzzle::page(&ui, &figures, &recorder.replay, &hint);
    }

    let is_alone = game.snakes.len() == 1;
    let is_piloted = is_alone && !driver.has_people();
    let news = if is_piloted {
        Some(ui.say("autopilot"))
    } else {
        let online = ui.online.as_deref();
        online
            .and_then(|online| status::own_part(&ui, online))
            .or_else(|| waiting_news(&ui, &clock, &game, &snakes))
            .or_else(|| power_news(&ui, &game, &powers))
            .or_else(|| bonus_news(&ui, &game, &foods))
            .or_else(|| (!headline.text.is_empty()).then(|| headline.text.clone()))
            .or_else(|| status::stand_in(&ui, online?))
    };
    let buttons = buttons(&ui, &game, &endgame, is_piloted);
    let overlay = match (*clock, ui.versus()) {
        (Clock::Waiting, _) if game.step == 0 => {
            let tags = (!is_alone).then(|| name_tags(&ui, &snakes));
            let heads: Vec<_> = snakes.iter().map(|snake| snake.head.cell).collect();
            let foods: Vec<_> = foods.iter().map(|food| food.cell).collect();
            Some(down![tags, how_to_begin(&ui, &game.options, &heads, &foods)])
        }
        (Clock::Ready { until }, Some(_)) => {
            let left = beats_left(until, time.elapsed());
            Some(down![name_tags(&ui, &snakes), countdown_number(&ui, left)])
        }
        _ => None,
    };
    let spoken = if news.is_none() { ui.say("playing") } else { default() };
    let frame = ui.round_the_board(
        figures.all(&ui),
        Some(down![name(news.unwrap_or_default(), Ink::Accent)].at_least(LINE)),
        buttons,
    );
    let mut page = Page::unfocused(down![frame, overlay, touch_pad::arrows(&ui.layout)])
        .saying(spoken, figures.spoken(&ui))
        .shortcut(Action::Back, once(leave));
    page.steers = true;
    page
}

/// Says that the game is about to start or is waiting for a key, if it is.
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

fn buttons(ui: &Ui, game: &Game, endgame: &Endgame, is_piloted: bool) -> Vec<Widget> {
    let is_online = *ui.kind == GameKind::Online;
    let may_rewind = game.options.twists.has(Twist::Zen) && !is_online;
    let rewind =
        may_rewind.then(|| ui.button("rewind", trigger(Rewind::ALittle)).key(Action::Undo));
    let skip = endgame.may_be_skipped.then(|| {
        let skip = edit(|endgame: &mut Endgame| endgame.is_skipped = true);
        ui.button("skip", skip).key(Action::Start).primary()
    });
    let autopilot = (game.snakes.len() == 1).then(|| {
        let id = if is_piloted { "take-back" } else { "autopilot" };
        ui.button(id, once(play::toggle_autopilot)).key(Action::Autopilot)
    });
    let stop = if is_online {
        let id = if ui.local_seat.0.is_some() { "leave" } else { "back" };
        ui.button(id, once(leave)).key(Action::Back).taking_one_tap()
    } else {
        ui.button("pause", Screen::Pause.opener()).key(Action::Pause)
    };
    ui.rows(vec![widgets![rewind], widgets![skip], widgets![autopilot], widgets![stop]])
}

/// The card that says how to begin, placed to hide the fewest heads, and then the fewest foods.
fn how_to_begin(ui: &Ui, options: &Options, heads: &[Cell], foods: &[Cell]) -> Widget {
    let layout = &ui.layout;
    let area = hint_area(layout);
    let height = HINT_LINES * LINE * layout.zoom;
    let furthest_offset = (area.height() - height) / 2;
    let hidden_at = |side: i32| {
        let centre = area.center() + IVec2::Y * side * furthest_offset;
        let card = IRect::from_center_size(centre, area.size().with_y(height));
        let count_hidden = |cells: &[Cell]| {
            cells.iter().filter(|&&cell| !layout.rect(cell).intersect(card).is_empty()).count()
        };
        (count_hidden(heads), count_hidden(foods))
    };
    const TOP: i32 = -1;
    const MIDDLE: i32 = 0;
    const BOTTOM: i32 = 1;
    // Rivals start in the corners, with their names beside them.
    let side = if options.snakes > 1 {
        MIDDLE
    } else {
        [BOTTOM, TOP, MIDDLE].into_iter().min_by_key(|&side| hidden_at(side)).unwrap_or(MIDDLE)
    };

    let icon = if *ui.hints.device == Device::Touch { "swipe" } else { "arrows" };
    let icon = picture(Picture::icon(icon)).width(44).height(36);
    let card = across![panel(across![icon, instructions(ui, options)])].centred();
    down![(side != TOP).then(spacer), card, (side != BOTTOM).then(spacer)].over(area, layout)
}

/// The part of the window in which the card that says how to begin may be placed.
fn hint_area(layout: &Layout) -> IRect {
    let field = layout.field().inflate(-layout.cell / 2);
    let width = layout.stage.width().min(330 * layout.zoom) - 2 * GAP * layout.zoom;
    let area = IRect::from_center_size(field.center(), field.size().with_x(width));
    layout.room_for(area.size() / layout.zoom, area.center())
}

/// The game's name, its task, what is new in it, and the controls.
fn instructions(ui: &Ui, options: &Options) -> Widget {
    let event = names::event_name(&ui.locale, &ui.kind);
    let task = options.maze.is_some().then(|| names::task(&ui.locale, options));
    let lesson = Stage::of(&ui.kind).and_then(|stage| chapters::lesson(&ui.locale, stage));
    let device = *ui.hints.device;
    let steering =
        say!(ui.locale, format!("how-to-steer-{device}"), keys = ui.hints.seat(Seat::Letters));
    let hurry = match ui.hints.of(Action::Hurry) {
        Some(key) => say!(ui.locale, "hurry-key", key = key),
        None => ui.say("hurry-touch"),
    };
    down![
        event.map(|event| text(event, Ink::Accent).left()),
        task.map(|task| text(task, Ink::Bright).left()),
        lesson.map(|lesson| text(lesson, Ink::Bright).left()),
        text(steering, Ink::Bright).left(),
        (options.snakes == 1).then(|| text(hurry, Ink::Dim).left()),
    ]
    .gap(0)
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
    {
        left = beats_left(until, time.elapsed());
        next_frame.request_at(until.saturating_sub(COUNTDOWN / BEATS * left.saturating_sub(1)));
    }
    if left != *last && left > 0 {
        sounds.write(Sound::Count);
    }
    *last = left;
}

/// Points out each snake that is playing.
fn name_tags(ui: &Ui, snakes: &Query<&Snake>) -> Widget {
    let playing = snakes.iter().filter(|snake| snake.is_playing());
    down![playing.map(|snake| name_tag(ui, snake))].unspoken()
}

/// A label with an arrow to the snake's head, on the side that is nearer the board's middle.
fn name_tag(ui: &Ui, snake: &Snake) -> Widget {
    let layout = &ui.layout;
    let ink = Ink::of_snake(snake.id);
    let label = down![text(tag_text(ui, snake.id), Ink::Ground).on_one_line()]
        .on(ink)
        .styled(|node| node.padding = UiRect::horizontal(px(4)));
    let label = across![label].centred();
    let head = layout.rect(snake.head.cell).center();
    let offset = IVec2::Y * (layout.cell / 2 + LINE * layout.zoom);
    let (tag, centre) = if head.y > layout.field().center().y {
        (down![label, text("▼", ink)], head - offset)
    } else {
        (down![text("▲", ink), label], head + offset)
    };
    tag.gap(0).over(layout.room_for(IVec2::new(100, 2 * LINE), centre), layout)
}

/// The snake's name or, where several people share the screen, the controls that steer it.
fn tag_text(ui: &Ui, id: usize) -> String {
    if let Some(versus) = ui.kind.as_match()
        && versus.people().len() > 1
        && let Some(&(seat, _)) = versus.seats.get(id)
        && seat.is_a_person()
    {
        ui.hints.seat(seat)
    } else {
        names::shortened(&ui.snake_name(id), 12)
    }
}

fn countdown_number(ui: &Ui, left: u32) -> Widget {
    let layout = &ui.layout;
    down![text(left.clamp(1, BEATS), Ink::Bright).size(5)]
        .centred()
        .over(layout.room_for(IVec2::new(60, 5 * LINE), layout.field().center()), layout)
        .unspoken()
}
