//! Gives each [`Room`] a task, a clock and its sockets. A task shares nothing with the others.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc;
use tokio::time::timeout_at;

use super::Shared;
use crate::base;
use crate::data::invitation::RoomCode;
use crate::net::protocol::{Reason, encode};
use crate::net::room::{ConnectionId, Event, Output, Room, RoomLimits};

/// The processor time that a room may take for each step, and for a round besides. Past that, its
/// bots all play as easy ones.
const TIME_FOR_A_STEP: Duration = Duration::from_millis(2);
const TIME_FOR_A_ROUND: Duration = Duration::from_millis(200);

/// What a connection's task reads, and sends on to its client.
pub type Outbox = mpsc::Sender<Utf8Bytes>;

/// An event for a room. The event of a new connection comes with that connection's outbox.
pub struct Delivery {
    pub event: Event,
    pub outbox: Option<(ConnectionId, Outbox)>,
}

/// Gives `join` to the room with this code, which is made if there is none.
pub fn enter(
    shared: &Arc<Shared>,
    code: RoomCode,
    join: Delivery,
) -> Result<mpsc::Sender<Delivery>, Reason> {
    let mut rooms = shared.rooms();
    if rooms.get(&code).is_some_and(mpsc::Sender::is_closed) {
        rooms.remove(&code);
    }
    if !rooms.contains_key(&code) && rooms.len() >= shared.config.limits.rooms {
        return Err(Reason::ServerFull);
    }
    let room = rooms.entry(code.clone()).or_insert_with(|| {
        let (sender, deliveries) = mpsc::channel(1024);
        tokio::spawn(run(shared.clone(), code, deliveries));
        sender
    });
    room.try_send(join).map_err(|_| Reason::RoomFull)?;
    Ok(room.clone())
}

async fn run(shared: Arc<Shared>, code: RoomCode, mut deliveries: mpsc::Receiver<Delivery>) {
    let mut task = Task::new(shared.clone());
    loop {
        let wake = task.opened + task.room.next_wake();
        match timeout_at(wake.into(), deliveries.recv()).await {
            Ok(Some(Delivery { event, outbox })) => {
                if let Some((connection, outbox)) = outbox {
                    task.outboxes.insert(connection, outbox);
                }
                task.handle_event(event);
            }
            Ok(None) => return,
            Err(_) => {}
        }
        // Turns that have arrived count, however busy the thread was.
        if deliveries.is_empty() {
            task.advance();
        }
        if task.room.is_empty() {
            // Joining holds the same lock, so nobody enters a room that is closing.
            let mut rooms = shared.rooms();
            if deliveries.is_empty() {
                rooms.remove(&code);
                return;
            }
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
        let limits = &shared.config.limits;
        let limits = RoomLimits {
            people: limits.people,
            silence: limits.silence,
            seat_kept: limits.seat_kept,
            idle: limits.idle,
        };
        Self {
            shared,
            room: Room::new(limits, base::fresh_number()),
            opened: Instant::now(),
            outboxes: HashMap::new(),
            dropped: Vec::new(),
            time_left: TIME_FOR_A_ROUND,
        }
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
        }
    }

    fn carry_out_the_outputs(&mut self) {
        for output in self.room.take_outputs() {
            match output {
                Output::Send { to, message } => {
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
                    let counts = &self.shared.lateness;
                    let index = (lateness.as_millis() as usize).min(counts.len() - 1);
                    counts[index].fetch_add(1, Ordering::Relaxed);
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
