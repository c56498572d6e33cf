//! Follows the Lin-Canny walk in whole numbers, to see whether it leaves a student any choice.

use glam::DVec2;

/// A feature's first and last vertex, which are the same if it is a vertex.
type Ends = [DVec2; 2];

/// The point `scaled / scale`, kept as whole numbers.
#[derive(Clone, Copy)]
struct Fraction {
    scaled: DVec2,
    scale: f64,
}

impl Fraction {
    fn whole(scaled: DVec2) -> Self {
        Self { scaled, scale: 1.0 }
    }

    /// The vector from `point` to this one, times the scale, which changes no sign.
    fn seen_from(self, point: DVec2) -> DVec2 {
        self.scaled - point * self.scale
    }
}

/// The moves from these vertices to the answer. `None` if a step has two right answers, or the shapes are not apart.
pub(super) fn moves([a, b]: &[Vec<DVec2>; 2], start: [usize; 2]) -> Option<u32> {
    // Places count features round a polygon: v0, e0, v1 and so on.
    let mut places = start.map(|vertex| 2 * vertex);
    let ends = |polygon: &[DVec2], place: usize| [polygon[place / 2], polygon[place.div_ceil(2) % polygon.len()]];
    // Only shapes that overlap can lead this walk round in a circle.
    for moves in 0..4 * (a.len() + b.len()) as u32 {
        let ([on_a, on_b], is_clear) = closest(ends(a, places[0]), ends(b, places[1]))?;
        let mut next = [next_place(a, places[0], on_b)?, places[1]];
        if next == places {
            next[1] = next_place(b, places[1], on_a)?;
        }
        if next == places {
            // Two edges that are not parallel both stay only if they cross.
            return (is_clear && places.iter().any(|place| place.is_multiple_of(2))).then_some(moves);
        }
        places = next;
    }
    None
}

/// Two features' closest points, and whether a drawing shows a gap between them. Parallel edges have no one answer.
fn closest(a: Ends, b: Ends) -> Option<([Fraction; 2], bool)> {
    if a[0] != a[1] && b[0] != b[1] && (a[1] - a[0]).perp_dot(b[1] - b[0]) == 0.0 {
        return None;
    }
    // Segments that do not cross are closest at an end of one of them.
    let (mut best, mut least) = (None, [1.0, 0.0]);
    for (end, other, side) in [(a[0], b, 0), (a[1], b, 0), (b[0], a, 1), (b[1], a, 1)] {
        let foot = nearest_on(other, end);
        let squared = [foot.seen_from(end).length_squared() / foot.scale, foot.scale];
        if squared[0] * least[1] < least[0] * squared[1] {
            let mut points = [foot; 2];
            points[side] = Fraction::whole(end);
            (best, least) = (Some(points), squared);
        }
    }
    Some((best?, least[0] >= 2.0 * least[1]))
}

fn nearest_on([start, end]: Ends, point: DVec2) -> Fraction {
    let (along, scale) = ((point - start).dot(end - start), (end - start).length_squared());
    if along <= 0.0 {
        Fraction::whole(start)
    } else if along >= scale {
        Fraction::whole(end)
    } else {
        Fraction { scaled: start * scale + (end - start) * along, scale }
    }
}

/// Where the test of a feature's region sends the walk, if there is just one right answer.
fn next_place(polygon: &[DVec2], place: usize, point: Fraction) -> Option<usize> {
    let count = polygon.len();
    let [before, here, after] = [count - 1, 0, 1].map(|ahead| polygon[(place / 2 + ahead) % count]);
    let offset = point.seen_from(here);
    let is_behind = (after - here).perp_dot(offset) >= 0.0;
    let (back, forward, is_behind) = if place.is_multiple_of(2) {
        (offset.dot(before - here), offset.dot(after - here), is_behind && (here - before).perp_dot(offset) >= 0.0)
    } else {
        (offset.dot(here - after), point.seen_from(after).dot(after - here), is_behind)
    };
    // From behind a feature, a jump to any nearer one is valid, so there is always a choice.
    if is_behind || back == 0.0 || forward == 0.0 || (back > 0.0 && forward > 0.0) {
        return None;
    }
    Some((place + 2 * count + usize::from(forward > 0.0) - usize::from(back > 0.0)) % (2 * count))
}
