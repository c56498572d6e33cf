//! Shapes made of convex parts, and meshes, whose parts are their triangles.

mod bound;
pub(crate) mod contact;
pub(crate) mod convex;
pub(crate) mod distance;
pub(crate) mod hierarchy;
mod impact;
pub(crate) mod pairs;
mod ray;
mod solid;

use super::impact::{Impact, ImpactOptions};
use super::ray::{Ray, RayHit};
use super::shapes::resized;
use super::{Options, Proximity};
use crate::error::{Result, error};
use crate::geometry::limits::check_support;
use crate::geometry::{self, Bounds, Region, outline};
use contact::CompoundContact;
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
    ($dimension:literal, $shape:ty, $pose:ty, $velocity:ty, $velocity_in_space:path) => {
        use super::*;

        /// A union of convex shapes under one pose. `Compound::from(shape)` makes one of a single shape.
        #[derive(Clone, Debug)]
        pub struct Compound(pub(crate) Hierarchy<$shape>);

        impl From<$shape> for Compound {
            fn from(mut shape: $shape) -> Self {
                let pose = shape.pose;
                shape.set_pose(<$pose>::IDENTITY);
                let mut compound = Self(Hierarchy::new(vec![shape]).expect("one part needs no bound"));
                compound.set_pose(pose);
                compound
            }
        }

        impl Compound {
            /// The parts may overlap. Fails if there are none or over 10,000, or if one has a pose of its own.
            pub fn new(parts: Vec<$shape>) -> Result<Self> {
                check_part_count(parts.len())?;
                Hierarchy::new(parts).map(Self)
            }

            /// The parts, before the pose is applied. Taking one from a mesh makes a shape of every triangle, which needs
            /// about a kilobyte for each.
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
                Bounds::from_support(|axis| {
                    let height = self.0.greatest_height(resized(axis).into());
                    check_support(axis.map(|component| component * height + 0.0))
                })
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
                let velocities = [velocity, other_velocity].map($velocity_in_space);
                let Among { result, parts } = impact::first_impact([&self.0, &other.0], velocities, options.into())?;
                Ok(Among { result: result.resized(), parts })
            }

            /// The points at which this shape is at most `margin` from `other`, each with its own normal. If the two
            /// overlap, moving `other` along those normals until no gap is negative parts them.
            ///
            /// `start_parts` is an earlier result's `parts`. Fails if the margin is negative or over 1e30, or if over
            /// 2,000,000 pairs of parts are within it.
            pub fn contact(
                &self,
                other: &Self,
                margin: f64,
                start_parts: Option<[usize; 2]>,
            ) -> Result<CompoundContact<$dimension>> {
                contact::find([&self.0, &other.0], margin, start_parts).map(CompoundContact::resized)
            }

            /// Where a ray first meets the shape, as [`ray_cast`](crate::ray_cast) finds it for a convex one.
            pub fn ray_cast(
                &self,
                origin: [f64; $dimension],
                direction: [f64; $dimension],
                max_distance: f64,
            ) -> Result<Option<RayHit<$dimension>>> {
                Ok(ray::first_hit(&self.0, &Ray::new(origin, direction, max_distance)?)?.map(RayHit::resized))
            }
        }
    };
}

pub(crate) mod plane {
    compound!(2, geometry::Shape, geometry::Pose, crate::Velocity, crate::Velocity::in_space);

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
    compound!(3, geometry::space::Shape, geometry::space::Pose, crate::space::Velocity, std::convert::identity);

    impl Compound {
        /// A triangle mesh, whose parts are its triangles. A closed mesh is a solid, and an open one is a surface.
        ///
        /// Each triangle is three indices into `vertices`. Repeated vertices, degenerate triangles and any winding are
        /// fine. Fails if an index or a coordinate is out of range, or if there are no triangles or over 1,000,000.
        ///
        /// ```
        /// use convex_lab::space::{Compound, Shape};
        ///
        /// let corners = [[0.0, 0.0, 0.0], [4.0, 0.0, 0.0], [0.0, 4.0, 0.0], [0.0, 0.0, 4.0]];
        /// let solid = Compound::mesh(&corners, &[[0, 1, 2], [0, 1, 3], [0, 2, 3], [1, 2, 3]])?;
        /// let hit = solid.ray_cast([1.0, 1.0, -3.0], [0.0, 0.0, 1.0], f64::INFINITY)?.unwrap();
        /// assert_eq!((hit.distance, hit.normal, hit.part), (3.0, [0.0, 0.0, -1.0], 0));
        ///
        /// let inside = Compound::from(Shape::hull(&[[1.0, 1.0, 0.5]])?);
        /// assert!(solid.query(&inside, Default::default(), None)?.result.intersecting);
        /// # Ok::<(), convex_lab::Error>(())
        /// ```
        pub fn mesh(vertices: &[[f64; 3]], triangles: &[[u32; 3]]) -> Result<Self> {
            Self::rounded_mesh(vertices, triangles, 0.0)
        }

        /// A mesh that is grown by `radius`.
        pub(crate) fn rounded_mesh(vertices: &[[f64; 3]], triangles: &[[u32; 3]], radius: f64) -> Result<Self> {
            Hierarchy::of_mesh(geometry::space::Mesh::new(vertices, triangles)?, radius).map(Self)
        }
    }
}
