//! No game, record or drawing is lost.

use std::io;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use bevy::prelude::KeyCode::*;
use blocksnake::Replay;
use blocksnake::internals::{
    ChosenSeed, Folder, Host, SavedGames, Screen, Seat, Storage, Store, TextFile,
};
use blocksnake::rules::{Cell, Direction, Mode, Options, Snapshot, Twist};

use crate::support::Player;

fn saved_steps(player: &mut Player) -> Vec<u64> {
    let saved = player.world().resource::<SavedGames>();
    saved.all().iter().map(|game| game.result.steps).collect()
}

fn leave_after(player: &mut Player, steps: u64) {
    player.tap(&[Space, ArrowRight]);
    (0..steps).for_each(|_| player.step());
    player.tap(&[Escape]);
}

fn continued(mut player: Player) -> Player {
    player.choose("Continue");
    player
}

#[test]
fn every_game_that_is_left_is_kept_and_continue_opens_the_latest() {
    let mut player = Player::new();
    (1..=12).for_each(|steps| leave_after(&mut player, steps));
    player.tap(&[Space, ArrowRight]);
    player.step();
    player.tap(&[Enter, Enter]);
    player.finish();
    let mut later = player.another();
    assert_eq!(saved_steps(&mut later), Vec::from_iter((1..=12).rev()));
    assert_eq!(continued(later).steps(), 12);
}

#[test]
fn there_is_no_cap_and_games_go_only_when_the_player_says_so_twice() {
    let mut player = Player::new();
    for _ in 0..23 {
        leave_after(&mut player, 1);
    }
    player.settings().game.mode = Mode::Classic;
    leave_after(&mut player, 2);
    // The second start reads the index that the first has written.
    player.another();
    let mut player = player.another();
    player.choose("Saved games");
    player.reads("Arcade (23)|Classic (1)");
    player.go(&["Arcade (23)", "Page", "Page"]);
    player.reads("3 / 3");
    player.go(&["Select", "Select all", "Arcade ·", "Delete 22"]);
    player.tap(&[Enter]);
    assert_eq!((player.screen(), player.files("saves").len()), (Screen::Saved, 24));
    player.go(&["Delete 22", "Delete"]);
    assert_eq!(saved_steps(&mut player.another()), [2, 1]);
}

#[test]
fn each_run_of_a_game_has_its_own_result() {
    let mut one = Player::starting(Mode::Arcade, "8x8");
    one.eat(1);
    one.tap(&[Enter]);
    let mut other = continued(one.another());
    one.tap(&[Enter]);
    one.eat(3);
    one.finish();
    other.tap(&[Enter]);
    other.finish();
    other.reads("Game over|1|");
    other.reads("Best 3");
    other.hears("Score 1. Best 3.");
    assert_eq!(other.files("records").len(), 2);
}

#[test]
fn a_puzzle_that_was_started_over_comes_back_with_undo_even_after_a_reload() {
    let mut player = Player::new();
    player.settings().game.maze = Some(Arc::new("puzzle = true\n.@......*".parse().unwrap()));
    player.tap(&[Space, ArrowRight, ArrowRight, ArrowRight]);
    let game = player.game();
    player.tap(&[KeyR, KeyR]);
    assert_eq!(player.steps(), 0);
    let mut later = continued(player.vanish());
    later.tap(&[Enter, KeyZ]);
    assert_eq!((later.steps(), later.game()), (3, game));
}

#[test]
fn a_turn_that_waits_is_saved() {
    let mut player = Player::starting(Mode::Arcade, "8x8");
    player.step();
    player.step();
    player.tap(&[ArrowDown, KeyP, Escape]);
    let mut later = continued(player.another());
    later.tap(&[Enter]);
    later.step();
    assert_eq!((later.screen(), later.snake().heading), (Screen::Play, Direction::Down));
}

#[test]
fn a_long_game_with_twists_and_rewinds_goes_on_exactly_however_it_stopped() {
    let mut player = Player::new();
    player.world().insert_resource(ChosenSeed(Some(3)));
    for twist in [Twist::Zen, Twist::Bonus, Twist::Poison, Twist::Portals, Twist::Walls] {
        player.settings().game.twists[twist as usize] = true;
    }
    player.tap(&[Space, KeyT]);
    for round in 0..4 {
        (0..210).for_each(|_| player.frame(200));
        player.tap(&[KeyZ, KeyZ]);
        (0..8).for_each(|_| player.frame(200));
        let game = player.game();
        if round % 2 == 1 {
            player.tap(&[Escape]);
        }
        player = continued(player.vanish());
        assert_eq!(player.game(), game);
        let [file] = &player.files("saves")[..] else { panic!("{:?}", player.files("saves")) };
        assert_eq!(player.file(file).parse::<Replay>().unwrap().verify().unwrap().snapshot(), game);
        player.tap(&[Enter, KeyT]);
    }
    assert!(player.steps() > 600);
}

