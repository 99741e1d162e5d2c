//! The player's own bot, which has a seat in Versus and in the Pit if the command line names one.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::{Clock, OwnBot, PlayState, is_local};
use crate::base::{Notices, Phase, complain};
use crate::data::kind::GameKind;
use crate::driver::{Controller, Driver};
use crate::programs::{Fault, LiveBot, LiveSeat, short_name};

/// While the bot loads, the first step is put off by this much at a time.
const HOLD: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    let is_playing = in_state(PlayState::Playing).and_then(is_local);
    app.add_systems(
        Update,
        (take_its_answer.run_if(is_playing), tell_of_its_faults)
            .run_if(resource_exists::<Running>)
            .in_set(Phase::React),
    );
    app.add_systems(
        RunFixedMainLoop,
        wait_while_it_loads
            .run_if(resource_exists::<Running>.and_then(has_a_living_snake))
            .in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
    );
    // A pit goes on after the player's life, so only a round has a last state.
    let is_a_round = |kind: Res<GameKind>| kind.as_match().is_some();
    app.add_systems(
        OnEnter(PlayState::Ended),
        tell_it_the_end.run_if(resource_exists::<Running>.and_then(is_a_round)),
    );
}

#[derive(Resource)]
struct Running(Arc<LiveBot>);

/// Starts `command`. `wake` is called when it has something to say, since the game may be asleep.
pub fn start(world: &mut World, command: &str, wake: impl Fn() + Send + 'static) {
    let bot = Arc::new(LiveBot::start(&short_name(command), command, wake));
    world.insert_resource(Running(bot.clone()));
    let seat = move || Controller::Program(Box::new(LiveSeat::new(bot.clone())));
    world.insert_resource(OwnBot(Box::new(seat)));
}

/// Takes the bot's answer as soon as it comes, so that its snake slides the way that it will turn.
/// During the countdown, this is also what sends it the first state.
fn take_its_answer(world: &mut World) {
    world.resource_scope(|world, mut driver: Mut<Driver>| {
        if driver.has_a_program() {
            driver.bypass_change_detection().plan(world);
        }
    });
}

/// In the Pit a bot whose snake is dead is sent no state, so it would be waited for in vain.
fn has_a_living_snake(world: &World) -> bool {
    world.resource::<Driver>().has_a_living_program(world)
}

fn wait_while_it_loads(
    bot: Res<Running>,
    time: Res<Time<Real>>,
    mut clock: ResMut<Clock>,
    mut notices: ResMut<Notices>,
) {
    if let Clock::Ready { until } = *clock
        && until <= time.elapsed()
    {
        if !bot.0.is_loading() {
            return notices.withdraw_the_reply();
        }
        *clock = Clock::Ready { until: time.elapsed() + HOLD };
        notices.reply([phrase!("program-loads")]);
    }
}

fn tell_it_the_end(world: &mut World) {
    world.resource_scope(|world, mut driver: Mut<Driver>| driver.finish(world));
}

fn tell_of_its_faults(bot: Res<Running>, mut notices: ResMut<Notices>) {
    if let Some(fault) = bot.0.take_fault() {
        complain(&format!("the bot is at fault: {fault}"));
        let id = match fault {
            Fault::Nonsense(_) => "program-babbles",
            Fault::Late { .. } | Fault::Slow(_) => "program-late",
            Fault::Silent(_) => "program-silent",
            Fault::NotStarted(_) => "program-not-started",
            _ => "program-stopped",
        };
        notices.tell([phrase!(id)]);
    }
}
