//! A short game that the autopilot plays in a `World` of its own, to show what some rules are like.

use std::sync::Arc;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::autopilot::Autopilot;
use crate::base::{Host, NextFrame};
use crate::data::settings::Settings;
use crate::rules::{Options, Simulation, Snapshot, Status, Twist};

const STEP: Duration = Duration::from_millis(120);
/// The steps that are made unseen, so that the snake has some length.
const HEAD_START: usize = 160;
const LARGEST_WITH_A_HEAD_START: usize = 2500;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preview>();
}

#[derive(Resource, Default)]
pub struct Preview(Option<Showing>);

struct Showing {
    game: Simulation,
    pilots: Vec<Autopilot>,
    picture: Arc<Snapshot>,
    steps_left: u32,
    due: Duration,
}

impl Showing {
    fn new(options: Options, head_start: usize) -> Self {
        // Remains need a wreck, so there the others are careless.
        let is_careless = |id| id > 1 && options.twists.has(Twist::Remains);
        let pilots = (0..options.snakes.into())
            .filter(|&id| !is_careless(id))
            .map(Autopilot::hasty)
            .collect();
        let game = Simulation::new(options);
        let mut showing = Self {
            picture: Arc::new(game.snapshot()),
            game,
            pilots,
            steps_left: 0,
            due: default(),
        };
        showing.play(head_start);
        showing
    }

    fn play(&mut self, steps: usize) {
        for _ in 0..steps {
            self.pilots.iter_mut().for_each(|pilot| pilot.steer(self.game.world_mut()));
            self.game.step();
        }
        self.picture = Arc::new(self.game.snapshot());
    }
}

/// A game that the computer has played for so many steps.
pub fn posed(options: Options, steps: usize) -> Snapshot {
    (*Showing::new(options, steps).picture).clone()
}

#[derive(SystemParam)]
pub struct Previewer<'w> {
    preview: ResMut<'w, Preview>,
    time: Res<'w, Time<Real>>,
    next_frame: ResMut<'w, NextFrame>,
    settings: Res<'w, Settings>,
    host: Res<'w, Host>,
}

impl Previewer<'_> {
    /// The game as it is now. It comes to rest after `steps`, so that an idle menu draws nothing.
    pub fn show(&mut self, options: Options, steps: u32) -> Arc<Snapshot> {
        let now = self.time.elapsed();
        self.preview.0.take_if(|it| it.picture.options != options);
        let showing = self.preview.0.get_or_insert_with(|| {
            let area = options.board.area();
            let head_start = if area <= LARGEST_WITH_A_HEAD_START && !options.is_brief() {
                HEAD_START.min(area / 3)
            } else {
                0
            };
            Showing { steps_left: steps, due: now + STEP, ..Showing::new(options, head_start) }
        });
        let moves = showing.steps_left > 0 && showing.picture.status == Status::Playing;
        if moves && !self.settings.reduces_motion(&self.host) {
            if showing.due <= now {
                showing.play(1);
                (showing.steps_left, showing.due) = (showing.steps_left - 1, now + STEP);
            }
            self.next_frame.request_at(showing.due);
        }
        showing.picture.clone()
    }
}
