//! Gives presses and the pointer to the page that is showing.

use bevy::picking::events as pointer;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};

use super::{Page, Target};
use crate::base::{Notices, Phase};
use crate::data::settings::{Action, Settings};
use crate::play;
use crate::rules::Direction;
use crate::ui::input::{Press, Rebinding, Seating, Source};
use crate::ui::view::Layout;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>();
    app.add_systems(PreUpdate, deliver_presses.in_set(Phase::Act));
    app.add_observer(focus_under_pointer).add_observer(press_under_pointer);
}

/// The index of the page's item that has the focus.
#[derive(Resource, Default, PartialEq)]
pub struct Focus(pub usize);

fn deliver_presses(mut presses: MessageReader<Press>, mut commands: Commands) {
    for &press in presses.read() {
        commands.run_system_cached(super::refresh_page);
        commands.run_system_cached_with(deliver, press);
    }
}

fn deliver(
    In(press): In<Press>,
    page: Res<Page>,
    layout: Res<Layout>,
    seating: Seating,
    mut focus: ResMut<Focus>,
    mut rebinding: ResMut<Rebinding>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Press { action, source } = press;
    if rebinding.0.take().is_some() {
        if action != Action::Back && matches!(source, Source::Key(_)) {
            notices.tell([phrase!("key-is-fixed")]);
        }
        return;
    }
    let (index, count) = (focus.0, page.items.len());
    let has_value = page.items.get(index).is_some_and(|item| item.value.is_some());
    let action = if action == Action::Confirm && count == 0 { Action::Start } else { action };
    let shortcut = page.shortcuts.iter().find(|each| each.action == action);
    match (action, shortcut) {
        (Action::Mute, _) => commands.run_system_cached(toggle_sound),
        (Action::Fullscreen, _) => commands.run_system_cached(toggle_fullscreen),
        _ if page.locked || (source == Source::Swipe && !page.steers) => {}
        (_, Some(shortcut)) => shortcut.effect.0(&mut commands, 1),
        _ if page.steers
            && let Some((snake, turn)) = seating.turn(press) =>
        {
            commands.run_system_cached_with(play::steer, (snake, layout.on_board(turn)));
        }
        _ if count == 0 => {}
        (Action::Steer(Direction::Up), _) => focus.0 = (index + count - 1) % count,
        (Action::Steer(Direction::Down), _) => focus.0 = (index + 1) % count,
        (Action::Steer(Direction::Left), _) if has_value => {
            commands.run_system_cached_with(choose, (index, -1))
        }
        (Action::Steer(Direction::Right), _) if has_value => {
            commands.run_system_cached_with(choose, (index, 1))
        }
        (Action::Start | Action::Confirm | Action::Pause, _) => {
            commands.run_system_cached_with(choose, (index, 1))
        }
        _ => {}
    }
}

fn choose(
    In((index, by)): In<(usize, i32)>,
    page: Res<Page>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    if let Some(item) = page.items.get(index).filter(|_| !page.locked) {
        focus.set_if_neq(Focus(index));
        item.effect.0(&mut commands, by);
    }
}

pub fn toggle_sound(mut settings: ResMut<Settings>) {
    settings.muted ^= true;
}

pub fn toggle_fullscreen(mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.mode = match window.mode {
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        _ => WindowMode::Windowed,
    };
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
        commands.run_system_cached(super::refresh_page);
        match target {
            Target::Item { index, by } => commands.run_system_cached_with(choose, (index, by)),
            Target::Shortcut(action) => {
                commands.run_system_cached_with(deliver, Press { action, source: Source::Pointer })
            }
            Target::Focus(index) => commands.insert_resource(Focus(index)),
            Target::Seek(step) => commands.run_system_cached_with(play::viewing::seek, step),
        }
    }
}
