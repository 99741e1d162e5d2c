//! The real binary in a real window, under Xvfb with Mesa's software Vulkan.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use bevy::math::{IRect, IVec2};
use blocksnake::internals::Layout;
use blocksnake::rules::{Cell, Mode};

use crate::support::{Player, program};

const WINDOW: IRect = IRect { min: IVec2::ZERO, max: IVec2::new(1280, 720) };
const LOGO: IRect = IRect { min: IVec2::ZERO, max: IVec2::new(640, 120) };
const WALL: u32 = 0x3d84ad;
const WHITE: u32 = 0xf2f5ff;
const BODY: u32 = 0x5fe06b;
const HEAD: u32 = 0x84e590;
const FOOD: u32 = 0xff4f45;
const RED: u32 = 0xff5a4d;

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Display {
    name: String,
    _server: Running,
}

impl Display {
    fn new() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"])
            .stdout(Stdio::piped());
        let mut server = Running(xvfb.spawn().expect("Xvfb is installed"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { name: format!(":{number}"), _server: server }
    }

    fn run(&self, command: &str) -> Vec<u8> {
        let mut words = command.split(' ');
        let mut program = Command::new(words.next().unwrap());
        let output = program.args(words).env("DISPLAY", &self.name).output().unwrap();
        assert!(output.status.success(), "{command}: {output:?}");
        output.stdout
    }

    #[track_caller]
    fn wait_for(&self, what: &str, is_shown: impl Fn(&Pixels) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(90);
        while !is_shown(&Pixels(self.run("import -window root -depth 8 rgb:-"))) {
            assert!(Instant::now() < deadline, "the window never showed {what}");
            std::thread::sleep(Duration::from_millis(100));
        }
    }
}

struct Pixels(Vec<u8>);

impl Pixels {
    fn count(&self, color: u32, rect: IRect) -> usize {
        let indices = (rect.min.y..rect.max.y)
            .flat_map(|y| (rect.min.x..rect.max.x).map(move |x| y * 1280 + x));
        let is_near = |pixel: &[u8]| {
            pixel.iter().zip(&color.to_be_bytes()[1..]).all(|(a, b)| a.abs_diff(*b) < 3)
        };
        indices.filter(|index| is_near(&self.0[*index as usize * 3..][..3])).count()
    }

    fn fills(&self, color: u32, rect: IRect) -> bool {
        self.count(color, rect) as i32 > rect.size().element_product() / 4
    }
}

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
        let column = layout.rect(Cell::new(5, 4)).union(layout.rect(Cell::new(5, 17)));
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
