//! The screen in words, for a screen reader.

use bevy::prelude::*;

use super::widget::{Look, Widget};
use super::{Focus, Page};
use crate::base::{Banner, Locale};
use crate::data::storage::Store;

/// What a screen reader says. It is in parts, so that only the one that changed is read out again.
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
    let mut words = vec![page.spoken_name.clone()];
    gather(&page.root, &mut words);
    let detail = match focus.id.as_ref().and_then(|id| page.control(id)) {
        Some(control) => {
            sentences([control.label.clone(), control.value.clone(), control.help.clone()])
        }
        None => page.spoken_detail.clone(),
    };
    let mark = store.failure().map(|_| say!(locale, "unsaved-mark"));
    let notice = sentences([banner.text.clone()].into_iter().chain(mark));
    spoken.set_if_neq(Spoken { screen: sentences(words), detail, notice });
}

/// Collects the text that is not on a control.
fn gather(widget: &Widget, words: &mut Vec<String>) {
    if let Some(spoken) = &widget.spoken {
        words.extend_from_slice(spoken);
        return;
    }
    if widget.control.is_some() {
        return;
    }
    if let Look::Text(shown) = &widget.look {
        words.push(shown.text.clone());
    } else {
        for child in &widget.children {
            gather(child, words);
        }
    }
}

/// Joins the pieces, with a full stop after each that ends in a letter or a digit.
fn sentences(pieces: impl IntoIterator<Item = String>) -> String {
    let punctuate = |piece: String| {
        let piece = piece.trim();
        if piece.ends_with(char::is_alphanumeric) { format!("{piece}.") } else { piece.into() }
    };
    let pieces = pieces.into_iter().filter(|piece| !piece.is_empty());
    pieces.map(punctuate).collect::<Vec<_>>().join(" ")
}
