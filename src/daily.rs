//! The daily game: Arcade, with the date in UTC as its seed.

use bevy::prelude::*;
use time::Date;

use crate::host::Host;
use crate::play;
use crate::records::Records;
use crate::replay::Replay;
use crate::rules::{Mode, Options};

pub fn event(date: Date) -> String {
    format!("daily {date}")
}

/// The date of the daily game that `replay` is of.
pub fn date_of(replay: &Replay) -> Option<&str> {
    replay.label.event.strip_prefix("daily ")
}

pub fn start(world: &mut World) {
    let date = world.resource::<Host>().today();
    let seed = date.to_string().replace('-', "").parse().unwrap_or_default();
    play::race(world, Options::new(Mode::Arcade, seed), event(date));
}

/// Days in a row with a score. Today does not break it before it is over.
pub fn streak(records: &Records, today: Date) -> usize {
    let played: Vec<_> = records.all().filter_map(|replay| date_of(replay)).collect();
    let was_played = |date: &Date| played.contains(&date.to_string().as_str());
    let days = std::iter::successors(Some(today), |date| date.previous_day());
    days.skip(usize::from(!was_played(&today))).take_while(was_played).count()
}
