//! A game in a `World` of its own, with no window, sound or clock.

use bevy::ecs::message::MessageRegistry;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

use super::{BadOptions, Direction, Game, Options, Snapshot, Step};

/// No `App` drops old messages here. Doing it at every step would take longer than the step.
const STEPS_BETWEEN_SWEEPS: u64 = 256;

/// The rules, run by hand.
///
/// ```
/// use blocksnake::rules::{Direction, Mode, Options, Simulation, Status};
///
/// let mut game = Simulation::new(Options::new(Mode::Arcade, 7));
/// game.press(0, Direction::Up);
/// game.step();
/// game.step();
/// assert_eq!(game.game().status, Status::HitWall);
/// ```
pub struct Simulation {
    world: World,
    steps_unswept: u64,
}

impl Simulation {
    /// A game at its start. Options that [`Options::check`] refuses become the nearest that it allows.
    pub fn new(options: Options) -> Self {
        Self::resume(&Snapshot::new(options))
    }

    /// A game at its start, or what is wrong with its options.
    pub fn try_new(options: Options) -> Result<Self, BadOptions> {
        options.check().map_err(BadOptions)?;
        Ok(Self::new(options))
    }

    /// Adds systems of your own to [`Step`].
    pub fn add_systems<M>(&mut self, systems: impl IntoScheduleConfigs<ScheduleSystem, M>) {
        self.world.resource_mut::<Schedules>().add_systems(Step, systems);
    }

    /// A game that goes on from `snapshot`.
    pub fn resume(snapshot: &Snapshot) -> Self {
        let mut world = World::new();
        super::install(&mut world);
        snapshot.restore(&mut world);
        Self { world, steps_unswept: 0 }
    }

    /// Replaces the game with another, in the same `World`.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.sweep();
        snapshot.restore(&mut self.world);
    }

    /// Offers a turn to the snake with this id.
    pub fn press(&mut self, snake: usize, turn: Direction) {
        super::press(&mut self.world, snake, turn);
    }

    /// Makes one step, unless the game is over.
    pub fn step(&mut self) {
        super::step(self.tidy_world());
    }

    /// The world, ready for its next step.
    pub(crate) fn tidy_world(&mut self) -> &mut World {
        self.steps_unswept += 1;
        if self.steps_unswept == STEPS_BETWEEN_SWEEPS {
            self.sweep();
        }
        &mut self.world
    }

    /// The world, for the resources that systems of your own need.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// The options, step, level and status.
    pub fn game(&self) -> &Game {
        self.world.resource()
    }

    /// The whole state. Its cost grows with the snakes' length.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.world)
    }

    /// The entities, resources and messages behind the game.
    pub fn world(&self) -> &World {
        &self.world
    }

    fn sweep(&mut self) {
        self.steps_unswept = 0;
        let since = self.world.last_change_tick();
        self.world.resource_scope(|world, mut registry: Mut<MessageRegistry>| {
            registry.run_updates(world, since);
        });
        self.world.clear_trackers();
    }
}
