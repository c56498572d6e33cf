//! Voronoi regions in space: the points for which one feature is a polytope's nearest.

use super::closest_points::{ClosestPoints, LEVEL};
use super::pair::Pair;
use crate::geometry::Feature;
use crate::geometry::space::{NO_EDGE, Polytope};
use crate::query::{MaybeLog, Side, Trace};
use glam::DVec3;

/// Where a point lies relative to a feature's region.
pub(crate) enum Location {
    Inside,
    /// This neighbour is nearer to the point.
    Beside(Feature),
    /// On the inner side of the feature. Holds the point, in the frame of the feature's shape.
    Behind(DVec3),
    /// A face leads closer, but from a corner so straight that neither of its edges does.
    AcrossFace,
}

/// Locates the other side's closest point relative to the region of `side`'s `feature`.
#[inline(always)]
pub(crate) fn locate(
    pair: &Pair,
    side: Side,
    feature: Feature,
    closest: &ClosestPoints,
    trace: &mut impl Trace,
) -> Location {
    if let Some(border) = closest.borders[side as usize] {
        return Location::Beside(border);
    }
    let (polytope, toward, own) = match side {
        Side::A => (&pair.a.polytope, closest.toward, closest.points[0]),
        Side::B => {
            (&pair.b.polytope, pair.b_to_a.unrotate(-closest.toward), pair.b_to_a.point_to_local(closest.points[1]))
        }
    };

    let (mut steepest, mut is_face_downhill) = ((LEVEL, feature), false);
    let mut consider = |direction: DVec3, neighbour| {
        if direction.dot(toward) > steepest.0 {
            steepest = (direction.dot(toward), neighbour);
        }
    };
    let mut is_behind = (own - polytope.centre).dot(toward) < -8.0 * pair.rounding;
    match feature {
        Feature::Vertex(index) => {
            for outgoing in polytope.outgoing_edges.of(index) {
                match outgoing.edge {
                    NO_EDGE => is_face_downhill |= outgoing.direction.dot(toward) > LEVEL,
                    edge => consider(outgoing.direction, Feature::Edge(edge)),
                }
            }
            trace.dots(polytope.outgoing_edges.of(index).len() as u32);
        }
        Feature::Edge(index) => {
            let edge = &polytope.edges[index as usize];
            consider(edge.inward[0], Feature::Face(edge.faces[0]));
            consider(edge.inward[1], Feature::Face(edge.faces[1]));
            // Of two faces that both lead closer, the one that the point is in front of leads on.
            if edge.inward[0].dot(toward).min(edge.inward[1].dot(toward)) > LEVEL {
                let [left, right] = edge.faces.map(|face| polytope.normals[face as usize].dot(toward));
                steepest.1 = Feature::Face(edge.faces[usize::from(right > left)]);
            }
            trace.dots(2);
        }
        Feature::Face(index) => is_behind = polytope.normals[index as usize].dot(toward) < 0.0,
    }

    match steepest {
        (slope, neighbour) if slope > LEVEL => Location::Beside(neighbour),
        _ if is_behind => Location::Behind(own + toward * closest.distance),
        _ if is_face_downhill => Location::AcrossFace,
        _ => Location::Inside,
    }
}

/// The face that `point` is farthest outside of, or `None` if it is inside the polytope or within `margin` of it.
#[cold]
pub(super) fn face_facing(polytope: &Polytope, point: DVec3, margin: f64, trace: &mut MaybeLog) -> Option<Feature> {
    let mut farthest = (margin, None);
    for (face, normal) in (0..).zip(&polytope.normals) {
        let height = (point - polytope.point(polytope.face_sides.of(face)[0].vertex)).dot(*normal);
        if height > farthest.0 {
            farthest = (height, Some(Feature::Face(face)));
        }
    }
    trace.dots(polytope.normals.len() as u32);
    farthest.1
}
