//! Where a shape is in space.

use crate::error::Result;
use crate::geometry::limits::{in_range, range_error};
use crate::geometry::vector::normalising_factor;
use glam::{DMat3, DQuat, DVec3, DVec4};

/// A rotation about the origin followed by a translation.
///
/// ```
/// let pose = convex_lab::space::Pose::new([1.0, 2.0, 3.0], [0.0, 0.0, 2.0, 0.0])?;
/// assert_eq!((pose.position(), pose.rotation()), ([1.0, 2.0, 3.0], [0.0, 0.0, 1.0, 0.0]));
/// assert_eq!(pose.apply([1.0, 1.0, 1.0]), [0.0, 1.0, 4.0]);
/// # Ok::<(), convex_lab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub(crate) position: DVec3,
    pub(crate) rotation: DMat3,
}

impl Pose {
    /// The pose that moves nothing.
    pub const IDENTITY: Self = Self { position: DVec3::ZERO, rotation: DMat3::IDENTITY };

    /// `quaternion` is `[x, y, z, w]`, and need not have unit length. Fails if it is zero, or if a number is not finite
    /// or exceeds 1e30 in size.
    pub fn new(position: [f64; 3], quaternion: [f64; 4]) -> Result<Self> {
        if !position.into_iter().all(in_range) {
            return Err(range_error(&position, "the position must be finite and at most 1e30 in size"));
        }
        if quaternion == [0.0; 4] || !quaternion.into_iter().all(in_range) {
            return Err(range_error(&quaternion, "the quaternion must be finite, at most 1e30 in size, and not zero"));
        }
        let quaternion = DVec4::from(quaternion);
        let unit = (quaternion * normalising_factor(quaternion.abs().max_element())).normalize();
        Ok(Self { position: position.into(), rotation: DMat3::from_quat(DQuat::from_vec4(unit)) })
    }

    /// The translation.
    pub fn position(&self) -> [f64; 3] {
        self.position.into()
    }

    /// The rotation as a unit quaternion `[x, y, z, w]`. A quaternion and its negative are the same rotation, and this
    /// is the one whose `w` is not negative.
    pub fn rotation(&self) -> [f64; 4] {
        let quaternion = DQuat::from_mat3(&self.rotation);
        (if quaternion.w < 0.0 { -quaternion } else { quaternion }).to_array()
    }

    /// Moves a point from a shape's own coordinates to the world's.
    pub fn apply(&self, point: [f64; 3]) -> [f64; 3] {
        self.point_to_world(point.into()).into()
    }

    /// Turns a vector from the shape's own coordinates to the world's.
    #[inline]
    pub(crate) fn rotate(&self, vector: DVec3) -> DVec3 {
        self.rotation * vector
    }

    /// Turns a vector from the world's coordinates to the shape's own.
    #[inline]
    pub(crate) fn unrotate(&self, vector: DVec3) -> DVec3 {
        let DMat3 { x_axis, y_axis, z_axis } = self.rotation;
        DVec3::new(x_axis.dot(vector), y_axis.dot(vector), z_axis.dot(vector))
    }

    #[inline]
    pub(crate) fn point_to_world(&self, point: DVec3) -> DVec3 {
        self.rotate(point) + self.position
    }

    #[inline]
    pub(crate) fn point_to_local(&self, point: DVec3) -> DVec3 {
        self.unrotate(point - self.position)
    }

    /// This pose as seen from `frame`.
    #[inline]
    pub(crate) fn relative_to(&self, frame: &Self) -> Self {
        let DMat3 { x_axis, y_axis, z_axis } = self.rotation;
        let rotation = DMat3::from_cols(frame.unrotate(x_axis), frame.unrotate(y_axis), frame.unrotate(z_axis));
        Self { position: frame.point_to_local(self.position), rotation }
    }
}

impl Default for Pose {
    fn default() -> Self {
        Self::IDENTITY
    }
}
