//! Shapes in three dimensions.

mod hull;
mod mesh;
mod polytope;
mod pose;
mod shape;
pub(crate) mod surface;
pub(crate) mod vector;

pub(crate) use mesh::Mesh;
pub(crate) use polytope::{NO_EDGE, Polytope};
pub use pose::Pose;
pub(crate) use shape::Curve;
pub use shape::{Shape, Support};
