//! The options of the maze in the editor: its name, size, goal and twists.

use bevy::prelude::*;

use super::{renaming, sharing};
use crate::play::Editor;
use crate::rules::{Maze, Place, Rival};
use crate::ui::screens::kit::navigation::{Screen, add_page, go_back};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::kit::twists;
use crate::ui::screens::kit::twists::Chosen;
use crate::ui::view::{Ink, Picture};
use crate::ui::widgets::{
    Act, Page, Widget, cycle, edit, grid, name, once, picture, stepper, switch, text,
};

const HIGHEST_GOAL: u32 = 999;
/// The steps to survive go up and down by this many.
const SURVIVAL_INCREMENT: i32 = 10;
const LONGEST_SURVIVAL: u64 = 9990;
const DEFAULT_LENGTH: usize = 2;
const LONGEST_LENGTH: usize = 99;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Editor, page);
}

fn page(ui: Ui, editor: Res<Editor>) -> Page {
    let maze = &editor.maze;
    let chosen = Chosen { wrap: maze.wrap, foods: maze.foods, twists: maze.twists };
    let twists = twists::tiles(&ui, chosen, maze.starts.len() > 1, |next| {
        change_maze(move |maze| {
            maze.wrap = next.wrap;
            maze.foods = next.foods;
            maze.twists = next.twists;
        })
    });
    let puzzle = switch(
        ui.say("puzzle"),
        ui.say(&maze.is_a_puzzle.to_string()),
        maze.is_a_puzzle,
        change_maze(|maze| maze.is_a_puzzle = !maze.is_a_puzzle),
    );
    // The first start is the player's. If another is free, one more row offers a new rival.
    let has_a_free_start = maze.rivals.len() + 1 < maze.starts.len();
    let rival_rows = maze.rivals.len() + usize::from(has_a_free_start);
    let controls = down![
        grid(2, name_and_numbers(&ui, maze)),
        place_stepper(&ui, maze),
        puzzle.help(ui.say("puzzle-help")),
        (0..rival_rows).map(|index| rival_stepper(&ui, maze, index)),
        twists.fill(),
    ]
    .fill();
    let preview = twists::preview(&ui)
        .unwrap_or_else(|| Picture::Start(editor.options(), maze.place.unwrap_or(Place::Meadow)));
    let view = down![picture(preview), ui.help_for(&controls)];
    let others = sharing::buttons(&ui, maze);
    let footer = ui.footer(others, ui.button("draw", once(go_back)));
    ui.sheet(ui.say("options"), None, widgets![ui.with_a_view(controls, view), footer])
}

fn name_and_numbers(ui: &Ui, maze: &Maze) -> Vec<Widget> {
    let title = maze.title(&ui.locale);
    let caption = across![text(ui.say("name"), Ink::Dim), name(&title, Ink::Bright)].centred();
    let rename = renaming::rename_the_drawing(&maze.name);
    let goal = maze.goal_or_foods().map_or_else(|| ui.say("fill-it"), |goal| goal.to_string());
    let survive = maze.survive.map_or_else(|| ui.say("false"), |steps| steps.to_string());
    let length = maze.length.unwrap_or(DEFAULT_LENGTH).to_string();
    let resize = |wider, taller| edit(move |editor: &mut Editor| editor.resize(wider, taller));
    vec![
        ui.button("name", rename).showing(caption).value(title),
        stepper(ui.say("goal"), goal, change_goal).help(ui.say("goal-help")),
        stepper(ui.say("survive"), survive, change_survival).help(ui.say("survive-help")),
        stepper(ui.say("length"), length, change_length).help(ui.say("length-help")),
        stepper(ui.say("width"), maze.board.width().to_string(), move |by| resize(by, 0)),
        stepper(ui.say("height"), maze.board.height().to_string(), move |by| resize(0, by)),
    ]
}

/// Changes the maze in the editor, in a way that can be undone.
fn change_maze(change: impl Fn(&mut Maze) + Clone + Send + Sync + 'static) -> impl Act {
    edit(move |editor: &mut Editor| editor.change(&change))
}

fn change_goal(by: i32) -> impl Act {
    change_maze(move |maze| {
        let goal = maze.goal_or_foods().unwrap_or(0).checked_add_signed(by);
        maze.goal = goal.filter(|goal| (1..=HIGHEST_GOAL).contains(goal));
    })
}

fn change_survival(by: i32) -> impl Act {
    change_maze(move |maze| {
        let steps = maze.survive.unwrap_or(0).checked_add_signed((SURVIVAL_INCREMENT * by).into());
        maze.survive = steps.filter(|steps| (1..=LONGEST_SURVIVAL).contains(steps));
    })
}

fn change_length(by: i32) -> impl Act {
    change_maze(move |maze| {
        let length = maze.length.unwrap_or(DEFAULT_LENGTH).saturating_add_signed(by as isize);
        maze.length = (length > DEFAULT_LENGTH).then_some(length.min(LONGEST_LENGTH));
    })
}

fn place_stepper(ui: &Ui, maze: &Maze) -> Widget {
    let current = maze.place.unwrap_or(Place::Meadow);
    let change = move |by| {
        let place = cycle(Place::ALL, &current, by);
        // A maze that names no place is in the meadow, and earlier releases can open it.
        change_maze(move |maze| maze.place = (place != Place::Meadow).then_some(place))
    };
    stepper(ui.say("place"), ui.say(current.word()), change).id("place")
}

/// Chooses the kind of the rival at `index`. Choosing nobody removes that rival.
fn rival_stepper(ui: &Ui, maze: &Maze, index: usize) -> Widget {
    let current = maze.rivals.get(index).copied();
    let change = move |by| {
        change_maze(move |maze| {
            let mut choices = vec![None];
            choices.extend(Rival::ALL.iter().copied().map(Some));
            if current.is_some() {
                maze.rivals.remove(index);
            }
            if let Some(rival) = cycle(&choices, &current, by) {
                maze.rivals.insert(index, rival);
            }
        })
    };
    let id = current.map(|rival| format!("rival-{rival}"));
    let help = id.as_ref().map(|id| ui.say(&format!("{id}-help"))).unwrap_or_default();
    stepper(ui.say("rival"), ui.say(id.as_deref().unwrap_or("nobody")), change)
        .id(format!("rival-{index}"))
        .help(help)
}
