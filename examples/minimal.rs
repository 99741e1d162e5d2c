//! A whole Snake on Blocksnake's rules: a window, keys, sprites and a sound. `docs/tutorial.md` builds
//! it step by step.
//!
//!     cargo run --example minimal

use std::f32::consts::TAU;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy_kira_audio::prelude::*;
use blocksnake::RulesPlugin;
use blocksnake::rules::{
    self, Cell, Direction, FoodEaten, Game, Grid, Mode, Occupant, Options, Snake, Snapshot, Status,
    TurnQueue,
};

fn main() {
    App::new().add_plugins((DefaultPlugins, AudioPlugin, playing, drawing, sound)).run();
}

fn playing(app: &mut App) {
    app.add_plugins(RulesPlugin);
    app.add_systems(Startup, start_a_game);
    app.add_systems(PreUpdate, steer);
    app.add_systems(FixedUpdate, (rules::step, follow_the_pace).chain());
    app.add_systems(Update, start_a_game.run_if(is_over));
}

fn start_a_game(world: &mut World) {
    let seed = world.resource::<Time<Real>>().elapsed().as_micros() as u64;
    Snapshot::new(Options::new(Mode::Arcade, seed)).restore(world);
    let step_time = world.resource::<Game>().step_time;
    world.resource_mut::<Time<Fixed>>().set_timestep(step_time);
}

fn is_over(game: Res<Game>) -> bool {
    game.status != Status::Playing
}

fn follow_the_pace(game: Res<Game>, mut time: ResMut<Time<Fixed>>) {
    time.set_timestep(game.step_time);
}

fn steer(mut keys: MessageReader<KeyboardInput>, snake: Single<(&Snake, &mut TurnQueue)>) {
    let (snake, mut queue) = snake.into_inner();
    for key in keys.read().filter(|key| key.state.is_pressed() && !key.repeat) {
        let turn = match key.key_code {
            KeyCode::ArrowUp => Direction::Up,
            KeyCode::ArrowRight => Direction::Right,
            KeyCode::ArrowDown => Direction::Down,
            KeyCode::ArrowLeft => Direction::Left,
            _ => continue,
        };
        queue.press(snake, turn);
    }
}

const CELL_SIZE: f32 = 32.0;

/// The cell that a sprite shows.
#[derive(Component)]
struct Block(Cell);

fn drawing(app: &mut App) {
    app.add_systems(PostStartup, spawn_the_board);
    app.add_systems(PostUpdate, grid_to_sprites.run_if(resource_changed::<Grid>));
}

fn spawn_the_board(game: Res<Game>, mut commands: Commands) {
    commands.spawn(Camera2d);
    let board = game.options.board;
    let middle = Vec2::new(board.width() as f32 - 1.0, board.height() as f32 - 1.0) / 2.0;
    for cell in board.cells() {
        // Rows count downwards, and Bevy's y points up.
        let place = Vec2::new(cell.x as f32 - middle.x, middle.y - cell.y as f32) * CELL_SIZE;
        commands.spawn((
            Block(cell),
            Sprite::from_color(Color::BLACK, Vec2::splat(CELL_SIZE - 2.0)),
            Transform::from_translation(place.extend(0.0)),
        ));
    }
}

fn grid_to_sprites(grid: Res<Grid>, mut blocks: Query<(&Block, &mut Sprite)>) {
    for (Block(cell), mut sprite) in &mut blocks {
        sprite.color = match grid.get(*cell) {
            Some(Occupant::Segment(_)) => Color::srgb(0.3, 0.8, 0.4),
            Some(Occupant::Food(_)) => Color::srgb(0.9, 0.3, 0.3),
            _ => Color::BLACK,
        };
    }
}

#[derive(Resource)]
struct Beep(Handle<AudioSource>);

fn sound(app: &mut App) {
    app.add_systems(Startup, make_the_beep);
    app.add_systems(Update, beep_at_each_food);
}

fn make_the_beep(mut sources: ResMut<Assets<AudioSource>>, mut commands: Commands) {
    const SAMPLE_RATE: u32 = 44_100;
    let frames = (0..SAMPLE_RATE / 10).map(|index| {
        let seconds = index as f32 / SAMPLE_RATE as f32;
        let fade = 1.0 - 10.0 * seconds;
        Frame::from_mono(0.3 * fade * (TAU * 880.0 * seconds).sin())
    });
    let sound = StaticSoundData {
        sample_rate: SAMPLE_RATE,
        frames: frames.collect(),
        settings: default(),
        slice: None,
    };
    commands.insert_resource(Beep(sources.add(AudioSource { sound })));
}

fn beep_at_each_food(mut eaten: MessageReader<FoodEaten>, beep: Res<Beep>, audio: Res<Audio>) {
    for _ in eaten.read() {
        audio.play(beep.0.clone());
    }
}

#[test]
fn two_keys_in_one_frame_make_a_u_turn() {
    use bevy::input::{ButtonState, InputPlugin, keyboard::Key};
    use bevy::time::{TimePlugin, TimeUpdateStrategy};

    let mut app = App::new();
    app.add_plugins((TimePlugin, InputPlugin, playing, drawing));
    app.update();

    for key_code in [KeyCode::ArrowDown, KeyCode::ArrowLeft] {
        app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key: Key::Dead(None),
            state: ButtonState::Pressed,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        });
    }
    let step_time = app.world().resource::<Game>().step_time;
    app.insert_resource(TimeUpdateStrategy::ManualDuration(step_time));
    app.update();
    app.update();

    assert_eq!(Snapshot::of(app.world()).snakes[0].body, [Cell::new(4, 2), Cell::new(5, 2)]);
    let mut sprites = app.world_mut().query::<&Sprite>();
    let lit = sprites.iter(app.world()).filter(|sprite| sprite.color != Color::BLACK);
    assert_eq!(lit.count(), 3);
}
