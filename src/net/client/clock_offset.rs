//! How early a step must be shown, so that a turn made just before it reaches the server in time.

use std::collections::VecDeque;
use std::time::Duration;

const SAMPLES: usize = 12;
/// A safety margin in milliseconds, for one frame and for jitter that no ping has shown.
const MARGIN: i64 = 35;
/// A ping that is this much slower than the quickest was held up by a stall, and not by the network.
const WORST_JITTER: i64 = 120;

/// An estimate of how far the room's clock is ahead of ours.
#[derive(Default)]
pub struct ClockOffset {
    /// For the latest pings, the room's clock at arrival minus ours at sending. That includes both
    /// the difference of the clocks and the travel time, so neither need be known.
    samples: VecDeque<i64>,
}

impl ClockOffset {
    pub fn add_sample(&mut self, sent: u64, arrived: u64) {
        // The remainder keeps an absurd time from the server from overflowing later sums.
        let offset = arrived.wrapping_sub(sent) as i64 % (1 << 48);
        self.samples.push_front(offset);
        self.samples.truncate(SAMPLES);
    }

    pub fn is_settled(&self) -> bool {
        self.samples.len() == SAMPLES
    }

    /// When, on our clock, to show the step that the room makes at `room_time`.
    pub fn local_time(&self, room_time: Duration) -> Option<Duration> {
        let slowest = *self.samples.iter().max()?;
        let quickest = *self.samples.iter().min()?;
        let lead = slowest.min(quickest + WORST_JITTER) + MARGIN;
        Some(Duration::from_millis((room_time.as_millis() as u64).saturating_add_signed(-lead)))
    }
}
