//! What a mouse or a finger can pick up, and what dragging it does. Positions are in canvas pixels.

use super::placing::snapped;
use super::turning::DEGREES_PER_PIXEL;
use crate::error::Result;
use crate::geometry::Shape;
use crate::geometry::degrees::rotation;
use crate::picture::Camera;
use crate::query::{Options, Shapes};
use crate::world::pair::PairWorld;
use crate::world::pair::body::Placement;
use crate::world::{Change, EditContext, Interaction, Lock, Pointer, Setup, ViewContext};
use glam::{DVec2, DVec3};

/// Half the width of a small target: a little over the 24 pixels that WCAG asks for.
const HIT_RADIUS: f64 = 14.0;
/// The least distance from a knob to a closest point or another handle, in pixels.
const KNOB_ROOM: f64 = 19.0;
/// How far a knob may slide to find that room, in pixels. It is enough to pass two closest points and the other knob.
const LONGEST_KNOB_SLIDE: u32 = 120;

/// What lies under the pointer. In each variant, the first number is the body's side.
#[derive(Clone, Copy, Debug)]
pub(in crate::world) enum PointerTarget {
    Body(usize),
    /// The knob that turns a body.
    Knob(usize),
    /// The tip of an arrow from a body's centre, which another world has added.
    Tip(usize),
    Vertex(usize, usize),
    /// The middle of the edge after this vertex, where a press adds a vertex.
    EdgeMiddle(usize, usize),
    Background,
}

/// A drag in progress.
#[derive(Clone, Copy, Debug)]
pub(in crate::world::pair) struct PairDrag {
    target: PointerTarget,
    /// From the dragged point to the pointer, in the plane of the picture.
    offset: DVec2,
    /// Where the press was, and the orbit and the selected body's placement at that time.
    pixel: DVec2,
    orbit: DVec2,
    placement: Placement,
}

impl PointerTarget {
    /// The CSS cursor to show over this target.
    pub fn cursor(self) -> &'static str {
        match self {
            Self::Body(_) => "move",
            Self::Knob(_) | Self::Tip(_) => "grab",
            Self::Vertex(..) => "crosshair",
            Self::EdgeMiddle(..) => "copy",
            Self::Background => "",
        }
    }
}

impl PairWorld {
    /// Selects and starts to drag what lies at `pixel`, which may be one of the `arrow_tips`, or an edge's middle,
    /// where a vertex is first added. In 3D, dragging the background orbits the camera; in 2D the background gives
    /// `None`.
    pub(in crate::world) fn start_drag(
        &mut self,
        pixel: DVec2,
        arrow_tips: [Option<DVec2>; 2],
        context: &mut EditContext,
    ) -> Result<Option<Change>> {
        let (mut target, pointer) =
            (self.target_at(pixel, arrow_tips, context.interaction, &context.camera), context.camera.world(pixel));
        let mut change = Change::ViewOnly;
        self.crossing = None;
        let anchor = match target {
            PointerTarget::Background if !self.setup.is_in_space() => return Ok(None),
            PointerTarget::Background => pointer,
            PointerTarget::Body(side) | PointerTarget::Knob(side) => {
                (context.interaction.selected, context.interaction.vertex) = (side, None);
                self.setup.centre(side)
            }
            PointerTarget::Tip(side) => arrow_tips[side].unwrap_or(pointer),
            PointerTarget::Vertex(side, index) => {
                (context.interaction.selected, context.interaction.vertex) = (side, Some(index));
                self.world_points(side)[index]
            }
            PointerTarget::EdgeMiddle(side, index) => {
                (change, target) = (self.add_vertex(index, context)?, PointerTarget::Vertex(side, index + 1));
                pointer
            }
        };
        let (orbit, placement) = (self.setup.orbit, self.setup.rounded_placement(context.interaction.selected));
        self.drag = Some(PairDrag { target, offset: pointer - anchor, pixel, orbit, placement });
        Ok(Some(change))
    }

