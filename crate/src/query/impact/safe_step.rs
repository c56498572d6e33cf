//! How far two moving shapes can safely advance. Each bound is on the gap along one axis, which is at most the distance.

use super::{Impact, MovingShape, RelativeMotion};
use crate::error::Result;
use crate::geometry::Feature;
use crate::query::Stop;
use glam::DVec3;

/// After this many advances, spin is bounded by costlier rules that do not creep past a near miss.
pub(super) const PLAIN_ADVANCES: u32 = 8;

/// The most by which rounding can change a gap, as a fraction of the magnitude of the shapes' coordinates.
pub(crate) const ROUNDING: f64 = 32.0 * f64::EPSILON;

/// How much work goes into bounding a step when a shape spins.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum StepBound {
    /// Only the greatest closing speed.
    Plain,
    /// Also how fast the gap can curve. The lab's links name steps of these lengths.
    Curved,
    /// Also the volume that each shape sweeps, and the gap along an axis that turns.
    Sharpest,
}

impl StepBound {
    /// The bound for a search that has made this many advances.
    pub fn after(advances: u32, sharpest_after: u32) -> Self {
        match advances {
            _ if advances >= sharpest_after => Self::Sharpest,
            PLAIN_ADVANCES.. => Self::Curved,
            _ => Self::Plain,
        }
    }
}

/// A time within which a gap cannot close, and the bounds of which it is the longest.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(not(feature = "lab"), allow(dead_code, reason = "only the lesson reads how the length came about"))]
pub(crate) struct SafeStep {
    pub length: f64,
    /// How fast the pivots approach along the normal, and the most that the spins add to that.
    pub approach: f64,
    pub spin_speed: f64,
    pub by_speed: f64,
    /// How far apart the pivots are along the normal, and the sum of the radii of the shapes' bounding spheres.
    pub between_pivots: f64,
    pub full_reach: f64,
    pub by_spheres: f64,
    pub parabola: Parabola,
}

/// For a time t of up to `span`, a gap closes by at most `slope` t − `bend` t² / 2. That makes `step` safe.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(not(feature = "lab"), allow(dead_code, reason = "only the lesson reads how the step came about"))]
pub(crate) struct Parabola {
    pub span: f64,
    /// The gap along the normal at the end of the span.
    pub end_gap: f64,
    pub slope: f64,
    pub bend: f64,
    pub step: f64,
}

/// What a query found at one time.
#[derive(Clone, Copy)]
pub(super) struct Snapshot {
    pub time: f64,
    /// The distance, or minus the depth.
    pub gap: f64,
    pub normal: DVec3,
    pub points: [DVec3; 2],
    pub features: Option<[Feature; 2]>,
    /// The magnitude of the shapes' coordinates, to which rounding errors are proportional.
    pub size: f64,
}

impl Snapshot {
    /// The most by which rounding can have changed the gap.
    pub fn rounding(&self) -> f64 {
        ROUNDING * self.size
    }

    /// The result of a search that finds contact at this moment.
    pub fn hit(&self, iterations: u32) -> Impact<3> {
        let (point, normal) = (Some(self.points[0].into()), Some(self.normal.into()));
        Impact { time: Some(self.time), point, normal, iterations, stop: Stop::Converged }
    }
}

/// How long a gap lasts if it closes at `speed`. A gap that is already closed gives zero, and any other lasts for ever
/// if the speed is not positive.
fn time_to_close(gap: f64, speed: f64) -> f64 {
    match () {
        _ if gap <= 0.0 => 0.0,
        _ if speed > 0.0 => gap / speed,
        _ => f64::INFINITY,
    }
}

impl<M: MovingShape> RelativeMotion<M> {
    /// The speed at which the pivots approach each other along the normal.
    pub(super) fn closing_speed(&self, now: &Snapshot) -> f64 {
        let linear = self.movers[1].linear();
        // Sliding along a slanted edge leaves a trace of speed that is only rounding.
        Some(-linear.dot(now.normal)).filter(|speed| speed.abs() > 8.0 * f64::EPSILON * linear.length()).unwrap_or(0.0)
    }

