//! Shapes with parts. Either shape of a pair may be a convex one.

use super::shape::{Slot, options, store, table};
use super::to_js;
use super::trace::Outcome;
use crate::error::{Result, error};
use crate::geometry::limits::mixed_dimensions;
use crate::{Among, Compound, space};
use wasm_bindgen::prelude::*;

/// The shapes in these slots, each grown by `radius`, as one. Returns its slot.
#[wasm_bindgen]
pub fn new_compound(slots: &[usize], radius: f64) -> Result<usize> {
    let (mut flat, mut solid) = (Vec::new(), Vec::new());
    for &slot in slots {
        match table().slots[slot].clone() {
            Slot::Plane(shape) => flat.push(shape.rounded(radius)?),
            Slot::Space(shape) => solid.push(shape.rounded(radius)?),
            _ => unreachable!("JavaScript passes only convex parts"),
        }
    }
    Ok(store(match (flat.is_empty(), solid.is_empty()) {
        (_, true) => Slot::PlaneParts(Compound::new(flat)?),
        (true, _) => Slot::SpaceParts(space::Compound::new(solid)?),
        _ => return Err(error!("some parts are 2D and some 3D; all must have the same dimension")),
    }))
}

#[wasm_bindgen(unchecked_return_type = "number[][][] | undefined")]
pub fn part_vertices(slot: usize) -> JsValue {
    fn lists<const D: usize>(parts: impl Iterator<Item = Vec<[f64; D]>>) -> JsValue {
        to_js(&parts.map(|points| points.into_iter().map(Vec::from).collect::<Vec<_>>()).collect::<Vec<_>>())
    }
    match &table().slots[slot] {
        Slot::PlaneParts(shape) => lists(shape.parts().map(crate::Shape::vertices)),
        Slot::SpaceParts(shape) => lists(shape.parts().map(space::Shape::vertices)),
        _ => JsValue::UNDEFINED,
    }
}

pub(super) enum Compounds {
    Plane([Compound; 2]),
    Space([space::Compound; 2]),
}

/// Copies, because a support function may itself use the table.
pub(super) fn compounds(a: usize, b: usize) -> Result<Compounds> {
    let with_parts = |slot: Slot| match slot {
        Slot::Plane(shape) => Slot::PlaneParts(shape.into()),
        Slot::Space(shape) => Slot::SpaceParts((*shape).into()),
        other => other,
    };
    match [a, b].map(|slot| table().slots[slot].clone()).map(with_parts) {
        [Slot::PlaneParts(a), Slot::PlaneParts(b)] => Ok(Compounds::Plane([a, b])),
        [Slot::SpaceParts(a), Slot::SpaceParts(b)] => Ok(Compounds::Space([a, b])),
        _ => Err(mixed_dimensions()),
    }
}

/// Takes the last winner's parts, if there are any, and then the arguments of `run_query`. Gives the result and its parts.
#[wasm_bindgen(unchecked_return_type = "[any, [number, number]]")]
#[allow(clippy::too_many_arguments)]
pub fn query_parts(
    winner: &[usize],
    a: usize,
    b: usize,
    algorithm: usize,
    start_a: u32,
    start_b: u32,
    x: f64,
    y: f64,
    z: f64,
    tolerance: f64,
) -> Result<JsValue> {
    fn found<const D: usize>(Among { result, parts }: Among<crate::Proximity<D>>) -> JsValue {
        to_js(&(Outcome::new(result.resized(), D), parts))
    }
    let (options, winner) = (options(algorithm, [start_a, start_b], [x, y, z], tolerance), winner.try_into().ok());
    match compounds(a, b)? {
        Compounds::Plane([a, b]) => a.query(&b, options, winner).map(found),
        Compounds::Space([a, b]) => a.query(&b, options, winner).map(found),
    }
}
