//! All that the page shows as text or controls.

use super::{HISTORY_FRAMES, Scene, Situation};
use crate::lesson::words::plain;
use crate::world::fields::Fields;
use crate::world::{Display, Preset, Topic};

/// The table shows this many of the latest steps.
const TABLE_ROWS: usize = 100;

#[derive(Debug)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Panel {
    /// The link's fields, but for the outlines.
    #[cfg_attr(feature = "bindings", serde(serialize_with = "as_record"), tsify(type = "Record<string, string>"))]
    settings: Fields,
    /// Empty once the shapes have been changed.
    preset: &'static str,
    /// Each one's id, title and heading, in the order of the menu.
    presets: Vec<[&'static str; 3]>,
    pub(super) caption: String,
    /// A notice about the shapes.
    pub(super) notice: Option<String>,
    /// What to know before the first step, or why the last one is on show.
    pub(super) hint: Option<String>,
    pub(super) world: Display,
    chart: Chart,
    heading: &'static str,
    code: Vec<&'static str>,
    /// In step mode.
    pub(super) walk: Option<Walk>,
    /// The label of the button that returns to the scene that this one was opened from.
    way_back: Option<String>,
    is_reframed: bool,
    can_undo: bool,
    can_redo: bool,
}

#[cfg(feature = "bindings")]
fn as_record<S: serde::Serializer>(fields: &Fields, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(fields.iter().map(|(key, value)| (key, value)))
}

/// The iterations of the latest frames, of which it has room for `frames`.
#[derive(Debug)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
struct Chart {
    /// Missing for a frame that started cold.
    warm: Vec<Option<u32>>,
    cold: Vec<u32>,
    frames: usize,
}

/// Where step mode stands, and the table of the steps so far.
#[derive(Debug)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub(super) struct Walk {
    /// From 1.
    step: usize,
    steps: usize,
    /// The step's lines of arithmetic. While a question is open, those of the next step without their verdicts.
    pub(super) working: Vec<String>,
    /// The coordinates that the working starts from, if they are few.
    givens: Vec<String>,
    /// In predict mode, how the student has done.
    pub(super) score: Option<String>,
    /// While a question is open.
    pub(super) choices: Option<Vec<String>>,
    /// Of the pseudocode, from 0.
    line: Option<usize>,
    columns: Vec<&'static str>,
    pub(super) rows: Vec<Vec<String>>,
}

fn menu() -> Vec<[&'static str; 3]> {
    let under = |(topic, heading)| {
        Preset::all().filter(move |preset| preset.topic == topic).map(move |preset| [preset.id, preset.title, heading])
    };
    Topic::MENU.into_iter().flat_map(under).collect()
}

impl Scene {
    pub(crate) fn panel(&self) -> Panel {
        let (situation, script) = (self.situation(), self.world.walkthrough().script(self.stage.cursor.unwrap_or(0)));
        let world = self.without_locked(self.world.display(&self.viewer()));
        let is_preset = situation.keeps_presets(situation.setup.kind().shape_fields);
        // A preset that opens in step mode describes one moment, and any other a whole motion.
        let described = ["alg", "axis", "dir", "seed", "from", "t"]
            .split_at(if self.preset.field("step").is_some() { 6 } else { 4 })
            .0;
        let preset_hint = (is_preset && situation.keeps_presets(described)).then_some(self.preset.hint);
        let notice = self.dimension_notice(&situation).filter(|_| !is_preset);
        let (warm, cold) = self.history.iter().copied().unzip();
        Panel {
            settings: situation.fields().into_iter().filter(|field| !matches!(field.0, "a" | "b")).collect(),
            preset: if is_preset { self.preset.id } else { "" },
            presets: menu(),
            caption: self.caption(preset_hint),
            notice: world.notice.clone().or(notice.map(String::from)),
            hint: self.missing_step_notice().or(self.opening_hint(preset_hint, world.advice).map(String::from)),
            world,
            chart: Chart { warm, cold, frames: HISTORY_FRAMES },
            heading: script.heading,
            code: script.lines.iter().map(|line| line.1).collect(),
            walk: self.walk(),
            way_back: self.origin().map(|origin| format!("Back to {}", origin.setup.kind().noun)),
            is_reframed: self.hand.has_reframed,
            can_undo: !self.edits.undo.is_empty(),
            can_redo: !self.edits.redo.is_empty(),
        }
    }

