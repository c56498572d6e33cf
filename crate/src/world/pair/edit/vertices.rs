//! Editing a body's points. An edit folds the pose into them, so the coordinates listed are those on the grid.

use super::placing::snapped;
use crate::error::{Result, error};
use crate::geometry::{hull, space::Pose};
use crate::numbers::{decade, list, rounded};
use crate::query::Shapes;

use crate::world::pair::Pair;
use crate::world::pair::body::{Body, Outline, Placement};

use crate::world::{Change, Desk, Hand};
use glam::DVec2;

/// A body with more points than this has no handles on them.
const MAX_HANDLES: usize = 64;

impl Pair {
    /// The points that define body `side`, with any that its hull drops, before its pose.
    pub(in crate::world::pair) fn own_points(&self, side: usize) -> Vec<[f64; 2]> {
        match &self.setup.bodies[side].outline {
            Outline::Points(points) => points.to_vec(),
            Outline::Random { .. } => self.silhouette(side).vertices(),
            Outline::Ellipse(_) | Outline::Solid(_) => Vec::new(),
        }
    }

    pub(in crate::world) fn world_points(&self, side: usize) -> Vec<DVec2> {
        self.own_points(side).into_iter().map(|point| self.silhouette(side).pose.apply(point.into())).collect()
    }

    /// The points of body `side` that can be dragged.
    pub(in crate::world::pair) fn vertex_handles(&self, side: usize, hand: &Hand) -> Vec<DVec2> {
        let points = if hand.is_editing || hand.vertex.is_some() { self.world_points(side) } else { Vec::new() };
        if points.len() <= MAX_HANDLES && !hand.lock.holds(side) { points } else { Vec::new() }
    }

    /// World points. Typed coordinates that nothing has moved stay exact, and others lose their needless digits.
    fn listed_points(&self, side: usize) -> Vec<[f64; 2]> {
        let (body, points) = (&self.setup.bodies[side], self.world_points(side));
        if matches!(body.outline, Outline::Points(_)) && self.setup.placement(side) == Placement::default() {
            return self.own_points(side);
        }
        // A vertex sticks out of its neighbours' chord by about radius / count², and must still do so.
        let detail = self.setup.unit().min(if body.radius > 0.0 { body.radius } else { f64::MAX });
        let exponent = decade(detail / (points.len() * points.len()).max(100) as f64) - 1;
        points.into_iter().map(|point| point.to_array().map(|value| rounded(value, exponent))).collect()
    }

    /// A body's points, a row each.
    pub(in crate::world::pair) fn listed_text(&self, side: usize) -> String {
        if let Shapes::Space(solids) = self.shapes() {
            let (solid, exponent) = (solids[side], decade(self.setup.unit()) - 6);
            let tidy = |value| if solid.pose == Pose::IDENTITY { value } else { rounded(value, exponent) };
            let row = |point: [f64; 3]| list(&solid.pose.apply(point.into()).to_array().map(tidy), " ") + "\n";
            return solid.vertices().into_iter().fold("x y z\n".into(), |text, point| text + &row(point));
        }
        self.listed_points(side).iter().map(|point| list(point, " ") + "\n").collect()
    }

    fn set_points(&mut self, points: Vec<[f64; 2]>, desk: &mut Desk) -> Result<Change> {
        let rounding = self.setup.bodies[desk.hand.selected].rounding;
        self.set_body(Body::new(Outline::points(points)?, rounding, Placement::default()), desk)
    }

    pub(super) fn set_body(&mut self, body: Body, desk: &mut Desk) -> Result<Change> {
        let side = desk.hand.selected;
        self.edit(desk, |setup| setup.set_body(side, body))
    }

