//! The convex hull of points in the plane, and whether an outline is its own hull.

use super::{exact::turn, vector::split};
use crate::error::{Result, error};
use glam::DVec2;

/// Indices of the hull's corners, counter-clockwise from the lowest index. Of equal points the first is kept, and
/// points along an edge are dropped. Andrew's monotone chain, exact, in O(n log n).
pub(crate) fn corners(points: &[[f64; 2]]) -> Vec<u32> {
    let at = |index: u32| DVec2::from(points[index as usize]);
    let mut sorted = distinct(points);
    if sorted.len() == 1 {
        return sorted;
    }

    let mut hull = Vec::new();
    for _lower_then_upper in 0..2 {
        let fixed = hull.len();
        for &index in &sorted {
            while let [.., before, last] = hull[fixed..]
                && turn(at(before), at(last), at(index)) <= 0.0
            {
                hull.pop();
            }
            hull.push(index);
        }
        hull.pop();
        sorted.reverse();
    }
    let first = (0..hull.len()).min_by_key(|&place| hull[place]).unwrap_or(0);
    hull.rotate_left(first);
    hull
}

/// The index of each distinct point's first occurrence, from left to right.
pub(crate) fn distinct(points: &[[f64; 2]]) -> Vec<u32> {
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
pub(crate) fn dropped(points: &[[f64; 2]]) -> Vec<DVec2> {
    let mut is_corner = vec![false; points.len()];
    corners(points).into_iter().for_each(|index| is_corner[index as usize] = true);
    let others = distinct(points).into_iter().filter(|&index| !is_corner[index as usize]);
    others.map(|index| points[index as usize].into()).collect()
}

/// Whether the input listed these counter-clockwise corners in clockwise order.
pub(super) fn listed_clockwise(hull: &[u32]) -> bool {
    hull.len() > 2 && hull[1..].is_sorted_by(|earlier, later| earlier > later)
}

/// The winding that an outline was meant to have, even if some of its corners are out of order.
pub(super) fn mostly_clockwise(hull: &[u32]) -> bool {
    2 * hull.windows(2).filter(|step| step[0] < step[1]).count() < hull.len()
}

/// Accepts an outline that goes once round `hull`, its own hull, in either direction. Extra points may repeat a corner
/// or lie on an edge, to within the rounding that computing a point on a slanted edge leaves.
pub(super) fn check_convex(outline: &[[f64; 2]], hull: &[u32]) -> Result<()> {
    if hull.len() <= 2 {
        return Ok(());
    }
    let Some(forward) = first_stray(outline, hull, 1) else { return Ok(()) };
    let Some(backward) = first_stray(outline, hull, hull.len() - 1) else { return Ok(()) };
    let index = if mostly_clockwise(hull) { backward } else { forward } % outline.len();
    Err(error!(
        "the polygon is not convex: it bends inward or crosses itself at vertex {index}; use a hull to wrap the points, or an outline to keep a dent"
    ))
}

/// Makes one lap of the hull from its first corner, `stride` corners at a time, ticking off the outline's points in
/// order as it passes them. Returns the first that it never passes, counting on beyond the outline's end.
fn first_stray(outline: &[[f64; 2]], hull: &[u32], stride: usize) -> Option<usize> {
    let at = |index: usize| DVec2::from(outline[index % outline.len()]);
    let size = outline.iter().flatten().fold(f64::MIN_POSITIVE, |size, coordinate| size.max(coordinate.abs()));
    let rounding = 8.0 * f64::EPSILON * size;

    let (mut index, mut place) = (hull[0] as usize, 0);
    let end = index + outline.len();
    for _edge in hull {
        let start = at(hull[place] as usize);
        place = (place + stride) % hull.len();
        let (direction, length) = split(at(hull[place] as usize) - start);
        let mut passed = 0.0;
        while index < end {
            let offset = at(index) - start;
            passed = offset.dot(direction).min(length).max(passed);
            if split(offset - passed * direction).1 > rounding {
                break;
            }
            index += 1;
        }
    }
    (index < end).then_some(index)
}
