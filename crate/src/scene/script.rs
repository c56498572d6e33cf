//! What a page's own script can do to a figure, and read from it.

use super::link::split_fields;
use super::{Scene, Situation};
use crate::error::{Result, error, quoted};
use crate::geometry::Feature;
use crate::picture::Term;
use crate::world::fields::{FRAME, START, value_of};
use crate::world::{Guess, Preset, WorldKind};

/// The numbers on show, as the element's `state` gives them.
#[derive(Debug)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize))]
pub(crate) struct ScriptState {
    step: Option<usize>,
    steps: usize,
    frame: f64,
    distance: Option<f64>,
    depth: Option<f64>,
    point_a: Option<Vec<f64>>,
    point_b: Option<Vec<f64>>,
    features: Option<[Feature; 2]>,
}

impl Scene {
    /// The current step, frame and answer, for a page's script.
    pub(crate) fn state(&self) -> ScriptState {
        let (progress, dimension) = (self.progress(), if self.world.setup().is_in_space() { 3 } else { 2 });
        let [point_a, point_b] = [0, 1].map(|side| progress.points.map(|points| points[side][..dimension].to_vec()));
        ScriptState {
            step: self.settings.current_step.map(|current_step| current_step + 1),
            steps: self.last_step() + 1,
            frame: self.frame(),
            distance: progress.distance,
            depth: self.depth().filter(|_| self.at_answer()),
            point_a,
            point_b,
            features: progress.features,
        }
    }

    /// Changes some link fields, whatever the lock. If any is refused, nothing changes.
    pub(crate) fn set(&mut self, fields: &str) -> Result<()> {
        let fields = if fields.is_empty() { Vec::new() } else { split_fields(fields) };
        let given = |wanted: &str| fields.iter().find(|field| field.0 == wanted).map(|field| field.1);
        let mut next = self.base_situation(given("scene"), given("mode"))?;
        let known = next.fields();
        let is_known = |key| matches!(key, "scene" | "mode") || value_of(&known, key).is_some();
        if let Some((key, _)) = fields.iter().find(|&&field| !is_known(field.0) && field != ("v", "1")) {
            return Err(error!("{} is not a field of {}", quoted(key), next.setup.kind().noun));
        }
        // Given coordinates are where the shape should be now, and not where its motion should have begun.
        if given(FRAME).is_none() && next.setup.kind().groups.positions.iter().any(|key| given(key).is_some()) {
            next.setup.stop_clock();
        }
        next.settings.guess = Guess::None;
        for (key, _) in known {
            let in_field = |cause: crate::Error| cause.within(quoted(key));
            given(key).map(|value| next.set(key, value).map_err(in_field)).transpose()?;
        }
        let mut opened = Self::open(next.clone()).or_else(|refusal| {
            // New shapes may lack the features that the last query started from.
            let may_start_cold = given(START).is_none() && next.set(START, "cold").is_ok();
            if may_start_cold { Self::open(next) } else { Err(refusal) }
        })?;
        opened.missing_step = opened.missing_step.filter(|_| given("step").is_some());
        opened.replay_history();
        self.continue_as(opened);
        Ok(())
    }

    /// The situation that `set` applies its fields to. It is the present one, unless a preset or a kind is named.
    /// Another preset keeps only the preferences, and another kind keeps the fields that both kinds have.
    fn base_situation(&self, preset: Option<&str>, kind: Option<&str>) -> Result<Situation> {
        let mut situation = preset.map(Preset::named).transpose()?.map_or_else(|| self.situation(), Situation::of);
        situation.settings.preferences = self.settings.preferences.clone();
        if let Some(kind) =
            kind.map(WorldKind::named).transpose()?.filter(|kind| kind.name != situation.setup.kind().name)
        {
            situation.setup.stop_clock();
            let earlier = std::mem::replace(&mut situation.setup, (kind.base)()).fields();
            for (key, _) in situation.setup.fields() {
                value_of(&earlier, key).map(|value| situation.setup.set(key, value)).transpose()?;
            }
        }
        Ok(situation)
    }

    /// Checks a comma-separated list of terms to highlight, such as `A.v2`, and refuses a feature that the shape lacks.
    pub(crate) fn check_terms(&self, terms: &str) -> Result<()> {
        for text in terms.split_terminator(',') {
            if let Term::Feature(side, feature) = Term::parse(text)?
                && !self.world.editable().is_some_and(|pair| pair.convex_shapes().has_feature(side, feature))
            {
                return Err(error!("{feature} does not exist on shape {}", ["A", "B"][side]));
            }
        }
        Ok(())
    }
}
