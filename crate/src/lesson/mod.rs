//! All that is said about each algorithm: its pseudocode, sentences, working, table, questions and marks.

mod auto;
mod brute_force;
pub(crate) mod clipping;
mod ending;
mod epa;
mod gjk;
mod gjk_intersection;
pub(crate) mod impact;
pub(crate) mod judge;
mod lin_canny;
mod mpr;
pub(crate) mod parts;
pub(crate) mod plan;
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
pub(crate) use search::Difference;
pub(crate) use walkthrough::{Moment, Progress, Question, Script, Telling, Walkthrough};
pub(crate) use working::Working;

use crate::picture::{Figure, Picture};
use crate::query::Algorithm;
use step::Step;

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
    pub gives: Gives,
    /// Whether it can start from features, and whether from a direction.
    takes_start: bool,
    pub takes_direction: bool,
    /// Whether it works in A − B, which then gets a pane of its own.
    pub searches_difference: bool,
    script: &'static Script,
    tell: fn(Run, usize) -> Telling,
    working: fn(Run, usize, &mut Working),
    /// What the algorithm believes at a step.
    estimate: fn(Run, &Step) -> Progress,
    /// The question that a step answers.
    question: fn(Run, usize) -> Option<Question>,
    conclusion: fn(Run) -> String,
    draw: fn(Run, &Figure, Moment, &mut Picture),
}

/// The most that an algorithm can say of two shapes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Gives {
    Verdict,
    Depth,
    Distance,
}

impl Lesson {
    pub fn of(algorithm: Algorithm) -> &'static Self {
        STEPPED.into_iter().find(|lesson| lesson.algorithm == algorithm).unwrap_or(&brute_force::LESSON)
    }
}
