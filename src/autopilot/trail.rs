//! A snake as the times at which its head entered each place, which also say when each frees up.

use super::streets::Place;

/// Longer ago than any snake is long.
const NEVER: i32 = -(1 << 20);

pub struct Trail {
    entered: Vec<i32>,
    pub now: i32,
    pub length: i32,
    pub head: Place,
}

impl Trail {
    /// `body` is head first.
    pub fn new(area: usize, body: impl Iterator<Item = Place>) -> Self {
        let mut trail = Self { entered: vec![NEVER; area], now: 0, length: 0, head: 0 };
        for place in body {
            trail.head = if trail.length == 0 { place } else { trail.head };
            trail.entered[place] = -trail.length;
            trail.length += 1;
        }
        trail
    }

    /// Like `clone_from`, and never allocates.
    pub fn copy(&mut self, other: &Self) {
        self.entered.copy_from_slice(&other.entered);
        (self.now, self.length, self.head) = (other.now, other.length, other.head);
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
        self.entered.iter_mut().for_each(|time| *time = (*time - self.now).max(NEVER));
        self.now = 0;
    }
}
