//! Links, challenges and backups.

use base64::prelude::*;
use bevy::prelude::KeyCode::*;
use blocksnake::internals::{
    Ghost, Host, Incoming, Link, Linked, Outgoing, SavedGames, Screen, Stage, Theme, decode_link,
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
    later.reads("To beat|3");
    assert_eq!(later.world().resource::<Ghost>().body(), later.snake().body);
    later.tap(&[Enter]);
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
    player.tap(&[KeyR]);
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
    player.choose("Campaign");
    player.reads("★ 3 / 180");
    player.choose("4.");
    player.reads("Beat more stages");
    player.go(&["Circuit", "52."]);
    assert_eq!(player.screen(), Screen::Campaign);
    player.choose("51.");
    assert_eq!(player.screen(), Screen::Play);
}

#[test]
fn a_friends_maze_is_kept_and_stays_chosen() {
    let mut player = Player::new();
    for _ in 0..2 {
        player.paste(&Link::to_maze(&MAZE.parse().unwrap()).at(None));
    }
    assert_eq!(Vec::from_iter(player.files("mazes").iter().map(|it| player.file(it))), [MAZE]);
    assert_eq!(player.another().settings().game.maze.as_ref().unwrap().to_string(), MAZE);
}

#[test]
fn the_newest_answer_shows_at_once() {
    let mut player = Player::new();
    for name in ["one", "two"] {
        player.open(name, Ok("?".into()));
        player.reads(&format!("Cannot open {name}."));
    }
}

fn back_up(player: &mut Player) -> String {
    player.tap(&[Escape]);
    player.go(&["Files", "Back up"]);
    let Outgoing::File { text, .. } = player.shared() else { panic!("no file") };
    text
}

#[test]
fn a_backup_is_merged_in_and_neither_side_loses_anything() {
    let [mut phone, mut desktop] =
        [(2, Theme::Amber, ".@.#"), (3, Theme::Lcd, ".@..")].map(|(score, theme, maze)| {
            let mut player = Player::with_files(&[("mazes/mine.maze", maze.as_bytes())]);
            player.settings().theme = theme;
            player.score(score);
            player.tap(&[Space]);
            player.step();
            player
        });
    phone.settings().music = 2;
    let backup = back_up(&mut phone);
    desktop.tap(&[Escape]);
    desktop.open("backup.json", Ok(backup.clone().into()));
    let counts =
        |player: &Player| ["records", "saves", "mazes"].map(|folder| player.files(folder).len());
    assert_eq!(
        (counts(&desktop), desktop.world().resource::<SavedGames>().all().len()),
        ([2, 2, 2], 2)
    );
    assert_eq!(desktop.settings().theme, Theme::Lcd);
    desktop.open("backup.json", Ok(backup.into()));
    desktop.reads("New files: 0");
}

#[test]
fn a_backup_cannot_write_outside_the_data_folder() {
    for name in ["../x", "/x", "mazes/../../x", "mazes/..", r"mazes/..\\x", "mazes/c:x"] {
        let mut player = Player::new();
        player.open(
            "b.json",
            Ok(format!(r#"{{"blocksnake-backup":1,"files":{{"{name}":"x"}}}}"#).into()),
        );
        player.reads("Nothing is called");
    }
}

#[test]
fn a_data_folder_and_a_backup_of_each_release_open_whole() {
    let mut files = Vec::new();
    for folder in ["", "records/", "mazes/"] {
        for entry in std::fs::read_dir(format!("tests/files/data-v1/{folder}")).unwrap().flatten() {
            files.extend(
                std::fs::read(entry.path())
                    .map(|bytes| (format!("{folder}{}", entry.file_name().display()), bytes)),
            );
        }
    }
    let mut old = Player::with_files(&Vec::from_iter(
        files.iter().map(|(name, bytes)| (name.as_str(), &bytes[..])),
    ));
    let mut merged = Player::new();
    merged.open("backup.json", Ok(include_bytes!("../files/backup-v1.json").into()));
    let mut moved = Player::new();
    moved.open("backup.json", Ok(back_up(&mut old).into()));
    for mut player in [old.another(), merged.another(), moved.another()] {
        assert!(!player.text().contains(".json"), "{}", player.text());
        assert_eq!((player.settings().theme, player.files("mazes").len()), (Theme::Phosphor, 1));
        assert_eq!(
            player.files("records").len(),
            files.iter().filter(|it| it.0.starts_with("records")).count()
        );
        assert!(
            player
                .world()
                .resource::<blocksnake::internals::Editor>()
                .maze
                .to_string()
                .contains("##")
        );
        player.choose("Continue");
        assert_eq!((player.screen(), player.steps() > 0), (Screen::Pause, true));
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
