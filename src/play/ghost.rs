//! An earlier game, played step for step beside this one. Its own `World` keeps it from touching it.

use bevy::prelude::*;

use super::PlayState;
use crate::base::Phase;
use crate::data::replay::{Outcome, Replay};
use crate::rules::{Cell, Game, Simulation};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ghost>();
    app.add_systems(Update, keep_up.in_set(Phase::React));
}

#[derive(Resource, Default)]
pub struct Ghost(Option<(Replay, Simulation)>);

impl Ghost {
    pub(super) fn of(replay: Option<Replay>) -> Self {
        Self(replay.map(|replay| (replay.clone(), Simulation::new(replay.options))))
    }

    /// Its cells, head first.
    pub fn body(&self) -> Vec<Cell> {
        self.0
            .as_ref()
            .map(|(_, game)| game.snapshot().snakes.swap_remove(0).body)
            .unwrap_or_default()
    }

    pub fn score(&self) -> Option<u32> {
        self.0.as_ref().map(|(_, game)| Outcome::of(game.world()).score)
    }
}

fn keep_up(mut ghost: ResMut<Ghost>, game: Res<Game>, state: Res<State<PlayState>>) {
    if ghost.0.is_some() && !state.is_in_a_game() {
        ghost.0 = None;
    }
    if game.is_changed()
        && let Some((replay, world)) = &mut ghost.0
    {
        if game.step < world.game().step {
            *world = Simulation::new(replay.options.clone());
        }
        replay.advance(world, game.step);
    }
}
