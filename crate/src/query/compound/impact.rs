//! The first impact of any two parts. A group's hull is hit no later than its parts, which bounds the search.

use super::Among;
use super::convex::Convex;
use super::hierarchy::{Hierarchy, halved};
use crate::error::Result;
use crate::geometry::limits::{MAX_COORDINATE, check_margin};
use crate::query::impact::{ALLOWED_DIP, Impact, ImpactOptions, OtherParts};
use crate::query::{Options, Stop};

/// Each search that reaches its iteration limit is slow, so after this many the whole answer is unknown.
const MAX_UNDECIDED: usize = 200;

/// The most pairs of groups that a search for the least gap measures. A gap that is too wide can only make a hit of a seam.
const MAX_MEASURED: usize = 20_000;

/// A pair of groups, and a time before which they do not meet.
type Candidate = (f64, [usize; 2]);

/// The earliest impact of a part of A with a part of B. The result's parts mean nothing unless there is a hit.
pub(crate) fn first_impact<S: Convex>(
    shapes @ [a, b]: [&Hierarchy<S>; 2],
    velocities: [S::Velocity; 2],
    mut options: ImpactOptions,
) -> Result<Among<Impact<3>>> {
    check_margin(options.margin)?;
    // Only a body that begins within the margin can slide over a seam. A gap that is this near to the margin counts.
    let reach = options.margin + ALLOWED_DIP * (a.magnitude() + b.magnitude());
    let may_slide = options.skips_parting && least_gap(shapes, &|_, hull| hull, None, reach)?.is_finite();
    let (mut iterations, mut stalls) = (0u32, 0);
    let mut cast = |groups: [usize; 2], options, other_parts: OtherParts| {
        let impact = S::impact([&a.posed(groups[0]), &b.posed(groups[1])], velocities, options, other_parts)?;
        iterations = iterations.saturating_add(impact.iterations);
        stalls += usize::from(impact.stop != Stop::Converged);
        Result::Ok((stalls <= MAX_UNDECIDED).then_some(impact))
    };
    let mut best = Among { result: Impact::without_hit(Stop::Converged, 0), parts: [0; 2] };
    let mut waiting: Vec<Candidate> = vec![(0.0, [a.root(), b.root()])];
    // Pairs that stalled. A hit elsewhere shortens the time to search, and they are tried again.
    let mut undecided = Vec::new();
    'search: while let Some((earliest, groups)) = waiting.pop() {
        match halved(shapes, groups) {
            _ if best.result.time.is_some_and(|time| earliest >= time) => {}
            Some(pairs) => {
                let for_hulls = options
                    .skip_parting(false)
                    .margin((options.margin + a.rounding() + b.rounding()).min(MAX_COORDINATE));
                let place = waiting.len();
                for pair in pairs {
                    let Some(Impact { time, stop, .. }) = cast(pair, for_hulls, None)? else {
                        undecided.push((earliest, pair));
                        break 'search;
                    };
                    waiting.extend(time.or((stop != Stop::Converged).then_some(earliest)).map(|time| (time, pair)));
                }
                waiting[place..].sort_by(|first, second| second.0.total_cmp(&first.0));
            }
            None => {
                let gap_of_others =
                    |time| least_gap(shapes, &|side, hull| hull.moved(velocities[side], time), Some(groups), reach);
                match cast(groups, options, may_slide.then_some(&gap_of_others))? {
                    Some(result @ Impact { time: Some(time), .. })
                        if best.result.time.is_none_or(|best| time < best) =>
                    {
                        (best, options.max_time) = (Among { result, parts: groups }, time);
                        waiting.splice(0..0, undecided.drain(..));
                    }
                    Some(Impact { stop: Stop::Converged, .. }) => {}
                    _ => undecided.push((earliest, groups)),
                }
            }
        }
    }
    let result = if undecided.is_empty() { best.result } else { Impact::without_hit(Stop::IterationLimit, 0) };
    Ok(Among { result: Impact { iterations, ..result }, ..best })
}

/// The least distance, or minus the greatest depth, of any pair of parts but `except`. It is infinite if no pair is
/// within `reach`. `place` takes the index of a shape and one of its hulls, and moves the hull to where it is measured.
fn least_gap<S: Convex>(
    shapes @ [a, b]: [&Hierarchy<S>; 2],
    place: &dyn Fn(usize, S) -> S,
    except: Option<[usize; 2]>,
    reach: f64,
) -> Result<f64> {
    let (mut least, mut waiting) = (f64::INFINITY, vec![[a.root(), b.root()]]);
    for _ in 0..MAX_MEASURED {
        let Some(groups) = waiting.pop() else { break };
        if Some(groups) == except {
            continue;
        }
        let found = S::pair([&place(0, a.posed(groups[0])), &place(1, b.posed(groups[1]))]).query(Options::default())?;
        let gap = found.distance.unwrap_or(0.0) - found.depth.unwrap_or(0.0);
        match halved(shapes, groups) {
            _ if gap > reach || gap >= least => {}
            Some(pairs) => waiting.extend(pairs),
            None => least = gap,
        }
    }
    Ok(least)
}
