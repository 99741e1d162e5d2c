use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use blocksnake::internals::{
    Field, Host, Screen, Settings, SettingsFile, Sliding, TextFile, Theme,
};
use blocksnake::rules::{Direction, Mode};
use proptest::prelude::*;

use crate::support::{Player, seeded};

const V1: &str = include_str!("../files/settings-v1.toml");

fn read(text: &str) -> Settings {
    let (settings, problems) = SettingsFile::from_bytes(text.as_bytes()).unwrap().settings();
    assert_eq!(problems, []);
    settings
}

#[test]
fn a_version_1_file_opens_whole() {
    let settings = read(V1);
    for (name, value) in V1.lines().skip(1).filter_map(|line| line.split_once(" = ")) {
        let get = &Field::named(name).unwrap().get;
        assert_eq!(get(&settings), value.trim_matches('"'));
    }
}

#[test]
fn a_file_as_people_type_it_reads_like_a_clean_one() {
    let typed =
        "\u{feff}# Mine\r\n\r\n MODE=Classic  \r\nReduced_Motion = TRUE # calm\r\nkey-up = 'keyi'";
    assert_eq!(read(typed), read("mode = \"classic\"\nreduced-motion = true\nkey-up = \"I\""));
}

#[test]
fn one_bad_value_is_named_and_the_rest_count_and_saving_keeps_both_it_and_comments() {
    let text = "# Mine\nmusic = 11\nmode = \"classic\"\nmuted = false # for now\n";
    let mut player = Player::with_files(&[("settings.toml", text.as_bytes())]);
    player.reads("settings.toml, line 2: music cannot be \"11\". Allowed: 0 to 10.");
    assert_eq!(player.settings().game.mode, Mode::Classic);
    player.tap(&[KeyM]);
    assert_eq!(player.file("settings.toml"), text.replace("false", "true"));
}

#[test]
fn what_notepad_powershell_and_word_processors_write_is_read() {
    let clean = "theme = \"amber\"\nname = \"José\"\nmuted = true\n";
    let wide = SettingsFile::from_bytes(&crate::ordinary_files::utf16(clean)).unwrap();
    assert_eq!(wide.settings(), (read(clean), vec![]));
    assert_eq!(read("theme = “amber”\nname = ‘José’\nmuted\u{a0}=\u{a0}true"), read(clean));
}

#[test]
fn a_line_in_another_encoding_spoils_only_itself_and_stays_in_the_file() {
    let appended = &crate::ordinary_files::utf16("pad = true\r\n")[2..];
    for bad in [b"name = \"Jos\xe9\"\n", appended] {
        let bytes = [b"theme = \"amber\" # \xe0 moi\n", bad].concat();
        let mut player = Player::with_files(&[("settings.toml", &bytes)]);
        player.reads("settings.toml, line 2: It is not UTF-8 text.");
        player.tap(&[KeyM]);
        assert!(std::fs::read(player.path("settings.toml")).unwrap().starts_with(&bytes));
        let settings = player.another().settings().clone();
        assert_eq!(settings, Settings { theme: Theme::Amber, muted: true, ..default() });
    }
}

#[test]
fn no_file_and_no_pair_of_windows_gives_a_key_two_jobs() {
    let mut player = Player::with_files(&[("settings.toml", b"key-up = 'K'\nkey-pause = 'K'")]);
    player.reads("line 2: K is already the key for key-up.");
    assert_eq!(read("key-up = 'P'"), read("key-up = 'P'\nkey-pause = 'W'"));

    let mut one = Player::new();
    let mut other = one.another();
    for (player, job) in [(&mut one, "Up"), (&mut other, "Pause")] {
        player.go(&["Settings", "Keys", job]);
        player.tap(&[KeyK]);
    }
    assert_eq!(read(&one.file("settings.toml")), read("key-up = 'P'\nkey-pause = 'K'"));
}

#[test]
fn each_game_remembers_its_board_and_no_twists_keeps_the_level() {
    let mut player = Player::new();
    player.go(&["Change", "Level", "Wrap", "No twists"]);
    assert_eq!((player.settings().game.level, player.settings().game.wrap), (2, false));
    player.go(&["Board", "40 × 20", "Classic", "Board", "100 × 20"]);
    let mut next = player.another();
    assert_eq!(next.settings().game.options(0).board.to_string(), "100x20");
    next.choose("Arcade");
    assert_eq!(next.game().options.board.to_string(), "40x20");
}

