//! A server with one code, which does for a `Room` what the real one's tasks do.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use blocksnake::internals::protocol::{Lobby, Reason, ToClient, ToServer, encode};
use blocksnake::internals::room::{ConnectionId, Event, Output, Room, RoomLimits};

use super::referee::Referee;
use super::wire::Wire;

#[derive(Default)]
pub struct Server {
    /// The room, and when it opened.
    room: Option<(Room, Duration)>,
    wires: BTreeMap<ConnectionId, Wire>,
    pub referee: Referee,
    /// With these, the code is a pit's. The referee knows only of rooms with rounds.
    pub pit: Option<RoomLimits>,
    /// Everything that it has sent.
    history: DefaultHasher,
}

impl Server {
    pub fn lobby(&self, now: Duration) -> Option<Lobby> {
        self.room.as_ref().map(|(room, opened)| room.lobby(now - *opened))
    }

    pub fn digest(&self) -> u64 {
        self.history.finish()
    }

    pub fn accept(&mut self, connection: ConnectionId, wire: Wire) {
        self.wires.insert(connection, wire);
    }

    /// `text` is `None` when the client has closed the socket.
    pub fn receive(&mut self, connection: ConnectionId, text: Option<String>, now: Duration) {
        if !self.wires.contains_key(&connection) {
            return;
        }
        let message = text.map(|text| ToServer::decode(&text).unwrap());
        if self.room.is_none() && matches!(message, Some(ToServer::Hello(_))) {
            let seed = now.as_millis() as u64;
            let room = match self.pit {
                Some(limits) => Room::pit(limits, seed),
                None => Room::new(RoomLimits::default(), seed),
            };
            self.room = Some((room, now));
        }
        let event = match message.clone() {
            Some(message) => Event::Message { connection, message },
            None => {
                self.wires.remove(&connection);
                Event::Disconnected(connection)
            }
        };
        if let Some((room, opened)) = &mut self.room {
            room.handle_event(event, now - *opened);
            self.carry_out_the_outputs(message.map(|message| (connection, message)), now);
        }
    }

    pub fn advance(&mut self, now: Duration) {
        if let Some((room, opened)) = &mut self.room
            && room.next_wake() <= now - *opened
        {
            room.advance(now - *opened);
            self.carry_out_the_outputs(None, now);
        }
    }

    fn carry_out_the_outputs(&mut self, cause: Option<(ConnectionId, ToServer)>, now: Duration) {
        let Some((room, opened)) = &mut self.room else { return };
        let outputs = room.take_outputs();
        if !room.is_a_pit() {
            self.referee.watch_the_room(cause, &outputs, room.lobby(now - *opened), now);
        }
        if room.is_empty() {
            self.room = None;
            self.referee.forget_the_room();
        }
        for output in outputs {
            match output {
                Output::Send { to, message } => {
                    let text = encode(&message);
                    (&to, &text).hash(&mut self.history);
                    for wire in to.iter().filter_map(|connection| self.wires.get(connection)) {
                        wire.ends().down.unsent.push_back(Some(text.clone()));
                    }
                }
                Output::Close(connection) => {
                    if let Some(wire) = self.wires.remove(&connection) {
                        wire.ends().down.unsent.push_back(None);
                    }
                }
                Output::RoundBegan | Output::Stepped { .. } => {}
            }
        }
    }

    /// Loses everything. A server that crashes says nothing first.
    pub fn stop(&mut self, is_a_crash: bool) {
        for wire in std::mem::take(&mut self.wires).into_values() {
            let unsent = &mut wire.ends().down.unsent;
            if !is_a_crash {
                unsent.push_back(Some(encode(&ToClient::Closed(Reason::Stopping))));
            }
            unsent.push_back(None);
        }
        self.room = None;
        self.referee.forget_the_room();
    }
}
