//! Passes the pointer to the world, and pans the view with what the world leaves. Positions are in canvas pixels.

use super::Scene;
use super::framing::Pane;
use crate::error::Result;
use crate::world::{Change, Lock};
use glam::DVec2;

#[derive(Clone, Copy, Debug)]
pub(super) enum Held {
    Nothing,
    /// This point of a pane's plane.
    Background(Pane, DVec2),
    /// A whole drag is undone at once, so only its first edit is remembered.
    World {
        has_edited: bool,
    },
}

impl Scene {
    /// The CSS cursor for what lies at `pixel`.
    pub(crate) fn cursor_at(&self, pixel: DVec2) -> &'static str {
        self.world.cursor_at(pixel, &self.viewer())
    }

    /// Lights what lies at `pixel`. Returns whether the picture has changed.
    pub(crate) fn point_at(&mut self, pixel: DVec2) -> bool {
        let lit = self.world.point_at(pixel, &self.viewer());
        std::mem::replace(&mut self.hand.lit, lit) != lit
    }

    /// Returns whether the tap did anything.
    pub(crate) fn tap(&mut self, pixel: DVec2) -> Result<bool> {
        let before = self.before();
        let change = self.at_desk(|world, desk| Ok(world.tap(pixel, desk)))?;
        change.map_or(Ok(false), |change| self.apply(change, before, true))
    }

    /// Whether the press took hold of something. A finger leaves the background alone, to scroll the page.
    pub(crate) fn press(&mut self, pixel: DVec2, is_finger: bool) -> bool {
        let (before, pane) = (self.before(), self.pane_at(pixel));
        let (camera, second_view) = (self.framing(pane).1, self.framing(Pane::Second).0);
        // A drag that began on a locked shape should not slide the whole picture instead.
        let is_fixed = self.hand.lock == Lock::All || self.world.body_at(pixel, &camera).is_some();
        self.held = match (pane == Pane::Main).then(|| self.at_desk(|world, desk| world.press(pixel, desk))) {
            Some(Ok(Some(change))) => Held::World { has_edited: self.apply(change, before, true) == Ok(true) },
            Some(Ok(None)) if is_fixed => Held::Nothing,
            Some(Ok(None)) | None if !is_finger => Held::Background(pane, camera.world(pixel)),
            _ => Held::Nothing,
        };
        // Looking round a solid turns A − B too, which must then be fitted afresh.
        self.hand.held_view =
            (matches!(self.held, Held::World { .. }) && !self.cursor_at(pixel).is_empty()).then_some(second_view);
        !matches!(self.held, Held::Nothing)
    }

    pub(crate) fn drag(&mut self, pixel: DVec2) {
        let (held, before) = (self.held, self.before());
        match held {
            Held::Nothing => {}
            Held::Background(pane, point) => self.pan(pane, pixel - self.framing(pane).1.screen(point)),
            Held::World { has_edited } => {
                let change = self.at_desk(|world, desk| Ok(world.drag(pixel, desk))).unwrap_or(Change::Look);
                self.held =
                    Held::World { has_edited: self.apply(change, before, !has_edited) == Ok(true) || has_edited };
            }
        }
    }

    pub(crate) fn release(&mut self) {
        (self.held, self.hand.held_view) = (Held::Nothing, None);
    }
}
