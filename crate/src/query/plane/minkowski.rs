//! The outline of the Minkowski difference A − B: the edges of A and the reversed edges of B, merged by direction.

use super::Pair;
use crate::geometry::{Feature, vector::outward_normal};
use glam::DVec2;

/// One edge of A − B: an edge of one shape, less a vertex of the other.
pub(crate) struct MinkowskiEdge {
    pub features: [Feature; 2],
    /// The points of A and B whose difference is the edge's start.
    pub sources: [DVec2; 2],
    pub direction: DVec2,
    pub length: f64,
}

/// All n + m edges of A − B, counter-clockwise, in A's frame.
pub(crate) fn edges<'a>(pair: &'a Pair) -> impl Iterator<Item = MinkowskiEdge> + 'a {
    let (polygon_a, polygon_b) = (&pair.a.polygon, &pair.b.polygon);
    let (mut left_a, mut left_b) = (polygon_a.edge_count(), polygon_b.edge_count());
    let mut heading = pair.corner_a(0).incoming;
    let (mut i, mut j) = (0, polygon_b.farthest(pair.b_to_a.unrotate(-outward_normal(heading))));

    std::iter::from_fn(move || {
        let (a, b) = (pair.corner_a(i), pair.corner_b(j));
        let sources = [a.point, b.point];
        let (features, span);
        if left_a > 0 && (left_b == 0 || comes_first(a.outgoing, -b.outgoing, heading)) {
            (features, span, heading) = ([Feature::Edge(i), Feature::Vertex(j)], a.next - a.point, a.outgoing);
            (i, left_a) = (polygon_a.after(i), left_a - 1);
        } else {
            (features, span, heading) = ([Feature::Vertex(i), Feature::Edge(j)], b.point - b.next, -b.outgoing);
            (j, left_b) = (polygon_b.after(j), left_b.checked_sub(1)?);
        }
        Some(MinkowskiEdge { features, sources, direction: heading, length: span.dot(heading).max(0.0) })
    })
}

/// Whether a turn to the left from `heading` reaches `this` no later than `that`. Both are within half a turn.
fn comes_first(this: DVec2, that: DVec2, heading: DVec2) -> bool {
    // The cross product of almost opposite directions has no reliable sign.
    if this.dot(that) < -0.5 { this.dot(heading) > that.dot(heading) } else { this.perp_dot(that) >= 0.0 }
}
