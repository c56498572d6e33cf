//! What a compound needs of its parts, in the plane and in space alike.
//!
//! Vectors in the plane have z = 0, except for a spin, which is along z.

use super::bound::{Bound, Hull, SlabBox};
use crate::error::Result;
use crate::geometry::{Pose, Shape, space};
use crate::query::Shapes;
use crate::query::contact::{self, ContactPoint};
use crate::query::impact::space::Velocity;
use crate::query::impact::{self, Impact, ImpactOptions, OtherParts};
use glam::{DVec2, DVec3};
use std::fmt::Debug;

pub(crate) trait Convex: Clone + Debug {
    const DIMENSION: u32;
    type Pose: Copy + Debug + Default + PartialEq;
    type Bound: Bound<Self>;

    /// The convex hull of `points`, rounded by `radius`.
    fn hull(points: &[DVec3], radius: f64) -> Result<Self>;
    /// Two shapes in the form that queries of either dimension take.
    fn pair(shapes: [&Self; 2]) -> Shapes<'_>;
    /// The farthest point along a unit vector, for a shape that has no pose. A polytope is climbed from `vertex`, which
    /// is left at the top.
    fn support_from(&self, direction: DVec3, vertex: &mut u32) -> DVec3;
    /// The radius by which the shape is rounded.
    fn radius(&self) -> f64;
    /// Points, and a radius that rounds their hull so that it holds the shape.
    fn enclosure(&self) -> (Vec<DVec3>, f64);
    /// Whether the shape has been moved or turned.
    fn has_pose(&self) -> bool;
    /// A shape that has no pose, placed at `pose`.
    fn with_pose(self, pose: &Self::Pose) -> Self;
    /// The pose that moves a shape by `offset` without turning it.
    fn translation(offset: DVec3) -> Self::Pose;
    /// Moves a point from the shape's own coordinates to the world's.
    fn apply(pose: &Self::Pose, point: DVec3) -> DVec3;
    /// Where a pose puts the origin, which is the point that a shape spins about.
    fn position(pose: &Self::Pose) -> DVec3;
    /// Turns a vector from the shape's own coordinates to the world's.
    fn rotate(pose: &Self::Pose, vector: DVec3) -> DVec3;
    /// Turns a vector from the world's coordinates to the shape's own.
    fn unrotate(pose: &Self::Pose, vector: DVec3) -> DVec3;
    /// The time of impact of two convex shapes.
    fn impact(
        shapes: [&Self; 2],
        velocities: [Velocity; 2],
        options: ImpactOptions,
        others: OtherParts,
    ) -> Result<Impact<3>>;
    /// The pose to which `velocity` has taken a shape at `time`.
    fn pose_after(pose: &Self::Pose, velocity: Velocity, time: f64) -> Self::Pose;
    /// All the corners and crossings at which two shapes are at most `margin` apart along the normal of `nearest`. No gap
    /// along that normal is less than the gap of `nearest`.
    fn points_along(shapes: [&Self; 2], nearest: &ContactPoint<3>, margin: f64) -> Vec<ContactPoint<3>>;
}

/// The corners of a shape's axis-aligned bounding box.
fn box_corners<S: Convex>(shape: &S) -> Vec<DVec3> {
    let dimension = S::DIMENSION as usize;
    let [low, high] = [-1.0, 1.0].map(|sign| {
        DVec3::from(std::array::from_fn(|axis| {
            if axis < dimension { shape.support_from(sign * DVec3::AXES[axis], &mut 0)[axis] } else { 0.0 }
        }))
    });
    (0..1 << dimension)
        .map(|bits| DVec3::from(std::array::from_fn(|axis| [low, high][bits >> axis & 1][axis])))
        .collect()
}

impl Convex for Shape {
    const DIMENSION: u32 = 2;
    type Pose = Pose;
    type Bound = Hull<Self>;

    fn hull(points: &[DVec3], radius: f64) -> Result<Self> {
        Self::hull(&points.iter().map(|point| [point.x, point.y]).collect::<Vec<_>>())?.rounded(radius)
    }

