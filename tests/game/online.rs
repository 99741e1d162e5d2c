//! Playing in a room, from the screens.

use std::time::{Duration, Instant};

use bevy::input::keyboard::KeyCode::*;
use blocksnake::internals::protocol::{Lobby, Reason, ToServer};
use blocksnake::internals::room::RoomLimits;
use blocksnake::internals::{Config, Limits, Network, Picture, Screen, Server};

use crate::support::raw::{self, Raw};
use crate::support::{Player, run};

/// A player gets frames only while the test attends to them, so none may seem silent.
fn server() -> Server {
    let room = RoomLimits { silence: Duration::from_secs(600), ..RoomLimits::default() };
    raw::server(Limits { room, ..Limits::default() })
}

fn player_on(server: &Server) -> Player {
    let mut player = Player::new();
    player.settings().server = Some(server.address.into());
    player
}

fn link_to(server: &Server, code: &str) -> String {
    format!("http://{}/?room={code}", server.address)
}

fn token_of(player: &mut Player) -> u64 {
    player.world().resource::<Network>().ticket.as_ref().unwrap().token
}

/// Lets real time pass for both players, until the first reads these words.
#[track_caller]
fn wait_together(player: &mut Player, other: &mut Player, words: &str) {
    let began = Instant::now();
    let mut last = began;
    while !player.text().contains(words) && began.elapsed() < Duration::from_secs(60) {
        std::thread::sleep(Duration::from_millis(10));
        let time = std::mem::replace(&mut last, Instant::now()).elapsed();
        player.frame_of(time);
        other.frame_of(time);
    }
    player.reads(words);
}

/// The lobby once the room has handled all that `raw` has said.
fn lobby_of(raw: &mut Raw) -> Lobby {
    raw.say(&ToServer::Away(true));
    raw.lobby(|lobby| lobby.players.iter().any(|player| player.is_away))
}

#[test]
fn a_host_invites_a_friend_and_their_round_leaves_a_replay_that_verifies() {
    let mut host = Player::new();
    host.settings().name = "Ada".into();
    host.settings().game.set_board("12x8".parse().ok());
    host.go(&["Online", "Host"]);
    host.waits_for("12 × 8");
    host.choose("Share a link");
    let link = host.shared_link();
    host.hears(&link[link.len() - 6..]);
    assert!(host.pictures().contains(&Picture::Code(link.clone())));

    let mut friend = Player::new();
    friend.paste(&format!("Come and play: {link}"));
    friend.waits_for("Ada");
    friend.tap(&[Enter]);
    host.waits_for("Player 2");
    host.tap(&[Space]);
    wait_together(&mut host, &mut friend, "Leave");
    host.tap(&[Escape]);
    host.reads("Press again to leave");
    host.frame(0);
    host.tap(&[ArrowUp]);
    host.focus_window(false);
    wait_together(&mut host, &mut friend, "Winner of the round");
    host.reads("You|hit the wall");
    friend.waits_for("Ada|hit the wall");
    assert_eq!(run(&format!("verify {}", friend.path("last.json").display()), "").code, 0);
    assert!(friend.files("saves").is_empty() && friend.files("records").is_empty());

    host.frame(600);
    host.tap(&[Escape, Escape]);
    host.frame(0);
    host.reads("Press again to leave");
    host.tap(&[Escape]);
    host.frame(0);
    friend.frame(600);
    friend.waits_for("The server has stopped");
}

#[test]
fn with_no_server_only_what_can_work_is_offered_until_one_is_typed() {
    let mut player = Player::new();
    player.settings().link_base = "https://pages.example.org/".into();
    player.go(&["Online"]);
    player.reads("need a server");
    assert!(!player.text().contains("New room") && !player.text().contains("Enter a code"));
    player.choose("Server");
    player.write("my server");
    player.tap(&[Enter]);
    player.reads("An address looks like");

    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    player.tap(&[Backspace; 9]);
    player.write(&closed.to_string());
    player.tap(&[Enter]);
    player.choose("New room");
    player.waits_for(&format!("{closed} does not answer.|Trying again"));
    assert!(player.vanish().settings().server.is_some());
}

