//! Somebody's own bot: a process that is sent each state as a line of JSON, and answers with a line
//! of presses. `docs/sim.md` specifies both, and `docs/bots.md` the rest.
//!
//! The arena waits for a [`TimedBot`]. A game in real time never waits for a [`LiveBot`].

mod command;
mod fault;
mod live;
mod presses;
mod process;
pub mod state;
mod timed;

pub use command::short_name;
pub use fault::Fault;
pub use live::{LiveBot, LiveSeat};
pub use presses::{parse_presses, read_line};
pub use process::kill_every_bot;
pub use timed::{ExitReport, Limits, TimedBot};
