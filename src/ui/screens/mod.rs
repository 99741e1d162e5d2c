//! The screens, with a folder for each feature. Each screen is one system that describes a page.

mod campaign;
mod create;
mod daily;
mod files;
mod game;
mod home;
mod kit;
mod online;
mod pit;
mod records;
mod settings;
mod sprint;
mod versus;
mod watching;

use bevy::prelude::*;
pub use kit::navigation::Screen;
#[cfg(target_family = "wasm")]
pub use online::joining::OpenPage;

use crate::base::NextFrame;
use crate::play::PlayState;
use crate::ui::widgets::WaitingPresses;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        kit::plugin,
        home::plugin,
        campaign::plugin,
        daily::plugin,
        sprint::plugin,
        game::plugin,
        pit::plugin,
        versus::plugin,
        online::plugin,
        records::plugin,
        watching::plugin,
        settings::plugin,
        create::plugin,
        files::plugin,
    ));
    let draw_again = |mut next_frame: ResMut<NextFrame>| next_frame.request_now();
    app.add_systems(PostUpdate, draw_again.run_if(is_catching_up));
}

/// Whether something that the player has done will only show in a later frame.
pub fn is_catching_up(world: &World) -> bool {
    !matches!(world.resource::<NextState<PlayState>>(), NextState::Unchanged)
        || !world.resource::<WaitingPresses>().is_empty()
        || files::opening::is_due(world)
}
