//! Cuts marks down to the pane, so that a close zoom neither overflows the painter's numbers nor has it dash for miles.

use super::Camera;
use glam::DVec2;

/// Cuts are made this far outside the pane, where their strokes cannot be seen.
const MARGIN: f64 = 16.0;

pub(super) fn is_near_pane(pixel: DVec2, camera: &Camera) -> bool {
    pixel.cmpge(camera.low - MARGIN).all() && pixel.cmple(camera.high + MARGIN).all()
}

fn walls(camera: &Camera) -> [(DVec2, DVec2); 4] {
    let (low, high) = (camera.low - MARGIN, camera.high + MARGIN);
    [(low, DVec2::X), (low, DVec2::Y), (high, -DVec2::X), (high, -DVec2::Y)]
}

pub(super) fn segment(mut ends: [DVec2; 2], camera: &Camera) -> Option<[DVec2; 2]> {
    for (wall, inward) in walls(camera) {
        match ends.map(|end| (end - wall).dot(inward) >= 0.0) {
            [true, true] => {}
            [false, false] => return None,
            [keeps_start, _] => ends[usize::from(keeps_start)] = crossing(ends[0], ends[1], wall, inward),
        }
    }
    ends.iter().all(|end| end.abs().max_element() < 1e6).then_some(ends)
}

pub(super) fn polygon(pixels: Vec<DVec2>, camera: &Camera) -> Vec<DVec2> {
    if pixels.iter().all(|&pixel| is_near_pane(pixel, camera)) {
        return pixels;
    }
    let cut = walls(camera).into_iter().fold(pixels, |pixels, (wall, inward)| by_half_plane(&pixels, wall, inward));
    // A crossing between two very distant points is only as accurate as they are.
    cut.into_iter().map(|pixel| pixel.clamp(camera.low - MARGIN, camera.high + MARGIN)).collect()
}

/// One pass of Sutherland and Hodgman's clipping.
pub(super) fn by_half_plane(pixels: &[DVec2], wall: DVec2, inward: DVec2) -> Vec<DVec2> {
    let is_inside = |pixel: DVec2| (pixel - wall).dot(inward) >= 0.0;
    let mut kept = Vec::new();
    for (index, &from) in pixels.iter().enumerate() {
        let to = pixels[(index + 1) % pixels.len()];
        if is_inside(from) {
            kept.push(from);
        }
        if is_inside(from) != is_inside(to) {
            kept.push(crossing(from, to, wall, inward));
        }
    }
    kept
}

fn crossing(from: DVec2, to: DVec2, wall: DVec2, inward: DVec2) -> DVec2 {
    let (before, after) = ((from - wall).dot(inward), (to - wall).dot(inward));
    from + (to - from) * (before / (before - after))
}
