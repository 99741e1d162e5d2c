//! A game as its options and turns. `docs/replays.md` specifies the file.

mod continuation;
mod events;
mod forfeits;
mod history;
mod label;
mod measure;
mod packed;
mod recorder;
mod turns;
mod version;
mod viewer;

use bevy::prelude::*;
pub use continuation::Continuation;
pub use events::{Event, EventKind, Player};
pub use forfeits::status_after_forfeits;
pub use history::History;
pub use label::{Label, read_date};
pub use measure::{Measure, clock_text};
pub use recorder::Recorder;
use serde::{Deserialize, Serialize};
use turns::Turns;
use version::Version;
pub use viewer::Viewer;

use crate::base::{Phrase, TextFile};
use crate::rules::pit::{self, Act};
use crate::rules::{
    self, Direction, Game, Options, Revision, Simulation, Snake, Snapshot, Status, Twist,
    most_mines,
};

/// Over four days of play at the fastest pace.
pub const MOST_STEPS: u64 = 10_000_000;
/// With that many steps, these keep a file under its limit of size.
const MOST_TURNS_RECORDED: usize = 6_000_000;
/// With a snapshot and the turns that come with them, so do these.
const MOST_EVENTS: usize = 200_000;
/// A step costs more for each thing on the board. This bounds a replay's steps times the things on
/// its board, so that checking one that a stranger sent takes seconds at most.
const MOST_WORK: u64 = 200_000_000;
/// This many foods cost a step about as much as one other thing does.
const FOODS_IN_A_WEIGHT: usize = 5;

/// A game as its options and turns. `str::parse` reads its file, and [`Recorder`] makes one.
///
/// ```
/// use blocksnake::rules::{Direction, Mode, Options, Simulation};
/// use blocksnake::{Recorder, Replay};
///
/// let mut game = Simulation::new(Options::new(Mode::Arcade, 7));
/// let mut recorder = Recorder::new(game.world());
/// game.press(0, Direction::Down);
/// game.step();
/// recorder.listen(game.world());
///
/// let read: Replay = recorder.replay().to_json().parse()?;
/// assert_eq!(read.verify()?.snapshot(), game.snapshot());
/// # Ok::<(), blocksnake::BadReplay>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    version: Version,
    /// The revision of the rules that it was played by.
    #[serde(default = "Revision::first")]
    pub revision: Revision,
    /// What was chosen before the game.
    pub options: Options,
    /// How it claims to end, for the first snake.
    pub result: Outcome,
    #[serde(default, skip_serializing_if = "Label::is_blank")]
    pub(crate) label: Label,
    /// Who had each seat, and how they did. A lone snake needs no entry.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) players: Vec<Player>,
    /// For each seat.
    turns: Vec<Turns>,
    /// All that happened to a seat besides its turns, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) events: Vec<Event>,
    /// Where it begins, if that is not the start of the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<Box<Snapshot>>,
}

/// Where a game stands for one snake.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether the snake plays on, and if not, why.
    pub status: Status,
    /// The steps that the game has made.
    pub steps: u64,
    /// The snake's score.
    pub score: u32,
    /// Its length.
    pub length: usize,
    /// In a steady game, the sum of the lengths of its steps.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub elapsed_ms: Option<u64>,
}

impl Outcome {
    /// For the snake in this seat.
    pub(crate) fn of(world: &World, seat: usize) -> Self {
        let game = world.resource::<Game>();
        let steps = game.step;
        let elapsed_ms = game.options.steady.then_some(game.elapsed.as_millis() as u64);
        match game.snakes.get(seat).and_then(|&snake| world.get::<Snake>(snake)) {
            Some(&Snake { status, score, length, .. }) => {
                Self { status, steps, score, length, elapsed_ms }
            }
            None => Self { status: game.status, steps, score: 0, length: 0, elapsed_ms },
        }
    }
}

impl Replay {
    /// A game of no steps. A [`Recorder`] fills its result in.
    pub(crate) fn unplayed(options: Options, revision: Revision, label: Label) -> Self {
        Self {
            version: Version,
            revision,
            result: Outcome {
                status: Status::Playing,
                steps: 0,
                score: 0,
                length: 0,
                elapsed_ms: None,
            },
            label,
            players: Vec::new(),
            turns: vec![Turns::default(); options.snakes.into()],
            events: Vec::new(),
            start: None,
            options,
        }
    }

