//! Every word that the game shows, looked up in Fluent files.

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::Language;

/// The message with this id: `say!(locale, "score", score = 3)`.
macro_rules! say {
    ($locale:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $locale.message(
            &$id,
            vec![$((stringify!($name), fluent_bundle::FluentValue::from($value))),*],
        )
    };
}

#[derive(Resource)]
pub struct Locale {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Locale {
    pub fn new(language: Language) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.tag().parse().unwrap_or_default()]);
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
        let args = FluentArgs::from_iter(args);
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&args), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into_owned()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;

    use super::{Language, Locale};

    fn source(language: Language) -> String {
        fs::read_to_string(format!("assets/locales/{language}.ftl")).unwrap()
    }

    /// Each message's id, and the values that it names.
    fn messages(language: Language) -> Vec<(String, BTreeSet<String>)> {
        let source = source(language).replace("\n ", " ");
        let name = |rest: &str| rest.chars().take_while(char::is_ascii_lowercase).collect();
        let entries = source.lines().filter_map(|line| line.split_once(" = "));
        entries.map(|(id, text)| (id.into(), text.split('$').skip(1).map(name).collect())).collect()
    }

    #[test]
    fn every_message_exists_in_every_language_with_the_same_values() {
        let english = messages(Language::default());
        assert_eq!(english.iter().map(|(id, _)| id).collect::<BTreeSet<_>>().len(), english.len());
        assert_eq!(fs::read_dir("assets/locales").unwrap().count(), Language::all().count());
        for language in Language::all() {
            assert_eq!(messages(language), english, "{language}");
        }
    }

    #[test]
    fn the_font_has_every_character() {
        for language in Language::all() {
            let script = Locale::new(language).message("language-font", vec![]);
            let bytes = fs::read(format!("assets/fonts/blocksnake-{script}.otf")).unwrap();
            let font = ttf_parser::Face::parse(&bytes, 0).unwrap();
            let text = source(language).replace('\n', "") + "◀▶▲▼★☆°←↑→↓…×·";
            let missing: String =
                text.chars().filter(|each| font.glyph_index(*each).is_none()).collect();
            assert_eq!(missing, "", "run ./dev fonts");
        }
    }
}
