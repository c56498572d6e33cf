//! All that a link holds, and that undo returns to.

use super::Scene;
use super::undo::Edits;
use crate::error::Result;
use crate::world::fields::{Fields, value_of};
use crate::world::{Hand, Kind, Preset, Setup, Stage};

#[derive(Clone, Debug)]
pub(super) struct Situation {
    pub preset: &'static Preset,
    pub stage: Stage,
    pub setup: Box<dyn Setup>,
}

impl Situation {
    pub fn of(preset: &'static Preset) -> Self {
        Self::of_kind(preset, preset.kind())
    }

    /// A link may give a preset another kind than its own, which takes those of its fields that it has.
    pub fn of_kind(preset: &'static Preset, kind: &Kind) -> Self {
        let mut situation = Self { preset, stage: Stage::default(), setup: (kind.base)() };
        let known = situation.fields();
        for (key, value) in preset.fields().filter(|field| value_of(&known, field.0).is_some()) {
            situation.set(key, value).expect("presets are valid");
        }
        situation
    }

    pub fn fields(&self) -> Fields {
        [self.setup.fields(), self.stage.fields()].concat()
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match value_of(&self.stage.fields(), key) {
            Some(_) => self.stage.set(key, value),
            None => self.setup.set(key, value),
        }
    }

    /// Whether it has the same kind as its preset, and the same values in these fields.
    pub fn keeps_presets(&self, keys: &[&str]) -> bool {
        let (own, usual) = (self.setup.fields(), Self::of(self.preset).setup.fields());
        self.setup.kind().name == self.preset.kind().name
            && keys.iter().all(|key| value_of(&own, key) == value_of(&usual, key))
    }
}

impl Scene {
    pub(super) fn situation(&self) -> Situation {
        Situation { preset: self.preset, stage: self.stage.clone(), setup: self.world.setup() }
    }

    /// Becomes a scene that has just been opened, keeping the user's hand and edits.
    pub(super) fn adopt(&mut self, opened: Self) {
        let Self { hand, edits, canvas, .. } = std::mem::replace(self, opened);
        (self.hand, self.edits, self.canvas) = (Hand { vertex: None, ..hand }, Edits { origin: None, ..edits }, canvas);
        self.obey_lock();
    }

    /// Takes another situation, in the user's present taste. If it is refused, nothing changes.
    pub(super) fn enter(&mut self, Situation { preset, stage, setup }: Situation) -> Result<()> {
        let stage = Stage { taste: self.stage.taste.clone(), ..stage };
        let is_same_kind = setup.kind().name == self.world.setup().kind().name;
        (self.world, self.preset, self.stage) = (setup.open()?, preset, stage);
        self.hand.vertex = self.hand.vertex.filter(|_| is_same_kind);
        self.rerun();
        self.history.clear();
        // Choosing the vertex again drops it if the new shape has none of that number.
        self.hand.vertex.take().map_or(Ok(()), |vertex| self.command("vertex", &vertex.to_string()))
    }
}
