//! Follows the Lin-Canny walk in whole numbers, to see whether it leaves a student any choice.

use glam::DVec2;

/// A feature's first and last vertex, which are the same if it is a vertex.
type FeatureEnds = [DVec2; 2];

/// A point with rational coordinates, kept as whole numbers.
#[derive(Clone, Copy)]
struct RationalPoint {
    numerator: DVec2,
    denominator: f64,
}

impl RationalPoint {
    /// The rational form of a point whose coordinates are whole numbers.
    fn from_integers(point: DVec2) -> Self {
        Self { numerator: point, denominator: 1.0 }
    }

    /// The vector from `point` to this point, multiplied by the denominator so that it stays whole. That changes no
    /// sign.
    fn scaled_offset_from(self, point: DVec2) -> DVec2 {
        self.numerator - point * self.denominator
    }
}

/// The number of moves that the walk takes from the vertices in `start` to the answer. `None` if a step has two right
/// answers, or the shapes are not far enough apart for a drawing to show the gap.
pub(super) fn count_moves([a, b]: &[Vec<DVec2>; 2], start: [usize; 2]) -> Option<u32> {
    // A position numbers the features in order round a polygon: 0 is v0, 1 is e0, 2 is v1 and so on.
    let mut positions = start.map(|vertex| 2 * vertex);
    let ends =
        |polygon: &[DVec2], position: usize| [polygon[position / 2], polygon[position.div_ceil(2) % polygon.len()]];
    // Only shapes that overlap can lead this walk round in a circle.
    for moves in 0..4 * (a.len() + b.len()) as u32 {
        let ([on_a, on_b], has_visible_gap) = closest_points(ends(a, positions[0]), ends(b, positions[1]))?;
        let mut next = [next_position(a, positions[0], on_b)?, positions[1]];
        if next == positions {
            next[1] = next_position(b, positions[1], on_a)?;
        }
        if next == positions {
            // Two edges that are not parallel both stay only if they cross.
            return (has_visible_gap && positions.iter().any(|position| position.is_multiple_of(2))).then_some(moves);
        }
        positions = next;
    }
    None
}

/// The closest points of two features, and whether they are far enough apart for a drawing to show a gap. `None` for
/// parallel edges, whose closest points need not be unique.
fn closest_points(a: FeatureEnds, b: FeatureEnds) -> Option<([RationalPoint; 2], bool)> {
    if a[0] != a[1] && b[0] != b[1] && (a[1] - a[0]).perp_dot(b[1] - b[0]) == 0.0 {
        return None;
    }
    // Segments that do not cross are closest at an end of one of them.
    let (mut best, mut least) = (None, [1.0, 0.0]);
    for (end, other, side) in [(a[0], b, 0), (a[1], b, 0), (b[0], a, 1), (b[1], a, 1)] {
        let foot = nearest_point_on(other, end);
        // The squared distance is kept as a numerator and a denominator.
        let squared = [foot.scaled_offset_from(end).length_squared() / foot.denominator, foot.denominator];
        if squared[0] * least[1] < least[0] * squared[1] {
            let mut points = [foot; 2];
            points[side] = RationalPoint::from_integers(end);
            (best, least) = (Some(points), squared);
        }
    }
    Some((best?, least[0] >= 2.0 * least[1]))
}

/// The point of a vertex or an edge that is nearest to `point`.
fn nearest_point_on([start, end]: FeatureEnds, point: DVec2) -> RationalPoint {
    let (along, denominator) = ((point - start).dot(end - start), (end - start).length_squared());
    if along <= 0.0 {
        RationalPoint::from_integers(start)
    } else if along >= denominator {
        RationalPoint::from_integers(end)
    } else {
        RationalPoint { numerator: start * denominator + (end - start) * along, denominator }
    }
}

/// Tests `point` against the Voronoi region of the feature at `position`, and returns the position that the walk goes
/// to. That is `position` itself if the point is inside the region. `None` if the test has more than one right answer.
fn next_position(polygon: &[DVec2], position: usize, point: RationalPoint) -> Option<usize> {
    let count = polygon.len();
    let [before, here, after] = [count - 1, 0, 1].map(|ahead| polygon[(position / 2 + ahead) % count]);
    let offset = point.scaled_offset_from(here);
    let is_behind = (after - here).perp_dot(offset) >= 0.0;
    let (back, forward, is_behind) = if position.is_multiple_of(2) {
        (offset.dot(before - here), offset.dot(after - here), is_behind && (here - before).perp_dot(offset) >= 0.0)
    } else {
        (offset.dot(here - after), point.scaled_offset_from(after).dot(after - here), is_behind)
    };
    // From behind a feature, a jump to any nearer one is valid, so there is always a choice.
    if is_behind || back == 0.0 || forward == 0.0 || (back > 0.0 && forward > 0.0) {
        return None;
    }
    Some((position + 2 * count + usize::from(forward > 0.0) - usize::from(back > 0.0)) % (2 * count))
}
