//! The time of first contact, by conservative advancement (Mirtich 1996).
//!
//! Shapes a distance d apart, which close at no more than some speed, cannot meet sooner than d over that speed. So
//! advance that far, measure again from the same features, and repeat.

mod bounds;
mod parting;
pub(crate) mod plane;
pub(crate) mod space;

use super::shapes::resized;
use super::{Event, MaybeLog, Proximity, Stop, Trace};
use crate::error::{Result, error};
use crate::geometry::Feature;
use crate::geometry::limits::{MAX_COORDINATE, check_margin, in_range};
use bounds::{Moment, PLAIN_ADVANCES};
use glam::DVec3;

const LIMIT: u32 = 2_000;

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
    pub(crate) fn ended(stop: Stop, iterations: u32) -> Self {
        Self { time: None, point: None, normal: None, iterations, stop }
    }
}

impl<const D: usize> Impact<D> {
    /// The same with a zero z added, or with z dropped.
    pub(crate) fn resized<const E: usize>(self) -> Impact<E> {
        let [point, normal] = [self.point, self.normal].map(|vector| vector.map(resized));
        Impact { time: self.time, point, normal, iterations: self.iterations, stop: self.stop }
    }
}

/// What counts as an impact.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ImpactOptions {
    pub(crate) max_time: f64,
    pub(crate) margin: f64,
    pub(crate) skips_parting: bool,
    /// For a part of a compound: the gap at which another part began. If that is within the margin, a hit must go nearer.
    pub(crate) rival_gap: Option<f64>,
}

impl ImpactOptions {
    /// Looks for the first touch between now and `max_time`, which may be infinite.
    pub fn until(max_time: f64) -> Self {
        Self { max_time, margin: 0.0, skips_parting: false, rival_gap: None }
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
pub(crate) trait Flying: Copy {
    /// A query at `time`, and the size of the numbers in it.
    fn measure(movers: [Self; 2], time: f64, start: Option<[Feature; 2]>) -> Result<(Proximity<3>, f64)>;
    fn linear(&self) -> DVec3;
    fn with_linear(self, linear: DVec3) -> Self;
    fn spin(&self) -> DVec3;
    /// How far its core reaches from the pivot, and the radius that rounds it.
    fn sizes(&self) -> [f64; 2];
    fn pivot_at(&self, time: f64) -> DVec3;
    fn support_at(&self, time: f64, direction: DVec3) -> DVec3;
    /// A vector that has spun with it for this long.
    fn turned(&self, vector: DVec3, time: f64) -> DVec3;
    /// The most speed that its spin gives any point along `direction`.
    fn whirl(&self, direction: DVec3) -> f64;
    /// The farthest from the pivot that its spin ever takes any point along `direction`.
    fn swept(&self, direction: DVec3) -> f64;
    /// Whether a closest point on this feature makes the normal turn with the shape.
    fn is_flat(feature: Feature) -> bool;
}

pub(crate) fn check_motion(motions: [[DVec3; 2]; 2], options: ImpactOptions) -> Result<()> {
    for (vectors, name) in motions.into_iter().zip(["A", "B"]) {
        if !vectors.iter().all(|vector| vector.to_array().into_iter().all(in_range)) {
            return Err(error!("the velocity and spin of shape {name} must be finite and at most 1e30 in size"));
        }
    }
    if options.max_time.is_nan() || options.max_time < 0.0 {
        return Err(error!("max_time must be zero or more"));
    }
    check_margin(options.margin)
}

fn find<M: Flying>(movers: [M; 2], options: ImpactOptions) -> Result<Impact<3>> {
    check_motion(movers.map(|mover| [mover.linear(), mover.spin()]), options)?;
    let flight = Flight::new(movers, options.max_time.min(MAX_COORDINATE), options.margin);
    let start = if options.skips_parting { parting::leave_margin(&flight)? } else { Ok(0.0) };
    let impact = match start {
        Ok(time) => flight.advance(time, PLAIN_ADVANCES, &mut None)?,
        Err(impact) => impact,
    };
    match impact.time.zip(options.rival_gap) {
        Some((time, gap)) if parting::slides_past(&flight, time, gap)? => {
            Ok(Impact::ended(Stop::Converged, impact.iterations))
        }
        _ => Ok(impact),
    }
}

/// Two shapes, seen while travelling along with A. That keeps the coordinates, and so their rounding, small.
pub(crate) struct Flight<M> {
    movers: [M; 2],
    /// A's own velocity.
    carried: DVec3,
    max_time: f64,
    margin: f64,
}

impl<M: Flying> Flight<M> {
    pub fn new([a, b]: [M; 2], max_time: f64, margin: f64) -> Self {
        let movers = [a.with_linear(DVec3::ZERO), b.with_linear(-(a.linear() - b.linear()))];
        Self { movers, carried: a.linear(), max_time, margin }
    }

    /// `None` if the query reached its iteration limit.
    fn look(&self, time: f64, start: Option<[Feature; 2]>) -> Result<Option<Moment>> {
        let (found, size) = M::measure(self.movers, time, start)?;
        let points =
            [found.point_a, found.point_b].map(|point| DVec3::from(point.unwrap_or_default()) + self.carried * time);
        let (gap, normal) =
            (found.distance.unwrap_or(0.0) - found.depth.unwrap_or(0.0), found.normal.unwrap_or_default().into());
        Ok((found.stop == Stop::Converged).then_some(Moment {
            time,
            gap,
            normal,
            points,
            features: found.features,
            size,
        }))
    }

    /// The numbered comments are the lines of the page's pseudocode. The last of the [`bounds`] on spin is used only
    /// after `sweeps_after` advances.
    pub fn advance(&self, mut time: f64, sweeps_after: u32, trace: &mut MaybeLog) -> Result<Impact<3>> {
        let (mut last_step, mut features) = (0.0, None);
        for iterations in 0..sweeps_after + LIMIT {
            // 1. Measure the distance.
            let Some(now) = self.look(time, features)? else {
                return Ok(Impact::ended(Stop::IterationLimit, iterations));
            };
            features = now.features;
            // 2. Is it zero? Contact. A first gap is real however small, but a later one may be what rounding left of zero.
            let (room, rounding) = (now.gap - self.margin, now.rounding());
            if room <= 0.0 || (room <= rounding && iterations > 0) {
                return Ok(now.hit(iterations));
            }
            // 3. Bound the speed at which the gap along the normal can close.
            let step = self.safe_step(
                &now,
                self.margin,
                last_step,
                [iterations >= PLAIN_ADVANCES, iterations >= sweeps_after],
            );
            trace.record(|| Event::Advance { time, step, distance: now.gap, points: now.points.map(DVec3::truncate) });
            // 4. Too slow to meet in time? A miss. 5. Otherwise advance.
            if time >= self.max_time || room * (1.0 - (self.max_time - time) / step) > rounding || step == f64::INFINITY
            {
                return Ok(Impact::ended(Stop::Converged, iterations));
            }
            if time + step == time {
                return Ok(now.hit(iterations));
            }
            (time, last_step) = ((time + step).min(self.max_time), step);
        }
        Ok(Impact::ended(Stop::IterationLimit, sweeps_after + LIMIT))
    }
}
