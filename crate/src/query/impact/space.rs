//! Time of impact in space.

use super::turning_axis::rotation_after;
use super::{Impact, ImpactOptions, MovingShape, OtherParts, check_velocities, search};
use crate::error::Result;
use crate::geometry::Feature;
use crate::geometry::space::vector::direction_and_length;
use crate::geometry::space::{Curve, Pose, Shape};
use crate::query::space::shared_query;
use crate::query::{Options, Proximity};
use glam::{DMat3, DVec3};
use std::cell::OnceCell;

/// Up to this many vertices, a pass over all of them is cheap enough for every advance.
const FEW_VERTICES: usize = 1_000;

/// How a solid moves. It spins about its pose's position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Velocity {
    /// Distance in a unit of time.
    pub linear: [f64; 3],
    /// Along the axis of its spin, in world coordinates, and as long as its radians in a unit of time.
    pub spin: [f64; 3],
}

/// When two moving solids first touch. It never steps past a contact.
///
/// `options` is the latest time, which may be infinite, or an [`ImpactOptions`]. Fails if a velocity is not finite or
/// exceeds 1e30 in size, or if the latest time or the margin is negative.
pub fn time_of_impact(
    a: &Shape,
    velocity_a: Velocity,
    b: &Shape,
    velocity_b: Velocity,
    options: impl Into<ImpactOptions>,
) -> Result<Impact<3>> {
    cast([a, b], [velocity_a, velocity_b], options.into(), None)
}

/// The time of impact of two convex solids, which may be parts of compounds.
pub(crate) fn cast(
    [a, b]: [&Shape; 2],
    [velocity_a, velocity_b]: [Velocity; 2],
    options: ImpactOptions,
    other_parts: OtherParts,
) -> Result<Impact<3>> {
    let axis_radii = [OnceCell::new(), OnceCell::new()];
    let mover = |shape, Velocity { linear, spin }, axis_radius| Mover {
        shape,
        linear: linear.into(),
        spin: spin.into(),
        axis_radius,
    };
    let movers = [mover(a, velocity_a, &axis_radii[0]), mover(b, velocity_b, &axis_radii[1])];
    check_velocities([velocity_a, velocity_b], options)?;
    search(movers, options, other_parts)
}

/// The pose to which `velocity` has taken a shape at `time`.
pub(crate) fn pose_after(pose: &Pose, Velocity { linear, spin }: Velocity, time: f64) -> Pose {
    let turned = || DMat3::from_quat(rotation_after(spin.into(), time)) * pose.rotation;
    let rotation = if spin == [0.0; 3] { pose.rotation } else { turned() };
    Pose { position: pose.position + DVec3::from(linear) * time, rotation }
}

/// A shape in space, with its motion.
#[derive(Clone, Copy)]
struct Mover<'a> {
    shape: &'a Shape,
    linear: DVec3,
    spin: DVec3,
    /// Caches [`Mover::axis_radius`], which takes a pass over the vertices and is seldom needed.
    axis_radius: &'a OnceCell<f64>,
}

impl Mover<'_> {
    /// A copy of the shape, posed where it is at `time`.
    fn at(&self, time: f64) -> Shape {
        let (mut moved, velocity) =
            (self.shape.clone(), Velocity { linear: self.linear.into(), spin: self.spin.into() });
        moved.set_pose(pose_after(&self.shape.pose, velocity, time));
        moved
    }
}

