use std::io::{self, BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use bevy::app::AppExit;
use bevy::prelude::KeyCode::*;
use bevy::window::WindowCloseRequested;
use blocksnake::Replay;
use blocksnake::internals::{Folder, Outgoing, Screen, Storage, Store, TextFile};
use blocksnake::rules::Mode;

use crate::replays::V1;
use crate::support::Player;

#[test]
fn a_damaged_file_is_set_aside_and_the_player_is_told() {
    for name in ["settings.toml", "unfinished.json", "last.json", "records/a.json"] {
        let earlier = format!("{name}.damaged-1");
        let mut player = Player::with_files(&[(name, b"\0\0\0"), (&earlier, b"older")]);
        player.reads(&format!("{name} is damaged, and was set aside as {name}.damaged-2."));
        player.score(1);
        assert_eq!(
            (player.file(&earlier), player.file(&format!("{name}.damaged-2"))),
            ("older".into(), "\0\0\0".into())
        );
    }
}

#[test]
fn a_file_from_a_newer_release_is_left_as_it_is() {
    let replay = r#"{"version":4,"all":"new"}"#;
    for (name, text) in [
        ("settings.toml", "version = 2\n[new]"),
        ("last.json", replay),
        ("unfinished.json", replay),
        ("records/a.json", replay),
    ] {
        let mut player = Player::with_files(&[(name, text.as_bytes())]);
        player.reads("newer release");
        player.score(1);
        player.tap(&[Space]);
        player.step();
        player.tap(&[Escape, KeyM]);
        assert_eq!(player.file(name), text);
    }
}

/// A folder that takes no more.
struct Full(Folder);

impl Storage for Full {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name, limit)
    }
    fn write(&self, _: &str, _: &[u8]) -> io::Result<()> {
        Err(io::ErrorKind::StorageFull.into())
    }
    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.0.rename(name, new_name)
    }
    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }
    fn list(&self, folder: &str) -> Vec<String> {
        self.0.list(folder)
    }
}

#[test]
fn on_a_full_disk_the_game_plays_says_so_once_and_keeps_what_it_had() {
    let mut player = Player::new();
    player.score(1);
    let (last, full) = (player.file("last.json"), Full(Folder(player.path(""))));
    player.world().insert_resource(Store::new(full));
    player.tap(&[KeyM]);
    player.reads("cannot save");
    player.score(2);
    (0..10).for_each(|_| player.frame(1000));
    player.score(1);
    player.reads("Best 2");
    assert!(!player.text().contains("cannot save"));
    player.reads("Not saved");
    assert_eq!(player.file("last.json"), last);
}

#[test]
fn quitting_asks_first_while_anything_is_not_saved() {
    let close = |player: &mut Player| {
        let window = player.window;
        player.world().write_message(WindowCloseRequested { window });
        player.frame(0);
        player.app.should_exit()
    };
    let mut player = Player::starting(Mode::Arcade, "");
    assert_eq!(close(&mut player.another()), Some(AppExit::Success));
    let full = Full(Folder(player.path("")));
    player.world().insert_resource(Store::new(full));
    player.step();
    assert_eq!(close(&mut player), None);
    player.choose("Back up");
    assert!(matches!(player.shared(), Outgoing::File { text, .. } if text.contains("saves/")));
    player.choose("Stay");
    assert_eq!((player.screen(), player.steps()), (Screen::Pause, 1));
    assert_eq!([close(&mut player), close(&mut player)], [None, Some(AppExit::error())]);
}

/// The test runs its own binary as the writer.
#[test]
fn a_writer_killed_200_times_always_leaves_a_whole_file() {
    if let Some(path) = std::env::var_os("WRITE_FOR_EVER_IN") {
        let store = Store::new(Folder(path.into()));
        for padding in (0..9).cycle() {
            store.save::<Replay>("last.json", " ".repeat(padding * 5000) + V1);
            assert_eq!(store.failure(), None);
            eprintln!("saved");
        }
    }
    let folder = tempfile::tempdir().unwrap();
    for kill in 0..200 {
        let mut writer = Command::new(std::env::current_exe().unwrap());
        writer.args(["a_writer_killed", "--nocapture"]).env("WRITE_FOR_EVER_IN", folder.path());
        let mut writer = writer.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut reports = BufReader::new(writer.stderr.take().unwrap()).lines();
        assert_eq!(reports.next().unwrap().unwrap(), "saved");
        std::thread::sleep(Duration::from_micros(kill * 37));
        writer.kill().unwrap();
        writer.wait().unwrap();
        let bytes = std::fs::read(folder.path().join("last.json")).unwrap();
        assert_eq!(
            Replay::from_bytes(&bytes).unwrap().to_json(),
            crate::replays::v1_as_v3(),
            "after kill {kill}"
        );
    }
    assert_eq!(Folder(folder.path().into()).swept().list("").len(), 1, "a draft is left");
}

#[test]
fn a_removal_waits_only_for_its_own_replacement() {
    let mut player = Player::starting(Mode::Arcade, "");
    // Nothing can be written where a folder is in the way.
    std::fs::create_dir(player.path("in-the-way")).unwrap();
    player.world().resource::<Store>().stage("in-the-way", "text");
    for _ in 0..4 {
        player.step();
        player.tap(&[KeyP]);
        assert_eq!(player.files("saves").len(), 1);
        player.tap(&[KeyP]);
    }
    player.finish();
    assert_eq!(player.files("saves"), [""; 0]);
}

#[test]
fn a_file_stays_until_the_last_of_its_replacements_is_written() {
    let player = Player::with_files(&[("first", b"1")]);
    let store = Store::new(Full(Folder(player.path(""))));
    for (old, new) in [("first", "second"), ("second", "third")] {
        store.stage(new, "2");
        store.discard(old, Some(new));
        assert!(store.flush().is_err());
        assert_eq!(player.file("first"), "1");
    }
}

#[test]
fn only_our_own_drafts_are_swept() {
    let player =
        Player::with_files(&[(".tmpAbCdEf", b"theirs"), (".blocksnake-draft-AbCdEf", b"")]);
    assert_eq!(Folder(player.path("")).swept().list(""), [".tmpAbCdEf"]);
}

#[test]
fn what_macos_leaves_beside_a_maze_is_skipped() {
    let mut player = Player::with_files(&[("mazes/._x.maze", b"\0\x05\x16\x07")]);
    assert!(!player.text().contains("Cannot open"));
}
