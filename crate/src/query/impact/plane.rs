//! Time of impact in the plane.

use super::{Impact, ImpactOptions, MovingShape, OtherParts, check_velocities, search, space};
use crate::error::Result;
use crate::geometry::{Feature, Pose, Shape};
use crate::query::shortcuts::casts;
use crate::query::{Options, Proximity, shared_query};
use glam::{DVec2, DVec3};

/// How a shape moves. It spins about its pose's position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Velocity {
    /// Distance in a unit of time.
    pub linear: [f64; 2],
    /// Radians in a unit of time, counter-clockwise.
    pub spin: f64,
}

impl Velocity {
    /// The same motion in space, where the spin is about the z axis.
    #[inline]
    pub(crate) fn in_space(self) -> space::Velocity {
        space::Velocity { linear: [self.linear[0], self.linear[1], 0.0], spin: [0.0, 0.0, self.spin] }
    }
}

/// When two moving shapes first touch. Shapes already in contact give time 0, and no contact is ever stepped past.
///
/// `options` is the latest time, which may be infinite, or an [`ImpactOptions`]. Fails if a velocity is not finite or
/// exceeds 1e30 in size, or if the latest time or the margin is negative.
///
/// ```
/// use convex_lab::{Shape, Velocity, time_of_impact};
///
/// let (wall, bullet) = (Shape::hull(&[[0.0, -1.0], [0.0, 1.0]])?, Shape::hull(&[[2.0, 0.5]])?);
/// let motion = Velocity { linear: [-8.0, 0.0], spin: 0.0 };
/// let impact = time_of_impact(&wall, Velocity::default(), &bullet, motion, 1.0)?;
/// assert_eq!((impact.time, impact.point), (Some(0.25), Some([0.0, 0.5])));
/// # Ok::<(), convex_lab::Error>(())
/// ```
pub fn time_of_impact(
    a: &Shape,
    velocity_a: Velocity,
    b: &Shape,
    velocity_b: Velocity,
    options: impl Into<ImpactOptions>,
) -> Result<Impact> {
    cast([a, b], [velocity_a, velocity_b], options.into(), None)
}

/// The time of impact of two convex shapes, which may be parts of compounds.
pub(crate) fn cast(
    shapes: [&Shape; 2],
    velocities: [Velocity; 2],
    options: ImpactOptions,
    other_parts: OtherParts,
) -> Result<Impact> {
    let movers = [Mover::new(shapes[0], velocities[0]), Mover::new(shapes[1], velocities[1])];
    check_velocities([velocities[0].in_space(), velocities[1].in_space()], options)?;
    // The shortcut knows nothing of seams, so only its misses hold among other parts.
    match casts::try_impact(shapes, velocities, options) {
        Some(impact) if impact.time.is_none() || other_parts.is_none() => Ok(impact),
        _ => search(movers, options, other_parts).map(Impact::resized),
    }
}

/// A shape in the plane, with its motion.
#[derive(Clone, Copy)]
pub(crate) struct Mover<'a> {
    pub shape: &'a Shape,
    pub velocity: Velocity,
    /// The point that the shape spins about, before its pose is applied.
    pub pivot: DVec2,
    /// No point of its core is farther than this from the pivot.
    pub core_radius: f64,
}

impl<'a> Mover<'a> {
    /// A shape that spins about its pose's position.
    pub fn new(shape: &'a Shape, velocity: Velocity) -> Self {
        Self { shape, velocity, pivot: DVec2::ZERO, core_radius: shape.core_bounding_radius }
    }

    fn pose_at(&self, time: f64) -> Pose {
        let start = self.shape.pose;
        let rotation = self.spin_vector(start.rotation.extend(0.0), time).truncate();
        let pivot_moved = start.rotate(self.pivot) - rotation.rotate(self.pivot);
        Pose { position: start.position + DVec2::from(self.velocity.linear) * time + pivot_moved, rotation }
    }

    /// A copy of the shape, posed where it is at `time`.
    pub fn at(&self, time: f64) -> Shape {
        let mut shape = self.shape.clone();
        shape.set_pose(self.pose_at(time));
        shape
    }
}

impl MovingShape for Mover<'_> {
    fn measure([a, b]: [Self; 2], time: f64, start: Option<[Feature; 2]>) -> Result<(Proximity<3>, f64)> {
        let (a, b) = (a.at(time), b.at(time));
        Ok((shared_query(&a, &b, Options::default().start(start))?.resized(), a.magnitude() + b.magnitude()))
    }

    fn linear(&self) -> DVec3 {
        DVec2::from(self.velocity.linear).extend(0.0)
    }

    fn with_linear(self, linear: DVec3) -> Self {
        Self { velocity: Velocity { linear: linear.truncate().into(), ..self.velocity }, ..self }
    }

    fn spin(&self) -> DVec3 {
        DVec3::Z * self.velocity.spin
    }

    fn core_radius(&self) -> f64 {
        self.core_radius
    }

    fn axis_radius(&self) -> f64 {
        self.core_radius
    }

    fn wobble(&self) -> Option<f64> {
        None
    }

    fn rounding_radius(&self) -> f64 {
        self.shape.radius
    }

    fn pivot_at(&self, time: f64) -> DVec3 {
        (self.shape.pose.point_to_world(self.pivot) + DVec2::from(self.velocity.linear) * time).extend(0.0)
    }

    fn support_at(&self, time: f64, direction: DVec3) -> DVec3 {
        let (pose, direction) = (self.pose_at(time), direction.truncate());
        (pose.point_to_world(self.shape.core_support(pose.unrotate(direction))) + self.shape.radius * direction)
            .extend(0.0)
    }

    fn spin_vector(&self, vector: DVec3, time: f64) -> DVec3 {
        let (sin, cos) = libm::sincos(self.velocity.spin * time);
        DVec2::new(cos, sin).rotate(vector.truncate()).extend(0.0)
    }

    fn spin_speed(&self, _direction: DVec3) -> f64 {
        self.velocity.spin.abs() * self.core_radius
    }

    fn swept_reach(&self, _direction: DVec3) -> f64 {
        self.core_radius + self.shape.radius
    }

    fn carries_normal(feature: Feature) -> bool {
        matches!(feature, Feature::Edge(_))
    }
}
