//! Links, challenges and backups.

use base64::prelude::*;
use bevy::prelude::KeyCode::*;
use blocksnake::internals::{
    Ghost, Host, Incoming, Link, Linked, Outgoing, Screen, Stage, decode_link,
};
use blocksnake::rules::{Maze, Mode, Options, Pace, Simulation};
use blocksnake::{Autopilot, Recorder};
use proptest::prelude::*;

use crate::replays::V1;
use crate::support::{Player, run, seeded};

const MAZE: &str = include_str!("../files/maze-v1.maze");
const SITE: Option<&str> = Some("https://games.example.org/blocksnake/");

#[test]
fn a_link_that_is_cut_anywhere_is_refused_as_cut_off() {
    for link in [Link::to_maze(&MAZE.parse().unwrap()), Link::to_replay(&V1.parse().unwrap())] {
        let link = link.at(SITE);
        assert!(!matches!(Incoming::text(&link), Incoming::Unreadable(_)));
        for end in "https://".len()..link.len() {
            let Incoming::Unreadable([_, why]) = Incoming::text(&link[..end]) else {
                panic!("{}", &link[..end])
            };
            assert_eq!(why.id, "link-cut-off", "{}", &link[..end]);
        }
        let cut = run(&link[..link.len() - 3], "");
        assert!(cut.code == 2 && cut.error.contains("cut off"), "{}", cut.error);
    }
}

#[test]
fn links_of_the_first_form_open() {
    let old = |kind, text: &str| {
        format!("http://localhost:8080/#{kind}={}", BASE64_URL_SAFE_NO_PAD.encode(text))
    };
    assert_eq!(run(&format!("verify {}", old("replay", V1.trim())), "").code, 0);
    let maze = Linked::Maze(Box::new(MAZE.parse().unwrap()));
    assert_eq!(decode_link(&old("maze", MAZE)), Some(Ok(maze)));
    assert!(decode_link(&old("maze", &MAZE[..MAZE.len() - 4])).unwrap().is_err());
}

#[test]
fn a_link_unpacks_to_no_more_than_a_file_may_hold() {
    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b'.'; 2 << 20], 6);
    let outcome = run(&format!("sim --maze #maze=2.{}", BASE64_URL_SAFE_NO_PAD.encode(bomb)), "");
    assert!(outcome.code == 2 && outcome.error.contains("1 MB"), "{}", outcome.error);
    assert!(run("verify #replay=3.AAAA", "").error.contains("newer release"));
}

#[test]
fn two_minutes_of_play_fit_in_700_characters() {
    for (mode, pace) in
        [(Mode::Arcade, Pace::Normal), (Mode::Arcade, Pace::Fast), (Mode::Classic, Pace::Faster)]
    {
        let mut options = Options::new(mode, (1 << 53) - 7);
        options.pace = pace;
        let (mut game, mut pilot) = (Simulation::new(options), Autopilot::new(0));
        let (mut recorder, mut seconds) = (Recorder::new(game.world()), 0.0);
        while seconds < 120.0 {
            seconds += game.game().step_time.as_secs_f64();
            pilot.choose(game.world()).into_iter().for_each(|turn| game.press(0, turn));
            game.step();
            recorder.listen(game.world());
        }
        let link = Link::to_replay(recorder.replay()).at(SITE);
        assert_eq!(decode_link(&link), Some(Ok(Linked::Replay(recorder.replay().clone().into()))));
        assert!(link.len() <= 700, "{mode} {pace}: {}", link.len());
    }
}

#[test]
fn the_command_prints_a_link_that_every_other_takes() {
    let maze = run("link tests/files/maze-v1.maze", "").out;
    assert!(maze.starts_with("blocksnake:#maze=2."), "{maze}");
    let sim = |maze| run(&format!("sim --seed 1 --maze {maze}"), "").last_state();
    assert_eq!(sim(maze.as_str()), sim("tests/files/maze-v1.maze"));
    assert_eq!(
        run(&format!("verify {}", run("link tests/files/replay-v1.json", "").out), "").code,
        0
    );
    assert_eq!((run("link Cargo.toml", "").code, run("nothing.maze", "").code), (2, 2));
}

#[test]
fn a_link_leads_to_a_site_only_if_there_is_one() {
    let mut player =
        Player::with_files(&[("settings.toml", b"link-base = 'http://localhost:8080/'")]);
    player.score(1);
    let start = |player: &mut Player| {
        player.tap(&[KeyC]);
        let Outgoing::Link { link, has_site } = player.shared() else { panic!("no link") };
        (link.split('#').next().unwrap().to_owned(), has_site)
    };
    assert_eq!(start(&mut player), ("blocksnake:".into(), false));
    player.world().resource_mut::<Host>().site = Some("https://a.example/".into());
    assert_eq!(start(&mut player), ("https://a.example/".into(), true));
    player.settings().link_base = "https://b.example/".into();
    assert_eq!(start(&mut player), ("https://b.example/".into(), true));
    player.tap(&[KeyF]);
    assert!(matches!(player.shared(), Outgoing::File { .. }));
}

