//! Backups, and merging them in.

use bevy::prelude::KeyCode::*;
use blocksnake::internals::{Outgoing, Screen, Theme};
use blocksnake::rules::Mode;

use crate::replays::V1;
use crate::support::Player;

pub fn back_up(player: &mut Player) -> String {
    player.tap(&[Escape]);
    player.go(&["Files", "Back up"]);
    let Outgoing::File { text, .. } = player.shared() else { panic!("no file") };
    player.tap(&[Escape]);
    text
}

/// Opens a backup, and waits for the question.
pub fn offer(player: &mut Player, backup: &str) {
    player.open("backup.json", Ok(backup.into()));
    player.wait_for_the_merge();
}

pub fn merge(player: &mut Player, backup: &str) {
    offer(player, backup);
    player.tap(&[Enter]);
    player.wait_for_the_merge();
    player.tap(&[Escape]);
}

fn of_files(files: serde_json::Value) -> String {
    serde_json::json!({ "blocksnake-backup": 1, "files": files }).to_string()
}

#[test]
fn a_merge_shows_what_it_brings_asks_and_neither_side_loses_anything() {
    let [mut phone, mut desktop] =
        [(2, Theme::Amber, ".@.#"), (3, Theme::Lcd, ".@..")].map(|(score, theme, maze)| {
            let mut player = Player::with_files(&[("mazes/mine.maze", maze.as_bytes())]);
            player.settings().theme = theme;
            player.score(score);
            player.tap(&[Space]);
            player.step();
            player
        });
    let backup = back_up(&mut phone);
    let counts =
        |player: &Player| ["records", "saves", "mazes"].map(|folder| player.files(folder).len());
    offer(&mut desktop, &backup);
    desktop.reads("would add:|Records|1|Saved games|1|Mazes|1|Use its settings|Off|Theme");
    assert_eq!(counts(&desktop), [1; 3]);
    desktop.choose("Merge");
    desktop.wait_for_the_merge();
    desktop.reads("has added:|Records|1|Saved games|1|Mazes|1");
    assert_eq!((counts(&desktop), desktop.settings().theme), ([2; 3], Theme::Lcd));
    offer(&mut desktop, &backup);
    desktop.reads("Every game and maze in it is here already");
}

#[test]
fn its_settings_are_named_and_leave_no_key_with_two_jobs() {
    let mut player = Player::with_files(&[("settings.toml", b"key-up = 'K'")]);
    let theirs = "key-pause = 'K'\nlink-base = 'https://a.example/'";
    offer(&mut player, &of_files(serde_json::json!({ "settings.toml": theirs })));
    player.reads("Links lead to https://a.example/ · Keys");
    player.go(&["Use its settings", "Merge"]);
    let keys = player.another().settings().keys.keys;
    assert_eq!((keys[0], keys[4]), (KeyP, KeyK));
}

#[test]
fn a_finished_game_stays_finished() {
    for score in [0, 1] {
        let mut player = Player::starting(Mode::Arcade, "8x8");
        player.step();
        player.eat(score);
        let backup = back_up(&mut player);
        player.go(&["Continue", "Resume"]);
        player.finish();
        merge(&mut player, &backup);
        assert_eq!(player.files("saves"), [""; 0]);
    }
}

#[test]
fn a_game_that_went_on_differently_on_two_devices_is_two_games() {
    let mut desktop = Player::starting(Mode::Arcade, "");
    desktop.step();
    let mut phone = Player::new();
    merge(&mut phone, &back_up(&mut desktop));
    for player in [&mut desktop, &mut phone] {
        player.go(&["Continue", "Resume"]);
        player.step();
    }
    desktop.finish();
    merge(&mut desktop, &back_up(&mut phone));
    desktop.choose("Continue");
    assert_eq!(desktop.steps(), 2);
}

