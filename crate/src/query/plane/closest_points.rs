//! The closest points of two features.
//!
//! Rounding could make a vertex send the walk to an edge and that edge send it back. So an edge is taken to reach a
//! little past its ends, and a little further still when it faces another edge. Each test that would undo a move is
//! then stricter than the one that made it.

use crate::geometry::{Corner, Feature, vector::outward_normal};
use crate::hint::rarely;
use glam::{DVec2, DVec3};

/// Edges whose directions differ by less than this, in radians, count as parallel.
const PARALLEL: f64 = 4.0 * f64::EPSILON;

/// Where on an edge its closest point lies. A vertex's is always `Within`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Place {
    Start,
    Within,
    End,
    /// Within, and the other point is known to be straight out from it.
    Facing,
}

/// The closest points of two features, and what the region tests need to know about them.
#[derive(Clone, Copy)]
pub(crate) struct ClosestPoints {
    pub points: [DVec2; 2],
    pub places: [Place; 2],
    /// The direction from A's point to B's. It is an edge's normal whenever one applies, because the difference of two
    /// nearby points has no accurate direction.
    pub toward: DVec2,
    /// The distance, to within a factor of √2.
    pub clearance: f64,
    /// Whether `toward` is a unit normal and `clearance` the distance itself.
    pub along_normal: bool,
    /// A component of `toward` up to this size may be due to rounding.
    pub noise: f64,
}

impl ClosestPoints {
    /// The points in three coordinates, as events hold them.
    pub fn lifted(&self) -> [DVec3; 2] {
        [self.points[0].extend(0.0), self.points[1].extend(0.0)]
    }

    /// The same closest points, with the two features in the other order.
    #[inline]
    fn swapped(self) -> Self {
        let ([p, q], [at_p, at_q]) = (self.points, self.places);
        Self { points: [q, p], places: [at_q, at_p], toward: -self.toward, ..self }
    }
}

/// The closest points of a feature of A and a feature of B. `a` and `b` are the corners at which those features start.
#[inline(always)]
pub(super) fn closest_points(features: [Feature; 2], a: &Corner, b: &Corner, rounding: f64) -> ClosestPoints {
    match features {
        [Feature::Vertex(_), Feature::Vertex(_)] => between_points(a.point, b.point, Place::Within, 0.0),
        [Feature::Edge(_), Feature::Vertex(_)] => edge_to_point(a, b.point, rounding),
        [Feature::Vertex(_), Feature::Edge(_)] => edge_to_point(b, a.point, rounding).swapped(),
        _ => between_edges(a, b, 2.0 * rounding),
    }
}

/// Two given points as the closest points, where `from` lies at `place` on its feature.
#[inline]
fn between_points(from: DVec2, to: DVec2, place: Place, noise: f64) -> ClosestPoints {
    let toward = to - from;
    let clearance = if toward.x.abs() > toward.y.abs() { toward.x.abs() } else { toward.y.abs() };
    ClosestPoints { points: [from, to], places: [place, Place::Within], toward, clearance, along_normal: false, noise }
}

/// The closest points of an edge and a point. To allow for rounding, a foot that is up to `overhang` past an end counts
/// as on the edge. Beyond that, the end itself is closest.
#[inline(always)]
fn edge_to_point(edge: &Corner, point: DVec2, overhang: f64) -> ClosestPoints {
    let offset = point - edge.point;
    if offset.dot(edge.outgoing) < -overhang {
        return between_points(edge.point, point, Place::Start, 4.0 * overhang);
    }
    if (point - edge.next).dot(edge.outgoing) > overhang {
        return between_points(edge.next, point, Place::End, 4.0 * overhang);
    }
    let normal = outward_normal(edge.outgoing);
    let height = offset.dot(normal);
    let points = [point - height * normal, point];
    let seen = |place, toward, clearance| ClosestPoints {
        points,
        places: [place, Place::Within],
        toward,
        clearance,
        along_normal: true,
        noise: PARALLEL,
    };
    if height < 0.0 {
        rarely();
        return seen(Place::Within, -normal, -height);
    }
    seen(Place::Facing, normal, height)
}

/// The closest points of two edges, each taken to reach `overhang` past its ends.
///
/// It takes the point of `a` nearest to the line of `b`, then the point of `b` nearest to that, then goes back if need
/// be. Signs decide each choice: comparing the distances of almost parallel edges' ends would compare rounding errors.
#[inline(always)]
fn between_edges(a: &Corner, b: &Corner, overhang: f64) -> ClosestPoints {
    let normal = outward_normal(b.outgoing);
    let (start_height, end_height) = ((a.point - b.point).dot(normal), (a.next - b.point).dot(normal));
    let slope = a.outgoing.dot(normal);
    let (on_a, place_a) = if (start_height < 0.0) != (end_height < 0.0) {
        (a.point + (a.next - a.point) * (start_height / (start_height - end_height)), Place::Within)
    } else if (slope < 0.0) != (start_height < 0.0) {
        (a.next, Place::End)
    } else {
        (a.point, Place::Start)
    };

    let mut closest = edge_to_point(b, on_a, overhang).swapped();
    let place_b = closest.places[1];
    if matches!(place_b, Place::Within | Place::Facing) {
        closest.places[0] = place_a;
    } else {
        closest = edge_to_point(a, closest.points[1], overhang);
        closest.places[1] = place_b;
    }
    if closest.along_normal && slope.abs() <= PARALLEL {
        closest.places = [Place::Within; 2];
    }
    closest
}
