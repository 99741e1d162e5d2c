//! The expert's sparring partner: alpha-beta over three whole steps, on an open board with one food.
//! It values the cells that each head reaches first, and the race for the food. It shares no code
//! with the game's bots.

use std::collections::VecDeque;

use blocksnake::rules::{Board, Cell, Direction, Snapshot};

const STEPS: u32 = 3;
const WIN: i32 = 1_000_000;
const DRAW: i32 = -WIN / 2;
const POINT: i32 = 3000;
const NEAREST_TO_THE_FOOD: i32 = 2000;
const STEP_TO_THE_FOOD: i32 = 30;
const WHOLE_BOARD: i32 = 1000;
/// The same while it is the nearer to the food, which it would otherwise never leave the middle for.
const WHOLE_BOARD_ON_THE_WAY: i32 = 300;
/// For each cell that a snake lacks of twice its length and ten more.
const CRAMPED: i32 = 60;
const TRAPPED: i32 = 50_000;

/// The searcher's snake is the first.
#[derive(Clone)]
struct Position {
    board: Board,
    bodies: [VecDeque<Cell>; 2],
    food: Option<Cell>,
    /// The value of the meals so far.
    gained: i32,
}

pub fn choose(game: &Snapshot, seat: usize) -> Option<Direction> {
    let position = Position {
        board: game.options.board,
        bodies: [seat, 1 - seat].map(|id| game.snakes[id].body.clone().into()),
        food: game.food.first().copied(),
        gained: 0,
    };
    let mut best = (i32::MIN, None);
    for (way, cell) in position.moves(0) {
        let value = position.worst_reply(cell, STEPS, best.0, i32::MAX);
        if value > best.0 {
            best = (value, Some(way));
        }
    }
    best.1
}

impl Position {
    /// Those towards the food come first, which lets the search skip the most.
    fn moves(&self, side: usize) -> Vec<(Direction, Cell)> {
        let body = &self.bodies[side];
        let moves = Direction::ALL.iter().map(|&way| (way, body[0].beside(way)));
        let mut moves: Vec<_> = moves.filter(|&(_, cell)| cell != body[1]).collect();
        let middle = Cell::new(self.board.width() / 2, self.board.height() / 2);
        moves.sort_by_key(|&(_, cell)| cell.distance(self.food.unwrap_or(middle)));
        moves
    }

    fn best_move(&self, steps: u32, mut alpha: i32, beta: i32) -> i32 {
        for (_, cell) in self.moves(0) {
            alpha = alpha.max(self.worst_reply(cell, steps, alpha, beta));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }

    fn worst_reply(&self, own: Cell, steps: u32, alpha: i32, mut beta: i32) -> i32 {
        for (_, reply) in self.moves(1) {
            let next = self.after([own, reply], steps);
            let value = match [0, 1].map(|side| next.has_crashed(side)) {
                [true, true] => DRAW,
                [true, false] => -WIN - steps as i32,
                [false, true] => WIN + steps as i32,
                _ if steps == 1 => next.value(),
                _ => next.best_move(steps - 1, alpha, beta),
            };
            beta = beta.min(value);
            if alpha >= beta {
                break;
            }
        }
        beta
    }

    fn after(&self, heads: [Cell; 2], steps_left: u32) -> Self {
        let mut next = self.clone();
        for (side, sign) in [(0, 1), (1, -1)] {
            next.bodies[side].push_front(heads[side]);
            if self.food == Some(heads[side]) {
                next.food = None;
                next.gained += sign * (POINT + STEP_TO_THE_FOOD * steps_left as i32);
            } else {
                next.bodies[side].pop_back();
            }
        }
        next
    }

    fn has_crashed(&self, side: usize) -> bool {
        let head = self.bodies[side][0];
        !self.board.contains(head)
            || self.bodies.iter().flatten().filter(|&&cell| cell == head).count() > 1
    }

    fn value(&self) -> i32 {
        let index = |cell: Cell| (cell.y * self.board.width() + cell.x) as usize;
        let mut opens = vec![0; self.board.area()];
        for body in &self.bodies {
            for (steps, &cell) in (1..).zip(body.iter().rev()) {
                opens[index(cell)] = steps;
            }
        }
        // For each side and cell, the steps in which it gets there.
        let mut arrivals = [0, 1].map(|_| vec![i32::MAX; self.board.area()]);
        let mut waiting = VecDeque::from([0, 1].map(|side| (side, self.bodies[side][0], 1)));
        let mut cells = [0, 0];
        while let Some((side, cell, steps)) = waiting.pop_front() {
            for next in Direction::ALL.iter().map(|&way| cell.beside(way)) {
                let is_open = self.board.contains(next) && opens[index(next)] <= steps;
                if is_open
                    && arrivals[side][index(next)] == i32::MAX
                    && arrivals[1 - side][index(next)] >= steps
                {
                    arrivals[side][index(next)] = steps;
                    cells[side] += 1;
                    waiting.push_back((side, next, steps + 1));
                }
            }
        }
        let is_on_the_way =
            self.food.map(index).is_some_and(|food| arrivals[0][food] < arrivals[1][food]);
        let weight = if is_on_the_way { WHOLE_BOARD_ON_THE_WAY } else { WHOLE_BOARD };
        let mut value = self.gained + weight * (cells[0] - cells[1]) / self.board.area() as i32;
        for (side, sign) in [(0, 1), (1, -1)] {
            let length = self.bodies[side].len() as i32;
            value -= sign * CRAMPED * (2 * length + 10 - cells[side]).max(0);
            if cells[side] < length {
                value -= sign * TRAPPED;
            }
            if let Some(food) = self.food.map(index)
                && arrivals[side][food] < arrivals[1 - side][food]
            {
                value += sign * (NEAREST_TO_THE_FOOD - STEP_TO_THE_FOOD * arrivals[side][food]);
            }
        }
        value
    }
}
