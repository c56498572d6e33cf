//! Axis-aligned bounding boxes.

use super::{Shape, space};
use crate::error::Result;

/// The smallest axis-aligned box that holds a shape, in world coordinates of `D` dimensions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds<const D: usize = 2> {
    /// The lowest coordinate on each axis.
    pub min: [f64; D],
    /// The highest coordinate on each axis.
    pub max: [f64; D],
}

impl<const D: usize> Bounds<D> {
    /// The box of the shape that has this support function.
    pub(crate) fn from_support(support: impl Fn([f64; D]) -> Result<[f64; D]>) -> Result<Self> {
        let mut bounds = Self { min: [0.0; D], max: [0.0; D] };
        for axis in 0..D {
            let along = |sign: f64| std::array::from_fn(|each| if each == axis { sign } else { 0.0 });
            (bounds.min[axis], bounds.max[axis]) = (support(along(-1.0))?[axis], support(along(1.0))?[axis]);
        }
        Ok(bounds)
    }
}

impl Shape {
    /// The shape's bounding box at its present pose. Fails only if a custom support function does.
    pub fn bounds(&self) -> Result<Bounds> {
        Bounds::from_support(|direction| self.support(direction))
    }

    /// The pose that was last set.
    pub fn pose(&self) -> super::Pose {
        self.pose
    }
}

impl space::Shape {
    /// The shape's bounding box at its present pose. Fails only if a custom support function does.
    pub fn bounds(&self) -> Result<Bounds<3>> {
        Bounds::from_support(|direction| self.support(direction))
    }

    /// The pose that was last set.
    pub fn pose(&self) -> space::Pose {
        self.pose
    }
}
