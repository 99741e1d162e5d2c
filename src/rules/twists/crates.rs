//! Push a crate onto a mark to get its food.

use bevy::prelude::*;

use super::{Hook, Hooks, Twist, is_on, is_roomy, just_ahead};
use crate::rules::placing::{Placer, missing_foods};
use crate::rules::snake::Aim;
use crate::rules::{
    Cell, Food, FoodKind, Game, Grid, Happened, Happening, Obstacle, ObstacleKind, Snake,
};

/// From its mark. A longer haul is a chore.
const FARTHEST: u32 = 6;

pub(super) fn install(hooks: &mut Hooks) {
    hooks.add(Hook::Aimed, push.run_if(is_on(Twist::Crates)));
    hooks.add(Hook::BeforeFood, stock.run_if(is_on(Twist::Crates)));
}

/// Where more will come, a crate that cannot move breaks. So none is ever stuck for good.
fn push(
    game: Res<Game>,
    snakes: Query<(&Snake, &Aim)>,
    obstacles: Query<&Obstacle>,
    mut placer: Placer,
    mut happened: MessageWriter<Happened>,
) {
    let moving = || snakes.iter().filter(|(_, aim)| aim.moves);
    let is_wanted = |cell, by: usize| {
        moving().filter(|(_, aim)| [aim.cell, aim.landing].contains(&cell)).count() > by
    };
    let is_a_crate =
        |cell| obstacles.iter().any(|it| *it == Obstacle::new(cell, ObstacleKind::Crate));
    let pushers = moving().filter(|(_, aim)| is_a_crate(aim.cell) && !is_wanted(aim.cell, 1));
    let pushes: Vec<_> = pushers
        .map(|(snake, aim)| (aim.cell, placer.grid.terrain().next(aim.cell, snake.heading)))
        .collect();
    // Every push is judged before any is made, so that the order of the snakes decides nothing.
    let has_room = |&(_, to): &(Cell, Cell)| {
        let is_free =
            if game.is_laid_out { placer.grid.is_free(to) } else { placer.grid.is_clear(to) };
        is_free && !is_wanted(to, 0) && pushes.iter().filter(|(_, other)| *other == to).count() == 1
    };
    let (made, stuck): (Vec<_>, Vec<_>) = pushes.iter().copied().partition(has_room);
    for (cell, _) in stuck.into_iter().filter(|_| !game.is_laid_out) {
        placer.remove(cell);
        happened.write(Happening::Smash.at(cell));
    }
    for (cell, to) in made {
        placer.remove(cell);
        if placer.grid.marks.extract_if(.., |mark| *mark == to).count() > 0 {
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
    let crates: Vec<_> = obstacles.iter().filter(|it| it.kind == ObstacleKind::Crate).collect();
    if placer.grid.is_crowded() {
        placer.grid.marks.clear();
        return crates.iter().for_each(|it| placer.remove(it.cell));
    }
    let spared = just_ahead(&snakes, &placer.grid);
    let is_allowed = |grid: &Grid, cell| is_roomy(&game, grid, cell) && !spared.contains(&cell);
    for _ in missing_foods(&game, &placer.grid, &foods) {
        let mark = placer.cell_where(is_allowed);
        placer.grid.marks.extend(mark);
    }
    for mark in placer.grid.marks.clone().into_iter().skip(crates.len()) {
        match placer
            .cell_where(|grid, cell| is_allowed(grid, cell) && cell.distance(mark) <= FARTHEST)
        {
            Some(cell) => placer.put_obstacle(cell, ObstacleKind::Crate),
            None => placer.grid.marks.retain(|other| *other != mark),
        }
    }
}
