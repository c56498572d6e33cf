//! Somebody else's run, to be stepped through in the lab as far as the step to blame.

use super::ruling::LONGEST_SENTENCE;
use super::{Claim, Correction, Gravity, Judge};
use crate::error::Result;
use crate::geometry::{Feature, Shape};
use crate::lesson::notation::{Notation, format_number};
use crate::lesson::step::QueryStep;
use crate::lesson::words::{feature_name, plain};
use crate::lesson::{LessonScript, Narration, Progress, Recording, Walkthrough, Working};
use crate::picture::{Picture, Role, Tone};
use crate::query::{Algorithm, Options, Shapes, Side};
use glam::{DVec2, DVec3};

const SCRIPT: LessonScript = LessonScript {
    heading: "What a program reports",
    lines: &[
        ("start", "start: features, or simplex"),
        ("region", "region: next"),
        ("support", "support: direction and w"),
        ("simplex", "simplex: the points kept"),
        ("expand", "expand: face, direction and w"),
        ("answer", "answer: distance, depth or intersecting"),
    ],
    columns: &["#", "Reported", "Verdict"],
};

/// What is shown of one claim.
#[derive(Clone, Debug)]
struct ReviewedClaim {
    line: &'static str,
    reported: String,
    sentence: String,
    verdict: &'static str,
    working: Working,
}

impl ReviewedClaim {
    /// A row that stands for no claim of the program's.
    fn placeholder(line: &'static str, reported: &str, sentence: &str) -> Self {
        Self { line, reported: reported.into(), sentence: sentence.into(), verdict: "", working: Working::default() }
    }

    /// Cuts a sentence that long numbers have made too long, and moves the whole of it to the working.
    fn shortened(mut self) -> Self {
        let text = plain(&self.sentence);
        if text.chars().count() > LONGEST_SENTENCE {
            self.working.block("In full");
            self.working.note(self.sentence);
            self.sentence = text.chars().take(LONGEST_SENTENCE - 1).chain(['…']).collect();
        }
        self
    }
}

/// The walkthrough of a program's claimed steps, each with the judge's verdict.
#[derive(Clone, Debug)]
pub(crate) struct Review {
    /// The steps that the picture draws, one for each entry of `notes`.
    pub recording: Recording,
    notes: Vec<ReviewedClaim>,
    givens: Vec<String>,
    /// The index of the step to blame, if there is one.
    pub mistake: Option<usize>,
    correction: Option<Correction>,
}

impl Review {
    /// Judges `claims` and turns them into steps as far as the one to blame. Fails if a shape is curved.
    pub fn new(polygons: [&Shape; 2], claims: &[Claim]) -> Result<Self> {
        let mut judge = Judge::new(polygons, claims)?;
        let is_walk =
            claims.iter().any(|claim| matches!(claim, Claim::Region { .. } | Claim::Start { features: Some(_), .. }));
        let mut steps = vec![QueryStep::Start];
        let mut notes = vec![ReviewedClaim::placeholder("start", "no start", "The program reported no start.")];
        let mut last = ReviewedClaim::placeholder("answer", "no answer", "The program reported no answer.");
        let ((rulings, blamed), mut mistake, mut correction) = (judge.rule_on_run(claims), None, None);
        for (index, (claim, ruling)) in claims.iter().zip(rulings).enumerate() {
            let (is_blamed, (line, reported)) = (blamed == Some(index), summarise_claim(claim, judge.notation));
            let (sentence, verdict) = match &ruling.fault {
                Some(fault) if is_blamed => (format!("✗ {}.", fault.sentence), "✗ wrong"),
                Some(fault) if fault.gravity == Gravity::Error => {
                    (format!("A harmless slip: {}.", fault.sentence), "harmless")
                }
                Some(_) => ("✓ This is not the usual step, but it does no harm.".into(), "✓"),
                None if *claim == Claim::Other => continue,
                None => (format!("✓ The program reported: {reported}. That is valid."), "✓"),
            };
            let reviewed = ReviewedClaim { line, reported, sentence, verdict, working: ruling.working }.shortened();
            if is_blamed {
                (mistake, correction) = (Some(notes.len()), ruling.fault.and_then(|fault| fault.correction));
                let sentence = "The steps after the mistake are not shown. This is the true answer.";
                last = ReviewedClaim::placeholder("answer", "the steps after that are not shown", sentence);
            }
            match ruling.step.filter(|step| is_walk == matches!(step, QueryStep::Region(_))) {
                Some(step) => {
                    steps.push(step);
                    notes.push(reviewed);
                }
                None if is_blamed || line == "answer" => last = reviewed,
                None if notes.len() == 1 => notes[0] = reviewed,
                None => {}
            }
            if is_blamed {
                break;
            }
        }
        steps.push(QueryStep::Answer);
        notes.push(last);
        // A program chooses its own first simplex, as a warm start does, so no first direction is drawn for it.
        let search = Options::new(Algorithm::Gjk).start(Some([Feature::Vertex(0); 2]));
        let options = if is_walk { Options::new(Algorithm::LinCanny) } else { search };
        Ok(Self {
            recording: Recording::with_given_steps(Shapes::Plane(polygons), options, steps)?,
            notes,
            mistake,
            correction,
            givens: judge.notation.givens(),
        })
    }

