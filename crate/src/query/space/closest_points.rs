//! The closest points of two features in space.
//!
//! As in the plane, edges and faces are taken to reach a little past their ends, so that rounding cannot undo a move.

use super::pair::Pair;
use crate::geometry::Feature;
use crate::geometry::space::vector::{direction_and_length, perpendicular_direction_and_length};
use crate::geometry::space::{Polytope, Pose};
use glam::DVec3;

/// A slope below this counts as level.
pub(super) const LEVEL: f64 = 1e-13;

/// The closest points of two features, and what the region tests need to know about them.
#[derive(Clone, Copy)]
pub(crate) struct ClosestPoints {
    pub points: [DVec3; 2],
    /// For a feature whose closest point is on its own border, that part of the border.
    pub borders: [Option<Feature>; 2],
    /// The unit vector from the first point to the second, at right angles to the features that they lie within.
    pub toward: DVec3,
    pub distance: f64,
}

impl ClosestPoints {
    /// Copies the closest points number by number. Without this copy, a rare call that is not inlined would make the
    /// common paths build their result in memory too.
    #[inline]
    fn reloaded(&self) -> Self {
        let vector = |from: &DVec3| DVec3::new(from.x, from.y, from.z);
        let border = |from: &Option<Feature>| match *from {
            Some(Feature::Vertex(index)) => Some(Feature::Vertex(index)),
            Some(other) => Some(Feature::Edge(other.index())),
            None => None,
        };
        let (points, borders) =
            ([vector(&self.points[0]), vector(&self.points[1])], [border(&self.borders[0]), border(&self.borders[1])]);
        Self { points, borders, toward: vector(&self.toward), distance: self.distance }
    }

    /// The same closest points, with the two features in the other order.
    #[inline]
    fn swapped(self) -> Self {
        let ([p, q], [of_p, of_q]) = (self.points, self.borders);
        Self { points: [q, p], borders: [of_q, of_p], toward: -self.toward, ..self }
    }

    /// The closest points after `pose` is applied to them.
    #[inline]
    fn moved(self, pose: &Pose) -> Self {
        Self {
            points: [pose.point_to_world(self.points[0]), pose.point_to_world(self.points[1])],
            toward: pose.rotate(self.toward),
            ..self
        }
    }
}

/// An edge of a polytope, with the positions and the indices of its ends.
#[derive(Clone, Copy)]
struct Segment {
    ends: [DVec3; 2],
    direction: DVec3,
    vertices: [u32; 2],
}

impl Segment {
    /// A polytope's edge, in the polytope's own frame.
    #[inline]
    fn of(polytope: &Polytope, edge: u32) -> Self {
        let edge = &polytope.edges[edge as usize];
        Self {
            ends: [polytope.point(edge.ends[0]), polytope.point(edge.ends[1])],
            direction: edge.direction,
            vertices: edge.ends,
        }
    }

    /// The segment in another frame: its ends are passed through `point`, and `direction` is its direction there.
    #[inline]
    fn mapped(self, point: impl Fn(DVec3) -> DVec3, direction: DVec3) -> Self {
        Self { ends: [point(self.ends[0]), point(self.ends[1])], direction, ..self }
    }

    /// The position of end 0 or 1, and the vertex that is there.
    fn end(&self, end: usize) -> (DVec3, Option<Feature>) {
        (self.ends[end], Some(Feature::Vertex(self.vertices[end])))
    }
}

/// One of B's edges, in A's frame.
#[inline(always)]
fn edge_of_b(pair: &Pair, edge: u32) -> Segment {
    let segment = Segment::of(&pair.b.polytope, edge);
    segment.mapped(|point| pair.b_to_a.point_to_world(point), pair.b_to_a.rotate(segment.direction))
}

