//! How well a game went. The card, the panel, a race and the records all compare by this.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Replay;
use crate::base::Locale;
use crate::rules::Status;

/// The greater is the better: any win beats any score, and a quicker win beats a slower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    Score(u32),
    /// The steps that a win took.
    Steps(u64),
    /// The milliseconds that a win against the clock took.
    Time(u64),
}

impl Default for Measure {
    fn default() -> Self {
        Self::Score(0)
    }
}

impl Measure {
    pub fn of(Replay { options, result, .. }: &Replay) -> Self {
        // A round of a match can be won by somebody else's slip, so its steps say nothing.
        if result.status != Status::Won || !options.is_for_one_person() {
            Self::Score(result.score)
        } else if let Some(milliseconds) = result.elapsed_ms.filter(|_| options.is_timed()) {
            Self::Time(milliseconds)
        } else {
            Self::Steps(result.steps)
        }
    }

    pub fn is_a_win(self) -> bool {
        !matches!(self, Self::Score(_))
    }

    /// `12`, `85 steps` or `1:02.40`.
    pub fn say(self, locale: &Locale) -> String {
        match self {
            Self::Score(score) => score.to_string(),
            Self::Steps(steps) => say!(locale, "steps-of", steps = steps),
            Self::Time(milliseconds) => clock_text(milliseconds),
        }
    }

    /// `Best 12`, or `Best 85 steps`.
    pub fn say_as_best(self, locale: &Locale) -> String {
        say!(locale, "best-of", score = self.say(locale))
    }
}

/// A time as a stopwatch shows it, in hundredths: `9.84`, or `1:02.40`.
pub fn clock_text(milliseconds: u64) -> String {
    let hundredths = milliseconds / 10 % 100;
    let seconds = milliseconds / 1000 % 60;
    match milliseconds / 60_000 {
        0 => format!("{seconds}.{hundredths:02}"),
        minutes => format!("{minutes}:{seconds:02}.{hundredths:02}"),
    }
}

impl Ord for Measure {
    fn cmp(&self, other: &Self) -> Ordering {
        // Games with the same rules never have both steps and a time, so that order is arbitrary.
        let key = |measure: &Self| match *measure {
            Self::Score(score) => (0, score.into()),
            Self::Steps(steps) => (1, u64::MAX - steps),
            Self::Time(milliseconds) => (2, u64::MAX - milliseconds),
        };
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Measure {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
