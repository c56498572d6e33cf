//! Passes the pointer to the world, and pans the view with any drag that the world does not take. Positions are in
//! canvas pixels.

use super::Scene;
use super::framing::Pane;
use crate::error::Result;
use crate::world::{Change, Lock};
use glam::DVec2;

/// What the pointer is dragging.
#[derive(Clone, Copy, Debug)]
pub(super) enum DragState {
    Nothing,
    /// A pane's background, and the point of it that was pressed, in world coordinates.
    Background(Pane, DVec2),
    /// Something in the world. A whole drag is undone at once, so only its first edit is remembered.
    World {
        has_edited: bool,
    },
}

impl Scene {
    /// The CSS cursor for what lies at `pixel`.
    pub(crate) fn cursor_at(&self, pixel: DVec2) -> &'static str {
        self.world.pointer().map_or("", |pointer| pointer.cursor_at(pixel, &self.view_context()))
    }

    /// The number of the body at `pixel` in the main pane, even if that body is locked.
    fn body_at(&self, pixel: DVec2) -> Option<usize> {
        self.world.pointer()?.body_at(pixel, &self.camera())
    }

    /// Selects the body at `pixel`, if it is one of two editable shapes.
    pub(crate) fn select_at(&mut self, pixel: DVec2) {
        if let Some(side) = self.body_at(pixel).filter(|_| self.world.editable().is_some()) {
            (self.interaction.selected, self.interaction.vertex) = (side, None);
        }
    }

    /// Highlights the point of the second pane at `pixel`, if there is one. Returns whether the picture has changed.
    pub(crate) fn point_at(&mut self, pixel: DVec2) -> bool {
        let point = self.world.second_pane().and_then(|pane| pane.point_at(pixel, &self.view_context()));
        std::mem::replace(&mut self.interaction.highlighted_point, point) != point
    }

    /// Passes a tap to the world. Returns whether the tap changed the scene.
    pub(crate) fn tap(&mut self, pixel: DVec2) -> Result<bool> {
        let before = self.before_edit();
        let change =
            self.edit_world(|world, context| Ok(world.pointer_mut().and_then(|pointer| pointer.tap(pixel, context))))?;
        change.map_or(Ok(false), |change| self.apply_change(change, before, true))
    }

    /// Starts a drag at `pixel`, and returns whether anything was picked up. A finger leaves the background alone, so
    /// that it can scroll the page.
    pub(crate) fn press(&mut self, pixel: DVec2, is_finger: bool) -> bool {
        let (before, pane) = (self.before_edit(), self.pane_at(pixel));
        let (camera, second_view) = (self.framing(pane).1, self.framing(Pane::Second).0);
        // A drag that began on a locked shape should not slide the whole picture instead.
        let is_fixed = self.interaction.lock == Lock::All || self.body_at(pixel).is_some();
        let pressed = (pane == Pane::Main).then(|| {
            self.edit_world(|world, context| {
                world.pointer_mut().map_or(Ok(None), |pointer| pointer.press(pixel, context))
            })
        });
        self.drag_state = match pressed {
            Some(Ok(Some(change))) => {
                DragState::World { has_edited: self.apply_change(change, before, true) == Ok(true) }
            }
            Some(Ok(None)) if is_fixed => DragState::Nothing,
            Some(Ok(None)) | None if !is_finger => DragState::Background(pane, camera.world(pixel)),
            _ => DragState::Nothing,
        };
        // The second pane stays still while a shape is dragged. Orbiting the camera turns A − B too, so then the pane
        // must be free to fit it again.
        self.interaction.frozen_second_view = (matches!(self.drag_state, DragState::World { .. })
            && !self.cursor_at(pixel).is_empty())
        .then_some(second_view);
        !matches!(self.drag_state, DragState::Nothing)
    }

    /// Moves what the last press picked up, or pans the view if that was the background.
    pub(crate) fn drag(&mut self, pixel: DVec2) {
        let (drag_state, before) = (self.drag_state, self.before_edit());
        match drag_state {
            DragState::Nothing => {}
            DragState::Background(pane, point) => self.pan(pane, pixel - self.framing(pane).1.screen(point)),
            DragState::World { has_edited } => {
                let dragged = self
                    .edit_world(|world, context| Ok(world.pointer_mut().map(|pointer| pointer.drag(pixel, context))));
                let change = dragged.ok().flatten().unwrap_or(Change::ViewOnly);
                self.drag_state = DragState::World {
                    has_edited: self.apply_change(change, before, !has_edited) == Ok(true) || has_edited,
                };
            }
        }
    }

    /// Ends the drag.
    pub(crate) fn release(&mut self) {
        (self.drag_state, self.interaction.frozen_second_view) = (DragState::Nothing, None);
    }
}
