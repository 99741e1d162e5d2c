//! When steps happen: `FixedUpdate`, with the game's step time as its timestep.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::endgame::{self, Endgame};
use super::rewinding::Rewound;
use super::stepping;
use super::{PlayState, is_local};
use crate::base::NextFrame;
use crate::data::kind::GameKind;
use crate::data::versus::{COUNTDOWN, ENDGAME_STEP};
use crate::driver::Driver;
use crate::rules::{Aim, Cell, Game, Grid, Obstacle, ObstacleKind, Snake, TurnQueue, blast_zone};

const READY: Duration = Duration::from_secs(1);
const SKIPPED_AT_ONCE: usize = 40;
/// A hurried step takes a third of the time, down to this.
const QUICKEST_HURRY: Duration = Duration::from_millis(55);
/// Time to find a head that has jumped.
const BEAT: Duration = Duration::from_millis(350);

/// Lateness up to this is carried over, so that the pace does not drift. More is a stall, and is
/// forgotten, so that the player sees the board for a whole step time afterwards.
const MOST_LATE: Duration = Duration::from_millis(50);

/// Longer than any step. Bevy's own limit is shorter than Classic's.
const LONGEST_FRAME: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>().init_resource::<Hurry>().init_resource::<HasJumped>();
    app.add_systems(
        RunFixedMainLoop,
        change_pace
            .run_if(resource_changed::<Hurry>)
            .in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
    );
    app.insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME));
    app.add_systems(OnEnter(PlayState::Playing), |mut starter: Starter| starter.get_ready());
    app.add_observer(|_: On<Rewound>, mut starter: Starter| starter.get_ready());
    app.add_systems(OnExit(PlayState::Playing), |mut clock: ResMut<Clock>| *clock = Clock::Stopped);
    app.add_systems(PostUpdate, wake_for_the_step.run_if(is_local));
    app.add_systems(
        FixedUpdate,
        (
            stepping::note_the_autopilot,
            step.pipe(notice_jumps),
            wait_for_a_choice,
            endgame::follow,
            time_the_next_step,
        )
            .chain()
            .run_if(resource_equals(Clock::Running).and_then(is_local)),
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
    /// The game waits for a direction: at the start of a solo game, or with the head in danger.
    Waiting,
    /// The board is shown, and the first step time has not begun.
    Ready {
        until: Duration,
    },
    Running,
}

impl Clock {
    pub(super) fn end_ready(&mut self, now: Duration) {
        if matches!(self, Self::Waiting | Self::Ready { .. }) {
            *self = Self::Ready { until: now };
        }
    }
}

/// Whether the player holds the key that hurries a lone snake.
#[derive(Resource, Default, PartialEq)]
pub struct Hurry(pub bool);

/// Whether a person's head has just come out somewhere else.
#[derive(Resource, Default)]
pub(super) struct HasJumped(bool);

#[derive(SystemParam)]
struct Pacing<'w> {
    game: Res<'w, Game>,
    endgame: Res<'w, Endgame>,
    hurry: Res<'w, Hurry>,
    has_jumped: Res<'w, HasJumped>,
}

impl Pacing<'_> {
    fn step_time(&self) -> Duration {
        let usual = self.game.step_time;
        if self.endgame.are_the_people_out || self.endgame.is_skipped {
            ENDGAME_STEP
        } else if self.has_jumped.0 {
            usual + BEAT
        } else if self.hurry.0 && self.game.snakes.len() == 1 && !self.game.options.steady {
            (usual / 3).max(QUICKEST_HURRY).min(usual)
        } else {
            usual
        }
    }
}

#[derive(SystemParam)]
struct Danger<'w, 's> {
    kind: Res<'w, GameKind>,
    game: Res<'w, Game>,
    grid: Res<'w, Grid>,
    driver: Res<'w, Driver>,
    snakes: Query<'w, 's, (&'static Snake, &'static TurnQueue)>,
    obstacles: Query<'w, 's, &'static Obstacle>,
}

impl Danger<'_, '_> {
    /// Whether the player's snake faces a body or an obstacle, or is within reach of a lit mine.
    fn needs_a_choice(&self) -> bool {
        let Ok((snake, queue)) = self.snakes.get(self.game.snakes[0]) else { return false };
        // In a round the others would have to wait too.
        if self.kind.is_a_round() || !self.driver.has_people() || !snake.is_playing() {
            return false;
        }
        let facing = queue.facing(snake.heading);
        let faces_a_thing = self.grid.is_blocked(snake.head(), facing)
            && !self.grid.terrain().faces_a_wall(snake.head(), facing);
        let reaches_the_head = |obstacle: &Obstacle| {
            matches!(obstacle.kind, ObstacleKind::Mine(Some(_)))
                && blast_zone(obstacle.cell).any(|cell| cell == snake.head())
        };
        (faces_a_thing && !snake.waits) || self.obstacles.iter().any(reaches_the_head)
    }
}

