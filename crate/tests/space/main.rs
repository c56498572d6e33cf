//! Tests of shapes and queries in space, through the public API.

mod cases;
mod checks;
mod compounds;
mod contacts;
mod curves;
mod cylinders;
mod hulls;
mod manifolds;
mod properties;
#[allow(dead_code, reason = "part of it serves only the plane")]
#[path = "../plane/cases/random.rs"]
mod random;
mod resting_casts;
#[cfg(feature = "lab")]
#[path = "../plane/step_facts.rs"]
mod step_facts;
#[cfg(feature = "lab")]
mod steps;

use convex_lab::Feature;
use convex_lab::space::{Pose, Shape};
use random::Random;
