//! Shapes known only by their support function.

use super::vector::direction_and_length;
use glam::DVec2;
use std::{fmt, sync::Arc};

/// A convex shape of your own, for [`Shape::custom`](crate::Shape::custom).
///
/// ```
/// use convex_lab::{Options, Shape, Support, query};
///
/// /// The upper half of the unit disc.
/// struct HalfDisc;
///
/// impl Support for HalfDisc {
///     fn support(&self, [x, y]: [f64; 2]) -> [f64; 2] {
///         if y > 0.0 { [x, y] } else { [1f64.copysign(x), 0.0] }
///     }
/// }
///
/// let result = query(&Shape::custom(HalfDisc)?, &Shape::hull(&[[3.0, 4.0]])?, Options::default())?;
/// assert!((result.distance.unwrap() - 4.0).abs() < 1e-9);
/// # Ok::<(), convex_lab::Error>(())
/// ```
pub trait Support: Send + Sync {
    /// A point of the shape that is farthest along `direction`, a unit vector. It must be finite.
    fn support(&self, direction: [f64; 2]) -> [f64; 2];
}

/// A curved shape in the plane, which has a support function in place of vertices.
#[derive(Clone)]
pub(crate) enum Curve {
    /// Centred on the origin, with these radii along x and y.
    Ellipse(DVec2),
    Custom(Arc<dyn Support>),
}

impl Curve {
    /// The point of the curve that is farthest along the unit vector `direction`, in the curve's own frame.
    #[inline(never)]
    pub fn support(&self, direction: DVec2) -> DVec2 {
        match self {
            // An ellipse is a unit circle scaled by its radii. Its support point is the circle's support point along
            // the scaled direction, scaled in turn.
            Self::Ellipse(radii) => *radii * direction_and_length(*radii * direction).0,
            Self::Custom(shape) => shape.support(direction.into()).into(),
        }
    }
}

impl fmt::Debug for Curve {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ellipse(radii) => write!(formatter, "Ellipse({radii})"),
            Self::Custom(_) => formatter.write_str("Custom"),
        }
    }
}
