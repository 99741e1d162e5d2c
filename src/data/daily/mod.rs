//! The daily game: the same for everyone on a date, and harder through the week.

mod generator;
mod summary;

use std::sync::Arc;

use bevy::prelude::*;
pub use summary::summary;
use time::{Date, Month};

use super::records::{Record, Records, Table};
use super::replay::read_date;
use super::storage::{Store, split_name};
use crate::rules::{Mode, Options};

/// The days before this are Arcade on its own board, as they were released.
const FIRST_GENERATED: (i32, Month, u8) = (2026, Month::December, 30);

/// Arcade on its own board, seeded with the date written as YYYYMMDD.
pub fn plain_options(date: Date) -> Options {
    let seed = date.to_string().replace('-', "").parse().unwrap_or_default();
    Options::new(Mode::Arcade, seed)
}

pub fn options(date: Date) -> Options {
    let plain = plain_options(date);
    if date.to_calendar_date() < FIRST_GENERATED {
        return plain;
    }
    let day = date.weekday().number_days_from_monday();
    let maze = generator::maze(plain.seed, day.into());
    Options { level: 1 + day, ..plain }.in_maze(Arc::new(maze))
}

/// The day's number, from 1. The days of plain Arcade have none.
pub fn number(date: Date) -> Option<i32> {
    let (year, month, day) = FIRST_GENERATED;
    let first = Date::from_calendar_date(year, month, day).ok()?;
    (date >= first).then(|| date.to_julian_day() - first.to_julian_day() + 1)
}

/// `#12`, or the date of a day that has no number.
pub fn name(date: Date) -> String {
    number(date).map_or_else(|| date.to_string(), |number| format!("#{number}"))
}

/// The best game of that day, whenever it was played.
pub fn best(records: &Records, date: Date) -> Option<&Arc<Record>> {
    records.table(&Table::Daily(date)).first()
}

/// Whether the game of that day has a score from the day itself.
pub fn is_on_time(records: &Records, date: Date) -> bool {
    records.table(&Table::Daily(date)).iter().any(|record| !record.is_late)
}

/// Days that break no streak, though they have no score. Each is an empty file, named by its date.
#[derive(Resource, Default)]
pub struct ExcusedDays(Vec<Date>);

impl ExcusedDays {
    pub const FOLDER: &str = "excused";

    pub fn read(store: &Store) -> Self {
        let names = store.list(Self::FOLDER, "");
        Self(names.iter().filter_map(|name| read_date(split_name(name).1)).collect())
    }
}

/// Days in a row with a score. Today does not break the streak, since it can still be played.
pub fn streak(records: &Records, excused: &ExcusedDays, today: Date) -> usize {
    // A player who has travelled west may already have played tomorrow's game.
    let latest = today.next_day().filter(|&date| is_on_time(records, date)).unwrap_or(today);
    let mut streak = 0;
    for date in std::iter::successors(Some(latest), |date| date.previous_day()) {
        if is_on_time(records, date) {
            streak += 1;
        } else if date != today && !excused.0.contains(&date) {
            break;
        }
    }
    streak
}
