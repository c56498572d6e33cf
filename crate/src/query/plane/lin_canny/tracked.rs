//! The two features that a walk is on, and the tests that it makes on them.

use super::Budget;
use crate::geometry::{Corner, Feature, Polygon, vector::direction_and_length};
use crate::query::events::{Boundary, RegionTest, Verdict};
use crate::query::plane::closest_points::{ClosestPoints, closest_points};
use crate::query::plane::{Answer, Pair, voronoi};
use crate::query::{Event, Side, Stop, Trace};

/// Where one shape's closest point lies, relative to the Voronoi region of the other shape's feature.
#[derive(Clone, Copy)]
#[repr(u32)] // A plain tag lets the compiler go straight from a test to its move.
pub(super) enum RegionOutcome {
    /// In the feature's region.
    Inside,
    /// Across the ray that the region shares with this neighbour.
    Beside(Feature),
    /// Behind the feature on this side. The walk should jump to this edge, which faces the point.
    Behind(Side, Feature),
    /// Behind the feature, and the budget allows no search for the edge that faces it.
    TooFar,
    /// On the feature, or inside its shape.
    Meeting,
}

/// A feature of each shape, with their closest points.
pub(crate) struct TrackedFeatures<'a> {
    pair: &'a Pair<'a>,
    features: [Feature; 2],
    corners: [Corner; 2],
    pub closest: ClosestPoints,
}

impl<'a> TrackedFeatures<'a> {
    /// Finds the closest points of a feature of A and a feature of B.
    #[inline(always)]
    pub fn measure(pair: &'a Pair<'a>, features: [Feature; 2], trace: &mut impl Trace) -> Self {
        let corners = [pair.corner_a(features[0].index()), pair.corner_b(features[1].index())];
        let edges =
            u32::from(matches!(features[0], Feature::Edge(_))) + u32::from(matches!(features[1], Feature::Edge(_)));
        trace.dots(3 * edges);
        Self { pair, features, corners, closest: closest_points(features, &corners[0], &corners[1], pair.rounding) }
    }

    /// Whether the features touch or cross, to within rounding.
    #[inline]
    pub fn features_meet(&self) -> bool {
        self.closest.clearance <= self.pair.contact_margin()
    }

    /// The boundary of `side`'s region that the other side's closest point is beyond, if any.
    #[inline(always)]
    pub fn violated_boundary(&self, side: Side, trace: &mut impl Trace) -> Option<Boundary> {
        let (ClosestPoints { places, toward, noise, .. }, own) = (self.closest, side as usize);
        let toward = if side == Side::A { toward } else { -toward };
        voronoi::violated_boundary(
            self.polygon(side),
            self.features[own],
            &self.corners[own],
            places[own],
            toward,
            noise,
            trace,
        )
    }

    /// Tests `side`'s region against the other side's closest point, unless the features meet, and records the verdict.
    /// For a point behind the feature it also finds the edge to jump to, but on a brief `budget` it gives up and
    /// records nothing.
    #[inline(always)]
    pub(super) fn test_region(&self, side: Side, budget: Budget, trace: &mut impl Trace) -> RegionOutcome {
        let (pair, features) = (self.pair, self.features);
        if self.features_meet() {
            trace.record(|| Event::FeaturesMeet { features, points: self.closest.lifted() });
            return RegionOutcome::Meeting;
        }
        let (found, verdict) = match self.violated_boundary(side, trace) {
            None => (RegionOutcome::Inside, Verdict::Inside),
            Some(Boundary::Behind) if budget.is_brief => return RegionOutcome::TooFar,
            Some(Boundary::Behind) => {
                let [on_a, on_b] = self.closest.points;
                let point = if side == Side::A { on_b } else { pair.b_to_a.unrotate(on_a - pair.b_to_a.position) };
                match voronoi::edge_facing(self.polygon(side), point, pair.contact_margin(), &mut trace.log()) {
                    Some(edge) => (RegionOutcome::Behind(side, edge), Verdict::Move(Boundary::Behind, edge)),
                    None => (RegionOutcome::Meeting, Verdict::Overlap),
                }
            }
            Some(ray) => {
                let next = voronoi::neighbour(self.polygon(side), features[side as usize], ray);
                (RegionOutcome::Beside(next), Verdict::Move(ray, next))
            }
        };
        trace.record(|| Event::Region(RegionTest { side, features, points: self.closest.lifted(), verdict }));
        found
    }

    /// The distance, points and normal between the two features, as a query's answer.
    #[inline(always)]
    pub fn answer(&self, iterations: u32, stop: Stop) -> Answer {
        let ClosestPoints { points, toward, clearance, along_normal, .. } = self.closest;
        let (normal, gap) = if along_normal { (toward, clearance) } else { direction_and_length(toward) };
        Answer { gap, points, normal, features: self.features, iterations, stop }
    }

    #[inline]
    fn polygon(&self, side: Side) -> &Polygon {
        if side == Side::A { &self.pair.a.polygon } else { &self.pair.b.polygon }
    }
}
