//! Motion as a function of seed and frame. Stored links depend on these exact formulas.

use super::body::Placement;
use crate::geometry::degrees::rotation;
use crate::world::random::Random;
use glam::DVec2;

/// How the two bodies move from frame to frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Motion {
    /// Both shapes sway and spin.
    Drift,
    /// B alone moves, up and down, so that upright edges stay parallel.
    Slide,
    /// B alone sways a little, so that it stays inside a bay.
    Hover,
}

impl Motion {
    pub const NAMES: [(&str, Self); 3] = [("drift", Self::Drift), ("slide", Self::Slide), ("hover", Self::Hover)];

    /// The farthest that body `side` moves from its place along x and y, in radii of the larger body.
    pub fn reach(self, side: usize) -> DVec2 {
        match (self, side) {
            (Self::Drift, _) => DVec2::new(0.45, 0.4),
            (_, 0) => DVec2::ZERO,
            (Self::Slide, _) => DVec2::new(0.0, 0.7),
            (Self::Hover, _) => DVec2::new(0.25, 0.1),
        }
    }

    /// How far body `side` has come since frame 0, with the shift in the units of [`reach`](Self::reach).
    pub fn travel(self, seed: u32, side: usize, frame: f64) -> Placement {
        let mut random = Random::new(seed, 2 + side as u32);
        // Rates are in degrees a second.
        let mut swept = |low, high| random.with_random_sign(low, high) * frame / 60.0;
        let sway = DVec2::new(rotation(swept(11.0, 19.0)).y, rotation(swept(20.0, 32.0)).y);
        let degrees = if self == Self::Drift { swept(16.0, 28.0) } else { 0.0 };
        let tilt = if self == Self::Drift { DVec2::new(swept(8.0, 16.0), swept(8.0, 16.0)) } else { DVec2::ZERO };
        Placement { shift: (sway * self.reach(side)).extend(0.0), degrees, tilt }
    }
}
