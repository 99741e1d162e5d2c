//! Marks over the board: the editor's cursor, rings round what is too small to see, and before a
//! round, who has which snake.

use bevy::prelude::*;

use super::painter::{Depth, Painter};
use super::{Ink, LINE, Shape, label};
use crate::base::Locale;
use crate::data::replay::Recorder;
use crate::data::settings::Settings;
use crate::play::{Clock, Editor, PlayState};
use crate::rules::{Direction, Food, Snake};

/// Smaller cells are easy to miss.
const SMALLEST_CLEAR_CELL: i32 = 5;

#[derive(Component)]
pub(super) struct Mark;

pub(super) fn draw(
    state: Res<State<PlayState>>,
    editor: Res<Editor>,
    clock: Res<Clock>,
    recorder: Res<Recorder>,
    locale: Res<Locale>,
    settings: Res<Settings>,
    snakes: Query<&Snake>,
    foods: Query<&Food>,
    old: Query<Entity, With<Mark>>,
    mut painter: Painter,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    if **state == PlayState::Editing {
        let rect = painter.layout.rect(editor.cursor);
        let ink = if editor.is_drawing() { Ink::Danger } else { Ink::Accent };
        commands.spawn((Mark, painter.sprite(Shape::Ghost, ink, rect, Depth::Effect)));
    }

    if painter.layout.cell < SMALLEST_CLEAR_CELL && **state != PlayState::Idle {
        let heads =
            snakes.iter().filter(|it| it.length > 0).map(|it| (it.head.cell, Ink::of_snake(it.id)));
        let foods = foods.iter().filter(|it| it.kind.nourishes()).map(|it| (it.cell, Ink::Accent));
        for (cell, ink) in heads.chain(foods) {
            let ring =
                painter.layout.node(painter.layout.rect(cell).inflate(4 * painter.layout.zoom));
            let (ring, color) =
                (Node { border: UiRect::all(px(1)), ..ring }, painter.palette.color(ink));
            commands.spawn((
                Mark,
                ring,
                BorderColor::all(color),
                Pickable::IGNORE,
                GlobalZIndex(-1),
            ));
        }
    }

    let versus = recorder.replay.label.kind.as_match();
    let versus = versus.filter(|_| matches!(*clock, Clock::Ready { .. }));
    for snake in snakes.iter().filter(|snake| snake.is_playing()) {
        if let Some(name) = versus.and_then(|it| it.player(snake.id, &locale, &settings)) {
            let (layout, color) = (&painter.layout, painter.palette.color(Ink::of_snake(snake.id)));
            let head = layout.rect(snake.head.cell);
            let size = IVec2::new(100, LINE) * layout.zoom;
            let has_its_body_above = layout.on_screen(snake.heading) == Direction::Down;
            let y =
                if has_its_body_above { head.max.y + size.y / 2 } else { head.min.y - size.y / 2 };
            let centre = IVec2::new(head.center().x, y);
            let node = layout.node(IRect::from_center_size(centre, size));
            commands.spawn((Mark, node, Pickable::IGNORE, children![label(&name, 1, color)]));
        }
    }
}
