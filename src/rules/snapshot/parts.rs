//! What a twist, or a rule of your own, adds to a snapshot.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// State that a snapshot can keep. A new game starts with its default.
pub trait SnapshotPart: Default + PartialEq + Serialize + DeserializeOwned {
    /// What a snapshot calls it. No two may share a name.
    const NAME: &str;
}

/// The [`SnapshotPart`]s of one snake, or of the game as a whole. Each is kept as JSON text, so
/// one that nothing asks for is never parsed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Parts(BTreeMap<String, String>);

impl Parts {
    /// The part of this type, or its default if there is none.
    pub fn get<T: SnapshotPart>(&self) -> T {
        self.0.get(T::NAME).and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default()
    }

    /// Replaces the part of this type.
    ///
    /// # Panics
    /// If it cannot be written as JSON, as a map whose keys are not text cannot.
    pub fn set<T: SnapshotPart>(&mut self, part: &T) {
        if *part == T::default() {
            self.0.remove(T::NAME);
        } else {
            let json =
                serde_json::to_string(part).expect("a snapshot's part can be written as JSON");
            self.0.insert(T::NAME.into(), json);
        }
    }
}

/// Registers state that a [`super::Snapshot`] must keep.
pub trait KeepInSnapshots {
    /// Gives every snake a `C`, which is saved and restored with that snake.
    fn keep_in_snapshots<C: Component + SnapshotPart>(&mut self) -> &mut Self;

    /// Gives the game an `R`, which is saved and restored with it.
    fn keep_resource_in_snapshots<R: Resource + SnapshotPart>(&mut self) -> &mut Self;
}

impl KeepInSnapshots for App {
    fn keep_in_snapshots<C: Component + SnapshotPart>(&mut self) -> &mut Self {
        let kind = SnakePart {
            save: |snake, parts| {
                if let Some(component) = snake.get::<C>() {
                    parts.set(component);
                }
            },
            restore: |parts, snake| {
                snake.insert(parts.get::<C>());
            },
        };
        self.world_mut().get_resource_or_init::<Registry>().of_a_snake.push(kind);
        self
    }

    fn keep_resource_in_snapshots<R: Resource + SnapshotPart>(&mut self) -> &mut Self {
        let kind = GamePart {
            save: |world, parts| parts.set(world.resource::<R>()),
            restore: |parts, world| world.insert_resource(parts.get::<R>()),
        };
        self.world_mut().get_resource_or_init::<Registry>().of_the_game.push(kind);
        self.init_resource::<R>()
    }
}

/// How to save and restore each kind of part that this `World` has.
#[derive(Resource, Clone, Default)]
pub(super) struct Registry {
    of_a_snake: Vec<SnakePart>,
    of_the_game: Vec<GamePart>,
}

#[derive(Clone)]
struct SnakePart {
    save: fn(EntityRef, &mut Parts),
    restore: fn(&Parts, &mut EntityWorldMut),
}

#[derive(Clone)]
struct GamePart {
    save: fn(&World, &mut Parts),
    restore: fn(&Parts, &mut World),
}

impl Registry {
    pub fn of(world: &World) -> Self {
        world.get_resource().cloned().unwrap_or_default()
    }

    pub fn save_snake(&self, snake: EntityRef) -> Parts {
        let mut parts = Parts::default();
        for kind in &self.of_a_snake {
            (kind.save)(snake, &mut parts);
        }
        parts
    }

    pub fn restore_snake(&self, parts: &Parts, snake: &mut EntityWorldMut) {
        for kind in &self.of_a_snake {
            (kind.restore)(parts, snake);
        }
    }

    pub fn save_game(&self, world: &World) -> Parts {
        let mut parts = Parts::default();
        for kind in &self.of_the_game {
            (kind.save)(world, &mut parts);
        }
        parts
    }

    pub fn restore_game(&self, parts: &Parts, world: &mut World) {
        for kind in &self.of_the_game {
            (kind.restore)(parts, world);
        }
    }
}
