//! The whole game in a headless `App`, with a hand on the keys and on the clock.

use std::time::Duration;

use bevy::camera::NormalizedRenderTarget;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::picking::backend::HitData;
use bevy::picking::pointer::{Location, PointerId};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowFocused;
use blocksnake::GamePlugins;
use blocksnake::internals::{ChosenSeed, Cue, Screen, Settings, Target};
use blocksnake::rules::{Game, Mode, SnakeState, Snapshot};

pub struct Player {
    pub app: App,
    pub window: Entity,
    cues: Vec<Cue>,
}

impl Player {
    /// At the title page.
    pub fn new() -> Self {
        let mut app = App::new();
        app.add_plugins((
            bevy::time::TimePlugin,
            bevy::state::app::StatesPlugin,
            bevy::input::InputPlugin,
            WindowPlugin::default(),
        ));
        app.init_resource::<Assets<Image>>().add_plugins(GamePlugins);
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let mut player = Self { app, window, cues: Vec::new() };
        player.frame(0);
        player
    }

    /// At Ready, with seed 7.
    pub fn starting(mode: Mode, board: &str) -> Self {
        let mut player = Self::new();
        player.world().insert_resource(ChosenSeed(Some(7)));
        player.settings().mode = mode;
        player.settings().board = board.parse().ok();
        player.tap(&[KeyCode::Space]);
        player
    }

    /// At Ready, on a board drawn as text.
    pub fn on(picture: &str) -> Self {
        Self::resuming(&super::drawn(picture))
    }

    pub fn resuming(game: &Snapshot) -> Self {
        let mut player = Self::starting(game.options.mode, &game.options.board.to_string());
        game.restore(player.world());
        player.frame(0);
        player
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn settings(&mut self) -> Mut<'_, Settings> {
        self.world().resource_mut()
    }

    pub fn frame(&mut self, ms: u64) {
        self.frame_of(Duration::from_millis(ms));
    }

    pub fn frame_of(&mut self, time: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time));
        self.app.update();
        let cues = self.app.world().resource::<Messages<Cue>>();
        self.cues.extend(cues.iter_current_update_messages());
    }

    pub fn wait(&mut self, ms: u64) {
        (0..ms / 20).for_each(|_| self.frame(20));
        self.frame(ms % 20);
    }

    /// Lets time pass until the next step is made.
    pub fn step(&mut self) {
        let before = self.steps();
        for _ in 0..60 {
            self.frame(40);
            if self.steps() > before {
                return;
            }
        }
        panic!("no step was made on {:?}", self.screen());
    }

    pub fn play_to_the_end(&mut self) {
        while self.screen() == Screen::Play {
            self.step();
        }
    }

    /// Writes a key event, for the next frame to read.
    pub fn key(&mut self, key_code: KeyCode, state: ButtonState, repeat: bool) {
        let (logical_key, window) = (Key::Character("ц".into()), self.window);
        let event = KeyboardInput { key_code, logical_key, state, text: None, repeat, window };
        self.world().write_message(event);
    }

    /// Presses and releases the keys in order, all within one frame that takes no time.
    pub fn tap(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.key(key, ButtonState::Pressed, false);
            self.key(key, ButtonState::Released, false);
        }
        self.frame(0);
    }

    pub fn click(&mut self, target: Target) {
        let world = self.world();
        let mut targets = world.query::<(Entity, &Target)>();
        let (entity, _) = targets.iter(world).find(|(_, each)| **each == target).unwrap();
        let target = NormalizedRenderTarget::None { width: 1, height: 1 };
        let hit = HitData::new(entity, 0.0, None, None);
        let press = Press { button: PointerButton::Primary, hit, count: 1 };
        let location = Location { target, position: Vec2::ZERO };
        world.trigger(Pointer::new(PointerId::Mouse, location, press, entity));
        world.flush();
        self.frame(0);
    }

    pub fn focus_window(&mut self, focused: bool) {
        let window = self.window;
        self.world().write_message(WindowFocused { window, focused });
        self.frame(0);
    }

    pub fn resize(&mut self, width: u32, height: u32, scale: f32) {
        let mut window = self.app.world_mut().get_mut::<Window>(self.window).unwrap();
        window.resolution.set_scale_factor(scale);
        window.resolution.set_physical_resolution(width, height);
        self.frame(0);
    }

    pub fn screen(&self) -> Screen {
        Screen::of(self.app.world())
    }

    pub fn game(&self) -> Snapshot {
        Snapshot::of(self.app.world())
    }

    pub fn snake(&self) -> SnakeState {
        self.game().snakes.remove(0)
    }

    pub fn steps(&self) -> u64 {
        self.app.world().resource::<Game>().step
    }

    pub fn entities(&mut self) -> usize {
        let world = self.world();
        world.query::<Entity>().iter(world).count()
    }

    /// All the text on the screen, with `|` between the pieces.
    pub fn text(&mut self) -> String {
        fn read(world: &World, entity: Entity, pieces: &mut Vec<String>) {
            pieces.extend(world.get::<Text>(entity).map(|text| text.0.clone()));
            for child in world.get::<Children>(entity).into_iter().flatten() {
                read(world, *child, pieces);
            }
        }
        let (world, mut pieces) = (self.world(), Vec::new());
        for root in world.query_filtered::<Entity, (With<Node>, Without<ChildOf>)>().iter(world) {
            read(world, root, &mut pieces);
        }
        pieces.join("|")
    }

    /// The sounds asked for since the last call.
    pub fn heard(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    #[track_caller]
    pub fn sees(&self, picture: &str) {
        super::assert_picture(&self.game(), picture);
    }

    #[track_caller]
    pub fn reads(&mut self, words: &str) {
        let text = self.text();
        assert!(text.contains(words), "{words:?} is not in {text:?}");
    }
}
