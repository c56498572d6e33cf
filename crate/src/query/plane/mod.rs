//! Algorithms for shapes in the plane.

pub(super) mod aim;
pub(crate) mod auto;
pub(crate) mod bisection;
pub(crate) mod brute_force;
pub(super) mod closest_points;
mod contact;
pub(crate) mod direction_search;
mod epa;
pub(crate) mod gjk;
pub(crate) mod lin_canny;
pub(crate) mod minkowski;
pub(crate) mod mpr;
pub(crate) mod nearness;
mod pair;
mod penetration;
pub(crate) mod sat;
mod simplex;
mod support;
pub(crate) mod voronoi;
mod witness;

pub(crate) use pair::{Answer, Pair};
