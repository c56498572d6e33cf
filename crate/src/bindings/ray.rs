//! Ray casts.

use super::exchange::{arguments, result_writer, succeeded};
use super::table::{AnyShape, copy_of};
use crate::{RayHit, ray_cast, space};
use wasm_bindgen::prelude::*;

/// Casts a ray at the shape in `slot`, and returns whether the cast succeeded, which a miss also does. The ray and the
/// hit pass through the exchange array.
#[wasm_bindgen]
pub fn run_ray(slot: usize) -> bool {
    let [x, y, z, dx, dy, dz, max_distance] = arguments();
    // A support function may itself make or move shapes, so the cast works on a copy.
    succeeded(match copy_of(slot) {
        AnyShape::Plane(shape) => ray_cast(&shape, [x, y], [dx, dy], max_distance).map(write_hit),
        AnyShape::Space(shape) => space::ray_cast(&shape, [x, y, z], [dx, dy, dz], max_distance).map(write_hit),
        AnyShape::PlaneParts(shape) => shape.ray_cast([x, y], [dx, dy], max_distance).map(write_hit),
        AnyShape::SpaceParts(shape) => shape.ray_cast([x, y, z], [dx, dy, dz], max_distance).map(write_hit),
    })
}

fn write_hit<const D: usize>(hit: Option<RayHit<D>>) {
    result_writer()
        .optional(hit.map(|hit| hit.distance))
        .vector(hit.map(|hit| hit.point))
        .vector(hit.map(|hit| hit.normal))
        .number(hit.map_or(0, |hit| hit.part as u32));
}
