//! Placing whole bodies by hand.

use crate::error::Result;
use crate::geometry::limits::MAX_COORDINATE;
use crate::numbers::{decimal_exponent, round_to_decimal_place};
use crate::world::pair::PairSetup;
use crate::world::pair::PairWorld;
use crate::world::pair::body::{BodyOutline, BodySetup, Placement};
use crate::world::pair::solid::SolidOutline;
use crate::world::{Change, EditContext};
use glam::{DVec2, DVec3};

/// Moves a point onto the grid if snapping is on. Otherwise rounds it by less than a pixel, to be short in a link.
pub(super) fn snapped(point: DVec2, context: &EditContext) -> DVec2 {
    match context.settings.preferences.snap {
        0.0 => point.map(|value| round_to_decimal_place(value, context.camera.precision())),
        snap => point.map(|value| round_to_decimal_place((value / snap).round() * snap, decimal_exponent(snap) - 4)),
    }
}

/// How far one press of a key or a button turns a body, in degrees.
pub(in crate::world) fn degrees_per_nudge(context: &EditContext) -> f64 {
    if context.settings.preferences.snap > 0.0 { 15.0 } else { 3.0 }
}

impl PairWorld {
    /// Fixes the view and restarts the motion from the present places, so that a body stays where the user puts it.
    /// Also clears the mark of any crossing.
    pub(super) fn prepare_to_place(&mut self, context: &mut EditContext) {
        (context.settings.view, self.crossing) = (Some(context.view), None);
        self.setup.restart_motion();
    }

    /// Moves a body by `offset`, which is in the plane of the picture. Only the coordinates that change are snapped.
    pub(super) fn shift_by(&mut self, side: usize, offset: DVec2, context: &EditContext) {
        let (body, offset) = (&self.setup.bodies[side], self.setup.basis().transpose() * offset.extend(0.0));
        // The first vertex is what snaps to the grid. The others then land on it too, if they are whole steps from the
        // first.
        let anchor = match self.local_points(side).first() {
            Some(&vertex) if context.settings.preferences.snap > 0.0 => {
                body.pose(Placement { shift: DVec3::ZERO, ..body.placement }).point_to_world(vertex.into())
            }
            _ => DVec2::ZERO,
        };
        let wanted = body.placement.shift + offset;
        let flat = (snapped(wanted.truncate() + anchor, context) - anchor)
            .map(|value| round_to_decimal_place(value, decimal_exponent(self.setup.unit().max(value.abs())) - 12));
        let moved = flat.extend(snapped(DVec2::splat(wanted.z), context).x);
        self.setup.bodies[side].placement.shift = DVec3::select(offset.cmpeq(DVec3::ZERO), wanted, moved);
    }

    /// Turns a body to this angle, rounded to a degree, or to 15 degrees if snapping is on.
    pub(super) fn turn_to(&mut self, side: usize, degrees: f64, context: &EditContext) {
        let notch = if context.settings.preferences.snap > 0.0 { 15.0 } else { 1.0 };
        self.setup.bodies[side].placement.degrees = within_half_turn((degrees / notch).round() * notch);
    }

    /// Moves the selected body or vertex by this many steps right and up, or turns the body this many steps to the
    /// left.
    pub(super) fn nudge(&mut self, [right, up, left]: [f64; 3], context: &mut EditContext) -> Result<Change> {
        let (side, snap) = (context.interaction.selected, context.settings.preferences.snap);
        let shift = DVec2::new(right, up) * if snap > 0.0 { snap } else { context.camera.round_length(6.0) };
        if let (Some(vertex), 0.0) = (context.interaction.vertex, left) {
            return self.move_vertex(self.world_points(side)[vertex] + shift, context);
        }
        self.prepare_to_place(context);
        let from = self.setup.bodies[side].placement;
        match left {
            0.0 => self.shift_by(side, shift, context),
            _ => self.turn_to(side, from.degrees + left * degrees_per_nudge(context), context),
        }
        Ok(Change::Moved)
    }

    /// Gives the selected body a typed placement, and fits the view again if that takes the body out of sight.
    pub(super) fn pose_by_number(&mut self, placement: Placement, context: &mut EditContext) -> Change {
        self.prepare_to_place(context);
        self.setup.bodies[context.interaction.selected].placement = placement;
        if !context.camera.shows(self.setup.centre(context.interaction.selected)) {
            context.settings.view = None;
        }
        Change::Moved
    }
}

/// The same angle between −180 and 180 degrees, rounded to a tenth of a degree.
fn within_half_turn(degrees: f64) -> f64 {
    let degrees = degrees % 360.0;
    round_to_decimal_place(degrees - 360.0 * (degrees / 360.0).round(), -1)
}

impl PairSetup {
    /// Where body `side` is now, in numbers short enough to read.
    pub(in crate::world::pair) fn rounded_placement(&self, side: usize) -> Placement {
        if self.frame == 0.0 {
            return self.bodies[side].placement;
        }
        let (Placement { shift, degrees, tilt }, exponent) = (self.placement(side), decimal_exponent(self.unit()) - 3);
        Placement {
            shift: shift.map(|value| round_to_decimal_place(value, exponent)),
            degrees: within_half_turn(degrees),
            tilt: tilt.map(within_half_turn),
        }
    }

    /// Makes the bodies' present places those of frame 0.
    pub(in crate::world::pair) fn restart_motion(&mut self) {
        [self.bodies[0].placement, self.bodies[1].placement] = [0, 1].map(|side| self.rounded_placement(side));
        self.frame = 0.0;
    }

    /// Gives a body a random outline of `count` points in its present place: in 2D of about its present size, and in 3D
    /// a cloud of radius 1. Unless the outline was random already, the motion restarts and the rounding is dropped.
    pub(super) fn make_random(&mut self, side: usize, count: u32) {
        if let BodySetup { outline: BodyOutline::Random { radius, .. }, rounding, placement, .. } = self.bodies[side] {
            self.bodies[side] = BodySetup::new(BodyOutline::Random { count, radius }, rounding, placement);
            return;
        }
        if let BodyOutline::Solid(solid) = &self.bodies[side].outline {
            if !matches!(solid, SolidOutline::Cloud(_)) {
                self.restart_motion();
                self.bodies[side].placement =
                    Placement::at(self.centre_in_space(side).map(|value| round_to_decimal_place(value, -2)));
            }
            self.bodies[side] =
                BodySetup::new(BodyOutline::Solid(SolidOutline::Cloud(count)), 0.0, self.bodies[side].placement);
            return;
        }
        self.restart_motion();
        let radius = Some(self.bodies[side].radius).filter(|&radius| radius > 0.0).unwrap_or(self.unit() / 2.0);
        let radius = radius.max(1e-30).min(MAX_COORDINATE);
        let tidy = |length| round_to_decimal_place(length, decimal_exponent(radius) - 2);
        let placement = Placement::at(self.centre_in_space(side).map(tidy));
        self.bodies[side] = BodySetup::new(BodyOutline::Random { count, radius: tidy(radius) }, 0.0, placement);
    }
}
