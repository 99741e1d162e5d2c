use std::sync::Arc;

use bevy::prelude::KeyCode::{self, *};
use bevy::window::WindowCloseRequested;
use blocksnake::internals::{Cue, Host, Outgoing, Page, Records, Screen, Sound};
use blocksnake::rules::{Mode, Pace};

use crate::replays::V1;
use crate::support::Player;

fn table(player: &mut Player) -> Vec<String> {
    player.tap(&[Escape]);
    player.settings().game.set_board("8x8".parse().ok());
    player.choose("Records");
    if player.text().contains("Arcade · 8 × 8|") {
        player.choose("Arcade · 8 × 8");
    }
    let rows = player.world().resource::<Page>().controls().into_iter();
    rows.filter_map(|row| Some(row.value.strip_prefix("Score ")?.split(',').next()?.into()))
        .collect()
}

#[test]
fn a_record_is_on_disk_by_the_end_screen_with_its_date_and_replay() {
    let mut player = Player::new();
    player.score(2);
    let end = player.game();
    let mut next = player.another();
    assert_eq!(table(&mut next), ["2"]);
    next.reads(&format!("1|2|4|{}|2026-12-25", end.step));
    next.choose("1");
    (0..40).for_each(|_| next.frame(1000));
    assert_eq!(next.game(), end);
}

#[test]
fn the_ten_best_are_shown_and_no_record_is_deleted_by_another() {
    let old = |score| {
        let text = V1.replace("28x18", "8x8").replace(r#","pace":"fast","level":3"#, "");
        let text = text
            .replace("\"score\":1", &format!("\"score\":{score}"))
            .replace("255", &format!("{score}"));
        (format!("records/{score}.json"), text)
    };
    let files = [1, 3, 4, 5, 6, 7, 8, 9, 10, 11].map(old);
    let mut player =
        Player::with_files(&files.each_ref().map(|(name, text)| (name.as_str(), text.as_bytes())));
    player.score(2);
    player.score(1);
    assert_eq!(table(&mut player), ["11", "10", "9", "8", "7", "6", "5", "4", "3", "2"]);
    assert_eq!(player.path("records").read_dir().unwrap().count(), 12);
}

#[test]
fn two_windows_keep_each_others_records() {
    let mut one = Player::new();
    let mut other = one.another();
    one.score(3);
    other.score(2);
    one.score(1);
    assert_eq!(table(&mut other), ["3", "2", "1"]);
}

#[test]
fn the_best_shows_in_play_and_beating_it_is_celebrated() {
    let mut player = Player::new();
    player.score(2);
    player.tap(&[Space]);
    player.reads("Level: 1|Score: 0|Best: 2");
    let fanfare = Cue::Play { sound: Sound::Best, semitones: 0 };
    player.eat(2);
    assert!(!player.heard().contains(&fanfare));
    player.eat(3);
    assert!(player.heard().contains(&fanfare));
    player.reads("New best");
}

#[test]
fn each_pace_and_level_has_its_own_best() {
    let mut player = Player::new();
    player.score(1);
    for (pace, level, step_ms, best) in [
        (Pace::Slow, 1, 300, 0),
        (Pace::Normal, 4, 170, 0),
        (Pace::Fastest, 15, 40, 0),
        (Pace::Normal, 1, 200, 1),
    ] {
        (player.settings().game.pace, player.settings().game.level) = (pace, level);
        player.tap(&[Escape, Space]);
        player.reads(&format!("Level: {level}|Score: 0|Best: {best}"));
        assert_eq!(player.game().step_time().as_millis(), step_ms);
    }
}

#[test]
fn a_game_whose_window_closes_goes_on_at_the_next_launch_and_is_one_record() {
    let mut player = Player::starting(Mode::Arcade, "8x8");
    player.eat(2);
    let window = player.window;
    player.world().write_message(WindowCloseRequested { window });
    player.frame(0);

    let mut next = player.another();
    next.choose("Continue");
    assert_eq!((next.screen(), next.game()), (Screen::Pause, player.game()));
    next.tap(&[Enter]);
    next.eat(3);
    next.finish();
    assert_eq!(table(&mut next), ["3"]);
    assert!(!next.another().text().contains("Continue"));
}

#[test]
fn the_daily_game_is_the_same_all_day_and_counts_a_streak() {
    let mut player = Player::new();
    // The tour that it follows needs an open board, which the days before the 27th have.
    player.world().resource_mut::<Host>().unix_time -= 5 * 86_400;
    let mut play_after = |hours: i64| {
        player.world().resource_mut::<Host>().unix_time += hours * 3600;
        player.tap(&[Escape]);
        player.go(&["Daily", "Play"]);
        player.eat(1);
        player.finish();
        player.tap(&[KeyC]);
        let Outgoing::Copy(result) = player.shared() else { panic!("nothing was copied") };
        (player.game().options.seed, result)
    };
    let first = play_after(0);
    assert!(
        first.0 == 20261220 && first.1.starts_with("Blocksnake 2026-12-20 · Score"),
        "{first:?}"
    );
    assert_eq!(play_after(11), (first.0, first.1.replace("Scoring tries: 1", "Scoring tries: 2")));
    assert!(play_after(1).1.contains("🔥2"));
    assert!(!play_after(48).1.contains('🔥'));
}

/// Wins the chosen puzzle, by these moves.
fn win(player: &mut Player, maze: &str, moves: &[KeyCode]) {
    player.tap(&[Escape]);
    player.settings().game.maze = Some(Arc::new(maze.parse().unwrap()));
    player.tap(&[Space]);
    player.tap(moves);
    player.frame(500);
}

#[test]
fn a_win_is_measured_in_steps_and_its_best_outlives_a_new_name_and_par() {
    let mut player = Player::new();
    let grid = "puzzle = true\n.@.*\n....";
    let (straight, round) = ([ArrowRight; 2], [ArrowDown, ArrowRight, ArrowRight, ArrowUp]);
    win(&mut player, grid, &round);
    win(&mut player, &format!("name = Mine\npar = 3\n{grid}"), &straight);
    player.reads("You win|2 steps|You reached the goal!|New best!|Within its par of 3!");
    win(&mut player, &format!("name = Other\npar = 2\n{grid}"), &round);
    player.reads("You win|4 steps|You reached the goal!|Best 2 steps|Gold takes 2 or fewer.");
}

#[test]
fn an_earlier_day_is_told_apart_and_the_calendar_follows_midnight() {
    let mut player = Player::new();
    player.go(&["Daily", "2026-12-24", "Play"]);
    player.eat(1);
    player.finish();
    player.reads("An earlier day adds to no streak.");
    player.go(&["Menu", "Daily"]);
    player.reads("|24°|25|");
    player.world().resource_mut::<Host>().unix_time += 86_400;
    player.frame(0);
    player.choose("Play");
    assert_eq!(player.game().options.seed, 20261226);
}

#[test]
fn a_damaged_index_is_made_again() {
    let files = Vec::from_iter((0..20).map(|number| format!("records/{number}.json")));
    let player = Player::with_files(&Vec::from_iter(
        files.iter().map(|name| (name.as_str(), V1.as_bytes())),
    ));
    let index = player.file("cache/records.json");
    std::fs::write(player.path("cache/records.json"), &index[..100]).unwrap();
    let mut next = player.another();
    assert_eq!(next.file("cache/records.json"), index);
    assert_eq!(next.world().resource::<Records>().all().count(), 20);
}
