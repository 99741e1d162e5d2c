//! Every word that the game shows, looked up in Fluent files.

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::NotAllowed;

/// The message with this id: `say!(locale, "score", score = 3)`.
macro_rules! say {
    ($locale:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $locale.message(
            &$id,
            vec![$((stringify!($name), fluent_bundle::FluentValue::from($value))),*],
        )
    };
}

words!(
    #[derive(Default)]
    pub enum Language {
        #[default]
        English = "en",
        Simplified = "zh-Hans",
        Traditional = "zh-Hant",
    }
);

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
            Self::English => include_str!("../../assets/locales/en.ftl"),
            Self::Simplified => include_str!("../../assets/locales/zh-Hans.ftl"),
            Self::Traditional => include_str!("../../assets/locales/zh-Hant.ftl"),
        }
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

    pub fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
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
