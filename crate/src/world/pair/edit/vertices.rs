//! Editing a body's points. An edit folds the pose into them, so the coordinates listed are those on the grid.

use super::placing::snapped;
use crate::error::{Result, error};
use crate::geometry::{hull, space::Pose};
use crate::numbers::{decimal_exponent, format_list, round_to_decimal_place};
use crate::query::Shapes;
use crate::world::pair::PairWorld;
use crate::world::pair::body::{BodyOutline, BodySetup, Placement};
use crate::world::pair::contours::Contours;
use crate::world::{Change, EditContext, Interaction};
use glam::DVec2;

/// A body with more points than this has no handles on them.
const MAX_HANDLES: usize = 64;

impl PairWorld {
    /// The rings and lines that define body `side`, before its pose. An ellipse, a solid or a ray's origin has none.
    pub(in crate::world) fn contours(&self, side: usize) -> Contours {
        match &self.setup.bodies[side].outline {
            _ if self.setup.is_ray_origin(side) => Contours::default(),
            BodyOutline::Random { .. } => Contours::of_outline(self.silhouette(side).vertices()),
            outline => outline.contours().unwrap_or_default(),
        }
    }

    /// The 2D points that define body `side`, before its pose and with any that its hull drops.
    pub(in crate::world::pair) fn local_points(&self, side: usize) -> Vec<[f64; 2]> {
        self.contours(side).points()
    }

    /// The points that define body `side`, where they are in the current frame.
    pub(super) fn world_points(&self, side: usize) -> Vec<DVec2> {
        self.local_points(side)
            .into_iter()
            .map(|point| self.silhouette(side).pose.point_to_world(point.into()))
            .collect()
    }

    /// The points of body `side` that can be dragged.
    pub(in crate::world::pair) fn vertex_handles(&self, side: usize, interaction: &Interaction) -> Vec<DVec2> {
        let points =
            if interaction.is_editing || interaction.vertex.is_some() { self.world_points(side) } else { Vec::new() };
        if points.len() <= MAX_HANDLES && !interaction.lock.covers(side) { points } else { Vec::new() }
    }

    /// A body's contours in world coordinates, as the editor lists them. Typed coordinates that nothing has moved stay
    /// exact, and others are rounded to as few digits as keep the shape.
    fn listed_contours(&self, side: usize) -> Contours {
        let (body, contours) = (&self.setup.bodies[side], self.contours(side));
        if body.is_typed() && self.setup.placement(side) == Placement::default() {
            return contours;
        }
        // A vertex sticks out of its neighbours' chord by about radius / count², and must still do so.
        let detail = self.setup.unit().min(if body.radius > 0.0 { body.radius } else { f64::MAX });
        let exponent = decimal_exponent(detail / contours.points().len().pow(2).max(100) as f64) - 1;
        let pose = self.silhouette(side).pose;
        contours.map(|point| {
            pose.point_to_world(point.into()).to_array().map(|value| round_to_decimal_place(value, exponent))
        })
    }

    /// A body's points in world coordinates as text, a row each. A solid's rows have a header, and a body with holes,
    /// islands or lines is written as WKT.
    pub(in crate::world::pair) fn listed_text(&self, side: usize) -> String {
        if let Shapes::Space(solids) = self.shapes() {
            let (solid, exponent) = (solids[side], decimal_exponent(self.setup.unit()) - 6);
            let tidy =
                |value| if solid.pose == Pose::IDENTITY { value } else { round_to_decimal_place(value, exponent) };
            let row = |point: [f64; 3]| {
                format_list(&solid.pose.point_to_world(point.into()).to_array().map(tidy), " ") + "\n"
            };
            return solid.vertices().into_iter().fold("x y z\n".into(), |text, point| text + &row(point));
        }
        let contours = self.listed_contours(side);
        match self.setup.bodies[side].outline {
            BodyOutline::Contours(_) => contours.well_known_text(),
            _ => contours.points().iter().map(|point| format_list(point, " ") + "\n").collect(),
        }
    }

    /// Gives the selected body these contours, which are in world coordinates, and keeps its rounding.
    fn set_contours(&mut self, contours: Contours, context: &mut EditContext) -> Result<Change> {
        let rounding = self.setup.bodies[context.interaction.selected].rounding;
        self.set_body(BodySetup::new(BodyOutline::of_contours(contours)?, rounding, Placement::default()), context)
    }

    /// Replaces the selected body and restarts the motion, keeping the view still. If that changes the dimension, a
    /// default shape replaces the other body.
    pub(super) fn set_body(&mut self, body: BodySetup, context: &mut EditContext) -> Result<Change> {
        let side = context.interaction.selected;
        self.edit(context, |setup| setup.set_body(side, body))
    }

