//! Every word that the game shows, looked up in Fluent files.

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

/// The message with this id: `say!(locale, "score", score = 3)`.
macro_rules! say {
    ($locale:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $locale.message(
            &$id,
            vec![$((stringify!($name), fluent_bundle::FluentValue::from($value))),*],
        )
    };
}

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Locale::new());
}

#[derive(Resource)]
pub struct Locale {
    bundle: FluentBundle<FluentResource>,
}

impl Locale {
    fn new() -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
        // The marks that isolate right-to-left text would show as boxes.
        bundle.set_use_isolating(false);
        let source = include_str!("../assets/locales/en.ftl").to_owned();
        let messages = FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(messages);
        Self { bundle }
    }

    pub fn message(&self, id: &str, args: Vec<(&str, fluent_bundle::FluentValue)>) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message is called {id}");
        let Some(pattern) = pattern else {
            return id.to_owned();
        };
        let (args, mut errors) = (FluentArgs::from_iter(args), Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(&args), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into_owned()
    }
}
