//! On every screen, at every size and in every language, everything can be read and nothing is covered.

use std::iter::successors;

use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, TextLayoutInfo};
use blocksnake::internals::{
    Banner, Card, Focus, Host, Language, Layout, Page, Screen, Scroll, Target, contrast,
};

use crate::support::scenes::{self, Display};
use crate::support::{Player, windowless};

/// The smallest phone, another both ways up, and the smallest window that has large type.
const TIGHT: [Display; 4] =
    [(320, 568, 2.0, true), scenes::DISPLAYS[1], scenes::DISPLAYS[2], (960, 540, 1.0, false)];
/// Each of these has the same page, of 640 × 360 pixels of the font.
const ROOMY: [Display; 2] = [scenes::DISPLAYS[0], (2560, 1440, 1.0, false)];

/// A text or a control, as Bevy has laid it out.
struct Item<'a> {
    name: &'a str,
    /// The item itself, and then its ancestors.
    line: Vec<Entity>,
    whole: Rect,
    /// The part that is not scrolled out of view.
    shown: Rect,
}

struct Inspection<'a> {
    world: &'a World,
    layout: &'a Layout,
    faults: Vec<String>,
}

impl<'a> Inspection<'a> {
    fn rect(&self, entity: Entity) -> Rect {
        let size = self.world.get::<ComputedNode>(entity).unwrap().size;
        Rect::from_center_size(
            self.world.get::<UiGlobalTransform>(entity).unwrap().translation,
            size,
        )
    }