    /// The game before the replay's first step.
    pub fn start(&self) -> Snapshot {
        match &self.start {
            Some(start) => (**start).clone(),
            None => Snapshot::in_revision(self.options.clone(), self.revision),
        }
    }

    /// The steps that the game had made when the replay begins.
    pub(crate) fn first_step(&self) -> u64 {
        self.start.as_ref().map_or(0, |start| start.step)
    }

    /// How many steps it shows.
    pub(crate) fn length(&self) -> u64 {
        self.result.steps.saturating_sub(self.first_step())
    }

    /// Forgets all that led up to `start`, which is a moment of its game with no turns waiting.
    pub(crate) fn begin_at(&mut self, start: Snapshot) {
        for turns in &mut self.turns {
            turns.0.drain(..turns.count_to(start.step));
        }
        self.events.retain(|event| event.step > start.step);
        self.start = Some(Box::new(start));
    }

    /// Whether it shows a game from its very start, as a record and a race must.
    pub(crate) fn is_whole(&self) -> bool {
        self.start.is_none()
    }

    /// Whether it can be played at all.
    pub(crate) fn check(&self) -> Result<(), Phrase> {
        let invalid = |cause: &dyn std::fmt::Display| phrase!("not-a-replay", cause = cause);
        let seats = usize::from(self.options.snakes);
        if !self.revision.is_known() {
            return Err(phrase!("newer"));
        }
        self.options.check().map_err(|cause| invalid(&cause))?;
        if self.turns.len() != seats {
            return Err(invalid(&"there must be one list of turns for each snake"));
        }
        if self.players.len() > seats || self.events.iter().any(|event| event.seat >= seats) {
            return Err(invalid(&"it names a seat that the game does not have"));
        }
        if !self.events.is_sorted_by_key(|event| event.step) && self.options.is_a_pit() {
            return Err(invalid(&"its events are not in order"));
        }
        if self.result.steps > MOST_STEPS {
            return Err(phrase!("replay-too-long"));
        }
        if let Some(start) = &self.start {
            start.check().map_err(|cause| invalid(&cause))?;
            if start.options != self.options || start.revision != self.revision {
                return Err(invalid(&"its start is of another game"));
            }
            if start.snakes.iter().any(|snake| !snake.queue.turns().is_empty()) {
                return Err(invalid(&"its start has turns that are not among its own"));
            }
        }
        Ok(())
    }

    /// Roughly what one of its steps costs, where an ordinary step costs 1.
    pub(crate) fn weight_of_a_step(&self) -> u64 {
        let mut things = self.options.maze.as_ref().map_or(0, |maze| maze.things().count());
        let mut score = self.result.score as usize;
        if let Some(start) = &self.start {
            things = things.max(start.foods().count() + start.obstacles.len());
            score += start.snakes.iter().map(|snake| snake.score as usize).sum::<usize>();
        }
        if self.options.is_a_pit() {
            things += 2 * usize::from(self.options.snakes) + self.options.board.area() / 40;
        }
        if self.options.twists.has(Twist::Mines) {
            things += most_mines(score, self.options.board.area());
        }
        things.max(usize::from(self.options.foods) / FOODS_IN_A_WEIGHT).max(1) as u64
    }

    /// Refuses a replay from elsewhere that would take too long to play. A player's own always opens.
    pub(crate) fn within_the_limit_of_work(self) -> Result<Self, Phrase> {
        if self.length() * self.weight_of_a_step() > MOST_WORK {
            let cause = "its steps, times the things on its board, may come to at most 200,000,000";
            return Err(phrase!("not-a-replay", cause = cause));
        }
        Ok(self)
    }

    /// Whether one more step could make a file that cannot be read.
    pub(crate) fn is_full(&self) -> bool {
        self.result.steps >= MOST_STEPS
            || self.events.len() >= MOST_EVENTS
            || self.turns.iter().map(|turns| turns.0.len()).sum::<usize>() >= MOST_TURNS_RECORDED
    }

    /// Whether its first snake has won, lost or crashed.
    pub fn is_finished(&self) -> bool {
        self.result.status != Status::Playing
    }

