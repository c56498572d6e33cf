//! The search for the closest pair of parts of two concave shapes.

mod marks;
mod stuck;
mod telling;

pub(crate) use marks::LEGEND;

use crate::query::compound::distance::{Visit, closest};
use crate::query::{Options, Proximity};
use crate::{Among, Compound};
use glam::DVec2;
use stuck::Stuck;

/// One search, with all that it did.
#[derive(Clone, Debug)]
pub(crate) struct PartsSearch {
    pub shapes: [Compound; 2],
    /// In the world. That of a curved or rounded shape is empty.
    outlines: [Vec<DVec2>; 2],
    is_warm: bool,
    visits: Vec<Visit>,
    pub found: Among<Proximity<3>>,
    pub measured_cold: u32,
    /// For polygons that are apart.
    pub stuck: Option<Stuck>,
}

#[derive(Clone, Copy)]
pub(crate) struct PartsRun<'a>(pub &'a PartsSearch);

enum Step {
    Start,
    Walk(Stuck),
    Visit(Visit),
    Answer,
}

impl PartsSearch {
    pub fn new(shapes: [Compound; 2], outlines: [Vec<DVec2>; 2], winner: Option<[usize; 2]>) -> Self {
        let run = |winner| {
            let mut visits = Vec::new();
            let found = closest([&shapes[0].0, &shapes[1].0], Options::default(), winner, Some(&mut visits));
            (found.expect("a scene's shapes are sound"), visits)
        };
        let (found, visits) = run(winner);
        let measured =
            |visits: &[Visit]| visits.iter().filter(|visit| matches!(visit, Visit::Measured(..))).count() as u32;
        let measured_cold = if winner.is_some() { measured(&run(None).1) } else { measured(&visits) };
        let can_walk = !found.result.intersecting && outlines.iter().all(|outline| !outline.is_empty());
        let stuck = can_walk.then(|| Stuck::find(&outlines));
        let is_warm = matches!(visits[0], Visit::Measured(parts, _) if Some(parts) == winner);
        Self { shapes, outlines, is_warm, visits, found, measured_cold, stuck }
    }

    /// The steps that come before the search itself.
    fn preamble(&self) -> usize {
        1 + usize::from(self.stuck.is_some())
    }

    fn step(&self, step: usize) -> Step {
        match (step, self.stuck) {
            (0, _) => Step::Start,
            (1, Some(stuck)) => Step::Walk(stuck),
            _ => self.visits.get(step - self.preamble()).map_or(Step::Answer, |&visit| Step::Visit(visit)),
        }
    }

    /// The visits up to and including this step's.
    fn visits_until(&self, step: usize) -> &[Visit] {
        &self.visits[..step.saturating_sub(self.preamble() - 1).min(self.visits.len())]
    }

    /// The nearest pair that has been measured by this step.
    fn best(&self, step: usize) -> Option<Proximity<3>> {
        let measured = self.visits_until(step).iter().filter_map(|visit| match visit {
            Visit::Measured(_, result) => Some(*result),
            _ => None,
        });
        measured.reduce(|best, result| if result.distance < best.distance { result } else { best })
    }

    fn members(&self, groups: [usize; 2]) -> [Vec<usize>; 2] {
        [0, 1].map(|side| self.shapes[side].0.members(groups[side]))
    }

    /// The pairs of parts that these two groups make, less the one that a warm start has measured.
    fn pairs_in(&self, groups: [usize; 2]) -> u32 {
        let [of_a, of_b] = self.members(groups);
        let is_measured =
            matches!(self.visits[0], Visit::Measured([a, b], _) if of_a.contains(&a) && of_b.contains(&b));
        (of_a.len() * of_b.len() - usize::from(is_measured)) as u32
    }

    /// The pairs of parts that have been measured by this step, and those skipped.
    pub fn counts(&self, step: usize) -> [u32; 2] {
        self.visits_until(step).iter().fold([0, 0], |[measured, skipped], visit| match *visit {
            Visit::Measured(..) => [measured + 1, skipped],
            Visit::Skipped(groups, _) => [measured, skipped + self.pairs_in(groups)],
            Visit::Halved(..) => [measured, skipped],
        })
    }
}
