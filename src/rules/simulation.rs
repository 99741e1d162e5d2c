//! A game in a `World` of its own, with no window, sound or clock.

use bevy::ecs::message::MessageRegistry;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

use super::{BadOptions, Direction, Game, HouseRules, Options, RulesPlugin, Snapshot, Step};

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
    /// A game at its start.
    ///
    /// # Panics
    /// If [`Options::check`] refuses the options. Use [`Self::try_new`] for those that a user gave.
    pub fn new(options: Options) -> Self {
        Self::resume(&Snapshot::new(options))
    }

    /// A game at its start, or what is wrong with its options.
    pub fn try_new(options: Options) -> Result<Self, BadOptions> {
        options.check()?;
        Ok(Self::new(options))
    }

    /// Adds systems of your own to [`Step`].
    pub fn add_systems<M>(&mut self, systems: impl IntoScheduleConfigs<ScheduleSystem, M>) {
        self.world.resource_mut::<Schedules>().add_systems(Step, systems);
    }

    /// A game that goes on from `snapshot`.
    pub fn resume(snapshot: &Snapshot) -> Self {
        Self::with_house_rules(snapshot, &HouseRules::default())
    }

    /// A game that goes on from `snapshot`, with rules of your own.
    pub fn with_house_rules(snapshot: &Snapshot, house_rules: &HouseRules) -> Self {
        // Plugins are built in an `App`. Only its `World` is kept, which fits in a resource.
        let mut app = App::empty();
        app.add_plugins(RulesPlugin);
        house_rules.add_to(&mut app);
        let mut world = std::mem::take(app.world_mut());
        snapshot.restore(&mut world);
        Self { world, steps_unswept: 0 }
    }

    /// Replaces the game with another, in the same `World`.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.sweep();
        snapshot.restore(&mut self.world);
    }

    /// The same, and quicker if `snapshot` is another moment of this game.
    pub(crate) fn go_to(&mut self, snapshot: &Snapshot) {
        snapshot.correct(&mut self.world);
    }

    /// Offers a turn to the snake with this id.
    pub fn press(&mut self, snake: usize, turn: Direction) {
        super::press(&mut self.world, snake, turn);
    }

    /// Makes one step, unless the game is over.
    pub fn step(&mut self) {
        super::step(self.world_for_a_step());
    }

    /// The world, ready for its next step.
    #[doc(hidden)]
    pub fn world_for_a_step(&mut self) -> &mut World {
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
