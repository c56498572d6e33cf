//! The part of a solid's surface that faces the other solid, and is near enough to touch it.

use super::flats::{Probe, bearings};
use super::{GENTLE_FACING, LEVEL};
use crate::geometry::degrees::rotation;
use crate::geometry::space::vector::direction_and_length;
use crate::geometry::space::{Curve, NO_EDGE, Polytope, Shape};
use glam::DVec3;
use std::collections::BTreeSet;

/// The corners of the polygon that stands for a round face, or for an outline with too many corners.
const RING_CORNERS: u32 = 32;
/// A patch with more edges offers only a few rings of its corners, as each edge is tried against each of the other's.
const MOST_EDGES: usize = 192;
/// A face that leans further from the normal than this cosine has no reliable height.
const LEAST_FACE_FACING: f64 = 0.2;

/// A point or a segment at which a contact point may lie, with a number that stays the same from frame to frame.
pub(super) type Numbered<T> = (T, u32);

/// A piece of surface. It is built in its shape's own frame, and then moved by [`Self::transform`].
#[derive(Default)]
pub(super) struct Patch {
    /// The corners that may become contact points.
    pub corners: Vec<Numbered<DVec3>>,
    /// The segments whose crossings with the other patch's may become contact points.
    pub lines: Vec<Numbered<[Numbered<DVec3>; 2]>>,
    /// The surface is everything at `radius` from these edges and faces.
    pub edges: Vec<[DVec3; 2]>,
    /// Each face's outward normal and its corners in order.
    pub faces: Vec<(DVec3, Vec<DVec3>)>,
    pub radius: f64,
    /// Whether this is a cylinder's side, which stops short at the ends of its one edge.
    pub is_tube: bool,
    /// How far a straight side of a curved surface stays level to its left and right. A query's normal is not exact
    /// on a curve, so two such sides that touch all along can seem to be that far apart.
    pub width: f64,
    /// Whether the patch is on one part of many, so that the surface may carry on past the sides of its faces.
    pub has_seams: bool,
}

impl Patch {
    /// The patch of `shape` that faces the unit vector `direction`, which on a polytope goes down to `reach` below the
    /// top. Gives `None` if the core is a curve that has nothing straight there.
    pub fn facing(shape: &Shape, direction: DVec3, reach: f64) -> Option<Self> {
        let (toward, level) = (shape.pose.unrotate(direction), LEVEL * shape.core_bounding_radius);
        match shape.curve {
            None => Some(Self { radius: shape.radius, ..Self::of_polytope(&shape.polytope, toward, reach, level) }),
            Some(Curve::Cylinder { radius, half_height }) => {
                Self::of_cylinder(radius, half_height, shape.radius, toward)
            }
            Some(Curve::Ellipsoid(_)) => None,
            Some(ref curve) => {
                let probe = Probe { support: &|direction| curve.support(direction), level: 0.25 * level };
                let face = probe.face(toward, RING_CORNERS);
                face.and_then(|(normal, outline)| Self::of_face(normal, &outline, 0, shape.radius, toward)).or_else(
                    || {
                        let (ends, width) = probe.side(toward, shape.radius)?;
                        Some(Self { width, ..Self::of_segment(ends, DVec3::ZERO, 0.0) })
                    },
                )
            }
        }
    }

    /// Moves the patch to another frame, given what that does to a point, to a direction and to a length.
    pub fn transform(&mut self, place: &dyn Fn(DVec3) -> DVec3, turn: &dyn Fn(DVec3) -> DVec3, scale: f64) {
        (self.radius, self.width) = (scale * self.radius, scale * self.width);
        let line_ends = self.lines.iter_mut().flat_map(|line| &mut line.0);
        self.corners.iter_mut().chain(line_ends).for_each(|corner| corner.0 = place(corner.0));
        self.edges.as_flattened_mut().iter_mut().for_each(|end| *end = place(*end));
        for (normal, corners) in &mut self.faces {
            *normal = turn(*normal);
            corners.iter_mut().for_each(|corner| *corner = place(*corner));
        }
    }

    /// The surface at `radius` round one edge. Its corners are offered at `offset` from the edge's ends.
    fn of_segment(ends: [DVec3; 2], offset: DVec3, radius: f64) -> Self {
        let corners = [(ends[0] + offset, 0), (ends[1] + offset, 1)];
        Self { corners: corners.into(), lines: vec![(corners, 0)], edges: vec![ends], radius, ..Self::default() }
    }

    /// One flat face, raised by `lift`, unless it is too steep. Its corners are numbered from `first`.
    fn of_face(normal: DVec3, outline: &[DVec3], first: u32, lift: f64, toward: DVec3) -> Option<Self> {
        if normal.dot(toward) < LEAST_FACE_FACING {
            return None;
        }
        let mut patch = Self::default();
        patch.offer_ring(outline.iter().map(|&point| point + lift * normal).zip(first..).collect(), 0);
        patch.edges = patch.lines.iter().map(|line| line.0.map(|end| end.0)).collect();
        patch.faces = vec![(normal, patch.corners.iter().map(|corner| corner.0).collect())];
        Some(patch)
    }

