//! The whole game with no window, and a data folder that is thrown away.

use std::path::Path;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use blocksnake::GamePlugins;
use blocksnake::internals::{Folder, Store};

pub fn app_in(data: &Path) -> App {
    let mut app = App::new();
    app.insert_resource(Store::new(Folder(data.into())));
    self::app(app)
}

pub fn app(mut app: App) -> App {
    app.add_plugins((
        bevy::time::TimePlugin,
        bevy::state::app::StatesPlugin,
        bevy::input::InputPlugin,
        WindowPlugin::default(),
    ));
    app.init_resource::<Assets<Image>>().add_plugins(GamePlugins).update();
    app
}

pub fn tap(world: &mut World, key_code: KeyCode) {
    world.write_message_batch([ButtonState::Pressed, ButtonState::Released].map(|state| {
        let (logical_key, window) = (Key::Space, Entity::PLACEHOLDER);
        KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window }
    }));
}
