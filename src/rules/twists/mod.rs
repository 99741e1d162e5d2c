//! The table of twists, and what they share. Each has a file, which adds its own systems.

mod bonus;
mod poison;
mod portals;
mod reverse;
mod walls;
mod zen;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
pub(crate) use bonus::bonus_worth;
pub(crate) use poison::length_after_poison;
use serde::{Deserialize, Serialize};

use super::{Cell, FoodEaten, Game, Grid, Snake};
use crate::base::{NotAllowed, Phrase};

/// Nothing harmful appears this many cells ahead of a head, or one turn away from it.
const FAIR_WARNING: usize = 4;

macro_rules! twists {
    ($(#[$meta:meta])* pub enum $name:ident {
        $($(#[$doc:meta])* $twist:ident = ($word:literal, $install:path),)+
    }) => {
        words!($(#[$meta])* pub enum $name { $($(#[$doc])* $twist = $word,)+ });
        const INSTALLERS: &[fn(&mut Hooks)] = &[$($install),+];
    };
}

// Twists draw from the food's dice in this order, so a new one goes last.
twists!(
    /// A change to the rules.
    #[non_exhaustive]
    pub enum Twist {
        /// A timed bonus after every fifth food.
        Bonus = ("bonus", bonus::install),
        /// A new wall after every second food.
        Walls = ("walls", walls::install),
        /// Foods come in pairs: eat one, and come out of the other.
        Portals = ("portals", portals::install),
        /// Head and tail swap at each food.
        Reverse = ("reverse", reverse::install),
        /// A marked food that shortens.
        Poison = ("poison", poison::install),
        /// No death: a snake waits at an obstacle.
        Zen = ("zen", zen::install),
    }
);

/// When in a step a twist's system runs.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hook {
    /// In every step, once the snakes have moved.
    Moved,
    /// Before a blocked snake crashes.
    Blocked,
    /// After eating, and before scoring.
    Eaten,
    /// Before plain food is topped up, and at the start.
    BeforeFood,
    AfterFood,
}

/// The systems of every twist, in the order of the table.
pub(super) struct Hooks(Vec<(Hook, ScheduleConfigs<ScheduleSystem>)>);

impl Hooks {
    pub fn of_every_twist() -> Self {
        let mut hooks = Self(Vec::new());
        INSTALLERS.iter().for_each(|install| install(&mut hooks));
        hooks
    }

    fn add<M>(&mut self, hook: Hook, systems: impl IntoScheduleConfigs<ScheduleSystem, M>) {
        self.0.push((hook, systems.into_configs()));
    }

    pub fn take(&mut self, hook: Hook) -> ScheduleConfigs<ScheduleSystem> {
        let systems = self.0.extract_if(.., |(each, _)| *each == hook).map(|(_, systems)| systems);
        systems.reduce(|all, next| (all, next).chain()).unwrap_or_else(|| (|| ()).into_configs())
    }
}

impl Twist {
    /// Reads a twist that a file names. One that this build lacks may be in a later release.
    pub(crate) fn in_a_file(word: &str) -> Result<Self, Phrase> {
        word.parse().map_err(|error: NotAllowed| {
            phrase!("newer-twist", name = word, allowed = error.allowed)
        })
    }
}

/// A set of twists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Twist>", into = "Vec<Twist>")]
pub struct Twists(pub(crate) [bool; Twist::ALL.len()]);

impl Twists {
    /// Whether `twist` is on.
    pub fn has(self, twist: Twist) -> bool {
        self.0[twist as usize]
    }

    /// These, and `more`.
    pub fn with(mut self, more: impl IntoIterator<Item = Twist>) -> Self {
        more.into_iter().for_each(|twist| self.0[twist as usize] = true);
        self
    }

    /// Those that are on, in order.
    pub fn iter(self) -> impl Iterator<Item = Twist> {
        Twist::ALL.iter().copied().filter(move |&twist| self.has(twist))
    }
}

impl From<Vec<Twist>> for Twists {
    fn from(twists: Vec<Twist>) -> Self {
        Self::default().with(twists)
    }
}

impl From<Twists> for Vec<Twist> {
    fn from(twists: Twists) -> Self {
        twists.iter().collect()
    }
}

fn is_on(twist: Twist) -> impl Fn(Res<Game>) -> bool {
    move |game| game.options.twists.has(twist)
}

/// How many multiples of `every` the foods of all the snakes together have just passed.
fn passed(every: u32, eaten: &mut MessageReader<FoodEaten>, snakes: &Query<&Snake>) -> u32 {
    let just_now = eaten.read().filter(|food| food.kind.nourishes()).count() as u32;
    let total: u32 = snakes.iter().map(|snake| snake.foods).sum();
    total / every - (total - just_now) / every
}

/// The cells where something harmful would give no time to react.
fn just_ahead(snakes: &Query<&Snake>, grid: &Grid) -> Vec<Cell> {
    let mut cells = Vec::new();
    for snake in snakes.iter().filter(|snake| snake.is_playing()) {
        for (quarters, reach) in [(0, FAIR_WARNING), (1, 2), (3, 2)] {
            let (terrain, way) = (grid.terrain(), snake.heading.turned(quarters));
            let ray = std::iter::successors(Some(snake.head.cell), |&cell| {
                (!terrain.is_wall(cell)).then(|| terrain.next(cell, way))
            });
            cells.extend(ray.take(reach + 1));
        }
    }
    cells
}
