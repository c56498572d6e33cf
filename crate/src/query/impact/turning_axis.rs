//! The sharpest bound on a safe step, which follows the gap along an axis that turns as the normal does.
//!
//! Along a fixed axis, the gap of a rocking or rolling shape closes quickly even while the shapes keep their distance. The
//! gap along any axis is at most the distance, so every choice of axis is safe, and a good choice gives a long step.

use super::safe_step::Snapshot;
use super::{MovingShape, RelativeMotion};
use crate::error::Result;
use crate::geometry::space::vector::direction_and_length;
use glam::{DQuat, DVec3};
use std::f64::consts::TAU;

/// The most times at which one step samples the gap along one axis.
const MAX_SAMPLES: u32 = 512;
/// Touching shapes are drawn apart by about this fraction of their size to find another of their normals.
const DRAWN_APART: f64 = 1e-4;

/// The rotation that the angular velocity `spin` makes in this much time.
pub(super) fn rotation_after(spin: DVec3, time: f64) -> DQuat {
    let (axis, rate) = direction_and_length(spin);
    if rate == 0.0 {
        return DQuat::IDENTITY;
    }
    let (sin, cos) = libm::sincos(rate * time / 2.0);
    DQuat::from_vec4((axis * sin).extend(cos))
}

/// How far an axis was followed.
struct Followed {
    /// The gap stays above the floor for this long.
    step: f64,
    /// Whether the step ended because the gap along the axis came close to the floor.
    has_closed: bool,
}

impl<M: MovingShape> RelativeMotion<M> {
    /// A time within which the gap cannot fall to `floor`. It is at most `span`, unless it is infinite.
    pub(super) fn turning_step(&self, now: &Snapshot, floor: f64, span: f64) -> Result<f64> {
        // The normal of a flat face turns with the shape that has the face.
        let spins = self.movers.map(|mover| mover.spin());
        let mut step: f64 = 0.0;
        for (turn, other_spin) in [(spins[0], spins[1]), (spins[1], spins[0])] {
            let followed = self.follow_axis(now, floor, span, turn);
            // After one whole turn of the only shape that spins, the gap repeats itself or is wider.
            if turn == DVec3::ZERO && followed.step * other_spin.length() >= TAU && self.closing_speed(now) <= 0.0 {
                return Ok(f64::INFINITY);
            }
            step = step.max(followed.step);
            if !followed.has_closed {
                return Ok(step);
            }
        }
        if let Some(inner) = self.inner_normal(now, span)?.filter(|inner| inner.gap > floor) {
            for turn in spins {
                step = step.max(self.follow_axis(&inner, floor, span, turn).step);
            }
        }
        // Between curves or edges the normal turns at a rate of its own, which a query at the end of the span reveals.
        let Some(end) = self.snapshot_at(now.time + span, now.features)? else { return Ok(step) };
        let (about, sine) = direction_and_length(now.normal.cross(end.normal));
        let turn = about * (libm::atan2(sine, now.normal.dot(end.normal)) / span);
        Ok(step.max(self.follow_axis(now, floor, span, turn).step))
    }

    /// The snapshot of touching shapes with a normal from inside their cone of normals, as the gap along one on the
    /// cone's rim closes at once. Gives `None` if the shapes are not touching, if the time is 0, or if no such normal
    /// is found.
    fn inner_normal(&self, now: &Snapshot, span: f64) -> Result<Option<Snapshot>> {
        if now.gap.abs() > now.rounding() {
            return Ok(None);
        }
        let ([a, b], time) = (self.movers, now.time);
        // Lean the normal away from the edges that are about to cross the plane between the shapes.
        let touch = now.points[0] - self.frame_velocity * time;
        let edge = |mover: M, side| direction_and_length(mover.support_at(time + span, side) - touch).0;
        let leaning = now.normal + edge(b, -now.normal) - edge(a, now.normal);
        // Drawn apart that way, the shapes have the nearest normal in the cone. At time 0 no velocity can do that.
        let linear = b.linear() + leaning * (DRAWN_APART * now.size / time);
        if !linear.is_finite() {
            return Ok(None);
        }
        let drawn_apart = Self { movers: [a, b.with_linear(linear)], ..*self };
        let Some(other) = drawn_apart.snapshot_at(time, now.features)? else { return Ok(None) };
        Ok((now.normal + other.normal).try_normalize().map(|normal| {
            let gap = (b.support_at(time, -normal) - a.support_at(time, normal)).dot(normal);
            Snapshot { normal, gap, ..*now }
        }))
    }

