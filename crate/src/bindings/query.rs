//! Distance queries, with and without their steps.

use super::exchange::{arguments, features_from_codes, result_writer, succeeded};
use super::table::{AnyPair, with_pair};
use super::to_js;
use crate::error::Result;
use crate::lesson::trace::run_and_export_steps;
use crate::query::Shapes;
use crate::{Algorithm, Options, Proximity, query, space};
use wasm_bindgen::prelude::*;

/// The number that stands for the algorithm of this name in a query's arguments.
#[wasm_bindgen]
pub fn algorithm_code(name: &str) -> Result<usize> {
    let algorithm: Algorithm = name.parse()?;
    Ok(Algorithm::ALL.iter().take_while(|&&each| each != algorithm).count())
}

/// The query's options, and the pair of parts to measure first.
#[inline]
fn read_options() -> (Options, Option<[usize; 2]>) {
    let [feature_a, feature_b, part_a, part_b, x, y, z, algorithm, tolerance] = arguments();
    let options = Options {
        algorithm: Algorithm::ALL[algorithm as usize],
        start: features_from_codes([feature_a, feature_b]),
        axis: (!x.is_nan()).then_some([x, y, z]),
        tolerance,
    };
    (options, (part_a >= 0.0).then_some([part_a as usize, part_b as usize]))
}

#[inline(always)]
fn write_proximity<const D: usize>(found: Proximity<D>, parts: Option<[usize; 2]>) {
    result_writer()
        .stop(found.stop)
        .number(found.iterations)
        .features(found.features)
        .parts(parts)
        .vector(found.normal)
        .number(found.intersecting)
        .optional(found.distance)
        .optional(found.depth)
        .vector(found.point_a)
        .vector(found.point_b);
}

/// Runs a distance query on the shapes in two slots, and returns whether it succeeded. The options and the result pass
/// through the exchange array.
#[wasm_bindgen]
pub fn run_query(a: usize, b: usize) -> bool {
    let (options, parts) = read_options();
    succeeded(with_pair(a, b, |pair| match pair {
        AnyPair::Convex(Shapes::Plane([a, b])) => query(a, b, options).map(|found| write_proximity(found, None)),
        AnyPair::Convex(Shapes::Space([a, b])) => space::query(a, b, options).map(|found| write_proximity(found, None)),
        AnyPair::PlaneParts([a, b]) => {
            a.query(b, options, parts).map(|found| write_proximity(found.result, Some(found.parts)))
        }
        AnyPair::SpaceParts([a, b]) => {
            a.query(b, options, parts).map(|found| write_proximity(found.result, Some(found.parts)))
        }
    }))
}

/// Takes its arguments and leaves its result as [`run_query`] does, and returns the steps.
#[wasm_bindgen(unchecked_return_type = "Step<number[]>[]")]
pub fn run_trace(a: usize, b: usize) -> Result<JsValue> {
    let (options, _) = read_options();
    with_pair(a, b, |pair| {
        let shapes = pair.convex("trace")?;
        let dimension = if shapes.are_in_space() { 3 } else { 2 };
        let (found, steps) = run_and_export_steps(shapes, options, |point| point.to_array()[..dimension].to_vec())?;
        write_proximity(found, None);
        Ok(to_js(&steps))
    })
}
