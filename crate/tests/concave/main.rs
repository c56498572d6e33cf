//! Tests of meshes, rays and contact with parts, through the public API.

mod contacts_in_space;
mod contacts_in_the_plane;
mod meshes;
mod models;
#[allow(dead_code, reason = "part of it serves only the other suites")]
#[path = "../plane/cases/random.rs"]
mod random;
mod rays;

use random::Random;