#[derive(SystemParam)]
struct Starter<'w, 's> {
    danger: Danger<'w, 's>,
    kind: Res<'w, GameKind>,
    game: Res<'w, Game>,
    time: Res<'w, Time<Real>>,
    clock: ResMut<'w, Clock>,
    has_jumped: ResMut<'w, HasJumped>,
}

impl Starter<'_, '_> {
    /// Gives the player time to look at the board before it moves.
    fn get_ready(&mut self) {
        let now = self.time.elapsed();
        self.has_jumped.0 = false;
        *self.clock = match (self.game.step, &*self.kind) {
            _ if self.game.options.is_a_puzzle() => Clock::Stopped,
            (_, GameKind::Online) => Clock::Stopped,
            (_, GameKind::Pit) => Clock::Ready { until: now + READY },
            (0, GameKind::Match(_)) => Clock::Ready { until: now + COUNTDOWN },
            (0, _) => Clock::Waiting,
            _ if self.danger.needs_a_choice() => Clock::Waiting,
            _ => Clock::Ready { until: now + READY },
        };
    }
}

/// Keeps the share of the step that has passed, so that a sliding snake does not leap.
fn change_pace(pace: Pacing, mut fixed: ResMut<Time<Fixed>>) {
    let passed = pace.step_time().mul_f32(fixed.overstep_fraction());
    start_step_timer(&mut fixed, pace.step_time(), Duration::ZERO);
    fixed.accumulate_overstep(passed);
}

fn start_running(
    time: Res<Time<Real>>,
    pace: Pacing,
    mut clock: ResMut<Clock>,
    mut fixed: ResMut<Time<Fixed>>,
) {
    if let Clock::Ready { until } = *clock
        && let Some(late) = time.elapsed().checked_sub(until)
    {
        *clock = Clock::Running;
        start_step_timer(&mut fixed, pace.step_time(), late);
    }
}

fn wake_for_the_step(
    clock: Res<Clock>,
    fixed: Res<Time<Fixed>>,
    mut next_frame: ResMut<NextFrame>,
) {
    match *clock {
        Clock::Stopped | Clock::Waiting => {}
        Clock::Ready { until } => {
            let is_still_to_come = next_frame.request_at(until);
            if !is_still_to_come {
                next_frame.request_now();
            }
        }
        Clock::Running => next_frame.request_in(fixed.timestep().saturating_sub(fixed.overstep())),
    }
}

/// Returns the heads that people steer, as they were before the step. With no step it returns none.
fn step(world: &mut World) -> Vec<(usize, Cell)> {
    let people = world.resource::<Driver>().peoples_snakes(world);
    let heads = people.map(|snake| (snake.id, snake.head())).collect();
    let before = world.resource::<Game>().step;
    let steps = if world.resource::<Endgame>().is_skipped { SKIPPED_AT_ONCE } else { 1 };
    for _ in 0..steps {
        stepping::make_a_step(world);
    }
    if world.resource::<Game>().step == before { Vec::new() } else { heads }
}

/// Wrapping is no jump, since the eye expects it.
fn notice_jumps(
    In(before): In<Vec<(usize, Cell)>>,
    game: Res<Game>,
    snakes: Query<(&Snake, &Aim)>,
    mut has_jumped: ResMut<HasJumped>,
) {
    let board = game.options.board;
    let apart = |from: i32, to: i32, side: i32| {
        let across = (from - to).abs();
        if game.options.wrap { across.min(side - across) } else { across }
    };
    has_jumped.0 = before.iter().any(|&(id, from)| {
        let Ok((snake, aim)) = snakes.get(game.snakes[id]) else { return false };
        let to = snake.head();
        let has_reversed = aim.moves() && to != aim.landing;
        has_reversed || apart(from.x, to.x, board.width()) + apart(from.y, to.y, board.height()) > 1
    });
}

/// A beat is too short for a head that has come out facing a stone, or beside a lit mine.
fn wait_for_a_choice(has_jumped: Res<HasJumped>, danger: Danger, mut clock: ResMut<Clock>) {
    if has_jumped.0 && danger.needs_a_choice() {
        *clock = Clock::Waiting;
    }
}

fn time_the_next_step(pace: Pacing, mut fixed: ResMut<Time<Fixed>>) {
    let late = fixed.overstep();
    start_step_timer(&mut fixed, pace.step_time(), late);
}

/// Begins a step time. Less than a whole step is carried over, which ends this frame's fixed loop.
fn start_step_timer(fixed: &mut Time<Fixed>, step_time: Duration, late: Duration) {
    fixed.set_timestep(step_time);
    fixed.discard_overstep(Duration::MAX);
    if late < MOST_LATE.min(step_time) {
        fixed.accumulate_overstep(late);
    }
}
