//! A bot's own random numbers, separate from those that place the food.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub struct BotRng(Xoshiro256PlusPlus);

impl BotRng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// 64 random bits, each of which serves as a coin toss.
    pub fn coins(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..n`, made by scaling 32 random bits.
    pub fn below(&mut self, n: usize) -> usize {
        let bits = self.coins() >> 32;
        ((bits * n as u64) >> 32) as usize
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }
}
