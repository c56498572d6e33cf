//! A k-d tree that tells whether a triangle holds any of a set of points.

use crate::geometry::exact::turn;
use crate::geometry::vector::box_corners;
use glam::DVec2;

/// The bounding box of some points, with a tree for each half of the box. A leaf's box is a single point.
pub(super) struct PointTree {
    low: DVec2,
    high: DVec2,
    halves: Vec<PointTree>,
}

impl PointTree {
    /// The tree of points with whole coordinates. Its depth is at most twice their number of bits.
    pub fn new(points: Vec<DVec2>) -> Self {
        let grow = |(low, high): (DVec2, DVec2), &point: &DVec2| (low.min(point), high.max(point));
        let (low, high) = points.iter().fold((DVec2::INFINITY, DVec2::NEG_INFINITY), grow);
        let axis = (high - low).max_position();
        let mut halves = Vec::new();
        if low[axis] < high[axis] {
            let middle = low[axis].midpoint(high[axis]);
            let (lower, upper) = points.into_iter().partition(|point| point[axis] < middle);
            halves = vec![Self::new(lower), Self::new(upper)];
        }
        Self { low, high, halves }
    }

    /// Whether a point is inside a counter-clockwise triangle or on its border, other than at one of its corners.
    pub fn has_point_in(&self, triangle @ [a, b, c]: [DVec2; 3]) -> bool {
        let is_outside_edge = |[from, to]: [DVec2; 2]| {
            box_corners([self.low, self.high]).into_iter().all(|corner| turn(from, to, corner) < 0.0)
        };
        let is_apart = self.low.cmpgt(a.max(b).max(c)).any()
            || self.high.cmplt(a.min(b).min(c)).any()
            || [[a, b], [b, c], [c, a]].into_iter().any(is_outside_edge);
        match self.halves[..] {
            _ if is_apart => false,
            [] => !triangle.contains(&self.low),
            _ => self.halves.iter().any(|half| half.has_point_in(triangle)),
        }
    }
}
