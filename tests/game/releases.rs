//! What each release stored opens whole. `tests/files/` has a data folder and a backup of each.

use std::path::Path;

use bevy::prelude::KeyCode::*;
use blocksnake::internals::{Editor, SavedGames, Screen, Theme};

use crate::backups::{back_up, merge};
use crate::support::Player;

/// The names and contents of the files in `root`, and in its folders.
fn files_in(root: &Path) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(root).unwrap().map(Result::unwrap) {
        let name = entry.file_name().display().to_string();
        match std::fs::read(entry.path()) {
            Ok(bytes) => files.push((name, bytes)),
            Err(_) => {
                let inner = files_in(&entry.path()).into_iter();
                files.extend(inner.map(|(file, bytes)| (format!("{name}/{file}"), bytes)));
            }
        }
    }
    files
}

/// A player with the folder, one who has merged the backup, and one who has merged today's backup
/// of the folder. Each has started the game again since.
fn players(folder: &str, backup: &str) -> [Player; 3] {
    let files = files_in(&Path::new("tests/files").join(folder));
    let files: Vec<_> = files.iter().map(|(name, bytes)| (name.as_str(), &bytes[..])).collect();
    let mut old = Player::with_files(&files);
    let mut merged = Player::new();
    merge(&mut merged, &std::fs::read_to_string(Path::new("tests/files").join(backup)).unwrap());
    let mut moved = Player::new();
    merge(&mut moved, &back_up(&mut old));
    [old, merged, moved].map(|player| player.another())
}

fn drawing(player: &mut Player) -> String {
    player.world().resource::<Editor>().maze.to_string()
}

#[test]
fn the_first_release() {
    for mut player in players("data-v1", "backup-v1.json") {
        assert!(!player.text().contains(".json"), "{}", player.text());
        assert_eq!(player.settings().theme, Theme::Phosphor);
        assert_eq!(["mazes", "records"].map(|folder| player.files(folder).len()), [1, 1]);
        let maze = player.files("mazes").remove(0);
        assert!(player.file(&maze).contains(".....@....##"));
        player.choose("Continue");
        assert_eq!((player.screen(), player.steps() > 0), (Screen::Pause, true));
    }
}

#[test]
fn release_4f617f8() {
    // What that release showed of each of its saved games, the latest first.
    let boards = include_str!("../files/boards-4f617f8.txt");
    for mut player in players("data-4f617f8", "backup-4f617f8.json") {
        assert!(!player.text().contains(".json"), "{}", player.text());
        player.reads("★ 3 / 210");
        assert_eq!((player.settings().theme, player.settings().keys.keys[0]), (Theme::Amber, KeyI));
        assert_eq!(player.settings().game.options(0).board.to_string(), "16x12");
        assert_eq!(["mazes", "records"].map(|folder| player.files(folder).len()), [1, 3]);
        assert!(drawing(&mut player).contains(".....@....#"));

        let saved = player.world().resource::<SavedGames>().all().to_vec();
        let mut shown = Vec::new();
        for game in saved {
            player.world().trigger(blocksnake::internals::ContinueGame::Named(game.file.clone()));
            player.world().flush();
            player.frame(0);
            shown.push(player.game().to_string());
        }
        assert_eq!(shown.join("\n"), boards);
    }
}
