//! Moving things by pointer and keyboard. Thing 0 is the start, thing 1 the goal, and the rest are the obstacles.

use super::room::hull;
use super::setup::MAX_COORDINATE;
use super::{Plan, least};
use crate::error::{Result, error};
use crate::geometry::Shape;
use crate::lesson::plan::{Place, ROOM, wrapped};
use crate::numbers::{numbers, rounded};
use crate::picture::{Camera, outline};
use crate::query::{Options, Shapes};
use crate::world::{Hand, Lock};
use glam::DVec2;

const ENDS: usize = 2;
/// How near a press must be, in pixels.
const REACH: f64 = 12.0;

/// What a press has taken hold of.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grip {
    pub thing: usize,
    /// From the thing's anchor to the pointer. `None` for the knob that turns it.
    offset: Option<DVec2>,
}

impl Grip {
    pub fn cursor(self) -> &'static str {
        if self.offset.is_some() { "move" } else { "grab" }
    }
}

/// The obstacles are the lesson's A, and the robot its B.
pub(super) fn is_locked(thing: usize, lock: Lock) -> bool {
    lock.holds(usize::from(thing < ENDS))
}

/// Short in a link.
fn tidy(point: DVec2) -> DVec2 {
    point.map(|value| rounded(value, -2))
}

impl Plan {
    pub(super) fn thing_count(&self) -> usize {
        ENDS + self.setup.task.obstacles.len()
    }

    /// The thing that the keyboard moves.
    pub(super) fn chosen(&self, hand: &Hand) -> usize {
        hand.vertex.filter(|&thing| thing < self.thing_count()).unwrap_or(0)
    }

    /// Takes `next`, or a thing's number.
    pub(super) fn choose(&self, argument: &str, hand: &mut Hand) {
        let next = (self.chosen(hand) + 1) % self.thing_count();
        hand.vertex = if argument == "next" { Some(next) } else { argument.parse().ok() };
    }

    fn obstacle(&self, thing: usize) -> Option<&Shape> {
        self.room.fixed.parts().nth(thing.checked_sub(ENDS)?)
    }

    pub(super) fn outline_of(&self, thing: usize) -> Vec<DVec2> {
        self.obstacle(thing).map_or_else(|| self.setup.ends()[thing].carry(self.setup.task.robot.outline), outline)
    }

    /// The point that follows the pointer, and stays in the room.
    pub(super) fn anchor(&self, thing: usize) -> DVec2 {
        self.obstacle(thing).map_or_else(|| self.setup.task.ends[thing].at, |shape| shape.centre)
    }

    /// The knob that turns an end, behind the robot's corner.
    pub(super) fn knob(&self, thing: usize, camera: &Camera, lock: Lock) -> Option<DVec2> {
        let place = *self.setup.task.ends.get(thing).filter(|_| self.setup.turns && !is_locked(thing, lock))?;
        Some(place.pose().apply(DVec2::splat(-0.3 - 13.0 / camera.scale)))
    }

    pub(super) fn grip_at(&self, pixel: DVec2, camera: &Camera, lock: Lock) -> Option<Grip> {
        let pointer = camera.world(pixel);
        let probe = Shape::hull(&[pointer.into()]).ok()?;
        let is_near = |knob: DVec2| knob.distance(pointer) * camera.scale <= REACH;
        if let Some(thing) = (0..ENDS).find(|&thing| self.knob(thing, camera, lock).is_some_and(is_near)) {
            return Some(Grip { thing, offset: None });
        }
        let pixels_to = |thing| {
            let found = Shapes::Plane([&hull(&self.outline_of(thing)), &probe]).ask(Options::default()).ok();
            let pixels = found.and_then(|found| found.distance).map(|distance| distance * camera.scale);
            pixels.filter(|&pixels| pixels <= REACH && !is_locked(thing, lock)).unwrap_or(f64::INFINITY)
        };
        // The ends come first, so that one that is inside an obstacle can be dragged out.
        least(self.thing_count(), &pixels_to).map(|thing| Grip { thing, offset: Some(pointer - self.anchor(thing)) })
    }

    /// Brings what is held to the pointer.
    pub(super) fn pull(&mut self, pointer: DVec2, snap: f64) {
        match self.grip {
            Some(Grip { thing, offset: Some(offset) }) => {
                let to = pointer - offset;
                self.move_to(thing, if snap > 0.0 { (to / snap).round() * snap } else { to });
            }
            Some(Grip { thing, offset: None }) => {
                let arm = self.anchor(thing) - pointer;
                self.turn_to(thing, libm::atan2(arm.y, arm.x).to_degrees() - 45.0);
            }
            None => {}
        }
    }

    pub(super) fn nudge(&mut self, argument: &str, hand: &Hand) -> Result<()> {
        let (thing, [right, up, left]) = (self.chosen(hand), numbers(argument)?);
        if is_locked(thing, hand.lock) {
            return Err(error!("that is locked in this figure"));
        }
        if left == 0.0 {
            self.move_to(thing, self.anchor(thing) + 0.1 * DVec2::new(right, up));
        } else if thing < ENDS {
            let end = if self.setup.turns { thing } else { 0 };
            self.turn_to(end, self.setup.task.ends[end].degrees + 5.0 * (left % 72.0));
        } else {
            return Err(error!("an obstacle does not turn: press V to choose the start or the goal"));
        }
        Ok(())
    }

    fn turn_to(&mut self, end: usize, degrees: f64) {
        self.setup.task.ends[end].degrees = wrapped(degrees.round());
    }

    fn move_to(&mut self, thing: usize, to: DVec2) {
        let to = to.max(DVec2::ZERO).min(ROOM);
        let (shift, task) = (tidy(to - self.anchor(thing)), &mut self.setup.task);
        if let Some(end) = task.ends.get_mut(thing) {
            *end = Place { at: tidy(to), ..*end };
            return;
        }
        // Rounding to nine places drops the specks that the sum leaves, and keeps a typed outline's shape.
        let shifted = |&point: &[f64; 2]| (DVec2::from(point) + shift).map(|value| rounded(value, -9)).to_array();
        let points: Vec<[f64; 2]> = task.obstacles[thing - ENDS].iter().map(shifted).collect();
        if points.as_flattened().iter().all(|value| value.abs() <= MAX_COORDINATE) {
            task.obstacles[thing - ENDS] = points;
        }
    }
}
