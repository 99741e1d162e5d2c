//! The daily game: Arcade, with the date as its seed.

use bevy::prelude::*;
use time::Date;

use crate::base::Host;
use crate::data::records::{Records, Table};
use crate::rules::{Mode, Options};

pub fn options(date: Date) -> Options {
    Options::new(Mode::Arcade, date.to_string().replace('-', "").parse().unwrap_or_default())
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
