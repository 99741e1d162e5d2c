//! The ways out that give no warning: signals, panics and graphics errors.

use std::panic::PanicHookInfo;
use std::process::{self, Command};
use std::sync::OnceLock;

use bevy::prelude::*;

use crate::base::give_up;
use crate::data::storage::Store;
use crate::programs::kill_every_bot;
use crate::ui::audio::speaker;

/// What to try in turn when the graphics device cannot be opened. Bevy reads these variables.
const OTHER_GRAPHICS: &[(&str, &str)] = &[
    #[cfg(windows)]
    ("WGPU_BACKEND", "dx12"),
    ("WGPU_FORCE_FALLBACK_ADAPTER", "1"),
];

static SAVE_AND_EXIT: OnceLock<Box<dyn Fn(i32) + Send + Sync>> = OnceLock::new();

pub(super) fn save_on_every_way_out(store: &Store) {
    let save_and_exit = store.exit();
    let exit = SAVE_AND_EXIT.get_or_init(|| {
        Box::new(move |code| {
            kill_every_bot();
            save_and_exit(code);
        })
    });
    // Setting the handler fails only if a program that embeds the game has its own.
    _ = crate::base::on_a_signal(|| exit(130));
}

fn fail(message: &str) -> ! {
    give_up(message);
    if let Some(save_and_exit) = SAVE_AND_EXIT.get() {
        save_and_exit(1);
    }
    process::exit(1)
}

pub(super) fn graphics_failed(cause: &str) -> ! {
    fail(&format!("the graphics adapter failed. {cause}"))
}

/// Bevy reports a missing display or adapter only by panicking, and only it knows what it can use.
pub(super) fn on_panic(panic: &PanicHookInfo) {
    let message = panic.payload_as_str().unwrap_or_default();
    let place = panic.location().map(ToString::to_string).unwrap_or_default();
    match cause(message, &place) {
        Cause::Sound => speaker::report_failure(),
        Cause::Display => fail(
            "no display to open a window on. On Linux, DISPLAY or WAYLAND_DISPLAY must name a running \
             one, and its libraries must be installed. `blocksnake sim` needs no display.",
        ),
        Cause::Graphics => {
            try_other_graphics();
            fail(
                "no graphics adapter could be opened. The game needs Vulkan, Metal or DirectX 12. On Debian and \
                 Ubuntu, install libvulkan1 and mesa-vulkan-drivers.",
            )
        }
        Cause::Other => fail(&format!("cannot go on: {message} ({place})")),
    }
}

#[derive(Debug, PartialEq)]
enum Cause {
    Sound,
    Display,
    Graphics,
    Other,
}

fn cause(message: &str, place: &str) -> Cause {
    let is_in = |package: &str| place.split(['/', '\\']).any(|folder| folder.starts_with(package));
    let says = |words| message.contains(words);
    if is_in("kira-") || is_in("cpal-") {
        Cause::Sound
    } else if says("Failed to build event loop") {
        Cause::Display
    } else if ["Unable to find a GPU", "Failed to create wgpu surface", "RequestDeviceError"]
        .into_iter()
        .any(says)
    {
        Cause::Graphics
    } else {
        Cause::Other
    }
}

/// A process has one event loop, so the next try is another process. Returns if there is none left.
fn try_other_graphics() {
    let untried = OTHER_GRAPHICS.iter().find(|(name, _)| std::env::var_os(name).is_none());
    if let (Some((name, value)), Ok(program)) = (untried, std::env::current_exe()) {
        kill_every_bot();
        let mut again = Command::new(program);
        again.args(std::env::args_os().skip(1)).env(name, value);
        #[cfg(unix)]
        let _ = std::os::unix::process::CommandExt::exec(&mut again);
        #[cfg(not(unix))]
        if let Ok(status) = again.status() {
            process::exit(status.code().unwrap_or(1));
        }
    }
}

#[test]
fn a_panic_is_told_by_its_place_and_its_words() {
    let unwrapped = |error| format!("called `Result::unwrap()` on an `Err` value: {error}");
    let place = "crates/kira-0.12.0/src/backend/cpal/desktop/stream_manager.rs:101:5";
    assert_eq!(cause(&unwrapped("DeviceNotAvailable"), place), Cause::Sound);
    assert_eq!(
        cause(&unwrapped("RequestDeviceError { .. }"), "src/renderer/mod.rs:1:1"),
        Cause::Graphics
    );
    assert_eq!(cause(&unwrapped("Full"), "/home/akira-b/src/play/mod.rs:1:1"), Cause::Other);
}
