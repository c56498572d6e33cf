//! GJK's distance form.

use super::{LIMIT, Simplex, SupportMap};
use crate::query::difference::{Vector, probe};
use crate::query::events::Finding;
use crate::query::nesterov::Momentum;
use crate::query::{Event, Stop, Trace};

/// What GJK's last simplex shows.
pub(crate) enum Ending<V> {
    Apart(Separation<V>),
    /// The simplex holds the origin, so the shapes overlap or touch.
    HoldsOrigin,
}

/// What GJK knows about shapes that it has found to be apart.
pub(crate) struct Separation<V> {
    /// The simplex's point nearest the origin.
    pub nearest: V,
    pub distance: f64,
    pub normal: V,
    /// The best lower bound on the distance.
    pub lower: f64,
    pub stop: Stop,
}

/// Moves `simplex` to the part of A − B nearest the origin, and counts the moves.
///
/// The numbered comments are the lines of the page's pseudocode.
pub(in crate::query) fn distance<S: SupportMap>(
    difference: &mut S,
    // 1. Start with a simplex of A − B.
    simplex: &mut S::Simplex,
    mut momentum: Option<Momentum>,
    trace: &mut impl Trace,
) -> (Ending<S::Vector>, u32) {
    let (mut lower, mut upper, mut normal) = (f64::MIN, f64::MAX, S::Vector::X);
    let (mut moves, mut idle) = (0, 0);
    loop {
        // 2. Keep its part nearest the origin.
        let (toward, distance) = simplex.reduce(difference.contact_margin(), trace);
        let nearest = toward * -distance;
        if distance <= difference.contact_margin() {
            break;
        }
        idle = if distance < upper { 0 } else { idle + 1 };
        upper = upper.min(distance);

        let found = loop {
            // 3. Find the support point that way.
            let direction = match &mut momentum {
                Some(momentum) => S::Vector::from_lifted(momentum.steer(nearest.lifted(), trace)),
                None => toward,
            };
            let found = difference.support(direction, trace);
            let bound = -found.point.dot(direction);
            if bound > lower {
                (lower, normal, idle) = (bound, direction, 0);
            }

            // 4. Not beyond it? The bounds have met.
            let gain = distance + found.point.dot(toward);
            let is_progress = gain > difference.least_gain(distance) && idle < S::MAX_IDLE_STEPS;
            trace.dots(1);
            trace.record(|| {
                let finding = if is_progress { Finding::Progress } else { Finding::NothingBeyond };
                let gains = [gain, difference.least_gain(distance)];
                let probe = probe(simplex.vertices(), direction, &found, finding, gains, [lower.max(0.0), distance]);
                Event::Support {
                    probe,
                    nearest: Some(nearest.lifted()),
                    blend: momentum.as_ref().map(|momentum| momentum.blend),
                }
            });
            if is_progress && moves < LIMIT {
                break found;
            }
            if momentum.take().is_none() {
                let normal = if gain <= difference.least_gain(distance) { toward } else { normal };
                let stop = if is_progress { Stop::IterationLimit } else { Stop::Converged };
                return (Ending::Apart(Separation { nearest, distance, normal, lower, stop }), moves);
            }
            // Momentum had bent the direction, so the test proved nothing. Search again without it.
            idle = 0;
            difference.discard_last();
        };
        Momentum::advance(&mut momentum, found.point.lifted());
        simplex.add(found);
        moves += 1;
    }
    // 5. Origin inside? Hand over to EPA, which the caller does.
    (Ending::HoldsOrigin, moves)
}
