use bevy::prelude::KeyCode::{self, *};
use blocksnake::Strength::{Easy, Hard, Medium};
use blocksnake::internals::{Screen, Seat};
use blocksnake::rules::Direction::{Down, Left, Right, Up};
use blocksnake::rules::Status::{self, *};
use blocksnake::rules::{Cell, Mode, Snapshot};

use crate::support::{
    Duellist, Player, after, assert_picture, drawn, duels, options, run, two_snakes,
};
use blocksnake::internals::Picture;
use blocksnake::internals::Theme;

fn fates(game: &Snapshot) -> Vec<Status> {
    game.snakes.iter().map(|snake| snake.status).collect()
}

pub fn seated(seats: [Seat; 4]) -> Player {
    let mut player = Player::new();
    (player.settings().seats, player.settings().game.wins) = (seats, 2);

    player.choose("Versus");
    player.tap(&[Space]);
    player
}

#[test]
fn heads_that_meet_or_swap_cells_both_die_and_the_food_stays() {
    for picture in [">R*L<...", "*.>RL<.."] {
        let end = after(&drawn(picture), ".");
        assert_eq!((fates(&end), end.status), (vec![HitSnake, HitSnake], HitSnake));
        assert_picture(&end, picture);
    }
}

#[test]
fn a_head_may_follow_a_tail_that_leaves_and_no_other() {
    assert_picture(&after(&drawn(">R>R...."), "."), ".>R>R...");
    assert_eq!(fates(&after(&drawn(">R>R*..."), ".")), [HitSnake, Won]);
    // The last is stopped by the wall, and so its tail stops the next, whose tail stops the first.
    assert_eq!(fates(&after(&drawn("..>R>R>R"), ".")), [HitSnake, HitSnake, HitWall]);
}

#[test]
fn a_dead_snake_is_gone_before_the_next_step_while_others_play_on() {
    let crashed = after(&drawn("......>R ........ ......U. >R....^."), ".");
    assert_eq!((fates(&crashed), crashed.status), (vec![HitWall, Playing, Playing], Playing));
    assert_picture(&after(&crashed, "."), "......U. ......^. ........ ..>R....");
}

#[test]
fn the_first_to_twenty_wins_and_a_tie_is_a_draw() {
    let mut game = drawn(">R*..... >R*.....");
    game.snakes[1].score = 19;
    assert_eq!(fates(&after(&game, ".")), [Lost, Won]);
    game.snakes[0].score = 19;
    assert_eq!(fates(&after(&game, ".")), [Draw, Draw]);
}

#[test]
fn starts_are_mirror_images_on_any_board() {
    for board in ["8x8", "9x13", "28x18"] {
        let mut options = options(Mode::Classic, board, 1);
        options.snakes = 4;
        let (right, bottom) = (options.board.width() - 1, options.board.height() - 1);
        let game = Snapshot::new(options);
        let from_a_corner = |cell: &Cell| (cell.x.min(right - cell.x), cell.y.min(bottom - cell.y));
        let shapes =
            game.snakes.iter().map(|snake| Vec::from_iter(snake.body.iter().map(from_a_corner)));
        let shapes: Vec<_> = shapes.collect();
        assert!(shapes.iter().all(|shape| *shape == shapes[0] && shape.len() == 3));
    }
}

#[test]
fn each_strength_beats_the_one_below_in_three_decided_duels_of_four() {
    for pair in [[Medium, Easy], [Hard, Medium]] {
        let [stronger, weaker] = duels(&two_snakes("16x12"), pair.map(Duellist::Bot), 0..20);
        assert!(stronger >= 3 * weaker && stronger > 20, "{pair:?}: {stronger} to {weaker}");
    }
}

#[test]
fn sim_steers_the_first_snake_and_ends_with_it_and_records_the_rivals() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("round.json").display().to_string();
    let sim =
        run(&format!("sim --rivals 3 --seed 7 --record {file}"), "U".to_owned() + &"\n".repeat(50));
    let last = sim.last_state();
    assert_eq!((&last["step"], &last["status"]), (&5.into(), &"hit_wall".into()));
    assert_eq!(last["snakes"][3]["status"], "playing");
    let verified = run(&format!("verify {file}"), "");
    assert_eq!((verified.code, verified.last_state()), (0, last));
}

