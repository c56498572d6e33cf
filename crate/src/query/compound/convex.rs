//! What a compound needs of its parts, in the plane and in space alike. Vectors in the plane have z = 0.

use crate::error::Result;
use crate::geometry::{Pose, Shape, space};
use crate::query::Shapes;
use crate::query::impact::{self, Impact, ImpactOptions};
use glam::DVec3;
use std::fmt::Debug;

pub(crate) trait Convex: Clone {
    type Pose: Copy + Debug + Default + PartialEq;
    type Velocity: Copy;

    fn hull(points: &[DVec3], radius: f64) -> Result<Self>;
    fn pair(shapes: [&Self; 2]) -> Shapes<'_>;
    /// Of a shape that has no pose.
    fn support(&self, direction: DVec3) -> DVec3;
    /// Points, and a radius that rounds their hull so that it holds the shape.
    fn enclosure(&self) -> (Vec<DVec3>, f64);
    fn has_pose(&self) -> bool;
    /// A copy, with this pose.
    fn carried(&self, pose: &Self::Pose) -> Self;
    fn apply(pose: &Self::Pose, point: DVec3) -> DVec3;
    fn unrotate(pose: &Self::Pose, vector: DVec3) -> DVec3;
    fn impact(shapes: [&Self; 2], velocities: [Self::Velocity; 2], options: ImpactOptions) -> Result<Impact<3>>;
}

/// The corners of the least upright box round a shape.
fn box_round(shape: &impl Convex, dimension: usize) -> Vec<DVec3> {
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
            Some(_) => (box_round(self, 2), 0.0),
            None => ((0..self.polygon.len()).map(|index| self.world_point(index).extend(0.0)).collect(), self.radius),
        }
    }

    fn has_pose(&self) -> bool {
        self.pose != Pose::IDENTITY
    }

    fn carried(&self, pose: &Pose) -> Self {
        let mut copy = self.clone();
        if *pose != Pose::IDENTITY {
            copy.set_pose(*pose);
        }
        copy
    }

    #[inline]
    fn apply(pose: &Pose, point: DVec3) -> DVec3 {
        pose.apply(point.truncate()).extend(0.0)
    }

    #[inline]
    fn unrotate(pose: &Pose, vector: DVec3) -> DVec3 {
        pose.unrotate(vector.truncate()).extend(0.0)
    }

    fn impact([a, b]: [&Self; 2], [of_a, of_b]: [Self::Velocity; 2], options: ImpactOptions) -> Result<Impact<3>> {
        impact::plane::time_of_impact_with(a, of_a, b, of_b, options).map(Impact::resized)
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
            _ => (box_round(self, 3), 0.0),
        }
    }

    fn has_pose(&self) -> bool {
        self.pose != space::Pose::IDENTITY
    }

    fn carried(&self, pose: &space::Pose) -> Self {
        let mut copy = self.clone();
        if *pose != space::Pose::IDENTITY {
            copy.set_pose(*pose);
        }
        copy
    }

    fn apply(pose: &space::Pose, point: DVec3) -> DVec3 {
        pose.apply(point)
    }

    fn unrotate(pose: &space::Pose, vector: DVec3) -> DVec3 {
        pose.unrotate(vector)
    }

    fn impact([a, b]: [&Self; 2], [of_a, of_b]: [Self::Velocity; 2], options: ImpactOptions) -> Result<Impact<3>> {
        impact::space::time_of_impact(a, of_a, b, of_b, options)
    }
}
