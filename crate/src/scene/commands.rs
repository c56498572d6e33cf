//! What the page's controls do to a scene. A command that fails changes nothing.

use super::framing::Pane;
use super::{Scene, Situation};
use crate::error::Result;
use crate::numbers::{number, numbers, whole};
use crate::picture::Term;
use crate::world::fields::value_of;
use crate::world::{Change, Preset, Stage};
use glam::DVec2;

impl Scene {
    pub(crate) fn command(&mut self, name: &str, argument: &str) -> Result<()> {
        match name {
            "step" => self.seek(whole(argument, 1, u32::MAX)? as usize - 1),
            "converge" => self.seek(usize::MAX),
            "guess" => self.guess(argument)?,
            "predict" => {
                self.stage.set(name, argument)?;
                self.set_step_mode(self.step_mode() || self.stage.taste.predicts);
                self.seek(self.stage.cursor.unwrap_or(0));
            }
            "speed" => {
                self.stage.set(name, argument)?;
                self.refresh();
            }
            "play" | "regions" | "axes" | "snap" | "theme" | "hide" | "present" => self.stage.set(name, argument)?,

            "zoom" => self.zoom(Pane::Main, number(argument)?, None),
            "zoom-second" => self.zoom(Pane::Second, number(argument)?, None),
            "fit-second" => self.stage.second_view = None,
            "pan" => self.pan(Pane::Main, numbers(argument)?.into()),
            "pinch" => {
                let [factor, x, y, right, down] = numbers(argument)?;
                let (pixel, pane) = (DVec2::new(x, y), self.pane_at(DVec2::new(x, y)));
                self.pan(pane, DVec2::new(right, down));
                self.zoom(pane, factor, Some(pixel));
            }
            "highlight" => {
                self.hand.terms = argument.split_terminator(',').map(Term::parse).collect::<Result<_>>()?;
                self.hand.lit = self
                    .hand
                    .terms
                    .iter()
                    .find_map(|&term| if let Term::Sample(number) = term { Some(number) } else { None });
            }
            "search" => self.world.search_on(),
            "light" => self.hand.lit = self.world.next_point(&self.viewer()),
            "focus" => self.hand.has_keyboard = argument == "1",
            "editing" => (self.hand.is_editing, self.hand.vertex) = (argument == "1", None),
            "select" if self.hand.lock.holds(usize::from(argument == "b")) => self.refuse_if_locked()?,
            "select" => (self.hand.selected, self.hand.vertex) = (usize::from(argument == "b"), None),

            "undo" | "redo" => self.travel(name == "undo")?,
            "return" => self.go_back()?,
            "preset" => self.open_preset(Preset::named(argument)?)?,
            _ => {
                let before = self.before();
                let change = self.at_desk(|world, desk| world.command(name, argument, desk))?;
                self.apply(change, before, true)?;
            }
        }
        Ok(())
    }

    fn open_preset(&mut self, preset: &'static Preset) -> Result<()> {
        self.refuse_if_locked()?;
        let (before, mut next) = (self.situation(), Situation::of(preset));
        // The user's own algorithm carries over to a preset that suits any. The one that came with the last does not.
        let suits_any = ["alg", "from"].into_iter().all(|key| preset.field(key).is_none());
        if suits_any && !before.keeps_presets(&["alg"]) && value_of(&next.fields(), "alg").is_some() {
            value_of(&before.fields(), "alg").map(|algorithm| next.set("alg", algorithm)).transpose()?;
        }
        self.enter(next)?;
        self.edits.origin = None;
        self.edits.remember(before);
        Ok(())
    }

    pub(super) fn before(&self) -> Before {
        Before { situation: self.situation(), was_at_answer: self.at_answer() }
    }

    /// Follows up what a world has done. Returns whether it was an edit, which is then remembered if `is_new`.
    pub(super) fn apply(&mut self, change: Change, before: Before, is_new: bool) -> Result<bool> {
        match change {
            Change::Look => return Ok(false),
            // In step mode the walk keeps its start, so that its steps can be compared.
            Change::Moved if self.step_mode() => {
                self.stage.cursor = if before.was_at_answer { Some(usize::MAX) } else { self.stage.cursor };
                self.rerun();
            }
            Change::Moved => self.follow(),
            Change::Reshaped => {
                self.rerun();
                self.forget_past();
            }
            Change::Opens(setup) => {
                let stage = Stage { playing: false, ..Stage::default() };
                self.enter(Situation { preset: &setup.kind().presets[0], stage, setup })?;
                self.edits.origin = Some(before.situation.clone());
            }
            Change::Becomes(setup) => {
                let stage = Stage { playing: false, view: self.stage.view, ..Stage::default() };
                self.enter(Situation { preset: &setup.kind().presets[0], stage, setup })?;
            }
        }
        self.stage.reset_cost = None;
        if is_new {
            self.edits.remember(before.situation);
        }
        Ok(true)
    }
}

/// How things stood before a world was asked to change.
pub(super) struct Before {
    situation: Situation,
    was_at_answer: bool,
}
