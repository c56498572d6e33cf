//! Holds the reader to a link's `lock`.

use super::Scene;
use crate::error::{Result, error};
use crate::world::fields::Fields;
use crate::world::{Control, Lock, WorldPanel};

impl Scene {
    /// Fails if there is any lock, with a message that says what is locked.
    pub(super) fn refuse_if_locked(&self) -> Result<()> {
        let what = match self.settings.preferences.lock {
            Lock::None => return Ok(()),
            Lock::One(side) => ["shape A is", "shape B is"][side],
            Lock::Both => "the shapes are",
            Lock::All => "the scene is",
        };
        Err(error!(Locked: "{what} locked in this figure"))
    }

    /// The world's link fields that the lock covers, with their values, so that an edit can be checked against them.
    pub(super) fn locked_fields(&self) -> Fields {
        let (mut setup, lock) = (self.world.setup(), self.settings.preferences.lock);
        // Placing one shape restarts the clock, which rewrites the other's pose without moving it.
        setup.stop_clock();
        setup.fields().into_iter().filter(|field| lock.forbids(field.0, &setup.kind().groups)).collect()
    }

    /// Passes the lock on to the interaction, and moves the selection from a locked shape to the other one if that is
    /// free.
    pub(super) fn apply_lock(&mut self) {
        self.interaction.lock = self.settings.preferences.lock;
        if self.interaction.lock == Lock::One(self.interaction.selected) {
            (self.interaction.selected, self.interaction.vertex) = (1 - self.interaction.selected, None);
        }
    }

    /// Removes the options that the lock would refuse, and offers the menu of presets only if there is no lock.
    pub(super) fn without_locked_controls(&self, mut panel: WorldPanel) -> WorldPanel {
        let (lock, groups) = (self.settings.preferences.lock, &self.world.setup().kind().groups);
        panel.tools.extend((lock == Lock::None).then_some("presets"));
        panel.options.retain(
            |(Control::Number { name, .. } | Control::Checkbox { name, .. } | Control::Button { name, .. })| {
                !lock.forbids(name, groups)
            },
        );
        panel
    }
}
