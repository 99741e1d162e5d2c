//! Pickups that last a while: a shield against one crash, slow time, and a magnet for food.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::shared::{loose_foods, multiples_passed};
use crate::rules::{
    Aim, Cell, Direction, Food, FoodKind, Game, Happened, Happening, KeepInSnapshots, Movement,
    Placer, Power, Revision, Snake, SnapshotPart, Step, StepSet, Twist,
};

const FOODS_PER_POWER: u32 = 3;
const MAGNETS_REACH: u32 = 7;
const SLOW_TIME_PERCENT: u32 = 160;

/// The power that a snake has, and the last step in which it works.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeldPower(pub Option<(Power, u64)>);

impl SnapshotPart for HeldPower {
    const NAME: &str = "power";
}

impl HeldPower {
    /// Whether it is this power.
    pub fn is(self, power: Power) -> bool {
        self.0.is_some_and(|(held, _)| held == power)
    }
}

impl Power {
    /// The steps that it lasts.
    pub fn steps(self) -> u64 {
        match self {
            Self::Shield => 150,
            Self::Slow => 40,
            Self::Magnet => 80,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.keep_in_snapshots::<HeldPower>();
    // A pickup is taken before the mines go off. In the first revision it was taken after them.
    let is_taken_late = |game: Res<Game>| game.revision == Revision::FIRST;
    app.add_systems(
        Step,
        (wear_off, attract, pick_up.run_if(not(is_taken_late)))
            .chain()
            .run_if(Twist::Powers.is_on())
            .in_set(Twist::Powers.during(StepSet::Moved)),
    );
    app.add_systems(
        Step,
        shield.run_if(Twist::Powers.is_on()).in_set(Twist::Powers.during(StepSet::Blocked)),
    );
    app.add_systems(
        Step,
        (pick_up.run_if(is_taken_late), slow_time)
            .chain()
            .run_if(Twist::Powers.is_on())
            .in_set(Twist::Powers.during(StepSet::Eaten)),
    );
    app.add_systems(
        Step,
        offer.run_if(Twist::Powers.is_on()).in_set(Twist::Powers.during(StepSet::AfterFood)),
    );
}

fn offer(
    game: Res<Game>,
    snakes: Query<&Snake>,
    aims: Query<&Aim>,
    foods: Query<&Food>,
    mut placer: Placer,
) {
    if game.step > 0 && multiples_passed(FOODS_PER_POWER, &snakes, &aims) == 0 {
        return;
    }
    for food in &foods {
        if matches!(food.kind, FoodKind::Power(_)) {
            placer.remove(food.cell);
        }
    }
    if !placer.grid.is_crowded() {
        let power = placer.one_of(Power::ALL);
        placer.put_anywhere(FoodKind::Power(power));
    }
}

fn pick_up(game: Res<Game>, mut snakes: Query<(&Aim, &mut HeldPower)>) {
    for (aim, mut held) in &mut snakes {
        if let Some(FoodKind::Power(power)) = aim.meal() {
            held.0 = Some((power, game.step + power.steps()));
        }
    }
}

/// A shield still counts in the judging of its last step.
fn wear_off(game: Res<Game>, mut snakes: Query<(&Snake, &mut HeldPower)>) {
    for (snake, mut held) in &mut snakes {
        if held.0.is_some_and(|(_, until)| until < game.step) || !snake.is_playing() {
            held.0 = None;
        }
    }
}

fn shield(
    mut snakes: Query<(&mut Snake, &mut Aim, &mut HeldPower)>,
    mut happened: MessageWriter<Happened>,
) {
    for (mut snake, mut aim, mut held) in &mut snakes {
        if aim.is_blocked() && snake.is_playing() && held.is(Power::Shield) {
            held.0 = None;
            aim.movement = Movement::Rests;
            snake.waits = true;
            happened.write(Happening::Shield.at(snake.head()));
        }
    }
}

fn slow_time(powers: Query<&HeldPower>, mut game: ResMut<Game>) {
    let is_slowed = powers.iter().any(|held| held.is(Power::Slow));
    game.time_percent = if is_slowed { SLOW_TIME_PERCENT } else { 100 };
}

fn attract(snakes: Query<(&Snake, &HeldPower)>, foods: Query<&Food>, mut placer: Placer) {
    let goals: Vec<Cell> = snakes
        .iter()
        .filter(|(_, held)| held.is(Power::Magnet))
        .map(|(snake, _)| placer.grid.terrain().next(snake.head(), snake.heading))
        .collect();
    if goals.is_empty() {
        return;
    }
    for Food { cell, kind } in loose_foods(&foods, &placer.grid) {
        let nearest = goals.iter().min_by_key(|goal| (goal.distance(cell), goal.row_order()));
        let Some(goal) = nearest.filter(|goal| goal.distance(cell) <= MAGNETS_REACH) else {
            continue;
        };
        let nearer = Direction::ALL
            .iter()
            .map(|&way| cell.beside(way))
            .filter(|&to| to.distance(*goal) < cell.distance(*goal) && placer.grid.is_clear(to));
        // The food moves along the longer axis, which looks like a straight line.
        if let Some(to) = nearer.min_by_key(|to| to.x.abs_diff(goal.x).max(to.y.abs_diff(goal.y))) {
            placer.remove(cell);
            placer.put(to, kind);
        }
    }
}
