//! Distance, closest points and penetration depth of convex shapes.
//!
//! Build two [`Shape`]s and [`query`] them. Start the next query from the result, and on shapes that have barely
//! moved it ends at once.
//!
//! ```
//! use convex_lab::{Algorithm, Options, Pose, Shape, query};
//!
//! let square = Shape::polygon(&[[0.0, 0.0], [2.0, 0.0], [2.0, 2.0], [0.0, 2.0]])?;
//! let mut triangle = Shape::hull(&[[5.0, 1.0], [7.0, 0.0], [7.0, 2.0]])?;
//!
//! let first = query(&square, &triangle, Options::new(Algorithm::LinCanny))?;
//! assert_eq!(first.distance, Some(3.0));
//!
//! triangle.set_pose(Pose::new([-0.5, 0.0], 0.0)?);
//! let next = query(&square, &triangle, Options::new(Algorithm::LinCanny).start_from(&first))?;
//! assert_eq!((next.distance, next.iterations), (Some(2.5), 0));
//! # Ok::<(), convex_lab::Error>(())
//! ```
//!
//! The `lab` feature, which is on by default, adds scenes, step-by-step traces, exercises and the file reader. With
//! `default-features = false` the crate is only the shapes and their queries.

#![deny(missing_docs)]
#![deny(unsafe_code)]
// Some code is called only by the layers that a feature adds. The build with every layer still reports dead code.
#![cfg_attr(not(feature = "bindings"), allow(dead_code))]
#![cfg_attr(not(feature = "lab"), allow(unused_imports))]

mod error;
mod geometry;
mod hint;
mod query;

#[cfg(feature = "bindings")]
mod bindings;
#[cfg(feature = "lab")]
mod lesson;
#[cfg(feature = "lab")]
mod numbers;
#[cfg(feature = "lab")]
mod picture;
#[cfg(feature = "lab")]
mod read;
#[cfg(feature = "lab")]
mod scene;
#[cfg(feature = "lab")]
mod world;

/// Shapes and queries in three dimensions.
pub mod space {
    pub use crate::geometry::space::{Pose, Shape, Support};
    #[cfg(feature = "lab")]
    pub use crate::lesson::trace::trace_in_space as trace;
    pub use crate::query::compound::space::Compound;
    pub use crate::query::contact::space::contact;
    pub use crate::query::impact::space::{Velocity, time_of_impact};
    pub use crate::query::ray::ray_cast_in_space as ray_cast;
    pub use crate::query::space::query;
}

pub use error::{Error, ErrorKind};
pub use geometry::{Bounds, Feature, Pose, Region, Shape, Support};
pub use query::compound::{Among, contact::CompoundContact, plane::Compound};
pub use query::contact::{Contact, ContactPoint, plane::contact};
pub use query::crowd::{NearPair, SweepAndPrune};
pub use query::impact::plane::{Velocity, time_of_impact};
pub use query::impact::{Impact, ImpactOptions};
pub use query::ray::{RayHit, ray_cast};
pub use query::{Algorithm, Options, Proximity, Side, Stop, query};

#[cfg(feature = "lab")]
pub use {
    lesson::judge::{Claim, Mistake, judge},
    lesson::trace::{BoundaryTest, Step, StepKind, Trace, trace},
    read::shape::{ParsedShape, parse_shape, parse_shape_from_bytes},
    read::{Points, parse_points, parse_points_from_bytes},
    scene::Scene,
    world::exercise::{Exercise, exercise},
};
