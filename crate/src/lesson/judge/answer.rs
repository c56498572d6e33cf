//! What makes an answer right.

use super::{Fault, Judge, Ruling};
use crate::geometry::space::vector::direction_and_length;
use crate::lesson::Working;
use crate::lesson::notation::{format_against_zero, format_distinctly};
use glam::DVec3;

impl Judge<'_> {
    /// Whether a distance or a depth is `truth` to within rounding.
    fn agrees(&self, given: f64, truth: f64) -> bool {
        (given - truth).abs() <= self.slack + 1e-7 * truth
    }

    /// Rules on a claimed distance, on whether the shapes are said to intersect, or on both.
    pub(super) fn rule_on_answer(&self, distance: Option<f64>, intersecting: Option<bool>) -> Ruling {
        let (truth, depth) = (self.truth.distance.unwrap_or(0.0), self.truth.depth.unwrap_or(0.0));
        let mut working = Working::default();
        working.block("The true answer");
        let [on_a, on_b] = [self.truth.point_a, self.truth.point_b].map(|point| DVec3::from(point.unwrap_or_default()));
        let [a, b] = [on_a, on_b].map(|point| self.notation.point(point));
        working.note(match (self.truth.intersecting, depth > 0.0) {
            (false, _) => format!("The closest points are {a} and {b}."),
            (true, true) => "The shapes overlap.".into(),
            (true, false) => format!("The shapes touch at {a}, and touching counts."),
        });
        let sentence = match (distance, intersecting) {
            (None, None) => {
                return Ruling::wrong("An answer needs a distance, a depth, or whether the shapes are intersecting");
            }
            (Some(given), _) if !self.agrees(given, truth) => {
                self.write_comparison(("true distance", truth), ("distance given", given), &mut working);
                let [truth, given] = format_distinctly([truth, given]);
                Some(format!("The distance should be {truth}, not {given}"))
            }
            _ => {
                let (name, length) = if depth > 0.0 { ("true depth", depth) } else { ("true distance", truth) };
                working.deciding_equation(format!("{name} {}", format_against_zero(length)));
                let is_clear = truth.max(depth) > self.slack || self.touch_without_rounding();
                intersecting.filter(|&given| given != self.truth.intersecting && is_clear).map(|given| {
                    let right = if given { "no: the shapes are apart" } else { "yes: the shapes share a point" };
                    format!("The answer should be {right}")
                })
            }
        };
        if sentence.is_some() && !self.truth.intersecting {
            self.write_unfinished_walk(&mut working);
            self.write_unfinished_search(&mut working);
        }
        Ruling { working, fault: sentence.map(Fault::new), ..Ruling::default() }
    }

    /// Rules on a claimed depth, and on the `normal` along which B is said to get clear soonest.
    pub(super) fn rule_on_depth(&self, depth: f64, normal: Option<DVec3>) -> Ruling {
        let (truth, mut working) = (self.truth.depth.unwrap_or(0.0), Working::default());
        working.block("The true depth");
        let right_normal = self.notation.direction(self.truth.normal.unwrap_or_default().into());
        working.note(match truth > 0.0 {
            true => format!("The shortest push that parts the shapes moves B along {right_normal}."),
            false => "The shapes do not overlap.".into(),
        });
        let push = normal.filter(|_| truth > self.slack).map(|normal| {
            let unit = direction_and_length(normal).0;
            if unit == DVec3::ZERO { f64::NAN } else { self.support_point(unit).dot(unit) }
        });
        let sentence = match push {
            _ if !self.agrees(depth, truth) => {
                self.write_comparison(("true depth", truth), ("depth given", depth), &mut working);
                self.write_unfinished_expansion(&mut working);
                let [truth, given] = format_distinctly([truth, depth]);
                Some(format!("The depth should be {truth}, not {given}"))
            }
            Some(push) if push.is_nan() => Some(format!("The normal should be {right_normal}, but it has no length")),
            // A slight turn of the normal is multiplied by the length of the edge that it belongs to.
            Some(push) if push > truth + 1e3 * self.slack => {
                self.write_comparison(("true depth", truth), ("push along the normal given", push), &mut working);
                Some(format!("The normal should be {right_normal}, along which B gets clear soonest"))
            }
            _ => {
                self.write_comparison(("true depth", truth), ("depth given", truth), &mut working);
                None
            }
        };
        Ruling { working, fault: sentence.map(Fault::new), ..Ruling::default() }
    }

    /// Whether the shapes touch in a way that no rounding could hide, because their coordinates are whole numbers.
    fn touch_without_rounding(&self) -> bool {
        let shapes = self.notation.shapes;
        let is_whole = |side| {
            (0..shapes.vertex_count(side))
                .map(|index| shapes.vertex(side, index))
                .all(|point| point == point.round() && point.length() < 1e6)
        };
        self.truth.distance == self.truth.depth && is_whole(0) && is_whole(1)
    }
}
