//! Frames an inset for points that are too close to tell apart.

use crate::picture::{Camera, View};
use glam::DVec2;

/// Dots that are fewer pixels apart than this run together.
const CROWDED: f64 = 15.0;

/// The camera for a magnified inset, in the emptiest corner of the pane, on the two closest of `points` and on their
/// neighbours if there is room. It is `None` if the points can already be told apart.
pub(super) fn inset_camera(points: &[DVec2], camera: &Camera) -> Option<Camera> {
    let pairs = (0..points.len()).flat_map(|first| (0..first).map(move |second| [points[first], points[second]]));
    let gap = |[from, to]: &[DVec2; 2]| from.distance(*to);
    let is_distinct = |pair: &[DVec2; 2]| gap(pair) > 1e-11 * pair[0].length().max(1.0 / camera.scale);
    let closest = pairs.filter(is_distinct).min_by(|first, second| gap(first).total_cmp(&gap(second)))?;
    let middle = closest[0].midpoint(closest[1]);
    if gap(&closest) * camera.scale >= CROWDED || !camera.shows(middle) {
        return None;
    }

    let side = (0.46 * (camera.high - camera.low).min_element()).min(190.0).round();
    let widest = gap(&closest) * side / (1.3 * CROWDED);
    let near = points.iter().filter(|point| point.distance(middle) < 0.6 * widest);
    let (low, high) = near.fold((middle, middle), |(low, high), &point| (low.min(point), high.max(point)));
    let view = View { centre: low.midpoint(high), size: DVec2::splat((2.2 * (high - low).max_element()).min(widest)) };

    // The heading is along the top, and the numbers of the axes are along the left and the bottom.
    let (first, last) = (camera.low + DVec2::new(34.0, 28.0), camera.high - side - DVec2::new(6.0, 52.0));
    let corners = [last.with_y(first.y), first, last, first.with_y(last.y)];
    let clearance = |corner: &DVec2| {
        let distance = |point| (camera.screen(point) - *corner - side / 2.0).abs().max_element();
        distance(middle).min(1.3 * distance(DVec2::ZERO))
    };
    let corner = corners.into_iter().max_by(|first, second| clearance(first).total_cmp(&clearance(second)))?;
    Some(Camera::new(view, [corner, corner + side])).filter(|inset| inset.scale > 1.5 * camera.scale)
}
