//! GJK's yes-or-no form.

use super::notation::Notation;
use super::search::direction::WorkedDirection;
use super::search::progress::{Outcome, SupportTest};
use super::search::{self, D, sample_name, simplex, simplex_phrase};
use super::step::{QueryStep, Reduction};
use super::words::{outcome, outcome_cell};
use super::working::Working;
use super::{AnswerKind, Lesson, LessonScript, Narration, Progress, Run, gjk};
use crate::query::Algorithm;
use crate::query::events::Finding;

pub(super) const LESSON: Lesson = Lesson {
    algorithm: Algorithm::GjkIntersection,
    title: "GJK yes/no",
    gives: AnswerKind::Verdict,
    takes_start: false,
    script: &SCRIPT,
    tell,
    working,
    estimate: |_, _| Progress::default(),
    conclusion: |run| outcome(run.result),
    ..gjk::LESSON
};

const SCRIPT: LessonScript = LessonScript {
    heading: "The search",
    lines: &[
        ("start", "Take a first support point"),
        ("support", "Take the one towards the origin"),
        ("apart", "Short of the origin? Reject"),
        ("reduce", "Add it, and reduce the simplex"),
        ("overlap", "Origin inside? Accept"),
    ],
    columns: search::COLUMNS,
};

/// The reduction that found the origin in the simplex, if that was the run's last test.
fn final_enclosure(run: Run<'_>) -> Option<&Reduction> {
    match run.steps().iter().nth_back(1)? {
        QueryStep::Simplex(reduction) if reduction.holds_origin => Some(reduction),
        _ => None,
    }
}

/// The narration of step `index` of GJK's yes-or-no form.
fn tell(run: Run, index: usize) -> Narration {
    let step = &run.steps()[index];
    let (line, sentence, cell) = match (step, final_enclosure(run)) {
        (QueryStep::Start, _) => (
            "start",
            format!(
                "The shapes intersect if and only if A − B holds the origin. The search starts along any direction {D}."
            ),
            "start".into(),
        ),
        (QueryStep::Support { probe, .. }, _) if probe.finding == Finding::FallsShort => {
            search::tell_shortfall(&probe.found)
        }
        (QueryStep::Support { probe, nearest, .. }, _) => {
            let found = sample_name(&probe.found);
            let (line, sentence) = match nearest {
                None => (
                    "start",
                    format!("The support point {found} is farthest along the first direction, and starts the simplex."),
                ),
                Some(_) => (
                    "support",
                    format!(
                        "The support point {found} is at least as far along {D} as the origin, so it joins the simplex."
                    ),
                ),
            };
            (line, sentence, format!("add {found}"))
        }
        (QueryStep::Simplex(reduction), Some(_)) => search::tell_reduction(reduction, ", so the search is over"),
        (QueryStep::Simplex(reduction), None) => search::tell_reduction(reduction, ", but only to within rounding"),
        (QueryStep::Answer, Some(Reduction { kept, .. })) => (
            "overlap",
            format!("The {} is part of A − B and holds the origin, so the shapes intersect.", simplex_phrase(kept)),
            outcome_cell(run.result),
        ),
        _ => search::tell_ending(run, step),
    };
    Narration { line, sentence, cells: search::table_row(run, index, cell) }
}

/// Writes the arithmetic of step `index` of GJK's yes-or-no form.
fn working(run: Run, index: usize, working: &mut Working) {
    let (notation, step) = (Notation::new(run.shapes), &run.steps()[index]);
    match (step, final_enclosure(run)) {
        (QueryStep::Start, _) => {
            let Some(direction) = WorkedDirection::first(run) else { return };
            working.block("First direction");
            working.note("The simplex starts empty.");
            working.deciding_equation(format!("{D} = {}", notation.direction(direction.vector)));
        }
        (QueryStep::Support { probe, .. }, _) => {
            let Some(test) = SupportTest::of(run, step) else {
                return search::write_search(run, step, "First direction", working);
            };
            search::write_search(run, step, "Aim at the origin", working);
            working.outcome_block("Does it reach the origin?");
            let add = format!("add {}", sample_name(&probe.found));
            test.write(if test.outcome == Outcome::Passes { &add } else { "it falls short: stop" }, working);
        }
        (QueryStep::Simplex(reduction), _) => simplex::write_reduction(notation, reduction, working),
        (QueryStep::Answer, Some(reduction)) => {
            working.block("Enclosure");
            simplex::write_weights(notation, reduction, working);
            working.verdict("A − B is convex, so it holds the origin too, and the shapes intersect.");
        }
        _ => search::write_plain_ending(run, step, working),
    }
}
