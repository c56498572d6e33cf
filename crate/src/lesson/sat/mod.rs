//! The separating axis test.

mod marks;
mod working;

use super::step::QueryStep;
use super::words::{close_call_sentence, feature_name, letter, outcome, outcome_cell};
use super::{AnswerKind, Lesson, LessonScript, Narration, Progress, Question, Run};
use crate::geometry::Feature;
use crate::numbers::format_rounded;
use crate::query::events::AxisTest;
use crate::query::{Algorithm, Shapes, Side};

pub(super) const LESSON: Lesson = Lesson {
    algorithm: Algorithm::Sat,
    title: "SAT",
    gives: AnswerKind::Depth,
    takes_start: true,
    takes_direction: false,
    searches_difference: false,
    script: &SCRIPT,
    tell,
    working: working::working,
    estimate,
    question,
    conclusion: |run| outcome(run.result),
    draw: marks::draw,
};

const SCRIPT: LessonScript = LessonScript {
    heading: "The test",
    lines: &[
        ("start", "Take each edge's normal in turn"),
        ("project", "Project both shapes onto it"),
        ("apart", "A gap on either side? They are apart"),
        ("overlap", "None? The least push is the depth"),
    ],
    columns: &["#", "Axis of", "Result", "Least push"],
};

/// The features that give the axis of `step`, for the readouts. SAT has no distance to show.
fn estimate(_: Run, step: &QueryStep) -> Progress {
    let features = if let QueryStep::Axis(test) = step { Some(test.features) } else { None };
    Progress { features, ..Progress::default() }
}

/// Two phrases that say where an axis comes from, such as "normal of" and "A's e2".
fn describe_axis(shapes: Shapes, features: [Feature; 2]) -> (&'static str, String) {
    let name = |side: Side| format!("{}'s {}", letter(side), feature_name(side, features[side as usize]));
    match features {
        [Feature::Vertex(_), Feature::Vertex(_)] => ("line through", "the centres".into()),
        [Feature::Edge(_), Feature::Edge(_)] if shapes.are_in_space() => {
            ("axis across", format!("{} and {}", name(Side::A), name(Side::B)))
        }
        [Feature::Vertex(_), _] => ("normal of", name(Side::B)),
        _ => ("normal of", name(Side::A)),
    }
}

/// The tests of all the axes that the run tried.
fn axis_tests(run: Run<'_>) -> impl Iterator<Item = &AxisTest> {
    run.steps().iter().filter_map(|step| if let QueryStep::Axis(test) = step { Some(test) } else { None })
}

/// The test that gives the answer: the first with the largest gap. There is none if the shapes offer no axis.
fn best_test(run: Run<'_>) -> Option<&AxisTest> {
    axis_tests(run).reduce(|best, each| if each.gap > best.gap { each } else { best })
}

/// The question of whether the axis of step `index` separates the shapes, if that step tries an axis.
fn question(run: Run, index: usize) -> Option<Question> {
    let QueryStep::Axis(test) = run.steps()[index] else { return None };
    let (axis, source) = describe_axis(run.shapes, test.features);
    Some(Question {
        prompt: format!("On the {axis} {source}, is there a gap between the two shadows?"),
        choices: vec![("Yes, there is a gap".into(), false), ("No".into(), false)],
        taken: usize::from(test.gap <= 0.0),
        reason: "",
    })
}

/// The narration of step `index` of the separating axis test.
fn tell(run: Run, index: usize) -> Narration {
    let (shapes, ending) = (run.shapes, run.last_line_name());
    let (divider, facet) = if shapes.are_in_space() { ("plane", "face") } else { ("line", "edge") };
    let only = |cell: String| vec![String::new(), cell, String::new()];
    let (line, sentence, cells) = match run.steps()[index] {
        QueryStep::Start => (
            "start",
            format!(
                "A gap between the shapes' shadows on any axis proves them apart, so the test tries each {facet}'s normal in turn."
            ),
            only("start".into()),
        ),
        QueryStep::Axis(AxisTest { features, gap, best_gap, .. }) => {
            let ((axis, source), size) = (describe_axis(shapes, features), format_rounded(gap.abs()));
            if gap > 0.0 {
                let sentence =
                    format!("On the {axis} {source} the shadows have a gap, so a {divider} fits between the shapes.");
                ("apart", sentence, vec![source, format!("gap {size}"), String::new()])
            } else {
                let how = if gap < 0.0 { "overlap" } else { "touch" };
                let sentence =
                    format!("On the {axis} {source} the shadows {how}, so this axis does not separate the shapes.");
                ("project", sentence, vec![source, format!("push {size}"), format_rounded(best_gap.abs())])
            }
        }
        QueryStep::CloseCall(sign) => (ending, close_call_sentence(sign), only("close call".into())),
        _ => {
            let sentence = match best_test(run).map_or(0.0, |test| test.gap) {
                0.0 => outcome(run.result),
                0.0.. => "One axis with a gap is proof enough, so the shapes are apart.".into(),
                _ => "No axis has a gap, so the shapes overlap. The depth is the shortest push that would open one."
                    .into(),
            };
            (ending, sentence, only(outcome_cell(run.result)))
        }
    };
    Narration { line, sentence, cells }
}
