//! Shapes that were typed or came from a file, and the way back to them.

use crate::error::Result;
use crate::numbers::rounded;
use crate::read::Points;
use crate::world::pair::body::{Body, Outline, Placement};
use crate::world::pair::solid::Solid;
use crate::world::pair::{Pair, PairSetup};
use crate::world::{Change, Desk};

impl Pair {
    /// Points are the whole shape, so they keep neither the old one's radius nor its pose.
    pub(in crate::world::pair) fn take_points(&mut self, shapes: Vec<Points>, desk: &mut Desk) -> Result<String> {
        let first = if shapes.len() == 1 { desk.hand.selected } else { 0 };
        let mut bodies = Vec::new();
        for points in shapes {
            let (count, outline) = match points {
                Points::Plane(points) => (points.len(), Outline::points(points)?),
                Points::Space(points) => (points.len(), Outline::Solid(Solid::points(points)?)),
            };
            bodies.push((first + bodies.len(), count, Body::new(outline, 0.0, Placement::default())));
        }
        self.edit(desk, |setup| bodies.iter().for_each(|(side, _, body)| setup.set_body(*side, body.clone())))?;
        (desk.stage.view, desk.stage.playing, desk.hand.vertex) = (None, false, None);
        let told = bodies.iter().map(|&(side, count, _)| {
            let given = format!("{count} point{} for {}", if count == 1 { "" } else { "s" }, ["A", "B"][side]);
            match self.setup.keeps_concave {
                true => given,
                false => {
                    format!("{given}, of which its hull dropped {}", count - self.shapes().vertex_count(side) as usize)
                }
            }
        });
        Ok(told.collect::<Vec<_>>().join(", and "))
    }

    pub(super) fn return_to_typed(&mut self, desk: &mut Desk) -> Change {
        self.setup.frame = 0.0;
        self.setup
            .bodies
            .iter_mut()
            .filter(|body| body.is_typed())
            .for_each(|body| body.placement = Placement::default());
        (self.setup.start, desk.stage.playing) = (None, false);
        if !(0..2).all(|side| desk.camera.shows(self.setup.centre(side))) {
            desk.stage.view = None;
        }
        Change::Reshaped
    }
}

impl PairSetup {
    /// Whether a typed shape is no longer on its coordinates.
    pub(in crate::world::pair) fn has_strayed(&self) -> bool {
        (0..2).any(|side| self.bodies[side].is_typed() && self.placement(side) != Placement::default())
    }

    pub(super) fn set_body(&mut self, side: usize, body: Body) {
        self.restart_motion();
        // The other body follows this one into, or out of, space.
        let other = &self.bodies[1 - side];
        if other.is_solid() != body.is_solid() {
            let outline = match body.is_solid() {
                true => Outline::Solid(Solid::Named("cube", Vec::new())),
                false => Outline::Random { count: 6, radius: 1.0 },
            };
            let place = (other.centre + other.placement.shift).with_z(0.0).map(|value| rounded(value, -2));
            self.bodies[1 - side] = Body::new(outline, 0.0, Placement::at(place));
            (self.start, self.direction) = (None, None);
        }
        self.bodies[side] = body;
    }
}
