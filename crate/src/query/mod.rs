//! The algorithms, and the public query in the plane.
//!
//! A function here is marked `#[inline(always)]` only where the benchmarks are measurably slower without that.

mod algorithm;
pub(crate) mod compound;
pub(crate) mod contact;
pub(crate) mod crowd;
mod difference;
mod dispatch;
pub(crate) mod events;
mod gjk;
pub(crate) mod impact;
mod nesterov;
mod options;
mod pair;
pub(crate) mod plane;
mod proximity;
pub(crate) mod ray;
mod separating_axis;
mod shapes;
mod shortcuts;
pub(crate) mod space;
mod trace;

pub use algorithm::Algorithm;
pub(crate) use dispatch::{query_without_shortcuts, shared_query};
pub(crate) use events::Event;
pub use events::Side;
pub use options::Options;
pub(crate) use proximity::PackedProximity;
pub use proximity::{Proximity, Stop};
pub(crate) use shapes::Shapes;
pub(crate) use trace::{Log, MaybeLog, Trace};

use crate::error::Result;
use crate::geometry::Shape;

/// How far apart two shapes are, or how deeply they overlap.
///
/// For polygons, whether they intersect is exact, and lengths are within 1e-12 of the largest coordinate; for curved
/// shapes, within 1e-9. Fails if a start feature does not exist, if the algorithm needs polygons and a shape is curved,
/// or if brute force is asked for more than 100 million vertex pairs.
///
/// ```
/// use convex_lab::{Options, Shape, query};
///
/// let square = Shape::polygon(&[[0.0, 0.0], [2.0, 0.0], [2.0, 2.0], [0.0, 2.0]])?;
/// let inside = Shape::hull(&[[1.5, 1.0]])?;
/// let result = query(&square, &inside, Options::default())?;
/// assert!(result.intersecting);
/// assert_eq!((result.depth, result.normal), (Some(0.5), Some([1.0, 0.0])));
/// # Ok::<(), convex_lab::Error>(())
/// ```
#[inline(always)]
pub fn query(a: &Shape, b: &Shape, options: Options) -> Result<Proximity> {
    dispatch::inlined_query(a, b, options)
}
