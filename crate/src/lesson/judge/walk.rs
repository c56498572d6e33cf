//! What makes a step of the Lin-Canny walk valid.

use super::{Correction, Fault, Judge, Ruling};
use crate::geometry::Feature;
use crate::geometry::space::vector::direction_and_length;
use crate::lesson::Working;
use crate::lesson::notation::nearest_on_segment;
use crate::lesson::region::{RegionBoundary, region_boundaries};
use crate::lesson::step::QueryStep;
use crate::lesson::words::{feature_name, letter, point_name};
use crate::query::Side;
use crate::query::events::{Boundary, RegionTest, Verdict};
use glam::DVec3;

const SIDES: [Side; 2] = [Side::A, Side::B];

/// Where a program's claimed steps of the Lin-Canny walk have led so far.
#[derive(Default)]
pub(super) struct ClaimedWalk {
    features: Option<[Feature; 2]>,
    /// Whether a step of an unknown kind, which may have chosen other features, has been skipped.
    pub may_have_moved: bool,
}

impl Judge<'_> {
    /// Starts the walk afresh from `features`, or rules against the step if a shape has no such feature.
    pub(super) fn rule_on_first_features(&mut self, features: [Feature; 2]) -> Ruling {
        self.reject_missing_feature(features).unwrap_or_else(|| {
            self.walk = ClaimedWalk { features: Some(features), may_have_moved: false };
            Ruling::default()
        })
    }

    /// Returns `length`, which was measured against `edge`, or 0 if rounding alone could explain it. A short edge's
    /// direction is inexact, and the error grows with the length of `offset`.
    fn zero_if_rounding(&self, length: f64, offset: DVec3, edge: DVec3) -> f64 {
        let leverage = direction_and_length(offset).1 / direction_and_length(edge).1;
        if length.abs() > self.slack * (1.0 + leverage) { length } else { 0.0 }
    }

    /// The signed distance of the tested point beyond a region's boundary, or 0 if that is within rounding.
    fn distance_beyond(&self, boundary: &RegionBoundary) -> f64 {
        self.zero_if_rounding(
            boundary.offset.dot(direction_and_length(boundary.along).0),
            boundary.offset,
            boundary.along,
        )
    }

    /// A ruling against the step if its shape does not have one of `features`.
    fn reject_missing_feature(&self, features: [Feature; 2]) -> Option<Ruling> {
        let side = SIDES
            .into_iter()
            .find(|&side| !self.notation.shapes.has_feature(side as usize, features[side as usize]))?;
        let last = self.notation.shapes.vertex_count(side as usize) - 1;
        Some(Ruling::wrong(format!(
            "{} has no {}: its features count from 0 to {last}",
            letter(side),
            features[side as usize]
        )))
    }

    /// Rules on the claim that a region test leads the walk to `next`, and goes on from there even if the move is
    /// wrong. The program may also have said which side it `tested`, and which features it `held` before.
    pub(super) fn rule_on_region_test(
        &mut self,
        next: [Feature; 2],
        tested: Option<Side>,
        held: Option<[Feature; 2]>,
    ) -> Ruling {
        let held = held.filter(|_| std::mem::take(&mut self.walk.may_have_moved) || self.walk.features.is_none());
        let Some(now) = held.or(self.walk.features) else {
            // With no start, the first features that are reported serve as one.
            return self.rule_on_first_features(next);
        };
        if let Some(ruling) = self.reject_missing_feature(now).or_else(|| self.reject_missing_feature(next)) {
            return ruling;
        }
        self.walk.features = Some(next);
        let moved: Vec<Side> = SIDES.into_iter().filter(|&side| now[side as usize] != next[side as usize]).collect();
        let may = |features, side: Side| self.may_move(features, side, next[side as usize]);
        let (side, is_valid) = match moved[..] {
            [] => {
                let side = tested.or(SIDES.into_iter().find(|&side| self.may_stay(now, side))).unwrap_or(Side::A);
                (side, self.may_stay(now, side))
            }
            [side] => (side, may(now, side)),
            // Both may move on one pair of points, or one after the other.
            _ if may(now, Side::A) => (Side::B, may(now, Side::B) || may([next[0], now[1]], Side::B)),
            _ => (Side::A, may(now, Side::B) && may([now[0], next[1]], Side::A)),
        };
        let (to, mut test) = (next[side as usize], self.staying_test(now, side, self.closest_point_pairs(now)[0]));
        let place = self
            .notation
            .shapes
            .neighbours(side as usize, now[side as usize])
            .iter()
            .position(|&neighbour| neighbour == to);
        if to != now[side as usize] {
            test.verdict =
                Verdict::Move(place.map_or(Boundary::Behind, |place| [Boundary::Previous, Boundary::Next][place]), to);
        }
        let is_valid = is_valid || self.feature_distance(now) <= self.slack;
        let mut working = Working::default();
        let fault = self.explain_move(&test, to, &mut working);
        // A walk may start anywhere, so it has made up for a wrong step once it is nearer than it was.
        let target = (self.feature_distance(now) - self.slack).max(self.truth.distance.unwrap_or(0.0) + self.slack);
        Ruling {
            step: Some(QueryStep::Region(test)),
            working,
            fault: (!is_valid).then_some(Fault { made_up_at: Some(target), ..fault }),
            reached: Some(self.feature_distance(next)),
        }
    }

    /// Gives the move still to be made from the program's last features, if the walk stopped too early.
    pub(super) fn write_unfinished_walk(&self, working: &mut Working) {
        let Some(now) = self.walk.features else { return };
        let Some(side) = SIDES.into_iter().find(|&side| !self.may_stay(now, side)) else { return };
        let (test, mut tests) = (self.staying_test(now, side, self.closest_point_pairs(now)[0]), Working::default());
        let fault = self.explain_move(&test, now[side as usize], &mut tests);
        working.block("The walk is not over");
        working.note(fault.sentence + ".");
        working.blocks.append(&mut tests.blocks);
    }

    /// A test of `side`'s region whose verdict is that the feature stays.
    fn staying_test(&self, features: [Feature; 2], side: Side, points: [DVec3; 2]) -> RegionTest {
        RegionTest { side, features, points, verdict: Verdict::Inside }
    }

    /// The two ends of an edge in world coordinates, or a vertex twice.
    fn feature_ends(&self, side: usize, feature: Feature) -> [DVec3; 2] {
        let corners = self.notation.shapes.corners(side, feature);
        [corners[0], corners[corners.len() - 1]].map(|corner| self.notation.shapes.vertex(side, corner))
    }

    /// The pairs of points on two features that are closest to within rounding, the best first. Parallel edges have
    /// several.
    fn closest_point_pairs(&self, features: [Feature; 2]) -> Vec<[DVec3; 2]> {
        let [a, b] = [0, 1].map(|side| self.feature_ends(side, features[side]));
        let straddles = |[from, to]: [DVec3; 2], ends: [DVec3; 2]| {
            Some(ends.map(|end| direction_and_length(to - from).0.cross(end - from).z))
                .filter(|[p, q]| p.min(*q) < 0.0 && p.max(*q) > 0.0)
        };
        let mut pairs: Vec<[DVec3; 2]> = a
            .map(|end| [end, nearest_on_segment(end, b)])
            .into_iter()
            .chain(b.map(|end| [nearest_on_segment(end, a), end]))
            .collect();
        pairs.extend(
            straddles(a, b).and(straddles(b, a)).map(|[start, end]| [a[0].lerp(a[1], start / (start - end)); 2]),
        );
        let length = |[from, to]: &[DVec3; 2]| direction_and_length(*to - *from).1;
        pairs.sort_by(|first, second| length(first).total_cmp(&length(second)));
        let least = length(&pairs[0]);
        pairs.retain(|pair| length(pair) <= least + self.slack);
        pairs
    }

    /// The distance between a feature of A and a feature of B.
    fn feature_distance(&self, features: [Feature; 2]) -> f64 {
        let [on_a, on_b] = self.closest_point_pairs(features)[0];
        direction_and_length(on_b - on_a).1
    }

    /// Whether a correct walk may keep `side`'s feature, because the other shape's closest point is in its region or
    /// inside its polygon.
    fn may_stay(&self, features: [Feature; 2], side: Side) -> bool {
        self.closest_point_pairs(features).into_iter().any(|points| {
            let is_inside = region_boundaries(self.notation.shapes, &self.staying_test(features, side, points))
                .iter()
                .all(|boundary| self.distance_beyond(boundary) <= 0.0);
            // A point inside the polygon is in no region, and the walk ends there.
            is_inside
                || (self.truth.distance <= Some(self.slack)
                    && self
                        .notation
                        .shapes
                        .facets(side as usize)
                        .all(|edge| self.height_above_edge(side, edge, points) <= 0.0))
        })
    }

    /// How far in front of `side`'s edge the other shape's point is, or 0 if that is within rounding.
    fn height_above_edge(&self, side: Side, edge: Feature, points: [DVec3; 2]) -> f64 {
        let [from, to] = self.feature_ends(side as usize, edge);
        let offset = points[side.other() as usize] - from;
        self.zero_if_rounding(offset.cross(direction_and_length(to - from).0).z, offset, to - from)
    }

    /// Whether a correct walk that holds `features` may replace `side`'s feature by `to`, with any choice at a tie.
    fn may_move(&self, features: [Feature; 2], side: Side, to: Feature) -> bool {
        let (mut next, from) = (features, features[side as usize]);
        next[side as usize] = to;
        let neighbours = self.notation.shapes.neighbours(side as usize, from);
        let is_no_farther = self.feature_distance(next) <= self.feature_distance(features) + self.slack;
        self.closest_point_pairs(features).into_iter().any(|points| {
            let boundaries = region_boundaries(self.notation.shapes, &self.staying_test(features, side, points));
            let is_beyond =
                boundaries.iter().any(|boundary| boundary.toward == Some(to) && self.distance_beyond(boundary) >= 0.0);
            let edges = if let Feature::Edge(_) = from { &[from][..] } else { &neighbours };
            let is_behind = edges.iter().all(|&edge| self.height_above_edge(side, edge, points) <= 0.0);
            match (from, to) {
                (Feature::Edge(_), _) if neighbours.contains(&to) => is_no_farther,
                (_, Feature::Edge(_)) => is_beyond || (is_behind && self.height_above_edge(side, to, points) >= 0.0),
                _ => is_behind && is_no_farther,
            }
        })
    }

    /// Writes the test of each boundary, and returns the fault that it would be to go to `to` against their verdict.
    fn explain_move(&self, test: &RegionTest, to: Feature, working: &mut Working) -> Fault {
        let (side, from, boundaries) =
            (test.side, test.features[test.side as usize], region_boundaries(self.notation.shapes, test));
        let (name, worst) = (
            |feature| feature_name(side, feature),
            boundaries
                .iter()
                .filter(|boundary| self.distance_beyond(boundary) > 0.0)
                .min_by_key(|boundary| boundary.toward.is_none()),
        );
        let right = match worst.map(|boundary| boundary.toward) {
            None => format!("stay at {}", name(from)),
            Some(Some(neighbour)) => format!("move from {} to {}", name(from), name(neighbour)),
            Some(None) => {
                format!("jump from {}, as the point is behind it, to an edge that faces the point", name(from))
            }
        };
        let taken = if to == from { "stay".into() } else { format!("go to {}", name(to)) };
        let point = self.notation.point(test.points[side.other() as usize]);
        working.block(format!("The region of {}", name(from)));
        working.equation(format!("{} = {point}", point_name(side.other())));
        let crossed = boundaries.iter().find(|boundary| boundary.toward == Some(to));
        let deciding = worst.or(crossed).or(boundaries.first()).map(|boundary| boundary.toward);
        for boundary in &boundaries {
            working
                .block(boundary.toward.map_or("Behind the edge".into(), |toward| format!("Towards {}", name(toward))));
            let equation = boundary.format_test(side, self.notation);
            if Some(boundary.toward) == deciding {
                working.deciding_equation_in_brief(equation);
            } else {
                working.equation(equation);
            }
        }
        let height = |edge: &Feature| self.height_above_edge(side, *edge, test.points);
        let facing = || self.notation.shapes.facets(side as usize).max_by(|p, q| height(p).total_cmp(&height(q)));
        let best = worst.and_then(|boundary| boundary.toward.or_else(facing)).unwrap_or(from);
        let [right_ends, wrong] = [best, to].map(|feature| self.feature_ends(side as usize, feature).to_vec());
        Fault {
            correction: Some(Correction { right: right_ends, wrong, is_in_difference: false }),
            ..Fault::new(format!("{} should {right}, and not {taken}", letter(side)))
        }
    }
}
