use bevy::prelude::KeyCode::*;
use bevy::window::{Window, WindowMode};
use blocksnake::internals::Screen;
use blocksnake::rules::{Mode, Options, Simulation};

use crate::support::{Player, drawn};

#[test]
fn the_title_page_says_how_to_start_and_steer_and_space_starts_arcade() {
    let mut player = Player::new();
    for words in ["Welcome", "Play|Space", "arrows or W A S D", "Arcade", "28 × 18"] {
        player.reads(words);
    }
    player.tap(&[Space]);
    assert_eq!((player.screen(), player.game().options.mode), (Screen::Play, Mode::Arcade));
}

#[test]
fn the_game_and_each_preset_board_can_be_chosen() {
    let mut player = Player::new();
    player.go(&["Change", "Classic"]);
    for board in ["16 × 12", "40 × 20", "50 × 20", "100 × 20"] {
        player.go(&["Board", board]);
        player.reads(&format!("Board|{board}"));
    }
    player.choose("Play");
    let options = player.game().options;
    assert_eq!((options.mode, options.board.to_string().as_str()), (Mode::Classic, "100x20"));
}

#[test]
fn a_board_from_the_command_line_stays_on_offer() {
    let mut player = Player::new();
    player.settings().game.set_board("9x33".parse().ok());
    player.go(&["Change", "Board", "28 × 18", "Board"]);
    player.reads("9 × 33");
}

#[test]
fn arcade_shows_its_level_and_classic_does_not() {
    Player::starting(Mode::Arcade, "").reads("Level: 1|Score: 0");
    let text = Player::starting(Mode::Classic, "").text();
    assert!(text.contains("Score: 0") && !text.contains("Level"), "{text}");
}

#[test]
fn the_end_names_its_cause() {
    for (picture, words) in [
        ("......>R", "Game over. You hit the wall."),
        (">>v \n .U<", "Game over. You bit yourself."),
        (
            "v<<<<<<< v>>>>>>^ v^<<<<<< v>>>>>>^ v^<<<<<< v>>>>>>^ v^<<<<<< >>>>>>R*",
            "You win. You filled the board!",
        ),
    ] {
        let mut player = Player::on(picture);
        player.step();
        player.hears(words);
    }
}

#[test]
fn keys_mashed_while_dying_do_not_dismiss_the_end() {
    let mut player = Player::on(".....>R*");
    player.play_to_the_end();
    for _ in 0..12 {
        player.tap(&[Space, ArrowUp, Enter, Escape, ArrowLeft]);
        player.frame(40);
    }
    assert_eq!((player.screen(), player.steps()), (Screen::End, 2));
    player.hears("Score 1");
    player.frame(20);
    player.tap(&[Space]);
    assert_eq!((player.screen(), player.steps()), (Screen::Play, 0));
}

#[test]
fn enter_on_the_end_card_plays_again_and_does_not_pause_the_next_game() {
    let mut player = Player::on("......>R");
    player.play_to_the_end();
    player.wait(600);
    player.tap(&[Enter]);
    player.step();
    assert_eq!((player.screen(), player.steps()), (Screen::Play, 1));
}

#[test]
fn a_restart_from_level_three_is_a_fresh_game() {
    let mut player = Player::new();
    player.settings().reduced_motion = Some(true);
    player.score(1);
    player.tap(&[Space]);
    let entities = player.entities();
    let mut game = drawn(">>>>>>R*");
    game.snakes[0].score = 10;
    game.restore(player.world());
    player.step();
    player.tap(&[ArrowUp, ArrowLeft, ArrowDown]);
    player.play_to_the_end();
    player.wait(500);
    player.tap(&[Space]);

    let mut options = Options::new(Mode::Arcade, 7);
    options.board = game.options.board;
    assert_eq!(player.game(), Simulation::new(options).snapshot());
    assert_eq!(player.entities(), entities);
    player.wait(1199);
    assert_eq!(player.steps(), 0);
}

#[test]
fn each_game_has_a_new_seed_below_2_to_the_53_unless_one_was_chosen() {
    let mut player = Player::new();
    let seeds = [(); 2].map(|()| {
        player.tap(&[Escape, Space]);
        player.game().options.seed
    });
    assert!(seeds[0] != seeds[1] && seeds.iter().all(|seed| *seed < 1 << 53));
}

#[test]
fn the_best_is_kept_for_each_game_and_board() {
    let mut player = Player::on(".....>R*");
    player.play_to_the_end();
    player.reads("New best");
    player.wait(500);
    player.tap(&[Space]);
    player.reads("Level: 1|Score: 0|Best: 1");
    player.tap(&[Escape]);
    player.settings().game.set_board(None);
    player.tap(&[Space]);
    player.reads("Best: 0");
}

#[test]
fn escape_goes_back_to_the_title() {
    for keys in [&[Escape][..], &[Enter, Escape]] {
        let mut player = Player::on(">R");
        player.tap(keys);
        assert_eq!(player.screen(), Screen::Title);
    }
}

#[test]
fn f11_toggles_full_screen() {
    let mut player = Player::new();
    for windowed in [false, true] {
        player.tap(&[F11]);
        let window = player.app.world().get::<Window>(player.window).unwrap();
        assert_eq!(window.mode == WindowMode::Windowed, windowed);
    }
}

#[test]
fn a_dead_snake_is_never_asked_to_turn() {
    let mut player = Player::on(".......>R");
    player.set_off();
    while player.screen() == blocksnake::internals::Screen::Play {
        player.app.insert_resource(bevy::time::TimeUpdateStrategy::ManualDuration(
            std::time::Duration::from_millis(100),
        ));
        player.app.update();
        assert!(!player.text().contains("Turn to go on"));
    }
}
