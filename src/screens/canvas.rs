//! The editor's board: painting by pointer, touch or keys.

use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::page::{Page, Style, cycle};
use super::{Screen, add_page};
use crate::Phase;
use crate::editor::{Editor, Tool};
use crate::input::{Action, Device};
use crate::locale::Locale;
use crate::notices::tell;
use crate::play::{self, Pilots};
use crate::replay::Label;
use crate::rules::{Direction, Game, Maze, Mode, Options, Snapshot, Status};
use crate::settings::Settings;
use crate::view::{Ink, Layout};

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
fn show_the_maze(world: &mut World) {
    let maze = world.resource::<Editor>().maze.clone();
    let mut options = Options::new(Mode::Classic, 0);
    options.snakes = maze.starts.len() as u8;
    let (options, game) = (options.in_maze(maze), world.resource::<Game>());
    if game.options != options || game.status != Status::Draw {
        let mut start = Snapshot::new(options);
        start.status = Status::Draw;
        start.restore(world);
        world.insert_resource(Pilots::default());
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

/// Does `act` with the maze if it is fit to play, and if not, says why.
pub(super) fn if_fit(act: fn(&mut World, &Maze)) -> impl Fn(&mut World) + Copy {
    move |world| {
        let maze = world.resource::<Editor>().maze.clone();
        match maze.flaw() {
            Some((cell, problem)) => {
                let mut editor = world.resource_mut::<Editor>();
                editor.lift();
                editor.move_to(cell);
                tell(world, [problem]);
            }
            None => act(world, &maze),
        }
    }
}

fn try_it(world: &mut World, maze: &Maze) {
    let mut options = Options::new(Mode::Arcade, play::next_seed(world));
    options.pace = world.resource::<Settings>().pace;
    play::begin(world, options.in_maze(maze.clone().into()), Label::trial());
}

fn page(
    locale: Res<Locale>,
    editor: Res<Editor>,
    layout: Res<Layout>,
    device: Res<Device>,
) -> Page {
    let unless_by_touch =
        |id: &str| if *device == Device::Touch { default() } else { say!(locale, id) };
    let edit = |act: fn(&mut Editor)| move |world: &mut World| act(&mut world.resource_mut());
    let tool = format!("tool-{}", editor.tool);
    let page = Direction::ALL.iter().fold(Page::new(Style::Margins), |page, &turn| {
        let way = layout.on_board(turn);
        page.shortcut(Action::Steer(turn), default(), move |world| {
            let mut editor = world.resource_mut::<Editor>();
            let next = editor.cursor.beside(way);
            editor.move_to(next);
        })
    });
    let dot = edit(|editor| {
        editor.press();
        editor.lift();
    });
    let pen = edit(|editor| if editor.is_drawing() { editor.lift() } else { editor.press() });
    let next_tool = edit(|editor| {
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
        .shortcut(Action::View, say!(locale, "try"), if_fit(try_it))
        .shortcut(Action::Back, say!(locale, "menu"), Screen::Editor.opener())
}
