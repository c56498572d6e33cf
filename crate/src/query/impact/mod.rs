//! The time of first contact, by conservative advancement (Mirtich 1996).
//!
//! Shapes a distance d apart, which close at no more than some speed, cannot meet sooner than d over that speed. So
//! advance that far, measure again from the same features, and repeat.

mod parting;
pub(crate) mod plane;
mod safe_step;
pub(crate) mod space;
mod turning_axis;

use super::shapes::resized;
use super::{Event, MaybeLog, Proximity, Stop, Trace};
use crate::error::{Result, error};
use crate::geometry::Feature;
use crate::geometry::limits::{MAX_COORDINATE, check_margin, in_range, range_error};
use glam::DVec3;
pub(crate) use parting::ALLOWED_DIP;
use safe_step::{PLAIN_ADVANCES, Snapshot, StepBound};
pub(crate) use safe_step::{ROUNDING, SafeStep};

/// A search gives up after this many advances with its sharpest bounds.
const MAX_ADVANCES: u32 = 2_000;

/// The outcome of a search for a time of impact, in `D` dimensions.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact<const D: usize = 2> {
    /// When the shapes first touch. `None` is a miss only if `stop` is [`Stop::Converged`]; otherwise it is not known.
    pub time: Option<f64>,
    /// Where they touch, in world coordinates. With a margin, it is A's closest point.
    pub point: Option<[f64; D]>,
    /// The unit vector from A to B there.
    pub normal: Option<[f64; D]>,
    /// Advances made.
    pub iterations: u32,
    /// Why the search ended.
    pub stop: Stop,
}

impl Impact<3> {
    /// The result of a search that ended without a hit: a miss, or unknown if it reached its limit.
    pub(crate) fn without_hit(stop: Stop, iterations: u32) -> Self {
        Self { time: None, point: None, normal: None, iterations, stop }
    }
}

impl<const D: usize> Impact<D> {
    /// This impact in another dimension, with a zero z added or with z dropped.
    pub(crate) fn resized<const E: usize>(self) -> Impact<E> {
        let [point, normal] = [self.point, self.normal].map(|vector| vector.map(resized));
        Impact { time: self.time, point, normal, iterations: self.iterations, stop: self.stop }
    }
}

/// One round of a search: at `time` the closest `points` were `gap` apart along `normal`, and a step was found `safe`.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "lab"), allow(dead_code, reason = "only the lesson reads a search's rounds"))]
pub(crate) struct Advance {
    pub time: f64,
    pub gap: f64,
    pub normal: DVec3,
    pub points: [DVec3; 2],
    pub safe: SafeStep,
}

/// What counts as an impact. A plain number converts to [`until`](Self::until) that time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ImpactOptions {
    pub(crate) max_time: f64,
    pub(crate) margin: f64,
    pub(crate) skips_parting: bool,
}

/// What the cast of two parts needs to know of the rest of their compounds, if those begin within the margin.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'a> {
    /// The least gap of any other two parts at a given time.
    pub least_gap_at: &'a dyn Fn(f64) -> Result<f64>,
    /// Whether the two parts are nearest only at a seam at a given time, so that their normal is not the surface's.
    pub is_at_seam: &'a dyn Fn(f64) -> Result<bool>,
}

pub(crate) type OtherParts<'a> = Option<Surroundings<'a>>;

impl From<f64> for ImpactOptions {
    fn from(max_time: f64) -> Self {
        Self::until(max_time)
    }
}

impl ImpactOptions {
    /// Looks for the first touch between now and `max_time`, which may be infinite.
    pub fn until(max_time: f64) -> Self {
        Self { max_time, margin: 0.0, skips_parting: false }
    }

    /// Stops at this gap instead of at a touch.
    #[must_use]
    pub fn margin(self, margin: f64) -> Self {
        Self { margin, ..self }
    }

    /// Shapes that begin within the margin are then no hit until they are closing, so a body can bounce and fly on.
    #[must_use]
    pub fn skip_parting(self, skips_parting: bool) -> Self {
        Self { skips_parting, ..self }
    }
}

/// A moving shape of either dimension. Vectors are in the world, with z = 0 in the plane.
pub(crate) trait MovingShape: Copy {
    /// Runs a distance query on the two shapes as they are at `time`. Also gives the magnitude of their coordinates.
    fn measure(movers: [Self; 2], time: f64, start: Option<[Feature; 2]>) -> Result<(Proximity<3>, f64)>;
    /// The linear velocity.
    fn linear(&self) -> DVec3;
    /// This shape with another linear velocity.
    fn with_linear(self, linear: DVec3) -> Self;
    /// The angular velocity.
    fn spin(&self) -> DVec3;
    /// The greatest distance from the pivot to a point of the shape's core, which is the shape before it is rounded.
    fn core_radius(&self) -> f64;
    /// An upper bound on the distance from the axis of the spin to a point of the core. It may be zero if the shape
    /// does not spin.
    fn axis_radius(&self) -> f64;
    /// For a solid of revolution, the size of the part of its spin that is across its own axis.
    fn wobble(&self) -> Option<f64>;
    /// The radius by which the core is rounded.
    fn rounding_radius(&self) -> f64;
    /// Where the point that the shape spins about is at `time`.
    fn pivot_at(&self, time: f64) -> DVec3;
    /// The shape's farthest point along `direction` at `time`.
    fn support_at(&self, time: f64, direction: DVec3) -> DVec3;
    /// Turns `vector` as the shape's spin does in this much time.
    fn spin_vector(&self, vector: DVec3, time: f64) -> DVec3;
    /// An upper bound on the speed that the spin gives any point of the core along `direction`.
    fn spin_speed(&self, direction: DVec3) -> f64;
    /// An upper bound on how far from the pivot the spin ever takes any point of the shape along `direction`.
    fn swept_reach(&self, direction: DVec3) -> f64;
    /// Whether a closest point on this feature makes the normal turn with the shape.
    fn carries_normal(feature: Feature) -> bool;
}

