//! Reduces a simplex to its part nearest the origin, by signed volumes (Montanari, Petrinic and Barbieri 2017).

use super::pair::Vertex;
use crate::geometry::exact::{signed_volume, turn};
use crate::geometry::space::vector::{direction_and_length, perpendicular_direction_and_length};
use crate::query::{Event, Trace, gjk};
use glam::{DVec2, DVec3};

/// The rounding in a nearest point, as a fraction of the simplex's largest coordinate.
const ROUNDING: f64 = 8.0 * f64::EPSILON;

/// The point of a simplex nearest the origin.
#[derive(Clone, Copy)]
pub(super) struct SimplexPoint {
    /// The unit vector from the point to the origin, at right angles to the part that it lies in.
    pub direction: DVec3,
    pub distance: f64,
    /// A bit is set for each vertex that is needed to make the point.
    pub kept: u8,
}

/// Up to four points of A − B.
#[derive(Clone, Copy, Default)]
pub(super) struct Simplex {
    slots: [Vertex; 4],
    len: usize,
}

impl gjk::Simplex for Simplex {
    type Vector = DVec3;

    fn new(first: Vertex) -> Self {
        Self { slots: [first; 4], len: 1 }
    }

    fn vertices(&self) -> &[Vertex] {
        &self.slots[..self.len]
    }

    fn add(&mut self, vertex: Vertex) {
        self.slots[self.len] = vertex;
        self.len += 1;
    }

    fn reduce(&mut self, margin: f64, trace: &mut impl Trace) -> (DVec3, f64) {
        let points = [self.slots[0].point, self.slots[1].point, self.slots[2].point, self.slots[3].point];
        let nearest = nearest(&points, (1 << self.len) - 1);
        trace.dots([0, 1, 6, 20, 40][self.len]);
        if self.len > 1 || nearest.distance <= margin {
            trace.record(|| Event::Reduce {
                simplex: self.vertices().iter().map(Vertex::sample).collect(),
                kept: nearest.kept,
                nearest: -nearest.distance * nearest.direction,
                holds_origin: nearest.distance <= margin,
            });
        }
        self.len = 0;
        for place in (0..4).filter(|place| nearest.kept >> place & 1 == 1) {
            self.add(self.slots[place]);
        }
        (nearest.direction, nearest.distance)
    }
}

/// The point nearest the origin on the simplex made of those `points` whose bits are set in `part`.
pub(super) fn nearest(points: &[DVec3; 4], part: u8) -> SimplexPoint {
    let (mut places, mut count) = ([0; 4], 0);
    for place in (0..4).filter(|place| part >> place & 1 == 1) {
        places[count] = place;
        count += 1;
    }
    let at = |index: usize| points[places[index]];

    // The signed size of the part with the origin, or its shadow, in place of each vertex in turn.
    let (direction, distance, volumes) = match count {
        1 => {
            let (direction, distance) = direction_and_length(-at(0));
            (direction, distance, [1.0, 0.0, 0.0, 0.0])
        }
        2 => {
            let along = direction_and_length(at(1) - at(0)).0;
            let (direction, distance) = perpendicular_direction_and_length(-at(0), along);
            (direction, distance, [at(1).dot(along), -at(0).dot(along), 0.0, 0.0])
        }
        3 => in_plane(at(0), at(1), at(2)),
        _ => {
            let ([a, b, c, d], o) = (*points, DVec3::ZERO);
            let sense = sign(signed_volume(a, b, c, d));
            let volumes = [
                signed_volume(o, b, c, d),
                signed_volume(a, o, c, d),
                signed_volume(a, b, o, d),
                signed_volume(a, b, c, o),
            ];
            (DVec3::X, 0.0, volumes.map(|volume| sense * volume))
        }
    };

    let mut best = (f64::INFINITY, SimplexPoint { direction, distance, kept: part });
    for index in (0..count).filter(|&index| volumes[index] <= 0.0) {
        // The right candidate has no vertex beyond it. Comparing distances would miss a gain below their rounding.
        let candidate = nearest(points, part & !(1 << places[index]));
        let beyond =
            (0..count).fold(0.0, |most: f64, other| most.max(at(other).dot(candidate.direction) + candidate.distance));
        if beyond < best.0 {
            best = (beyond, candidate);
        }
    }
    // Close to the origin, rounding can put the foot just off the part that is the only way on. That part then stays.
    if best.0 < f64::INFINITY && count < 4 && direction != DVec3::ZERO {
        let rounding = (0..count).fold(0.0, |most: f64, index| most.max(at(index).abs().max_element())) * ROUNDING;
        let shift = best.1.distance * best.1.direction - distance * direction;
        if best.0 > rounding && shift.abs().max_element() <= rounding {
            return SimplexPoint { direction, distance, kept: part };
        }
    }
    best.1
}

/// -1, 0 or 1. Unlike `signum`, it gives 0 for zero.
fn sign(value: f64) -> f64 {
    if value == 0.0 { 0.0 } else { value.signum() }
}

/// Projects the origin onto a triangle's plane. Returns the unit vector from the plane to the origin, the distance, and
/// the triangle's signed area with the projection in place of each corner in turn.
///
/// It works in a frame built on the triangle, which is right for a sliver to within a rounding of its corners.
fn in_plane(a: DVec3, b: DVec3, c: DVec3) -> (DVec3, f64, [f64; 4]) {
    let ((to_b, reach_b), (to_c, reach_c)) = (direction_and_length(b - a), direction_and_length(c - a));
    let (along, other) = if reach_b >= reach_c { (to_b, c - a) } else { (to_c, b - a) };
    let across = perpendicular_direction_and_length(other, along).0;
    let normal = along.cross(across);
    let flat = |point: DVec3| DVec2::new(point.dot(along), point.dot(across));
    let (p, q, r, o) = (DVec2::ZERO, flat(b - a), flat(c - a), flat(-a));
    let (sense, lift) = (sign(turn(p, q, r)), -a.dot(normal));
    let areas = [turn(o, q, r) * sense, turn(p, o, r) * sense, turn(p, q, o) * sense, 0.0];
    (if lift < 0.0 { -normal } else { normal }, lift.abs(), areas)
}
