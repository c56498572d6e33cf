//! The dots that can be dragged. A handle that would cover a closest point or another handle is left out.

use super::{MarkKind, Picture, Role, Tone, clip};
use glam::DVec2;

/// The roles of handles. Where two collide, the earlier role is drawn.
const PRECEDENCE: [Role; 3] = [Role::Grip, Role::Handle, Role::Adder];

/// The handles of one pane that are waiting to be drawn, and the dots that they must leave clear. All are in pixels.
#[derive(Default)]
pub(super) struct Handles {
    waiting: Vec<(Role, Tone, DVec2)>,
    pub kept_clear: Vec<(Role, DVec2)>,
}

impl Picture<'_> {
    /// Queues a handle. It is drawn when the pane is finished, since only then are the closest points known.
    pub fn handle(&mut self, role: Role, tone: Tone, point: DVec2) {
        let pixel = self.camera.screen(point);
        if clip::is_near_pane(pixel, &self.camera) {
            self.handles.waiting.push((role, tone, pixel));
        }
    }

    /// Draws the queued handles that have room, and keeps labels off them.
    pub(super) fn draw_handles(&mut self) {
        let Handles { waiting, mut kept_clear } = std::mem::take(&mut self.handles);
        for &(role, tone, pixel) in
            PRECEDENCE.iter().flat_map(|&role| waiting.iter().filter(move |each| each.0 == role))
        {
            if kept_clear.iter().any(|(other, at)| at.distance(pixel) < role.dot_radius() + other.dot_radius()) {
                continue;
            }
            kept_clear.push((role, pixel));
            self.marks.push(MarkKind::Dot, role, tone, &[pixel]);
            self.labels.avoid_dot(pixel, role.dot_radius());
            if role == Role::Adder {
                for arm in DVec2::AXES.map(|axis| 3.0 * axis) {
                    self.marks.push(MarkKind::Line, Role::Dropped, tone, &[pixel - arm, pixel + arm]);
                }
            }
        }
    }
}
