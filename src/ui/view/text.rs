//! Pixel type. One unit of `bevy_ui` is one pixel of the font, and a whole number on the screen.

use bevy::prelude::*;
use bevy::text::{FontSmoothing, LineHeight};

/// The height that the font was drawn at.
const EM: f32 = 12.0;

/// The height of a line of text.
pub const LINE: i32 = 16;

/// Text in the game's font, `size` times as large as it was drawn.
pub fn label(text: &str, size: i32, color: Color) -> impl Bundle + use<> {
    (
        Text::new(text),
        TextFont {
            font_size: FontSize::Px(EM * size as f32),
            font_smoothing: FontSmoothing::None,
            ..default()
        },
        LineHeight::Px((LINE * size) as f32),
        TextColor(color),
        TextLayout::justify(Justify::Center),
        Pickable::IGNORE,
    )
}

/// About how wide `text` is, before Bevy has laid it out.
pub fn text_width(text: &str) -> i32 {
    text.chars().map(|letter| if letter.is_ascii() { 6 } else { 12 }).sum()
}

/// `text`, with its end left off if it is wider than `width`.
pub fn cut_to(text: &str, width: i32) -> String {
    let mut kept = text.to_owned();
    if text_width(text) > width {
        while text_width(&kept) + text_width("…") > width && kept.pop().is_some() {}
        kept.push('…');
    }
    kept
}
