//! The daily game: the same for everyone on a date, and harder through the week.

mod generator;

use std::sync::Arc;

use time::{Date, Month};

use super::replay::Replay;
use crate::base::Host;
use crate::data::records::{Records, Table, rank};
use crate::rules::{Mode, Options};

/// The days before this are Arcade on its own board, as they were released.
const FIRST_GENERATED: (i32, Month, u8) = (2026, Month::December, 30);

pub fn options(date: Date) -> Options {
    let seed = date.to_string().replace('-', "").parse().unwrap_or_default();
    let plain = Options::new(Mode::Arcade, seed);
    if date.to_calendar_date() < FIRST_GENERATED {
        return plain;
    }
    let day = date.weekday().number_days_from_monday();
    Options { level: 1 + day, ..plain }.in_maze(Arc::new(generator::maze(seed, day.into())))
}

/// The best game of that day, whenever it was played.
pub fn best(records: &Records, date: Date) -> Option<&Arc<Replay>> {
    let bests = [Table::Daily(date), Table::Late(date)].map(|table| records.table(&table).next());
    bests.into_iter().flatten().min_by_key(|replay| rank(replay))
}

/// Days in a row with a score. Today does not break it before it is over.
pub fn streak(records: &Records, host: &Host) -> usize {
    let best = |date: Date| records.table(&Table::Daily(date)).next();
    let is_in_utc = |date: Option<Date>| date.and_then(best).is_some_and(|it| !it.label.local);
    // The first release dated games in UTC. That can be tomorrow in the west, and in the east it can
    // leave a gap before the first local date though no day was missed.
    let latest =
        host.today().next_day().filter(|date| is_in_utc(Some(*date))).unwrap_or(host.today());
    let (mut streak, mut met_utc) = (0, false);
    for date in std::iter::successors(Some(latest), |date| date.previous_day()) {
        match best(date) {
            Some(replay) => (streak, met_utc) = (streak + 1, met_utc || !replay.label.local),
            None if date == host.today() => {}
            None if host.utc_offset > 0 && !met_utc && is_in_utc(date.previous_day()) => {}
            None => break,
        }
    }
    streak
}
