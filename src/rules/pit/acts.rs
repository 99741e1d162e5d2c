//! What a player can do in the Pit besides turning.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::{Announcement, Game, SnapshotPart};

/// Something that a player does, which takes effect in the next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Act {
    /// Holds the dash down, or lets it go.
    Dash(bool),
    /// Begins another life. It does nothing for a snake that is alive.
    NewLife,
    /// Takes the snake off the board and leaves no remains. It is how a bot gives way to a person.
    Quit,
}

/// An act took effect. A replay records these, as it does [`Turned`](crate::rules::Turned).
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Acted {
    /// The snake's id.
    pub snake: usize,
    /// The step that it was part of.
    pub step: u64,
    /// What was done.
    pub act: Act,
}

impl Announcement for Acted {}

/// The acts that wait for the next step.
#[derive(Component, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Wishes {
    pub dash: Option<bool>,
    pub new_life: bool,
    pub quit: bool,
}

impl SnapshotPart for Wishes {
    const NAME: &str = "wishes";
}

/// Offers an act to the snake with this id. Outside the Pit it does nothing.
pub fn act(world: &mut World, snake: usize, act: Act) {
    let game = world.resource::<Game>();
    let entity = game.snakes.get(snake).copied().filter(|_| game.options.is_a_pit());
    let Some(mut wishes) = entity.and_then(|entity| world.get_mut::<Wishes>(entity)) else {
        return;
    };
    match act {
        Act::Dash(is_held) => wishes.dash = Some(is_held),
        Act::NewLife => wishes.new_life = true,
        Act::Quit => wishes.quit = true,
    }
}
