//! The Lin-Canny walk.

mod closest;
mod marks;
mod question;
mod reason;
mod working;

pub(super) use marks::draw;
pub(super) use working::working;

use super::notation::Notation;
use super::step::QueryStep;
use super::words::{close_call_sentence, feature_name, feature_phrase, letter, outcome, pair_phrase, point_name};
use super::{AnswerKind, Lesson, LessonScript, Narration, Progress, Run};
use crate::geometry::{Feature, space::vector::direction_and_length};
use crate::numbers::format_rounded;
use crate::query::events::{Boundary, RegionTest, Verdict};
use crate::query::{Algorithm, Side};
use glam::DVec3;
use reason::Reason;

pub(super) const LESSON: Lesson = Lesson {
    algorithm: Algorithm::LinCanny,
    title: "Lin-Canny",
    gives: AnswerKind::Distance,
    takes_start: true,
    takes_direction: false,
    searches_difference: false,
    script: &SCRIPT,
    tell,
    estimate,
    working,
    question: question::question,
    conclusion: |run| outcome(run.result),
    draw,
};

pub(super) const SCRIPT: LessonScript = LessonScript {
    heading: "The walk",
    lines: &[
        ("start", "Find the pair's closest points"),
        ("test-a", "p_B outside A's region? Move A"),
        ("test-b", "p_A outside B's region? Move B"),
        ("apart", "Both inside: this is the answer"),
        ("overlap", "They meet? Hand over for depth"),
        ("jump", "A point behind? Jump to face it"),
    ],
    columns: &["#", "A", "B", "Distance", "Result"],
};

/// In space an edge is clipped to a face's region, which need not give their closest points.
pub(super) const SCRIPT_IN_SPACE: LessonScript = LessonScript {
    lines: &[
        ("start", "Find closest points, or clip an edge"),
        SCRIPT.lines[1],
        SCRIPT.lines[2],
        SCRIPT.lines[3],
        SCRIPT.lines[4],
        SCRIPT.lines[5],
    ],
    ..SCRIPT
};

/// The features that the walk holds at `step`, and their closest points. Once the walk is over, they are the answer's.
fn features_and_points(run: Run, step: &QueryStep) -> ([Feature; 2], [DVec3; 2]) {
    step.held_pair(run.shapes).unwrap_or_else(|| {
        let points = [run.result.point_a, run.result.point_b].map(|point| point.unwrap_or_default().into());
        (run.result.features.unwrap_or([Feature::Vertex(0); 2]), points)
    })
}

/// The distance between the walk's two points at `step`. It is 0 where the features meet, and the result's own distance
/// at the answer.
fn distance_at(run: Run, step: &QueryStep) -> f64 {
    let [on_a, on_b] = features_and_points(run, step).1;
    match step {
        QueryStep::Meet { .. } => 0.0,
        QueryStep::Answer => run.result.distance.unwrap_or(0.0),
        _ => direction_and_length(on_b - on_a).1,
    }
}

/// The features, closest points and distance that the readouts show at `step`.
fn estimate(run: Run, step: &QueryStep) -> Progress {
    let (features, points) = features_and_points(run, step);
    Progress {
        distance: Some(distance_at(run, step)),
        features: Some(features),
        points: Some(points.map(Into::into)),
        moves: 0,
    }
}

