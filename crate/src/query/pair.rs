//! Two shapes seen from A's frame, so that only B's vertices need transforming, and only those that are visited.
//!
//! This file holds what the plane and space have in common. Each adds methods of its own in its `pair.rs`.

use super::difference::Vector;
use super::options::Request;
use super::{PackedProximity, Proximity, Stop};
use crate::error::{Error, Result, error};
use crate::geometry::{Feature, MAX_INDEX};
use std::cell::Cell;

/// What a [`Pair`] needs to know about a shape, in the plane or in space.
pub(crate) trait PairedShape {
    type Vector: Vector;
    type Pose;

    /// [`Pair::contact_margin`], as a multiple of the rounding error in a position.
    const CONTACT_MARGIN: f64;
    /// [`Pair::least_gain`], as a multiple of the rounding error in a position.
    const LEAST_GAIN: f64;

    /// The size of the numbers that place the shape, to which rounding errors are proportional.
    fn magnitude(&self) -> f64;

    /// The shape is all points within this distance of its core.
    fn radius(&self) -> f64;

    /// Whether the shape's core is known only by its support function.
    fn has_curve(&self) -> bool;

    /// A point inside the shape, in its own frame.
    fn centre(&self) -> Self::Vector;

    /// The shape's pose, and whether it has been given one. A pose that was never given is the identity.
    fn placement(&self) -> (&Self::Pose, bool);

    /// The shape's pose as seen from the frame of `other`.
    fn pose_relative_to(&self, other: &Self) -> Self::Pose;

    fn transform_point(pose: &Self::Pose, point: Self::Vector) -> Self::Vector;

    fn rotate_vector(pose: &Self::Pose, vector: Self::Vector) -> Self::Vector;

    /// Translates a feature from the user's numbering to the algorithms', or gives `None` if the shape lacks it.
    fn find_feature(&self, feature: Feature) -> Option<Feature>;

    /// Words to append to the error for a missing feature, which tell the user what the shape does have.
    fn missing_feature_hint(&self) -> String {
        String::new()
    }
}

/// The two shapes of a query, with what every algorithm needs to know about them.
pub(crate) struct Pair<'a, S: PairedShape> {
    pub a: &'a S,
    pub b: &'a S,
    /// Takes a point from B's frame to A's.
    pub b_to_a: S::Pose,
    /// A bound on the rounding error in any computed position.
    pub rounding: f64,
    /// Set once a custom support function has returned a point that is not finite.
    pub has_bad_support: Cell<bool>,
    /// The relative error that the caller allows in the distance or depth of curved shapes.
    pub tolerance: f64,
}

/// An algorithm's result, in A's frame and the algorithms' numbering of features.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Answer<V> {
    /// The distance, or minus the depth.
    pub gap: f64,
    pub points: [V; 2],
    pub normal: V,
    pub features: [Feature; 2],
    pub iterations: u32,
    pub stop: Stop,
}

impl<V: Vector> Answer<V> {
    /// The public form of an answer that is already in world coordinates and the user's numbering.
    #[inline]
    pub fn to_proximity<const D: usize>(self) -> Proximity<D>
    where
        V: Into<[f64; D]>,
    {
        let Self { gap, points: [on_a, on_b], normal, features, iterations, stop } = self;
        let (points, normal) = ([on_a.into(), on_b.into()], normal.without_negative_zero().into());
        Proximity { iterations, stop, ..Proximity::complete(gap, points, normal, features) }
    }
}

impl<'a, S: PairedShape> Pair<'a, S> {
    /// A pair to be measured at full precision.
    #[inline(always)]
    pub fn new(a: &'a S, b: &'a S) -> Self {
        // The constant term is the rounding of subnormal numbers, which is not relative.
        let rounding = 4.0 * f64::EPSILON * (a.magnitude() + b.magnitude() + f64::MIN_POSITIVE);
        Self { a, b, b_to_a: b.pose_relative_to(a), rounding, has_bad_support: Cell::new(false), tolerance: 0.0 }
    }

    /// A pair whose curved shapes may be measured to within the relative error `tolerance`.
    #[inline(always)]
    pub fn with_tolerance(a: &'a S, b: &'a S, tolerance: f64) -> Self {
        Self { tolerance, ..Self::new(a, b) }
    }

    /// A computed gap or depth no larger than this may be due to rounding alone.
    pub fn contact_margin(&self) -> f64 {
        S::CONTACT_MARGIN * self.rounding
    }

