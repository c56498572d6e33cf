//! "Another problem": a fresh exercise in place of the shapes.

use crate::error::Result;
use crate::world::exercise::ExerciseGenerator;
use crate::world::pair::{PairSetup, PairWorld};
use crate::world::{Change, EditContext, Setup};

/// What each new problem adds to the seed. It is odd, so that every seed comes once before any comes again, and large,
/// so that the seeds of a class's sheets are passed over.
const SEED_STRIDE: u32 = 0x9e37_79b9;

impl PairWorld {
    /// Whether problems can be generated for the chosen algorithm.
    pub(in crate::world::pair) fn has_exercises(&self) -> bool {
        ExerciseGenerator::named(self.setup.algorithm.name()).is_ok()
    }

    /// Replaces the shapes by a new exercise of the same kind, and goes to its first step in predict mode.
    pub(super) fn open_another_problem(&mut self, context: &mut EditContext) -> Result<Change> {
        let result = &self.recording.result;
        let (generator, taken) = (ExerciseGenerator::like(self.setup.algorithm, result)?, result.iterations);
        // The new problem takes as many moves as the run on show, so that practice keeps the level that a teacher's
        // link set.
        let is_in_range = (generator.min_moves.max(1)..=generator.max_moves).contains(&taken);
        let moves = if is_in_range { taken } else { generator.default_moves };
        let (mut setup, mut seed) = (PairSetup::default(), self.setup.seed);
        let view = loop {
            seed = seed.wrapping_add(SEED_STRIDE);
            let problem = generator.problem(seed, moves)?;
            problem.fields().iter().try_for_each(|(key, value)| setup.set(key, value))?;
            // A link can pair any seed with any shapes.
            if setup.bodies[0].text != self.setup.bodies[0].text {
                break problem.view();
            }
        };
        self.replace(setup)?;
        let settings = &mut *context.settings;
        (settings.current_step, settings.keeps_start, settings.view, settings.second_view) =
            (Some(0), false, Some(view), None);
        (settings.preferences.predicts, settings.preferences.shows_axes) = (true, true);
        (context.interaction.vertex, context.interaction.highlighted_point, context.interaction.has_reframed) =
            (None, None, false);
        Ok(Change::Reshaped)
    }
}
