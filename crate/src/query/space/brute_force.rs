//! The reference in space: every vertex against every face and every edge against every edge, in world coordinates.
//!
//! It shares no geometry with the algorithms that it checks.

use super::check_edge_pairs;
use crate::error::Result;
use crate::geometry::Feature;
use crate::geometry::space::Shape;
use crate::geometry::space::vector::{direction_and_length, perpendicular_direction_and_length};
use crate::query::{Algorithm, MaybeLog, Proximity, Trace};
use glam::DVec3;

/// A polytope's vertices and edges in world coordinates.
struct PlacedPolytope<'a> {
    shape: &'a Shape,
    points: Vec<DVec3>,
    /// Each edge's start, direction and length. A lone point counts as an edge of no length.
    edges: Vec<(DVec3, DVec3, f64)>,
}

impl<'a> PlacedPolytope<'a> {
    /// Places `shape` in the world, moved by `shift`.
    fn new(shape: &'a Shape, shift: DVec3) -> Self {
        let points: Vec<DVec3> =
            shape.polytope.points.iter().map(|&point| shape.pose.point_to_world(point) + shift).collect();
        let mut edges = vec![(points[0], DVec3::ZERO, 0.0); shape.polytope.edges.len().max(1)];
        for (slot, edge) in edges.iter_mut().zip(&shape.polytope.edges) {
            let (direction, length) =
                direction_and_length(shape.polytope.point(edge.ends[1]) - shape.polytope.point(edge.ends[0]));
            *slot = (points[edge.ends[0] as usize], shape.pose.rotate(direction), length);
        }
        Self { shape, points, edges }
    }

    /// The vertex farthest along `direction`.
    fn farthest(&self, direction: DVec3) -> DVec3 {
        self.points
            .iter()
            .fold(self.points[0], |best, &point| if (point - best).dot(direction) > 0.0 { point } else { best })
    }

    /// Whether neither face at `edge` rises from it along `axis`. An axis across two edges matters only then, and
    /// measuring all the others would take cubic time.
    fn is_outermost(&self, edge: usize, axis: DVec3) -> bool {
        let axis = self.shape.pose.unrotate(axis);
        self.shape.polytope.edges.get(edge).is_none_or(|edge| edge.inward.iter().all(|inward| inward.dot(axis) < 1e-3))
    }

    /// The point at a distance `along` an edge, clamped to its ends, and the edge or vertex that the point is on.
    fn on_edge(&self, edge: usize, along: f64) -> (DVec3, Feature) {
        let (start, direction, length) = self.edges[edge];
        if along > 0.0 && along < length {
            return (start + along * direction, Feature::Edge(edge as u32));
        }
        let end = self.shape.polytope.edges.get(edge).map_or(0, |edge| edge.ends[usize::from(along > 0.0)]);
        (self.points[end as usize], Feature::Vertex(end))
    }
}

