//! Lets a world make an edit, and follows the edit up.

use super::{Scene, Situation};
use crate::error::Result;
use crate::world::{Change, EditContext, Lock, Settings, World};

/// How the scene stood before a world was asked to change.
pub(super) struct BeforeEdit {
    situation: Situation,
    was_at_answer: bool,
}

impl Scene {
    /// Lets `act` change the world. If it changes a locked field, the scene is restored and the edit is refused.
    pub(super) fn edit_world<T>(
        &mut self,
        act: impl FnOnce(&mut dyn World, &mut EditContext) -> Result<T>,
    ) -> Result<T> {
        let kept = (self.settings.preferences.lock != Lock::None).then(|| self.clone());
        let (view, camera) = (self.view(), self.camera());
        let outcome = act(
            &mut *self.world,
            &mut EditContext { settings: &mut self.settings, interaction: &mut self.interaction, view, camera },
        );
        if let Some(kept) = kept.filter(|kept| kept.locked_fields() != self.locked_fields()) {
            *self = kept;
            self.refuse_if_locked()?;
        }
        outcome
    }

    /// Records what [`apply_change`](Self::apply_change) needs to know of the scene before an edit.
    pub(super) fn before_edit(&self) -> BeforeEdit {
        BeforeEdit { situation: self.situation(), was_at_answer: self.at_answer() }
    }

    /// Runs again or replaces the world, as `change` requires. Returns whether the change was an edit. An edit is added
    /// to the undo history if `is_new`, which is false for the later moves of a drag.
    pub(super) fn apply_change(&mut self, change: Change, before: BeforeEdit, is_new: bool) -> Result<bool> {
        match change {
            Change::ViewOnly => return Ok(false),
            // In step mode the walk keeps its start, so that its steps can be compared.
            Change::Moved if self.step_mode() => {
                // A pinned step follows the answer by itself, and moving it would unpin it.
                if before.was_at_answer && !self.settings.is_pinned_to_end() {
                    self.settings.current_step = Some(usize::MAX);
                }
                self.rerun();
            }
            Change::Moved => self.run_next_frame(),
            Change::Reshaped => {
                self.rerun();
                self.forget_history();
            }
            Change::Opens(setup) => {
                let settings = Settings { playing: false, ..Settings::default() };
                let origin = Some(Box::new(before.situation.clone()));
                self.open_situation(Situation { origin, ..Situation::new(&setup.kind().presets[0], settings, setup) })?;
            }
            Change::Becomes(setup) => {
                let settings = Settings { playing: false, view: self.settings.view, ..Settings::default() };
                let origin = self.origin.clone();
                self.open_situation(Situation { origin, ..Situation::new(&setup.kind().presets[0], settings, setup) })?;
            }
        }
        self.settings.reset_cost = None;
        if is_new {
            self.undo_history.remember(before.situation);
        }
        Ok(true)
    }
}
