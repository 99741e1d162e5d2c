//! Typing a name or a room's code, on the keyboard or on keys that are drawn for a finger or a gamepad.

use std::sync::Arc;

use bevy::prelude::*;

use super::browsing::Browsing;
use crate::base::{Notices, Phase};
use crate::data::invitation::RoomCode;
use crate::data::mazes::MazeList;
use crate::data::settings::{Action, Settings};
use crate::data::storage::Store;
use crate::net::protocol::LONGEST_NAME;
use crate::play::Editor;
use crate::rules::Maze;
use crate::ui::input::{Listening, Typed};
use crate::ui::screens::kit::navigation::{Screen, add_page, go_back};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::online::joining;
use crate::ui::view::Ink;
use crate::ui::widgets::{Act, Page, button, edit, grid, name, once, once_with, panel, scroll};

const KEYS: &str = "1234567890qwertyuiopasdfghjkl'zxcvbnm-!?";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Naming>();
    app.add_systems(OnEnter(Screen::Naming), |mut listening: ResMut<Listening>| {
        *listening = Listening::Text
    });
    app.add_systems(OnExit(Screen::Naming), |mut listening: ResMut<Listening>| {
        *listening = default()
    });
    app.add_systems(PreUpdate, read_typing.after(Phase::Read).before(Phase::Act));
    add_page(app, Screen::Naming, page);
}

/// What the text is for.
#[derive(Clone, Default)]
pub enum Subject {
    /// The maze in the editor.
    #[default]
    Drawing,
    Maze(Arc<Maze>),
    Player,
    Code,
}

#[derive(Resource, Default)]
struct Naming {
    subject: Subject,
    name: String,
    /// Until typing has begun, the old name is selected, and the first letter replaces it.
    is_begun: bool,
}

impl Naming {
    /// Adds a letter. `None` is Backspace, which removes the last letter.
    fn press(&mut self, letter: Option<char>) {
        let is_first = !self.is_begun;
        self.is_begun = true;
        let Some(mut letter) = letter else {
            self.name.pop();
            return;
        };
        if matches!(self.subject, Subject::Code) {
            letter = letter.to_ascii_uppercase();
        }
        let longest = match self.subject {
            Subject::Player => LONGEST_NAME,
            Subject::Code => RoomCode::LENGTH,
            Subject::Drawing | Subject::Maze(_) => Maze::LONGEST_NAME,
        };
        if is_first {
            self.name = letter.into();
        } else if self.name.chars().count() < longest {
            self.name.push(letter);
        }
    }
}

fn read_typing(mut typed: MessageReader<Typed>, mut naming: ResMut<Naming>) {
    for key in typed.read() {
        naming.press(key.0);
    }
}

/// Opens the screen, with the present name of `subject` selected.
pub fn begin(subject: Subject) -> impl Act {
    once_with(open, subject)
}

fn open(
    In(subject): In<Subject>,
    settings: Res<Settings>,
    editor: Res<Editor>,
    mut naming: ResMut<Naming>,
    mut commands: Commands,
) {
    let name = match &subject {
        Subject::Drawing => &editor.maze.name,
        Subject::Maze(maze) => &maze.name,
        Subject::Player => &settings.name,
        Subject::Code => "",
    };
    *naming = Naming { name: name.into(), is_begun: name.is_empty(), subject };
    Screen::Naming.visit()(&mut commands);
}

fn finish(
    naming: Res<Naming>,
    store: Res<Store>,
    mut editor: ResMut<Editor>,
    mut mazes: ResMut<MazeList>,
    mut browsing: ResMut<Browsing>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match &naming.subject {
        Subject::Player => settings.name = naming.name.trim().into(),
        Subject::Code => {
            match naming.name.parse() {
                Ok(code) => commands.run_system_cached_with(joining::enter_by_code, code),
                Err(_) => notices.reply([phrase!("enter-code-help")]),
            }
            return;
        }
        Subject::Drawing | Subject::Maze(_) if naming.name.trim().is_empty() => {
            notices.reply([phrase!("no-name")]);
            return;
        }
        Subject::Drawing => editor.change(|maze| maze.rename(&naming.name)),
        Subject::Maze(old) => {
            let mut renamed = (**old).clone();
            renamed.rename(&naming.name);
            let renamed = mazes.replace(Some(old), &renamed, &store);
            store.confirm(mazes.file_of(&renamed), phrase!("saved-as", name = renamed.name));
            if settings.game.maze.as_ref() == Some(old) {
                settings.game.maze = Some(renamed.clone());
            }
            if editor.maze == *old {
                editor.open(renamed.clone());
            } else if editor.original.as_ref() == Some(old) {
                // Saving the drawing must replace this maze, and not undo its new name.
                editor.original = Some(renamed.clone());
                editor.change(|maze| maze.rename(&renamed.name));
            }
            browsing.shown = Some(renamed);
        }
    }
    commands.run_system_cached(go_back);
}

fn page(ui: Ui, naming: Res<Naming>) -> Page {
    let press = |letter| edit(move |naming: &mut Naming| naming.press(letter));
    let is_at_the_start = !naming.is_begun || naming.name.is_empty();
    let keys = KEYS.chars().map(|key| {
        let letter = if is_at_the_start { key.to_ascii_uppercase() } else { key };
        button(letter, press(Some(letter))).id(key).padded(0)
    });
    let field = if naming.is_begun {
        name(format!("{}_", naming.name), Ink::Bright)
    } else {
        down![name(&naming.name, Ink::Ground)].on(Ink::Dim)
    };
    let others = widgets![ui.button("space", press(Some(' '))), ui.button("delete", press(None))];
    let content = widgets![
        panel(across![field].centred()),
        scroll(grid(ui.either(10, 5), keys).gap(4).fill()),
        ui.footer(others, ui.button("ok", once(finish)).key(Action::Confirm))
    ];
    let heading = if matches!(naming.subject, Subject::Code) { "enter-code" } else { "name" };
    ui.sheet(ui.say(heading), None, content)
}
