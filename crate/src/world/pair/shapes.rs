//! The two shapes that a setup describes, posed for its frame.

use super::PairSetup;
use super::body::Outline;
use crate::Compound;
use crate::error::{Result, error};
use crate::geometry::Shape;
use crate::geometry::degrees::rotation;
use crate::geometry::limits::MAX_COORDINATE;
use crate::geometry::space::{self, Polytope};
use crate::picture::sampled;
use crate::query::Shapes;
use crate::world::random::Random;
use glam::DVec3;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(super) enum Built {
    Plane(Box<[Shape; 2]>),
    Space(Box<[SeenSolid; 2]>),
}

#[derive(Clone, Debug)]
pub(super) struct SeenSolid {
    shape: space::Shape,
    /// For pointing at, and for framing.
    silhouette: Shape,
    /// For a curved solid, a polytope that looks like it.
    stand_in: Option<Arc<Polytope>>,
}

impl Built {
    /// A hull in space is slow to build, so one that an `earlier` setup shares is taken from its shapes.
    pub fn new(setup: &PairSetup, earlier: Option<(&PairSetup, &Self)>) -> Result<Self> {
        let random = |side: usize| Random::new(setup.seed, side as u32);
        let bodies = &setup.bodies;
        if bodies[0].is_solid() && !setup.takes_solids {
            return Err(error!("this kind of scene takes only 2D shapes"));
        }
        if let [Outline::Solid(a), Outline::Solid(b)] = bodies.each_ref().map(|body| &body.outline) {
            let solid = |side: usize| {
                let outline =
                    |setup: &PairSetup| (setup.seed, setup.bodies[side].text.clone(), setup.bodies[side].rounding);
                let mut shape = match earlier {
                    Some((old, Self::Space(solids)))
                        if outline(old) == outline(setup) && solids[side].stand_in.is_none() =>
                    {
                        solids[side].shape.clone()
                    }
                    _ => [a, b][side].shape(random(side))?.rounded(bodies[side].rounding)?,
                };
                let stand_in =
                    (!shape.is_polytope()).then(|| Arc::new(sampled(&|direction| shape.world_support(direction), 400)));
                shape.set_pose(bodies[side].pose_in_space(setup.placement(side)));
                Result::Ok(SeenSolid { silhouette: silhouette(&shape, setup), shape, stand_in })
            };
            return Ok(Self::Space(Box::new([solid(0)?, solid(1)?])));
        }
        let flat = |side: usize| bodies[side].outline.shape(random(side))?.rounded(bodies[side].rounding);
        let mut built = Self::Plane(Box::new([flat(0)?, flat(1)?]));
        built.place(setup);
        Ok(built)
    }

    /// Poses both for the setup's frame and point of view.
    pub fn place(&mut self, setup: &PairSetup) {
        for (side, body) in setup.bodies.iter().enumerate() {
            match self {
                Self::Plane(shapes) => shapes[side].set_pose(body.pose(setup.placement(side))),
                Self::Space(solids) => {
                    let solid = &mut solids[side];
                    solid.shape.set_pose(body.pose_in_space(setup.placement(side)));
                    solid.silhouette = silhouette(&solid.shape, setup);
                }
            }
        }
    }

    /// Both bodies as their points outline them, in convex parts.
    pub fn split(&self, setup: &PairSetup) -> Result<[Compound; 2]> {
        let split = |side: usize| {
            let (body, hull) = (&setup.bodies[side], self.silhouette(side));
            let Outline::Points(points) = &body.outline else { return Ok(Compound::from(hull.clone())) };
            let in_shape = |cause| error!("in shape {}, {cause}", ["A", "B"][side]);
            let mut compound = Compound::rounded_outline(points, body.rounding).map_err(in_shape)?;
            compound.set_pose(hull.pose);
            Result::Ok(compound)
        };
        Ok([split(0)?, split(1)?])
    }

    pub fn shapes(&self) -> Shapes<'_> {
        match self {
            Self::Plane(shapes) => Shapes::Plane(shapes.each_ref()),
            Self::Space(solids) => Shapes::Space(solids.each_ref().map(|solid| &solid.shape)),
        }
    }

    /// In the plane, the shape itself.
    pub fn silhouette(&self, side: usize) -> &Shape {
        match self {
            Self::Plane(shapes) => &shapes[side],
            Self::Space(solids) => &solids[side].silhouette,
        }
    }

    pub fn stand_in(&self, side: usize) -> Option<&Polytope> {
        let Self::Space(solids) = self else { return None };
        solids[side].stand_in.as_deref()
    }
}

fn silhouette(solid: &space::Shape, setup: &PairSetup) -> Shape {
    let basis = setup.basis();
    let point = |step: u32| basis * solid.world_support(basis.transpose() * rotation(f64::from(6 * step)).extend(0.0));
    // A solid at the edge of the range of coordinates can be seen beyond it.
    let in_range = |point: DVec3| [point.x, point.y].map(|value| value.clamp(-MAX_COORDINATE, MAX_COORDINATE));
    Shape::hull(&(0..60).map(point).map(in_range).collect::<Vec<_>>()).expect("the points are in range")
}
