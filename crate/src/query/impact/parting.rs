//! Follows shapes that begin within the margin, until they leave it or begin to close.

use super::safe_step::{PLAIN_ADVANCES, Snapshot, StepBound};
use super::{Impact, MAX_ADVANCES, MovingShape, OtherParts, RelativeMotion, Surroundings};
use crate::error::Result;
use crate::geometry::limits::MAX_COORDINATE;
use crate::query::Stop;
use std::ops::ControlFlow::{self, Break, Continue};

/// The gap may dip by this fraction of the shapes' size before that is a hit, which lets a step leave a gap of exactly 0.
pub(crate) const ALLOWED_DIP: f64 = 1e-10;
/// Rounding to single precision leaves flat ground uneven by less than this fraction of the shapes' size.
const UNEVENNESS: f64 = 1e-6;
/// An approach at a seam is followed until the gap has fallen by these multiples of its size, doubling in between.
const FIRST_LOOK_AHEAD: f64 = 1e-3;
const LAST_LOOK_AHEAD: f64 = 64.0;
/// Whether spinning shapes are closing is judged by moving them on by this fraction of their size.
const PROBE_DISTANCE: f64 = 1e-6;
/// A safe step never ends nearer than it began, but it can pass over a trip out of the margin and back. So this many of
/// the first steps turn a shape by no more than [`SHORT_TURN`] radians, which covers more than one whole turn.
const SHORT_STEPS: u32 = 64;
const SHORT_TURN: f64 = 0.125;
/// After sliding past this many approaches of one pair of parts, the next one is a hit.
const MAX_APPROACHES: u32 = 16;

/// The first time at which the shapes are within the margin and closing.
///
/// A body that slides along one part meets the next at their seam, and is no nearer to the whole for that. So an approach
/// that ends no nearer than `other_parts` already were is not a hit. One that begins at a seam, as at the foot of a slope,
/// is a hit only once it has come that near, because until then its normal is not the surface's.
pub(super) fn first_closing<M: MovingShape>(motion: &RelativeMotion<M>, other_parts: OtherParts) -> Result<Impact<3>> {
    let mut impact = first_closing_after(motion, 0.0)?;
    let mut resting_gap = f64::MIN;
    for _ in 0..MAX_APPROACHES {
        let Some((time, others)) = impact.time.zip(other_parts) else { break };
        // This never falls, or a body that sinks slowly into two parts would pass each because it is as deep in the other.
        resting_gap = resting_gap.max((others.least_gap_at)(time)?);
        let approach = match follow_approach(motion, time, resting_gap)? {
            Some(Approach::BecomesNearest(then)) if (others.is_at_seam)(time)? => beyond_seam(motion, then, others)?,
            Some(ending @ Approach::Ends { .. }) => ending,
            _ => break,
        };
        // A step that is too low to tell from a seam keeps its normal all the way, and stops a body at the margin.
        let keeps_normal =
            |then: Snapshot| impact.normal.is_some_and(|first| then.normal.abs_diff_eq(first.into(), 1e-9));
        let end = match approach {
            Approach::BecomesNearest(then) if time > 0.0 && keeps_normal(then) => break,
            Approach::BecomesNearest(then) if then.time <= motion.max_time => return Ok(then.hit(impact.iterations)),
            Approach::BecomesNearest(Snapshot { time: end, .. }) | Approach::Ends { time: end, .. } => end,
        };
        if end >= motion.max_time {
            return Ok(Impact::without_hit(Stop::Converged, impact.iterations));
        }
        let next = first_closing_after(motion, end)?;
        impact = Impact { iterations: impact.iterations + next.iterations, ..next };
    }
    Ok(impact)
}

fn first_closing_after<M: MovingShape>(motion: &RelativeMotion<M>, start: f64) -> Result<Impact<3>> {
    match leave_margin(motion, start)? {
        Continue(time) => motion.advance(time, PLAIN_ADVANCES, &mut None),
        Break(impact) => Ok(impact),
    }
}

/// Gives a time from `start` on at which the shapes are clear of the margin. If they never are, it gives the search's
/// final result.
fn leave_margin<M: MovingShape>(motion: &RelativeMotion<M>, start: f64) -> Result<ControlFlow<Impact<3>, f64>> {
    let unknown = |iterations| Ok(Break(Impact::without_hit(Stop::IterationLimit, iterations)));
    let Some(mut now) = motion.snapshot_at(start, None)? else { return unknown(0) };
    let (mut floor, mut last_step, mut parting_at) = (f64::MIN, 0.0, start);
    let total_spin: f64 = motion.movers.iter().map(|mover| mover.spin().length()).sum();
    let is_clear = |moment: &Snapshot| moment.gap > motion.margin + ALLOWED_DIP * moment.size;
    for iterations in 0..MAX_ADVANCES {
        if is_clear(&now) {
            return Ok(Continue(now.time));
        }
        if is_closing(motion, &now)? || now.gap <= floor + now.rounding() {
            // The last step may have passed over the turn, or over a whole trip out of the margin and back.
            for _ in 0..if iterations == 0 { 0 } else { 48 } {
                let Some(middle) = motion.snapshot_at((parting_at + now.time) / 2.0, now.features)? else { break };
                match () {
                    _ if is_clear(&middle) => return Ok(Continue(middle.time)),
                    _ if is_closing(motion, &middle)? => now = middle,
                    _ => parting_at = middle.time,
                }
            }
            return Ok(Break(now.hit(iterations)));
        }
        // The floor rises with the gap, so that a long step cannot pass over a fall from the widest gap so far.
        floor = floor.max(now.gap - ALLOWED_DIP * now.size);
        let longest = if iterations < SHORT_STEPS { SHORT_TURN / total_spin } else { f64::INFINITY };
        let step = motion.safe_step(&now, floor, last_step, StepBound::Sharpest)?.length.min(longest);
        if now.time >= motion.max_time || step == f64::INFINITY {
            return Ok(Break(Impact::without_hit(Stop::Converged, iterations)));
        }
        let Some(next) = motion.snapshot_at((now.time + step).min(motion.max_time), now.features)? else { break };
        (parting_at, now, last_step) = (now.time, next, step);
    }
    unknown(MAX_ADVANCES)
}

