//! What a query returns.

use crate::geometry::{Feature, PackedFeatures};

/// Why an algorithm ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[repr(u8)]
pub enum Stop {
    /// It found the answer.
    Converged,
    /// It reached its cap on iterations, and the result is only its latest estimate.
    IterationLimit,
}

/// How two shapes lie relative to each other, in world coordinates of `D` dimensions. What an algorithm cannot
/// give is `None`.
///
/// At most one of `distance` and `depth` is above zero, and `point_b - point_a = (distance - depth) * normal`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Proximity<const D: usize = 2> {
    /// Whether the shapes share a point. Touching counts.
    pub intersecting: bool,
    /// The width of the gap.
    pub distance: Option<f64>,
    /// How far B must move along `normal` until it only touches A.
    pub depth: Option<f64>,
    /// The point of A nearest to B, or deepest in it.
    pub point_a: Option<[f64; D]>,
    /// The point of B nearest to A, or deepest in it.
    pub point_b: Option<[f64; D]>,
    /// A unit vector from A to B, also on contact.
    pub normal: Option<[f64; D]>,
    /// The features that hold the two points. Pass them to [`Options::start`](crate::Options::start).
    pub features: Option<[Feature; 2]>,
    /// Moves made: 0 if the start features were still the closest.
    pub iterations: u32,
    /// Why the algorithm ended.
    pub stop: Stop,
}

impl<const D: usize> Proximity<D> {
    /// A result that says only whether the shapes intersect.
    pub(crate) fn yes_or_no(intersecting: bool) -> Self {
        Self {
            intersecting,
            distance: None,
            depth: None,
            point_a: None,
            point_b: None,
            normal: None,
            features: None,
            iterations: 0,
            stop: Stop::Converged,
        }
    }

    /// The result of an algorithm that finds a normal, but no points. `gap` is the distance, or minus the depth, and of
    /// a positive one only the sign counts.
    pub(crate) fn from_direction(gap: f64, normal: [f64; D]) -> Self {
        let (distance, depth) = if gap > 0.0 { (None, 0.0) } else { (Some(0.0), gap.abs()) };
        Self { distance, depth: Some(depth), normal: Some(normal), ..Self::yes_or_no(gap <= 0.0) }
    }

    /// A result with every field given. `gap` is the distance or minus the depth, and is zero only if the shapes touch.
    #[inline]
    pub(crate) fn complete(gap: f64, points: [[f64; D]; 2], normal: [f64; D], features: [Feature; 2]) -> Self {
        Self {
            intersecting: gap <= 0.0,
            distance: Some(if gap > 0.0 { gap } else { 0.0 }),
            depth: Some(if gap < 0.0 { -gap } else { 0.0 }),
            point_a: Some(points[0]),
            point_b: Some(points[1]),
            normal: Some(normal),
            features: Some(features),
            iterations: 0,
            stop: Stop::Converged,
        }
    }
}

/// A [`Proximity`] as whole words, with NaN for what is missing.
///
/// Calls that are not inlined return this. If they returned a `Proximity`, the inlined paths would have to build theirs
/// in the same memory, instead of in registers.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct PackedProximity<const D: usize = 2> {
    /// The distance and the depth.
    pub lengths: [f64; 2],
    /// The point of A, the point of B and the normal.
    pub vectors: [[f64; D]; 3],
    pub features: PackedFeatures,
    pub iterations: u32,
    pub intersecting: bool,
    pub stop: Stop,
}

impl<const D: usize> From<Proximity<D>> for PackedProximity<D> {
    #[inline]
    fn from(result: Proximity<D>) -> Self {
        let Proximity { intersecting, distance, depth, point_a, point_b, normal, features, iterations, stop } = result;
        let lengths = [distance.unwrap_or(f64::NAN), depth.unwrap_or(f64::NAN)];
        let vectors =
            [point_a.unwrap_or([f64::NAN; D]), point_b.unwrap_or([f64::NAN; D]), normal.unwrap_or([f64::NAN; D])];
        Self { lengths, vectors, features: PackedFeatures::new(features), iterations, intersecting, stop }
    }
}

impl<const D: usize> Default for PackedProximity<D> {
    #[inline]
    fn default() -> Self {
        Self::from(Proximity::yes_or_no(false))
    }
}

impl<const D: usize> PackedProximity<D> {
    /// The [`Proximity`] that was packed, with `None` in place of each NaN.
    #[inline]
    pub fn unpack(self) -> Proximity<D> {
        /// `value`, unless its first number is the NaN that marks it as missing.
        fn given<T>(first_number: f64, value: T) -> Option<T> {
            if first_number.is_nan() { None } else { Some(value) }
        }
        let Self {
            lengths: [distance, depth],
            vectors: [on_a, on_b, normal],
            features,
            iterations,
            intersecting,
            stop,
        } = self;
        let (distance, depth) = (given(distance, distance), given(depth, depth));
        let (point_a, point_b, normal) = (given(on_a[0], on_a), given(on_b[0], on_b), given(normal[0], normal));
        Proximity {
            intersecting,
            distance,
            depth,
            point_a,
            point_b,
            normal,
            features: features.get(),
            iterations,
            stop,
        }
    }
}
