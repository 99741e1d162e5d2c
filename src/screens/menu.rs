//! Gives presses and the pointer to the page that is showing.

use bevy::picking::events as pointer;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};

use super::{Page, Screen, Target, settle};
use crate::Phase;
use crate::input::{Action, Press, Rebinding, Source};
use crate::notices::tell;
use crate::play;
use crate::replay::Recorder;
use crate::rules::Direction;
use crate::settings::Settings;
use crate::view::Layout;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>();
    app.add_systems(PreUpdate, deliver_presses.in_set(Phase::Act));
    app.add_systems(super::Describe, recall_the_focus.run_if(state_changed::<Screen>));
    app.add_observer(focus_under_pointer).add_observer(press_under_pointer);
}

/// The index of the page's item that has the focus.
#[derive(Resource, Default, PartialEq)]
pub struct Focus(pub usize);

/// Coming back to a page finds the focus where it was left, except that the title offers Start.
fn recall_the_focus(
    screen: Res<State<Screen>>,
    mut focus: ResMut<Focus>,
    mut left_at: Local<HashMap<Screen, usize>>,
    mut showing: Local<Screen>,
) {
    left_at.insert(std::mem::replace(&mut showing, **screen), focus.0);
    left_at.remove(&Screen::Title);
    left_at.remove(&Screen::Unsaved);
    focus.0 = left_at.get(&**screen).copied().unwrap_or(0);
}

fn deliver_presses(world: &mut World) {
    let presses: Vec<_> = world.resource_mut::<Messages<Press>>().drain().collect();
    for press in presses {
        settle(world);
        deliver(world, press);
    }
}

fn deliver(world: &mut World, Press { action, source }: Press) {
    if world.resource_mut::<Rebinding>().0.take().is_some() {
        if action != Action::Back && matches!(source, Source::Key(_)) {
            tell(world, [problem!("key-is-fixed")]);
        }
        return;
    }
    let page = world.resource::<Page>();
    let (index, count) = (world.resource::<Focus>().0, page.items.len());
    let is_a_match = world.resource::<Recorder>().replay.label.versus.is_some();
    let has_value = page.items.get(index).is_some_and(|item| item.value.is_some());
    let action = if action == Action::Confirm && count == 0 { Action::Start } else { action };
    let shortcut = page.shortcuts.iter().find(|each| each.action == action);

    match (action, shortcut) {
        (Action::Mute, _) => toggle_sound(world),
        (Action::Fullscreen, _) => toggle_fullscreen(world),
        _ if page.locked => {}
        (Action::Steer(_), _) if source == Source::Swipe && Screen::of(world) != Screen::Play => {}
        (_, Some(shortcut)) => shortcut.effect.clone().apply(world, 1),
        (Action::Steer(turn), _) if Screen::of(world) == Screen::Play => {
            play::steer(world, world.resource::<Layout>().on_board(turn), source);
        }
        (Action::Guest(turn), _) if Screen::of(world) == Screen::Play && is_a_match => {
            play::steer(world, world.resource::<Layout>().on_board(turn), source);
        }
        _ if count == 0 => {}
        (Action::Steer(Direction::Up), _) => focus(world, (index + count - 1) % count),
        (Action::Steer(Direction::Down), _) => focus(world, (index + 1) % count),
        (Action::Steer(Direction::Left), _) if has_value => choose(world, index, -1),
        (Action::Steer(Direction::Right), _) if has_value => choose(world, index, 1),
        (Action::Start | Action::Confirm | Action::Pause, _) => choose(world, index, 1),
        _ => {}
    }
}

fn focus(world: &mut World, index: usize) {
    world.resource_mut::<Focus>().set_if_neq(Focus(index));
}

fn choose(world: &mut World, index: usize, by: i32) {
    let page = world.resource::<Page>();
    if let Some(item) = page.items.get(index).filter(|_| !page.locked) {
        let effect = item.effect.clone();
        focus(world, index);
        effect.apply(world, by);
    }
}

pub(super) fn toggle_sound(world: &mut World) {
    world.resource_mut::<Settings>().muted ^= true;
}

pub(super) fn toggle_fullscreen(world: &mut World) {
    let mut windows = world.query_filtered::<&mut Window, With<PrimaryWindow>>();
    for mut window in windows.iter_mut(world) {
        window.mode = match window.mode {
            WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            _ => WindowMode::Windowed,
        };
    }
}

/// On `Move` and not `Over`, or a resting mouse would take the focus back whenever the page is redrawn.
fn focus_under_pointer(
    moved: On<Pointer<Move>>,
    targets: Query<&Target>,
    mut focus: ResMut<Focus>,
) {
    if let Ok(&Target::Item { index, .. }) = targets.get(moved.entity) {
        focus.set_if_neq(Focus(index));
    }
}

/// On `Press` and not `Click`, which misses a tap that begins and ends within one frame.
fn press_under_pointer(
    mut press: On<Pointer<pointer::Press>>,
    targets: Query<&Target>,
    mut commands: Commands,
) {
    if let Ok(&target) = targets.get(press.entity)
        && press.button == PointerButton::Primary
    {
        press.propagate(false);
        commands.queue(move |world: &mut World| {
            settle(world);
            match target {
                Target::Item { index, by } => choose(world, index, by),
                Target::Shortcut(action) => {
                    deliver(world, Press { action, source: Source::Pointer })
                }
                Target::Focus(index) => focus(world, index),
                Target::Seek(step) => super::viewer::seek(world, step),
            }
        });
    }
}
