//! The campaign's sixty stages. Progress is read from the records: a stage is beaten if one of its
//! records is a win.

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;

use super::replay::Replay;
use crate::data::kind::GameKind;
use crate::data::records::{Record, Records, Table};
use crate::rules::{Maze, Mode, Options, Status};

/// How many stages are open after the last one beaten, so that no stage stops a player for good.
const OPEN_AHEAD: usize = 3;
/// The most steps that win silver, as a percentage of par.
const SILVER_PERCENT: u64 = 140;

/// The texts of each named stage's maze and solution.
macro_rules! files {
    ($($name:literal)+) => {
        [$((
            include_str!(concat!("../../assets/campaign/", $name, ".maze")),
            include_str!(concat!("../../assets/campaign/", $name, ".json")),
        )),+]
    };
}

static STAGES: LazyLock<Vec<Stage>> = LazyLock::new(|| {
    let files = files!(
        "01" "02" "03" "04" "05" "06" "07" "08" "09" "10"
        "11" "12" "13" "14" "15" "16" "17" "18" "19" "20"
        "21" "22" "23" "24" "25" "26" "27" "28" "29" "30"
        "31" "32" "33" "34" "35" "36" "37" "38" "39" "40"
        "41" "42" "43" "44" "45" "46" "47" "48" "49" "50"
        "51" "52" "53" "54" "55" "56" "57" "58" "59" "60"
    );
    let mut stages = Vec::new();
    for (number, (maze, solution)) in (1..).zip(files) {
        if let Ok(maze) = maze.parse() {
            stages.push(Stage { number, maze: Arc::new(maze), solution });
        }
    }
    stages
});

words!(
    pub enum Medal {
        Gold = "gold",
        Silver = "silver",
        Bronze = "bronze",
    }
);

impl Medal {
    pub fn stars(self) -> usize {
        match self {
            Self::Gold => 3,
            Self::Silver => 2,
            Self::Bronze => 1,
        }
    }
}

pub struct Stage {
    pub number: usize,
    pub maze: Arc<Maze>,
    solution: &'static str,
}

impl Stage {
    pub const IN_A_CHAPTER: usize = 10;

    pub fn all() -> &'static [Self] {
        &STAGES
    }

    pub fn of(kind: &GameKind) -> Option<&'static Self> {
        STAGES.iter().find(|stage| stage.kind() == *kind)
    }

    /// The stage that has these options, at any pace.
    pub fn with_options(options: &Options) -> Option<&'static Self> {
        STAGES.iter().find(|stage| Options { pace: options.pace, ..stage.options() } == *options)
    }

    /// How many stages, from the first, the player has come as far as.
    pub fn reached(records: &Records) -> usize {
        let is_won_in_turn = |stage: &Self| stage.wins(records).any(|win| !win.is_out_of_turn);
        let mut beaten = STAGES.iter().rposition(is_won_in_turn).map_or(0, |index| index + 1);
        // A win out of turn counts once the player has caught up with it.
        for stage in &STAGES[beaten..] {
            if stage.number <= beaten + OPEN_AHEAD && stage.best(records).is_some() {
                beaten = stage.number;
            }
        }
        (beaten + OPEN_AHEAD).min(STAGES.len())
    }

    /// Whether it has been reached, or won from a friend's link.
    pub fn is_open(&self, records: &Records) -> bool {
        self.number <= Self::reached(records) || self.best(records).is_some()
    }

    /// The stage's chapter, counted from 0.
    pub fn chapter(&self) -> usize {
        (self.number - 1) / Self::IN_A_CHAPTER
    }

    pub fn next(&self) -> Option<&'static Self> {
        STAGES.get(self.number)
    }

    pub fn kind(&self) -> GameKind {
        GameKind::Stage(self.number)
    }

    /// A stage's seed is fixed, so that everyone's steps can be compared.
    pub fn options(&self) -> Options {
        Options::new(Mode::Arcade, self.number as u64).in_maze(self.maze.clone())
    }

    /// The records that won this stage, best first.
    fn wins<'a>(&self, records: &'a Records) -> impl Iterator<Item = &'a Arc<Record>> {
        let table = records.table(&Table::Stage(self.number));
        table.iter().take_while(|record| record.result.status == Status::Won)
    }

    /// The fewest steps that it has been won in.
    pub fn best(&self, records: &Records) -> Option<u64> {
        self.wins(records).next().map(|win| win.result.steps)
    }

    pub fn stars(&self, records: &Records) -> usize {
        self.best(records).map_or(0, |steps| self.medal(steps).stars())
    }

    pub fn all_stars(records: &Records) -> usize {
        STAGES.iter().map(|stage| stage.stars(records)).sum()
    }

    /// The first stage that is open and not yet beaten.
    pub fn to_play(records: &Records) -> Option<&'static Self> {
        STAGES[..Self::reached(records)].iter().find(|stage| stage.best(records).is_none())
    }

    /// A game that wins gold.
    pub fn solution(&self) -> Option<Replay> {
        self.solution.parse().ok()
    }

    pub fn par(&self) -> u64 {
        self.maze.par.unwrap_or(0)
    }

    pub fn medal(&self, steps: u64) -> Medal {
        if steps <= self.par() {
            Medal::Gold
        } else if steps * 100 <= self.par() * SILVER_PERCENT {
            Medal::Silver
        } else {
            Medal::Bronze
        }
    }
}
