//! A room with no socket and no sleeping. `tests/game/network/` tries it on bad lines.

use super::*;
use crate::autopilot::Strength;
use crate::net::protocol::{Profile, Rules, VERSION, encode};
use crate::rules::{Direction, Revision};

struct Evening {
    room: Room,
    now: Duration,
    /// The connections that keep pinging.
    present: Vec<ConnectionId>,
}

impl Evening {
    /// Each player's connection, token and id are the same number, counted from 1.
    fn of(people: u64) -> Self {
        let room = Room::new(RoomLimits { people: 6, ..RoomLimits::default() }, 7);
        let mut evening = Self { room, now: Duration::ZERO, present: Vec::new() };
        for number in 1..=people {
            evening.join(number, number);
        }
        evening
    }

    fn join(&mut self, connection: ConnectionId, token: u64) {
        let profile = Profile { name: "Teacher".into(), ..Profile::default() };
        self.say(connection, ToServer::Hello(Hello::new(token, profile)));
        self.present.push(connection);
    }

    fn say(&mut self, connection: ConnectionId, message: ToServer) {
        self.room.handle_event(Event::Message { connection, message }, self.now);
    }

    fn lobby(&self) -> Lobby {
        self.room.lobby(self.now)
    }

    fn wait(&mut self, seconds: u64) {
        let end = self.now + Duration::from_secs(seconds);
        while self.now < end {
            self.wake();
        }
    }

    fn wake(&mut self) {
        self.now = self.room.next_wake();
        for connection in self.present.clone() {
            self.say(connection, ToServer::Ping(0));
        }
        self.room.advance(self.now);
    }

    fn get_ready(&mut self) {
        for connection in self.present.clone() {
            self.say(connection, ToServer::Ready(true));
        }
    }

    /// Waits for a round, in which all but the last seat steer into a wall. Returns the wins after it.
    fn play_a_round(&mut self) -> Vec<u8> {
        while self.room.round.is_none() {
            assert!(self.now < Duration::from_mins(10), "no round began");
            self.wake();
        }
        let seats = self.lobby().seats();
        for (index, seat) in seats.iter().enumerate().take(seats.len() - 1) {
            let game = self.room.round.as_ref().unwrap().game.snapshot();
            let is_high = game.snakes[index].body[0].y < game.options.board.height() / 2;
            let way = if is_high { Direction::Up } else { Direction::Down };
            self.say(seat.id.into(), ToServer::Turn { step: 1, way });
        }
        while self.room.round.is_some() {
            self.wake();
        }
        self.lobby().players.iter().map(|player| player.wins).collect()
    }

    fn has_told(&mut self, connection: ConnectionId, message: ToClient) -> bool {
        self.room.outputs.contains(&Output::Send { to: vec![connection], message })
    }
}

#[test]
fn rounds_follow_by_themselves_until_the_match_is_won() {
    let mut evening = Evening::of(2);
    evening.get_ready();
    assert_eq!([(); 3].map(|()| evening.play_a_round()), [[0, 1], [0, 2], [0, 3]]);
    evening.wait(30);
    assert!(evening.lobby().is_match_over && !evening.lobby().is_playing);
    evening.get_ready();
    assert_eq!(evening.play_a_round(), [0, 1]);
}

#[test]
fn only_the_leader_starts_the_countdown_unless_they_are_away() {
    let mut evening = Evening::of(3);
    evening.say(2, ToServer::Start(true));
    assert_eq!(evening.lobby().starts_at, None);
    evening.say(1, ToServer::Start(true));
    assert_eq!(evening.lobby().starts_at, Some(5000));
    evening.say(1, ToServer::Start(false));
    evening.say(1, ToServer::Away(true));
    evening.say(2, ToServer::Start(true));
    evening.wait(6);
    assert!(evening.lobby().is_playing);
    assert_eq!(evening.lobby().leader, 1);
}

