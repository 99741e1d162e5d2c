//! Draws the [`Page`] as `bevy_ui` nodes. Only the nodes that differ from the last frame's are touched.

use std::mem::discriminant;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::focus::Focus;
use super::page::Page;
use super::scrolling::{Scroll, Thumb};
use super::widget::{Look, Widget, Words, text};
use crate::base::NextFrame;
use crate::data::settings::Action;
use crate::ui::input::{Device, Hints};
use crate::ui::view::{Ink, Layout, Palette, label};

/// The node of a control.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Target {
    pub page: String,
    pub id: String,
}

#[derive(Component)]
pub struct Card;

/// A widget as it is on the screen.
pub(super) struct Drawn {
    entity: Entity,
    style: Style,
    children: Vec<Drawn>,
}

/// A widget, with its state and the theme worked in.
#[derive(PartialEq)]
struct Style {
    node: Node,
    look: Look,
    target: Option<Target>,
    /// Of its face, its edge, its ring and its text.
    colors: [Color; 4],
}

#[derive(SystemParam)]
pub(super) struct Drawer<'w, 's> {
    page: Res<'w, Page>,
    focus: Res<'w, Focus>,
    layout: Res<'w, Layout>,
    palette: Res<'w, Palette>,
    hints: Hints<'w>,
    next_frame: ResMut<'w, NextFrame>,
    commands: Commands<'w, 's>,
}

pub(super) fn draw(mut drawer: Drawer, page: Res<Page>, mut drawn: Local<Option<(String, Drawn)>>) {
    // Another page starts afresh, so that it is not scrolled as the last one was.
    if let Some((_, old)) = drawn.take_if(|(id, _)| *id != page.id) {
        drawer.commands.entity(old.entity).despawn();
    }
    let root = drawer.update(&page.root, drawn.take().map(|(_, old)| old), false);
    *drawn = Some((page.id.clone(), root));
}

impl Drawer<'_, '_> {
    /// `has_focus` is whether the control that it is part of has.
    fn update(&mut self, widget: &Widget, mut old: Option<Drawn>, has_focus: bool) -> Drawn {
        let has_focus =
            widget.control.as_ref().map_or(has_focus, |it| self.focus.id.as_ref() == Some(&it.id));
        let style = self.style(widget, has_focus);
        let is_another = |old: &mut Drawn| {
            discriminant(&old.style.look) != discriminant(&style.look)
                || old.style.target != style.target
        };
        old.take_if(is_another).inspect(|old| self.commands.entity(old.entity).despawn());
        let entity =
            old.as_ref().map_or_else(|| self.commands.spawn_empty().id(), |old| old.entity);
        if old.as_ref().is_none_or(|old| old.style != style) {
            insert(&style, old.as_ref().map(|old| &old.style.look), self.commands.entity(entity));
        }
        let old_children = old.map(|old| old.children).unwrap_or_default();
        let before: Vec<_> = old_children.iter().map(|child| child.entity).collect();
        let mut old_children = old_children.into_iter();
        let children: Vec<_> = widget
            .children
            .iter()
            .map(|child| self.update(child, old_children.next(), has_focus))
            .collect();
        old_children.for_each(|extra| self.commands.entity(extra.entity).despawn());
        let entities: Vec<_> = children.iter().map(|child| child.entity).collect();
        if entities != before {
            self.commands.entity(entity).add_children(&entities);
            // Scrolling and the card follow the layout, a frame behind it.
            self.next_frame.request_now();
        }
        Drawn { entity, style, children }
    }

    fn style(&self, widget: &Widget, has_focus: bool) -> Style {
        let (palette, id) = (&self.palette, widget.control.as_ref().map(|it| &it.id));
        let is = |state: &Option<String>| id.is_some() && id == state.as_ref();
        let (mut node, mut look) = (widget.node.clone(), widget.look.clone());
        if id.is_some() && node.min_height == Val::Auto {
            (node.min_height, node.flex_shrink) = (px(self.layout.row), 0.0);
        }
        if let Look::Hint(action, ink) = look {
            let key = action
                .or(has_focus.then_some(Action::Start))
                .and_then(|action| self.hints.of(action));
            node.display = if key.is_some() { Display::Flex } else { Display::None };
            look = text(key.unwrap_or_default(), ink).look;
        }
        let face = |ink| match (is(&self.focus.pressed), is(&self.focus.hovered)) {
            (true, _) => palette.mix(ink, Ink::Ground, 0.25),
            (_, true) => palette.mix(ink, Ink::Bright, 0.14),
            _ => palette.color(ink),
        };
        let [ground, edge, ink] = match look {
            Look::Fill(ink) => [face(ink), Color::NONE, Color::NONE],
            Look::Thumb => [face(Ink::Dim), Color::NONE, Color::NONE],
            Look::Panel => [face(Ink::Panel), face(Ink::Faint), Color::NONE],
            Look::Card => [face(Ink::Panel), face(Ink::Dim), Color::NONE],
            Look::Button(ink) => [face(ink), palette.mix(ink, Ink::Ground, 0.5), Color::NONE],
            // Only a hint on a lit button is written in this.
            Look::Text(Words { ink: Ink::Panel, .. }) => {
                [Color::NONE, Color::NONE, palette.mix(Ink::Ground, Ink::Accent, 0.38)]
            }
            Look::Text(ref words) => [Color::NONE, Color::NONE, palette.color(words.ink)],
            _ => [Color::NONE; 3],
        };
        if is(&self.focus.pressed) && matches!(look, Look::Button(_)) {
            // It sinks.
            std::mem::swap(&mut node.border.top, &mut node.border.bottom);
        }
        let ring = match look {
            _ if id.is_none() || !has_focus || *self.hints.device == Device::Touch => Color::NONE,
            Look::Button(Ink::Accent) => palette.color(Ink::Bright),
            _ => palette.color(Ink::Accent),
        };
        let target = id.map(|id| Target { page: self.page.id.clone(), id: id.clone() });
        Style { node, look, target, colors: [ground, edge, ring, ink] }
    }
}

fn insert(style: &Style, before: Option<&Look>, mut entity: EntityCommands) {
    let [ground, edge, ring, ink] = style.colors;
    entity.insert((style.node.clone(), BackgroundColor(ground), BorderColor::all(edge)));
    if let Some(target) = &style.target {
        entity.insert((target.clone(), Outline::new(px(1), px(1), ring)));
    }
    match &style.look {
        Look::Text(words) => entity
            .insert(label(&words.text, words.size, ink))
            .insert(TextLayout::new(words.justify, words.breaks)),
        look if Some(look) == before => &mut entity,
        Look::Picture(picture) => {
            entity.insert((picture.clone(), ImageNode::default().with_mode(NodeImageMode::Stretch)))
        }
        Look::Scroll => entity.insert(Scroll),
        Look::Thumb => entity.insert(Thumb),
        Look::Card => entity.insert(Card),
        _ => &mut entity,
    };
}
