//! Predict mode: a step is first put to the student as a question.

use super::Scene;
use crate::error::{Result, error};
use crate::lesson::Question;
use crate::numbers::whole;
use crate::world::Guess;

/// How the student has done. Only the first guess at a step counts.
#[derive(Clone, Debug, Default)]
pub(super) struct Score {
    /// Over all runs.
    pub right: u32,
    pub asked: u32,
    /// For this run, each step that was guessed and whether rightly.
    pub marks: Vec<(usize, bool)>,
}

impl Score {
    pub fn mark_at(&self, step: usize) -> Option<bool> {
        self.marks.iter().find(|mark| mark.0 == step).map(|mark| mark.1)
    }
}

impl Scene {
    /// The question that step `step` answers, if it can be predicted.
    fn question_for(&self, step: usize) -> Option<Question> {
        self.stage.taste.predicts.then(|| self.world.walkthrough().question(step))?
    }

    pub(super) fn open_question(&self) -> Option<Question> {
        self.question_for(self.stage.cursor.filter(|_| self.stage.guess == Guess::Open)? + 1)
    }

    /// Whether it found a question to ask before moving on from `cursor`.
    pub(super) fn ask_first(&mut self, cursor: usize) -> bool {
        let asks = self.stage.guess != Guess::Open && self.question_for(cursor + 1).is_some();
        if asks {
            self.stage.guess = Guess::Open;
        }
        asks
    }

    pub(super) fn guess(&mut self, choice: &str) -> Result<()> {
        let question = self.open_question().ok_or_else(|| error!("no question is open"))?;
        let choice = whole(choice, 1, question.choices.len() as u32)? as usize - 1;
        self.step();
        self.stage.guess = Guess::Made(choice);
        self.mark_guess();
        Ok(())
    }

    /// The step on show, its question, and the choice that the student made.
    fn last_guess(&self) -> Option<(usize, Question, usize)> {
        let (Guess::Made(choice), Some(step)) = (self.stage.guess, self.stage.cursor) else { return None };
        self.question_for(step)
            .filter(|question| choice < question.choices.len())
            .map(|question| (step, question, choice))
    }

    pub(super) fn mark_guess(&mut self) {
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

    /// The score, and a word if this run has no more questions.
    pub(super) fn score_text(&self) -> Option<String> {
        let cursor = self.stage.cursor.filter(|_| self.stage.taste.predicts)?;
        let score = (self.score.asked > 0).then(|| format!("Score: {} of {}.", self.score.right, self.score.asked));
        let is_over = (cursor + 1..self.last_step()).all(|step| self.question_for(step).is_none());
        let had_any = || (1..=cursor).any(|step| self.question_for(step).is_some());
        let note = is_over.then(|| format!("This run has nothing {}to predict.", if had_any() { "more " } else { "" }));
        Some(score.into_iter().chain(note).collect::<Vec<_>>().join(" "))
    }
}
