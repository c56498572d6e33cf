//! A key to the lines of a picture, in a strip below it.

use super::{Camera, MarkKind, Marks, Picture, Role, Tone, View};
use glam::DVec2;

const ROW_HEIGHT: f64 = 18.0;
/// The width of one entry, in pixels.
const COLUMN_WIDTH: f64 = 176.0;

/// A key to a picture. Each entry is the role and tone of a line, and what such a line means.
pub(crate) struct Legend(pub &'static [(Role, Tone, &'static str)]);

impl Legend {
    /// How many entries fit side by side on a canvas of this size, and at least one.
    fn column_count(canvas: DVec2) -> usize {
        ((canvas.x / COLUMN_WIDTH) as usize).max(1)
    }

    /// The size of the part of the canvas that is left above the legend.
    pub fn room_above(&self, canvas: DVec2) -> DVec2 {
        canvas - DVec2::Y * (ROW_HEIGHT * self.0.len().div_ceil(Self::column_count(canvas)) as f64 + 4.0)
    }

    /// Draws the legend in a pane of its own along the bottom of the canvas.
    pub fn draw(&self, canvas: DVec2, marks: &mut Marks) {
        let (corner, columns) = (self.room_above(canvas) * DVec2::Y, Self::column_count(canvas));
        Picture::new(marks, Camera::new(View { centre: DVec2::ZERO, size: DVec2::ONE }, [corner, canvas]));
        for (place, &(role, tone, text)) in self.0.iter().enumerate() {
            let start = corner
                + DVec2::new(COLUMN_WIDTH * (place % columns) as f64, ROW_HEIGHT * (place / columns) as f64)
                + 10.0;
            marks.push(MarkKind::Line, role, tone, &[start, start + 18.0 * DVec2::X]);
            marks.push(MarkKind::Label, Role::Key, Tone::Ink, &[start + 24.0 * DVec2::X]);
            marks.texts.push(text.into());
        }
    }
}
