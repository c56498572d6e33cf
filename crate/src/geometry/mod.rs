//! Shapes, poses, hulls and exact predicates.

mod curve;
pub(crate) mod degrees;
mod envelope;
pub(crate) mod exact;
mod feature;
pub(crate) mod hull;
pub(crate) mod limits;
pub(crate) mod outline;
mod polygon;
mod pose;
mod shape;
pub(crate) mod space;
pub(crate) mod vector;

pub use curve::Support;
pub use feature::Feature;
pub(crate) use feature::{MAX_INDEX, PackedFeatures};
pub(crate) use polygon::{Corner, Polygon};
pub use pose::Pose;
pub use shape::Shape;