#[test]
fn records_that_are_untrue_are_left_out() {
    let backup = of_files(serde_json::json!({
        "records/true.json": V1,
        "records/score.json": V1.replace(r#""score":1"#, r#""score":99"#),
        "records/stage.json": V1.replace(r#""label":{"#, r#""label":{"event":"campaign 60","#),
        "saves/cut.json": &V1[..50],
    }));
    let mut player = Player::new();
    offer(&mut player, &backup);
    player.reads("Records|1|Games left out as damaged, untrue or too new: 3.");
    merge(&mut player, &backup);
    assert_eq!(
        Vec::from_iter(player.files("records").iter().map(|name| player.file(name))),
        [crate::replays::v1_as_v3()]
    );
}

#[test]
fn a_maze_that_is_only_a_drawing_here_is_added() {
    let mut player = Player::with_files(&[("drawings/1.maze", b"name = A\n.@.#")]);
    merge(&mut player, &of_files(serde_json::json!({ "mazes/a.maze": "name = A\n.@.#" })));
    assert_eq!(player.files("mazes"), ["mazes/a.maze"]);
}

#[test]
fn every_file_is_in_a_backup_byte_for_byte() {
    let wide = crate::ordinary_files::utf16(".@.#\r\n");
    let files: [(&str, &[u8]); 4] = [
        ("mazes/cafe.maze", b"name = Caf\xe9\n.@.."),
        ("mazes/wide.maze", &wide),
        ("trash/old.maze", b"; mine\r\n.@#."),
        ("last.json.damaged-1", b"\0"),
    ];
    let mut other = Player::new();
    merge(&mut other, &back_up(&mut Player::with_files(&files)));
    for (name, bytes) in files {
        assert_eq!(std::fs::read(other.path(name)).unwrap(), bytes, "{name}");
    }
}

#[test]
fn a_large_merge_shows_its_progress_and_goes_on_behind_another_screen() {
    let record =
        |id: u64| (format!("records/{id}.json"), V1.replace(":255,", &format!(":{id},")).into());
    let mut player = Player::new();
    player.open(
        "backup.json",
        Ok(of_files(serde_json::Value::Object((1..=400).map(record).collect())).into()),
    );
    player.reads(" / 400");
    player.wait_for_the_merge();
    player.tap(&[Enter, Escape]);
    assert_eq!(player.screen(), Screen::Title);
    player.waits_for("The backup is merged in.");
    assert_eq!(player.files("records").len(), 400);
}

#[test]
fn a_backup_that_is_cut_off_says_so() {
    let backup = of_files(serde_json::json!({ "records/a.json": V1 }));
    let mut player = Player::new();
    player.open("backup.json", Ok(backup[..backup.len() - 30].into()));
    player.reads("The backup is cut off.");
}

#[test]
fn a_backup_cannot_write_outside_the_data_folder() {
    for name in [
        "../x",
        "/x",
        "mazes/../../x",
        "mazes/..",
        r"mazes/..\x",
        "mazes/c:x",
        "cache/records.json",
    ] {
        let mut player = Player::new();
        player.open("b.json", Ok(of_files(serde_json::json!({ name: "x" })).into()));
        player.reads("Nothing is called");
    }
}

#[test]
fn a_new_copy_on_an_iphones_home_screen_leads_to_a_backup() {
    let mut player = Player::new();
    player.world().resource_mut::<blocksnake::internals::Host>().is_newly_installed = true;
    let mut installed = player.another();
    installed.reads("What you played in Safari is still there.");
    installed.choose("Start afresh");
    assert_eq!(installed.screen(), Screen::Title);
}

#[test]
fn a_game_that_was_played_on_comes_back_only_once_it_has_been_deleted() {
    let mut player = Player::starting(Mode::Arcade, "28x18");
    player.step();
    let backup = back_up(&mut player);
    player.go(&["Continue", "Resume"]);
    player.step();
    player.tap(&[Escape]);
    merge(&mut player, &backup);
    let [later] = player.files("saves").try_into().unwrap();
    std::fs::remove_file(player.path(&later)).unwrap();

    let mut player = player.another();
    merge(&mut player, &backup);
    player.choose("Continue");
    assert_eq!((player.screen(), player.steps()), (Screen::Pause, 1));
}

#[test]
fn a_merged_drawing_edits_no_maze_of_this_device_and_other_files_are_not_counted() {
    let mut player = Player::with_files(&[("mazes/yard.maze", b".@..")]);
    let files = serde_json::json!({
        "drawings/1.maze": "; edits mazes/yard.maze\n.@.#",
        "mazes/notes.txt": "",
    });
    merge(&mut player, &of_files(files.clone()));
    assert!(!player.file("drawings/1.maze").contains("edits"));
    let mut other = Player::new();
    offer(&mut other, &of_files(files));
    other.reads("would add:|Drawings|1|Merge");
}

#[test]
fn the_size_of_a_window_is_no_choice_and_stays_on_its_device() {
    let mut laptop =
        Player::with_files(&[("settings.toml", b"window = \"900x600\"\ntheme = \"amber\"")]);
    let mut desktop = Player::with_files(&[("settings.toml", b"window = \"1920x1080\"")]);
    merge(&mut desktop, &back_up(&mut laptop));
    assert_eq!(desktop.settings().theme, Theme::Amber);
    assert_eq!(desktop.settings().window, "1920x1080");
}
