//! Two heads on `Sight`'s timetable, with steps that can be taken back. It knows no twist: a line
//! of play ends at any food that does more than make a snake grow.

use std::collections::VecDeque;

use super::map::{Map, Place};
use crate::autopilot::sight::{OtherSnake, Sight};
use crate::rules::{Cell, Direction, FoodKind, Twist, bonus_worth};

pub const OWN: usize = 0;
pub const RIVAL: usize = 1;

/// A step that no search reaches, with room to add to it.
const NEVER: u32 = 1 << 30;

pub struct Duel {
    /// The steps made since the real game.
    pub step: u32,
    /// For each place, the first step in which it may be entered.
    pub opens: Vec<u32>,
    pub snakes: [Runner; 2],
    pub prizes: Vec<Prize>,
    /// The heads of any other rivals, which are taken to stay where they are.
    pub bystanders: Vec<Place>,
    pub goal: Option<u32>,
    tails_move: bool,
}

pub struct Runner {
    /// Where its head has been, with the latest last.
    track: Vec<Place>,
    back: Direction,
    pub length: usize,
    pub score: u32,
}

pub struct Prize {
    pub place: Place,
    pub points: u32,
    grows: bool,
    /// Whether play can be followed past it.
    pub leads_on: bool,
    pub is_eaten: bool,
}

/// What it takes to undo one snake's move.
pub struct Undo {
    back: Direction,
    opened: u32,
    pub prize: Option<usize>,
}

impl Runner {
    pub fn head(&self) -> Place {
        self.track[self.track.len() - 1]
    }

    fn body(&self) -> &[Place] {
        &self.track[self.track.len().saturating_sub(self.length)..]
    }
}

impl Duel {
    pub fn new(sight: &Sight, rival: &OtherSnake, map: &Map) -> Self {
        let mut opens: Vec<_> = sight.timetable(0).iter().map(|&step| step.min(NEVER)).collect();
        opens.push(NEVER);
        let runner = |body: &VecDeque<Cell>, growing, back, score| Runner {
            track: body.iter().rev().map(|&cell| map.place(cell)).collect(),
            back,
            length: body.len() + growing,
            score,
        };
        let prizes = sight.food.iter().filter_map(|&food| {
            let points = match food.kind {
                FoodKind::Bonus { until } => {
                    bonus_worth(until, sight.step + 1, sight.terrain.board())
                }
                kind => u32::from(kind.nourishes()),
            };
            (points > 0).then(|| Prize {
                place: map.place(food.cell),
                points,
                grows: food.kind.nourishes(),
                leads_on: sight.leads_on(food),
                is_eaten: false,
            })
        });
        let heads = sight.rivals.iter().map(|other| other.body[0]);
        Self {
            step: 0,
            opens,
            snakes: [
                runner(&sight.body, sight.growing, sight.back, sight.score),
                runner(&rival.body, 0, rival.back, rival.score),
            ],
            prizes: prizes.collect(),
            bystanders: heads
                .filter(|&head| head != rival.body[0])
                .map(|head| map.place(head))
                .collect(),
            goal: sight.goal,
            tails_move: !sight.twists.has(Twist::Trail),
        }
    }

    /// The place that each way leads to, if a snake may go that way in the next step.
    pub fn moves(&self, side: usize, map: &Map) -> [Option<(Direction, Place)>; 3] {
        let snake = &self.snakes[side];
        let neighbours = map.neighbours(snake.head());
        [2, 1, 3].map(|quarters| {
            let way = snake.back.turned(quarters);
            let place = neighbours[way as usize];
            (self.opens[place] <= self.step + 1).then_some((way, place))
        })
    }

    pub fn prize_on(&self, place: Place) -> Option<usize> {
        self.prizes.iter().position(|prize| prize.place == place && !prize.is_eaten)
    }

    /// Which snakes crash if their heads go to these open places: both on one place, or one on a
    /// tail that stays because its snake grows.
    pub fn crashes(&self, heads: [Place; 2]) -> [bool; 2] {
        [OWN, RIVAL].map(|side| {
            let other = 1 - side;
            let grows = self.prize_on(heads[other]).is_some_and(|prize| self.prizes[prize].grows);
            heads[side] == heads[other] || (grows && self.snakes[other].body()[0] == heads[side])
        })
    }

    pub fn advance(&mut self, moves: [(Direction, Place); 2]) -> [Undo; 2] {
        self.step += 1;
        [OWN, RIVAL].map(|side| {
            let (way, place) = moves[side];
            let prize = self.prize_on(place);
            let snake = &mut self.snakes[side];
            let undo = Undo { back: snake.back, opened: self.opens[place], prize };
            if let Some(prize) = prize.map(|prize| &mut self.prizes[prize]) {
                prize.is_eaten = true;
                snake.score += prize.points;
                if prize.grows {
                    for &part in snake.body() {
                        self.opens[part] += 1;
                    }
                    snake.length += 1;
                }
            }
            snake.track.push(place);
            snake.back = way.opposite();
            self.opens[place] =
                if self.tails_move { self.step + snake.length as u32 } else { NEVER };
            undo
        })
    }

    pub fn take_back(&mut self, undo: [Undo; 2]) {
        self.step -= 1;
        for (snake, undo) in self.snakes.iter_mut().zip(undo).rev() {
            self.opens[snake.head()] = undo.opened;
            snake.track.pop();
            snake.back = undo.back;
            if let Some(prize) = undo.prize.map(|prize| &mut self.prizes[prize]) {
                prize.is_eaten = false;
                snake.score -= prize.points;
                if prize.grows {
                    snake.length -= 1;
                    for &part in snake.body() {
                        self.opens[part] -= 1;
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::autopilot::rng::BotRng;
    use crate::rules::{Board, Mode, Options, Simulation, Status};

    #[test]
    fn a_step_of_a_duel_is_a_step_of_the_rules_and_can_be_taken_back() {
        let mut rng = BotRng::new(1);
        let mut meals = 0;
        for seed in 0..300 {
            let mut options = Options::new(Mode::Arcade, seed);
            options.board = Board::new(8, 8).unwrap();
            options.snakes = 2;
            options.foods = 9;
            options.wrap = seed % 2 == 1;
            let mut game = Simulation::new(options);
            loop {
                let sight = Sight::of(game.world(), 0).unwrap();
                let map = Map::of(&sight, None);
                let mut duel = Duel::new(&sight, &sight.rivals[0], &map);
                let choices = [OWN, RIVAL].map(|side| {
                    let moves: Vec<_> = duel.moves(side, &map).into_iter().flatten().collect();
                    moves.get(rng.below(moves.len())).copied()
                });
                let [Some(own), Some(rival)] = choices else { break };
                let crashes = duel.crashes([own.1, rival.1]);
                game.press(0, own.0);
                game.press(1, rival.0);
                game.step();
                let snakes = game.snapshot().snakes;
                assert_eq!([0, 1].map(|id| snakes[id].status.is_a_crash()), crashes);
                if game.game().status != Status::Playing {
                    break;
                }
                let before = duel.opens.clone();
                let undo = duel.advance([own, rival]);
                meals += undo.iter().filter(|undo| undo.prize.is_some()).count();
                let foreseen = duel.opens.iter().map(|step| step.saturating_sub(1));
                let real = Sight::of(game.world(), 0).unwrap().timetable(0);
                assert_eq!(Vec::from_iter(foreseen.take(real.len())), real);
                assert_eq!(duel.snakes[RIVAL].score, snakes[1].score);
                duel.take_back(undo);
                assert_eq!(duel.opens, before);
            }
        }
        assert!(meals > 1000, "{meals}");
    }
}
