//! Whether games leave anything behind.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use blocksnake::internals::{Screen, Settings};

use crate::{headless, report};

pub fn all() {
    let data = tempfile::tempdir().unwrap();
    let mut app = headless::app_in(data.path());
    app.world_mut().resource_mut::<Settings>().game.set_board("12x8".parse().ok());
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(600)));
    let [early, late] = [100, 9900].map(|games| {
        (0..games).for_each(|_| play(&mut app));
        app.update();
        let world = app.world_mut();
        // Segments and their sprites differ from game to game, so count at the start of one.
        headless::tap(world, KeyCode::Space);
        app.update();
        let world = app.world_mut();
        [world.query::<Entity>().iter(world).count() as f64, resident_kilobytes()]
    });
    report("Entities after 10,000 games and after 100", [late[0], early[0]], "", "no growth");
    report("Memory after 10,000 games and after 100", [late[1], early[1]], "KB", "no growth");
}

fn play(app: &mut App) {
    [KeyCode::Space, KeyCode::ArrowRight]
        .into_iter()
        .for_each(|key| headless::tap(app.world_mut(), key));
    app.update();
    while Screen::of(app.world()) != Screen::End {
        app.update();
    }
    app.update();
}

pub fn resident_kilobytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").expect("this needs Linux");
    let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}
