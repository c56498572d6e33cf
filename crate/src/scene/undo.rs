//! Undo and redo, as stacks of whole situations.

use super::{Scene, Situation};
use crate::error::{Result, error};

const MAX_UNDOS: usize = 200;

#[derive(Clone, Default)]
pub(super) struct UndoHistory {
    pub undo: Vec<Situation>,
    pub redo: Vec<Situation>,
}

impl UndoHistory {
    /// Adds the situation before an edit to the undo stack, dropping the oldest if it is full, and clears the redo
    /// stack.
    pub fn remember(&mut self, before: Situation) {
        if self.undo.len() == MAX_UNDOS {
            self.undo.remove(0);
        }
        self.undo.push(before);
        self.redo.clear();
    }
}

impl Scene {
    /// Undoes an edit if `backward`, and otherwise redoes one. Does nothing if there is none.
    pub(super) fn undo_or_redo(&mut self, backward: bool) -> Result<()> {
        let (present, UndoHistory { undo, redo }) = (self.situation(), &mut self.undo_history);
        let (from, to) = if backward { (undo, redo) } else { (redo, undo) };
        let Some(situation) = from.pop() else { return Ok(()) };
        to.push(present);
        // Opening a saved setup is the one edit that replaces the preferences, so only its undo brings them back.
        if situation.setups_opened != self.setups_opened {
            self.settings.preferences = situation.settings.preferences.clone();
            self.setups_opened = situation.setups_opened;
        }
        self.open_situation(situation)
    }

    /// Returns, paused, to the scene that this one was opened from. The return can be undone.
    pub(super) fn go_back(&mut self) -> Result<()> {
        let present = self.situation();
        let mut origin = self.origin.clone().ok_or_else(|| error!("there is nothing to go back to"))?;
        origin.settings.playing = false;
        self.open_situation(*origin)?;
        self.undo_history.remember(present);
        Ok(())
    }
}
