//! The table of twists, and what they share. Each has a file, which adds its own systems.

mod bonus;
mod crates;
mod mines;
mod poison;
mod portals;
mod powers;
mod remains;
mod reverse;
mod roam;
mod statue;
mod trail;
mod walls;
mod zen;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Cell, Food, FoodEaten, FoodKind, Game, Grid, Ground, Occupant, Snake};
use crate::base::{NotAllowed, Phrase};

pub(crate) use bonus::bonus_worth;
pub(crate) use mines::blast_zone;
pub(crate) use poison::length_after_poison;
pub use powers::Power;
pub(crate) use roam::next_stop;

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
        /// Pickups that last a while: a shield, slow time and a magnet.
        Powers = ("powers", powers::install),
        /// Food wanders and bounces.
        Roam = ("roam", roam::install),
        /// A mine that a head passes counts down, and blasts the cells around it.
        Mines = ("mines", mines::install),
        /// At each food the body leaves its shape in stone, which later crumbles.
        Statue = ("statue", statue::install),
        /// Push a crate onto a mark to get its food.
        Crates = ("crates", crates::install),
        /// The tail never moves.
        Trail = ("trail", trail::install),
        /// A dead snake turns into food.
        Remains = ("remains", remains::install),
    }
);

/// The pairs that make no sense, and why.
const CLASHES: [(Twist, Twist, &str); 4] = [
    (Twist::Portals, Twist::Roam, "portals and roam do not combine: a pair of foods must stay put"),
    (
        Twist::Portals,
        Twist::Crates,
        "portals and crates do not combine: a crate gives a single food",
    ),
    (Twist::Statue, Twist::Trail, "statue and trail do not combine: a trail leaves nothing behind"),
    (Twist::Zen, Twist::Remains, "zen and remains do not combine: in zen no snake dies"),
];

/// When in a step a twist's system runs.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hook {
    /// In every step, before anything else.
    Start,
    /// In every step, once the snakes have aimed and before any is blocked.
    Aimed,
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

    /// These with `twist` switched over, and without any that it then clashes with.
    pub(crate) fn toggled(mut self, twist: Twist) -> Self {
        self.0[twist as usize] ^= true;
        for (one, other, _) in CLASHES {
            if self.has(one) && self.has(other) {
                self.0[if one == twist { other } else { one } as usize] = false;
            }
        }
        self
    }

    /// Why they cannot be played together.
    pub(crate) fn clash(self) -> Option<&'static str> {
        CLASHES
            .into_iter()
            .find(|&(one, other, _)| self.has(one) && self.has(other))
            .map(|(.., why)| why)
    }

    /// The oldest version of a file that can hold them.
    pub(crate) fn format_version(self) -> u64 {
        if self.iter().any(|twist| twist as usize > Twist::Zen as usize) { 2 } else { 1 }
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

/// Whether `cell` is clear and has open floor all round it, so that what is put there shuts nothing off.
fn is_roomy(game: &Game, grid: &Grid, cell: Cell) -> bool {
    grid.is_clear(cell)
        && !grid.marks.contains(&cell)
        && !game.options.is_an_exit(cell)
        && cell.around(1).all(|cell| grid.terrain().ground(cell) == Ground::Open)
}

/// The foods that can move, in row order. One that a head has just arrived on cannot.
fn loose_foods(foods: &Query<&Food>, grid: &Grid) -> Vec<Food> {
    let is_loose = |food: &&Food| {
        matches!(food.kind, FoodKind::Plain | FoodKind::Roaming(_) | FoodKind::Remains)
            && matches!(grid.get(food.cell), Some(Occupant::Food(_)))
    };
    let mut loose: Vec<_> = foods.iter().filter(is_loose).copied().collect();
    loose.sort_by_key(|food| food.cell.row_order());
    loose
}
