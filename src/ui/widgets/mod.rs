//! A [`Page`] is a tree of plain data. This works it, draws it and reads it out, whatever screen it is of.

#[macro_use]
mod widget;
mod controls;
mod draw;
mod effect;
mod focus;
mod page;
mod places;
mod pointer;
mod presses;
mod scrolling;
mod spoken;

use bevy::picking::pointer::PointerInput;
use bevy::prelude::*;

use crate::base::Phase;
use crate::ui::view;

pub use controls::{Role, button, icon_button, slider, stepper, switch, tab, tile};
pub use draw::{Card, Target};
pub use effect::{Act, edit, once, once_with, reply, send, trigger};
pub use focus::Focus;
pub use page::{Page, cycle};
pub use pointer::Unclaimed;
pub use presses::{WaitingPresses, toggle_fullscreen, toggle_sound};
pub use scrolling::Scroll;
pub use spoken::Spoken;
pub use widget::{
    Widget, bar, block, card, grid, name, panel, picture, pips, scroll, spacer, stars, text,
};
// For the desktop's screen readers.
#[cfg(not(target_family = "wasm"))]
pub use {controls::Control, effect::Gesture, presses::Choose};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Page>().init_resource::<Focus>().init_resource::<Spoken>();
    app.add_message::<PointerInput>().add_message::<Unclaimed>();
    app.init_resource::<WaitingPresses>().add_observer(presses::choose);
    app.add_systems(PreUpdate, (pointer::follow, presses::deliver).chain().in_set(Phase::Act));
    let describe = (view::fit.before(Describe), focus::settle.after(Describe));
    app.add_systems(Update, describe.in_set(Phase::Describe));
    app.configure_sets(Update, Describe.in_set(Phase::Describe));
    let present = (
        scrolling::show_the_focus,
        draw::draw,
        scrolling::place_thumbs,
        places::note_the_card,
        spoken::describe,
    );
    app.add_systems(Update, present.chain().in_set(Phase::Present));
}

/// The systems that say what is on the page.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Describe;
