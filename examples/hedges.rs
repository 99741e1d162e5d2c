//! A twist of your own that puts a thing on the board, and stops a head: a hedge grows at each food,
//! and a snake that meets one spends a step chewing through it.
//!
//!     cargo run --no-default-features --example hedges

use bevy::prelude::*;
use blocksnake::Autopilot;
use blocksnake::rules::{
    Aim, Cell, Grid, HouseRules, KeepInSnapshots, Mode, Movement, ObstacleKind, Options, Placer,
    Simulation, Snapshot, SnapshotPart, Step, StepSet,
};
use serde::{Deserialize, Serialize};

/// To the rest of the game a hedge is a stone. This list tells them apart.
#[derive(Resource, Default, PartialEq, Serialize, Deserialize)]
struct Hedges(Vec<Cell>);

impl SnapshotPart for Hedges {
    const NAME: &str = "hedges";
}

fn plugin(app: &mut App) {
    app.keep_resource_in_snapshots::<Hedges>();
    app.add_systems(Step, (chew.in_set(StepSet::Aimed), grow.in_set(StepSet::AfterFood)));
}

fn grow(aims: Query<&Aim>, mut hedges: ResMut<Hedges>, mut placer: Placer) {
    if aims.iter().any(Aim::is_fed)
        && let Some(cell) = placer.cell_where(Grid::is_clear)
    {
        placer.put_obstacle(cell, ObstacleKind::Stone(None));
        hedges.0.push(cell);
    }
}

fn chew(mut aims: Query<&mut Aim>, mut hedges: ResMut<Hedges>, mut placer: Placer) {
    let mut chewed = Vec::new();
    for mut aim in &mut aims {
        if aim.moves() && hedges.0.contains(&aim.cell) {
            aim.movement = Movement::Rests;
            chewed.push(aim.cell);
        }
    }
    for cell in chewed {
        hedges.0.retain(|&hedge| hedge != cell);
        placer.remove(cell);
    }
}

fn with_hedges(game: &Snapshot) -> Simulation {
    Simulation::with_house_rules(game, &HouseRules::new(&[plugin]))
}

/// The autopilot's game, at this score.
fn play_to(score: u32) -> Snapshot {
    let mut options = Options::new(Mode::Arcade, 7);
    // On an open board the autopilot takes it for granted that nothing is in its way.
    options.wrap = true;
    let mut game = with_hedges(&Snapshot::new(options));
    let mut pilot = Autopilot::new(0);
    while game.snapshot().snakes[0].score < score && game.game().step < 1000 {
        if let Some(turn) = pilot.choose(game.world()) {
            game.press(0, turn);
        }
        game.step();
    }
    game.snapshot()
}

fn main() {
    print!("{}", play_to(8));
}

#[test]
fn a_hedge_grows_at_a_food_and_stops_a_head_for_one_step() {
    use blocksnake::rules::{Direction, SnakeState};

    let mut start = play_to(1);
    let [hedge] = start.parts.get::<Hedges>().0[..] else { panic!("no hedge in\n{start}") };
    let before = start.terrain().next(hedge, Direction::Left);
    let body = vec![before, start.terrain().next(before, Direction::Left)];
    start.snakes[0] = SnakeState::new(body, Direction::Right);
    let mut game = with_hedges(&start);
    let heads = [(); 2].map(|()| {
        game.step();
        game.snapshot().snakes[0].body[0]
    });
    assert_eq!((heads, game.snapshot().obstacles.len()), ([before, hedge], 0));
}
