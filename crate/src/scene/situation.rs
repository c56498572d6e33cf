//! All that undo returns to. A link holds the preset, the settings and the setup.

use super::Scene;
use crate::error::Result;
use crate::world::fields::{Fields, value_of};
use crate::world::{Interaction, Preset, Settings, Setup, WorldKind};

/// A snapshot of a scene, from which it can be opened again.
#[derive(Clone)]
pub(super) struct Situation {
    pub preset: &'static Preset,
    pub settings: Settings,
    pub setup: Box<dyn Setup>,
    /// The situation that this one was opened from, such as the crowd that a pair came from.
    pub origin: Option<Box<Situation>>,
    /// Each step of this run that was guessed in predict mode, and whether the guess was right.
    pub marks: Vec<(usize, bool)>,
    /// The number of saved setups that had been opened when the snapshot was taken.
    pub setups_opened: u32,
}

impl Situation {
    /// A situation with no guesses and no way back.
    pub fn new(preset: &'static Preset, settings: Settings, setup: Box<dyn Setup>) -> Self {
        Self { preset, settings, setup, origin: None, marks: Vec::new(), setups_opened: 0 }
    }

    /// The situation that a preset opens with.
    pub fn of(preset: &'static Preset) -> Self {
        Self::of_kind(preset, preset.kind())
    }

    /// A preset opened as this kind of scene, which a link may make different from the preset's own. The preset's
    /// fields that the kind lacks are left out.
    pub fn of_kind(preset: &'static Preset, kind: &WorldKind) -> Self {
        let mut situation = Self::new(preset, Settings::default(), (kind.base)());
        let known = situation.fields();
        for (key, value) in preset.fields().filter(|field| value_of(&known, field.0).is_some()) {
            situation.set(key, value).expect("presets are valid");
        }
        situation
    }

    /// All the link fields: the world's, and then the common settings.
    pub fn fields(&self) -> Fields {
        [self.setup.fields(), self.settings.fields()].concat()
    }

    /// Sets a link field, whether it is a common setting or one of the world's.
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match value_of(&self.settings.fields(), key) {
            Some(_) => self.settings.set(key, value),
            None => self.setup.set(key, value),
        }
    }

    /// Whether this situation has the same kind as its preset, and the same values in the fields `keys`.
    pub fn matches_preset(&self, keys: &[&str]) -> bool {
        let (own, usual) = (self.setup.fields(), Self::of(self.preset).setup.fields());
        self.setup.kind().name == self.preset.kind().name
            && keys.iter().all(|key| value_of(&own, key) == value_of(&usual, key))
    }
}

impl Scene {
    /// A snapshot of the scene as it now is.
    pub(super) fn situation(&self) -> Situation {
        Situation {
            preset: self.preset,
            settings: self.settings.clone(),
            setup: self.world.setup(),
            origin: self.origin.clone(),
            marks: self.score.marks.clone(),
            setups_opened: self.setups_opened,
        }
    }

    /// Replaces this scene by one that has just been opened from a saved setup, preferences and all.
    pub(super) fn replace_with(&mut self, opened: Self) {
        self.continue_as(opened);
        self.setups_opened += 1;
    }

    /// Replaces this scene by one that has just been opened, keeping the user's selection, score and undo history.
    pub(super) fn continue_as(&mut self, opened: Self) {
        let Self { interaction, undo_history, setups_opened, score, canvas, .. } = std::mem::replace(self, opened);
        self.interaction = Interaction { vertex: None, ..interaction };
        (self.undo_history, self.setups_opened, self.canvas) = (undo_history, setups_opened, canvas);
        (self.score.right, self.score.asked) = (score.right, score.asked);
        self.apply_lock();
    }

    /// Switches to another situation and replays its chart, keeping the user's preferences and, where it still exists,
    /// the selected vertex. If the situation is refused, nothing changes.
    pub(super) fn open_situation(&mut self, situation: Situation) -> Result<()> {
        let Situation { preset, settings, setup, origin, marks, .. } = situation;
        let settings = Settings { preferences: self.settings.preferences.clone(), ..settings };
        let is_same_kind = setup.kind().name == self.world.setup().kind().name;
        (self.world, self.preset, self.settings) = (setup.open()?, preset, settings);
        self.interaction.vertex = self.interaction.vertex.filter(|_| is_same_kind);
        (self.origin, self.score.marks) = (origin, marks);
        self.refresh();
        self.history.clear();
        self.replay_history();
        // Selecting the vertex again deselects it if the new shape has no vertex of that number.
        self.interaction.vertex.take().map_or(Ok(()), |vertex| self.command("vertex", &vertex.to_string()))
    }
}