/// The closest points of a feature of A and a feature of B, in A's frame.
#[inline(always)]
pub(crate) fn closest_points(pair: &Pair, features: [Feature; 2]) -> ClosestPoints {
    use Feature::{Edge, Face, Vertex};
    let (a, b, pose, slack) = (&pair.a.polytope, &pair.b.polytope, &pair.b_to_a, 4.0 * pair.rounding);
    match features {
        [Vertex(i), Vertex(j)] => between_points((a.point(i), None), pose.point_to_world(b.point(j))),
        [Edge(i), Vertex(j)] => edge_to_point(&Segment::of(a, i), pose.point_to_world(b.point(j)), slack),
        [Vertex(i), Edge(j)] => edge_to_point(&edge_of_b(pair, j), a.point(i), slack).swapped(),
        [Edge(i), Edge(j)] => between_edges(&Segment::of(a, i), &edge_of_b(pair, j), 2.0 * slack),
        [Face(i), Vertex(j)] => face_to_point(a, i, pose.point_to_world(b.point(j)), slack),
        [Vertex(i), Face(j)] => face_to_point(b, j, pose.point_to_local(a.point(i)), slack).moved(pose).swapped(),
        [Face(i), Edge(j)] => face_to_edge(a, i, &edge_of_b(pair, j), slack).reloaded(),
        [Edge(i), Face(j)] => {
            let segment = Segment::of(a, i);
            let segment = segment.mapped(|point| pose.point_to_local(point), pose.unrotate(segment.direction));
            face_to_edge(b, j, &segment, slack).reloaded().moved(pose).swapped()
        }
        // The walk is never on two faces, except as a start. It carries on from any edge of one.
        [Face(i), Face(j)] => {
            let edge = b.face_sides.of(j)[0].edge;
            ClosestPoints {
                borders: [None, Some(Edge(edge))],
                ..face_to_edge(a, i, &edge_of_b(pair, edge), slack).reloaded()
            }
        }
    }
}

/// Two given points as the closest points. `border` is the part of its feature's border that `from` lies on, if any.
#[inline]
fn between_points((from, border): (DVec3, Option<Feature>), to: DVec3) -> ClosestPoints {
    let (toward, distance) = direction_and_length(to - from);
    ClosestPoints { points: [from, to], borders: [border, None], toward, distance }
}

/// The closest points of an edge and a point. To allow for rounding, a foot that is up to `slack` past an end counts as
/// on the edge, and beyond that the end itself is closest.
#[inline(always)]
fn edge_to_point(edge: &Segment, point: DVec3, slack: f64) -> ClosestPoints {
    let offset = point - edge.ends[0];
    if offset.dot(edge.direction) < -slack {
        return between_points(edge.end(0), point);
    }
    if (point - edge.ends[1]).dot(edge.direction) > slack {
        return between_points(edge.end(1), point);
    }
    let (toward, distance) = perpendicular_direction_and_length(offset, edge.direction);
    ClosestPoints { points: [point - distance * toward, point], borders: [None; 2], toward, distance }
}

/// The closest points of two edges, each taken to reach `slack` past its ends.
///
/// It takes the point of `b` nearest to the line of `a`, then the point of `a` nearest to that, then goes back if need
/// be.
#[inline(always)]
fn between_edges(a: &Segment, b: &Segment, slack: f64) -> ClosestPoints {
    let (across, sine) = perpendicular_direction_and_length(b.direction, a.direction);
    // `b` runs towards larger offsets, and passes the line of `a` at zero.
    let offsets = [(b.ends[0] - a.ends[0]).dot(across), (b.ends[1] - a.ends[0]).dot(across)];
    let (on_b, border_b) = match offsets {
        [start, _] if start >= 0.0 || sine <= LEVEL => b.end(0),
        [_, end] if end <= 0.0 => b.end(1),
        [start, end] => (b.ends[0].lerp(b.ends[1], start / (start - end)), None),
    };

    let mut closest = edge_to_point(a, on_b, slack);
    let border_a = closest.borders[0];
    if border_a.is_some() {
        closest = edge_to_point(b, closest.points[0], slack).swapped();
        closest.borders[0] = border_a;
    } else if border_b.is_some() {
        closest.borders[1] = border_b;
    } else {
        let normal = a.direction.cross(across);
        let height = (on_b - a.ends[0]).dot(normal);
        (closest.toward, closest.distance) = (if height < 0.0 { -normal } else { normal }, height.abs());
    }
    closest
}

