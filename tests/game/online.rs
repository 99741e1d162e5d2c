//! Playing in a room, from the screens.

use bevy::input::keyboard::KeyCode::*;
use blocksnake::internals::Picture;

use crate::support::{Player, run};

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
    host.waits_for("Leave");
    host.tap(&[Escape]);
    host.reads("Press again to leave");
    host.frame(0);
    host.tap(&[ArrowUp]);
    host.focus_window(false);
    host.waits_for("Winner of the round");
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
    friend.tap(&[Space]);
    friend.waits_for("The server has stopped");
}

#[test]
fn a_site_with_no_server_says_how_to_get_one() {
    let mut player = Player::new();
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    player.settings().link_base = format!("http://{closed}/");
    player.go(&["Online", "Enter a code"]);
    player.write("abc");
    player.tap(&[Enter]);
    player.reads("six letters");
    player.write("defg");
    player.tap(&[Enter]);
    player.waits_for("blocksnake serve");
    player.reads("Room ABCDEF");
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
