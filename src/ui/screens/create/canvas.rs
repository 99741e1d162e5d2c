//! The editor's board: painting by pointer, touch or keys.

use std::collections::HashMap;

use bevy::picking::pointer::{PointerAction, PointerId};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::maze_options;
use crate::base::{Notices, Phase};
use crate::data::settings::Action;
use crate::play::{Editor, Mirror, NewGame, Tool};
use crate::rules::{Direction, Thing};
use crate::ui::screens::kit::navigation::{Screen, add_page};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::{Ink, LINE, Layout, Panel, Zoom};
use crate::ui::widgets::{
    Act, Page, Unclaimed, Widget, cycle, edit, grid, icon_button, once, once_with, spacer, text,
    trigger,
};

const ZOOMS: [f32; 4] = [1.0, 2.0, 4.0, 8.0];
const WHEEL_ZOOM: f32 = 1.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow_the_pointer.after(Phase::Act));
    app.add_systems(OnExit(Screen::Canvas), |mut editor: ResMut<Editor>| editor.lift());
    add_page(app, Screen::Canvas, page);
}

/// One finger draws. Two zoom and pan, as the wheel zooms.
fn follow_the_pointer(
    mut inputs: MessageReader<Unclaimed>,
    screen: Res<State<Screen>>,
    layout: Res<Layout>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut editor: ResMut<Editor>,
    mut zoom: ResMut<Zoom>,
    mut down: Local<HashMap<PointerId, Vec2>>,
    mut is_outside: Local<bool>,
) {
    for Unclaimed(input) in inputs.read() {
        let (pointer, pixel) = (input.pointer_id, input.location.position * window.scale_factor());
        let cell = layout.cell_at(pixel.as_ivec2());
        let is_inside = editor.maze.board.contains(cell) && layout.stage.contains(pixel.as_ivec2());
        let other = down.iter().find(|(each, _)| **each != pointer).map(|(_, place)| *place);
        match input.action {
            PointerAction::Release(_) | PointerAction::Cancel => {
                down.remove(&pointer);
                editor.lift();
            }
            _ if **screen != Screen::Canvas => down.clear(),
            PointerAction::Press(PointerButton::Primary) => {
                down.insert(pointer, pixel);
                if other.is_some() {
                    editor.cancel();
                } else if is_inside {
                    editor.lift();
                    editor.move_to(cell);
                    editor.press();
                }
            }
            PointerAction::Move { .. } => {
                match (down.get_mut(&pointer).map(|it| std::mem::replace(it, pixel)), other) {
                    (Some(before), Some(other)) => {
                        let spread = pixel.distance(other) / before.distance(other).max(1.0);
                        zoom.change(&layout, spread, before.midpoint(other), pixel.midpoint(other));
                    }
                    _ if !is_inside => {}
                    _ if *is_outside => editor.skip_to(cell),
                    _ => editor.move_to(cell),
                }
            }
            PointerAction::Scroll { y, .. } if y != 0.0 => {
                zoom.change(&layout, WHEEL_ZOOM.powf(y.signum()), pixel, pixel)
            }
            _ => {}
        }
        *is_outside = !is_inside;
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
    let (place, view) =
        (layout.rect(editor.cursor).center(), layout.stage.inflate(-2 * layout.cell));
    zoom.change(&layout, 1.0, place.as_vec2(), place.max(view.min).min(view.max).as_vec2());
}

fn next_zoom(layout: Res<Layout>, editor: Res<Editor>, mut zoom: ResMut<Zoom>) {
    let factor = ZOOMS.into_iter().find(|it| *it > zoom.factor).unwrap_or(1.0) / zoom.factor;
    zoom.change(
        &layout,
        factor,
        layout.rect(editor.cursor).center().as_vec2(),
        layout.stage.center().as_vec2(),
    );
}

/// Does `act` if the maze is fit to play, and if not, says why.
pub fn if_fit<A: Act + Clone>(act: A) -> impl Act {
    let check = |In(act): In<A>,
                 mut editor: ResMut<Editor>,
                 mut notices: ResMut<Notices>,
                 mut commands: Commands| match editor
        .maze
        .flaw()
        .or_else(|| editor.maze.flaw_in_its_stones())
    {
        Some((cell, problem)) => {
            editor.lift();
            editor.move_to(cell);
            notices.reply([problem]);
        }
        None => act(&mut commands),
    };
    once_with(check, act)
}

fn choose_tool(tool: Tool) -> impl Act {
    edit(move |editor: &mut Editor| {
        editor.lift();
        editor.tool = tool;
    })
}

fn page(ui: Ui, editor: Res<Editor>, zoom: Res<Zoom>) -> Page {
    let icon =
        |glyph: &str, id: &str| (glyph.to_owned(), ui.say(id), ui.say(&format!("{id}-help")));
    fn tool((glyph, label, help): (String, String, String), act: impl Act) -> Widget {
        icon_button(&glyph, label, act).help(help).padded(0)
    }
    // Once it is in hand, pressing it again takes the next thing.
    let next_thing = edit(|editor: &mut Editor| {
        editor.lift();
        editor.thing = cycle(Thing::ALL, &editor.thing, i32::from(editor.tool == Tool::Thing));
        editor.tool = Tool::Thing;
    });
    let thing = format!("thing-{}", editor.thing);
    let help = format!("{} {}", ui.say(&format!("{thing}-help")), ui.say("tool-thing-help"));
    let thing = tool((thing.clone(), ui.say(&thing), help), next_thing)
        .id(ui.say("tool-thing"))
        .chosen(editor.tool == Tool::Thing);
    let tools = Tool::ALL.iter().filter(|it| **it != Tool::Thing).map(|&it| {
        let id = format!("tool-{it}");
        tool(icon(&id, &id), choose_tool(it)).chosen(it == editor.tool)
    });
    let next_mirror =
        edit(|editor: &mut Editor| editor.mirror = cycle(Mirror::ALL, &editor.mirror, 1));
    let palette = grid(
        if matches!(ui.layout.panel, Panel::Beside(_)) { 5 } else { 7 },
        widgets![
            tools,
            thing,
            tool(icon("undo", "undo"), edit(Editor::undo)).unhinted_key(Action::Undo),
            tool(icon("redo", "redo"), edit(Editor::redo)).unhinted_key(Action::Redo),
            tool(icon(&format!("mirror-{}", editor.mirror), "mirror"), next_mirror)
                .chosen(editor.mirror != Mirror::Off),
            tool(icon("zoom", "zoom"), once(next_zoom)).chosen(zoom.factor > 1.0),
        ],
    );
    let in_hand = ui.say(&format!("tool-{}", editor.tool));
    let controls = palette.controls();
    let about = [ui.focus.attended(), &in_hand]
        .into_iter()
        .find_map(|id| controls.iter().find(|it| it.id == id));
    let about = about
        .map(|it| down![text(&it.label, Ink::Accent), text(&it.help, Ink::Dim), keys(&ui)].gap(0));
    let buttons = ui.rows(vec![
        widgets![
            ui.button("back", Screen::Mazes.opener()).unhinted_key(Action::Back),
            ui.button("options", Screen::Editor.visit())
        ],
        widgets![
            ui.button("save", if_fit(once(maze_options::save))).unhinted_key(Action::File),
            ui.button("try", if_fit(trigger(NewGame::Trial))).key(Action::View).primary()
        ],
    ]);
    let frame = ui.round_the_board(vec![], about, widgets![palette.gap(4), buttons]);

    let pen = edit(
        |editor: &mut Editor| if editor.is_drawing() { editor.lift() } else { editor.press() },
    );
    // A line and a box need two presses, one for each end.
    let dot = edit(|editor: &mut Editor| {
        let was_drawing = editor.is_drawing();
        if !was_drawing {
            editor.press();
        }
        if was_drawing || !matches!(editor.tool, Tool::Line | Tool::Box) {
            editor.lift();
        }
    });
    let page = Page::unfocused(frame)
        .shortcut(Action::Start, dot)
        .shortcut(Action::Pause, pen)
        .shortcut(Action::Retry, choose_tool(cycle(Tool::ALL, &editor.tool, 1)));
    Direction::ALL
        .iter()
        .fold(page, |page, &way| page.shortcut(Action::Steer(way), once_with(move_cursor, way)))
}

/// How to draw with no pointer, where there is room to say.
fn keys(ui: &Ui) -> Option<Widget> {
    matches!(ui.layout.panel, Panel::Beside(_) if !ui.is_low()).then_some(())?;
    let [paint, tool, buttons] =
        [Action::Start, Action::Retry, Action::Tab(1)].map(|action| ui.hints.of(action));
    let row = |id, key| across![text(ui.say(id), Ink::Dim), spacer(), text(key, Ink::Bright)];
    let rows = down![row("draw", paint?), row("next-tool", tool?), row("to-the-buttons", buttons?)];
    Some(rows.gap(0).unspoken().styled(|node| node.margin.top = px(LINE)))
}
