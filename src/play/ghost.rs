//! An earlier game, played step for step beside this one. Its own `World` keeps it from touching it.

use std::sync::Arc;

use bevy::prelude::*;

use super::{GameStarted, PlayState};
use crate::base::Phase;
use crate::data::replay::{Outcome, Replay, Trail};
use crate::rules::{Cell, Game, Simulation};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ghost>();
    app.add_observer(raise_the_ghost);
    app.add_systems(Update, keep_up.in_set(Phase::React));
}

/// Whose game is raced.
#[derive(Clone)]
pub struct Opponent {
    pub replay: Arc<Replay>,
    /// Somebody else's game stays the opponent through retries.
    pub is_challenge: bool,
}

#[derive(Resource, Default)]
pub struct Ghost(Option<(Opponent, Simulation, Trail)>);

impl Ghost {
    pub fn opponent(&self) -> Option<&Opponent> {
        self.0.as_ref().map(|(opponent, ..)| opponent)
    }

    pub fn challenge(&self) -> Option<&Opponent> {
        self.opponent().filter(|it| it.is_challenge)
    }

    /// Its cells, head first. In a puzzle it has none, since it would give the solution away.
    pub fn body(&self) -> Vec<Cell> {
        self.0
            .as_ref()
            .filter(|(opponent, ..)| !opponent.replay.options.is_a_puzzle())
            .map(|(_, game, _)| game.snapshot().snakes.swap_remove(0).body)
            .unwrap_or_default()
    }

    pub fn score(&self) -> Option<u32> {
        self.0.as_ref().map(|(_, game, _)| Outcome::of(game.world()).score)
    }
}

fn raise_the_ghost(started: On<GameStarted>, mut ghost: ResMut<Ghost>) {
    ghost.0 = started.opponent.clone().map(|opponent| {
        let game = Simulation::new(opponent.replay.options.clone());
        (opponent, game, Trail::default())
    });
}

fn keep_up(mut ghost: ResMut<Ghost>, game: Res<Game>, state: Res<State<PlayState>>) {
    if state.is_in_a_game()
        && (game.is_changed() || ghost.is_changed())
        && ghost.0.is_some()
        && let Some((opponent, world, trail)) = &mut ghost.0
    {
        if game.step < world.game().step {
            *world = trail.go_to(&opponent.replay, game.step);
        }
        trail.advance(&opponent.replay, world, game.step);
    }
}
