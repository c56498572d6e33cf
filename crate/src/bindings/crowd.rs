//! Sweep and prune.

use super::exchange::{whole_arguments, write_long_result};
use super::table::{AnyShape, copy_of};
use crate::SweepAndPrune;
use crate::error::{Result, error};
use wasm_bindgen::prelude::*;

/// How many numbers each near pair takes in the result.
const NUMBERS_PER_PAIR: usize = 10;

#[wasm_bindgen]
pub struct CoreCrowd(SweepAndPrune);

#[wasm_bindgen]
impl CoreCrowd {
    pub fn within(margin: f64) -> Result<Self> {
        SweepAndPrune::new(margin).map(Self)
    }

    /// The arguments are the slots of `count` shapes. Returns the number of near pairs in the result.
    pub fn update(&mut self, count: usize) -> Result<usize> {
        let convex_in_plane = |slot| match copy_of(slot) {
            AnyShape::Plane(shape) => Ok(shape),
            _ => Err(error!(Unsupported: "sweep and prune takes only convex 2D shapes")),
        };
        let shapes = whole_arguments(count).into_iter().map(convex_in_plane).collect::<Result<Vec<_>>>()?;
        let pairs = self.0.update(&shapes)?;
        write_long_result(NUMBERS_PER_PAIR * pairs.len(), |mut writer| {
            for pair in pairs {
                writer = writer
                    .stop(pair.stop)
                    .number(pair.indices[0])
                    .number(pair.indices[1])
                    .number(pair.distance)
                    .vector(pair.points.map(|points| points[0]))
                    .vector(pair.points.map(|points| points[1]));
            }
        });
        Ok(pairs.len())
    }

    pub fn reset_cold(&mut self) {
        self.0.reset_cold();
    }
}
