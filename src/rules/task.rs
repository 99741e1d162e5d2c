//! What wins a game.

use super::{Maze, Options, Thing};

/// What each point takes off the time that must be survived.
pub(crate) const STEPS_FOR_A_FOOD: u64 = 10;

/// A full board wins any game, whatever its task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Score(u32),
    /// Reach an exit, which opens at this score.
    Exit(u32),
    /// Be alive after so many steps.
    Survive(u64),
    Length(usize),
    Fill,
}

impl Task {
    /// The task that `options` set so many snakes.
    pub fn of(options: &Options, snakes: u8) -> Self {
        let maze = options.maze.as_deref();
        let rules = options.mode.rules();
        let goal = options.goal.or(maze.and_then(Maze::goal_or_foods));
        if let Some(steps) = maze.and_then(|maze| maze.survive)
            && options.goal.is_none()
        {
            Self::Survive(steps)
        } else if maze.is_some_and(|maze| maze.count(Thing::Exit) > 0) {
            Self::Exit(goal.unwrap_or(0))
        } else if let Some(goal) = goal {
            Self::Score(goal)
        } else if let Some(goal) = rules.contest.goal.filter(|_| snakes > 1) {
            Self::Score(goal)
        } else {
            rules.winning_length.map_or(Self::Fill, Self::Length)
        }
    }

    /// The score that wins, or that opens the exit.
    pub fn score(self) -> Option<u32> {
        match self {
            Self::Score(goal) | Self::Exit(goal) => Some(goal),
            _ => None,
        }
    }

    /// How much of it a snake has done after `step`, and how much there is to do.
    pub fn progress(self, step: u64, score: u32, length: usize, floor: usize) -> [u64; 2] {
        let [done, all] = match self {
            Self::Score(goal) | Self::Exit(goal) => [score.into(), goal.into()],
            Self::Survive(steps) => [step + STEPS_FOR_A_FOOD * u64::from(score), steps],
            Self::Length(goal) => [length as u64, goal as u64],
            Self::Fill => [length as u64, floor as u64],
        };
        [done.min(all), all]
    }
}

impl Options {
    pub(crate) fn task(&self) -> Task {
        Task::of(self, self.snakes)
    }
}
