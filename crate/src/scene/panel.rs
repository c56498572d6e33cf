//! All that the page shows as text or controls.

use super::step_panel::StepPanel;
use super::{HISTORY_FRAMES, Scene, Situation};
use crate::world::fields::{FRAME, Fields, START};
use crate::world::{Preset, Topic, WorldPanel};

#[derive(Debug)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Panel {
    /// The link's fields, without the bulky ones.
    #[cfg_attr(feature = "bindings", serde(serialize_with = "as_record"), tsify(type = "Record<string, string>"))]
    settings: Fields,
    /// The preset's id, which is empty once the shapes have been changed.
    preset: &'static str,
    /// Each preset's id, title and heading, in the order of the menu.
    pub(super) presets: Vec<[&'static str; 3]>,
    pub(super) caption: String,
    /// A notice about the shapes.
    pub(super) notice: Option<String>,
    /// What to know before the first step, or why the last one is on show.
    pub(super) hint: Option<String>,
    pub(super) world: WorldPanel,
    chart: Chart,
    heading: &'static str,
    code: Vec<&'static str>,
    /// Present in step mode.
    pub(super) walk: Option<StepPanel>,
    /// The label of the button that returns to the scene that this one was opened from.
    way_back: Option<String>,
    is_reframed: bool,
    can_undo: bool,
    can_redo: bool,
}

/// Serialises link fields as an object, and not as a list of pairs.
#[cfg(feature = "bindings")]
fn as_record<S: serde::Serializer>(fields: &Fields, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(fields.iter().map(|(key, value)| (key, value)))
}

/// The iterations of the latest frames. The chart has room for `frames` of them.
#[derive(Debug)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
struct Chart {
    /// Missing for a frame that started cold.
    warm: Vec<Option<u32>>,
    cold: Vec<u32>,
    frames: usize,
}

/// Each preset's id, title and heading, in the order of the scene menu. A replaced preset is listed only if it is `open`.
fn menu(open: &str) -> Vec<[&'static str; 3]> {
    let under = |(topic, heading)| {
        let is_listed =
            move |preset: &&Preset| preset.topic == topic && (topic != Topic::Replaced || preset.id == open);
        Preset::all().filter(is_listed).map(move |preset| [preset.id, preset.title, heading])
    };
    Topic::MENU.into_iter().flat_map(under).collect()
}

impl Scene {
    /// Gathers all the text and controls for the scene as it now is.
    pub(crate) fn panel(&self) -> Panel {
        let (situation, script) =
            (self.situation(), self.world.walkthrough().script(self.settings.current_step.unwrap_or(0)));
        let world = self.without_locked_controls(self.world.panel(&self.view_context()));
        let groups = &situation.setup.kind().groups;
        let is_preset = situation.matches_preset(groups.defining_preset);
        // A preset that opens in step mode describes one moment, and any other a whole motion.
        let is_same_moment = self.preset.field("step").is_none() || situation.matches_preset(&[START, FRAME]);
        let preset_hint = (is_preset && is_same_moment && situation.matches_preset(groups.assumed_by_hint))
            .then_some(self.preset.hint);
        let notice = self.dimension_notice(&situation).filter(|_| !is_preset);
        let (warm, cold) = self.history.iter().copied().unzip();
        Panel {
            settings: situation.fields().into_iter().filter(|field| !groups.bulky.contains(&field.0)).collect(),
            preset: if is_preset { self.preset.id } else { "" },
            presets: menu(if is_preset { self.preset.id } else { "" }),
            caption: self.caption(preset_hint),
            notice: world.notice.clone().or(notice.map(String::from)),
            hint: self.missing_step_notice().or(self.opening_hint(preset_hint, world.advice).map(String::from)),
            world,
            chart: Chart { warm, cold, frames: HISTORY_FRAMES },
            heading: script.heading,
            code: script.lines.iter().map(|line| line.1).collect(),
            walk: self.step_panel(),
            way_back: self.origin.as_ref().map(|origin| format!("Back to {}", origin.setup.kind().noun)),
            is_reframed: self.interaction.has_reframed,
            can_undo: !self.undo_history.undo.is_empty(),
            can_redo: !self.undo_history.redo.is_empty(),
        }
    }

    /// Tells the reader that a link or a script asked for a step past the end of the run.
    fn missing_step_notice(&self) -> Option<String> {
        let (wanted, steps) = (self.missing_step? + 1, self.last_step() + 1);
        Some(format!("There is no step {wanted}: this run has {steps}, so the last one is shown."))
    }

    /// Tells the reader that the last edit changed the scene between 2D and 3D, and so replaced the other shape.
    fn dimension_notice(&self, now: &Situation) -> Option<&'static str> {
        let before = self.undo_history.undo.last().filter(|before| before.preset == now.preset)?;
        (before.setup.is_in_space() != now.setup.is_in_space())
            .then_some("Both shapes must be 2D or both 3D, so the other one was replaced. Undo brings it back.")
    }

    /// The hint beside the first step: that of a preset that opens in step mode, unless the menus are hidden, or else
    /// the world's advice. `None` at any other step, and while the editor or a question is open.
    fn opening_hint(&self, preset_hint: Option<&'static str>, advice: Option<&'static str>) -> Option<&'static str> {
        if self.settings.current_step != Some(0) || self.interaction.is_editing || self.open_question().is_some() {
            return None;
        }
        // An author who hides the scene menu introduces the scene in their own words.
        let is_wanted = self.preset.field("step").is_some() && !self.settings.preferences.hidden.contains(&"menus");
        preset_hint.filter(|_| is_wanted).or(advice)
    }

    /// The text under the picture: in step mode, the open question, or the step's sentence after any feedback on a
    /// guess. Otherwise it is the preset's hint, if it has one and the motion plays, or else the run's conclusion.
    fn caption(&self, preset_hint: Option<&str>) -> String {
        match (self.settings.current_step, preset_hint) {
            (Some(current_step), _) => match self.open_question() {
                Some(question) => question.prompt,
                None => self.feedback().unwrap_or_default() + &self.world.walkthrough().tell(current_step).sentence,
            },
            (None, Some(hint)) if self.settings.playing => hint.into(),
            (None, _) => self.world.walkthrough().conclusion(),
        }
    }
}
