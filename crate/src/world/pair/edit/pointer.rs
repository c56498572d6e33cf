//! What a mouse or a finger can take hold of, and what dragging it does. Positions are in canvas pixels.

use super::placing::snapped;
use super::turning::DEGREES_A_PIXEL;
use crate::error::Result;
use crate::geometry::Shape;
use crate::geometry::degrees::rotation;
use crate::picture::Camera;
use crate::query::{Options, Shapes};
use crate::world::pair::Pair;
use crate::world::pair::body::Placement;
use crate::world::{Change, Desk, Hand, Lock, Setup};
use glam::DVec2;

/// Half the width of a small target: a little over the 24 pixels that WCAG asks for.
const REACH: f64 = 14.0;

/// The first number is the body.
#[derive(Clone, Copy, Debug)]
pub(in crate::world) enum Target {
    Body(usize),
    /// The knob that turns a body.
    Knob(usize),
    /// The tip of an arrow from a body's centre, which another world has added.
    Tip(usize),
    Vertex(usize, usize),
    /// The place, after this vertex, where a press adds another.
    Gap(usize, usize),
    Background,
}

/// A drag in progress.
#[derive(Clone, Copy, Debug)]
pub(in crate::world::pair) struct Grip {
    target: Target,
    /// From what is held to the pointer, in the plane of the picture.
    offset: DVec2,
    /// Where the press was, and the orbit and the selected body's placement at that time.
    pixel: DVec2,
    orbit: DVec2,
    placement: Placement,
}

impl Target {
    pub fn cursor(self) -> &'static str {
        match self {
            Self::Body(_) => "move",
            Self::Knob(_) | Self::Tip(_) => "grab",
            Self::Vertex(..) => "crosshair",
            Self::Gap(..) => "copy",
            Self::Background => "",
        }
    }
}

impl Pair {
    /// Takes hold of what is at `pixel`. In space that may be the background, to look round.
    pub(in crate::world) fn take(&mut self, pixel: DVec2, tips: &[DVec2], desk: &mut Desk) -> Result<Option<Change>> {
        let (mut target, pointer) = (self.target_at(pixel, tips, desk.hand, &desk.camera), desk.camera.world(pixel));
        let mut change = Change::Look;
        let anchor = match target {
            Target::Background if !self.setup.is_in_space() => return Ok(None),
            Target::Background => pointer,
            Target::Body(side) | Target::Knob(side) => {
                (desk.hand.selected, desk.hand.vertex) = (side, None);
                self.setup.centre(side)
            }
            Target::Tip(side) => tips[side],
            Target::Vertex(side, index) => {
                (desk.hand.selected, desk.hand.vertex) = (side, Some(index));
                self.world_points(side)[index]
            }
            Target::Gap(side, index) => {
                (change, target) = (self.add_vertex(index, desk)?, Target::Vertex(side, index + 1));
                pointer
            }
        };
        let (orbit, placement) = (self.setup.orbit, self.setup.tidy_placement(desk.hand.selected));
        self.grip = Some(Grip { target, offset: pointer - anchor, pixel, orbit, placement });
        Ok(Some(change))
    }

    /// Drags what is held. If that is an arrow's tip, also returns its body and the new arrow.
    pub(in crate::world) fn pull(&mut self, pixel: DVec2, desk: &mut Desk) -> (Change, Option<(usize, DVec2)>) {
        let (Some(grip), camera) = (self.grip, desk.camera) else { return (Change::Look, None) };
        if let Target::Background = grip.target {
            self.orbit_to(grip.orbit + (pixel - grip.pixel) * DVec2::new(-1.0, 1.0) * DEGREES_A_PIXEL, desk);
            return (Change::Look, None);
        }
        self.take_hold(desk);
        // Stopping at the canvas's edge keeps what is dragged within reach.
        let anchor = camera.world(pixel.clamp(camera.low, camera.high)) - grip.offset;
        match grip.target {
            Target::Body(side) => self.shift_by(side, anchor - self.setup.centre(side), desk),
            Target::Tip(side) => return (Change::Moved, Some((side, snapped(anchor - self.setup.centre(side), desk)))),
            Target::Knob(side) if self.setup.is_in_space() => self.roll(side, grip.placement, pixel - grip.pixel),
            Target::Knob(side) => {
                let arm = camera.world(pixel) - self.setup.centre(side);
                self.turn_to(side, libm::atan2(-arm.x, arm.y).to_degrees(), desk);
            }
            // A refused move leaves the vertex where it was, which is all the message it needs.
            _ => return (self.move_vertex(anchor, desk).unwrap_or(Change::Reshaped), None),
        }
        (Change::Moved, None)
    }

