//! The sentences of a ray cast.

use super::{Ending, RayCast, Stage};
use crate::lesson::notation::format_number;
use crate::lesson::words::format_count;
use crate::lesson::{LessonScript, Narration, Progress, Walkthrough, Working};
use crate::numbers::format_rounded;

const SCRIPT: LessonScript = LessonScript {
    heading: "Ray cast",
    lines: &[
        ("start measure", "Find the shape's nearest point"),
        ("hit", "Is the gap zero? A hit"),
        ("miss", "Heading away from its line? A miss"),
        ("jump", "Jump to the line, and repeat"),
    ],
    columns: &["#", "Travelled", "Gap", "Result"],
};

impl Walkthrough for RayCast<'_> {
    fn script(&self, _step: usize) -> &'static LessonScript {
        &SCRIPT
    }

    fn step_count(&self) -> usize {
        self.last_step() + 1
    }

    fn tell(&self, step: usize) -> Narration {
        let (line, sentence, round, result) = match self.stage(step) {
            Stage::Start => {
                let sentence =
                    "The point {B:p_B} starts at the ray's origin, and will jump along the ray in the direction d.";
                ("start", sentence.into(), None, "start".into())
            }
            Stage::Measure(round) => {
                let sentence = "The nearest point of A is {A:p_A}. Since A is convex, all of it lies behind the dashed line through {A:p_A}.";
                ("measure", sentence.into(), Some(round), "measure".into())
            }
            Stage::Jump(round) => {
                let sentence = match round.is_parallel() {
                    true => {
                        "The ray is parallel to the dashed line but for a rounding error, and {B:p_B} jumps to where they meet."
                    }
                    false => {
                        "The ray cannot reach A before it crosses the dashed line, so {B:p_B} jumps straight to that line."
                    }
                };
                ("jump", sentence.into(), Some(round), format!("jump {}", format_rounded(round.jump)))
            }
            Stage::Answer if self.distance().is_some() => {
                ("hit", self.conclusion(), None, format!("hit at {}", self.outcome()))
            }
            Stage::Answer => ("miss", self.conclusion(), None, self.outcome()),
        };
        let [travelled, gap] = round.map(|round| [round.travelled, round.gap].map(format_rounded)).unwrap_or_default();
        Narration { line, sentence, cells: vec![travelled, gap, result] }
    }

    fn working(&self, step: usize) -> Working {
        let mut working = Working::default();
        match self.stage(step) {
            Stage::Start => self.write_start(&mut working),
            Stage::Measure(round) => self.write_gap(round, &mut working),
            Stage::Jump(round) => self.write_jump(round, &mut working),
            Stage::Answer => self.write_answer(&mut working),
        }
        working
    }

    fn givens(&self) -> Vec<String> {
        let mut givens = self.notation.givens();
        // The last line lists B, whose only vertex is the ray's origin.
        givens.pop();
        givens
    }

    fn conclusion(&self) -> String {
        match self.ending {
            Ending::Hit(_) if self.rounds.is_empty() => {
                "The ray starts inside A or on its outline, so it hits at a distance of 0.".into()
            }
            Ending::Hit(hit) => format!(
                "The gap has closed after {}, so the ray hits A at a distance of {}.",
                format_count(self.jump_count(), "jump"),
                format_number(hit.distance)
            ),
            Ending::HeadsAway(last) if last.is_parallel() => {
                "The ray is parallel to the dashed line, and all of A is behind that line, so the ray misses.".into()
            }
            Ending::HeadsAway(_) => {
                "From {B:p_B} on, the ray heads away from the dashed line. All of A is behind that line, so the ray misses.".into()
            }
            Ending::OutOfRange(_) => {
                "The ray meets the dashed line farther away than any shape can be, so the ray misses.".into()
            }
            Ending::Unsettled => "The cast did not settle, so this is neither a hit nor a miss.".into(),
        }
    }

    fn progress(&self, step: usize, _is_asking: bool) -> Progress {
        Progress { moves: (step / 2) as u32, ..Progress::default() }
    }
}