    /// The turn that this snake takes in `step`.
    pub(crate) fn turn(&self, snake: usize, step: u64) -> Option<Direction> {
        self.turns.get(snake)?.at(step)
    }

    /// What is done in `step` besides turning, each with the seat that does it.
    pub(crate) fn acts(&self, step: u64) -> impl Iterator<Item = (usize, Act)> {
        let later = &self.events[self.events.partition_point(|event| event.step < step)..];
        let due = later.iter().take_while(move |event| event.step == step);
        due.filter_map(|event| Some((event.seat, event.kind.act()?)))
    }

    /// Makes the next step of the game in `world`, or says that the replay is over.
    pub(crate) fn step(&self, world: &mut World) -> bool {
        let &Game { step, status, .. } = world.resource();
        if status != Status::Playing || step >= self.result.steps {
            return false;
        }
        for (snake, turns) in self.turns.iter().enumerate() {
            if let Some(turn) = turns.at(step + 1) {
                rules::press(world, snake, turn);
            }
        }
        for (snake, act) in self.acts(step + 1) {
            pit::act(world, snake, act);
        }
        rules::step(world);
        true
    }

    /// Plays `game` on to `step`, or to the replay's end.
    pub fn advance(&self, game: &mut Simulation, step: u64) {
        while game.game().step < step && self.step(game.world_for_a_step()) {}
    }

    /// The game at the end of the replay, whatever that claims.
    pub(crate) fn last_state(&self) -> Simulation {
        let mut game = Simulation::resume(&self.start());
        self.advance(&mut game, MOST_STEPS);
        game
    }

    /// Where the game stood for the first snake after each of its steps.
    pub(crate) fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        let mut game = Simulation::resume(&self.start());
        std::iter::from_fn(move || {
            self.step(game.world_for_a_step()).then(|| Outcome::of(game.world(), 0))
        })
    }

    /// The game at its end, unless that is not what the replay claims.
    pub fn verify(&self) -> Result<Simulation, BadReplay> {
        let game = self.last_state();
        if self.agrees_with(&game) { Ok(game) } else { Err(BadReplay(phrase!("replay-untrue"))) }
    }

    /// Whether the replay tells the truth, given the game that it played to its end.
    pub(crate) fn agrees_with(&self, game: &Simulation) -> bool {
        let is_true = |seat, claimed: Outcome| {
            let mut found = Outcome::of(game.world(), seat);
            // The first revision could name the wrong cause of a crash, which is only a label.
            let may_be_mislabelled = self.revision == Revision::FIRST
                && (self.options.snakes > 1 || self.options.twists != default());
            if may_be_mislabelled && found.status.is_a_crash() && claimed.status.is_a_crash() {
                found.status = claimed.status;
            }
            // A replay may give its results with its forfeits counted, or as the rules left them.
            found == claimed || self.outcome(game.world(), seat) == claimed
        };
        let mut results = self.players.iter().map(|player| player.result).enumerate();
        is_true(0, self.result)
            && results.all(|(seat, result)| result.is_none_or(|result| is_true(seat, result)))
            && self.turns.iter().all(|turns| turns.last_step() <= self.result.steps)
    }

    /// The text of its file.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default() + "\n"
    }
}

/// Why a text is not a replay, or a replay is not true. It displays as a sentence.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadReplay(Phrase);

impl std::str::FromStr for Replay {
    type Err = BadReplay;

    fn from_str(text: &str) -> Result<Self, BadReplay> {
        Self::from_bytes(text.as_bytes()).map_err(BadReplay)
    }
}

impl TextFile for Replay {
    const MOST_MEGABYTES: usize = 16;

    fn parse(text: &str) -> Result<Self, Phrase> {
        version::check(text)?;
        let mut replay: Self = serde_json::from_str(text).map_err(|error| {
            if error.is_eof() {
                phrase!("replay-cut-off")
            } else {
                phrase!("not-a-replay", cause = error)
            }
        })?;
        replay.check()?;
        // The first revision blamed a snake for a stone that went in the step in which it was hit.
        // Rarely it was a mine and not a stone, which only playing the game could tell.
        let is_mislabelled = replay.revision == Revision::FIRST
            && replay.options.snakes == 1
            && replay.result.status == Status::HitSnake;
        if is_mislabelled {
            replay.result.status = Status::HitObstacle;
        }
        Ok(replay)
    }
}
