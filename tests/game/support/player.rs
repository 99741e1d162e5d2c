//! The whole game in a headless `App`, with a hand on the keys and on the clock.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use bevy::camera::NormalizedRenderTarget;
use bevy::ecs::resource::IsResource;
use bevy::ecs::system::SystemIdMarker;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::picking::pointer::{Location, PointerAction, PointerId, PointerInput};
use bevy::prelude::*;
use bevy::prelude::{KeyCode, PointerButton, Vec2};
use bevy::time::TimeUpdateStrategy;
use bevy::window::{Window, WindowFocused};
use blocksnake::internals::{
    CHAPTERS, ChosenSeed, Clock, Cue, Dweller, Focus, Folder, FreshSeed, Host, Incoming, Layout,
    Outgoing, Page, Phrase, Picture, Screen, Scroll, Settings, Spoken, Stage, Storage, Store,
    Target, font_plugin, is_catching_up,
};
use blocksnake::rules::{Cell, Game, Mode, SnakeState, Snapshot, Turned};
use blocksnake::{Autopilot, GamePlugins};
use tempfile::TempDir;

use super::windowless;

const ARROWS: [KeyCode; 4] =
    [KeyCode::ArrowUp, KeyCode::ArrowRight, KeyCode::ArrowDown, KeyCode::ArrowLeft];
const CHRISTMAS_2026: i64 = 1_798_200_000;

pub struct Player {
    pub app: App,
    pub window: Entity,
    cues: Vec<Cue>,
    /// What the game has given the platform to copy or save.
    pub sent: Vec<Outgoing>,
    folder: Option<Arc<TempDir>>,
}

impl Player {
    /// At the title page.
    pub fn new() -> Self {
        Self::with_files(&[])
    }

    /// At the title page, with these files in the data folder.
    pub fn with_files(files: &[(&str, &[u8])]) -> Self {
        Self::in_app(windowless::app(), files)
    }

