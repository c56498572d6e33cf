//! Checks that a query's result in space is right. The tests and the long run share these checks.

use crate::Random;
use crate::cases::{ShapeRecipe, corners, features, hull, solids};
use convex_lab::space::{Shape, query};
use convex_lab::{Algorithm, Feature, Options, Proximity, Stop};
use glam::DVec3;
use std::sync::LazyLock;

/// The error allowed in a distance or a depth, as a fraction of the largest coordinate.
pub const TOLERANCE: f64 = 1e-10;
/// The error allowed in the closest points and the gap along the normal, as a fraction of the largest coordinate.
const WITNESS_TOLERANCE: f64 = 1e-6;

/// Each algorithm, and whether it takes a start.
pub const SUBJECTS: [(Algorithm, bool); 8] = [
    (Algorithm::BruteForce, false),
    (Algorithm::Auto, true),
    (Algorithm::LinCanny, true),
    (Algorithm::Gjk, true),
    (Algorithm::GjkNesterov, true),
    (Algorithm::GjkIntersection, false),
    (Algorithm::Sat, true),
    (Algorithm::Mpr, false),
];

/// Fixed random directions. A closest point must not stick out of its shape along any of them.
static PROBES: LazyLock<[DVec3; 48]> = LazyLock::new(|| {
    let mut random = Random(48);
    [0; 48].map(|_| solids::unit(&mut random))
});

/// A pair of shapes with the answer by brute force.
pub struct Problem {
    shapes: [Shape; 2],
    reference: Proximity<3>,
    /// The distance, or minus the depth, as a fraction of `size`.
    pub gap: f64,
    /// The largest coordinate.
    size: f64,
    /// Each shape's vertices in world coordinates, divided by `size`.
    clouds: [Vec<DVec3>; 2],
    /// How far each of `clouds` extends along each of [`PROBES`].
    extents: [[f64; 48]; 2],
    edges: [Vec<[u32; 2]>; 2],
    faces: [Vec<Vec<u32>>; 2],
}

/// The greatest dot product of a point of `cloud` with `along`.
fn extent_along(cloud: &[DVec3], along: DVec3) -> f64 {
    cloud.iter().fold(f64::MIN, |most, point| point.dot(along).max(most))
}

impl Problem {
    /// Builds the two shapes, and finds their gap by brute force.
    pub fn new(bodies: &[ShapeRecipe; 2]) -> Self {
        let shapes = bodies.each_ref().map(ShapeRecipe::shape);
        let size = bodies[0].size().max(bodies[1].size()).max(f64::MIN_POSITIVE);
        let clouds: [Vec<_>; 2] =
            [0, 1].map(|i| bodies[i].to_world(&corners(&shapes[i])).iter().map(|&point| point / size).collect());
        let extents = clouds.each_ref().map(|cloud| PROBES.map(|probe| extent_along(cloud, probe)));
        let reference = query(&shapes[0], &shapes[1], Options::new(Algorithm::BruteForce)).unwrap();
        let gap = (reference.distance.unwrap() - reference.depth.unwrap()) / size;
        let (edges, faces) = (shapes.each_ref().map(Shape::edges), shapes.each_ref().map(Shape::faces));
        Self { shapes, reference, gap, size, clouds, extents, edges, faces }
    }

    /// Runs every algorithm cold, and those that take a start also warm and from random features. For each query,
    /// returns the error in its distance or depth, or a message that says what is wrong.
    pub fn check_all(&self, random: &mut Random) -> Vec<Result<f64, String>> {
        let (mut outcomes, features) = (Vec::new(), self.shapes.each_ref().map(features));
        for (algorithm, takes_start) in SUBJECTS {
            let mut run = |start| {
                let result = match algorithm {
                    Algorithm::BruteForce => self.reference,
                    _ => query(&self.shapes[0], &self.shapes[1], Options::new(algorithm).start(start)).unwrap(),
                };
                let describe =
                    |fault| format!("{algorithm} {fault}, at gap {:e}, from {start:?}: {result:?}", self.gap);
                outcomes.push(self.check(algorithm, &result).map_err(describe));
                result.features
            };
            let warm = run(None);
            if takes_start {
                run(warm);
                run(Some(features.each_ref().map(|features| random.pick(features))));
            }
        }
        outcomes
    }

