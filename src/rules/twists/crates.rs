//! Push a crate onto a mark to get its food.

use bevy::prelude::*;

use super::shared::{is_roomy, just_ahead};
use crate::rules::{
    Aim, Cell, Food, FoodKind, Game, Grid, Happened, Happening, Obstacle, ObstacleKind, Occupant,
    Placer, Snake, Step, StepSet, Twist,
};

/// How far a new crate may be from its mark. A longer haul is a chore.
const FARTHEST: u32 = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Step,
        push.run_if(Twist::Crates.is_on()).in_set(Twist::Crates.during(StepSet::Aimed)),
    );
    app.add_systems(
        Step,
        stock.run_if(Twist::Crates.is_on()).in_set(Twist::Crates.during(StepSet::BeforeFood)),
    );
}

struct Push {
    from: Cell,
    to: Cell,
}

/// Where more will come, a crate that cannot move breaks. So none is ever stuck for good.
fn push(
    game: Res<Game>,
    snakes: Query<(&Snake, &Aim)>,
    obstacles: Query<&Obstacle>,
    mut placer: Placer,
    mut happened: MessageWriter<Happened>,
) {
    let heads_bound_for = |cell| {
        let is_bound = |aim: &Aim| aim.moves() && (aim.cell == cell || aim.landing == cell);
        snakes.iter().filter(|(_, aim)| is_bound(aim)).count()
    };
    let mut pushes = Vec::new();
    for (snake, aim) in &snakes {
        if let Some(Occupant::Obstacle(entity)) = placer.grid.get(aim.cell)
            && obstacles.get(entity).is_ok_and(|obstacle| obstacle.kind == ObstacleKind::Crate)
            && aim.moves()
            && heads_bound_for(aim.cell) == 1
        {
            let to = placer.grid.terrain().next(aim.cell, snake.heading);
            pushes.push(Push { from: aim.cell, to });
        }
    }

    // Every push is judged before any is made, so that the order of the snakes decides nothing.
    let has_room = |push: &&Push| {
        let grid = &placer.grid;
        let is_free =
            if game.is_laid_out() { grid.is_free(push.to) } else { grid.is_clear(push.to) };
        let crates_bound_for_it = pushes.iter().filter(|other| other.to == push.to).count();
        is_free && heads_bound_for(push.to) == 0 && crates_bound_for_it == 1
    };
    let (made, stuck): (Vec<&Push>, Vec<&Push>) = pushes.iter().partition(has_room);
    if !game.is_laid_out() {
        for push in stuck {
            placer.remove(push.from);
            happened.write(Happening::Smash.at(push.from));
        }
    }
    for &Push { from, to } in made {
        placer.remove(from);
        if placer.grid.marks.contains(&to) {
            placer.grid.marks.retain(|&mark| mark != to);
            placer.put(to, FoodKind::Plain);
            happened.write(Happening::Delivery.at(to));
        } else {
            placer.put_obstacle(to, ObstacleKind::Crate);
            happened.write(Happening::Push.at(to));
        }
    }
}

/// Gives each missing food a mark, and each mark a crate. Where they do not fit, plain food follows.
fn stock(
    game: Res<Game>,
    snakes: Query<&Snake>,
    foods: Query<&Food>,
    obstacles: Query<&Obstacle>,
    mut placer: Placer,
) {
    let is_a_crate = |obstacle: &&Obstacle| obstacle.kind == ObstacleKind::Crate;
    let crates: Vec<_> = obstacles.iter().filter(is_a_crate).collect();
    if placer.grid.is_crowded() {
        placer.grid.marks.clear();
        for obstacle in crates {
            placer.remove(obstacle.cell);
        }
        return;
    }
    let spared = just_ahead(&snakes, &placer.grid);
    let is_allowed = |grid: &Grid, cell| is_roomy(&game, grid, cell) && !spared.contains(&cell);
    for _ in placer.missing_foods(&foods) {
        if let Some(mark) = placer.cell_where(is_allowed) {
            placer.grid.marks.push(mark);
        }
    }
    for mark in placer.grid.marks.clone().into_iter().skip(crates.len()) {
        let is_near = |grid: &Grid, cell| is_allowed(grid, cell) && cell.distance(mark) <= FARTHEST;
        match placer.cell_where(is_near) {
            Some(cell) => placer.put_obstacle(cell, ObstacleKind::Crate),
            None => placer.grid.marks.retain(|&other| other != mark),
        }
    }
}
