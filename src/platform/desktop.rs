//! The game in a desktop window.

use std::panic::PanicHookInfo;
use std::process::ExitCode;

use bevy::prelude::*;
use bevy::render::error_handler::RenderErrorHandler;

use crate::cli::complain;

/// Runs the game until its window closes. `prepare` applies what the command line asked for.
pub fn open(prepare: impl FnOnce(&mut World)) -> ExitCode {
    std::panic::set_hook(Box::new(|panic| fail(&explain(panic))));
    let mut app = super::app(Window {
        title: "Blocksnake".into(),
        name: Some("blocksnake".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 360.0,
            min_height: 320.0,
            ..default()
        },
        ..default()
    });
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        fail(&format!("the graphics adapter failed ({:?}). {}", error.ty, error.description))
    }));
    prepare(app.world_mut());
    match app.run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(_) => ExitCode::FAILURE,
    }
}

fn fail(message: &str) -> ! {
    complain(message);
    std::process::exit(1)
}

/// Bevy reports a missing display or adapter only by panicking, and only it knows what it can use.
fn explain(panic: &PanicHookInfo) -> String {
    let message = panic.payload_as_str().unwrap_or_default();
    if message.contains("Failed to build event loop") {
        "no display to open a window on. On Linux, DISPLAY or WAYLAND_DISPLAY must name a running \
         one, and its libraries must be installed. `blocksnake sim` needs no display."
            .into()
    } else if message.contains("Unable to find a GPU")
        || message.contains("Failed to create wgpu surface")
    {
        "no graphics adapter. The game needs Vulkan, Metal or DirectX 12. On Debian and Ubuntu, \
         install libvulkan1 and mesa-vulkan-drivers."
            .into()
    } else {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        format!("cannot go on: {message} ({place})")
    }
}
