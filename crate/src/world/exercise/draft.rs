//! The search for a problem: draw two polygons, then keep each small change that takes them no farther from the goal.
//!
//! Every number is a whole one far below 2^53, so the arithmetic is exact. Released seeds depend on all of this file.

use crate::world::random::Random;
use glam::DVec2;

/// A search that has tried this many changes is probably in a dead end, and starts afresh.
const PATIENCE: u32 = 600;
/// A quarter of a ring of twelve points.
const RING: [DVec2; 3] = [DVec2::new(7.0, 0.0), DVec2::new(6.0, 3.0), DVec2::new(3.0, 6.0)];

/// Two polygons, and a start for each kind of algorithm.
#[derive(Clone, Default)]
pub(super) struct Draft {
    pub shapes: [Vec<DVec2>; 2],
    pub vertices: [usize; 2],
    pub axis: DVec2,
}

impl Draft {
    /// Whether a drawing shows each vertex of A apart from each vertex of B.
    fn has_distinct_dots(&self) -> bool {
        self.shapes[0].iter().all(|on_a| self.shapes[1].iter().all(|&on_b| on_a.distance_squared(on_b) >= 4.0))
    }
}

pub(super) struct Drafter {
    random: Random,
    /// The seed, scrambled one to one. It is written into the coordinates, so no two seeds can share a problem.
    signature: u32,
    /// The most vertices of a polygon.
    corners: i32,
    /// The largest size of a coordinate.
    reach: i32,
}

impl Drafter {
    /// A long run needs more vertices and more room.
    pub fn new(seed: u32, stream: u32, is_long: bool) -> Self {
        let (corners, reach) = if is_long { (6, 20) } else { (5, 12) };
        let signature = (seed ^ 0x5bd1_e995).wrapping_mul(0x9e37_79b1);
        Self { random: Random::new(seed, stream), signature, corners, reach }
    }

    /// A draft that takes `goal` moves. `moves` counts those of a draft, unless it is of no use.
    pub fn find(&mut self, goal: u32, moves: &dyn Fn(&Draft) -> Option<u32>) -> Draft {
        loop {
            let (mut best, mut least) = (Draft::default(), u32::MAX);
            (0..2).for_each(|side| self.redraw(&mut best, side));
            let mut draft = best.clone();
            for _ in 0..PATIENCE {
                self.vary(&mut draft);
                let taken = moves(&draft).filter(|_| draft.has_distinct_dots());
                let miss = taken.map_or(u32::MAX, |taken| taken.abs_diff(goal));
                if miss == 0 {
                    return draft;
                }
                if miss <= least {
                    least = miss;
                    best.clone_from(&draft);
                } else {
                    draft.clone_from(&best);
                }
            }
        }
    }

    fn vary(&mut self, draft: &mut Draft) {
        let side = self.whole(0, 1) as usize;
        let index = self.whole(0, draft.shapes[side].len() as i32 - 1) as usize;
        match self.whole(0, 7) {
            0 => self.redraw(draft, side),
            1 | 2 => (draft.vertices[side], draft.axis) = (index, self.point(2)),
            _ => {
                let (old, shift) = (draft.shapes[side][index], self.point(4));
                draft.shapes[side][index] = self.signed(old + shift, side, index);
                if !self.is_legible(&draft.shapes[side]) {
                    draft.shapes[side][index] = old;
                }
            }
        }
    }

    fn redraw(&mut self, draft: &mut Draft, side: usize) {
        let polygon = &mut draft.shapes[side];
        let count = self.whole(self.corners - 1, self.corners) as usize;
        loop {
            let (centre, first) = (self.point(self.reach - 4), self.whole(0, 11) as usize);
            let quarters = self.point(1) + f64::from(self.reach / 4);
            polygon.clear();
            for index in 0..count {
                let hour = first + 12 * index / count;
                let spoke = (0..hour / 3).fold(RING[hour % 3], |spoke, _| spoke.perp());
                polygon.push(self.signed(centre + (spoke * quarters / 4.0).floor(), side, index));
            }
            if self.is_legible(polygon) {
                draft.vertices[side] %= count;
                return;
            }
        }
    }

    /// A nearby point that holds its part of the signature. Each polygon's first four vertices hold two bits in each
    /// coordinate, as its remainder on division by 4.
    fn signed(&self, point: DVec2, side: usize, index: usize) -> DVec2 {
        if index >= 4 {
            return point;
        }
        let bits = self.signature >> (16 * side + 4 * index);
        let remainder = DVec2::new(f64::from(bits & 3), f64::from(bits >> 2 & 3));
        ((point - remainder + 2.0) / 4.0).floor() * 4.0 + remainder
    }

    /// Whether it is in reach and plainly convex, with room for a label at each vertex.
    fn is_legible(&self, polygon: &[DVec2]) -> bool {
        let count = polygon.len();
        (0..count).all(|index| {
            let (start, edge) = (polygon[index], polygon[(index + 1) % count] - polygon[index]);
            let is_well_inside = |ahead| {
                let area = edge.perp_dot(polygon[(index + ahead) % count] - start);
                area > 0.0 && area * area >= edge.length_squared()
            };
            start.abs().max_element() <= f64::from(self.reach)
                && edge.length_squared() >= 8.0
                && (2..count).all(is_well_inside)
        })
    }

    fn whole(&mut self, low: i32, high: i32) -> i32 {
        low + (self.random.between(0.0, 65_536.0) as i32) % (high - low + 1)
    }

    fn point(&mut self, reach: i32) -> DVec2 {
        DVec2::new(self.whole(-reach, reach).into(), self.whole(-reach, reach).into())
    }
}
