//! Seeded random numbers that are the same on every platform.

use glam::DVec2;
use std::f64::consts::TAU;

/// The SplitMix64 generator.
pub struct Random(pub u64);

impl Random {
    /// The next 64 random bits.
    fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A random whole number from 0 to `count - 1`.
    pub fn below(&mut self, count: usize) -> usize {
        (self.bits() % count as u64) as usize
    }

    /// True with a probability of one in `count`.
    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    /// One of `choices`, at random.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// A uniformly random number from `low` up to `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// A random number between `10^low` and `10^high`, with every order of magnitude equally likely.
    pub fn magnitude(&mut self, low: f64, high: f64) -> f64 {
        libm::exp10(self.between(low, high))
    }

    /// A random number that is zero, or up to 1e-3 in size with either sign. It is often about one rounding error,
    /// where decisions are hardest.
    pub fn tiny(&mut self) -> f64 {
        let high = self.pick(&[-13.0, -3.0]);
        self.pick(&[0.0, 1.0, 1.0, -1.0]) * self.magnitude(-17.0, high)
    }

    /// A random angle of up to a full turn, in radians.
    pub fn angle(&mut self) -> f64 {
        self.between(0.0, TAU)
    }

    /// A random point whose coordinates are at most `limit` in size.
    pub fn point(&mut self, limit: f64) -> DVec2 {
        DVec2::new(self.between(-limit, limit), self.between(-limit, limit))
    }

    /// A random point whose coordinates are whole numbers from 0 to `side` inclusive.
    pub fn grid_point(&mut self, side: usize) -> DVec2 {
        DVec2::new(self.below(side + 1) as f64, self.below(side + 1) as f64)
    }
}

/// The unit vector at `angle` radians from the x axis.
pub fn direction(angle: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(angle);
    DVec2::new(cos, sin)
}