#[test]
fn four_people_share_a_keyboard_and_their_snakes_differ_in_pattern() {
    let mut player = seated([Seat::Arrows, Seat::Letters, Seat::Numpad, Seat::Ijkl]);
    player.settings().theme = Theme::Console;
    player.tap(&[ArrowDown, KeyW, Numpad8, KeyK]);
    player.wait(2400);
    player.step();
    let headings: Vec<_> = player.game().snakes.iter().map(|snake| snake.heading).collect();
    assert_eq!(headings, [Down, Up, Up, Down]);

    player.settings().smooth = Some(false);
    player.frame(0);
    let bodies = player.game().snakes.into_iter().map(|snake| {
        let pixels = player.block(snake.body[1].x, snake.body[1].y);
        // Which pixels are in the colour of its pattern, which is the ground's.
        Vec::from_iter(pixels.chunks(4).map(|it| it == [0, 0, 0, 255]))
    });
    assert_eq!(std::collections::BTreeSet::from_iter(bodies).len(), 4);
}

#[test]
fn rounds_go_to_the_chosen_wins_and_one_key_starts_a_rematch() {
    let mut player = seated([Seat::Letters, Seat::Arrows, Seat::Nobody, Seat::Nobody]);
    let mut round = |keys: &[KeyCode], words| {
        player.tap(keys);
        player.finish();
        player.reads(words);
        player.tap(&[Space]);
    };
    round(&[KeyW], "Player 2|Winner of the round");
    round(&[KeyW, ArrowDown], "A draw");
    round(&[ArrowDown], "Player 1|Winner of the round");
    round(&[KeyW], "Player 2|Winner of the match");
    round(&[KeyW], "Player 2|Winner of the round");
    assert_eq!(Vec::from_iter(player.game().snakes.iter().map(|it| it.heading)), [Right, Left]);
}

#[test]
fn a_match_that_is_left_goes_on_with_its_rivals() {
    let mut player = seated([Seat::Hard, Seat::Arrows, Seat::Nobody, Seat::Nobody]);
    player.tap(&[KeyW]);
    player.step();
    assert_eq!(player.game().snakes[1].heading, Up, "a lone person may use any keys");
    player.tap(&[Escape]);

    let mut later = player.another();
    later.choose("Continue");
    later.tap(&[Enter]);
    later.finish();
    later.reads("Hard bot|Winner of the round");
    assert!(later.screen() == Screen::End && !later.path("records").exists());
}

#[test]
fn watching_a_round_again_comes_back_to_the_scoreboard() {
    let mut player = seated([Seat::Letters, Seat::Arrows, Seat::Nobody, Seat::Nobody]);
    // Letters go to their own seat even when they are bound to a guest's keys.
    player.settings().keys.keys[0] = KeyI;
    player.tap(&[KeyI]);
    player.finish();
    player.tap(&[KeyV]);
    player.tap(&[Escape]);
    player.reads("Player 2|Winner of the round");
}

#[test]
fn a_round_can_be_continued_after_the_first_snake_is_out() {
    let mut player = seated([Seat::Letters, Seat::Arrows, Seat::Ijkl, Seat::Nobody]);
    player.tap(&[KeyW]);
    while fates(&player.game())[0] == Playing {
        player.frame(200);
    }
    let left = player.game();
    assert_eq!(fates(&left), [HitWall, Playing, Playing]);
    player.tap(&[Escape]);
    let mut later = player.another();
    later.choose("Continue");
    assert_eq!(later.game(), left);
    later.tap(&[Enter]);
    later.step();
    assert_eq!(later.steps(), left.step + 1);
}

#[test]
fn bots_that_block_each_other_in_zen_do_not_keep_sim_running() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("lane.maze");
    std::fs::write(&file, "heading = right, left\ntwists = zen\n.@.@.").unwrap();
    let sim = run(&format!("sim --maze {} --rivals 1 --autopilot", file.display()), "");
    assert_eq!((sim.code, sim.last_state()["step"].as_u64()), (0, Some(51)));
}

