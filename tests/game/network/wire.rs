//! One simulated WebSocket. Like TCP it keeps messages in order, and loses them only by breaking.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use blocksnake::internals::{Failure, Socket};

#[derive(Default)]
pub struct Lane {
    /// What has been written, and has not set off. `None` closes the socket.
    pub unsent: VecDeque<Option<String>>,
    in_transit: VecDeque<(Duration, Option<String>)>,
}

impl Lane {
    /// Sets off what was written, and returns what has arrived by `now`.
    pub fn carry(
        &mut self,
        now: Duration,
        mut delay: impl FnMut() -> Duration,
    ) -> Vec<Option<String>> {
        for message in self.unsent.drain(..) {
            self.in_transit.push_back((now + delay(), message));
        }
        let mut arrived = Vec::new();
        while let Some((_, message)) = self.in_transit.pop_front_if(|(due, _)| *due <= now) {
            arrived.push(message);
        }
        arrived
    }
}

#[derive(Default)]
pub struct Ends {
    pub up: Lane,
    pub down: Lane,
    /// What has reached the client's machine, and waits for its next frame.
    pub unread: VecDeque<String>,
    pub failure: Option<Failure>,
}

#[derive(Clone, Default)]
pub struct Wire(Arc<Mutex<Ends>>);

impl Wire {
    pub fn ends(&self) -> MutexGuard<'_, Ends> {
        self.0.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }
}

pub struct ClientsEnd(pub Wire);

impl Socket for ClientsEnd {
    fn send(&self, text: String) {
        self.0.ends().up.unsent.push_back(Some(text));
    }

    fn receive(&self) -> Option<String> {
        self.0.ends().unread.pop_front()
    }

    fn failure(&self) -> Option<Failure> {
        self.0.ends().failure
    }
}

impl Drop for ClientsEnd {
    fn drop(&mut self) {
        self.0.ends().up.unsent.push_back(None);
    }
}
