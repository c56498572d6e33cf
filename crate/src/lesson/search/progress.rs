//! The test of a support point: how far it lies beyond the simplex, EPA's side, MPR's portal, or the origin.

use super::direction::WorkedDirection;
use super::{D, portal_size, sample_name};
use crate::geometry::space::vector::direction_and_length;
use crate::lesson::notation::{Notation, format_against_zero, format_equals, format_number};
use crate::lesson::step::QueryStep;
use crate::lesson::{AnswerKind, Run, Working};
use crate::query::events::{Finding, Probe};

/// The name of the direction that GJK would take without momentum.
pub(in crate::lesson) const PLAIN_D: &str = "d_0";

/// What the test of a support point showed.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::lesson) enum Outcome {
    /// The point lies beyond what it was tested against, or for a test against the origin is level with it.
    Passes,
    FallsShort,
    NotBeyond,
    /// The point lies beyond, but the caller's tolerance allows its gain to be given up.
    WithinTolerance,
    /// The point lies beyond, by less than the algorithm ever pursues.
    Negligible,
    /// The point lies beyond, but rounding has stopped such points from improving the answer.
    Stalled,
}

/// One step's test of its support point, with the value that the algorithm found.
pub(in crate::lesson) struct SupportTest<'a> {
    run: Run<'a>,
    pub probe: &'a Probe,
    /// The direction of the test. Momentum bends the search direction, but not this one.
    pub direction: WorkedDirection,
    direction_name: &'static str,
    pub is_against_origin: bool,
    /// The gain times the length of the direction, which is the dot product that a student would find.
    pub value: f64,
    pub outcome: Outcome,
}

impl<'a> SupportTest<'a> {
    /// The test that `step` made, if it made one.
    pub fn of(run: Run<'a>, step: &'a QueryStep) -> Option<Self> {
        let (notation, probe) = (Notation::new(run.shapes), step.probe()?);
        let (direction, direction_name) = match *step {
            QueryStep::Support { nearest: None, .. } => return None,
            QueryStep::Support { nearest: Some(nearest), blend: Some(_), .. } => {
                (WorkedDirection::to_origin(notation, &probe.known, direction_and_length(-nearest).0), PLAIN_D)
            }
            _ => (WorkedDirection::of(run, step)?, D),
        };
        let is_portal = matches!(step, QueryStep::Portal { .. });
        let accepts_level = run.lesson.gives == AnswerKind::Verdict || probe.known.is_empty();
        let is_against_origin = accepts_level
            || probe.finding == Finding::FallsShort
            || (is_portal && probe.known.len() < portal_size(run));
        let has_tolerance = run.options.tolerance > 0.0 && !is_portal && run.shapes.have_curve();
        let outcome = match probe.finding {
            Finding::Progress => Outcome::Passes,
            Finding::FallsShort => Outcome::FallsShort,
            _ if probe.gain <= notation.rounding => Outcome::NotBeyond,
            _ if probe.gain > probe.least_gain => Outcome::Stalled,
            _ if has_tolerance => Outcome::WithinTolerance,
            _ => Outcome::Negligible,
        };
        // A gain is shown as 0 only where the algorithm also treated it as 0.
        let is_level = match outcome {
            Outcome::Passes => accepts_level && probe.gain <= notation.rounding,
            Outcome::NotBeyond => probe.gain >= -notation.rounding,
            _ => false,
        };
        let value = if is_level { 0.0 } else { probe.gain * direction_and_length(direction.vector).1 };
        Some(Self { run, probe, direction, direction_name, is_against_origin, value, outcome })
    }

    /// The sentence for a search that stops although its support point lies beyond `known`, such as "the simplex".
    pub fn early_stop_sentence(&self, known: &str) -> Option<String> {
        let reason = match self.outcome {
            Outcome::WithinTolerance => "the gain is within the tolerance",
            Outcome::Negligible => "the gain is too small to matter",
            Outcome::Stalled => "rounding now undoes such gains",
            _ => return None,
        };
        let found = sample_name(&self.probe.found);
        Some(format!("The support point {found} lies beyond {known}, but {reason}, so the search stops."))
    }

    /// Writes the test as the step's deciding equation. `action` is what the algorithm does next, such as "stop".
    pub fn write(&self, action: &str, working: &mut Working) {
        let (notation, Probe { known, found, gain, least_gain, .. }) = (Notation::new(self.run.shapes), self.probe);
        let (offset_name, offset) = match self.is_against_origin {
            true => (sample_name(found), found.point()),
            false => {
                (format!("({} − {})", sample_name(found), sample_name(&known[0])), found.point() - known[0].point())
            }
        };
        let (name, vector) = (self.direction_name, self.direction.vector);
        // Coordinates that are all shown as 0 could not give a value that is not.
        let is_visible = self.value == 0.0 || offset.abs().max_element() > notation.rounding;
        let numbers = if is_visible {
            format!(" = {}·{}", notation.point(offset), notation.direction(vector))
        } else {
            "".into()
        };
        let equation = format!("{offset_name}·{name}{numbers} {}", format_against_zero(self.value));
        match self.outcome {
            Outcome::WithinTolerance | Outcome::Negligible => {
                working.equation(equation);
                working.note(match self.outcome {
                    Outcome::Negligible => "A gain counts only above a limit that rounding sets.".into(),
                    _ => format!(
                        "The tolerance is {}, so a gain counts only above half that fraction of the answer so far.",
                        format_number(self.run.options.tolerance)
                    ),
                });
                let (gain, limit) = (format_equals(*gain), format_number(*least_gain));
                working.deciding_equation(format!("gain = {offset_name}·{name} ÷ |{name}| {gain} ≤ {limit}"));
            }
            _ => working.deciding_equation_in_brief(equation),
        }
        match self.outcome {
            Outcome::Stalled => {
                working.verdict(format!("Rounding keeps such gains from improving the answer, so {action}."))
            }
            _ => working.so(action),
        }
    }
}
