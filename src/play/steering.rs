//! Who steers which snake in the window: people, or the computer.

use bevy::prelude::*;

use super::{Clock, GameStarted, is_local};
use crate::autopilot::Autopilot;
use crate::data::kind::GameKind;
use crate::data::records::Records;
use crate::data::replay::Recorder;
use crate::data::storage::Store;
use crate::rules::{self, Direction, Game, Snake, TurnQueue};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pilots>();
    app.add_observer(seat_the_pilots);
    app.add_observer(queue_the_turn.run_if(is_local.and_then(not(super::puzzle::is_a_puzzle))));
}

/// A person's turn, for the snake with this id. A puzzle and a room each observe it in their own way.
#[derive(Event, Clone, Copy)]
pub struct Steer {
    pub snake: usize,
    pub turn: Direction,
}

#[derive(Resource, Default)]
pub struct Pilots {
    pub all: Vec<Autopilot>,
    /// A step, and the turn that each has chosen to make after it.
    plan: Option<(u64, Vec<Option<Direction>>)>,
}

impl Pilots {
    pub fn new(all: Vec<Autopilot>) -> Self {
        Self { all, plan: None }
    }

    pub(super) fn planned_turn(&self, snake: usize, step: u64) -> Option<Direction> {
        let (_, turns) = self.plan.as_ref().filter(|(after, _)| *after == step)?;
        *self.all.iter().zip(turns).find(|(pilot, _)| pilot.snake() == snake)?.1
    }

    /// They choose straight after a step, so that their snakes can slide the way that they will go.
    pub(super) fn plan(world: &mut World) {
        let step = world.resource::<Game>().step;
        world.resource_scope(|world, mut pilots: Mut<Self>| {
            if pilots.plan.as_ref().is_none_or(|(after, _)| *after != step) {
                pilots.plan =
                    Some((step, pilots.all.iter_mut().map(|it| it.choose(world)).collect()));
            }
        });
    }

    /// Presses their turns. Call it just before a step.
    pub(super) fn press(world: &mut World) {
        Self::plan(world);
        world.resource_scope(|world, mut pilots: Mut<Self>| {
            let (_, turns) = pilots.plan.take().unwrap_or_default();
            for (pilot, turn) in pilots.all.iter().zip(turns) {
                turn.into_iter().for_each(|turn| rules::press(world, pilot.snake(), turn));
            }
        });
    }
}

fn seat_the_pilots(
    _: On<GameStarted>,
    kind: Res<GameKind>,
    game: Res<Game>,
    mut pilots: ResMut<Pilots>,
) {
    *pilots = Pilots::new(match &*kind {
        GameKind::Match(versus) => versus.pilots(),
        GameKind::Online => Vec::new(),
        _ => Autopilot::of_the_rivals(&game.options),
    });
}

fn queue_the_turn(
    steer: On<Steer>,
    kind: Res<GameKind>,
    game: Res<Game>,
    time: Res<Time<Real>>,
    mut snakes: Query<(&Snake, &mut TurnQueue)>,
    mut pilots: ResMut<Pilots>,
    mut clock: ResMut<Clock>,
) {
    if let Some(&entity) = game.snakes.get(steer.snake)
        && let Ok((snake, mut queue)) = snakes.get_mut(entity)
    {
        queue.press(snake, steer.turn);
    }
    // In a match nobody may cut the countdown short.
    if !kind.is_a_round() {
        // Steering takes the snake back from the autopilot.
        if game.snakes.len() == 1 {
            *pilots = default();
        }
        clock.end_ready(time.elapsed());
    }
}

/// Just before the autopilot's first step, what was played by hand gets its chance of a record.
pub(super) fn note_the_autopilot(
    pilots: Res<Pilots>,
    store: Res<Store>,
    mut recorder: ResMut<Recorder>,
    mut records: ResMut<Records>,
) {
    if !pilots.all.is_empty()
        && recorder.replay.options.snakes == 1
        && !recorder.replay.label.assisted
    {
        records.enter(&recorder.replay, &store);
        recorder.replay.label.assisted = true;
    }
}

/// Gives the player's snake to the autopilot, or takes it back.
pub fn toggle_autopilot(
    time: Res<Time<Real>>,
    mut pilots: ResMut<Pilots>,
    mut clock: ResMut<Clock>,
) {
    if pilots.all.pop().is_none() {
        *pilots = Pilots::new(vec![Autopilot::new(0)]);
        clock.end_ready(time.elapsed());
    }
}