/// Finds the distance or depth of two polytopes by testing every pair of features. Fails if there are too many pairs.
pub(crate) fn solve(a: &Shape, b: &Shape, trace: &mut MaybeLog) -> Result<Proximity<3>> {
    check_edge_pairs(a, b, Algorithm::BruteForce, 4)?;
    let margin = 512.0 * f64::EPSILON * (a.magnitude() + b.magnitude() + f64::MIN_POSITIVE);
    let (body_a, body_b) = (PlacedPolytope::new(a, DVec3::ZERO), PlacedPolytope::new(b, DVec3::ZERO));
    trace.dots(30 * (body_a.edges.len() * body_b.edges.len()) as u32);

    let (mut widest, mut extremes) = ((f64::MIN, DVec3::X), body_b.points[0] - body_a.points[0]);
    let mut consider = |axis: DVec3| {
        // Any two points bound the gap from above, which rules out most axes without a scan.
        if axis != DVec3::ZERO && extremes.dot(axis) > widest.0 {
            extremes = body_b.farthest(-axis) - body_a.farthest(axis);
            if extremes.dot(axis) > widest.0 {
                widest = (extremes.dot(axis), axis);
            }
        }
        widest
    };
    a.polytope.normals.iter().for_each(|&normal| _ = consider(a.pose.rotate(normal)));
    b.polytope.normals.iter().for_each(|&normal| _ = consider(-b.pose.rotate(normal)));
    for sense in [1.0, -1.0] {
        for (i, &(_, of_a, _)) in body_a.edges.iter().enumerate() {
            for (j, &(_, of_b, _)) in body_b.edges.iter().enumerate() {
                let axis = sense * of_a.cross(perpendicular_direction_and_length(of_b, of_a).0);
                if body_a.is_outermost(i, axis) && body_b.is_outermost(j, -axis) {
                    consider(axis);
                }
            }
        }
    }

    let (overlap, mut normal) = consider(DVec3::ZERO);
    let is_overlap = overlap > f64::MIN && overlap < -margin;
    // Pushed out by the depth, B touches A, and where it does are the deepest points.
    let push = if is_overlap { -overlap * normal } else { DVec3::ZERO };
    let (distance, [on_a, on_b], features) = nearest(&body_a, &PlacedPolytope::new(b, push), margin / 64.0, [0, 1]);
    let mut gap = overlap;
    if !is_overlap {
        // Very close points give a poor direction, unless it is squared up to the edge that one of them is on.
        let toward = on_b - on_a;
        normal = consider(direction_and_length(toward).0).1;
        for (body, feature) in [&body_a, &body_b].into_iter().zip(features) {
            if let Feature::Edge(edge) = feature {
                normal = consider(perpendicular_direction_and_length(toward, body.edges[edge as usize].1).0).1;
            }
        }
        // Shapes that touch on one line have offered no axis yet, and any across that line will do.
        for (_, along, _) in [body_a.edges[0], body_b.edges[0]].into_iter().filter(|edge| edge.2 > 0.0) {
            normal = consider(along.any_orthonormal_vector()).1;
        }
        // The widest gap pins the direction only loosely, so the points' own is kept if it fits them and the gap better.
        let own = direction_and_length(toward).0;
        let shortfall = distance - (body_b.farthest(-own) - body_a.farthest(own)).dot(own);
        if distance > margin && shortfall < direction_and_length(toward - distance * normal).1 - margin {
            normal = own;
        }
        gap = if distance > margin { distance } else { 0.0 };
    }
    Ok(Proximity::complete(gap, [on_a.into(), (on_b - push).into()], (normal + 0.0).into(), features))
}

/// The nearest points of the two surfaces, in one slice of the pairs of features. `slice` is `[index, count]`.
pub(crate) fn nearest_in_slice(a: &Shape, b: &Shape, slice: [usize; 2]) -> [DVec3; 2] {
    let rounding = 8.0 * f64::EPSILON * (a.magnitude() + b.magnitude());
    nearest(&PlacedPolytope::new(a, DVec3::ZERO), &PlacedPolytope::new(b, DVec3::ZERO), rounding, slice).1
}

/// The least distance in one slice of the pairs of features, with the two points and the features that they lie on.
fn nearest(
    a: &PlacedPolytope,
    b: &PlacedPolytope,
    rounding: f64,
    [slice, slices]: [usize; 2],
) -> (f64, [DVec3; 2], [Feature; 2]) {
    let mut best = (f64::INFINITY, [a.points[0], b.points[0]], [Feature::Vertex(0); 2]);
    let mut consider = |(on_a, of_a): (DVec3, Feature), (on_b, of_b): (DVec3, Feature)| {
        let distance = direction_and_length(on_b - on_a).1;
        if distance < best.0 {
            best = (distance, [on_a, on_b], [of_a, of_b]);
        }
    };

    for (i, &(start_a, along_a, _)) in a.edges.iter().enumerate().skip(slice).step_by(slices) {
        for (j, &(start_b, along_b, _)) in b.edges.iter().enumerate() {
            // Where B's line passes A's, then the nearest point of A to that, then of B to that.
            let (across, sine) = perpendicular_direction_and_length(along_b, along_a);
            let passing = b.on_edge(j, if sine > 0.0 { (start_a - start_b).dot(across) / sine } else { 0.0 });
            let on_a = a.on_edge(i, (passing.0 - start_a).dot(along_a));
            consider(on_a, b.on_edge(j, (on_a.0 - start_b).dot(along_b)));
        }
    }
    for (faces, vertices, is_a) in [(a, b, true), (b, a, false)] {
        let Shape { polytope, pose, .. } = faces.shape;
        for (face, &normal) in (0..).zip(&polytope.normals).skip(slice).step_by(slices) {
            let sides = polytope.face_sides.of(face);
            for (vertex, &point) in (0..).zip(&vertices.points) {
                let offset = |corner: u32| pose.unrotate(point - faces.points[corner as usize]);
                // Within rounding of a side, that edge serves as well, and beyond a sliver's tip the test means nothing.
                if sides.iter().all(|side| offset(side.vertex).dot(side.inward) > rounding) {
                    let foot = (point - pose.rotate(normal) * offset(sides[0].vertex).dot(normal), Feature::Face(face));
                    let corner = (point, Feature::Vertex(vertex));
                    if is_a { consider(foot, corner) } else { consider(corner, foot) }
                }
            }
        }
    }
    best
}
