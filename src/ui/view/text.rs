//! Pixel type. One unit of `bevy_ui` is one pixel of the font, and a whole number on the screen.

use bevy::prelude::*;
use bevy::text::{FontSmoothing, LineHeight};

use crate::base::{Language, Locale};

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
        TextLayout::new(Justify::Center, LineBreak::WordOrCharacter),
    )
}

/// Gives text our font. It needs Bevy's `TextPlugin`, so an `App` with no window may leave it out.
pub fn font_plugin(app: &mut App) {
    app.init_resource::<Fonts>();
    app.add_systems(
        PostUpdate,
        choose_font
            .before(bevy::text::detect_text_needs_rerender)
            .before(bevy::ui::UiSystems::Prepare),
    );
}

/// The two scripts draw some of the same characters differently. Both have Latin.
#[derive(Resource)]
struct Fonts {
    simplified: Handle<Font>,
    traditional: Handle<Font>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut add = |bytes: &[u8]| world.add_asset(Font::from_bytes(bytes.to_vec()));
        Self {
            simplified: add(include_bytes!("../../../assets/fonts/blocksnake-sc.otf")),
            traditional: add(include_bytes!("../../../assets/fonts/blocksnake-tc.otf")),
        }
    }
}

fn choose_font(mut texts: Query<&mut TextFont>, fonts: Res<Fonts>, locale: Res<Locale>) {
    let font = match locale.language {
        Language::Traditional => &fonts.traditional,
        _ => &fonts.simplified,
    };
    for text in &mut texts {
        text.map_unchanged(|text| &mut text.font).set_if_neq(font.clone().into());
    }
}
