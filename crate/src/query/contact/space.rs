//! Contact in space: the overlap of two patches, cut down to the four points that hold it best.

use super::overlay::{Candidate, candidates};
use super::patch::Patch;
use super::reduction::Reduction;
use super::{Contact, ContactPoint, LEVEL};
use crate::error::Result;
use crate::geometry::Feature;
use crate::geometry::limits::check_margin;
use crate::geometry::space::Shape;
use crate::query::Options;
use crate::query::space::shared_query;
use arrayvec::ArrayVec;
use glam::{DVec2, DVec3, Vec3Swizzles};

/// The points at which two solids are at most `margin` apart. `start` is an earlier contact's `features`.
///
/// Fails if the margin is negative or over 1e30, or if a start feature does not exist.
pub fn contact(a: &Shape, b: &Shape, margin: f64, start: Option<[Feature; 2]>) -> Result<Contact<3>> {
    check_margin(margin)?;
    let (mut contact, witness) = Contact::from_query(&shared_query(a, b, Options::default().start(start))?);
    if witness.gap <= margin {
        let points = manifold([a, b], &witness, margin);
        contact.points = points.unwrap_or_else(|| ArrayVec::from_iter([witness]));
    }
    Ok(contact)
}

/// Every corner and crossing at which two parts of compounds are at most `margin` apart along the normal of `nearest`.
pub(crate) fn points_along(shapes: [&Shape; 2], nearest: &ContactPoint<3>, margin: f64) -> Vec<ContactPoint<3>> {
    let view = View::new(shapes, nearest);
    let found = view.candidates(shapes, margin, true).unwrap_or_default();
    found.iter().map(|candidate| view.point(candidate, candidate.gap())).collect()
}

/// Two solids as seen along a contact normal.
struct View {
    /// A point at which the gap is least. Its point on A is the origin.
    nearest: ContactPoint<3>,
    right: DVec3,
    up: DVec3,
    /// Places are measured in this power of two, which is near the shapes' size, so that no area underflows.
    unit: f64,
    rounding: f64,
}

impl View {
    fn new([a, b]: [&Shape; 2], nearest: &ContactPoint<3>) -> Self {
        let (magnitude, (right, up)) =
            (a.magnitude() + b.magnitude(), DVec3::from(nearest.normal).any_orthonormal_pair());
        let unit = f64::from_bits(magnitude.to_bits() >> 52 << 52).max(f64::MIN_POSITIVE);
        Self { nearest: *nearest, right, up, unit, rounding: 1024.0 * f64::EPSILON * magnitude }
    }

    /// A vector in the world as x and y across the normal, and z along `outward`.
    #[inline]
    fn turned(&self, vector: DVec3, outward: DVec3) -> DVec3 {
        DVec3::new(self.right.dot(vector), self.up.dot(vector), outward.dot(vector))
    }

    /// Where a point in a shape's own coordinates is in this view, in multiples of `unit` and with z along `outward`.
    #[inline]
    fn seen(&self, shape: &Shape, point: DVec3, outward: DVec3) -> DVec3 {
        self.turned(shape.pose.point_to_world(point) - DVec3::from(self.nearest.point_a), outward) * self.unit.recip()
    }

    /// The places within the margin that both shapes cover, or `None` if either has nothing straight that faces the other.
    fn candidates(&self, [a, b]: [&Shape; 2], margin: f64, has_seams: bool) -> Option<Vec<Candidate>> {
        let patch = |shape: &Shape, outward: DVec3| {
            let mut patch = Patch { has_seams, ..Patch::facing(shape, outward, margin - self.nearest.gap)? };
            let turn = |normal| self.turned(shape.pose.rotate(normal), outward);
            patch.transform(&|point| self.seen(shape, point, outward), &turn, self.unit.recip());
            Some(patch).filter(|patch| !patch.lines.is_empty() || !patch.faces.is_empty())
        };
        let normal = DVec3::from(self.nearest.normal);
        // B is more often the round one, which ends the work at once.
        let (of_b, of_a) = (patch(b, -normal)?, patch(a, normal)?);
        let mut found = candidates(&[of_a, of_b], margin / self.unit, self.rounding / self.unit);
        found.iter_mut().flat_map(|candidate| &mut candidate.heights).for_each(|height| *height *= self.unit);
        Some(found)
    }

    /// The contact point at a candidate, in world coordinates.
    fn point(&self, &Candidate { place, heights, id }: &Candidate, gap: f64) -> ContactPoint<3> {
        let (origin, normal) = (DVec3::from(self.nearest.point_a), DVec3::from(self.nearest.normal));
        let point_a = origin + self.unit * (place.x * self.right + place.y * self.up) + heights[0] * normal;
        ContactPoint { point_a: point_a.into(), id, ..self.nearest }.with_gap(gap)
    }
}

/// Up to four contact points within `margin` that hold the smaller shape best, of which one has the gap of the query's
/// `witness`. Gives `None` if the shapes offer no corner or crossing, which leaves only the witness.
fn manifold(
    shapes @ [a, b]: [&Shape; 2],
    witness: &ContactPoint<3>,
    margin: f64,
) -> Option<ArrayVec<ContactPoint<3>, 4>> {
    let view = View::new(shapes, witness);
    let mut found = view.candidates(shapes, margin, false).filter(|found| !found.is_empty())?;
    found.sort_unstable_by_key(|candidate| candidate.id);

    // A curve is lowest between the corners that stand for it, and then only the witness has the least gap.
    let smaller = shapes[usize::from(b.core_bounding_radius <= a.core_bounding_radius)];
    let level = LEVEL * smaller.core_bounding_radius + view.rounding;
    let corner_count = found.len();
    let mut deepest: Vec<_> = (0..corner_count).filter(|&each| found[each].gap() <= witness.gap + level).collect();
    if deepest.is_empty() {
        deepest.push(corner_count);
        found.push(Candidate { place: DVec2::ZERO, heights: [0.0, -witness.gap], id: WITNESS_ID });
    }

    let places: Vec<_> = found.iter().map(|candidate| candidate.place).collect();
    // A body's true mass is unknown. It may be spread evenly, or lie where the mesh has most of its vertices.
    let centres =
        [smaller.polytope.centroid, smaller.polytope.centre].map(|centre| view.seen(smaller, centre, DVec3::ZERO).xy());
    let widest = Reduction::new(&places[..corner_count]).widest();
    let chosen = Reduction::new(&places).supporting(widest.clone(), &deepest, &centres);
    let least = chosen.iter().map(|&each| found[each].gap()).fold(f64::MAX, f64::min);
    let has_curve = a.curve.is_some() || b.curve.is_some();
    let point = |(slot, &each): (usize, &usize)| {
        let gap = if found[each].gap() <= least { witness.gap } else { found[each].gap().max(witness.gap).min(margin) };
        // A point that slides along a rim to its lowest place is still the same point.
        let slid_from = widest.get(slot).filter(|earlier| has_curve && !chosen.contains(earlier));
        ContactPoint { id: found[*slid_from.unwrap_or(&each)].id, ..view.point(&found[each], gap) }
    };
    Some(chosen.iter().enumerate().map(point).collect())
}

/// The id of a deepest point that lies at no corner or crossing. No pair of features has it.
const WITNESS_ID: u64 = 3;
