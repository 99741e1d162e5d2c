use std::collections::{HashSet, VecDeque};

use bevy::prelude::KeyCode;
use blocksnake::Autopilot;
use blocksnake::internals::{
    Hint, Medal, Records, Solution, Solver, Stage, Viewer, features, try_a_move,
};
use blocksnake::rules::{
    Direction, Food, Grid, Occupant, Revision, Simulation, Snapshot, Status, Twist,
};

use crate::support::{Player, run, scenes, windowless};

#[test]
fn every_maze_has_a_replay_that_wins_gold() {
    assert_eq!(Stage::all().len(), 70);
    for stage in Stage::all() {
        let replay = stage.solution().unwrap();
        assert_eq!(replay.options, stage.options(), "stage {}", stage.number);
        replay.verify().unwrap();
        // The same turns must win by today's rules, which a new game of this stage has.
        let mut today = replay.clone();
        today.revision = Revision::LATEST;
        assert!(today.verify().is_ok(), "stage {}", stage.number);
        assert_eq!(replay.result.status, Status::Won);
        assert_eq!(Medal::for_steps(replay.result.steps, stage.par()), Medal::Gold);
        assert_eq!(Medal::for_steps(stage.par() + 1, stage.par()), Medal::Silver);
        assert_eq!(Medal::for_steps(stage.par() * 2, stage.par()), Medal::Bronze);
    }
}

fn kind_of(stage: &Stage) -> &'static str {
    let text = stage.maze.to_string();
    ["puzzle = true", "rivals ="].into_iter().find(|key| text.contains(key)).unwrap_or("maze")
}

#[test]
fn the_journey_has_every_stage_once_and_no_three_alike_in_a_row() {
    let mut numbers = Vec::from_iter(Stage::journey().map(|stage| stage.number));
    numbers.sort();
    assert_eq!(numbers, Vec::from_iter(1..=70));
    for stages in [Vec::from_iter(Stage::journey()), Vec::from_iter(Stage::path())] {
        for three in stages.windows(3) {
            let kinds: HashSet<_> = three.iter().map(|stage| kind_of(stage)).collect();
            assert!(kinds.len() > 1, "from stage {}", three[0].number);
        }
    }
    assert!(Stage::path().all(|stage| stage.par() <= 325));
}

#[test]
fn each_new_thing_comes_alone_and_the_first_minutes_hold_a_puzzle_a_duel_and_a_twist() {
    for stage in Stage::journey() {
        assert!(stage.new_features().len() <= 1, "{}: {:?}", stage.number, stage.new_features());
    }
    let taught = Vec::from_iter(Stage::journey().flat_map(Stage::new_features));
    // A twist that is added later needs no stage.
    for twist in &Twist::ALL[..=Twist::Remains as usize] {
        assert!(taught.contains(&twist.to_string()), "{twist}");
    }
    let first = Vec::from_iter(Stage::path().take(7));
    let met = Vec::from_iter(first.iter().flat_map(|stage| features(&stage.options())));
    assert!(
        ["puzzle", "rival-pip", "wrap", "poison"].iter().all(|it| met.contains(&it.to_string()))
    );
    // At five steps a second this is under three minutes, which leaves time to fail at each.
    assert!(first.iter().map(|stage| stage.par()).sum::<u64>() < 900);
}

fn open_stages(player: &mut Player) -> Vec<usize> {
    let records = player.world().resource::<Records>();
    Stage::all().iter().filter(|stage| stage.is_open(records)).map(|stage| stage.number).collect()
}

#[test]
fn a_win_is_kept_with_its_medal_and_steps_and_opens_the_next_stages_of_the_journey() {
    let mut player = Player::new();
    player.open_stage(26);
    player.reads("Beat more stages");
    player.choose("1-1");
    player.solve(&Stage::all()[0]);
    player.reads("Gold");
    player.tap(&[KeyCode::Space]);
    player.solve(&Stage::all()[20]);

    let mut later = player.another();
    assert_eq!(open_stages(&mut later), [1, 2, 3, 4, 5, 21, 26]);
    later.choose("Campaign");
    later.reads("★ 6 / 210");
    later.reads("19 steps");
    assert!(later.focused().starts_with("1-3"));
}

