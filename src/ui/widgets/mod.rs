//! A [`Page`] is data. This works it, draws it and reads it out, whatever screen it is of.

mod card;
mod draw;
mod effect;
mod logo;
mod margins;
mod menu;
mod page;
mod presses;
mod spoken;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
pub use effect::{Act, edit, once, once_with};
pub use page::{Page, Style, Target, cycle};
pub use presses::{Focus, toggle_fullscreen, toggle_sound};
pub use spoken::Spoken;

use crate::base::Phase;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Page>().init_resource::<Spoken>().add_plugins(presses::plugin);
    app.add_systems(
        Update,
        (refresh_page, margins::measure_footer).chain().in_set(Phase::Describe),
    );
    app.add_systems(Update, (draw::draw, spoken::describe).in_set(Phase::Present));
}

/// The systems that say what is on the page.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Describe;

/// Changes screen now and not in the next frame, so that a press meets the screen that the press
/// before it opened.
pub fn refresh_page(mut commands: Commands) {
    commands.run_schedule(StateTransition);
    commands.run_schedule(Describe);
    commands.run_system_cached(|page: Res<Page>, mut focus: ResMut<Focus>| {
        focus.set_if_neq(Focus(focus.0.min(page.items.len().saturating_sub(1))));
    });
}
