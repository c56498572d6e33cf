//! Zooming and panning, of whichever pane the user means.

use super::Scene;
use crate::picture::{Camera, View};
use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pane {
    Main,
    Second,
}

impl Scene {
    /// The view and the camera of the second pane, while one is shown.
    pub(super) fn second_framing(&self) -> Option<(View, Camera)> {
        self.world.second_pane()?.framing(&self.view_context())
    }

    /// The pane that `pixel` lies in.
    pub(super) fn pane_at(&self, pixel: DVec2) -> Pane {
        let second = self.second_framing();
        if second.is_some_and(|(_, camera)| pixel.cmpge(camera.low).all()) { Pane::Second } else { Pane::Main }
    }

    /// The view and the camera of a pane. Those of the main pane stand in for a second pane that is not shown.
    pub(super) fn framing(&self, pane: Pane) -> (View, Camera) {
        let second = self.second_framing().filter(|_| pane == Pane::Second);
        second.unwrap_or_else(|| (self.view(), self.camera()))
    }

    /// Zooms a pane by `factor`, about `pixel` or else about the middle of the pane.
    pub(super) fn zoom(&mut self, pane: Pane, factor: f64, pixel: Option<DVec2>) {
        let (view, camera) = self.framing(pane);
        self.reframe(pane, view.zoomed(&camera, factor, pixel.unwrap_or((camera.low + camera.high) / 2.0)));
    }

    /// Slides a pane's picture by this many pixels.
    pub(super) fn pan(&mut self, pane: Pane, pixels: DVec2) {
        let (view, camera) = self.framing(pane);
        self.reframe(pane, view.panned(&camera, pixels));
    }

    /// Gives a pane the view that the user has panned or zoomed to. For the main pane, also notes that the user has
    /// moved the view, so that the page can offer the way back.
    fn reframe(&mut self, pane: Pane, view: View) {
        match pane {
            Pane::Main => (self.settings.view, self.interaction.has_reframed) = (Some(view), true),
            Pane::Second => self.settings.second_view = Some(view),
        }
    }
}