impl MovingShape for Mover<'_> {
    fn axis_radius(&self) -> f64 {
        if self.spin == DVec3::ZERO {
            return 0.0;
        }
        let axis = self.shape.pose.unrotate(direction_and_length(self.spin).0);
        *self.axis_radius.get_or_init(|| match self.shape.curve {
            None => self
                .shape
                .polytope
                .points
                .iter()
                .map(|point| direction_and_length(point.cross(axis)).1)
                .fold(0.0, f64::max),
            Some(Curve::Cylinder { radius, half_height }) => {
                self.shape.core_bounding_radius.min(radius + half_height * direction_and_length(axis.with_y(0.0)).1)
            }
            Some(Curve::Ellipsoid(radii)) => {
                // The longer radius of its shadow along the axis.
                let (first, second) = axis.any_orthonormal_pair();
                let [first, second] = [first, second].map(|across| across * radii / self.shape.core_bounding_radius);
                let [a, b, c] = [first.dot(first), first.dot(second), second.dot(second)];
                self.shape.core_bounding_radius * ((a + c) / 2.0 + ((a - c) * (a - c) / 4.0 + b * b).sqrt()).sqrt()
            }
            Some(Curve::Custom(_)) => self.shape.core_bounding_radius,
        })
    }

    fn wobble(&self) -> Option<f64> {
        let own_axis = match self.shape.curve {
            Some(Curve::Cylinder { .. }) => DVec3::Y,
            Some(Curve::Ellipsoid(radii)) if radii.y == radii.z => DVec3::X,
            Some(Curve::Ellipsoid(radii)) if radii.z == radii.x => DVec3::Y,
            Some(Curve::Ellipsoid(radii)) if radii.x == radii.y => DVec3::Z,
            _ => return None,
        };
        Some(direction_and_length(self.shape.pose.rotate(own_axis).cross(self.spin)).1)
    }

    fn measure([a, b]: [Self; 2], time: f64, start: Option<[Feature; 2]>) -> Result<(Proximity<3>, f64)> {
        let (a, b) = (a.at(time), b.at(time));
        Ok((shared_query(&a, &b, Options::default().start(start))?, a.magnitude() + b.magnitude()))
    }

    fn linear(&self) -> DVec3 {
        self.linear
    }

    fn with_linear(self, linear: DVec3) -> Self {
        Self { linear, ..self }
    }

    fn spin(&self) -> DVec3 {
        self.spin
    }

    fn core_radius(&self) -> f64 {
        self.shape.core_bounding_radius
    }

    fn rounding_radius(&self) -> f64 {
        self.shape.radius
    }

    fn pivot_at(&self, time: f64) -> DVec3 {
        self.shape.pose.position + self.linear * time
    }

    fn support_at(&self, time: f64, direction: DVec3) -> DVec3 {
        self.at(time).world_support(direction)
    }

    fn spin_vector(&self, vector: DVec3, time: f64) -> DVec3 {
        rotation_after(self.spin, time) * vector
    }

    fn spin_speed(&self, direction: DVec3) -> f64 {
        direction_and_length(self.spin.cross(direction)).1 * self.shape.core_bounding_radius
    }

    /// Each vertex of a small polytope sweeps a circle. Any other shape stays within a ball, and within a cylinder round
    /// the axis of its spin.
    fn swept_reach(&self, direction: DVec3) -> f64 {
        let axis = direction_and_length(self.spin).0;
        let points = &self.shape.polytope.points;
        if axis != DVec3::ZERO && self.shape.curve.is_none() && points.len() <= FEW_VERTICES {
            let (along, across) = (axis.dot(direction), direction_and_length(axis.cross(direction)).1);
            let own_axis = self.shape.pose.unrotate(axis);
            let reach =
                |point: &DVec3| point.dot(own_axis) * along + direction_and_length(point.cross(own_axis)).1 * across;
            return self.shape.radius + points.iter().map(reach).fold(f64::MIN, f64::max);
        }
        let up = axis * axis.dot(direction).signum();
        let by_cylinder = || {
            let top = (self.shape.core_support(up) - self.shape.pose.position).dot(up);
            top * up.dot(direction) + self.axis_radius() * direction_and_length(axis.cross(direction)).1
        };
        self.shape.radius
            + if axis == DVec3::ZERO {
                self.shape.core_bounding_radius
            } else {
                self.shape.core_bounding_radius.min(by_cylinder())
            }
    }

    fn carries_normal(feature: Feature) -> bool {
        matches!(feature, Feature::Face(_))
    }
}
