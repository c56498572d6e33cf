//! The edges with which a shape in the plane faces another.

use super::flats::Probe;
use super::{GENTLE_FACING, LEVEL};
use crate::geometry::vector::{direction_and_length, outward_normal};
use crate::geometry::{Curve, Feature, Shape};
use glam::DVec2;

/// An edge that leans further from the normal than this cosine offers only its nearest point.
const LEAST_FACING: f64 = 0.05;

/// An edge of one shape that faces the other, in world coordinates. Its ends are in order along the tangent.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FacingEdge {
    /// The numbers of the vertices that the edge leaves and reaches, counter-clockwise.
    corners: [u32; 2],
    /// Whether the edge is B's, which runs against the tangent.
    is_b: bool,
    pub ends: [DVec2; 2],
    /// How far along the tangent the ends are.
    pub places: [f64; 2],
}

impl FacingEdge {
    /// The edge that best faces the other shape, at the feature `nearest` if one is given, and whether an edge next to
    /// it slopes gently. Gives `None` if even that edge is nearly along the normal, or if a curve has no straight side
    /// there.
    #[inline(always)]
    pub(super) fn best(shape: &Shape, nearest: Option<Feature>, normal: DVec2, is_b: bool) -> Option<(Self, bool)> {
        let (polygon, toward) = (&shape.polygon, shape.pose.unrotate(if is_b { -normal } else { normal }));
        let index = match (nearest, &shape.curve) {
            (Some(nearest), _) => polygon.renumber(nearest).index(),
            (None, None) => polygon.farthest(toward),
            (None, Some(curve)) => {
                let (ends, direction) = straight_side(curve, toward, shape.core_bounding_radius)?;
                return Some((Self::new(shape, [0, 1], ends, direction, normal, is_b), false));
            }
        };
        let facing = |direction: DVec2| outward_normal(direction).dot(toward);
        let corner = polygon.corner(index);
        let index = if facing(corner.incoming) > facing(corner.outgoing) { polygon.before(index) } else { index };
        let (corner, next) = (polygon.corner(index), polygon.after(index));
        if facing(corner.outgoing) < LEAST_FACING {
            return None;
        }
        let is_gentle =
            facing(corner.incoming) > GENTLE_FACING || facing(polygon.corner(next).outgoing) > GENTLE_FACING;
        Some((Self::new(shape, [index, next], [corner.point, corner.next], corner.outgoing, normal, is_b), is_gentle))
    }

    /// The edge that continues this one past its start (0) or its end (1), if that edge slopes gently.
    pub(super) fn gentle_neighbour(&self, shape: &Shape, normal: DVec2, end: usize) -> Option<Self> {
        if shape.curve.is_some() {
            return None;
        }
        let (polygon, toward) = (&shape.polygon, shape.pose.unrotate(if self.is_b { -normal } else { normal }));
        let index = if (end == 1) != self.is_b { self.corners[1] } else { polygon.before(self.corners[0]) };
        let (corner, corners) = (polygon.corner(index), [index, polygon.after(index)]);
        (outward_normal(corner.outgoing).dot(toward) > GENTLE_FACING)
            .then(|| Self::new(shape, corners, [corner.point, corner.next], corner.outgoing, normal, self.is_b))
    }

    /// The side of a shape's core that runs along `direction` from `start` to `finish`, moved out by the shape's radius
    /// and placed in the world.
    #[inline(always)]
    fn new(
        shape: &Shape,
        corners: [u32; 2],
        [start, finish]: [DVec2; 2],
        direction: DVec2,
        normal: DVec2,
        is_b: bool,
    ) -> Self {
        let lift = shape.radius * outward_normal(direction);
        let (start, finish) = if shape.is_polygon() { (start, finish) } else { (start + lift, finish + lift) };
        let (start, finish) = (shape.pose.point_to_world(start), shape.pose.point_to_world(finish));
        let ends = if is_b { [finish, start] } else { [start, finish] };
        Self { corners, is_b, ends, places: [normal.perp_dot(ends[0]), normal.perp_dot(ends[1])] }
    }

    /// The edge in the user's numbering of `shape`.
    #[inline(always)]
    pub fn feature(&self, shape: &Shape) -> Feature {
        shape.polygon.renumber(Feature::Edge(self.corners[0]))
    }

    /// The vertex at the edge's start (0) or end (1), in the user's numbering of `shape`.
    #[inline(always)]
    pub fn vertex(&self, shape: &Shape, end: usize) -> Feature {
        shape.polygon.renumber(Feature::Vertex(self.corners[end ^ usize::from(self.is_b)]))
    }

    /// The point of the edge that lies `place` along the tangent.
    #[inline(always)]
    pub(super) fn at(&self, place: f64) -> DVec2 {
        let length = self.places[1] - self.places[0];
        // An edge can be too short for its ends to differ in world coordinates.
        let fraction = if length > 0.0 { (place - self.places[0]) / length } else { 0.0 };
        self.ends[0] + (self.ends[1] - self.ends[0]) * fraction
    }
}

/// The ends and the direction of a straight side of a custom shape that nearly faces `toward`, if it has one.
#[cold]
fn straight_side(curve: &Curve, toward: DVec2, size: f64) -> Option<([DVec2; 2], DVec2)> {
    let Curve::Custom(_) = curve else { return None };
    let probe = Probe { support: &|way| curve.support(way.truncate()).extend(0.0), level: 0.25 * LEVEL * size };
    let ends = probe.side_along(toward.extend(0.0), toward.perp().extend(0.0))?.map(|end| end.truncate());
    Some((ends, direction_and_length(ends[1] - ends[0]).0))
}
