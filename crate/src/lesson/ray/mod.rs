//! The lesson for a ray cast, which is conservative advancement of the single point B towards shape A.

mod marks;
mod narration;
mod working;

use super::notation::Notation;
use crate::error::Result;
use crate::geometry::Shape;
use crate::numbers::format_rounded;
use crate::query::Shapes;
use crate::query::ray::{Ray, RayHit, RayRound};
use glam::DVec2;

/// One cast of a ray at a convex shape, with every round that it took.
pub(crate) struct RayCast<'a> {
    notation: Notation<'a>,
    ray: Ray,
    /// The direction as it was given, before it was scaled to a length of 1.
    arrow: DVec2,
    rounds: Vec<RayRound>,
    ending: Ending,
}

/// Why a cast stopped.
#[derive(Clone, Copy)]
enum Ending {
    Hit(RayHit<3>),
    /// The ray does not approach the last round's line.
    HeadsAway(RayRound),
    /// The ray meets the last round's line only beyond the range of coordinates.
    OutOfRange(RayRound),
    Unsettled,
}

/// What one step shows. A round takes two steps, except that a round which proves a miss has the answer as its second.
#[derive(Clone, Copy)]
enum Stage<'a> {
    Start,
    Measure(&'a RayRound),
    Jump(&'a RayRound),
    Answer,
}

impl<'a> RayCast<'a> {
    /// Casts the ray from `origin` along `arrow` at the first of `shapes`. The second is the point at the ray's origin.
    pub fn new(shapes: [&'a Shape; 2], origin: DVec2, arrow: DVec2) -> Result<Self> {
        let (ray, mut rounds) = (Ray::new(origin.into(), arrow.into(), f64::INFINITY)?, Vec::new());
        let ending = match (ray.cast(shapes[0], Some(&mut rounds)), rounds.last()) {
            (Ok(Some(hit)), _) => Ending::Hit(hit),
            (Ok(None), Some(&last)) if last.closing <= 0.0 => Ending::HeadsAway(last),
            (Ok(None), Some(&last)) => Ending::OutOfRange(last),
            _ => Ending::Unsettled,
        };
        Ok(Self { notation: Notation::new(Shapes::Plane(shapes)), ray, arrow, rounds, ending })
    }

    /// The length of the ray up to the hit, if there is one.
    pub fn distance(&self) -> Option<f64> {
        if let Ending::Hit(hit) = self.ending { Some(hit.distance) } else { None }
    }

    /// The number of jumps that the point made.
    pub fn jump_count(&self) -> usize {
        self.rounds.len() - usize::from(matches!(self.ending, Ending::HeadsAway(_) | Ending::OutOfRange(_)))
    }

    /// The distance to the hit, or why there is none, in a word or two.
    pub fn outcome(&self) -> String {
        match self.ending {
            Ending::Hit(hit) => format_rounded(hit.distance),
            Ending::HeadsAway(_) | Ending::OutOfRange(_) => "miss".into(),
            Ending::Unsettled => "iteration limit".into(),
        }
    }

    /// The index of the step that shows the answer. A ray that starts inside the shape has no other step.
    fn last_step(&self) -> usize {
        if self.rounds.is_empty() { 0 } else { 1 + self.rounds.len() + self.jump_count() }
    }

    /// What the step with this index shows. Any index from the last step on gives the answer.
    fn stage(&self, step: usize) -> Stage<'_> {
        match step {
            _ if step >= self.last_step() => Stage::Answer,
            0 => Stage::Start,
            _ if step % 2 == 1 => Stage::Measure(&self.rounds[step / 2]),
            _ => Stage::Jump(&self.rounds[step / 2 - 1]),
        }
    }
}

impl RayRound {
    /// How far along the ray the point is after this round's jump.
    fn landing(&self) -> f64 {
        self.travelled + self.jump
    }

    /// Whether the ray is so nearly parallel to the line that rounding may have decided the sign of the closing rate.
    fn is_parallel(&self) -> bool {
        self.closing.abs() < 1e-13
    }
}
