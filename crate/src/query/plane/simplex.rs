//! Reduces a simplex to its part nearest the origin, by signed volumes (Montanari, Petrinic and Barbieri 2017).
//!
//! Put the origin in place of one vertex. If the triangle's area changes sign, the origin is beyond the opposite edge,
//! and that vertex is not needed. Every edge is tested, as a warm start gives no reason to favour the newest vertex.

use super::support::Vertex;
use crate::geometry::exact::turn;
use crate::geometry::vector::{direction_and_length, outward_normal};
use crate::query::{Event, Trace, gjk};
use glam::DVec2;

/// The point of a simplex nearest the origin.
#[derive(Clone, Copy)]
pub(super) struct SimplexPoint {
    /// The unit vector from the point to the origin. On an edge it is the normal, which stays accurate near contact.
    pub direction: DVec2,
    pub distance: f64,
    /// How far along its edge the point lies, from 0 to 1.
    pub weight: f64,
    /// A bit is set for each vertex that is needed to make the point.
    pub kept: u8,
}

impl SimplexPoint {
    /// A nearest point that lies between the simplex's first two vertices.
    pub fn on_edge(direction: DVec2, distance: f64, weight: f64) -> Self {
        Self { direction, distance, weight, kept: 0b011 }
    }
}

/// One, two or three points of A − B.
#[derive(Clone, Copy)]
pub(super) struct Simplex {
    slots: [Vertex; 3],
    len: usize,
    /// How far from its first end to its second the nearest point of a reduced simplex lies.
    pub weight: f64,
}

impl Simplex {
    /// The two ends of a reduced simplex, which are the same if it is a point.
    pub fn ends(&self) -> [Vertex; 2] {
        [self.slots[0], self.slots[1]]
    }
}

impl gjk::Simplex for Simplex {
    type Vector = DVec2;

    fn new(first: Vertex) -> Self {
        Self { slots: [first; 3], len: 1, weight: 0.0 }
    }

    fn vertices(&self) -> &[Vertex] {
        &self.slots[..self.len]
    }

    fn add(&mut self, vertex: Vertex) {
        if self.len == 1 {
            self.slots[1] = vertex;
        } else {
            self.slots[2] = vertex;
        }
        self.len += 1;
    }

    #[inline(always)]
    fn reduce(&mut self, margin: f64, trace: &mut impl Trace) -> (DVec2, f64) {
        let [p, q, r] = [self.slots[0].point, self.slots[1].point, self.slots[2].point];
        let nearest = match self.len {
            1 => at_vertex(p, 0b001, trace),
            2 => on_edge(p, q, [0b001, 0b010], trace),
            _ => in_triangle(p, q, r, trace),
        };
        if self.len > 1 || nearest.distance <= margin {
            trace.record(|| Event::Reduce {
                simplex: self.vertices().iter().map(Vertex::sample).collect(),
                kept: nearest.kept,
                nearest: (-nearest.distance * nearest.direction).extend(0.0),
                holds_origin: nearest.distance <= margin,
            });
        }
        let [p, q, r] = self.slots;
        (self.slots[0], self.slots[1], self.len) = match nearest.kept {
            0b001 => (p, p, 1),
            0b010 => (q, q, 1),
            0b100 => (r, r, 1),
            0b011 => (p, q, 2),
            0b101 => (p, r, 2),
            0b110 => (q, r, 2),
            _ => (p, q, 3),
        };
        self.weight = nearest.weight;
        (nearest.direction, nearest.distance)
    }
}

/// The nearest point of a simplex that is just the vertex `point`, whose bit is `kept`.
fn at_vertex(point: DVec2, kept: u8, trace: &mut impl Trace) -> SimplexPoint {
    trace.dots(1);
    let (direction, distance) = direction_and_length(-point);
    SimplexPoint { direction, distance, weight: 0.0, kept }
}

/// The point of the segment from `p` to `q` nearest the origin. `bits` are the bits of those two vertices.
#[inline(always)]
fn on_edge(p: DVec2, q: DVec2, bits: [u8; 2], trace: &mut impl Trace) -> SimplexPoint {
    let (along, length) = direction_and_length(q - p);
    let (past_p, before_q) = (-p.dot(along), q.dot(along));
    trace.dots(3);
    if before_q <= 0.0 {
        return at_vertex(q, bits[1], trace);
    }
    if past_p <= 0.0 {
        return at_vertex(p, bits[0], trace);
    }
    trace.dots(1);
    let height = -p.dot(outward_normal(along));
    let direction = if height < 0.0 { -outward_normal(along) } else { outward_normal(along) };
    SimplexPoint { direction, distance: height.abs(), weight: (past_p / length).min(1.0), kept: bits[0] | bits[1] }
}

/// The point of a triangle nearest the origin, which is the origin itself if the triangle holds it.
fn in_triangle(p: DVec2, q: DVec2, r: DVec2, trace: &mut impl Trace) -> SimplexPoint {
    let area = turn(p, q, r);
    trace.dots(1);
    let mut best = SimplexPoint { direction: DVec2::X, distance: f64::INFINITY, weight: 0.0, kept: 0b111 };
    // Each edge, and whether it runs against the triangle's winding.
    for (from, to, bits, is_reversed) in [(q, r, [2, 4], false), (p, r, [1, 4], true), (p, q, [1, 2], false)] {
        let part = turn(from, to, DVec2::ZERO);
        trace.dots(1);
        if area != 0.0 && part != 0.0 && ((part > 0.0) == (area > 0.0)) != is_reversed {
            continue;
        }
        let nearest = on_edge(from, to, bits, trace);
        // The origin faces at most one edge. Comparing distances would miss a gain smaller than their rounding.
        if nearest.kept == bits[0] | bits[1] {
            return nearest;
        }
        if nearest.distance < best.distance {
            best = nearest;
        }
    }
    if best.kept == 0b111 { SimplexPoint { distance: 0.0, ..best } } else { best }
}

/// Whether the origin is inside this triangle by more than `margin`.
pub(super) fn is_well_inside([p, q, r]: [DVec2; 3], margin: f64) -> bool {
    let heights =
        [(p, q), (q, r), (r, p)].map(|(from, to)| from.dot(outward_normal(direction_and_length(to - from).0)));
    heights.iter().all(|&height| height > margin) || heights.iter().all(|&height| height < -margin)
}
