//! A query on a pair of shapes, with its steps and the lesson that tells them.

use super::notation::Notation;
use super::step::QueryStep;
use super::{Lesson, LessonScript, Narration, Progress, Question, StepCursor, Walkthrough, Working, epa, lin_canny};
use crate::error::Result;
use crate::picture::{Figure, Picture};
use crate::query::{Algorithm, Log, Options, Proximity, Shapes};
use std::cell::OnceCell;

/// A query's result. Most frames are never stepped through, so its steps are traced when first asked for.
#[derive(Clone, Debug)]
pub(crate) struct Recording {
    options: Options,
    pub result: Proximity<3>,
    steps: OnceCell<Vec<QueryStep>>,
}

impl Recording {
    /// Runs the query with no shortcut, and leaves its steps to be traced when they are needed.
    pub fn new(shapes: Shapes, options: Options) -> Result<Self> {
        Ok(Self { options, result: shapes.query_without_shortcuts(options, None)?, steps: OnceCell::new() })
    }

    /// Runs the query with no shortcut, and records its steps in the same run.
    pub(super) fn traced(shapes: Shapes, options: Options) -> Result<Self> {
        let mut log = Log::default();
        let result = shapes.query_without_shortcuts(options, Some(&mut log))?;
        Ok(Self { options, result, steps: QueryStep::all_from_events(shapes, log.events).into() })
    }

    /// Pairs the query's true result with steps that another program took.
    pub(super) fn with_given_steps(shapes: Shapes, options: Options, steps: Vec<QueryStep>) -> Result<Self> {
        Ok(Self { steps: steps.into(), ..Self::new(shapes, options)? })
    }

    /// Joins the recording to its shapes and its lesson. `shapes` must be the ones that were recorded.
    pub fn on<'a>(&'a self, shapes: Shapes<'a>) -> Run<'a> {
        let algorithm = match self.options.algorithm {
            Algorithm::Auto if shapes.are_curved() => Algorithm::Gjk,
            Algorithm::Auto if shapes.are_in_space() => Algorithm::LinCanny,
            algorithm => algorithm,
        };
        Run { shapes, options: &self.options, result: &self.result, lesson: Lesson::of(algorithm), steps: &self.steps }
    }
}

/// A recorded query with its shapes and its lesson, which is all that is needed to explain any of its steps.
#[derive(Clone, Copy)]
pub(crate) struct Run<'a> {
    pub shapes: Shapes<'a>,
    pub options: &'a Options,
    pub result: &'a Proximity<3>,
    /// The algorithm's lesson. For `auto`, it is the lesson of the algorithm that runs on these shapes.
    pub lesson: &'static Lesson,
    steps: &'a OnceCell<Vec<QueryStep>>,
}

/// The step that the picture shows, and whether its outcome is visible yet.
#[derive(Clone, Copy)]
pub(super) enum Shown<'a> {
    /// The step is about to be taken, so only the state that it starts from is shown.
    Before(&'a QueryStep),
    Taken(&'a QueryStep),
}

impl<'a> Run<'a> {
    /// All the steps, from the start to the answer. The first call may run the query again to record them.
    pub(super) fn steps(self) -> &'a [QueryStep] {
        self.steps.get_or_init(|| {
            let mut log = Log::default();
            self.shapes
                .query_without_shortcuts(*self.options, Some(&mut log))
                .expect("the same query has succeeded without a trace");
            QueryStep::all_from_events(self.shapes, log.events)
        })
    }

    /// The step whose state is shown at `index`. That is the step itself, except that the start borrows the next one's.
    pub(super) fn step_with_state(self, index: usize) -> &'a QueryStep {
        &self.steps()[index.max(1)]
    }

    /// The step to draw at the cursor: the next one, untaken, at the start or during a question, and else the current
    /// one.
    pub(super) fn shown(self, cursor: StepCursor) -> Shown<'a> {
        match cursor.step {
            Some(index) if index == 0 || cursor.is_asking => Shown::Before(&self.steps()[index + 1]),
            Some(index) => Shown::Taken(&self.steps()[index]),
            None => Shown::Taken(&QueryStep::Answer),
        }
    }

    /// The name of the line of pseudocode on which the run ends.
    pub(super) fn last_line_name(self) -> &'static str {
        if self.result.intersecting { "overlap" } else { "apart" }
    }

    /// Whether the run starts from features that it was given.
    pub fn is_warm(self) -> bool {
        self.lesson.takes_start && self.options.start.is_some()
    }

    /// The true penetration depth, from a fresh query with `auto`, whatever the run's own algorithm.
    pub fn least_depth(self) -> Option<f64> {
        self.shapes.query(Options::default()).ok()?.depth
    }

    /// Draws the shapes and the current step, as the run's lesson pictures them.
    pub fn draw(self, figure: &Figure, cursor: StepCursor, picture: &mut Picture) {
        (self.lesson.draw)(self, figure, cursor, picture);
    }
}

impl Walkthrough for Run<'_> {
    fn script(&self, step: usize) -> &'static LessonScript {
        // Only a search of A − B leads to EPA, so other algorithms need not trace their steps to choose a script.
        if step > 0 && self.lesson.searches_difference && epa::has_begun(self.steps(), step) {
            &epa::SCRIPT
        } else if self.lesson.algorithm == Algorithm::LinCanny && self.shapes.are_in_space() {
            &lin_canny::SCRIPT_IN_SPACE
        } else {
            self.lesson.script
        }
    }

    fn step_count(&self) -> usize {
        self.steps().len()
    }

    fn tell(&self, step: usize) -> Narration {
        (self.lesson.tell)(*self, step)
    }

    fn conclusion(&self) -> String {
        (self.lesson.conclusion)(*self)
    }

    fn working(&self, step: usize) -> Working {
        let mut working = Working::default();
        (self.lesson.working)(*self, step, &mut working);
        working
    }

    fn givens(&self) -> Vec<String> {
        Notation::new(self.shapes).givens()
    }

    fn progress(&self, step: usize, is_asking: bool) -> Progress {
        let moves = self.steps()[..=step].iter().filter(|step| step.is_move()).count() as u32;
        // A reduction already holds its new distance, and showing that would give away the answer to the question.
        let looks_ahead = is_asking && !matches!(self.steps()[step + 1], QueryStep::Simplex(_));
        let subject = self.step_with_state(step + usize::from(looks_ahead));
        Progress { moves: moves.min(self.result.iterations), ..(self.lesson.estimate)(*self, subject) }
    }

    fn question(&self, step: usize) -> Option<Question> {
        (step < self.step_count()).then(|| (self.lesson.question)(*self, step))?
    }
}
