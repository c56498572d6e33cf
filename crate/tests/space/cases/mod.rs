//! Seeded pairs of shapes in space, shared by the property tests, the crate's unit tests and the long run.
//!
//! The module that includes this one brings `Feature`, `Pose`, `Shape` and the plane's `Random` into scope.

#![allow(dead_code, reason = "each of the three users needs a different part")]

mod families;
pub mod solids;

use super::{Feature, Pose, Random, Shape};
pub use families::{DEGENERATE, Family, ORDINARY};
use glam::{DQuat, DVec3};
use solids::{point, rotation};

/// The recipe for a shape. Its `Debug` form has every digit needed to reproduce a failure.
#[derive(Clone, Debug)]
pub struct ShapeRecipe {
    pub points: Vec<DVec3>,
    pub position: DVec3,
    pub rotation: DQuat,
}

impl ShapeRecipe {
    /// The recipe for the hull of `points`, at the origin and not rotated.
    pub fn unposed(points: Vec<DVec3>) -> Self {
        Self { points, position: DVec3::ZERO, rotation: DQuat::IDENTITY }
    }

    /// Builds the hull of the points, and sets its pose.
    pub fn shape(&self) -> Shape {
        let mut shape = hull(&self.points);
        shape.set_pose(Pose::new(self.position.into(), self.rotation.into()).unwrap());
        shape
    }

    /// `points` with this recipe's pose applied.
    pub fn to_world(&self, points: &[DVec3]) -> Vec<DVec3> {
        points.iter().map(|&point| self.rotation * point + self.position).collect()
    }

    /// The largest coordinate of the position, or of a vertex before or after the pose.
    pub fn size(&self) -> f64 {
        let all = self.to_world(&self.points).into_iter().chain(self.points.iter().copied());
        all.fold(self.position.abs(), |most, point| most.max(point.abs())).max_element()
    }
}

/// The convex hull of `points`, with no pose.
pub fn hull(points: &[DVec3]) -> Shape {
    Shape::hull(&points.iter().map(DVec3::to_array).collect::<Vec<_>>()).unwrap()
}

/// The shape's vertices as vectors, before its pose is applied.
pub fn corners(shape: &Shape) -> Vec<DVec3> {
    shape.vertices().into_iter().map(DVec3::from).collect()
}

/// Every vertex, edge and face of the shape.
pub fn features(shape: &Shape) -> Vec<Feature> {
    let vertices = (0..shape.vertices().len() as u32).map(Feature::Vertex);
    let edges = (0..shape.edges().len() as u32).map(Feature::Edge);
    vertices.chain(edges).chain((0..shape.faces().len() as u32).map(Feature::Face)).collect()
}

impl Family {
    /// A random pair of this family, in either order. The pair is left as built, or is rotated and moved, at times far
    /// from the origin, through its points or its poses. Some pairs are also scaled by a power of two.
    pub fn pair(&self, random: &mut Random) -> [ShapeRecipe; 2] {
        let clouds = (self.build)(random);
        let max_offset = if random.one_in(5) { random.magnitude(0.0, 15.0) } else { random.pick(&[0.0, 2.0]) };
        let (position, turn) =
            (point(random, max_offset), if random.one_in(5) { DQuat::IDENTITY } else { rotation(random) });
        let placement = random.below(4);
        let mut pair = clouds.map(|points| {
            let posed = ShapeRecipe { points, position, rotation: turn };
            match placement {
                0 => ShapeRecipe::unposed(posed.points),
                1 => ShapeRecipe::unposed(posed.to_world(&posed.points)),
                2 => posed,
                _ => with_own_pose(random, &posed),
            }
        });
        if random.one_in(2) {
            pair.reverse();
        }
        if random.one_in(8) {
            let max_exponent = libm::log2(1e30 / pair[0].size().max(pair[1].size()).max(1.0)).floor();
            let min_exponent = random.pick(&[-100.0, -900.0]);
            let factor = libm::exp2(random.between(min_exponent, max_exponent).floor());
            for body in &mut pair {
                body.points.iter_mut().chain([&mut body.position]).for_each(|point| *point *= factor);
            }
        }
        pair
    }
}

/// A recipe with a random other pose, whose points are changed so that it covers the same place in the world as `body`,
/// to within rounding.
fn with_own_pose(random: &mut Random, body: &ShapeRecipe) -> ShapeRecipe {
    let (origin, turn) = (point(random, 1.0), rotation(random));
    let points = body.points.iter().map(|&point| turn.inverse() * (point - origin)).collect();
    ShapeRecipe { points, position: body.to_world(&[origin])[0], rotation: (body.rotation * turn).normalize() }
}

/// Runs `test` on the same `count` pairs of every family every time.
pub fn for_all_pairs(count: u64, mut test: impl FnMut(&[ShapeRecipe; 2], &mut Random) -> Result<(), String>) {
    for family in DEGENERATE.iter().chain([&ORDINARY]) {
        for seed in 0..count {
            let mut random = Random(seed);
            let pair = family.pair(&mut random);
            if let Err(fault) = test(&pair, &mut random) {
                panic!("{}, seed {seed}: {fault}\n{pair:?}", family.name);
            }
        }
    }
}
