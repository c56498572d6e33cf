//! The closest-feature walk (Lin and Canny 1991), with the escape from behind an edge of V-Clip (Mirtich 1998).
//!
//! Why it ends: a move from a vertex to an edge, and a jump, lower the distance between the two features. A move from
//! an edge to one of its ends keeps the distance and lowers the number of edges in the pair. So no pair comes twice.

mod budget;
#[cfg(test)]
mod tests;
mod tracked;

pub(super) use budget::{Budget, UnfinishedWalk};
pub(crate) use tracked::TrackedFeatures;

use super::{Answer, Pair, penetration};
use crate::geometry::Feature::{self, Edge, Vertex};
use crate::geometry::Shape;
use crate::query::{Side, Stop, Trace};
use glam::DVec2;
use tracked::RegionOutcome;

/// Where a walk begins when it is given no features.
pub(crate) const COLD_START: [Feature; 2] = [Vertex(0); 2];

/// How a round ends.
#[repr(u32)] // A plain tag lets the compiler go straight from one round to the next.
enum RoundOutcome {
    Moved([Feature; 2]),
    Answered(Answer),
    /// The walk needs a jump or a depth, and its budget does not allow that.
    Stopped,
}

/// One round of Lin-Canny: tests a feature of each polygon, and moves one of them, gives the answer, or stops because
/// `budget` allows no jump or no depth.
///
/// `moves` counts the moves so far. The numbered comments are the lines of the page's pseudocode.
#[inline(always)]
fn round(pair: &Pair, [on_a, on_b]: [Feature; 2], moves: u32, budget: Budget, trace: &mut impl Trace) -> RoundOutcome {
    // 1. Find the pair's closest points.
    let tracked = TrackedFeatures::measure(pair, [on_a, on_b], trace);

    // 2. p_B outside A's region? Move A.
    let mut found = tracked.test_region(Side::A, budget, trace);
    if let RegionOutcome::Beside(neighbour) = found {
        return RoundOutcome::Moved([neighbour, on_b]);
    }

    // 3. p_A outside B's region? Move B.
    if let RegionOutcome::Inside = found {
        found = tracked.test_region(Side::B, budget, trace);
    }
    match found {
        RegionOutcome::Beside(neighbour) => RoundOutcome::Moved([on_a, neighbour]),

        // 4. Both inside: this is the answer.
        RegionOutcome::Inside => RoundOutcome::Answered(tracked.answer(moves, Stop::Converged)),

        // 5. They meet? Hand over for depth.
        RegionOutcome::Meeting if budget.finds_depth => {
            RoundOutcome::Answered(Answer { iterations: moves, ..penetration::solve(pair.a, pair.b, &mut trace.log()) })
        }

        // 6. A point behind? Jump to face it.
        RegionOutcome::Behind(Side::A, facing) => RoundOutcome::Moved([facing, on_b]),
        RegionOutcome::Behind(Side::B, facing) => RoundOutcome::Moved([on_a, facing]),

        RegionOutcome::Meeting | RegionOutcome::TooFar => RoundOutcome::Stopped,
    }
}

/// Repeats rounds from `features` until one gives the answer, or returns where the walk was when `budget` stopped it. A
/// walk that is not brief and runs out of moves gives its last features as an estimate.
#[inline(always)]
pub(super) fn walk<T: Trace>(
    pair: &Pair,
    mut features: [Feature; 2],
    budget: Budget,
    trace: &mut T,
) -> Result<Answer, UnfinishedWalk> {
    let mut moves = 0;
    while moves < budget.moves {
        // Every arm makes the same call. Naming the kinds of the features gets a copy of the round that is compiled
        // for those kinds, with no further test of them. A walk that records its steps has no need of that speed.
        let outcome = match features {
            _ if !T::IS_SILENT => round(pair, features, moves, budget, trace),
            [Vertex(i), Vertex(j)] => round(pair, [Vertex(i), Vertex(j)], moves, budget, trace),
            [Vertex(i), Edge(j)] => round(pair, [Vertex(i), Edge(j)], moves, budget, trace),
            [Edge(i), Vertex(j)] => round(pair, [Edge(i), Vertex(j)], moves, budget, trace),
            [on_a, on_b] => round(pair, [Edge(on_a.index()), Edge(on_b.index())], moves, budget, trace),
        };
        match outcome {
            RoundOutcome::Moved(next) => (features, moves) = (next, moves + 1),
            RoundOutcome::Answered(answer) => return Ok(answer),
            RoundOutcome::Stopped if budget.is_brief => break,
            RoundOutcome::Stopped => return Err(UnfinishedWalk { toward: DVec2::ZERO, features, moves }),
        }
    }
    if budget.is_brief {
        let toward = pair.corner_b(features[1].index()).point - pair.corner_a(features[0].index()).point;
        return Err(UnfinishedWalk { toward, features, moves });
    }
    Ok(estimate(pair.a, pair.b, features, moves))
}

/// Walks all the way from `start` to the closest pair of features, and finds the depth if the polygons overlap.
#[inline(always)]
pub(crate) fn solve(pair: &Pair, start: [Feature; 2], trace: &mut impl Trace) -> Answer {
    let Ok(answer) = walk(pair, start, Budget::whole(pair), trace) else { unreachable!("a whole walk never gives up") };
    answer
}

/// The closest points of `features`, as the estimate of a walk that has run out of moves.
#[cold]
fn estimate(a: &Shape, b: &Shape, features: [Feature; 2], moves: u32) -> Answer {
    TrackedFeatures::measure(&Pair::new(a, b), features, &mut ()).answer(moves, Stop::IterationLimit)
}
