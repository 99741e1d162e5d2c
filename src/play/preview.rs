//! A short game that the autopilot plays in a `World` of its own, to show what some rules are like.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::autopilot::Autopilot;
use crate::base::{Host, NextFrame};
use crate::data::settings::Settings;
use crate::driver::{Controller, Driver};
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

impl Preview {
    pub fn game(&self) -> Option<&Snapshot> {
        self.0.as_ref().map(|showing| &showing.picture)
    }
}

struct Showing {
    /// As they were asked for.
    options: Options,
    game: Simulation,
    driver: Driver,
    picture: Snapshot,
    steps_left: u32,
    due: Duration,
}

impl Showing {
    fn new(options: Options, head_start: usize) -> Self {
        // Remains need a wreck, so there the others are careless.
        let is_careless = |id| id > 1 && options.twists.has(Twist::Remains);
        let controller =
            |id| if is_careless(id) { Controller::Keys } else { Autopilot::hasty(id).into() };
        let driver = Driver::new((0..options.snakes.into()).map(controller));
        let game = Simulation::new(options.clone().reconciled());
        let mut showing =
            Self { options, picture: game.snapshot(), game, driver, steps_left: 0, due: default() };
        showing.play(head_start);
        showing
    }

    fn play(&mut self, steps: usize) {
        for _ in 0..steps {
            self.driver.step(self.game.world_for_a_step(), None);
        }
        self.picture = self.game.snapshot();
    }
}

/// A game that the computer has played for so many steps.
pub fn posed(options: Options, steps: usize) -> Snapshot {
    Showing::new(options, steps).picture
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
    /// Plays the game of `options` as far as is due, and says whether its picture has changed.
    /// It comes to rest after `steps`, so that an idle menu draws nothing.
    pub fn advance(&mut self, options: &Options, steps: u32) -> bool {
        let now = self.time.elapsed();
        if self.preview.0.as_ref().is_some_and(|showing| showing.options != *options) {
            self.preview.0 = None;
        }
        let mut has_changed = self.preview.0.is_none();
        let showing = self.preview.0.get_or_insert_with(|| Showing {
            steps_left: steps,
            due: now + STEP,
            ..Showing::new(options.clone(), head_start(options))
        });
        // To play a puzzle would be to give its solution away.
        let moves = showing.steps_left > 0
            && showing.picture.status == Status::Playing
            && !options.is_a_puzzle();
        if moves && !self.settings.reduces_motion(&self.host) {
            if showing.due <= now {
                showing.play(1);
                showing.steps_left -= 1;
                showing.due = now + STEP;
                has_changed = true;
            }
            self.next_frame.request_at(showing.due);
        }
        has_changed
    }
}

fn head_start(options: &Options) -> usize {
    let area = options.board.area();
    if area > LARGEST_WITH_A_HEAD_START || options.is_brief() || options.is_a_puzzle() {
        return 0;
    }
    HEAD_START.min(area / 3)
}
