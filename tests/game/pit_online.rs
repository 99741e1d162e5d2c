//! A server's pit, from the screens and over real sockets.

use std::time::{Duration, Instant};

use bevy::input::keyboard::KeyCode::{ArrowUp, Escape};
use blocksnake::internals::protocol::{PIT_SEATS, Reason, ToClient, ToServer};
use blocksnake::internals::room::RoomLimits;
use blocksnake::internals::{GameKind, Limits, Online, Records, Screen, Server};
use blocksnake::rules::Status;

use crate::support::Player;
use crate::support::raw::{self, Raw};

fn server(people_in_a_pit: usize, pits: usize) -> Server {
    let silence = Duration::from_secs(600);
    let room = RoomLimits { people_in_a_pit, silence, ..RoomLimits::default() };
    raw::server(Limits { room, pits, ..Limits::default() })
}

fn sent_on_to(server: &Server) -> String {
    Raw::join(server, "THEPIT", 99).until(|message| match message {
        ToClient::Elsewhere(code) => Some(code),
        _ => None,
    })
}

/// Joins, and returns once the game has come, with the seat.
fn seated(server: &Server, code: &str, token: u64) -> (Raw, usize) {
    let mut raw = Raw::join(server, code, token);
    let seat = raw.until(|message| {
        let ToClient::Round { replay, seats, .. } = message else { return None };
        assert_eq!(seats.len(), usize::from(PIT_SEATS));
        let seat = seats.iter().position(|seat| seat.profile.name == format!("P{token}")).unwrap();
        let snake = &replay.start().snakes[seat];
        assert_eq!((snake.status, snake.body.len(), snake.score), (Status::Playing, 4, 0));
        Some(seat)
    });
    (raw, seat)
}

#[track_caller]
fn wait_until(player: &mut Player, is_done: impl Fn(&mut Player) -> bool) {
    let began = Instant::now();
    let mut last = began;
    while !is_done(player) {
        assert!(began.elapsed() < Duration::from_secs(90), "{}", player.text());
        std::thread::sleep(Duration::from_millis(20));
        player.frame_of(std::mem::replace(&mut last, Instant::now()).elapsed());
    }
}

fn is_playing(kind: GameKind) -> impl Fn(&mut Player) -> bool {
    move |player| player.screen() == Screen::Play && *player.world().resource::<GameKind>() == kind
}

#[test]
fn the_entrance_leads_to_the_fullest_pit_with_room_and_a_seat_goes_back_to_a_bot() {
    let server = server(3, 2);
    assert_eq!(sent_on_to(&server), "PITAAA");
    let _alone = seated(&server, "PITAAA", 1);
    let (mut first, _) = seated(&server, "PITABC", 2);
    let _second = seated(&server, "PITABC", 3);
    assert_eq!(sent_on_to(&server), "PITABC");
    let (mut third, seat) = seated(&server, "PITABC", 4);
    assert_eq!(sent_on_to(&server), "PITAAA");
    assert_eq!(Raw::join(&server, "PITABC", 5).closed(), Reason::RoomFull);
    assert_eq!(Raw::join(&server, "PITZZZ", 5).closed(), Reason::ServerFull);

    // The first to come leads a room, but nobody leads a pit.
    first.say(&ToServer::Lock(true));
    third.say(&ToServer::Leave);
    first.until(|message| {
        matches!(message, ToClient::Seat { seat: freed, player } if freed == seat && player.id == 0)
            .then_some(())
    });
    seated(&server, "PITABC", 5);
}

#[test]
fn a_player_goes_in_dies_invites_a_friend_plays_again_and_is_left_with_bots_when_the_server_stops()
{
    let server = server(64, 2);
    let mut player = Player::new();
    player.settings().server = Some(server.address.into());
    player.go(&["Online", "The Pit"]);
    wait_until(&mut player, is_playing(GameKind::Online));
    player.reads("of 64|People: 1");
    player.tap(&[Escape]);
    player.reads("Press again to leave");
    player.tap(&[ArrowUp]);
    wait_until(&mut player, |player| player.text().contains("Play again"));
    player.frame(600);
    assert!(player.world().resource::<Records>().pit.length >= 4);
    assert!(player.files("saves").is_empty() && !player.path("last.json").exists());
    player.choose("Invite");
    let link = player.shared_link();
    assert!(link.ends_with("?room=PITAAA"));
    player.paste(&link);
    player.frame(0);
    wait_until(&mut player, |player| player.screen() == Screen::End);
    player.frame(600);
    let died_at = player.steps();
    wait_until(&mut player, |player| player.steps() > died_at + 2);

    let _friend = seated(&server, "PITAAA", 7);
    player.choose("Play again");
    wait_until(&mut player, is_playing(GameKind::Online));
    wait_until(&mut player, |player| player.text().contains("People: 2"));

    drop(server);
    wait_until(&mut player, is_playing(GameKind::Pit));
    player.reads("play alone, with bots");
    assert!(!player.world().contains_resource::<Online>());
}

#[test]
fn a_link_to_a_full_pit_leads_to_the_next_and_the_card_offline_offers_the_server() {
    let server = server(1, 2);
    let _friend = seated(&server, "PITAAA", 1);
    let mut player = Player::new();
    player.paste(&format!("http://{}/?room=PITAAA", server.address));
    wait_until(&mut player, is_playing(GameKind::Online));
    assert_eq!(player.world().resource::<Online>().invitation.code.to_string(), "PITAAB");
    // Its bests are kept while it goes on, since a window may close at any time.
    assert_eq!(player.files("pit").len(), 1);

    // Both pits are full now, and there may be no third.
    let mut late = Player::new();
    late.settings().server = Some(server.address.into());
    late.choose("The Pit");
    late.finish();
    late.choose("Play online");
    wait_until(&mut late, |player| player.text().contains("play alone, with bots"));
    wait_until(&mut late, is_playing(GameKind::Pit));
}

#[test]
fn a_link_to_a_full_pit_finds_room_in_an_earlier_one_when_no_more_can_open() {
    let server = server(2, 2);
    let _people = [("PITAAA", 1), ("PITAAB", 2), ("PITAAB", 3)]
        .map(|(code, token)| seated(&server, code, token));
    let mut player = Player::new();
    player.paste(&format!("http://{}/?room=PITAAB", server.address));
    wait_until(&mut player, is_playing(GameKind::Online));
    assert_eq!(player.world().resource::<Online>().invitation.code.to_string(), "PITAAA");
}
