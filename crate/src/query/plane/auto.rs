//! The fastest way for two polygons: O(log n + log m) at worst while they are apart, and O(1) when little has changed.

use super::lin_canny::{self, Budget};
use super::{Answer, Pair, aim::aim, bisection, support::climb};
use crate::geometry::{Feature, Shape};
use crate::query::{Event, PackedProximity, Trace};
use glam::DVec2;

/// Up to this many vertices in the two polygons, walking from a good guess beats a bisection.
pub(in crate::query) const FEW_VERTICES: u32 = 32;
/// Above this many vertices, aiming beats a bisection.
pub(in crate::query) const MANY_VERTICES: u32 = 256;
/// Above this many vertices, a warm walk that must move at all has too far to go.
const TOO_MANY_TO_WALK: u32 = 3_000;

/// Stores the distance or depth of two polygons in `result`, by whichever method suits their size and the start.
///
/// The numbered comments, here and in `aim_and_bisect`, are the lines of the page's pseudocode.
pub(crate) fn solve(pair: &Pair, start: Option<[Feature; 2]>, result: &mut PackedProximity, trace: &mut impl Trace) {
    let vertices = pair.a.polygon.len() + pair.b.polygon.len();
    // 1. Try the last answer, or a guess.
    let (features, budget) = match start {
        _ if vertices <= FEW_VERTICES => (start.unwrap_or_else(|| guess(pair, trace)), Budget::whole(pair)),
        Some(features) => (features, Budget::brief(if vertices > TOO_MANY_TO_WALK { 1 } else { 12 })),
        None => return solve_without_start(pair.a, pair.b, pair.between_centres(), 0, result, trace),
    };
    // 2. Walk a few moves.
    match lin_canny::walk(pair, features, budget, trace) {
        Ok(answer) => *result = pair.report(answer).into(),
        Err(unfinished) => solve_without_start(pair.a, pair.b, unfinished.toward, unfinished.moves, result, trace),
    }
}

/// Stores the answer of [`aim_and_bisect`] in `result`. It takes the shapes and builds a pair of its own, so that the
/// caller's pair can stay in registers.
#[inline(never)]
fn solve_without_start(
    a: &Shape,
    b: &Shape,
    toward: DVec2,
    moves: u32,
    result: &mut PackedProximity,
    trace: &mut impl Trace,
) {
    let pair = &Pair::new(a, b);
    *result = pair.report(aim_and_bisect(pair, toward, moves, trace)).into();
}

/// Finds the closest features of large polygons that have no good start. `toward` runs from any point of A to any point
/// of B, and `moves` counts the moves already made.
fn aim_and_bisect(pair: &Pair, mut toward: DVec2, mut moves: u32, trace: &mut impl Trace) -> Answer {
    // 3. Among many vertices, aim at the gap.
    if pair.a.polygon.len() + pair.b.polygon.len() > MANY_VERTICES {
        let (features, tries) = aim(pair, toward, trace);
        match lin_canny::walk(pair, features, Budget::brief(5), trace) {
            Ok(answer) => return Answer { iterations: moves + tries + answer.iterations, ..answer },
            Err(unfinished) => (toward, moves) = (unfinished.toward, moves + tries + unfinished.moves),
        }
    }
    // 4. Still far? Bisect.
    let (features, halvings) = bisection::narrow(pair, toward, trace);
    // 5. The walk proves the answer, and notices overlap.
    let answer = lin_canny::solve(pair, features, trace);
    Answer { iterations: moves + halvings + answer.iterations, ..answer }
}

/// The vertices that face each other along the line between the centres.
pub(in crate::query) fn guess(pair: &Pair, trace: &mut impl Trace) -> [Feature; 2] {
    let toward = pair.between_centres();
    let corners =
        [climb(&pair.a.polygon, toward, 0, trace), climb(&pair.b.polygon, pair.b_to_a.unrotate(-toward), 0, trace)];
    trace.record(|| Event::Guess(corners));
    [Feature::Vertex(corners[0]), Feature::Vertex(corners[1])]
}
