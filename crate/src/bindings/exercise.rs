//! Problems to do by hand.

use super::to_js;
use crate::error::Result;
use crate::world::exercise::ExerciseGenerator;
use crate::{Exercise, Feature};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// An [`Exercise`] as JavaScript gets it.
#[derive(Serialize)]
struct JsExercise {
    a: Vec<[f64; 2]>,
    b: Vec<[f64; 2]>,
    options: JsOptions,
    link: String,
}

/// An exercise's options, as `query` takes them in JavaScript.
#[derive(Serialize)]
struct JsOptions {
    algorithm: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<[Feature; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    axis: Option<[f64; 2]>,
}

/// The fewest moves in one kind of exercise, the usual number, and the most.
#[wasm_bindgen]
pub fn exercise_moves(name: &str) -> Result<Vec<u32>> {
    ExerciseGenerator::named(name).map(|kind| vec![kind.min_moves, kind.default_moves, kind.max_moves])
}

/// The answer to a `minkowski` exercise: for each vertex of A − B in turn, an index into A and an index into B.
#[wasm_bindgen]
pub fn exercise_outline(seed: u32, moves: u32) -> Result<Vec<u32>> {
    let outline = ExerciseGenerator::named("minkowski")?.problem(seed, moves)?.outline();
    Ok(outline.iter().flatten().flatten().map(|&index| index as u32).collect())
}

#[wasm_bindgen]
pub fn make_exercise(name: &str, seed: u32, moves: u32) -> Result<JsValue> {
    let Exercise { a, b, options, link } = ExerciseGenerator::named(name)?.problem(seed, moves)?.to_exercise();
    let axis = options.axis.map(|[x, y, _]| [x, y]);
    let options = JsOptions { algorithm: options.algorithm.name(), start: options.start, axis };
    Ok(to_js(&JsExercise { a, b, options, link }))
}
