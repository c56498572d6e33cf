//! Tests of shapes and queries in the plane, through the public API.

mod cases;
mod checks;
mod contacts;
mod crowds;
mod curves;
mod exercises;
mod grid_oracle;
mod impacts;
mod judged;
mod known_answers;
mod outlines;
mod properties;
mod refusals;
mod step_facts;
mod steps;
mod working;

use convex_lab::{Feature, Pose, Shape};
