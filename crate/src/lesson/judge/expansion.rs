//! What makes a step of EPA valid.

use super::{Correction, Fault, Judge, Ruling};
use crate::geometry::hull;
use crate::geometry::space::vector::direction_and_length;
use crate::lesson::Working;
use crate::lesson::notation::format_against_zero;
use crate::lesson::step::QueryStep;
use crate::query::events::{Finding, Probe, Sample};
use glam::DVec3;

/// The polygon that a program's claimed steps of EPA have grown so far.
pub(super) struct ClaimedExpansion {
    corners: Vec<Sample>,
    /// Whether the program has reported every corner, without which its nearest edge cannot be known.
    is_complete: bool,
    /// The last support point, if it lay beyond its edge.
    beyond: Option<DVec3>,
}

/// The edge of the hull of `corners` that is nearest the origin, and its distance, or `None` if the hull has no area.
/// The origin must be inside.
fn nearest_edge(corners: &[Sample]) -> Option<([DVec3; 2], f64)> {
    let points: Vec<[f64; 2]> = corners.iter().map(|corner| corner.point().truncate().into()).collect();
    let order = hull::corners(&points);
    let edge = |place: usize| {
        let [from, to] = [place, (place + 1) % order.len()].map(|place| corners[order[place] as usize].point());
        ([from, to], from.cross(direction_and_length(to - from).0).z.abs())
    };
    (0..order.len()).map(edge).min_by(|first, second| first.1.total_cmp(&second.1)).filter(|_| order.len() > 2)
}

impl Judge<'_> {
    /// Rules on the claim that `face` is the edge nearest the origin, that `direction` points straight out of it, and
    /// that `w` is the support point. Adds `w` to the polygon.
    pub(super) fn rule_on_expansion(&mut self, face: &[DVec3], direction: DVec3, w: DVec3) -> Ruling {
        let unit = super::search::unit_along(direction);
        // Shapes that only touch may leave GJK with a single point.
        let (&[from @ to] | &[from, to]) = face else {
            return Ruling::wrong(format!("A face in the plane is an edge of 2 points, and this has {}", face.len()));
        };
        if let Some(ruling) = Self::reject_out_of_range(&[from, to, unit, w]) {
            return ruling;
        }
        let mut polygon = self.expansion.take().unwrap_or_else(|| {
            let (corners, is_complete) = self.last_simplex();
            ClaimedExpansion { corners, is_complete, beyond: None }
        });
        let mut known = Vec::new();
        for end in [from, to] {
            known.push(match self.find_point(end, &polygon.corners) {
                Some(corner) => corner,
                None => {
                    let (corner, true) = self.decompose_point(end) else { return self.reject_foreign_point(end) };
                    polygon.is_complete = false;
                    polygon.corners.push(corner);
                    corner
                }
            });
        }

        let (mut working, (along, length)) = (Working::default(), direction_and_length(to - from));
        let (reach, distance) = (from.dot(unit), from.cross(along).z.abs());
        let nearest = nearest_edge(&polygon.corners).filter(|_| polygon.is_complete);
        let is_square = unit != DVec3::ZERO && (to - from).dot(unit).abs() <= self.slack + 1e-6 * length;
        let (found, is_in_difference) = self.decompose_point(w);
        working.block("The edge");
        working.note(format!("It runs from r = {} to s = {}.", self.notation.point(from), self.notation.point(to)));
        let mut fault = match nearest {
            _ if !is_square || reach < -self.slack => {
                let outward = along.cross(DVec3::Z) * from.cross(along).z.signum();
                self.write_angle("the edge's outward normal", outward, unit, &mut working);
                let [right, given] = self.format_directions([outward, direction]);
                Some(Fault {
                    correction: Correction::in_difference(vec![self.support_point(outward)], vec![w]),
                    ..Fault::new(format!("The direction should be along {right}, and not {given}"))
                })
            }
            Some((edge, least)) if reach.min(distance) > least + self.slack => {
                self.write_comparison(("nearest edge's distance", least), ("this edge's", distance), &mut working);
                let [start, end] = edge.map(|end| self.notation.point(end));
                Some(Fault {
                    correction: Correction::in_difference(edge.into(), vec![from, to]),
                    ..Fault::new(format!("The face should be {start} {end}, the edge nearest the origin"))
                })
            }
            _ => self.fault_in_support(direction, w, is_in_difference, &mut working),
        };
        let (lower, depth) = (nearest.map_or(reach, |edge| edge.1), self.truth.depth.unwrap_or(0.0));
        if let Some(fault) = &mut fault {
            fault.made_up_at = is_in_difference.then_some(-(lower + self.slack).min(depth - self.slack));
        }

        let gain = (w - from).dot(unit);
        polygon.beyond = (gain > self.slack).then_some(w);
        if !polygon.corners.iter().any(|corner| corner.point() == w) {
            polygon.corners.push(found);
        }
        self.expansion = Some(polygon);
        let finding = if gain > self.slack { Finding::Progress } else { Finding::NothingBeyond };
        // A wrong edge proves no bound.
        let lower = if fault.is_some() { 0.0 } else { reach.max(0.0) };
        let upper = self.support_point(unit).dot(unit).max(0.0);
        let probe = Probe { known, direction: unit, found, finding, gain, least_gain: self.slack, lower, upper };
        let step = (length > 0.0).then_some(QueryStep::Expand(probe));
        // No sound edge is farther than the depth, so one that is shows no progress.
        Ruling { step, working, fault, reached: (reach <= depth + self.slack).then_some(-reach) }
    }

    /// Names the support point that lay beyond the program's last edge, if the expansion stopped too early.
    pub(super) fn write_unfinished_expansion(&self, working: &mut Working) {
        if let Some(w) = self.expansion.as_ref().and_then(|polygon| polygon.beyond) {
            working.block("The expansion is not over");
            working.note(format!("{} lies beyond the last edge.", self.notation.point(w)));
        }
    }

    /// Writes the deciding line with the angle between the `right` direction, which has this `name`, and the one
    /// `given`. If `given` is zero, the line says only that it has no length.
    pub(super) fn write_angle(&self, name: &str, right: DVec3, given: DVec3, working: &mut Working) {
        if given == DVec3::ZERO {
            return working.deciding_equation("|d| = 0");
        }
        let degrees = libm::atan2(right.cross(given).z.abs(), right.dot(given)).to_degrees();
        working.deciding_equation(format!("degrees between d and {name} {}", format_against_zero(degrees)));
    }
}
