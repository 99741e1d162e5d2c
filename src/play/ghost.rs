//! An earlier game, played step for step beside this one. Its own `World` keeps it from touching it.

use bevy::prelude::*;

use super::starting::Opponent;
use super::{GameStarted, PlayState};
use crate::base::Phase;
use crate::data::replay::{History, Outcome};
use crate::rules::{Cell, Game, HouseRules, Simulation};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ghost>();
    app.add_observer(raise_the_ghost);
    app.add_systems(Update, keep_up.in_set(Phase::React));
}

#[derive(Resource, Default)]
pub struct Ghost(Option<Race>);

struct Race {
    opponent: Opponent,
    game: Simulation,
    history: History,
}

impl Ghost {
    pub fn opponent(&self) -> Option<&Opponent> {
        self.0.as_ref().map(|race| &race.opponent)
    }

    pub fn challenge(&self) -> Option<&Opponent> {
        self.opponent().filter(|opponent| opponent.is_challenge)
    }

    /// Its cells, head first. In a puzzle it has none, since it would give the solution away.
    pub fn body(&self) -> Vec<Cell> {
        match &self.0 {
            Some(race) if !race.opponent.replay.options.is_a_puzzle() => {
                race.game.snapshot().snakes.swap_remove(0).body
            }
            _ => Vec::new(),
        }
    }

    pub fn score(&self) -> Option<u32> {
        self.0.as_ref().map(|race| Outcome::of(race.game.world(), 0).score)
    }
}

fn raise_the_ghost(
    started: On<GameStarted>,
    house_rules: Res<HouseRules>,
    mut ghost: ResMut<Ghost>,
) {
    ghost.0 = started.opponent.clone().map(|opponent| {
        let game = Simulation::with_house_rules(&opponent.replay.start(), &house_rules);
        Race { opponent, game, history: History::default() }
    });
}

fn keep_up(
    game: Res<Game>,
    state: Res<State<PlayState>>,
    house_rules: Res<HouseRules>,
    mut ghost: ResMut<Ghost>,
) {
    // This looks before it borrows, since a mutable borrow marks the ghost as changed.
    if ghost.0.is_none() || !state.is_in_a_game() || !(game.is_changed() || ghost.is_changed()) {
        return;
    }
    let Some(race) = &mut ghost.0 else { return };
    if game.step < race.game.game().step {
        race.game = race.history.go_to(&race.opponent.replay, game.step, &house_rules);
    }
    race.history.advance(&race.opponent.replay, &mut race.game, game.step);
}
