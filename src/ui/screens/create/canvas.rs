//! The editor's board: painting by pointer, touch or keys.

use std::collections::HashMap;

use bevy::picking::pointer::{PointerAction, PointerId};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::sharing;
use crate::base::{Notices, Phase};
use crate::data::mazes::MazeList;
use crate::data::settings::{Action, Settings};
use crate::data::storage::Store;
use crate::play::solvability::Solvability;
use crate::play::{Editor, Mirror, NewGame, Tool};
use crate::rules::{Direction, Thing};
use crate::ui::screens::kit::navigation::{Screen, add_page};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::{Ink, LINE, Layout, Panel, Picture, Zoom};
use crate::ui::widgets::{
    Act, Page, Unclaimed, Widget, cycle, edit, grid, icon_button, once, once_with, picture, spacer,
    text, trigger,
};

const ZOOMS: [f32; 4] = [1.0, 2.0, 4.0, 8.0];
const WHEEL_ZOOM: f32 = 1.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow_the_pointer.after(Phase::Act));
    app.add_systems(OnExit(Screen::Canvas), |mut editor: ResMut<Editor>| editor.lift());
    add_page(app, Screen::Canvas, page);
}

/// One finger draws. Two fingers zoom and pan. The mouse wheel zooms.
fn follow_the_pointer(
    mut inputs: MessageReader<Unclaimed>,
    screen: Res<State<Screen>>,
    layout: Res<Layout>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut editor: ResMut<Editor>,
    mut zoom: ResMut<Zoom>,
    mut pressed: Local<HashMap<PointerId, Vec2>>,
    mut was_outside: Local<bool>,
) {
    for Unclaimed(input) in inputs.read() {
        let pointer = input.pointer_id;
        let pixel = input.location.position * window.scale_factor();
        let cell = layout.cell_at(pixel.as_ivec2());
        let is_inside = editor.maze.board.contains(cell) && layout.stage.contains(pixel.as_ivec2());
        let other_finger = pressed.iter().find(|(id, _)| **id != pointer).map(|(_, place)| *place);
        match input.action {
            PointerAction::Release(_) | PointerAction::Cancel => {
                pressed.remove(&pointer);
                editor.lift();
            }
            _ if **screen != Screen::Canvas => pressed.clear(),
            PointerAction::Press(PointerButton::Primary) => {
                pressed.insert(pointer, pixel);
                if other_finger.is_some() {
                    editor.cancel();
                } else if is_inside {
                    editor.lift();
                    editor.move_to(cell);
                    editor.press();
                }
            }
            PointerAction::Move { .. } => {
                let before = pressed.get(&pointer).copied();
                if before.is_some() {
                    pressed.insert(pointer, pixel);
                }
                if let (Some(before), Some(other)) = (before, other_finger) {
                    let spread = pixel.distance(other) / before.distance(other).max(1.0);
                    zoom.change(&layout, spread, before.midpoint(other), pixel.midpoint(other));
                } else if is_inside && *was_outside {
                    editor.skip_to(cell);
                } else if is_inside {
                    editor.move_to(cell);
                }
            }
            PointerAction::Scroll { y, .. } if y != 0.0 => {
                zoom.change(&layout, WHEEL_ZOOM.powf(y.signum()), pixel, pixel)
            }
            _ => {}
        }
        *was_outside = !is_inside;
    }
}

/// Moves the cursor, and keeps it in view.
fn move_cursor(
    In(way): In<Direction>,
    layout: Res<Layout>,
    mut editor: ResMut<Editor>,
    mut zoom: ResMut<Zoom>,
) {
    let next = editor.cursor.beside(way);
    editor.move_to(next);
    let place = layout.rect(editor.cursor).center();
    let view = layout.stage.inflate(-2 * layout.cell);
    zoom.change(&layout, 1.0, place.as_vec2(), place.max(view.min).min(view.max).as_vec2());
}

fn next_zoom(layout: Res<Layout>, editor: Res<Editor>, mut zoom: ResMut<Zoom>) {
    let next = ZOOMS.into_iter().find(|factor| *factor > zoom.factor).unwrap_or(1.0);
    let factor = next / zoom.factor;
    zoom.change(
        &layout,
        factor,
        layout.rect(editor.cursor).center().as_vec2(),
        layout.stage.center().as_vec2(),
    );
}

/// Does `act` if the maze is fit to play, and if not, says why.
pub fn if_fit<A: Act + Clone>(act: A) -> impl Act {
    once_with(act_if_fit::<A>, act)
}

