//! The server and its clients, each figure beside its baseline. `docs/speed.md` gives the method.
//! An argument chooses `rooms`, `line`, `pits` or `pit-line`.

mod bare;
mod line;
mod load;
mod pit_line;
mod pits;
mod process;
#[path = "../report.rs"]
mod report;
mod rooms;

/// The bare server gets the same allocator as the real one.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    let wanted = std::env::args().skip(1).find(|argument| argument != "--bench");
    match wanted.as_deref() {
        Some("bare-rooms") => bare::serve_rooms(),
        Some("bare-pits") => bare::serve_pits(),
        Some("pits") => pits::all(),
        Some("pit-line") => pit_line::all(),
        Some("rooms") => rooms::all(),
        Some("line") => line::all(),
        _ => {
            rooms::all();
            line::all();
            pits::all();
            pit_line::all();
        }
    }
}
