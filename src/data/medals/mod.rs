//! Medals: what each takes in a game, and which a game has won.

mod daily_par;

use crate::data::kind::GameKind;
use crate::data::replay::{Measure, Replay};
use crate::rules::{Options, Task};

/// The most steps that win silver, as a percentage of par.
const SILVER_PERCENT: u64 = 140;

words!(
    #[derive(PartialOrd, Ord)]
    pub enum Medal {
        Bronze = "bronze",
        Silver = "silver",
        Gold = "gold",
    }
);

impl Medal {
    /// The medal that a game has won so far. A hint costs the gold.
    pub fn of(replay: &Replay) -> Option<Self> {
        Targets::of(&replay.options, &replay.label.kind)?.won_by(replay)
    }

    /// The medal for a win in so many steps.
    pub fn for_steps(steps: u64, par: u64) -> Self {
        if steps <= par {
            Self::Gold
        } else if steps * 100 <= par * SILVER_PERCENT {
            Self::Silver
        } else {
            Self::Bronze
        }
    }

    /// The score that wins it, in a game that goes on until the snake crashes.
    pub fn score(self) -> u32 {
        match self {
            Self::Bronze => 10,
            Self::Silver => 25,
            Self::Gold => 50,
        }
    }

    pub fn stars(self) -> usize {
        self as usize + 1
    }
}

/// What a game's medals are given for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Targets {
    Scores,
    /// A win, in steps that are compared with this par.
    Par(u64),
}

impl Targets {
    /// `None` for a game that has no medals, such as a match or a race against the clock.
    pub fn of(options: &Options, kind: &GameKind) -> Option<Self> {
        if options.steady || options.goal.is_some() || !options.is_for_one_person() {
            return None;
        }
        match &options.maze {
            Some(maze) if let Some(par) = maze.par => Some(Self::Par(par)),
            Some(_) if matches!(kind, GameKind::Daily(_)) => {
                Some(Self::Par(daily_par::of(options)))
            }
            _ if options.is_a_puzzle() => None,
            _ => matches!(options.task(), Task::Fill | Task::Length(_)).then_some(Self::Scores),
        }
    }

    pub fn par(self) -> Option<u64> {
        match self {
            Self::Par(par) => Some(par),
            Self::Scores => None,
        }
    }

    pub fn won_by(self, replay: &Replay) -> Option<Medal> {
        let medal = match (self, Measure::of(replay)) {
            _ if !replay.label.counts() => None,
            (Self::Par(par), Measure::Steps(steps)) => Some(Medal::for_steps(steps, par)),
            (Self::Par(_), _) => None,
            (Self::Scores, _) => {
                Medal::ALL.iter().copied().rfind(|medal| replay.result.score >= medal.score())
            }
        };
        if replay.label.hinted && medal == Some(Medal::Gold) { Some(Medal::Silver) } else { medal }
    }
}
