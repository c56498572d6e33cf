//! The expanding polytope algorithm (van den Bergen 2001): the penetration depth, from support points alone.
//!
//! A polygon inside A − B holds the origin. Its nearest edge bounds the depth from below, and the support line
//! parallel to that edge bounds it from above. The edge is pushed out until the two meet.

use super::simplex::SimplexPoint;
use super::support::{Difference, Vertex};
use super::{Answer, contact, witness};
use crate::geometry::exact::turn;
use crate::geometry::vector::{direction_and_length, outward_normal};
use crate::query::difference::probe;
use crate::query::events::Finding;
use crate::query::{Event, MaybeLog, Stop, Trace};
use glam::DVec2;
use std::{cmp::Reverse, collections::BinaryHeap};

/// Circles with a common centre tie in every direction, and full accuracy would take millions of edges. After this many
/// moves, the depth of a curved shape is found only to the relative error `COARSE_TOLERANCE`, in up to 2¹⁷ moves.
const MAX_PRECISE_MOVES: u32 = 256;
const COARSE_TOLERANCE: f64 = 3e-10;
const LIMIT: u32 = 1 << 18;

/// Finds the penetration depth by expanding `simplex`, GJK's last, which holds the origin. `moves` is GJK's count.
#[inline(never)]
pub(super) fn solve(mut difference: Difference, simplex: &[Vertex], mut moves: u32, trace: &mut MaybeLog) -> Answer {
    let pair = difference.pair;
    let limit = LIMIT + 2 * (pair.a.polygon.len() + pair.b.polygon.len());
    let mut polygon = ExpandingPolygon::new(simplex);
    let (mut upper, mut least_upper_normal) = (f64::MAX, DVec2::X);
    loop {
        let (index, ends, edge) = polygon.nearest_edge();
        let found = difference.support(edge.direction, trace);
        let reach = found.point.dot(edge.direction);
        if reach < upper {
            (upper, least_upper_normal) = (reach, edge.direction);
        }
        let is_coarse = moves > MAX_PRECISE_MOVES && pair.has_curve();
        let tolerance =
            pair.least_gain_at(edge.distance) + if is_coarse { COARSE_TOLERANCE * reach.abs() } else { 0.0 };
        let is_progress = reach + edge.distance > tolerance;
        trace.dots(1);
        trace.record(|| {
            let finding = if is_progress { Finding::Progress } else { Finding::NothingBeyond };
            let bounds = [(-edge.distance).max(0.0), upper.max(0.0)];
            Event::Expand(probe(&ends, edge.direction, &found, finding, [reach + edge.distance, tolerance], bounds))
        });

        if !is_progress || moves == limit {
            let stop = if is_progress { Stop::IterationLimit } else { Stop::Converged };
            let direction = if is_progress { least_upper_normal } else { edge.direction };
            let mut answer =
                Answer { iterations: moves, stop, ..witness::answer(pair, ends, &SimplexPoint { direction, ..edge }) };
            // The origin may lie up to the margin outside the simplex, so a depth within twice the margin proves nothing.
            if answer.gap >= -2.0 * pair.contact_margin() {
                answer.gap =
                    contact::signed_core_gap(pair, direction_and_length(answer.points[1] - answer.points[0]).1, trace);
            }
            return answer;
        }
        trace.dots(polygon.insert(index, found));
        moves += 1;
    }
}

/// A convex polygon as a linked list, counter-clockwise, with its edges queued by distance from the origin.
struct ExpandingPolygon {
    nodes: Vec<LinkedVertex>,
    /// An edge's cost, whose bits sort as it does, and its two ends. Edges since removed are skipped when they surface.
    queue: BinaryHeap<Reverse<(u64, usize, usize)>>,
}

#[derive(Clone, Copy)]
struct LinkedVertex {
    vertex: Vertex,
    previous: usize,
    next: usize,
}

impl ExpandingPolygon {
    /// The polygon whose vertices are those of `simplex`, put in counter-clockwise order.
    fn new(simplex: &[Vertex]) -> Self {
        let nodes = simplex.iter().map(|&vertex| LinkedVertex { vertex, previous: 0, next: 0 }).collect();
        let mut polygon = Self { nodes, queue: BinaryHeap::new() };
        let is_clockwise = matches!(simplex, [p, q, r] if turn(p.point, q.point, r.point) < 0.0);
        for from in 0..simplex.len() {
            polygon.join(from, (from + if is_clockwise { 2 } else { 1 }) % simplex.len());
        }
        polygon
    }

    /// Measures the origin against the edge between two nodes. Returns the edge's outward normal with the origin's
    /// signed height above it, and how far the origin's projection overshoots the edge's ends.
    fn measure(&self, from: usize, to: usize) -> (SimplexPoint, f64) {
        let (p, q) = (self.nodes[from].vertex.point, self.nodes[to].vertex.point);
        let (along, length) = direction_and_length(q - p);
        if length == 0.0 {
            return (SimplexPoint::on_edge(DVec2::X, -p.x, 0.0), p.y.abs());
        }
        let foot = (-p.dot(along)).max(0.0).min(length);
        (
            SimplexPoint::on_edge(outward_normal(along), -p.dot(outward_normal(along)), foot / length),
            (p.dot(along) + foot).abs(),
        )
    }

    /// Links two nodes by an edge, and queues that edge by its distance from the origin.
    fn join(&mut self, from: usize, to: usize) {
        (self.nodes[from].next, self.nodes[to].previous) = (to, from);
        // Edges in line tie on height. Counting the overshoot picks the one that the origin projects onto.
        let (edge, overshoot) = self.measure(from, to);
        self.queue.push(Reverse(((edge.distance.abs() + overshoot).to_bits(), from, to)));
    }

    /// Takes the edge nearest the origin off the queue. Returns its first node, its two ends and its nearest point.
    fn nearest_edge(&mut self) -> (usize, [Vertex; 2], SimplexPoint) {
        loop {
            let Reverse((_, from, to)) = self.queue.pop().expect("each edge of the polygon is in the queue");
            if self.nodes[from].next == to {
                return (from, [self.nodes[from].vertex, self.nodes[to].vertex], self.measure(from, to).0);
            }
        }
    }

    /// Adds a vertex beyond the edge that leaves `from`, and returns the number of products that took.
    ///
    /// A warm start can leave vertices that are not on the outline of A − B. Those that would make a dent are dropped.
    fn insert(&mut self, mut from: usize, vertex: Vertex) -> u32 {
        let (mut to, mut products) = (self.nodes[from].next, 8);
        let is_seen = |nodes: &[LinkedVertex], from: usize, to: usize| {
            turn(nodes[from].vertex.point, nodes[to].vertex.point, vertex.point) < 0.0
        };
        while to != from && is_seen(&self.nodes, to, self.nodes[to].next) {
            to = std::mem::replace(&mut self.nodes[to].next, usize::MAX);
            products += 1;
        }
        while to != from && is_seen(&self.nodes, self.nodes[from].previous, from) {
            self.nodes[from].next = usize::MAX;
            (from, products) = (self.nodes[from].previous, products + 1);
        }
        self.nodes.push(LinkedVertex { vertex, previous: from, next: to });
        self.join(from, self.nodes.len() - 1);
        self.join(self.nodes.len() - 1, to);
        products
    }
}
