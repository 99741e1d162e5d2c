//! How early a step must be shown, so that a turn made just before it reaches the server in time.

use std::collections::VecDeque;
use std::time::Duration;

const SAMPLES: usize = 12;
/// In milliseconds, for a frame and for jitter that no ping has met.
const MARGIN: i64 = 35;
/// A ping that is this much slower than the quickest was held up by a stall, and not by the line.
const WORST_JITTER: i64 = 120;

/// For the latest pings, the room's clock at arrival less ours at sending. That holds both the
/// difference of the clocks and the way there, so neither need be known.
#[derive(Default)]
pub struct Clock(VecDeque<i64>);

impl Clock {
    pub fn note(&mut self, sent: u64, heard: u64) {
        self.0.push_front(heard.wrapping_sub(sent) as i64 % (1 << 48));
        self.0.truncate(SAMPLES);
    }

    pub fn is_settled(&self) -> bool {
        self.0.len() == SAMPLES
    }

    /// When to show the step that the room makes at `time`.
    pub fn local(&self, time: Duration) -> Option<Duration> {
        let lead = *self.0.iter().max()?.min(&(self.0.iter().min()? + WORST_JITTER)) + MARGIN;
        Some(Duration::from_millis((time.as_millis() as u64).saturating_add_signed(-lead)))
    }
}
