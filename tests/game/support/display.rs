//! A screen under Xvfb, and what is on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use bevy::math::{IRect, IVec2};

pub const WINDOW: IRect = IRect { min: IVec2::ZERO, max: IVec2::new(1280, 720) };
pub const LOGO: IRect = IRect { min: IVec2::ZERO, max: IVec2::new(640, 120) };
pub const WALL: u32 = 0x3b78ff;
pub const WHITE: u32 = 0xf2f5ff;
pub const BODY: u32 = 0x5fe06b;
pub const HEAD: u32 = 0xa8eab5;
pub const FOOD: u32 = 0xff4f45;
pub const RED: u32 = 0xff5a4d;

/// A process that does not outlive its test.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Display {
    pub name: String,
    _server: Running,
}

impl Display {
    pub fn new() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"])
            .stdout(Stdio::piped());
        let mut server = Running(xvfb.spawn().expect("Xvfb is installed"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { name: format!(":{number}"), _server: server }
    }

    pub fn run(&self, command: &str) -> Vec<u8> {
        let mut words = command.split(' ');
        let mut program = Command::new(words.next().unwrap());
        let output = program.args(words).env("DISPLAY", &self.name).output().unwrap();
        assert!(output.status.success(), "{command}: {output:?}");
        output.stdout
    }

    #[track_caller]
    pub fn wait_for(&self, what: &str, is_shown: impl Fn(&Pixels) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(90);
        while !is_shown(&Pixels(self.run("import -window root -depth 8 rgb:-"))) {
            assert!(Instant::now() < deadline, "the window never showed {what}");
            std::thread::sleep(Duration::from_millis(100));
        }
    }
}

pub struct Pixels(pub Vec<u8>);

impl Pixels {
    pub fn count(&self, color: u32, rect: IRect) -> usize {
        let indices = (rect.min.y..rect.max.y)
            .flat_map(|y| (rect.min.x..rect.max.x).map(move |x| y * 1280 + x));
        let is_near = |pixel: &[u8]| {
            pixel.iter().zip(&color.to_be_bytes()[1..]).all(|(a, b)| a.abs_diff(*b) < 3)
        };
        indices.filter(|index| is_near(&self.0[*index as usize * 3..][..3])).count()
    }

    pub fn fills(&self, color: u32, rect: IRect) -> bool {
        self.count(color, rect) as i32 > rect.size().element_product() / 4
    }
}
