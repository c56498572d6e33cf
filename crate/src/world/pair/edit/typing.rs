//! Shapes that were typed or came from a file, and the way back to them.

use crate::Shape;
use crate::error::{Result, error};
use crate::geometry::limits::{MAX_COORDINATE, mixed_dimensions};
use crate::numbers::{format_list, round_to_decimal_place};
use crate::read::area::covered_regions;
use crate::read::{Points, ReadShape, Reading};
use crate::world::pair::body::{BodyOutline, BodySetup, Placement, check_count};
use crate::world::pair::contours::Contours;
use crate::world::pair::mesh::ConcaveMesh;
use crate::world::pair::solid::SolidOutline;
use crate::world::pair::{PairSetup, PairWorld};
use crate::world::{Change, EditContext, Setup};
use glam::DVec3;

/// The side that each shape sets: the one that its label names, or else one that is left, which for a lone shape is the
/// `selected` side. Fails if two shapes have the same label.
fn assign_sides(shapes: &[ReadShape], selected: usize) -> Result<Vec<usize>> {
    match shapes.iter().map(|shape| shape.side).collect::<Vec<_>>()[..] {
        [] => Ok(Vec::new()),
        [side] => Ok(vec![side.unwrap_or(selected)]),
        [Some(first), Some(second)] if first == second => {
            Err(error!(Unreadable: "both shapes are labelled {}", ["A", "B"][first]))
        }
        [Some(1), ..] | [None, Some(0), ..] => Ok(vec![1, 0]),
        _ => Ok(vec![0, 1]),
    }
}

/// The outline of a shape that was read: the area that a drawing covers, or else its bare points. If `has_y_down`, y is
/// negated so that the shape is the right way up.
fn read_outline(shape: &ReadShape, has_y_down: bool) -> Result<BodyOutline> {
    let contours = match &shape.points {
        Points::Space(points) => return Ok(BodyOutline::Solid(SolidOutline::points(points.clone())?)),
        Points::Plane(points) if shape.elements.is_empty() => Contours::of_outline(points.clone()),
        Points::Plane(_) => Contours::of_regions(covered_regions(&shape.elements)?),
    };
    BodyOutline::of_contours(contours.map(|[x, y]| [x, if has_y_down { 0.0 - y } else { y }]))
}

impl PairWorld {
    /// Sets the bodies and the search direction that a text or a file gave, and returns a phrase that says what was
    /// set. A new body drops the old one's rounding and pose, pauses the motion and fits the view again.
    pub(in crate::world::pair) fn set_from_reading(
        &mut self,
        reading: &Reading,
        context: &mut EditContext,
    ) -> Result<String> {
        let sides = assign_sides(&reading.shapes, context.interaction.selected)?;
        let (mut next, mut caveats) = (self.setup.clone(), Vec::new());
        for (index, (&side, shape)) in sides.iter().zip(&reading.shapes).enumerate() {
            let outline = match (read_outline(shape, reading.has_y_down), &shape.points) {
                // Crossings can give a drawing's area more points than the lab takes, but its hull can still be shown.
                (Err(refusal), Points::Plane(points))
                    if self.compounds.is_none() && check_count(points.len()).is_ok() =>
                {
                    caveats.push(format!("kept only the corners of {}'s hull, because {refusal}", ["A", "B"][side]));
                    read_outline(&Points::Plane(Shape::hull(points)?.vertices()).into(), reading.has_y_down)?
                }
                (outline, _) => outline?,
            };
            let mut body = BodySetup::new(outline, 0.0, Placement::default());
            match (&shape.triangles, &shape.points) {
                (Ok(triangles), Points::Space(vertices)) => body.mesh = ConcaveMesh::of(vertices, triangles),
                (Ok(_), Points::Plane(_)) => {}
                (Err(fault), _) => caveats.push(format!("could not tell whether the mesh is concave ({fault})")),
            }
            if index > 0 && body.is_solid() != next.is_in_space() {
                return Err(mixed_dimensions());
            }
            next.set_body(side, body);
        }
        // The worlds that are built on a pair run queries of their own, which take no direction.
        let direction = reading.direction.as_ref().filter(|_| self.setup.drifts && self.compounds.is_none());
        if let Some(direction) = direction {
            next.set("dir", &format_list(direction, ",")).map_err(|cause| cause.within("the direction"))?;
            next.start = None;
        } else if sides.is_empty() {
            return Err(error!(Unsupported: "this kind of scene has no search direction to set"));
        }
        self.edit(context, |setup| *setup = next)?;

        if !sides.is_empty() {
            (context.settings.view, context.settings.playing, context.interaction.vertex) = (None, false, None);
        }
        let mut phrases: Vec<_> = sides.iter().map(|&side| self.describe_points(side)).collect();
        if let Some(direction) = direction {
            context.settings.keeps_start = true;
            context.settings.rewind();
            let lesson = self.lesson().lesson;
            let unused =
                if lesson.takes_direction { String::new() } else { format!(", which {} does not use", lesson.title) };
            phrases.push(format!("the search direction ({}){unused}", format_list(direction, ", ")));
        } else if reading.direction.is_some() {
            phrases.push("a search direction, which this kind of scene does not use".into());
        }
        Ok([phrases, caveats].concat().join(", and "))
    }

