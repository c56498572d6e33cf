//! The time of impact.

use super::exchange::{arguments, result_writer, succeeded};
use super::table::{AnyPair, with_pair};
use crate::query::Shapes;
use crate::{Impact, ImpactOptions, Velocity, space, time_of_impact};
use wasm_bindgen::prelude::*;

/// Finds the time of impact of the shapes in two slots, and returns whether that succeeded. The other arguments and the
/// result pass through the exchange array.
#[wasm_bindgen]
pub fn run_impact(a: usize, b: usize) -> bool {
    let [max_time, margin, skips_parting, motion @ ..] = arguments::<15>();
    let options = ImpactOptions::until(max_time).margin(margin).skip_parting(skips_parting != 0.0);
    // The vectors are A's velocity and spin, and then B's. A spin in the plane is the first number of its vector.
    let vectors = motion.as_chunks::<3>().0;
    let solid = |side: usize| space::Velocity { linear: vectors[2 * side], spin: vectors[2 * side + 1] };
    let flat = |side: usize| {
        let space::Velocity { linear: [x, y, _], spin: [spin, ..] } = solid(side);
        Velocity { linear: [x, y], spin }
    };
    succeeded(with_pair(a, b, |pair| match pair {
        AnyPair::Convex(Shapes::Plane([a, b])) => {
            time_of_impact(a, flat(0), b, flat(1), options).map(|found| write_impact(found, None))
        }
        AnyPair::Convex(Shapes::Space([a, b])) => {
            space::time_of_impact(a, solid(0), b, solid(1), options).map(|found| write_impact(found, None))
        }
        AnyPair::PlaneParts([a, b]) => {
            a.time_of_impact(flat(0), b, flat(1), options).map(|found| write_impact(found.result, Some(found.parts)))
        }
        AnyPair::SpaceParts([a, b]) => {
            a.time_of_impact(solid(0), b, solid(1), options).map(|found| write_impact(found.result, Some(found.parts)))
        }
    }))
}

fn write_impact<const D: usize>(found: Impact<D>, parts: Option<[usize; 2]>) {
    result_writer()
        .stop(found.stop)
        .number(found.iterations)
        .features(None)
        .parts(parts.filter(|_| found.time.is_some()))
        .vector(found.normal)
        .optional(found.time)
        .vector(found.point);
}