/// Completes the narration of step `index` with a row of the table: the two features, their distance and `result`.
pub(super) fn narration_with_row(
    run: Run,
    index: usize,
    (line, sentence, result): (&'static str, String, String),
) -> Narration {
    let step = run.step_with_state(index);
    let [on_a, on_b] = features_and_points(run, step).0;
    let cells =
        vec![feature_name(Side::A, on_a), feature_name(Side::B, on_b), format_rounded(distance_at(run, step)), result];
    Narration { line, sentence, cells }
}

/// The narration of step `index` of the walk.
pub(super) fn tell(run: Run, index: usize) -> Narration {
    let pair = pair_phrase(features_and_points(run, run.step_with_state(index)).0);
    let narration = match &run.steps()[index] {
        QueryStep::Start => ("start", start_sentence(run, &pair), "start".into()),
        QueryStep::Region(test) => tell_region_test(run, test),
        QueryStep::Stall { .. } => (
            "overlap",
            "Rounding leaves no move that is sure to help, so the walk hands over to GJK.".into(),
            "to GJK".into(),
        ),
        QueryStep::CloseCall(sign) => ("overlap", close_call_sentence(*sign), "close call".into()),
        QueryStep::Meet { .. } => (
            "overlap",
            format!("The walk cannot measure an overlap, and {pair} meet, so it hands over to the depth search."),
            "they meet".into(),
        ),
        _ => match run.result.depth.filter(|_| run.result.intersecting) {
            Some(depth) => ("overlap", outcome(run.result), format!("depth {}", format_rounded(depth))),
            None if has_converged(run) => (
                "apart",
                format!("Each point is inside the other feature's region, so {pair} are the closest features."),
                "answer".into(),
            ),
            None => ("apart", outcome(run.result), "answer".into()),
        },
    };
    narration_with_row(run, index, narration)
}

/// Whether the walk ended with both points inside their regions, and not by handing over.
fn has_converged(run: Run) -> bool {
    matches!(run.steps(), [.., QueryStep::Region(RegionTest { side: Side::B, verdict: Verdict::Inside, .. }), _])
}

/// The sentence that says where the walk starts and why. `pair` names the two features.
fn start_sentence(run: Run, pair: &str) -> String {
    if run.options.start.is_some() {
        format!("The walk starts warm, at the pair that it was given: {pair}.")
    } else if run.options.algorithm == Algorithm::Auto {
        format!("The walk starts at {pair}, which face each other along the line between the centres.")
    } else {
        format!("With no earlier answer to start from, the walk starts cold, at {pair}.")
    }
}

/// The line of pseudocode, the sentence and the result's cell for one test of a Voronoi region.
fn tell_region_test(run: Run, test: &RegionTest) -> (&'static str, String, String) {
    let (side, notation) = (test.side, Notation::new(run.shapes));
    let (divider, facet) = if run.shapes.are_in_space() { ("wall", "face") } else { ("ray", "edge") };
    let line = match test.verdict {
        Verdict::Move(Boundary::Behind, _) => "jump",
        Verdict::Overlap => "overlap",
        _ => ["test-a", "test-b"][side as usize],
    };
    let (shape, point) = (letter(side), point_name(side.other()));
    let held = |side: Side| format!("{}'s {}", letter(side), feature_phrase(side, test.features[side as usize]));
    let (here, reason) = (held(side), Reason::of(notation, test));
    let (sentence, result) = match test.verdict {
        Verdict::Inside => {
            let why = match reason {
                Reason::Boundary(nearest) if nearest.shown_value(notation) < 0.0 => {
                    "short of even the nearest boundary"
                }
                Reason::Boundary(_) => "on a boundary but past none",
                _ => "which has no boundary",
            };
            (
                format!("{point} is inside the Voronoi region of {here}, {why}, so that feature stays."),
                format!("{shape} stays"),
            )
        }
        Verdict::Overlap => (
            format!(
                "{point} is behind {here} and outside no {facet}, so it is in {shape}, and the depth search takes over."
            ),
            format!("inside {shape}"),
        ),
        Verdict::Move(boundary, to) => {
            let (there, violated_count) = (feature_phrase(side, to), reason::crossed_boundary_count(notation, test));
            let sentence = match reason {
                _ if boundary == Boundary::Behind => {
                    format!(
                        "{point} is behind {here}, so the walk jumps to {there}, the one it is farthest outside of."
                    )
                }
                Reason::Clipped { is_level, .. } => format!(
                    "{} is {} {here} where it leaves that face's region, so the walk follows it to {there}.",
                    held(side.other()),
                    if is_level { "level with" } else { "still nearing" }
                ),
                Reason::Boundary(crossed) if crossed.is_violated(notation) && violated_count > 1 => {
                    let choice = match test.features[side as usize] {
                        Feature::Vertex(_) => format!("It is farthest past the one with {there}"),
                        _ if matches!(to, Feature::Face(_)) => format!("It is farthest in front of {there}"),
                        _ => format!("The closest point is on {there}"),
                    };
                    format!(
                        "{point} is outside the region of {here}, past {violated_count} {divider}s. {choice}, so the walk moves there."
                    )
                }
                Reason::Boundary(crossed) if crossed.is_violated(notation) => format!(
                    "{point} is outside the Voronoi region of {here}, past the {divider} it shares with {there}, so the walk moves there."
                ),
                Reason::Boundary(_) => format!(
                    "{point} is right on the {divider} that {here} shares with {there}. Either will do, and the walk takes the second."
                ),
                Reason::NoTest => {
                    format!("The walk never holds two faces, so it leaves {here} by its first side, {there}.")
                }
            };
            (sentence, format!("{shape} → {}", feature_name(side, to)))
        }
    };
    (line, sentence, result)
}
