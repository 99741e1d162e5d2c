//! Lists that are longer than their room. They scroll by a drag, by the wheel or to show the focus.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::focus::Focus;
use super::places;
use super::places::Places;
use crate::base::NextFrame;

#[derive(Component)]
pub struct Scroll;

/// The mark beside a list that shows how much of it is in view.
#[derive(Component)]
pub(super) struct Thumb;

#[derive(SystemParam)]
pub(super) struct Scrolling<'w, 's> {
    lists: Query<
        'w,
        's,
        (&'static ComputedNode, &'static UiGlobalTransform, &'static mut ScrollPosition),
        With<Scroll>,
    >,
    next_frame: ResMut<'w, NextFrame>,
}

/// Scrolls a list by this many physical pixels, as far as its content allows, and returns how far.
fn scroll(node: &ComputedNode, position: &mut ScrollPosition, by: f32) -> f32 {
    let most = (node.content_size.y - node.size.y).max(0.0) * node.inverse_scale_factor;
    let before = position.y.min(most);
    position.y = (before + by * node.inverse_scale_factor).clamp(0.0, most);
    (position.y - before) / node.inverse_scale_factor
}

impl Scrolling<'_, '_> {
    /// Moves every list up or down by a part of its height, for a page with no control that way.
    pub fn turn(&mut self, by: f32) {
        for (node, _, mut position) in &mut self.lists {
            scroll(node, &mut position, by * node.size.y / 3.0);
        }
    }

    /// Moves the list that is under `point`.
    pub fn move_by(&mut self, point: Vec2, by: f32) {
        for (node, place, mut position) in &mut self.lists {
            if places::rect(node, place).contains(point) {
                scroll(node, &mut position, by);
            }
        }
    }
}

/// Brings a control into view when it gains the focus, and when it or its list changes size.
pub(super) fn scroll_to_focus(
    focus: Res<Focus>,
    places: Places,
    parents: Query<&ChildOf>,
    mut scrolling: Scrolling,
    mut shown: Local<Option<(Entity, Vec2)>>,
) {
    let Some((entity, mut rect)) = focus.id.as_ref().and_then(|id| places.of(id)) else {
        *shown = None;
        return;
    };
    let lists: Vec<_> =
        parents.iter_ancestors(entity).filter(|&parent| scrolling.lists.contains(parent)).collect();
    let sizes = scrolling.lists.iter_many(&lists).map(|(node, ..)| node.size + node.content_size);
    let now = (entity, rect.size() + sizes.sum::<Vec2>());
    if shown.replace(now) == Some(now) {
        return;
    }
    for list in lists {
        let Ok((node, place, mut position)) = scrolling.lists.get_mut(list) else { continue };
        let view = places::rect(node, place);
        let margin =
            ((view.height() - rect.height()) / 2.0).clamp(0.0, 12.0 / node.inverse_scale_factor);
        let hidden_below = (rect.max.y + margin - view.max.y).max(0.0);
        // This is negative if the top is hidden, and then the list scrolls up.
        let room_above = rect.min.y - margin - view.min.y;
        let moved = scroll(node, &mut position, hidden_below.min(room_above));
        rect = Rect::from_center_size(rect.center() - Vec2::Y * moved, rect.size());
        scrolling.next_frame.request_now();
    }
}

pub(super) fn place_thumbs(
    lists: Query<(&ComputedNode, &ScrollPosition, &ChildOf), With<Scroll>>,
    mut thumbs: Query<(&mut Node, &ChildOf), With<Thumb>>,
) {
    for (mut thumb, parent) in &mut thumbs {
        let sibling = lists.iter().find(|&(.., list_parent)| list_parent == parent);
        let Some((list, position, _)) = sibling else { continue };
        let whole = list.content_size.y.max(1.0);
        thumb.set_if_neq(Node {
            display: if whole > list.size.y + 1.0 { Display::Flex } else { Display::None },
            position_type: PositionType::Absolute,
            right: px(-3),
            width: px(2),
            top: percent(100.0 * position.y / list.inverse_scale_factor / whole),
            height: percent(100.0 * list.size.y / whole),
            ..default()
        });
    }
}
