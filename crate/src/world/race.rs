//! The benchmark's main workload, for the lesson's race and for timing it inside WebAssembly.

use crate::error::Result;
use crate::geometry::degrees::rotation;
use crate::geometry::{Feature, Pose, Shape};
use crate::query::{Algorithm, Log, Options, query, query_without_shortcuts};
use glam::DVec2;
use std::hint::black_box;

/// The number of frames after which the motion repeats, which is about one orbit.
const FRAMES: usize = 1024;

/// Two polygons with this many vertices each, which lie on ellipses that are 2 wide.
pub(super) fn ovals(vertices: u32) -> Result<[Shape; 2]> {
    let shape = |height: f64| {
        let point = |index| rotation(360.0 * f64::from(index) / f64::from(vertices)) * DVec2::new(1.0, height);
        Shape::hull(&(0..vertices).map(|index| point(index).into()).collect::<Vec<_>>())
    };
    Ok([shape(0.8)?, shape(0.6)?])
}

/// Two polygons to query frame after frame. B spins and orbits round A, at 60 frames a second.
pub(crate) struct Race {
    shapes: [Shape; 2],
    poses: Box<[Pose]>,
    frame: usize,
    last_answer: Option<[Feature; 2]>,
}

impl Race {
    /// Sets up a race between two polygons with this many vertices each.
    pub fn new(vertices: u32) -> Result<Self> {
        let pose = |frame: usize| {
            let turned = |rate: f64| rotation((rate * frame as f64 / 60.0).to_degrees());
            Pose { position: turned(0.37) * (3.0 + 0.8 * turned(0.74).y), rotation: turned(0.9) }
        };
        Ok(Self { shapes: ovals(vertices)?, poses: (0..FRAMES).map(pose).collect(), frame: 0, last_answer: None })
    }

    /// Moves B to its pose in the next frame, and returns the options for that frame's query. If `is_warm`, the query
    /// starts from the features of the last answer.
    #[inline(always)]
    fn next_frame(&mut self, algorithm: Algorithm, is_warm: bool) -> Options {
        self.frame = (self.frame + 1) % FRAMES;
        self.shapes[1].set_pose(self.poses[self.frame]);
        Options::new(algorithm).start(if is_warm { self.last_answer } else { None })
    }

    /// Queries the next `frames` frames as the native benchmark does, and returns the sum of their distances.
    pub fn run(&mut self, algorithm: Algorithm, is_warm: bool, frames: u32) -> Result<f64> {
        let mut total = 0.0;
        for _ in 0..frames {
            let options = self.next_frame(algorithm, is_warm);
            let [a, b] = black_box(&self.shapes);
            let result = query(a, b, options)?;
            black_box((result.point_a, result.point_b));
            self.last_answer = result.features;
            total += result.distance.unwrap_or(0.0);
        }
        Ok(total)
    }

    /// The mean number of dot products in a query, over `samples` frames that are evenly spread round the orbit.
    /// `phase`, from 0 to 1, shifts each sampled frame that fraction of the way to the next.
    pub fn mean_dot_products(&mut self, algorithm: Algorithm, is_warm: bool, phase: f64, samples: u32) -> Result<f64> {
        let mut total = 0.0;
        for sample in 0..samples {
            self.frame = ((f64::from(sample) + phase) * FRAMES as f64 / f64::from(samples)) as usize;
            self.run(Algorithm::Auto, false, 1)?;
            let (options, mut log) = (self.next_frame(algorithm, is_warm), Log::default());
            query_without_shortcuts(&self.shapes[0], &self.shapes[1], options, Some(&mut log))?;
            total += f64::from(log.dots);
        }
        self.run(Algorithm::Auto, false, 1)?;
        Ok(total / f64::from(samples))
    }
}
