//! All the near pairs among many shapes: sweep and prune, then a warm query for each candidate.

mod circles;
pub(crate) mod sweep;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use circles::{CircleTest, test_circles};
pub(crate) use sweep::Sweep;

use super::plane::nearness::nearness;
use super::{MaybeLog, Stop};
use crate::error::Result;
use crate::geometry::{PackedFeatures, Shape, limits::check_margin};

/// How many pairs have their data fetched from memory together.
const BATCH: usize = 32;

/// Two shapes within the margin of each other.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct NearPair {
    /// Their places in the list of shapes, the lower first.
    pub indices: [u32; 2],
    /// Zero if they intersect. A [`query`](crate::query) on the two gives the depth.
    pub distance: f64,
    /// The closest point of each, in world coordinates, unless they intersect.
    pub points: Option<[[f64; 2]; 2]>,
    /// Why the pair's query ended. After an iteration limit the distance is only an estimate, and the pair is listed
    /// even if that exceeds the margin.
    pub stop: Stop,
}

/// Finds the near pairs among many shapes, frame after frame, faster the less they have moved.
///
/// ```
/// use convex_lab::{Shape, SweepAndPrune};
///
/// let points = [[0.0, 0.0], [9.0, 0.0], [0.0, 0.5]].map(|point| Shape::hull(&[point]).unwrap());
/// let mut crowd = SweepAndPrune::new(1.0)?;
/// let [pair] = crowd.update(&points)? else { panic!("one pair is near") };
/// assert_eq!((pair.indices, pair.distance), ([0, 2], 0.5));
/// # Ok::<(), convex_lab::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct SweepAndPrune {
    margin: f64,
    pub(crate) sweep: Sweep,
    /// This frame's candidates and the last one's, each with its features, in order of their lower index.
    cache: Vec<([u32; 2], PackedFeatures)>,
    old_cache: Vec<([u32; 2], PackedFeatures)>,
    /// For each shape, where it last appeared as the higher index in `old_cache`.
    partners: Vec<u32>,
    pub(crate) pairs: Vec<NearPair>,
    /// Moves made by all this frame's queries.
    pub(crate) iterations: u32,
}

impl SweepAndPrune {
    /// Pairs at most `margin` apart are near. Fails unless it is from 0 to 1e30.
    pub fn new(margin: f64) -> Result<Self> {
        check_margin(margin)?;
        Ok(Self { margin, ..Self::default() })
    }

    /// The near pairs, in order of their lower index.
    ///
    /// A shape is known by its place in the list. Reordering the list only slows the next update. Fails if there are over 1,000,000
    /// shapes or 2,000,000 candidate pairs.
    pub fn update(&mut self, shapes: &[Shape]) -> Result<&[NearPair]> {
        self.traced_update(shapes, &mut None)?;
        Ok(&self.pairs)
    }

    /// Forgets the order of the shapes and every pair's features.
    pub fn reset_cold(&mut self) {
        self.sweep.reset();
        self.cache.clear();
    }

    /// Does the work of [`update`](Self::update), and records the sweep in `trace`.
    pub(crate) fn traced_update(&mut self, shapes: &[Shape], trace: &mut MaybeLog) -> Result<()> {
        self.sweep.find_candidates(shapes, self.margin, trace)?;
        std::mem::swap(&mut self.cache, &mut self.old_cache);
        self.inherit_features(shapes.len());
        self.pairs.clear();
        self.iterations = 0;
        for batch in self.cache.chunks_mut(BATCH) {
            // In a large crowd the time goes on waiting for memory. These loops' reads do not wait for each other.
            let mut circle_tests = [CircleTest::Far; BATCH];
            for (test, &([a, b], _)) in circle_tests.iter_mut().zip(&*batch) {
                *test = test_circles(&shapes[a as usize], &shapes[b as usize], self.margin);
            }
            for (_, &(indices, features)) in
                circle_tests.iter().zip(&*batch).filter(|(test, _)| **test == CircleTest::Unsure)
            {
                prefetch_corners(shapes, indices, features);
            }
            for (test, (indices, features)) in circle_tests.into_iter().zip(batch) {
                if test == CircleTest::Overlapping {
                    self.pairs.push(NearPair { indices: *indices, distance: 0.0, points: None, stop: Stop::Converged });
                }
                if test != CircleTest::Unsure {
                    continue;
                }
                let found = nearness(&shapes[indices[0] as usize], &shapes[indices[1] as usize], features.get())?;
                *features = PackedFeatures::new(found.features);
                self.iterations += found.iterations;
                if found.distance <= self.margin || found.stop != Stop::Converged {
                    let points =
                        (found.distance > 0.0).then_some([found.points[0].to_array(), found.points[1].to_array()]);
                    self.pairs.push(NearPair { indices: *indices, distance: found.distance, points, stop: found.stop });
                }
            }
        }
        Ok(())
    }

    /// Lists this frame's candidates, each with its features from the last frame if it was one then.
    fn inherit_features(&mut self, shapes: usize) {
        self.cache.clear();
        self.partners.resize(shapes, 0);
        let mut read = 0;
        for &indices in &self.sweep.candidates {
            // Both lists are in order of the lower index, so its old partners are noted just as they are needed.
            while let Some(&([_, partner], _)) = self.old_cache.get(read).filter(|old| old.0[0] <= indices[0]) {
                if let Some(place) = self.partners.get_mut(partner as usize) {
                    *place = read as u32;
                }
                read += 1;
            }
            let old = self.old_cache.get(self.partners[indices[1] as usize] as usize).filter(|old| old.0 == indices);
            self.cache.push((indices, old.map_or(PackedFeatures::NONE, |old| old.1)));
        }
    }
}

/// Brings into the processor's cache the corners that a pair's query is about to read.
#[inline]
fn prefetch_corners(shapes: &[Shape], indices: [u32; 2], features: PackedFeatures) {
    for (index, corner) in indices.into_iter().zip(features.indices()) {
        let shape = &shapes[index as usize];
        let corner = shape.polygon.corner(corner.min(shape.polygon.len() - 1));
        std::hint::black_box(corner.point.x + corner.outgoing.y);
    }
}