#[test]
fn gamepads_keep_their_seats_when_another_is_unplugged() {
    use bevy::input::gamepad::{GamepadButton, GamepadConnection, GamepadConnectionEvent};

    use crate::gamepad::{plug_in, tap};
    let mut player = seated([Seat::Gamepad, Seat::Gamepad, Seat::Nobody, Seat::Nobody]);
    player.reads("Plug in a gamepad");
    let [first, second] = [(); 2].map(|()| plug_in(&mut player));
    player.tap(&[Space]);
    let connection = GamepadConnection::Disconnected;
    player.world().write_message(GamepadConnectionEvent { gamepad: first, connection });
    player.frame(0);
    let spare = plug_in(&mut player);
    tap(&mut player, second, &[GamepadButton::Start, GamepadButton::DPadUp]);
    tap(&mut player, spare, &[GamepadButton::DPadDown]);
    let queues = player.game().snakes.into_iter().map(|snake| snake.queue.turns().to_vec());
    assert_eq!(Vec::from_iter(queues), [[Down], [Up]]);
}

#[test]
fn players_join_by_pressing_their_keys() {
    let mut player = Player::new();
    player.choose("Versus");
    player.tap(&[ArrowUp, KeyW, KeyK, ArrowDown]);
    assert_eq!(player.settings().seats, [Seat::Arrows, Seat::Letters, Seat::Ijkl, Seat::Nobody]);
    assert!(
        player.pictures().contains(&Picture::Snake(blocksnake::internals::Coat::of_seat(0), Down))
    );
}

#[test]
fn the_end_of_a_round_says_who_hit_what() {
    let mut player = seated([Seat::Letters, Seat::Arrows, Seat::Nobody, Seat::Nobody]);
    let mut game = drawn(">R.. .>>R");
    game.snakes[0].heading = Down;
    game.snakes[1].body.push(Cell::new(0, 1));
    game.restore(player.world());
    player.finish();
    player.reads("P1|hit P2");
}

#[test]
fn the_bots_endgame_can_be_skipped() {
    let mut player = seated([Seat::Letters, Seat::Hard, Seat::Hard, Seat::Nobody]);
    player.tap(&[KeyW]);
    while !player.text().contains("Skip") {
        player.step();
    }
    player.tap(&[Space]);
    player.wait(1000);
    assert_eq!(player.screen(), Screen::End);
}

#[test]
fn a_zen_round_in_which_nobody_can_move_is_a_draw() {
    let mut player = Player::new();
    let lane = "heading = right, left\ntwists = zen\n.@.@.";
    player.settings().game.maze = Some(std::sync::Arc::new(lane.parse().unwrap()));
    player.settings().seats = [Seat::Letters, Seat::Arrows, Seat::Nobody, Seat::Nobody];
    player.go(&["Versus", "Start"]);
    (0..40).for_each(|_| player.frame(200));
    player.reads("A draw");
}

#[test]
fn a_rounds_result_stands() {
    let mut player = seated([Seat::Letters, Seat::Arrows, Seat::Nobody, Seat::Nobody]);
    player.tap(&[KeyW]);
    player.finish();
    player.tap(&[KeyR]);
    player.reads("Winner of the round");
}

#[test]
fn a_seats_keys_only_steer_whatever_they_are_bound_to() {
    let mut player = Player::with_files(&[("settings.toml", b"key-pause = 'K'")]);
    player.choose("Versus");
    player.tap(&[ArrowUp, KeyK, Space, KeyK]);
    assert_eq!(
        (player.screen(), player.game().snakes[1].queue.turns()),
        (Screen::Play, &[Down][..])
    );
    player.reads("Pause|Enter");

    let mut player = Player::with_files(&[("settings.toml", b"key-up = 'K'\nplayer-2 = 'ijkl'")]);
    player.go(&["Versus", "Start"]);
    player.reads("Two seats have the same key.");
}
