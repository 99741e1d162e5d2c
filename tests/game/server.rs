//! The server, over real sockets on loopback.

use std::io::Read;
use std::num::NonZeroU32;
use std::time::Duration;

use blocksnake::Strength;
use blocksnake::internals::Limits;
use blocksnake::internals::protocol::*;
use blocksnake::internals::room::RoomLimits;
use blocksnake::rules::{Direction, Simulation};
use proptest::prelude::*;

use crate::support::raw::{self, Raw};
use crate::support::seeded;

/// A busy machine must not make anyone seem silent.
fn patient() -> Limits {
    let room = RoomLimits { silence: Duration::from_secs(600), ..RoomLimits::default() };
    Limits { room, ..Limits::default() }
}

#[test]
fn a_class_behind_one_address_joins_one_room_and_reloads_at_once() {
    let server = raw::server(patient());
    for _ in 0..3 {
        let mut class = Vec::from_iter((1..=40).map(|token| Raw::join(&server, "ABCDEF", token)));
        for pupil in &mut class {
            pupil.lobby(|lobby| {
                lobby.players.len() == 40 && lobby.players.iter().all(|it| !it.is_away)
            });
        }
    }
}

#[test]
fn a_typed_code_opens_no_room() {
    let server = raw::server(patient());
    let mut guest = Raw::open(&server, "ABCDEF");
    guest.say(&ToServer::Hello(Hello { must_exist: true, ..Hello::new(1, Profile::default()) }));
    assert_eq!(guest.closed(), Reason::NoSuchRoom);
}

#[test]
fn only_the_first_player_chooses_the_fifth_watches_and_names_stay_text() {
    let server = raw::server(patient());
    let mut all = Vec::from_iter((1..=5).map(|token| {
        let mut one = Raw::join(&server, "abcdef", token);
        one.lobby(|_| true);
        one
    }));
    all[1].say(&ToServer::Rules(Rules { wins: 9, ..Rules::default() }));
    all[1].say(&ToServer::Profile(Profile {
        name: "\u{1b}[2J\n\u{202e}<b>{ $x }</b>aaaaaaaa".into(),
        ..Profile::default()
    }));
    let lobby = all[4].lobby(|lobby| lobby.players[1].profile.name != "P2");
    assert_eq!(
        (lobby.players[1].profile.name.as_str(), lobby.rules.wins, lobby.seats().len()),
        ("[2J<b>{ $x }</b>", 3, 4)
    );
    all[0].say(&ToServer::Leave);
    assert_eq!(all[4].lobby(|lobby| lobby.players.len() == 4).seats()[3].profile.name, "P5");
    all[1].say(&ToServer::Rules(Rules { wins: 9, ..Rules::default() }));
    all[4].lobby(|lobby| lobby.rules.wins == 9);
}

#[test]
fn turns_land_on_their_steps_a_late_one_counts_and_one_who_drops_gets_the_same_seat() {
    let server = raw::server(patient());
    let (mut one, mut watcher) = (Raw::join(&server, "ABCDEF", 1), Raw::open(&server, "ABCDEF"));
    one.play_for_ever();
    one.until(|message| matches!(message, ToClient::Round { .. }).then_some(()));
    one.say(&ToServer::Turn { step: 2, way: Direction::Down });
    one.say(&ToServer::Turn { step: 0, way: Direction::Left });
    assert_eq!(
        [(); 3].map(|()| one.step()[0]),
        [None, Some(Direction::Down), Some(Direction::Left)]
    );

    watcher = watcher.greeting(2);
    drop(one);
    watcher.lobby(|lobby| lobby.players[0].is_away);
    assert!(watcher.step()[0].is_some() || watcher.step()[0].is_some(), "a bot steers");
    let mut back = Raw::join(&server, "ABCDEF", 1);
    let (replay, seats) = back.until(|message| match message {
        ToClient::Round { replay, seats, .. } => Some((replay, seats)),
        _ => None,
    });
    assert!(replay.verify().is_ok() && seats[0].profile.name == "P1");
    assert!(replay.result.steps >= 3, "it begins with a snapshot");
    assert_eq!(watcher.lobby(|lobby| !lobby.players[0].is_away).players.len(), 2);
    Raw::join(&server, "ABCDEF", 1).lobby(|_| true);
    assert_eq!(back.closed(), Reason::Replaced);
    drop(server);
    assert_eq!(watcher.closed(), Reason::Stopping);
}

