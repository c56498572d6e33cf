//! Shapes and poses in space.

use crate::workload::{Placement, Workload, press_to_resting_depth, pseudo_random};
use convex_lab::Options;
use convex_lab::space::{Pose, Shape, query};
use parry3d_f64::math::{Pose as ParryPose, Rotation, Vector};

/// The radii of the ellipsoids of A and B.
pub const RADII: [[f64; 3]; 2] = [[1.0, 0.8, 0.7], [1.0, 0.6, 0.8]];
/// The error allowed in the distance or depth of curved shapes. It is coal's default.
pub const CURVE_TOLERANCE: f64 = 1e-6;

/// A shape, in a form that every engine can build its own from.
#[derive(Clone)]
pub enum Solid {
    Hull(Vec<[f64; 3]>),
    Ellipsoid([f64; 3]),
    Cylinder { radius: f64, height: f64 },
}

impl Solid {
    /// The hull of points on an ellipsoid with these radii. They follow a golden-angle spiral, and are jittered so that
    /// no four are in one plane.
    pub fn polytope(count: usize, [a, b, c]: [f64; 3]) -> Self {
        let point = |index: usize| {
            let height = 1.0 - 2.0 * (index as f64 + 0.25 + 0.5 * pseudo_random(index, 2)) / count as f64;
            let (radius, angle) = ((1.0 - height * height).sqrt(), 2.399_963_229_728_653 * index as f64);
            [a * radius * angle.cos(), b * height, c * radius * angle.sin()]
        };
        Self::Hull((0..count).map(point).collect())
    }

    /// Our own shape.
    pub fn shape(&self) -> Shape {
        let shape = match *self {
            Self::Hull(ref points) => Shape::hull(points),
            Self::Ellipsoid(radii) => Shape::ellipsoid(radii),
            Self::Cylinder { radius, height } => Shape::cylinder(radius, height),
        };
        shape.unwrap()
    }
}

/// The usual pair of polytopes, with `count` vertices each.
pub fn polytopes(count: usize) -> [Solid; 2] {
    RADII.map(|radii| Solid::polytope(count, radii))
}

/// A workload in space: two shapes and their motion.
pub struct Solids {
    pub shapes: [Solid; 2],
    /// B as seen from A, on each frame.
    relative: Vec<ParryPose>,
}

impl Solids {
    /// The plane's orbit, tilted, with B spinning about a slanted axis.
    pub fn orbit(shapes: [Solid; 2]) -> Self {
        let pose = |([x, y], angle): Placement| {
            let turn = Rotation::from_axis_angle(Vector::new(1.0, 2.0, 2.0) / 3.0, angle);
            ParryPose::from_parts(Vector::new(x, 0.8 * y, 0.6 * y), turn)
        };
        Self { shapes, relative: Workload::orbit(3).relative.into_iter().map(pose).collect() }
    }

    /// The orbit with B pressed against A.
    pub fn rolling(shapes: [Solid; 2]) -> Self {
        let mut solids = Self::orbit(shapes);
        let [a, mut b] = solids.shapes.each_ref().map(Solid::shape);
        for pose in &mut solids.relative {
            let depth = |position| {
                b.set_pose(Pose::new(position, pose.rotation.to_array()).unwrap());
                query(&a, &b, Options::default().tolerance(CURVE_TOLERANCE)).unwrap().depth.unwrap()
            };
            pose.translation = press_to_resting_depth(pose.translation.to_array(), depth).into();
        }
        solids
    }

    /// The orbit, shrunk so that the centres are 0.55 to 0.95 apart.
    pub fn overlapping(shapes: [Solid; 2]) -> Self {
        let mut solids = Self::orbit(shapes);
        solids.relative.iter_mut().for_each(|pose| pose.translation /= 4.0);
        solids
    }

    /// The poses of A and B in the world, in an engine's own type. A drifts and spins at 0.5 rad/s.
    pub fn poses<T>(&self, convert: impl Fn([f64; 3], [f64; 4]) -> T) -> Vec<[T; 2]> {
        let both = |(frame, relative): (usize, &ParryPose)| {
            let time = frame as f64 / 60.0;
            let position = Vector::new(2.0 * (0.3 * time).cos(), 1.5 * (0.4 * time).sin(), (0.2 * time).sin());
            let turn = Rotation::from_axis_angle(Vector::new(2.0, -3.0, 6.0) / 7.0, 0.2 - 0.5 * time);
            let a = ParryPose::from_parts(position, turn);
            [a, a * *relative].map(|pose| convert(pose.translation.to_array(), pose.rotation.to_array()))
        };
        self.relative.iter().enumerate().map(both).collect()
    }
}
