//! What pressing something does: usually, run a system once.

use std::sync::Arc;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

pub trait Act: Fn(&mut Commands) + Send + Sync + 'static {}
impl<F: Fn(&mut Commands) + Send + Sync + 'static> Act for F {}

pub fn once<M: 'static>(
    system: impl IntoSystem<(), (), M> + Copy + Send + Sync + 'static,
) -> impl Act + Copy {
    move |commands: &mut Commands| commands.run_system_cached(system)
}

pub fn once_with<I: Clone + Send + Sync + 'static, M: 'static>(
    system: impl IntoSystem<In<I>, (), M> + Copy + Send + Sync + 'static,
    input: I,
) -> impl Act + Clone {
    move |commands: &mut Commands| commands.run_system_cached_with(system, input.clone())
}

/// Changes one resource.
pub fn edit<R: Resource<Mutability = Mutable>>(
    change: impl Fn(&mut R) + Clone + Send + Sync + 'static,
) -> impl Act + Clone {
    move |commands: &mut Commands| {
        let change = change.clone();
        commands.queue(move |world: &mut World| change(&mut world.resource_mut()));
    }
}

/// What a choice does. It is told which way a value is to change.
#[derive(Clone)]
pub struct Effect(pub(super) Arc<dyn Fn(&mut Commands, i32) + Send + Sync>);

/// Pages that read the same need no redrawing.
impl PartialEq for Effect {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
