//! Who steers which snake in the window.

use bevy::prelude::*;

use super::{Clock, GameStarted, is_a_puzzle, is_local};
use crate::autopilot::Autopilot;
use crate::data::kind::GameKind;
use crate::data::replay::Recorder;
use crate::driver::{Controller, Driver};
use crate::rules::{Direction, Game, Snake, TurnQueue};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Driver>();
    app.add_observer(seat_the_players);
    app.add_observer(queue_the_turn.run_if(is_local.and_then(not(is_a_puzzle))));
}

/// A person's turn, for the snake with this id. A puzzle and a room each observe it in their own way.
#[derive(Event, Clone, Copy)]
pub struct Steer {
    pub snake: usize,
    pub turn: Direction,
}

fn seat_the_players(
    _: On<GameStarted>,
    kind: Res<GameKind>,
    game: Res<Game>,
    mut driver: ResMut<Driver>,
    mut recorder: ResMut<Recorder>,
) {
    *driver = match &*kind {
        GameKind::Match(versus) => {
            Driver::for_a_round(versus.seats.iter().enumerate().map(|(id, (seat, _))| {
                seat.strength()
                    .map_or(Controller::Keys, |strength| Autopilot::rival(id, strength).into())
            }))
        }
        GameKind::Pit => {
            Driver::pit(Controller::Keys, &game.options, game.options.seed ^ game.step)
        }
        GameKind::Online => Driver::default(),
        _ => Driver::solo(Controller::Keys, &game.options),
    };
    recorder.name_the_players(driver.players());
}

fn queue_the_turn(
    steer: On<Steer>,
    kind: Res<GameKind>,
    game: Res<Game>,
    time: Res<Time<Real>>,
    mut snakes: Query<(&Snake, &mut TurnQueue)>,
    mut driver: ResMut<Driver>,
    mut clock: ResMut<Clock>,
) {
    if let Some(&entity) = game.snakes.get(steer.snake)
        && let Ok((snake, mut queue)) = snakes.get_mut(entity)
    {
        // A game that waits for a way out of danger is not given one by a key that points backwards.
        if *clock == Clock::Waiting && game.step > 0 && steer.turn == snake.back {
            return;
        }
        queue.press(snake, steer.turn);
    }
    // In a match nobody may cut the countdown short.
    if !kind.is_a_round() {
        // Steering takes the snake back from the autopilot.
        if !driver.has_people() {
            driver.hand_over(0, Controller::Keys);
        }
        clock.end_ready(time.elapsed());
    }
}

/// Gives the player's snake to the autopilot, or takes it back.
pub fn toggle_autopilot(
    time: Res<Time<Real>>,
    mut driver: ResMut<Driver>,
    mut clock: ResMut<Clock>,
) {
    if driver.has_people() {
        driver.hand_over(0, Autopilot::new(0).into());
        clock.end_ready(time.elapsed());
    } else {
        driver.hand_over(0, Controller::Keys);
    }
}
