//! A [`Page`] is a tree of plain data. This module gives it input, draws it and describes it to a
//! screen reader, in the same way for every screen.

#[macro_use]
mod widget;
mod controls;
mod draw;
#[cfg(not(target_family = "wasm"))]
mod editor;
mod effect;
pub mod field;
mod focus;
mod navigation;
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

pub use controls::{button, icon_button, slider, stepper, switch, tab, text_field, tile};
pub use draw::{Card, Target};
pub use effect::{Act, edit, once, once_with, reply, send, trigger};
pub use field::TextField;
pub use focus::Focus;
pub use page::{Page, cycle};
pub use pointer::Unclaimed;
pub use presses::{WaitingPresses, toggle_fullscreen, toggle_sound};
pub use scrolling::Scroll;
pub use spoken::Spoken;
pub use widget::{
    Role, Widget, bar, block, card, grid, message, name, panel, picture, pips, rows_of, scroll,
    snug_scroll, spacer, stars, text,
};
// For the desktop's screen readers and clipboard.
#[cfg(not(target_family = "wasm"))]
pub use {editor::Editing, effect::Gesture, presses::Choose, widget::Control};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Page>().init_resource::<Focus>().init_resource::<Spoken>();
    app.add_message::<PointerInput>().add_message::<Unclaimed>();
    app.init_resource::<WaitingPresses>().add_observer(presses::choose);
    app.init_resource::<TextField>();
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(editor::plugin);
    app.add_systems(PreUpdate, (pointer::follow, presses::deliver).chain().in_set(Phase::Act));
    let describe = (
        (view::fit, view::follow).chain().before(Describe),
        navigation::settle_focus.after(Describe),
    );
    app.add_systems(Update, describe.in_set(Phase::Describe));
    app.configure_sets(Update, Describe.in_set(Phase::Describe));
    let present =
        (scrolling::scroll_to_focus, draw::draw, scrolling::place_thumbs, spoken::describe);
    app.add_systems(
        PostUpdate,
        places::measure_the_message.in_set(bevy::ui::UiSystems::PostLayout),
    );
    app.add_systems(Update, present.chain().in_set(Phase::Present));
}

/// The systems that say what is on the page.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Describe;
