//! The question before something that the player may regret.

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
    stake: Stake,
    act: Arc<dyn Act>,
}

/// What the player is about to do.
#[derive(Clone, Copy)]
pub enum Stake {
    Delete,
    Share,
}

/// Asks in these words, and does `act` only if the player says so.
pub fn ask_first(stake: Stake, words: Phrase, act: impl Act) -> impl Act {
    let question = Question { words, stake, act: Arc::new(act) };
    move |commands: &mut Commands| {
        commands.insert_resource(question.clone());
        Screen::Question.visit()(commands);
    }
}

fn page(ui: Ui, question: Option<Res<Question>>) -> Page {
    let Some(Question { words, stake, act }) = question.as_deref().cloned() else {
        return ui.sheet(default(), None, vec![]);
    };
    let [heading, warning, yes, no] = match stake {
        Stake::Delete => ["delete", "for-good", "delete", "keep"],
        Stake::Share => ["share", "friend-may-be-stuck", "share-anyway", "cancel"],
    };
    let go_ahead = move |commands: &mut Commands| {
        act(commands);
        commands.run_system_cached(go_back);
    };
    let words =
        down![text(words.explain(&ui.locale), Ink::Bright), text(ui.say(warning), Ink::Danger)];
    // The yellow button is the safe one, so a double press does no harm.
    let footer = ui.footer(vec![ui.button(yes, go_ahead)], ui.button(no, once(go_back)));
    let mut page = ui.sheet(ui.say(heading), None, vec![words.centred().grow(), footer]);
    page.is_a_card = true;
    page
}
