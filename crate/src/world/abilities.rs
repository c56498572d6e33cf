//! What only some worlds can do. Pixels are those of the canvas.

use super::{Change, EditContext, ViewContext, World};
use crate::error::Result;
use crate::lesson::judge::Claim;
use crate::picture::{Camera, View};
use crate::query::Shapes;
use crate::read::Reading;
use glam::DVec2;

/// Motion from frame to frame.
pub(crate) trait Clock {
    /// The current frame. It has a fraction in slow motion.
    fn frame(&self) -> f64;

    /// Chooses the frame that the next [`World::run`] answers for.
    fn set_frame(&mut self, frame: f64);

    /// Chooses where the next [`World::run`] starts: from the last answer, or cold.
    fn set_warm(&mut self, _is_warm: bool) {}
}

/// Dragging and tapping, by mouse or finger.
pub(crate) trait Pointer {
    /// The CSS cursor for what lies at `pixel`, which is empty for the background.
    fn cursor_at(&self, pixel: DVec2, context: &ViewContext) -> &'static str;

    /// The number of the body at `pixel`, even if that body is locked.
    fn body_at(&self, _pixel: DVec2, _camera: &Camera) -> Option<usize> {
        None
    }

    /// Handles a press and a release in one place. Returns `None` if nothing there can be tapped.
    fn tap(&mut self, _pixel: DVec2, _context: &mut EditContext) -> Option<Change> {
        None
    }

    /// Starts to drag what lies at `pixel`. Returns `None` if there is nothing, which leaves the drag to pan the view.
    fn press(&mut self, _pixel: DVec2, _context: &mut EditContext) -> Result<Option<Change>> {
        Ok(None)
    }

    /// Moves what the last press picked up to `pixel`.
    fn drag(&mut self, _pixel: DVec2, _context: &mut EditContext) -> Change {
        Change::ViewOnly
    }
}

/// Two shapes, A and B, that can be typed in or read from a file.
pub(crate) trait Editable: Clock + Pointer {
    /// Both convex shapes, posed for the current frame.
    fn convex_shapes(&self) -> Shapes<'_>;

    /// The distance between the convex shapes, by a method that shares nothing with the algorithm on show.
    fn true_distance(&self) -> Option<f64>;

    /// The points of one shape in world coordinates, as the editor lists them.
    fn points_text(&self, side: usize) -> String;

    /// Sets the shapes and the search direction that a text or a file gave. Returns a phrase that says what was set.
    fn apply_reading(&mut self, reading: &Reading, context: &mut EditContext) -> Result<String>;

    /// A world that shows a program's steps on these shapes, and the index of the first wrong step, if there is one.
    fn review(&self, claims: &[Claim]) -> Result<(Box<dyn World>, Option<usize>)>;
}

/// A second picture with a view of its own, such as that of A − B. Its points are numbered, and can be highlighted.
pub(crate) trait SecondPane {
    /// The pane's view and camera, or `None` while the pane is not shown.
    fn framing(&self, context: &ViewContext) -> Option<(View, Camera)>;

    /// The number of the point at `pixel`.
    fn point_at(&self, pixel: DVec2, context: &ViewContext) -> Option<u32>;

    /// The number of the point after the highlighted one.
    fn next_point(&self, context: &ViewContext) -> Option<u32>;
}

/// A long search that is done a slice at a time, so that the page stays responsive.
pub(crate) trait SlicedSearch {
    /// Takes an unfinished search one short slice further.
    fn advance(&mut self);

    /// Completes the search, so that all its steps are known.
    fn finish(&mut self);
}
