//! The messages by which the rules say what has happened, as one list.
//!
//! An online game is played in another `World` than the one on the screen. Its messages are carried
//! across by this list, so a new kind needs nothing but [`AddAnnouncement::add_announcement`].

use bevy::prelude::*;

/// A message that the rules write, for sounds, effects and screens. The rules themselves read none.
pub trait Announcement: Message {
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
        self.world_mut().get_resource_or_init::<Kinds>().0.push(take_batch::<M>);
        self.add_message::<M>()
    }
}

/// For each kind, the function that takes its messages out of a `World`.
#[derive(Resource, Default)]
struct Kinds(Vec<fn(&mut World) -> Option<Batch>>);

/// Messages of one kind.
struct Batch {
    is_final: bool,
    write: Box<dyn FnOnce(&mut World) + Send + Sync>,
}

fn take_batch<M: Announcement>(world: &mut World) -> Option<Batch> {
    let messages: Vec<M> = world.resource_mut::<Messages<M>>().drain().collect();
    if messages.is_empty() {
        return None;
    }
    let write = move |world: &mut World| {
        world.write_message_batch(messages);
    };
    Some(Batch { is_final: M::IS_FINAL, write: Box::new(write) })
}

/// Messages on their way from one `World` to another.
#[derive(Default)]
pub struct Announcements(Vec<Batch>);

impl Announcements {
    /// Takes all that `world` has.
    pub fn take(world: &mut World) -> Self {
        let kinds = world.resource::<Kinds>().0.clone();
        Self(kinds.into_iter().filter_map(|take| take(world)).collect())
    }

    /// Those that are final, and the rest.
    pub fn split(self) -> (Self, Self) {
        let (finals, rest) = self.0.into_iter().partition(|batch| batch.is_final);
        (Self(finals), Self(rest))
    }

    pub fn append(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    pub fn write(self, world: &mut World) {
        for batch in self.0 {
            (batch.write)(world);
        }
    }
}
