//! Things that the player must be told, one at a time, whatever screen is showing.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::{Locale, NextFrame, Phase, Phrase};

/// The longest queue of notices. Nobody would wait to read more.
const MOST_WAITING: usize = 12;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().init_resource::<Banner>();
    app.add_systems(Update, show_next_notice.after(Phase::React).before(Phase::Describe));
    app.add_systems(PostUpdate, wake_for_next_notice);
}

/// The notices to show. Each is a list of phrases, such as what happened to a file and then why.
#[derive(Resource, Default)]
pub struct Notices {
    waiting: VecDeque<Vec<Phrase>>,
    reply: Option<Vec<Phrase>>,
    /// The queued notice that is on the screen. If a reply interrupts it, it is shown again later.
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

fn wake_for_next_notice(
    notices: Res<Notices>,
    banner: Res<Banner>,
    mut next_frame: ResMut<NextFrame>,
) {
    if notices.reply.is_some() {
        next_frame.request_now();
        return;
    }
    let is_banner_showing = next_frame.request_at(banner.until);
    if !is_banner_showing && !notices.waiting.is_empty() {
        next_frame.request_now();
    }
}

fn show_next_notice(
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
    let next = match reply.as_ref().or(notices.showing.as_ref()) {
        Some(parts) => banner_for(parts, &locale, time.elapsed()),
        None => Banner::default(),
    };
    banner.set_if_neq(next);
}

/// A banner that shows `parts` from `now`, for long enough to read them.
fn banner_for(parts: &[Phrase], locale: &Locale, now: Duration) -> Banner {
    let sentences: Vec<_> = parts.iter().map(|part| part.explain(locale)).collect();
    let text = sentences.join(" ").replace(char::is_control, " ");
    let reading_time = Duration::from_millis(2000 + 50 * text.len() as u64);
    Banner { text, until: now + reading_time }
}
