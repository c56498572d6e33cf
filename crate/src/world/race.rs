//! The benchmark's main workload, for the lesson's race and for timing it inside WebAssembly.

use crate::error::Result;
use crate::geometry::degrees::rotation;
use crate::geometry::{Feature, Pose, Shape};
use crate::query::{Algorithm, Log, Options, plain_query, query};
use glam::DVec2;
use std::hint::black_box;

/// About one orbit.
const FRAMES: usize = 1024;

/// Two polygons with their vertices on ellipses, 2 wide.
pub(super) fn ovals(vertices: u32) -> Result<[Shape; 2]> {
    let shape = |height: f64| {
        let point = |index| rotation(360.0 * f64::from(index) / f64::from(vertices)) * DVec2::new(1.0, height);
        Shape::hull(&(0..vertices).map(|index| point(index).into()).collect::<Vec<_>>())
    };
    Ok([shape(0.8)?, shape(0.6)?])
}

/// B spins and orbits round A, at 60 frames a second.
pub(crate) struct Race {
    shapes: [Shape; 2],
    poses: Box<[Pose]>,
    frame: usize,
    last_answer: Option<[Feature; 2]>,
}

impl Race {
    pub fn new(vertices: u32) -> Result<Self> {
        let pose = |frame: usize| {
            let turned = |rate: f64| rotation((rate * frame as f64 / 60.0).to_degrees());
            Pose { position: turned(0.37) * (3.0 + 0.8 * turned(0.74).y), rotation: turned(0.9) }
        };
        Ok(Self { shapes: ovals(vertices)?, poses: (0..FRAMES).map(pose).collect(), frame: 0, last_answer: None })
    }

    #[inline(always)]
    fn advance(&mut self, algorithm: Algorithm, is_warm: bool) -> Options {
        self.frame = (self.frame + 1) % FRAMES;
        self.shapes[1].set_pose(self.poses[self.frame]);
        Options::new(algorithm).start(if is_warm { self.last_answer } else { None })
    }

    /// Plays this many frames as the native benchmark does, and returns the sum of their distances.
    pub fn run(&mut self, algorithm: Algorithm, is_warm: bool, frames: u32) -> Result<f64> {
        let mut total = 0.0;
        for _ in 0..frames {
            let options = self.advance(algorithm, is_warm);
            let [a, b] = black_box(&self.shapes);
            let result = query(a, b, options)?;
            black_box((result.point_a, result.point_b));
            self.last_answer = result.features;
            total += result.distance.unwrap_or(0.0);
        }
        Ok(total)
    }

    /// The mean number of products in a query, over this many frames spread round the orbit. `phase`, from 0
    /// to 1, shifts them towards the next ones.
    pub fn work(&mut self, algorithm: Algorithm, is_warm: bool, phase: f64, samples: u32) -> Result<f64> {
        let mut total = 0.0;
        for sample in 0..samples {
            self.frame = ((f64::from(sample) + phase) * FRAMES as f64 / f64::from(samples)) as usize;
            self.run(Algorithm::Auto, false, 1)?;
            let (options, mut log) = (self.advance(algorithm, is_warm), Log::default());
            plain_query(&self.shapes[0], &self.shapes[1], options, Some(&mut log))?;
            total += f64::from(log.dots);
        }
        self.run(Algorithm::Auto, false, 1)?;
        Ok(total / f64::from(samples))
    }
}
