//! Clips marks to the pane, so that a close zoom neither overflows the painter's numbers nor makes it dash huge lines.

use super::Camera;
use glam::DVec2;

/// Cuts are made this far outside the pane, where their strokes cannot be seen.
const MARGIN: f64 = 16.0;

/// Whether `pixel` is inside the pane or the margin round it.
pub(super) fn is_near_pane(pixel: DVec2, camera: &Camera) -> bool {
    pixel.cmpge(camera.low - MARGIN).all() && pixel.cmple(camera.high + MARGIN).all()
}

/// The four half-planes that bound the pane and its margin, each as a point on its line and an inward normal.
fn pane_half_planes(camera: &Camera) -> [(DVec2, DVec2); 4] {
    let (low, high) = (camera.low - MARGIN, camera.high + MARGIN);
    [(low, DVec2::X), (low, DVec2::Y), (high, -DVec2::X), (high, -DVec2::Y)]
}

/// The part of a segment, in pixels, that is inside the pane and its margin, if any is.
pub(super) fn segment(mut ends: [DVec2; 2], camera: &Camera) -> Option<[DVec2; 2]> {
    for (on_line, inward) in pane_half_planes(camera) {
        match ends.map(|end| (end - on_line).dot(inward) >= 0.0) {
            [true, true] => {}
            [false, false] => return None,
            [keeps_start, _] => ends[usize::from(keeps_start)] = crossing(ends[0], ends[1], on_line, inward),
        }
    }
    ends.iter().all(|end| end.abs().max_element() < 1e6).then_some(ends)
}

/// The part of a polygon, in pixels, that is inside the pane and its margin.
pub(super) fn polygon(pixels: Vec<DVec2>, camera: &Camera) -> Vec<DVec2> {
    if pixels.iter().all(|&pixel| is_near_pane(pixel, camera)) {
        return pixels;
    }
    let cut = pane_half_planes(camera)
        .into_iter()
        .fold(pixels, |pixels, (on_line, inward)| by_half_plane(&pixels, on_line, inward));
    // A crossing between two very distant points is only as accurate as they are.
    cut.into_iter().map(|pixel| pixel.clamp(camera.low - MARGIN, camera.high + MARGIN)).collect()
}

/// The part of a polygon on the `inward` side of the line through `on_line`: one pass of Sutherland-Hodgman clipping.
pub(super) fn by_half_plane(pixels: &[DVec2], on_line: DVec2, inward: DVec2) -> Vec<DVec2> {
    let is_inside = |pixel: DVec2| (pixel - on_line).dot(inward) >= 0.0;
    let mut kept = Vec::new();
    for (index, &from) in pixels.iter().enumerate() {
        let to = pixels[(index + 1) % pixels.len()];
        if is_inside(from) {
            kept.push(from);
        }
        if is_inside(from) != is_inside(to) {
            kept.push(crossing(from, to, on_line, inward));
        }
    }
    kept
}

/// Where the segment from `from` to `to` crosses the line through `on_line` whose normal is `inward`.
fn crossing(from: DVec2, to: DVec2, on_line: DVec2, inward: DVec2) -> DVec2 {
    let (before, after) = ((from - on_line).dot(inward), (to - on_line).dot(inward));
    from + (to - from) * (before / (before - after))
}
