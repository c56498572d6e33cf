//! Moving bodies of either dimension, whose support points the tests work out for themselves. In the plane, z is 0.

use crate::random::Random;
use convex_lab::{Compound, ImpactOptions, Options, Pose, Shape, Stop, Support, Velocity, space};
use glam::{DQuat, DVec2, DVec3};

/// A convex shape before it is rounded.
#[derive(Clone, Debug)]
pub enum Core {
    Hull(Vec<DVec3>),
    Ellipsoid(DVec3),
    /// The radius, and half the height along y.
    Cylinder(f64, f64),
    /// Another core, which the library knows only by its support function.
    Custom(Box<Core>),
}

impl Core {
    /// The box between two corners.
    pub fn block(low: DVec3, high: DVec3) -> Self {
        let corner = |bits: usize| DVec3::from([0, 1, 2].map(|axis| [low, high][bits >> axis & 1][axis]));
        Self::Hull((0..8).map(corner).collect())
    }

    fn farthest(&self, direction: DVec3) -> DVec3 {
        match self {
            Self::Hull(points) => *points.iter().max_by(|p, q| p.dot(direction).total_cmp(&q.dot(direction))).unwrap(),
            Self::Ellipsoid(radii) => *radii * (*radii * direction).normalize(),
            Self::Cylinder(radius, half_height) => {
                (*radius * direction.with_y(0.0).normalize_or_zero()).with_y(half_height.copysign(direction.y))
            }
            Self::Custom(core) => core.farthest(direction),
        }
    }
}

impl Support for Core {
    fn support(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        self.farthest(DVec3::new(x, y, 0.0)).truncate().into()
    }
}

impl space::Support for Core {
    fn support(&self, direction: [f64; 3]) -> [f64; 3] {
        self.farthest(direction.into()).into()
    }
}

/// One or more convex parts, all rounded by `radius`, with their pose at time 0 and their motion.
#[derive(Clone, Debug, Default)]
pub struct Body {
    pub parts: Vec<Core>,
    pub radius: f64,
    pub position: DVec3,
    pub rotation: DQuat,
    pub linear: DVec3,
    pub spin: DVec3,
}

impl Body {
    pub fn pose_at(&self, time: f64) -> (DVec3, DQuat) {
        (self.position + self.linear * time, DQuat::from_scaled_axis(self.spin * time) * self.rotation)
    }

    /// The point farthest along a unit vector at `time`.
    pub fn farthest(&self, time: f64, direction: DVec3) -> DVec3 {
        let (position, rotation) = self.pose_at(time);
        let points = self.parts.iter().map(|part| part.farthest(rotation.inverse() * direction));
        position
            + rotation * Core::Hull(points.collect()).farthest(rotation.inverse() * direction)
            + self.radius * direction
    }

    /// Turns the body and its motion about the world's origin.
    pub fn turn(&mut self, turn: DQuat) {
        [self.position, self.linear, self.spin] = [self.position, self.linear, self.spin].map(|vector| turn * vector);
        self.rotation = turn * self.rotation;
    }

    fn in_plane(&self, time: f64) -> (Compound, Velocity) {
        let parts = self.parts.iter().map(|part| match part {
            Core::Hull(points) => Shape::hull(&points.iter().map(|point| [point.x, point.y]).collect::<Vec<_>>()),
            Core::Ellipsoid(radii) => Shape::ellipse([radii.x, radii.y]),
            _ => Shape::custom(part.clone()),
        });
        let mut shape = Compound::new(parts.map(|part| part.unwrap().rounded(self.radius).unwrap()).collect()).unwrap();
        let (position, rotation) = self.pose_at(time);
        shape.set_pose(Pose::new(position.truncate().into(), 2.0 * rotation.z.atan2(rotation.w)).unwrap());
        (shape, Velocity { linear: self.linear.truncate().into(), spin: self.spin.z })
    }

    fn in_space(&self, time: f64) -> (space::Compound, space::Velocity) {
        let parts = self.parts.iter().map(|part| match part {
            Core::Hull(points) => space::Shape::hull(&points.iter().map(DVec3::to_array).collect::<Vec<_>>()),
            Core::Ellipsoid(radii) => space::Shape::ellipsoid(radii.to_array()),
            Core::Cylinder(radius, half_height) => space::Shape::cylinder(*radius, 2.0 * half_height),
            Core::Custom(_) => space::Shape::custom(part.clone()),
        });
        let parts = parts.map(|part| part.unwrap().rounded(self.radius).unwrap());
        let mut shape = space::Compound::new(parts.collect()).unwrap();
        let (position, rotation) = self.pose_at(time);
        shape.set_pose(space::Pose::new(position.into(), rotation.into()).unwrap());
        (shape, space::Velocity { linear: self.linear.into(), spin: self.spin.into() })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dimension {
    Plane,
    Space,
}

impl Dimension {
    /// The time of impact, and why the search ended.
    pub fn cast(self, [a, b]: [&Body; 2], options: ImpactOptions) -> (Option<f64>, Stop) {
        if self == Self::Plane {
            let [(a, of_a), (b, of_b)] = [a, b].map(|body| body.in_plane(0.0));
            let impact = a.time_of_impact(of_a, &b, of_b, options).unwrap().result;
            (impact.time, impact.stop)
        } else {
            let [(a, of_a), (b, of_b)] = [a, b].map(|body| body.in_space(0.0));
            let impact = a.time_of_impact(of_a, &b, of_b, options).unwrap().result;
            (impact.time, impact.stop)
        }
    }

    /// The distance of two convex bodies at `time`, or minus their depth, by a cold query.
    pub fn gap(self, bodies: [&Body; 2], time: f64) -> f64 {
        macro_rules! measured {
            ($build:ident, $query:path) => {{
                let [a, b] = bodies.map(|body| {
                    let whole = body.$build(time).0;
                    let mut part = whole.parts().next().unwrap().clone();
                    part.set_pose(whole.pose());
                    part
                });
                let found = $query(&a, &b, Options::default()).unwrap();
                found.distance.unwrap() - found.depth.unwrap()
            }};
        }
        if self == Self::Plane { measured!(in_plane, convex_lab::query) } else { measured!(in_space, space::query) }
    }

    /// Drops z in the plane.
    pub fn flatten(self, vector: DVec3) -> DVec3 {
        if self == Self::Plane { vector.with_z(0.0) } else { vector }
    }

    /// A random vector whose coordinates are at most `limit` in size.
    pub fn vector(self, random: &mut Random, limit: f64) -> DVec3 {
        self.flatten(random.point(limit).extend(random.between(-limit, limit)))
    }

    /// A random angular velocity whose coordinates are at most `limit` in size.
    pub fn spin(self, random: &mut Random, limit: f64) -> DVec3 {
        let across = if self == Self::Plane { DVec2::ZERO } else { random.point(limit) };
        across.extend(random.between(-limit, limit))
    }

    pub fn rotation(self, random: &mut Random) -> DQuat {
        DQuat::from_scaled_axis(self.spin(random, 3.0))
    }
}
