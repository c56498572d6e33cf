//! Quickhull (Barber, Dobkin and Huhdanpaa 1996), which always adds the point that is farthest outside a triangle.
//!
//! The order in which points are added numbers the faces. For a shape that fits in a link, both that order and the rule
//! for giving up are therefore part of the link format.

use super::NONE;
use crate::geometry::space::surface::ConvexSurface;

/// A triangle with fewer outside points than this is processed at once, while those points are in the cache.
const SHORT_LIST: usize = 512;
/// Quickhull is quadratic on some inputs, such as the rims of a cylinder after rounding. It gives up once its wide fans
/// of new triangles have cost this many tests for each input point.
const MAX_WIDE_FAN_TESTS_PER_POINT: usize = 40;
/// A point that adds more triangles than this makes a wide fan.
const WIDE_FAN: usize = 48;
/// Quickhull never gives up on this many points or fewer.
const MAX_POINTS_WITHOUT_FALLBACK: usize = 4_000;
/// The most points that a link can give a shape.
const MAX_POINTS_IN_LINK: usize = 10_000;
/// On more points than a link can hold, Quickhull also gives up after this many times n log₂ n tests of any kind.
/// Points on a sphere need about three times n log₂ n.
const MAX_TESTS_PER_POINT_AND_LEVEL: u64 = 8;

/// Grows a starting tetrahedron into the hull of all its `points`, and returns true. Gives up and returns false
/// if that is taking quadratic time.
pub(super) fn try_grow(surface: &mut ConvexSurface) -> bool {
    let count = surface.points.len();
    let max_tests = MAX_TESTS_PER_POINT_AND_LEVEL * count as u64 * u64::from(count.ilog2());
    let mut wide_fan_tests = 0;
    // Each point that is still outside the surface is listed under one triangle that it can see.
    let mut outside_points: Vec<Vec<u32>> = vec![Vec::new(); 4];
    let assign_to_triangle =
        |surface: &ConvexSurface, outside_points: &mut [Vec<u32>], point, triangles: std::ops::Range<u32>| {
            if let Some(triangle) = triangles.into_iter().find(|&triangle| surface.height(triangle, point) > 0.0) {
                outside_points[triangle as usize].push(point);
            }
        };
    (0..count as u32).for_each(|point| assign_to_triangle(surface, &mut outside_points, point, 0..4));

    // Taking the oldest triangle first grows the surface evenly. Finishing one rim of a cylinder before the other would
    // take far longer.
    let is_short = |list: &Vec<u32>| (1..SHORT_LIST).contains(&list.len());
    let mut short: Vec<u32> = (0..4).filter(|&triangle| is_short(&outside_points[triangle as usize])).collect();
    let mut oldest = 0;
    while oldest < outside_points.len() as u32 {
        let triangle = short.pop().unwrap_or_else(|| {
            oldest += 1;
            oldest - 1
        });
        let heights = outside_points[triangle as usize].iter().map(|&point| (point, surface.height(triangle, point)));
        let (apex, _) = heights.fold((NONE, 0.0), |best, each| if each.1 > best.1 { each } else { best });
        if apex == NONE {
            continue;
        }
        let added = surface.extend_to(triangle, apex);
        outside_points.resize(surface.triangles.len(), Vec::new());
        if added.len() > WIDE_FAN && count > MAX_POINTS_WITHOUT_FALLBACK {
            let moved: usize = surface.removed.iter().map(|&removed| outside_points[removed as usize].len()).sum();
            wide_fan_tests = added.len().saturating_mul(16 + moved).saturating_add(wide_fan_tests);
            if wide_fan_tests > MAX_WIDE_FAN_TESTS_PER_POINT * count {
                return false;
            }
        }
        if count > MAX_POINTS_IN_LINK && surface.height_tests.get() > max_tests {
            return false;
        }
        for &removed in &surface.removed {
            for point in
                std::mem::take(&mut outside_points[removed as usize]).into_iter().filter(|&point| point != apex)
            {
                assign_to_triangle(surface, &mut outside_points, point, added.clone());
            }
        }
        short.extend(added.filter(|&triangle| is_short(&outside_points[triangle as usize])));
    }
    true
}