    /// Moves or turns the dragged target to follow `pixel`, or orbits the camera if that is the background. For an
    /// arrow's tip, returns the side of its body and the new arrow, which the caller must store.
    pub(in crate::world) fn continue_drag(
        &mut self,
        pixel: DVec2,
        context: &mut EditContext,
    ) -> (Change, Option<(usize, DVec2)>) {
        let (Some(drag), camera) = (self.drag, context.camera) else { return (Change::ViewOnly, None) };
        if let PointerTarget::Background = drag.target {
            self.orbit_to(drag.orbit + (pixel - drag.pixel) * DVec2::new(-1.0, 1.0) * DEGREES_PER_PIXEL, context);
            return (Change::ViewOnly, None);
        }
        // Stopping at the canvas's edge keeps what is dragged within reach.
        let anchor = camera.world(pixel.clamp(camera.low, camera.high)) - drag.offset;
        if let PointerTarget::Vertex(..) = drag.target {
            // A refused move leaves the vertex where it was and marks the crossing, so no error is shown.
            let Ok(change) = self.move_vertex(anchor, context) else { return (Change::ViewOnly, None) };
            context.settings.view = Some(context.view);
            return (change, None);
        }
        self.prepare_to_place(context);
        match drag.target {
            PointerTarget::Body(side) => self.shift_by(side, anchor - self.setup.centre(side), context),
            PointerTarget::Tip(side) => {
                return (Change::Moved, Some((side, snapped(anchor - self.setup.centre(side), context))));
            }
            PointerTarget::Knob(side) if self.setup.is_in_space() => {
                self.roll(side, drag.placement, pixel - drag.pixel)
            }
            PointerTarget::Knob(side) => {
                let arm = camera.world(pixel) - self.setup.centre(side);
                self.turn_to(side, libm::atan2(-arm.x, arm.y).to_degrees(), context);
            }
            PointerTarget::Vertex(..) | PointerTarget::EdgeMiddle(..) | PointerTarget::Background => {}
        }
        (Change::Moved, None)
    }

    /// Where the knobs that turn the bodies are. A body that is locked, or is a single point, has none.
    ///
    /// A knob's direction shows its body's angle, so it makes way for the closest points and for other handles by
    /// sliding outwards.
    pub(in crate::world::pair) fn knobs(&self, interaction: &Interaction, camera: &Camera) -> [Option<DVec2>; 2] {
        let (result, basis) = (&self.recording.result, self.setup.basis());
        let mut taken = [0, 1].map(|side| self.vertex_handles(side, interaction)).concat();
        for point in [result.point_a, result.point_b].into_iter().flatten() {
            taken.push((basis * DVec3::from(point)).truncate());
        }
        [0, 1].map(|side| {
            let radius = self.setup.bodies[side].radius;
            if radius == 0.0 || interaction.lock.covers(side) {
                return None;
            }
            let degrees = if self.setup.is_in_space() { 0.0 } else { self.setup.placement(side).degrees };
            let outwards = rotation(degrees).perp() / camera.scale;
            let usual = self.setup.centre(side) + outwards * (0.42 * radius * camera.scale).max(30.0);
            let is_clear = |knob: &DVec2| taken.iter().all(|point| point.distance(*knob) * camera.scale > KNOB_ROOM);
            let knob = (0..LONGEST_KNOB_SLIDE).map(|pixels| usual + outwards * f64::from(pixels)).find(is_clear);
            taken.extend(knob);
            knob.or(Some(usual))
        })
    }

    /// The middles of the selected body's edges that have room for another vertex, each with the vertex before it. An
    /// edge that ends at a dropped point has none, and nor has a body whose vertices have no handles.
    pub(super) fn edge_middles(&self, interaction: &Interaction, camera: &Camera) -> Vec<(usize, DVec2)> {
        let points = self.vertex_handles(interaction.selected, interaction);
        if points.is_empty() {
            return Vec::new();
        }
        let contours = self.contours(interaction.selected);
        let edges =
            (0..points.len()).filter_map(|index| Some((index, points[index], points[contours.next_vertex(index)?])));
        let (dropped, pose) = (self.dropped(interaction.selected), self.silhouette(interaction.selected).pose);
        let is_corner = |point| dropped.iter().all(|&dropped| pose.point_to_world(dropped) != point);
        let roomy = edges.filter(|&(_, from, to)| {
            from.distance(to) * camera.scale > 3.5 * HIT_RADIUS && is_corner(from) && is_corner(to)
        });
        roomy.map(|(index, from, to)| (index, (from + to) / 2.0)).collect()
    }

