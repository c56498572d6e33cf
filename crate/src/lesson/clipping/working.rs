//! The working of contact clipping.

use super::{Clipping, PointPair};
use crate::geometry::Feature;
use crate::geometry::vector::outward_normal;
use crate::lesson::Working;
use crate::lesson::notation::{format_against_limit, format_equals, format_number, format_operand};
use crate::lesson::words::{feature_name, letter, point_name};
use crate::lesson::working::Row;
use crate::query::Side;
use crate::query::contact::plane::Clip;
use glam::DVec2;

const SIDES: [Side; 2] = [Side::A, Side::B];

impl Clipping<'_> {
    fn format_point(&self, point: DVec2) -> String {
        self.notation().point(point.extend(0.0))
    }

    fn format_direction(&self, direction: DVec2) -> String {
        self.notation().direction(direction.extend(0.0))
    }

    /// Writes the gap between a pair of points along the normal.
    fn write_gap(&self, PointPair { points: [on_a, on_b], gap }: PointPair, working: &mut Working) {
        let (offset, normal) = (self.format_point(on_b - on_a), self.format_direction(self.normal()));
        working.equation(format!("gap = ({{B:p_B}} − {{A:p_A}})·n = {offset}·{normal} {}", format_equals(gap)));
    }

    /// Writes where a pair's two points are.
    fn write_points(&self, pair: PointPair, working: &mut Working) {
        for (side, point) in SIDES.into_iter().zip(pair.points) {
            working.equation(format!("{} = {}", point_name(side), self.format_point(point)));
        }
    }

    /// Writes the deciding comparison of `gap` with the margin, after the start of an equation that gives the gap.
    fn write_margin_test(&self, start: &str, gap: f64, is_within: bool, working: &mut Working) {
        let comparison = format_against_limit(gap, if is_within { '≤' } else { '>' }, "margin", self.margin);
        working.deciding_equation(format!("{start} {comparison}"));
    }

    /// Writes the query's result, and whether it is within the margin.
    pub(super) fn write_normal(&self, working: &mut Working) {
        working.block("The query's result");
        working.equation(format!("n = {}", self.format_direction(self.normal())));
        self.write_points(self.witness(), working);
        self.write_gap(self.witness(), working);
        working.block("Near enough?");
        self.write_margin_test("least gap", self.witness().gap, self.kept_count() > 0, working);
    }

    /// Writes how squarely each facing edge and its neighbours face the other shape. Of the two facing edges, the one
    /// that faces less squarely gives the deciding line.
    pub(super) fn write_edges(&self, clip: &Clip, working: &mut Working) {
        let choices = SIDES.map(|side| {
            let (shape, toward) = (self.shapes[side as usize], [self.normal(), -self.normal()][side as usize]);
            let (polygon, chosen) = (&shape.polygon, clip.edges[side as usize].feature(shape));
            let (index, axis) = (polygon.renumber(chosen).index(), ["n", "(−n)"][side as usize]);
            let (mut rows, mut values, mut best) = (Vec::new(), Vec::new(), 0.0);
            for each in [polygon.before(index), index, polygon.after(index)].into_iter().take(polygon.len() as usize) {
                let outward = shape.pose.rotate(outward_normal(polygon.corner(each).outgoing));
                let facing = self.notation().dot_or_zero(outward.extend(0.0), toward.extend(0.0));
                let name = feature_name(side, polygon.renumber(Feature::Edge(each)));
                rows.push(Row::new(
                    [name, self.format_direction(outward), format_number(facing)],
                    "largest",
                    each == index,
                ));
                values.push(format_number(facing));
                best = if each == index { facing } else { best };
            }
            working.block(format!("Which edge of {} faces the other shape?", letter(side)));
            working.table(&["edge", "outward normal", &format!("·{axis}")], rows);
            (
                best,
                format!(
                    "{}'s normal·{axis} = max({}) {}",
                    feature_name(side, chosen),
                    values.join(", "),
                    format_equals(best)
                ),
            )
        });
        working.deciding_equation(&choices[usize::from(choices[1].0 <= choices[0].0)].1);
    }

    /// Writes which edge sets one end of the overlap, and the pair of points there.
    pub(super) fn write_cut(&self, clip: &Clip, end: usize, working: &mut Working) {
        let (winner, pair) = (usize::from(clip.is_by_b[end]), self.pair_of(&clip.points[end]));
        let places = clip.edges.map(|edge| edge.places.map(|place| self.without_rounding(place)));
        let (name, rule, mark) = [("start", "max", "last"), ("end", "min", "first")][end];
        working.block(format!("Each edge's {name}"));
        working.equation(format!("t = n turned a quarter left = {}", self.format_direction(self.normal().perp())));
        let row = |side: usize| {
            let (edge, place) = (&clip.edges[side], format_number(places[side][end]));
            let vertex = feature_name(SIDES[side], edge.vertex(self.shapes[side], end));
            Row::new(
                [format!("{}'s {vertex}", letter(SIDES[side])), self.format_point(edge.ends[end]), place],
                mark,
                side == winner,
            )
        };
        working.table(&["vertex", "point", "·t"], vec![row(0), row(1)]);
        let (both, place) = (places.map(|places| format_number(places[end])).join(", "), places[winner][end]);
        working.deciding_equation(format!("{name} of the overlap = {rule}({both}) {}", format_equals(place)));

        working.block("The pair of points");
        if self.is_replaced(clip, end) {
            working.note("The gap is least on a rounded corner, beyond the edge, so the query's points are used.");
            self.write_points(pair, working);
        } else {
            let ([from, to], [first, last]) = (places[1 - winner], clip.edges[1 - winner].ends);
            let fraction = self.without_rounding(place - from) / (to - from);
            let ([place, to], from) = ([place, to].map(format_number), format_operand(from));
            working.equation(format!("{} = {}", point_name(SIDES[winner]), self.format_point(pair.points[winner])));
            working.equation(format!(
                "fraction of the other edge = ({place} − {from}) ÷ ({to} − {from}) {}",
                format_equals(fraction)
            ));
            let [first, along, point] =
                [first, last - first, pair.points[1 - winner]].map(|point| self.format_point(point));
            let (name, fraction) = (point_name(SIDES[1 - winner]), format_operand(fraction));
            working.equation(format!("{name} = {first} + {fraction} × {along} ≈ {point}"));
        }
        self.write_gap(pair, working);
    }

    /// Writes the pairs of points that were found, and tests the wider gap against the margin. If one-point mode drops
    /// a pair that passed, the choice of the deepest gap decides the step instead.
    pub(super) fn write_choice(&self, working: &mut Working) {
        let (finalists, found) = (self.finalists(), self.contact.points().len());
        let row = |&(PointPair { points: [on_a, on_b], gap }, is_kept): &(PointPair, bool)| {
            Row::new([self.format_point(on_a), self.format_point(on_b), format_number(gap)], "kept", is_kept)
        };
        working.block("Contact points");
        working.table(&["{A:p_A}", "{B:p_B}", "gap"], finalists.iter().map(row).collect());
        let [(first, _), (second, _)] = finalists[..] else {
            return self.write_margin_test("gap", finalists[0].0.gap, found > 0, working);
        };
        let both = [first.gap, second.gap].map(format_number).join(", ");
        self.write_margin_test(&format!("wider gap = max({both})"), first.gap.max(second.gap), found == 2, working);
        if found > self.kept_count() {
            working
                .deciding_equation(format!("deepest gap = min({both}) {}", format_equals(first.gap.min(second.gap))));
        }
    }
}
