//! What the Pit adds to its snakes: names, the crown, a ring of protection and the streaks of a dash.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::blocks::Shape;
use super::layout::Layout;
use super::painter::{Depth, Painter};
use super::scene::Coats;
use super::smooth::{Slides, head_on_screen};
use super::text::{LINE, label};
use super::theme::{Ink, Palette};
use crate::data::dwellers;
use crate::play::Ownership;
use crate::rules::pit::{Dash, Life, ranking};
use crate::rules::{Game, Snake};

/// In pixels of the font.
const TAG_SIZE: IVec2 = IVec2::new(200, LINE);

#[derive(Component)]
pub struct PitMark;

/// The names of the people in a pit, and of their own bots, by seat.
#[derive(Resource, Default, PartialEq)]
pub struct PeoplesNames(pub HashMap<usize, String>);

pub(super) fn draw_the_marks(
    game: Res<Game>,
    layout: Res<Layout>,
    slides: Res<Slides>,
    snakes: Query<(&Snake, &Dash, &Life)>,
    sprites: Query<Entity, With<PitMark>>,
    mut painter: Painter,
    mut commands: Commands,
) {
    let mut marks = Vec::new();
    let leader = ranking(snakes.iter().map(|(snake, ..)| snake)).first().copied();
    for (snake, dash, life) in snakes.iter().filter(|(snake, ..)| is_in_view(snake, &layout)) {
        let head = head_on_screen(snake, &slides, &layout);
        if life.is_protected_in(game.step + 1) {
            marks.push(painter.sprite(
                (Shape::Picture("bubble"), Ink::Third),
                head,
                Vec2::splat(2.0),
                Depth::Effect,
            ));
        }
        if leader == Some(snake.id) {
            let crown = (Shape::Picture("crown"), Ink::Accent);
            marks.push(painter.sprite(crown, head - 0.8 * Vec2::Y, Vec2::ONE, Depth::Effect));
        }
        if dash.is_on(snake) {
            let forward = IVec2::from(snake.heading.offset()).as_vec2();
            let size = 1.6 * forward.abs() + 0.1 * forward.perp().abs();
            for side in [-0.65, 0.65] {
                let centre = head - forward + side * forward.perp();
                marks.push(painter.sprite(
                    (Shape::Solid, Ink::Bright),
                    centre,
                    size,
                    Depth::Effect,
                ));
            }
        }
    }
    let mut spare = sprites.iter();
    for mark in marks {
        let entity = spare.next().unwrap_or_else(|| commands.spawn(PitMark).id());
        commands.entity(entity).insert(mark);
    }
    for entity in spare {
        commands.entity(entity).despawn();
    }
}

fn is_in_view(snake: &Snake, layout: &Layout) -> bool {
    layout.scrolls && snake.is_playing() && layout.shows(snake.head())
}

/// A name keeps its entity while its snake is in view, so that its text is laid out only once.
pub(super) fn draw_the_names(
    layout: Res<Layout>,
    slides: Res<Slides>,
    palette: Res<Palette>,
    coats: Res<Coats>,
    people: Res<PeoplesNames>,
    ownership: Ownership,
    snakes: Query<&Snake>,
    mut tags: Local<HashMap<usize, Entity>>,
    mut commands: Commands,
) {
    let mut stale = std::mem::take(&mut *tags);
    let is_restyled =
        layout.is_changed() || palette.is_changed() || coats.is_changed() || people.is_changed();
    for snake in
        snakes.iter().filter(|snake| is_in_view(snake, &layout) && !ownership.is_own(snake.id))
    {
        let kept = if is_restyled { None } else { stale.remove(&snake.id) };
        let tag = kept.unwrap_or_else(|| {
            // A person's name is dark on light, so that it stands out among the bots'.
            let (name, color, ground) = match people.0.get(&snake.id) {
                Some(name) => {
                    (name.as_str(), palette.color(Ink::Ground), palette.color(Ink::Bright))
                }
                None => {
                    let coat = palette.color(coats.ink(snake.id));
                    let color = palette.legible(coat, palette.color(Ink::Faint));
                    (dwellers::name(snake.id), color, palette.color(Ink::Ground).with_alpha(0.7))
                }
            };
            let name = label(name, 1, color, layout.zoom);
            commands.spawn((GlobalZIndex(-1), children![(name, BackgroundColor(ground))])).id()
        });
        let head = (head_on_screen(snake, &slides, &layout) + 1.0) * layout.cell as f32;
        let above =
            layout.origin + head.as_ivec2() - IVec2::Y * (layout.cell + LINE * layout.zoom / 2);
        commands
            .entity(tag)
            .insert(layout.node(IRect::from_center_size(above, TAG_SIZE * layout.zoom)));
        tags.insert(snake.id, tag);
    }
    for tag in stale.into_values() {
        commands.entity(tag).despawn();
    }
}
