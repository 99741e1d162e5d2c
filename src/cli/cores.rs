//! Many games at once.

use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use indicatif::ProgressBar;

use super::Failure;

/// Plays games 0 to `games` on every core, with a progress bar, and returns them in that order.
pub(super) fn play_all<T: Send>(
    games: u32,
    play: impl Fn(u32) -> T + Sync,
) -> Result<Vec<T>, Failure> {
    // The bar draws on standard error, and only if that is a terminal.
    let bar = ProgressBar::new(games.into());
    bar.tick();
    let next_number = AtomicU32::new(0);
    let work = || {
        let mut played = Vec::new();
        loop {
            let number = next_number.fetch_add(1, Ordering::Relaxed);
            if number >= games {
                return played;
            }
            played.push((number, play(number)));
            bar.inc(1);
        }
    };
    let by_worker = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().map(|worker| worker.join()).collect::<Result<Vec<_>, _>>()
    });
    bar.finish_and_clear();
    let by_worker = by_worker.map_err(|_| Failure::Failed("a game could not be played".into()))?;
    let mut played: Vec<_> = by_worker.into_iter().flatten().collect();
    played.sort_by_key(|(number, _)| *number);
    Ok(played.into_iter().map(|(_, game)| game).collect())
}
