//! The screen in words, for a screen reader.

use bevy::prelude::*;

use super::widget::{Look, Widget};
use super::{Focus, Page};
use crate::base::{Banner, Locale};
use crate::data::storage::Store;

/// In parts, so that only the one that changed is read out again.
#[derive(Resource, Default, PartialEq)]
pub struct Spoken {
    pub screen: String,
    /// The chosen item, or the score.
    pub detail: String,
    pub notice: String,
}

pub(super) fn describe(
    page: Res<Page>,
    focus: Res<Focus>,
    banner: Res<Banner>,
    store: Res<Store>,
    locale: Res<Locale>,
    mut spoken: ResMut<Spoken>,
) {
    let [name, detail] = page.spoken.clone();
    let mut words = vec![name];
    gather(&page.root, &mut words);
    let detail = match focus.id.as_ref().and_then(|id| page.control(id)) {
        Some(it) => sentences([&it.label, &it.value, &it.help].map(String::clone)),
        None => detail,
    };
    let mark = store.failure().map(|_| say!(locale, "unsaved-mark"));
    let notice = sentences([banner.text.clone()].into_iter().chain(mark));
    spoken.set_if_neq(Spoken { screen: sentences(words), detail, notice });
}

/// The text that is not on a control.
fn gather(widget: &Widget, words: &mut Vec<String>) {
    match &widget.look {
        _ if let Some(spoken) = &widget.spoken => words.extend_from_slice(spoken),
        _ if widget.control.is_some() => {}
        Look::Text(it) => words.push(it.text.clone()),
        _ => widget.children.iter().for_each(|child| gather(child, words)),
    }
}

fn sentences(pieces: impl IntoIterator<Item = String>) -> String {
    let pieces = pieces.into_iter().filter(|piece| !piece.is_empty());
    let close =
        |piece: String| if piece.ends_with(char::is_alphanumeric) { piece + "." } else { piece };
    pieces.map(|piece| close(piece.trim().into())).collect::<Vec<_>>().join(" ")
}
