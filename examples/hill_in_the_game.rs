//! The rule of `hill.rs`, inside the real game. The hill is the floor between the four wall blocks in
//! the middle of the board. Its records last only until the window closes, and never mix with your own.
//!
//!     cargo run --example hill_in_the_game

#[path = "hill.rs"]
#[allow(dead_code, reason = "only its plugin is used here")]
mod hill;

use bevy::prelude::*;
use blocksnake::rules::AddHouseRule;

fn main() -> AppExit {
    blocksnake::windowed_app().add_plugins(plugin).run()
}

/// A house rule also holds in replays, ghosts and saved games, which are played in other `World`s.
pub fn plugin(app: &mut App) {
    app.add_house_rule(hill::plugin);
}