#[test]
fn a_change_of_rules_is_seen_before_it_is_played() {
    let mut evening = Evening::of(2);
    evening.say(2, ToServer::Ready(true));
    evening.say(2, ToServer::Rules(Rules { wins: 5, ..Rules::default() }));
    evening.say(1, ToServer::Rules(Rules { wins: 9, ..Rules::default() }));
    assert!(evening.lobby().rules.wins == 9 && !evening.lobby().players[1].is_ready);
    evening.get_ready();
    evening.wait(2);
    assert!(!evening.lobby().is_playing);
    evening.wait(1);
    assert!(evening.lobby().is_playing);
}

#[test]
fn a_place_is_kept_for_five_minutes() {
    let mut evening = Evening::of(2);
    evening.present = vec![2];
    evening.wait(299);
    evening.join(3, 1);
    assert!(evening.has_told(3, ToClient::Welcome { id: 1, arrival: Arrival::Back }));
    assert_eq!(evening.lobby().leader, 1);
    evening.present = vec![2];
    evening.wait(310);
    evening.join(4, 1);
    assert!(evening.has_told(4, ToClient::Welcome { id: 3, arrival: Arrival::Late }));
    assert_eq!(evening.lobby().leader, 2);
}

#[test]
fn those_who_watched_a_match_play_the_next() {
    let mut evening = Evening::of(6);
    evening.say(1, ToServer::Rules(Rules { wins: 1, ..Rules::default() }));
    evening.get_ready();
    evening.play_a_round();
    let seated: Vec<_> = evening.lobby().seats().iter().map(|seat| seat.id).collect();
    assert_eq!(seated, [5, 6, 1, 2]);
}

#[test]
fn a_watcher_who_is_away_as_a_match_ends_stays_first_in_line() {
    let mut evening = Evening::of(6);
    evening.say(1, ToServer::Rules(Rules { wins: 1, ..Rules::default() }));
    evening.say(5, ToServer::Away(true));
    evening.get_ready();
    evening.play_a_round();
    let order: Vec<_> = evening.lobby().players.iter().map(|player| player.id).collect();
    assert_eq!(order, [6, 1, 2, 3, 5, 4]);
}

#[test]
fn a_round_keeps_its_pace_while_its_only_person_reloads() {
    let mut evening = Evening::of(1);
    evening.say(1, ToServer::Rules(Rules { bots: vec![Strength::Hard], ..Rules::default() }));
    evening.get_ready();
    evening.say(1, ToServer::Away(true));
    evening.wait(5);
    assert!((10..15).contains(&evening.room.round.unwrap().game.game().step));
}

#[test]
fn other_rules_need_another_version_of_the_protocol() {
    assert_eq!((VERSION, encode(&Revision::LATEST).as_str()), (2, "2"));
}

#[test]
fn each_refusal_has_its_reason() {
    let mut evening = Evening::of(6);
    evening.join(7, 7);
    evening.say(1, ToServer::Remove(2));
    evening.join(8, 2);
    evening.say(1, ToServer::Lock(true));
    evening.join(9, 9);
    evening.join(10, 3);
    for (connection, reason) in [
        (7, Reason::RoomFull),
        (2, Reason::Removed),
        (8, Reason::Removed),
        (9, Reason::Locked),
        (3, Reason::Replaced),
    ] {
        assert!(evening.has_told(connection, ToClient::Closed(reason)), "{reason}");
    }
    assert!(evening.has_told(10, ToClient::Welcome { id: 3, arrival: Arrival::Back }));
}

#[test]
fn people_with_one_name_are_told_apart() {
    let players = Evening::of(3).lobby().players;
    let names: Vec<_> = players.iter().map(|player| player.profile.name.as_str()).collect();
    assert_eq!(names, ["Teacher", "Teacher 2", "Teacher 3"]);
}

#[test]
fn a_turn_for_a_far_step_blocks_no_other() {
    let mut evening = Evening::of(2);
    evening.get_ready();
    evening.say(1, ToServer::Turn { step: 1000, way: Direction::Down });
    assert_eq!(evening.play_a_round(), [0, 1]);
}
