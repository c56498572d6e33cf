//! GJK's classic yes-or-no form: do the shapes intersect?

use super::{LIMIT, Simplex, SupportMap};
use crate::query::difference::{Vector, probe};
use crate::query::events::Finding;
use crate::query::{Event, MaybeLog, Proximity, Stop, Trace};

/// Decides whether the shapes intersect, by searching first along `axis`, a unit vector in A's frame.
///
/// The numbered comments are the lines of the page's pseudocode.
pub(in crate::query) fn intersect<S: SupportMap, const D: usize>(
    mut difference: S,
    axis: S::Vector,
    trace: &mut MaybeLog,
) -> Proximity<D> {
    let answer = |intersecting, iterations| Proximity { iterations, ..Proximity::yes_or_no(intersecting) };
    let margin = difference.contact_margin();

    // 1. Take a first support point.
    let first = difference.support(axis, trace);
    trace.record(|| {
        let probe = probe(&[], axis, &first, Finding::Progress, [0.0; 2], [0.0, first.point.direction_and_length().1]);
        Event::Support { probe, nearest: None, blend: None }
    });
    let mut simplex = S::Simplex::new(first);
    let (mut toward, mut distance) = simplex.reduce(margin, trace);
    if let Some(intersecting) = difference.decide_intersection(&simplex, distance, false, trace) {
        return answer(intersecting, 0);
    }

    let (mut upper, mut idle) = (distance, 0);
    for moves in 0..LIMIT {
        // 2. Take the one towards the origin.
        let found = difference.support(toward, trace);

        // 3. Short of the origin? Reject.
        let reach = found.point.dot(toward);
        let falls_short = reach < -margin;
        trace.dots(1);
        trace.record(|| {
            let finding = if falls_short { Finding::FallsShort } else { Finding::Progress };
            let probe =
                probe(simplex.vertices(), toward, &found, finding, [reach, -margin], [(-reach).max(0.0), upper]);
            Event::Support { probe, nearest: Some((toward * -distance).lifted()), blend: None }
        });
        if falls_short {
            return answer(false, moves);
        }

        // 4. Add it, and reduce the simplex.
        simplex.add(found);
        (toward, distance) = simplex.reduce(margin, trace);
        idle = if distance < upper { 0 } else { idle + 1 };
        upper = upper.min(distance);

        // 5. Origin inside? Accept.
        if let Some(intersecting) = difference.decide_intersection(&simplex, distance, idle == S::MAX_IDLE_STEPS, trace)
        {
            return answer(intersecting, moves + 1);
        }
    }
    Proximity { stop: Stop::IterationLimit, ..answer(false, LIMIT) }
}
