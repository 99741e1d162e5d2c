//! Text that our font cannot draw, such as a name in Arabic, is drawn by the browser instead.
//!
//! A page cannot read the system's fonts, and to download one for every script would take
//! megabytes. `web/src/labels.js` is the other half.

use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, TextLayoutInfo};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./labels.js")]
extern "C" {
    /// Takes a list of [`Label`]s, as JSON.
    #[wasm_bindgen(js_name = showLabels)]
    fn show_labels(labels: &str);
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, hand_over_what_is_missing);
}

/// Its sizes are in physical pixels, and its boxes are the left, top, right and bottom.
#[derive(Serialize)]
struct Label<'a> {
    text: &'a str,
    color: String,
    place: [f32; 4],
    /// The part of the place that is not scrolled out of view.
    visible: [f32; 4],
    size: f32,
    is_centred: bool,
}

fn hand_over_what_is_missing(
    mut texts: Query<(
        &Text,
        &TextColor,
        &TextLayout,
        &ComputedTextBlock,
        &ComputedNode,
        &UiGlobalTransform,
        Option<&CalculatedClip>,
        &mut TextLayoutInfo,
    )>,
    mut shown: Local<String>,
) {
    let mut labels = Vec::new();
    for (text, color, layout, block, node, transform, clip, mut drawing) in &mut texts {
        if text.is_ascii() || node.is_empty() {
            continue;
        }
        let Some(size) = size_of_a_missing_glyph(block) else { continue };
        drawing.glyphs.clear();
        let place = Rect::from_center_size(transform.translation, node.size);
        let edges = |rect: Rect| [rect.min.x, rect.min.y, rect.max.x, rect.max.y];
        labels.push(Label {
            text,
            color: color.to_srgba().to_hex(),
            place: edges(place),
            visible: edges(clip.map_or(place, |clip| clip.clip.intersect(place))),
            size,
            is_centred: layout.justify == Justify::Center,
        });
    }
    let labels = serde_json::to_string(&labels).unwrap_or_default();
    if *shown != labels {
        show_labels(&labels);
        *shown = labels;
    }
}

/// The size of the text, if it has a character that the font lacks. A font's glyph 0 stands for those.
fn size_of_a_missing_glyph(block: &ComputedTextBlock) -> Option<f32> {
    for line in block.buffer().lines() {
        for run in line.runs() {
            if run.clusters().any(|cluster| cluster.glyphs().any(|glyph| glyph.id == 0)) {
                return Some(run.font_size());
            }
        }
    }
    None
}
