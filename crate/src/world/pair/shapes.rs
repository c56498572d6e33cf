//! The two shapes that a setup describes, posed for its frame.

use super::PairSetup;
use super::body::BodyOutline;
use crate::Compound;
use crate::error::{Result, error};
use crate::geometry::Shape;
use crate::geometry::degrees::rotation;
use crate::geometry::limits::MAX_COORDINATE;
use crate::geometry::space::{self, Polytope};
use crate::picture::polytope_from_support;
use crate::query::Shapes;
use crate::world::random::Random;
use glam::DVec3;
use std::sync::Arc;

/// Both bodies as convex shapes, either both 2D or both 3D.
#[derive(Clone, Debug)]
pub(super) enum PosedShapes {
    Plane(Box<[Shape; 2]>),
    Space(Box<[PosedSolid; 2]>),
}

/// A 3D shape, with what is needed to draw it and point at it.
#[derive(Clone, Debug)]
pub(super) struct PosedSolid {
    shape: space::Shape,
    /// The solid's outline as the camera sees it, for pointing at and for framing.
    silhouette: Shape,
    /// For a curved solid, a polytope that looks like it.
    stand_in: Option<Arc<Polytope>>,
}

impl PosedShapes {
    /// Builds and poses the setup's shapes. A 3D hull is slow to build, so one that is unchanged since `earlier` is
    /// reused.
    pub fn new(setup: &PairSetup, earlier: Option<(&PairSetup, &Self)>) -> Result<Self> {
        let random = |side: usize| Random::new(setup.seed, side as u32);
        let bodies = &setup.bodies;
        if bodies[0].is_solid() && !setup.takes_solids {
            return Err(
                error!(DimensionMismatch: "the shape is 3D, and this scene takes only 2D shapes; choose a 3D scene"),
            );
        }
        setup.check_ray_origin()?;
        if let [BodyOutline::Solid(a), BodyOutline::Solid(b)] = bodies.each_ref().map(|body| &body.outline) {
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
                let stand_in = (!shape.is_polytope())
                    .then(|| Arc::new(polytope_from_support(&|direction| shape.world_support(direction), 400)));
                shape.set_pose(bodies[side].pose_in_space(setup.placement(side)));
                Result::Ok(PosedSolid { silhouette: silhouette(&shape, setup), shape, stand_in })
            };
            return Ok(Self::Space(Box::new([solid(0)?, solid(1)?])));
        }
        let flat = |side: usize| bodies[side].outline.shape(random(side))?.rounded(bodies[side].rounding);
        let mut posed = Self::Plane(Box::new([flat(0)?, flat(1)?]));
        posed.place(setup);
        Ok(posed)
    }

    /// Poses both shapes for the setup's frame, and updates the silhouettes for its camera.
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

    /// Both bodies split into convex parts, posed as their hulls are. An error names the shape at fault.
    pub fn decomposed(&self, setup: &PairSetup) -> Result<[Compound; 2]> {
        let compound = |side: usize| {
            let in_shape = |cause: crate::Error| cause.within(["shape A", "shape B"][side]);
            let hull = self.silhouette(side);
            let mut compound =
                setup.bodies[side].convex_parts().unwrap_or_else(|| Ok(hull.clone().into())).map_err(in_shape)?;
            compound.set_pose(hull.pose);
            Result::Ok(compound)
        };
        Ok([compound(0)?, compound(1)?])
    }

    /// Both shapes, as a query takes them.
    pub fn shapes(&self) -> Shapes<'_> {
        match self {
            Self::Plane(shapes) => Shapes::Plane(shapes.each_ref()),
            Self::Space(solids) => Shapes::Space(solids.each_ref().map(|solid| &solid.shape)),
        }
    }

    /// The outline of a body as the camera sees it. For a 2D body, that is the shape itself.
    pub fn silhouette(&self, side: usize) -> &Shape {
        match self {
            Self::Plane(shapes) => &shapes[side],
            Self::Space(solids) => &solids[side].silhouette,
        }
    }

    /// The polytope that is drawn in place of a curved solid. `None` for any other shape.
    pub fn stand_in(&self, side: usize) -> Option<&Polytope> {
        let Self::Space(solids) = self else { return None };
        solids[side].stand_in.as_deref()
    }
}

/// A solid's outline as the setup's camera sees it, from support points in 60 directions.
fn silhouette(solid: &space::Shape, setup: &PairSetup) -> Shape {
    let basis = setup.basis();
    let point = |step: u32| basis * solid.world_support(basis.transpose() * rotation(f64::from(6 * step)).extend(0.0));
    // A solid at the edge of the range of coordinates can be seen beyond it.
    let in_range = |point: DVec3| [point.x, point.y].map(|value| value.clamp(-MAX_COORDINATE, MAX_COORDINATE));
    Shape::hull(&(0..60).map(point).map(in_range).collect::<Vec<_>>()).expect("the points are in range")
}
