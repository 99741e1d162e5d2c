//! Who steers which snake in the window.

use bevy::prelude::*;

use super::{Clock, GameStarted, is_a_puzzle, is_local};
use crate::autopilot::{Autopilot, Strength};
use crate::base::Notices;
use crate::data::kind::GameKind;
use crate::data::replay::Recorder;
use crate::data::settings::Seat;
use crate::driver::{Controller, Driver};
use crate::rules::{Direction, Game, Options, Snake, TurnQueue};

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

/// Makes a controller for the player's own bot. It exists only if the command line has named one.
#[derive(Resource)]
pub struct OwnBot(pub Box<dyn Fn() -> Controller + Send + Sync>);

impl OwnBot {
    /// The last seat, since the first few begin with the longest snakes.
    pub fn seat_in_a_pit(options: &Options) -> usize {
        usize::from(options.snakes) - 1
    }
}

fn seat_the_players(
    _: On<GameStarted>,
    kind: Res<GameKind>,
    game: Res<Game>,
    own_bot: Option<Res<OwnBot>>,
    mut driver: ResMut<Driver>,
    mut recorder: ResMut<Recorder>,
    mut notices: ResMut<Notices>,
) {
    let mut own_bot = own_bot.map(|bot| bot.0());
    let mut controller = |id, seat: Seat| match seat.strength() {
        Some(strength) => Autopilot::rival(id, strength).into(),
        None if seat != Seat::Program => Controller::Keys,
        // A saved match keeps the seat, and never the command.
        None => own_bot.take().unwrap_or_else(|| {
            notices.tell([phrase!("program-missing")]);
            Autopilot::rival(id, Strength::Medium).into()
        }),
    };
    *driver = match &*kind {
        GameKind::Match(versus) => Driver::for_a_round(
            versus.seats.iter().enumerate().map(|(id, &(seat, _))| controller(id, seat)),
        ),
        GameKind::Pit => {
            let mut driver =
                Driver::pit(Controller::Keys, &game.options, game.options.seed ^ game.step);
            if let Some(bot) = own_bot {
                driver.hand_over(OwnBot::seat_in_a_pit(&game.options), bot);
            }
            driver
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
