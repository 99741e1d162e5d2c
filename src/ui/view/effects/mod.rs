//! How the board answers what happens on it. Each effect is brief, and none holds up a key.

mod bulge;
mod sparks;
mod words;

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::painter;
use crate::base::{Host, NextFrame, Phase};
use crate::data::settings::{Settings, Theme};
use crate::play::{Endgame, PlayState, Playback};

pub use bulge::Bulge;
pub use sparks::Spark;

/// The time between two frames of an animation.
pub(super) const FRAME: Duration = Duration::from_millis(16);

pub(super) fn plugin(app: &mut App) {
    let answer = (sparks::answer, bulge::answer, words::answer);
    let animate = (sparks::fly, bulge::travel, words::rise);
    app.add_systems(
        Update,
        (answer, age, animate).chain().after(painter::repaint).in_set(Phase::Present),
    );
}

/// How long an effect lasts, and how much of that has passed.
#[derive(Component)]
pub struct Life {
    length: Duration,
    began: Option<Duration>,
    /// From 0 to 1.
    age: f32,
}

impl Life {
    fn of(milliseconds: u64) -> Self {
        Self { length: Duration::from_millis(milliseconds), began: None, age: 0.0 }
    }

    fn seconds(&self) -> f32 {
        self.age * self.length.as_secs_f32()
    }
}

/// Whether things may move for show.
#[derive(SystemParam)]
pub struct Liveliness<'w> {
    settings: Res<'w, Settings>,
    host: Res<'w, Host>,
    playback: Res<'w, Playback>,
    endgame: Res<'w, Endgame>,
    state: Res<'w, State<PlayState>>,
}

impl Liveliness<'_> {
    pub fn is_on(&self) -> bool {
        let is_a_blur = self.playback.is_hurried()
            || (self.endgame.is_skipped && **self.state == PlayState::Playing);
        let is_plain =
            self.settings.reduces_motion(&self.host) || self.settings.theme == Theme::Console;
        !is_plain && !is_a_blur && **self.state != PlayState::Idle
    }
}

fn age(
    mut lives: Query<(Entity, &mut Life)>,
    time: Res<Time<Real>>,
    liveliness: Liveliness,
    mut next_frame: ResMut<NextFrame>,
    mut commands: Commands,
) {
    for (entity, mut life) in &mut lives {
        let began = *life.began.get_or_insert(time.elapsed());
        life.age = (time.elapsed() - began).div_duration_f32(life.length);
        if life.age < 1.0 && liveliness.is_on() {
            next_frame.request_in(FRAME);
        } else {
            commands.entity(entity).despawn();
        }
    }
}
