//! The exact verdict that every algorithm defers to when its answer is within rounding of contact.

use super::Pair;
use crate::geometry::Shape;
use crate::geometry::exact::{turn, turn_between};
use crate::query::{Algorithm, Event, MaybeLog, Options, Trace, shared_query};
use glam::DVec2;
use std::cmp::Ordering;

/// The sign of the gap between the whole shapes, which is recorded as a verdict. It is exact for plain polygons, and
/// for curved or rounded shapes GJK's distance decides.
pub(super) fn gap_sign(pair: &Pair, trace: &mut MaybeLog) -> Ordering {
    let sign = if pair.a.is_polygon() && pair.b.is_polygon() {
        exact_sign(pair.a, pair.b, trace)
    } else {
        // The shapes have been checked, so only a support function can make this query fail.
        let result = shared_query(pair.a, pair.b, Options::new(Algorithm::Gjk));
        pair.has_bad_support.set(pair.has_bad_support.get() || result.is_err());
        result.map_or(Ordering::Equal, |result| result.distance.partial_cmp(&result.depth).unwrap_or(Ordering::Equal))
    };
    trace.record(|| Event::Verdict(sign));
    sign
}

/// Gives `estimate`, the size of a tiny gap or depth between the shapes' cores, its true sign. A curve has no exact
/// test, and gets zero.
#[cold]
pub(super) fn signed_core_gap(pair: &Pair, estimate: f64, trace: &mut MaybeLog) -> f64 {
    if pair.has_curve() {
        return 0.0;
    }
    with_sign(pair, exact_sign(pair.a, pair.b, trace), estimate)
}

/// A gap of the given sign and about the size `estimate`. It is zero only if the sign is, even where the estimate has
/// rounded to nothing.
pub(super) fn with_sign(pair: &Pair, sign: Ordering, estimate: f64) -> f64 {
    let size = if estimate > 0.0 { estimate } else { (pair.rounding / 64.0).max(f64::from_bits(1)) };
    f64::from(sign as i8) * size
}

/// The exact sign of the gap between two polygons, with the work counted in `trace`.
fn exact_sign(a: &Shape, b: &Shape, trace: &mut MaybeLog) -> Ordering {
    let (sign, passes) = sign_by_turning_tangent(a, b);
    trace.dots(passes.saturating_mul(a.polygon.len() + b.polygon.len()));
    sign
}

/// The sign of the gap between the hulls of the two shapes' transformed vertices, and the passes made over them.
///
/// Draw a line from a vertex of A to one of B, and keep turning it left by swapping either end for a vertex on the
/// wrong side. If any line separates the shapes, this one comes to rest on it within half a turn. Nothing here relies
/// on the rounded vertices still being convex.
fn sign_by_turning_tangent(a: &Shape, b: &Shape) -> (Ordering, u32) {
    let Some(first) = world_points(a).find_map(|p| world_points(b).find(|&q| q != p).map(|q| (p, q))) else {
        return (Ordering::Equal, 1);
    };
    let (mut from, mut to) = first;
    let past_half_turn = |from, to| turn_between(first.0, first.1, from, to) < 0.0;
    let mut passes = 0;
    loop {
        passes += 1;
        let before = (from, to);
        for point in world_points(a) {
            if turn(from, to, point) < 0.0 {
                from = point;
                if past_half_turn(from, to) {
                    return (Ordering::Less, passes);
                }
            }
        }
        for point in world_points(b) {
            if turn(from, to, point) > 0.0 {
                to = point;
                if past_half_turn(from, to) {
                    return (Ordering::Less, passes);
                }
            }
        }
        if (from, to) == before {
            break;
        }
    }

    // The shapes are on opposite sides of the line, so they can only meet on it.
    let axis = usize::from(from.x == to.x);
    let sense = (to[axis] - from[axis]).signum();
    let on_line =
        |shape| world_points(shape).filter(|&point| turn(from, to, point) == 0.0).map(|point| sense * point[axis]);
    let (end_of_a, start_of_b) = (on_line(a).fold(f64::MIN, f64::max), on_line(b).fold(f64::MAX, f64::min));
    (if end_of_a < start_of_b { Ordering::Greater } else { Ordering::Equal }, passes + 1)
}

/// A polygon's vertices in world coordinates.
fn world_points(shape: &Shape) -> impl Iterator<Item = DVec2> {
    (0..shape.polygon.len()).map(|index| shape.world_point(index))
}
