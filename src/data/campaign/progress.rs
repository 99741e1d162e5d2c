//! How far a player has come. It is all read from the records: a stage is beaten if one of its
//! records is a win.

use super::{CHAPTERS, Stage};
use crate::data::medals::Medal;
use crate::data::records::{Record, Records, Table};
use crate::rules::Status;

/// How many stages are open after the last one beaten, so that no stage stops a player for good.
const OPEN_AHEAD: usize = 3;
/// How many stages there were when they were played in the order of their numbers.
const NUMBERED_STAGES: usize = 60;

/// How many stages of a list are open, given whether each is won. The first `beaten` count as won.
/// A win further on, as from a friend's link, counts once the player has caught up with it.
fn open_along(wins: impl Iterator<Item = bool>, mut beaten: usize) -> usize {
    for (place, is_won) in (1..).zip(wins) {
        if is_won && (beaten..=beaten + OPEN_AHEAD).contains(&place) {
            beaten = place;
        }
    }
    beaten + OPEN_AHEAD
}

/// The highest number that an earlier release had opened. Those stages stay open.
fn opened_by_number(records: &Records) -> usize {
    let stages = Stage::all()[..NUMBERED_STAGES].iter();
    let wins = |stage: &Stage| stage.wins(records).filter(|win| win.opens_by_number);
    let last_in_turn = stages.clone().rfind(|stage| wins(stage).any(|win| !win.is_out_of_turn));
    let are_won = stages.map(|stage| wins(stage).next().is_some());
    open_along(are_won, last_in_turn.map_or(0, |stage| stage.number)).min(NUMBERED_STAGES)
}

impl Stage {
    /// The stages of the path that the player has come as far as.
    fn reached(records: &Records) -> impl Iterator<Item = &'static Self> {
        Self::path().take(open_along(Self::path().map(|stage| stage.is_won(records)), 0))
    }

    /// Whether the journey has led here. A chapter's side stages come with the end of its path.
    pub fn is_reached(&self, records: &Records) -> bool {
        let last_of_the_chapter = CHAPTERS[self.chapter].path.last().copied();
        let gate = if self.is_on_the_side { last_of_the_chapter } else { Some(self.number) };
        Self::reached(records).any(|stage| Some(stage.number) == gate)
    }

    pub fn is_open(&self, records: &Records) -> bool {
        self.is_won(records) || self.is_reached(records) || self.number <= opened_by_number(records)
    }

    /// The records that won this stage, best first.
    fn wins<'a>(&self, records: &'a Records) -> impl Iterator<Item = &'a Record> + use<'a> {
        let table = records.table(&Table::Stage(self.number)).iter().map(AsRef::as_ref);
        table.take_while(|record: &&Record| record.result.status == Status::Won)
    }

    pub fn is_won(&self, records: &Records) -> bool {
        self.best(records).is_some()
    }

    /// The fewest steps that it has been won in.
    pub fn best(&self, records: &Records) -> Option<u64> {
        self.wins(records).next().map(|win| win.result.steps)
    }

    pub fn stars(&self, records: &Records) -> usize {
        records.medal(&Table::Stage(self.number)).map_or(0, Medal::stars)
    }

    pub fn all_stars(records: &Records) -> usize {
        Self::all().iter().map(|stage| stage.stars(records)).sum()
    }

    /// The first stage that is open and not yet won: on the path from `from` on, or else anywhere.
    pub fn to_play(records: &Records, from: Option<&Self>) -> Option<&'static Self> {
        let onwards = Self::journey()
            .skip_while(|stage| from.is_some_and(|from| from.number != stage.number))
            .filter(|stage| !stage.is_on_the_side);
        let mut stages = onwards.chain(Self::path()).chain(Self::journey());
        stages.find(|stage| !stage.is_won(records) && stage.is_open(records))
    }
}
