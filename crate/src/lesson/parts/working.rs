//! The working of a search among parts.

use super::local_minimum::{LocalMinimum, edge_ends};
use super::{PartsRun, PartsStep, closest_points, halved_side};
use crate::lesson::Working;
use crate::lesson::notation::{Notation, format_against_limit, format_equals, format_number};
use crate::lesson::working::Row;
use crate::query::compound::distance::Visit;
use crate::query::compound::pairs::ProjectedGap;
use glam::DVec3;

/// Writes two closest points, and returns the equation for the distance between them. `None` stands for parts that
/// meet, whose distance is 0.
fn write_points(points: Option<[DVec3; 2]>, notation: Notation, working: &mut Working) -> String {
    working.block("Closest points");
    let Some([on_a, on_b]) = points else {
        working.note("The query finds a point that the two parts share.");
        return "distance = 0".into();
    };
    working.equation(format!("{{A:p_A}} = {}", notation.point(on_a)));
    working.equation(format!("{{B:p_B}} = {}", notation.point(on_b)));
    format!("distance = |{{B:p_B}} − {{A:p_A}}| = {}", notation.length(on_b - on_a))
}

impl ProjectedGap {
    /// The gap, with 0 for one that is only rounding. It is `None` for groups with one centre, which suggest no direction.
    fn shown(&self, rounding: f64) -> Option<f64> {
        (self.gap > f64::MIN).then_some(if self.gap.abs() <= rounding { 0.0 } else { self.gap })
    }
}

impl PartsRun<'_> {
    /// Writes the arithmetic of one step.
    pub(super) fn write_step(self, step: usize, notation: Notation, working: &mut Working) {
        match self.0.step_at(step) {
            PartsStep::Start => {
                let [a, b] = self.0.shapes.each_ref().map(|shape| shape.parts().len());
                working.block("Pairs of parts");
                working.deciding_equation(format!("pairs = parts of A × parts of B = {a} × {b} = {}", a * b));
                working.note("A group of parts is bounded by its convex hull, so one test can rule out many pairs.");
            }
            PartsStep::Walk(minimum) => self.write_walk(minimum, notation, working),
            PartsStep::Visit(&Visit::Measured(_, found)) => {
                let equation = write_points(closest_points(&found), notation, working);
                let Some((best, distance)) = self.best_before(step).zip(found.distance).filter(|_| !found.intersecting)
                else {
                    return working.deciding_equation(equation);
                };
                working.equation(equation);
                working.block("Compare with the best");
                let (relation, verdict) =
                    if distance < best { ('<', "this pair is the best") } else { ('≥', "the best stays") };
                working
                    .deciding_equation(format!("distance {}", format_against_limit(distance, relation, "best", best)));
                working.so(verdict);
            }
            PartsStep::Visit(&Visit::Skipped(groups, shadows)) => {
                self.write_gap(groups, shadows, notation, working);
                working.note("Any unit vector will do for n: no two points are nearer than the gap along it.");
                let best = self.best_before(step).unwrap_or(0.0);
                working
                    .deciding_equation(format!("gap along n {}", format_against_limit(shadows.gap, '≥', "best", best)));
                working.so("skip");
            }
            PartsStep::Visit(&Visit::Halved(groups, whole, halves)) => {
                if let Some(best) = self.best_before(step) {
                    let gap = self.write_gap(groups, whole, notation, working).unwrap_or(0.0);
                    working.equation(format!("gap {}", format_against_limit(gap, '≤', "best", best)));
                    working.so("the groups cannot be skipped");
                }
                let gaps = halves.map(|(half, shadows)| self.write_gap(half, shadows, notation, working));
                let side = halved_side(groups, halves[0].0);
                let [first, second] = halves.map(|(half, _)| self.group_names(half)[side].clone());
                working.block("Which half first?");
                working.note(
                    "The gap along any n is a lower bound on the distance, and may be negative. The search tries a few \
                     directions, such as the line between the centres, and keeps the best.",
                );
                working.deciding_equation(match gaps {
                    [Some(less), Some(more)] => {
                        format!("bound for {first} {}", format_against_limit(less, '≤', "other half's", more))
                    }
                    _ => "distance between the centres = 0".into(),
                });
                working.so(format!("{first} comes before {second}"));
            }
            PartsStep::Answer => {
                let equation = write_points(closest_points(&self.0.found.result), notation, working);
                working.deciding_equation(equation);
                let [measured, skipped] = self.0.counts(step);
                working.block("Pairs of parts");
                working.equation(format!("measured + skipped = {measured} + {skipped} = {}", measured + skipped));
            }
        }
    }

    /// Writes a block that finds the gap between two groups' projections, and returns the gap as it is shown.
    fn write_gap(
        self,
        groups: [usize; 2],
        shadows: ProjectedGap,
        notation: Notation,
        working: &mut Working,
    ) -> Option<f64> {
        let ([a, b], shown) = (self.group_names(groups), shadows.shown(notation.rounding));
        working.block(format!("Gap between {a} and {b}"));
        let Some(gap) = shown else {
            working.note("The two groups have the same centre, so no direction is tried.");
            return None;
        };
        let (normal, [on_a, on_b]) = (notation.direction(shadows.direction), shadows.points);
        working.equation(format!("n = {normal}"));
        working.equation(format!("{{A:p_A}} = support point along n = {}", notation.point(on_a)));
        working.equation(format!("{{B:p_B}} = support point along −n = {}", notation.point(on_b)));
        let offset = notation.point(on_b - on_a);
        working.equation(format!("gap = ({{B:p_B}} − {{A:p_A}})·n = {offset}·{normal} {}", format_equals(gap)));
        shown
    }

    /// Writes where a single walk stops, what each move from there would give, and how it compares with the truth.
    fn write_walk(self, minimum: LocalMinimum, notation: Notation, working: &mut Working) {
        let equation = write_points(Some(minimum.points.map(|point| point.extend(0.0))), notation, working);
        working.equation(equation);
        working.block("Is a next edge nearer?");
        let row = |action: &str, side: usize, pair: LocalMinimum| {
            let edge = pair.edges[side];
            let [from, to] = edge_ends(&self.0.outlines[side], edge).map(|end| notation.point(end.extend(0.0)));
            let name = format!("{action} {}'s e{edge}", ["A", "B"][side]);
            Row::new([name, format!("{from} to {to}"), format_number(pair.distance())], "least", action == "on")
        };
        let mut rows = vec![row("on", 0, minimum), row("on", 1, minimum)];
        rows.extend(
            minimum.neighbours(&self.0.outlines).iter().enumerate().map(|(index, &next)| row("to", index / 2, next)),
        );
        working.table(&["edge", "ends", "distance"], rows);
        let (stop, truth) = (minimum.distance(), self.0.found.result.distance.unwrap_or(0.0));
        working.deciding_equation(match self.is_walk_wrong(stop) {
            true => format!("local minimum {}", format_against_limit(stop, '>', "true distance", truth)),
            false => format!("local minimum = true distance {}", format_equals(truth)),
        });
    }
}