    /// A time within which the gap cannot fall to `floor`.
    pub(super) fn safe_step(&self, now: &Snapshot, floor: f64, last_step: f64, bound: StepBound) -> Result<SafeStep> {
        let ([a, b], &Snapshot { time, normal, .. }, room) = (self.movers, now, now.gap - floor);
        let closing = self.closing_speed(now);
        let spin_speeds = [a.spin_speed(normal), b.spin_speed(-normal)];
        let spin_speed = spin_speeds[0] + spin_speeds[1];
        let by_speed = time_to_close(room, closing + spin_speed);
        let plain = SafeStep { length: by_speed, approach: closing, spin_speed, by_speed, ..SafeStep::default() };
        if spin_speeds == [0.0; 2] {
            return Ok(plain);
        }
        // However they spin, the shapes stay inside what they sweep.
        let pivots = [a.pivot_at(time), b.pivot_at(time)];
        let full_reach = a.core_radius() + a.rounding_radius() + b.core_radius() + b.rounding_radius();
        let between_pivots = (pivots[1] - pivots[0]).dot(normal) - floor;
        let by_spheres = time_to_close(between_pivots - full_reach, closing);
        let mut step = by_speed.max(by_spheres);
        if bound == StepBound::Sharpest {
            let [of_a, of_b] = [a.swept_reach(normal), b.swept_reach(-normal)];
            let reach_a = (a.support_at(time, normal) - pivots[0]).dot(normal);
            let reach_b = (pivots[1] - b.support_at(time, -normal)).dot(normal);
            for (reach, spin_speed) in
                [(of_a + of_b, 0.0), (reach_a + of_b, spin_speeds[0]), (of_a + reach_b, spin_speeds[1])]
            {
                step = step.max(time_to_close(between_pivots - reach, closing + spin_speed));
            }
        }
        let span = (3.0 * last_step.max(step)).min(2.0 * (self.max_time - time));
        let parabola =
            if bound == StepBound::Curved { self.curved_step(now, floor, span) } else { Parabola::default() };
        let length = match bound {
            StepBound::Sharpest if step < span => step.max(self.turning_step(now, floor, span)?),
            _ => step.max(parabola.step),
        };
        Ok(SafeStep { length, between_pivots, full_reach, by_spheres, parabola, ..plain })
    }

    /// A safe step of up to `span`, by looking at the gap along the normal at the end of that span.
    ///
    /// The gap can bend upwards only so fast, so it stays above the chord between the two ends less a parabola. The normal
    /// turns with the shape whose face it is, or the gap along it would close even while the shapes kept their distance.
    fn curved_step(&self, now: &Snapshot, floor: f64, span: f64) -> Parabola {
        let [a, b] = self.movers;
        let owner = now
            .features
            .and_then(|features| features.into_iter().position(M::carries_normal))
            .map(|side| self.movers[side]);
        let (spin, axis) =
            owner.map_or((DVec3::ZERO, now.normal), |owner| (owner.spin(), owner.spin_vector(now.normal, span)));
        let end = now.time + span;
        let (gap, end_gap) = (now.gap - floor, (b.support_at(end, -axis) - a.support_at(end, axis)).dot(axis) - floor);
        let speed = b.linear().length();
        let apart = a.pivot_at(now.time).distance(b.pivot_at(now.time)) + speed * span;
        // In space, spins about different axes bend a point's path by their cross product too.
        let bend_of = |mover: M| {
            ((mover.spin() - spin).length_squared() + mover.spin().cross(spin).length()) * mover.core_radius()
        };
        let bend = spin.length_squared() * apart + 2.0 * spin.length() * speed + bend_of(a) + bend_of(b);
        // The first root of gap - slope t + bend t² / 2, in the form that does not cancel.
        let slope = (gap - end_gap) / span + bend * span / 2.0;
        let discriminant = slope * slope - 2.0 * bend * gap;
        let step =
            if slope <= 0.0 || discriminant < 0.0 { span } else { span.min(2.0 * gap / (slope + discriminant.sqrt())) };
        Parabola { span, end_gap, slope, bend, step }
    }
}
