//! A player's end of a room: it keeps the connection up, and knows the lobby and the round.

use std::sync::Arc;
use std::time::Duration;

use clock::Clock;

use super::protocol::{Lobby, Profile, Reason, SEAT_KEPT, ToClient, ToServer, VERSION, encode};
use crate::data::invitation::Invitation;
use crate::rules::Direction;

mod clock;
mod prediction;

pub use prediction::Prediction;

/// The first few come quickly, to learn the line before the first round.
const PINGS: [Duration; 2] = [Duration::from_millis(100), Duration::from_millis(700)];
const BETWEEN_TRIES: Duration = Duration::from_millis(1500);
/// A line that has been silent this long after a ping is dead, whatever the socket says.
const SILENCE: Duration = Duration::from_secs(5);

/// A WebSocket. What is sent before it opens waits. Dropping it closes it.
pub trait Socket: Send + Sync {
    fn send(&self, text: String);
    fn receive(&self) -> Option<String>;
    fn is_closed(&self) -> bool;
}

/// Opens the socket with this address.
pub type Dial = Arc<dyn Fn(&str) -> Box<dyn Socket> + Send + Sync>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Connection {
    Opening,
    Open,
    /// It has been trying to get back since then.
    Lost(Duration),
    /// Nothing ever answered.
    NoServer,
    GivenUp,
    Closed(Reason),
}

pub struct Client {
    pub invitation: Invitation,
    pub connection: Connection,
    pub id: u32,
    pub lobby: Lobby,
    /// The one in play, or the last.
    pub round: Option<Prediction>,
    dial: Dial,
    socket: Option<Box<dyn Socket>>,
    token: u64,
    profile: Profile,
    clock: Clock,
    /// When to ping, or with no socket, to dial.
    due: Duration,
    /// When the oldest ping that nothing has followed was sent.
    asked: Option<Duration>,
}

impl Client {
    pub fn new(invitation: Invitation, dial: Dial, token: u64, profile: Profile) -> Self {
        Self {
            invitation,
            connection: Connection::Opening,
            id: 0,
            lobby: Lobby::default(),
            round: None,
            dial,
            socket: None,
            token,
            profile,
            clock: Clock::default(),
            due: Duration::ZERO,
            asked: None,
        }
    }

    pub fn send(&self, message: &ToServer) {
        self.socket.iter().for_each(|socket| socket.send(encode(message)));
    }

    pub fn set_profile(&mut self, profile: Profile) {
        if profile != self.profile {
            self.send(&ToServer::Profile(profile.clone()));
            self.profile = profile;
        }
    }

    /// Turns the player's snake, at once.
    pub fn turn(&mut self, way: Direction) {
        if let Some(step) = self.round.as_mut().and_then(|round| round.press(way)) {
            self.send(&ToServer::Turn { step, way });
        }
    }

    pub fn has_ended(&self) -> bool {
        matches!(
            self.connection,
            Connection::NoServer | Connection::GivenUp | Connection::Closed(_)
        )
    }

    /// When the next step will be shown, on the player's clock.
    pub fn next_step(&self) -> Option<Duration> {
        self.clock.local(self.round.as_ref()?.next_step()?)
    }

    /// Hears the server and moves the round on. Returns when it should be called again, at the latest.
    pub fn update(&mut self, now: Duration) -> Option<Duration> {
        let is_closed = self.socket.as_ref().is_some_and(|socket| socket.is_closed());
        while let Some(text) = self.socket.as_ref().and_then(|socket| socket.receive()) {
            self.asked = None;
            self.hear(serde_json::from_str(&text).unwrap_or(ToClient::Closed(Reason::Version)));
        }
        if !self.has_ended() && (is_closed || self.asked.is_some_and(|asked| now > asked + SILENCE))
        {
            self.lose_the_line(now);
        }
        if self.has_ended() {
            self.socket = None;
            return None;
        }
        if self.due <= now {
            self.call(now);
        }
        // One step at a time, so that the player sees each.
        if self.next_step().is_some_and(|due| due <= now) {
            self.round.iter_mut().for_each(Prediction::advance);
        }
        Some(self.next_step().map_or(self.due, |step| step.min(self.due)))
    }

    fn call(&mut self, now: Duration) {
        if self.socket.is_none() {
            self.socket = Some((self.dial)(&self.invitation.socket()));
            self.send(&ToServer::Hello {
                version: VERSION,
                token: self.token,
                profile: self.profile.clone(),
            });
        }
        // A ping that waited for the socket to open would mislead the clock.
        if self.connection == Connection::Open {
            self.send(&ToServer::Ping(now.as_millis() as u64));
        }
        self.asked.get_or_insert(now);
        self.due = now + PINGS[usize::from(self.clock.is_settled())];
    }

    fn lose_the_line(&mut self, now: Duration) {
        (self.socket, self.asked, self.clock) = (None, None, Clock::default());
        (self.connection, self.due) = match self.connection {
            Connection::Opening => (Connection::NoServer, now),
            Connection::Lost(since) if now > since + SEAT_KEPT => (Connection::GivenUp, now),
            Connection::Lost(since) => (Connection::Lost(since), now + BETWEEN_TRIES),
            _ => (Connection::Lost(now), now),
        };
    }

    fn hear(&mut self, message: ToClient) {
        match message {
            ToClient::Welcome { id } => {
                (self.id, self.connection, self.due) = (id, Connection::Open, Duration::ZERO);
                // If it is still going on, it is about to be told again.
                self.round.take_if(|round| !round.is_over());
            }
            ToClient::Pong { sent, heard } => self.clock.note(sent, heard),
            ToClient::Lobby(lobby) => self.lobby = lobby,
            ToClient::Round { replay, seats, next } => {
                self.round = Prediction::new(*replay, seats, self.id, next);
            }
            ToClient::Step { turns, next } => {
                self.round.iter_mut().for_each(|round| round.confirm(&turns, next))
            }
            ToClient::Closed(reason) => self.connection = Connection::Closed(reason),
        }
    }
}
