//! A twist of your own, in one system: king of the hill. A head on the hill scores in every step.
//!
//!     cargo run --no-default-features --example hill

use std::sync::Arc;

use bevy::prelude::*;
use blocksnake::rules::{Cell, Direction, Mode, Options, Simulation, Snake, Status, StepSet};

const MAZE: &str = "goal = 12\n........\n.@......\n........\n........\n........\n........";

#[derive(Resource)]
struct Hill(IRect);

fn score_on_the_hill(hill: Res<Hill>, mut snakes: Query<&mut Snake>) {
    for mut snake in &mut snakes {
        let Cell { x, y } = snake.head();
        if snake.status == Status::Playing && hill.0.contains(IVec2::new(x, y)) {
            snake.score += 1;
        }
    }
}

/// Goes to the hill, and circles on it until the game ends.
fn play() -> Result<Simulation> {
    let options = Options::new(Mode::Arcade, 7).in_maze(Arc::new(MAZE.parse()?));
    let mut game = Simulation::try_new(options)?;
    game.world_mut().insert_resource(Hill(IRect::new(3, 1, 4, 2)));
    game.add_systems(score_on_the_hill.in_set(StepSet::Moved));
    for letter in "RR".chars().chain("RDLU".chars().cycle()).take(100) {
        game.press(0, Direction::from_letter(letter).ok_or("not a direction")?);
        game.step();
    }
    Ok(game)
}

fn main() -> Result {
    let game = play()?;
    println!("{}{} in step {}", game.snapshot(), game.game().status, game.game().step);
    Ok(())
}

#[test]
fn twelve_steps_on_the_hill_win_with_no_food() {
    let end = play().unwrap().snapshot();
    assert_eq!((end.status, end.step, end.snakes[0].body.len()), (Status::Won, 13, 2));
}
