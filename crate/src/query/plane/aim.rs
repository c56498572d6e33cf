//! A shortcut to the closest vertices of finely divided polygons, by the secant method.
//!
//! In the right direction, the vertices that face each other are joined by a line that runs the same way. Among many
//! vertices the line's deviation from the direction changes almost smoothly, so a few tries find where it is zero. No
//! answer depends on that: a miss only leaves more for the walk and the bisection to do.

use super::Pair;
use crate::geometry::{Feature, vector::rescaled};
use crate::query::{Event, Trace};
use glam::DVec2;

const MOST_TRIES: u32 = 6;

/// Guesses the closest vertices by trying a few directions, the first of which is `toward`, from any point of A to any
/// point of B. Returns the vertices to walk from, and the number of tries.
pub(in crate::query) fn aim(pair: &Pair, toward: DVec2, trace: &mut impl Trace) -> ([Feature; 2], u32) {
    // Directions are `ahead` plus a multiple of its perpendicular, so they need no square root.
    let ahead = rescaled(toward);
    // A turn smaller than this passes only a few vertices, so the next turn would pass about one.
    let least_turn = 24.0 / f64::from(pair.a.polygon.len() + pair.b.polygon.len());
    let (mut slope, mut turn, mut last_deviation, mut tries) = (0.0, f64::MAX, 0.0, 0);
    loop {
        let direction = ahead + ahead.perp() * slope;
        let corners = pair.facing_corners(direction);
        tries += 1;
        trace.supports(2);
        trace.dots(2);
        trace.record(|| Event::Aim { direction, corners });
        let found = ([Feature::Vertex(corners[0]), Feature::Vertex(corners[1])], tries);
        if turn.abs() < least_turn || tries == MOST_TRIES {
            return found;
        }

        let deviation = direction.perp_dot(pair.corner_b(corners[1]).point - pair.corner_a(corners[0]).point);
        // The first turn is the one that would be right for two circles.
        turn = if tries == 1 {
            deviation / ahead.dot(pair.between_centres())
        } else {
            turn * (deviation / (last_deviation - deviation))
        };
        (slope, last_deviation) = (slope + turn, deviation);
        if !(-2.0..2.0).contains(&slope) {
            return found;
        }
    }
}
