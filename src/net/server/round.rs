//! A round as the server plays it. Only this game decides anything.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::autopilot::{Autopilot, Strength};
use crate::data::kind::GameKind;
use crate::data::replay::{Label, Recorder};
use crate::net::protocol::{FURTHEST_AHEAD, MOST_STEPS, Player, ToClient};
use crate::rules::{Direction, Game, Grid, Occupant, Options, Simulation, Snake, Snapshot, Status};

const COUNTDOWN: Duration = Duration::from_millis(2600);
/// How long a step that would kill a player waits for their turn. Clients predict, so nobody sees it.
const GRACE: Duration = Duration::from_millis(120);
/// Once no person is left in it.
const ENDGAME_STEP: Duration = Duration::from_millis(40);
/// The steps with no score after which it is a draw, with people in it and without.
const PATIENCE: [u64; 2] = [1500, 250];
const MOST_WAITING: usize = 16;
/// The bots' time for each step, and for the round besides. Past it they all play as easy ones.
const BOTS_TIME: [Duration; 2] = [Duration::from_millis(2), Duration::from_millis(200)];

pub struct Round {
    pub game: Simulation,
    pub seats: Vec<Player>,
    /// When to look at it next.
    pub wake: Instant,
    due: Instant,
    /// What the room's clock counts from.
    epoch: Instant,
    recorder: Recorder,
    /// For each snake, the turns that have come, with their steps.
    waiting: Vec<VecDeque<(u64, Direction)>>,
    /// For each snake. A person's steers only while they are away.
    pilots: Vec<Autopilot>,
    bots_time: Duration,
    /// The sum of the scores, and the step in which it last changed.
    last_score: (u32, u64),
    is_stale: bool,
}

impl Round {
    pub fn new(
        options: Options,
        seats: Vec<Player>,
        spare: Option<Simulation>,
        epoch: Instant,
    ) -> Self {
        let start = Snapshot::new(options);
        let mut game = spare.unwrap_or_else(|| Simulation::resume(&start));
        game.restore(&start);
        let pilots = seats
            .iter()
            .enumerate()
            .map(|(id, seat)| Autopilot::rival(id, seat.bot.unwrap_or(Strength::Medium)))
            .collect();
        let (due, label) =
            (Instant::now() + COUNTDOWN, Label { kind: GameKind::Online, ..Label::default() });
        Self {
            recorder: Recorder::start(game.world(), label),
            game,
            waiting: vec![VecDeque::new(); seats.len()],
            seats,
            pilots,
            wake: due,
            due,
            epoch,
            bots_time: Duration::ZERO,
            last_score: (0, 0),
            is_stale: false,
        }
    }

    pub fn so_far(&self) -> ToClient {
        ToClient::Round {
            replay: Box::new(self.recorder.replay().clone()),
            seats: self.seats.clone(),
            next: self.next(),
        }
    }

    fn next(&self) -> u64 {
        (self.due - self.epoch).as_millis() as u64
    }

    pub fn offer(&mut self, player: u32, step: u64, way: Direction) {
        if let Some(snake) = self.seats.iter().position(|seat| seat.id == player)
            && self.waiting[snake].len() < MOST_WAITING
            && step.saturating_add(FURTHEST_AHEAD) >= self.game.game().step
        {
            self.waiting[snake].push_back((step, way));
        }
    }

    fn snakes(&self) -> impl Iterator<Item = &Snake> {
        self.game.game().snakes.iter().filter_map(|&snake| self.game.world().get(snake))
    }

    pub fn is_over(&self) -> bool {
        self.is_stale || self.game.game().status != Status::Playing
    }

    pub fn winner(&self) -> Option<usize> {
        self.snakes().position(|snake| snake.status == Status::Won)
    }

    /// Whether it has sent no turn for the next step, and needs one.
    fn is_in_peril(&self, snake: &Snake) -> bool {
        let grid = self.game.world().resource::<Grid>();
        let ahead = grid.terrain().next(snake.head.cell, snake.heading);
        let is_blocked = grid.terrain().is_wall(ahead)
            || matches!(grid.get(ahead), Some(Occupant::Segment(_) | Occupant::Obstacle(_)));
        is_blocked && !snake.waits && self.waiting[snake.id].is_empty()
    }

    /// The step to tell everyone of, and how late it was made. `is_here` is asked about a player's id.
    pub fn step_if_due(&mut self, is_here: impl Fn(u32) -> bool) -> Option<(ToClient, Duration)> {
        let now = Instant::now();
        if now < self.due {
            return None;
        }
        let people =
            || self.snakes().filter(|snake| snake.is_playing() && is_here(self.seats[snake.id].id));
        if now < self.due + GRACE && people().any(|snake| self.is_in_peril(snake)) {
            self.wake = self.due + GRACE;
            return None;
        }
        let late = now.saturating_duration_since(self.wake);
        let turns = self.take_turns(&is_here);
        for (snake, turn) in turns.iter().enumerate() {
            turn.iter().for_each(|&turn| self.game.press(snake, turn));
        }
        self.game.step();
        self.recorder.listen(self.game.world());

        let &Game { step, step_time, .. } = self.game.game();
        let has_people =
            self.snakes().any(|snake| snake.is_playing() && is_here(self.seats[snake.id].id));
        let score = self.snakes().map(|snake| snake.score).sum();
        if score != self.last_score.0 {
            self.last_score = (score, step);
        }
        self.is_stale =
            step >= MOST_STEPS || step - self.last_score.1 > PATIENCE[usize::from(!has_people)];
        // After a stall it goes on from now, and does not rush the players through what was missed.
        self.due =
            self.due.max(now - 2 * GRACE) + if has_people { step_time } else { ENDGAME_STEP };
        self.wake = self.due.max(now);
        Some((ToClient::Step { turns, next: (!self.is_over()).then(|| self.next()) }, late))
    }

    fn take_turns(&mut self, is_here: impl Fn(u32) -> bool) -> Vec<Option<Direction>> {
        let (step, began) = (self.game.game().step + 1, Instant::now());
        let seats = self.seats.iter().zip(&mut self.waiting).zip(&mut self.pilots);
        let turns = seats.map(|((seat, waiting), pilot)| match is_here(seat.id) {
            true => waiting.pop_front_if(|(due, _)| *due <= step).map(|(_, way)| way),
            false => {
                waiting.clear();
                pilot.choose(self.game.world())
            }
        });
        let turns = turns.collect();
        self.bots_time += began.elapsed();
        if self.bots_time > BOTS_TIME[0] * step as u32 + BOTS_TIME[1] {
            self.pilots =
                (0..self.seats.len()).map(|id| Autopilot::rival(id, Strength::Easy)).collect();
            self.bots_time = Duration::ZERO;
        }
        turns
    }
}
