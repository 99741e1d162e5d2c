//! Putting a snapshot's things on a grid that may already have some of them.

use std::collections::HashSet;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use crate::rules::{Cell, Grid, Occupant};

/// Makes `thing` the occupant of `cell`, and returns its entity. One of the same kind that is
/// already there is kept, and the cell counts as changed only if the two differ.
pub(super) fn put<C: Component<Mutability = Mutable> + PartialEq>(
    thing: C,
    as_occupant: fn(Entity) -> Occupant,
    cell: Cell,
    grid: &mut Grid,
    world: &mut World,
) -> Entity {
    if let Some(old) = grid.get(cell).map(Occupant::entity) {
        if let Some(mut old_thing) = world.get_mut::<C>(old) {
            if old_thing.set_if_neq(thing) {
                grid.touch(cell);
            }
            return old;
        }
        world.despawn(old);
    }
    let entity = world.spawn(thing).id();
    grid.set(cell, Some(as_occupant(entity)));
    entity
}

/// Empties every cell that is not among those to `keep`.
pub(super) fn keep_only(keep: impl Iterator<Item = Cell>, grid: &mut Grid, world: &mut World) {
    let keep: HashSet<Cell> = keep.collect();
    for cell in grid.terrain().board().cells() {
        if let Some(occupant) = grid.get(cell)
            && !keep.contains(&cell)
        {
            world.despawn(occupant.entity());
            grid.set(cell, None);
        }
    }
}
