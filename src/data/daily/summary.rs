//! A daily game's result, as a few lines to paste into a chat. It gives nothing of the maze away.

use std::collections::HashSet;

use crate::base::Locale;
use crate::data::medals::{Medal, Targets};
use crate::data::records::{Records, Table};
use crate::data::replay::{Measure, Outcome, Replay};
use crate::rules::{Status, Task};

/// The task is cut into this many parts, or into its points if it has fewer.
const MOST_PARTS: u64 = 5;

/// `name` is what the day is called. A streak is mentioned from its second day.
pub fn summary(
    name: &str,
    replay: &Replay,
    records: &Records,
    streak: usize,
    locale: &Locale,
) -> String {
    let par = Targets::of(&replay.options, &replay.label.kind).and_then(Targets::par);
    let result = match (Measure::of(replay), par) {
        (Measure::Steps(steps), Some(par)) => {
            let stars = "★".repeat(Medal::for_steps(steps, par).stars());
            format!("{stars} {}", say!(locale, "steps-and-par", steps = steps, par = par))
        }
        (_, Some(_)) => {
            let [done, all] = progress(replay, replay.result);
            format!("{done}/{all}")
        }
        _ => say!(locale, "score-of", score = replay.result.score),
    };
    let games = records.table(&Table::of(replay)).iter().map(|record| record.id);
    let tries = games.chain([replay.label.id]).collect::<HashSet<_>>().len();
    let mut heading =
        format!("Blocksnake {name} · {result} · {}", say!(locale, "tries", count = tries));
    if streak > 1 {
        heading += &format!(" · 🔥{streak}");
    }
    match par {
        Some(par) => format!("{heading}\n{}", squares(replay, par)),
        None => heading,
    }
}

fn progress(replay: &Replay, Outcome { steps, score, length, .. }: Outcome) -> [u64; 2] {
    replay.options.task().progress(steps, score, length, replay.options.board.area())
}

/// A square for each part of the task, in the colour of the medal that its share of `par` gives it.
fn squares(replay: &Replay, par: u64) -> String {
    let [_, all] = progress(replay, replay.result);
    let parts = all.clamp(1, MOST_PARTS);
    let walks_to_the_exit = u64::from(matches!(replay.options.task(), Task::Exit(_)));
    let mut squares = Vec::new();
    let mut steps_before = 0;
    let mut done_before = 0;
    for now in replay.outcomes() {
        let [done, _] = progress(replay, now);
        // The last part includes the way to the exit.
        let finished =
            if now.status == Status::Won { parts } else { (parts * done / all).min(parts - 1) };
        if finished as usize > squares.len() {
            let to_the_exit = if now.status == Status::Won { walks_to_the_exit } else { 0 };
            let walks = (done - done_before).max(1) + to_the_exit;
            let share = (par * walks).div_ceil(all + walks_to_the_exit);
            let square = match Medal::for_steps(now.steps - steps_before, share) {
                Medal::Gold => '🟩',
                Medal::Silver => '🟨',
                Medal::Bronze => '🟧',
            };
            squares.resize(finished as usize, square);
            steps_before = now.steps;
            done_before = done;
        }
    }
    if replay.result.status.is_a_crash() {
        squares.push('💥');
    }
    squares.resize(parts as usize, '⬛');
    squares.into_iter().collect()
}
