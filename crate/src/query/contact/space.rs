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
use glam::{DMat3, DVec2, DVec3, Vec3Swizzles};

/// The points at which two solids are at most `margin` apart. `start` is an earlier contact's `features`.
///
/// Fails if the margin is negative or over 1e30, or if a start feature does not exist.
pub fn contact(a: &Shape, b: &Shape, margin: f64, start: Option<[Feature; 2]>) -> Result<Contact<3>> {
    check_margin(margin)?;
    let (mut contact, witness) = Contact::from_query(&shared_query(a, b, Options::default().start(start))?);
    if witness.gap <= margin {
        let points = manifold([a, b], contact.normal.into(), &witness, margin);
        contact.points = points.unwrap_or_else(|| ArrayVec::from_iter([witness]));
    }
    Ok(contact)
}

/// The contact points round the query's `witness`, or `None` if there is no other.
fn manifold(
    shapes @ [a, b]: [&Shape; 2],
    normal: DVec3,
    witness: &ContactPoint<3>,
    margin: f64,
) -> Option<ArrayVec<ContactPoint<3>, 4>> {
    let (origin, (right, up)) = (DVec3::from(witness.point_a), normal.any_orthonormal_pair());
    // The patches are measured in a power of two near the shapes' size, so that no area underflows.
    let magnitude = a.magnitude() + b.magnitude();
    let unit = f64::from_bits(magnitude.to_bits() >> 52 << 52).max(f64::MIN_POSITIVE);
    let view = |outward: DVec3| DMat3::from_cols(right, up, outward).transpose();
    let seen = |shape: &Shape, view: DMat3, point| view * (shape.pose.point_to_world(point) - origin) * unit.recip();
    let patch = |shape: &Shape, outward: DVec3| {
        let (mut patch, view) = (Patch::facing(shape, outward, margin - witness.gap)?, view(outward));
        patch.transform(&|point| seen(shape, view, point), &|normal| view * shape.pose.rotate(normal), unit.recip());
        Some(patch).filter(|patch| !patch.lines.is_empty() || !patch.faces.is_empty())
    };
    let rounding = 1024.0 * f64::EPSILON * magnitude;
    let mut found = candidates(&[patch(a, normal)?, patch(b, -normal)?], margin / unit, rounding / unit);
    found.iter_mut().flat_map(|candidate| &mut candidate.heights).for_each(|height| *height *= unit);
    if found.is_empty() {
        return None;
    }
    found.sort_unstable_by_key(|candidate| candidate.id);

    // A curve is lowest between the corners that stand for it, and then only the witness has the least gap.
    let smaller = shapes[usize::from(b.core_bounding_radius <= a.core_bounding_radius)];
    let level = LEVEL * smaller.core_bounding_radius + rounding;
    let corner_count = found.len();
    let mut deepest: Vec<_> = (0..corner_count).filter(|&each| found[each].gap() <= witness.gap + level).collect();
    if deepest.is_empty() {
        deepest.push(corner_count);
        found.push(Candidate { place: DVec2::ZERO, heights: [0.0, -witness.gap], id: WITNESS_ID });
    }

    let places: Vec<_> = found.iter().map(|candidate| candidate.place).collect();
    // A body's true mass is unknown. It may be spread evenly, or lie where the mesh has most of its vertices.
    let centres =
        [smaller.polytope.centroid, smaller.polytope.centre].map(|centre| seen(smaller, view(normal), centre).xy());
    let widest = Reduction::new(&places[..corner_count]).widest();
    let chosen = Reduction::new(&places).supporting(widest.clone(), &deepest, &centres);
    let least = chosen.iter().map(|&each| found[each].gap()).fold(f64::MAX, f64::min);
    let has_curve = a.curve.is_some() || b.curve.is_some();
    let point = |(slot, &each): (usize, &usize)| {
        let Candidate { place, heights, id } = found[each];
        let gap = if found[each].gap() <= least { witness.gap } else { found[each].gap().max(witness.gap).min(margin) };
        let point_a = origin + unit * (place.x * right + place.y * up) + heights[0] * normal;
        // A point that slides along a rim to its lowest place is still the same point.
        let slid_from = widest.get(slot).filter(|earlier| has_curve && !chosen.contains(earlier));
        let id = slid_from.map_or(id, |&earlier| found[earlier].id);
        ContactPoint { point_a: point_a.into(), point_b: (point_a + gap * normal).into(), gap, id }
    };
    Some(chosen.iter().enumerate().map(point).collect())
}

/// The id of a deepest point that lies at no corner or crossing. No pair of features has it.
const WITNESS_ID: u64 = 3;
