//! The user's work in progress, and what a world is given to draw itself or to make an edit.

use super::{Lock, Settings};
use crate::lesson::{Progress, StepCursor};
use crate::picture::{Camera, Picture, Term, View};
use glam::DVec2;

/// What the user has selected, is pointing at and has open. None of it is stored in a link.
#[derive(Clone, Debug, Default)]
pub(crate) struct Interaction {
    /// The body that keys, buttons and fields act on.
    pub selected: usize,
    /// The selected point of that body, if one point is being edited. In a plan, the selected item.
    pub vertex: Option<usize>,
    /// The number of the point of A − B being pointed at.
    pub highlighted_point: Option<u32>,
    /// The terms of the working that are being pointed at.
    pub terms: Vec<Term>,
    /// The second pane keeps this view while a shape is dragged.
    pub frozen_second_view: Option<View>,
    /// The picture has the keyboard's focus.
    pub has_focus: bool,
    /// The user has panned or zoomed, and may want the way back.
    pub has_reframed: bool,
    /// The editor is open, so vertices can be dragged.
    pub is_editing: bool,
    /// The user's last edit was refused for a crossing, which the picture should mark.
    pub shows_crossing: bool,
    /// The bodies that cannot be dragged, and that have no handles.
    pub lock: Lock,
}

/// What a world may change besides itself during an edit, and the view and camera from before the edit.
pub(crate) struct EditContext<'a> {
    pub settings: &'a mut Settings,
    pub interaction: &'a mut Interaction,
    pub view: View,
    pub camera: Camera,
}

impl EditContext<'_> {
    /// Slides the picture by this many pixels.
    pub fn pan(&mut self, pixels: DVec2) {
        (self.settings.view, self.interaction.has_reframed) = (Some(self.view.panned(&self.camera, pixels)), true);
    }
}

/// What a world needs to know to show itself.
pub(crate) struct ViewContext<'a> {
    pub settings: &'a Settings,
    pub interaction: &'a Interaction,
    pub moment: StepCursor,
    /// How far the algorithm has come, unless it is at its answer.
    pub progress: Option<Progress>,
    pub camera: Camera,
    pub canvas: DVec2,
}

impl ViewContext<'_> {
    /// The second pane's view, or `None` if the pane should fit its contents.
    pub fn second_view(&self) -> Option<View> {
        self.settings.second_view.or(self.interaction.frozen_second_view)
    }

    /// Draws the snapping grid, and the axes if they are turned on or the editor is open.
    pub fn draw_grid(&self, picture: &mut Picture) {
        picture
            .grid(self.settings.preferences.snap, self.settings.preferences.shows_axes || self.interaction.is_editing);
    }
}
