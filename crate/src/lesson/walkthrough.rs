//! One run of an algorithm, as step mode moves through it.

use super::Working;
use crate::geometry::Feature;
use crate::query::Proximity;

/// Steps count from 0. The first is the start and the last is the answer.
pub(crate) trait Walkthrough {
    /// The pseudocode that this step belongs to.
    fn script(&self, step: usize) -> &'static Script;

    fn step_count(&self) -> usize;

    fn tell(&self, step: usize) -> Telling;

    fn working(&self, step: usize) -> Working;

    /// The numbers that the working starts from, if they are few.
    fn givens(&self) -> Vec<String> {
        Vec::new()
    }

    /// The answer in a sentence.
    fn conclusion(&self) -> String;

    /// How far the algorithm has come, at a step before the last. While the next step is being asked for, that is
    /// the state in which it will be taken.
    fn progress(&self, step: usize, is_asking: bool) -> Progress;

    /// The question that this step answers, if it can be predicted.
    fn question(&self, _step: usize) -> Option<Question> {
        None
    }
}

/// The fixed text of an algorithm's view.
pub(crate) struct Script {
    pub heading: &'static str,
    /// The pseudocode: for each line, the names by which steps refer to it, and its text.
    pub lines: &'static [(&'static str, &'static str)],
    pub columns: &'static [&'static str],
}

impl Script {
    pub fn line_number(&self, name: &str) -> Option<usize> {
        self.lines.iter().position(|line| line.0.split(' ').any(|each| each == name))
    }
}

/// One step in words. Text may hold the markup described in [`words`](super::words).
pub(crate) struct Telling {
    /// The name of its line of pseudocode.
    pub line: &'static str,
    pub sentence: String,
    /// Its row of the table, after the step's number.
    pub cells: Vec<String>,
}

/// A test put to the student before it is shown.
pub(crate) struct Question {
    pub prompt: String,
    /// Each one's text, and whether it is right even if it is not the one taken.
    pub choices: Vec<(String, bool)>,
    /// The algorithm's own choice.
    pub taken: usize,
    /// Why it takes that one, where others are right too.
    pub reason: &'static str,
}

impl Question {
    pub fn is_right(&self, choice: usize) -> bool {
        choice == self.taken || self.choices.get(choice).is_some_and(|choice| choice.1)
    }
}

/// What the readouts show at one step.
#[derive(Clone, Copy, Default)]
pub(crate) struct Progress {
    pub distance: Option<f64>,
    pub features: Option<[Feature; 2]>,
    /// The closest points of those features.
    pub points: Option<[[f64; 3]; 2]>,
    pub moves: u32,
}

impl Progress {
    pub fn of(result: &Proximity<3>) -> Self {
        let points = result.point_a.zip(result.point_b).map(Into::into);
        Self { distance: result.distance, features: result.features, points, moves: result.iterations }
    }
}

/// Where the reader is in a run.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    /// `None` outside step mode, where the answer is shown.
    pub step: Option<usize>,
    /// The next step is being put as a question.
    pub is_asking: bool,
    /// The number of the point of A − B that the reader is pointing at.
    pub lit: Option<u32>,
}
