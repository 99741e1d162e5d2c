//! A twist of your own: king of the hill. A head that stays on the hill scores in every third step.
//!
//!     cargo run --no-default-features --example hill

use std::sync::Arc;

use bevy::prelude::*;
use blocksnake::rules::{
    Board, Cell, Direction, Game, Grid, Happened, Happening, HouseRules, KeepInSnapshots, Mode,
    Options, Simulation, Snake, Snapshot, SnapshotPart, Step, StepSet,
};
use serde::{Deserialize, Serialize};

const STEPS_FOR_A_POINT: u32 = 3;

/// The steps in a row that a snake's head has spent on the hill.
#[derive(Component, Default, PartialEq, Serialize, Deserialize)]
struct Reign(u32);

impl SnapshotPart for Reign {
    const NAME: &str = "reign";
}

pub fn plugin(app: &mut App) {
    app.keep_in_snapshots::<Reign>();
    app.add_systems(Step, score_on_the_hill.in_set(StepSet::Moved));
    let is_starting = |game: Res<Game>| game.step == 0;
    app.add_systems(Step, mark_the_corners.run_if(is_starting).in_set(StepSet::BeforeFood));
}

/// The four by four cells in the middle of the board.
fn hill(board: Board) -> IRect {
    let corner = IVec2::new(board.width(), board.height()) / 2 - 2;
    IRect::from_corners(corner, corner + 3)
}

fn mark_the_corners(mut grid: ResMut<Grid>) {
    let IRect { min, max } = hill(grid.terrain().board()).inflate(1);
    for (x, y) in [(min.x, min.y), (max.x, min.y), (min.x, max.y), (max.x, max.y)] {
        grid.raise_a_wall(Cell::new(x, y));
    }
}

fn score_on_the_hill(
    game: Res<Game>,
    mut snakes: Query<(&mut Snake, &mut Reign)>,
    mut happened: MessageWriter<Happened>,
) {
    for (mut snake, mut reign) in &mut snakes {
        let Cell { x, y } = snake.head();
        if !snake.is_playing() || !hill(game.options.board).contains(IVec2::new(x, y)) {
            reign.0 = 0;
            continue;
        }
        reign.0 += 1;
        if reign.0.is_multiple_of(STEPS_FOR_A_POINT) {
            snake.score += 1;
            happened.write(Happening::Delivery.at(snake.head()));
        }
    }
}

fn with_the_hill(game: &Snapshot) -> Simulation {
    Simulation::with_house_rules(game, &HouseRules::new(&[plugin]))
}

fn start() -> Result<Simulation> {
    let rows = [
        "........", "........", ".@......", "........", "........", "........", "........",
        "........",
    ];
    let maze = format!("goal = 4\n{}", rows.join("\n")).parse()?;
    Ok(with_the_hill(&Snapshot::new(Options::new(Mode::Arcade, 7).in_maze(Arc::new(maze)))))
}

/// Circles on the hill, which is just ahead of the start.
fn circle(game: &mut Simulation, steps: usize) {
    use Direction::{Down, Left, Right, Up};
    for _ in 0..steps {
        let step = game.game().step as usize;
        game.press(0, if step == 0 { Right } else { [Up, Right, Down, Left][step % 4] });
        game.step();
    }
}

fn main() -> Result {
    let mut game = start()?;
    circle(&mut game, 100);
    println!("{}{} in step {}", game.snapshot(), game.game().status, game.game().step);
    Ok(())
}

#[test]
fn twelve_steps_on_the_hill_win_with_no_food_even_across_a_snapshot_in_a_file() -> Result {
    let mut game = start()?;
    circle(&mut game, 5);
    let saved: Snapshot = serde_json::from_str(&serde_json::to_string(&game.snapshot())?)?;
    saved.check()?;
    let mut game = with_the_hill(&saved);
    circle(&mut game, 100);
    let end = game.snapshot();
    assert_eq!((end.status.word(), end.step, end.snakes[0].body.len()), ("won", 12, 2));
    Ok(())
}
