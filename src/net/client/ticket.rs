//! What a player keeps in order to get their place in a room back.

use serde::{Deserialize, Serialize};

use crate::data::invitation::RoomCode;
use crate::net::protocol::Rules;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    /// The address of the room's socket. The token is sent to no other.
    pub room: String,
    pub token: u64,
    /// The rules to open the room with. They follow the room's, so that they outlive its server.
    pub rules: Rules,
    pub has_had_a_place: bool,
    /// Whether somebody else led the room, and so should be the one to open it again.
    pub is_a_guest: bool,
}

impl Ticket {
    pub fn new(room: String, token: u64, rules: Rules) -> Self {
        Self { room, token, rules, has_had_a_place: false, is_a_guest: false }
    }

    pub fn code(&self) -> Option<RoomCode> {
        self.room.rsplit_once('/')?.1.parse().ok()
    }

    pub fn leads_to_a_pit(&self) -> bool {
        self.code().is_some_and(|code| code.leads_to_a_pit())
    }

    /// Makes it a ticket for another room at the same server.
    pub(super) fn move_to(&mut self, code: &RoomCode) {
        if let Some((server, _)) = self.room.rsplit_once('/') {
            self.room = format!("{server}/{code}");
            self.has_had_a_place = false;
        }
    }
}
