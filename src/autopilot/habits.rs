//! What sets the named rivals apart. Each is a [`super::survivor::Survivor`] with a liking of its own.

use super::Strength;
use super::sight::{Move, Sight};
use crate::rules::{Cell, Rival};

/// Fang hunts a head that is this near, and otherwise eats.
const HUNTING_RANGE: u32 = 9;
/// It eats for this many steps, and then hunts for as many, so that the player can breathe.
const SPELL: u64 = 16;
/// How far ahead of that head it aims.
const LEAD: usize = 3;

pub fn strength(rival: Rival) -> Strength {
    match rival {
        Rival::Pip => Strength::Easy,
        Rival::Onyx => Strength::Hard,
        _ => Strength::Medium,
    }
}

/// How much `rival` likes a safe move, before any thought of food. Most often it has no opinion.
pub fn liking(rival: Rival, sight: &Sight, step: Move) -> i64 {
    let (head, cell) = (sight.body[0], step.1);
    let Some(player) = sight.rivals.first() else { return 0 };
    let (theirs, heading) = (player.body[0], player.back.opposite());
    let towards = |goal: Cell| -i64::from(goal.distance(cell));
    match rival {
        Rival::Magpie => {
            let foods =
                sight.food.iter().filter(|food| food.kind.nourishes()).map(|food| food.cell);
            let loot = foods.min_by_key(|food| food.distance(theirs));
            loot.filter(|loot| loot.distance(head) <= loot.distance(theirs) + 2).map_or(0, towards)
        }
        Rival::Echo => i64::from(step.0 == heading.opposite()),
        Rival::Fang if head.distance(theirs) <= HUNTING_RANGE && sight.step / SPELL % 2 == 1 => {
            towards((0..LEAD).fold(theirs, |cell, _| cell.beside(heading)))
        }
        Rival::Coil => -(sight.after(&[step]).moves().len() as i64),
        _ => 0,
    }
}
