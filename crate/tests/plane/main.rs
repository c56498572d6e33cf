//! Tests of shapes and queries in the plane, through the public API.

mod cases;
mod checks;
mod compounds;
mod contacts;
mod crowds;
mod curves;
#[cfg(feature = "lab")]
mod exercises;
mod grid_oracle;
mod impacts;
#[cfg(feature = "lab")]
mod judged;
mod known_answers;
mod manifolds;
mod outlines;
mod properties;
mod refusals;
mod regions;
#[cfg(feature = "lab")]
mod step_facts;
#[cfg(feature = "lab")]
mod steps;
#[cfg(feature = "lab")]
mod working;

use convex_lab::{Feature, Pose, Shape};
