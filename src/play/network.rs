//! Which room server this copy of the game uses, and how it reaches one.

use bevy::prelude::*;

use crate::base;
use crate::data::invitation::Invitation;
use crate::data::server_address::ServerAddress;
use crate::data::settings::Settings;
use crate::net::client::{Dial, Ticket};
use crate::net::protocol::Rules;

/// The platform provides it.
#[derive(Resource)]
pub struct Network {
    pub dial: Dial,
    /// The server that the site's `server.txt` or the build names.
    pub usual_server: Option<ServerAddress>,
    /// The address of the page that the game runs in, if it runs in one.
    pub page: Option<String>,
    /// The ticket for the room that the player is in, or was in last.
    pub ticket: Option<Ticket>,
    /// Finds the ticket that an earlier page had for the room with this socket.
    pub recall: fn(&str) -> Option<Ticket>,
}

impl Network {
    pub fn new(dial: Dial) -> Self {
        Self {
            dial,
            usual_server: ServerAddress::built_for(),
            page: None,
            ticket: None,
            recall: |_| None,
        }
    }

    /// The server for new rooms and typed codes.
    pub fn server<'a>(&'a self, settings: &'a Settings) -> Option<&'a ServerAddress> {
        settings.server.as_ref().or(self.usual_server.as_ref())
    }

    pub fn can_reach(&self, server: &ServerAddress) -> bool {
        self.page.as_ref().is_none_or(|page| server.is_reachable_from(page))
    }

    /// A link to this page that names no server means the site's usual one, and not the site itself.
    pub fn resolve(&self, mut invitation: Invitation, settings: &Settings) -> Invitation {
        let here = self.page.as_ref().and_then(|page| page.parse().ok());
        if here.as_ref() == Some(&invitation.server)
            && let Some(server) = self.usual_server.as_ref().or(settings.server.as_ref())
        {
            invitation.server = server.clone();
        }
        invitation
    }

    /// The last ticket if it is for this room, or else a new one. So no token goes to a second server.
    pub(super) fn ticket_for(&self, invitation: &Invitation, rules: Rules) -> Ticket {
        let room = invitation.socket();
        let last = self.ticket.clone().filter(|ticket| ticket.room == room);
        last.or_else(|| (self.recall)(&room))
            .unwrap_or_else(|| Ticket::new(room, base::fresh_number(), rules))
    }
}
