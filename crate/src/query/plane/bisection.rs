//! Finds the closest vertices of separated polygons in O(log n + log m), the bound of Edelsbrunner (1985).
//!
//! The unknown is the direction from A's closest point to B's. A polygon's edges are sorted by their normals, so a
//! range of directions is a range of vertices on each, and one cross product rules out half of one range.

use super::Pair;
use crate::geometry::vector::{outward_normal, rescaled};
use crate::geometry::{Feature, Polygon};
use crate::query::{Event, Trace};
use glam::DVec2;

/// The vertices of one polygon that may still be closest: `first`, and the ends of the `edges` edges that follow it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct VertexRange {
    pub first: u32,
    pub edges: u32,
}

/// One step of the bisection, which halved one span.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BisectionStep {
    /// The shape whose span was halved: 0 for A, and 1 for B.
    pub side: usize,
    /// The middle vertices of the two spans. The line between them decided which half to keep.
    pub middles: [u32; 2],
    /// Whether the counter-clockwise half was kept.
    pub is_after: bool,
}

impl VertexRange {
    /// The span from vertex `first` counter-clockwise to vertex `last`.
    fn between(polygon: &Polygon, first: u32, last: u32) -> Self {
        Self { first, edges: polygon.wrap_index(last + polygon.len() - first) }
    }

    /// The vertex at which the span's middle edge starts.
    pub fn middle(self, polygon: &Polygon) -> u32 {
        polygon.wrap_index(self.first + self.edges / 2)
    }

    /// The part of the span after its middle edge, or the part before it.
    fn half(self, polygon: &Polygon, is_after: bool) -> Self {
        let skipped = self.edges / 2 + 1;
        let after = Self { first: polygon.wrap_index(self.first + skipped), edges: self.edges - skipped };
        if is_after { after } else { Self { edges: self.edges / 2, ..self } }
    }
}

/// Bisects for the closest features. Returns a pair at or beside them, and the number of halvings. For overlapping
/// shapes the pair is arbitrary.
///
/// `toward` runs from any point of A to any point of B, so the answer is within a quarter turn of it.
#[inline(never)]
pub(super) fn narrow(pair: &Pair, toward: DVec2, trace: &mut impl Trace) -> ([Feature; 2], u32) {
    let (a, b) = (&pair.a.polygon, &pair.b.polygon);
    let gap = |[i, j]: [u32; 2]| pair.corner_b(j).point - pair.corner_a(i).point;

    // Bracket the direction: it lies between `toward` and the line that joins the vertices facing that way.
    let (near, toward) = (pair.facing_corners(toward), rescaled(toward));
    let joining = rescaled(gap(near));
    let turns_left = toward.perp_dot(joining) >= 0.0;
    let quarter_turn = if turns_left { toward.perp() } else { -toward.perp() };
    let limit = if toward.dot(joining) > 0.0 { joining } else { quarter_turn };
    let far = pair.facing_corners(limit);
    let ([mut low, mut high], [from, to]) =
        if turns_left { ([toward, limit], [near, far]) } else { ([limit, toward], [far, near]) };
    let mut spans = [VertexRange::between(a, from[0], to[0]), VertexRange::between(b, from[1], to[1])];
    trace.supports(4);
    trace.dots(2);
    trace.record(|| Event::Bracket { spans, directions: [low, high], tested: None });

    // Halve one range at a time.
    let mut halvings = 0;
    while spans[0].edges + spans[1].edges > 0 {
        let middles = [spans[0].middle(a), spans[1].middle(b)];
        let (of_a, of_b) =
            (outward_normal(pair.corner_a(middles[0]).outgoing), -outward_normal(pair.corner_b(middles[1]).outgoing));
        let joining = gap(middles);
        let (side, is_after);
        if spans[0].edges > 0 && spans[1].edges > 0 {
            // The line between the middle vertices points towards the answer. If it points past the earlier of the two
            // normals, the answer is past that normal. If not, it is before the later one.
            let a_is_earlier = of_a.perp_dot(of_b) >= 0.0;
            is_after = if a_is_earlier { of_a } else { of_b }.perp_dot(joining) > 0.0;
            side = usize::from(a_is_earlier != is_after);
        } else {
            // One vertex is settled, but only for directions inside the bracket.
            side = usize::from(spans[0].edges == 0);
            let normal = if side == 0 { of_a } else { of_b };
            is_after = low.perp_dot(normal) < 0.0 || (normal.perp_dot(high) > 0.0 && normal.perp_dot(joining) > 0.0);
        }
        let normal = if side == 0 { of_a } else { of_b };
        if is_after && low.perp_dot(normal) > 0.0 {
            low = normal;
        } else if !is_after && normal.perp_dot(high) > 0.0 {
            high = normal;
        }
        if side == 0 {
            spans[0] = spans[0].half(a, is_after);
        } else {
            spans[1] = spans[1].half(b, is_after);
        }
        halvings += 1;
        trace.dots(3);
        trace.record(|| Event::Bracket {
            spans,
            directions: [low, high],
            tested: Some(BisectionStep { side, middles, is_after }),
        });
    }
    trace.dots(4);
    (features_at(pair, [spans[0].first, spans[1].first], low, high), halvings)
}

/// The features to walk from, once the bisection has narrowed to vertices `i` and `j` and directions `low` to `high`.
///
/// If the line between the two vertices leaves that bracket, the answer is on the edge whose normal is that end of the
/// bracket. A walk from the far end of a long edge would otherwise go a long way round the other shape.
fn features_at(pair: &Pair, [i, j]: [u32; 2], low: DVec2, high: DVec2) -> [Feature; 2] {
    let (a, b) = (pair.corner_a(i), pair.corner_b(j));
    let joining = b.point - a.point;
    let (end, of_a, of_b, edges) = if low.perp_dot(joining) < 0.0 {
        (low, a.incoming, b.incoming, [pair.a.polygon.before(i), pair.b.polygon.before(j)])
    } else if joining.perp_dot(high) < 0.0 {
        (high, a.outgoing, b.outgoing, [i, j])
    } else {
        return [Feature::Vertex(i), Feature::Vertex(j)];
    };
    // How far an edge's normal is from that end of the bracket. A lone point has no edges.
    let miss = |normal: DVec2| if normal.dot(end) > 0.0 { normal.perp_dot(end).abs() } else { f64::MAX };
    match (miss(outward_normal(of_a)), miss(-outward_normal(of_b))) {
        (f64::MAX, f64::MAX) => [Feature::Vertex(i), Feature::Vertex(j)],
        (on_a, on_b) if on_a <= on_b => [Feature::Edge(edges[0]), Feature::Vertex(j)],
        _ => [Feature::Vertex(i), Feature::Edge(edges[1])],
    }
}
