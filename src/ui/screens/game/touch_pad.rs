//! The four arrows that steer on a touch screen.

use bevy::prelude::*;

use crate::data::settings::Action;
use crate::rules::Direction;
use crate::ui::input::{Press, Source};
use crate::ui::view::Layout;
use crate::ui::widgets::{Role, Widget, button};

/// The arrow buttons, or none if the layout has no pad.
pub fn arrows(layout: &Layout) -> Vec<Widget> {
    let Some(pad) = layout.pad else { return Vec::new() };
    let key_size = pad.size() / 3;
    let key = |(&direction, arrow): (&Direction, &str)| {
        let centre = pad.center() + IVec2::from(direction.offset()) * key_size;
        let rect = IRect::from_center_size(centre, key_size - 2 * layout.zoom);
        let press = move |commands: &mut Commands| {
            commands.write_message(Press::new(Action::Steer(direction), Source::Pointer));
        };
        button(arrow, press).role(Role::Key).over(rect, layout)
    };
    Direction::ALL.iter().zip(["▲", "▶", "▼", "◀"]).map(key).collect()
}
