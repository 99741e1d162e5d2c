//! What the careless player can do. Any action may follow any other.

use std::sync::LazyLock;

use base64::prelude::*;
use bevy::prelude::KeyCode::{self, *};
use blocksnake::Autopilot;
use blocksnake::internals::{Host, Layout, Link, Screen, Seat, Stage};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::household::Household;

const KEYS: [KeyCode; 20] = [
    ArrowUp, ArrowRight, ArrowDown, ArrowLeft, Space, Space, Enter, Escape, Tab, KeyP, KeyR, KeyR,
    KeyV, KeyC, KeyT, KeyZ, KeyK, KeyI, KeyW, KeyM,
];

/// The ids of the controls that lead from Home to each way to play, and to the deeper screens.
const ROUTES: &[&[&str]] = &[
    &["play"],
    &["play"],
    &["continue", "resume"],
    &["continue", "resume"],
    &["classic"],
    &["change", "zen", "play"],
    &["change", "board"],
    &["campaign", "1"],
    &["campaign", "play"],
    &["daily", "play"],
    &["daily", "2027-01-01", "play"],
    &["versus", "start"],
    &["versus", "start"],
    &["online", "host", "change"],
    &["online", "host", "people"],
    &["online", "host", "name"],
    &["create", "0", "play"],
    &["create", "0", "edit"],
    &["create", "0", "rename"],
    &["create", "0", "delete"],
    &["create", "draw", "options"],
    &["create", "trash"],
    &["saved-games"],
    &["saved-games", "select", "select-all", "delete"],
    &["records"],
    &["records", "statistics"],
    &["autopilot"],
    &["pit"],
    &["records", "skins"],
    &["records", "campaign"],
    &["sprint", "feast", "play"],
    &["sprint", "challenge"],
    &["campaign", "21", "hint"],
    &["create", "blank-puzzle", "thing-food"],
    &["settings", "keys"],
];

#[derive(Clone, Debug)]
pub enum Action {
    Key(KeyCode),
    /// Two keys within one frame.
    Keys(KeyCode, KeyCode),
    /// The control with this number, counted round the page.
    Press(usize),
    DoublePress(usize),
    Wait,
    /// Goes home, and from there presses these controls.
    Go(&'static [&'static str]),
    /// Steers well, by hand, for so many steps.
    Play(usize),
    /// Lets the snake run on until the game is over.
    Crash,
    /// Gives the autopilot so many steps, and takes the snake back.
    HandOver(usize),
    /// Gives the job on this row of the Keys screen another key.
    Bind(&'static str, KeyCode),
    /// Starts a match in which a second person has I J K L.
    SeatAGuest,
    /// Opens the link with this number, and races or plays it.
    FollowLink(usize),
    BackUp,
    /// Merges the backup with this number.
    Merge(usize),
    Reload,
    CloseAndOpen,
    SwitchWindow,
    SwitchDevice,
    Midnight,
    FillTheDisk,
    MakeRoom,
}

pub fn random(seed: u64, count: usize) -> Vec<Action> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut below = move |limit: usize| (rng.next_u64() % limit as u64) as usize;
    let mut next = || match below(100) {
        0..17 => Action::Key(KEYS[below(KEYS.len())]),
        17..21 => Action::Keys(KEYS[below(KEYS.len())], KEYS[below(KEYS.len())]),
        21..37 => Action::Press(below(60)),
        37..41 => Action::DoublePress(below(60)),
        41..43 => Action::Wait,
        43..55 => Action::Go(ROUTES[below(ROUTES.len())]),
        55..67 => Action::Play([4, 12, 25, 110][below(4)]),
        67..76 => Action::Crash,
        76..78 => Action::HandOver(5 + below(15)),
        78..80 => Action::Bind(["key-up", "key-pause", "key-mute"][below(3)], KeyK),
        80 => Action::SeatAGuest,
        81..85 => Action::FollowLink(below(60)),
        85..87 => Action::BackUp,
        87..90 => Action::Merge(below(60)),
        90 => Action::Reload,
        91 => Action::CloseAndOpen,
        92..95 => Action::SwitchWindow,
        95 => Action::SwitchDevice,
        96 => Action::Midnight,
        97 => Action::FillTheDisk,
        _ => Action::MakeRoom,
    };
    (0..count).map(|_| next()).collect()
}

