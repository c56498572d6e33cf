//! The geometry of the figures' small outlines. Each is a list of points, counter-clockwise.

use crate::geometry::degrees::rotation;
use crate::geometry::hull;
use crate::lesson::notation::nearest_on_segment;
use glam::DVec2;

/// The points of an outline that was written as coordinates, moved by `offset`.
pub(super) fn placed(coordinates: &[[f64; 2]], offset: DVec2) -> Vec<DVec2> {
    coordinates.iter().map(|&point| DVec2::from(point) + offset).collect()
}

/// The convex hull of these points.
pub(super) fn hull_of(points: &[[f64; 2]]) -> Vec<DVec2> {
    hull::corners(points).into_iter().map(|index| points[index as usize].into()).collect()
}

pub(super) fn circle(centre: DVec2, radius: f64) -> Vec<DVec2> {
    (0..90).map(|step| centre + radius * rotation(f64::from(4 * step))).collect()
}

/// The mean of the vertices.
pub(super) fn middle(outline: &[DVec2]) -> DVec2 {
    outline.iter().sum::<DVec2>() / outline.len() as f64
}

pub(super) fn edges(outline: &[DVec2]) -> impl Iterator<Item = [DVec2; 2]> {
    (0..outline.len()).map(|index| [outline[index], outline[(index + 1) % outline.len()]])
}

/// Whether `point` is strictly inside a convex outline.
pub(super) fn is_inside(outline: &[DVec2], point: DVec2) -> bool {
    edges(outline).all(|[start, end]| super::without_rounding((end - start).perp_dot(point - start)) > 0.0)
}

/// The point on the outline itself that is nearest to `point`, and the number of the edge that it is on.
pub(super) fn nearest_on_outline(outline: &[DVec2], point: DVec2) -> (DVec2, usize) {
    let on_edge = |edge: [DVec2; 2]| nearest_on_segment(point.extend(0.0), edge.map(|end| end.extend(0.0))).truncate();
    let nearest = edges(outline).map(on_edge).zip(0..);
    nearest.min_by(|first, second| first.0.distance(point).total_cmp(&second.0.distance(point))).unwrap_or((point, 0))
}

/// The point of a convex shape that is nearest to `point`, which is `point` itself if that is inside.
pub(super) fn nearest_in_shape(outline: &[DVec2], point: DVec2) -> DVec2 {
    if is_inside(outline, point) { point } else { nearest_on_outline(outline, point).0 }
}

/// The vertex that is farthest along `direction`.
pub(super) fn support_point(outline: &[DVec2], direction: DVec2) -> DVec2 {
    let farthest = outline.iter().max_by(|first, second| first.dot(direction).total_cmp(&second.dot(direction)));
    farthest.copied().unwrap_or_default()
}

/// The stretch of a segment that is inside a convex outline, if it has any length.
pub(super) fn stretch_inside(outline: &[DVec2], [from, to]: [DVec2; 2]) -> Option<[DVec2; 2]> {
    let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
    for [start, end] in edges(outline) {
        let [first, last] = [from, to].map(|point| super::without_rounding((end - start).perp_dot(point - start)));
        match (first > 0.0, last > 0.0) {
            (false, false) => return None,
            (false, true) => enters = enters.max(first / (first - last)),
            (true, false) => leaves = leaves.min(first / (first - last)),
            (true, true) => {}
        }
    }
    (super::without_rounding(leaves - enters) > 0.0).then(|| [from.lerp(to, enters), from.lerp(to, leaves)])
}
