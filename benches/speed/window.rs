//! The real game in a real window: processor time, and how late its steps are.
//! A process can open only one event loop, so each scene runs in a child.

use std::process::Command;
use std::time::{Duration, Instant};

use bevy::prelude::World;
use bevy::prelude::*;
use bevy::winit::WinitSettings;
use blocksnake::internals::{self, ChosenSeed, Screen, Settings};
use blocksnake::rules::Game;
use blocksnake::rules::Place;

use crate::{headless, quantile, report};

const SETTLING: Duration = Duration::from_secs(4);

pub fn all() {
    let scenes = [
        ("play-reduced", "at most 0.25"),
        ("play", "no target"),
        ("pause", "at most 0.02"),
        ("menu", "at most 0.02"),
        ("menu-with-a-gamepad", "at most 0.05"),
    ];
    let times = scenes.map(|(scene, target)| {
        let times = ["on-demand", "continuous"].map(|redraw| child(scene, redraw, 10)[0]);
        report(&format!("Processor time, {scene}"), times, "%", target);
        times
    });
    let figures = child("play-reduced", "on-demand", 120);
    report("Processor time, 2 minutes of play", [figures[0], times[0][1]], "%", "at most 0.25");
    report("Lateness, 99th percentile, and a frame", [figures[1], 1000.0 / 60.0], "ms", "under 1");
    report("Drift in 2 minutes, and a frame", [figures[2], 1000.0 / 60.0], "ms", "under 1");
}

fn child(scene: &str, redraw: &str, seconds: u64) -> Vec<f64> {
    let data = tempfile::tempdir().unwrap();
    let output = Command::new("xvfb-run")
        .args(["-a", "-s", "-screen 0 1280x720x24"])
        .arg(std::env::current_exe().unwrap())
        .args([scene, redraw, &seconds.to_string()])
        .env("BLOCKSNAKE_DATA_DIR", data.path())
        .output()
        .unwrap();
    let text = String::from_utf8_lossy(&output.stdout);
    serde_json::from_str(text.lines().last().expect("the window opens")).unwrap()
}

/// When each step was made, and how long the next was to take.
#[derive(Resource, Default)]
struct Steps(Vec<(Instant, Duration)>);

/// Prints the share of a core that was used, the 99th percentile of lateness, and the drift.
pub fn run(scene: &str, redraw: &str, seconds: u64) {
    let mut app = internals::app();
    if redraw == "continuous" {
        app.insert_resource(WinitSettings::continuous());
    }
    if scene.ends_with("gamepad") {
        app.world_mut().spawn(Gamepad::default());
    }
    app.world_mut().resource_mut::<Settings>().reduced_motion = Some(scene == "play-reduced");
    app.world_mut().resource_mut::<Settings>().place = Some(Place::Meadow);
    let (keys, screen) = match scene {
        "play" | "play-reduced" => (vec![KeyCode::Space, KeyCode::KeyT], Screen::Play),
        "pause" => (vec![KeyCode::Space, KeyCode::Enter], Screen::Pause),
        _ => (vec![], Screen::Title),
    };
    app.insert_resource(ChosenSeed(Some(7))).init_resource::<Steps>();
    app.add_systems(FixedPostUpdate, |game: Res<Game>, mut steps: ResMut<Steps>| {
        steps.0.push((Instant::now(), game.step_time));
    });

    let (opened, mut keys, mut start) = (Instant::now(), Some(keys), None);
    app.add_systems(Last, move |world: &mut World| {
        if opened.elapsed() > SETTLING {
            keys.take().into_iter().flatten().for_each(|key| headless::tap(world, key));
        }
        if start.is_none() && opened.elapsed() > 2 * SETTLING {
            world.resource_mut::<Steps>().0.clear();
            start = Some((Instant::now(), processor_seconds()));
        }
        if let Some((began, used)) = start.filter(|it| it.0.elapsed().as_secs() >= seconds) {
            assert_eq!(Screen::of(world), screen);
            let share = 100.0 * (processor_seconds() - used) / began.elapsed().as_secs_f64();
            let [late, drift] = lateness(&world.resource::<Steps>().0);
            println!("[{share}, {late}, {drift}]");
            std::process::exit(0);
        }
    });
    app.run();
}

/// In milliseconds, against a perfect clock that agrees with the promptest step.
fn lateness(steps: &[(Instant, Duration)]) -> [f64; 2] {
    let mut due = Duration::ZERO;
    let offsets = steps.iter().map(|&(made, next)| {
        due += next;
        1e3 * ((made - steps[0].0).as_secs_f64() - (due - next).as_secs_f64())
    });
    let offsets: Vec<_> = offsets.collect();
    let tenth = offsets.len().div_ceil(10);
    let drift = quantile(offsets[offsets.len() - tenth..].into(), 0.5)
        - quantile(offsets[..tenth].into(), 0.5);
    [quantile(offsets.clone(), 0.99) - quantile(offsets, 0.0), drift.abs()]
}

/// Of every thread, the software renderer's included.
fn processor_seconds() -> f64 {
    let threads = std::fs::read_dir("/proc/self/task").expect("this needs Linux");
    let nanoseconds = threads.filter_map(|thread| {
        let figures = std::fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
        figures.split(' ').next()?.parse::<f64>().ok()
    });
    nanoseconds.sum::<f64>() / 1e9
}