#[test]
fn a_typed_code_must_name_a_room_and_stays_to_be_mended() {
    let server = server();
    let mut friend = Raw::join(&server, "ABCDEF", 1);
    friend.lobby(|_| true);
    let mut player = player_on(&server);
    player.go(&["Online", "Enter a code"]);
    player.write("abc deg");
    player.tap(&[Enter]);
    player.waits_for("There is no such room");
    player.hears("ABCDEG");
    player.tap(&[Backspace]);
    player.write("f");
    player.tap(&[Enter]);
    player.waits_for("P1\u{a0}★");
}

#[test]
fn after_a_restart_the_leader_leads_again_and_all_are_told() {
    let server = server();
    let address = server.address;
    let mut leader = Player::new();
    leader.settings().game.wrap = true;
    let mut guest = Player::new();
    for player in [&mut leader, &mut guest] {
        player.paste(&link_to(&server, "ABCDEF"));
        player.waits_for("Wrap");
    }
    drop(server);
    // A program that another test is starting holds a copy of the old socket for a moment.
    let mut tries = (0..100).map(|_| {
        std::thread::sleep(Duration::from_millis(50));
        Server::start(address, Config::default())
    });
    let _server = tries.find_map(Result::ok).expect("the port is free again");
    // The guest is the first to dial again.
    guest.waits_for("Trying again");
    for _ in 0..50 {
        std::thread::sleep(Duration::from_millis(10));
        guest.frame(10);
    }
    leader.waits_for("starts afresh");
    wait_together(&mut guest, &mut leader, "Player 1\u{a0}★|");
    guest.reads("▶\u{a0}Player 2");
    guest.reads("Wrap");
    guest.reads("starts afresh");
}

#[test]
fn a_new_room_never_has_the_focus_on_back() {
    let server = server();
    let mut player = player_on(&server);
    player.choose("Online");
    for _ in 0..2 {
        player.choose("New room");
        player.waits_for("Add a bot");
        assert_eq!(player.focused(), "Ready");
        player.choose("Back");
        player.choose("Online");
    }
}

#[test]
fn one_who_inherits_the_lead_changes_no_rule_without_a_press_and_keeps_their_own_game() {
    let server = server();
    let mut leader = Raw::join(&server, "ABCDEF", 1);
    let rules = leader.lobby(|_| true).rules;
    let mut player = Player::new();
    player.settings().game.wrap = true;
    let own_game = player.settings().game.clone();
    player.paste(&link_to(&server, "ABCDEF"));
    player.waits_for("P1\u{a0}★");
    leader.say(&ToServer::Lead(2));
    player.waits_for("You lead the room now");
    player.wait(2000);
    player.tap(&[Space]);
    player.waits_for("Waiting for the others");
    assert_eq!(lobby_of(&mut leader).rules, rules);

    leader.say(&ToServer::Away(false));
    player.waits_for("Room ABCDEF");
    assert_eq!(player.settings().game, own_game);
}

#[test]
fn the_others_are_told_of_a_change_and_of_who_leaves() {
    let server = server();
    let mut leader = Raw::join(&server, "ABCDEF", 1);
    let mut rules = leader.lobby(|_| true).rules;
    let mut player = Player::new();
    player.paste(&link_to(&server, "ABCDEF"));
    player.waits_for("P1\u{a0}★");
    player.tap(&[Space]);
    player.waits_for("Waiting for the others");
    rules.options.wrap = true;
    leader.say(&ToServer::Rules(rules));
    player.waits_for("The leader has changed the game: Arcade · 28 × 18 · Wrap");
    assert_eq!(player.focused(), "Ready");
    leader.say(&ToServer::Leave);
    player.waits_for("P1 has left");
    assert!(!player.settings().game.wrap);
}

#[test]
fn the_leader_locks_the_room_removes_a_person_and_starts_without_the_idle() {
    let server = server();
    let mut leader = Player::new();
    leader.paste(&link_to(&server, "ABCDEF"));
    leader.waits_for("Add a bot");
    let mut pest = Raw::join(&server, "ABCDEF", 2);
    let mut idler = Raw::join(&server, "ABCDEF", 3);
    leader.waits_for("People: 3");
    leader.go(&["People", "Lock the room", "P2", "Remove", "Done"]);
    assert_eq!(pest.closed(), Reason::Removed);
    assert_eq!(Raw::join(&server, "ABCDEF", 4).closed(), Reason::Locked);
    leader.choose("Start anyway");
    leader.waits_for("The round starts in");
    assert_eq!(idler.step().len(), 2);
}

