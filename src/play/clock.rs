//! When steps happen: `FixedUpdate`, with the game's step time as its timestep.

use std::time::Duration;

use bevy::prelude::*;

use super::{PlayState, steering};
use crate::base::NextFrame;
use crate::data::replay::{Recorder, Trail};
use crate::data::versus::Match;
use crate::rules;
use crate::rules::{Game, Snake};

const READY: Duration = Duration::from_secs(1);
/// Time to read a maze, or to find your snake among others.
const LONG_READY: Duration = Duration::from_millis(2400);

/// For the end of a round that only the computer is still in.
const HURRIED_STEP: Duration = Duration::from_millis(25);

/// Lateness up to this is carried over, so that the pace does not drift. More is a stall, and is
/// forgotten, so that the player sees the board for a whole step time afterwards.
const MOST_LATE: Duration = Duration::from_millis(50);

/// Longer than any step. Bevy's own limit is shorter than Classic's.
const LONGEST_FRAME: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>();
    app.insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME));
    app.add_systems(OnEnter(PlayState::Playing), get_ready);
    app.add_systems(OnExit(PlayState::Playing), |mut clock: ResMut<Clock>| *clock = Clock::Stopped);
    app.add_systems(PostUpdate, wake_for_the_step);
    app.add_systems(
        FixedUpdate,
        (steering::note_the_autopilot, step).chain().run_if(resource_equals(Clock::Running)),
    );
    // After the fixed loop, which has just added time from before the press that ended Ready.
    app.add_systems(
        RunFixedMainLoop,
        start_running.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
    );
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Clock {
    #[default]
    Stopped,
    /// The board is shown, and the first step time has not begun.
    Ready {
        until: Duration,
    },
    Running,
}

impl Clock {
    pub(super) fn end_ready(&mut self, now: Duration) {
        if let Self::Ready { until } = self {
            *until = now.min(*until);
        }
    }
}

pub(super) fn get_ready(game: Res<Game>, time: Res<Time<Real>>, mut clock: ResMut<Clock>) {
    let is_unfamiliar = game.step == 0 && (game.options.maze.is_some() || game.snakes.len() > 1);
    *clock =
        Clock::Ready { until: time.elapsed() + if is_unfamiliar { LONG_READY } else { READY } };
}

fn start_running(
    time: Res<Time<Real>>,
    game: Res<Game>,
    mut clock: ResMut<Clock>,
    mut fixed: ResMut<Time<Fixed>>,
) {
    if let Clock::Ready { until } = *clock
        && let Some(late) = time.elapsed().checked_sub(until)
    {
        *clock = Clock::Running;
        start_step_timer(&mut fixed, game.step_time, late);
    }
}

fn wake_for_the_step(
    clock: Res<Clock>,
    fixed: Res<Time<Fixed>>,
    mut next_frame: ResMut<NextFrame>,
) {
    match *clock {
        Clock::Stopped => {}
        Clock::Ready { until } if next_frame.request_at(until) => {}
        Clock::Ready { .. } => next_frame.request_now(),
        Clock::Running => next_frame.request_in(fixed.timestep().saturating_sub(fixed.overstep())),
    }
}

fn step(world: &mut World) {
    steering::ask_the_pilots(world);
    // Waiting for a key costs no steps.
    if !rules::all_are_waiting(world) {
        rules::step(world);
        if !world.resource::<Recorder>().replay.is_full() {
            world.resource_scope(|world, mut trail: Mut<Trail>| trail.note(world));
        }
    }
    let step_time = world.resource::<Game>().step_time;
    let step_time = if are_the_people_out(world) { HURRIED_STEP.min(step_time) } else { step_time };
    let mut fixed = world.resource_mut::<Time<Fixed>>();
    let late = fixed.overstep();
    start_step_timer(&mut fixed, step_time, late);
}

fn are_the_people_out(world: &World) -> bool {
    let (game, versus) =
        (world.resource::<Game>(), world.resource::<Recorder>().replay.label.kind.as_match());
    let people = versus.map(Match::people).unwrap_or_default();
    let mut snakes = people.iter().filter_map(|&id| world.get::<Snake>(*game.snakes.get(id)?));
    !people.is_empty() && !snakes.any(Snake::is_playing)
}

/// Begins a step time. Less than a whole step is carried over, which ends this frame's fixed loop.
fn start_step_timer(fixed: &mut Time<Fixed>, step_time: Duration, late: Duration) {
    fixed.set_timestep(step_time);
    fixed.discard_overstep(Duration::MAX);
    if late < MOST_LATE.min(step_time) {
        fixed.accumulate_overstep(late);
    }
}