/// What becomes of two parts that are closing.
#[derive(Clone, Copy)]
enum Approach {
    /// They do not close from `time` on. They were `last` measured then, unless that time is infinite.
    Ends { time: f64, last: Snapshot },
    /// At this moment they come nearer than the other parts are.
    BecomesNearest(Snapshot),
}

/// Follows parts that are closing at `time`, while others are `gap` apart. It gives `None` if that gap is outside the
/// margin, or if it cannot tell.
fn follow_approach<M: MovingShape>(motion: &RelativeMotion<M>, time: f64, gap: f64) -> Result<Option<Approach>> {
    let Some(mut now) = motion.snapshot_at(time, None)? else { return Ok(None) };
    let (dip, mut last_step) = (ALLOWED_DIP * now.size, 0.0);
    if gap > motion.margin + dip {
        return Ok(None);
    }
    // With no end in time, so that a true hit late in a frame is not taken for a graze.
    let onward = RelativeMotion { max_time: MAX_COORDINATE, ..*motion };
    for iterations in 0..MAX_ADVANCES {
        if now.gap <= gap - dip + now.rounding() {
            return Ok(Some(Approach::BecomesNearest(now)));
        }
        if iterations > 0 && !is_closing(&onward, &now)? {
            return Ok(Some(Approach::Ends { time: now.time, last: now }));
        }
        last_step = onward.safe_step(&now, gap - dip, last_step, StepBound::Sharpest)?.length;
        if now.time + last_step >= onward.max_time {
            return Ok(Some(Approach::Ends { time: f64::INFINITY, last: now }));
        }
        let Some(next) = onward.snapshot_at(now.time + last_step, now.features)? else { break };
        now = next;
    }
    Ok(None)
}

/// What becomes of two parts that began to close at a seam, and are as near as any others at the moment `then`.
///
/// If the body is sunk into the ground, they may still be at the seam, because a part is shallowest across its own edge.
/// So the approach is followed further. The first normal that the surface does have is that of the hit, and an approach
/// that ends before it has one is no hit.
fn beyond_seam<M: MovingShape>(motion: &RelativeMotion<M>, then: Snapshot, others: Surroundings) -> Result<Approach> {
    let (dip, unevenness) = (ALLOWED_DIP * then.size, UNEVENNESS * then.size);
    let (mut later, mut further) = (then, (FIRST_LOOK_AHEAD * then.gap.abs()).max(dip));
    while further <= LAST_LOOK_AHEAD * then.gap.abs().max(unevenness) {
        if !(others.is_at_seam)(later.time)? {
            return Ok(Approach::BecomesNearest(Snapshot { normal: later.normal, ..then }));
        }
        match follow_approach(motion, later.time, then.gap - further)? {
            Some(Approach::BecomesNearest(nearer)) => later = nearer,
            Some(end @ Approach::Ends { last, .. }) => {
                // An approach is still a hit if it ends far deeper than the body was, as it does at a step, or if it ends
                // deeper and at a seam, as it does on a slope of small parts.
                let is_shallow = further <= LAST_LOOK_AHEAD * then.gap.abs().max(dip);
                let is_level = last.gap > then.gap.min(0.0) - unevenness || !(others.is_at_seam)(last.time)?;
                return Ok(if is_shallow && is_level { end } else { Approach::BecomesNearest(then) });
            }
            None => break,
        }
        further *= 2.0;
    }
    Ok(Approach::BecomesNearest(then))
}

/// Whether the gap between the shapes is shrinking at the time of `now`.
///
/// The normal alone cannot tell. A spinning shape rolls as well as slides, and where two corners touch there are many
/// normals. So the gap is measured again a moment later.
fn is_closing<M: MovingShape>(motion: &RelativeMotion<M>, now: &Snapshot) -> Result<bool> {
    let [a, b] = motion.movers;
    let spin_speed = a.spin().length() * a.core_radius() + b.spin().length() * b.core_radius();
    let (moment, least_fall) = if spin_speed == 0.0 {
        let closing = motion.closing_speed(now);
        if closing <= ALLOWED_DIP * b.linear().length() {
            return Ok(false);
        }
        (4.0 * now.rounding() / closing, 2.0 * now.rounding())
    } else {
        let size = (a.core_radius().max(b.core_radius())).max(1e-3 * now.size);
        (PROBE_DISTANCE * size / (b.linear().length() + spin_speed), 0.1 * ALLOWED_DIP * size + now.rounding())
    };
    let soon = motion.snapshot_at(now.time + moment, now.features)?;
    Ok(soon.is_some_and(|soon| soon.gap < now.gap - least_fall))
}