#[test]
fn a_snapshot_that_was_tampered_with_is_not_used() {
    let mut player = Player::starting(Mode::Arcade, "");
    player.tap(&[KeyT]);
    (0..140).for_each(|_| player.frame(200));
    let game = player.game();
    player.tap(&[Escape]);
    let file = &player.files("saves")[0];
    let text = player.file(file).replace("\"body\":[", "\"body\":[[99999,0],");
    assert!(text.contains("99999"));
    std::fs::write(player.path(file), text).unwrap();
    assert_eq!(continued(player.another()).game(), game);
}

#[test]
fn two_windows_on_one_game_each_keep_their_own() {
    let mut one = Player::starting(Mode::Arcade, "");
    one.step();
    one.tap(&[Enter]);
    let mut other = continued(one.another());
    for (player, steps) in [(&mut one, 5), (&mut other, 2)] {
        player.tap(&[Enter]);
        (0..steps).for_each(|_| player.step());
    }
    one.vanish();
    let mut steps = saved_steps(&mut other.vanish());
    steps.sort();
    assert_eq!(steps, [3, 6]);
}

#[test]
fn what_waits_is_written_when_the_app_is_dropped() {
    let mut player = Player::starting(Mode::Arcade, "");
    (0..3).for_each(|_| player.step());
    player.world().clear_all();
    assert_eq!(saved_steps(&mut player.another()), [3]);
}

#[test]
fn a_match_goes_on_from_between_two_rounds() {
    let mut player =
        crate::versus::seated([Seat::Letters, Seat::Arrows, Seat::Nobody, Seat::Nobody]);
    player.tap(&[KeyW]);
    player.finish();
    let mut later = continued(player.vanish());
    later.tap(&[Enter, KeyW]);
    later.finish();
    later.reads("Winner of the match");
    assert_eq!(later.files("saves"), [""; 0]);
}

#[test]
fn the_part_played_by_hand_counts() {
    let mut player = Player::starting(Mode::Arcade, "8x8");
    player.eat(2);
    player.tap(&[KeyT]);
    while player.snake().score < 4 {
        player.step();
    }
    player.tap(&[KeyT]);
    player.finish();
    player.reads("Best 2");
    player.reads("Game over|4|");
    player.hears(
        "Score 4. Best 2. The autopilot's part sets no record. What counts is the 2 before it.",
    );
    assert!(player.files("records")[0].ends_with("-2.json"));
}

#[test]
fn the_autopilot_taken_back_before_its_first_step_voids_nothing() {
    let mut player = Player::starting(Mode::Arcade, "8x8");
    player.tap(&[KeyT, KeyT]);
    player.eat(2);
    player.finish();
    player.reads("New best");
}

#[test]
fn a_game_at_the_limit_of_steps_plays_on_and_its_file_stays_readable() {
    let mut near_the_limit = Snapshot::new(Options::new(Mode::Arcade, 7));
    near_the_limit.options.wrap = true;
    near_the_limit.step = 9_999_990;
    near_the_limit.food.push(Cell::new(0, 0));
    let file = serde_json::json!({
        "version": 3,
        "revision": near_the_limit.revision,
        "options": near_the_limit.options,
        "result": { "status": "playing", "steps": 10_000_000, "score": 0, "length": 2 },
        "turns": [""],
        "saved": { "snapshot": near_the_limit },
    })
    .to_string();
    let mut player = continued(Player::with_files(&[("unfinished.json", file.as_bytes())]));
    for _ in 0..2 {
        player.tap(&[Enter]);
        player.step();
        player.tap(&[Enter]);
    }
    player.reads("as long as a replay can be");
    assert_eq!(
        (player.steps(), saved_steps(&mut player.another())),
        (10_000_002, vec![10_000_000])
    );
}

/// A folder in which the writes and renames with these numbers fail.
struct Faulty(Folder, Range<usize>, Arc<AtomicUsize>);

impl Faulty {
    fn attempt(&self) -> io::Result<()> {
        match self.1.contains(&self.2.fetch_add(1, Ordering::Relaxed)) {
            true => Err(io::ErrorKind::StorageFull.into()),
            false => Ok(()),
        }
    }
}

impl Storage for Faulty {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name, limit)
    }
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.attempt().and_then(|()| self.0.write(name, bytes))
    }
    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.attempt().and_then(|()| self.0.rename(name, new_name))
    }
    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }
    fn list(&self, folder: &str) -> Vec<String> {
        self.0.list(folder)
    }
}

/// Continues a game of score 2, pauses, and ends it at 3. Returns the number of writes and renames.
fn play_on(failing: Range<usize>) -> (Player, usize) {
    let mut player = Player::starting(Mode::Arcade, "8x8");
    player.eat(2);
    player.tap(&[Escape]);
    std::fs::write(player.path("last.json"), "damaged").unwrap();
    let (attempts, folder) = (Arc::new(AtomicUsize::new(0)), Folder(player.path("")));
    player.world().insert_resource(Store::new(Faulty(folder, failing, attempts.clone())));
    let mut player = continued(player);
    player.tap(&[Enter]);
    player.eat(3);
    player.tap(&[Enter, Enter]);
    player.finish();
    (0..12).for_each(|_| player.frame(1000));
    (player, attempts.load(Ordering::Relaxed))
}

