//! Brute force, which has no steps between its start and its answer.

use super::words::outcome;
use super::working::Working;
use super::{AnswerKind, Lesson, LessonScript, Narration, Progress, Run, ending};
use crate::query::Algorithm;

pub(super) const LESSON: Lesson = Lesson {
    algorithm: Algorithm::BruteForce,
    title: "Brute force",
    gives: AnswerKind::Distance,
    takes_start: false,
    takes_direction: false,
    searches_difference: false,
    script: &LessonScript {
        heading: "The search",
        lines: &[("all", "Measure every pair, and keep the least")],
        columns: &["#"],
    },
    tell,
    working,
    estimate: |_, _| Progress::default(),
    question: |_, _| None,
    conclusion: |run| outcome(run.result),
    draw: |run, figure, _, picture| {
        figure.draw_bodies(None, picture);
        figure.draw_answer(run.result, picture);
    },
};

/// The narration of the start, at index 0, or else of the answer.
fn tell(run: Run, index: usize) -> Narration {
    let sentence = match index {
        0 => "Brute force measures every feature of A against every feature of B, and keeps the closest pair.".into(),
        _ => outcome(run.result),
    };
    Narration { line: "all", sentence, cells: Vec::new() }
}

/// Writes how many pairs of vertices there are, at index 0, or else the arithmetic of the answer.
fn working(run: Run, index: usize, working: &mut Working) {
    let [of_a, of_b] = [0, 1].map(|side| u64::from(run.shapes.vertex_count(side)));
    match index {
        0 => {
            working.block("Pairs to measure");
            working.deciding_equation(format!("pairs of vertices = {of_a} × {of_b} = {}", of_a * of_b));
            working.note("The edges and faces at each pair are measured with it.");
        }
        _ => ending::working(run, &run.steps()[index], working),
    }
}
