//! The editor's board: painting by pointer, touch or keys.

use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::{Screen, add_page};
use crate::base::{Locale, Notices, Phase};
use crate::data::settings::Action;
use crate::play;
use crate::play::{Editor, Pilots, Tool};
use crate::rules::{Direction, Game, Mode, Options, Snapshot, Status};
use crate::ui::input::Device;
use crate::ui::view::{Ink, Layout};
use crate::ui::widgets::{Act, Page, Style, cycle, edit, once, once_with};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PointerInput>();
    app.add_systems(PreUpdate, follow_the_pointer.after(Phase::Act));
    app.add_systems(
        Update,
        show_the_maze
            .run_if(in_state(Screen::Canvas).or_else(in_state(Screen::Editor)))
            .before(Phase::React),
    );
    app.add_systems(OnExit(Screen::Canvas), |mut editor: ResMut<Editor>| editor.lift());
    add_page(app, Screen::Canvas, page);
}

/// The maze is shown as the start of a game that is not played, so the usual systems draw it.
fn show_the_maze(editor: Res<Editor>, game: Res<Game>, mut commands: Commands) {
    let mut options = Options::new(Mode::Classic, 0).in_maze(editor.maze.clone());
    options.snakes = editor.maze.starts.len() as u8;
    if game.options != options || game.status != Status::Draw {
        let mut start = Snapshot::new(options);
        start.status = Status::Draw;
        commands.queue(play::restore(start));
        commands.insert_resource(Pilots::default());
    }
}

fn follow_the_pointer(
    mut inputs: MessageReader<PointerInput>,
    screen: Res<State<Screen>>,
    layout: Res<Layout>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut editor: ResMut<Editor>,
) {
    for input in inputs.read().filter(|_| **screen == Screen::Canvas) {
        let cell = layout.cell_at((input.location.position * window.scale_factor()).as_ivec2());
        let is_on_the_board = editor.maze.board.contains(cell);
        match input.action {
            PointerAction::Press(PointerButton::Primary) if is_on_the_board => {
                editor.lift();
                editor.move_to(cell);
                editor.press();
            }
            PointerAction::Move { .. } if is_on_the_board => editor.move_to(cell),
            PointerAction::Release(_) | PointerAction::Cancel => editor.lift(),
            _ => {}
        }
    }
}

/// Does `act` if the maze is fit to play, and if not, says why.
pub(super) fn if_fit<A: Act + Clone>(act: A) -> impl Act {
    let check = |In(act): In<A>,
                 mut editor: ResMut<Editor>,
                 mut notices: ResMut<Notices>,
                 mut commands: Commands| match editor.maze.flaw() {
        Some((cell, problem)) => {
            editor.lift();
            editor.move_to(cell);
            notices.tell([problem]);
        }
        None => act(&mut commands),
    };
    once_with(check, act)
}

fn page(
    locale: Res<Locale>,
    editor: Res<Editor>,
    layout: Res<Layout>,
    device: Res<Device>,
) -> Page {
    let unless_by_touch =
        |id: &str| if *device == Device::Touch { default() } else { say!(locale, id) };
    let tool = format!("tool-{}", editor.tool);
    let page = Direction::ALL.iter().fold(Page::new(Style::Margins), |page, &turn| {
        let way = layout.on_board(turn);
        page.shortcut(
            Action::Steer(turn),
            default(),
            edit(move |editor: &mut Editor| editor.move_to(editor.cursor.beside(way))),
        )
    });
    let dot = edit(|editor: &mut Editor| {
        editor.press();
        editor.lift();
    });
    let pen = edit(
        |editor: &mut Editor| if editor.is_drawing() { editor.lift() } else { editor.press() },
    );
    let next_tool = edit(|editor: &mut Editor| {
        editor.lift();
        editor.tool = cycle(Tool::ALL, &editor.tool, 1);
    });
    page.heading(say!(locale, tool), Ink::Accent)
        .line(say!(locale, format!("{tool}-help")), Ink::Dim)
        .shortcut(Action::Start, unless_by_touch("paint"), dot)
        .shortcut(
            Action::Pause,
            unless_by_touch(if editor.is_drawing() { "lift" } else { "pen" }),
            pen,
        )
        .shortcut(Action::Retry, say!(locale, "tool"), next_tool)
        .shortcut(Action::Undo, say!(locale, "undo"), edit(Editor::undo))
        .shortcut(Action::View, say!(locale, "try"), if_fit(once(play::start_trial)))
        .shortcut(Action::Back, say!(locale, "menu"), Screen::Editor.opener())
}
