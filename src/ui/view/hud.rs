//! Level, score and best: in the panel, or on a line under the board.

use bevy::prelude::*;

use super::painter::Painter;
use super::{Ink, LINE, Palette, Shape, label};
use crate::base::Locale;
use crate::data::replay::Recorder;
use crate::play::{Ghost, PlayState, ToBeat};
use crate::rules::{Game, Snake};

#[derive(Component, Clone, PartialEq)]
pub(super) struct Hud(Vec<Figure>);

#[derive(Clone, PartialEq)]
struct Figure {
    caption: String,
    value: String,
    ink: Ink,
    /// Foods eaten of those that make a level, or rounds won of those that make a match.
    progress: Option<(u32, u32)>,
    /// A piece of the snake that it is about, since colour alone does not tell them apart.
    swatch: Option<Shape>,
}

pub(super) fn draw(
    game: Res<Game>,
    snakes: Query<&Snake>,
    best: Res<ToBeat>,
    ghost: Res<Ghost>,
    recorder: Res<Recorder>,
    state: Res<State<PlayState>>,
    locale: Res<Locale>,
    mut painter: Painter,
    old: Option<Single<(Entity, &Hud)>>,
    mut commands: Commands,
) -> Result {
    let figure = |id: &str, value: &dyn ToString, ink| Figure {
        caption: say!(locale, id),
        value: value.to_string(),
        ink,
        progress: None,
        swatch: None,
    };
    let out_of_the_goal = |score: u32| {
        game.options.goal().map_or(score.to_string(), |goal| format!("{score}/{goal}"))
    };
    let label = state.is_in_a_game().then_some(&recorder.replay.label);
    let hud = Hud(if **state == PlayState::Idle || **state == PlayState::Editing {
        Vec::new()
    } else if game.snakes.len() > 1 {
        let versus = label.and_then(|label| label.kind.as_match()).map(|it| it.after(snakes));
        let player = |snake: &Snake| Figure {
            caption: say!(locale, "player-short", number = snake.id + 1),
            value: out_of_the_goal(snake.score),
            ink: if snake.status.is_a_crash() { Ink::Wall } else { Ink::of_snake(snake.id) },
            swatch: Some(Shape::body([None; 2], snake.id)),
            progress: versus
                .as_ref()
                .and_then(|it| Some((it.seats.get(snake.id)?.1.into(), it.wins_needed.into()))),
        };
        snakes.iter_many(&game.snakes).map(player).collect()
    } else {
        let &Snake { score, foods, .. } = snakes.get(game.snakes[0])?;
        let level = game.options.mode.rules().foods_per_level.map(|each| Figure {
            progress: Some((foods % each, each)),
            ..figure("level", &game.level, Ink::Bright)
        });
        let to_beat = match label {
            _ if game.options.goal().is_some() || label.is_none() => {
                figure("steps", &game.step, Ink::Dim)
            }
            Some(label) if label.counts() && score > best.0 => figure("best", &score, Ink::Accent),
            _ => figure("best", &best.0, Ink::Dim),
        };
        let ghost = match ghost.challenge() {
            Some(friend) => Some(figure("to-beat", &friend.replay.result.score, Ink::Accent)),
            None => ghost.score().map(|score| figure("ghost", &score, Ink::Dim)),
        }
        .filter(|_| label.is_some());
        let par = game
            .options
            .maze
            .as_ref()
            .and_then(|maze| maze.par)
            .map(|par| figure("par", &par, Ink::Dim));
        [
            level.filter(|_| par.is_none()),
            Some(figure("score", &out_of_the_goal(score), Ink::Bright)),
            Some(to_beat),
            par,
            ghost,
        ]
        .into_iter()
        .flatten()
        .collect()
    });

    if let Some((entity, shown)) = old.as_deref() {
        if **shown == hud && !painter.is_changed() {
            return Ok(());
        }
        commands.entity(*entity).despawn();
    }
    spawn(hud, &mut painter, &mut commands);
    Ok(())
}

fn spawn(hud: Hud, painter: &mut Painter, commands: &mut Commands) {
    let (layout, palette) = (painter.layout.clone(), *painter.palette);
    let room = layout.hud().size() / layout.zoom;
    let lines_each = room.y / LINE / hud.0.len().max(3) as i32;
    let (is_tall, size) = (lines_each >= 3, if lines_each >= 4 { 2 } else { 1 });
    let (outer, inner) = match (is_tall, layout.has_panel()) {
        (true, _) => (FlexDirection::Column, FlexDirection::Column),
        (false, true) => (FlexDirection::Column, FlexDirection::Row),
        (false, false) => (FlexDirection::Row, FlexDirection::Row),
    };
    let node = Node {
        flex_direction: outer,
        column_gap: px(LINE),
        row_gap: px(if is_tall { 6 * size } else { 0 }),
        ..layout.node(layout.hud())
    };
    let mut root = commands.spawn((hud.clone(), node, Pickable::IGNORE, GlobalZIndex(-2)));
    root.with_children(|root| {
        for figure in hud.0 {
            let node = Node {
                flex_direction: inner,
                align_items: AlignItems::Center,
                column_gap: px(6),
                ..default()
            };
            root.spawn((node, Pickable::IGNORE)).with_children(|group| {
                let caption =
                    Node { align_items: AlignItems::Center, column_gap: px(2), ..default() };
                group.spawn(caption).with_children(|caption| {
                    if let Some(shape) = figure.swatch {
                        let image = ImageNode::new(painter.image(shape))
                            .with_color(palette.color(figure.ink));
                        caption.spawn((image, Node { width: px(10), height: px(10), ..default() }));
                    }
                    caption.spawn(label(&figure.caption, 1, palette.color(Ink::Dim)));
                });
                group.spawn(label(&figure.value, size, palette.color(figure.ink)));
                if let Some((eaten, foods)) = figure.progress.filter(|_| is_tall) {
                    group.spawn(pips(eaten, foods, palette));
                }
            });
        }
    });
}

fn pips(eaten: u32, foods: u32, palette: Palette) -> impl Bundle {
    let pip = move |food| {
        let ink = if food < eaten { Ink::Accent } else { Ink::Faint };
        let node = Node { width: px(5), height: px(5), margin: UiRect::all(px(1)), ..default() };
        (node, BackgroundColor(palette.color(ink)), Pickable::IGNORE)
    };
    (Node::default(), Children::spawn(SpawnIter((0..foods).map(pip))))
}
