//! The real binary in a real window, under Xvfb with Mesa's software Vulkan.
#![cfg(target_os = "linux")]

use std::process::Command;

use blocksnake::internals::Layout;
use blocksnake::rules::{Cell, Mode};

use crate::support::display::*;
use crate::support::{Player, program};

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick; ./dev test runs it"]
fn real_keys_play_pause_die_and_restart() {
    let layout = Player::starting(Mode::Arcade, "").world().resource::<Layout>().clone();
    let cell = |x, y| layout.rect(Cell::new(x, y));
    let display = Display::new();
    let data = tempfile::tempdir().unwrap();
    let _game = Running(
        program("--seed 7")
            .env("BLOCKSNAKE_DATA_DIR", data.path())
            .env("DISPLAY", &display.name)
            .spawn()
            .unwrap(),
    );

    display.wait_for("the logo", |it| it.count(WHITE, LOGO) > 5000 && it.count(BODY, LOGO) > 5000);

    display.run("xdotool search --name Blocksnake windowfocus --sync");
    display.run("xdotool key space Return");
    display.wait_for("the start, paused under a card", |it| {
        it.fills(HEAD, cell(5, 1))
            && it.fills(FOOD, cell(27, 0))
            && it.fills(WALL, cell(28, 9))
            && it.count(WHITE, cell(7, 4).union(cell(26, 14))) > 500
    });

    display.run("xdotool key Return s");
    let column = cell(5, 3).union(cell(5, 17));
    display.wait_for("the snake going down", |it| it.count(HEAD, column) > 200);
    display.wait_for("the end", |it| {
        it.fills(HEAD, cell(5, 17))
            && it.count(RED, cell(5, 18)) > 100
            && it.count(RED, layout.field()) > 500
    });

    display.wait_for("a new game", |it| {
        display.run("xdotool key space");
        it.count(RED, WINDOW) == 0 && it.fills(WALL, cell(5, 18))
    });
}

#[test]
#[ignore = "needs Xvfb; ./dev test runs it"]
fn with_no_graphics_adapter_the_game_says_so() {
    let display = Display::new();
    let mut game = program("");
    game.env("DISPLAY", &display.name)
        .env("VK_DRIVER_FILES", "none")
        .env("VK_ICD_FILENAMES", "none");
    let output = game.output().unwrap();
    let error = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1));
    assert!(error.contains("no graphics adapter") && !error.contains("panicked"), "{error}");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick; ./dev test runs it"]
fn a_signal_saves_the_game() {
    let layout = Player::starting(Mode::Arcade, "").world().resource::<Layout>().clone();
    let display = Display::new();
    for signal in ["-TERM", "-INT", "-HUP"] {
        let player = Player::new();
        let mut game = Running(
            program("--seed 7 --wrap")
                .env("BLOCKSNAKE_DATA_DIR", player.path(""))
                .env("DISPLAY", &display.name)
                .spawn()
                .unwrap(),
        );
        display.wait_for("the logo", |it| it.count(WHITE, LOGO) > 5000);
        display.run("xdotool search --name Blocksnake windowfocus --sync key space s");
        let column = layout.rect(Cell::new(5, 5)).union(layout.rect(Cell::new(5, 17)));
        display.wait_for("the snake going down", |it| {
            it.count(WHITE, LOGO) < 5000 && it.count(HEAD, column) > 200
        });
        Command::new("sh")
            .args(["-c", &format!("kill {signal} {}", game.0.id())])
            .status()
            .unwrap();
        game.0.wait().unwrap();
        let mut later = player.another();
        later.choose("Continue");
        assert!(later.steps() >= 3, "{signal}");
    }
}
