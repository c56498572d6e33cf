//! Every step's working is true: its equations hold, and the rest of the step agrees with them.

mod arithmetic;
mod ideas;
mod search;
mod uses;
mod walk;

use crate::lesson::words::plain;
use crate::lesson::{Entry, RELATIONS, Working};
use crate::scene::Scene;
use arithmetic::{Value, evaluate};

/// The most characters in the line that decides a step, which then takes at most two lines on a phone.
const LONGEST_DECIDING_LINE: usize = 80;
/// The most characters in a step's sentence, which then takes at most three lines on a phone.
const LONGEST_SENTENCE: usize = 130;

/// One step of a scene, as a reader meets it.
pub(super) struct ShownStep<'a> {
    /// The scene in step mode, at this step.
    pub scene: &'a Scene,
    /// The name of the step's line of pseudocode.
    pub line: &'static str,
    /// The sentence and the table's row, without markup.
    pub sentence: String,
    pub cells: Vec<String>,
    pub working: Working,
    /// A link to the step and all its text, for the message of a failed check.
    pub report: String,
}

/// Opens `link`, and gives each of its steps the checks that hold for every algorithm, and then `check`.
pub(super) fn check_each_step(link: &str, mut check: impl FnMut(&ShownStep)) {
    let mut scene = Scene::from_link(link).unwrap_or_else(|error| panic!("{link}: {error}"));
    scene.set_step_mode(true);
    let step_count = scene.world.walkthrough().step_count();
    for index in 0..step_count {
        scene.command("step", &(index + 1).to_string()).unwrap();
        let (told, working) = (scene.world.walkthrough().tell(index), scene.world.walkthrough().working(index));
        let sentence = plain(&told.sentence);
        let report = format!("{link}, step {}\n{sentence}\n{}", index + 1, working.plain_lines().join("\n"));
        let cells = told.cells.iter().map(|cell| plain(cell)).collect();
        let step = ShownStep { scene: &scene, line: told.line, sentence, cells, working, report };
        check_form(&step);
        check_equations(&step);
        check(&step);
    }
}

/// A step has a short sentence, a short deciding line, titled blocks, and no number that is not finite.
fn check_form(ShownStep { sentence, cells, working, report, .. }: &ShownStep) {
    let deciding_length = plain(&working.deciding.join(" ")).chars().count();
    assert!((1..=LONGEST_DECIDING_LINE).contains(&deciding_length), "the deciding line is missing or long: {report}");
    assert!(sentence.chars().count() <= LONGEST_SENTENCE, "the sentence is long: {report}");
    assert!(working.blocks.iter().all(|block| !block.title.is_empty() && !block.entries.is_empty()), "{report}");
    let text = format!("{report} {}", cells.join(" "));
    assert!(!text.split(|each: char| !each.is_alphabetic()).any(|word| ["inf", "NaN"].contains(&word)), "{text}");
}

/// Each side of an equation that is made of numbers stands in the stated relation to the last such side before it.
fn check_equations(step: &ShownStep) {
    let rounding = 64.0 * f64::EPSILON * step.scene.view().size.length();
    for entry in step.working.entries() {
        let Entry::Equation { sides, .. } = entry else { continue };
        let (mut known, mut relation): (Option<Value>, char) = (None, '=');
        for side in sides.iter().map(|side| plain(side)) {
            let expression = side.trim_start_matches(RELATIONS);
            relation = side.chars().next().filter(|sign| "<>≤≥".contains(*sign)).unwrap_or(relation);
            let Some(value) = evaluate(expression, rounding) else {
                let has_name = expression.contains(|each: char| each.is_alphabetic() || "°∞".contains(each));
                assert!(has_name, "“{expression}” is neither a name nor arithmetic: {}", step.report);
                continue;
            };
            let holds = known.is_none_or(|known| is_related(&known, relation, &value));
            assert!(holds, "“{side}” does not follow: {}", step.report);
            (known, relation) = (Some(value), '=');
        }
    }
}

/// Whether `left` and `right` stand in `relation`. A strict inequality must hold between the numbers as shown.
fn is_related(left: &Value, relation: char, right: &Value) -> bool {
    left.len() == right.len()
        && left.iter().zip(right).all(|(left, right)| {
            let (excess, error) = (left.value - right.value, left.error + right.error);
            match relation {
                '<' => excess < 0.0,
                '>' => excess > 0.0,
                '≤' => excess <= error,
                '≥' => excess >= -error,
                _ => excess.abs() <= error,
            }
        })
}
