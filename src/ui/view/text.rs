//! Pixel type. One unit of `bevy_ui` is one pixel of the font, and a whole number on the screen.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::text::{FontSmoothing, LineHeight};

use crate::base::Locale;

/// The height that the font was drawn at.
const EM: f32 = 12.0;

/// The height of a line of text.
pub const LINE: i32 = 16;

/// Text in the game's font, `size` times as large as it was drawn. `zoom` is the layout's.
pub fn label(text: &str, size: i32, color: Color, zoom: i32) -> impl Bundle + use<> {
    let layout = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
    // The font's strokes are one pixel wide. A copy up to half a pixel to the right makes them bold.
    let weight = (size * zoom / 2) as f32 / zoom as f32;
    let bold = TextShadow { offset: Vec2::X * weight, color };
    (Text::new(text), lettering(size, color), layout, bold)
}

pub fn lettering(size: i32, color: Color) -> impl Bundle + use<> {
    let font = TextFont {
        font_size: FontSize::Px(EM * size as f32),
        font_smoothing: FontSmoothing::None,
        ..default()
    };
    (font, LineHeight::Px((LINE * size) as f32), TextColor(color))
}

/// Gives text our font. It needs Bevy's `TextPlugin`, so an `App` with no window may leave it out.
pub fn font_plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        choose_font
            .before(bevy::text::load_font_assets_into_font_collection)
            .before(bevy::text::detect_text_needs_rerender)
            .before(bevy::ui::UiSystems::Prepare),
    );
}

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

/// Scripts draw some of the same characters differently, so each language names its font.
fn choose_font(
    mut texts: Query<&mut TextFont>,
    mut fonts: ResMut<Assets<Font>>,
    mut loaded: Local<HashMap<String, Handle<Font>>>,
    locale: Res<Locale>,
) {
    let font = loaded.entry(say!(locale, "language-font")).or_insert_with_key(|name| {
        let (_, bytes) = FILES.iter().find(|(stem, _)| stem.ends_with(name)).unwrap_or(&FILES[0]);
        fonts.add(Font::from_bytes(bytes.to_vec()))
    });
    for text in &mut texts {
        text.map_unchanged(|text| &mut text.font).set_if_neq(font.clone().into());
    }
}
