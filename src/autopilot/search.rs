//! Breadth-first searches along the streets that know when the tail will have left each place.

use super::rng::BotRng;
use super::streets::{Place, Streets};
use super::timeline::Timeline;

/// The buffers of a search, reused so that a search allocates nothing.
pub struct Search {
    queue: Vec<u16>,
    is_seen: Vec<bool>,
    came_from: Vec<u16>,
}

impl Search {
    pub fn new(area: usize) -> Self {
        Self { queue: vec![0; area + 2], is_seen: vec![false; area], came_from: vec![0; area] }
    }

    /// Adds to `path` a shortest way from the head to a goal, chosen by chance among its equals.
    pub fn find(
        &mut self,
        streets: &Streets,
        timeline: &Timeline,
        rng: &mut BotRng,
        is_goal: impl Fn(Place) -> bool,
        path: &mut Vec<Place>,
    ) -> Option<()> {
        self.begin(timeline);
        let mut next = 0;
        let mut end = 1;
        let mut coins = rng.coins();
        for time in timeline.now + 1.. {
            let layer = next..end;
            next = end;
            if layer.is_empty() {
                break;
            }
            for index in layer {
                let from = self.queue[index];
                let exits = streets.exits(from.into());
                let first = coins as usize & 1;
                coins = coins.rotate_right(1);
                for to in [exits[first], exits[1 - first]] {
                    if self.is_seen[to] || timeline.opens(to) > time {
                        continue;
                    }
                    self.is_seen[to] = true;
                    self.came_from[to] = from;
                    if is_goal(to) {
                        self.trace(to, time - timeline.now, path);
                        return Some(());
                    }
                    self.queue[end] = to as u16;
                    end += 1;
                }
            }
        }
        None
    }

    /// The mean number of steps from the head to a free place, unless it is over `limit`.
    pub fn mean_distance(
        &mut self,
        streets: &Streets,
        timeline: &Timeline,
        limit: f32,
    ) -> Option<f32> {
        let free = (streets.count() as i64 - i64::from(timeline.length)).max(0);
        self.begin(timeline);
        let mut next = 0;
        let mut end = 1;
        let mut unreached = free;
        let mut sum = 0;
        let mut time = timeline.now;
        while unreached > 0 && next < end {
            // Every place that is still unreached is one step further away.
            sum += unreached;
            time += 1;
            if sum as f32 > limit * free as f32 {
                return None;
            }
            // Most of the autopilot's time goes here. The loop has no branches, because the
            // processor could not predict them.
            let layer = next..end;
            next = end;
            for index in layer {
                for to in streets.exits(self.queue[index].into()) {
                    let is_new = !self.is_seen[to] & (timeline.opens(to) <= time);
                    self.is_seen[to] |= is_new;
                    self.queue[end] = to as u16;
                    end += usize::from(is_new);
                    unreached -= i64::from(is_new & (timeline.opens(to) <= timeline.now));
                }
            }
        }
        Some(sum as f32 / free.max(1) as f32)
    }

    /// Queues the head's place. It stays unseen, because the way on may lead through it again.
    fn begin(&mut self, timeline: &Timeline) {
        self.is_seen.fill(false);
        self.queue[0] = timeline.head as u16;
    }

    fn trace(&self, goal: Place, steps: i32, path: &mut Vec<Place>) {
        let backwards = std::iter::successors(Some(goal), |&to| Some(self.came_from[to].into()));
        let start = path.len();
        path.extend(backwards.take(steps as usize));
        path[start..].reverse();
    }
}
