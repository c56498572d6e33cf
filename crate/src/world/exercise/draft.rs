//! A random local search for an exercise. It draws two polygons, and then keeps each small change that takes their
//! number of moves no farther from the goal.
//!
//! Every number is a whole one far below 2^53, so the arithmetic is exact. Released seeds depend on all of this file.

use crate::world::random::Random;
use glam::DVec2;

/// A search that has tried this many changes is probably in a dead end, and starts afresh.
const CHANGES_BEFORE_RESTART: u32 = 600;
/// The first quarter of twelve points that lie roughly on a circle. New polygons take their vertices from those twelve.
const QUARTER_RING: [DVec2; 3] = [DVec2::new(7.0, 0.0), DVec2::new(6.0, 3.0), DVec2::new(3.0, 6.0)];

/// A candidate for an exercise: two polygons, and a start for each kind of algorithm.
#[derive(Clone, Default)]
pub(super) struct Draft {
    pub shapes: [Vec<DVec2>; 2],
    /// The vertex of each polygon at which Lin-Canny starts.
    pub start_vertices: [usize; 2],
    /// The direction in which GJK first searches.
    pub axis: DVec2,
}

impl Draft {
    /// Whether each vertex of A is at least 2 from each vertex of B, so that a drawing shows them as separate dots.
    fn has_distinct_dots(&self) -> bool {
        self.shapes[0].iter().all(|on_a| self.shapes[1].iter().all(|&on_b| on_a.distance_squared(on_b) >= 4.0))
    }
}

/// Makes and changes drafts at random, within limits on the polygons' size.
pub(super) struct Drafter {
    random: Random,
    /// The seed, scrambled one to one. It is written into the coordinates, so no two seeds can share a problem.
    signature: u32,
    /// The most vertices of a polygon.
    max_vertices: i32,
    /// The largest size of a coordinate.
    max_coordinate: i32,
}

impl Drafter {
    /// Starts a search on one random stream of `seed`. `is_long` allows the extra vertices and room that an exercise of
    /// many moves needs.
    pub fn new(seed: u32, stream: u32, is_long: bool) -> Self {
        let (max_vertices, max_coordinate) = if is_long { (6, 20) } else { (5, 12) };
        let signature = (seed ^ 0x5bd1_e995).wrapping_mul(0x9e37_79b1);
        Self { random: Random::new(seed, stream), signature, max_vertices, max_coordinate }
    }

    /// Searches until it finds a draft that takes exactly `goal` moves. `count_moves` gives a draft's number of moves,
    /// or `None` if the draft is unsuitable.
    pub fn find(&mut self, goal: u32, count_moves: &dyn Fn(&Draft) -> Option<u32>) -> Draft {
        loop {
            let (mut best, mut least_miss) = (Draft::default(), u32::MAX);
            (0..2).for_each(|side| self.replace_polygon(&mut best, side));
            let mut draft = best.clone();
            for _ in 0..CHANGES_BEFORE_RESTART {
                self.change_at_random(&mut draft);
                let taken = count_moves(&draft).filter(|_| draft.has_distinct_dots());
                let miss = taken.map_or(u32::MAX, |taken| taken.abs_diff(goal));
                if miss == 0 {
                    return draft;
                }
                if miss <= least_miss {
                    least_miss = miss;
                    best.clone_from(&draft);
                } else {
                    draft.clone_from(&best);
                }
            }
        }
    }

    /// Makes one random change to `draft`: replaces a polygon, chooses another start, or moves a vertex. A move that
    /// would make the polygon illegible is taken back.
    fn change_at_random(&mut self, draft: &mut Draft) {
        let side = self.random_integer(0, 1) as usize;
        let index = self.random_integer(0, draft.shapes[side].len() as i32 - 1) as usize;
        match self.random_integer(0, 7) {
            0 => self.replace_polygon(draft, side),
            1 | 2 => (draft.start_vertices[side], draft.axis) = (index, self.random_point(2)),
            _ => {
                let (old, shift) = (draft.shapes[side][index], self.random_point(4));
                draft.shapes[side][index] = self.with_signature_bits(old + shift, side, index);
                if !self.is_legible(&draft.shapes[side]) {
                    draft.shapes[side][index] = old;
                }
            }
        }
    }

    /// Replaces polygon `side` of `draft` with a new random one that is legible, and keeps its start vertex in range.
    fn replace_polygon(&mut self, draft: &mut Draft, side: usize) {
        let polygon = &mut draft.shapes[side];
        let count = self.random_integer(self.max_vertices - 1, self.max_vertices) as usize;
        loop {
            let (centre, first) = (self.random_point(self.max_coordinate - 4), self.random_integer(0, 11) as usize);
            let scale_in_quarters = self.random_point(1) + f64::from(self.max_coordinate / 4);
            polygon.clear();
            for index in 0..count {
                let ring_index = first + 12 * index / count;
                let offset = (0..ring_index / 3).fold(QUARTER_RING[ring_index % 3], |offset, _| offset.perp());
                let vertex = centre + (offset * scale_in_quarters / 4.0).floor();
                polygon.push(self.with_signature_bits(vertex, side, index));
            }
            if self.is_legible(polygon) {
                draft.start_vertices[side] %= count;
                return;
            }
        }
    }

    /// Moves `point`, which is to be vertex `index` of polygon `side`, to a nearby point that encodes four bits of the
    /// signature. Each coordinate holds two bits, as its remainder on division by 4. Only a polygon's first four
    /// vertices hold any bits, so later ones are returned unchanged.
    fn with_signature_bits(&self, point: DVec2, side: usize, index: usize) -> DVec2 {
        if index >= 4 {
            return point;
        }
        let bits = self.signature >> (16 * side + 4 * index);
        let remainder = DVec2::new(f64::from(bits & 3), f64::from(bits >> 2 & 3));
        ((point - remainder + 2.0) / 4.0).floor() * 4.0 + remainder
    }

    /// Whether `polygon` is within the coordinate limit and plainly convex, with room for a label at each vertex.
    fn is_legible(&self, polygon: &[DVec2]) -> bool {
        let count = polygon.len();
        (0..count).all(|index| {
            let (start, edge) = (polygon[index], polygon[(index + 1) % count] - polygon[index]);
            let is_well_inside = |ahead| {
                let area = edge.perp_dot(polygon[(index + ahead) % count] - start);
                area > 0.0 && area * area >= edge.length_squared()
            };
            start.abs().max_element() <= f64::from(self.max_coordinate)
                && edge.length_squared() >= 8.0
                && (2..count).all(is_well_inside)
        })
    }

    /// A random whole number from `low` to `high` inclusive.
    fn random_integer(&mut self, low: i32, high: i32) -> i32 {
        low + (self.random.between(0.0, 65_536.0) as i32) % (high - low + 1)
    }

    /// A random point whose coordinates are whole numbers of at most `limit` in size.
    fn random_point(&mut self, limit: i32) -> DVec2 {
        DVec2::new(self.random_integer(-limit, limit).into(), self.random_integer(-limit, limit).into())
    }
}
