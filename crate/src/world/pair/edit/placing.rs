//! Placing whole bodies by hand.

use crate::error::Result;
use crate::geometry::limits::MAX_COORDINATE;
use crate::numbers::{decade, rounded};
use crate::world::pair::Pair;
use crate::world::pair::PairSetup;
use crate::world::pair::body::{Body, Outline, Placement};
use crate::world::pair::solid::Solid;
use crate::world::{Change, Desk};
use glam::{DVec2, DVec3};

/// On the grid if snapping is on, and otherwise rounded to less than a pixel, to be short in a link.
pub(super) fn snapped(point: DVec2, desk: &Desk) -> DVec2 {
    match desk.stage.taste.snap {
        0.0 => point.map(|value| rounded(value, desk.camera.precision())),
        snap => point.map(|value| rounded((value / snap).round() * snap, decade(snap) - 4)),
    }
}

impl Pair {
    /// Stills the view and the motion's clock, so that a body can be placed.
    pub(super) fn take_hold(&mut self, desk: &mut Desk) {
        desk.stage.view = Some(desk.view);
        self.setup.restart_motion();
    }

    /// Moves a body by a vector in the plane of the picture, and along no axis that the vector leaves alone.
    pub(super) fn shift_by(&mut self, side: usize, offset: DVec2, desk: &Desk) {
        let (body, offset) = (&self.setup.bodies[side], self.setup.basis().transpose() * offset.extend(0.0));
        // It is a vertex that goes on the grid, and with it the rest if they are whole steps apart.
        let anchor = match self.own_points(side).first() {
            Some(&vertex) if desk.stage.taste.snap > 0.0 => {
                body.pose(Placement { shift: DVec3::ZERO, ..body.placement }).apply(vertex.into())
            }
            _ => DVec2::ZERO,
        };
        let wanted = body.placement.shift + offset;
        let flat = (snapped(wanted.truncate() + anchor, desk) - anchor)
            .map(|value| rounded(value, decade(self.setup.unit().max(value.abs())) - 12));
        let moved = flat.extend(snapped(DVec2::splat(wanted.z), desk).x);
        self.setup.bodies[side].placement.shift = DVec3::select(offset.cmpeq(DVec3::ZERO), wanted, moved);
    }

    pub(super) fn turn_to(&mut self, side: usize, degrees: f64, desk: &Desk) {
        let notch = if desk.stage.taste.snap > 0.0 { 15.0 } else { 1.0 };
        self.setup.bodies[side].placement.degrees = within_half_turn((degrees / notch).round() * notch);
    }

    /// Moves what is selected by this many steps right and up, or turns it this many steps to the left.
    pub(super) fn nudge(&mut self, [right, up, left]: [f64; 3], desk: &mut Desk) -> Result<Change> {
        let (side, snap) = (desk.hand.selected, desk.stage.taste.snap);
        let shift = DVec2::new(right, up) * if snap > 0.0 { snap } else { desk.camera.round_length(6.0) };
        if let (Some(vertex), 0.0) = (desk.hand.vertex, left) {
            return self.move_vertex(self.world_points(side)[vertex] + shift, desk);
        }
        self.take_hold(desk);
        let from = self.setup.bodies[side].placement;
        match left {
            0.0 => self.shift_by(side, shift, desk),
            _ => self.turn_to(side, from.degrees + left * if snap > 0.0 { 15.0 } else { 3.0 }, desk),
        }
        Ok(Change::Moved)
    }

    pub(super) fn pose_by_number(&mut self, placement: Placement, desk: &mut Desk) -> Change {
        self.take_hold(desk);
        self.setup.bodies[desk.hand.selected].placement = placement;
        if !desk.camera.shows(self.setup.centre(desk.hand.selected)) {
            desk.stage.view = None;
        }
        Change::Moved
    }
}

fn within_half_turn(degrees: f64) -> f64 {
    let degrees = degrees % 360.0;
    rounded(degrees - 360.0 * (degrees / 360.0).round(), -1)
}

impl PairSetup {
    /// Where body `side` is now, in numbers short enough to read.
    pub(in crate::world::pair) fn tidy_placement(&self, side: usize) -> Placement {
        if self.frame == 0.0 {
            return self.bodies[side].placement;
        }
        let (Placement { shift, degrees, tilt }, exponent) = (self.placement(side), decade(self.unit()) - 3);
        Placement {
            shift: shift.map(|value| rounded(value, exponent)),
            degrees: within_half_turn(degrees),
            tilt: tilt.map(within_half_turn),
        }
    }

    /// Makes the bodies' present places those of frame 0.
    pub(in crate::world::pair) fn restart_motion(&mut self) {
        [self.bodies[0].placement, self.bodies[1].placement] = [0, 1].map(|side| self.tidy_placement(side));
        self.frame = 0.0;
    }

    /// Gives a body a random outline of about its present size, in its present place.
    pub(super) fn make_random(&mut self, side: usize, count: u32) {
        if let Body { outline: Outline::Random { radius, .. }, rounding, placement, .. } = self.bodies[side] {
            self.bodies[side] = Body::new(Outline::Random { count, radius }, rounding, placement);
            return;
        }
        if let Outline::Solid(solid) = &self.bodies[side].outline {
            if !matches!(solid, Solid::Cloud(_)) {
                self.restart_motion();
                self.bodies[side].placement = Placement::at(self.centre_in_space(side).map(|value| rounded(value, -2)));
            }
            self.bodies[side] = Body::new(Outline::Solid(Solid::Cloud(count)), 0.0, self.bodies[side].placement);
            return;
        }
        self.restart_motion();
        let radius = Some(self.bodies[side].radius).filter(|&radius| radius > 0.0).unwrap_or(self.unit() / 2.0);
        let radius = radius.max(1e-30).min(MAX_COORDINATE);
        let tidy = |length| rounded(length, decade(radius) - 2);
        let placement = Placement::at(self.centre_in_space(side).map(tidy));
        self.bodies[side] = Body::new(Outline::Random { count, radius: tidy(radius) }, 0.0, placement);
    }
}
