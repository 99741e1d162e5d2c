//! The saved games, in a tab for each kind. Several can be selected and deleted at once.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::prelude::*;

use crate::data::saves::{Group, SavedGames, Slot, Summary};
use crate::data::storage::Store;
use crate::play::{ContinueGame, FilesChanged};
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page, go_back};
use crate::ui::screens::kit::question::{Stake, ask_first};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::{Ink, Picture, place_of};
use crate::ui::widgets::{
    Page, Role, Widget, button, edit, grid, name, once, picture, reply, scroll, spacer, tab, text,
    tile, trigger,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browsing>();
    app.add_systems(OnEnter(Screen::Title), |mut browsing: ResMut<Browsing>| *browsing = default());
    add_page(app, Screen::Saved, page);
}

#[derive(Resource, Default)]
struct Browsing {
    /// The open tab. `None` stands for the tab of the latest game.
    group: Option<Group>,
    page: usize,
    /// The files of the selected games. While this is `Some`, pressing a game selects it instead
    /// of continuing it.
    selected: Option<BTreeSet<String>>,
}

fn page(ui: Ui, saved: Res<SavedGames>, browsing: Res<Browsing>, store: Res<Store>) -> Page {
    let count = |group| saved.all().iter().filter(|game| game.group == group).count();
    let latest = saved.all().first().map(|game| game.group);
    let Some(shown) = browsing.group.filter(|&group| count(group) > 0).or(latest) else {
        let words = down![text(ui.say("no-saved-games"), Ink::Dim)].centred().grow();
        let footer = ui.footer(vec![], ui.button("ok", once(go_back)));
        return ui.sheet(ui.say("saved-games"), None, vec![words, footer]);
    };
    let groups: Vec<_> = Group::ALL.iter().copied().filter(|&group| count(group) > 0).collect();
    let tabs = groups.iter().map(|&group| {
        // Changing tabs empties the selection, so that no game is deleted while it is out of sight.
        let choose = edit(move |browsing: &mut Browsing| {
            let selected = browsing.selected.as_ref().map(|_| BTreeSet::new());
            *browsing = Browsing { group: Some(group), page: 0, selected };
        });
        let label = format!("{} ({})", ui.say(group.word()), count(group));
        tab(label, group == shown, choose).id(group).padded(2)
    });
    let tabs = grid(groups.len().min(ui.either(5, 3)) as u16, tabs).gap(4);

    let games: Vec<_> = saved.all().iter().filter(|game| game.group == shown).collect();
    let turn_to = |page| edit(move |browsing: &mut Browsing| browsing.page = page);
    let (on_the_page, pager) = ui.paged(&games, browsing.page, turn_to);
    let tiles = on_the_page.iter().filter_map(|game| game_tile(&ui, game, &browsing, &store));
    let list = scroll(grid(ui.either(4, 2), tiles));
    let footer = match &browsing.selected {
        Some(selected) => footer_for_selecting(&ui, &games, selected),
        None => {
            let select = edit(|browsing: &mut Browsing| browsing.selected = Some(default()));
            let first = trigger(ContinueGame::Named(on_the_page[0].file.clone()));
            ui.footer(vec![ui.button("select", select)], ui.button("continue", first))
        }
    };
    ui.sheet(ui.say("saved-games"), None, widgets![tabs, list, pager, footer])
}

fn game_tile(ui: &Ui, game: &Summary, browsing: &Browsing, store: &Store) -> Option<Widget> {
    let replay = game.replay(store)?;
    let title = names::game_name(&ui.locale, &replay.options, &replay.label.kind);
    let score = say!(ui.locale, "score-of", score = replay.result.score);
    let is_selected = browsing.selected.as_ref().map(|selected| selected.contains(&game.file));
    let caption = match is_selected {
        Some(true) => {
            let words = format!("{} · {}", ui.say("selected"), replay.result.score);
            down![text(words, Ink::Ground)].on(Ink::Danger)
        }
        _ => {
            across![text(&score, Ink::Accent), spacer(), text(&replay.label.date, Ink::Dim)].gap(0)
        }
    };
    // A pause hides the board of a timed game, so this must not show it.
    let thumbnail = if replay.options.is_timed() {
        Picture::Start(replay.options.clone(), place_of(&replay.options, &replay.label.kind))
    } else {
        Picture::End(replay)
    };
    let content =
        down![picture(thumbnail).at_least(ui.either(50, 60)), name(&title, Ink::Bright), caption]
            .gap(0);
    let file = game.file.clone();
    let tile = match is_selected {
        None => tile(title, trigger(ContinueGame::Named(file)), content),
        Some(is_selected) => {
            let toggle = edit(move |browsing: &mut Browsing| {
                let selected = browsing.selected.get_or_insert_default();
                if !selected.remove(&file) {
                    selected.insert(file.clone());
                }
            });
            tile(title, toggle, content).role(Role::Switch(is_selected))
        }
    };
    Some(tile.id(&game.file).value(score))
}

fn footer_for_selecting(ui: &Ui, games: &[&Arc<Summary>], selected: &BTreeSet<String>) -> Widget {
    let all: BTreeSet<_> = games.iter().map(|game| game.file.clone()).collect();
    // Another window may have continued some of the selected games.
    let count = all.intersection(selected).count();
    let select_all = edit(move |browsing: &mut Browsing| browsing.selected = Some(all.clone()));
    let cancel = edit(|browsing: &mut Browsing| browsing.selected = None);
    let delete = if count == 0 {
        button(ui.say("delete"), reply(phrase!("select-first")))
    } else {
        let label = format!("{} {count}", ui.say("delete"));
        let question = phrase!("delete-saved-games", count = count);
        button(label, ask_first(Stake::Delete, question, once(delete_the_selected)))
    };
    let others =
        vec![ui.button("cancel", cancel).id("select"), ui.button("select-all", select_all)];
    ui.footer(others, delete.id("delete"))
}

fn delete_the_selected(
    mut browsing: ResMut<Browsing>,
    store: Res<Store>,
    mut changes: MessageWriter<FilesChanged>,
) {
    let selected = browsing.selected.take().unwrap_or_default();
    for file in &selected {
        Slot::find(file, &store).remove(None, &store);
    }
    changes.write(FilesChanged);
    store.confirm(selected, phrase!("gone-for-good"));
}
