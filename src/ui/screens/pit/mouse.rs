//! In the Pit the snake can follow the mouse.

use bevy::picking::pointer::{PointerAction, PointerId};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::base::Phase;
use crate::data::settings::Action;
use crate::play::{Clock, LocalSeat, Steer};
use crate::rules::{Direction, Game, Snake, TurnQueue};
use crate::ui::input::Press;
use crate::ui::view::Layout;
use crate::ui::widgets::Unclaimed;

/// The mouse takes over once it has travelled this many logical pixels, so a nudged desk steers nothing.
const WAKING_TRAVEL: f32 = 40.0;
/// The snake turns once the pointer is this much further to the side than ahead. Above 1, it does not zigzag.
const RELUCTANCE: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, steer_by_mouse.after(Phase::Act));
}

#[derive(Default)]
struct Mouse {
    /// In physical pixels.
    place: Vec2,
    /// Since the last turn by other means.
    travel: f32,
}

fn steer_by_mouse(
    mut inputs: MessageReader<Unclaimed>,
    mut presses: MessageReader<Press>,
    window: Single<&Window, With<PrimaryWindow>>,
    game: Res<Game>,
    seat: Res<LocalSeat>,
    clock: Res<Clock>,
    layout: Res<Layout>,
    snakes: Query<(&Snake, &TurnQueue)>,
    mut mouse: Local<Mouse>,
    mut commands: Commands,
) {
    for Unclaimed(input) in inputs.read().filter(|input| input.0.pointer_id == PointerId::Mouse) {
        if let PointerAction::Move { delta } = input.action {
            mouse.place = input.location.position * window.scale_factor();
            mouse.travel += delta.length();
        }
    }
    let turns = presses.read().filter(|press| matches!(press.action, Action::Steer(_))).count();
    if turns > 0 || !layout.scrolls {
        mouse.travel = 0.0;
    }
    if mouse.travel >= WAKING_TRAVEL
        && *clock == Clock::Running
        && let Some(Ok((snake, queue))) = seat.0.map(|seat| snakes.get(game.snakes[seat]))
        && queue.turns().is_empty()
        && let Some(turn) =
            turn_towards(mouse.place - layout.stage.center().as_vec2(), snake.heading)
    {
        commands.trigger(Steer { snake: snake.id, turn });
    }
}

/// The turn that brings a snake nearer to going the way of `offset`.
fn turn_towards(offset: Vec2, heading: Direction) -> Option<Direction> {
    let along = |way: Direction| offset.dot(IVec2::from(way.offset()).as_vec2());
    let right = heading.turned(1);
    let side = if along(right) >= 0.0 { right } else { right.opposite() };
    (along(side) > RELUCTANCE * along(heading)).then_some(side)
}
