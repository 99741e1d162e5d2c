//! Many games at once.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::base::{complain, is_asked_to_stop};

/// With no terminal, progress is a line of text. The first comes after this long.
const SHORTEST_SILENCE: Duration = Duration::from_secs(2);
const LONGEST_SILENCE: Duration = Duration::from_mins(1);

/// It goes to standard error: as a bar on a terminal, and otherwise as a line now and then.
pub(super) struct Progress {
    bar: ProgressBar,
    games: u32,
    next_line: Mutex<Instant>,
}

impl Progress {
    fn new(games: u32) -> Self {
        let bar = ProgressBar::new(games.into());
        bar.tick();
        Self { bar, games, next_line: Mutex::new(Instant::now() + SHORTEST_SILENCE) }
    }

    pub fn say(&self, message: &str) {
        self.bar.suspend(|| complain(message));
    }

    fn count_a_game(&self) {
        self.bar.inc(1);
        if self.bar.is_hidden()
            && let Ok(mut next_line) = self.next_line.lock()
            && Instant::now() >= *next_line
        {
            *next_line =
                Instant::now() + (self.bar.elapsed() / 4).clamp(SHORTEST_SILENCE, LONGEST_SILENCE);
            self.say(&format!("{} of {} games", self.bar.position(), self.games));
        }
    }
}

/// Plays games 0 to `games` on every core, and returns them in that order. Once the program is
/// asked to stop, no more are begun. `play` returns `None` for a game that it has given up.
pub(super) fn play_all<T: Send>(
    games: u32,
    play: impl Fn(u32, &Progress) -> Option<T> + Sync,
) -> Vec<T> {
    let progress = Progress::new(games);
    // The bridge hands the games out in order, so a run that is stopped has played the first ones.
    let numbers = (0..games).take_while(|_| !is_asked_to_stop()).par_bridge();
    let mut played: Vec<_> = numbers
        .filter_map(|number| Some((number, play(number, &progress)?)))
        .inspect(|_| progress.count_a_game())
        .collect();
    progress.bar.finish_and_clear();
    played.sort_by_key(|(number, _)| *number);
    played.into_iter().map(|(_, game)| game).collect()
}
