//! A query with its steps.

use super::shape::{options, with_pair};
use super::to_js;
use crate::error::Result;
use crate::lesson::trace::publish;
use crate::{Feature, Step, Stop};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
struct Trace {
    result: Outcome,
    steps: Vec<Step<Vec<f64>>>,
}

/// A [`Proximity`](crate::Proximity) of either dimension.
#[derive(Serialize)]
pub(super) struct Outcome {
    intersecting: bool,
    distance: Option<f64>,
    depth: Option<f64>,
    point_a: Option<Vec<f64>>,
    point_b: Option<Vec<f64>>,
    normal: Option<Vec<f64>>,
    features: Option<[Feature; 2]>,
    iterations: u32,
    stop: Stop,
}

impl Outcome {
    pub fn new(found: crate::Proximity<3>, dimension: usize) -> Self {
        let crate::Proximity { intersecting, distance, depth, features, iterations, stop, .. } = found;
        let [point_a, point_b, normal] =
            [found.point_a, found.point_b, found.normal].map(|point| point.map(|point| point[..dimension].to_vec()));
        Self { intersecting, distance, depth, point_a, point_b, normal, features, iterations, stop }
    }
}

/// Takes the arguments of `run_query`.
#[wasm_bindgen]
#[allow(clippy::too_many_arguments)]
pub fn run_trace(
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
    with_pair(a, b, |shapes| {
        let dimension = if shapes.are_in_space() { 3 } else { 2 };
        let options = options(algorithm, [start_a, start_b], [x, y, z], tolerance);
        let (found, steps) = publish(shapes, options, |point| point.to_array()[..dimension].to_vec())?;
        Ok(to_js(&Trace { result: Outcome::new(found, dimension), steps }))
    })
}
