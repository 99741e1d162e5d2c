//! The game in a web page. `web/src/host.js` is the other half.

use std::process::ExitCode;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use wasm_bindgen::prelude::*;

use crate::input::{Device, Handheld};
use crate::locale::Locale;
use crate::play::ChosenSeed;
use crate::screens::Spoken;
use crate::settings::Settings;
use crate::words;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    fn parameter(name: &str) -> Option<String>;
    fn matches(media_query: &str) -> bool;
    fn announce(screen: &str, detail: &str);
    fn complain(message: &str);
    fn crash(detail: &str);
    fn reveal();
}

/// Starts the game on the page's canvas. The browser runs it from then on.
pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| crash(&panic.to_string())));
    let mut app = super::app(Window {
        title: "Blocksnake".into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // Only until it is fitted. Bevy's default, at a phone's ratio, is over the texture limit.
        resolution: (320, 320).into(),
        // That would swallow F5 and Tab. The page blocks only the game's keys.
        prevent_default_event_handling: false,
        ..default()
    });
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        crash(&error.description);
        RenderErrorPolicy::StopRendering
    }));
    if matches("(pointer: coarse)") {
        app.insert_resource(Handheld(true)).insert_resource(Device::Touch);
    }
    read_address(app.world_mut());
    app.add_systems(Last, (speak.run_if(resource_changed::<Spoken>), reveal_when_drawn));
    app.run();
    ExitCode::SUCCESS
}

fn read_address(world: &mut World) {
    for name in ["mode", "board", "seed"] {
        let Some(value) = parameter(name) else {
            continue;
        };
        let mut settings = world.resource_mut::<Settings>();
        let outcome = match name {
            "mode" => value.parse().map(|mode| settings.mode = mode),
            "board" => value.parse().map(|board| settings.board = Some(board)),
            _ => words::seed(&value).map(|seed| world.insert_resource(ChosenSeed(Some(seed)))),
        };
        if let Err(error) = outcome {
            let locale = world.resource::<Locale>();
            complain(&say!(
                locale,
                "bad-value",
                name = name,
                value = value,
                allowed = error.allowed
            ));
        }
    }
}

fn speak(spoken: Res<Spoken>) {
    announce(&spoken.screen, &spoken.detail);
}

/// The first frames are spent on getting a graphics device and compiling shaders.
fn reveal_when_drawn(frames: Res<FrameCount>) {
    if frames.0 == 3 {
        reveal();
    }
}