    /// `None` if it is hidden, or is an effect that passes over the board.
    fn item(&self, entity: Entity, name: &'a str) -> Option<Item<'a>> {
        let parent = |entity: &Entity| self.world.get::<ChildOf>(*entity).map(ChildOf::parent);
        let line: Vec<_> = successors(Some(entity), parent).collect();
        let is_hidden = |&entity: &Entity| {
            self.world.get::<Node>(entity).unwrap().display == bevy::ui::Display::None
        };
        if name.is_empty()
            || line.iter().any(is_hidden)
            || self.nearest::<GlobalZIndex>(&line).is_some()
        {
            return None;
        }
        let whole = self.rect(entity);
        let clip = self.world.get::<CalculatedClip>(entity);
        Some(Item {
            name,
            line,
            whole,
            shown: clip.map_or(whole, |clip| clip.clip.intersect(whole)),
        })
    }

    fn nearest<C: Component>(&self, line: &[Entity]) -> Option<Entity> {
        line.iter().copied().find(|&entity| self.world.get::<C>(entity).is_some())
    }

    fn ground_of(&self, entity: Entity) -> Option<Color> {
        self.world
            .get::<BackgroundColor>(entity)
            .map(|ground| ground.0)
            .filter(|&color| color != Color::NONE)
    }

    /// Layout rounds to whole pixels, so both of these allow for one pixel of the font.
    fn holds(&self, outer: Rect, inner: Rect) -> bool {
        let outer = outer.inflate(self.layout.zoom as f32);
        outer.union(inner) == outer
    }

    fn overlap(&self, one: Rect, other: Rect) -> bool {
        one.intersect(other).size().min_element() > self.layout.zoom as f32
    }

    fn check_it_fits(&mut self, item: &Item, needed: Rect) {
        let list = self.nearest::<Scroll>(&item.line);
        let frames = item.line.iter().copied().take_while(|&entity| Some(entity) != list);
        let mut frames = frames
            .filter(|&entity| self.ground_of(entity).is_some())
            .map(|entity| self.rect(entity));
        let view = match list {
            Some(list) => Rect::new(self.rect(list).min.x, -1e6, self.rect(list).max.x, 1e6),
            None => Rect::from_corners(Vec2::ZERO, self.layout.window.as_vec2()),
        };
        if !(frames.all(|frame| self.holds(frame, needed))
            && self.holds(view, needed)
            && self.holds(item.whole, needed))
        {
            self.faults.push(format!("{:?} is cut off", item.name));
        }
    }

    fn check_text(&mut self, item: &Item, backdrop: Color) {
        let entity = self.world.entity(item.line[0]);
        let laid_out = entity.get::<TextLayoutInfo>().unwrap();
        // Bevy counts the space that ends a wrapped line, which may hang over the edge unseen.
        let is_wrapped = laid_out.glyphs.last().is_some_and(|glyph| glyph.line_index > 0);
        let hanging = if is_wrapped && item.name.contains(' ') { 6 * self.layout.zoom } else { 0 };
        let size = laid_out.size * laid_out.scale_factor - Vec2::X * hanging as f32;
        self.check_it_fits(item, Rect::from_corners(item.whole.min, item.whole.min + size));
        if laid_out.glyphs.is_empty() {
            self.faults.push(format!("{:?} is not drawn", item.name));
        }
        // Measuring a text leaves other lines in its buffer than those that are drawn.
        let mut buffer = entity.get::<ComputedTextBlock>().unwrap().buffer().clone();
        buffer.break_all_lines(is_wrapped.then_some(laid_out.size.x * laid_out.scale_factor));
        for line in buffer.lines() {
            let (before, after) = item.name.split_at(line.text_range().start.min(item.name.len()));
            if is_inside_a_word(before, after) {
                self.faults.push(format!("{before:?} is broken from {after:?}"));
            }
        }
        let ground =
            item.line.iter().find_map(|&entity| self.ground_of(entity)).unwrap_or(backdrop);
        let ratio = contrast(entity.get::<TextColor>().unwrap().0, ground);
        if ratio < 4.5 {
            self.faults.push(format!("{:?} has a contrast of {ratio}", item.name));
        }
    }

    fn check_nothing_is_covered(&mut self, items: &[Item], cards: &[Rect]) {
        for (index, item) in items.iter().enumerate() {
            for other in &items[..index] {
                let is_a_part =
                    item.line.contains(&other.line[0]) || other.line.contains(&item.line[0]);
                if !is_a_part && self.overlap(item.shown, other.shown) {
                    self.faults.push(format!("{:?} overlaps {:?}", item.name, other.name));
                }
            }
            if self.nearest::<Card>(&item.line).is_none()
                && cards.iter().any(|&card| self.overlap(card, item.shown))
            {
                self.faults.push(format!("{:?} is under the card", item.name));
            }
        }
    }

    /// Only a card, and the tags that point the snakes out before a round, may be over the board.
    fn check_the_board_is_clear(&mut self, items: &[Item], tagged_heads: &[Rect]) {
        let mut field = self.layout.field().intersect(self.layout.stage).as_rect();
        if self.layout.scrolls {
            // The Pit fills the window, so there it is the cells round the player that must be clear.
            let near = Vec2::splat(8.0 * self.layout.cell as f32);
            let stage = self.layout.stage.as_rect();
            field = Rect::from_center_size(stage.center(), near).intersect(stage);
        }
        for item in items {
            let is_a_tag = tagged_heads.len() > 1
                && self.holds(field.inflate(self.layout.cell as f32), item.shown);
            let is_covering = if is_a_tag {
                tagged_heads.iter().any(|&head| self.overlap(head, item.shown))
            } else {
                self.overlap(field, item.shown)
            };
            if is_covering && self.nearest::<Card>(&item.line).is_none() {
                self.faults.push(format!("{:?} covers the board", item.name));
            }
        }
    }
}

/// Chinese, Japanese and Korean break anywhere, and so must a link or a name of many Ws.
fn is_inside_a_word(before: &str, after: &str) -> bool {
    let is_a_letter = |letter: Option<char>| {
        letter.is_some_and(|it| it.is_alphabetic() && it < '\u{2000}' && it != 'W')
    };
    is_a_letter(before.chars().last())
        && is_a_letter(after.chars().next())
        && !before.contains("://")
        && !before.rsplit(' ').next().is_some_and(|word| word.contains("WWW"))
}

fn faults(player: &mut Player) -> Vec<String> {
    let has_a_board =
        matches!(player.screen(), Screen::Play | Screen::Viewer | Screen::Watch | Screen::Canvas);
    let is_before_a_round =
        player.screen() == Screen::Play && player.steps() == 0 && player.game().snakes.len() <= 4;
    let snakes = if is_before_a_round { player.game().snakes } else { Vec::new() };
    let world = player.world();
    let mut texts = world.query::<(Entity, &Text)>();
    let mut controls = world.query::<(Entity, &Target)>();
    let mut cards = world.query_filtered::<Entity, With<Card>>();
    let ClearColorConfig::Custom(backdrop) =
        world.query::<&Camera>().single(world).unwrap().clear_color
    else {
        panic!("the camera has no colour of its own")
    };
    let layout = world.resource::<Layout>();
    let mut inspection = Inspection { world, layout, faults: Vec::new() };
    let mut items: Vec<_> =
        texts.iter(world).filter_map(|(entity, text)| inspection.item(entity, text)).collect();
    for text in &items {
        inspection.check_text(text, backdrop);
    }
    for (entity, target) in controls.iter(world) {
        let Some(control) = inspection.item(entity, &target.id) else { continue };
        inspection.check_it_fits(&control, control.whole);
        let has_the_focus = world.resource::<Focus>().id.as_ref() == Some(&target.id);
        if has_the_focus && !inspection.holds(control.shown, control.whole) {
            inspection.faults.push(format!(
                "{:?} has the focus, and is out of view by {:?}",
                target.id,
                control.whole.size() - control.shown.size()
            ));
        }
        items.push(control);
    }
    let cards: Vec<_> = cards.iter(world).map(|card| inspection.rect(card)).collect();
    inspection.check_nothing_is_covered(&items, &cards);
    if has_a_board {
        let heads = snakes.iter().filter_map(|snake| snake.body.first());
        let heads: Vec<_> = heads.map(|&head| layout.rect(head).as_rect()).collect();
        inspection.check_the_board_is_clear(&items, &heads);
    }
    inspection.faults
}

#[test]
fn half_the_screens_are_read_out_come_to_rest_and_are_laid_out_with_no_fault() {
    check(0);
}

#[test]
fn so_are_the_other_half() {
    check(1);
}

/// `LAYOUT_SCENES=home,pause` checks only those.
fn check(half: usize) {
    let wanted = std::env::var("LAYOUT_SCENES").ok();
    let mut found = Vec::new();
    for &scene @ (name, _) in scenes::SCENES.iter().skip(half).step_by(2) {
        if wanted.as_ref().is_some_and(|wanted| !wanted.split(',').any(|each| each == name)) {
            continue;
        }
        let mut player = scenes::player(windowless::app(), scene);
        assert!(player.spoken().split(' ').filter(|word| word.len() > 1).count() >= 2, "{name}");
        let moves = matches!(
            player.screen(),
            Screen::Play | Screen::Viewer | Screen::Watch | Screen::Room | Screen::People
        );
        // A write that has failed is tried again every few seconds.
        if !moves && !player.has_unwritten_files() {
            assert!(crate::sleep::until_asleep(&mut player).1.as_secs() < 15, "{name}");
        }
        let mut look = |player: &mut Player, display: Display, language, remark| {
            scenes::show_on(player, display, language);
            let faults = faults(player).join(", ");
            if !faults.is_empty() {
                found.push(format!(
                    "{name} at {} × {} in {language}{remark}: {faults}",
                    display.0, display.1
                ));
            }
        };
        for display in TIGHT.into_iter().chain([ROOMY[0]]) {
            for language in Language::all() {
                look(&mut player, display, language, "");
            }
        }
        let english = Language::default();
        // On the smallest phone, each control takes the focus in turn.
        scenes::show_on(&mut player, TIGHT[0], english);
        let first = player.world().resource::<Focus>().id.clone();
        let controls = player.world().resource::<Page>().controls();
        let ids: Vec<_> = controls.iter().map(|control| control.id.clone()).collect();
        for id in ids.into_iter().filter(|_| !moves).chain(first) {
            player.world().resource_mut::<Focus>().move_to(id);
            look(&mut player, TIGHT[0], english, ", with the focus moved");
        }
        look(&mut player, ROOMY[1], english, "");
        player.world().resource_mut::<Host>().extra_zoom = 100;
        look(&mut player, ROOMY[0], english, ", zoomed");
        player.world().resource_mut::<Host>().extra_zoom = 0;
        let text = format!(
            "Cannot open {}.maze. Line 12 has a mark that the game does not know.",
            "W".repeat(16)
        );
        player.world().insert_resource(Banner { text, until: std::time::Duration::from_hours(24) });
        for display in TIGHT {
            look(&mut player, display, english, ", with a notice");
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_window_that_is_too_small_is_found_out() {
    let mut player = Player::new();
    player.resize(150, 100, 1.0);
    assert!(!faults(&mut player).is_empty());
    assert!(is_inside_a_word("Ар", "када") && !is_inside_a_word("Your ", "game"));
}

#[test]
fn a_browsers_zoom_enlarges_the_type() {
    let mut player = Player::new();
    let zooms = [0, 10, 25, 50, 100, 400].map(|extra_zoom| {
        player.world().resource_mut::<Host>().extra_zoom = extra_zoom;
        player.frame(0);
        player.world().resource::<Layout>().zoom
    });
    assert_eq!(zooms, [2, 2, 3, 3, 4, 4]);
}