    /// At the step to blame, marks what it should have chosen beside what it chose, if that belongs in this `picture`:
    /// the one of A − B, or the one of the shapes.
    pub fn draw_correction(&self, step: Option<usize>, is_difference: bool, picture: &mut Picture) {
        let belongs = |correction: &&Correction| step == self.mistake && correction.is_in_difference == is_difference;
        let Some(correction) = self.correction.as_ref().filter(belongs) else { return };
        let flat = |corners: &[DVec3]| corners.iter().map(|corner| corner.truncate()).collect::<Vec<_>>();
        let (right, wrong) = (flat(&correction.right), flat(&correction.wrong));
        let middle = |corners: &[DVec2]| corners.iter().sum::<DVec2>() / corners.len() as f64;
        if right.iter().all(|&corner| corner == right[0]) {
            picture.dot(Role::Crossing, Tone::Ink, right[0]);
        } else {
            for (place, &corner) in right.iter().enumerate().take(if right.len() == 2 { 1 } else { 3 }) {
                picture.line(Role::Violated, Tone::Ink, corner, right[(place + 1) % right.len()]);
            }
        }
        let (right, wrong) = (middle(&right), middle(&wrong));
        picture.label(Role::Measure, Tone::Ink, "✓ right".into(), right, right - wrong);
        picture.label(Role::Measure, Tone::Ink, "✗ wrong".into(), wrong, wrong - right);
    }
}

/// The name of a claim's line of pseudocode, and a short text of what the program reported.
fn summarise_claim(claim: &Claim, notation: Notation) -> (&'static str, String) {
    let point = |&[x, y]: &[f64; 2]| notation.point(DVec3::new(x, y, 0.0));
    let points = |points: &[[f64; 2]]| points.iter().take(4).map(point).collect::<Vec<_>>().join(" ");
    let pair = |[a, b]: [_; 2]| format!("{}, {}", feature_name(Side::A, a), feature_name(Side::B, b));
    match claim {
        Claim::Start { features: Some(features), .. } => ("start", format!("start at {}", pair(*features))),
        Claim::Start { simplex, .. } => ("start", format!("start {}", points(simplex.as_deref().unwrap_or_default()))),
        Claim::Region { next, .. } => ("region", format!("next {}", pair(*next))),
        Claim::Support { direction, w, .. } => ("support", format!("d = {}, w = {}", point(direction), point(w))),
        Claim::Simplex { simplex } => ("simplex", format!("keep {}", points(simplex))),
        Claim::Expand { face, w, .. } => ("expand", format!("edge {}, w = {}", points(face), point(w))),
        Claim::Depth { depth, distance, .. } if *distance <= Some(0.0) => {
            ("answer", format!("depth {}", format_number(*depth)))
        }
        Claim::Answer { distance: Some(distance), .. } | Claim::Depth { distance: Some(distance), .. } => {
            ("answer", format!("distance {}", format_number(*distance)))
        }
        Claim::Answer { intersecting, .. } => {
            ("answer", if *intersecting == Some(true) { "intersecting" } else { "apart" }.into())
        }
        _ => ("", "a step that cannot be read".into()),
    }
}

impl Walkthrough for &Review {
    fn script(&self, _step: usize) -> &'static LessonScript {
        &SCRIPT
    }

    fn step_count(&self) -> usize {
        self.notes.len()
    }

    fn tell(&self, step: usize) -> Narration {
        let ReviewedClaim { line, reported, sentence, verdict, .. } = self.notes[step].clone();
        Narration { line, sentence, cells: vec![reported, verdict.into()] }
    }

    fn working(&self, step: usize) -> Working {
        self.notes[step].working.clone()
    }

    fn givens(&self) -> Vec<String> {
        self.givens.clone()
    }

    fn conclusion(&self) -> String {
        self.tell(self.mistake.unwrap_or(self.notes.len() - 1)).sentence
    }

    fn progress(&self, _step: usize, _is_asking: bool) -> Progress {
        Progress::default()
    }
}
