//! The grid behind a picture of the plane.

use super::{Picture, Role, Tone};
use crate::numbers::{decimal_exponent, format_exact, round_to_decimal_place};
use glam::DVec2;

impl Picture<'_> {
    /// Draws grid lines at multiples of `snap`, or of a round length if that would be too fine or too coarse to see.
    /// `with_axes` adds the two axes and their numbers.
    pub fn grid(&mut self, snap: f64, with_axes: bool) {
        let camera = self.camera;
        let (top_left, bottom_right) = (camera.world(camera.low), camera.world(camera.high));
        let (low, high) = (top_left.min(bottom_right), top_left.max(bottom_right));
        let ticks = camera.round_length(44.0);
        let spacing = if (10.0..200.0).contains(&(snap * camera.scale)) { snap } else { ticks };
        for (axis, along) in DVec2::AXES.into_iter().enumerate() {
            let multiples = |spacing: f64| {
                let count = ((camera.high - camera.low)[axis] / (spacing * camera.scale)) as u32;
                (0..=count).map(move |index| ((low[axis] / spacing).ceil() + f64::from(index)) * spacing)
            };
            let across = DVec2::ONE - along;
            for value in multiples(spacing) {
                let role = if with_axes && value == 0.0 { Role::Axis } else { Role::Grid };
                self.line(role, Tone::Ink, low * across + value * along, high * across + value * along);
            }
            for value in multiples(ticks).filter(|_| with_axes) {
                let text = format_exact(round_to_decimal_place(value, decimal_exponent(ticks)));
                self.label(Role::Tick, Tone::Ink, text, low * across + value * along, across);
            }
        }
    }
}
