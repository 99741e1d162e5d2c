//! The part of the end card that depends on the kind of game.

use crate::ui::widgets::Widget;

/// What the end card says of a game, and the buttons that start the next one.
pub struct Verdict {
    pub words: Vec<Widget>,
    pub main: Widget,
    /// A button for another try at the same game, if the main button does something else.
    pub retry: Option<Widget>,
}
