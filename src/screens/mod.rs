//! The screens. Each is one system that describes a [`Page`]; [`menu`] works it and [`widgets`] draws it.

mod end;
mod logo;
mod menu;
mod page;
mod pause;
mod play;
mod spoken;
mod title;
mod widgets;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

pub use page::{Page, Target};
pub use spoken::Spoken;

use crate::Phase;

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_resource::<Page>().init_resource::<Spoken>();
    app.add_plugins((menu::plugin, title::plugin, play::plugin, pause::plugin, end::plugin));
    app.add_systems(Update, settle.in_set(Phase::Describe));
    app.add_systems(Update, (widgets::draw, spoken::describe).in_set(Phase::Present));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Play,
    Pause,
    End,
}

impl Screen {
    pub fn open(self, world: &mut World) {
        world.resource_mut::<NextState<Self>>().set(self);
    }

    pub fn of(world: &World) -> Self {
        **world.resource::<State<Self>>()
    }
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Describe;

/// Makes `describe` the system that says what is on `screen`.
fn add_page<M>(app: &mut App, screen: Screen, describe: impl IntoSystem<(), Page, M>) {
    let show = |In(new): In<Page>, mut page: ResMut<Page>| {
        page.set_if_neq(new);
    };
    app.add_systems(Describe, describe.pipe(show).run_if(in_state(screen)));
}

/// Changes screen now and not in the next frame, so that a press meets the screen that the press
/// before it opened.
fn settle(world: &mut World) {
    world.run_schedule(StateTransition);
    world.run_schedule(Describe);
}