    /// The cap or the side of a cylinder that is grown by `rounding`, whichever faces `toward`.
    fn of_cylinder(radius: f64, half_height: f64, rounding: f64, toward: DVec3) -> Option<Self> {
        if toward.y.abs() < std::f64::consts::FRAC_1_SQRT_2 && half_height > 0.0 {
            let (radius, outward) = (radius + rounding, direction_and_length(toward.with_y(0.0)).0);
            let axis = [-half_height * DVec3::Y, half_height * DVec3::Y];
            return Some(Self { is_tube: true, ..Self::of_segment(axis, radius * outward, radius) });
        }
        let (up, first) = (toward.y.signum(), 2 + u32::from(toward.y > 0.0) * RING_CORNERS);
        let corner = |place: u32| {
            let round = radius * rotation(360.0 * f64::from(place) / f64::from(RING_CORNERS));
            DVec3::new(round.x, up * half_height, round.y)
        };
        Self::of_face(up * DVec3::Y, &(0..RING_CORNERS).map(corner).collect::<Vec<_>>(), first, rounding, toward)
    }

    /// The vertices within `reach` of the top that gently sloping edges lead to, with those edges and the faces round
    /// them. Heights that differ by `level` count as equal.
    fn of_polytope(polytope: &Polytope, toward: DVec3, reach: f64, level: f64) -> Self {
        let top = polytope.farthest_by_climbing(toward, 0).0;
        let drop = |point: DVec3| (polytope.point(top) - point).dot(toward);
        let edges_at = |vertex| polytope.outgoing_edges.of(vertex).iter().filter(|outgoing| outgoing.edge != NO_EDGE);
        let facing = |face: u32| polytope.normals.get(face as usize).map_or(-1.0, |normal| normal.dot(toward));
        let faces_of = |edge: u32| polytope.edges[edge as usize].faces;
        // The best face at the top counts as gentle even if it is steeper, so that a tilted box offers a whole face.
        let best = edges_at(top).flat_map(|outgoing| faces_of(outgoing.edge)).map(facing).fold(0.0, f64::max);
        let gentle = if best < LEAST_FACE_FACING { GENTLE_FACING } else { GENTLE_FACING.min(0.99 * best) };
        let steepest = (1.0 - gentle * gentle).sqrt();

        let corner = |vertex: u32| (polytope.point(vertex), vertex);
        let mut patch = Self { corners: vec![corner(top)], ..Self::default() };
        let (mut reached, mut faces, mut next) = (BTreeSet::from([top]), BTreeSet::new(), 0);
        while let Some(&(_, vertex)) = patch.corners.get(next) {
            for outgoing in edges_at(vertex) {
                faces.extend(faces_of(outgoing.edge).into_iter().filter(|&face| facing(face) >= LEAST_FACE_FACING));
                let is_near = drop(polytope.point(outgoing.to)) <= reach + level;
                // Rounding can give any slope to an edge that is very short.
                let rise = (polytope.point(outgoing.to) - polytope.point(vertex)).dot(toward);
                if outgoing.direction.dot(toward).abs() > steepest && rise.abs() > level {
                    continue;
                }
                if is_near && reached.insert(outgoing.to) {
                    patch.corners.push(corner(outgoing.to));
                }
                if !is_near || vertex < outgoing.to {
                    patch.lines.push(([corner(vertex), corner(outgoing.to)], outgoing.edge));
                }
            }
            next += 1;
        }
        // The top is an edge of no length, so that a shape which comes to a point has a surface too.
        let edges = patch.lines.iter().map(|line| line.0.map(|end| end.0));
        patch.edges = edges.chain([[polytope.point(top); 2]]).collect();
        let outline = |face| polytope.face_sides.of(face).iter().map(|side| polytope.point(side.vertex)).collect();
        patch.faces = faces.into_iter().map(|face| (polytope.normals[face as usize], outline(face))).collect();
        // A fixed order decides which of two close corners is kept.
        patch.corners.sort_unstable_by_key(|corner| corner.1);
        if patch.lines.len() > MOST_EDGES {
            patch.keep_rings(toward, &[level, 0.25 * reach + level, reach + level], &drop, polytope.edges.len() as u32);
        }
        patch
    }

    /// Replaces the corners and lines with the outline of the corners that `drop` by at most each of `depths`.
    fn keep_rings(&mut self, toward: DVec3, depths: &[f64], drop: &dyn Fn(DVec3) -> f64, first_line: u32) {
        let corners = std::mem::take(&mut self.corners);
        self.lines.clear();
        for &depth in depths {
            let near: Vec<_> = corners.iter().copied().filter(|corner| drop(corner.0) <= depth).collect();
            let extreme = |way: DVec3| near.iter().copied().max_by(|p, q| p.0.dot(way).total_cmp(&q.0.dot(way)));
            self.offer_ring(bearings(toward, RING_CORNERS).filter_map(extreme).collect(), first_line);
        }
    }

    /// Offers the corners and sides of a closed ring. A side's number is that of its start, plus `first_line`.
    fn offer_ring(&mut self, mut ring: Vec<Numbered<DVec3>>, first_line: u32) {
        ring.dedup_by_key(|corner| corner.0);
        if ring.len() > 1 && ring[0].0 == ring[ring.len() - 1].0 {
            ring.pop();
        }
        let sides = ring.iter().zip(ring.iter().cycle().skip(1));
        self.lines.extend(sides.map(|(&from, &to)| ([from, to], first_line + from.1)));
        self.corners.extend(ring);
    }
}
