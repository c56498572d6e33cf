//! Where a single walk along two whole outlines stops. Between concave outlines that need not be the closest place.

use crate::lesson::notation::nearest_on_segment;
use glam::DVec2;

/// An edge of each outline, and their closest points. The walk stops at a pair that no neighbouring edge improves on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LocalMinimum {
    pub edges: [usize; 2],
    pub points: [DVec2; 2],
}

/// The two ends of an outline's edge.
pub(super) fn edge_ends(outline: &[DVec2], edge: usize) -> [DVec2; 2] {
    [outline[edge], outline[(edge + 1) % outline.len()]]
}

impl LocalMinimum {
    /// Walks from the first edge of each outline to nearer neighbours until there is none. The outlines must be apart.
    pub(super) fn find(outlines: &[Vec<DVec2>; 2]) -> Self {
        let mut held = Self::between_edges(outlines, [0, 0]);
        while let Some(nearer) = held.neighbours(outlines).into_iter().find(|next| next.distance() < held.distance()) {
            held = nearer;
        }
        held
    }

    /// Finds the closest points of one edge of each outline. The edges must not cross.
    fn between_edges(outlines: &[Vec<DVec2>; 2], edges: [usize; 2]) -> Self {
        let [a, b] = [0, 1].map(|side| edge_ends(&outlines[side], edges[side]).map(|end| end.extend(0.0)));
        let pairs = [a.map(|end| [end, nearest_on_segment(end, b)]), b.map(|end| [nearest_on_segment(end, a), end])]
            .into_iter()
            .flatten();
        let pairs = pairs.map(|points| Self { edges, points: points.map(|point| point.truncate()) });
        pairs.reduce(|best, pair| if pair.distance() < best.distance() { pair } else { best }).expect("there are four")
    }

    /// The four pairs that are one move away: with A's previous and next edge, and then B's. Edges of no length are
    /// skipped.
    pub(super) fn neighbours(self, outlines: &[Vec<DVec2>; 2]) -> [Self; 4] {
        [(0, false), (0, true), (1, false), (1, true)].map(|(side, is_after)| {
            let (outline, count, mut edges) = (&outlines[side], outlines[side].len(), self.edges);
            let mut others =
                (1..count).map(|steps| (self.edges[side] + if is_after { steps } else { count - steps }) % count);
            edges[side] = others.find(|&edge| outline[edge] != outline[(edge + 1) % count]).unwrap_or(edges[side]);
            Self::between_edges(outlines, edges)
        })
    }

    /// The distance between the two closest points.
    pub fn distance(self) -> f64 {
        crate::geometry::vector::direction_and_length(self.points[1] - self.points[0]).1
    }
}
