//! The minimum translation that parts two polygons, in O(n + m).
//!
//! The shapes overlap when A − B holds the origin, and the shortest way out leads to the nearest edge of A − B.

use super::{Answer, Pair, contact, minkowski};
use crate::geometry::vector::{direction_and_length, outward_normal};
use crate::geometry::{Feature, Shape};
use crate::query::{MaybeLog, Stop, Trace};
use glam::DVec2;

/// Finds the penetration depth by a pass over the edges of A − B. The polygons must overlap, or be within rounding of
/// contact.
#[inline(never)]
pub(super) fn solve(a: &Shape, b: &Shape, trace: &mut MaybeLog) -> Answer {
    let pair = Pair::new(a, b);
    // Two points have no edges to search, so this is their answer.
    let points = [pair.corner_a(0).point, pair.corner_b(0).point];
    let (normal, gap) = direction_and_length(points[1] - points[0]);
    let normal = if gap > 0.0 { normal } else { DVec2::X };
    let features = [Feature::Vertex(0); 2];
    let mut best = Answer { gap, points, normal, features, iterations: 0, stop: Stop::Converged };

    let (mut least_cost, mut inside_every_edge) = (f64::INFINITY, true);
    for edge in minkowski::edges(&pair) {
        trace.dots(5);
        let [on_a, on_b] = edge.sources;
        let normal = outward_normal(edge.direction);
        let (gap, along) = ((on_b - on_a).dot(normal), (on_b - on_a).dot(edge.direction));
        let foot = along.max(0.0).min(edge.length);
        // Parallel edges tie on depth. Counting the overshoot picks the one that the origin projects onto.
        let cost = (along - foot).abs() - gap;
        inside_every_edge &= gap < -pair.contact_margin();
        if cost < least_cost {
            let slide = foot * edge.direction;
            let points = match edge.features[0] {
                Feature::Edge(_) => [on_a + slide, on_b],
                _ => [on_a, on_b - slide],
            };
            (least_cost, best) = (cost, Answer { gap, points, normal, features: edge.features, ..best });
        }
    }

    // The best edge alone does not prove an overlap: a point just outside a flat A − B is behind its far side.
    if !(inside_every_edge && best.gap < 0.0) {
        best.gap = contact::signed_core_gap(&pair, direction_and_length(best.points[1] - best.points[0]).1, trace);
    }
    best
}