    /// Where the knob that turns body `side` is. A point has none.
    pub(in crate::world::pair) fn knob(&self, side: usize, camera: &Camera) -> Option<DVec2> {
        let radius = self.setup.bodies[side].radius;
        let degrees = if self.setup.is_in_space() { 0.0 } else { self.setup.placement(side).degrees };
        let arm = rotation(degrees).perp() * (0.42 * radius).max(30.0 / camera.scale);
        (radius > 0.0).then(|| self.setup.centre(side) + arm)
    }

    /// The middles of the selected body's edges that have room for another vertex, each with the vertex before it.
    pub(super) fn gaps(&self, hand: &Hand, camera: &Camera) -> Vec<(usize, DVec2)> {
        let points = self.vertex_handles(hand.selected, hand);
        let edges = (0..points.len()).map(|index| (index, points[index], points[(index + 1) % points.len()]));
        let (dropped, pose) = (self.setup.dropped(hand.selected), self.silhouette(hand.selected).pose);
        let is_corner = |point| dropped.iter().all(|&dropped| pose.apply(dropped) != point);
        let roomy = edges.filter(|&(_, from, to)| {
            from.distance(to) * camera.scale > 3.5 * REACH && is_corner(from) && is_corner(to)
        });
        roomy.map(|(index, from, to)| (index, (from + to) / 2.0)).collect()
    }

    pub(in crate::world) fn target_at(&self, pixel: DVec2, tips: &[DVec2], hand: &Hand, camera: &Camera) -> Target {
        if !camera.shows(camera.world(pixel)) {
            return Target::Background;
        }
        let mut nearest = (REACH, None);
        let mut consider = |target, point| {
            let distance = camera.screen(point).distance(pixel);
            if distance < nearest.0 {
                nearest = (distance, Some(target));
            }
        };
        for side in [hand.selected, 1 - hand.selected].into_iter().filter(|&side| !hand.lock.holds(side)) {
            self.knob(side, camera).into_iter().for_each(|knob| consider(Target::Knob(side), knob));
            (0..)
                .zip(self.vertex_handles(side, hand))
                .for_each(|(index, point)| consider(Target::Vertex(side, index), point));
            tips.get(side).into_iter().for_each(|&tip| consider(Target::Tip(side), tip));
        }
        for (index, middle) in self.gaps(hand, camera) {
            consider(Target::Gap(hand.selected, index), middle);
        }
        nearest.1.or_else(|| self.side_at(pixel, camera, hand.lock).map(Target::Body)).unwrap_or(Target::Background)
    }

    pub(in crate::world::pair) fn side_at(&self, pixel: DVec2, camera: &Camera, lock: Lock) -> Option<usize> {
        let probe = Shape::hull(&[camera.world(pixel).into()]).ok()?;
        let pixels_to = |side| {
            if lock.holds(side) {
                return Some(f64::INFINITY);
            }
            let found = match &self.compounds {
                Some(compounds) => {
                    compounds[side].query(&probe.clone().into(), Options::default(), None).ok()?.result.distance
                }
                None => Shapes::Plane([self.silhouette(side), &probe]).ask(Options::default()).ok()?.distance,
            };
            Some(found? * camera.scale)
        };
        let (to_a, to_b) = (pixels_to(0)?, pixels_to(1)?);
        // Where both are hit, the smaller wins, as it may be hidden inside the other.
        let b_is_smaller = self.setup.bodies[1].radius <= self.setup.bodies[0].radius;
        let is_b = if to_a == to_b { b_is_smaller } else { to_b < to_a };
        (to_a.min(to_b) <= REACH).then_some(usize::from(is_b))
    }
}
