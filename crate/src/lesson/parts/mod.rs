//! The search for the closest pair of parts of two concave shapes.

mod local_minimum;
mod marks;
mod narration;
mod working;

pub(crate) use marks::LEGEND;

use crate::query::compound::distance::{Visit, closest_parts};
use crate::query::{Options, Proximity};
use crate::{Among, Compound};
use glam::{DVec2, DVec3};
use local_minimum::LocalMinimum;

/// A search for the closest pair of parts, with a record of every pair of groups that it visited.
#[derive(Clone, Debug)]
pub(crate) struct PartsSearch {
    pub shapes: [Compound; 2],
    /// The rings of each shape's outlines and holes, in world coordinates. A curved or rounded shape has none.
    rings: [Vec<Vec<DVec2>>; 2],
    /// The first ring of each shape, which the single walk follows.
    outlines: [Vec<DVec2>; 2],
    /// Whether the search began by measuring the previous frame's closest pair.
    is_warm: bool,
    visits: Vec<Visit>,
    pub found: Among<Proximity<3>>,
    /// How many pairs of parts a search from a cold start measures.
    pub measured_cold: u32,
    /// Where one walk along the whole outlines would stop, for polygons that are apart.
    pub local_minimum: Option<LocalMinimum>,
}

/// The walkthrough of a search among parts.
#[derive(Clone, Copy)]
pub(crate) struct PartsRun<'a>(pub &'a PartsSearch);

/// What one step of the walkthrough shows.
enum PartsStep<'a> {
    Start,
    Walk(LocalMinimum),
    Visit(&'a Visit),
    Answer,
}

/// Which shape's group was halved, when the pair `groups` became the pair `half` and another.
fn halved_side(groups: [usize; 2], half: [usize; 2]) -> usize {
    usize::from(half[0] == groups[0])
}

/// The closest points of two parts, unless the parts meet.
fn closest_points(found: &Proximity<3>) -> Option<[DVec3; 2]> {
    Some([found.point_a?, found.point_b?].map(DVec3::from)).filter(|_| !found.intersecting)
}

impl PartsSearch {
    /// Runs and records the search. `winner` is the previous frame's closest pair of parts, which is measured first.
    pub fn new(shapes: [Compound; 2], rings: [Vec<Vec<DVec2>>; 2], winner: Option<[usize; 2]>) -> Self {
        let outlines = rings.each_ref().map(|rings| rings.first().cloned().unwrap_or_default());
        let run = |winner| {
            let mut visits = Vec::new();
            let found = closest_parts([&shapes[0].0, &shapes[1].0], Options::default(), winner, Some(&mut visits));
            (found.expect("a scene's shapes are sound"), visits)
        };
        let (found, visits) = run(winner);
        let measured =
            |visits: &[Visit]| visits.iter().filter(|visit| matches!(visit, Visit::Measured(..))).count() as u32;
        let measured_cold = if winner.is_some() { measured(&run(None).1) } else { measured(&visits) };
        let can_walk = !found.result.intersecting && outlines.iter().all(|outline| !outline.is_empty());
        let stuck = can_walk.then(|| LocalMinimum::find(&outlines));
        let is_warm = matches!(visits[0], Visit::Measured(parts, _) if Some(parts) == winner);
        Self { shapes, rings, outlines, is_warm, visits, found, measured_cold, local_minimum: stuck }
    }

    /// The number of steps before the search itself: the start, and the single walk if there is one.
    fn opening_step_count(&self) -> usize {
        1 + usize::from(self.local_minimum.is_some())
    }

    /// What the step with this index shows. Any index past the last visit gives the answer.
    fn step_at(&self, step: usize) -> PartsStep<'_> {
        match (step, self.local_minimum) {
            (0, _) => PartsStep::Start,
            (1, Some(minimum)) => PartsStep::Walk(minimum),
            _ => self.visits.get(step - self.opening_step_count()).map_or(PartsStep::Answer, PartsStep::Visit),
        }
    }

    /// The search's visits up to and including that of `step`.
    fn visits_until(&self, step: usize) -> &[Visit] {
        &self.visits[..step.saturating_sub(self.opening_step_count() - 1).min(self.visits.len())]
    }

    /// The result for the nearest pair of parts that has been measured up to and including `step`.
    fn best_until(&self, step: usize) -> Option<Proximity<3>> {
        let measured = self.visits_until(step).iter().filter_map(|visit| match visit {
            Visit::Measured(_, result) => Some(*result),
            _ => None,
        });
        measured.reduce(|best, result| if result.distance < best.distance { result } else { best })
    }

    /// The indices of the parts in a group of A and in a group of B.
    fn parts_in(&self, groups: [usize; 2]) -> [Vec<usize>; 2] {
        [0, 1].map(|side| self.shapes[side].0.members(groups[side]))
    }

    /// The number of pairs of parts that two groups make, not counting the pair that a warm start has measured.
    fn unmeasured_pairs_in(&self, groups: [usize; 2]) -> u32 {
        let [of_a, of_b] = self.parts_in(groups);
        let is_measured =
            matches!(self.visits[0], Visit::Measured([a, b], _) if of_a.contains(&a) && of_b.contains(&b));
        (of_a.len() * of_b.len() - usize::from(is_measured)) as u32
    }

    /// How many pairs of parts have been measured up to and including `step`, and how many skipped.
    pub fn counts(&self, step: usize) -> [u32; 2] {
        self.visits_until(step).iter().fold([0, 0], |[measured, skipped], visit| match *visit {
            Visit::Measured(..) => [measured + 1, skipped],
            Visit::Skipped(groups, _) => [measured, skipped + self.unmeasured_pairs_in(groups)],
            Visit::Halved(..) => [measured, skipped],
        })
    }
}