impl Action {
    pub fn perform(&self, home: &mut Household) {
        home.unix_time += if matches!(self, Self::Midnight) { 86_400 } else { 1 };
        let now = home.unix_time;
        home.player().world().resource_mut::<Host>().unix_time = now;
        let before = home.before_an_action();
        match *self {
            Self::Key(key) => home.tap(&[key]),
            Self::Keys(first, second) => home.tap(&[first, second]),
            Self::Press(number) => press(home, number, 1),
            Self::DoublePress(number) => press(home, number, 2),
            Self::Wait | Self::Midnight => home.frame(900),
            Self::Go(route) => go(home, route),
            Self::Play(steps) => play(home, steps),
            Self::Crash => crash(home),
            Self::HandOver(steps) => hand_over(home, steps),
            Self::Bind(job, key) => {
                go(home, &["settings", "keys", job]);
                home.tap(&[key]);
            }
            Self::SeatAGuest => {
                go(home, &[]);
                home.player().settings().seats =
                    [Seat::Arrows, Seat::Ijkl, Seat::Nobody, Seat::Nobody];
                go(home, &["versus", "start"]);
            }
            Self::FollowLink(number) => follow_a_link(home, number),
            Self::BackUp => go(home, &["data", "back-up"]),
            Self::Merge(number) => merge(home, number),
            Self::Reload => home.reload(false),
            Self::CloseAndOpen => home.reload(true),
            Self::SwitchWindow => home.switch_window(),
            Self::SwitchDevice => home.switch_device(),
            Self::FillTheDisk => home.device().disk.set_full(true),
            Self::MakeRoom => {
                home.device().disk.set_full(false);
                home.frame(6000);
            }
        }
        home.check_what_is_shown(&before);
        home.check_what_is_kept();
    }
}

fn press(home: &mut Household, number: usize, times: usize) {
    let ids = home.control_ids();
    if !ids.is_empty() {
        home.press(&ids[number % ids.len()], times);
    }
}

fn go(home: &mut Household, route: &[&str]) {
    let start = home.screen();
    for _ in 0..10 {
        match home.screen() {
            Screen::Title => break,
            // The card takes no key at first.
            Screen::End => home.frame(600),
            _ => {}
        }
        home.tap(&[Escape]);
    }
    let end = home.screen();
    home.require(end == Screen::Title, "every screen can be left", || {
        format!("Esc leads from {start:?} only as far as {end:?}")
    });
    for id in route {
        home.press(id, 1);
    }
}

/// Makes sure that a game is running, as far as a key or two can.
fn get_playing(home: &mut Household) {
    match home.screen() {
        Screen::Play => {}
        Screen::Pause => home.press("resume", 1),
        Screen::End => {
            home.frame(600);
            home.tap(&[Space]);
        }
        _ => go(home, &["play"]),
    }
}

fn play(home: &mut Household, steps: usize) {
    get_playing(home);
    let mut hand = Autopilot::new(0);
    for _ in 0..steps {
        if home.screen() != Screen::Play {
            break;
        }
        let player = home.player();
        let heading = player.snake().heading;
        let turn = hand.choose(player.world()).unwrap_or(heading);
        let on_screen = player.world().resource::<Layout>().on_screen(turn);
        let step_time = player.game().step_time().as_millis() as u64;
        home.tap(&[[ArrowUp, ArrowRight, ArrowDown, ArrowLeft][on_screen as usize]]);
        home.frame(step_time);
    }
}

fn crash(home: &mut Household) {
    if home.screen() == Screen::Play {
        home.player().set_off();
    }
    // With wrapping or zen it never ends.
    for _ in 0..40 {
        if home.screen() == Screen::Play {
            home.frame(500);
        }
    }
    home.frame(600);
}

fn hand_over(home: &mut Household, steps: usize) {
    play(home, 12);
    if home.screen() == Screen::Play {
        home.tap(&[KeyT]);
        for _ in 0..steps {
            home.frame(500);
        }
        home.tap(&[KeyT]);
    }
}

/// Links from friends: won stages, a puzzle, a duel, and one that hides a backup in a maze.
static FRIENDS_LINKS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let stage = |number: usize| &Stage::all()[number - 1];
    let win = |number| Link::to_replay(&stage(number).solution().unwrap()).at(None);
    let backup = r#"{"blocksnake-backup":1,"files":{"settings.toml":"theme = \"amber\""}}"#;
    let stream = miniz_oxide::deflate::compress_to_vec_zlib(backup.as_bytes(), 6);
    let disguised = format!("blocksnake:#maze=2.{}", BASE64_URL_SAFE_NO_PAD.encode(stream));
    vec![
        win(1),
        win(51),
        win(26),
        Link::to_maze(&stage(24).maze).at(None),
        disguised,
        "blocksnake:#daily=2027-01-01".into(),
    ]
});

fn follow_a_link(home: &mut Household, number: usize) {
    let links = [FRIENDS_LINKS.clone(), home.links.clone()].concat();
    let link = &links[number % links.len()];
    let settings = home.player().settings().clone();
    home.scoreboard = None;
    home.player().paste(link);
    home.frame(0);
    let is_unchanged = *home.player().settings() == settings;
    home.require(is_unchanged, "a link changes no setting", || format!("{link:.60}"));
    home.press("race", 1);
    home.press("try-it", 1);
}

fn merge(home: &mut Household, number: usize) {
    if home.backups.is_empty() {
        return;
    }
    let backup = home.backups[number % home.backups.len()].clone();
    go(home, &["data"]);
    home.check_what_is_kept();
    let before = home.device().disk.files("saves/");
    home.player().open("backup.json", Ok(backup.into()));
    home.player().wait_for_the_merge();
    if number.is_multiple_of(2) {
        home.press("merge-settings", 1);
    }
    home.press("main", 1);
    home.player().wait_for_the_merge();
    home.check_a_merge(&before);
}