    /// `choice` is a point's number, "next", or anything else for the whole body.
    pub(super) fn choose_vertex(&self, choice: &str, hand: &mut Hand) {
        let vertex =
            if choice == "next" { Some(hand.vertex.map_or(0, |vertex| vertex + 1)) } else { choice.parse().ok() };
        let count = self.own_points(hand.selected).len();
        hand.vertex = vertex.filter(|&vertex| vertex < count && count <= MAX_HANDLES);
    }

    pub(super) fn move_vertex(&mut self, to: DVec2, desk: &mut Desk) -> Result<Change> {
        let mut points = self.listed_points(desk.hand.selected);
        points[chosen_vertex(desk.hand)?] = snapped(to, desk).into();
        self.set_points(points, desk)
    }

    pub(super) fn move_to_grid(&mut self, desk: &mut Desk) -> Result<Change> {
        let points = self.world_points(desk.hand.selected).into_iter().map(|point| snapped(point, desk).into());
        self.set_points(points.collect(), desk)
    }

    /// Adds a point, and selects it, just outside the edge that follows point `after`.
    pub(super) fn add_vertex(&mut self, after: usize, desk: &mut Desk) -> Result<Change> {
        let side = desk.hand.selected;
        let points = self.listed_points(side);
        if points.is_empty() {
            return Err(error!("this shape has no vertices to edit by hand"));
        }
        if points.len() >= MAX_HANDLES {
            return Err(error!("a shape with {MAX_HANDLES} points or more is edited as text"));
        }
        let (from, to) = (DVec2::from(points[after]), DVec2::from(points[(after + 1) % points.len()]));
        let middle = (from + to) / 2.0;
        if self.setup.keeps_concave && points.len() > 2 {
            // No hull will drop it, so it can stay on the edge.
            return self.insert_vertex(
                [&points[..=after], &[middle.into()], &points[after + 1..]].concat(),
                after,
                desk,
            );
        }
        let across = (to - from).perp().normalize_or(DVec2::X);
        let outward = if across.dot(middle - self.setup.centre(side)) < 0.0 { -across } else { across };
        // Beyond the line that supports the shape there, a point is sure to be a corner, unless snapping pulls it back.
        let reach = points.iter().fold(0.0, |most: f64, &point| most.max((DVec2::from(point) - middle).dot(outward)));
        let bulge = if points.len() < 3 || from == to { self.setup.unit() } else { 0.08 * from.distance(to) };
        let (corners, snap) = (hull::corners(&points).len(), desk.stage.taste.snap);
        let with_point = |bulge: f64| {
            let mut grown = points.clone();
            grown.insert(after + 1, snapped(middle + outward * (reach + bulge), desk).into());
            grown
        };
        let tries =
            [bulge.max(snap), bulge / 4.0, bulge / 16.0, 2.0 * snap + bulge + 2.0 / desk.camera.scale].map(with_point);
        // Better still if it swallows none of its neighbours.
        let is_corner = |grown: &&Vec<[f64; 2]>| hull::corners(grown).contains(&(after as u32 + 1));
        let best = tries.iter().filter(is_corner).find(|grown| hull::corners(grown).len() > corners);
        let points = best.or(tries.iter().find(is_corner)).unwrap_or(&tries[3]).clone();
        self.insert_vertex(points, after, desk)
    }

    fn insert_vertex(&mut self, points: Vec<[f64; 2]>, after: usize, desk: &mut Desk) -> Result<Change> {
        self.set_points(points, desk)?;
        desk.hand.vertex = Some(after + 1);
        Ok(Change::Reshaped)
    }

    pub(super) fn delete_vertex(&mut self, desk: &mut Desk) -> Result<Change> {
        let mut points = self.listed_points(desk.hand.selected);
        points.remove(chosen_vertex(desk.hand)?);
        if points.is_empty() {
            return Err(error!("a shape needs at least one point"));
        }
        self.set_points(points, desk)
    }
}

fn chosen_vertex(hand: &Hand) -> Result<usize> {
    hand.vertex.ok_or_else(|| error!("choose a vertex first"))
}
