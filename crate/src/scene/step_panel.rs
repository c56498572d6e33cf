//! The part of the panel that step mode adds, and the table of steps.

use super::Scene;
use crate::lesson::Working;
use crate::lesson::words::plain;

/// The table shows this many of the latest steps.
const TABLE_ROWS: usize = 100;

/// Where step mode stands, and the table of the steps so far.
#[derive(Debug)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub(super) struct StepPanel {
    /// The current step, from 1.
    step: usize,
    steps: usize,
    /// The step's arithmetic. While a question is open, that of the next step without its verdicts.
    pub(super) working: Working,
    /// The coordinates that the working starts from, if they are few.
    givens: Vec<String>,
    /// In predict mode, how the student has done.
    pub(super) score: Option<String>,
    /// The answers to choose from, while a question is open.
    pub(super) choices: Option<Vec<String>>,
    /// The line of the pseudocode to highlight, from 0.
    line: Option<usize>,
    columns: Vec<&'static str>,
    pub(super) rows: Vec<Vec<String>>,
}

impl Scene {
    /// The current step's working, question and table, or `None` outside step mode.
    pub(super) fn step_panel(&self) -> Option<StepPanel> {
        let (current_step, question, walkthrough) =
            (self.settings.current_step?, self.open_question(), self.world.walkthrough());
        let script = walkthrough.script(current_step);
        Some(StepPanel {
            step: current_step + 1,
            steps: walkthrough.step_count(),
            line: script.line_number(walkthrough.tell(current_step).line).filter(|_| question.is_none()),
            working: if question.is_some() {
                walkthrough.working(current_step + 1).into_hint()
            } else {
                walkthrough.working(current_step)
            },
            givens: walkthrough.givens(),
            score: self.score_text(),
            choices: question.map(|question| question.choices.into_iter().map(|choice| choice.0).collect()),
            columns: self.columns(),
            rows: self.table_rows((current_step + 1).saturating_sub(TABLE_ROWS)),
        })
    }

    /// The steps so far, or outside step mode all of them, with tabs between the cells, as a spreadsheet takes them.
    pub(crate) fn table_text(&self) -> String {
        self.table_markup().lines().map(plain).collect::<Vec<_>>().join("\n")
    }

    /// The same table with its markup, for a format that has subscripts.
    pub(crate) fn table_markup(&self) -> String {
        self.table_rows(0).into_iter().fold(self.columns().join("\t"), |text, row| text + "\n" + &row.join("\t"))
    }

    /// The headings of the table of steps, with one for the guesses in predict mode.
    fn columns(&self) -> Vec<&'static str> {
        self.world
            .walkthrough()
            .script(0)
            .columns
            .iter()
            .copied()
            .chain(self.settings.preferences.predicts.then_some("Guess"))
            .collect()
    }

    /// The table's rows from step `first` to the current step, or to the last one outside step mode.
    fn table_rows(&self, first: usize) -> Vec<Vec<String>> {
        let walkthrough = self.world.walkthrough();
        let row = |step: usize| {
            let mark = self.score.mark_at(step).map_or("", |is_right| if is_right { "✓" } else { "✗" });
            let guess = Vec::from_iter(self.settings.preferences.predicts.then(|| mark.into()));
            [vec![(step + 1).to_string()], walkthrough.tell(step).cells, guess].concat()
        };
        (first..self.settings.current_step.unwrap_or(self.last_step()) + 1).map(row).collect()
    }
}
