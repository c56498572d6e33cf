//! What the page's controls do to a scene. A command that fails changes nothing.

use super::framing::Pane;
use super::{Scene, Situation};
use crate::error::Result;
use crate::numbers::{parse_number, parse_numbers, parse_whole_number};
use crate::picture::Term;
use crate::world::Preset;
use crate::world::fields::{ALGORITHM, START, value_of};
use glam::DVec2;

impl Scene {
    /// Carries out a command from one of the page's controls. Any that the scene does not know goes to the world.
    pub(crate) fn command(&mut self, name: &str, argument: &str) -> Result<()> {
        match name {
            "step" => self.go_to_step(parse_whole_number(argument, 1, u32::MAX)? as usize - 1),
            "converge" => self.go_to_step(usize::MAX),
            "guess" => self.guess(argument)?,
            "predict" => {
                self.settings.set(name, argument)?;
                self.set_step_mode(self.step_mode() || self.settings.preferences.predicts);
                self.go_to_step(self.settings.current_step.unwrap_or(0));
            }
            "speed" => {
                self.settings.set(name, argument)?;
                self.refresh();
            }
            "play" | "regions" | "axes" | "snap" | "theme" | "hide" | "present" | "panel" => {
                self.settings.set(name, argument)?
            }

            "zoom" => self.zoom(Pane::Main, parse_number(argument)?, None),
            "zoom-second" => self.zoom(Pane::Second, parse_number(argument)?, None),
            "fit-second" => self.settings.second_view = None,
            "pan" => self.pan(Pane::Main, parse_numbers(argument)?.into()),
            "pinch" => {
                let [factor, x, y, right, down] = parse_numbers(argument)?;
                let (pixel, pane) = (DVec2::new(x, y), self.pane_at(DVec2::new(x, y)));
                self.pan(pane, DVec2::new(right, down));
                self.zoom(pane, factor, Some(pixel));
            }
            "highlight" => {
                self.interaction.terms = argument.split_terminator(',').map(Term::parse).collect::<Result<_>>()?;
                self.interaction.highlighted_point = self
                    .interaction
                    .terms
                    .iter()
                    .find_map(|&term| if let Term::Sample(number) = term { Some(number) } else { None });
            }
            "search" => {
                if let Some(search) = self.world.sliced_search() {
                    search.advance();
                }
            }
            "light" => {
                self.interaction.highlighted_point =
                    self.world.second_pane().and_then(|pane| pane.next_point(&self.view_context()))
            }
            "focus" => self.interaction.has_focus = argument == "1",
            "editing" => (self.interaction.is_editing, self.interaction.vertex) = (argument == "1", None),
            "select" if self.interaction.lock.covers(usize::from(argument == "b")) => self.refuse_if_locked()?,
            "select" => (self.interaction.selected, self.interaction.vertex) = (usize::from(argument == "b"), None),

            "undo" | "redo" => self.undo_or_redo(name == "undo")?,
            "return" => self.go_back()?,
            "preset" => self.open_preset(Preset::named(argument)?)?,
            _ => {
                let before = self.before_edit();
                let change = self.edit_world(|world, context| world.command(name, argument, context))?;
                self.apply_change(change, before, true)?;
            }
        }
        Ok(())
    }

    /// Replaces the scene by a preset, as an edit that can be undone, and keeps the user's algorithm if the preset
    /// suits any. Fails if there is any lock.
    fn open_preset(&mut self, preset: &'static Preset) -> Result<()> {
        self.refuse_if_locked()?;
        let (before, mut next) = (self.situation(), Situation::of(preset));
        // An algorithm that the user chose carries over to a preset that suits any. One that came with the previous
        // preset does not.
        let suits_any = [ALGORITHM, START].into_iter().all(|key| preset.field(key).is_none());
        if suits_any && !before.matches_preset(&[ALGORITHM]) && value_of(&next.fields(), ALGORITHM).is_some() {
            value_of(&before.fields(), ALGORITHM).map(|algorithm| next.set(ALGORITHM, algorithm)).transpose()?;
        }
        self.open_situation(next)?;
        self.undo_history.remember(before);
        Ok(())
    }
}
