//! What the machine around the game is like. The platform fills this in, and tests make it up.

use bevy::prelude::*;
use time::{Date, OffsetDateTime};

use super::Language;

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Host {
    /// A phone or a tablet, which needs large targets and can be held upright.
    pub is_handheld: bool,
    pub language: Language,
    pub reduces_motion: bool,
    /// How many percent the player has zoomed the page in by.
    pub extra_zoom: i32,
    /// Seconds since 1970.
    pub unix_time: i64,
    /// The seconds that the local clock is ahead of UTC.
    pub utc_offset: i32,
    /// The copy of the web build that this is, or that it was built to link to.
    pub site: Option<String>,
    /// Whether it runs from an iPhone's home screen, which has storage of its own, and that is empty.
    pub is_newly_installed: bool,
}

impl Host {
    /// The date on the player's own calendar.
    pub fn today(&self) -> Date {
        OffsetDateTime::from_unix_timestamp(self.unix_time + i64::from(self.utc_offset))
            .map_or(Date::MIN, OffsetDateTime::date)
    }

    /// The hours until tomorrow, rounded up.
    pub fn hours_to_midnight(&self) -> i64 {
        24 - (self.unix_time + i64::from(self.utc_offset)).div_euclid(3600).rem_euclid(24)
    }
}
