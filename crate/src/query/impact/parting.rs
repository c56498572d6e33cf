//! Follows shapes that begin within the margin, until they leave it or begin to close.

use super::bounds::{Moment, PLAIN_ADVANCES};
use super::{Flight, Flying, Impact, LIMIT};
use crate::error::Result;
use crate::geometry::limits::MAX_COORDINATE;
use crate::query::Stop;

/// The gap may dip by this share of the shapes' size before that is a hit, which lets a step leave a gap of exactly 0.
const DIP: f64 = 1e-10;
/// Closing is judged over a motion of this share of their size.
const NUDGE: f64 = 1e-6;

/// A time at which the shapes are clear of the margin, or else how the search ends.
pub(super) fn leave_margin<M: Flying>(flight: &Flight<M>) -> Result<std::result::Result<f64, Impact<3>>> {
    let unknown = |iterations| Ok(Err(Impact::ended(Stop::IterationLimit, iterations)));
    let Some(mut now) = flight.look(0.0, None)? else { return unknown(0) };
    let (floor, mut last_step, mut parting_at) = (now.gap - DIP * now.size, 0.0, 0.0);
    let is_clear = |moment: &Moment| moment.gap > flight.margin + DIP * moment.size;
    for iterations in 0..LIMIT {
        if is_clear(&now) {
            return Ok(Ok(now.time));
        }
        if is_closing(flight, &now)? || now.gap <= floor + now.rounding() {
            // The last step may have passed over the turn, or over a whole trip out of the margin and back.
            for _ in 0..if iterations == 0 { 0 } else { 48 } {
                let Some(middle) = flight.look((parting_at + now.time) / 2.0, now.features)? else { break };
                match () {
                    _ if is_clear(&middle) => return Ok(Ok(middle.time)),
                    _ if is_closing(flight, &middle)? => now = middle,
                    _ => parting_at = middle.time,
                }
            }
            return Ok(Err(now.hit(iterations)));
        }
        let step = flight.safe_step(&now, floor, last_step, [true; 2]);
        if now.time >= flight.max_time || step == f64::INFINITY {
            return Ok(Err(Impact::ended(Stop::Converged, iterations)));
        }
        let Some(next) = flight.look((now.time + step).min(flight.max_time), now.features)? else { break };
        (parting_at, now, last_step) = (now.time, next, step);
    }
    unknown(LIMIT)
}

/// Whether shapes that reach the margin at `time` never come nearer than `gap`, and that gap is within the margin too.
pub(super) fn slides_past<M: Flying>(flight: &Flight<M>, time: f64, gap: f64) -> Result<bool> {
    let dip = flight.look(time, None)?.map(|now| DIP * now.size);
    let Some(dip) = dip.filter(|dip| gap <= flight.margin + dip) else { return Ok(false) };
    // With no end in time, so that a true hit late in a frame is not taken for a graze.
    let onward = Flight { max_time: MAX_COORDINATE, margin: gap - dip, ..*flight };
    let Impact { time, stop, .. } = onward.advance(time, PLAIN_ADVANCES, &mut None)?;
    Ok(time.is_none() && stop == Stop::Converged)
}

fn is_closing<M: Flying>(flight: &Flight<M>, now: &Moment) -> Result<bool> {
    let [a, b] = flight.movers;
    let [whirl_a, whirl_b] = [a, b].map(|mover| mover.spin().length() * mover.sizes()[0]);
    if whirl_a + whirl_b == 0.0 {
        return Ok(-b.linear().dot(now.normal) > DIP * b.linear().length());
    }
    // Each rolls as well as slides, and the closest points may be about to change, so the gap itself is asked.
    let size = (a.sizes()[0].max(b.sizes()[0])).max(1e-3 * now.size);
    let soon = flight.look(now.time + NUDGE * size / (b.linear().length() + whirl_a + whirl_b), now.features)?;
    Ok(soon.is_some_and(|soon| soon.gap < now.gap - 0.1 * DIP * size - now.rounding()))
}
