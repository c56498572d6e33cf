//! Voronoi regions: the part of the plane for which one feature is a polygon's nearest.

use super::closest_points::Place;
use crate::geometry::{Corner, Feature, Polygon, vector::outward_normal};
use crate::query::events::Boundary;
use crate::query::{MaybeLog, Trace};
use glam::DVec2;

/// The boundary of `feature`'s Voronoi region that a point lies beyond, or `None` if the point is in the region.
///
/// The feature starts at `corner`, and its closest point is at `place`. The point lies in direction `toward` from
/// there, and a component of `toward` up to `noise` counts as zero.
#[inline(always)]
pub(super) fn violated_boundary(
    polygon: &Polygon,
    feature: Feature,
    corner: &Corner,
    place: Place,
    toward: DVec2,
    noise: f64,
    trace: &mut impl Trace,
) -> Option<Boundary> {
    trace.dots(if matches!(feature, Feature::Vertex(_)) { 2 } else { 1 });
    match (feature, place) {
        (Feature::Vertex(_), _) => violated_at_vertex(polygon, corner, toward, noise),
        (_, Place::Start) => Some(Boundary::Previous),
        (_, Place::End) => Some(Boundary::Next),
        (_, Place::Facing) => None,
        (_, Place::Within) => (toward.dot(outward_normal(corner.outgoing)) < 0.0).then_some(Boundary::Behind),
    }
}

/// The boundary of a vertex's Voronoi region that a point in direction `toward` from the vertex lies beyond, if any.
/// If the point is beyond both rays, this is the ray at the edge that the point is farther outside. At a flat corner the
/// point can also be behind the vertex.
#[inline]
fn violated_at_vertex(polygon: &Polygon, corner: &Corner, toward: DVec2, noise: f64) -> Option<Boundary> {
    let is_past_next = toward.dot(corner.outgoing) > noise;
    if toward.dot(corner.incoming) < -noise {
        return Some(if is_past_next && faces_outgoing(corner, toward) { Boundary::Next } else { Boundary::Previous });
    }
    if is_past_next {
        return Some(Boundary::Next);
    }
    (polygon.has_flat_corner && corner.is_flat_facing_away(toward)).then_some(Boundary::Behind)
}

/// Whether a point in direction `toward` from a corner is farther outside its outgoing edge than its incoming one.
#[inline]
fn faces_outgoing(corner: &Corner, toward: DVec2) -> bool {
    toward.dot(outward_normal(corner.outgoing)) >= toward.dot(outward_normal(corner.incoming))
}

/// The feature across one of the two rays that bound `feature`'s region.
pub(crate) fn neighbour(polygon: &Polygon, feature: Feature, ray: Boundary) -> Feature {
    match (feature, ray) {
        (Feature::Vertex(index), Boundary::Next) => Feature::Edge(index),
        (Feature::Vertex(index), _) => Feature::Edge(polygon.before(index)),
        (edge, Boundary::Next) => Feature::Vertex(polygon.after(edge.index())),
        (edge, _) => Feature::Vertex(edge.index()),
    }
}

/// The edge that `point` is farthest outside of, or `None` if it is inside the polygon or within `margin` of it.
///
/// That edge is the one whose region holds the point, or one beside the vertex whose region does. Looking for the
/// region also works beyond the tip of a needle, where every edge's height is mere rounding.
#[inline(never)]
pub(super) fn edge_facing(polygon: &Polygon, point: DVec2, margin: f64, trace: &mut MaybeLog) -> Option<Feature> {
    for (index, corner) in (0..).zip(polygon.corners.iter()) {
        trace.dots(2);
        let offset = point - corner.point;
        if offset.dot(corner.outgoing) > 0.0 {
            if offset.dot(outward_normal(corner.outgoing)) > margin && (point - corner.next).dot(corner.outgoing) <= 0.0
            {
                return Some(Feature::Edge(index));
            }
        } else if violated_at_vertex(polygon, corner, offset, 0.0).is_none() && offset.abs().max_element() > margin {
            return Some(Feature::Edge(if faces_outgoing(corner, offset) { index } else { polygon.before(index) }));
        }
    }
    None
}
