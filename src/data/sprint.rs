//! Sprint: a race against the clock, in a few fixed categories. Each has one seed a week.

use serde::{Deserialize, Serialize};
use time::{Date, Duration};

use crate::rules::{Board, Mode, Options, Pace};

words!(
    /// A board, a pace and a number of foods. Stored times depend on them, so they never change.
    #[derive(Default, PartialOrd, Ord)]
    pub enum Course {
        #[default]
        Standard = "standard",
        Feast = "feast",
        Pocket = "pocket",
        Blitz = "blitz",
    }
);

words!(
    /// How many foods it takes to finish.
    #[derive(Default, PartialOrd, Ord)]
    pub enum Distance {
        #[default]
        Short = "25",
        Middle = "50",
        Long = "100",
        FullBoard = "full",
    }
);

/// A category, whose times can be compared.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Sprint {
    pub course: Course,
    pub distance: Distance,
}

impl Sprint {
    pub fn all() -> impl Iterator<Item = Self> {
        let on = |&course| Distance::ALL.iter().map(move |&distance| Self { course, distance });
        Course::ALL.iter().flat_map(on)
    }

    /// The game of the week that `date` is in. A week begins on Monday.
    pub fn options(self, date: Date) -> Options {
        const WIDE: Board = Board::new(18, 14).unwrap();
        const SMALL: Board = Board::new(12, 10).unwrap();
        let (board, pace, foods) = match self.course {
            Course::Standard => (WIDE, Pace::Fast, 1),
            Course::Feast => (WIDE, Pace::Fast, 9),
            Course::Pocket => (SMALL, Pace::Normal, 3),
            Course::Blitz => (WIDE, Pace::Faster, 3),
        };
        let week = monday_of(date).to_julian_day().unsigned_abs();
        let seed = 100 * u64::from(week) + 10 * self.course as u64 + self.distance as u64;
        let goal = match self.distance {
            Distance::Short => Some(25),
            Distance::Middle => Some(50),
            Distance::Long => Some(100),
            Distance::FullBoard => None,
        };
        Options { board, pace, foods, goal, steady: true, ..Options::new(Mode::Arcade, seed) }
    }

    /// Reads what `Display` writes, such as `feast 50`.
    pub fn parse(text: &str) -> Option<Self> {
        let (course, distance) = text.split_once(' ')?;
        Some(Self { course: course.parse().ok()?, distance: distance.parse().ok()? })
    }
}

impl std::fmt::Display for Sprint {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} {}", self.course, self.distance)
    }
}

fn monday_of(date: Date) -> Date {
    date.saturating_sub(Duration::days(date.weekday().number_days_from_monday().into()))
}
