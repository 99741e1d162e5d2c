//! Pickups that last a while: a shield against one crash, slow time, and a magnet for food.

use std::time::Duration;

use bevy::prelude::*;

use super::{Hook, Hooks, Twist, is_on, loose_foods, passed};
use crate::rules::placing::Placer;
use crate::rules::snake::Aim;
use crate::rules::{Direction, Food, FoodEaten, FoodKind, Game, Happened, Happening, Snake};

const FOODS_PER_POWER: u32 = 3;
const MAGNETS_REACH: u32 = 7;

words!(
    /// What a pickup gives. A snake has one at a time.
    #[non_exhaustive]
    pub enum Power {
        /// The snake waits in place of its next crash.
        Shield = "shield",
        /// Steps take longer.
        Slow = "slow",
        /// Food comes to the cell ahead.
        Magnet = "magnet",
    }
);

impl Power {
    /// The steps that it lasts.
    pub fn steps(self) -> u64 {
        match self {
            Self::Shield => 150,
            Self::Slow => 40,
            Self::Magnet => 80,
        }
    }

    pub(in crate::rules) fn pace(usual: Duration, is_slowed: bool) -> Duration {
        if is_slowed { usual * 8 / 5 } else { usual }
    }
}

pub(super) fn install(hooks: &mut Hooks) {
    hooks.add(Hook::Moved, (wear_off, attract).chain().run_if(is_on(Twist::Powers)));
    hooks.add(Hook::Blocked, shield);
    hooks.add(Hook::Eaten, pick_up);
    hooks.add(Hook::AfterFood, offer.run_if(is_on(Twist::Powers)));
}

fn offer(
    mut eaten: MessageReader<FoodEaten>,
    game: Res<Game>,
    snakes: Query<&Snake>,
    foods: Query<&Food>,
    mut placer: Placer,
) {
    if passed(FOODS_PER_POWER, &mut eaten, &snakes) == 0 && game.step > 0 {
        return;
    }
    for old in foods.iter().filter(|food| matches!(food.kind, FoodKind::Power(_))) {
        placer.remove(old.cell);
    }
    if !placer.grid.is_crowded() {
        let power = placer.one_of(Power::ALL);
        placer.put_anywhere(FoodKind::Power(power));
    }
}

fn pick_up(
    mut eaten: MessageReader<FoodEaten>,
    game: Res<Game>,
    mut snakes: Query<&mut Snake>,
) -> Result {
    for food in eaten.read() {
        if let FoodKind::Power(power) = food.kind {
            snakes.get_mut(game.snakes[food.snake])?.power =
                Some((power, game.step + power.steps()));
        }
    }
    Ok(())
}

/// A shield still counts in the judging of its last step.
fn wear_off(game: Res<Game>, mut snakes: Query<&mut Snake>) {
    for mut snake in &mut snakes {
        let is_out = !snake.is_playing();
        snake.power.take_if(|(_, until)| *until < game.step || is_out);
    }
}

fn shield(mut snakes: Query<(&mut Snake, &Aim)>, mut happened: MessageWriter<Happened>) {
    for (mut snake, aim) in &mut snakes {
        if !aim.moves && snake.is_playing() && !snake.waits && snake.has(Power::Shield) {
            (snake.power, snake.waits) = (None, true);
            happened.write(Happening::Shield.at(snake.head.cell));
        }
    }
}

fn attract(snakes: Query<&Snake>, foods: Query<&Food>, mut placer: Placer) {
    let magnets = snakes.iter().filter(|snake| snake.has(Power::Magnet));
    let goals: Vec<_> =
        magnets.map(|it| placer.grid.terrain().next(it.head.cell, it.heading)).collect();
    for Food { cell, kind } in loose_foods(&foods, &placer.grid) {
        let nearest = goals.iter().min_by_key(|goal| (goal.distance(cell), goal.row_order()));
        let Some(goal) = nearest.filter(|goal| goal.distance(cell) <= MAGNETS_REACH) else {
            continue;
        };
        let nearer = Direction::ALL
            .iter()
            .map(|&way| cell.beside(way))
            .filter(|&to| to.distance(*goal) < cell.distance(*goal) && placer.grid.is_clear(to));
        // Along the longer axis, which looks like a straight line.
        if let Some(to) = nearer.min_by_key(|to| to.x.abs_diff(goal.x).max(to.y.abs_diff(goal.y))) {
            placer.remove(cell);
            placer.put(to, kind);
        }
    }
}