    /// `gap`, or zero if it is within the contact margin.
    pub fn snap_to_contact(&self, gap: f64) -> f64 {
        if gap.abs() <= self.contact_margin() { 0.0 } else { gap }
    }

    /// A support point must gain more than this to count as progress. It is below the contact margin, so bounds that
    /// have met outside the margin prove a gap.
    pub fn least_gain(&self) -> f64 {
        S::LEAST_GAIN * self.rounding
    }

    /// [`Self::least_gain`], raised for a pair with a curve by half the error that the caller allows when the cores are
    /// about `gap` apart.
    pub fn least_gain_at(&self, gap: f64) -> f64 {
        let allowed_error = 0.5 * self.tolerance * (gap - self.a.radius() - self.b.radius()).abs();
        self.least_gain() + if self.has_curve() { allowed_error } else { 0.0 }
    }

    /// Whether either shape is known only by its support function.
    pub fn has_curve(&self) -> bool {
        self.a.has_curve() || self.b.has_curve()
    }

    /// The vector from A's centre to B's.
    pub fn between_centres(&self) -> S::Vector {
        S::transform_point(&self.b_to_a, self.b.centre()) - self.a.centre()
    }

    /// The unit vector from A's centre to B's, or along x if they coincide.
    pub fn centre_direction(&self) -> S::Vector {
        let (direction, length) = self.between_centres().direction_and_length();
        if length > self.contact_margin() { direction } else { S::Vector::X }
    }

    /// Turns an answer for the shapes' cores into one for the whole shapes. A gap within the contact margin becomes zero.
    pub fn with_radii(&self, answer: Answer<S::Vector>) -> Answer<S::Vector> {
        let (Answer { gap, points: [on_a, on_b], normal, .. }, a, b) = (answer, self.a.radius(), self.b.radius());
        Answer { gap: self.snap_to_contact(gap - a - b), points: [on_a + normal * a, on_b - normal * b], ..answer }
    }

    /// Moves an answer's points and normal from A's frame to the world's.
    #[inline(always)]
    pub fn in_world(&self, answer: Answer<S::Vector>) -> Answer<S::Vector> {
        let (pose, true) = self.a.placement() else { return answer };
        let points = [S::transform_point(pose, answer.points[0]), S::transform_point(pose, answer.points[1])];
        Answer { points, normal: S::rotate_vector(pose, answer.normal), ..answer }
    }

    /// The public result of an algorithm that finds a normal, but no points, and no distance unless it is zero.
    pub fn report_direction<const D: usize>(&self, gap: f64, normal: S::Vector, iterations: u32) -> Proximity<D>
    where
        S::Vector: Into<[f64; D]>,
    {
        let normal = S::rotate_vector(self.a.placement().0, normal).without_negative_zero();
        Proximity { iterations, ..Proximity::from_direction(gap, normal.into()) }
    }

    /// Packs an algorithm's result for the caller, with no features if a shape is a curve. Fails if a custom support
    /// function returned a point that is not finite on the way.
    pub fn checked_result<const D: usize>(&self, result: Proximity<D>) -> Result<PackedProximity<D>> {
        if self.has_bad_support.get() {
            return Err(error!("a support function returned a point that is not finite"));
        }
        Ok(PackedProximity::from(Proximity { features: result.features.filter(|_| !self.has_curve()), ..result }))
    }
}

/// The request's start features, if it has any, in the algorithms' numbering. Fails if a shape lacks its feature.
pub(super) fn checked_start<S: PairedShape>(a: &S, b: &S, request: &Request) -> Result<Option<[Feature; 2]>> {
    let Some([on_a, on_b]) = request.start.get() else { return Ok(None) };
    let on_a = a.find_feature(on_a).ok_or_else(|| missing_start_error(a, on_a, "A"))?;
    let on_b = b.find_feature(on_b).ok_or_else(|| missing_start_error(b, on_b, "B"))?;
    Ok(Some([on_a, on_b]))
}

/// The error for a start feature that the shape called `name` does not have.
#[cold]
fn missing_start_error(shape: &impl PairedShape, feature: Feature, name: &str) -> Error {
    // Packing caps an index at `MAX_INDEX`, so the number that the user gave is no longer known.
    let feature = if feature.index() < MAX_INDEX { format!(" {feature}") } else { String::new() };
    error!("start feature{feature} does not exist on shape {name}{}", shape.missing_feature_hint())
}
