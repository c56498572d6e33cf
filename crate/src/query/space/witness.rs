//! From a point of A − B back to the points and features of the two polytopes.

use super::closest_points::face_to_point;
use super::pair::{Answer, Pair, Vertex};
use crate::geometry::Feature;
use crate::geometry::space::{NO_EDGE, Polytope, vector::direction_and_length};
use crate::query::Stop;
use glam::DVec3;

/// The answer for `nearest`, a point on the simplex `vertices` of A − B: the points of A and B whose difference it is,
/// and the features that they lie on.
pub(in crate::query) fn answer(pair: &Pair, vertices: &[Vertex], nearest: DVec3, normal: DVec3, gap: f64) -> Answer {
    let on_a = source_on_a(vertices, nearest);
    let corners = |side: usize| [0, 1, 2].map(|place| vertices[place % vertices.len()].corners[side]);
    let (on_b, to_a) = (on_a - nearest, &pair.b_to_a);
    let features = [
        feature_at(pair, &pair.a.polytope, corners(0), on_a, normal),
        feature_at(pair, &pair.b.polytope, corners(1), to_a.point_to_local(on_b), to_a.unrotate(-normal)),
    ];
    Answer { gap, points: [on_a, on_b], normal, features, iterations: 0, stop: Stop::Converged }
}

/// The feature of `polytope` that `point` lies on. The point is between these corners, where the surface faces
/// `normal`.
fn feature_at(pair: &Pair, polytope: &Polytope, corners: [u32; 3], point: DVec3, normal: DVec3) -> Feature {
    let feature = feature_through(polytope, corners, normal);
    let Feature::Face(face) = feature else { return feature };
    // The corners can span several faces that are almost in one plane.
    let miss = |face: u32| face_to_point(polytope, face, point, pair.rounding).distance;
    let mut best = (miss(face), face);
    for other in 0..polytope.normals.len() as u32 {
        if best.0 <= pair.contact_margin() {
            break;
        }
        let distance = miss(other);
        if distance < best.0 {
            best = (distance, other);
        }
    }
    Feature::Face(best.1)
}

/// The vertex or edge that has just these corners, or else the face at them that best faces `normal`.
pub(in crate::query) fn feature_through(polytope: &Polytope, [i, j, k]: [u32; 3], normal: DVec3) -> Feature {
    let mut best = (f64::MIN, Feature::Vertex(i));
    for outgoing in polytope.outgoing_edges.of(i).iter().filter(|outgoing| outgoing.edge != NO_EDGE && (i, i) != (j, k))
    {
        if [j, k].iter().all(|&corner| corner == i || corner == outgoing.to) {
            return Feature::Edge(outgoing.edge);
        }
        for face in polytope.edges[outgoing.edge as usize].faces {
            let facing = polytope.normals[face as usize].dot(normal);
            if facing > best.0 {
                best = (facing, Feature::Face(face));
            }
        }
    }
    best.1
}

/// The point of A that goes with `target`, a point of this vertex, edge or triangle of A − B.
///
/// Weights from areas would be noise on a sliver. This cuts the triangle across its longest side instead, and so only
/// ever interpolates along segments.
fn source_on_a(vertices: &[Vertex], target: DVec3) -> DVec3 {
    let toward = |from: Vertex, to: Vertex, along: DVec3| {
        let fraction = ((target - from.point).dot(along) / (to.point - from.point).dot(along)).max(0.0).min(1.0);
        Vertex { point: from.point.lerp(to.point, fraction), on_a: from.on_a.lerp(to.on_a, fraction), ..from }
    };
    let side = |place: usize| [0, 1, 2].map(|offset| vertices[(place + offset) % vertices.len()]);
    let length = |[p, q, _]: [Vertex; 3]| direction_and_length(q.point - p.point).1;
    let [p, q, r] = (1..3).map(side).fold(side(0), |best, each| if length(each) > length(best) { each } else { best });
    let along = direction_and_length(q.point - p.point).0;
    let base = toward(p, q, along);
    let top = if (target - r.point).dot(along) < 0.0 { toward(p, r, along) } else { toward(q, r, along) };
    toward(base, top, direction_and_length(top.point - base.point).0).on_a
}