#[test]
fn every_stage_that_an_earlier_release_had_opened_stays_open() {
    for beaten in [0, 1, 7, 22, 57, 60] {
        let open = open_stages(&mut scenes::veteran(windowless::app(), beaten));
        assert!(
            (1..=60.min(beaten + 3)).all(|number| open.contains(&number)),
            "{beaten}: {open:?}"
        );
        assert_eq!(open.contains(&70), beaten >= 57, "{beaten}");
    }
}

#[test]
fn a_hint_costs_the_third_star_even_after_a_reload_or_starting_over() {
    let stage = &Stage::all()[20];
    let mut player = Player::new();
    player.open_stage(21);
    player.tap(&[KeyCode::KeyV]);
    player.wait(400);
    player.reads("Follow the line");
    player.play_the_solution(stage, 3);
    let mut later = player.vanish();
    later.go(&["Continue", "Resume", "Again"]);
    later.solve(stage);
    later.reads("Silver");
    later.reads("Gold takes 19 with no hint.");
    later.choose("Again");
    later.solve(stage);
    later.choose("Menu");
    later.reads("★ 3 / 210");
}

#[test]
fn the_hard_puzzles_are_long_and_small_and_each_has_an_idea_a_trap_and_a_quick_hint() {
    let hard = &Stage::all()[60..];
    let mut lengths = Vec::from_iter(hard.iter().map(Stage::par));
    lengths.sort();
    assert!(lengths[4] >= 35, "{lengths:?}");
    let mut player = scenes::veteran(windowless::app(), 60);
    for stage in hard {
        let board = stage.maze.board();
        assert!(stage.is_on_the_side && board.width() <= 8 && board.height() <= 8);
        assert!(stage.maze.to_string().contains("comment = "));
        let greedy = after_the_quickest_point(stage);
        assert_eq!(Solver::solve(greedy), Solution::Impossible, "stage {}", stage.number);

        player.open_stage(stage.number);
        player.tap(&[KeyCode::KeyV]);
        // A frame has a fixed budget of positions, and a second has sixty frames.
        (0..40).for_each(|_| player.frame(0));
        assert!(
            matches!(player.world().resource::<Hint>(), Hint::Way(_)),
            "stage {}",
            stage.number
        );
        player.go(&["Menu", "Back"]);
    }
}

/// The puzzle after the fewest moves that eat a food or deliver a crate.
fn after_the_quickest_point(stage: &Stage) -> Snapshot {
    let start = Snapshot::new(stage.options());
    let mut game = Simulation::resume(&start);
    let mut waiting = VecDeque::from([start.clone()]);
    loop {
        let from = waiting.pop_front().unwrap();
        if from.snakes[0].score > 0 || from.marks != start.marks {
            return from;
        }
        waiting.extend(Direction::ALL.iter().filter_map(|&way| try_a_move(&mut game, &from, way)));
    }
}

#[test]
fn racing_the_replay_of_a_lost_maze_still_earns_its_medal() {
    let mut player = Player::new();
    player.open_stage(1);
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
fn there_are_puzzles_whose_par_is_the_shortest_solution_and_a_duel_closes_each_chapter() {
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
    let closes = |stage: &&Stage| stage.next().is_none_or(|next| next.chapter > stage.chapter);
    assert_eq!(Stage::path().filter(closes).filter(|last| duels.contains(&last.number)).count(), 6);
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
    for wrong in ["0", "71", "3 --seed 1"] {
        assert_eq!(run(&format!("sim --stage {wrong}"), "").code, 2);
    }
}

#[test]
fn one_who_is_stuck_can_watch_a_solution_or_skip() {
    let mut player = Player::new();
    player.open_stage(1);
    player.finish();
    player.choose("Show me");
    assert_eq!(player.world().resource::<Viewer>().replay.result.status, Status::Won);
    player.choose("Back");
    player.frame(600);
    player.choose("Skip");
    assert_eq!(player.game().options, Stage::all()[20].options());
}

#[test]
fn a_duel_is_played_against_its_rival_and_the_last_leads_to_the_ending() {
    let mut player = scenes::veteran(windowless::app(), 59);
    player.open_stage(60);
    player.reads("Onyx");
    player.solve(&Stage::all()[59]);
    player.choose("The end");
    player.reads("Thank you");
    player.choose("Statistics");
    player.reads("Stages|60 / 70");
}
