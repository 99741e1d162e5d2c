//! The daily game: Arcade, with the date as its seed.

use bevy::prelude::*;
use time::Date;

use crate::data::records::{Records, Table};
use crate::rules::{Mode, Options};

pub fn options(date: Date) -> Options {
    Options::new(Mode::Arcade, date.to_string().replace('-', "").parse().unwrap_or_default())
}

/// Days in a row with a score. Today does not break it before it is over.
pub fn streak(records: &Records, today: Date) -> usize {
    let was_played = |date: &Date| !records.table(&Table::Daily(*date)).is_empty();
    let days = std::iter::successors(Some(today), |date| date.previous_day());
    days.skip(usize::from(!was_played(&today))).take_while(was_played).count()
}
