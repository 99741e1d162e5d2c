//! The Pit: many snakes in a large world, which never ends.
//!
//! These are systems in the same [`Step`](super::Step) as any game's. Besides turning, a player can
//! [`act`]: dash, or begin another life.

mod acts;
mod dash;
mod larder;
mod lives;
mod rocks;

use bevy::prelude::*;

pub use acts::{Act, Acted, act};
pub use dash::{Dash, SHORTEST_DASHER};
pub use lives::{CutOff, Life, ranking};

use super::{Game, KeepInSnapshots, Step, StepSet, twists};

/// Marks a `World` that has the Pit's systems.
#[derive(Resource)]
pub(super) struct Installed;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Installed);
    app.keep_in_snapshots::<acts::Wishes>().keep_in_snapshots::<Dash>().keep_in_snapshots::<Life>();
    let is_a_pit = |game: Res<Game>| game.options.is_a_pit();
    let is_the_start = |game: Res<Game>| game.step == 0;
    app.add_systems(
        Step,
        (
            (twists::turn_into_food, lives::quit, dash::start_or_stop)
                .chain()
                .in_set(StepSet::Start),
            lives::protect.in_set(StepSet::Blocked),
            (dash::pay, lives::give_credit, lives::keep_the_figures).chain().in_set(StepSet::Eaten),
            (
                (rocks::scatter, lives::give_head_starts).chain().run_if(is_the_start),
                lives::begin_anew,
                larder::stock,
                larder::rot,
            )
                .chain()
                .in_set(StepSet::BeforeFood),
        )
            .distributive_run_if(is_a_pit),
    );
}
