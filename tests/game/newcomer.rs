//! What makes a player want one more game: a kind start, medals, prizes, a restart and a way on.

use bevy::prelude::KeyCode::*;
use blocksnake::internals::{ChosenSeed, FreshSeed, SavedGames, Screen, Skin, Stage};
use blocksnake::rules::{Mode, Pace, Twist};

use crate::support::Player;

#[test]
fn the_first_food_of_the_first_game_is_straight_ahead() {
    for (seed, mode) in [(1, Mode::Arcade), (2, Mode::Arcade), (3, Mode::Classic)] {
        let mut player = Player::new();
        player.world().insert_resource(FreshSeed(seed));
        player.settings().game.mode = mode;
        player.tap(&[Space]);
        (0..8).for_each(|_| player.step());
        assert!(player.snake().score >= 1, "{seed}");
    }
}

#[test]
fn a_score_wins_a_medal_and_a_skin_once() {
    let mut player = Player::new();
    player.score(9);
    player.reads("Bronze at 10");
    player.score(10);
    player.reads("Silver at 25|New skin: Melon");
    player.choose("Wear it");
    assert_eq!(player.settings().skin, Skin::Melon);
    let mut later = player.another();
    later.score(11);
    assert!(!later.text().contains("New skin"));
    later.go(&["Menu", "Records", "Skins", "Frost"]);
    later.reads("It takes a score of 25");
}

#[test]
fn the_first_card_leads_to_the_campaign_or_to_a_twist_that_is_explained() {
    let mut player = Player::new();
    player.score(1);
    player.choose("Try a twist");
    player.reads("Eat one food, come out of its twin.");
    player.finish();
    player.choose("Next twist");
    assert!(player.game().options.twists.has(Twist::Powers));
    assert_eq!(player.settings().game.twists, [false; Twist::ALL.len()]);
    player.finish();
    player.choose("Campaign");
    assert_eq!(player.game().options, Stage::all()[0].options());
}

#[test]
fn many_twists_are_explained_a_page_at_a_time() {
    let mut player = Player::new();
    for twist in [Twist::Walls, Twist::Poison, Twist::Mines] {
        player.settings().game.twists[twist as usize] = true;
    }
    player.tap(&[Space]);
    player.reads("A new wall block every second food. Poison: The skull");
    player.choose("Rules 1/2");
    player.reads("Pass a mine");
}

fn saved_games(player: &Player) -> usize {
    player.another().world().resource::<SavedGames>().all().len()
}

#[test]
fn a_restart_is_instant_keeps_the_score_and_saves_only_a_long_game() {
    let mut player = Player::starting(Mode::Arcade, "8x8");
    player.eat(2);
    player.tap(&[KeyR, KeyR]);
    assert_eq!((player.screen(), player.steps(), saved_games(&player)), (Screen::Play, 0, 0));
    player.reads("Best: 2");
    assert_eq!(player.files("finished"), [""; 0]);

    player.eat(1);
    player.tap(&[KeyP]);
    player.choose("Restart");
    assert_eq!((player.screen(), player.steps(), saved_games(&player)), (Screen::Play, 0, 0));

    player.eat(16);
    assert!(player.steps() >= 300);
    player.tap(&[KeyR]);
    player.reads("under Saved games");
    assert_eq!((player.steps(), saved_games(&player)), (0, 1));
}

#[test]
fn home_and_the_records_show_bests_at_a_glance() {
    let mut player = Player::new();
    player.score(12);
    player.score(3);
    player.choose("Menu");
    player.settings().game.pace = Pace::Fast;
    player.frame(0);
    player.reads("Best 12 (Normal)");
    player.world().insert_resource(ChosenSeed(None));
    player.open_stage(1);
    player.solve(&Stage::all()[0]);
    player.go(&["Menu", "Back", "Records"]);
    player.reads("3|Scoring games|21|Food eaten");
    player.reads("Arcade · 8 × 8|★ 12");
    player.reads("Campaign|★★★1  ★★0  ★0");
    player.choose("Arcade");
    assert_eq!(player.screen(), Screen::Table);
}
