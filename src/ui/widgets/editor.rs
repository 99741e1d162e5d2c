//! The desktop's text editor, which is Bevy's. `EditableTextInputPlugin` gives it input methods.

use std::time::Duration;

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::{EditableText, FontCx, TextCursorStyle, TextEdit, apply_text_edits};
use bevy::ui::widget::TextScroll;
use bevy::window::Ime;
use bevy_ui_widgets::{EditableTextInputPlugin, ImeSystems};

use super::effect::Gesture;
use super::field::{Change, FIELD, FIELD_TEXT_SIZE, FieldNode, TextField};
use super::focus::Focus;
use super::presses::Choose;
use crate::base::{NextFrame, Phase};
use crate::data::sharing::Outgoing;
use crate::ui::input::Typed;
use crate::ui::view::{Ink, Palette, lettering};

const DOUBLE_CLICK: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    if !app.world().contains_resource::<FontCx>() {
        return;
    }
    app.init_resource::<InputFocus>().init_resource::<UiScale>().add_message::<Ime>();
    app.add_message::<Pointer<Release>>().add_plugins(EditableTextInputPlugin);
    app.add_observer(follow_the_pointer);
    // Edits are made before presses are handled, so that Enter finds the letters typed just before it.
    let edit = (queue_edits, apply_text_edits, read_the_text).chain().in_set(Editing);
    app.add_systems(PreUpdate, edit.run_if(any_with_component::<EditableText>));
    app.configure_sets(
        PreUpdate,
        Editing.after(Phase::Read).after(ImeSystems::HandleEvents).before(Phase::Act),
    );
    app.add_systems(Update, (add_an_editor, write_the_text).chain().after(Phase::Present));
}

/// The systems that carry out what was [`Typed`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Editing;

fn add_an_editor(
    node: Single<Entity, Added<FieldNode>>,
    palette: Res<Palette>,
    mut field: ResMut<TextField>,
    mut commands: Commands,
) {
    let editor = EditableText {
        max_characters: Some(TextField::LONGEST),
        // A caret that blinked would keep a still screen drawing.
        cursor_blink_period: Duration::from_hours(24),
        ..default()
    };
    let selection_color = palette.mix(Ink::Ground, Ink::Accent, 0.4);
    let caret = TextCursorStyle {
        color: palette.color(Ink::Accent),
        selection_color,
        unfocused_selection_color: selection_color,
        selected_text_color: None,
    };
    let lettering = lettering(FIELD_TEXT_SIZE, palette.color(Ink::Bright));
    commands.entity(*node).insert((editor, caret, lettering, TextLayout::no_wrap()));
    field.change.get_or_insert(Change::Offered);
}

fn write_the_text(
    mut editor: Single<&mut EditableText>,
    mut field: ResMut<TextField>,
    mut next_frame: ResMut<NextFrame>,
) {
    if let Some(change) = field.change.take() {
        editor.editor.set_text(&field.text);
        editor.queue_edit(match change {
            Change::Offered => TextEdit::SelectAll,
            Change::Extended => TextEdit::TextEnd(false),
        });
        next_frame.request_now();
    }
}

fn queue_edits(
    mut typed: MessageReader<Typed>,
    mut editor: Single<&mut EditableText>,
    mut focus: ResMut<Focus>,
    mut outgoing: MessageWriter<Outgoing>,
) {
    for Typed(edit) in typed.read() {
        if matches!(edit, TextEdit::Copy | TextEdit::Cut)
            && let Some(selected) = editor.editor.selected_text()
        {
            outgoing.write(Outgoing::Copy(selected.into()));
        }
        editor.queue_edit(edit.clone());
        focus.move_to(FIELD);
    }
}

fn read_the_text(editor: Single<&EditableText>, mut field: ResMut<TextField>) {
    if field.change.is_none() {
        field.text = editor.value().to_string();
    }
}

/// A click places the caret, a drag selects, and a double click selects everything.
fn follow_the_pointer(
    choice: On<Choose>,
    editor: Single<(&mut EditableText, &ComputedNode, &TextScroll)>,
    time: Res<Time<Real>>,
    mut last_click: Local<Option<Duration>>,
) {
    if choice.id != FIELD {
        return;
    }
    let (mut editor, node, scroll) = editor.into_inner();
    let point =
        |share: f32| Vec2::X * (share - 0.5) * node.size.x - node.content_box().min + scroll.0;
    let now = time.elapsed();
    editor.queue_edit(match choice.gesture {
        Gesture::At(_) if last_click.replace(now).is_some_and(|last| now < last + DOUBLE_CLICK) => {
            TextEdit::SelectAll
        }
        Gesture::At(share) => TextEdit::MoveToPoint(point(share)),
        Gesture::DraggedTo(share) => TextEdit::ExtendSelectionToPoint(point(share)),
        Gesture::Choose | Gesture::Nudge(_) => return,
    });
}
