use blocksnake::internals::{Host, Language};

use crate::support::{Player, run};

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
