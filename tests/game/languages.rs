use std::collections::BTreeSet;
use std::fs;

use blocksnake::internals::{Host, Language, Locale};

use crate::support::{Player, run};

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

#[test]
fn the_system_chooses_the_language_unless_the_player_has() {
    let mut player = Player::new();
    for (tag, word) in
        [("zh_CN.UTF-8", "设置"), ("zh-HK", "設定"), ("zh-Hans-TW", "设置"), ("ZH-hant", "設定")]
    {
        player.world().resource_mut::<Host>().language = Language::from_tag(tag).unwrap();
        player.frame(0);
        player.reads(word);
    }
    for (tags, expected) in [
        (["nl-BE", "pt-PT", "en"], "pt"),
        (["fr_CA.UTF-8", "de", "en"], "fr"),
        (["C", "zh", "ja"], "zh-Hans"),
    ] {
        assert_eq!(Language::preferred(tags).unwrap().tag(), expected);
    }
    player.settings().language = Some(Language::default());
    player.frame(0);
    player.reads("Settings");
    assert!(run("--lang klingon", "").error.contains("ru, zh-Hans, zh-Hant"));
}
