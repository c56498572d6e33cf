//! The randomised incremental hull with conflict lists (Clarkson and Shor 1989). Its expected time is O(n log n),
//! whatever the points are.

use super::NONE;
use crate::geometry::space::surface::ConvexSurface;

/// Grows a starting tetrahedron into the hull of all its `points`, adding them in a fixed random order.
pub(super) fn grow(surface: &mut ConvexSurface) {
    let count = surface.points.len() as u32;
    // A triangle's conflict list holds all the points that can see it, in increasing order.
    let mut conflicts: Vec<Vec<u32>> =
        (0..4).map(|triangle| (0..count).filter(|&point| surface.height(triangle, point) > 0.0).collect()).collect();
    // For each point, one triangle that it can see, or `NONE` if it is inside. Which triangle is chosen affects the
    // numbering of the faces, so it is part of the link format.
    let mut seen_by = vec![NONE; count as usize];
    for triangle in (0..4).rev() {
        conflicts[triangle as usize].iter().for_each(|&point| seen_by[point as usize] = triangle);
    }

    let mut merged = Vec::new();
    for apex in shuffled_indices(count) {
        if seen_by[apex as usize] == NONE {
            continue;
        }
        let added = surface.extend_to(seen_by[apex as usize], apex);
        for &removed in &surface.removed {
            for &point in &conflicts[removed as usize] {
                let seen = &mut seen_by[point as usize];
                *seen = if *seen == removed { NONE } else { *seen };
            }
        }
        for (triangle, beside) in added.zip(surface.horizon()) {
            let sees = |point: u32| point != apex && surface.height(triangle, point) > 0.0;
            merge_conflicts(beside.map(|old| &conflicts[old as usize][..]), sees, &mut merged);
            merged.iter().for_each(|&point| seen_by[point as usize] = seen_by[point as usize].min(triangle));
            conflicts.push(merged.clone());
        }
        surface.removed.iter().for_each(|&removed| conflicts[removed as usize] = Vec::new());
    }
}

/// Fills `merged` with the conflict list of a new triangle, from the lists of the two old triangles that met at its
/// side on the horizon. Its plane lies between theirs, so a point that saw both can see it, and a point that saw
/// neither cannot. `sees` decides for the others.
fn merge_conflicts([first, second]: [&[u32]; 2], sees: impl Fn(u32) -> bool, merged: &mut Vec<u32>) {
    merged.clear();
    let (mut in_first, mut in_second) = (0, 0);
    while in_first < first.len() || in_second < second.len() {
        let (a, b) = (*first.get(in_first).unwrap_or(&NONE), *second.get(in_second).unwrap_or(&NONE));
        let point = a.min(b);
        if a == b || sees(point) {
            merged.push(point);
        }
        in_first += usize::from(a == point);
        in_second += usize::from(b == point);
    }
}

/// The numbers below `count`, in a random order that is the same on every run.
fn shuffled_indices(count: u32) -> Vec<u32> {
    let (mut order, mut state): (Vec<u32>, u64) = ((0..count).collect(), 1);
    for position in 1..order.len() {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        order.swap(position, (state >> 33) as usize % (position + 1));
    }
    order
}