#[test]
fn the_docs_name_every_setting() {
    let docs = include_str!("../../docs/data.md");
    for field in Field::all().iter().filter(|field| !field.name.starts_with("player-")) {
        assert!(docs.contains(&format!("`{}`", field.name)), "{}", field.name);
    }
}

#[test]
fn two_windows_each_save_what_they_changed() {
    let mut one = Player::new();
    let mut other = one.another();
    one.go(&["Change", "Classic"]);
    other.choose("Settings");
    other.choose("Theme");
    let settings = one.another().settings().clone();
    assert_eq!((settings.game.mode, settings.theme), (Mode::Classic, Theme::Console));
}

#[test]
fn a_key_is_rebound_swaps_with_the_job_that_had_it_and_reset_undoes_it() {
    let mut player = Player::new();
    player.choose("Settings");
    player.choose("Keys");
    player.choose("Down");
    player.tap(&[KeyM]);
    player.reads("Mute|S");
    assert!(!player.settings().muted);

    let mut next = player.another();
    next.tap(&[Space, KeyM]);
    assert_eq!(next.snake().queue.turns(), [Direction::Down]);
    player.choose("Reset");
    assert_eq!(*player.another().settings(), Settings::default());
}

#[test]
fn the_keys_that_work_the_menus_cannot_be_given_away() {
    let mut player = Player::with_files(&[("settings.toml", b"key-mute = 'Escape'")]);
    player.reads("key-mute cannot be");
    player.choose("Settings");
    player.choose("Keys");
    for key in [Escape, Enter, Space, ArrowDown] {
        player.choose("Mute");
        player.tap(&[key]);
        assert_eq!((player.screen(), &*player.settings()), (Screen::Keys, &Settings::default()));
    }
    player.tap(&[KeyK]);
    player.reads("Mute|K");
}

#[test]
fn smooth_motion_shows_a_turn_at_once_changes_no_game_and_yields_to_reduced_motion() {
    let sliding = |player: &mut Player| {
        let world = player.world();
        let mut places = world.query_filtered::<&Transform, With<Sliding>>();
        places.iter(world).map(|place| place.translation).max_by(|a, b| a.z.total_cmp(&b.z))
    };
    let [mut smooth, mut plain] = [true, false].map(|is_smooth| {
        let mut player = Player::on(">R");
        player.settings().smooth = Some(is_smooth);
        player.tap(&[ArrowRight]);
        player.wait(100);
        player
    });
    let before = sliding(&mut smooth).unwrap();
    smooth.tap(&[ArrowDown]);
    plain.tap(&[ArrowDown]);
    let after = sliding(&mut smooth).unwrap();
    assert!(after.x < before.x && after.y < before.y);
    assert_eq!((smooth.game(), sliding(&mut plain)), (plain.game(), None));

    smooth.world().resource_mut::<Host>().reduces_motion = true;
    smooth.frame(0);
    assert_eq!(sliding(&mut smooth), None);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn an_edit_to_one_line_spoils_no_other(line in 1..20_usize, at in 0..8_usize, text in "[a-z0-9=\"'#é\\[ ]{1,5}") {
        let mut lines: Vec<_> = V1.lines().map(String::from).collect();
        lines[line].insert_str(at, &text);
        let (settings, problems) = SettingsFile::parse(&lines.join("\n")).unwrap().settings();
        let clean = read(V1);
        // The line for the board sets each mode's.
        let differing = Field::differing(&settings, &clean).filter(|field| field.name != "classic-board");
        prop_assert!(differing.count() <= 1 && problems.iter().all(|(number, _)| *number == line + 1));
    }
}

#[test]
fn settings_says_when_the_sound_is_off() {
    let mut player = Player::new();
    player.settings().muted = true;
    player.go(&["Settings", "Sound is off"]);
    assert!(!player.settings().muted && !player.text().contains("Sound is off"));
}
