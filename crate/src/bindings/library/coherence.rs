//! The coherence experiment, for the lesson page.

use crate::error::Result;
use crate::world::coherence::Coherence;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CoreCoherence(Coherence);

#[wasm_bindgen]
impl CoreCoherence {
    pub fn between(vertices: u32, seed: u32) -> Result<Self> {
        Coherence::new(vertices, seed).map(Self)
    }

    pub fn cost(&mut self, trial: u32, speed: Option<f64>) -> Result<Vec<u32>> {
        self.0.cost(trial, speed).map(Vec::from)
    }
}
