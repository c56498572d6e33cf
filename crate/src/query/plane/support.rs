//! The support function of A − B: its farthest point in a direction.

use super::Pair;
use crate::geometry::{Polygon, Shape};
use crate::query::{Trace, difference};
use glam::DVec2;

/// A climb longer than this turns into a bisection, so a support call is never worse than O(log n).
const MAX_CLIMB: u32 = 6;

pub(super) type Vertex = difference::Vertex<DVec2>;

/// The Minkowski difference A − B.
///
/// It remembers its last support point, from which the next is usually a short climb (Cameron 1997).
pub(super) struct Difference<'a> {
    pub pair: &'a Pair<'a>,
    /// Added to the shapes' cores. GJK leaves it at zero and subtracts the radii afterwards, which is exact.
    radii: [f64; 2],
    pub last: Vertex,
}

impl<'a> Difference<'a> {
    /// The difference of the shapes without their rounding radii.
    pub fn of_cores(pair: &'a Pair<'a>) -> Self {
        Self { pair, radii: [0.0; 2], last: Vertex::default() }
    }

    /// The difference of the shapes with their rounding radii.
    pub fn of_whole_shapes(pair: &'a Pair<'a>) -> Self {
        Self { radii: [pair.a.radius, pair.b.radius], ..Self::of_cores(pair) }
    }

    /// A's vertex `corners[0]` minus B's vertex `corners[1]`, without the radii. The next climb starts from there.
    pub fn at(&mut self, corners: [u32; 2]) -> Vertex {
        let (a, b) = (self.pair.a.polygon.corner(corners[0]), self.pair.b.polygon.corner(corners[1]));
        self.remember(a.point, self.pair.b_to_a.point_to_world(b.point), corners)
    }

    /// The farthest point of A − B along `direction`, from which the next climb starts. The direction must be a unit
    /// vector if the radii are included or a shape is a curve.
    #[inline(always)]
    pub fn support(&mut self, direction: DVec2, trace: &mut impl Trace) -> Vertex {
        let Pair { a, b, b_to_a, .. } = self.pair;
        let (on_a, i) = farthest(self.pair, a, direction, self.last.corners[0], trace);
        let (on_b, j) = farthest(self.pair, b, b_to_a.unrotate(-direction), self.last.corners[1], trace);
        self.remember(on_a + self.radii[0] * direction, b_to_a.point_to_world(on_b) - self.radii[1] * direction, [i, j])
    }

    /// Makes the next numbered vertex of A − B from a point of each shape, and keeps it as the start of the next climb.
    fn remember(&mut self, on_a: DVec2, on_b: DVec2, corners: [u32; 2]) -> Vertex {
        self.last = Vertex { point: on_a - on_b, on_a, corners, number: self.last.number + 1 };
        self.last
    }
}

/// The farthest point of one shape's core along `direction`, in the shape's own frame, and its vertex's index, climbing
/// from vertex `from`. A curve gives index 0, and if its point is not finite it gives its centre and sets
/// `has_bad_support`.
fn farthest(pair: &Pair, shape: &Shape, direction: DVec2, from: u32, trace: &mut impl Trace) -> (DVec2, u32) {
    if let Some(curve) = &shape.curve {
        trace.supports(1);
        trace.dots(1);
        let point = curve.support(direction);
        if !point.is_finite() {
            pair.has_bad_support.set(true);
        }
        return (if point.is_finite() { point } else { shape.centre }, 0);
    }
    let index = climb(&shape.polygon, direction, from, trace);
    (shape.polygon.corner(index).point, index)
}

/// The corner farthest along `direction`, found by following edges uphill from corner `index`. A climb that is long, or
/// stuck on a flat corner, ends with a search by the edges' angles.
#[inline]
pub(super) fn climb(polygon: &Polygon, direction: DVec2, mut index: u32, trace: &mut impl Trace) -> u32 {
    trace.supports(1);
    for _ in 0..MAX_CLIMB {
        let corner = polygon.corner(index);
        trace.dots(1);
        if corner.outgoing.dot(direction) > 0.0 {
            index = polygon.after(index);
            continue;
        }
        trace.dots(1);
        if corner.incoming.dot(direction) < 0.0 {
            index = polygon.before(index);
        } else if polygon.has_flat_corner && corner.is_flat_facing_away(direction) {
            // Both edges look level, but this flat corner is the lowest point and not the highest.
            break;
        } else {
            return index;
        }
    }
    trace.dots(2);
    polygon.farthest(direction)
}
