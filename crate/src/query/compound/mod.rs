//! Shapes made of convex parts.

pub(crate) mod convex;
pub(crate) mod distance;
pub(crate) mod hierarchy;
pub(crate) mod impact;

use super::impact::{Impact, ImpactOptions};
use super::{Options, Proximity};
use crate::error::{Result, error};
use crate::geometry::{self, Bounds, Region, outline};
use hierarchy::Hierarchy;

const MAX_PARTS: usize = 10_000;
/// The most points in all the regions of one shape.
const MAX_REGION_POINTS: usize = 100_000;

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
    if count <= MAX_PARTS { Ok(()) } else { Err(error!(Limit: "a shape takes at most 10,000 parts, not {count}")) }
}

/// Refuses several regions that have too many points together. A single region has a lower limit of its own.
pub(crate) fn check_region_points(regions: &[Region]) -> Result<()> {
    let count: usize = regions.iter().map(Region::point_count).sum();
    if regions.len() > 1 && count > MAX_REGION_POINTS {
        return Err(error!(Limit: "a shape's outlines take at most 100,000 points in all, not {count}"));
    }
    Ok(())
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

            /// The pose that was last set.
            pub fn pose(&self) -> $pose {
                self.0.pose
            }

            /// The shape's bounding box at its present pose. Fails only if a custom support function does.
            pub fn bounds(&self) -> Result<Bounds<$dimension>> {
                let of_part = |part| self.0.posed(part).bounds();
                (1..self.parts().len()).try_fold(of_part(0)?, |bounds, part| Ok(bounds.union(of_part(part)?)))
            }

            /// The distance to `other`. On overlap there is no depth, normal or point. SAT and MPR are refused, and so
            /// are Lin-Canny and brute force if any part is curved.
            ///
            /// For a warm start, pass an earlier result's `parts` as `start_parts`, and its features in `options`.
            pub fn query(
                &self,
                other: &Self,
                options: Options,
                start_parts: Option<[usize; 2]>,
            ) -> Result<Among<Proximity<$dimension>>> {
                let Among { result, parts } = distance::closest_parts([&self.0, &other.0], options, start_parts, None)?;
                Ok(Among { result: result.resized(), parts })
            }

            /// When this shape first touches `other`. Each spins about its pose's position. On a miss, `parts` means nothing.
            pub fn time_of_impact(
                &self,
                velocity: $velocity,
                other: &Self,
                other_velocity: $velocity,
                options: impl Into<ImpactOptions>,
            ) -> Result<Among<Impact<$dimension>>> {
                let Among { result, parts } =
                    impact::first_impact([&self.0, &other.0], [velocity, other_velocity], options.into())?;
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
            Self::from_regions(&[points.to_vec().into()])
        }

        /// The union of polygons with holes, each split into a few convex parts. The regions may overlap.
        ///
        /// Fails if a ring crosses itself or another ring of its region, or if a hole is not inside its outline. A region
        /// may have 10,000 points with its holes, and all the regions together 100,000.
        ///
        /// ```
        /// use convex_lab::{Compound, Options, Region, Shape};
        ///
        /// let square = |half: f64| vec![[-half, -half], [half, -half], [half, half], [-half, half]];
        /// let frame = Compound::from_regions(&[Region { outline: square(4.0), holes: vec![square(3.0)] }])?;
        /// let in_the_hole = Compound::from(Shape::circle(1.0)?);
        /// assert_eq!(frame.query(&in_the_hole, Options::default(), None)?.result.distance, Some(2.0));
        /// # Ok::<(), convex_lab::Error>(())
        /// ```
        pub fn from_regions(regions: &[Region]) -> Result<Self> {
            Self::from_rounded_regions(regions, 0.0)
        }

        /// The union of `regions`, grown by `radius`.
        pub(crate) fn from_rounded_regions(regions: &[Region], radius: f64) -> Result<Self> {
            check_region_points(regions)?;
            let mut parts = Vec::new();
            for (index, region) in regions.iter().enumerate() {
                let in_part = |cause: crate::Error| cause.within(format_args!("part {index}"));
                let split = split_region(region, radius);
                parts.extend(if regions.len() > 1 { split.map_err(in_part) } else { split }?);
            }
            Hierarchy::new(parts).map(Self)
        }
    }

    /// The convex parts of `region`, each grown by `radius`.
    pub(crate) fn split_region(region: &Region, radius: f64) -> Result<Vec<geometry::Shape>> {
        outline::convex_parts(region)?.iter().map(|points| geometry::Shape::hull(points)?.rounded(radius)).collect()
    }
}

pub(crate) mod space {
    compound!(3, geometry::space::Shape, geometry::space::Pose, crate::query::impact::space::Velocity);
}
