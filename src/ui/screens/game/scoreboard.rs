//! The end of a round: who hit what, and how the match stands.

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::verdict::Verdict;
use crate::base::Phase;
use crate::data::versus::Match;
use crate::net::protocol::ToServer;
use crate::play::{GameStarted, NewGame};
use crate::rules::{Collided, Snake, Status};
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::Screen;
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::online::people::tell_the_room;
use crate::ui::screens::online::status;
use crate::ui::view::{GAP, Ink};
use crate::ui::widgets::{grid, name, pips, text, trigger};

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
            if ui.local_seat.0 == Some(other) {
                return Some(ui.say("fate-hit-you"));
            }
            say!(ui.locale, "fate-hit", other = names::shortened(&short_name(ui, other), 9))
        } else if snake.status.is_a_crash() {
            ui.say(&format!("fate-{}", snake.status))
        } else {
            say!(ui.locale, "score-of", score = snake.score)
        };
        Some(fate)
    }
}

/// What the scoreboard's rows call a snake: its player's name, or its number where several share a screen.
fn short_name(ui: &Ui, id: usize) -> String {
    if ui.numbers_the_players() {
        say!(ui.locale, "player-short", number = id + 1)
    } else {
        ui.snake_name(id)
    }
}

/// `after` is the match with this round counted.
pub fn verdict(ui: &Ui, after: &Match, crashes: &Crashes) -> Verdict {
    let winner = crashes.snakes.iter().find(|snake| snake.status == Status::Won);
    let winner = winner.map(|snake| snake.id);
    let online = ui.room();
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
        Some(id) if is_unearned(id) => text(ui.say("no-winner"), Ink::Accent),
        Some(id) => name(ui.snake_name(id), ui.coats.ink(id)),
        None => text(ui.say("a-draw"), Ink::Accent),
    };
    let rows = after.seats.iter().enumerate().flat_map(|(id, &(_, wins))| {
        let ink = ui.coats.ink(id);
        [
            text(names::shortened(&short_name(ui, id), 9), ink).on_one_line(),
            text(crashes.fate(ui, id).unwrap_or_default(), Ink::Bright).left(),
            pips(wins.into(), after.wins_needed.into(), ink),
        ]
    });
    let table = grid(3, rows).gap(0).styled(|node| {
        node.grid_template_columns =
            vec![GridTrack::auto(), GridTrack::flex(1.0), GridTrack::px(40.0)];
        node.column_gap = px(GAP);
        node.align_items = AlignItems::Center;
    });
    let wait = online.and_then(|online| status::between_rounds(ui, online));
    let wait = wait.map(|wait| name(wait, Ink::Dim).unspoken());
    let seat = winner.and_then(|id| round?.seats.get(id));
    let whose = seat.map(|seat| names::member_name(&ui.locale, seat)).unwrap_or_default();
    let outcome = say!(ui.locale, outcome, name = names::shortened(&whose, 12));
    let words = widgets![heading.size(2), name(outcome, Ink::Accent), table, wait];
    let main = match online {
        Some(online) if status::may_get_ready(online) => {
            ui.button(again, tell_the_room(ToServer::Ready(true))).taking_one_tap()
        }
        Some(_) => ui.button("ok", Screen::Room.opener()),
        None => ui.button(again, trigger(NewGame::Again)),
    };
    Verdict { words, main, retry: None }
}
