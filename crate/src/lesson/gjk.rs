//! GJK for the distance, with and without momentum.

use super::notation::{Notation, format_equals};
use super::search::bounds::{Bounds, format_reach};
use super::search::direction::WorkedDirection;
use super::search::progress::{Outcome, PLAIN_D, SupportTest};
use super::search::witness::Witness;
use super::search::{self, BriefNarration, D, Q, deferred_radii, sample_name, sample_names, simplex, simplex_phrase};
use super::step::QueryStep;
use super::words::{outcome, point_name};
use super::working::Working;
use super::{AnswerKind, Lesson, LessonScript, Narration, Progress, Run, ending, epa};
use crate::numbers::format_rounded;
use crate::query::events::Probe;
use crate::query::{Algorithm, Side, Stop};

pub(super) const LESSON: Lesson = Lesson {
    algorithm: Algorithm::Gjk,
    title: "GJK",
    gives: AnswerKind::Distance,
    takes_start: true,
    takes_direction: true,
    searches_difference: true,
    script: &SCRIPT,
    tell,
    working,
    estimate,
    question: search::question,
    conclusion,
    draw: search::draw_on_shapes,
};

pub(super) const WITH_MOMENTUM: Lesson = Lesson { algorithm: Algorithm::GjkNesterov, title: "GJK Nesterov", ..LESSON };

const SCRIPT: LessonScript = LessonScript {
    heading: "The search",
    lines: &[
        ("start", "Start with a simplex of A − B"),
        ("reduce", "Keep its part nearest the origin"),
        ("support", "Find the support point that way"),
        ("apart", "Not beyond it? The bounds have met"),
        ("overlap", "Origin inside? Hand over to EPA"),
    ],
    columns: search::COLUMNS,
};

/// GJK's upper bound on the distance at `step`, with the shapes' radii subtracted. The bound is 0 once the simplex
/// holds the origin, and at any step that is neither GJK's search nor its reduction.
fn estimate(run: Run, step: &QueryStep) -> Progress {
    let upper = match step {
        QueryStep::Support { probe, .. } => probe.upper,
        QueryStep::Simplex(reduction) if !reduction.holds_origin => reduction.distance,
        _ => 0.0,
    };
    Progress { distance: Some(Bounds { lower: 0.0, upper, is_depth: false }.with_radii(run)[1]), ..Progress::default() }
}

/// The narration of step `index` of GJK, or of EPA once that has taken over.
fn tell(run: Run, index: usize) -> Narration {
    let step = &run.steps()[index];
    let (line, sentence, cell) = match (step, SupportTest::of(run, step)) {
        (QueryStep::Start, _) => tell_start(run),
        (QueryStep::Support { blend, .. }, Some(test)) => tell_support(&test, blend.is_some()),
        (QueryStep::Simplex(reduction), _) => {
            let sequel = match run.steps()[index + 1] {
                QueryStep::Answer => ", and A − B is flat, so EPA has nothing to expand",
                _ if run.result.intersecting => ", so the shapes intersect, and GJK hands over to EPA for the depth",
                _ => " to within rounding, so GJK hands over to EPA",
            };
            search::tell_reduction(reduction, sequel)
        }
        (QueryStep::Expand(_), Some(test)) => epa::tell(&test),
        (QueryStep::Answer, _) => {
            let (line, conclusion, cell) = search::tell_ending(run, step);
            (line, answer_sentence(run).unwrap_or(conclusion), cell)
        }
        _ => search::tell_ending(run, step),
    };
    Narration { line, sentence, cells: search::table_row(run, index, cell) }
}

/// The narration of the first simplex.
fn tell_start(run: Run) -> BriefNarration {
    let simplex = run.step_with_state(0).known_points();
    let names = sample_names(simplex);
    let how = match WorkedDirection::first(run) {
        Some(_) => format!("at {names}, the support point along {D}"),
        None if run.is_warm() => format!("warm at {}, from known features", simplex_phrase(simplex)),
        None => format!("at {names}, a point of A less a point of B"),
    };
    let sentence = format!("The shapes are as far apart as A − B is from the origin. The search starts {how}.");
    ("start", sentence, format!("start at {names}"))
}

/// The narration of a search for a support point, which adds the point, turns momentum off, or ends the search.
fn tell_support(test: &SupportTest, with_momentum: bool) -> BriefNarration {
    let found = sample_name(&test.probe.found);
    let bent = format!("Along {D}, bent by momentum, the support point {found}");
    let added = |sentence| ("support", sentence, format!("add {found}"));
    match (test.outcome, with_momentum, test.early_stop_sentence("the simplex")) {
        (Outcome::Passes, true, _) => added(format!("{bent} lies beyond the simplex, so it joins the simplex.")),
        (Outcome::Passes, false, _) => added(format!(
            "The support point {found} lies beyond the simplex, towards the origin, so it joins the simplex."
        )),
        (_, true, _) => (
            "support",
            format!("{bent} makes no useful progress. That proves nothing, so plain GJK takes over."),
            "momentum off".into(),
        ),
        (_, _, Some(sentence)) => ("apart", sentence, "close enough".into()),
        _ => (
            "apart",
            format!(
                "Even the support point {found} is not beyond the simplex, so nothing of A − B is nearer: the bounds have met."
            ),
            "bounds meet".into(),
        ),
    }
}

