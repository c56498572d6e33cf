//! The state of a search in A − B at the current step, gathered from the steps so far.

use super::bounds::Bounds;
use super::{final_shortfall, support_found_at};
use crate::geometry::space::vector::direction_and_length;
use crate::lesson::run::Shown;
use crate::lesson::step::{QueryStep, Reduction};
use crate::lesson::{AnswerKind, Run, StepCursor, mpr};
use crate::query::events::{Finding, Probe, Sample};
use glam::DVec3;

/// What the pictures show of a search in A − B at one step.
#[derive(Default)]
pub(super) struct SearchSnapshot<'a> {
    pub simplex: Vec<Sample>,
    /// The simplex before this step reduced it.
    pub whole: &'a [Sample],
    /// The point of the simplex, or of EPA's nearest side, that is nearest the origin.
    pub nearest: Option<DVec3>,
    /// The search for a support point that this step made.
    pub probe: Option<&'a Probe>,
    /// The direction of that search as the working gives it, and the point found. A cold start has these too.
    pub support: Option<(DVec3, Sample)>,
    /// The corners that this step joins to its support point.
    pub joined: Vec<Sample>,
    /// Whether momentum bent this step's search.
    pub has_momentum: bool,
    pub bounds: Option<Bounds>,
    /// All the vertices that EPA has had.
    pub polytope: Vec<Sample>,
    /// The start and the direction of MPR's ray.
    pub ray: Option<[DVec3; 2]>,
    /// The unit direction of this step's search, or of the one that is being asked for.
    pub direction: Option<DVec3>,
    /// The point that the reader is pointing at.
    pub highlighted: Option<Sample>,
}

impl<'a> SearchSnapshot<'a> {
    /// Replays the run's steps as far as the cursor.
    pub fn of(run: Run<'a>, cursor: StepCursor) -> Self {
        let mut snapshot = Self::default();
        if let QueryStep::Portal { centre, ray, .. } = run.step_with_state(0) {
            snapshot.ray = Some([*centre, *ray]);
        }
        run.steps()
            .iter()
            .take(cursor.step.map_or(usize::MAX, |index| index + 1))
            .for_each(|step| snapshot.apply(step));
        snapshot.bounds = snapshot.bounds.filter(|_| run.lesson.gives == AnswerKind::Distance);
        match run.shown(cursor) {
            Shown::Before(step) => (snapshot.simplex, snapshot.nearest) = (step.known_points().to_vec(), None),
            Shown::Taken(QueryStep::Simplex(reduction)) => snapshot.whole = &reduction.whole,
            Shown::Taken(step) => snapshot.probe = step.probe(),
        }
        if let Some(index) = cursor.step {
            snapshot.add_search(run, index, cursor.is_asking);
        }
        snapshot.highlighted = snapshot
            .vertices()
            .into_iter()
            .chain(snapshot.polytope.iter().copied())
            .find(|sample| Some(sample.number) == cursor.highlighted);
        snapshot
    }

    /// Adds the search that step `index` made, or the direction of the next one if the reader is to predict its outcome.
    fn add_search(&mut self, run: Run<'a>, mut index: usize, is_asking: bool) {
        // The yes-or-no form starts with a direction and nothing else.
        if is_asking || (index == 0 && run.lesson.gives == AnswerKind::Verdict) {
            self.direction = run.steps()[index + 1].probe().map(|probe| probe.direction);
            return;
        }
        // A point that fell short is the proof of the answer, so it stays in the picture.
        if let (QueryStep::Answer, Some(test)) = (&run.steps()[index], final_shortfall(run)) {
            (self.probe, index) = (Some(test.probe), index - 1);
        }
        self.has_momentum = matches!(run.steps()[index], QueryStep::Support { blend: Some(_), .. });
        self.support = support_found_at(run, index);
        self.direction = self.support.map(|(direction, _)| direction_and_length(direction).0);
        if let Some(probe) = self.probe.filter(|probe| probe.finding == Finding::Progress) {
            let replaced = mpr::replaced_corner(run, index).map(|corner| corner.number);
            self.joined = probe.known.iter().filter(|corner| Some(corner.number) != replaced).copied().collect();
        }
    }

    /// Updates the simplex, the polytope, the nearest point and the bounds with one more step.
    fn apply(&mut self, step: &QueryStep) {
        match step {
            QueryStep::Support { probe, nearest, .. } => {
                self.nearest = *nearest;
                self.bounds = Some(Bounds { lower: probe.lower, upper: probe.upper, is_depth: false });
            }
            QueryStep::Simplex(Reduction { kept, nearest, distance, holds_origin, .. }) => {
                (self.simplex, self.nearest) = (kept.clone(), Some(*nearest));
                self.bounds = self.bounds.map(|bounds| Bounds { upper: *distance, ..bounds });
                if *holds_origin {
                    (self.polytope, self.nearest, self.bounds) = (self.simplex.clone(), None, None);
                }
            }
            QueryStep::Expand(probe) => {
                self.polytope.extend((probe.finding == Finding::Progress).then_some(probe.found));
                self.nearest = Some(probe.direction * probe.lower);
                self.bounds = Some(Bounds { lower: probe.lower, upper: probe.upper, is_depth: true });
            }
            _ => {}
        }
        if let Some(probe) = step.probe() {
            self.simplex.clone_from(&probe.known);
        }
    }

    /// The points to mark: the simplex before any reduction, and this step's support point.
    pub fn vertices(&self) -> Vec<Sample> {
        let found = self.probe.map(|probe| probe.found);
        if self.whole.is_empty() { &self.simplex[..] } else { self.whole }.iter().copied().chain(found).collect()
    }
}
