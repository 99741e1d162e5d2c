//! How well a game went. The card, the panel, a race and the records all compare by this.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Replay;
use crate::base::Locale;
use crate::rules::Status;

/// The greater is the better: any win beats any score, and fewer steps beat more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    Score(u32),
    /// The steps that a win took.
    Steps(u64),
}

impl Default for Measure {
    fn default() -> Self {
        Self::Score(0)
    }
}

impl Measure {
    pub fn of(Replay { options, result, .. }: &Replay) -> Self {
        // A round of a match can be won by somebody else's slip, so its steps say nothing.
        if result.status == Status::Won && options.is_for_one_person() {
            Self::Steps(result.steps)
        } else {
            Self::Score(result.score)
        }
    }

    /// `12`, or `85 steps`.
    pub fn say(self, locale: &Locale) -> String {
        match self {
            Self::Score(score) => score.to_string(),
            Self::Steps(steps) => say!(locale, "steps-of", steps = steps),
        }
    }

    /// `Best 12`, or `Best 85 steps`.
    pub fn say_as_best(self, locale: &Locale) -> String {
        say!(locale, "best-of", score = self.say(locale))
    }
}

impl Ord for Measure {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Score(own), Self::Score(other)) => own.cmp(other),
            (Self::Steps(own), Self::Steps(other)) => other.cmp(own),
            (Self::Steps(_), Self::Score(_)) => Ordering::Greater,
            (Self::Score(_), Self::Steps(_)) => Ordering::Less,
        }
    }
}

impl PartialOrd for Measure {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
