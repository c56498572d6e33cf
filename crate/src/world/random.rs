//! Seeded random numbers. Stored links depend on this exact sequence.

/// The SplitMix64 generator (Steele, Lea and Flood 2014).
#[derive(Clone, Debug)]
pub(crate) struct Random(u64);

impl Random {
    /// Starts a sequence. Each `stream` of a seed is a separate sequence, so that one use cannot disturb another.
    pub fn new(seed: u32, stream: u32) -> Self {
        Self(u64::from(seed) << 32 | u64::from(stream))
    }

    /// A uniformly random number from `low` up to `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        let fraction = ((bits ^ (bits >> 31)) >> 11) as f64 / (1u64 << 53) as f64;
        low + (high - low) * fraction
    }

    /// A random number between `low` and `high` in size, with a random sign.
    pub fn with_random_sign(&mut self, low: f64, high: f64) -> f64 {
        self.between(low, high).copysign(self.between(-1.0, 1.0))
    }
}
