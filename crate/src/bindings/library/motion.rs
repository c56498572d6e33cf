//! Time of impact and sweep and prune.

use super::compound::{Compounds, compounds};
use super::shape::{Slot, table, with_pair};
use super::to_js;
use crate::error::{Result, error};
use crate::query::Shapes;
use crate::{Impact, ImpactOptions, Shape, Stop, SweepAndPrune, Velocity, space, time_of_impact_with};
use serde::Serialize;
use wasm_bindgen::prelude::*;

fn in_plane(slot: u32) -> Result<Shape> {
    match &table().slots[slot as usize] {
        Slot::Plane(shape) => Ok(shape.clone()),
        _ => Err(error!("sweep and prune takes only convex 2D shapes")),
    }
}

#[derive(Serialize)]
struct Hit {
    time: Option<f64>,
    point: Option<Vec<f64>>,
    normal: Option<Vec<f64>>,
    iterations: u32,
    stop: Stop,
    #[serde(skip_serializing_if = "Option::is_none")]
    parts: Option<[usize; 2]>,
}

fn hit<const D: usize>(
    Impact { time, point, normal, iterations, stop }: Impact<D>,
    parts: Option<[usize; 2]>,
) -> JsValue {
    let parts = parts.filter(|_| time.is_some());
    to_js(&Hit { time, point: point.map(Vec::from), normal: normal.map(Vec::from), iterations, stop, parts })
}

/// `motion` is A's velocity and spin, and then B's.
#[wasm_bindgen(
    unchecked_return_type = "{ time: number | undefined, point: number[] | undefined, normal: number[] | undefined, iterations: number, stop: Stop, parts?: [number, number] }"
)]
pub fn find_impact(
    a: usize,
    b: usize,
    motion: &[f64],
    max_time: f64,
    margin: f64,
    skips_parting: bool,
) -> Result<JsValue> {
    let options = ImpactOptions::until(max_time).margin(margin).skip_parting(skips_parting);
    let flat = |side: usize| Velocity { linear: [motion[3 * side], motion[3 * side + 1]], spin: motion[3 * side + 2] };
    let solid = |side: usize| space::Velocity {
        linear: motion.as_chunks().0[2 * side],
        spin: motion.as_chunks().0[2 * side + 1],
    };
    if [a, b].into_iter().any(|slot| matches!(table().slots[slot], Slot::PlaneParts(_) | Slot::SpaceParts(_))) {
        return match compounds(a, b)? {
            Compounds::Plane([a, b]) => {
                a.time_of_impact(flat(0), &b, flat(1), options).map(|found| hit(found.result, Some(found.parts)))
            }
            Compounds::Space([a, b]) => {
                a.time_of_impact(solid(0), &b, solid(1), options).map(|found| hit(found.result, Some(found.parts)))
            }
        };
    }
    with_pair(a, b, |shapes| match shapes {
        Shapes::Plane([a, b]) => time_of_impact_with(a, flat(0), b, flat(1), options).map(|impact| hit(impact, None)),
        Shapes::Space([a, b]) => {
            space::time_of_impact(a, solid(0), b, solid(1), options).map(|impact| hit(impact, None))
        }
    })
}

#[wasm_bindgen]
pub struct CoreCrowd(SweepAndPrune);

#[wasm_bindgen]
impl CoreCrowd {
    pub fn within(margin: f64) -> Result<Self> {
        SweepAndPrune::new(margin).map(Self)
    }

    /// For each near pair: its indices, its distance and its two points.
    pub fn update(&mut self, slots: &[u32]) -> Result<Vec<f64>> {
        let shapes = slots.iter().map(|&slot| in_plane(slot)).collect::<Result<Vec<_>>>()?;
        let mut numbers = Vec::new();
        for pair in self.0.update(&shapes)? {
            numbers.extend_from_slice(&[pair.indices[0].into(), pair.indices[1].into(), pair.distance]);
            numbers.extend_from_slice(pair.points.unwrap_or_default().as_flattened());
        }
        Ok(numbers)
    }

    pub fn reset_cold(&mut self) {
        self.0.reset_cold();
    }
}
