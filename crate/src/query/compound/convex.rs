//! What a compound needs of its parts, in the plane and in space alike. Vectors in the plane have z = 0.

use crate::error::Result;
use crate::geometry::{Pose, Shape, space};
use crate::query::Shapes;
use crate::query::impact::{self, Impact, ImpactOptions, OtherParts};
use glam::DVec3;
use std::fmt::Debug;

pub(crate) trait Convex: Clone {
    type Pose: Copy + Debug + Default + PartialEq;
    type Velocity: Copy;

    /// The convex hull of `points`, rounded by `radius`.
    fn hull(points: &[DVec3], radius: f64) -> Result<Self>;
    /// Two shapes in the form that queries of either dimension take.
    fn pair(shapes: [&Self; 2]) -> Shapes<'_>;
    /// The farthest point along a unit vector, for a shape that has no pose.
    fn support(&self, direction: DVec3) -> DVec3;
    /// Points, and a radius that rounds their hull so that it holds the shape.
    fn enclosure(&self) -> (Vec<DVec3>, f64);
    /// Whether the shape has been moved or turned.
    fn has_pose(&self) -> bool;
    /// A copy of a shape that has no pose, placed at `pose`.
    fn with_pose(&self, pose: &Self::Pose) -> Self;
    /// The pose that moves a shape by `offset` without turning it.
    fn translation(offset: DVec3) -> Self::Pose;
    /// Moves a point from the shape's own coordinates to the world's.
    fn apply(pose: &Self::Pose, point: DVec3) -> DVec3;
    /// Turns a vector from the world's coordinates to the shape's own.
    fn unrotate(pose: &Self::Pose, vector: DVec3) -> DVec3;
    /// The time of impact of two convex shapes.
    fn impact(
        shapes: [&Self; 2],
        velocities: [Self::Velocity; 2],
        options: ImpactOptions,
        others: OtherParts,
    ) -> Result<Impact<3>>;
    /// A copy of the shape, posed where `velocity` has taken it at `time`.
    fn moved(&self, velocity: Self::Velocity, time: f64) -> Self;
}

/// The corners of a shape's axis-aligned bounding box.
fn box_corners(shape: &impl Convex, dimension: usize) -> Vec<DVec3> {
    let [low, high] = [-1.0, 1.0].map(|sign| {
        DVec3::from(std::array::from_fn(|axis| {
            if axis < dimension { shape.support(sign * DVec3::AXES[axis])[axis] } else { 0.0 }
        }))
    });
    (0..1 << dimension)
        .map(|bits| DVec3::from(std::array::from_fn(|axis| [low, high][bits >> axis & 1][axis])))
        .collect()
}

impl Convex for Shape {
    type Pose = Pose;
    type Velocity = impact::plane::Velocity;

    fn hull(points: &[DVec3], radius: f64) -> Result<Self> {
        Self::hull(&points.iter().map(|point| [point.x, point.y]).collect::<Vec<_>>())?.rounded(radius)
    }

    fn pair(shapes: [&Self; 2]) -> Shapes<'_> {
        Shapes::Plane(shapes)
    }

    #[inline]
    fn support(&self, direction: DVec3) -> DVec3 {
        self.core_support(direction.truncate()).extend(0.0) + self.radius * direction
    }

    fn enclosure(&self) -> (Vec<DVec3>, f64) {
        match self.curve {
            Some(_) => (box_corners(self, 2), 0.0),
            None => ((0..self.polygon.len()).map(|index| self.world_point(index).extend(0.0)).collect(), self.radius),
        }
    }

    fn has_pose(&self) -> bool {
        self.pose != Pose::IDENTITY
    }

    fn with_pose(&self, pose: &Pose) -> Self {
        let mut copy = self.clone();
        if *pose != Pose::IDENTITY {
            copy.set_pose(*pose);
        }
        copy
    }

    fn translation(offset: DVec3) -> Pose {
        Pose { position: offset.truncate(), ..Pose::IDENTITY }
    }

    #[inline]
    fn apply(pose: &Pose, point: DVec3) -> DVec3 {
        pose.point_to_world(point.truncate()).extend(0.0)
    }

    #[inline]
    fn unrotate(pose: &Pose, vector: DVec3) -> DVec3 {
        pose.unrotate(vector.truncate()).extend(0.0)
    }

    fn impact(
        shapes: [&Self; 2],
        velocities: [Self::Velocity; 2],
        options: ImpactOptions,
        others: OtherParts,
    ) -> Result<Impact<3>> {
        impact::plane::cast(shapes, velocities, options, others).map(Impact::resized)
    }

    fn moved(&self, velocity: Self::Velocity, time: f64) -> Self {
        impact::plane::Mover::new(self, velocity).at(time)
    }
}

impl Convex for space::Shape {
    type Pose = space::Pose;
    type Velocity = impact::space::Velocity;

    fn hull(points: &[DVec3], radius: f64) -> Result<Self> {
        Self::hull(&points.iter().map(|&point| point.into()).collect::<Vec<_>>())?.rounded(radius)
    }

    fn pair(shapes: [&Self; 2]) -> Shapes<'_> {
        Shapes::Space(shapes)
    }

    fn support(&self, direction: DVec3) -> DVec3 {
        self.world_support(direction)
    }

    /// A hull in space is slow to build, so a solid with many vertices counts as its box.
    fn enclosure(&self) -> (Vec<DVec3>, f64) {
        match self.polytope.points.len() {
            ..=32 if self.curve.is_none() => (self.polytope.points.to_vec(), self.radius),
            _ => (box_corners(self, 3), 0.0),
        }
    }

    fn has_pose(&self) -> bool {
        self.pose != space::Pose::IDENTITY
    }

    fn with_pose(&self, pose: &space::Pose) -> Self {
        let mut copy = self.clone();
        if *pose != space::Pose::IDENTITY {
            copy.set_pose(*pose);
        }
        copy
    }

    fn translation(offset: DVec3) -> space::Pose {
        space::Pose { position: offset, ..space::Pose::IDENTITY }
    }

    fn apply(pose: &space::Pose, point: DVec3) -> DVec3 {
        pose.point_to_world(point)
    }

    fn unrotate(pose: &space::Pose, vector: DVec3) -> DVec3 {
        pose.unrotate(vector)
    }

    fn impact(
        shapes: [&Self; 2],
        velocities: [Self::Velocity; 2],
        options: ImpactOptions,
        others: OtherParts,
    ) -> Result<Impact<3>> {
        impact::space::cast(shapes, velocities, options, others)
    }

    fn moved(&self, velocity: Self::Velocity, time: f64) -> Self {
        impact::space::moved(self, velocity, time)
    }
}
