//! Sweep and prune.

mod marks;
mod narration;

pub(crate) use marks::{LEGEND, STEP_LEGEND, gutter};

use crate::geometry::Shape;
use crate::query::Event;
use crate::query::crowd::SweepAndPrune;
use crate::query::crowd::sweep::SweptBox;
use glam::DVec2;

/// A larger crowd's sweep is not offered step by step.
pub(crate) const MAX_STEPPED: usize = 64;

/// The walkthrough of one frame's sweep and prune of a crowd.
#[derive(Clone, Copy)]
pub(crate) struct SweepWalkthrough<'a> {
    pub shapes: &'a [Shape],
    pub search: &'a SweepAndPrune,
    /// The sweep's event for each body, or none if there are too many bodies to step through.
    pub events: &'a [Event],
    /// Half the width and height of the box that holds the bodies.
    pub arena: DVec2,
}

/// One step of the sweep, which tests one box against the later ones in the sorted order.
struct SweepStep<'a> {
    this: &'a SweptBox,
    /// The later boxes whose intervals overlap this one's.
    met: &'a [SweptBox],
    /// The first box that starts after this one ends, at which the step stops.
    beyond: Option<&'a SweptBox>,
    /// The candidates that earlier steps found, and those that this step adds.
    earlier: &'a [[u32; 2]],
    added: &'a [[u32; 2]],
}

impl SweepStep<'_> {
    /// Whether this step made a candidate of its own box and `other`.
    fn keeps(&self, other: &SweptBox) -> bool {
        self.added.iter().any(|pair| pair.contains(&other.shape))
    }

    /// The box whose test stands under the picture: the first candidate, or else the first box that was met.
    fn featured(&self) -> Option<&SweptBox> {
        self.met.iter().find(|other| self.keeps(other)).or(self.met.first())
    }

    /// The later start and the earlier end of this box and `other`, across the sweep's axis.
    fn overlap_across(&self, other: &SweptBox) -> [f64; 2] {
        [self.this.low.y.max(other.low.y), self.this.high.y.min(other.high.y)]
    }
}

impl SweepWalkthrough<'_> {
    /// What the sweep did at `step`. The first and last steps give `None`.
    fn sweep_step_at(&self, step: usize) -> Option<SweepStep<'_>> {
        let counts_at = |step: usize| match *self.events.get(step.checked_sub(1)?)? {
            Event::Sweep { place, met, found } => Some([place, met, found].map(|count| count as usize)),
            _ => None,
        };
        let ([place, met, found], sweep) = (counts_at(step)?, &self.search.sweep);
        let (earlier, added) = sweep.found[..found].split_at(counts_at(step - 1).map_or(0, |[.., found]| found));
        let (met, rest) = sweep.sorted[place + 1..].split_at(met);
        Some(SweepStep { this: &sweep.sorted[place], met, beyond: rest.first(), earlier, added })
    }
}
