//! The picture for paper, which is the same whatever the window and the reader's hand.

use super::Scene;
use crate::lesson::Moment;
use crate::picture::{Camera, Marks};
use crate::world::{Hand, Lock, Stage, Viewer};
use glam::DVec2;

/// The least and the greatest height of one pane, in pixels.
const PANE_HEIGHTS: [f64; 2] = [270.0, 340.0];
/// From this width on, two panes go side by side.
const ROOM_FOR_TWO: f64 = 600.0;

impl Scene {
    /// The marks, with no handles, for a figure of this width. Also returns its height.
    pub(crate) fn figure(&self, width: f64) -> (Marks, f64) {
        let (view, on_screen) = (self.view(), self.viewer());
        let [across, down] = match self.world.second_pane(&on_screen) {
            None => [1.0, 1.0],
            Some(_) if width < ROOM_FOR_TWO => [1.0, 2.0],
            Some(_) => [2.0, 1.0],
        };
        let height = (width / across * view.size.y / view.size.x).round().max(PANE_HEIGHTS[0]).min(PANE_HEIGHTS[1]);
        let (canvas, hand) = (DVec2::new(width, down * height), Hand { lock: Lock::All, ..Hand::default() });
        let (camera, mut marks) = (Camera::new(view, self.world.pane(canvas)), Marks::default());
        let (stage, moment) =
            (Stage { playing: false, ..self.stage.clone() }, Moment { lit: None, ..on_screen.moment });
        self.world.draw(&Viewer { stage: &stage, hand: &hand, moment, camera, canvas, ..on_screen }, &mut marks);
        (marks, canvas.y)
    }
}
