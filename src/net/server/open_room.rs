//! A [`Room`] with a clock and sockets. It shares nothing with the others.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::Message;
use tokio::sync::{Mutex, Notify};
use tokio::time::timeout_at;

use super::line::Line;
use super::metrics::Metrics;
use crate::net::protocol::{Hello, ToClient, ToServer, encode};
use crate::net::room::{ConnectionId, Event, Output, Room};

/// A room may take one part in this many of a core, which at top speed is 1 ms a step.
const SHARES_OF_A_CORE: u32 = 60;
/// The processor time that it may save up. Each time that is spent, its bots are made simpler.
const MOST_TIME_SAVED: Duration = Duration::from_millis(100);

pub struct OpenRoom {
    state: Mutex<State>,
    /// Rings when an event has brought the room's next wake forward.
    bell: Notify,
}

struct State {
    room: Room,
    opened: Instant,
    lines: Vec<(ConnectionId, Line)>,
    is_closed: bool,
    /// The processor time that it had left at `last_run`, which is on the room's clock.
    time_saved: Duration,
    last_run: Duration,
    metrics: Arc<Metrics>,
}

impl OpenRoom {
    pub fn new(room: Room, metrics: Arc<Metrics>) -> Self {
        let state = State {
            room,
            opened: Instant::now(),
            lines: Vec::new(),
            is_closed: false,
            time_saved: MOST_TIME_SAVED,
            last_run: Duration::ZERO,
            metrics,
        };
        Self { state: Mutex::new(state), bell: Notify::new() }
    }

    pub async fn free_places(&self) -> usize {
        self.state.lock().await.room.free_places()
    }

    /// Gives the room a new connection's hello. Returns false if the room has closed.
    pub async fn enter(&self, connection: ConnectionId, line: &Line, hello: &Hello) -> bool {
        let mut state = self.state.lock().await;
        if state.is_closed {
            return false;
        }
        state.lines.push((connection, line.clone()));
        let event = Event::Message { connection, message: ToServer::Hello(hello.clone()) };
        state.run(|room, now| room.handle_event(event, now));
        self.bell.notify_one();
        true
    }

    pub async fn handle_event(&self, event: Event) {
        let mut state = self.state.lock().await;
        if let Event::Disconnected(gone) = event {
            state.lines.retain(|(connection, _)| *connection != gone);
        }
        let wake = state.room.next_wake();
        state.run(|room, now| room.handle_event(event, now));
        if state.room.next_wake() < wake || state.room.is_empty() {
            self.bell.notify_one();
        }
    }

    /// Does what falls due, from the first hello until nobody is left. Then it calls `forget`,
    /// before anyone can find that the room has closed.
    pub async fn keep_time(&self, forget: impl FnOnce()) {
        self.bell.notified().await;
        loop {
            let mut state = self.state.lock().await;
            state.run(Room::advance);
            if state.room.is_empty() {
                state.is_closed = true;
                return forget();
            }
            let wake = state.opened + state.room.next_wake();
            drop(state);
            _ = timeout_at(wake.into(), self.bell.notified()).await;
        }
    }
}

impl State {
    /// Has the room do some work, charges it for the time, and carries out what it asks for.
    fn run(&mut self, work: impl FnOnce(&mut Room, Duration)) {
        let now = self.opened.elapsed();
        work(&mut self.room, now);
        let earned = (now - self.last_run) / SHARES_OF_A_CORE;
        let spent = self.opened.elapsed() - now;
        self.last_run = now;
        self.time_saved = (self.time_saved + earned).min(MOST_TIME_SAVED).saturating_sub(spent);
        // A pit's work is bounded by its size, and the server limits how many there are.
        if self.time_saved.is_zero() && !self.room.is_a_pit() {
            self.time_saved = MOST_TIME_SAVED;
            self.room.handle_event(Event::Overloaded, now);
            if self.metrics.may_warn_of("overload") {
                tracing::warn!("a room took too much time, so its bots were made simpler");
            }
        }
        for output in self.room.take_outputs() {
            self.carry_out(output);
        }
    }

    fn carry_out(&mut self, output: Output) {
        match output {
            Output::Send { to, message } => {
                if let ToClient::Closed(reason) = message {
                    self.metrics.note_a_closing(reason);
                }
                let message = Message::from(encode(&message));
                for (connection, line) in &self.lines {
                    if to.contains(connection) {
                        line.send(message.clone());
                    }
                }
            }
            Output::Close(closed) => {
                for (_, line) in self.lines.extract_if(.., |(connection, _)| *connection == closed)
                {
                    line.hang_up();
                }
            }
            Output::RoundBegan => self.time_saved = MOST_TIME_SAVED,
            Output::Stepped { lateness } => self.metrics.lateness.observe(lateness.as_secs_f64()),
        }
    }
}
