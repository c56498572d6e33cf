//! Problems to do by hand.

use super::to_js;
use crate::error::Result;
use crate::world::exercise::Syllabus;
use crate::{Exercise, Feature, exercise};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
struct Problem {
    a: Vec<[f64; 2]>,
    b: Vec<[f64; 2]>,
    options: Start,
    link: String,
}

#[derive(Serialize)]
struct Start {
    algorithm: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<[Feature; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    axis: Option<[f64; 2]>,
}

/// The usual number of moves in an algorithm's exercises, and the most.
#[wasm_bindgen]
pub fn exercise_moves(algorithm: &str) -> Result<Vec<u32>> {
    Syllabus::of(algorithm.parse()?).map(|syllabus| vec![syllabus.usual, syllabus.most])
}

#[wasm_bindgen]
pub fn make_exercise(algorithm: &str, seed: u32, moves: u32) -> Result<JsValue> {
    let Exercise { a, b, options, link } = exercise(algorithm.parse()?, seed, moves)?;
    let axis = options.axis.map(|[x, y, _]| [x, y]);
    let options = Start { algorithm: options.algorithm.name(), start: options.start, axis };
    Ok(to_js(&Problem { a, b, options, link }))
}
