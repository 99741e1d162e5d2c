//! The end of a round: who hit what, and how the match stands.

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::verdict::Verdict;
use crate::base::Phase;
use crate::data::kind::GameKind;
use crate::data::versus::Match;
use crate::play::{GameStarted, NewGame};
use crate::rules::{Collided, Snake, Status};
use crate::ui::screens::kit::navigation::Screen;
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::online::{room, status};
use crate::ui::view::Ink;
use crate::ui::widgets::{name, once_with, pips, text, trigger};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SnakesHit>();
    app.add_observer(|_: On<GameStarted>, mut hit: ResMut<SnakesHit>| *hit = default());
    app.add_systems(Update, record_collisions.in_set(Phase::React));
}

/// For each snake, the other that it ran into.
#[derive(Resource, Default)]
struct SnakesHit(HashMap<usize, usize>);

fn record_collisions(mut crashes: MessageReader<Collided>, mut hit: ResMut<SnakesHit>) {
    for crash in crashes.read() {
        if let Some(other) = crash.other {
            hit.0.insert(crash.snake, other);
        }
    }
}

#[derive(SystemParam)]
pub struct Crashes<'w, 's> {
    hit: Res<'w, SnakesHit>,
    pub snakes: Query<'w, 's, &'static Snake>,
}

impl Crashes<'_, '_> {
    /// How the round ended for this snake: what it ran into, or else its score.
    fn fate(&self, ui: &Ui, id: usize) -> Option<String> {
        let snake = self.snakes.iter().find(|snake| snake.id == id)?;
        let fate = if snake.status == Status::HitSnake
            && let Some(&other) = self.hit.0.get(&id)
        {
            say!(ui.locale, "fate-hit", other = short_name(ui, other))
        } else if snake.status.is_a_crash() {
            ui.say(&format!("fate-{}", snake.status))
        } else {
            say!(ui.locale, "score-of", score = snake.score)
        };
        Some(fate)
    }
}

/// What the scoreboard's rows call a snake: its player's name online, and otherwise its number.
fn short_name(ui: &Ui, id: usize) -> String {
    if *ui.kind == GameKind::Online {
        ui.snake_name(id)
    } else {
        say!(ui.locale, "player-short", number = id + 1)
    }
}

/// `after` is the match with this round counted.
pub fn verdict(ui: &Ui, after: &Match, crashes: &Crashes) -> Verdict {
    let winner = crashes.snakes.iter().find(|snake| snake.status == Status::Won);
    let winner = winner.map(|snake| snake.id);
    let online = ui.online.as_deref().filter(|_| *ui.kind == GameKind::Online);
    let round = online.and_then(|online| online.client.round.as_ref());
    let is_unearned = |id: usize| {
        let before = round.and_then(|round| round.seats.get(id));
        before.zip(after.seats.get(id)).is_some_and(|(seat, &(_, wins))| seat.wins == wins)
    };
    let (outcome, again) = match (winner, after.champion()) {
        (None, _) => ("round-drawn", "next-round"),
        (Some(id), _) if is_unearned(id) => ("earns-nothing", "next-round"),
        (Some(_), None) => ("takes-the-round", "next-round"),
        (Some(_), Some(_)) => ("takes-the-match", "rematch"),
    };
    let heading = match winner {
        Some(id) => name(ui.snake_name(id), Ink::of_snake(id)),
        None => text(ui.say("a-draw"), Ink::Accent),
    };
    let rows = after.seats.iter().enumerate().map(|(id, &(_, wins))| {
        across![
            name(short_name(ui, id), Ink::of_snake(id)),
            text(crashes.fate(ui, id).unwrap_or_default(), Ink::Bright).left().fill(),
            pips(wins.into(), after.wins_needed.into(), Ink::of_snake(id)).width(54)
        ]
    });
    let countdown = online.and_then(|online| status::countdown(ui, online));
    let countdown = countdown.map(|countdown| text(countdown, Ink::Dim).unspoken());
    let words = widgets![heading.size(2), text(ui.say(outcome), Ink::Accent), rows, countdown];
    let main = match online {
        Some(online) if room::has_a_seat(online) => {
            ui.button(again, once_with(room::be_ready, true))
        }
        Some(_) => ui.button("ok", Screen::Room.opener()),
        None => ui.button(again, trigger(NewGame::Again)),
    };
    Verdict { words, main, retry: None }
}