    fn pair(shapes: [&Self; 2]) -> Shapes<'_> {
        Shapes::Plane(shapes)
    }

    #[inline]
    fn support_from(&self, direction: DVec3, _vertex: &mut u32) -> DVec3 {
        self.core_support(direction.truncate()).extend(0.0) + self.radius * direction
    }

    fn radius(&self) -> f64 {
        self.radius
    }

    fn enclosure(&self) -> (Vec<DVec3>, f64) {
        match self.curve {
            Some(_) => (box_corners(self), 0.0),
            None => ((0..self.polygon.len()).map(|index| self.world_point(index).extend(0.0)).collect(), self.radius),
        }
    }

    fn has_pose(&self) -> bool {
        self.pose != Pose::IDENTITY
    }

    fn with_pose(mut self, pose: &Pose) -> Self {
        if *pose != Pose::IDENTITY {
            self.set_pose(*pose);
        }
        self
    }

    fn translation(offset: DVec3) -> Pose {
        Pose { position: offset.truncate(), ..Pose::IDENTITY }
    }

    #[inline]
    fn apply(pose: &Pose, point: DVec3) -> DVec3 {
        pose.point_to_world(point.truncate()).extend(0.0)
    }

    #[inline]
    fn position(pose: &Pose) -> DVec3 {
        pose.position.extend(0.0)
    }

    fn rotate(pose: &Pose, vector: DVec3) -> DVec3 {
        pose.rotate(vector.truncate()).extend(0.0)
    }

    #[inline]
    fn unrotate(pose: &Pose, vector: DVec3) -> DVec3 {
        pose.unrotate(vector.truncate()).extend(0.0)
    }

    fn impact(
        shapes: [&Self; 2],
        velocities: [Velocity; 2],
        options: ImpactOptions,
        others: OtherParts,
    ) -> Result<Impact<3>> {
        let flat = |Velocity { linear: [x, y, _], spin: [.., spin] }| impact::plane::Velocity { linear: [x, y], spin };
        impact::plane::cast(shapes, velocities.map(flat), options, others).map(Impact::resized)
    }

    fn pose_after(pose: &Pose, Velocity { linear: [x, y, _], spin: [.., spin] }: Velocity, time: f64) -> Pose {
        let (sin, cos) = libm::sincos(spin * time);
        Pose { position: pose.position + time * DVec2::new(x, y), rotation: pose.rotate(DVec2::new(cos, sin)) }
    }

    fn points_along(shapes: [&Self; 2], nearest: &ContactPoint<3>, margin: f64) -> Vec<ContactPoint<3>> {
        contact::plane::points_along(shapes, DVec3::from(nearest.normal).truncate(), margin)
    }
}

impl Convex for space::Shape {
    const DIMENSION: u32 = 3;
    type Pose = space::Pose;
    type Bound = SlabBox;

    fn hull(points: &[DVec3], radius: f64) -> Result<Self> {
        Self::hull(&points.iter().map(|&point| point.into()).collect::<Vec<_>>())?.rounded(radius)
    }

    fn pair(shapes: [&Self; 2]) -> Shapes<'_> {
        Shapes::Space(shapes)
    }

    #[inline]
    fn support_from(&self, direction: DVec3, vertex: &mut u32) -> DVec3 {
        self.own_core_support(direction, vertex) + self.radius * direction
    }

    #[inline]
    fn radius(&self) -> f64 {
        self.radius
    }

    /// A solid with many vertices counts as its box, so that this takes constant time.
    fn enclosure(&self) -> (Vec<DVec3>, f64) {
        match self.polytope.points.len() {
            ..=32 if self.curve.is_none() => (self.polytope.points.to_vec(), self.radius),
            _ => (box_corners(self), 0.0),
        }
    }

    fn has_pose(&self) -> bool {
        self.pose != space::Pose::IDENTITY
    }

    fn with_pose(mut self, pose: &space::Pose) -> Self {
        if *pose != space::Pose::IDENTITY {
            self.set_pose(*pose);
        }
        self
    }

    fn translation(offset: DVec3) -> space::Pose {
        space::Pose { position: offset, ..space::Pose::IDENTITY }
    }

    #[inline]
    fn apply(pose: &space::Pose, point: DVec3) -> DVec3 {
        pose.point_to_world(point)
    }

    #[inline]
    fn position(pose: &space::Pose) -> DVec3 {
        pose.position
    }

    fn rotate(pose: &space::Pose, vector: DVec3) -> DVec3 {
        pose.rotate(vector)
    }

    #[inline]
    fn unrotate(pose: &space::Pose, vector: DVec3) -> DVec3 {
        pose.unrotate(vector)
    }

    fn impact(
        shapes: [&Self; 2],
        velocities: [Velocity; 2],
        options: ImpactOptions,
        others: OtherParts,
    ) -> Result<Impact<3>> {
        impact::space::cast(shapes, velocities, options, others)
    }

    fn pose_after(pose: &space::Pose, velocity: Velocity, time: f64) -> space::Pose {
        impact::space::pose_after(pose, velocity, time)
    }

    fn points_along(shapes: [&Self; 2], nearest: &ContactPoint<3>, margin: f64) -> Vec<ContactPoint<3>> {
        contact::space::points_along(shapes, nearest, margin)
    }
}
