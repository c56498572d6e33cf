//! Time of impact in the plane.

use super::{Flying, Impact, ImpactOptions, find};
use crate::error::Result;
use crate::geometry::{Feature, Pose, Shape};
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

/// When two moving shapes first touch, between now and `max_time`, which may be infinite. Shapes already in contact give time 0.
///
/// It never steps past a contact. Fails if a velocity is not finite or exceeds 1e30 in size, or `max_time` is negative.
///
/// ```
/// use convex_lab::{Shape, Velocity, time_of_impact};
///
/// let (wall, bullet) = (Shape::hull(&[[0.0, -1.0], [0.0, 1.0]])?, Shape::hull(&[[2.0, 0.5]])?);
/// let flight = Velocity { linear: [-8.0, 0.0], spin: 0.0 };
/// let impact = time_of_impact(&wall, Velocity::default(), &bullet, flight, 1.0)?;
/// assert_eq!((impact.time, impact.point), (Some(0.25), Some([0.0, 0.5])));
/// # Ok::<(), convex_lab::Error>(())
/// ```
pub fn time_of_impact(
    a: &Shape,
    velocity_a: Velocity,
    b: &Shape,
    velocity_b: Velocity,
    max_time: f64,
) -> Result<Impact> {
    time_of_impact_with(a, velocity_a, b, velocity_b, ImpactOptions::until(max_time))
}

/// [`time_of_impact`] with a margin, or for shapes that have just bounced.
pub fn time_of_impact_with(
    a: &Shape,
    velocity_a: Velocity,
    b: &Shape,
    velocity_b: Velocity,
    options: ImpactOptions,
) -> Result<Impact> {
    let movers = [(a, velocity_a), (b, velocity_b)].map(|(shape, velocity)| Mover {
        shape,
        velocity,
        pivot: DVec2::ZERO,
        swing: shape.swing,
    });
    find(movers, options).map(Impact::resized)
}

#[derive(Clone, Copy)]
pub(crate) struct Mover<'a> {
    pub shape: &'a Shape,
    pub velocity: Velocity,
    /// The point that it spins about, before its pose.
    pub pivot: DVec2,
    /// No point of its core is farther than this from the pivot.
    pub swing: f64,
}

impl Mover<'_> {
    pub fn at(&self, time: f64) -> Shape {
        let mut shape = self.shape.clone();
        let rotation = self.turned(shape.pose.rotation.extend(0.0), time).truncate();
        let pivot_moved = shape.pose.rotate(self.pivot) - rotation.rotate(self.pivot);
        let position = shape.pose.position + DVec2::from(self.velocity.linear) * time + pivot_moved;
        shape.set_pose(Pose { position, rotation });
        shape
    }
}

impl Flying for Mover<'_> {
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

    fn sizes(&self) -> [f64; 2] {
        [self.swing, self.shape.radius]
    }

    fn pivot_at(&self, time: f64) -> DVec3 {
        (self.shape.pose.apply(self.pivot) + DVec2::from(self.velocity.linear) * time).extend(0.0)
    }

    fn support_at(&self, time: f64, direction: DVec3) -> DVec3 {
        self.at(time).world_support(direction.truncate()).extend(0.0)
    }

    fn turned(&self, vector: DVec3, time: f64) -> DVec3 {
        let (sin, cos) = libm::sincos(self.velocity.spin * time);
        DVec2::new(cos, sin).rotate(vector.truncate()).extend(0.0)
    }

    fn whirl(&self, _direction: DVec3) -> f64 {
        self.velocity.spin.abs() * self.swing
    }

    fn swept(&self, _direction: DVec3) -> f64 {
        self.swing + self.shape.radius
    }

    fn is_flat(feature: Feature) -> bool {
        matches!(feature, Feature::Edge(_))
    }
}
