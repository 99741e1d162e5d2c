//! Many games at once.

use super::Failure;
use indicatif::ProgressBar;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

/// Plays games 0 to `games` on every core, with a progress bar, and returns them in that order.
pub(super) fn play_all<T: Send>(
    games: u32,
    play: impl Fn(u32) -> T + Sync,
) -> Result<Vec<T>, Failure> {
    // It draws on standard error, and only if that is a terminal.
    let bar = ProgressBar::new(games.into());
    bar.tick();
    let taken = AtomicU32::new(0);
    let work = || -> Vec<(u32, T)> {
        let numbers = std::iter::repeat_with(|| taken.fetch_add(1, Ordering::Relaxed))
            .take_while(|n| *n < games);
        numbers.map(|number| (number, play(number))).inspect(|_| bar.inc(1)).collect()
    };
    let played = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().map(|worker| worker.join()).collect::<Result<Vec<_>, _>>()
    });
    bar.finish_and_clear();
    let mut played: Vec<_> = played
        .map_err(|_| Failure::Failed("a game could not be played".into()))?
        .into_iter()
        .flatten()
        .collect();
    played.sort_by_key(|(number, _)| *number);
    Ok(played.into_iter().map(|(_, game)| game).collect())
}
