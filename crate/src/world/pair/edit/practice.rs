//! "Another problem": a fresh exercise in place of the shapes.

use crate::error::Result;
use crate::world::exercise::Syllabus;
use crate::world::pair::{Pair, PairSetup};
use crate::world::{Change, Desk, Setup};

/// Being odd, it visits every seed before any comes again. Being large, it passes by the seeds of a class's sheets.
const SEED_STRIDE: u32 = 0x9e37_79b9;

impl Pair {
    pub(in crate::world::pair) fn has_exercises(&self) -> bool {
        Syllabus::of(self.setup.algorithm).is_ok()
    }

    pub(super) fn set_another_problem(&mut self, desk: &mut Desk) -> Result<Change> {
        let (syllabus, taken) = (Syllabus::of(self.setup.algorithm)?, self.recording.result.iterations);
        // As long as the run on show, so that practice keeps the level that a teacher's link set.
        let moves = if (1..=syllabus.most).contains(&taken) { taken } else { syllabus.usual };
        let (mut setup, mut seed) = (PairSetup::default(), self.setup.seed);
        let view = loop {
            seed = seed.wrapping_add(SEED_STRIDE);
            let problem = syllabus.problem(seed, moves)?;
            problem.fields().iter().try_for_each(|(key, value)| setup.set(key, value))?;
            // A link can pair any seed with any shapes.
            if setup.bodies[0].text != self.setup.bodies[0].text {
                break problem.view();
            }
        };
        self.replace(setup)?;
        let stage = &mut *desk.stage;
        (stage.cursor, stage.hold_start, stage.view, stage.second_view) = (Some(0), false, Some(view), None);
        (stage.taste.predicts, stage.taste.shows_axes) = (true, true);
        (desk.hand.vertex, desk.hand.lit, desk.hand.has_reframed) = (None, None, false);
        Ok(Change::Reshaped)
    }
}
