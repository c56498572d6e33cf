//! The grid of whole numbers on which the overlay works, and the way back to the coordinates as written.

use crate::geometry::vector::normalising_factor;
use glam::DVec2;
use i_overlay::i_float::int::point::IntPoint;
use std::collections::HashMap;

pub(super) type GridRing = Vec<IntPoint<i64>>;

/// The bits of the finest grid that the overlay takes. Its cells are 256 times finer than the largest coordinate's
/// last digit, so most written points lie exactly on it.
pub(super) const FINE_BITS: u32 = 60;
/// The bits of the finest grid on which every point is exactly a pair of doubles.
pub(super) const EXACT_BITS: u32 = 52;

pub(super) struct Grid {
    /// The powers of two that bring the largest x and the largest y near 1.
    factors: DVec2,
    /// The number of cells in a length of 1, after `factors` are applied.
    cells: f64,
    /// The first written point that was snapped to each grid point.
    written: HashMap<(i64, i64), [f64; 2]>,
}

impl Grid {
    /// A grid with 2^`bits` cells or more between zero and the largest coordinate of `points`, on each axis.
    pub fn covering<'a>(points: impl Iterator<Item = &'a [f64; 2]>, bits: u32) -> Self {
        let largest = points.fold(DVec2::ZERO, |largest, &point| largest.max(DVec2::from(point).abs()));
        Self { factors: largest.map(normalising_factor), cells: (1u64 << bits) as f64, written: HashMap::new() }
    }

    /// Moves each point of `ring` to the nearest grid point, and remembers where it was.
    pub fn snap(&mut self, ring: &[[f64; 2]]) -> GridRing {
        let snap_point = |&point: &[f64; 2]| {
            let [x, y] = (DVec2::from(point) * self.factors * self.cells).round().to_array().map(|value| value as i64);
            self.written.entry((x, y)).or_insert(point);
            IntPoint::new(x, y)
        };
        ring.iter().map(snap_point).collect()
    }

    /// Makes [`restore`](Self::restore) give the grid points themselves, and not the points that were snapped to them.
    pub fn forget_written_points(&mut self) {
        self.written.clear();
    }

    /// The ring in the drawing's coordinates, with no point twice in a row. Written points come back exactly, and
    /// crossings as the nearest doubles.
    pub fn restore(&self, ring: &GridRing) -> Vec<[f64; 2]> {
        let restore_point = |&IntPoint { x, y }: &IntPoint<i64>| {
            let nearest = DVec2::new(x as f64, y as f64) / self.cells / self.factors;
            self.written.get(&(x, y)).copied().unwrap_or(nearest.into())
        };
        super::without_repeats(ring.iter().map(restore_point).collect())
    }
}
