//! Which test decides a step of the walk. The sentence, the working and the picture all show that one.

use super::closest::ClosestPointsWorking;
use crate::geometry::Feature::{self, Edge, Face, Vertex};
use crate::lesson::notation::Notation;
use crate::lesson::region::{RegionBoundary, edge_vector, region_boundaries};
use crate::query::events::{Boundary, RegionTest, Verdict};

/// The arithmetic on which a region test's verdict rests.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    /// The test of the boundary that the walk crossed or, if the feature stays, of the one that the point is nearest to
    /// crossing.
    Boundary(RegionBoundary),
    /// The other shape's edge was clipped at a wall of the face's region. It leaves that region as it runs from the
    /// first of its `ends` to the second.
    Clipped { ends: [u32; 2], is_level: bool },
    /// No boundary decides, because the shape is one point, both features are faces, or the point is behind a flat corner.
    NoTest,
}

impl Reason {
    pub fn of(notation: Notation, test: &RegionTest) -> Self {
        let mut boundaries = region_boundaries(notation.shapes, test).into_iter();
        let nearer = |best: RegionBoundary, each: RegionBoundary| {
            if each.distance_beyond(notation) > best.distance_beyond(notation) { each } else { best }
        };
        let boundary = match crossed_boundary(test) {
            Some(crossed) => boundaries.find(|boundary| boundary.toward == crossed),
            None => boundaries.reduce(nearer),
        };
        let Some(boundary) = boundary.filter(|_| !matches!(test.features, [Face(_), Face(_)])) else {
            return Self::NoTest;
        };
        let closest = ClosestPointsWorking { notation, features: test.features, points: test.points };
        if closest.clipping_face() != Some(test.side) || !matches!(test.verdict, Verdict::Move(_, Edge(_))) {
            return Self::Boundary(boundary);
        }
        let (other, [start, end]) = (test.side.other(), closest.edge_vertices(test.side.other()));
        let along = edge_vector(notation.shapes, other, [start, end]).1;
        let rise = notation.dot_or_zero(test.points[other as usize] - test.points[test.side as usize], along);
        let leaves_forwards = if rise == 0.0 { along.dot(boundary.along) > 0.0 } else { rise < 0.0 };
        Self::Clipped { ends: if leaves_forwards { [start, end] } else { [end, start] }, is_level: rise == 0.0 }
    }
}

/// The boundary that the walk crossed: `None` if it stayed, `Some(None)` for the side behind the feature, and otherwise
/// the neighbour that it moved to.
pub(super) fn crossed_boundary(test: &RegionTest) -> Option<Option<Feature>> {
    match test.verdict {
        Verdict::Inside => None,
        Verdict::Move(Boundary::Behind, _) | Verdict::Overlap => Some(None),
        Verdict::Move(_, to) => Some(Some(to)),
    }
}

/// How many boundaries with neighbouring features the tested point is past.
pub(super) fn crossed_boundary_count(notation: Notation, test: &RegionTest) -> usize {
    let is_passed = |boundary: &&RegionBoundary| boundary.toward.is_some() && boundary.is_violated(notation);
    region_boundaries(notation.shapes, test).iter().filter(is_passed).count()
}

/// The rule by which the walk chose its move, in a sentence, for when the tests' signs leave more than one answer.
pub(super) fn tie_break_reason(notation: Notation, test: &RegionTest) -> &'static str {
    let (boundaries, taken) = (region_boundaries(notation.shapes, test), crossed_boundary(test));
    let violated = |boundary: &&RegionBoundary| boundary.is_violated(notation);
    let is_violated = boundaries.iter().filter(violated).any(|boundary| Some(boundary.toward) == taken);
    match (test.features[test.side as usize], taken.flatten()) {
        _ if taken.is_none() => "A value within rounding of 0 is a tie, and a tie is no reason to move",
        _ if matches!(test.features, [Face(_), Face(_)]) => {
            "The walk never holds two faces, and leaves one by its first edge"
        }
        (_, None) => "No neighbour is any nearer",
        _ if !is_violated => "The point is on that boundary, where the two features tie",
        _ if crossed_boundary_count(notation, test) == 1 => "The side behind counts only if no other test is above 0",
        (Vertex(_), _) if notation.shapes.vertex_count(test.side as usize) == 2 => {
            "A segment's two sides tie, and the one that faces the point wins"
        }
        (Vertex(_), _) => "The boundary that the point is farthest past wins, and in a tie either will do",
        (Edge(_), Some(Face(_))) => "Of two faces, the one that the point is farther in front of wins",
        _ => "The closest point lies on this neighbour already, so it wins",
    }
}
