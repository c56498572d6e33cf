//! The support points and the outline of A − B, in whole numbers.

use glam::DVec2;

/// The direction whose support point an outline starts from, which makes that the lowest vertex.
pub(super) const OUTLINE_START: DVec2 = DVec2::NEG_Y;

/// The index of the vertex that is farthest along `direction`, or `None` if two tie.
fn farthest(polygon: &[DVec2], direction: DVec2) -> Option<usize> {
    let (mut best, mut height) = (None, f64::MIN);
    for (index, vertex) in polygon.iter().enumerate() {
        let vertex_height = vertex.dot(direction);
        if vertex_height >= height {
            (best, height) = ((vertex_height > height).then_some(index), vertex_height);
        }
    }
    best
}

/// The farthest point of A − B along `direction`, or `None` if two vertices of a polygon tie.
pub(super) fn unique_support([a, b]: &[Vec<DVec2>; 2], direction: DVec2) -> Option<DVec2> {
    Some(a[farthest(a, direction)?] - b[farthest(b, -direction)?])
}

/// Whether a segment between two support points is an edge of A − B that no third difference of vertices lies on.
/// `end` is one of its ends, and `normal` points out of it.
pub(super) fn is_whole_edge([a, b]: &[Vec<DVec2>; 2], end: DVec2, normal: DVec2) -> bool {
    let differences = a.iter().flat_map(|&on_a| b.iter().map(move |&on_b| on_a - on_b));
    differences.filter(|&point| (point - end).dot(normal) >= 0.0).count() == 2
}

/// The vector along the edge that leaves vertex `index`.
pub(super) fn edge_from(polygon: &[DVec2], index: usize) -> DVec2 {
    polygon[(index + 1) % polygon.len()] - polygon[index]
}

/// The distance from the origin to the line through two points. It is above 0 if the origin is on the line's left.
pub(super) fn origin_offset([from, to]: [DVec2; 2]) -> f64 {
    from.perp_dot(to) / from.distance(to)
}

/// The vertices of A − B, counter-clockwise from the lowest, each as the indices of its vertex of A and its vertex of
/// B. `None` if two vertices are lowest, or if parallel edges leave a choice of which comes first.
pub(super) fn outline([a, b]: &[Vec<DVec2>; 2]) -> Option<Vec<[usize; 2]>> {
    let (mut on_a, mut on_b) = (farthest(a, OUTLINE_START)?, farthest(b, -OUTLINE_START)?);
    let mut corners = Vec::new();
    for _ in 0..a.len() + b.len() {
        corners.push([on_a, on_b]);
        let turn = edge_from(a, on_a).perp_dot(edge_from(b, on_b));
        if turn == 0.0 {
            return None;
        } else if turn < 0.0 {
            on_a = (on_a + 1) % a.len();
        } else {
            on_b = (on_b + 1) % b.len();
        }
    }
    Some(corners)
}

/// The number of edges of A − B, and whether it holds the origin. `None` if a step round it has two right answers, or
/// the origin is too near the line of an edge for a drawing to show its side.
pub(super) fn outline_moves(shapes: &[Vec<DVec2>; 2]) -> Option<(u32, bool)> {
    let (corners, mut holds_origin) = (outline(shapes)?, true);
    for index in 0..corners.len() {
        let ends = [corners[index], corners[(index + 1) % corners.len()]];
        let offset = origin_offset(ends.map(|[on_a, on_b]| shapes[0][on_a] - shapes[1][on_b]));
        if offset.abs() < super::LEAST_VISIBLE_LENGTH {
            return None;
        }
        holds_origin &= offset > 0.0;
    }
    Some((corners.len() as u32, holds_origin))
}
