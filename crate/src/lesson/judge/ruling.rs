//! The judge's decision on each step, and its choice of the step to blame.

use crate::lesson::Working;
use crate::lesson::step::QueryStep;
use crate::lesson::words::plain;
use glam::DVec3;

/// The most characters in the sentence under the picture.
pub(super) const LONGEST_SENTENCE: usize = 130;

/// The judge's decision on one claimed step.
#[derive(Clone, Debug, Default)]
pub(super) struct Ruling {
    /// The claim as a step that the lab can draw, if it is one.
    pub step: Option<QueryStep>,
    pub working: Working,
    pub fault: Option<Fault>,
    /// The distance that the run has got down to after this step. In EPA it is minus the depth that it has got up to.
    pub reached: Option<f64>,
}

/// How much a fault counts against a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gravity {
    /// The step states something false, or breaks the algorithm's rule.
    Error,
    /// The step makes an unusual choice, which a run may make up for.
    Detour,
    /// Correct programs take this step too, so it is blamed only for a wrong answer.
    Suspect,
}

/// What is wrong with a step.
#[derive(Clone, Debug)]
pub(super) struct Fault {
    /// One sentence, without its full stop.
    pub sentence: String,
    pub gravity: Gravity,
    /// The run has made up for the step once it has [`reached`](Ruling::reached) this. Nothing makes up for `None`.
    pub made_up_at: Option<f64>,
    pub correction: Option<Correction>,
}

/// What a step should have chosen and what it chose, each as the corners of a point, an edge or a triangle.
#[derive(Clone, Debug)]
pub(super) struct Correction {
    pub right: Vec<DVec3>,
    pub wrong: Vec<DVec3>,
    /// Whether the corners are points of A − B, and not of the shapes themselves.
    pub is_in_difference: bool,
}

impl Correction {
    /// A correction whose corners are points of A − B. It is always `Some`, to fit the field of a [`Fault`].
    pub fn in_difference(right: Vec<DVec3>, wrong: Vec<DVec3>) -> Option<Self> {
        Some(Self { right, wrong, is_in_difference: true })
    }
}

impl Fault {
    /// An error that no later step makes up for.
    pub fn new(sentence: impl Into<String>) -> Self {
        Self { sentence: sentence.into(), gravity: Gravity::Error, made_up_at: None, correction: None }
    }
}

impl Ruling {
    /// Rejects a claim with one sentence, and gives no step to draw.
    pub fn wrong(sentence: impl Into<String>) -> Self {
        Self { fault: Some(Fault::new(sentence)), ..Self::default() }
    }

    /// The fault and its working as one paragraph without markup.
    pub fn paragraph(&self) -> String {
        let mut text = self.fault.as_ref().map_or_else(String::new, |fault| plain(&fault.sentence) + ".");
        for line in self.working.plain_lines() {
            text.extend([" ", &line, if line.ends_with(['.', ':']) { "" } else { "." }]);
        }
        text
    }
}

/// The index of the step to blame. `is_answer_right` is `None` for a run with no answer.
///
/// A wrong answer is blamed on the first fault that the run never made up for, which may be the answer itself.
pub(super) fn step_to_blame(rulings: &[Ruling], is_answer_right: Option<bool>) -> Option<usize> {
    let (mut first_lasting, mut first_made_up, mut best_later) = (None, None, f64::INFINITY);
    for (index, ruling) in rulings.iter().enumerate().rev() {
        let reached = ruling.reached.unwrap_or(f64::INFINITY);
        let Some(fault) = &ruling.fault else {
            best_later = best_later.min(reached);
            continue;
        };
        // An unusual choice may turn out as well as the usual one, but an error needs a sound step after it.
        if fault.gravity != Gravity::Error {
            best_later = best_later.min(reached);
        }
        let is_made_up = fault.made_up_at.is_some_and(|target| best_later <= target);
        match (fault.gravity, is_made_up, is_answer_right) {
            (Gravity::Suspect, _, None | Some(true)) | (Gravity::Detour, true, Some(true)) => {}
            (_, false, _) | (_, true, Some(true)) => first_lasting = Some(index),
            (_, true, _) => first_made_up = Some(index),
        }
    }
    first_lasting.or(first_made_up)
}