/// The closest points of a face's plane and `point`, with no regard to the face's border.
#[inline(always)]
fn above_face(polytope: &Polytope, face: u32, point: DVec3) -> ClosestPoints {
    let normal = polytope.normals[face as usize];
    let height = (point - polytope.point(polytope.face_sides.of(face)[0].vertex)).dot(normal);
    ClosestPoints {
        points: [point - height * normal, point],
        borders: [None; 2],
        toward: if height < 0.0 { -normal } else { normal },
        distance: height.abs(),
    }
}

/// Calls `measure` on each edge of a face, and returns the nearest of the results, with that edge as its border. An
/// edge that leads back into the face counts as `slack` farther away.
#[cold]
fn nearest_side(
    polytope: &Polytope,
    face: u32,
    slack: f64,
    measure: &dyn Fn(&Segment) -> ClosestPoints,
) -> ClosestPoints {
    let sides = polytope.face_sides.of(face).iter().map(|side| {
        let closest = measure(&Segment::of(polytope, side.edge));
        // A sliver's sides are equally near. Choosing the one that leads back into the face would trap the walk.
        let handicap = if closest.toward.dot(side.inward) > LEVEL { slack } else { 0.0 };
        (closest.distance + handicap, ClosestPoints { borders: [Some(Feature::Edge(side.edge)), None], ..closest })
    });
    sides.reduce(|best, each| if each.0 < best.0 { each } else { best }).expect("a face has sides").1
}

/// The closest points of a face and a point. The face is taken to reach `slack` past its edges.
#[inline(always)]
pub(super) fn face_to_point(polytope: &Polytope, face: u32, point: DVec3, slack: f64) -> ClosestPoints {
    let mut least = f64::MAX;
    for side in polytope.face_sides.of(face) {
        let inside = (point - polytope.point(side.vertex)).dot(side.inward);
        least = if inside < least { inside } else { least };
    }
    let above = above_face(polytope, face, point);
    if least > slack {
        return above;
    }
    // Slack along a sliver's sides reaches far beyond its tip, so near a side the distance has to agree too.
    let beside = nearest_side(polytope, face, slack, &|side| edge_to_point(side, point, slack));
    if least >= -slack && direction_and_length(beside.points[0] - above.points[0]).1 <= 4.0 * slack {
        above
    } else {
        beside.reloaded()
    }
}

/// The closest points of a face and an edge: as in V-Clip, the edge is clipped to the prism over the face, and gives
/// the lower end of what is left, or the point where it pierces the face. An edge that misses the prism is measured
/// against the face's sides.
#[inline(never)]
fn face_to_edge(polytope: &Polytope, face: u32, edge: &Segment, slack: f64) -> ClosestPoints {
    // For each end of the clipped edge: how far along it is, and the side that cut it there.
    let mut cuts = [(0.0, None), (1.0, None)];
    for side in polytope.face_sides.of(face) {
        let [start, end] = edge.ends.map(|point| (point - polytope.point(side.vertex)).dot(side.inward) + slack / 2.0);
        let crossing = start / (start - end);
        if start < 0.0 && end < 0.0 {
            cuts[0].0 = 2.0;
        } else if start < 0.0 && crossing > cuts[0].0 {
            cuts[0] = (crossing, Some(Feature::Edge(side.edge)));
        } else if end < 0.0 && crossing < cuts[1].0 {
            cuts[1] = (crossing, Some(Feature::Edge(side.edge)));
        }
    }
    if cuts[0].0 > cuts[1].0 {
        return nearest_side(polytope, face, slack, &|side| between_edges(side, edge, 2.0 * slack));
    }

    let [first, second] =
        cuts.map(|(fraction, _)| above_face(polytope, face, edge.ends[0].lerp(edge.ends[1], fraction)));
    if first.toward != second.toward {
        let piercing = first.points[1].lerp(second.points[1], first.distance / (first.distance + second.distance));
        return ClosestPoints { points: [piercing; 2], distance: 0.0, ..first };
    }
    let lower = usize::from(edge.direction.dot(first.toward) < 0.0);
    let borders = if cuts[lower].1.is_some() { [cuts[lower].1, None] } else { [None, edge.end(lower).1] };
    ClosestPoints { borders, ..[first, second][lower] }
}
