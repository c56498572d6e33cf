//! The picture for paper, which does not depend on the window or on what the reader has selected.

use super::Scene;
use crate::lesson::StepCursor;
use crate::picture::{Camera, Marks};
use crate::world::{Interaction, Lock, Settings, ViewContext};
use glam::DVec2;

/// The least and the greatest height of one pane, in pixels.
const PANE_HEIGHTS: [f64; 2] = [270.0, 340.0];
/// From this width on, two panes go side by side.
const SIDE_BY_SIDE_WIDTH: f64 = 600.0;

impl Scene {
    /// The marks, with no handles, for a figure of this width. Also returns its height.
    pub(crate) fn figure(&self, width: f64) -> (Marks, f64) {
        let (view, on_screen) = (self.view(), self.view_context());
        let [across, down] = match self.second_framing() {
            None => [1.0, 1.0],
            Some(_) if width < SIDE_BY_SIDE_WIDTH => [1.0, 2.0],
            Some(_) => [2.0, 1.0],
        };
        let height = (width / across * view.size.y / view.size.x).round().max(PANE_HEIGHTS[0]).min(PANE_HEIGHTS[1]);
        let (canvas, interaction) =
            (DVec2::new(width, down * height), Interaction { lock: Lock::All, ..Interaction::default() });
        let (camera, mut marks) = (Camera::new(view, self.world.main_pane(canvas)), Marks::default());
        let (settings, moment) = (
            Settings { playing: false, ..self.settings.clone() },
            StepCursor { highlighted: None, ..on_screen.moment },
        );
        self.world.draw(
            &ViewContext { settings: &settings, interaction: &interaction, moment, camera, canvas, ..on_screen },
            &mut marks,
        );
        (marks, canvas.y)
    }
}
