//! From a point of A − B back to the points and features of the two polygons.

use super::simplex::SimplexPoint;
use super::support::Vertex;
use super::{Answer, Pair};
use crate::geometry::{Feature, Polygon, vector::outward_normal};
use crate::query::Stop;
use glam::DVec2;

/// The answer for `nearest`, a point on the edge of A − B from `p` to `q`: the points of A and B whose difference it
/// is, and the features that they lie on.
#[inline(always)]
pub(super) fn answer(pair: &Pair, [p, q]: [Vertex; 2], nearest: &SimplexPoint) -> Answer {
    let SimplexPoint { direction: normal, weight, distance: gap, .. } = *nearest;
    let on_a = p.on_a + (q.on_a - p.on_a) * weight;
    let on_b = on_a - (p.point + (q.point - p.point) * weight);
    let features = [
        feature_between(&pair.a.polygon, p.corners[0], q.corners[0], weight, normal),
        feature_between(&pair.b.polygon, p.corners[1], q.corners[1], weight, pair.b_to_a.unrotate(-normal)),
    ];
    Answer { gap, points: [on_a, on_b], normal, features, iterations: 0, stop: Stop::Converged }
}

/// The feature of `polygon` that holds the point a fraction `weight` of the way from vertex `i` to vertex `j`, or the
/// nearer of those vertices if no edge joins them. Of a segment's two edges, the one that faces along `normal` is
/// chosen.
fn feature_between(polygon: &Polygon, i: u32, j: u32, weight: f64, normal: DVec2) -> Feature {
    match (polygon.after(i) == j, polygon.after(j) == i) {
        _ if i == j => Feature::Vertex(i),
        (true, false) => Feature::Edge(i),
        (false, true) => Feature::Edge(j),
        (true, true) => {
            Feature::Edge(if outward_normal(polygon.corner(i).outgoing).dot(normal) >= 0.0 { i } else { j })
        }
        // The corners between them are in line to within rounding. Either end is a good place to start from.
        (false, false) => Feature::Vertex(if weight < 0.5 { i } else { j }),
    }
}
