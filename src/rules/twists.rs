//! The twists that have systems of their own. Zen is in `collision`, and pairs are in `placing`.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::placing::Placer;

use super::terrain::Ground;
use super::{
    Board, Cell, Food, FoodEaten, FoodKind, Game, Grid, Snake, SnakeSegment, Status, TurnQueue,
};

const FOODS_PER_BONUS: u32 = 5;
const BEST_BONUS: u64 = 5;
const FOODS_PER_WALL: u32 = 2;
const POISON_TAKES: usize = 3;
const SHORTEST_SNAKE: usize = 2;
/// Nothing harmful appears this many cells ahead of a head, or one turn away from it.
const FAIR_WARNING: usize = 4;

words! {
    /// A change to the rules.
    #[non_exhaustive]
    pub enum Twist {
        /// A timed bonus after every fifth food.
        Bonus = "bonus",
        /// A new wall after every second food.
        Walls = "walls",
        /// Foods come in pairs: eat one, and come out of the other.
        Portals = "portals",
        /// Head and tail swap at each food.
        Reverse = "reverse",
        /// A marked food that shortens.
        Poison = "poison",
        /// No death: a snake waits at an obstacle.
        Zen = "zen",
    }
}

/// A set of twists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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

fn is_on(twist: Twist, game: &Game) -> bool {
    game.options.twists.has(twist) && game.status == Status::Playing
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

/// The steps that a bonus lasts: enough to cross the board.
fn bonus_time(board: Board) -> u64 {
    (board.width() + board.height()) as u64
}

/// What a bonus is worth to a snake that eats it in `step`.
pub(crate) fn bonus_worth(until: u64, step: u64, board: Board) -> u32 {
    (BEST_BONUS * (until + 1).saturating_sub(step)).div_ceil(bonus_time(board)) as u32
}

pub(super) fn offer_a_bonus(
    mut eaten: MessageReader<FoodEaten>,
    game: Res<Game>,
    snakes: Query<&Snake>,
    foods: Query<&Food>,
    mut placer: Placer,
) {
    if is_on(Twist::Bonus, &game) && passed(FOODS_PER_BONUS, &mut eaten, &snakes) > 0 {
        let old = foods.iter().filter(|food| matches!(food.kind, FoodKind::Bonus { .. }));
        old.for_each(|food| placer.remove(food.cell));
        if let Some(cell) = placer.free_cell() {
            placer.put(cell, FoodKind::Bonus { until: game.step + bonus_time(game.options.board) });
        }
    }
}

pub(super) fn age_the_bonus(game: Res<Game>, foods: Query<&Food>, mut placer: Placer) {
    for food in foods.iter().filter(|food| food.kind == FoodKind::Bonus { until: game.step }) {
        placer.remove(food.cell);
    }
}

/// A wall has open floor all round it, so it shuts nothing off and makes no dead end.
pub(super) fn raise_walls(
    mut eaten: MessageReader<FoodEaten>,
    game: Res<Game>,
    snakes: Query<&Snake>,
    mut placer: Placer,
) {
    if !is_on(Twist::Walls, &game) {
        return;
    }
    let spared = just_ahead(&snakes, &placer.grid);
    let is_allowed = |grid: &Grid, cell: Cell| {
        let mut around = (0..9).map(|n| Cell::new(cell.x + n % 3 - 1, cell.y + n / 3 - 1));
        grid.is_clear(cell)
            && !spared.contains(&cell)
            && around.all(|cell| grid.terrain().ground(cell) == Ground::Open)
    };
    for _ in 0..passed(FOODS_PER_WALL, &mut eaten, &snakes) {
        if let Some(cell) = placer.cell_where(is_allowed) {
            placer.grid.raise_a_wall(cell);
        }
    }
}

/// It keeps off a board that is over half full, so that the board can still be filled.
pub(super) fn move_the_poison(
    mut eaten: MessageReader<FoodEaten>,
    game: Res<Game>,
    snakes: Query<&Snake>,
    foods: Query<&Food>,
    mut placer: Placer,
) {
    if !is_on(Twist::Poison, &game) || (eaten.read().count() == 0 && game.step > 0) {
        return;
    }
    for food in foods.iter().filter(|food| food.kind == FoodKind::Poison) {
        placer.remove(food.cell);
    }
    let spared = just_ahead(&snakes, &placer.grid);
    let is_allowed = |grid: &Grid, cell| grid.is_clear(cell) && !spared.contains(&cell);
    if 2 * placer.grid.free_cells() > placer.grid.floor_cells()
        && let Some(cell) = placer.cell_where(is_allowed)
    {
        placer.put(cell, FoodKind::Poison);
    }
}

pub(super) fn shorten(
    mut eaten: MessageReader<FoodEaten>,
    game: Res<Game>,
    mut snakes: Query<&mut Snake>,
    mut segments: Query<&mut SnakeSegment>,
    mut grid: ResMut<Grid>,
    mut commands: Commands,
) -> Result {
    for food in eaten.read().filter(|food| food.kind == FoodKind::Poison) {
        let mut snake = snakes.get_mut(game.snakes[food.snake])?;
        for _ in 0..POISON_TAKES.min(snake.length - SHORTEST_SNAKE) {
            grid.set(snake.tail.cell, None);
            commands.entity(snake.shed_the_tail(&mut segments, &mut grid)?).despawn();
            snake.length -= 1;
        }
    }
    Ok(())
}

pub(super) fn reverse(
    mut eaten: MessageReader<FoodEaten>,
    game: Res<Game>,
    mut snakes: Query<(&mut Snake, &mut TurnQueue)>,
    mut segments: Query<&mut SnakeSegment>,
    mut grid: ResMut<Grid>,
) -> Result {
    for food in eaten.read().filter(|food| food.kind.nourishes() && is_on(Twist::Reverse, &game)) {
        let (mut snake, mut queue) = snakes.get_mut(game.snakes[food.snake])?;
        let (head, tail) = (snake.tail, snake.head);
        let (mut next, mut before) = (Some(head.entity), None);
        while let Some(entity) = next {
            let mut segment = segments.get_mut(entity)?;
            (segment.to_head, segment.to_tail) = (segment.to_tail, segment.to_head);
            (next, before) = (std::mem::replace(&mut segment.ahead, before), Some(entity));
            grid.touch(segment.cell);
        }
        let back = segments.get(head.entity)?.to_tail.ok_or("a snake that has eaten has a neck")?;
        (snake.head, snake.tail, snake.back, snake.heading) = (head, tail, back, back.opposite());
        snake.waits = grid.terrain().faces_a_wall(head.cell, snake.heading);
        *queue = default();
    }
    Ok(())
}
