//! Shapes made of convex parts.

pub(crate) mod convex;
pub(crate) mod distance;
pub(crate) mod hierarchy;
pub(crate) mod impact;

use super::impact::{Impact, ImpactOptions};
use super::{Options, Proximity};
use crate::error::{Result, error};
use crate::geometry::{self, outline};
use hierarchy::Hierarchy;

const MAX_PARTS: usize = 10_000;

/// A result for two compounds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Among<T> {
    /// What was found. Its features are those of the two parts.
    pub result: T,
    /// The part of A and the part of B that are closest, that overlap, or that meet first.
    pub parts: [usize; 2],
}

pub(crate) fn check_part_count(count: usize) -> Result<()> {
    if count <= MAX_PARTS { Ok(()) } else { Err(error!("a shape takes at most 10,000 parts, not {count}")) }
}

macro_rules! compound {
    ($dimension:literal, $shape:ty, $pose:ty, $velocity:ty) => {
        use super::*;

        /// A union of convex shapes under one pose. `Compound::from(shape)` makes one of a single shape.
        #[derive(Clone, Debug)]
        pub struct Compound(pub(crate) Hierarchy<$shape>);

        impl From<$shape> for Compound {
            fn from(mut shape: $shape) -> Self {
                let pose = shape.pose;
                shape.set_pose(<$pose>::IDENTITY);
                Self(Hierarchy { pose, ..Hierarchy::new(vec![shape]).expect("one part needs no hull") })
            }
        }

        impl Compound {
            /// The parts may overlap. Fails if there are none or over 10,000, or if one has a pose of its own.
            pub fn new(parts: Vec<$shape>) -> Result<Self> {
                check_part_count(parts.len())?;
                Hierarchy::new(parts).map(Self)
            }

            /// The parts, before the pose is applied.
            pub fn parts(&self) -> impl ExactSizeIterator<Item = &$shape> {
                self.0.parts()
            }

            /// Places the shape, replacing its earlier pose. Takes constant time.
            pub fn set_pose(&mut self, pose: $pose) {
                self.0.pose = pose;
            }

            /// The distance to `other`. On overlap there is no depth, normal or point. SAT and MPR are refused.
            ///
            /// For a warm start, pass an earlier result's `parts` as `winner`, and its features in `options`.
            pub fn query(
                &self,
                other: &Self,
                options: Options,
                winner: Option<[usize; 2]>,
            ) -> Result<Among<Proximity<$dimension>>> {
                let Among { result, parts } = distance::closest([&self.0, &other.0], options, winner, None)?;
                Ok(Among { result: result.resized(), parts })
            }

            /// When it first touches `other`. Each spins about its pose's position. On a miss, `parts` means nothing.
            pub fn time_of_impact(
                &self,
                velocity: $velocity,
                other: &Self,
                other_velocity: $velocity,
                options: ImpactOptions,
            ) -> Result<Among<Impact<$dimension>>> {
                let Among { result, parts } =
                    impact::first_impact([&self.0, &other.0], [velocity, other_velocity], options)?;
                Ok(Among { result: result.resized(), parts })
            }
        }
    };
}

pub(crate) mod plane {
    compound!(2, geometry::Shape, geometry::Pose, crate::query::impact::plane::Velocity);

    impl Compound {
        /// A simple polygon, concave or not, split into a few convex parts. Either winding works, and so do repeated
        /// and collinear points. Fails if it crosses or touches itself, naming two edges, or has over 10,000 points.
        ///
        /// ```
        /// use convex_lab::{Compound, Options, Shape};
        ///
        /// let corner = Compound::outline(&[[0., 0.], [4., 0.], [4., 1.], [1., 1.], [1., 4.], [0., 4.]])?;
        /// let in_its_bay = Compound::from(Shape::hull(&[[2.5, 2.0]])?);
        /// let found = corner.query(&in_its_bay, Options::default(), None)?;
        /// assert_eq!((corner.parts().len(), found.result.distance), (2, Some(1.0)));
        /// # Ok::<(), convex_lab::Error>(())
        /// ```
        pub fn outline(points: &[[f64; 2]]) -> Result<Self> {
            Self::rounded_outline(points, 0.0)
        }

        pub(crate) fn rounded_outline(points: &[[f64; 2]], radius: f64) -> Result<Self> {
            let part = |points: Vec<[f64; 2]>| geometry::Shape::hull(&points)?.rounded(radius);
            Hierarchy::new(outline::convex_parts(points)?.into_iter().map(part).collect::<Result<_>>()?).map(Self)
        }
    }
}

pub(crate) mod space {
    compound!(3, geometry::space::Shape, geometry::space::Pose, crate::query::impact::space::Velocity);
}
