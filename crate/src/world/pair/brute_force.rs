//! Brute force in slices, so that the page stays alive while it checks large shapes.

use crate::geometry::space::vector::direction_and_length;
use crate::query::Shapes;
use glam::DVec3;

/// The work in one slice, in the units of [`Shapes::brute_force_cost`].
const SLICE: u32 = 300_000;

/// A brute-force search for the distance, part of the way through.
#[derive(Clone, Copy, Debug)]
pub(super) struct SlicedBruteForce {
    slices_done: usize,
    slices: usize,
    /// From A to B, between the nearest points so far.
    gap: DVec3,
}

impl SlicedBruteForce {
    /// A search with no slice done yet.
    pub fn new(shapes: Shapes) -> Self {
        Self {
            slices_done: 0,
            slices: shapes.brute_force_cost().div_ceil(SLICE) as usize,
            gap: shapes.vertex(1, 0) - shapes.vertex(0, 0),
        }
    }

    /// How much of the search is done.
    pub fn percent(&self) -> usize {
        100 * self.slices_done / self.slices
    }

    /// Does one slice of the search. Returns the distance once the last slice is done.
    pub fn advance(&mut self, shapes: Shapes) -> Option<f64> {
        let [on_a, on_b] = shapes.nearest_in_slice([self.slices_done, self.slices]);
        if direction_and_length(on_b - on_a).1 < direction_and_length(self.gap).1 {
            self.gap = on_b - on_a;
        }
        self.slices_done += 1;
        // The surfaces of overlapping shapes have nearest points too, but the line between those does not part them.
        let (normal, distance) = direction_and_length(self.gap);
        let are_apart = || distance > 0.0 && (shapes.support(1, -normal) - shapes.support(0, normal)).dot(normal) > 0.0;
        (self.slices_done >= self.slices).then(|| if are_apart() { distance } else { 0.0 })
    }
}
