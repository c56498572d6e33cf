//! What a caller can ask of a query.

use super::{Algorithm, Proximity};
use crate::error::{Error, error};
use crate::geometry::{Feature, PackedFeatures, limits::check_direction};
use glam::DVec3;

/// How to run a [`query`](crate::query). The default is [`Algorithm::Auto`] from a cold start.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    pub(crate) algorithm: Algorithm,
    pub(crate) start: Option<[Feature; 2]>,
    pub(crate) axis: Option<[f64; 3]>,
    pub(crate) tolerance: f64,
}

impl Options {
    /// Runs `algorithm` from a cold start.
    #[inline]
    pub fn new(algorithm: Algorithm) -> Self {
        Self { algorithm, ..Self::default() }
    }

    /// Starts from these features of A and B, usually an earlier result's. `None` is a cold start.
    #[inline]
    #[must_use]
    pub fn start(self, features: Option<[Feature; 2]>) -> Self {
        Self { start: features, ..self }
    }

    /// Starts where an earlier query on the same two shapes ended: from its features or, on shapes that have none, along
    /// its normal.
    #[inline]
    #[must_use]
    pub fn start_from<const D: usize>(self, previous: &Proximity<D>) -> Self {
        match (previous.features, previous.normal) {
            (None, Some(normal)) => self.start(None).axis_in_space(super::shapes::resized(normal)),
            (features, _) => self.start(features),
        }
    }

    /// The first search direction of every form of GJK, and of [`Algorithm::Auto`] on curved shapes. It is not used if
    /// there are features to start from. GJK fails if it is zero or out of range.
    #[inline]
    #[must_use]
    pub fn axis(self, [x, y]: [f64; 2]) -> Self {
        self.axis_in_space([x, y, 0.0])
    }

    /// Sets the [`axis`](Self::axis) of a query in [`space`](crate::space).
    #[inline]
    #[must_use]
    pub fn axis_in_space(self, direction: [f64; 3]) -> Self {
        Self { axis: Some(direction), ..self }
    }

    /// Lets GJK and EPA stop on curved shapes once the distance or depth is within this fraction of itself. It must be
    /// from 0, the default and full precision, to less than 1.
    #[inline]
    #[must_use]
    pub fn tolerance(self, tolerance: f64) -> Self {
        Self { tolerance, ..self }
    }
}

/// [`Options`] with the start in one word, which is far cheaper to pass to a call that is not inlined.
pub(crate) struct Request {
    pub algorithm: Algorithm,
    pub start: PackedFeatures,
    axis: Option<[f64; 3]>,
    pub tolerance: f64,
}

impl Request {
    #[inline(always)]
    pub fn new(Options { algorithm, start, axis, tolerance }: Options) -> Self {
        Self { algorithm, start: PackedFeatures::new(start), axis, tolerance }
    }

    #[inline(always)]
    pub fn check_tolerance(&self) -> Result<(), Error> {
        if (0.0..1.0).contains(&self.tolerance) {
            Ok(())
        } else {
            Err(error!("the tolerance must be at least 0 and less than 1"))
        }
    }

    #[inline(always)]
    pub fn checked_axis(&self) -> Result<Option<DVec3>, Error> {
        match self.axis {
            Some(axis) if check_direction(&axis).is_err() => {
                Err(error!("the axis must be finite, at most 1e30 in size, and not zero"))
            }
            axis => Ok(axis.map(DVec3::from)),
        }
    }
}
