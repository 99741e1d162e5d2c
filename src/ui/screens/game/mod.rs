//! The screens of a game of the player's own: play, the pause and the end.

mod briefing;
pub mod end_card;
mod onward;
pub mod pause;
pub mod playing;
pub mod puzzle;
pub mod scoreboard;
mod solo_verdict;
pub mod touch_pad;
pub mod verdict;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        briefing::plugin,
        playing::plugin,
        pause::plugin,
        end_card::plugin,
        scoreboard::plugin,
    ));
}
