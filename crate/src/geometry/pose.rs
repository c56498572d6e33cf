//! Where a shape is.

use super::limits::{in_range, range_error};
use crate::error::Result;
use glam::DVec2;

/// A rotation about the origin followed by a translation.
///
/// ```
/// use convex_lab::Pose;
///
/// let pose = Pose::new([1.0, 2.0], std::f64::consts::FRAC_PI_2)?;
/// assert_eq!((pose.position(), pose.rotation()), ([1.0, 2.0], std::f64::consts::FRAC_PI_2));
/// assert_eq!(pose.apply([0.0, 1.0]), [0.0, 2.0]);
/// assert!(Pose::new([f64::NAN, 0.0], 0.0).is_err());
/// # Ok::<(), convex_lab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub(crate) position: DVec2,
    /// Cosine and sine of the angle.
    pub(crate) rotation: DVec2,
}

impl Pose {
    /// The pose that moves nothing.
    pub const IDENTITY: Self = Self { position: DVec2::ZERO, rotation: DVec2::X };

    /// `angle` is in radians, counter-clockwise. Fails if a number is not finite or exceeds 1e30 in size.
    pub fn new(position: [f64; 2], angle: f64) -> Result<Self> {
        if !(in_range(position[0]) && in_range(position[1])) {
            return Err(range_error(&position, "the position must be finite and at most 1e30 in size"));
        }
        if !in_range(angle) {
            return Err(range_error(&[angle], "the angle must be finite and at most 1e30 in size"));
        }
        // Unlike the platform's library, libm gives the same bits everywhere.
        let (sin, cos) = libm::sincos(angle);
        Ok(Self { position: position.into(), rotation: DVec2::new(cos, sin) })
    }

    /// The translation.
    pub fn position(&self) -> [f64; 2] {
        self.position.into()
    }

    /// The angle in radians, from -π to π.
    pub fn rotation(&self) -> f64 {
        libm::atan2(self.rotation.y, self.rotation.x)
    }

    /// Moves a point from a shape's own coordinates to the world's.
    pub fn apply(&self, point: [f64; 2]) -> [f64; 2] {
        self.point_to_world(point.into()).into()
    }

    /// Turns a vector from the shape's own coordinates to the world's.
    #[inline(always)]
    pub(crate) fn rotate(&self, vector: DVec2) -> DVec2 {
        // As a sum of two columns, this compiles to a few paired multiplications.
        self.rotation * vector.x + self.rotation.perp() * vector.y
    }

    /// Turns a vector from the world's coordinates to the shape's own.
    #[inline(always)]
    pub(crate) fn unrotate(&self, vector: DVec2) -> DVec2 {
        DVec2::new(self.rotation.dot(vector), self.rotation.perp_dot(vector))
    }

    #[inline(always)]
    pub(crate) fn point_to_world(&self, point: DVec2) -> DVec2 {
        self.rotate(point) + self.position
    }

    /// This pose as seen from `frame`.
    #[inline(always)]
    pub(crate) fn relative_to(&self, frame: &Self) -> Self {
        Self { position: frame.unrotate(self.position - frame.position), rotation: frame.unrotate(self.rotation) }
    }
}

impl Default for Pose {
    fn default() -> Self {
        Self::IDENTITY
    }
}
