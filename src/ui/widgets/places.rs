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
use crate::ui::view::Covered;

pub(super) fn rect(node: &ComputedNode, place: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(place.translation, node.size)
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
    /// Each control's entity, its id, its box and the part of that in view. A page that has just opened has none.
    fn all(&self) -> impl Iterator<Item = (Entity, &str, Rect, Rect)> {
        let shown = self
            .targets
            .iter()
            .filter(|(_, target, node, ..)| target.page == self.page.id && !node.is_empty());
        shown.map(|(entity, target, node, place, clip)| {
            let whole = rect(node, place);
            (entity, target.id.as_str(), whole, clip.map_or(whole, |it| it.clip.intersect(whole)))
        })
    }

    pub(super) fn of(&self, id: &str) -> Option<(Entity, Rect)> {
        self.all().find(|it| it.1 == id).map(|(entity, _, whole, _)| (entity, whole))
    }

    pub(super) fn under(&self, point: Vec2) -> Option<&str> {
        self.all().find(|(.., seen)| !seen.is_empty() && seen.contains(point)).map(|it| it.1)
    }

    /// The control that the eye goes to from this one: in line with it if any is, and else the nearest that way.
    pub(super) fn beside(&self, id: &str, way: Direction) -> Option<&str> {
        let area = |(entity, rect): (Entity, Rect)| FocusableArea {
            entity,
            position: rect.center(),
            size: rect.size(),
        };
        let (entity, from) = self.of(id)?;
        let forward = IVec2::from(way.offset()).as_vec2();
        let is_ahead = |to: Rect| {
            (to.center() - from.center()).dot(forward) + 1.0
                >= (to.half_size() + from.half_size()).dot(forward.abs())
        };
        let ahead: Vec<_> =
            self.all().filter(|it| is_ahead(it.2)).map(|it| area((it.0, it.2))).collect();
        let octant =
            [CompassOctant::North, CompassOctant::East, CompassOctant::South, CompassOctant::West]
                [way as usize];
        let best = |min_alignment_factor| {
            find_best_candidate(
                &area((entity, from)),
                octant,
                &ahead,
                &AutoNavigationConfig { min_alignment_factor, ..default() },
            )
        };
        let is_vertical = forward.x == 0.0;
        let found =
            best(0.2).or_else(|| best(0.0).filter(|_| is_vertical || !self.page.is_a_card))?;
        self.all().find(|it| it.0 == found).map(|it| it.1)
    }
}

pub(super) fn note_the_card(
    cards: Query<(&ComputedNode, &UiGlobalTransform), With<draw::Card>>,
    mut covered: ResMut<Covered>,
    mut next_frame: ResMut<NextFrame>,
) {
    if covered
        .set_if_neq(Covered(cards.iter().next().map(|(node, place)| rect(node, place).as_irect())))
    {
        next_frame.request_now();
    }
}
