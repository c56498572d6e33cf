//! GJK's answer: the weights that give the nearest point of A − B also give the closest point on each shape.

use super::simplex::{barycentric_weights, format_weight, format_weighted_sum, write_nearest_part};
use super::{Q, sample_name, write_samples};
use crate::lesson::Run;
use crate::lesson::ending::{answer_points, write_length};
use crate::lesson::notation::{Notation, format_number};
use crate::lesson::step::QueryStep;
use crate::lesson::words::{letter, point_name};
use crate::lesson::working::{Row, Working};
use crate::query::events::{Finding, Sample};
use crate::query::{Shapes, Side};
use glam::DVec3;

/// The simplex on which a search ended, and how the result's two points are made from it.
pub(in crate::lesson) struct Witness<'a> {
    run: Run<'a>,
    pub simplex: &'a [Sample],
    pub weights: Vec<f64>,
    /// The result's points on the shapes, and on their cores, which leave out the `radii`.
    points: [DVec3; 2],
    on_cores: [DVec3; 2],
    radii: [f64; 2],
    normal: DVec3,
}

impl<'a> Witness<'a> {
    /// `None` if the result has no points, or if they do not come from the last simplex because EPA gave up on it.
    pub fn of(run: Run<'a>) -> Option<Self> {
        let last = run.steps().iter().rfind(|step| !step.known_points().is_empty())?;
        let simplex = match last {
            QueryStep::Simplex(reduction) => &reduction.kept,
            _ => &last.probe().filter(|probe| probe.finding == Finding::NothingBeyond)?.known,
        };
        let radii = match run.shapes {
            Shapes::Plane(shapes) => shapes.map(|shape| shape.radius),
            Shapes::Space(solids) => solids.map(|solid| solid.radius),
        };
        let (points, normal) = (answer_points(run)?, DVec3::from(run.result.normal?));
        let on_cores = [points[0] - radii[0] * normal, points[1] + radii[1] * normal];
        let weights = barycentric_weights(simplex, on_cores[0] - on_cores[1]);
        Some(Self { run, simplex, weights, points, on_cores, radii, normal })
    }

    /// Writes the weights, the two points that they give, and the distance or depth between those.
    pub fn write(&self, working: &mut Working) {
        let (notation, Self { simplex, weights, .. }) = (Notation::new(self.run.shapes), self);
        working.block("The last simplex");
        write_samples(notation, simplex, working);
        write_nearest_part(notation, simplex, working);

        working.block("Barycentric coordinates");
        let names: Vec<String> = simplex.iter().map(sample_name).collect();
        let nearest = notation.point(self.on_cores[0] - self.on_cores[1]);
        working.equation(format!("{Q} = {} = {nearest}", format_weighted_sum(weights, &names)));
        let row = |(sample, &weight): (&Sample, &f64)| {
            let [on_a, on_b] = sample.sources.map(|point| notation.point(point));
            Row::new([sample_name(sample), format_weight(weight), on_a, on_b], "", false)
        };
        working.table(&["point", "weight", "from A", "from B"], simplex.iter().zip(weights).map(row).collect());

        working.block("The same weights on each shape");
        if self.radii != [0.0; 2] {
            working.note("They give points of the cores. Each radius is then added along the unit normal n.");
            working.equation(format!("n = {}", notation.direction(self.normal)));
        }
        [Side::A, Side::B].into_iter().for_each(|side| self.write_point(side, working));
        write_length(self.run, self.points, working);
    }

    /// Writes one shape's point as a weighted sum, and moves it out by the shape's radius.
    fn write_point(&self, side: Side, working: &mut Working) {
        let (notation, own) = (Notation::new(self.run.shapes), side as usize);
        let sources: Vec<String> = self.simplex.iter().map(|sample| notation.point(sample.sources[own])).collect();
        let on_core = notation.point(self.on_cores[own]);
        let sum =
            if sources.len() > 1 { format!(" = {}", format_weighted_sum(&self.weights, &sources)) } else { "".into() };
        if self.radii[own] == 0.0 {
            return working.equation(format!("{}{sum} = {on_core}", point_name(side)));
        }
        working.equation(format!("core of {}{sum} = {on_core}", letter(side)));
        let shift =
            format!("{} {} {}", ["+", "−"][own], format_number(self.radii[own]), notation.direction(self.normal));
        working.equation(format!("{} = {on_core} {shift} = {}", point_name(side), notation.point(self.points[own])));
    }
}
