//! Cuts a polygonal face into triangles by clipping its ears (Meisters 1975).
//!
//! An ear is a convex corner whose triangle with its two neighbours holds no other corner. Clipping ears keeps every
//! edge of the face, so a closed mesh stays closed. It also suits what exporters write and an outline may not be: a face
//! with repeated corners, or one that reaches a hole along an edge that it runs both ways.

use super::point_tree::PointTree;
use crate::geometry::exact::turn;
use crate::geometry::vector::normalising_factor;
use glam::{DVec2, DVec3};
use std::collections::BinaryHeap;

/// An area or a volume below this, in a face of about unit size, may come from rounding in the file.
const NEGLIGIBLE: f64 = 1e-3;
/// The projected corners are rounded to this many steps in a unit, which bounds the depth of their tree.
const GRID_STEPS: f64 = (1u64 << 44) as f64;

/// The triangles of a face with at least three corners, as indices of those corners. There are two fewer triangles than
/// corners, and they wind as the face does. Returns `None` if the face crosses itself.
pub(super) fn triangulate(corners: &[DVec3]) -> Option<Vec<[usize; 3]>> {
    let size = corners.iter().fold(0.0, |size: f64, &corner| size.max((corner - corners[0]).abs().max_element()));
    let factor = normalising_factor(size);
    let corners: Vec<DVec3> = corners.iter().map(|&corner| (corner - corners[0]) * factor).collect();
    // Seen along the sum of these vector areas, the face runs counter-clockwise, even if it is not quite flat.
    let normal = corners.windows(2).map(|ends| ends[0].cross(ends[1])).sum::<DVec3>().normalize_or_zero();
    let (right, up) = normal.normalize_or(DVec3::Z).any_orthonormal_pair();
    let project = |corner: &DVec3| (DVec2::new(corner.dot(right), corner.dot(up)) * GRID_STEPS).round();

    let mut ring = Ring::new(corners.iter().map(project).collect());
    // A slit would block the ears round it, so the corners that enclose nothing go first.
    ring.clip_all(&|_| false);
    let remaining = (0..corners.len()).filter(|&corner| !ring.is_clipped[corner]);
    // If a triangle holds any corner, it holds one that is not convex.
    let obstacles = remaining.map(|corner| ring.triangle_at(corner)).filter(|&[a, b, c]| turn(a, b, c) <= 0.0);
    let obstacles = PointTree::new(obstacles.map(|[_, corner, _]| corner).collect());
    ring.clip_all(&|triangle| !obstacles.has_point_in(triangle));

    // Triangles that all wind as the face does cover exactly the face. Only the last ones can wind the other way.
    let mut reversed_area = 0.0;
    while ring.remaining > 2 {
        let [a, b, c] = ring.clip(ring.last_neighbour).map(|corner| corners[corner]);
        let area = (b - a).cross(c - a) / 2.0;
        reversed_area += if area.dot(normal) > 0.0 { 0.0 } else { area.length() };
    }
    // A twisted quadrilateral only seems to cross itself, and either diagonal splits it.
    let is_twisted = matches!(corners[..], [_, b, c, d] if b.cross(c).dot(d).abs() > NEGLIGIBLE);
    (reversed_area <= NEGLIGIBLE || is_twisted).then_some(ring.triangles)
}

/// What is left of a face, as a linked ring of corners, and the triangles that have been clipped from it.
struct Ring {
    points: Vec<DVec2>,
    /// The corners before and after each corner.
    neighbours: Vec<[usize; 2]>,
    is_clipped: Vec<bool>,
    remaining: usize,
    /// The corner after the one that was clipped last, which is therefore still in the ring.
    last_neighbour: usize,
    triangles: Vec<[usize; 3]>,
}

impl Ring {
    fn new(points: Vec<DVec2>) -> Self {
        let count = points.len();
        Self {
            points,
            neighbours: (0..count).map(|corner| [(corner + count - 1) % count, (corner + 1) % count]).collect(),
            is_clipped: vec![false; count],
            remaining: count,
            last_neighbour: 1,
            triangles: Vec::new(),
        }
    }

    /// A corner, between its two neighbours.
    fn triangle_at(&self, corner: usize) -> [DVec2; 3] {
        let [before, after] = self.neighbours[corner];
        [before, corner, after].map(|index| self.points[index])
    }

    /// How soon to clip `corner`: a cut that takes off fewer of the face's corners ranks higher, and then a shorter
    /// cut. This avoids fans of long triangles, which pass by many corners and take quadratic time to test.
    fn priority(&self, corner: usize) -> u64 {
        let (count, [before, after]) = (self.points.len(), self.neighbours[corner]);
        // Viewers split a convex quadrilateral from its first corner, which matters if it is not flat.
        if count == 4 && corner == 1 {
            return u64::MAX;
        }
        let span = (after + count - before) % count;
        let length = self.points[before].distance(self.points[after]) as u64;
        !(u64::from(span.max(1).ilog2()) << 56 | length)
    }

    /// Takes a corner out of the ring, and records and returns its triangle.
    fn clip(&mut self, corner: usize) -> [usize; 3] {
        let [before, after] = self.neighbours[corner];
        (self.neighbours[before][1], self.neighbours[after][0]) = (after, before);
        (self.is_clipped[corner], self.last_neighbour) = (true, after);
        self.remaining -= 1;
        self.triangles.push([before, corner, after]);
        [before, corner, after]
    }

    /// Clips each corner at which the ring stands still or doubles back, and each convex corner whose triangle
    /// `is_empty`, until three corners are left or none qualifies.
    fn clip_all(&mut self, is_empty: &dyn Fn([DVec2; 3]) -> bool) {
        let mut queue = BinaryHeap::new();
        (0..self.points.len()).for_each(|corner| queue.push((self.priority(corner), corner)));
        while let Some((priority, corner)) = queue.pop().filter(|_| self.remaining > 3) {
            // A corner whose neighbours have changed has been queued again.
            if self.is_clipped[corner] || priority != self.priority(corner) {
                continue;
            }
            let [a, b, c] = self.triangle_at(corner);
            let bend = turn(a, b, c);
            if (bend == 0.0 && (b - a).dot(c - b) <= 0.0) || (bend > 0.0 && is_empty([a, b, c])) {
                // Clipping a corner can make an ear only of its two neighbours.
                let [before, _, after] = self.clip(corner);
                queue.push((self.priority(before), before));
                queue.push((self.priority(after), after));
            }
        }
    }
}
