//! What sets the named rivals apart. Each is a `Survivor` with a liking of its own.

use super::moves::Move;
use super::sight::Sight;
use super::strength::Strength;
use crate::rules::{Cell, Rival};

/// Fang hunts a head that is this near, and otherwise eats.
const HUNTING_RANGE: u32 = 9;
/// Fang eats for this many steps, and then hunts for as many, so that the player can breathe.
const PHASE_STEPS: u64 = 16;
/// How many cells ahead of the player's head Fang aims.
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
    let Some(player) = sight.rivals.first() else { return 0 };
    let head = sight.body[0];
    let player_head = player.body[0];
    let player_heading = player.back.opposite();
    let is_hunting_phase = sight.step / PHASE_STEPS % 2 == 1;
    let towards = |goal: Cell| -i64::from(goal.distance(step.cell));
    match rival {
        Rival::Magpie => {
            let foods =
                sight.food.iter().filter(|food| food.kind.nourishes()).map(|food| food.cell);
            match foods.min_by_key(|food| food.distance(player_head)) {
                Some(food) if food.distance(head) <= food.distance(player_head) + 2 => {
                    towards(food)
                }
                _ => 0,
            }
        }
        Rival::Echo => i64::from(step.way == player_heading.opposite()),
        Rival::Fang if is_hunting_phase && head.distance(player_head) <= HUNTING_RANGE => {
            let ahead = (0..LEAD).fold(player_head, |cell, _| cell.beside(player_heading));
            towards(ahead)
        }
        Rival::Coil => -(sight.after(&[step]).moves().len() as i64),
        _ => 0,
    }
}
