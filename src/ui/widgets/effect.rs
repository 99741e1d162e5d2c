//! What pressing something does: trigger an event, change a resource or run a system once.

use std::sync::Arc;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use crate::base::{Notices, Phrase};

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

pub fn trigger<E>(event: E) -> impl Act + Clone
where
    E: Clone + for<'a> Event<Trigger<'a>: Default>,
{
    move |commands: &mut Commands| commands.trigger(event.clone())
}

pub fn send(message: impl Message + Clone) -> impl Act + Clone {
    move |commands: &mut Commands| {
        commands.write_message(message.clone());
    }
}

/// Tells the player something, at once.
pub fn reply(answer: Phrase) -> impl Act + Clone {
    edit(move |notices: &mut Notices| notices.reply([answer.clone()]))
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

/// How a control was operated.
#[derive(Clone, Copy)]
pub enum Gesture {
    Choose,
    /// Left is -1, and right is 1.
    Nudge(i32),
    /// The pointer was at this share of the control's width.
    At(f32),
    /// The pointer is still down, and has moved to this share.
    DraggedTo(f32),
}

#[derive(Clone)]
pub struct Effect(pub(super) Arc<dyn Fn(&mut Commands, Gesture) + Send + Sync>);

impl Effect {
    pub(super) fn new(effect: impl Fn(&mut Commands, Gesture) + Send + Sync + 'static) -> Self {
        Self(Arc::new(effect))
    }

    pub(super) fn of(act: impl Act) -> Self {
        Self::new(move |commands, _| act(commands))
    }
}
