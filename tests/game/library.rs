//! What other programs use.

use std::sync::Arc;

use bevy::prelude::*;
use blocksnake::internals::{Settings, Store};
use blocksnake::rules::{
    BadSnapshot, Board, Cell, Direction, Maze, Mode, Options, Simulation, Snake, Snapshot, Tile,
};
use blocksnake::{GamePlugins, Replay};

use crate::replays::V1;
use crate::support::Player;

#[test]
fn options_that_cannot_be_played_never_give_another_game() {
    let maze: Arc<Maze> = Arc::new(".@.#\n....".parse().unwrap());
    let spoil: [fn(&mut Options); 5] = [
        |it| it.snakes = 2,
        |it| it.snakes = 0,
        |it| it.level = 0,
        |it| it.foods = 200,
        |it| it.board = Mode::Arcade.board(),
    ];
    for spoil in spoil {
        let mut options = Options::new(Mode::Arcade, 1).in_maze(maze.clone());
        spoil(&mut options);
        let error = Simulation::try_new(options.clone()).err().unwrap();
        assert_eq!(Err(error), options.check());
        assert!(std::panic::catch_unwind(|| Snapshot::new(options)).is_err());
    }
}

#[test]
fn a_board_is_read_within_its_limits() {
    assert!(serde_json::from_str::<Board>("\"1x1\"").is_err());
    assert_eq!(serde_json::from_str::<Board>("\"9x8\"").ok(), Board::new(9, 8));
}

#[test]
fn a_maze_and_a_snake_say_where_things_are() {
    let maze: Maze = "name = Hall\n.@.#\n....".parse().unwrap();
    assert_eq!((maze.name(), maze.starts()), ("Hall", &[(Cell::new(1, 0), Direction::Right)][..]));
    assert_eq!([3, 4].map(|x| maze.tile(Cell::new(x, 0))), [Some(Tile::Wall), None]);
    let game = Simulation::new(Options::new(Mode::Arcade, 1));
    assert_eq!(game.world().get::<Snake>(game.game().snakes[0]).unwrap().head(), Cell::new(5, 1));
}

#[test]
fn a_replay_is_read_written_and_verified() {
    let replay: Replay = V1.parse().unwrap();
    assert_eq!(replay.to_json().parse::<Replay>().unwrap(), replay);
    assert_eq!(replay.verify().unwrap().game().step, 24);
    let untrue: Replay = V1.replace("\"score\":1", "\"score\":2").parse().unwrap();
    assert!(untrue.verify().err().unwrap().to_string().contains("does not end as it claims"));
}

#[test]
fn a_file_with_an_unknown_twist_is_from_a_newer_release_and_is_left_alone() {
    for added in [r#""twists":["fog"],"#, r#""maze":"twists = fog\n.@?","#] {
        let text = V1.replace("\"pace\"", &format!("{added}\"pace\""));
        let mut player = Player::with_files(&[("records/a.json", text.as_bytes())]);
        player.reads("newer release");
        assert_eq!(player.file("records/a.json"), text);
    }
}

#[test]
fn the_game_plugins_alone_keep_their_files_in_memory() {
    let launch = || {
        let mut app = App::new();
        app.add_plugins((
            bevy::time::TimePlugin,
            bevy::state::app::StatesPlugin,
            bevy::input::InputPlugin,
            WindowPlugin::default(),
        ));
        app.init_resource::<Assets<Image>>().add_plugins(GamePlugins);
        app
    };
    let mut app = launch();
    app.world_mut().resource_mut::<Settings>().music = 1;
    app.update();
    let file = app
        .world_mut()
        .resource_mut::<Store>()
        .load::<blocksnake::internals::SettingsFile>("settings.toml");
    assert_eq!(file.unwrap().settings().0.music, 1);
    assert_eq!(*launch().world().resource::<Settings>(), Settings::default());
}

#[test]
fn a_snapshot_that_cannot_be_restored_says_why() {
    let start = Snapshot::new(Options::new(Mode::Arcade, 1));
    let head = start.snakes[0].body[0];
    for (food, problem) in [
        (Cell::new(28, 0), BadSnapshot::NotFloor(Cell::new(28, 0))),
        (head, BadSnapshot::Overlap(head)),
    ] {
        let mut game = start.clone();
        game.food.push(food);
        assert_eq!(game.check(), Err(problem));
    }
    let mut game = start;
    game.snakes[0].body[1] = Cell::new(9, 9);
    assert_eq!(game.check(), Err(BadSnapshot::BrokenSnake(0)));
}
