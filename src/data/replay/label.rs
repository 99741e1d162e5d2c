//! What the records need to know of a game. The rules need none of it.

use serde::{Deserialize, Serialize};
use time::Date;

use crate::base::{self, Host};
use crate::data::kind::GameKind;
use crate::data::sprint::Sprint;
use crate::data::versus::Match;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
pub struct Label {
    /// Stays the same when a game is left and continued.
    pub id: u64,
    pub date: String,
    /// Whether its dates are the player's own. If not, they are in UTC.
    pub local: bool,
    pub kind: GameKind,
    /// Whether the autopilot had a hand in it, so that it sets no record.
    pub assisted: bool,
    /// Whether the player asked for a hint.
    pub hinted: bool,
    /// Whether it is of a stage in the journey. An earlier release opened stages by their numbers.
    pub journey: bool,
    /// Whether it is of a stage that the player had not reached by its number, in such a release.
    pub out_of_turn: bool,
}

impl Label {
    /// For a game that begins now.
    pub fn new(kind: GameKind, host: &Host) -> Self {
        let date = host.today().to_string();
        let journey = matches!(kind, GameKind::Stage(_));
        Self { id: base::fresh_number(), date, local: true, kind, journey, ..Self::default() }
    }

    /// Whether its score is a person's, and can be a record.
    pub fn counts(&self) -> bool {
        !self.assisted
            && match &self.kind {
                // A life in the Pit is kept as figures, and not as a record.
                GameKind::Trial | GameKind::Online | GameKind::Pit => false,
                GameKind::Match(versus) => versus.people().contains(&0),
                _ => true,
            }
    }

    /// Whether it is a daily game that was begun after its day, which adds to no streak.
    pub fn is_late(&self) -> bool {
        matches!(self.kind, GameKind::Daily(day) if self.local && read_date(&self.date) > Some(day))
    }

    pub(super) fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

/// A label as a file has it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Written {
    id: u64,
    date: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    local: bool,
    /// Such as `daily 2026-12-25`.
    #[serde(skip_serializing_if = "String::is_empty")]
    event: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    assisted: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    hinted: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    journey: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    out_of_turn: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    versus: Option<Match>,
}

impl From<Label> for Written {
    fn from(
        Label { id, date, local, kind, assisted, hinted, journey, out_of_turn }: Label,
    ) -> Self {
        let versus = kind.as_match().cloned();
        let event = match kind {
            GameKind::Solo | GameKind::Match(_) => String::new(),
            GameKind::Daily(date) => format!("daily {date}"),
            GameKind::Stage(number) => format!("campaign {number}"),
            GameKind::Sprint(sprint) => format!("sprint {sprint}"),
            GameKind::Pit => "pit".into(),
            GameKind::Trial => "trial".into(),
            GameKind::Online => "online".into(),
            GameKind::Other(event) => event,
        };
        Self { id, date, local, event, assisted, hinted, journey, out_of_turn, versus }
    }
}

impl From<Written> for Label {
    fn from(
        Written { id, date, local, event, assisted, hinted, journey, out_of_turn, versus }: Written,
    ) -> Self {
        let kind = match event.split_once(' ').unwrap_or((&event, "")) {
            _ if let Some(versus) = versus => GameKind::Match(versus),
            ("", "") => GameKind::Solo,
            ("pit", "") => GameKind::Pit,
            ("trial", "") => GameKind::Trial,
            ("online", "") => GameKind::Online,
            ("daily", day) if let Some(day) = read_date(day) => GameKind::Daily(day),
            ("campaign", number) if let Ok(number) = number.parse() => GameKind::Stage(number),
            ("sprint", name) if let Some(sprint) = Sprint::parse(name) => GameKind::Sprint(sprint),
            _ => GameKind::Other(event),
        };
        Self { id, date, local, kind, assisted, hinted, journey, out_of_turn }
    }
}

/// Reads a date such as `2027-01-31`.
pub fn read_date(text: &str) -> Option<Date> {
    let [year, month, day] = text.split('-').collect::<Vec<_>>()[..] else { return None };
    if year.len() != 4 {
        return None;
    }
    let month = month.parse::<u8>().ok()?.try_into().ok()?;
    Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()
}