    /// Checks one result of `algorithm` against brute force. Returns the error in its distance or depth, as a fraction
    /// of the largest coordinate, or a message that says what is wrong.
    fn check(&self, algorithm: Algorithm, result: &Proximity<3>) -> Result<f64, String> {
        if result.stop != Stop::Converged {
            return Err("reached its iteration limit".into());
        }
        if self.gap.abs() > TOLERANCE && result.intersecting != (self.gap < 0.0) {
            return Err("gave the wrong verdict".into());
        }
        if algorithm == Algorithm::GjkIntersection {
            return Ok(0.0);
        }
        let depth = result.depth.ok_or("gave no depth")? / self.size;
        let normal = DVec3::from(result.normal.ok_or("gave no normal")?);
        let along_normal = -extent_along(&self.clouds[1], -normal) - extent_along(&self.clouds[0], normal);
        within(1e-12, "the normal's length", normal.length() - 1.0)?;
        let excess = depth - (-self.gap).max(0.0);
        if algorithm == Algorithm::Mpr {
            within(TOLERANCE, "the overlap left after its push", self.depth_after_push(depth * normal))?;
            return within(TOLERANCE, "depth", if excess > 0.0 && depth < 8.0 { 0.0 } else { excess });
        }
        let error = within(TOLERANCE, "depth", excess)?;
        if algorithm == Algorithm::Sat {
            return within(WITNESS_TOLERANCE, "the push", (along_normal + depth).min(0.0)).and(Ok(error));
        }
        let distance = result.distance.ok_or("gave no distance")? / self.size;
        let error = within(TOLERANCE, "distance", distance - self.gap.max(0.0))?.max(error);

        // The gap along the normal bounds the distance from below and the two points bound it from above, so for
        // shapes that are apart these prove the answer without trusting brute force.
        let [on_a, on_b] = [result.point_a, result.point_b].map(|point| DVec3::from(point.unwrap()) / self.size);
        within(WITNESS_TOLERANCE, "the gap along the normal", along_normal - self.gap)?;
        within(WITNESS_TOLERANCE, "point_b - point_a", (on_b - on_a - self.gap * normal).length())?;
        for (side, point) in [on_a, on_b].into_iter().enumerate() {
            let overshoots = PROBES.iter().zip(self.extents[side]).map(|(probe, extent)| point.dot(*probe) - extent);
            within(WITNESS_TOLERANCE, "a point's place in its shape", overshoots.fold(0.0, f64::max))?;
            let feature = result.features.ok_or("gave no features")?[side];
            within(
                WITNESS_TOLERANCE,
                "a point's place on its feature",
                self.distance_outside_feature_box(side, feature, point),
            )?;
        }
        Ok(error)
    }

    /// The depth that is left once B has moved by `push`. Both are fractions of `size`, and a zero push gives zero.
    fn depth_after_push(&self, push: DVec3) -> f64 {
        if push == DVec3::ZERO {
            return 0.0;
        }
        let pushed = hull(&solids::moved(self.clouds[1].clone(), push));
        query(&hull(&self.clouds[0]), &pushed, Options::default()).unwrap().depth.unwrap()
    }

    /// How far `point` is outside the bounding box of a feature of shape `side`, along the axis where it is farthest.
    fn distance_outside_feature_box(&self, side: usize, feature: Feature, point: DVec3) -> f64 {
        let corners = match feature {
            Feature::Vertex(index) => &[index][..],
            Feature::Edge(index) => &self.edges[side][index as usize],
            Feature::Face(index) => &self.faces[side][index as usize],
            _ => panic!("{feature} is not a feature of a polytope"),
        };
        let offsets = corners.iter().map(|&corner| self.clouds[side][corner as usize] - point);
        let (low, high) = offsets.fold((DVec3::MAX, DVec3::MIN), |(low, high), each| (low.min(each), high.max(each)));
        low.max(-high).max_element().max(0.0)
    }
}

/// Returns the size of `error` if it is at most `tolerance`, and otherwise a message that says that `name` is off.
pub fn within(tolerance: f64, name: &str, error: f64) -> Result<f64, String> {
    if error.abs() <= tolerance { Ok(error.abs()) } else { Err(format!("is off in {name} by {error:e}")) }
}
