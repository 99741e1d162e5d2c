//! The campaign's stages.

mod journey;
mod progress;

use std::sync::{Arc, LazyLock};

pub use journey::CHAPTERS;

use super::replay::Replay;
use crate::data::kind::GameKind;
use crate::rules::{Maze, Mode, Options, Task, Thing, Twist};

/// The texts of each named stage's maze and solution.
macro_rules! files {
    ($($name:literal)+) => {
        [$((
            include_str!(concat!("../../../assets/campaign/", $name, ".maze")),
            include_str!(concat!("../../../assets/campaign/", $name, ".json")),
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
        "61" "62" "63" "64" "65" "66" "67" "68" "69" "70"
    );
    let mut stages = Vec::new();
    for (chapter, lists) in CHAPTERS.iter().enumerate() {
        for (numbers, is_on_the_side) in [(lists.path, false), (lists.side, true)] {
            for (index, &number) in numbers.iter().enumerate() {
                let (maze, solution) = files[number - 1];
                if let Ok(maze) = maze.parse().map(Arc::new) {
                    stages.push(Stage { number, chapter, is_on_the_side, index, maze, solution });
                }
            }
        }
    }
    stages.sort_by_key(|stage| stage.number);
    stages
});

pub struct Stage {
    pub number: usize,
    /// An index into [`CHAPTERS`].
    pub chapter: usize,
    pub is_on_the_side: bool,
    /// Its index on its chapter's path, or among its side stages.
    index: usize,
    pub maze: Arc<Maze>,
    solution: &'static str,
}

impl Stage {
    /// In the order of their numbers.
    pub fn all() -> &'static [Self] {
        &STAGES
    }

    /// In the order of play. Each chapter's side stages follow its path.
    pub fn journey() -> impl Iterator<Item = &'static Self> + Clone {
        let numbers = CHAPTERS.iter().flat_map(|chapter| chapter.path.iter().chain(chapter.side));
        numbers.map(|number| &STAGES[number - 1])
    }

    /// The journey without its side stages.
    pub fn path() -> impl Iterator<Item = &'static Self> + Clone {
        Self::journey().filter(|stage| !stage.is_on_the_side)
    }

    pub fn of(kind: &GameKind) -> Option<&'static Self> {
        STAGES.iter().find(|stage| stage.kind() == *kind)
    }

    /// The stage that has these options, at any pace.
    pub fn with_options(options: &Options) -> Option<&'static Self> {
        STAGES.iter().find(|stage| Options { pace: options.pace, ..stage.options() } == *options)
    }

    /// Where it is in the journey, as players see it: `2-3` on the path, and `2-C` on the side.
    pub fn label(&self) -> String {
        if self.is_on_the_side {
            format!("{}-{}", self.chapter + 1, char::from(b'A' + self.index as u8))
        } else {
            format!("{}-{}", self.chapter + 1, self.index + 1)
        }
    }

    /// The next stage of the path, or after a side stage, the chapter's next side stage.
    pub fn next(&self) -> Option<&'static Self> {
        let mut later = Self::journey().skip_while(|stage| stage.number != self.number).skip(1);
        if self.is_on_the_side {
            later.next().filter(|stage| stage.is_on_the_side)
        } else {
            later.find(|stage| !stage.is_on_the_side)
        }
    }

    pub fn kind(&self) -> GameKind {
        GameKind::Stage(self.number)
    }

    /// A stage's seed is fixed, so that everyone's steps can be compared.
    pub fn options(&self) -> Options {
        Options::new(Mode::Arcade, self.number as u64).in_maze(self.maze.clone())
    }

    /// A game that wins gold.
    pub fn solution(&self) -> Option<Replay> {
        self.solution.parse().ok()
    }

    pub fn par(&self) -> u64 {
        self.maze.par.unwrap_or(0)
    }

    /// What it has that no earlier stage of the path has.
    pub fn new_features(&self) -> Vec<String> {
        let earlier = Self::journey().take_while(|stage| stage.number != self.number);
        let on_the_path = earlier.filter(|stage| !stage.is_on_the_side);
        let known: Vec<_> = on_the_path.flat_map(|stage| features(&stage.options())).collect();
        features(&self.options()).into_iter().filter(|feature| !known.contains(feature)).collect()
    }
}

/// All that a player must learn for a game besides eating, as the ids of the messages that name them.
pub fn features(options: &Options) -> Vec<String> {
    let maze = options.maze.as_deref();
    let has = |thing| maze.is_some_and(|maze| maze.count(thing) > 0);
    let others = [
        ("poison", has(Thing::Poison) && !options.twists.has(Twist::Poison)),
        ("wrap", options.wrap),
        ("portal", maze.is_some_and(|maze| (0..10).any(|digit| !maze.portals(digit).is_empty()))),
        ("thing-stone", has(Thing::Stone)),
        ("thing-exit", has(Thing::Exit)),
        ("foods", options.foods > 1),
        ("survive", matches!(options.task(), Task::Survive(_))),
        ("puzzle", options.is_a_puzzle()),
    ];
    let others = others.into_iter().filter_map(|(id, is_used)| is_used.then_some(id));
    let words = options.twists.iter().map(|twist| twist.word()).chain(others).map(String::from);
    words.chain(options.rivals().iter().map(|rival| format!("rival-{rival}"))).collect()
}
