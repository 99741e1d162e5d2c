//! A room with no socket and no sleeping.

use super::*;
use crate::data::replay::EventKind;
use crate::rules::Direction;

const LIMITS: RoomLimits = RoomLimits {
    people: 2,
    silence: Duration::from_secs(3600),
    seat_kept: Duration::from_secs(3600),
    idle: Duration::from_secs(7200),
};

struct Evening {
    room: Room,
    now: Duration,
}

impl Evening {
    /// Two players, on connections 1 and 2, whose tokens are the same numbers.
    fn of_two() -> Self {
        let mut evening = Self { room: Room::new(LIMITS, 7), now: Duration::ZERO };
        evening.join(1, 1);
        evening.join(2, 2);
        evening
    }

    fn join(&mut self, connection: ConnectionId, token: u64) {
        let event = Event::Joined { connection, token, profile: Profile::default() };
        self.room.handle_event(event, self.now);
    }

    fn say(&mut self, connection: ConnectionId, message: ToServer) {
        self.room.handle_event(Event::Message { connection, message }, self.now);
    }

    fn begin(&mut self) {
        self.say(1, ToServer::Ready(true));
        self.say(2, ToServer::Ready(true));
    }

    fn wake(&mut self) {
        self.now = self.room.next_wake();
        self.room.advance(self.now);
    }

    /// The first player steers into the top wall.
    fn play_a_round(&mut self) -> Vec<u8> {
        self.begin();
        self.say(1, ToServer::Turn { step: 1, way: Direction::Up });
        while self.room.round.is_some() {
            self.wake();
        }
        self.room.last_sent_lobby.players.iter().map(|player| player.wins).collect()
    }
}

#[test]
fn rounds_add_up_to_a_match_and_then_a_new_one_begins() {
    let mut evening = Evening::of_two();
    let wins: Vec<_> = (0..4).map(|_| evening.play_a_round()).collect();
    assert_eq!(wins, [[0, 1], [0, 2], [0, 3], [0, 1]]);
}

#[test]
fn the_same_events_give_the_same_messages() {
    let [first, second] = [(); 2].map(|()| {
        let mut evening = Evening::of_two();
        evening.play_a_round();
        evening.room.take_outputs()
    });
    assert!(first.len() > 10);
    assert_eq!(first, second);
}

#[test]
fn one_too_many_is_turned_away_and_a_token_gets_its_seat_back() {
    let mut evening = Evening::of_two();
    evening.join(3, 3);
    evening.join(4, 1);
    let outputs = evening.room.take_outputs();
    for (connection, message) in [
        (3, ToClient::Closed(Reason::RoomFull)),
        (1, ToClient::Closed(Reason::Replaced)),
        (4, ToClient::Welcome { id: 1 }),
    ] {
        assert!(outputs.contains(&Output::Send { to: vec![connection], message }));
    }
}

#[test]
fn the_replay_says_when_a_player_left_and_came_back() {
    let mut evening = Evening::of_two();
    evening.begin();
    evening.room.handle_event(Event::Disconnected(2), evening.now);
    while evening.room.round.as_ref().unwrap().game.game().step < 3 {
        evening.wake();
    }
    evening.join(5, 2);
    let ToClient::Round { replay, .. } = evening.room.round.unwrap().so_far() else {
        unreachable!()
    };
    let events: Vec<_> =
        replay.events.into_iter().map(|event| (event.step, event.seat, event.kind)).collect();
    assert_eq!(events, [(1, 1, EventKind::Leave), (4, 1, EventKind::Join { player: None })]);
}
