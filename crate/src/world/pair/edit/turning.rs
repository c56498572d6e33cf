//! Orbiting the camera, and turning a solid by hand.

use crate::geometry::degrees::rotation_matrix;
use crate::numbers::round_to_decimal_place;
use crate::picture::View;
use crate::world::EditContext;
use crate::world::pair::PairWorld;
use crate::world::pair::body::Placement;
use glam::{DMat3, DVec2};

pub(super) const DEGREES_PER_PIXEL: f64 = 0.5;

impl PairWorld {
    /// Moves the camera to these angles (round y, and above the horizon), keeping the point between the bodies where it
    /// is on the canvas.
    pub(super) fn orbit_to(&mut self, degrees: DVec2, context: &mut EditContext) {
        let middle = |pair: &Self| (pair.setup.centre(0) + pair.setup.centre(1)) / 2.0;
        let (view, before) = (context.view, middle(self));
        self.setup.orbit = DVec2::new(degrees.x.rem_euclid(360.0), degrees.y.max(-90.0).min(90.0)).round();
        context.settings.view = Some(View::tidy(view.centre + middle(self) - before, view.size));
        self.posed.place(&self.setup);
    }

    /// Rolls a solid from the orientation in `from`, as if its near side were pushed by this many pixels.
    pub(super) fn roll(&mut self, side: usize, from: Placement, pixels: DVec2) {
        let turn = rotation_matrix(DVec2::new(pixels.y, pixels.x) * DEGREES_PER_PIXEL, 0.0);
        let basis = self.setup.basis();
        let DMat3 { x_axis, y_axis, z_axis } =
            basis.transpose() * turn * basis * rotation_matrix(from.tilt, from.degrees);
        let angle = |y: f64, x: f64| round_to_decimal_place(libm::atan2(y, x).to_degrees(), -1);
        let placement = &mut self.setup.bodies[side].placement;
        placement.tilt = DVec2::new(angle(y_axis.z, z_axis.z), angle(-x_axis.z, x_axis.truncate().length()));
        placement.degrees = angle(x_axis.y, x_axis.x);
    }
}
