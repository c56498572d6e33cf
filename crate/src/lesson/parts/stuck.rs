//! Where a single walk along two whole outlines comes to rest. Between concave ones that need not be the closest place.

use crate::lesson::working::nearest_on;
use glam::DVec2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stuck {
    pub edges: [usize; 2],
    pub points: [DVec2; 2],
}

pub(super) fn ends(outline: &[DVec2], edge: usize) -> [DVec2; 2] {
    [outline[edge], outline[(edge + 1) % outline.len()]]
}

impl Stuck {
    /// Goes downhill from e0 and e0. The outlines must be apart.
    pub(super) fn find(outlines: &[Vec<DVec2>; 2]) -> Self {
        let mut held = Self::at(outlines, [0, 0]);
        while let Some(nearer) = held.neighbours(outlines).into_iter().find(|next| next.distance() < held.distance()) {
            held = nearer;
        }
        held
    }

    fn at(outlines: &[Vec<DVec2>; 2], edges: [usize; 2]) -> Self {
        let [a, b] = [0, 1].map(|side| ends(&outlines[side], edges[side]).map(|end| end.extend(0.0)));
        let pairs =
            [a.map(|end| [end, nearest_on(end, b)]), b.map(|end| [nearest_on(end, a), end])].into_iter().flatten();
        let pairs = pairs.map(|points| Self { edges, points: points.map(|point| point.truncate()) });
        pairs.reduce(|best, pair| if pair.distance() < best.distance() { pair } else { best }).expect("there are four")
    }

    /// With A's edge before and after, and then B's. An edge of no length is passed over.
    pub(super) fn neighbours(self, outlines: &[Vec<DVec2>; 2]) -> [Self; 4] {
        [(0, false), (0, true), (1, false), (1, true)].map(|(side, is_after)| {
            let (outline, count, mut edges) = (&outlines[side], outlines[side].len(), self.edges);
            let mut others =
                (1..count).map(|steps| (self.edges[side] + if is_after { steps } else { count - steps }) % count);
            edges[side] = others.find(|&edge| outline[edge] != outline[(edge + 1) % count]).unwrap_or(edges[side]);
            Self::at(outlines, edges)
        })
    }

    pub fn distance(self) -> f64 {
        crate::geometry::vector::split(self.points[1] - self.points[0]).1
    }
}
