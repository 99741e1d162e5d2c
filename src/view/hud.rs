//! Level, score and best: in the panel, or on a line under the board.

use bevy::prelude::*;

use super::{Ink, LINE, Layout, Palette, label};
use crate::locale::Locale;
use crate::play::{Ghost, ToBeat};
use crate::replay::Recorder;
use crate::rules::{Game, Snake};
use crate::screens::Screen;

#[derive(Component, Clone, PartialEq)]
pub(super) struct Hud(Vec<Figure>);

#[derive(Clone, PartialEq)]
struct Figure {
    caption: String,
    value: u32,
    ink: Ink,
    /// Foods eaten of those that make a level.
    progress: Option<(u32, u32)>,
}

pub(super) fn draw(
    game: Res<Game>,
    snakes: Query<&Snake>,
    best: Res<ToBeat>,
    ghost: Res<Ghost>,
    recorder: Res<Recorder>,
    screen: Res<State<Screen>>,
    locale: Res<Locale>,
    layout: Res<Layout>,
    palette: Res<Palette>,
    old: Option<Single<(Entity, &Hud)>>,
    mut commands: Commands,
) -> Result {
    let score = snakes.get(game.snakes[0])?.score;
    let figure =
        |id: &str, value, ink| Figure { caption: say!(locale, id), value, ink, progress: None };
    let level = game.options.mode.rules().foods_per_level.map(|foods| Figure {
        progress: Some((score % foods, foods)),
        ..figure("level", game.level, Ink::Bright)
    });
    let own_score = if recorder.replay.label.assisted { 0 } else { score };
    let best_ink = if own_score > best.0 { Ink::Accent } else { Ink::Dim };
    let figures = [
        level,
        Some(figure("score", score, Ink::Bright)),
        screen.is_in_a_game().then(|| figure("best", best.0.max(own_score), best_ink)),
        ghost.score().map(|score| figure("ghost", score, Ink::Dim)),
    ];
    let hud = Hud(figures.into_iter().flatten().filter(|_| !screen.is_a_menu()).collect());

    if let Some((entity, shown)) = old.as_deref() {
        if **shown == hud && !layout.is_changed() && !palette.is_changed() {
            return Ok(());
        }
        commands.entity(*entity).despawn();
    }
    spawn(hud, &layout, &palette, &mut commands);
    Ok(())
}

fn spawn(hud: Hud, layout: &Layout, palette: &Palette, commands: &mut Commands) {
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
                group.spawn(label(&figure.caption, 1, palette.color(Ink::Dim)));
                group.spawn(label(&figure.value.to_string(), size, palette.color(figure.ink)));
                if let Some((eaten, foods)) = figure.progress.filter(|_| is_tall) {
                    group.spawn(pips(eaten, foods, *palette));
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
