//! What is around the board in a puzzle.

use super::briefing::Briefing;
use super::touch_pad;
use crate::data::replay::Replay;
use crate::data::settings::Action;
use crate::play::Rewind;
use crate::play::puzzle::{Hint, ask_for_a_hint};
use crate::ui::screens::kit::figures::Figures;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::leave;
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::Ink;
use crate::ui::widgets::{Page, button, once, text, trigger};

pub fn page(ui: &Ui, figures: &Figures, briefing: &Briefing, replay: &Replay, hint: &Hint) -> Page {
    let task = names::task(&ui.locale, &replay.options);
    let advice = match hint {
        Hint::Thinking(_) => ui.say("thinking"),
        Hint::Way(_) => ui.say("hint-way"),
        Hint::Impossible => ui.say("hint-impossible"),
        Hint::TooHard => ui.say("hint-too-hard"),
        Hint::Unasked if replay.result.steps == 0 => briefing.about(ui),
        Hint::Unasked => task,
    };
    let cost = if figures.par().is_some() && !replay.label.hinted { " -★" } else { "" };
    let ask = button(format!("{}{cost}", ui.say("hint")), once(ask_for_a_hint));
    let undo = ui.button("undo", trigger(Rewind::ALittle)).key(Action::Undo).primary();
    // A phone has no room for a fifth button, and there is nothing to start over at the first step.
    let again = briefing.more(ui).unwrap_or_else(|| {
        ui.button("again", trigger(Rewind::ToTheStart)).unhinted_key(Action::Retry)
    });
    let buttons = ui.rows(vec![
        widgets![undo],
        widgets![ask.id("hint").help(ui.say("hint-help")).key(Action::View)],
        widgets![again, ui.button("menu", once(leave)).unhinted_key(Action::Back)],
    ]);
    let frame =
        ui.round_the_board(figures.all(ui), Some(text(&advice, Ink::Accent).unspoken()), buttons);
    let mut page = Page::unfocused(down![frame, touch_pad::arrows(&ui.layout)])
        .saying(format!("{}. {advice}", ui.say("puzzle")), figures.spoken(ui));
    page.steers = true;
    page
}
