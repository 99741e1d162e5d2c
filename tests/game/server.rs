//! The server, over real sockets on loopback.

use std::io::{Read, Write};
use std::net::SocketAddr;
use std::time::Duration;

use blocksnake::Strength;
use blocksnake::internals::protocol::ToServer;
use blocksnake::internals::protocol::*;
use blocksnake::internals::{Limits, Rate};
use blocksnake::rules::{Direction, Simulation};
use proptest::prelude::*;

use crate::support::raw::{self, Raw};
use crate::support::{run, seeded};

/// A busy machine must not make anyone seem silent.
fn patient() -> Limits {
    Limits {
        silence: Duration::from_secs(600),
        seat_kept: Duration::from_secs(600),
        ..Limits::default()
    }
}

fn get(address: SocketAddr, path: &str) -> String {
    let (mut stream, mut answer) = (raw::connect(address), Vec::new());
    _ = write!(
        stream,
        "GET {path} HTTP/1.1\r\nhost: x\r\naccept-encoding: gzip\r\nconnection: close\r\n\r\n"
    );
    _ = stream.read_to_end(&mut answer);
    String::from_utf8_lossy(&answer).into()
}

#[test]
#[cfg(unix)]
fn it_serves_the_site_compressed_and_nothing_outside_it_and_stops_on_a_signal() {
    let folder = tempfile::tempdir().unwrap();
    let (site, secret) = (folder.path().join("site"), folder.path().join("secret.txt"));
    std::fs::create_dir(&site).unwrap();
    std::fs::write(site.join("index.html"), "snake ".repeat(100)).unwrap();
    std::fs::write(&secret, "hidden").unwrap();
    std::os::unix::fs::symlink(&secret, site.join("link.txt")).unwrap();
    let (mut child, address) = raw::serve(&format!("--site {}", site.display()));
    assert!(address.ip().is_loopback() && get(address, "/healthz").starts_with("HTTP/1.1 200"));
    assert!(get(address, "/?room=ABCDEF").contains("content-encoding: gzip"));
    for path in
        ["/../secret.txt", "/%2e%2e/secret.txt", "/..%2fsecret.txt", "/link.txt", "/l%69nk.txt"]
    {
        assert!(get(address, path).starts_with("HTTP/1.1 404"), "{path}");
    }
    assert_eq!(run(&format!("serve --port {}", address.port()), "").code, 1);
    rustix::process::kill_process(
        rustix::process::Pid::from_child(&child.0),
        rustix::process::Signal::TERM,
    )
    .unwrap();
    assert!(child.0.wait().unwrap().success());
    assert_eq!(run("serve --site nowhere", "").code, 2);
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
    assert_eq!(back.lobby(|lobby| !lobby.players[0].is_away).players.len(), 2);
    Raw::join(&server, "ABCDEF", 1).lobby(|_| true);
    assert_eq!(back.closed(), Reason::Replaced);
    drop(server);
    assert_eq!(watcher.closed(), Reason::Stopping);
}

#[test]
fn a_silent_first_player_holds_nobody_up_and_loses_the_seat_in_the_end() {
    let server = raw::server(Limits {
        silence: Duration::from_secs(1),
        seat_kept: Duration::from_secs(5),
        ..Limits::default()
    });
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
    let server = raw::server(Limits { rooms: 2, people: 1, ..patient() });
    let mut bystander = Raw::join(&server, "AAAAAA", 1);
    bystander.play_for_ever();
    let mut wide = Rules::default();
    wide.options.board = "256x256".parse().unwrap();
    for (text, times, reason) in [
        ("{\"hello\":{\"version\":2}}".into(), 1, Reason::Version),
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
    let once = Rate { burst: 1, each: Duration::from_secs(600) };
    for limits in
        [Limits { players_per_address: 1, ..patient() }, Limits { joins: once, ..patient() }]
    {
        let server = raw::server(limits);
        let mut first = Raw::join(&server, "AAAAAA", 1);
        first.lobby(|_| true);
        assert_eq!(Raw::join(&server, "BBBBBB", 2).closed(), Reason::TooMany);
    }
    let server =
        raw::server(Limits { sockets_per_address: 1, idle: Duration::from_secs(2), ..patient() });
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
        let valid = [ToServer::Rules(rules), ToServer::Turn { step: 7, way: Direction::Up }, ToServer::Hello { version: VERSION, token: 1, profile: Profile::default() }];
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
