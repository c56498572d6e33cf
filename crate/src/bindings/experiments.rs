//! The lesson page's two experiments. The benchmark runs the race too.

use crate::error::Result;
use crate::world::coherence::Coherence;
use crate::world::race::Race;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CoreRace(Race);

#[wasm_bindgen]
impl CoreRace {
    /// A race between two polygons with this many vertices each.
    pub fn between(vertices: u32) -> Result<Self> {
        Race::new(vertices).map(Self)
    }

    /// Queries the next `frames` frames, and returns the sum of their distances.
    pub fn run(&mut self, algorithm: &str, is_warm: bool, frames: u32) -> Result<f64> {
        self.0.run(algorithm.parse()?, is_warm, frames)
    }

    /// The mean number of dot products in one of the algorithm's queries.
    pub fn work(&mut self, algorithm: &str, is_warm: bool, phase: f64, samples: u32) -> Result<f64> {
        self.0.mean_dot_products(algorithm.parse()?, is_warm, phase, samples)
    }
}

#[wasm_bindgen]
pub struct CoreCoherence(Coherence);

#[wasm_bindgen]
impl CoreCoherence {
    /// The coherence experiment on two polygons with this many vertices each.
    pub fn between(vertices: u32, seed: u32) -> Result<Self> {
        Coherence::new(vertices, seed).map(Self)
    }

    /// The numbers of moves and of dot products in one Lin-Canny walk, which starts cold if there is no `speed`.
    pub fn cost(&mut self, trial: u32, speed: Option<f64>) -> Result<Vec<u32>> {
        self.0.cost(trial, speed).map(Vec::from)
    }
}