fn act_if_fit<A: Act>(
    In(act): In<A>,
    mut editor: ResMut<Editor>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let flaw = editor.maze.flaw().or_else(|| editor.maze.flaw_in_its_stones());
    match flaw {
        Some((cell, problem)) => {
            editor.lift();
            editor.move_to(cell);
            notices.reply([problem]);
        }
        None => act(&mut commands),
    }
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

fn choose_tool(tool: Tool) -> impl Act {
    edit(move |editor: &mut Editor| {
        editor.lift();
        editor.tool = tool;
    })
}

fn choose_thing(thing: Thing) -> impl Act {
    edit(move |editor: &mut Editor| {
        editor.lift();
        editor.tool = Tool::Thing;
        editor.thing = thing;
    })
}

/// Goes through the palette: each tool, and then each thing.
fn choose_the_next(editor: &mut Editor) {
    editor.lift();
    if editor.tool == Tool::Thing && Some(&editor.thing) != Thing::ALL.last() {
        editor.thing = cycle(Thing::ALL, &editor.thing, 1);
    } else {
        editor.tool = cycle(Tool::ALL, &editor.tool, 1);
        editor.thing = Thing::ALL[0];
    }
}

fn toggle_pen(editor: &mut Editor) {
    if editor.is_drawing() {
        editor.lift();
    } else {
        editor.press();
    }
}

/// Paints at the cursor. A line and a box need two presses, one for each end.
fn paint_at_cursor(editor: &mut Editor) {
    let was_drawing = editor.is_drawing();
    if !was_drawing {
        editor.press();
    }
    if was_drawing || !matches!(editor.tool, Tool::Line | Tool::Box) {
        editor.lift();
    }
}

fn page(ui: Ui, editor: Res<Editor>, zoom: Res<Zoom>, solvability: Res<Solvability>) -> Page {
    let palette = palette(&ui, &editor, &zoom);
    let verdict = sharing::verdict(&ui, &editor.maze, &solvability);
    let has_room = verdict.is_none() || !ui.layout.is_cramped();
    let help = tool_help(&ui, &palette, &editor).filter(|_| has_room);
    let about = Some(down![verdict, help].gap(2));
    let buttons = ui.rows(vec![
        widgets![
            ui.button("back", Screen::Mazes.opener()).unhinted_key(Action::Back),
            ui.button("share", sharing::as_a_link(&editor.maze)).unhinted_key(Action::Link)
        ],
        widgets![
            ui.button("save", if_fit(once(save))).unhinted_key(Action::File),
            ui.button("try", if_fit(trigger(NewGame::Trial))).key(Action::View).primary()
        ],
    ]);
    let frame = ui.round_the_board(vec![], about, widgets![palette.gap(4), buttons]);

    let mut page = Page::unfocused(frame)
        .shortcut(Action::Start, edit(paint_at_cursor))
        .shortcut(Action::Pause, edit(toggle_pen))
        .shortcut(Action::Retry, edit(choose_the_next));
    for &way in Direction::ALL.iter() {
        page = page.shortcut(Action::Steer(way), once_with(move_cursor, way));
    }
    page
}

fn palette(ui: &Ui, editor: &Editor, zoom: &Zoom) -> Widget {
    let tools = Tool::ALL.iter().filter(|tool| **tool != Tool::Thing).map(|&tool| {
        let id = format!("tool-{tool}");
        palette_button(ui, &id, &id, choose_tool(tool)).chosen(tool == editor.tool)
    });
    let things = Thing::ALL.iter().map(|&thing| {
        let id = format!("thing-{thing}");
        let is_chosen = editor.tool == Tool::Thing && thing == editor.thing;
        let button = ui.explained(&id, choose_thing(thing)).padded(0).chosen(is_chosen);
        button.showing(picture(Picture::Thing(thing)).height(LINE + 3))
    });
    let mirror_glyph = format!("mirror-{}", editor.mirror);
    let next_mirror =
        edit(|editor: &mut Editor| editor.mirror = cycle(Mirror::ALL, &editor.mirror, 1));
    let buttons = widgets![
        tools,
        things,
        palette_button(ui, "undo", "undo", edit(Editor::undo)).unhinted_key(Action::Undo),
        palette_button(ui, "redo", "redo", edit(Editor::redo)).unhinted_key(Action::Redo),
        palette_button(ui, &mirror_glyph, "mirror", next_mirror)
            .chosen(editor.mirror != Mirror::Off),
        palette_button(ui, "zoom", "zoom", once(next_zoom)).chosen(zoom.factor > 1.0),
        palette_button(ui, "options", "options", Screen::Editor.visit()),
    ];
    let columns = if matches!(ui.layout.panel, Panel::Beside(_)) && !ui.is_low() { 5 } else { 7 };
    grid(columns, buttons)
}

/// An icon button, labelled by the message `id` and explained by the message `id-help`.
fn palette_button(ui: &Ui, glyph: &str, id: &str, act: impl Act) -> Widget {
    icon_button(glyph, ui.say(id), act).id(id).help(ui.say(&format!("{id}-help"))).padded(0)
}

/// Explains the palette button that the player is attending to, or else the chosen one.
fn tool_help(ui: &Ui, palette: &Widget, editor: &Editor) -> Option<Widget> {
    let chosen = match editor.tool {
        Tool::Thing => format!("thing-{}", editor.thing),
        tool => format!("tool-{tool}"),
    };
    let controls = palette.controls();
    let find = |id: &str| controls.iter().find(|control| control.id == id);
    let control = find(ui.focus.attended()).or_else(|| find(&chosen))?;
    let help = text(&control.help, Ink::Dim);
    let keys = key_hints(ui).filter(|_| !editor.maze.is_a_puzzle);
    Some(down![text(&control.label, Ink::Accent), help, keys].gap(0))
}

/// The keys that draw without a pointer. They are listed only if the panel has room.
fn key_hints(ui: &Ui) -> Option<Widget> {
    if !matches!(ui.layout.panel, Panel::Beside(_)) || ui.is_low() {
        return None;
    }
    let row = |id, action| {
        let key = ui.hints.of(action)?;
        Some(across![text(ui.say(id), Ink::Dim), spacer(), text(key, Ink::Bright)])
    };
    let rows = down![
        row("draw", Action::Start)?,
        row("next-tool", Action::Retry)?,
        row("to-the-buttons", Action::Tab(1))?
    ];
    Some(rows.gap(0).unspoken().styled(|node| node.margin.top = px(LINE)))
}
