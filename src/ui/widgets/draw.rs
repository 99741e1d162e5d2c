//! Draws the [`Page`] as `bevy_ui` nodes. Only the nodes that differ from the last frame's are touched.

use std::mem::discriminant;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::field::FieldNode;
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

#[derive(Component)]
pub(super) struct Message;

/// A widget as it is on the screen.
pub(super) struct Drawn {
    entity: Entity,
    style: Style,
    children: Vec<Drawn>,
}

/// A widget, with its state and the theme applied.
#[derive(PartialEq)]
struct Style {
    node: Node,
    look: Look,
    target: Option<Target>,
    colors: Colors,
    zoom: i32,
}

impl Style {
    /// Whether a node with this style can be reused for `other`.
    fn can_become(&self, other: &Self) -> bool {
        discriminant(&self.look) == discriminant(&other.look) && self.target == other.target
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Colors {
    face: Color,
    edge: Color,
    /// The outline that shows the focus.
    ring: Color,
    text: Color,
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
    let old = match drawn.take() {
        Some((id, old)) if id == page.id => Some(old),
        // Another page starts afresh, so that it is not scrolled as the last one was.
        Some((_, old)) => {
            drawer.commands.entity(old.entity).despawn();
            None
        }
        None => None,
    };
    let ground = drawer.palette.color(Ink::Ground);
    let root = drawer.update(&page.root, old, false, ground);
    *drawn = Some((page.id.clone(), root));
}

impl Drawer<'_, '_> {
    /// Makes the nodes of `old` match `widget`. `in_focus` is whether the widget is inside the
    /// control that has the focus, and `ground` is the colour behind it.
    fn update(
        &mut self,
        widget: &Widget,
        mut old: Option<Drawn>,
        in_focus: bool,
        ground: Color,
    ) -> Drawn {
        let has_focus = match &widget.control {
            Some(control) => self.focus.id.as_ref() == Some(&control.id),
            None => in_focus,
        };
        let mut style = self.style(widget, has_focus);
        if matches!(style.look, Look::Text(_)) {
            style.colors.text = self.palette.legible(style.colors.text, ground);
        }
        let ground = if style.colors.face == Color::NONE { ground } else { style.colors.face };
        if let Some(drawn) = &old
            && !drawn.style.can_become(&style)
        {
            self.commands.entity(drawn.entity).despawn();
            old = None;
        }
        let entity = match &old {
            Some(old) => old.entity,
            None => self.commands.spawn_empty().id(),
        };
        if old.as_ref().is_none_or(|old| old.style != style) {
            insert(&style, old.as_ref().map(|old| &old.style.look), self.commands.entity(entity));
        }

        let old_children = old.map(|old| old.children).unwrap_or_default();
        let before: Vec<_> = old_children.iter().map(|child| child.entity).collect();
        let mut old_children = old_children.into_iter();
        let mut children = Vec::with_capacity(widget.children.len());
        for child in &widget.children {
            children.push(self.update(child, old_children.next(), has_focus, ground));
        }
        for extra in old_children {
            self.commands.entity(extra.entity).despawn();
        }
        let entities: Vec<_> = children.iter().map(|child| child.entity).collect();
        if entities != before {
            self.commands.entity(entity).add_children(&entities);
            // Scrolling follows the layout, a frame behind it.
            self.next_frame.request_now();
        }
        Drawn { entity, style, children }
    }

    fn style(&self, widget: &Widget, has_focus: bool) -> Style {
        let id = widget.control.as_ref().map(|control| &control.id);
        let is_pressed = id.is_some() && id == self.focus.pressed.as_ref();
        let is_hovered = id.is_some() && id == self.focus.hovered.as_ref();
        let has_ring = id.is_some() && has_focus && *self.hints.device != Device::Touch;
        let mut node = widget.node.clone();
        let mut look = widget.look.clone();
        if id.is_some() && node.min_height == Val::Auto {
            node.min_height = px(self.layout.row);
            node.flex_shrink = 0.0;
        }
        if let Look::Hint(action, ink) = look {
            let action = action.or(has_focus.then_some(Action::Start));
            let key = action.and_then(|action| self.hints.of(action));
            node.display = if key.is_some() { Display::Flex } else { Display::None };
            look = text(key.unwrap_or_default(), ink).look;
        }
        if is_pressed && matches!(look, Look::Button(_)) {
            // A pressed button sinks: its edge moves from below it to above it.
            std::mem::swap(&mut node.border.top, &mut node.border.bottom);
        }
        let mut colors = self.colors(&look, is_pressed, is_hovered);
        if has_ring {
            let ink = if look == Look::Button(Ink::Accent) { Ink::Bright } else { Ink::Accent };
            colors.ring = self.palette.color(ink);
        }
        let target = id.map(|id| Target { page: self.page.id.clone(), id: id.clone() });
        Style { node, look, target, colors, zoom: self.layout.zoom }
    }

    /// The colours of a widget that has no focus ring.
    fn colors(&self, look: &Look, is_pressed: bool, is_hovered: bool) -> Colors {
        let palette = &self.palette;
        let shade = |ink| {
            if is_pressed {
                palette.mix(ink, Ink::Ground, 0.25)
            } else if is_hovered {
                palette.mix(ink, Ink::Bright, 0.14)
            } else {
                palette.color(ink)
            }
        };
        let none =
            Colors { face: Color::NONE, edge: Color::NONE, ring: Color::NONE, text: Color::NONE };
        match *look {
            Look::Fill(ink) => Colors { face: shade(ink), ..none },
            Look::Thumb => Colors { face: shade(Ink::Dim), ..none },
            Look::Panel => Colors { face: shade(Ink::Panel), edge: shade(Ink::Faint), ..none },
            Look::Field => {
                Colors { face: palette.color(Ink::Panel), edge: shade(Ink::Dim), ..none }
            }
            Look::Card => Colors { face: shade(Ink::Panel), edge: shade(Ink::Dim), ..none },
            Look::Button(ink) => {
                Colors { face: shade(ink), edge: palette.mix(ink, Ink::Ground, 0.5), ..none }
            }
            // Only a hint on a lit button is written in `Ink::Panel`.
            Look::Text(Words { ink: Ink::Panel, .. }) => {
                Colors { text: palette.mix(Ink::Ground, Ink::Accent, 0.38), ..none }
            }
            Look::Text(Words { ink, .. }) => Colors { text: palette.color(ink), ..none },
            _ => none,
        }
    }
}

/// Gives `entity` the components for `style`. `before` is the look that it had until now.
fn insert(style: &Style, before: Option<&Look>, mut entity: EntityCommands) {
    let colors = style.colors;
    entity.insert((
        style.node.clone(),
        BackgroundColor(colors.face),
        BorderColor::all(colors.edge),
    ));
    if let Some(target) = &style.target {
        entity.insert((target.clone(), Outline::new(px(1), px(1), colors.ring)));
    }
    if let Look::Text(words) = &style.look {
        entity.insert(label(&words.text, words.size, colors.text, style.zoom));
        entity.insert(TextLayout::new(words.justify, words.breaks));
    } else if before != Some(&style.look) {
        match &style.look {
            Look::Picture(picture) => {
                let image = ImageNode::default().with_mode(NodeImageMode::Stretch);
                entity.insert((picture.clone(), image));
            }
            Look::Message => {
                entity.insert(Message);
            }
            Look::Scroll => {
                entity.insert(Scroll);
            }
            Look::Thumb => {
                entity.insert(Thumb);
            }
            Look::Field => {
                entity.insert(FieldNode);
            }
            Look::Card => {
                entity.insert(Card);
            }
            _ => {}
        }
    }
}
