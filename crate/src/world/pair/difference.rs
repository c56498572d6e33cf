//! The pair's second pane, which shows A − B.

use super::PairWorld;
use crate::lesson::DifferencePane;
use crate::picture::{Camera, View};
use crate::world::{SecondPane, ViewContext};
use glam::DVec2;

impl PairWorld {
    /// The corners of the pane for A − B, if the algorithm has one. It is beside the main pane on a wide canvas, and
    /// otherwise below.
    pub(super) fn difference_pane(&self, canvas: DVec2) -> Option<[DVec2; 2]> {
        let is_wide = canvas.x > (1.15 * canvas.y).max(420.0).min(1.3 * canvas.y);
        let start = (canvas / 2.0).round() * if is_wide { DVec2::X } else { DVec2::Y };
        self.lesson().lesson.searches_difference.then_some([start, canvas])
    }

    /// Calls `act` with the picture of A − B. Returns `None` if that picture is not shown.
    fn with_difference<T>(&self, context: &ViewContext, act: impl FnOnce(DifferencePane) -> Option<T>) -> Option<T> {
        let (camera, figure) = (self.framing(context)?.1, self.figure(context));
        act(DifferencePane::new(self.lesson(), &figure, context.moment, camera))
    }
}

impl SecondPane for PairWorld {
    fn framing(&self, context: &ViewContext) -> Option<(View, Camera)> {
        let pane = self.difference_pane(context.canvas)?;
        let view = context.second_view().unwrap_or_else(|| DifferencePane::fit(&self.figure(context)));
        Some((view, Camera::new(view, pane)))
    }

    fn point_at(&self, pixel: DVec2, context: &ViewContext) -> Option<u32> {
        self.with_difference(context, |difference| difference.vertex_at(pixel))
    }

    fn next_point(&self, context: &ViewContext) -> Option<u32> {
        self.with_difference(context, |difference| difference.next_vertex())
    }
}