/// The sentence that says how the last simplex gives the answer, or `None` if it does not.
fn answer_sentence(run: Run) -> Option<String> {
    let witness = Witness::of(run).filter(|_| run.result.stop != Stop::IterationLimit)?;
    let [a, b] = [Side::A, Side::B].map(point_name);
    let radii = if deferred_radii(run) > 0.0 { ", with the radii," } else { "" };
    let source = match witness.simplex {
        [only] => format!("the two points that make {}{radii}", sample_name(only)),
        simplex => format!("its weights on {}{radii}", sample_names(simplex)),
    };
    Some(match (run.result.intersecting, run.result.depth > Some(0.0)) {
        (false, _) => format!("A − B is nearest the origin at {Q}, and {source} give the closest points, {a} and {b}."),
        (true, false) => {
            format!("The origin is on the outline of A − B, so the shapes touch exactly, where {a} and {b} meet.")
        }
        (true, true) => format!(
            "The shapes overlap. The outline of A − B is nearest at {Q}, whose weights give {a} and {b}, the ends of the shortest push."
        ),
    })
}

/// Writes the arithmetic of step `index` of GJK, or of EPA once that has taken over.
fn working(run: Run, index: usize, working: &mut Working) {
    let step = &run.steps()[index];
    match (step, SupportTest::of(run, step)) {
        (QueryStep::Start, _) => write_start(run, working),
        (QueryStep::Support { probe, blend, .. }, Some(test)) => {
            if blend.is_some() {
                working.block("Aim at the origin");
                test.direction.write(PLAIN_D, working);
            }
            search::write_search(
                run,
                step,
                if blend.is_some() { "Add momentum" } else { "Aim at the origin" },
                working,
            );
            working.outcome_block("Is it progress?");
            let action = match test.outcome {
                Outcome::Passes => format!("add {}", sample_name(&probe.found)),
                _ if blend.is_some() => "search again without momentum".into(),
                _ => "stop".into(),
            };
            test.write(&action, working);
            write_bounds(run, index, probe, working);
        }
        (QueryStep::Simplex(reduction), _) => simplex::write_reduction(Notation::new(run.shapes), reduction, working),
        (QueryStep::Expand(_), Some(test)) => epa::working(run, index, &test, working),
        _ => match Witness::of(run).filter(|_| matches!(step, QueryStep::Answer)) {
            Some(witness) => witness.write(working),
            None => ending::working(run, step, working),
        },
    }
}

/// Writes the bounds on the distance after the search that step `index` made.
fn write_bounds(run: Run, index: usize, probe: &Probe, working: &mut Working) {
    let Some((direction, found)) = search::support_found_at(run, index) else { return };
    let clearance = format_reach(Notation::new(run.shapes), -found.point(), direction);
    working.outcome_block("Bounds");
    working.equation(format!("−{}·{D} ÷ |{D}| {clearance}", sample_name(&found)));
    working.equation(format!("|{Q}| {}", format_equals(probe.upper)));
    working.note(format!("The lower bound is the largest such quotient so far, or 0. The upper bound is |{Q}|, where {Q} is the simplex's point nearest the origin before this support point joins it."));
    Bounds { lower: probe.lower, upper: probe.upper, is_depth: false }.write(run, working);
}

/// Writes how the first simplex is chosen: as the support point along a first direction, from the features of a warm
/// start, or else from a curve's centre or any vertex.
fn write_start(run: Run, working: &mut Working) {
    let (notation, simplex) = (Notation::new(run.shapes), run.step_with_state(0).known_points());
    working.block(if run.is_warm() { "Warm start" } else { "Cold start" });
    if let Some(direction) = WorkedDirection::first(run) {
        direction.write(D, working);
        return search::write_support(notation, direction.vector, &simplex[0], working);
    }
    working.note(match run.is_warm() {
        true => "Subtract the corners of the two features that were handed in.",
        false if run.shapes.have_curve() => "A curve has no vertices, so its centre stands in for one.",
        false => "The centres coincide and suggest no direction, so any vertex of each shape will do.",
    });
    for sample in simplex {
        working.deciding_equation_in_brief(search::format_subtraction(notation, sample));
    }
}

/// The answer in words, with a note that the radii are subtracted if the shapes have any.
fn conclusion(run: Run) -> String {
    match deferred_radii(run) {
        0.0 => outcome(run.result),
        radii => format!("The radii, {} in all, come off at the end. {}", format_rounded(radii), outcome(run.result)),
    }
}
