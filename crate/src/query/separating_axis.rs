//! What the separating axis test does with each axis, in the plane and in space.

use super::events::AxisTest;
use super::{Event, MaybeLog, Trace};
use crate::geometry::Feature;
use glam::DVec3;

/// One of the two orders in which the shapes' shadows could lie on an axis.
#[derive(Clone, Copy)]
pub(super) struct AxisSide {
    /// The vertices of A and B at the ends of the shadows that face each other in this order.
    pub corners: [u32; 2],
    /// The space between those ends, which is below zero if they have passed each other.
    pub gap: f64,
}

/// The best of the axes that have been tried.
pub(super) struct BestAxis {
    pub gap: f64,
    /// The unit vector along which B begins `gap` after A ends.
    pub axis: DVec3,
    pub features: [Feature; 2],
    /// The widest gap on either side of any axis.
    widest: f64,
    /// A gap up to this size may be due to rounding.
    margin: f64,
}

impl BestAxis {
    pub fn new(margin: f64) -> Self {
        Self { gap: f64::MIN, axis: DVec3::X, features: [Feature::Vertex(0); 2], widest: f64::MIN, margin }
    }

    /// Tests both sides of the `axis` that `source` gives, with B `ahead` of A and `behind` it, and returns whether
    /// either has a gap. It records the test, and keeps the axis if it is the best so far.
    pub fn separates(
        &mut self,
        source: [Feature; 2],
        axis: DVec3,
        [ahead, behind]: [AxisSide; 2],
        trace: &mut MaybeLog,
    ) -> bool {
        let features_at = |corners: [u32; 2]| {
            [0, 1].map(|side| match source[side] {
                Feature::Vertex(_) => Feature::Vertex(corners[side]),
                feature => feature,
            })
        };
        let (direction, near, far) =
            if behind.gap > ahead.gap { (-axis, behind, ahead) } else { (axis, ahead, behind) };
        let has_gap = near.gap > self.margin;
        // The shortest push is always ahead on some axis, and only there do that axis's features end up in contact.
        let (kept_axis, kept) = if has_gap { (direction, near) } else { (axis, ahead) };
        if kept.gap > self.gap {
            (self.gap, self.axis, self.features) = (kept.gap, kept_axis, features_at(kept.corners));
        }
        let gap = if near.gap.abs() <= self.margin { 0.0 } else { near.gap };
        self.widest = self.widest.max(gap);
        trace.record(|| {
            Event::Axis(AxisTest {
                features: features_at(near.corners),
                axis: direction,
                near_ends: near.corners,
                far_ends: far.corners,
                gap,
                best_gap: self.widest,
            })
        });
        has_gap
    }
}
