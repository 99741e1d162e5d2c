//! A player's end of a room: it keeps the connection up, and knows the lobby and the round.

use std::sync::Arc;
use std::time::Duration;

use clock_offset::ClockOffset;

use super::protocol::{Lobby, Profile, Reason, SEAT_KEPT, ToClient, ToServer, VERSION, encode};
use crate::data::invitation::Invitation;
use crate::rules::Direction;

mod clock_offset;
mod prediction;

pub use prediction::Prediction;

/// The first few pings are sent quickly, to measure the clock offset before the first round.
const FIRST_PING_INTERVAL: Duration = Duration::from_millis(100);
const PING_INTERVAL: Duration = Duration::from_millis(700);
const RETRY_INTERVAL: Duration = Duration::from_millis(1500);
/// A connection that has been silent this long after a ping is dead, whatever the socket says.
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
    /// The client has been trying to reconnect since this time.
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
    /// The round in play, or else the last one.
    pub round: Option<Prediction>,
    dial: Dial,
    socket: Option<Box<dyn Socket>>,
    token: u64,
    profile: Profile,
    clock_offset: ClockOffset,
    /// When to ping, or with no socket, to dial.
    due: Duration,
    /// When the oldest unanswered ping was sent. Any message counts as an answer.
    waiting_since: Option<Duration>,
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
            clock_offset: ClockOffset::default(),
            due: Duration::ZERO,
            waiting_since: None,
        }
    }

    pub fn send(&self, message: &ToServer) {
        if let Some(socket) = &self.socket {
            socket.send(encode(message));
        }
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
        let room_time = self.round.as_ref()?.next_step()?;
        self.clock_offset.local_time(room_time)
    }

    /// Handles the server's messages and moves the round on. Returns when it should be called
    /// again, at the latest.
    pub fn update(&mut self, now: Duration) -> Option<Duration> {
        let is_closed = self.socket.as_ref().is_some_and(|socket| socket.is_closed());
        while let Some(text) = self.socket.as_ref().and_then(|socket| socket.receive()) {
            self.waiting_since = None;
            let message = serde_json::from_str(&text).unwrap_or(ToClient::Closed(Reason::Version));
            self.handle_message(message);
        }
        if !self.has_ended() && (is_closed || self.has_timed_out(now)) {
            self.handle_disconnection(now);
        }
        if self.has_ended() {
            self.socket = None;
            return None;
        }
        if self.due <= now {
            self.dial_or_ping(now);
        }
        // One step at a time, so that the player sees each.
        if self.next_step().is_some_and(|due| due <= now)
            && let Some(round) = &mut self.round
        {
            round.advance();
        }
        Some(self.next_step().map_or(self.due, |step| step.min(self.due)))
    }

    fn has_timed_out(&self, now: Duration) -> bool {
        self.waiting_since.is_some_and(|since| now > since + SILENCE)
    }

    fn dial_or_ping(&mut self, now: Duration) {
        if self.socket.is_none() {
            self.socket = Some((self.dial)(&self.invitation.socket()));
            self.send(&ToServer::Hello {
                version: VERSION,
                token: self.token,
                profile: self.profile.clone(),
            });
        }
        // A ping that waited for the socket to open would distort the clock offset.
        if self.connection == Connection::Open {
            self.send(&ToServer::Ping(now.as_millis() as u64));
        }
        self.waiting_since.get_or_insert(now);
        let interval =
            if self.clock_offset.is_settled() { PING_INTERVAL } else { FIRST_PING_INTERVAL };
        self.due = now + interval;
    }

    fn handle_disconnection(&mut self, now: Duration) {
        self.socket = None;
        self.waiting_since = None;
        self.clock_offset = ClockOffset::default();
        self.due = now;
        match self.connection {
            Connection::Opening => self.connection = Connection::NoServer,
            Connection::Lost(since) if now > since + SEAT_KEPT => {
                self.connection = Connection::GivenUp
            }
            Connection::Lost(_) => self.due = now + RETRY_INTERVAL,
            _ => self.connection = Connection::Lost(now),
        }
    }

    fn handle_message(&mut self, message: ToClient) {
        match message {
            ToClient::Welcome { id } => {
                self.id = id;
                self.connection = Connection::Open;
                self.due = Duration::ZERO;
                // The server is about to send a round that is still in play again.
                if self.round.as_ref().is_some_and(|round| !round.is_over()) {
                    self.round = None;
                }
            }
            ToClient::Pong { sent, heard } => self.clock_offset.add_sample(sent, heard),
            ToClient::Lobby(lobby) => self.lobby = lobby,
            ToClient::Round { replay, seats, next } => {
                self.round = Prediction::new(*replay, seats, self.id, next);
            }
            ToClient::Step { turns, next } => {
                if let Some(round) = &mut self.round {
                    round.confirm(&turns, next);
                }
            }
            ToClient::Closed(reason) => self.connection = Connection::Closed(reason),
        }
    }
}
