//! What the workbench needs of a scene.

use super::Scene;
use crate::error::{Result, error};
use crate::lesson::judge::Claim;

impl Scene {
    /// Both polygons' vertices where they now are, in the picture's numbering.
    pub(crate) fn outlines(&self) -> Option<[Vec<[f64; 2]>; 2]> {
        let shapes = self.world.editable()?.convex_shapes();
        if shapes.are_in_space() || shapes.are_curved() {
            return None;
        }
        Some([0, 1].map(|side| {
            (0..shapes.vertex_count(side)).map(|index| shapes.vertex(side, index).truncate().into()).collect()
        }))
    }

    /// Shows a program's steps in place of the algorithm's, opening at the first wrong step or else at the last.
    /// Returns the number of the wrong step, from 1.
    pub(crate) fn review(&mut self, claims: &[Claim]) -> Result<Option<usize>> {
        let shapes = self.world.editable().ok_or_else(|| error!("a program runs on two polygons"))?;
        let (world, mistake) = shapes.review(claims)?;
        self.world = world;
        self.settings.current_step = Some(mistake.unwrap_or(self.last_step()));
        Ok(mistake.map(|step| step + 1))
    }
}
