//! What must take no longer as a game or a list grows: each at ten times its usual size, and at that size.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use blocksnake::internals::{ChosenSeed, SavedGames, Screen, Settings, Store};
use blocksnake::rules::{Game, Twist};
use tempfile::TempDir;

use crate::{headless, medians, report};

const USUAL: usize = 2000;
const STEP: Duration = Duration::from_millis(200);

pub fn all() {
    let times = medians(21, saving(10 * USUAL), saving(USUAL));
    report(
        "A frame that saves a step, after 20,000 steps and after 2,000",
        times,
        "µs",
        "at most 1.5",
    );
    let times = medians(21, rewinding(10 * USUAL), rewinding(USUAL));
    report("A rewind, after 20,000 steps and after 2,000", times, "µs", "at most 1.5");
    let times = medians(21, in_records(10 * USUAL), in_records(USUAL));
    report("A key in Records, with 20,000 and with 2,000", times, "µs", "at most 1.5");
    let times = medians(11, starting(10 * USUAL), starting(USUAL));
    report(
        "A start, with 20,000 records and 2,000 saved games and with a tenth of each",
        times,
        "ms",
        "at most 3",
    );
}

fn mean_microseconds(count: u32, mut work: impl FnMut()) -> f64 {
    let began = Instant::now();
    (0..count).for_each(|_| work());
    began.elapsed().as_secs_f64() * 1e6 / f64::from(count)
}

/// Goes round a square, so that the replay gains a turn at every step.
fn step(app: &mut App) {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
    let key = [ArrowDown, ArrowLeft, ArrowUp, ArrowRight]
        [app.world().resource::<Game>().step as usize % 4];
    headless::tap(app.world_mut(), key);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(STEP)).update();
}

fn play_to(app: &mut App, steps: usize) {
    while app.world().resource::<Game>().step < steps as u64 {
        step(app);
    }
}

/// Its files are in memory, and written at every step as a browser's are.
fn zen_game(steps: usize) -> App {
    let mut app = headless::app(App::new());
    app.insert_resource(ChosenSeed(Some(7)));
    app.world_mut().resource_mut::<Settings>().game.twists[Twist::Zen as usize] = true;
    headless::tap(app.world_mut(), KeyCode::Space);
    app.update();
    play_to(&mut app, steps);
    app
}

fn saving(steps: usize) -> impl FnMut() -> f64 {
    let mut app = zen_game(steps);
    move || {
        mean_microseconds(32, || {
            step(&mut app);
            app.world().resource::<Store>().flush().unwrap();
        })
    }
}

fn rewinding(steps: usize) -> impl FnMut() -> f64 {
    let mut app = zen_game(steps);
    move || {
        play_to(&mut app, steps);
        let time = mean_microseconds(16, || {
            headless::tap(app.world_mut(), KeyCode::KeyZ);
            app.update();
        });
        assert_eq!(app.world().resource::<Game>().step, steps as u64 - 128);
        time
    }
}

/// A data folder with ten records in each table, and a table for each size of board.
fn folder_of_records(count: usize) -> TempDir {
    let data = tempfile::tempdir().unwrap();
    std::fs::create_dir(data.path().join("records")).unwrap();
    for number in 0..count {
        let board = format!("{}x{}", 8 + number / 10 % 50, 8 + number / 500);
        let text = include_str!("../../tests/files/replay-v1.json").replace("28x18", &board);
        let text = text.replace(":255,", &format!(":{},", number + 1));
        std::fs::write(data.path().join(format!("records/{number}.json")), text).unwrap();
    }
    data
}

/// The time from nothing to the end of Home's first frame, with one saved game to ten records.
fn starting(records: usize) -> impl FnMut() -> f64 {
    let data = folder_of_records(records);
    std::fs::create_dir(data.path().join("saves")).unwrap();
    for number in 1..=records / 10 {
        let game = serde_json::json!({
            "version": 1,
            "options": { "mode": "arcade", "board": "28x18", "seed": number },
            "result": { "status": "playing", "steps": 3, "score": 0, "length": 2 },
            "label": { "id": number, "date": "2026-12-31", "local": true },
            "turns": [""],
            "saved": { "time": number },
        });
        std::fs::write(data.path().join(format!("saves/{number}.json")), game.to_string()).unwrap();
    }
    // A player's files come a few at a time, so no start but the first meets them all unindexed.
    drop(headless::app_in(data.path()));
    move || {
        let began = Instant::now();
        let app = headless::app_in(data.path());
        let time = began.elapsed();
        assert_eq!(app.world().resource::<SavedGames>().all().len(), records / 10);
        time.as_secs_f64() * 1e3
    }
}

fn in_records(count: usize) -> impl FnMut() -> f64 {
    let data = folder_of_records(count);
    let mut app = headless::app_in(data.path());
    Screen::Records.open(&mut app.world_mut().commands());
    app.world_mut().flush();
    app.update();
    move || {
        mean_microseconds(10, || {
            headless::tap(app.world_mut(), KeyCode::ArrowRight);
            app.update();
        })
    }
}
