//! A player's end of a room. A [`Session`] decides everything, and a [`Client`] gives it a socket.

mod clock_offset;
mod news;
mod prediction;
mod session;
mod ticket;

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::{Deref, DerefMut};
pub use news::News;
pub use session::{Connection, Failure, Session};
use session::{Event, Request};
pub use ticket::Ticket;

use super::protocol::{ToClient, ToServer, encode};
use crate::rules::Direction;

/// A WebSocket. What is sent before it opens waits. Dropping it closes it.
pub trait Socket: Send + Sync {
    fn send(&self, text: String);
    fn receive(&self) -> Option<String>;
    /// Why it has closed, if it has.
    fn failure(&self) -> Option<Failure>;
}

/// Opens the socket with this address.
pub type Dial = Arc<dyn Fn(&str) -> Box<dyn Socket> + Send + Sync>;

#[derive(Deref, DerefMut)]
pub struct Client {
    #[deref]
    session: Session,
    dial: Dial,
    socket: Option<Box<dyn Socket>>,
}

impl Client {
    pub fn new(session: Session, dial: Dial) -> Self {
        Self { session, dial, socket: None }
    }

    pub fn send(&self, message: &ToServer) {
        if let Some(socket) = &self.socket {
            socket.send(encode(message));
        }
    }

    /// Turns the player's snake, and tells the room at once.
    pub fn turn(&mut self, way: Direction) {
        self.session.turn(way);
        self.carry_out_the_requests();
    }

    /// Holds the player's dash down or lets it go, and tells the pit at once if that is a change.
    pub fn dash(&mut self, on: bool) {
        self.session.dash(on);
        self.carry_out_the_requests();
    }

    /// Handles the server's messages and moves the round on. Returns when it should be called
    /// again, at the latest.
    pub fn update(&mut self, now: Duration) -> Option<Duration> {
        if let Some(socket) = &self.socket {
            // It is asked first, so that no message can arrive between the last read and the close.
            let failure = socket.failure();
            while let Some(text) = socket.receive() {
                if let Some(message) = ToClient::decode(&text) {
                    self.session.handle_event(Event::Received(message), now);
                }
            }
            if let Some(failure) = failure {
                self.session.handle_event(Event::Disconnected(failure), now);
            }
        }
        let wake = self.session.advance(now);
        self.carry_out_the_requests();
        wake
    }

    fn carry_out_the_requests(&mut self) {
        for request in self.session.take_requests() {
            match request {
                Request::Dial => self.socket = Some((self.dial)(&self.session.ticket.room)),
                Request::Send(message) => self.send(&message),
                Request::HangUp => self.socket = None,
            }
        }
    }
}