/// Refuses options, or a velocity or spin of either shape, that are out of range.
#[inline]
pub(crate) fn check_velocities(velocities: [space::Velocity; 2], options: ImpactOptions) -> Result<()> {
    for (velocity, name) in velocities.iter().zip(["A", "B"]) {
        let numbers = [velocity.linear, velocity.spin];
        if !numbers.as_flattened().iter().copied().all(in_range) {
            let message = format!("the velocity and spin of shape {name} must be finite and at most 1e30 in size");
            return Err(range_error(numbers.as_flattened(), &message));
        }
    }
    if options.max_time.is_nan() || options.max_time < 0.0 {
        return Err(error!("max_time must be zero or more"));
    }
    check_margin(options.margin)
}

/// The time of impact of two shapes of either dimension, under all of `options`. The caller checks the motion.
fn search<M: MovingShape>(movers: [M; 2], options: ImpactOptions, other_parts: OtherParts) -> Result<Impact<3>> {
    let motion = RelativeMotion::new(movers, options.max_time.min(MAX_COORDINATE), options.margin);
    if options.skips_parting {
        parting::first_closing(&motion, other_parts)
    } else {
        motion.advance(0.0, PLAIN_ADVANCES, &mut None)
    }
}

/// Two shapes, seen while travelling along with A. That keeps the coordinates, and so their rounding, small.
pub(crate) struct RelativeMotion<M> {
    movers: [M; 2],
    /// A's own velocity, with which this frame of reference moves.
    frame_velocity: DVec3,
    max_time: f64,
    margin: f64,
}

impl<M: MovingShape> RelativeMotion<M> {
    pub fn new([a, b]: [M; 2], max_time: f64, margin: f64) -> Self {
        let movers = [a.with_linear(DVec3::ZERO), b.with_linear(-(a.linear() - b.linear()))];
        Self { movers, frame_velocity: a.linear(), max_time, margin }
    }

    /// Measures the shapes at `time`. Gives `None` if that query reached its iteration limit.
    fn snapshot_at(&self, time: f64, start: Option<[Feature; 2]>) -> Result<Option<Snapshot>> {
        let (found, size) = M::measure(self.movers, time, start)?;
        let points = [found.point_a, found.point_b]
            .map(|point| DVec3::from(point.unwrap_or_default()) + self.frame_velocity * time);
        let (gap, normal) =
            (found.distance.unwrap_or(0.0) - found.depth.unwrap_or(0.0), found.normal.unwrap_or_default().into());
        Ok((found.stop == Stop::Converged).then_some(Snapshot {
            time,
            gap,
            normal,
            points,
            features: found.features,
            size,
        }))
    }

    /// Advances from `time` to the first contact. The numbered comments are the lines of the page's pseudocode. The
    /// sharpest bounds on a step are used only after `sharpest_after` advances.
    pub fn advance(&self, mut time: f64, sharpest_after: u32, trace: &mut MaybeLog) -> Result<Impact<3>> {
        let (mut last_step, mut features) = (0.0, None);
        for iterations in 0..sharpest_after + MAX_ADVANCES {
            // 1. Measure the distance.
            let Some(now) = self.snapshot_at(time, features)? else {
                return Ok(Impact::without_hit(Stop::IterationLimit, iterations));
            };
            features = now.features;
            // 2. Is it zero? Contact. A first gap is real however small, but a later one may be what rounding left of zero.
            let (room, rounding) = (now.gap - self.margin, now.rounding());
            if room <= 0.0 || (room <= rounding && iterations > 0) {
                return Ok(now.hit(iterations));
            }
            // 3. Bound the speed at which the gap along the normal can close.
            let safe @ SafeStep { length: step, .. } =
                self.safe_step(&now, self.margin, last_step, StepBound::after(iterations, sharpest_after))?;
            trace.record(|| {
                Event::Advance(Advance { time, gap: now.gap, normal: now.normal, points: now.points, safe })
            });
            // 4. Too slow to meet in time? A miss. 5. Otherwise advance.
            if time >= self.max_time || room * (1.0 - (self.max_time - time) / step) > rounding || step == f64::INFINITY
            {
                return Ok(Impact::without_hit(Stop::Converged, iterations));
            }
            if time + step == time {
                return Ok(now.hit(iterations));
            }
            (time, last_step) = ((time + step).min(self.max_time), step);
        }
        Ok(Impact::without_hit(Stop::IterationLimit, sharpest_after + MAX_ADVANCES))
    }
}
