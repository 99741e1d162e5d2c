use std::collections::{HashSet, VecDeque};

use bevy::prelude::KeyCode;
use blocksnake::Autopilot;
use blocksnake::internals::{Medal, Screen, Solution, Solver, Stage, Viewer};
use blocksnake::rules::{
    Direction, Food, Grid, Occupant, Revision, Simulation, Snapshot, Status, Twist,
};

use crate::support::{Player, run, scenes, windowless};

#[test]
fn every_maze_has_a_replay_that_wins_gold() {
    assert_eq!(Stage::all().len(), 60);
    for stage in Stage::all() {
        let replay = stage.solution().unwrap();
        assert_eq!(replay.options, stage.options(), "stage {}", stage.number);
        replay.verify().unwrap();
        // The same turns must win by today's rules, which a new game of this stage has.
        let mut today = replay.clone();
        today.revision = Revision::LATEST;
        assert!(today.verify().is_ok(), "stage {}", stage.number);
        assert_eq!(replay.result.status, Status::Won);
        assert_eq!(stage.medal(replay.result.steps), Medal::Gold);
        assert_eq!(stage.medal(stage.par() + 1), Medal::Silver);
        assert_eq!(stage.medal(stage.par() * 2), Medal::Bronze);
    }
}

#[test]
fn the_twists_come_in_one_at_a_time() {
    let mut known = Vec::new();
    for options in Stage::all().iter().map(Stage::options) {
        let new: Vec<_> = options.twists.iter().filter(|twist| !known.contains(twist)).collect();
        assert!(new.len() <= 1, "{new:?}");
        known.extend(new);
    }
    // A twist that is added later needs no stage.
    assert!(Twist::ALL[..=Twist::Remains as usize].iter().all(|twist| known.contains(twist)));
}

#[test]
fn a_win_is_kept_with_its_medal_and_opens_more_mazes() {
    let mut player = Player::new();
    player.choose("Campaign");
    player.choose("4.");
    player.reads("Beat more stages");
    player.choose("1.");

    player.solve(&Stage::all()[0]);
    player.reads("Gold");
    player.tap(&[KeyCode::Space]);
    assert_eq!(player.game().options, Stage::all()[1].options());

    let mut later = player.another();
    later.choose("Campaign");
    later.reads("★ 3 / 180");
    later.choose("4.");
    assert_eq!(later.screen(), Screen::Play);
}

#[test]
fn racing_the_replay_of_a_lost_maze_still_earns_its_medal() {
    let mut player = Player::new();
    player.go(&["Campaign", "1."]);
    player.finish();
    player.tap(&[KeyCode::KeyV, KeyCode::KeyR]);
    player.solve(&Stage::all()[0]);
    player.reads("Gold");
}

#[test]
fn the_first_twenty_stages_keep_their_pars() {
    let pars = Vec::from_iter(Stage::all()[..20].iter().map(Stage::par));
    assert_eq!(
        pars,
        [
            100, 100, 130, 145, 170, 125, 355, 160, 275, 145, 180, 345, 290, 335, 220, 270, 465,
            560, 320, 445
        ]
    );
}

#[test]
fn there_are_puzzles_whose_par_is_the_shortest_solution_and_a_duel_closes_each_new_chapter() {
    let has = |stage: &Stage, key| stage.maze.to_string().contains(key);
    let puzzles = Vec::from_iter(Stage::all().iter().filter(|stage| has(stage, "puzzle = true")));
    assert!(puzzles.len() >= 15);
    for stage in puzzles {
        let Solution::Found(moves) = Solver::solve(Snapshot::new(stage.options())) else {
            panic!("stage {}", stage.number)
        };
        assert_eq!(moves.len() as u64, stage.par(), "stage {}", stage.number);
    }
    let duels =
        Vec::from_iter(Stage::all().iter().filter(|it| has(it, "rivals")).map(|it| it.number));
    assert!(duels.len() >= 6 && [30, 40, 50, 60].iter().all(|last| duels.contains(last)));
}

/// The first step of a shortest way to the nearest food, or with none, any that is not fatal.
fn to_the_nearest_food(game: &Simulation) -> Option<Direction> {
    let (grid, head) = (game.world().resource::<Grid>(), game.snapshot().snakes[0].body[0]);
    let (mut waiting, mut seen, mut any) = (VecDeque::from([(head, None)]), HashSet::new(), None);
    while let Some((cell, first)) = waiting.pop_front() {
        for &way in Direction::ALL {
            let (next, first) = (grid.terrain().next(cell, way), first.or(Some(way)));
            match grid.get(next) {
                Some(Occupant::Food(food)) if game.world().get::<Food>(food)?.kind.nourishes() => {
                    return first;
                }
                None if !grid.terrain().is_wall(next) && seen.insert(next) => {
                    any = any.or(first);
                    waiting.push_back((next, first));
                }
                _ => {}
            }
        }
    }
    any
}

#[test]
fn heading_for_the_nearest_food_earns_gold_on_few_of_the_new_stages() {
    let is_easy = |stage: &&Stage| {
        let (mut game, mut rivals) =
            (Simulation::new(stage.options()), Autopilot::of_the_rivals(&stage.options()));
        while game.game().status == Status::Playing && game.game().step < stage.par() {
            to_the_nearest_food(&game).into_iter().for_each(|turn| game.press(0, turn));
            for (id, rival) in (1..).zip(&mut rivals) {
                rival.choose(game.world()).into_iter().for_each(|turn| game.press(id, turn));
            }
            game.step();
        }
        game.game().status == Status::Won
    };
    let easy = Vec::from_iter(Stage::all()[20..].iter().filter(is_easy).map(|stage| stage.number));
    println!("{easy:?}");
    assert!(easy.len() <= 10 && is_easy(&&Stage::all()[0]), "{easy:?}");
}

#[test]
fn sim_plays_a_stage_with_its_par_and_its_rivals() {
    let state = run("sim --stage 30", "\n").last_state();
    assert_eq!(
        (&state["par"], state["snakes"].as_array().unwrap().len()),
        (&Stage::all()[29].par().into(), 2)
    );
    assert_eq!(run("sim --stage 24 --autopilot", "").last_state()["step"], Stage::all()[23].par());
    for wrong in ["0", "61", "3 --seed 1"] {
        assert_eq!(run(&format!("sim --stage {wrong}"), "").code, 2);
    }
}

#[test]
fn one_who_is_stuck_can_watch_a_solution_or_skip() {
    let mut player = Player::new();
    player.go(&["Campaign", "1."]);
    player.finish();
    player.choose("Show me");
    assert_eq!(player.world().resource::<Viewer>().replay.result.status, Status::Won);
    player.choose("Back");
    player.frame(600);
    player.choose("Skip");
    assert_eq!(player.game().options, Stage::all()[1].options());
}

#[test]
fn a_duel_is_played_against_its_rival_and_the_last_leads_to_the_ending() {
    let mut player = scenes::veteran(windowless::app(), 59);
    player.go(&["Campaign", "60."]);
    player.reads("Onyx");
    player.solve(&Stage::all()[59]);
    player.choose("The end");
    player.reads("Thank you");
    player.choose("Statistics");
    player.reads("Stages|60 / 60");
}
