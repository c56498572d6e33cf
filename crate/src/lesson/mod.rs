//! All that is said about each algorithm: its pseudocode, sentences, working, table, questions and marks.

mod auto;
mod brute_force;
pub(crate) mod clipping;
mod ending;
mod epa;
mod gjk;
mod gjk_intersection;
pub(crate) mod ideas;
pub(crate) mod impact;
pub(crate) mod judge;
mod lin_canny;
mod mpr;
mod notation;
pub(crate) mod parts;
pub(crate) mod plan;
pub(crate) mod ray;
mod region;
mod run;
mod sat;
mod search;
mod step;
mod support;
pub(crate) mod sweep;
pub(crate) mod trace;
mod walkthrough;
pub(crate) mod words;
mod working;

pub(crate) use run::{Recording, Run};
pub(crate) use search::DifferencePane;
pub(crate) use walkthrough::{LessonScript, Narration, Progress, Question, StepCursor, Walkthrough};
pub(crate) use working::Working;
#[cfg(test)]
pub(crate) use working::{Entry, RELATIONS};

use crate::picture::{Figure, Picture};
use crate::query::Algorithm;
use step::QueryStep;

/// The algorithms that can be stepped through, in the order of the menu.
pub(crate) const STEPPED: [&Lesson; 7] = [
    &lin_canny::LESSON,
    &gjk::LESSON,
    &gjk_intersection::LESSON,
    &gjk::WITH_MOMENTUM,
    &mpr::LESSON,
    &sat::LESSON,
    &auto::LESSON,
];

/// How one algorithm for a pair of shapes is taught. The `usize` that its functions take is a step's index.
pub(crate) struct Lesson {
    pub algorithm: Algorithm,
    pub title: &'static str,
    /// The most that the algorithm can report.
    pub gives: AnswerKind,
    /// Whether the algorithm can start from a pair of features.
    takes_start: bool,
    /// Whether the algorithm can start from a search direction.
    pub takes_direction: bool,
    /// Whether the algorithm works in A − B, which then gets a pane of its own.
    pub searches_difference: bool,
    script: &'static LessonScript,
    /// Gives a step's line of pseudocode, sentence and row of the table.
    tell: fn(Run, usize) -> Narration,
    /// Writes a step's lines of arithmetic.
    working: fn(Run, usize, &mut Working),
    /// Gives the algorithm's best distance and features so far, for the readouts.
    estimate: fn(Run, &QueryStep) -> Progress,
    /// Gives the question that a step answers, if it has one.
    question: fn(Run, usize) -> Option<Question>,
    /// Gives the answer in a sentence.
    conclusion: fn(Run) -> String,
    /// Draws the shapes and the current step in the main pane.
    draw: fn(Run, &Figure, StepCursor, &mut Picture),
}

/// The most that an algorithm can report: whether the shapes intersect, their depth as well, or their distance too.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum AnswerKind {
    Verdict,
    Depth,
    Distance,
}

impl Lesson {
    /// The lesson that teaches `algorithm`.
    pub fn of(algorithm: Algorithm) -> &'static Self {
        STEPPED.into_iter().find(|lesson| lesson.algorithm == algorithm).unwrap_or(&brute_force::LESSON)
    }
}
