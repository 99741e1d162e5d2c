//! At each food the body leaves its shape in stone, which later crumbles.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::{
    Aim, Cell, Game, Grid, Happened, Happening, KeepInSnapshots, Obstacle, ObstacleKind, Placer,
    Snake, SnakeSegment, SnapshotPart, Step, StepSet, Twist,
};

const STEPS_STANDING: u64 = 60;

/// The cells of a snake's body that will each leave a stone, as its tail moves off them.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statue(pub BTreeSet<Cell>);

impl SnapshotPart for Statue {
    const NAME: &str = "statue";
}

pub(super) fn plugin(app: &mut App) {
    app.keep_in_snapshots::<Statue>();
    app.add_systems(
        Step,
        (crumble, leave_stones)
            .chain()
            .run_if(Twist::Statue.is_on())
            .in_set(Twist::Statue.during(StepSet::Moved)),
    );
    app.add_systems(
        Step,
        petrify.run_if(Twist::Statue.is_on()).in_set(Twist::Statue.during(StepSet::Eaten)),
    );
}

fn petrify(
    segments: Query<&SnakeSegment>,
    mut snakes: Query<(&Snake, &Aim, &mut Statue)>,
    mut grid: ResMut<Grid>,
    mut happened: MessageWriter<Happened>,
) {
    for (snake, aim, mut statue) in &mut snakes {
        if !aim.is_fed() {
            // Poison, or being cleared away, may have taken some of its cells.
            if aim.meal().is_some() || snake.length == 0 {
                statue.0.retain(|&cell| snake.length > 0 && !grid.is_free(cell));
            }
            continue;
        }
        statue.0.clear();
        let has_room = !grid.is_crowded();
        for segment in segments.iter().filter(|segment| segment.snake == snake.id) {
            grid.touch(segment.cell);
            if has_room {
                statue.0.insert(segment.cell);
            }
        }
        if has_room {
            happened.write(Happening::Statue.at(aim.landing));
        }
    }
}

fn leave_stones(game: Res<Game>, mut snakes: Query<(&Aim, &mut Statue)>, mut placer: Placer) {
    for (aim, mut statue) in &mut snakes {
        let has_left_a_cell = aim.moves_tail() && statue.0.remove(&aim.tail);
        // A head that follows a tail at once has got there first.
        if has_left_a_cell && placer.grid.is_free(aim.tail) {
            placer.put_obstacle(aim.tail, ObstacleKind::Stone(Some(game.step + STEPS_STANDING)));
        }
    }
}

fn crumble(game: Res<Game>, obstacles: Query<&Obstacle>, mut placer: Placer) {
    for obstacle in &obstacles {
        if obstacle.kind == ObstacleKind::Stone(Some(game.step)) {
            placer.remove(obstacle.cell);
        }
    }
}
