//! A snake as the times at which its head entered each place, which also say when each frees up.

use super::streets::Place;

/// The entry time of a place that was never entered: longer ago than any snake is long.
const NEVER: i32 = -(1 << 20);

pub struct Timeline {
    entered: Vec<i32>,
    pub now: i32,
    pub length: i32,
    pub head: Place,
}

impl Timeline {
    /// `body` is head first.
    pub fn new(area: usize, body: impl Iterator<Item = Place>) -> Self {
        let mut timeline = Self { entered: vec![NEVER; area], now: 0, length: 0, head: 0 };
        for place in body {
            if timeline.length == 0 {
                timeline.head = place;
            }
            timeline.entered[place] = -timeline.length;
            timeline.length += 1;
        }
        timeline
    }

    /// Like `clone_from`, and never allocates.
    pub fn copy(&mut self, other: &Self) {
        self.entered.copy_from_slice(&other.entered);
        self.now = other.now;
        self.length = other.length;
        self.head = other.head;
    }

    /// The first time at which the head may enter `place`.
    pub fn opens(&self, place: Place) -> i32 {
        self.entered[place] + self.length
    }

    pub fn may_enter(&self, place: Place) -> bool {
        self.opens(place) <= self.now + 1
    }

    /// The steps for which `place` stays taken.
    pub fn wait(&self, place: Place) -> i32 {
        (self.opens(place) - self.now).max(0)
    }

    pub fn enter(&mut self, place: Place) {
        self.now += 1;
        self.entered[place] = self.now;
        self.head = place;
    }

    /// Makes `place` open later, or sooner.
    pub fn delay(&mut self, place: Place, steps: i32) {
        self.entered[place] += steps;
    }

    /// Counts time from now, so that it never overflows.
    pub fn restart_the_clock(&mut self) {
        for time in &mut self.entered {
            *time = (*time - self.now).max(NEVER);
        }
        self.now = 0;
    }
}