#[test]
fn a_double_tap_on_back_does_not_give_up_the_seat() {
    let server = server();
    let mut friend = Raw::join(&server, "ABCDEF", 1);
    friend.lobby(|_| true);
    let mut player = Player::new();
    player.paste(&link_to(&server, "ABCDEF"));
    player.waits_for("People: 2");
    let back = player.place_of("Back").center();
    for _ in 0..2 {
        player.drag(&[back]);
        player.frame(120);
    }
    assert_eq!(player.screen(), Screen::Room);
}

#[test]
fn a_fifth_person_is_given_a_place_in_line_and_may_look_away() {
    let server = server();
    let mut seated = Vec::from_iter((1..=4).map(|token| Raw::join(&server, "ABCDEF", token)));
    seated[0].lobby(|lobby| lobby.players.len() == 4);
    let mut fifth = Player::new();
    fifth.paste(&link_to(&server, "ABCDEF"));
    fifth.waits_for("Your place in line: 1");
    assert!(!fifth.text().contains("|Ready"));
    for player in &mut seated {
        player.say(&ToServer::Ready(true));
    }
    fifth.waits_for("Watching");
    fifth.tap(&[Escape]);
    fifth.reads("A round is under way");
    fifth.choose("Watch");
    fifth.frame(0);
    assert_eq!(fifth.screen(), Screen::Play);
}

#[test]
fn an_invitation_names_a_server_for_its_room_only_and_no_token_goes_to_two() {
    let [own, friends] = [server(), server()];
    let mut player = player_on(&own);
    player.paste(&link_to(&own, "ABCDEF"));
    player.waits_for("Add a bot");
    let token = token_of(&mut player);
    player.paste(&format!("http://localhost/?room=ABCDEF&server={}", friends.address));
    player.waits_for(&friends.address.to_string());
    assert_ne!(token_of(&mut player), token);
    player.go(&["Back", "Online"]);
    player.reads(&format!("Server: {}", own.address));
}

#[test]
fn a_page_with_tls_offers_the_own_page_of_a_server_with_none() {
    let mut player = Player::new();
    player.world().resource_mut::<Network>().page = Some("https://pages.example.org/".into());
    player.paste("https://pages.example.org/?room=ABCDEF&server=192.0.2.5:8080");
    player.reads("192.0.2.5:8080 has no secure connection");
    assert_eq!(player.focused(), "Go there");
}

#[test]
fn a_host_at_home_has_one_room() {
    let mut host = Player::new();
    host.go(&["Online", "Host"]);
    host.waits_for("Share a link");
    host.choose("Share a link");
    let address = host.shared_link().split('/').nth(2).unwrap().parse().unwrap();
    assert_eq!(Raw::dial(address, "OOOOOO", None).greeting(1).closed(), Reason::NoSuchRoom);
}

#[test]
fn what_is_pasted_in_a_room_does_not_take_the_player_out_of_it() {
    let mut host = Player::new();
    host.go(&["Online", "Host"]);
    host.waits_for("Share a link");
    host.choose("Share a link");
    let link = host.shared_link();
    let mut friend = Player::new();
    friend.paste(&link);
    host.waits_for("Player 2");
    host.paste(&link);
    host.paste("name = Pen\n.....\n.@...\n.....\n.....\n.....");
    host.waits_for("Pen");
    host.reads("Player 2");
    host.hears(&link[link.len() - 6..]);
}

#[test]
fn one_who_crashes_while_others_play_on_is_told_so() {
    let server = server();
    let mut player = player_on(&server);
    player.paste(&link_to(&server, "ABCDEF"));
    player.waits_for("Add a bot");
    for seated in ["Easy bot", "Easy bot|Ready|Easy bot"] {
        player.choose("Add a bot");
        player.waits_for(seated);
    }
    player.choose("Ready");
    player.waits_for("Leave");
    player.tap(&[ArrowUp]);
    player.waits_for("You hit");
    assert_eq!(player.screen(), Screen::Play);
}
