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
    /// Seconds since 1970.
    pub unix_time: i64,
}

impl Host {
    /// The date in UTC.
    pub fn today(&self) -> Date {
        OffsetDateTime::from_unix_timestamp(self.unix_time).map_or(Date::MIN, OffsetDateTime::date)
    }
}
