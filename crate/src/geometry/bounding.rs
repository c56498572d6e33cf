//! The bounding box and bounding circle of a shape in the plane.

use super::Polygon;
use super::vector::{direction_and_length, outward_normal};
use glam::DVec2;

/// An axis-aligned box and a circle that both contain a shape's core, in the shape's own frame.
#[derive(Clone, Copy, Debug)]
pub(super) struct BoundingVolumes {
    /// The centre of both the box and the circle.
    pub centre: DVec2,
    /// Half the box's width and height.
    pub half_size: DVec2,
    pub radius: f64,
}

impl BoundingVolumes {
    /// The smallest axis-aligned box that contains `points`, and the smallest circle about its centre that does.
    pub fn around(points: &[DVec2]) -> Self {
        let (low, high) =
            points.iter().fold((DVec2::MAX, DVec2::MIN), |(low, high), &point| (low.min(point), high.max(point)));
        let centre = (low + high) / 2.0;
        Self {
            centre,
            half_size: (high - low) / 2.0,
            radius: points.iter().fold(0.0, |most, &point| direction_and_length(point - centre).1.max(most)),
        }
    }

    /// The radius of a circle about the same centre that fits inside `polygon`, as a fraction of the bounding circle's
    /// radius. A convex polygon always contains the centre of its bounding box.
    pub fn inner_radius_fraction(&self, polygon: &Polygon) -> f32 {
        let depths =
            polygon.corners.iter().map(|corner| (corner.point - self.centre).dot(outward_normal(corner.outgoing)));
        // The margin covers rounding to single precision, and `max` turns the NaN of a single point into zero.
        (depths.fold(f64::MAX, f64::min) / self.radius - 1e-6).max(0.0) as f32
    }
}
