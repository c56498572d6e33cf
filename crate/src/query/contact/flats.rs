//! Finds the straight sides and flat faces of a shape that is known only by its support function.
//!
//! As a direction passes the normal of a flat part, the support point jumps across that part. Support points round a
//! direction therefore suggest a side or a face, and the support point along its normal confirms or corrects it.

use crate::geometry::degrees::rotation;
use crate::geometry::space::vector::{direction_and_length, perpendicular_direction_and_length};
use glam::DVec3;

/// How far from the given direction a flat part is sought, in radians. The nearest is sought first.
const SEARCH_TILTS: [f64; 2] = [1e-3, 0.1];
/// A tilt from a flat part's own normal that picks out a point of its boundary, and hardly leaves the part.
const BOUNDARY_TILT: f64 = 1e-5;
/// A curved surface counts as level until it has turned by this many radians.
const LEVEL_TILT: f64 = 3e-4;
const MOST_CORRECTIONS: u32 = 8;

/// `count` unit vectors at right angles to the unit vector `axis`, counter-clockwise round it. They begin from an
/// oblique direction, so that none is likely to tie between two corners of a regular shape.
pub(super) fn bearings(axis: DVec3, count: u32) -> impl Iterator<Item = DVec3> {
    let (first, length) = perpendicular_direction_and_length(DVec3::new(0.8147, 0.3719, 0.4449), axis);
    let first = if length > 0.0 { first } else { axis.any_orthonormal_vector() };
    (0..count).map(move |place| {
        let turn = rotation(360.0 * f64::from(place) / f64::from(count));
        turn.x * first + turn.y * axis.cross(first)
    })
}

/// A support function, and the height below which a bulge still counts as flat. A shape in the plane has z = 0.
pub(super) struct Probe<'a> {
    pub support: &'a dyn Fn(DVec3) -> DVec3,
    pub level: f64,
}

impl Probe<'_> {
    /// The ends of a straight side that nearly faces `toward`, in order along the tangent `along`.
    pub fn side_along(&self, toward: DVec3, along: DVec3) -> Option<[DVec3; 2]> {
        SEARCH_TILTS
            .into_iter()
            .find_map(|tilt| self.confirm_side(toward, [-tilt, tilt].map(|tilt| self.tilted(toward, tilt * along))))
    }

    /// The ends of a straight side that nearly faces `toward`, whichever way it runs, once the shape is grown by
    /// `rounding`. Also gives how far the surface stays level to both sides of it, which is 0 for a sharp edge.
    pub fn side(&self, toward: DVec3, rounding: f64) -> Option<([DVec3; 2], f64)> {
        let ends = SEARCH_TILTS.into_iter().find_map(|tilt| {
            let [start, end, _] = self.wide_triangle(toward, tilt)?;
            // A fixed order lets the ends keep their ids.
            let is_forward = (end - start).dot(bearings(toward, 1).next()?) > 0.0;
            self.confirm_side(toward, if is_forward { [start, end] } else { [end, start] })
        })?;
        let (along, length) = direction_and_length(ends[1] - ends[0]);
        let normal = perpendicular_direction_and_length(toward, along).0;
        let reach = |way: DVec3| (self.tilted(normal, LEVEL_TILT * way) - ends[0]).dot(way);
        let width = reach(along.cross(normal)).min(reach(normal.cross(along))).max(0.0) + LEVEL_TILT * rounding;
        Some((ends.map(|end| end + rounding * normal), width.min(4.0 * LEVEL_TILT * length)))
    }

    /// The normal of a flat face that nearly faces `toward`, and `count` points round its boundary, which may repeat.
    pub fn face(&self, toward: DVec3, count: u32) -> Option<(DVec3, Vec<DVec3>)> {
        SEARCH_TILTS.into_iter().find_map(|tilt| {
            let mut corners = self.wide_triangle(toward, tilt)?;
            let area_vector = |[a, b, c]: [DVec3; 3]| (b - a).cross(c - a);
            let area = area_vector(corners).length();
            if area <= self.level * corners[0].distance(corners[1]) {
                return None;
            }
            let normal = self.settle(&mut corners, &|corners| {
                let normal = direction_and_length(area_vector([corners[0], corners[1], corners[2]])).0;
                normal * normal.dot(toward).signum()
            })?;
            let outline: Vec<_> = bearings(normal, count).map(|way| self.tilted(normal, BOUNDARY_TILT * way)).collect();
            let fan = outline.windows(2).map(|side| area_vector([outline[0], side[0], side[1]]).dot(normal));
            // On a curve the points close up as the tilt shrinks.
            (fan.sum::<f64>() > 0.25 * area).then_some((normal, outline))
        })
    }

    /// The support point along `direction` plus the small offset `tilt`.
    fn tilted(&self, direction: DVec3, tilt: DVec3) -> DVec3 {
        (self.support)((direction + tilt).normalize())
    }

    /// Three support points round `toward` that are far apart. The first two are the farthest.
    fn wide_triangle(&self, toward: DVec3, tilt: f64) -> Option<[DVec3; 3]> {
        let points: Vec<_> = bearings(toward, 8).map(|way| self.tilted(toward, tilt * way)).collect();
        let best = |score: &dyn Fn(DVec3) -> f64| points.iter().copied().max_by(|&p, &q| score(p).total_cmp(&score(q)));
        let first = best(&|point| point.distance_squared(points[0]))?;
        let second = best(&|point| point.distance_squared(first))?;
        Some([first, second, best(&|point| (point - first).cross(second - first).length_squared())?])
    }

    /// The ends of the straight side that the chord between `ends` lies near, if there is such a side.
    fn confirm_side(&self, toward: DVec3, mut ends: [DVec3; 2]) -> Option<[DVec3; 2]> {
        let length = ends[0].distance(ends[1]);
        if length <= self.level {
            return None;
        }
        let along = |ends: &[DVec3]| direction_and_length(ends[1] - ends[0]).0;
        let normal = self.settle(&mut ends, &|ends| perpendicular_direction_and_length(toward, along(ends)).0)?;
        let ends = [-BOUNDARY_TILT, BOUNDARY_TILT].map(|tilt| self.tilted(normal, tilt * along(&ends)));
        let found = ends[0].distance(ends[1]);
        (found.is_finite() && found > 0.25 * length).then_some(ends)
    }

    /// Replaces the nearest of `corners` by the support point along their normal until the shape no longer bulges
    /// beyond them, and returns that normal. Gives `None` if they have no normal, or if a few corrections are not
    /// enough.
    fn settle(&self, corners: &mut [DVec3], normal_of: &dyn Fn(&[DVec3]) -> DVec3) -> Option<DVec3> {
        for _ in 0..MOST_CORRECTIONS {
            let normal = Some(normal_of(corners)).filter(|normal| normal.is_normalized())?;
            let top = (self.support)(normal);
            if (top - corners[0]).dot(normal) <= self.level {
                return Some(normal);
            }
            *corners.iter_mut().min_by(|p, q| p.distance_squared(top).total_cmp(&q.distance_squared(top)))? = top;
        }
        None
    }
}