    fn missing_step_notice(&self) -> Option<String> {
        let (wanted, steps) = (self.missing_step? + 1, self.last_step() + 1);
        Some(format!("There is no step {wanted}: this run has {steps}, so the last one is shown."))
    }

    /// Shown after an edit has taken the scene into or out of space.
    fn dimension_notice(&self, now: &Situation) -> Option<&'static str> {
        let before = self.edits.undo.last().filter(|before| before.preset == now.preset)?;
        (before.setup.is_in_space() != now.setup.is_in_space())
            .then_some("Both shapes must be 2D or both 3D, so the other one was replaced. Undo brings it back.")
    }

    /// What to know before the first step, whose own sentence takes up the caption.
    fn opening_hint(&self, preset_hint: Option<&'static str>, advice: Option<&'static str>) -> Option<&'static str> {
        if self.stage.cursor != Some(0) || self.hand.is_editing || self.open_question().is_some() {
            return None;
        }
        // An author who hides the scene menu introduces the scene in their own words.
        let is_wanted = self.preset.field("step").is_some() && !self.stage.taste.hidden.contains(&"menus");
        preset_hint.filter(|_| is_wanted).or(advice)
    }

    fn caption(&self, preset_hint: Option<&str>) -> String {
        match (self.stage.cursor, preset_hint) {
            (Some(cursor), _) => match self.open_question() {
                Some(question) => question.prompt,
                None => self.feedback().unwrap_or_default() + &self.world.walkthrough().tell(cursor).sentence,
            },
            (None, Some(hint)) if self.stage.playing => hint.into(),
            (None, _) => self.world.walkthrough().conclusion(),
        }
    }

    fn walk(&self) -> Option<Walk> {
        let (cursor, question, walkthrough) = (self.stage.cursor?, self.open_question(), self.world.walkthrough());
        let script = walkthrough.script(cursor);
        Some(Walk {
            step: cursor + 1,
            steps: walkthrough.step_count(),
            line: script.line_number(walkthrough.tell(cursor).line).filter(|_| question.is_none()),
            working: if question.is_some() {
                walkthrough.working(cursor + 1).hint()
            } else {
                walkthrough.working(cursor).lines()
            },
            givens: walkthrough.givens(),
            score: self.score_text(),
            choices: question.map(|question| question.choices.into_iter().map(|choice| choice.0).collect()),
            columns: self.columns(),
            rows: self.table_rows((cursor + 1).saturating_sub(TABLE_ROWS)),
        })
    }

    /// The steps so far, or outside step mode all of them, with tabs between the cells, as a spreadsheet takes them.
    pub(crate) fn table_text(&self) -> String {
        let header = plain(&self.columns().join("\t"));
        self.table_rows(0).into_iter().fold(header, |text, row| text + "\n" + &plain(&row.join("\t")))
    }

    fn columns(&self) -> Vec<&'static str> {
        self.world
            .walkthrough()
            .script(0)
            .columns
            .iter()
            .copied()
            .chain(self.stage.taste.predicts.then_some("Guess"))
            .collect()
    }

    fn table_rows(&self, first: usize) -> Vec<Vec<String>> {
        let walkthrough = self.world.walkthrough();
        let row = |step: usize| {
            let mark = self.score.mark_at(step).map_or("", |is_right| if is_right { "✓" } else { "✗" });
            let guess = Vec::from_iter(self.stage.taste.predicts.then(|| mark.into()));
            [vec![(step + 1).to_string()], walkthrough.tell(step).cells, guess].concat()
        };
        (first..self.stage.cursor.unwrap_or(self.last_step()) + 1).map(row).collect()
    }

    /// The selected body's points, a row each.
    pub(crate) fn points_text(&self) -> String {
        self.world.points_text(&self.hand)
    }
}
