//! Seeded pairs of shapes, shared by the property tests, the crate's unit tests and the long run.
//!
//! The module that includes this one brings `Feature`, `Pose` and `Shape` into scope.

#![allow(dead_code, reason = "each of the three users needs a different part")]

mod families;
pub mod outlines;
pub mod random;

use super::{Feature, Pose, Shape};
pub use families::{DEGENERATE, Family, ORDINARY};
use glam::DVec2;
use proptest::prelude::{Strategy, any};
use proptest::test_runner::{Config, RngSeed, TestCaseError, TestRunner};
use random::{Random, direction};
use std::fmt::Debug;

/// The recipe for a shape. Its `Debug` form has every digit needed to reproduce a failure.
#[derive(Clone, Debug)]
pub struct ShapeRecipe {
    pub points: Vec<DVec2>,
    pub position: DVec2,
    pub angle: f64,
}

impl ShapeRecipe {
    /// The recipe for the hull of `points`, at the origin and not rotated.
    pub fn unposed(points: Vec<DVec2>) -> Self {
        Self { points, position: DVec2::ZERO, angle: 0.0 }
    }

    /// Builds the hull of the points, and sets its pose.
    pub fn shape(&self) -> Shape {
        let mut shape = shape(&self.points);
        shape.set_pose(Pose::new(self.position.into(), self.angle).unwrap());
        shape
    }

    /// `points` with this body's pose applied, rounded as the crate rounds them.
    pub fn to_world(&self, points: &[DVec2]) -> Vec<DVec2> {
        let rotation = direction(self.angle);
        points.iter().map(|&point| rotation.rotate(point) + self.position).collect()
    }

    /// This recipe with its points and its position multiplied by `factor`.
    pub fn scaled(&self, factor: f64) -> Self {
        let points = self.points.iter().map(|&point| point * factor).collect();
        Self { points, position: self.position * factor, angle: self.angle }
    }

    /// The largest coordinate of the position, or of a vertex before or after the pose.
    pub fn size(&self) -> f64 {
        let all = [&self.points[..], &self.to_world(&self.points), &[self.position]].concat();
        all.iter().fold(0.0, |size, point| point.abs().max_element().max(size))
    }
}

/// The convex hull of `points`, with no pose.
pub fn shape(points: &[DVec2]) -> Shape {
    Shape::hull(&points.iter().map(DVec2::to_array).collect::<Vec<_>>()).unwrap()
}

/// The shape's vertices as vectors, before its pose is applied.
pub fn corners(shape: &Shape) -> Vec<DVec2> {
    shape.vertices().into_iter().map(DVec2::from).collect()
}

/// Every vertex and every edge of the shape.
pub fn features(shape: &Shape) -> Vec<Feature> {
    let count = shape.vertices().len() as u32;
    (0..count).map(Feature::Vertex).chain((0..count).filter(|_| count > 1).map(Feature::Edge)).collect()
}

impl Family {
    /// A random pair of this family, in either order. The pair is left as built, or is rotated and moved, at times far
    /// from the origin, through its points or its poses. Some pairs are also scaled by a power of two.
    pub fn pair(&self, random: &mut Random) -> [ShapeRecipe; 2] {
        let outlines = (self.build)(random);
        let max_offset = if random.one_in(5) { random.magnitude(0.0, 15.0) } else { random.pick(&[0.0, 2.0]) };
        let (position, angle) = (random.point(max_offset), if random.one_in(4) { 0.0 } else { random.angle() });
        let placement = random.below(4);
        let mut pair = outlines.map(|points| {
            let posed = ShapeRecipe { points, position, angle };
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
            let factor = libm::exp2(random.between(-1000.0, 45.0).round());
            pair = pair.map(|body| body.scaled(factor));
        }
        pair
    }
}

/// A recipe with a random other pose, whose points are changed so that it covers the same place in the world as `body`,
/// to within rounding.
fn with_own_pose(random: &mut Random, body: &ShapeRecipe) -> ShapeRecipe {
    let (origin, turn) = (random.point(1.0), random.angle());
    let points = body.points.iter().map(|&point| direction(-turn).rotate(point - origin)).collect();
    ShapeRecipe { points, position: body.to_world(&[origin])[0], angle: body.angle + turn }
}

/// Runs `test` on the same `count` values every time.
pub fn for_all<T: Debug>(count: u32, values: impl Strategy<Value = T>, test: impl Fn(T) -> Result<(), String>) {
    let config =
        Config { cases: count, rng_seed: RngSeed::Fixed(1991), failure_persistence: None, ..Config::default() };
    if let Err(failure) = TestRunner::new(config).run(&values, |value| test(value).map_err(TestCaseError::fail)) {
        panic!("{failure}");
    }
}

/// Runs `test` on `count` pairs of every family.
pub fn for_all_pairs(count: u32, test: impl Fn(&[ShapeRecipe; 2], &mut Random) -> Result<(), String>) {
    for family in DEGENERATE.iter().chain([&ORDINARY]) {
        // A smaller seed does not make a simpler pair.
        for_all(count, any::<u64>().no_shrink(), |seed| {
            let mut random = Random(seed);
            let pair = family.pair(&mut random);
            test(&pair, &mut random).map_err(|fault| format!("{}: {fault}\n{pair:?}", family.name))
        });
    }
}
