//! What is around the board in a puzzle.

use super::touch_pad;
use crate::data::campaign::Stage;
use crate::data::replay::Replay;
use crate::data::settings::Action;
use crate::play::Rewind;
use crate::play::puzzle::{Hint, ask_for_a_hint};
use crate::ui::screens::campaign::chapters;
use crate::ui::screens::kit::figures::Figures;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::leave;
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::Ink;
use crate::ui::widgets::{Page, once, text, trigger};

pub fn page(ui: &Ui, figures: &Figures, replay: &Replay, hint: &Hint) -> Page {
    let task = names::task(&ui.locale, &replay.options);
    let lesson = match Stage::of(&ui.kind) {
        Some(stage) => chapters::lesson(&ui.locale, stage),
        None => Some(format!("{task} {}", ui.say("puzzle-help"))),
    };
    let advice = match hint {
        Hint::Thinking(_) => ui.say("thinking"),
        Hint::Way(_) => ui.say("hint-way"),
        Hint::Impossible => ui.say("hint-impossible"),
        Hint::TooHard => ui.say("hint-too-hard"),
        Hint::Unasked => lesson.filter(|_| replay.result.steps == 0).unwrap_or(task),
    };
    let buttons = ui.rows(vec![
        widgets![ui.button("undo", trigger(Rewind::ALittle)).key(Action::Undo).primary()],
        widgets![ui.button("hint", once(ask_for_a_hint)).key(Action::View)],
        widgets![
            ui.button("again", trigger(Rewind::ToTheStart)).unhinted_key(Action::Retry),
            ui.button("menu", once(leave)).unhinted_key(Action::Back)
        ],
    ]);
    let frame =
        ui.round_the_board(figures.all(ui), Some(text(&advice, Ink::Accent).unspoken()), buttons);
    let mut page = Page::unfocused(down![frame, touch_pad::arrows(&ui.layout)])
        .saying(format!("{}. {advice}", ui.say("puzzle")), figures.spoken(ui));
    page.steers = true;
    page
}
