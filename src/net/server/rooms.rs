//! Gives each [`Room`] a task, a clock and its sockets. A task shares nothing with the others.

use std::collections::HashMap;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc;
use tokio::time::sleep_until;

use super::shared::{Delivery, Outbox, Shared};
use crate::base;
use crate::data::invitation::RoomCode;
use crate::net::protocol::{Hello, Reason, ToClient, ToServer, encode};
use crate::net::room::{ConnectionId, Event, Output, Room};

/// The processor time that a room may take for each step, and for a round besides. Each time that
/// is used up, its bots are made simpler.
const TIME_FOR_A_STEP: Duration = Duration::from_millis(1);
const TIME_FOR_A_ROUND: Duration = Duration::from_millis(100);

/// Gives `hello` to the room with this code, which is made if there is none and the hello allows it.
pub fn enter(
    shared: &Arc<Shared>,
    code: RoomCode,
    hello: Hello,
    connection: ConnectionId,
    outbox: Outbox,
) -> Result<mpsc::Sender<Delivery>, Reason> {
    let mut rooms = shared.rooms();
    if rooms.get(&code).is_none_or(mpsc::Sender::is_closed) {
        rooms.remove(&code);
        let is_allowed = shared.config.only_room.as_ref().is_none_or(|only| *only == code);
        if hello.must_exist || !is_allowed {
            return Err(Reason::NoSuchRoom);
        }
        if rooms.len() >= shared.config.limits.rooms {
            return Err(Reason::ServerFull);
        }
        let (sender, deliveries) = mpsc::channel(1024);
        tokio::spawn(run(shared.clone(), code.clone(), deliveries));
        rooms.insert(code.clone(), sender);
        tracing::info!(rooms = rooms.len(), "a room opened");
    }
    let room = &rooms[&code];
    let event = Event::Message { connection, message: ToServer::Hello(hello) };
    let delivery = Delivery { event, outbox: Some((connection, outbox)) };
    room.try_send(delivery).map_err(|_| Reason::TooMany)?;
    Ok(room.clone())
}

async fn run(shared: Arc<Shared>, code: RoomCode, mut deliveries: mpsc::Receiver<Delivery>) {
    let mut task = Task::new(shared.clone());
    let mut alarm = pin!(sleep_until(task.next_wake().into()));
    loop {
        tokio::select! {
            biased;
            delivery = deliveries.recv() => {
                let Some(Delivery { event, outbox }) = delivery else { return };
                task.outboxes.extend(outbox);
                task.handle_event(event);
            }
            () = &mut alarm => {}
        }
        // Turns that have arrived count, however busy the thread was.
        if !deliveries.is_empty() {
            continue;
        }
        task.advance();
        if task.room.is_empty() {
            // Joining holds the same lock, so nobody enters a room that is closing.
            let mut rooms = shared.rooms();
            if deliveries.is_empty() {
                rooms.remove(&code);
                let minutes = task.opened.elapsed().as_secs() / 60;
                tracing::info!(rooms = rooms.len(), minutes, "a room closed");
                return;
            }
        }
        let wake = task.next_wake().into();
        if alarm.deadline() != wake {
            alarm.as_mut().reset(wake);
        }
    }
}

struct Task {
    shared: Arc<Shared>,
    room: Room,
    opened: Instant,
    outboxes: HashMap<ConnectionId, Outbox>,
    /// The connections that have been dropped, of which the room has yet to hear.
    dropped: Vec<ConnectionId>,
    /// The processor time that the round may still take.
    time_left: Duration,
}

impl Task {
    fn new(shared: Arc<Shared>) -> Self {
        Self {
            room: Room::new(shared.config.limits.room, base::fresh_number()),
            shared,
            opened: Instant::now(),
            outboxes: HashMap::new(),
            dropped: Vec::new(),
            time_left: TIME_FOR_A_ROUND,
        }
    }

    fn next_wake(&self) -> Instant {
        self.opened + self.room.next_wake()
    }

    fn handle_event(&mut self, event: Event) {
        if let Event::Disconnected(connection) = event {
            self.outboxes.remove(&connection);
        }
        self.room.handle_event(event, self.opened.elapsed());
        self.carry_out_the_outputs();
    }

    fn advance(&mut self) {
        while let Some(connection) = self.dropped.pop() {
            self.handle_event(Event::Disconnected(connection));
        }
        let now = self.opened.elapsed();
        self.room.advance(now);
        let time_taken = self.opened.elapsed() - now;
        self.carry_out_the_outputs();
        self.time_left = self.time_left.saturating_sub(time_taken);
        if self.time_left.is_zero() {
            self.time_left = TIME_FOR_A_ROUND;
            self.handle_event(Event::Overloaded);
            if self.shared.metrics.may_warn_of("overload") {
                tracing::warn!("a room took too much time, so its bots were made simpler");
            }
        }
    }

    fn carry_out_the_outputs(&mut self) {
        for output in self.room.take_outputs() {
            match output {
                Output::Send { to, message } => {
                    if let ToClient::Closed(reason) = message {
                        self.shared.metrics.note_a_closing(reason);
                    }
                    let text = Utf8Bytes::from(encode(&message));
                    for connection in to {
                        self.send(connection, text.clone());
                    }
                }
                Output::Close(connection) => {
                    self.outboxes.remove(&connection);
                }
                Output::RoundBegan => self.time_left = TIME_FOR_A_ROUND,
                Output::Stepped { lateness } => {
                    self.time_left += TIME_FOR_A_STEP;
                    self.shared.metrics.lateness.observe(lateness.as_secs_f64());
                }
            }
        }
    }

    /// A client that cannot keep up is dropped, and may come back.
    fn send(&mut self, connection: ConnectionId, text: Utf8Bytes) {
        let Some(outbox) = self.outboxes.get(&connection) else { return };
        if outbox.try_send(text).is_err() {
            self.outboxes.remove(&connection);
            self.dropped.push(connection);
        }
    }
}
