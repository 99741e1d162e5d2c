//! The order of a step.

use bevy::ecs::message::MessageRegistry;
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

use super::snake::Aim;
use super::twists::{Hook, Hooks};
use super::{
    Collided, FoodEaten, Game, Grid, Happened, LevelUp, Options, ScoreChanged, Snake, Status,
    Turned, Won, collision, food, movement, placing, score, turns,
};

/// The schedule that makes a step. Add a system of your own to it, in [`StepSet::Moved`].
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step;

/// The parts of [`Step`], in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StepSet {
    /// Each snake takes a turn from its queue, and moves unless it is blocked.
    Move,
    /// Heads are on their new cells, and nothing has been eaten or judged. A change to a score or
    /// a status here counts in this step.
    Moved,
    /// Crashes, eating, the level, the win and new food.
    Judge,
}

/// What follows from a step in which the snakes did more than move.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Consequences;

/// Puts things on the board: at the start, and as the last of the [`Consequences`].
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Restock;

/// Installs the rules into any `World`, with or without an `App` around it.
pub fn install(world: &mut World) {
    MessageRegistry::register_message::<Turned>(world);
    MessageRegistry::register_message::<Collided>(world);
    MessageRegistry::register_message::<FoodEaten>(world);
    MessageRegistry::register_message::<ScoreChanged>(world);
    MessageRegistry::register_message::<LevelUp>(world);
    MessageRegistry::register_message::<Won>(world);
    MessageRegistry::register_message::<Happened>(world);
    world.init_resource::<Tally>();

    let mut twists = Hooks::of_every_twist();
    let mut schedules = world.get_resource_or_init::<Schedules>();

    let step = schedules.entry(Step).set_executor(SingleThreadedExecutor::new());
    step.configure_sets((StepSet::Move, StepSet::Moved).chain());
    step.configure_sets((StepSet::Moved, StepSet::Judge).chain_ignore_deferred());
    let movement = (
        collision::clear_away,
        turns::steer,
        movement::aim,
        twists.take(Hook::Aimed),
        collision::block,
        movement::advance,
    );
    step.add_systems((
        (twists.take(Hook::Start), movement.chain_ignore_deferred()).chain().in_set(StepSet::Move),
        twists.take(Hook::Moved).in_set(StepSet::Moved),
        follow_up.in_set(StepSet::Judge),
    ));

    let consequences = (
        twists.take(Hook::Blocked),
        collision::crash,
        food::eat,
        twists.take(Hook::Eaten),
        score::score,
        score::level,
        score::judge,
        |mut commands: Commands| commands.run_schedule(Restock),
    );
    let single = SingleThreadedExecutor::new;
    schedules.entry(Consequences).set_executor(single()).add_systems(consequences.chain());

    let restock = (twists.take(Hook::BeforeFood), placing::place, twists.take(Hook::AfterFood));
    let is_wanted = |game: Res<Game>| game.status == Status::Playing && !game.is_laid_out;
    schedules.entry(Restock).set_executor(single()).add_systems(restock.chain().run_if(is_wanted));
}

/// Makes one step, unless the game is over.
pub fn step(world: &mut World) {
    let mut game = world.resource_mut::<Game>();
    if game.status == Status::Playing {
        game.step += 1;
        world.run_schedule(Step);
    }
}

/// What mere movement leaves as it was. It is taken as the snakes aim.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Tally {
    free_cells: usize,
    snakes: [(u32, usize, bool, bool); *Options::SNAKES.end() as usize],
}

impl Tally {
    pub fn of<'a>(grid: &Grid, snakes: impl Iterator<Item = &'a Snake>) -> Self {
        let mut tally = Self { free_cells: grid.free_cells(), ..default() };
        for (entry, snake) in tally.snakes.iter_mut().zip(snakes) {
            *entry = (snake.score, snake.length, snake.is_playing(), snake.power.is_some());
        }
        tally
    }
}

/// In most steps every snake just moves, and nothing follows. This looks at what happened and not
/// at what caused it, so that no twist has to announce itself.
fn follow_up(
    game: Res<Game>,
    before: Res<Tally>,
    grid: Res<Grid>,
    snakes: Query<(&Snake, &Aim)>,
    mut commands: Commands,
) {
    if snakes.iter().any(|(snake, aim)| aim.food.is_some() || !aim.moves || game.is_done_by(snake))
        || *before != Tally::of(&grid, snakes.iter().map(|(snake, _)| snake))
    {
        commands.run_schedule(Consequences);
    }
}
