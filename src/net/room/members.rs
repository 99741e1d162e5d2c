//! The people in a room, in the order in which they get seats.

use std::collections::VecDeque;
use std::time::Duration;

use crate::net::names;
use crate::net::protocol::{Player, Profile, Reason};

/// How many of the tokens that have lost their place a room remembers.
const MOST_FORMER_MEMBERS: usize = 256;

/// A leader who has pressed nothing for this long no longer holds the others up.
const LEADERS_IDLE_TIME: Duration = Duration::from_secs(60);

/// Tells one connection from every other.
pub type ConnectionId = u64;

pub struct Member {
    pub player: Player,
    pub token: u64,
    pub window: Option<u64>,
    pub connection: Option<ConnectionId>,
    /// When they last spoke from a page that was showing.
    pub last_seen: Duration,
    pub last_press: Duration,
    pub is_hidden: bool,
    /// The name that they asked for. The one that is shown may have a number after it.
    wanted_name: String,
}

#[derive(Default)]
pub struct Members {
    pub list: Vec<Member>,
    /// The id of the leader.
    pub leader: u32,
    last_id: u32,
    /// The tokens that were removed or stayed away too long, oldest first.
    former: VecDeque<(u64, Reason)>,
}

impl Members {
    /// Whether nobody has ever joined.
    pub fn is_new(&self) -> bool {
        self.last_id == 0
    }

    pub fn on(&self, connection: ConnectionId) -> Option<usize> {
        self.list.iter().position(|member| member.connection == Some(connection))
    }

    pub fn with_token(&self, token: u64) -> Option<usize> {
        self.list.iter().position(|member| member.token == token)
    }

    pub fn with_id(&self, id: u32) -> Option<usize> {
        self.list.iter().position(|member| member.player.id == id)
    }

    pub fn is_present(&self, id: u32) -> bool {
        self.with_id(id).is_some_and(|index| !self.list[index].player.is_away)
    }

    pub fn present_connections(&self) -> Vec<ConnectionId> {
        let present = self.list.iter().filter(|member| !member.player.is_away);
        present.filter_map(|member| member.connection).collect()
    }

    pub fn is_the_leader_away_or_idle(&self, now: Duration) -> bool {
        self.with_id(self.leader).map(|index| &self.list[index]).is_none_or(|leader| {
            leader.player.is_away || now >= leader.last_press + LEADERS_IDLE_TIME
        })
    }

    /// Why this token lost its place, if it did.
    pub fn fate_of(&self, token: u64) -> Option<Reason> {
        self.former.iter().find(|(former, _)| *former == token).map(|&(_, reason)| reason)
    }

    /// Adds a member at the end, and returns their index. The first one leads.
    pub fn add(&mut self, token: u64, now: Duration) -> usize {
        self.last_id += 1;
        if self.list.is_empty() {
            self.leader = self.last_id;
        }
        self.former.retain(|(former, _)| *former != token);
        self.list.push(Member {
            player: Player { id: self.last_id, ..Player::default() },
            token,
            window: None,
            connection: None,
            last_seen: now,
            last_press: now,
            is_hidden: false,
            wanted_name: String::new(),
        });
        self.list.len() - 1
    }

    /// Takes a member out. `reason` is `None` if they chose to go.
    pub fn remove(&mut self, index: usize, reason: Option<Reason>) -> Member {
        let member = self.list.remove(index);
        if let Some(reason) = reason {
            if self.former.len() == MOST_FORMER_MEMBERS {
                self.former.pop_front();
            }
            self.former.push_back((member.token, reason));
        }
        if member.player.id == self.leader {
            let players = self.list.iter().map(|member| &member.player);
            let heir =
                players.min_by_key(|player| (player.is_away, player.profile.is_program, player.id));
            self.leader = heir.map_or(0, |player| player.id);
        }
        member
    }

    pub fn set_profile(&mut self, index: usize, profile: Profile) {
        let Profile { name, skin, is_program } = profile.cleaned();
        self.list[index].player.profile.is_program = is_program;
        self.list[index].player.profile.skin = skin;
        if name == self.list[index].wanted_name {
            return;
        }
        let others = self.list.iter().enumerate().filter(|&(other, _)| other != index);
        let taken: Vec<_> = others.map(|(_, other)| other.player.profile.name.as_str()).collect();
        self.list[index].player.profile.name = names::make_unique(&name, &taken);
        self.list[index].wanted_name = name;
    }

    pub fn clear_readiness(&mut self) {
        for member in &mut self.list {
            member.player.is_ready = false;
        }
    }

    /// Sends those who had the first `seats` places to the back, if anyone here is waiting for one.
    pub fn rotate(&mut self, seats: usize) {
        if self.list.iter().skip(seats).any(|member| !member.player.is_away) {
            self.list.rotate_left(seats);
            self.seat_the_present(seats);
        }
    }

    /// Gives the seats to the first who are here. Those who are passed over are next in line.
    pub fn seat_the_present(&mut self, seats: usize) {
        let present = self.list.extract_if(.., |member| !member.player.is_away);
        let seated: Vec<_> = present.take(seats).collect();
        self.list.splice(..0, seated);
    }
}
