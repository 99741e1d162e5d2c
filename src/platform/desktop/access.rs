//! Tells a screen reader of the page, through AccessKit, and lets it press the controls.

use accesskit::Live;
use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use crate::base::Phase;
use crate::ui::widgets::{Choose, Control, Focus, Gesture, Page, Role, Spoken, Target};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputFocus>();
    app.world_mut()
        .spawn((Announcer, AccessibilityNode::from(accesskit::Node::new(accesskit::Role::Status))));
    app.add_systems(
        Update,
        (describe_controls, announce.run_if(resource_changed::<Spoken>)).after(Phase::Present),
    );
    app.add_systems(PreUpdate, handle_action_requests.before(Phase::Act));
}

#[derive(Component)]
struct Announcer;

/// What the screen reader was last told of a control.
#[derive(Component, PartialEq)]
struct Description {
    label: String,
    value: String,
    help: String,
    role: Role,
}

fn announce(spoken: Res<Spoken>, mut node: Single<&mut AccessibilityNode, With<Announcer>>) {
    node.set_live(Live::Polite);
    node.set_label(format!("{} {}", spoken.screen, spoken.notice).trim());
}

fn describe_controls(
    page: Res<Page>,
    focus: Res<Focus>,
    targets: Query<(Entity, &Target, Option<&Description>)>,
    mut input_focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    for control in page.controls() {
        let Some((entity, _, previous)) =
            targets.iter().find(|(_, target, _)| target.id == control.id)
        else {
            continue;
        };
        let description = Description {
            label: control.label.clone(),
            value: control.value.clone(),
            help: control.help.clone(),
            role: control.role,
        };
        if previous != Some(&description) {
            commands.entity(entity).insert((AccessibilityNode::from(node(control)), description));
        }
        if focus.id.as_ref() == Some(&control.id) && input_focus.get() != Some(entity) {
            input_focus.set(entity, FocusCause::Navigated);
        }
    }
    if focus.id.is_none() && input_focus.get().is_some() {
        input_focus.clear();
    }
}

fn node(control: &Control) -> accesskit::Node {
    let mut node = accesskit::Node::new(match control.role {
        Role::Button | Role::Key => accesskit::Role::Button,
        Role::Tab(_) => accesskit::Role::RadioButton,
        Role::Switch(_) => accesskit::Role::Switch,
        Role::Stepper => accesskit::Role::SpinButton,
        Role::Field => accesskit::Role::TextInput,
        Role::Slider => accesskit::Role::Slider,
    });
    if let Role::Tab(is_on) | Role::Switch(is_on) = control.role {
        node.set_toggled(is_on.into());
    }
    node.set_label(format!("{} {}", control.label, control.value).trim());
    node.set_description(control.help.as_str());
    node.add_action(accesskit::Action::Click);
    node.add_action(accesskit::Action::Focus);
    node
}

fn handle_action_requests(
    mut requests: MessageReader<ActionRequest>,
    targets: Query<(Entity, &Target)>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    for request in requests.read() {
        let Some((_, target)) =
            targets.iter().find(|(entity, _)| entity.to_bits() == request.target_node.0)
        else {
            continue;
        };
        match request.action {
            accesskit::Action::Click => {
                commands.trigger(Choose { id: target.id.clone(), gesture: Gesture::Choose })
            }
            accesskit::Action::Focus => focus.move_to(&target.id),
            _ => {}
        }
    }
}
