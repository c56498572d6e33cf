//! Moving items by pointer and keyboard. Item 0 is the start, item 1 the goal, and the rest are the obstacles.

use super::room::hull;
use super::setup::MAX_COORDINATE;
use super::{PlanWorld, index_of_least};
use crate::error::{Result, error};
use crate::geometry::Shape;
use crate::lesson::plan::{Configuration, ROOM, wrap_degrees};
use crate::numbers::{parse_numbers, round_to_decimal_place};
use crate::picture::{Camera, outline};
use crate::query::{Options, Shapes};
use crate::world::{Change, EditContext, Interaction, Lock, Pointer, ViewContext};
use glam::DVec2;

/// The number of items before the obstacles: the start and the goal.
const ENDS: usize = 2;
/// How near to an item or a knob a press must be, in pixels.
const HIT_RADIUS: f64 = 12.0;

/// A drag in progress.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlanDrag {
    pub item: usize,
    /// From the item's anchor to the pointer. `None` when the knob that turns the item is dragged.
    offset: Option<DVec2>,
}

impl PlanDrag {
    /// The CSS cursor for this drag.
    pub fn cursor(self) -> &'static str {
        if self.offset.is_some() { "move" } else { "grab" }
    }
}

/// Whether the lock covers an item. The obstacles count as shape A, and the start and the goal as shape B.
pub(super) fn is_locked(item: usize, lock: Lock) -> bool {
    lock.covers(usize::from(item < ENDS))
}

/// Rounds a point so that it is short in a link.
fn to_hundredths(point: DVec2) -> DVec2 {
    point.map(|value| round_to_decimal_place(value, -2))
}

impl PlanWorld {
    /// The number of items that can be moved: the start, the goal and the obstacles.
    pub(super) fn item_count(&self) -> usize {
        ENDS + self.setup.task.obstacles.len()
    }

    /// The item that the keyboard moves, which is the start until another is selected.
    pub(super) fn selected_item(&self, interaction: &Interaction) -> usize {
        interaction.vertex.filter(|&item| item < self.item_count()).unwrap_or(0)
    }

    /// Selects the item whose number is `argument`, or the following item if it is `next`.
    pub(super) fn select_item(&self, argument: &str, interaction: &mut Interaction) {
        let next = (self.selected_item(interaction) + 1) % self.item_count();
        interaction.vertex = if argument == "next" { Some(next) } else { argument.parse().ok() };
    }

    /// The shape of an item that is an obstacle, or `None` for the start and the goal.
    fn obstacle(&self, item: usize) -> Option<&Shape> {
        self.room.fixed.parts().nth(item.checked_sub(ENDS)?)
    }

    /// The outline of an obstacle, or of the robot at the start or the goal, in world coordinates.
    pub(super) fn outline_of(&self, item: usize) -> Vec<DVec2> {
        self.obstacle(item).map_or_else(|| self.setup.ends()[item].to_world(self.setup.task.robot.outline), outline)
    }

    /// The point of an item that follows the pointer and is kept inside the room.
    pub(super) fn anchor(&self, item: usize) -> DVec2 {
        self.obstacle(item).map_or_else(|| self.setup.task.ends[item].at, |shape| shape.centre)
    }

    /// Where the knob that turns the start or the goal is, behind the robot's corner. `None` if the item cannot be
    /// turned.
    pub(super) fn knob(&self, item: usize, camera: &Camera, lock: Lock) -> Option<DVec2> {
        let place = *self.setup.task.ends.get(item).filter(|_| self.setup.turns && !is_locked(item, lock))?;
        Some(place.pose().point_to_world(DVec2::splat(-0.3 - 13.0 / camera.scale)))
    }

    /// The drag that a press at `pixel` would start: of a knob, or else of the nearest unlocked item.
    pub(super) fn drag_at(&self, pixel: DVec2, camera: &Camera, lock: Lock) -> Option<PlanDrag> {
        let pointer = camera.world(pixel);
        let probe = Shape::hull(&[pointer.into()]).ok()?;
        let is_near = |knob: DVec2| knob.distance(pointer) * camera.scale <= HIT_RADIUS;
        if let Some(item) = (0..ENDS).find(|&item| self.knob(item, camera, lock).is_some_and(is_near)) {
            return Some(PlanDrag { item, offset: None });
        }
        let pixels_to = |item| {
            let found = Shapes::Plane([&hull(&self.outline_of(item)), &probe]).query(Options::default()).ok();
            let pixels = found.and_then(|found| found.distance).map(|distance| distance * camera.scale);
            pixels.filter(|&pixels| pixels <= HIT_RADIUS && !is_locked(item, lock)).unwrap_or(f64::INFINITY)
        };
        // The ends come first, so that one that is inside an obstacle can be dragged out.
        index_of_least(self.item_count(), &pixels_to)
            .map(|item| PlanDrag { item, offset: Some(pointer - self.anchor(item)) })
    }

