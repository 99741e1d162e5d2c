//! What is around the board during play.

use std::time::Duration;

use bevy::prelude::*;

use super::puzzle;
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
    Cell, Direction, Food, FoodKind, Game, HeldPower, LevelUp, Options, Snake, Twist, bonus_worth,
};
use crate::ui::audio::Sound;
use crate::ui::input::{Device, Press, Source};
use crate::ui::screens::campaign::chapters;
use crate::ui::screens::kit::figures::Figures;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page, leave};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::online::room;
use crate::ui::view::{GAP, Ink, LINE, Layout, Picture};
use crate::ui::widgets::{
    Page, Role, Widget, button, edit, once, panel, picture, spacer, text, trigger,
};

const NEWS_TIME: Duration = Duration::from_millis(1500);

const BEATS: u32 = 3;
/// The usual height of the card that says how to begin.
const HINT_LINES: i32 = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<News>();
    app.add_systems(Update, (gather_news, count_down).in_set(Phase::React));
    app.add_systems(OnEnter(Screen::Play), |mut news: ResMut<News>| *news = default());
    add_page(app, Screen::Play, page);
}

#[derive(Resource, Default)]
struct News {
    text: String,
    until: Duration,
}

fn gather_news(
    mut levels: MessageReader<LevelUp>,
    mut bests: MessageReader<BeatTheBest>,
    locale: Res<Locale>,
    time: Res<Time<Real>>,
    mut news: ResMut<News>,
    mut next_frame: ResMut<NextFrame>,
) {
    let level = levels.read().last().map(|up| say!(locale, "level-up", level = up.level));
    if let Some(text) = bests.read().last().map(|_| say!(locale, "new-best")).or(level) {
        *news = News { text, until: time.elapsed() + NEWS_TIME };
    }
    if !next_frame.request_at(news.until) {
        news.text.clear();
    }
}

fn page(
    ui: Ui,
    figures: Figures,
    clock: Res<Clock>,
    news: Res<News>,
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

    let is_online = *ui.kind == GameKind::Online;
    let is_alone = game.snakes.len() == 1;
    let is_piloted = is_alone && !driver.has_people();
    let bonus = foods.iter().find_map(|food| match food.kind {
        FoodKind::Bonus { until } => Some(bonus_worth(until, game.step + 1, game.options.board)),
        _ => None,
    });
    let own = ui.online.as_ref().map_or(Some(0), |online| online.client.round.as_ref()?.snake);
    let power = own.and_then(|seat| powers.get(*game.snakes.get(seat)?).ok()?.0);
    let news = match *clock {
        _ if is_piloted => Some(ui.say("autopilot")),
        _ if let Some(news) = ui.online.as_ref().and_then(|online| room::news(&ui, online)) => {
            Some(news)
        }
        Clock::Waiting if game.step > 0 => Some(ui.say("waiting")),
        Clock::Waiting | Clock::Ready { .. } => Some(ui.say("ready")),
        _ if snakes.iter().all(|snake| snake.waits || !snake.is_playing()) => {
            Some(ui.say("waiting"))
        }
        _ if let Some((power, until)) = power => Some(format!(
            "{} {}",
            ui.say(&format!("power-{power}")),
            until.saturating_sub(game.step)
        )),
        _ if let Some(worth) = bonus => Some(say!(ui.locale, "bonus-worth", worth = worth)),
        _ => Some(news.text.clone()).filter(|text| !text.is_empty()),
    };
    let autopilot =
        ui.button(if is_piloted { "take-back" } else { "autopilot" }, once(play::toggle_autopilot));
    let buttons = ui.rows(vec![
        widgets![
            (game.options.twists.has(Twist::Zen) && !is_online)
                .then(|| ui.button("rewind", trigger(Rewind::ALittle)).key(Action::Undo))
        ],
        widgets![endgame.may_be_skipped.then(|| {
            ui.button("skip", edit(|endgame: &mut Endgame| endgame.is_skipped = true))
                .key(Action::Start)
                .primary()
        })],
        widgets![is_alone.then(|| autopilot.key(Action::Autopilot))],
        widgets![if is_online {
            ui.button("leave", once(leave)).key(Action::Back)
        } else {
            ui.button("pause", Screen::Pause.opener()).key(Action::Pause)
        }],
    ]);
    let overlay = match (*clock, ui.versus()) {
        (Clock::Waiting, _) if game.step == 0 => {
            let tags = (!is_alone).then(|| tags(&ui, &snakes));
            let heads = Vec::from_iter(snakes.iter().map(|snake| snake.head.cell));
            let foods = Vec::from_iter(foods.iter().map(|food| food.cell));
            Some(down![tags, first_steps(&ui, [heads, foods], &game.options)])
        }
        (Clock::Ready { until }, Some(_)) => {
            let left = beats_left(until, time.elapsed());
            Some(down![tags(&ui, &snakes), count(&ui, left)])
        }
        _ => None,
    };
    let name = if news.is_none() { ui.say("playing") } else { default() };
    let frame = ui.round_the_board(
        figures.all(&ui),
        Some(down![text(news.unwrap_or_default(), Ink::Accent)].at_least(LINE)),
        buttons,
    );
    let mut page = Page::unfocused(down![frame, overlay, pad(&ui.layout)])
        .saying(name, figures.spoken(&ui))
        .shortcut(Action::Back, once(leave));
    page.steers = true;
    page
}

