//! The reference for curved shapes, which have no features for brute force to list.
//!
//! The signed distance is the widest gap between the shapes' shadows, over all directions.

use crate::geometry::Shape;
use glam::DVec2;

const SAMPLES: u32 = 180;

/// The distance between two shapes, or minus their depth. It samples the gap in directions all round, and then narrows
/// in on each peak.
pub(crate) fn signed_distance(a: &Shape, b: &Shape) -> f64 {
    let gap = |place: f64| {
        let (sin, cos) = libm::sincos(place * std::f64::consts::TAU / f64::from(SAMPLES));
        let direction = DVec2::new(cos, sin);
        (b.world_support(-direction) - a.world_support(direction)).dot(direction)
    };
    let (mut widest, mut before, mut here) = (f64::MIN, gap(-1.0), gap(0.0));
    for place in (0..SAMPLES).map(f64::from) {
        let after = gap(place + 1.0);
        if here >= before.max(after) {
            let (mut low, mut high) = (place - 1.0, place + 1.0);
            for _ in 0..70 {
                let third = (high - low) / 3.0;
                if gap(low + third) < gap(high - third) { low += third } else { high -= third }
            }
            widest = widest.max(gap(low));
        }
        (before, here) = (here, after);
    }
    widest
}
