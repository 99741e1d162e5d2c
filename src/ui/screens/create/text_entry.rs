//! Typing a name or a room's code, on the keyboard or on keys that are drawn for a finger or a gamepad.

use std::sync::Arc;

use bevy::prelude::*;

use super::mazes::Browsing;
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
use crate::ui::screens::online::entrance;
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
    let read = |mut typed: MessageReader<Typed>, mut naming: ResMut<Naming>| {
        typed.read().for_each(|it| naming.press(it.0))
    };
    app.add_systems(PreUpdate, read.after(Phase::Read).before(Phase::Act));
    add_page(app, Screen::Naming, page);
}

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
    /// Until then the old name is selected, and the first letter replaces it.
    is_begun: bool,
}

impl Naming {
    /// Adds a letter, or with none, takes the last away.
    fn press(&mut self, letter: Option<char>) {
        let longest = match self.subject {
            Subject::Player => LONGEST_NAME,
            Subject::Code => RoomCode::LENGTH,
            _ => Maze::LONGEST_NAME,
        };
        let letter = letter.map(|it| {
            if matches!(self.subject, Subject::Code) { it.to_ascii_uppercase() } else { it }
        });
        let is_first = !std::mem::replace(&mut self.is_begun, true);
        match letter {
            Some(letter) if is_first => self.name = letter.into(),
            Some(letter) if self.name.chars().count() < longest => self.name.push(letter),
            Some(_) => {}
            None => _ = self.name.pop(),
        }
    }
}

pub fn begin(subject: Subject) -> impl Act {
    let begin = |In(subject): In<Subject>,
                 settings: Res<Settings>,
                 editor: Res<Editor>,
                 mut naming: ResMut<Naming>,
                 mut commands: Commands| {
        let name = match &subject {
            Subject::Drawing => &editor.maze.name,
            Subject::Maze(maze) => &maze.name,
            Subject::Player => &settings.name,
            Subject::Code => "",
        };
        *naming = Naming { name: name.into(), is_begun: name.is_empty(), subject };
        Screen::Naming.visit()(&mut commands);
    };
    once_with(begin, subject)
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
            return match naming.name.parse() {
                Ok(code) => commands.run_system_cached_with(entrance::enter_by_code, code),
                Err(_) => notices.reply([phrase!("enter-code-help")]),
            };
        }
        _ if naming.name.trim().is_empty() => return notices.reply([phrase!("no-name")]),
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
    let field = match naming.is_begun {
        true => name(format!("{}_", naming.name), Ink::Bright),
        false => down![name(&naming.name, Ink::Ground)].on(Ink::Dim),
    };
    let others = widgets![ui.button("space", press(Some(' '))), ui.button("delete", press(None))];
    let content = widgets![
        panel(across![field].centred()),
        scroll(grid(ui.either(10, 5), keys).gap(4).fill()),
        ui.footer(others, ui.button("ok", once(finish)).key(Action::Confirm))
    ];
    ui.sheet(
        ui.say(if matches!(naming.subject, Subject::Code) { "enter-code" } else { "name" }),
        None,
        content,
    )
}
