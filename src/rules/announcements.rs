//! The messages by which the rules say what has happened, as one list.
//!
//! An online game is played in another `World` than the one on the screen. Its messages are carried
//! across by this list, so a new kind needs nothing but [`AddAnnouncement::add_announcement`].

use std::any::Any;
use std::sync::Arc;

use bevy::prelude::*;

/// A message that the rules write, for sounds, effects and screens. The rules themselves read none.
pub trait Announcement: Message + Clone + PartialEq {
    /// Whether it settles a snake's fate, so that it must never come from a guess.
    const IS_FINAL: bool = false;
}

/// Registers a kind of [`Announcement`].
pub trait AddAnnouncement {
    /// As `add_message`, and the message also follows its game from one `World` to another.
    fn add_announcement<M: Announcement>(&mut self) -> &mut Self;
}

impl AddAnnouncement for App {
    fn add_announcement<M: Announcement>(&mut self) -> &mut Self {
        self.world_mut().get_resource_or_init::<Kinds>().0.push(take_all::<M>);
        self.add_message::<M>()
    }
}

/// For each kind, the function that takes its messages out of a `World`.
#[derive(Resource, Default)]
struct Kinds(Vec<fn(&mut World, &mut Announcements)>);

fn take_all<M: Announcement>(world: &mut World, into: &mut Announcements) {
    for message in world.resource_mut::<Messages<M>>().drain() {
        into.0.push(Arc::new(message));
    }
}

/// An [`Announcement`] of any kind.
pub trait AnyAnnouncement: Any + Send + Sync {
    fn is_final(&self) -> bool;
    fn equals(&self, other: &dyn AnyAnnouncement) -> bool;
    fn write(&self, world: &mut World);
}

impl<M: Announcement> AnyAnnouncement for M {
    fn is_final(&self) -> bool {
        M::IS_FINAL
    }

    fn equals(&self, other: &dyn AnyAnnouncement) -> bool {
        (other as &dyn Any).downcast_ref() == Some(self)
    }

    fn write(&self, world: &mut World) {
        world.write_message(self.clone());
    }
}

/// Messages on their way from one `World` to another.
#[derive(Default)]
pub struct Announcements(pub Vec<Arc<dyn AnyAnnouncement>>);

impl Announcements {
    /// Takes all that `world` has.
    pub fn take(world: &mut World) -> Self {
        let mut taken = Self::default();
        for take in world.resource::<Kinds>().0.clone() {
            take(world, &mut taken);
        }
        taken
    }

    pub fn write(self, world: &mut World) {
        for message in self.0 {
            message.write(world);
        }
    }
}
