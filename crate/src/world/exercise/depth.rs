//! Follows EPA and the separating axis test, to see whether they leave a student any choice.

use super::LEAST_VISIBLE_LENGTH;
use super::difference::{edge_from, is_whole_edge, origin_offset, unique_support};
use super::gjk::{self, Ending};
use glam::DVec2;

/// Lengths that a student must compare differ by at least this, so that working to two decimals puts them in order.
const LEAST_DIFFERENCE: f64 = 0.05;

/// The index of the least of `lengths`, or `None` if another is nearly as small.
fn clear_least(lengths: &[f64]) -> Option<usize> {
    let least = lengths.iter().copied().fold(f64::MAX, f64::min);
    let mut contenders = (0..lengths.len()).filter(|&index| lengths[index] < least + LEAST_DIFFERENCE);
    contenders.next().filter(|_| contenders.next().is_none())
}

/// The number of moves that GJK and then EPA take to find the depth, when the first search is along `axis`. `None` if a
/// move has two right answers, GJK's first three points do not enclose the origin, or the depth is too small to see.
pub(super) fn expansion_moves(shapes: &[Vec<DVec2>; 2], axis: DVec2) -> Option<u32> {
    let (mut moves @ 2, Ending::Triangle([p, q, r])) = gjk::distance_moves(shapes, axis)? else { return None };
    let mut polygon = if p.perp_dot(q) > 0.0 { vec![p, q, r] } else { vec![p, r, q] };
    loop {
        let distance = |index: usize| origin_offset([polygon[index], polygon[(index + 1) % polygon.len()]]);
        let distances: Vec<f64> = (0..polygon.len()).map(distance).collect();
        let nearest = clear_least(&distances)?;
        let normal = -edge_from(&polygon, nearest).perp();
        if is_whole_edge(shapes, polygon[nearest], normal) {
            return (distances[nearest] >= LEAST_VISIBLE_LENGTH).then_some(moves);
        }
        polygon.insert(nearest + 1, unique_support(shapes, normal)?);
        moves += 1;
    }
}

/// The number of axes that the separating axis test tries after its first, and whether the shapes intersect. `None` if
/// two shadows nearly touch, or two axes nearly tie for the least overlap.
pub(super) fn axis_moves(shapes: &[Vec<DVec2>; 2]) -> Option<(u32, bool)> {
    let mut overlaps = Vec::new();
    for polygon in shapes {
        for index in 0..polygon.len() {
            let normal = edge_from(polygon, index).perp();
            let [(low_a, high_a), (low_b, high_b)] = shapes.each_ref().map(|shape| {
                let heights = shape.iter().map(|vertex| vertex.dot(normal));
                heights.fold((f64::MAX, f64::MIN), |(low, high), height| (low.min(height), high.max(height)))
            });
            let gap = (low_b - high_a).max(low_a - high_b) / normal.length();
            if gap.abs() < LEAST_VISIBLE_LENGTH {
                return None;
            } else if gap > 0.0 {
                return Some((overlaps.len() as u32, false));
            }
            overlaps.push(-gap);
        }
    }
    clear_least(&overlaps).map(|_| (overlaps.len() as u32 - 1, true))
}
