//! The screens. Each is one system that describes a [`Page`]; [`menu`] works it and [`widgets`] draws it.

mod campaign;
mod canvas;
mod editor;
mod end;
mod keys;
mod logo;
mod menu;
mod more;
mod page;
mod pause;
mod play;
mod records;
mod settings;
mod spoken;
mod title;
mod twists;
mod versus;
mod viewer;
mod watch;
mod widgets;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

pub use page::{Page, Target};
pub use spoken::Spoken;
pub use viewer::view_replay;

use crate::Phase;

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_resource::<Page>().init_resource::<Spoken>();
    app.add_plugins((menu::plugin, title::plugin, play::plugin, pause::plugin, end::plugin));
    app.add_plugins((
        more::plugin,
        settings::plugin,
        keys::plugin,
        records::plugin,
        viewer::plugin,
        watch::plugin,
    ));
    app.add_plugins((
        campaign::plugin,
        versus::plugin,
        twists::plugin,
        editor::plugin,
        canvas::plugin,
    ));
    app.add_systems(Update, (settle, widgets::measure_footer).chain().in_set(Phase::Describe));
    app.add_systems(Update, (widgets::draw, spoken::describe).in_set(Phase::Present));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Play,
    Pause,
    End,
    More,
    Settings,
    Keys,
    Records,
    Viewer,
    Watch,
    Campaign,
    Versus,
    Twists,
    Editor,
    /// The editor's board.
    Canvas,
    OpenMaze,
    Unsaved,
}

impl Screen {
    pub fn open(self, world: &mut World) {
        world.resource_mut::<NextState<Self>>().set(self);
    }

    /// Whether the player has a game of their own on the board.
    pub fn is_in_a_game(self) -> bool {
        matches!(self, Self::Play | Self::Pause | Self::End)
    }

    pub fn is_a_menu(self) -> bool {
        !self.is_in_a_game() && !matches!(self, Self::Viewer | Self::Watch | Self::Canvas)
    }

    fn opener(self) -> impl page::Act {
        move |world: &mut World| self.open(world)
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
    let last = world.resource::<Page>().items.len().saturating_sub(1);
    let mut focus = world.resource_mut::<menu::Focus>();
    focus.set_if_neq(menu::Focus(focus.0.min(last)));
}
