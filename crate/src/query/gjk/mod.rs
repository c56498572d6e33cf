//! The algorithm of Gilbert, Johnson and Keerthi (1988), for the plane and for space.
//!
//! The distance between A and B is that from the origin to A − B. Any simplex in A − B bounds that distance from
//! above, and any support point from below. Each dimension supplies its own [`Simplex`] and [`SupportMap`].

mod distance;
mod intersection;

pub(super) use distance::{Ending, Separation, distance};
pub(super) use intersection::intersect;

use super::difference::{Vector, Vertex};
use super::{MaybeLog, Trace};

/// The most iterations of GJK or MPR. Curved shapes take a few dozen, and polygons fewer.
pub(super) const LIMIT: u32 = 1_000;

/// Up to three points of A − B in the plane, or four in space.
pub(super) trait Simplex {
    type Vector: Vector;

    fn new(first: Vertex<Self::Vector>) -> Self;

    fn vertices(&self) -> &[Vertex<Self::Vector>];

    fn add(&mut self, vertex: Vertex<Self::Vector>);

    /// Drops the vertices that the simplex's point nearest the origin does not need. Returns the unit vector from that
    /// point to the origin, and the distance. A simplex within `margin` of the origin is recorded as holding the
    /// origin.
    fn reduce(&mut self, margin: f64, trace: &mut impl Trace) -> (Self::Vector, f64);
}

/// The Minkowski difference A − B as GJK sees it: a source of support points, with the limits of their accuracy.
pub(super) trait SupportMap {
    type Vector: Vector;
    type Simplex: Simplex<Vector = Self::Vector>;

    /// How many steps in a row may fail to lower the distance. Near the answer, a step can gain less than the
    /// distance's rounding and still matter.
    const MAX_IDLE_STEPS: u32;

    /// A simplex no farther than this from the origin may hold the origin.
    fn contact_margin(&self) -> f64;

    /// What a support point must gain to count as progress, when the simplex is `distance` from the origin.
    fn least_gain(&self, distance: f64) -> f64;

    /// The farthest point of A − B along the unit vector `direction`.
    fn support(&mut self, direction: Self::Vector, trace: &mut impl Trace) -> Vertex<Self::Vector>;

    /// Takes back the last support point, which was not kept, so that the next one gets its number.
    fn discard_last(&mut self);

    /// Whether the shapes intersect, or `None` if this reduced simplex does not yet show that. A search that has
    /// stalled always gets an answer.
    fn decide_intersection(
        &self,
        simplex: &Self::Simplex,
        distance: f64,
        has_stalled: bool,
        trace: &mut MaybeLog,
    ) -> Option<bool>;
}
