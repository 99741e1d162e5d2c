//! Every word that the game shows, looked up in Fluent files.

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::host::Host;
use crate::rules::Maze;
use crate::settings::Settings;
use crate::{NotAllowed, Phase};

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
    app.insert_resource(Locale::new(default()));
    app.add_systems(Update, follow_settings.before(Phase::React));
}

words! {
    #[derive(Default)]
    pub enum Language {
        #[default]
        English = "en",
        Simplified = "zh-Hans",
        Traditional = "zh-Hant",
    }
}

impl Language {
    /// Reads a tag such as `en-GB`, `zh_TW.UTF-8` or `zh-Hans-HK`.
    pub fn from_tag(tag: &str) -> Result<Self, NotAllowed> {
        let tag = tag.trim().to_lowercase();
        let parts: Vec<_> = tag.split(['-', '_', '.']).collect();
        match parts[..] {
            ["en", ..] => Ok(Self::English),
            ["zh", "hant" | "tw" | "hk" | "mo", ..] => Ok(Self::Traditional),
            ["zh", ..] => Ok(Self::Simplified),
            _ => tag.parse(),
        }
    }

    fn source(self) -> &'static str {
        match self {
            Self::English => include_str!("../assets/locales/en.ftl"),
            Self::Simplified => include_str!("../assets/locales/zh-Hans.ftl"),
            Self::Traditional => include_str!("../assets/locales/zh-Hant.ftl"),
        }
    }
}

fn follow_settings(settings: Res<Settings>, host: Res<Host>, mut locale: ResMut<Locale>) {
    let language = settings.language.unwrap_or(host.language);
    if locale.language != language {
        *locale = Locale::new(language);
    }
}

#[derive(Resource)]
pub struct Locale {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Locale {
    pub fn new(language: Language) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.word().parse().unwrap_or_default()]);
        // The marks that isolate right-to-left text would show as boxes.
        bundle.set_use_isolating(false);
        let messages = FluentResource::try_new(language.source().into());
        bundle.add_resource_overriding(messages.unwrap_or_else(|(readable, _)| readable));
        Self { language, bundle }
    }

    /// Our own mazes have names in every language.
    pub fn maze_name(&self, maze: &Maze) -> String {
        match format!("name-{}", maze.name.to_lowercase().replace(' ', "-")) {
            _ if maze.name.is_empty() || maze.name == "Maze" => say!(self, "maze"),
            id if self.bundle.has_message(&id) => say!(self, id),
            _ => maze.name.clone(),
        }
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