    /// Moves or turns the dragged item to follow `pointer`, which is in world coordinates. `snap` is the grid's size,
    /// or 0.
    pub(super) fn continue_drag(&mut self, pointer: DVec2, snap: f64) {
        match self.drag {
            Some(PlanDrag { item, offset: Some(offset) }) => {
                let to = pointer - offset;
                self.move_to(item, if snap > 0.0 { (to / snap).round() * snap } else { to });
            }
            Some(PlanDrag { item, offset: None }) => {
                let arm = self.anchor(item) - pointer;
                self.turn_to(item, libm::atan2(arm.y, arm.x).to_degrees() - 45.0);
            }
            None => {}
        }
    }

    /// Moves or turns the selected item by the steps in `argument`: right, up and counter-clockwise. Fails for a locked
    /// item or a turn of an obstacle, and turns the start in place of the goal if the robot only slides.
    pub(super) fn nudge(&mut self, argument: &str, interaction: &Interaction) -> Result<()> {
        let (item, [right, up, left]) = (self.selected_item(interaction), parse_numbers(argument)?);
        if is_locked(item, interaction.lock) {
            return Err(error!(Locked: "that is locked in this figure"));
        }
        if left == 0.0 {
            self.move_to(item, self.anchor(item) + 0.1 * DVec2::new(right, up));
        } else if item < ENDS {
            let end = if self.setup.turns { item } else { 0 };
            self.turn_to(end, self.setup.task.ends[end].degrees + 5.0 * (left % 72.0));
        } else {
            return Err(error!("an obstacle does not turn: press V to choose the start or the goal"));
        }
        Ok(())
    }

    /// Sets the angle of the start (0) or the goal (1) to `degrees`, rounded to a whole degree.
    fn turn_to(&mut self, end: usize, degrees: f64) {
        self.setup.task.ends[end].degrees = wrap_degrees(degrees.round());
    }

    /// Moves an item's anchor to `to`, to within a hundredth, or as near as the room allows. An obstacle stays where it
    /// is if the move would take a vertex out of the range of coordinates.
    fn move_to(&mut self, item: usize, to: DVec2) {
        let to = to.max(DVec2::ZERO).min(ROOM);
        let (shift, task) = (to_hundredths(to - self.anchor(item)), &mut self.setup.task);
        if let Some(end) = task.ends.get_mut(item) {
            *end = Configuration { at: to_hundredths(to), ..*end };
            return;
        }
        // Rounding to nine places drops the specks that the sum leaves, and keeps a typed outline's shape.
        let shifted =
            |&point: &[f64; 2]| (DVec2::from(point) + shift).map(|value| round_to_decimal_place(value, -9)).to_array();
        let points: Vec<[f64; 2]> = task.obstacles[item - ENDS].iter().map(shifted).collect();
        if points.as_flattened().iter().all(|value| value.abs() <= MAX_COORDINATE) {
            task.obstacles[item - ENDS] = points;
        }
    }
}

impl Pointer for PlanWorld {
    fn cursor_at(&self, pixel: DVec2, context: &ViewContext) -> &'static str {
        self.drag_at(pixel, &context.camera, context.interaction.lock).map_or("", PlanDrag::cursor)
    }

    fn body_at(&self, pixel: DVec2, camera: &Camera) -> Option<usize> {
        self.drag_at(pixel, camera, Lock::None).map(|drag| drag.item)
    }

    fn press(&mut self, pixel: DVec2, context: &mut EditContext) -> Result<Option<Change>> {
        self.drag = self.drag_at(pixel, &context.camera, context.interaction.lock);
        Ok(self.drag.map(|drag| {
            context.interaction.vertex = Some(drag.item);
            Change::ViewOnly
        }))
    }

    fn drag(&mut self, pixel: DVec2, context: &mut EditContext) -> Change {
        let before = self.setup.task.clone();
        self.continue_drag(context.camera.world(pixel), context.settings.preferences.snap);
        if self.setup.task == before { Change::ViewOnly } else { self.replan(context) }
    }
}
