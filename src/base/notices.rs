//! Things that the player must be told, one at a time, whatever screen is showing.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::{Locale, NextFrame, Phase, Phrase};

/// More than anyone would wait to read.
const MOST_WAITING: usize = 12;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().init_resource::<Banner>();
    app.add_systems(Update, show_the_next.after(Phase::React).before(Phase::Describe));
    app.add_systems(PostUpdate, wake_for_the_next);
}

/// Each is a run of messages, such as what happened to a file and then why.
#[derive(Resource, Default)]
pub struct Notices {
    waiting: VecDeque<Vec<Phrase>>,
    reply: Option<Vec<Phrase>>,
    /// What was told and is on the screen. A reply only puts it off.
    showing: Option<Vec<Phrase>>,
    is_the_reply_stale: bool,
}

impl Notices {
    /// Answers what the player has just done: at once, and each time.
    pub fn reply(&mut self, parts: impl Into<Vec<Phrase>>) {
        self.reply = Some(parts.into());
    }

    /// Takes the last reply off the screen, since the player has gone on to something else.
    pub fn withdraw_the_reply(&mut self) {
        self.is_the_reply_stale = true;
    }

    /// Says something that nobody asked about, in its turn.
    pub fn tell(&mut self, parts: impl Into<Vec<Phrase>>) {
        let parts = parts.into();
        if self.waiting.len() < MOST_WAITING && !self.waiting.contains(&parts) {
            self.waiting.push_back(parts);
        }
    }
}

/// The notice on the screen, or no text.
#[derive(Resource, Default, PartialEq)]
pub struct Banner {
    pub text: String,
    pub until: Duration,
}

fn wake_for_the_next(
    notices: Res<Notices>,
    banner: Res<Banner>,
    mut next_frame: ResMut<NextFrame>,
) {
    if notices.reply.is_some()
        || (!next_frame.request_at(banner.until) && !notices.waiting.is_empty())
    {
        next_frame.request_now();
    }
}

fn show_the_next(
    mut notices: ResMut<Notices>,
    mut banner: ResMut<Banner>,
    locale: Res<Locale>,
    time: Res<Time<Real>>,
) {
    let reply = notices.reply.take();
    let is_withdrawn = std::mem::take(&mut notices.is_the_reply_stale) && notices.showing.is_none();
    if time.elapsed() < banner.until && !is_withdrawn {
        if reply.is_none() {
            return;
        }
        if let Some(interrupted) = notices.showing.take() {
            notices.waiting.push_front(interrupted);
        }
    }
    notices.showing = if reply.is_some() { None } else { notices.waiting.pop_front() };
    let next = reply.or(notices.showing.clone()).map(|parts| {
        let parts: Vec<_> = parts.iter().map(|part| part.explain(&locale)).collect();
        let text = parts.join(" ").replace(char::is_control, " ");
        let reading_time = Duration::from_millis(2000 + 50 * text.len() as u64);
        Banner { text, until: time.elapsed() + reading_time }
    });
    banner.set_if_neq(next.unwrap_or_default());
}
