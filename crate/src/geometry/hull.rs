//! The convex hull of points in the plane, and whether an outline is its own hull.

use super::{exact::turn, vector::direction_and_length};
use crate::error::{Result, error};
use glam::DVec2;

/// The indices of the corners of the points' convex hull, counter-clockwise from the lowest index. Of equal points the
/// first is kept, and points along an edge are dropped. This is Andrew's monotone chain with exact predicates, in O(n
/// log n).
pub(crate) fn corners(points: &[[f64; 2]]) -> Vec<u32> {
    let at = |index: u32| DVec2::from(points[index as usize]);
    let mut sorted = distinct_indices(points);
    if sorted.len() == 1 {
        return sorted;
    }

    let mut hull = Vec::new();
    for _lower_then_upper in 0..2 {
        let chain_start = hull.len();
        for &index in &sorted {
            while let [.., before, last] = hull[chain_start..]
                && turn(at(before), at(last), at(index)) <= 0.0
            {
                hull.pop();
            }
            hull.push(index);
        }
        hull.pop();
        sorted.reverse();
    }
    let first = (0..hull.len()).min_by_key(|&position| hull[position]).unwrap_or(0);
    hull.rotate_left(first);
    hull
}

/// The index of each distinct point's first occurrence, sorted by x and then by y.
pub(crate) fn distinct_indices(points: &[[f64; 2]]) -> Vec<u32> {
    let at = |index: u32| DVec2::from(points[index as usize]);
    let mut sorted: Vec<u32> = (0..points.len() as u32).collect();
    sorted.sort_unstable_by(|&i, &j| {
        // Adding zero makes -0 sort as 0.
        let (p, q) = (at(i) + 0.0, at(j) + 0.0);
        p.x.total_cmp(&q.x).then(p.y.total_cmp(&q.y)).then(i.cmp(&j))
    });
    sorted.dedup_by_key(|index| at(*index));
    sorted
}

/// The points that are neither a corner of their hull nor a repeat of one.
pub(crate) fn non_corner_points(points: &[[f64; 2]]) -> Vec<DVec2> {
    let mut is_corner = vec![false; points.len()];
    corners(points).into_iter().for_each(|index| is_corner[index as usize] = true);
    let others = distinct_indices(points).into_iter().filter(|&index| !is_corner[index as usize]);
    others.map(|index| points[index as usize].into()).collect()
}

/// Whether the input listed the hull's corners in clockwise order. `hull` is the result of [`corners`].
pub(super) fn listed_clockwise(hull: &[u32]) -> bool {
    hull.len() > 2 && hull[1..].is_sorted_by(|earlier, later| earlier > later)
}

/// Whether the input listed most of the hull's corners in clockwise order. This gives the winding that an outline was
/// meant to have, even if some corners are out of order. `hull` is the result of [`corners`].
pub(super) fn mostly_clockwise(hull: &[u32]) -> bool {
    2 * hull.windows(2).filter(|step| step[0] < step[1]).count() < hull.len()
}

/// Fails unless `outline` lies on one line, or goes exactly once round `hull`, its [`corners`], in either direction.
/// Extra points may repeat a corner or lie on an edge, to within rounding.
pub(super) fn check_convex(outline: &[[f64; 2]], hull: &[u32]) -> Result<()> {
    if hull.len() <= 2 {
        return Ok(());
    }
    let Some(forward) = first_point_off_hull(outline, hull, 1) else { return Ok(()) };
    let Some(backward) = first_point_off_hull(outline, hull, hull.len() - 1) else { return Ok(()) };
    let index = if mostly_clockwise(hull) { backward } else { forward } % outline.len();
    Err(error!(
        NotConvex: "the polygon is not convex: it bends inward or crosses itself at vertex {index}; use a hull to wrap the points, or an outline to keep a dent"
    ))
}

/// The index of the first point of `outline` that is off the hull's boundary or out of order along it, if there is one.
///
/// The hull is followed for one lap from its first corner: counter-clockwise if `stride` is 1, and clockwise if it is
/// `hull.len() - 1`. The index counts on past the outline's end, so the caller must wrap it.
fn first_point_off_hull(outline: &[[f64; 2]], hull: &[u32], stride: usize) -> Option<usize> {
    let at = |index: usize| DVec2::from(outline[index % outline.len()]);
    let size = outline.iter().flatten().fold(f64::MIN_POSITIVE, |size, coordinate| size.max(coordinate.abs()));
    let rounding = 8.0 * f64::EPSILON * size;

    let (mut index, mut position) = (hull[0] as usize, 0);
    let end = index + outline.len();
    for _edge in hull {
        let start = at(hull[position] as usize);
        position = (position + stride) % hull.len();
        let (direction, length) = direction_and_length(at(hull[position] as usize) - start);
        let mut distance_along = 0.0;
        while index < end {
            let offset = at(index) - start;
            distance_along = offset.dot(direction).min(length).max(distance_along);
            if direction_and_length(offset - distance_along * direction).1 > rounding {
                break;
            }
            index += 1;
        }
    }
    (index < end).then_some(index)
}