    /// Selects the vertex whose number is `choice`, or the following one for "next". Any other text, or a vertex that
    /// has no handle, selects the whole body.
    pub(super) fn choose_vertex(&self, choice: &str, interaction: &mut Interaction) {
        let vertex = if choice == "next" {
            Some(interaction.vertex.map_or(0, |vertex| vertex + 1))
        } else {
            choice.parse().ok()
        };
        let count = self.local_points(interaction.selected).len();
        interaction.vertex = vertex.filter(|&vertex| vertex < count && count <= MAX_HANDLES);
    }

    /// Moves the selected vertex to `to`, snapped to the grid.
    pub(super) fn move_vertex(&mut self, to: DVec2, context: &mut EditContext) -> Result<Change> {
        let mut contours = self.listed_contours(context.interaction.selected);
        contours.move_vertex(chosen_vertex(context.interaction)?, snapped(to, context).into());
        let outcome = self.set_contours(contours, context);
        if let Some(crossing) = &mut self.crossing {
            crossing.is_from_moved_vertex = true;
        }
        outcome
    }

    /// Snaps every point of the selected body to the grid.
    pub(super) fn move_to_grid(&mut self, context: &mut EditContext) -> Result<Change> {
        let side = context.interaction.selected;
        let pose = self.silhouette(side).pose;
        let contours = self.contours(side).map(|point| snapped(pose.point_to_world(point.into()), context).into());
        self.set_contours(contours, context)
    }

    /// Adds a point, and selects it, at the edge that follows point `after`.
    pub(super) fn add_vertex(&mut self, after: usize, context: &mut EditContext) -> Result<Change> {
        let mut contours = self.listed_contours(context.interaction.selected);
        let points = contours.points();
        if points.is_empty() {
            return Err(error!("this shape has no vertices to edit by hand"));
        }
        if points.len() >= MAX_HANDLES {
            return Err(error!("a shape with {MAX_HANDLES} points or more is edited as text"));
        }
        let point = if contours.is_single_outline() && (self.compounds.is_none() || points.len() <= 2) {
            self.new_hull_corner(&points, after, context)
        } else {
            // A body that keeps its contours loses no points, so the new one can stay on the edge.
            let next =
                contours.next_vertex(after).ok_or_else(|| error!("no edge follows this vertex: choose another"))?;
            DVec2::from(points[after]).midpoint(points[next].into()).into()
        };
        contours.insert_after(after, point);
        self.set_contours(contours, context)?;
        context.interaction.vertex = Some(after + 1);
        Ok(Change::Reshaped)
    }

    /// A snapped point just outside the edge that follows point `after` of the selected body. Of a few distances from
    /// the edge, it prefers one at which the point becomes a corner of the hull and hides no other corner.
    fn new_hull_corner(&self, points: &[[f64; 2]], after: usize, context: &EditContext) -> [f64; 2] {
        let (from, to) = (DVec2::from(points[after]), DVec2::from(points[(after + 1) % points.len()]));
        let (side, middle) = (context.interaction.selected, (from + to) / 2.0);
        let across = (to - from).perp().normalize_or(DVec2::X);
        let outward = if across.dot(middle - self.setup.centre(side)) < 0.0 { -across } else { across };
        // Beyond the line that supports the shape there, a point is sure to be a corner, unless snapping pulls it back.
        let reach = points.iter().fold(0.0, |most: f64, &point| most.max((DVec2::from(point) - middle).dot(outward)));
        let bulge = if points.len() < 3 || from == to { self.setup.unit() } else { 0.08 * from.distance(to) };
        let (corners, snap) = (hull::corners(points).len(), context.settings.preferences.snap);
        let with_point = |bulge: f64| {
            let mut grown = points.to_vec();
            grown.insert(after + 1, snapped(middle + outward * (reach + bulge), context).into());
            grown
        };
        let tries = [bulge.max(snap), bulge / 4.0, bulge / 16.0, 2.0 * snap + bulge + 2.0 / context.camera.scale]
            .map(with_point);
        // A point that leaves all its neighbours as corners is preferred.
        let is_corner = |grown: &&Vec<[f64; 2]>| hull::corners(grown).contains(&(after as u32 + 1));
        let best = tries.iter().filter(is_corner).find(|grown| hull::corners(grown).len() > corners);
        best.or(tries.iter().find(is_corner)).unwrap_or(&tries[3])[after + 1]
    }

    /// Removes the selected vertex, unless the body cannot do without it.
    pub(super) fn delete_vertex(&mut self, context: &mut EditContext) -> Result<Change> {
        let mut contours = self.listed_contours(context.interaction.selected);
        contours.remove_vertex(chosen_vertex(context.interaction)?)?;
        self.set_contours(contours, context)
    }
}

/// The index of the selected vertex, or an error that asks the user to choose one.
fn chosen_vertex(interaction: &Interaction) -> Result<usize> {
    interaction.vertex.ok_or_else(|| error!("choose a vertex first"))
}
