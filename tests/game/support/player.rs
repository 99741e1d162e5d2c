//! The whole game in a headless `App`, with a hand on the keys and on the clock.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use bevy::camera::NormalizedRenderTarget;
use bevy::ecs::resource::IsResource;
use bevy::ecs::system::SystemIdMarker;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::picking::backend::HitData;
use bevy::picking::pointer::{Location, PointerId};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowFocused;
use blocksnake::GamePlugins;
use blocksnake::internals::{
    ChosenSeed, Cue, Folder, Host, Incoming, Outgoing, Page, Phrase, Screen, Settings, Storage,
    Store, Target,
};
use blocksnake::rules::{Game, Mode, SnakeState, Snapshot};
use tempfile::TempDir;

const ARROWS: [KeyCode; 4] =
    [KeyCode::ArrowUp, KeyCode::ArrowRight, KeyCode::ArrowDown, KeyCode::ArrowLeft];
const CHRISTMAS_2026: i64 = 1_798_200_000;

pub struct Player {
    pub app: App,
    pub window: Entity,
    cues: Vec<Cue>,
    folder: Arc<TempDir>,
}

impl Player {
    /// At the title page.
    pub fn new() -> Self {
        Self::with_files(&[])
    }

    /// At the title page, with these files in the data folder.
    pub fn with_files(files: &[(&str, &[u8])]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, bytes) in files {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, bytes).unwrap();
        }
        Self::using(Arc::new(folder))
    }

    /// Another window on the same data folder, or the next launch.
    pub fn another(&self) -> Self {
        Self::using(self.folder.clone())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn file(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn using(folder: Arc<TempDir>) -> Self {
        let mut app = App::new();
        app.insert_resource(Store::new(Folder(folder.path().into())));
        app.insert_resource(Host { unix_time: CHRISTMAS_2026, ..default() });
        app.add_plugins((
            bevy::time::TimePlugin,
            bevy::state::app::StatesPlugin,
            bevy::input::InputPlugin,
            WindowPlugin::default(),
        ));
        app.init_resource::<Assets<Image>>().add_plugins(GamePlugins);
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let mut player = Self { app, window, cues: Vec::new(), folder };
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

    pub fn steer(&mut self, turn: blocksnake::rules::Direction) {
        self.tap(&[ARROWS[turn as usize]]);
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

    /// Clicks the item whose label starts so.
    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        let items = &self.world().resource::<Page>().items;
        let index = items.iter().position(|item| item.label.starts_with(label)).expect(label);
        let target = Target::Item { index, by: 1 };
        while !self.has(target) {
            self.tap(&[KeyCode::ArrowDown]);
        }
        self.click(target);
    }

    fn has(&mut self, target: Target) -> bool {
        let world = self.world();
        world.query::<&Target>().iter(world).any(|each| *each == target)
    }

    /// Drops a file on the window.
    pub fn open(&mut self, name: &str, bytes: Result<Vec<u8>, Phrase>) {
        self.world().write_message(Incoming::file(name, bytes));
        self.frame(0);
    }

    pub fn paste(&mut self, text: &str) {
        self.world().write_message(Incoming::text(text));
        self.frame(0);
    }

    pub fn shared_link(&mut self) -> String {
        let Outgoing::Link { link, .. } = self.shared() else { panic!("no link was shared") };
        link
    }

    /// The names in a folder of the data folder.
    pub fn files(&self, folder: &str) -> Vec<String> {
        let mut names = Folder(self.path("")).list(folder);
        names.sort();
        names
    }

    /// Ends as a kill or a closed tab does: what was written stays, and nothing else happens.
    pub fn vanish(mut self) -> Self {
        self.world().resource::<Store>().flush().unwrap();
        self.another()
    }

    /// What was last copied or saved for sharing.
    pub fn shared(&mut self) -> Outgoing {
        self.world().resource_mut::<Messages<Outgoing>>().drain().last().unwrap()
    }

    /// Follows the tour of the board until the score is `score`.
    pub fn eat(&mut self, score: u32) {
        while self.snake().score < score {
            let turn = super::tour(self.game().options.board, self.snake().body[0]);
            self.steer(turn);
            self.frame(self.game().step_time().as_millis() as u64);
        }
    }

    /// Plays seed 7 on 8 × 8 to this score, crashes, and waits until the end screen takes keys.
    pub fn score(&mut self, score: u32) {
        self.tap(&[KeyCode::Escape]);
        self.world().insert_resource(ChosenSeed(Some(7)));
        self.settings().board = "8x8".parse().ok();
        self.tap(&[KeyCode::Space]);
        self.eat(score);
        self.finish();
    }

    pub fn finish(&mut self) {
        while self.screen() == Screen::Play {
            self.frame(500);
        }
        self.frame(500);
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

    pub fn count<C: Component>(&mut self) -> usize {
        let world = self.world();
        world.query::<&C>().iter(world).count()
    }

    pub fn entities(&mut self) -> usize {
        let world = self.world();
        // Resources are entities, and so is a system that has been run once.
        world.query_filtered::<Entity, (Without<SystemIdMarker>, Without<IsResource>)>().iter(world).count()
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
