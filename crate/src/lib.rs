//! Distance, closest points and penetration depth of convex shapes.
//!
//! Build two [`Shape`]s and [`query`] them. Pass a result's features back in as the next start, and a query on shapes
//! that have barely moved ends at once.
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
//! let next = query(&square, &triangle, Options::new(Algorithm::LinCanny).start(first.features))?;
//! assert_eq!((next.distance, next.iterations), (Some(2.5), 0));
//! # Ok::<(), convex_lab::Error>(())
//! ```

#![deny(missing_docs)]
#![deny(unsafe_code)]
// Much of the crate serves the page alone. The build with all the bindings still reports dead code.
#![cfg_attr(not(feature = "library"), allow(dead_code))]

#[cfg(feature = "bindings")]
mod bindings;
mod error;
mod geometry;
mod hint;
mod lesson;
mod numbers;
mod picture;
mod query;
mod read;
mod scene;
mod world;

/// The same shapes and queries in three dimensions.
pub mod space {
    pub use crate::geometry::space::{Pose, Shape, Support};
    pub use crate::lesson::trace::trace_in_space as trace;
    pub use crate::query::compound::space::Compound;
    pub use crate::query::contact::space::contact;
    pub use crate::query::impact::space::{Velocity, time_of_impact};
    pub use crate::query::space::query;
}

pub use error::Error;
pub use geometry::{Feature, Pose, Shape, Support};
pub use lesson::judge::{Claim, Mistake, judge};
pub use lesson::trace::{BoundaryTest, Step, StepKind, Trace, trace};
pub use query::compound::{Among, plane::Compound};
pub use query::contact::{Contact, ContactPoint, plane::contact};
pub use query::crowd::{NearPair, SweepAndPrune};
pub use query::impact::plane::{Velocity, time_of_impact, time_of_impact_with};
pub use query::impact::{Impact, ImpactOptions};
pub use query::{Algorithm, Options, Proximity, Side, Stop, query};
pub use read::{Points, parse_points, parse_points_from_bytes};
pub use scene::Scene;
pub use world::exercise::{Exercise, exercise};