    pub fn in_app(app: App, files: &[(&str, &[u8])]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, bytes) in files {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, bytes).unwrap();
        }
        Self::using(app, Arc::new(folder), Host { unix_time: CHRISTMAS_2026, ..default() }, 3)
    }

    /// Another window on the same data folder, or the next launch.
    pub fn another(&self) -> Self {
        let seed = self.app.world().get_resource::<FreshSeed>().map_or(0, |seed| seed.0 + 1);
        let host = self.app.world().get_resource::<Host>().cloned().unwrap_or_default();
        Self::using(windowless::app(), self.folder.clone().unwrap(), host, seed)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.as_ref().unwrap().path().join(name)
    }

    pub fn file(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn using(mut app: App, folder: Arc<TempDir>, host: Host, first_seed: u64) -> Self {
        app.add_plugins(font_plugin);
        let store = Store::new(Folder(folder.path().into()));
        Self { folder: Some(folder), ..Self::on_storage(app, store, host, first_seed) }
    }

    /// At the title page, with no data folder of its own.
    pub fn on_storage(mut app: App, store: Store, host: Host, first_seed: u64) -> Self {
        app.insert_resource(store).insert_resource(host);
        app.add_plugins(GamePlugins).insert_resource(FreshSeed(first_seed)).finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let mut player = Self { app, window, cues: Vec::new(), sent: Vec::new(), folder: None };
        player.frame(0);
        player
    }

    /// With seed 7, a second before the first step time begins, as after a pause.
    pub fn starting(mode: Mode, board: &str) -> Self {
        let mut player = Self::new();
        player.world().insert_resource(ChosenSeed(Some(7)));
        player.settings().game.mode = mode;
        player.settings().game.set_board(board.parse().ok());
        player.tap(&[KeyCode::Space]);
        let until = player.world().resource::<Time<Real>>().elapsed() + Duration::from_secs(1);
        player.world().insert_resource(Clock::Ready { until });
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

    /// One frame of this length, and then as many of no length as the game asks for to catch up.
    pub fn frame_of(&mut self, time: Duration) {
        self.update(time);
        while is_catching_up(self.app.world()) {
            self.update(Duration::ZERO);
        }
    }

    fn update(&mut self, time: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time));
        self.app.update();
        let cues = self.app.world().resource::<Messages<Cue>>();
        self.cues.extend(cues.iter_current_update_messages());
        self.sent.extend(self.app.world_mut().resource_mut::<Messages<Outgoing>>().drain());
    }

    pub fn wait(&mut self, ms: u64) {
        (0..ms / 20).for_each(|_| self.frame(20));
        self.frame(ms % 20);
    }

    /// Lets time pass until the next step is made.
    pub fn step(&mut self) {
        self.set_off();
        let before = self.steps();
        for _ in 0..80 {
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

    /// Does something with a pointer, at a physical pixel.
    pub fn point(&mut self, pointer: PointerId, action: PointerAction, pixel: Vec2) {
        let position = pixel / self.app.world().get::<Window>(self.window).unwrap().scale_factor();
        let target = NormalizedRenderTarget::None { width: 1, height: 1 };
        self.world().write_message(PointerInput::new(
            pointer,
            Location { target, position },
            action,
        ));
    }

    /// Presses at the first pixel, moves through the others and lets go.
    pub fn drag(&mut self, pixels: &[Vec2]) {
        let finger = PointerId::Touch(0);
        self.point(finger, PointerAction::Press(PointerButton::Primary), pixels[0]);
        for pair in pixels.windows(2) {
            self.frame(0);
            self.point(finger, PointerAction::Move { delta: pair[1] - pair[0] }, pair[1]);
        }
        self.point(
            finger,
            PointerAction::Release(PointerButton::Primary),
            pixels[pixels.len() - 1],
        );
        self.frame(0);
    }

    /// The id of the control that has this label, or else one that starts so.
    #[track_caller]
    fn control(&mut self, label: &str) -> String {
        let controls = self.app.world().resource::<Page>().controls();
        let found = controls
            .iter()
            .find(|it| it.label == label)
            .or(controls.iter().find(|it| it.label.starts_with(label)));
        found.unwrap_or_else(|| panic!("no {label:?} on {:?}", self.screen())).id.clone()
    }

    #[track_caller]
    pub fn place_of(&mut self, label: &str) -> Rect {
        let (id, world) = (self.control(label), self.world());
        let mut targets = world.query::<(&Target, &ComputedNode, &UiGlobalTransform)>();
        let (_, node, place) = targets.iter(world).find(|it| it.0.id == id).unwrap();
        Rect::from_center_size(place.translation, node.size)
    }

    /// The label of the control that has the focus.
    pub fn focused(&self) -> String {
        let world = self.app.world();
        let id = world.resource::<Focus>().id.clone().unwrap_or_default();
        world.resource::<Page>().control(&id).map(|it| it.label.clone()).unwrap_or_default()
    }

    /// Scrolls a control into view, and clicks it at this share of its width.
    #[track_caller]
    pub fn click(&mut self, label: &str, share: f32) {
        if self.count::<Scroll>() > 0 {
            let id = self.control(label);
            self.world().resource_mut::<Focus>().move_to(id);
            self.frame(0);
        }
        // Coming from afar, it is no half of a double click.
        self.point(PointerId::Mouse, PointerAction::Move { delta: Vec2::ONE }, Vec2::splat(-500.0));
        let place = self.place_of(label);
        self.drag(&[place.min + place.size() * Vec2::new(share, 0.5)]);
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        self.click(label, 0.5);
    }

    /// Chooses one after another.
    #[track_caller]
    pub fn go(&mut self, labels: &[&str]) {
        for label in labels {
            self.choose(label);
        }
    }

    /// From Home, presses the tile of the stage with this number.
    #[track_caller]
    pub fn open_stage(&mut self, number: usize) {
        let stage = &Stage::all()[number - 1];
        let chapter = format!("{:?}", CHAPTERS[stage.chapter].place);
        self.go(&["Campaign", &chapter, &stage.label()]);
    }

    /// Drops a file on the window.
    pub fn open(&mut self, name: &str, bytes: Result<Vec<u8>, Phrase>) {
        self.world().write_message(Incoming::file(name, bytes));
        self.frame(0);
    }

    /// Lets frames pass while a backup is being checked or written.
    pub fn wait_for_the_merge(&mut self) {
        while self.screen() == Screen::Merge
            && self.world().resource::<Page>().control("main").is_none()
        {
            self.frame(0);
        }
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

    pub fn has_unwritten_files(&mut self) -> bool {
        self.world().resource::<Store>().failure().is_some()
    }

    /// What was last copied or saved for sharing.
    pub fn shared(&mut self) -> Outgoing {
        std::mem::take(&mut self.sent).pop().unwrap()
    }

    /// Follows the tour of the board until the score is `score`.
    pub fn eat(&mut self, score: u32) {
        while self.snake().score < score {
            assert_eq!(self.screen(), Screen::Play);
            let turn = super::tour(self.game().options.board, self.snake().body[0]);
            self.steer(turn);
            self.frame(self.game().step_time().as_millis() as u64);
        }
    }

    /// Steers as the autopilot would, but by the keys, until the score is `score` or the game is over.
    pub fn steer_well(&mut self, score: u32) {
        let mut hand = Autopilot::new(0);
        while self.screen() == Screen::Play && self.snake().score < score {
            let turn = hand.choose(self.app.world()).unwrap_or(self.snake().heading);
            self.steer(turn);
            let before = self.steps();
            while self.steps() == before && self.screen() == Screen::Play {
                self.frame(self.game().step_time().as_millis() as u64);
                self.set_off();
            }
        }
    }

    /// Steers in the Pit as its best bot would, but by the keys, for so many steps or until a crash.
    pub fn dwell(&mut self, steps: u64) {
        let mut hand = Dweller::flawless(0, 1);
        let end = self.steps() + steps;
        while self.screen() == Screen::Play && self.steps() < end {
            if let (Some(turn), _) = hand.choose(self.app.world()) {
                self.key(ARROWS[turn as usize], ButtonState::Pressed, false);
                self.key(ARROWS[turn as usize], ButtonState::Released, false);
            }
            self.frame(70);
        }
    }

    /// Plays seed 7 on 8 × 8 to this score, crashes, and waits until the end screen takes keys.
    pub fn score(&mut self, score: u32) {
        self.tap(&[KeyCode::Escape]);
        self.world().insert_resource(ChosenSeed(Some(7)));
        self.settings().game.set_board("8x8".parse().ok());
        self.tap(&[KeyCode::Space]);
        self.eat(score);
        self.finish();
    }

    /// A new game waits for a direction, so this presses the one that the snake faces.
    pub fn set_off(&mut self) {
        if *self.world().resource::<Clock>() == Clock::Waiting {
            let heading = self.snake().heading;
            let way = self.world().resource::<Layout>().on_screen(heading);
            self.steer(way);
        }
    }

    pub fn finish(&mut self) {
        self.set_off();
        while self.screen() == Screen::Play {
            self.frame(500);
        }
        self.frame(500);
    }

    /// Presses the keys of the stage's solution.
    pub fn solve(&mut self, stage: &Stage) {
        self.play_the_solution(stage, u64::MAX);
        self.frame(500);
    }

    pub fn play_the_solution(&mut self, stage: &Stage, steps: u64) {
        let replay = stage.solution().unwrap();
        let mut model = blocksnake::rules::Simulation::new(replay.options.clone());
        while self.screen() == Screen::Play && self.steps() < steps {
            let heading = model.snapshot().snakes[0].heading;
            let mut heard = model.world().resource::<Messages<Turned>>().get_cursor_current();
            replay.advance(&mut model, self.steps() + 1);
            let turn =
                heard.read(model.world().resource()).find(|it| it.snake == 0).map(|it| it.heading);
            self.steer(turn.unwrap_or(heading));
            if self.steps() < model.game().step {
                self.step();
            }
        }
    }

    /// Lets real time pass, as a server needs, until the screen has these words.
    #[track_caller]
    pub fn waits_for(&mut self, words: &str) {
        self.waits_until(words, |player| player.text().contains(words));
    }

    pub fn waits_until(&mut self, what: &str, has_come: impl Fn(&mut Self) -> bool) {
        let (began, mut last) = (std::time::Instant::now(), std::time::Instant::now());
        while !has_come(self) {
            assert!(began.elapsed().as_secs() < 60, "{what:?} is not in {:?}", self.text());
            std::thread::sleep(Duration::from_millis(10));
            self.frame_of(std::mem::replace(&mut last, std::time::Instant::now()).elapsed());
        }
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
        world
            .query_filtered::<Entity, (Without<SystemIdMarker>, Without<IsResource>)>()
            .iter(world)
            .count()
    }

    /// All the text on the screen, with `|` between the pieces.
    pub fn text(&mut self) -> String {
        fn read(world: &World, entity: Entity, pieces: &mut Vec<String>) {
            pieces.extend(
                world
                    .get::<Text>(entity)
                    .map(|text| text.0.clone())
                    .filter(|text| !text.is_empty()),
            );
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

    pub fn pictures(&mut self) -> Vec<Picture> {
        let world = self.world();
        world.query::<&Picture>().iter(world).cloned().collect()
    }

    /// The pixels of the topmost sprite on a cell.
    pub fn block(&mut self, x: i32, y: i32) -> Vec<u8> {
        let centre = Vec2::new(x as f32 + 0.5, -(y as f32) - 0.5);
        let world = self.world();
        let mut sprites = world.query::<(&Sprite, &Transform)>();
        let here = sprites.iter(world).filter(|(_, at)| at.translation.xy() == centre);
        let (sprite, _) =
            here.max_by(|a, b| a.1.translation.z.total_cmp(&b.1.translation.z)).unwrap();
        world.resource::<Assets<Image>>().get(&sprite.image).unwrap().data.clone().unwrap()
    }

    /// The middle of a cell.
    pub fn pixel(&mut self, x: i32, y: i32) -> Vec2 {
        self.world().resource::<Layout>().rect(Cell::new(x, y)).center().as_vec2()
    }

    /// Types one letter after another.
    pub fn write(&mut self, text: &str) {
        for letter in text.chars().map(|letter| letter.to_string()) {
            let event = KeyboardInput {
                key_code: KeyCode::KeyQ,
                logical_key: Key::Character(letter.as_str().into()),
                state: ButtonState::Pressed,
                text: Some(letter.into()),
                repeat: false,
                window: self.window,
            };
            self.world().write_message(event);
        }
        self.frame(0);
    }

    /// What a screen reader is given.
    pub fn spoken(&mut self) -> String {
        let spoken = self.world().resource::<Spoken>();
        format!("{} {}", spoken.screen, spoken.detail)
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
    pub fn hears(&mut self, words: &str) {
        let spoken = self.spoken();
        assert!(spoken.contains(words), "{words:?} is not in {spoken:?}");
    }

    #[track_caller]
    pub fn reads(&mut self, words: &str) {
        let text = self.text();
        assert!(text.contains(words), "{words:?} is not in {text:?}");
    }
}