fn challenged(score: u32) -> Player {
    let mut friend = Player::new();
    friend.score(score);
    friend.tap(&[KeyC]);
    let mut player = Player::new();
    player.paste(&format!("Beat this! {}.", friend.shared_link()));
    player.reads(&format!("To beat: {score}"));
    player.tap(&[KeyR]);
    player
}

#[test]
fn a_friends_game_stays_the_opponent_and_the_end_says_who_won() {
    let mut player = challenged(3);
    player.eat(1);
    player.finish();
    player.reads("Your friend wins, 3 to 1.");
    assert!(!player.text().contains("New best"));
    player.tap(&[KeyR]);
    player.eat(1);
    player.tap(&[Escape]);
    let mut later = player.another();
    later.choose("Continue");
    assert_eq!(later.world().resource::<Ghost>().body(), later.snake().body);
    later.tap(&[Enter]);
    later.reads("To beat: 3");
    later.eat(4);
    later.finish();
    later.reads("You beat your friend");
}

#[test]
fn a_race_on_a_real_stage_earns_its_medal() {
    let mut player = Player::new();
    player.paste(&run("link assets/campaign/01.json", "").out);
    player.tap(&[KeyR]);
    player.solve(&Stage::all()[0]);
    player.reads("Gold");
}

/// Follows the link to a stage's solution, and wins the race in the same steps.
fn race_stage(player: &mut Player, number: usize) {
    let stage = &Stage::all()[number - 1];
    let mut game: serde_json::Value =
        serde_json::from_str(&stage.solution().unwrap().to_json()).unwrap();
    game["label"] = serde_json::json!({ "id": 1 });
    player.paste(&game.to_string());
    player.reads(&format!("To beat: {} steps", stage.solution().unwrap().result.steps));
    player.choose(if player.screen() == Screen::Received { "Try it" } else { "Race" });
    player.solve(stage);
}

#[test]
fn a_race_to_a_goal_is_told_in_steps_and_a_duel_can_be_raced() {
    for number in [1, 26] {
        let mut player = Player::new();
        race_stage(&mut player, number);
        player.reads(&format!("A draw, {0} steps to {0} steps.", player.steps()));
    }
}

#[test]
fn a_stage_that_is_won_from_a_link_opens_only_itself() {
    let mut player = Player::new();
    race_stage(&mut player, 51);
    player.tap(&[Escape]);
    player.reads("★ 3 / 210");
    player.go(&["Meadow", "1-4"]);
    player.reads("Beat more stages");
    player.go(&["Circuit", "6-3"]);
    assert_eq!(player.screen(), Screen::Campaign);
    player.choose("6-2");
    assert_eq!(player.screen(), Screen::Play);
}

#[test]
fn a_friends_maze_is_kept_and_play_is_still_the_players_own() {
    let mut player = Player::new();
    for _ in 0..2 {
        player.paste(&Link::to_maze(&MAZE.parse().unwrap()).at(None));
    }
    assert_eq!(Vec::from_iter(player.files("mazes").iter().map(|it| player.file(it))), [MAZE]);
    player.tap(&[Space]);
    assert_eq!(player.game().options.maze.unwrap().to_string(), MAZE);
    player.tap(&[Escape, Space]);
    assert_eq!(player.game().options.maze, None);
}

#[test]
fn a_puzzle_is_called_one_and_is_not_given_away_unasked() {
    let stage = &Stage::all()[50];
    for link in [Link::to_maze(&stage.maze), Link::to_replay(&stage.solution().unwrap())] {
        let mut player = Player::new();
        player.paste(&link.at(None));
        player.wait(1000);
        assert_eq!(player.screen(), Screen::Received);
        player.reads("|Puzzle|");
        player.reads("One step for each press.");
        player.choose("Watch");
        player.wait(1000);
        assert!(player.steps() > 0);
        player.go(&["Back", "Try it"]);
        assert_eq!((player.screen(), player.steps()), (Screen::Play, 0));
        assert_eq!(player.world().resource::<Ghost>().body(), []);
    }
}

#[test]
fn a_link_that_comes_during_play_leaves_the_game_saved() {
    let mut player = Player::starting(Mode::Arcade, "");
    player.step();
    player.tap(&[ArrowDown]);
    let game = player.game();
    player.paste(&Link::to_replay(&V1.parse().unwrap()).at(None));
    player.go(&["Back", "Continue"]);
    assert_eq!(player.game(), game);
}

#[test]
fn the_newest_answer_shows_at_once() {
    let mut player = Player::new();
    for name in ["one", "two"] {
        player.open(name, Ok("?".into()));
        player.reads(&format!("Cannot open {name}."));
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    /// Noise is the hardest to compress.
    #[test]
    fn any_78_by_21_maze_fits_in_700_characters(walls in prop::collection::vec(any::<bool>(), 78 * 21)) {
        let mut marks: Vec<_> = walls.iter().map(|&wall| if wall { '#' } else { '.' }).collect();
        marks[..2].copy_from_slice(&['@', '.']);
        let rows: Vec<_> = marks.chunks(78).map(String::from_iter).collect();
        let maze: Maze = format!("name = The longest name that a maze may have\n{}", rows.join("\n")).parse().unwrap();
        prop_assert!(Link::to_maze(&maze).at(SITE).len() <= 700);
    }
}
