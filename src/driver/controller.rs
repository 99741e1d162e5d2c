//! Who steers a seat.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;

use crate::autopilot::{Autopilot, Dweller, Strength};
use crate::data::replay::{Outcome, Player, Replay};
use crate::rules::pit::Act;
use crate::rules::{Direction, Game, Status};

pub enum Controller {
    /// Whoever is at this machine. Their presses go straight into the snake's queue as they come, so
    /// the driver has nothing to ask. With no presses the snake goes straight on.
    Keys,
    Bot(Box<Autopilot>),
    /// One of the Pit's bots.
    Dweller(Box<Dweller>),
    Program(Box<dyn Program>),
    Remote(Box<RemotePlayer>),
    /// Makes the turns that this seat made in a replay.
    Replay(Arc<Replay>),
}

/// Somebody's own bot.
pub trait Program: Send + Sync {
    fn name(&self) -> &str;

    /// Asks for its presses for the next step of the snake in `seat`. `None` if it is not waited for.
    fn choose(&mut self, world: &World, seat: usize) -> Result<Option<Presses>, Forfeit>;

    /// The presses that were not waited for, if they have come since.
    fn take_answer(&mut self) -> Option<Presses> {
        None
    }

    /// Whether it may be given another life in the Pit.
    fn is_ready(&self) -> bool {
        true
    }

    /// Tells it how the game has ended for it.
    fn finish(&mut self, world: &World, seat: usize, status: Status);
}

/// What one line of a program asks for.
#[derive(Default)]
pub struct Presses {
    pub turns: Vec<Direction>,
    pub dashes: bool,
}

impl Presses {
    fn add_to(self, presses: &mut Vec<Direction>, acts: &mut Vec<Act>) {
        presses.extend(self.turns);
        acts.push(Act::Dash(self.dashes));
    }
}

/// Why a program has lost its game.
#[derive(Clone, Debug)]
pub struct Forfeit {
    pub cause: &'static str,
    pub detail: String,
}

/// A person at the other end of a socket.
pub struct RemotePlayer {
    /// The turns that have come, each with the step that it is for.
    pub turns: VecDeque<(u64, Direction)>,
    /// The same for what else they do, in a pit.
    pub acts: VecDeque<(u64, Act)>,
    pub is_away: bool,
    /// The bot that steers while the player is away.
    pub stand_in: Autopilot,
}

impl RemotePlayer {
    const MOST_WAITING: usize = 16;

    pub fn new(seat: usize) -> Self {
        Self {
            turns: VecDeque::new(),
            acts: VecDeque::new(),
            is_away: false,
            stand_in: Autopilot::rival(seat, Strength::Medium),
        }
    }

    /// Whether it takes another turn or act. One who floods a room only loses their own.
    pub fn has_room(&self) -> bool {
        self.turns.len() + self.acts.len() < Self::MOST_WAITING
    }
}

impl From<Autopilot> for Controller {
    fn from(pilot: Autopilot) -> Self {
        Self::Bot(Box::new(pilot))
    }
}

impl From<Dweller> for Controller {
    fn from(dweller: Dweller) -> Self {
        Self::Dweller(Box::new(dweller))
    }
}

impl Controller {
    /// Whether a person is steering now.
    pub fn is_a_person(&self) -> bool {
        match self {
            Self::Keys => true,
            Self::Remote(player) => !player.is_away,
            Self::Bot(_) | Self::Dweller(_) | Self::Program(_) | Self::Replay(_) => false,
        }
    }

    pub(super) fn describe(&self) -> Player {
        match self {
            Self::Bot(pilot) => Player { bot: Some(pilot.strength()), ..default() },
            Self::Program(program) => Player { name: program.name().into(), ..default() },
            Self::Keys | Self::Dweller(_) | Self::Remote(_) | Self::Replay(_) => Player::default(),
        }
    }

    /// Adds what a program has chosen since it was asked.
    pub(super) fn collect(&mut self, presses: &mut Vec<Direction>, acts: &mut Vec<Act>) {
        if let Self::Program(program) = self
            && let Some(answer) = program.take_answer()
        {
            answer.add_to(presses, acts);
        }
    }

    /// Adds its presses for the next step to `presses`, and whatever else it does to `acts`.
    pub(super) fn choose(
        &mut self,
        world: &World,
        seat: usize,
        presses: &mut Vec<Direction>,
        acts: &mut Vec<Act>,
    ) -> Result<(), Forfeit> {
        let next_step = world.resource::<Game>().step + 1;
        match self {
            Self::Keys => {}
            Self::Replay(replay) => {
                presses.extend(replay.turn(seat, next_step));
                acts.extend(
                    replay.acts(next_step).filter(|&(by, _)| by == seat).map(|(_, act)| act),
                );
            }
            Self::Dweller(dweller) => {
                let (turn, act) = dweller.choose(world);
                presses.extend(turn);
                acts.extend(act);
            }
            Self::Bot(pilot) => presses.extend(pilot.choose(world)),
            Self::Program(program) => {
                if let Some(answer) = program.choose(world, seat)? {
                    answer.add_to(presses, acts);
                }
                // Only in the Pit is a dead snake asked.
                if Outcome::of(world, seat).status != Status::Playing && program.is_ready() {
                    acts.push(Act::NewLife);
                }
            }
            Self::Remote(player) if player.is_away => {
                player.turns.clear();
                presses.extend(player.stand_in.choose(world));
            }
            Self::Remote(player) => {
                let due = player.turns.pop_front_if(|(step, _)| *step <= next_step);
                presses.extend(due.map(|(_, turn)| turn));
                while let Some((_, act)) = player.acts.pop_front_if(|(step, _)| *step <= next_step)
                {
                    acts.push(act);
                }
            }
        }
        Ok(())
    }
}
