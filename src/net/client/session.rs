//! A player's end of a room, as a state machine: events and the time go in, and requests come out.
//!
//! Like a room, it has no socket and reads no clock.

use std::time::Duration;

use super::clock_offset::ClockOffset;
use super::prediction::Prediction;
use crate::net::protocol::{Lobby, Profile, Reason, SEAT_KEPT, ToClient, ToServer, VERSION};
use crate::rules::Direction;

/// The first few pings are sent quickly, to measure the clock offset before the first round.
const FIRST_PING_INTERVAL: Duration = Duration::from_millis(100);
const PING_INTERVAL: Duration = Duration::from_millis(700);
const RETRY_INTERVAL: Duration = Duration::from_millis(1500);
/// A connection that has been silent this long after a ping is dead, whatever the socket says.
const SILENCE: Duration = Duration::from_secs(5);

pub enum Event {
    Received(ToClient),
    Disconnected,
}

/// What a session wants done with its socket.
#[derive(Debug, PartialEq)]
pub enum Request {
    Dial,
    Send(ToServer),
    HangUp,
}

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

pub struct Session {
    pub connection: Connection,
    pub id: u32,
    pub lobby: Lobby,
    /// The round in play, or else the last one.
    pub round: Option<Prediction>,
    has_a_socket: bool,
    requests: Vec<Request>,
    token: u64,
    profile: Profile,
    clock_offset: ClockOffset,
    /// When to ping, or with no socket, to dial.
    due: Duration,
    /// When the oldest unanswered ping was sent. Any message counts as an answer.
    waiting_since: Option<Duration>,
}

impl Session {
    pub fn new(token: u64, profile: Profile) -> Self {
        Self {
            connection: Connection::Opening,
            id: 0,
            lobby: Lobby::default(),
            round: None,
            has_a_socket: false,
            requests: Vec::new(),
            token,
            profile,
            clock_offset: ClockOffset::default(),
            due: Duration::ZERO,
            waiting_since: None,
        }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    fn send(&mut self, message: ToServer) {
        if self.has_a_socket {
            self.requests.push(Request::Send(message));
        }
    }

    fn hang_up(&mut self) {
        if self.has_a_socket {
            self.has_a_socket = false;
            self.requests.push(Request::HangUp);
        }
    }

    pub fn set_profile(&mut self, profile: Profile) {
        if profile != self.profile {
            self.send(ToServer::Profile(profile.clone()));
            self.profile = profile;
        }
    }

    /// Turns the player's snake, at once.
    pub fn turn(&mut self, way: Direction) {
        if let Some(step) = self.round.as_mut().and_then(|round| round.press(way)) {
            self.send(ToServer::Turn { step, way });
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

    pub fn handle_event(&mut self, event: Event, now: Duration) {
        match event {
            Event::Received(message) => {
                self.waiting_since = None;
                self.handle_message(message);
            }
            Event::Disconnected if self.has_ended() => {}
            Event::Disconnected => self.handle_disconnection(now),
        }
    }

    /// Does what is due by `now`. Returns when it should be called again, at the latest.
    pub fn advance(&mut self, now: Duration) -> Option<Duration> {
        if !self.has_ended() && self.has_timed_out(now) {
            self.handle_disconnection(now);
        }
        if self.has_ended() {
            self.hang_up();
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
        if !self.has_a_socket {
            self.has_a_socket = true;
            self.requests.push(Request::Dial);
            self.send(ToServer::Hello {
                version: VERSION,
                token: self.token,
                profile: self.profile.clone(),
            });
        }
        // A ping that waited for the socket to open would distort the clock offset.
        if self.connection == Connection::Open {
            self.send(ToServer::Ping(now.as_millis() as u64));
        }
        self.waiting_since.get_or_insert(now);
        let interval =
            if self.clock_offset.is_settled() { PING_INTERVAL } else { FIRST_PING_INTERVAL };
        self.due = now + interval;
    }

    fn handle_disconnection(&mut self, now: Duration) {
        self.hang_up();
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

#[cfg(test)]
mod tests {
    use super::*;

    fn dials(session: &mut Session) -> usize {
        session.take_requests().iter().filter(|request| **request == Request::Dial).count()
    }

    #[test]
    fn it_dials_again_after_a_silence_and_gives_up_once_its_seat_has_gone() {
        let mut session = Session::new(7, Profile::default());
        session.advance(Duration::ZERO);
        assert_eq!(dials(&mut session), 1);
        session.handle_event(Event::Received(ToClient::Welcome { id: 1 }), Duration::ZERO);

        let mut now = Duration::ZERO;
        while let Some(wake) = session.advance(now) {
            now = wake;
        }
        assert_eq!(session.connection, Connection::GivenUp);
        assert!(now > SILENCE + SEAT_KEPT && dials(&mut session) > 1);
    }
}
