//! The end of a round that no person can play on in: it is hurried, can be skipped, and cannot last for ever.

use bevy::prelude::*;

use super::{PlayState, keeping};
use crate::base::Phase;
use crate::data::kind::GameKind;
use crate::data::replay::Recorder;
use crate::data::versus::Match;
use crate::rules::{Direction, Game, Grid, Occupant, Snake};

/// The steps with no score after which such a round is a draw.
const PATIENCE: u32 = 600;
/// What a step counts as when no snake could make it.
const STANDSTILL: u32 = 60;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Round>();
    app.add_systems(OnEnter(PlayState::Playing), |mut round: ResMut<Round>| *round = default());
    let call_a_draw = |mut recorder: ResMut<Recorder>, mut state: ResMut<NextState<PlayState>>| {
        recorder.is_over = true;
        state.set(PlayState::Ended);
    };
    let is_stale = |round: Res<Round>| round.steps_wasted > PATIENCE;
    app.add_systems(
        Update,
        call_a_draw
            .run_if(in_state(PlayState::Playing).and_then(is_stale))
            .after(keeping::record)
            .in_set(Phase::React),
    );
}

#[derive(Resource, Default)]
pub struct Round {
    /// Whether there were people in it, and all have crashed.
    pub(super) are_the_people_out: bool,
    /// Whether no person can move.
    pub may_be_skipped: bool,
    pub is_skipped: bool,
    steps_wasted: u32,
    /// The step and the sum of the scores, when it last looked.
    seen: (u64, u32),
}

/// Looks at the round after each tick of the clock.
pub(super) fn follow(
    kind: Res<GameKind>,
    game: Res<Game>,
    grid: Res<Grid>,
    snakes: Query<&Snake>,
    mut round: ResMut<Round>,
) {
    let Some(people) = kind.as_match().map(Match::people) else { return };
    let can_move = |snake: &Snake| {
        let ways = Direction::ALL.iter().filter(|&&way| way != snake.back && way != snake.heading);
        let mut around = ways.map(|&way| grid.terrain().next(snake.head.cell, way));
        let is_taken =
            |cell| matches!(grid.get(cell), Some(Occupant::Segment(_) | Occupant::Obstacle(_)));
        !snake.waits || around.any(|cell| !grid.terrain().is_wall(cell) && !is_taken(cell))
    };
    let playing = || snakes.iter().filter(|snake| people.contains(&snake.id) && snake.is_playing());
    round.are_the_people_out = !people.is_empty() && playing().count() == 0;
    round.may_be_skipped = !playing().any(can_move);

    let now = (game.step, snakes.iter().map(|snake| snake.score).sum());
    let (step, score) = std::mem::replace(&mut round.seen, now);
    round.steps_wasted = match now.0.saturating_sub(step) {
        _ if !round.may_be_skipped || score != now.1 => 0,
        0 => round.steps_wasted + STANDSTILL,
        steps => round.steps_wasted + steps as u32,
    };
}
