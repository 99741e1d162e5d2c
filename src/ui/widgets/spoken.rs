//! The screen in words, for a screen reader.

use bevy::prelude::*;

use super::{Focus, Page, Style};
use crate::base::{Banner, Locale};
use crate::rules::{Game, Snake};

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
    locale: Res<Locale>,
    game: Res<Game>,
    banner: Res<Banner>,
    snakes: Query<&Snake>,
    mut spoken: ResMut<Spoken>,
) -> Result {
    let name = match page.style {
        Style::Title => Some("Blocksnake".into()),
        Style::Margins if page.heading.is_none() => Some(say!(locale, "playing")),
        _ => None,
    };
    let lines = page.heading.iter().chain(&page.lines).map(|(text, _)| text.clone());
    let detail = match page.items.get(focus.0) {
        Some(item) => sentences([
            item.label.clone(),
            item.value.clone().unwrap_or_default(),
            item.help.clone(),
        ]),
        None if page.style == Style::Margins && page.progress.is_none() => {
            format!("{} {}", say!(locale, "score"), snakes.get(game.snakes[0])?.score)
        }
        None => sentences(page.shortcuts.iter().map(|shortcut| shortcut.label.clone())),
    };
    spoken.set_if_neq(Spoken {
        screen: sentences(name.into_iter().chain(lines)),
        detail,
        notice: banner.text.clone(),
    });
    Ok(())
}

fn sentences(pieces: impl IntoIterator<Item = String>) -> String {
    let pieces = pieces.into_iter().filter(|piece| !piece.is_empty());
    let close =
        |piece: String| if piece.ends_with(char::is_alphanumeric) { piece + "." } else { piece };
    pieces.map(|piece| close(piece.replace('\t', " ").trim().into())).collect::<Vec<_>>().join(" ")
}
