//! Contact manifolds: the few points on which one shape can rest on another.
//!
//! A query gives the normal. Each shape then offers the part of its surface that faces the other. Seen along the normal,
//! the outermost corners of their overlap that are within the margin are the contact points.

mod facing_edge;
mod flats;
mod overlay;
mod patch;
pub(crate) mod plane;
pub(crate) mod reduction;
pub(crate) mod space;

use super::shapes::resized;
use super::{Proximity, Stop};
use crate::geometry::Feature;
use arrayvec::ArrayVec;

/// Where two shapes touch, or almost do, in world coordinates of `D` dimensions.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact<const D: usize = 2> {
    /// A unit vector from A to B.
    pub normal: [f64; D],
    points: ArrayVec<ContactPoint<D>, 4>,
    /// The next call's start.
    pub features: Option<[Feature; 2]>,
    /// Why the query behind it ended.
    pub stop: Stop,
    pub(crate) iterations: u32,
}

/// A point of each shape's surface, with `point_b - point_a = gap * normal`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ContactPoint<const D: usize = 2> {
    /// On A.
    pub point_a: [f64; D],
    /// On B.
    pub point_b: [f64; D],
    /// A unit vector from A to B. The points of two convex shapes all have the same one.
    pub normal: [f64; D],
    /// Negative in overlap.
    pub gap: f64,
    /// Stays the same while the same two features make the point. It is less than 2⁵³.
    pub id: u64,
}

impl<const D: usize> Contact<D> {
    /// The contact points: none beyond the margin, and otherwise up to 2 in the plane and 4 in space. The least gap is
    /// the signed distance.
    pub fn points(&self) -> &[ContactPoint<D>] {
        &self.points
    }

    /// Makes a contact with no points yet from a query's result, and a contact point from the query's two witness points.
    #[inline(always)]
    fn from_query(found: &Proximity<D>) -> (Self, ContactPoint<D>) {
        let Proximity { features, stop, iterations, .. } = *found;
        let witness = ContactPoint::witness(found);
        (Self { normal: witness.normal, points: ArrayVec::new(), features, stop, iterations }, witness)
    }
}

impl<const D: usize> ContactPoint<D> {
    /// The contact point that a query's two witness points make.
    #[inline(always)]
    pub(crate) fn witness(found: &Proximity<D>) -> Self {
        let or_zero = |vector: Option<[f64; D]>| vector.unwrap_or([0.0; D]);
        let (point_a, point_b, normal) = (or_zero(found.point_a), or_zero(found.point_b), or_zero(found.normal));
        let gap = found.distance.unwrap_or(0.0) - found.depth.unwrap_or(0.0);
        Self { point_a, point_b, normal, gap, id: found.features.map_or(0, point_id) }
    }

    /// This point with another gap, and with B's point moved to match.
    pub(crate) fn with_gap(self, gap: f64) -> Self {
        Self { point_b: std::array::from_fn(|axis| self.point_a[axis] + gap * self.normal[axis]), gap, ..self }
    }

    /// This point in another dimension, with a zero z added or with z dropped.
    pub(crate) fn resized<const E: usize>(self) -> ContactPoint<E> {
        let [point_a, point_b, normal] = [self.point_a, self.point_b, self.normal].map(resized);
        ContactPoint { point_a, point_b, normal, gap: self.gap, id: self.id }
    }
}

/// The number that identifies the contact point made by these two features.
#[inline(always)]
fn point_id(features: [Feature; 2]) -> u64 {
    // These features exist, so their indices need none of the clamping that `PackedFeatures` does.
    let code = |feature: Feature| match feature {
        Feature::Vertex(index) => u64::from(index) << 2,
        Feature::Edge(index) => u64::from(index) << 2 | 1,
        Feature::Face(index) => u64::from(index) << 2 | 2,
    };
    code(features[0]) << 26 | code(features[1])
}

/// Contact spreads over the edges and faces that lean less from the normal than this cosine, which is about 26°.
const GENTLE_FACING: f64 = 0.9;
/// Heights that differ by this fraction of a shape's size count as equal. That takes in the ridges which rounding to
/// single precision leaves on a flat face.
pub(crate) const LEVEL: f64 = 4e-7;
/// Places that are closer than this fraction of the contact's size share an id.
pub(crate) const SAME_PLACE: f64 = 1e-5;
