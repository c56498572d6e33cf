//! The depth of two polytopes. The last frame's features give a side of A − B, which with the difference of the centres
//! makes a tetrahedron. That usually proves the depth at once, and is otherwise a good start for [`expand`].

use super::expansion::{NearestSide, centre, expand, first_tetrahedron};
use crate::geometry::Feature::{self, Edge, Face, Vertex};
use crate::geometry::PackedFeatures;
use crate::geometry::space::{Polytope, Shape};
use crate::query::space::pair::{self, Answer, Pair};
use crate::query::space::witness;
use crate::query::{PackedProximity, Stop};
use glam::DVec3;

/// Stores the depth of two polytopes in `result`, if they clearly overlap and a short expansion proves it. Otherwise it
/// returns `None`, and may leave features in `start` that spare `auto` its own guess.
pub(in crate::query) fn try_depth(
    a: &Shape,
    b: &Shape,
    start: &mut PackedFeatures,
    result: &mut PackedProximity<3>,
) -> Option<()> {
    let pair = &Pair::new(a, b);
    let (tetrahedron, moves) = match start.get() {
        Some([on_a, on_b]) if !(a.polytope.has(on_a) && b.polytope.has(on_b)) => return None,
        Some(features @ ([Face(_), _] | [_, Face(_)] | [Edge(_), Edge(_)])) => (warm_tetrahedron(pair, features)?, 0),
        Some(_) => return None,
        None => {
            let heading = pair.centre_direction();
            let first = pair.support(heading, &pair::Vertex::default(), &mut None);
            *start = PackedFeatures::new(Some(first.corners.map(Vertex)));
            (first_tetrahedron(pair, heading, first)?, 3)
        }
    };
    let found = expand(pair, tetrahedron)?;
    *result = pair.report(Answer { iterations: moves + found.moves, ..answer(pair, &found)? }).into();
    Some(())
}

/// A tetrahedron in A − B to expand from: a triangle of the side that `features` make, and the difference of the
/// centres. Returns `None` if the features have a gap between them, which a walk measures sooner.
fn warm_tetrahedron(pair: &Pair, features: [Feature; 2]) -> Option<[pair::Vertex; 4]> {
    let (a, b, to_a) = (&pair.a.polytope, &pair.b.polytope, &pair.b_to_a);
    let (corners, normal) = match features {
        [Face(face), other] => {
            let vertex = first_corner(b, other);
            (
                fan_triangle(a, face, to_a.point_to_world(b.point(vertex))).map(|corner| [corner, vertex]),
                a.normals[face as usize],
            )
        }
        [other, Face(face)] => {
            let vertex = first_corner(a, other);
            let corners = fan_triangle(b, face, to_a.point_to_local(a.point(vertex))).map(|corner| [vertex, corner]);
            (corners, to_a.rotate(-b.normals[face as usize]))
        }
        _ => {
            let (of_a, of_b) = (&a.edges[features[0].index() as usize], &b.edges[features[1].index() as usize]);
            let ([i, j], [k, l]) = (of_a.ends, of_b.ends);
            let normal = of_a.direction.cross(to_a.rotate(of_b.direction));
            // Half of the parallelogram that the edges span: the half on the origin's side of its diagonal.
            let [from, to, third] =
                [[i, k], [j, l], [j, k]].map(|corners| pair.vertex_difference(corners, &pair::Vertex::default()).point);
            let across = normal.cross(to - from);
            let is_with_third = across.dot(third - from) * across.dot(from) <= 0.0;
            let is_outward = normal.dot(from + pair.between_centres()) > 0.0;
            ([[i, k], [j, l], if is_with_third { [j, k] } else { [i, l] }], if is_outward { normal } else { -normal })
        }
    };
    let [first, second, third] = corners.map(|corners| pair.vertex_difference(corners, &pair::Vertex::default()));
    (first.point.dot(normal) > 0.0).then_some([first, second, third, centre(pair)])
}

/// The index of a feature's first vertex.
fn first_corner(polytope: &Polytope, feature: Feature) -> u32 {
    match feature {
        Vertex(index) => index,
        Edge(index) => polytope.edges[index as usize].ends[0],
        Face(index) => polytope.face_sides.of(index)[0].vertex,
    }
}

/// The vertices of the triangle that `point` is over, among those that fan out from a face's first vertex.
fn fan_triangle(polytope: &Polytope, face: u32, point: DVec3) -> [u32; 3] {
    let sides = polytope.face_sides.of(face);
    let hub = polytope.point(sides[0].vertex);
    let across = (point - hub).cross(polytope.normals[face as usize]);
    let place =
        1 + sides[2..sides.len() - 1].partition_point(|side| (polytope.point(side.vertex) - hub).dot(across) > 0.0);
    [sides[0].vertex, sides[place].vertex, sides[place + 1].vertex]
}

/// The points and features of A and B that the nearest side of A − B comes from, or `None` if that side includes the
/// centre.
fn answer(pair: &Pair, found: &NearestSide) -> Option<Answer> {
    let NearestSide { corners, normal, depth, .. } = *found;
    // The centre can be on the nearest side only if A − B is almost flat.
    if corners.iter().any(|corner| corner.number == 0) {
        return None;
    }
    let feature = |side: usize, polytope: &Polytope, normal| {
        let corners = corners.map(|corner| corner.corners[side]);
        let feature = witness::feature_through(polytope, corners, normal);
        // The corners can span several faces that are almost in one plane.
        let is_on = |face, corner| polytope.face_sides.of(face).iter().any(|side| side.vertex == corner);
        (!matches!(feature, Face(face) if !corners.iter().all(|&corner| is_on(face, corner)))).then_some(feature)
    };
    Some(match (feature(0, &pair.a.polytope, normal), feature(1, &pair.b.polytope, pair.b_to_a.unrotate(-normal))) {
        (Some(on_a), Some(on_b)) => Answer {
            gap: -depth,
            points: found.points(),
            normal,
            features: [on_a, on_b],
            iterations: 0,
            stop: Stop::Converged,
        },
        _ => witness::answer(pair, &corners, depth * normal, normal, -depth),
    })
}