/// How to begin, placed so that it hides the fewest heads, and then the fewest foods.
fn first_steps(ui: &Ui, sights: [Vec<Cell>; 2], options: &Options) -> Widget {
    let kind = &*ui.kind;
    let (device, layout) = (*ui.hints.device, &ui.layout);
    let hurry = ui
        .hints
        .of(Action::Hurry)
        .map_or_else(|| ui.say("hurry-touch"), |key| say!(ui.locale, "hurry-key", key = key));
    let words = down![
        names::event_name(&ui.locale, kind).map(|event| text(event, Ink::Accent).left()),
        options.maze.is_some().then(|| text(names::task(&ui.locale, options), Ink::Bright).left()),
        Stage::of(kind).and_then(|stage| chapters::lesson(&ui.locale, stage)).map(|lesson| text(
            lesson,
            Ink::Bright
        )
        .left()),
        text(
            say!(ui.locale, format!("how-to-steer-{device}"), keys = ui.hints.seat(Seat::Letters)),
            Ink::Bright
        )
        .left(),
        (options.snakes == 1).then(|| text(hurry, Ink::Dim).left()),
    ];
    let icon = picture(Picture::icon(if device == Device::Touch { "swipe" } else { "arrows" }))
        .width(44)
        .height(36);
    let room = layout.field().inflate(-layout.cell / 2);
    let room = IRect::from_center_size(
        room.center(),
        room.size().with_x(layout.stage.width().min(330 * layout.zoom) - 2 * GAP * layout.zoom),
    );
    let room = layout.room_for(room.size() / layout.zoom, room.center());
    let height = HINT_LINES * LINE * layout.zoom;
    let (middle, reach) = (room.center(), (room.height() - height) / 2);
    let hidden = |side: &i32| {
        let card =
            IRect::from_center_size(middle + IVec2::Y * side * reach, room.size().with_y(height));
        let is_hidden = |cell: &&Cell| !layout.rect(**cell).intersect(card).is_empty();
        sights.each_ref().map(|cells| cells.iter().filter(is_hidden).count())
    };
    // Rivals start in the corners, with their names beside them.
    let sides = if options.snakes > 1 { &[0][..] } else { &[1, -1, 0] };
    let side = sides.iter().copied().min_by_key(hidden);
    let (above, below) = (side != Some(-1), side != Some(1));
    down![
        above.then(spacer),
        across![panel(across![icon, words.gap(0)])].centred(),
        below.then(spacer)
    ]
    .over(room, layout)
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

/// Points out each snake.
pub fn tags(ui: &Ui, snakes: &Query<&Snake>) -> Widget {
    let layout = &ui.layout;
    let tags = snakes.iter().filter(|snake| snake.is_playing()).map(|snake| {
        let (head, ink) = (layout.rect(snake.head.cell), Ink::of_snake(snake.id));
        let shared = ui.kind.as_match().filter(|versus| versus.people().len() > 1);
        let keys =
            shared.and_then(|versus| versus.seats.get(snake.id)).filter(|it| it.0.is_a_person());
        let who = keys.map_or_else(|| ui.snake_name(snake.id), |it| ui.hints.seat(it.0));
        let tag = across![
            down![text(who, Ink::Ground)]
                .on(ink)
                .styled(|node| node.padding = UiRect::horizontal(px(4)))
        ]
        .centred();
        let goes_above = head.center().y > layout.field().center().y;
        let (pointer, side) = if goes_above {
            (down![tag, text("▼", ink)], -1)
        } else {
            (down![text("▲", ink), tag], 1)
        };
        let centre = head.center() + IVec2::Y * side * (layout.cell / 2 + LINE * layout.zoom);
        pointer.gap(0).over(layout.room_for(IVec2::new(100, 2 * LINE), centre), layout)
    });
    down![tags].unspoken()
}

pub fn count(ui: &Ui, left: u32) -> Widget {
    let layout = &ui.layout;
    down![text(left.clamp(1, BEATS), Ink::Bright).size(5)]
        .centred()
        .over(layout.room_for(IVec2::new(60, 5 * LINE), layout.field().center()), layout)
        .unspoken()
}

/// Arrows to tap.
pub fn pad(layout: &Layout) -> Vec<Widget> {
    let Some(pad) = layout.pad else { return Vec::new() };
    let key = |(&turn, arrow): (&Direction, &str)| {
        let side = pad.size() / 3;
        let rect = IRect::from_center_size(
            pad.center() + IVec2::from(turn.offset()) * side,
            side - 2 * layout.zoom,
        );
        let press = move |commands: &mut Commands| {
            _ = commands.write_message(Press::new(Action::Steer(turn), Source::Pointer))
        };
        button(arrow, press).role(Role::Key).over(rect, layout)
    };
    Direction::ALL.iter().zip(["▲", "▶", "▼", "◀"]).map(key).collect()
}