    /// Finds how long, up to `span`, the gap stays above `floor` along an axis that starts as the normal and has the
    /// angular velocity `turn`. It samples that gap, which between two samples stays above their chord less a parabola.
    fn follow_axis(&self, now: &Snapshot, floor: f64, span: f64, turn: DVec3) -> Followed {
        let [a, b] = self.movers;
        let bend = self.greatest_bend(now, span, turn);
        let (mut step, mut room) = (0.0, now.gap - floor);
        for _ in 0..MAX_SAMPLES {
            // If the room stays the same, the parabola over this stride takes up three quarters of it.
            let end = span.min(step + (6.0 * room / bend).sqrt());
            let (stride, time, axis) = (end - step, now.time + end, rotation_after(turn, end) * now.normal);
            let end_room = (b.support_at(time, -axis) - a.support_at(time, axis)).dot(axis) - floor;
            // As a fraction of `room`, at least 1 - slope x + sag x² is left after a fraction x of the stride.
            let sag = bend * stride * stride / (2.0 * room);
            let slope = 1.0 - end_room / room + sag;
            if !slope.is_finite() {
                return Followed { step, has_closed: true };
            }
            let discriminant = slope * slope - 4.0 * sag;
            if slope > 0.0 && discriminant >= 0.0 {
                let first_root = 2.0 / (slope + discriminant.sqrt());
                if first_root <= 1.0 {
                    return Followed { step: step + stride * first_root, has_closed: true };
                }
            }
            (step, room) = (end, end_room);
            if step == span {
                break;
            }
        }
        Followed { step, has_closed: false }
    }

    /// An upper bound, for a time of `span`, on the second derivative of the gap along an axis that starts as the
    /// normal and has the angular velocity `turn`.
    ///
    /// The gap is the distance between the pivots along the axis, less each shape's reach. A reach is a convex function
    /// of the axis as the shape sees it, so only the acceleration of that axis can bend the gap upwards.
    fn greatest_bend(&self, now: &Snapshot, span: f64, turn: DVec3) -> f64 {
        let [a, b] = self.movers;
        let (rate, axis_speed) = (turn.length(), turn.cross(now.normal).length());
        let apart = b.pivot_at(now.time) - a.pivot_at(now.time);
        let of_pivots = axis_speed
            * (turn.cross(apart).length() + turn.cross(b.linear()).length() * span + 2.0 * b.linear().length());
        let of_reach = |mover: M| {
            // The shape sees the axis n accelerate by relative × (relative × n) + (turn × spin) × n.
            let (spin, radius) = (mover.spin(), mover.core_radius());
            let relative = turn - spin;
            let relative_rate = relative.length();
            let seen_speed = relative_rate.min(relative.cross(now.normal).length() + relative_rate * axis_speed * span);
            let point_speed = (radius * relative_rate).min(mover.axis_radius() * spin.length() + radius * rate);
            let bend = point_speed * seen_speed + radius * turn.cross(spin).length();
            // A solid of revolution fills the same space without the part of its spin that is about its own axis.
            mover.wobble().map_or(bend, |wobble| {
                bend.min(radius * ((rate + wobble) * (rate + wobble) + (rate + spin.length()) * wobble))
            })
        };
        of_pivots + of_reach(a) + of_reach(b)
    }
}
