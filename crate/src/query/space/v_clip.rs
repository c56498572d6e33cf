//! The closest-feature walk in space (Lin and Canny 1991), made reliable by the ideas of V-Clip (Mirtich 1998).
//!
//! A move to a larger feature lowers the distance, and a move to a feature's own border keeps it.

use super::closest_points::{ClosestPoints, closest_points};
use super::gjk;
use super::pair::{Answer, Pair};
use super::voronoi::{Location, face_facing, locate};
use crate::geometry::Feature;
use crate::query::events::{Boundary, RegionTest, Verdict};
use crate::query::{Event, Side, Stop, Trace};

/// This many moves without lowering the distance mean that rounding has the walk going in circles.
const MAX_IDLE_STEPS: u32 = 32;

/// Where one shape's closest point lies, relative to the Voronoi region of the other shape's feature.
#[derive(Clone, Copy)]
enum RegionOutcome {
    /// In the feature's region.
    Inside,
    /// Across the plane that the region shares with this neighbour.
    Beside(Feature),
    /// Behind the feature on this side. The walk should jump to this face, which faces the point.
    Behind(Side, Feature),
    /// On the feature, or inside its shape.
    Meeting,
    /// Outside the region, but rounding has left no move to trust.
    Stall,
}

/// Walks from `features` to the closest pair, and hands over to GJK and EPA if the shapes meet or the walk stalls. The
/// numbered comments are the lines of the page's pseudocode.
pub(crate) fn solve(pair: &Pair, mut features: [Feature; 2], trace: &mut impl Trace) -> Answer {
    let (mut moves, mut idle, mut least) = (0, 0, f64::MAX);
    loop {
        // 1. Find the pair's closest points.
        let ([on_a, on_b], closest) = (features, closest_points(pair, features));
        trace.dots(8);
        (least, idle) =
            if closest.distance < least - pair.rounding { (closest.distance, 0) } else { (least, idle + 1) };

        // 2. p_B outside A's region? Move A.
        // If only B's closest point is on its feature's border, B moves first. So the walk is never on two faces.
        let mut found = match closest.borders {
            [None, Some(_)] => RegionOutcome::Inside,
            _ => test_region(pair, Side::A, features, &closest, idle < MAX_IDLE_STEPS, trace),
        };
        if let RegionOutcome::Beside(neighbour) = found {
            (features, moves) = ([neighbour, on_b], moves + 1);
            continue;
        }

        // 3. p_A outside B's region? Move B.
        if let RegionOutcome::Inside = found {
            found = test_region(pair, Side::B, features, &closest, idle < MAX_IDLE_STEPS, trace);
        }
        features = match found {
            RegionOutcome::Beside(neighbour) => [on_a, neighbour],

            // 4. Both inside: this is the answer.
            RegionOutcome::Inside => return answer(&closest, features, moves),

            // 5. They meet? Hand over for depth. GJK and EPA do that, and also finish a walk that has stalled.
            RegionOutcome::Meeting | RegionOutcome::Stall => {
                let way_out = gjk::solve_without_steps(&Pair::new(pair.a, pair.b), Some(features), &mut trace.log());
                return Answer { iterations: moves, ..way_out };
            }

            // 6. A point behind? Jump to face it.
            RegionOutcome::Behind(Side::A, facing) => [facing, on_b],
            RegionOutcome::Behind(Side::B, facing) => [on_a, facing],
        };
        moves += 1;
    }
}

/// Tests `side`'s region against the other side's closest point, unless the features meet, and records the verdict. A
/// point outside the region is a stall if `may_move` is not set, or if no neighbour leads closer.
#[inline(always)]
fn test_region(
    pair: &Pair,
    side: Side,
    features: [Feature; 2],
    closest: &ClosestPoints,
    may_move: bool,
    trace: &mut impl Trace,
) -> RegionOutcome {
    let points = closest.points;
    if closest.distance <= pair.contact_margin() {
        trace.record(|| Event::FeaturesMeet { features, points });
        return RegionOutcome::Meeting;
    }
    let outcome = match locate(pair, side, features[side as usize], closest, trace) {
        Location::Inside => Some((RegionOutcome::Inside, Verdict::Inside)),
        Location::Beside(next) => {
            may_move.then_some((RegionOutcome::Beside(next), Verdict::Move(Boundary::Next, next)))
        }
        Location::Behind(point) => {
            let polytope = if side == Side::A { &pair.a.polytope } else { &pair.b.polytope };
            may_move.then_some(match face_facing(polytope, point, pair.contact_margin(), &mut trace.log()) {
                Some(face) => (RegionOutcome::Behind(side, face), Verdict::Move(Boundary::Behind, face)),
                None => (RegionOutcome::Meeting, Verdict::Overlap),
            })
        }
        Location::AcrossFace => None,
    };
    let Some((found, verdict)) = outcome else {
        trace.record(|| Event::Stalled { features, points });
        return RegionOutcome::Stall;
    };
    trace.record(|| Event::Region(RegionTest { side, features, points, verdict }));
    found
}

/// The closest points of `features`, as the answer of a walk that has converged on them.
#[inline]
pub(crate) fn answer(closest: &ClosestPoints, features: [Feature; 2], iterations: u32) -> Answer {
    let ClosestPoints { points, toward: normal, distance: gap, .. } = *closest;
    Answer { gap, points, normal, features, iterations, stop: Stop::Converged }
}
