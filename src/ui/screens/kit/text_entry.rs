//! The screen that asks for one line of text. A gamepad gets keys that are drawn.

use std::sync::Arc;

use bevy::prelude::*;

use super::navigation::{Screen, add_page};
use super::sheet::Ui;
use crate::base::{Phase, Phrase};
use crate::data::settings::Action;
use crate::ui::input::{Device, Listening};
use crate::ui::view::Ink;
use crate::ui::widgets::field::{Change, Content, FIELD};
use crate::ui::widgets::{
    Act, Page, TextField, Widget, button, grid, name, once, once_with, scroll, spacer, text_field,
};

const KEYS_FOR_A_NAME: &str = "1234567890qwertyuiopasdfghjkl'zxcvbnm-!?";
const KEYS_FOR_A_CODE: &str = "QWERTYUIOPASDFGHJKLZXCVBNM";
const KEYS_FOR_AN_ADDRESS: &str = "1234567890qwertyuiopasdfghjkl:zxcvbnm-./";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Naming), |mut listening: ResMut<Listening>| {
        *listening = Listening::Text
    });
    app.add_systems(OnExit(Screen::Naming), |mut listening: ResMut<Listening>| {
        *listening = default()
    });
    app.add_systems(
        Update,
        forget_the_problem.run_if(in_state(Screen::Naming)).in_set(Phase::React),
    );
    add_page(app, Screen::Naming, page);
}

/// What is being asked.
#[derive(Resource, Clone)]
pub struct Prompt {
    /// The id of the heading's message.
    heading: &'static str,
    /// The id of the message under the field.
    help: Option<&'static str>,
    content: Content,
    /// Why the last answer would not do.
    pub problem: Option<Phrase>,
    /// It reads the [`TextField`], and leaves the screen or sets the problem.
    submit: Arc<dyn Act>,
    /// Whether a drawn key has been pressed. The first one replaces the text that was offered.
    is_begun: bool,
}

impl Prompt {
    pub fn new(heading: &'static str, content: Content, submit: impl Act) -> Self {
        Self {
            heading,
            help: None,
            content,
            problem: None,
            submit: Arc::new(submit),
            is_begun: false,
        }
    }

    pub fn with_help(self, help: &'static str) -> Self {
        Self { help: Some(help), ..self }
    }

    /// An action that opens the screen, with `text` selected in its field.
    pub fn ask(self, text: &str) -> impl Act + use<> {
        once_with(open, (self, text.to_owned()))
    }
}

fn open(
    In((prompt, text)): In<(Prompt, String)>,
    mut field: ResMut<TextField>,
    mut commands: Commands,
) {
    field.content = prompt.content;
    field.set(text, Change::Offered);
    commands.insert_resource(prompt);
    Screen::Naming.visit()(&mut commands);
}

/// A problem is shown until the text that had it is changed.
fn forget_the_problem(
    field: Res<TextField>,
    mut prompt: If<ResMut<Prompt>>,
    mut refused: Local<Option<String>>,
) {
    if prompt.problem.is_none() || *refused.get_or_insert_with(|| field.text.clone()) != field.text
    {
        prompt.problem = None;
        *refused = None;
    }
}

fn submit(prompt: Res<Prompt>, mut commands: Commands) {
    (prompt.submit)(&mut commands);
}

/// Adds a letter. `None` removes the last one.
fn press(In(letter): In<Option<char>>, mut prompt: ResMut<Prompt>, mut field: ResMut<TextField>) {
    let mut text = field.text.clone();
    match letter {
        Some(letter) if prompt.is_begun => text.push(letter),
        Some(letter) => text = letter.into(),
        None => drop(text.pop()),
    }
    prompt.is_begun = true;
    field.set(text, Change::Extended);
}

fn page(ui: Ui, prompt: Option<Res<Prompt>>, field: Res<TextField>) -> Page {
    let Some(prompt) = prompt else { return ui.sheet(default(), None, vec![]) };
    let remark = match (&prompt.problem, prompt.help) {
        (Some(problem), _) => name(problem.explain(&ui.locale), Ink::Danger),
        (None, help) => name(help.map(|id| ui.say(id)).unwrap_or_default(), Ink::Dim),
    };
    let has_a_gamepad = *ui.hints.device == Device::Gamepad;
    let done = ui.button("ok", once(submit)).key(Action::Confirm);
    let rest = if has_a_gamepad {
        let space = ui.button("space", once_with(press, Some(' ')));
        let delete = ui.button("delete", once_with(press, None));
        widgets![drawn_keys(&ui, &prompt, &field), ui.footer(vec![space, delete], done)]
    } else {
        // Done stays near the field, above a phone's keyboard.
        widgets![ui.footer(vec![], done), spacer()]
    };
    let heading = ui.say(prompt.heading);
    let content = widgets![text_field(heading.clone(), &field.text, once(submit)), remark, rest];
    let mut page = ui.sheet(heading, None, content);
    page.forgets_its_focus = true;
    if has_a_gamepad { page } else { page.focusing(FIELD) }
}

fn drawn_keys(ui: &Ui, prompt: &Prompt, field: &TextField) -> Widget {
    let keys = match prompt.content {
        Content::Name => KEYS_FOR_A_NAME,
        Content::Code => KEYS_FOR_A_CODE,
        Content::Address => KEYS_FOR_AN_ADDRESS,
    };
    let is_capital = prompt.content == Content::Name && (!prompt.is_begun || field.text.is_empty());
    let keys = keys.chars().map(|key| {
        let letter = if is_capital { key.to_ascii_uppercase() } else { key };
        button(letter, once_with(press, Some(letter))).id(key).padded(0)
    });
    scroll(grid(ui.either(10, 5), keys).gap(4).fill())
}
