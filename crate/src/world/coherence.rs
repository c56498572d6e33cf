//! The lesson's experiment on temporal coherence. It compares the cost of a Lin-Canny walk that starts from the last
//! frame's answer with that of one that starts cold, from vertex 0 of each shape.

use super::race::ovals;
use super::random::Random;
use crate::error::Result;
use crate::geometry::degrees::rotation;
use crate::geometry::{Pose, Shape};
use crate::query::{Algorithm, Log, Options, query, query_without_shortcuts};
use glam::DVec2;

/// The race's two polygons, apart and in seeded poses. Each trial is a single frame, independent of the others.
pub(crate) struct Coherence {
    shapes: [Shape; 2],
    seed: u32,
}

impl Coherence {
    /// Sets up the experiment on two polygons with this many vertices each.
    pub fn new(vertices: u32, seed: u32) -> Result<Self> {
        Ok(Self { shapes: ovals(vertices)?, seed })
    }

    /// The numbers of moves and of dot products in one Lin-Canny walk. With a `speed` of spin, in degrees a frame, the
    /// walk starts from the answer of the frame before. Without one it starts cold.
    ///
    /// The speed changes only the frame before, so all the walks of a trial solve the same problem.
    pub fn cost(&mut self, trial: u32, speed: Option<f64>) -> Result<[u32; 2]> {
        let mut start = None;
        if let Some(speed) = speed {
            self.pose_shapes(trial, speed);
            start = query(&self.shapes[0], &self.shapes[1], Options::new(Algorithm::Auto))?.features;
        }
        self.pose_shapes(trial, 0.0);
        let (options, mut log) = (Options::new(Algorithm::LinCanny).start(start), Log::default());
        let result = query_without_shortcuts(&self.shapes[0], &self.shapes[1], options, Some(&mut log))?;
        Ok([result.iterations, log.dots])
    }

    /// Poses the shapes for a trial, each turned back by this many degrees against its own spin.
    fn pose_shapes(&mut self, trial: u32, degrees_back: f64) {
        let mut random = Random::new(self.seed, trial);
        // Neither shape reaches farther than 1 from its centre, so they never touch.
        let centres = [DVec2::ZERO, DVec2::X * random.between(2.2, 3.8)];
        for (shape, position) in self.shapes.iter_mut().zip(centres) {
            let angle = random.between(0.0, 360.0) - degrees_back * random.with_random_sign(1.0, 1.0);
            shape.set_pose(Pose { position, rotation: rotation(angle) });
        }
    }
}
