//! What the end card says of a life in the Pit.

use bevy::prelude::*;

use crate::data::records::PitBests;
use crate::net::protocol::ToServer;
use crate::play::NewGame;
use crate::rules::Snake;
use crate::rules::pit::Life;
use crate::ui::screens::game::verdict::Verdict;
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::online::people::tell_the_room;
use crate::ui::screens::online::status;
use crate::ui::view::Ink;
use crate::ui::widgets::{Widget, grid, name, text, trigger};

/// A newcomer passes a few snakes by chance, which is no feat.
const LOWEST_RANK_PRAISED: usize = 20;

/// `before` is the player's bests without this life.
pub fn verdict(ui: &Ui, snake: &Snake, life: &Life, before: PitBests) -> Verdict {
    let cause = match life.ended_by {
        Some(other) => name(say!(ui.locale, "got-by", name = ui.snake_name(other)), Ink::Bright),
        None => text(ui.say(snake.status.word()), Ink::Bright),
    };
    let own = PitBests::from(*life);
    let bests = before.best_of_both(own);
    let rank = |rank: Option<usize>| rank.map_or("-".into(), |rank| format!("#{rank}"));
    let is_longer = own.length > before.length;
    let is_higher =
        bests.rank != before.rank && own.rank.is_some_and(|rank| rank <= LOWEST_RANK_PRAISED);
    let has_cut_off_more = own.cut_off > before.cut_off;
    let figures = [
        figure(ui, "length", own.length, bests.length, is_longer),
        figure(ui, "best-rank", rank(own.rank), rank(bests.rank), is_higher),
        figure(ui, "cut-off", own.cut_off, bests.cut_off, has_cut_off_more),
    ];
    // A first life beats nothing, so it gets no fanfare.
    let is_new = (is_longer || is_higher || has_cut_off_more) && before != default();
    let (heading, ink) =
        if is_new { ("new-best", Ink::Accent) } else { ("game-over", Ink::Danger) };
    let trouble = ui.room().and_then(|online| status::own_part(ui, online));
    let cause = trouble.map_or(cause, |trouble| name(trouble, Ink::Accent));
    let main = match ui.room() {
        Some(_) => ui.button("play-again", tell_the_room(ToServer::NewLife)),
        None => ui.button("play-again", trigger(NewGame::Again)),
    };
    Verdict {
        words: widgets![text(ui.say(heading), ink).size(2), cause, grid(3, figures).gap(2)],
        main,
        retry: None,
    }
}

fn figure(
    ui: &Ui,
    caption: &str,
    value: impl ToString,
    best: impl ToString,
    is_a_new_best: bool,
) -> Widget {
    let (ink, best) = if is_a_new_best {
        (Ink::Accent, "★".into())
    } else {
        (Ink::Bright, say!(ui.locale, "best-of", score = best.to_string()))
    };
    down![
        text(value, ink).size(2),
        text(ui.say(caption), Ink::Bright),
        text(best, if is_a_new_best { Ink::Accent } else { Ink::Dim })
    ]
    .gap(0)
}
