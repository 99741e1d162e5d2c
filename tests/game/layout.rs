//! No text is cut off or overlaps, on any screen, at any size, in any language.

use std::iter::successors;

use bevy::prelude::Vec2;
use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use blocksnake::internals::{Card, Language, Layout, Screen, Scroll};

use crate::support::{Player, scenes, windowless};

/// What is wrong with the text of the page, as Bevy has measured it.
fn faults(player: &mut Player) -> Vec<String> {
    let world = player.world();
    let Layout { window, zoom, .. } = *world.resource::<Layout>();
    let mut texts = world.query::<(Entity, &Text, &TextLayoutInfo)>();
    let rect = |entity| {
        let (node, place) = (
            world.get::<ComputedNode>(entity).unwrap(),
            world.get::<UiGlobalTransform>(entity).unwrap(),
        );
        Rect::from_center_size(place.translation, node.size)
    };
    // Layout rounds to whole pixels.
    let holds = |outer: Rect, inner: Rect| {
        outer.inflate(zoom as f32).union(inner) == outer.inflate(zoom as f32)
    };
    let (mut faults, mut seen) = (Vec::new(), Vec::<(&str, Rect, Option<Entity>)>::new());
    for (entity, Text(text), laid_out) in texts.iter(world) {
        let ancestors: Vec<_> =
            successors(Some(entity), |it| world.get::<ChildOf>(*it).map(ChildOf::parent)).collect();
        let is_hidden =
            ancestors.iter().any(|it| world.get::<Node>(*it).unwrap().display == Display::None);
        // Notices and effects pass over the page.
        let is_passing = ancestors.iter().any(|it| world.get::<GlobalZIndex>(*it).is_some());
        if text.is_empty() || is_hidden || is_passing {
            continue;
        }
        let own = rect(entity);
        // Bevy counts the space that ends a wrapped line, which may hang over the edge unseen.
        let is_wrapped =
            laid_out.glyphs.last().is_some_and(|glyph| glyph.line_index > 0) && text.contains(' ');
        let hanging = Vec2::X * if is_wrapped { 6.0 * zoom as f32 } else { 0.0 };
        let needed =
            Rect::from_corners(own.min, own.min + laid_out.size * laid_out.scale_factor - hanging);
        let list = ancestors.iter().copied().find(|it| world.get::<Scroll>(*it).is_some());
        let frames = ancestors
            .iter()
            .take_while(|it| Some(**it) != list)
            .filter(|it| world.get::<BackgroundColor>(**it).is_some_and(|it| it.0 != Color::NONE));
        let view = match list {
            Some(list) => Rect::new(rect(list).min.x, -1e6, rect(list).max.x, 1e6),
            None => Rect::from_corners(Vec2::ZERO, window.as_vec2()),
        };
        if laid_out.glyphs.is_empty()
            || !frames.map(|it| rect(*it)).chain([own, view]).all(|frame| holds(frame, needed))
        {
            faults.push(format!("{text:?} is cut off"));
        }
        let shown = list.map_or(own, |list| own.intersect(rect(list)));
        let card = ancestors.iter().copied().find(|it| world.get::<Card>(*it).is_some());
        for (other, ..) in seen
            .iter()
            .filter(|it| it.2 == card && it.1.intersect(shown).size().min_element() > zoom as f32)
        {
            faults.push(format!("{text:?} overlaps {other:?}"));
        }
        seen.push((text, shown, card));
    }
    faults
}

/// Every language meets both ways of holding a phone, which leave the least room.
fn displays(language: Language) -> Vec<scenes::Display> {
    let others = [scenes::DISPLAYS[0], (360, 640, 2.0, true), (800, 540, 1.0, false)];
    [&scenes::DISPLAYS[1..], if language == Language::default() { &others } else { &[] }].concat()
}

#[test]
fn half_the_screens_are_read_out_come_to_rest_and_have_no_text_cut_off_or_overlapping() {
    check(0);
}

#[test]
fn so_are_the_other_half() {
    check(1);
}

fn check(half: usize) {
    let mut found = Vec::new();
    for &scene in scenes::SCENES.iter().skip(half).step_by(2) {
        let mut player = scenes::player(windowless::app(), scene);
        assert!(
            player.spoken().split(' ').filter(|word| word.len() > 1).count() >= 2,
            "{}",
            scene.0
        );
        let moves =
            matches!(player.screen(), Screen::Play | Screen::Viewer | Screen::Watch | Screen::Room);
        // A write that has failed is tried again every few seconds.
        if !moves && !player.has_unwritten_files() {
            assert!(crate::sleep::until_asleep(&mut player).1.as_secs() < 15, "{}", scene.0);
        }
        for language in Language::all() {
            for display in displays(language) {
                scenes::show_on(&mut player, display, language);
                let place = format!("{} at {} × {} in {language}", scene.0, display.0, display.1);
                let faults = faults(&mut player);
                found.extend(
                    (!faults.is_empty()).then(|| format!("{place}: {}", faults.join(", "))),
                );
            }
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_window_that_is_too_small_is_found_out() {
    let mut player = Player::new();
    player.resize(150, 100, 1.0);
    assert!(!faults(&mut player).is_empty());
}
