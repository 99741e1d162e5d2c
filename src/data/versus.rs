//! A match, at one keyboard or in a room: who sits where, and the rounds that each has won.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::data::settings::{Seat, Settings};
use crate::rules::{Snake, Status};

/// Three beats before a round, to find your snake among the others.
pub const COUNTDOWN: Duration = Duration::from_millis(2400);
/// The time of a step once every person is out, and only bots play on.
pub const ENDGAME_STEP: Duration = Duration::from_millis(25);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    /// For each snake, its seat and the rounds that it won before this one.
    pub seats: Vec<(Seat, u8)>,
    pub wins_needed: u8,
}

impl Match {
    pub fn of(settings: &Settings) -> Self {
        let taken = settings.seats.into_iter().filter(|seat| *seat != Seat::Nobody);
        Self { seats: taken.map(|seat| (seat, 0)).collect(), wins_needed: settings.game.wins }
    }

    /// A match whose players are not at this keyboard, with the rounds that each has won.
    pub fn in_a_room(wins: impl IntoIterator<Item = u8>, wins_needed: u8) -> Self {
        Self { seats: wins.into_iter().map(|wins| (Seat::Nobody, wins)).collect(), wins_needed }
    }

    /// The ids of the snakes that people steer.
    pub fn people(&self) -> Vec<usize> {
        (0..self.seats.len()).filter(|&id| !self.seats[id].0.is_a_bot()).collect()
    }

    /// The match after counting the round that `snakes` have just played.
    pub fn after<'a>(&self, snakes: impl IntoIterator<Item = &'a Snake>) -> Self {
        let mut after = self.clone();
        let winner = snakes.into_iter().find(|snake| snake.status == Status::Won);
        if let Some((_, wins)) = winner.and_then(|snake| after.seats.get_mut(snake.id)) {
            *wins = wins.saturating_add(1);
        }
        after
    }

    pub fn has_wins(&self) -> bool {
        self.seats.iter().any(|(_, wins)| *wins > 0)
    }

    pub fn champion(&self) -> Option<usize> {
        self.seats.iter().position(|(_, wins)| *wins >= self.wins_needed)
    }

    /// The next round, or once the match is won, a rematch.
    pub fn next<'a>(&self, snakes: impl IntoIterator<Item = &'a Snake>) -> Self {
        let mut next = self.after(snakes);
        if next.champion().is_some() {
            for (_, wins) in &mut next.seats {
                *wins = 0;
            }
        }
        next
    }
}
