//! Where Bevy's layout has put things, in physical pixels.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::directional_navigation::{AutoNavigationConfig, FocusableArea};
use bevy::input_focus::navigator::find_best_candidate;
use bevy::math::CompassOctant;
use bevy::prelude::*;

use super::draw;
use super::draw::Target;
use super::page::Page;
use crate::base::NextFrame;
use crate::rules::Direction;
use crate::ui::view::MessageRoom;

pub(super) fn rect(node: &ComputedNode, place: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(place.translation, node.size)
}

/// Where one control is.
struct Place<'a> {
    entity: Entity,
    id: &'a str,
    whole: Rect,
    /// The part of the control that is not scrolled out of view.
    visible: Rect,
}

#[derive(SystemParam)]
pub struct Places<'w, 's> {
    page: Res<'w, Page>,
    targets: Query<
        'w,
        's,
        (
            Entity,
            &'static Target,
            &'static ComputedNode,
            &'static UiGlobalTransform,
            Option<&'static CalculatedClip>,
        ),
    >,
}

impl Places<'_, '_> {
    /// The place of each control. A page that has just opened has none yet.
    fn all(&self) -> impl Iterator<Item = Place<'_>> {
        let shown = self
            .targets
            .iter()
            .filter(|(_, target, node, ..)| target.page == self.page.id && !node.is_empty());
        shown.map(|(entity, target, node, place, clip)| {
            let whole = rect(node, place);
            let visible = clip.map_or(whole, |clip| clip.clip.intersect(whole));
            Place { entity, id: &target.id, whole, visible }
        })
    }

    pub(super) fn of(&self, id: &str) -> Option<(Entity, Rect)> {
        let place = self.all().find(|place| place.id == id)?;
        Some((place.entity, place.whole))
    }

    pub(super) fn under(&self, point: Vec2) -> Option<&str> {
        let place =
            self.all().find(|place| !place.visible.is_empty() && place.visible.contains(point))?;
        Some(place.id)
    }

    /// The next control from `id` in this direction: one in line with it, or else the nearest.
    pub(super) fn beside(&self, id: &str, way: Direction) -> Option<&str> {
        let area = |entity, rect: Rect| FocusableArea {
            entity,
            position: rect.center(),
            size: rect.size(),
        };
        let (entity, from) = self.of(id)?;
        let forward = IVec2::from(way.offset()).as_vec2();
        let is_ahead = |to: Rect| {
            let distance = (to.center() - from.center()).dot(forward);
            let distance_if_touching = (to.half_size() + from.half_size()).dot(forward.abs());
            distance + 1.0 >= distance_if_touching
        };
        let ahead: Vec<_> = self
            .all()
            .filter(|place| is_ahead(place.whole))
            .map(|place| area(place.entity, place.whole))
            .collect();
        let octant = match way {
            Direction::Up => CompassOctant::North,
            Direction::Right => CompassOctant::East,
            Direction::Down => CompassOctant::South,
            Direction::Left => CompassOctant::West,
        };
        let best = |min_alignment_factor| {
            let config = AutoNavigationConfig { min_alignment_factor, ..default() };
            find_best_candidate(&area(entity, from), octant, &ahead, &config)
        };
        let is_vertical = forward.x == 0.0;
        let may_leave_the_line = is_vertical || !self.page.is_a_card;
        let mut found = best(0.2);
        if found.is_none() && may_leave_the_line {
            found = best(0.0);
        }
        self.all().find(|place| Some(place.entity) == found).map(|place| place.id)
    }
}

/// Tells the layout how much room the message above the board needs.
pub(super) fn measure_the_message(
    message: Single<&ComputedNode, With<draw::Message>>,
    mut room: ResMut<MessageRoom>,
    mut next_frame: ResMut<NextFrame>,
) {
    let height = (message.size.y * message.inverse_scale_factor).ceil() as i32;
    if height > room.0 {
        room.0 = height;
        next_frame.request_now();
    }
}
