// The game opens no console beside its window.
#![cfg_attr(feature = "window", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    blocksnake::run()
}
