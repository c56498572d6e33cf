//! One run of an algorithm, as step mode moves through it.

use super::Working;
use crate::geometry::Feature;
use crate::query::Proximity;

/// A run that the reader can step through. Steps count from 0: the first is the start and the last is the answer.
pub(crate) trait Walkthrough {
    /// The pseudocode that this step belongs to.
    fn script(&self, step: usize) -> &'static LessonScript;

    /// The number of steps, with the start and the answer.
    fn step_count(&self) -> usize;

    /// The step's line of pseudocode, its sentence and its row of the table.
    fn tell(&self, step: usize) -> Narration;

    /// The step's lines of arithmetic.
    fn working(&self, step: usize) -> Working;

    /// Lines that list the coordinates that the working starts from, if they are few.
    fn givens(&self) -> Vec<String> {
        Vec::new()
    }

    /// The answer in a sentence.
    fn conclusion(&self) -> String;

    /// What the readouts show at a step before the last. While the reader is asked to predict the next step, they show
    /// the state that the next step starts from.
    fn progress(&self, step: usize, is_asking: bool) -> Progress;

    /// The question that this step answers, if it can be predicted.
    fn question(&self, _step: usize) -> Option<Question> {
        None
    }
}

/// The fixed text beside an algorithm's steps: a heading, the pseudocode, and the titles of the table's columns.
pub(crate) struct LessonScript {
    pub heading: &'static str,
    /// The pseudocode: for each line, the names by which steps refer to it, and its text.
    pub lines: &'static [(&'static str, &'static str)],
    pub columns: &'static [&'static str],
}

impl LessonScript {
    /// The index of the line of pseudocode that steps refer to as `name`.
    pub fn line_number(&self, name: &str) -> Option<usize> {
        self.lines.iter().position(|line| line.0.split(' ').any(|each| each == name))
    }
}

/// One step in words. Text may hold the markup described in [`words`](super::words).
pub(crate) struct Narration {
    /// The name of the step's line of pseudocode.
    pub line: &'static str,
    pub sentence: String,
    /// The step's row of the table, after its number.
    pub cells: Vec<String>,
}

/// A question that asks the student to predict a step before it is shown.
pub(crate) struct Question {
    pub prompt: String,
    /// Each choice's text, and whether it is right even if the algorithm takes another.
    pub choices: Vec<(String, bool)>,
    /// The index of the algorithm's own choice.
    pub taken: usize,
    /// Why the algorithm takes that choice, where others are right too.
    pub reason: &'static str,
}

impl Question {
    /// Whether `choice` is the algorithm's own, or another that is just as valid.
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
    /// The readouts of a finished query.
    pub fn of(result: &Proximity<3>) -> Self {
        let points = result.point_a.zip(result.point_b).map(Into::into);
        Self { distance: result.distance, features: result.features, points, moves: result.iterations }
    }
}

/// Where the reader is in a run.
#[derive(Clone, Copy)]
pub(crate) struct StepCursor {
    /// The index of the current step, or `None` outside step mode, where the answer is shown.
    pub step: Option<usize>,
    /// Whether the reader is being asked to predict the next step.
    pub is_asking: bool,
    /// The number of the point of A − B that the reader is pointing at.
    pub highlighted: Option<u32>,
}