#[test]
fn each_write_and_rename_can_fail_once_or_for_good_and_nothing_is_lost() {
    let (_, attempts) = play_on(0..0);
    assert!(attempts >= 6);
    let replays = |player: &Player, folder| {
        let names = player.files(folder).into_iter().filter(|name| name.ends_with(".json"));
        Vec::from_iter(names.map(|name| Replay::parse(&player.file(&name)).unwrap()))
    };
    for number in 0..attempts {
        for failing in [number..number + 1, number..usize::MAX] {
            let (player, _) = play_on(failing.clone());
            let (records, saves) = (replays(&player, "records"), replays(&player, "saves"));
            let has_the_end = records.iter().any(|it| it.is_finished() && it.result.score >= 3);
            assert!(has_the_end || (failing.len() > 1 && !saves.is_empty()), "{failing:?}");
            assert!(!records.is_empty() && (failing.len() > 1 || saves.is_empty()), "{failing:?}");
            let damaged =
                ["last.json.damaged-1", "last.json"].map(|it| std::fs::read(player.path(it)).ok());
            assert!(damaged.contains(&Some("damaged".into())), "{failing:?}");
        }
    }
}

#[test]
fn a_save_that_was_asked_for_says_each_time_that_it_failed() {
    let mut player = crate::editor::drawing(Player::new());
    let folder = Folder(player.path(""));
    player.world().insert_resource(Store::new(Faulty(folder, 0..usize::MAX, Arc::default())));
    player.tap(&[Space]);
    for _ in 0..2 {
        (0..20).for_each(|_| player.frame(1000));
        assert!(!player.text().contains("cannot save"));
        player.choose("Save");
        player.reads("cannot save: there is no room");
    }
}

fn play_the_daily(player: &mut Player) {
    player.go(&["Daily", "Play"]);
    player.eat(1);
}

#[test]
fn the_daily_game_follows_the_players_own_calendar() {
    let mut player = Player::new();
    // 3 pm and then 5 pm in Los Angeles, which are two days apart in UTC.
    for (hours, seed) in [(11, 20261225), (26, 20261226)] {
        let mut host = player.world().resource_mut::<Host>();
        (host.utc_offset, host.unix_time) = (-8 * 3600, host.unix_time + hours * 3600);
        play_the_daily(&mut player);
        assert_eq!(player.game().options.seed, seed);
        player.finish();
        player.tap(&[Escape]);
    }
    play_the_daily(&mut player);
    player.finish();
    player.reads("2 days in a row");
    player.world().resource_mut::<Host>().unix_time += 8 * 3600;
    player.tap(&[Space]);
    assert_eq!(player.game().options.seed, 20261227, "it is past midnight");
}

#[test]
fn a_daily_game_that_was_cut_off_counts() {
    let mut player = Player::new();
    play_the_daily(&mut player);
    let mut later = player.vanish();
    later.frame(0);
    assert_eq!(later.vanish().files("records").len(), 1);
}

#[test]
fn a_streak_that_was_dated_in_utc_goes_on_east_and_west() {
    for (hours, days, streak) in [(9, [22, 23], 3), (-8, [24, 26], 3), (0, [22, 23], 1)] {
        let files = days.map(|day| {
            let label = format!(r#""label":{{"event":"daily 2026-12-{day}","#);
            (format!("records/{day}.json"), crate::replays::V1.replace(r#""label":{"#, &label))
        });
        let mut player = Player::with_files(
            &files.each_ref().map(|(name, text)| (name.as_str(), text.as_bytes())),
        );
        player.world().resource_mut::<Host>().utc_offset = hours * 3600;
        let mut player = player.another();
        play_the_daily(&mut player);
        player.finish();
        player.reads(&if streak == 1 {
            "first day".into()
        } else {
            format!("{streak} days in a row")
        });
    }
}

#[test]
fn two_windows_keep_both_drawings() {
    let mut one = crate::editor::drawing(Player::new());
    one.tap(&[Space]);
    let mut other = crate::editor::drawing(one.another());
    one.tap(&[ArrowLeft, Space]);
    other.tap(&[ArrowRight, ArrowRight, Space]);
    let texts: String = one.files("drawings").iter().map(|name| one.file(name)).collect();
    assert!(texts.contains(".....@...##.") && texts.contains(".....@....#.#"), "{texts}");
}

#[test]
fn a_rewind_saves_only_a_part() {
    let mut player = Player::new();
    player.settings().game.twists[blocksnake::rules::Twist::Zen as usize] = true;
    player.tap(&[Space]);
    let mut saved_games = Vec::new();
    for _ in 0..2 {
        for _ in 0..10 {
            player.step();
        }
        player.tap(&[KeyZ]);
        player.world().resource::<Store>().flush().unwrap();
        saved_games.push(player.files("saves").remove(0));
    }
    assert_eq!(saved_games[0], saved_games[1]);
}
