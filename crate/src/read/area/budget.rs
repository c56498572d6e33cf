//! Refuses a drawing whose overlay would take too long, before the overlay starts.

use super::{DrawnRing, edges};
use crate::error::{Result, error};
use crate::geometry::exact::turn;
use glam::DVec2;

/// The most points in a drawing's filled rings. It is more than a shape may have, because overlaps hide points.
const MAX_POINTS: usize = 200_000;
/// The most pairs of edges that may cut each other.
const MAX_CROSSINGS: usize = 100_000;
/// The most work in the search for crossings, counted in comparisons of two bounding boxes.
const MAX_WORK: usize = 100_000_000;
/// The work of testing two edges whose boxes overlap.
const EDGE_TEST_WORK: usize = 10;

/// The crossings and the work that a drawing's groups of rings have used so far.
pub(super) struct Budget {
    crossings: usize,
    work: usize,
}

impl Budget {
    /// The budget for a drawing with `point_count` points in its rings. Fails if that is too many.
    pub fn new(point_count: usize) -> Result<Self> {
        if point_count > MAX_POINTS {
            return Err(error!(Limit: "a drawing takes at most 200,000 points, not {point_count}: simplify it"));
        }
        Ok(Self { crossings: 0, work: 0 })
    }

    /// Counts the crossings among the rings by a sweep from left to right, and fails as soon as a limit is passed.
    pub fn spend_on(&mut self, rings: &[&DrawnRing]) -> Result<()> {
        let left_end_first =
            |[from, to]: [DVec2; 2]| if from.to_array() < to.to_array() { [from, to] } else { [to, from] };
        let mut sorted: Vec<_> = rings.iter().flat_map(|ring| edges(&ring.points)).map(left_end_first).collect();
        sorted.sort_by(|first, second| first[0].x.total_cmp(&second[0].x));
        for (index, &edge) in sorted.iter().enumerate() {
            let (low, high) = (edge[0].y.min(edge[1].y), edge[0].y.max(edge[1].y));
            for &other in sorted[index + 1..].iter().take_while(|other| other[0].x <= edge[1].x) {
                self.work += 1;
                if (other[0].y <= high || other[1].y <= high) && (other[0].y >= low || other[1].y >= low) {
                    self.work += EDGE_TEST_WORK;
                    self.crossings += usize::from(cut_each_other(edge, other));
                }
            }
            if self.crossings > MAX_CROSSINGS {
                return Err(error!(Limit: "the drawing's edges cross more than 100,000 times: simplify it"));
            }
            if self.work > MAX_WORK {
                return Err(error!(Limit: "the drawing has too many long edges side by side: simplify it"));
            }
        }
        Ok(())
    }
}

/// Whether two edges whose boxes overlap meet anywhere but at ends that they share. Each has its left end first.
fn cut_each_other(first: [DVec2; 2], second: [DVec2; 2]) -> bool {
    let reaches = |[from, to]: [DVec2; 2], other: [DVec2; 2]| {
        let [start, end] = other.map(|point| turn(from, to, point));
        start.min(end) <= 0.0 && start.max(end) >= 0.0
    };
    match [0, 1].map(|end| first[end] == second[end]) {
        [true, true] => false,
        [true, false] => turn(first[0], first[1], second[1]) == 0.0,
        [false, true] => turn(first[0], first[1], second[0]) == 0.0,
        _ => first[0] != second[1] && first[1] != second[0] && reaches(first, second) && reaches(second, first),
    }
}
