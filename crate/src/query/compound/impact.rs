//! The first impact of any two parts. A group's hull is hit no later than its parts, which bounds the search.

use super::Among;
use super::convex::Convex;
use super::distance::closest;
use super::hierarchy::{Hierarchy, halved};
use crate::error::Result;
use crate::geometry::limits::{MAX_COORDINATE, check_margin};
use crate::query::impact::{Impact, ImpactOptions};
use crate::query::{Options, Stop};

/// Each search that reaches its iteration limit is slow, so after this many the whole answer is unknown.
const MAX_UNDECIDED: usize = 200;

/// A pair of groups, and a time before which they do not meet.
type Candidate = (f64, [usize; 2]);

/// The parts mean nothing unless there is a hit.
pub(crate) fn first_impact<S: Convex>(
    shapes @ [a, b]: [&Hierarchy<S>; 2],
    velocities: [S::Velocity; 2],
    mut options: ImpactOptions,
) -> Result<Among<Impact<3>>> {
    check_margin(options.margin)?;
    // A body that slides along one part meets the next at their seam, and is no nearer to the whole for that.
    let nearest = options.skips_parting.then(|| closest(shapes, Options::default(), None, None)).transpose()?;
    let rival_gap =
        |parts| nearest.filter(|nearest| nearest.parts != parts).and_then(|nearest| nearest.result.distance);
    let (mut iterations, mut stalls) = (0u32, 0);
    let mut fly = |groups: [usize; 2], options| {
        let impact = S::impact([&a.placed(groups[0]), &b.placed(groups[1])], velocities, options)?;
        iterations = iterations.saturating_add(impact.iterations);
        stalls += usize::from(impact.stop != Stop::Converged);
        Result::Ok((stalls <= MAX_UNDECIDED).then_some(impact))
    };
    let mut best = Among { result: Impact::ended(Stop::Converged, 0), parts: [0; 2] };
    let mut waiting: Vec<Candidate> = vec![(0.0, [a.whole(), b.whole()])];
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
                    let Some(Impact { time, stop, .. }) = fly(pair, for_hulls)? else {
                        undecided.push((earliest, pair));
                        break 'search;
                    };
                    waiting.extend(time.or((stop != Stop::Converged).then_some(earliest)).map(|time| (time, pair)));
                }
                waiting[place..].sort_by(|first, second| second.0.total_cmp(&first.0));
            }
            None => match fly(groups, ImpactOptions { rival_gap: rival_gap(groups), ..options })? {
                Some(result @ Impact { time: Some(time), .. }) if best.result.time.is_none_or(|best| time < best) => {
                    (best, options.max_time) = (Among { result, parts: groups }, time);
                    waiting.splice(0..0, undecided.drain(..));
                }
                Some(Impact { stop: Stop::Converged, .. }) => {}
                _ => undecided.push((earliest, groups)),
            },
        }
    }
    let result = if undecided.is_empty() { best.result } else { Impact::ended(Stop::IterationLimit, 0) };
    Ok(Among { result: Impact { iterations, ..result }, ..best })
}