#[test]
fn a_silent_first_player_holds_nobody_up_and_loses_the_seat_in_the_end() {
    let room = RoomLimits {
        silence: Duration::from_secs(1),
        seat_kept: Duration::from_secs(5),
        ..RoomLimits::default()
    };
    let server = raw::server(Limits { room, ..Limits::default() });
    let mut silent = Raw::join(&server, "ABCDEF", 1);
    silent.lobby(|_| true);
    let mut other = Raw::join(&server, "ABCDEF", 2);
    other.say(&ToServer::Ready(true));
    let mut has_begun = false;
    loop {
        std::thread::sleep(Duration::from_millis(100));
        other.say(&ToServer::Ping(0));
        let is_alone = other.until(|message| match message {
            ToClient::Round { .. } => {
                has_begun = true;
                None
            }
            ToClient::Lobby(lobby) if lobby.players.len() == 1 => Some(true),
            ToClient::Pong { .. } => Some(false),
            _ => None,
        });
        if is_alone {
            break;
        }
    }
    assert!(has_begun);
}

#[test]
fn each_limit_is_a_clear_refusal_that_another_room_does_not_notice() {
    let server = raw::server(Limits {
        rooms: 2,
        room: RoomLimits { people: 1, ..patient().room },
        ..patient()
    });
    let mut bystander = Raw::join(&server, "AAAAAA", 1);
    bystander.play_for_ever();
    let mut wide = Rules::default();
    wide.options.board = "256x256".parse().unwrap();
    for (text, times, reason) in [
        ("{\"hello\":{\"version\":1}}".into(), 1, Reason::Version),
        ("{\"won\":true}".into(), 1, Reason::Nonsense),
        (encode(&ToServer::Rules(wide)), 1, Reason::Nonsense),
        (" ".repeat(LARGEST_MESSAGE) + "\"leave\"", 1, Reason::Nonsense),
        (encode(&ToServer::Ready(false)) + &" ".repeat(4000), 50, Reason::TooFast),
    ] {
        let mut client = Raw::join(&server, "BBBBBB", 2);
        client.lobby(|_| true);
        (0..times).for_each(|_| client.write(&text));
        assert_eq!(client.closed(), reason);
    }
    assert_eq!(Raw::join(&server, "BBBBBB", 3).closed(), Reason::RoomFull);
    assert_eq!(Raw::join(&server, "CCCCCC", 3).closed(), Reason::ServerFull);
    assert_eq!(bystander.step().len(), 2);
}

#[test]
fn an_address_has_limits_and_an_idle_room_closes() {
    for limits in [
        Limits { players_per_address: 1, ..patient() },
        Limits { rooms_per_address: 1, ..patient() },
        Limits { joins_per_minute: NonZeroU32::MIN, ..patient() },
    ] {
        let server = raw::server(limits);
        let mut first = Raw::join(&server, "AAAAAA", 1);
        first.lobby(|_| true);
        assert_eq!(Raw::join(&server, "BBBBBB", 2).closed(), Reason::TooMany);
    }
    let server = raw::server(Limits {
        sockets_per_address: 1,
        room: RoomLimits { idle: Duration::from_secs(2), ..patient().room },
        ..patient()
    });
    let mut only = Raw::join(&server, "AAAAAA", 1);
    let mut answer = String::new();
    raw::connect(server.address).read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 429"));
    assert_eq!(only.closed(), Reason::Idle);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn whatever_the_decoder_accepts_can_be_played(which in 0..3_usize, cuts in prop::collection::vec((any::<prop::sample::Index>(), 0..3_usize, "[-0-9a-z@#*x\",:{}\\[\\]é]{0,2}"), 1..3)) {
        let mut rules = Rules { bots: vec![Strength::Hard], ..Rules::default() };
        rules.options = rules.options.in_maze(std::sync::Arc::new("twists = mines\n.@..1.\n#.1.@.".parse().unwrap()));
        let valid = [ToServer::Rules(rules), ToServer::Turn { step: 7, way: Direction::Up }, ToServer::Hello(Hello::new(1, Profile::default()))];
        let mut text: Vec<char> = encode(&valid[which]).chars().collect();
        for (at, length, new) in cuts {
            let at = at.index(text.len());
            text.splice(at..(at + length).min(text.len()), new.chars());
        }
        if let Ok(ToServer::Rules(mut rules)) = ToServer::decode(&String::from_iter(text)) {
            rules.options.snakes = 2;
            let mut game = Simulation::try_new(rules.options).unwrap();
            game.step();
            prop_assert_eq!(game.game().step, 1);
        }
    }
}
