//! The question before something is removed for good.

use std::sync::Arc;

use bevy::prelude::*;

use super::navigation::{Screen, add_page, go_back};
use super::sheet::Ui;
use crate::base::Phrase;
use crate::ui::view::Ink;
use crate::ui::widgets::{Act, Page, once, text};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Question, page);
}

#[derive(Resource, Clone)]
struct Question {
    words: Phrase,
    delete: Arc<dyn Act>,
}

/// Asks in these words, and does `delete` only if the player says so.
pub fn ask_first(words: Phrase, delete: impl Act) -> impl Act {
    let question = Question { words, delete: Arc::new(delete) };
    move |commands: &mut Commands| {
        commands.insert_resource(question.clone());
        Screen::Question.visit()(commands);
    }
}

fn page(ui: Ui, question: Option<Res<Question>>) -> Page {
    let Some(Question { words, delete }) = question.as_deref().cloned() else {
        return ui.sheet(default(), None, vec![]);
    };
    let delete = move |commands: &mut Commands| {
        delete(commands);
        commands.run_system_cached(go_back);
    };
    let words =
        down![text(words.explain(&ui.locale), Ink::Bright), text(ui.say("for-good"), Ink::Danger)];
    // The yellow button is the safe one, so a double press deletes nothing.
    let footer = ui.footer(vec![ui.button("delete", delete)], ui.button("keep", once(go_back)));
    let mut page = ui.sheet(ui.say("delete"), None, vec![words.centred().grow(), footer]);
    page.is_a_card = true;
    page
}
