//! Lays the browser's own text field over the game's. `web/src/field.js` is the other half.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::data::settings::Action;
use crate::ui::input::{Press, Source};
use crate::ui::view::{Ink, Palette};
use crate::ui::widgets::field::{Change, Content, FIELD, FieldNode};
use crate::ui::widgets::{Focus, Page, TextField};

#[wasm_bindgen(raw_module = "./field.js")]
extern "C" {
    /// `place` is the left, top, width and height, in physical pixels.
    #[wasm_bindgen(js_name = showField)]
    fn show_field(place: &[f32], label: &str, content: &str, color: &str, longest: usize);
    #[wasm_bindgen(js_name = hideField)]
    fn hide_field();
    #[wasm_bindgen(js_name = setFieldText)]
    fn set_field_text(text: &str, is_selected: bool);
    #[wasm_bindgen(js_name = takeFieldText)]
    fn take_field_text() -> Option<String>;
    /// A key that was pressed in the field, and is the game's to handle.
    #[wasm_bindgen(js_name = takeFieldKey)]
    fn take_field_key() -> Option<String>;
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, read_the_field).add_systems(Last, place_the_field);
}

fn read_the_field(
    mut field: ResMut<TextField>,
    mut focus: ResMut<Focus>,
    mut presses: MessageWriter<Press>,
) {
    if let Some(text) = take_field_text() {
        field.text = text;
    }
    while let Some(key) = take_field_key() {
        let action = match key.as_str() {
            "Enter" => Action::Confirm,
            "Tab" => Action::Tab(1),
            _ => Action::Back,
        };
        focus.move_to(FIELD);
        presses.write(Press::new(action, Source::Pointer));
    }
}

fn place_the_field(
    node: Option<Single<(&ComputedNode, &UiGlobalTransform), With<FieldNode>>>,
    page: Res<Page>,
    palette: Res<Palette>,
    mut field: ResMut<TextField>,
) {
    let (Some(node), Some(control)) = (node, page.control(FIELD)) else {
        return hide_field();
    };
    let (node, transform) = *node;
    let corner = transform.translation - node.size / 2.0;
    let content = match field.content {
        Content::Name => "name",
        Content::Code => "code",
        Content::Address => "address",
    };
    let color = palette.color(Ink::Bright).to_srgba().to_hex();
    let place = [corner.x, corner.y, node.size.x, node.size.y];
    show_field(&place, &control.label, content, &color, TextField::LONGEST);
    if let Some(change) = field.change.take() {
        set_field_text(&field.text, change == Change::Offered);
    }
}