    /// A phrase that says how many points a typed body has and, unless it is kept concave, how many its hull dropped.
    fn describe_points(&self, side: usize) -> String {
        let count = match &self.setup.bodies[side].outline {
            BodyOutline::Solid(SolidOutline::Points(points)) => points.len(),
            _ => self.local_points(side).len(),
        };
        let given = format!("{count} point{} for {}", if count == 1 { "" } else { "s" }, ["A", "B"][side]);
        match self.compounds {
            Some(_) => given,
            None => format!("{given}, of which its hull dropped {}", count - self.shapes().vertex_count(side) as usize),
        }
    }

    /// Pauses at frame 0 with a cold start, and puts each typed body back on the coordinates that were typed. Fits the
    /// view again if a body's centre is then out of sight.
    pub(super) fn return_to_typed(&mut self, context: &mut EditContext) -> Change {
        self.setup.frame = 0.0;
        self.setup
            .bodies
            .iter_mut()
            .filter(|body| body.is_typed())
            .for_each(|body| body.placement = Placement::default());
        (self.setup.start, context.settings.playing) = (None, false);
        if !(0..2).all(|side| context.camera.shows(self.setup.centre(side))) {
            context.settings.view = None;
        }
        Change::Reshaped
    }
}

/// Where the default cube is clear of these points: to their left if it is on `side` 0, and otherwise to their right.
fn place_beside(points: &[[f64; 3]], side: usize) -> DVec3 {
    let points = || points.iter().map(|&point| DVec3::from(point));
    let (low, high) = (points().fold(DVec3::MAX, DVec3::min), points().fold(DVec3::MIN, DVec3::max));
    let offset = 1.0 + (0.25 * (high - low).max_element()).max(1.0);
    low.midpoint(high).with_x([low.x - offset, high.x + offset][side]).clamp_length_max(MAX_COORDINATE / 2.0)
}

impl PairSetup {
    /// Whether a typed shape is no longer on its coordinates.
    pub(in crate::world::pair) fn has_left_typed_place(&self) -> bool {
        (0..2).any(|side| self.bodies[side].is_typed() && self.placement(side) != Placement::default())
    }

    /// Replaces one body and restarts the motion. If that changes the dimension, a default shape replaces the other
    /// body.
    pub(super) fn set_body(&mut self, side: usize, body: BodySetup) {
        self.restart_motion();
        // The other body follows this one into, or out of, space.
        let other = &self.bodies[1 - side];
        if other.is_solid() != body.is_solid() {
            let outline = match body.is_solid() {
                true => BodyOutline::Solid(SolidOutline::Named("cube", Vec::new())),
                false => BodyOutline::Random { count: 6, radius: 1.0 },
            };
            let place = match &body.outline {
                BodyOutline::Solid(SolidOutline::Points(points)) => place_beside(points, 1 - side),
                _ => (other.centre + other.placement.shift).with_z(0.0),
            };
            let place = place.map(|value| round_to_decimal_place(value, -2));
            self.bodies[1 - side] = BodySetup::new(outline, 0.0, Placement::at(place));
            (self.start, self.direction) = (None, None);
        }
        self.bodies[side] = body;
    }
}
