//! Shapes, poses, hulls and exact predicates.

mod bounding;
mod bounds;
mod curve;
pub(crate) mod degrees;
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

pub use bounds::Bounds;
pub(crate) use curve::Curve;
pub use curve::Support;
pub use feature::Feature;
pub(crate) use feature::{MAX_INDEX, PackedFeatures};
pub use outline::Region;
pub(crate) use polygon::{Corner, Polygon};
pub use pose::Pose;
pub use shape::Shape;