    /// The unlocked handle nearest to `pixel` if one is within reach, or else the body there, or else the background.
    pub(in crate::world) fn target_at(
        &self,
        pixel: DVec2,
        arrow_tips: [Option<DVec2>; 2],
        interaction: &Interaction,
        camera: &Camera,
    ) -> PointerTarget {
        if !camera.shows(camera.world(pixel)) {
            return PointerTarget::Background;
        }
        let (knobs, mut nearest) = (self.knobs(interaction, camera), (HIT_RADIUS, None));
        let mut consider = |target, point| {
            let distance = camera.screen(point).distance(pixel);
            if distance < nearest.0 {
                nearest = (distance, Some(target));
            }
        };
        for side in
            [interaction.selected, 1 - interaction.selected].into_iter().filter(|&side| !interaction.lock.covers(side))
        {
            knobs[side].into_iter().for_each(|knob| consider(PointerTarget::Knob(side), knob));
            (0..)
                .zip(self.vertex_handles(side, interaction))
                .for_each(|(index, point)| consider(PointerTarget::Vertex(side, index), point));
            arrow_tips[side].into_iter().for_each(|tip| consider(PointerTarget::Tip(side), tip));
        }
        for (index, middle) in self.edge_middles(interaction, camera) {
            consider(PointerTarget::EdgeMiddle(interaction.selected, index), middle);
        }
        nearest
            .1
            .or_else(|| self.unlocked_side_at(pixel, camera, interaction.lock).map(PointerTarget::Body))
            .unwrap_or(PointerTarget::Background)
    }

    /// The side of the body at or near `pixel`, leaving out any that `lock` covers.
    pub(in crate::world::pair) fn unlocked_side_at(&self, pixel: DVec2, camera: &Camera, lock: Lock) -> Option<usize> {
        let probe = Shape::hull(&[camera.world(pixel).into()]).ok()?;
        let pixels_to = |side| {
            if lock.covers(side) {
                return Some(f64::INFINITY);
            }
            let found = match &self.compounds {
                Some(compounds) => {
                    compounds[side].query(&probe.clone().into(), Options::default(), None).ok()?.result.distance
                }
                None => Shapes::Plane([self.silhouette(side), &probe]).query(Options::default()).ok()?.distance,
            };
            Some(found? * camera.scale)
        };
        let (to_a, to_b) = (pixels_to(0)?, pixels_to(1)?);
        // Where both are hit, the smaller wins, as it may be hidden inside the other.
        let b_is_smaller = self.setup.bodies[1].radius <= self.setup.bodies[0].radius;
        let is_b = if to_a == to_b { b_is_smaller } else { to_b < to_a };
        (to_a.min(to_b) <= HIT_RADIUS).then_some(usize::from(is_b))
    }
}

impl Pointer for PairWorld {
    fn cursor_at(&self, pixel: DVec2, context: &ViewContext) -> &'static str {
        self.target_at(pixel, [None; 2], context.interaction, &context.camera).cursor()
    }

    fn body_at(&self, pixel: DVec2, camera: &Camera) -> Option<usize> {
        self.unlocked_side_at(pixel, camera, Lock::None)
    }

    fn press(&mut self, pixel: DVec2, context: &mut EditContext) -> Result<Option<Change>> {
        self.start_drag(pixel, [None; 2], context)
    }

    fn drag(&mut self, pixel: DVec2, context: &mut EditContext) -> Change {
        self.continue_drag(pixel, context).0
    }
}
