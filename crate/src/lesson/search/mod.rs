//! What the lessons that search A − B have in common.

pub(super) mod bounds;
mod difference;
pub(super) mod direction;
mod magnifier;
pub(super) mod progress;
mod question;
pub(super) mod simplex;
mod snapshot;
mod supports;
pub(super) mod witness;

pub(crate) use difference::DifferencePane;
pub(super) use question::question;
pub(super) use supports::draw_on_shapes;

use super::notation::{Notation, format_number};
use super::step::{QueryStep, Reduction};
use super::support::Supports;
use super::words::{close_call_sentence, outcome_cell, point_name};
use super::working::Working;
use super::{AnswerKind, Run, Walkthrough, ending};
use crate::query::events::Sample;
use crate::query::{Side, Stop};
use direction::WorkedDirection;
use glam::DVec3;
use progress::{Outcome, SupportTest};
use simplex::is_among;

/// The search direction and the simplex's point nearest the origin, in the markup.
pub(super) const D: &str = "{W:d}";
pub(super) const Q: &str = "{W:q}";

pub(super) const COLUMNS: &[&str] = &["#", "d", "p_A", "p_B", "w", "Test", "Result"];

/// A narration without its full row: the name of a step's line of pseudocode, its sentence, and the row's last cell.
pub(super) type BriefNarration = (&'static str, String, String);

/// The name of a point of A − B in the markup, which reads as "w3".
pub(super) fn sample_name(sample: &Sample) -> String {
    format!("{{W:w_{}}}", sample.number)
}

/// The names of several points of A − B, such as "w1 w3".
pub(super) fn sample_names(samples: &[Sample]) -> String {
    samples.iter().map(sample_name).collect::<Vec<_>>().join(" ")
}

/// A simplex's kind and its vertices' names, such as "edge w1 w3".
pub(super) fn simplex_phrase(samples: &[Sample]) -> String {
    format!("{} {}", ["", "point", "edge", "triangle", "tetrahedron"][samples.len()], sample_names(samples))
}

/// The name and coordinates of a point of A − B, such as "w1 = (4, 2)".
fn format_sample(notation: Notation, sample: &Sample) -> String {
    format!("{} = {}", sample_name(sample), notation.point(sample.point()))
}

/// Writes the coordinates of points of A − B.
pub(super) fn write_samples(notation: Notation, samples: &[Sample], working: &mut Working) {
    samples.iter().for_each(|sample| working.equation(format_sample(notation, sample)));
}

/// The equation that makes a point of A − B from a point of each shape.
pub(super) fn format_subtraction(notation: Notation, sample: &Sample) -> String {
    let ([a, b], [on_a, on_b]) =
        ([Side::A, Side::B].map(point_name), sample.sources.map(|point| notation.point(point)));
    format!("{} = {a} − {b} = {on_a} − {on_b} = {}", sample_name(sample), notation.point(sample.point()))
}

/// The number of corners of MPR's portal once it is complete, which is also that of a side of EPA's polytope.
pub(super) fn portal_size(run: Run) -> usize {
    2 + usize::from(run.shapes.are_in_space())
}

/// The sum of the shapes' radii, which a search for the distance leaves out and subtracts at the end. Other searches
/// include the radii, and give 0.
pub(super) fn deferred_radii(run: Run) -> f64 {
    if run.lesson.gives == AnswerKind::Distance { run.shapes.total_radius() } else { 0.0 }
}

/// Writes how the support point `found` follows from `direction`. The subtraction decides the step, unless a test
/// follows.
pub(super) fn write_support(notation: Notation, direction: DVec3, found: &Sample, working: &mut Working) {
    Supports { notation, direction: (D, direction), vertices: found.corners, points: found.sources }.write(working);
    working.outcome_block("Subtract");
    working.deciding_equation_in_brief(format_subtraction(notation, found));
}

/// Writes a block with this `title` that finds the direction of a step's search, and then the support point that way.
pub(super) fn write_search(run: Run, step: &QueryStep, title: &str, working: &mut Working) {
    if let Some((probe, direction)) = step.probe().zip(WorkedDirection::of(run, step)) {
        working.block(title);
        direction.write(D, working);
        write_support(Notation::new(run.shapes), direction.vector, &probe.found, working);
    }
}

/// The worked direction in which step `index` found a support point, and that point. A cold start of GJK finds one too.
pub(super) fn support_found_at(run: Run, index: usize) -> Option<(DVec3, Sample)> {
    let step = run.step_with_state(index);
    if index == 0 {
        let first = step.known_points().first()?;
        return Some((WorkedDirection::first(run)?.vector, *first));
    }
    let probe = step.probe()?;
    Some((WorkedDirection::of(run, step).map_or(probe.direction, |direction| direction.vector), probe.found))
}

/// The cells of step `index` under [`COLUMNS`], of which `result` is the last.
pub(super) fn table_row(run: Run, index: usize, result: String) -> Vec<String> {
    let notation = Notation::new(run.shapes);
    let cells: [String; 5] = support_found_at(run, index).map_or_else(Default::default, |(direction, found)| {
        let [on_a, on_b] = found.sources.map(|point| notation.point(point));
        let test = SupportTest::of(run, &run.steps()[index]).map(|test| format_number(test.value));
        [notation.direction(direction), on_a, on_b, format_sample(notation, &found), test.unwrap_or_default()]
    });
    cells.into_iter().chain([result]).collect()
}

/// The narration of a step that keeps the simplex's part nearest the origin. `sequel` ends the sentence if the simplex
/// holds the origin.
pub(super) fn tell_reduction(Reduction { whole, kept, holds_origin, .. }: &Reduction, sequel: &str) -> BriefNarration {
    let (part, names) = (simplex_phrase(kept), sample_names(kept));
    if *holds_origin {
        return ("overlap", format!("The {part} holds the origin{sequel}."), format!("origin in {names}"));
    }
    let dropped: Vec<String> = whole.iter().filter(|sample| !is_among(sample, kept)).map(sample_name).collect();
    let place = if kept.len() == 1 { format!("the corner {names}") } else { format!("inside {part}") };
    let effect = match &dropped[..] {
        [] => "no corner is dropped".into(),
        [only] => format!("{only} is dropped"),
        [others @ .., last] => format!("{} and {last} are dropped", others.join(", ")),
    };
    (
        "reduce",
        format!("The simplex's point nearest the origin, {Q}, is {place}, so {effect}."),
        format!("keep {names}"),
    )
}

/// The narration of a support point that falls short of the origin.
pub(super) fn tell_shortfall(found: &Sample) -> BriefNarration {
    let name = sample_name(found);
    let sentence =
        format!("Even the support point {name} falls short of the origin along {D}, so A − B cannot hold it.");
    ("apart", sentence, "falls short".into())
}

/// The test of the support point that fell short of the origin, if the run ended on one.
pub(super) fn final_shortfall(run: Run<'_>) -> Option<SupportTest<'_>> {
    SupportTest::of(run, run.steps().iter().nth_back(1)?).filter(|test| test.outcome == Outcome::FallsShort)
}

/// The narration of a close call, or of an answer that needs no more than the run's conclusion.
pub(super) fn tell_ending(run: Run, step: &QueryStep) -> BriefNarration {
    let sentence = match step {
        QueryStep::CloseCall(sign) => {
            let subject = if deferred_radii(run) > 0.0 { "cores" } else { "shapes" };
            return (run.last_line_name(), close_call_sentence(*sign).replace("shapes", subject), "close call".into());
        }
        _ => match final_shortfall(run) {
            Some(test) => format!(
                "The {} through {} has all of A − B on one side and the origin on the other, so the shapes are apart.",
                if run.shapes.are_in_space() { "plane" } else { "line" },
                sample_name(&test.probe.found)
            ),
            None => run.conclusion(),
        },
    };
    (run.last_line_name(), sentence, outcome_cell(run.result))
}

/// Writes a close call, or an answer that rests on a close call, on a point that fell short, or on the iteration limit.
pub(super) fn write_plain_ending(run: Run, step: &QueryStep, working: &mut Working) {
    let last_test = if let QueryStep::Answer = step { run.steps().iter().nth_back(1) } else { Some(step) };
    if let Some(QueryStep::CloseCall(sign)) = last_test {
        ending::write_close_call(run, *sign, working);
    } else if let Some(test) = final_shortfall(run) {
        let found = sample_name(&test.probe.found);
        working.block("Separation");
        working.note(format!("No point of A − B is farther along {D} than {found}, and the origin is at 0."));
        test.write("the shapes are apart", working);
    } else if run.result.stop == Stop::IterationLimit {
        working.block("Iteration limit");
        working.deciding_equation(format!("iterations = {}", run.result.iterations));
        working.so("the search stops without a proof");
    }
}
