//! Predict mode: a step is first put to the student as a question.

use super::Scene;
use crate::error::{Result, error};
use crate::lesson::Question;
use crate::numbers::parse_whole_number;
use crate::world::Guess;

/// How the student has done. Only the first guess at a step counts. A guess that arrives in a link may be someone
/// else's, and never counts.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub(super) struct Score {
    /// The number of right guesses over all runs, out of `asked`.
    pub right: u32,
    pub asked: u32,
    /// For this run, each step that was guessed, and whether the guess was right.
    pub marks: Vec<(usize, bool)>,
}

impl Score {
    /// Whether the first guess at this step was right, or `None` if there has been none.
    pub fn mark_at(&self, step: usize) -> Option<bool> {
        self.marks.iter().find(|mark| mark.0 == step).map(|mark| mark.1)
    }
}

impl Scene {
    /// The question that step `step` answers. `None` outside predict mode, or if the step cannot be predicted.
    fn question_for(&self, step: usize) -> Option<Question> {
        self.settings.preferences.predicts.then(|| self.world.walkthrough().question(step))?
    }

    /// The question about the next step, while it waits for the student's guess.
    pub(super) fn open_question(&self) -> Option<Question> {
        self.question_for(self.settings.current_step.filter(|_| self.settings.guess == Guess::Open)? + 1)
    }

    /// Opens the question about the step after `current_step`, if there is one and it is not open yet. Returns whether
    /// it did.
    pub(super) fn open_next_question(&mut self, current_step: usize) -> bool {
        let asks = self.settings.guess != Guess::Open && self.question_for(current_step + 1).is_some();
        if asks {
            self.settings.guess = Guess::Open;
        }
        asks
    }

    /// Answers the open question with the choice of this number, from 1, then takes the step and scores the guess.
    pub(super) fn guess(&mut self, choice: &str) -> Result<()> {
        let question = self.open_question().ok_or_else(|| error!("no question is open"))?;
        let choice = parse_whole_number(choice, 1, question.choices.len() as u32)? as usize - 1;
        self.step();
        self.settings.guess = Guess::Made(choice);
        self.score_guess();
        Ok(())
    }

    /// The step on show, its question, and the choice that the student made.
    fn last_guess(&self) -> Option<(usize, Question, usize)> {
        let (Guess::Made(choice), Some(step)) = (self.settings.guess, self.settings.current_step) else { return None };
        self.question_for(step)
            .filter(|question| choice < question.choices.len())
            .map(|question| (step, question, choice))
    }

    /// Adds the guess at the current step to the score, unless that step has already been scored.
    fn score_guess(&mut self) {
        if let Some((step, question, choice)) = self.last_guess().filter(|guess| self.score.mark_at(guess.0).is_none())
        {
            self.score.marks.push((step, question.is_right(choice)));
            self.score.right += u32::from(question.is_right(choice));
            self.score.asked += 1;
        }
    }

    /// What to say of the student's guess, ahead of the step's own sentence.
    pub(super) fn feedback(&self) -> Option<String> {
        let (_, question, choice) = self.last_guess()?;
        let text = |choice: usize| &question.choices[choice].0;
        Some(match question.is_right(choice) {
            true if choice == question.taken => "Right. ".into(),
            true => format!("Right too, but the algorithm takes “{}”. {}. ", text(question.taken), question.reason),
            false => format!("Not “{}”. ", text(choice)),
        })
    }

    /// The score in predict mode, with a note if this run has no more questions.
    pub(super) fn score_text(&self) -> Option<String> {
        let current_step = self.settings.current_step.filter(|_| self.settings.preferences.predicts)?;
        let score = (self.score.asked > 0).then(|| format!("Score: {} of {}.", self.score.right, self.score.asked));
        let is_over = (current_step + 1..self.last_step()).all(|step| self.question_for(step).is_none());
        let had_any = || (1..=current_step).any(|step| self.question_for(step).is_some());
        let note = is_over.then(|| format!("This run has nothing {}to predict.", if had_any() { "more " } else { "" }));
        Some(score.into_iter().chain(note).collect::<Vec<_>>().join(" "))
    }
}
