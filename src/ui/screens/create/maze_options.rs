//! The options of the maze in the editor: its name, size, goal and twists.

use bevy::prelude::*;

use super::mazes;
use super::text_entry;
use crate::data::mazes::MazeList;
use crate::data::settings::Settings;
use crate::data::storage::Store;
use crate::play::Editor;
use crate::rules::{Maze, Rival};
use crate::ui::screens::kit::navigation::{Screen, add_page, go_back};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::kit::twists;
use crate::ui::screens::kit::twists::Chosen;
use crate::ui::view::{Ink, Picture, Scene};
use crate::ui::widgets::{
    Page, Widget, cycle, edit, grid, name, once, picture, stepper, switch, text,
};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Editor, page);
}

fn page(ui: Ui, editor: Res<Editor>) -> Page {
    let change = |act: fn(&mut Editor, i32)| move |by| edit(move |editor| act(editor, by));
    let (maze, title) = (&editor.maze, editor.maze.title(&ui.locale));
    let goal = maze.goal_or_foods().map_or_else(|| ui.say("fill-it"), |goal| goal.to_string());
    let change_goal = change(|editor, by| {
        editor.change(|maze| {
            maze.goal = maze
                .goal_or_foods()
                .unwrap_or(0)
                .checked_add_signed(by)
                .filter(|it| (1..=999).contains(it))
        })
    });
    let twists = twists::tiles(
        &ui,
        Chosen { wrap: maze.wrap, foods: maze.foods, twists: maze.twists },
        |it| {
            edit(move |editor: &mut Editor| {
                editor.change(|maze| {
                    (maze.wrap, maze.foods, maze.twists) = (it.wrap, it.foods, it.twists)
                })
            })
        },
    );
    let or_none = |steps: Option<u64>| steps.map_or_else(|| ui.say("false"), |it| it.to_string());
    let named = across![text(ui.say("name"), Ink::Dim), name(&title, Ink::Bright)].centred();
    let controls = down![
        grid(
            2,
            [
                ui.button("name", text_entry::begin(text_entry::Subject::Drawing))
                    .showing(named)
                    .value(title),
                stepper(ui.say("goal"), goal, change_goal).help(ui.say("goal-help")),
                stepper(
                    ui.say("survive"),
                    or_none(maze.survive),
                    change(|editor, by| editor.change(|maze| maze.survive = maze
                        .survive
                        .unwrap_or(0)
                        .checked_add_signed((10 * by).into())
                        .filter(|it| (1..=9990).contains(it))))
                )
                .help(ui.say("survive-help")),
                stepper(
                    ui.say("length"),
                    maze.length.unwrap_or(2).to_string(),
                    change(|editor, by| editor.change(|maze| maze.length =
                        Some(maze.length.unwrap_or(2).saturating_add_signed(by as isize).min(99))
                            .filter(|it| *it > 2)))
                )
                .help(ui.say("length-help")),
                stepper(
                    ui.say("width"),
                    maze.board.width().to_string(),
                    change(|it, by| it.resize(by, 0))
                ),
                stepper(
                    ui.say("height"),
                    maze.board.height().to_string(),
                    change(|it, by| it.resize(0, by))
                ),
            ]
        ),
        switch(
            ui.say("puzzle"),
            ui.say(&maze.is_a_puzzle.to_string()),
            maze.is_a_puzzle,
            edit(|editor: &mut Editor| editor.change(|maze| maze.is_a_puzzle ^= true))
        )
        .help(ui.say("puzzle-help")),
        (0..maze.rivals.len().max((maze.rivals.len() + 1).min(maze.starts.len() - 1)))
            .map(|index| rival(&ui, maze, index)),
        twists.fill(),
    ]
    .fill();
    let preview =
        twists::preview(&ui).unwrap_or_else(|| Picture::Start(editor.options(), Scene::Arcade));
    let view = down![picture(preview), ui.help_for(&controls)];
    let others = mazes::sharing(&ui, maze);
    let footer = ui.footer(others, ui.button("draw", once(go_back)));
    ui.sheet(ui.say("options"), None, widgets![ui.with_a_view(controls, view), footer])
}

/// Who steers the snake after so many rivals.
fn rival(ui: &Ui, maze: &Maze, index: usize) -> Widget {
    let now = maze.rivals.get(index).copied();
    let change = move |by| {
        edit(move |editor: &mut Editor| {
            editor.change(|maze| {
                let choices =
                    Vec::from_iter([None].into_iter().chain(Rival::ALL.iter().copied().map(Some)));
                maze.rivals
                    .splice(index..index + usize::from(now.is_some()), cycle(&choices, &now, by));
            })
        })
    };
    let id = now.map(|rival| format!("rival-{rival}"));
    let help = id.as_ref().map(|id| ui.say(&format!("{id}-help"))).unwrap_or_default();
    stepper(ui.say("rival"), ui.say(id.as_deref().unwrap_or("nobody")), change)
        .id(format!("rival-{index}"))
        .help(help)
}

/// Saves the drawing in place of the maze that it was opened from, if that is the player's own.
pub fn save(
    mut editor: ResMut<Editor>,
    mut mazes: ResMut<MazeList>,
    store: Res<Store>,
    mut settings: ResMut<Settings>,
) {
    let saved = mazes.replace(editor.original.as_deref(), &editor.maze, &store);
    store.confirm(mazes.file_of(&saved), phrase!("saved-as", name = saved.name));
    if settings.game.maze.is_some() && settings.game.maze == editor.original {
        settings.game.maze = Some(saved.clone());
    }
    editor.original = Some(saved.clone());
    editor.maze = saved;
}
