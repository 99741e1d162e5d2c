//! Marks over the board: the editor's cursor, and before a round, who has which snake.

use bevy::prelude::*;

use super::painter::{Depth, Painter};
use super::{Ink, LINE, Shape, label};
use crate::editor::Editor;
use crate::locale::Locale;
use crate::play::Clock;
use crate::replay::Recorder;
use crate::rules::{Direction, Snake};
use crate::screens::Screen;
use crate::settings::Settings;

#[derive(Component)]
pub(super) struct Mark;

pub(super) fn draw(
    screen: Res<State<Screen>>,
    editor: Res<Editor>,
    clock: Res<Clock>,
    recorder: Res<Recorder>,
    locale: Res<Locale>,
    settings: Res<Settings>,
    snakes: Query<&Snake>,
    old: Query<Entity, With<Mark>>,
    mut painter: Painter,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    if **screen == Screen::Canvas {
        let rect = painter.layout.rect(editor.cursor);
        let ink = if editor.is_drawing() { Ink::Danger } else { Ink::Accent };
        commands.spawn((Mark, painter.sprite(Shape::Ghost, ink, rect, Depth::Effect)));
    }

    let versus = recorder.replay.label.versus.as_ref();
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
