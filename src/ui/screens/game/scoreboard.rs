//! The end of a round: who hit what, and how the match stands.

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::end_card::Verdict;
use crate::base::Phase;
use crate::data::kind::GameKind;
use crate::data::versus::Match;
use crate::play::{GameStarted, NewGame};
use crate::rules::{Collided, Snake, Status};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::online::room;
use crate::ui::view::Ink;
use crate::ui::widgets::{name, once_with, pips, text, trigger};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SnakesHit>();
    app.add_observer(|_: On<GameStarted>, mut hit: ResMut<SnakesHit>| *hit = default());
    app.add_systems(Update, note_who_hit_whom.in_set(Phase::React));
}

/// For each snake, the other that it ran into.
#[derive(Resource, Default)]
struct SnakesHit(HashMap<usize, usize>);

fn note_who_hit_whom(mut crashes: MessageReader<Collided>, mut hit: ResMut<SnakesHit>) {
    for crash in crashes.read() {
        if let Some(other) = crash.other {
            hit.0.insert(crash.snake, other);
        }
    }
}

#[derive(SystemParam)]
pub struct Crashes<'w, 's> {
    hit: Res<'w, SnakesHit>,
    snakes: Query<'w, 's, &'static Snake>,
}

pub fn verdict(ui: &Ui, versus: &Match, Crashes { hit, snakes }: &Crashes) -> Verdict {
    let after = versus.after(snakes);
    let winner = snakes.iter().find(|snake| snake.status == Status::Won).map(|snake| snake.id);
    let who = |id| ui.snake_name(id);
    let tag = |id: usize| {
        if *ui.kind == GameKind::Online {
            who(id)
        } else {
            say!(ui.locale, "player-short", number = id + 1)
        }
    };
    let (outcome, again) = match (winner, after.champion()) {
        (None, _) => ("round-drawn", "next-round"),
        (Some(_), None) => ("takes-the-round", "next-round"),
        (Some(_), Some(_)) => ("takes-the-match", "rematch"),
    };
    let heading = winner
        .map_or_else(|| text(ui.say("a-draw"), Ink::Accent), |id| name(who(id), Ink::of_snake(id)));
    let rows = after.seats.iter().enumerate().map(|(id, &(_, wins))| {
        let fate = snakes.iter().find(|snake| snake.id == id).map(|snake| {
            match (snake.status, hit.0.get(&id).copied()) {
                (Status::HitSnake, Some(other)) => say!(ui.locale, "fate-hit", other = tag(other)),
                (status, _) if status.is_a_crash() => ui.say(&format!("fate-{status}")),
                _ => say!(ui.locale, "score-of", score = snake.score),
            }
        });
        let name = name(tag(id), Ink::of_snake(id));
        across![
            name,
            text(fate.unwrap_or_default(), Ink::Bright).left().fill(),
            pips(wins.into(), after.wins_needed.into(), Ink::of_snake(id)).width(54)
        ]
    });
    let words = widgets![heading.size(2), text(ui.say(outcome), Ink::Accent), rows];
    let main = if *ui.kind == GameKind::Online {
        ui.button(again, once_with(room::be_ready, true))
    } else {
        ui.button(again, trigger(NewGame::Again))
    };
    Verdict { words, main, retry: None }
}
