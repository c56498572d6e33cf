//! What a page's own script can do to a figure, and read from it.

use super::link::split;
use super::{Scene, Situation};
use crate::error::{Result, error, quoted};
use crate::geometry::Feature;
use crate::picture::Term;
use crate::world::fields::value_of;
use crate::world::{Guess, Kind, Preset};

/// The numbers on show.
#[derive(Debug)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize))]
pub(crate) struct State {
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
    pub(crate) fn state(&self) -> State {
        let (progress, dimension) = (self.progress(), if self.world.setup().is_in_space() { 3 } else { 2 });
        let [point_a, point_b] = [0, 1].map(|side| progress.points.map(|points| points[side][..dimension].to_vec()));
        State {
            step: self.stage.cursor.map(|cursor| cursor + 1),
            steps: self.last_step() + 1,
            frame: self.world.frame(),
            distance: progress.distance,
            depth: self.depth().filter(|_| self.at_answer()),
            point_a,
            point_b,
            features: progress.features,
        }
    }

    /// Changes some link fields, whatever the lock. If any is refused, nothing changes.
    pub(crate) fn set(&mut self, fields: &str) -> Result<()> {
        let fields = if fields.is_empty() { Vec::new() } else { split(fields) };
        let given = |wanted: &str| fields.iter().find(|field| field.0 == wanted).map(|field| field.1);
        let mut next = self.situation_for(given("scene"), given("mode"))?;
        let known = next.fields();
        let is_known = |key| matches!(key, "scene" | "mode") || value_of(&known, key).is_some();
        if let Some((key, _)) = fields.iter().find(|&&field| !is_known(field.0) && field != ("v", "1")) {
            return Err(error!("{} is not a field of {}", quoted(key), next.setup.kind().noun));
        }
        // Coordinates mean that very place, and not where the motion so far would have carried them.
        if given("t").is_none() && ["a", "b", "pa", "pb"].into_iter().any(|key| given(key).is_some()) {
            next.setup.stop_clock();
        }
        next.stage.guess = Guess::None;
        for (key, _) in known {
            let in_field = |cause| error!("in {}, {cause}", quoted(key));
            given(key).map(|value| next.set(key, value).map_err(in_field)).transpose()?;
        }
        let mut opened = Self::open(next.clone()).or_else(|refusal| {
            // New shapes may lack the features that the last query started from.
            let may_start_cold = given("from").is_none() && next.set("from", "cold").is_ok();
            if may_start_cold { Self::open(next) } else { Err(refusal) }
        })?;
        opened.missing_step = opened.missing_step.filter(|_| given("step").is_some());
        opened.replay_history();
        (opened.score.right, opened.score.asked) = (self.score.right, self.score.asked);
        self.adopt(opened);
        Ok(())
    }

    /// The present situation. Another preset keeps only the taste, and another kind the fields that both have.
    fn situation_for(&self, preset: Option<&str>, kind: Option<&str>) -> Result<Situation> {
        let mut situation = preset.map(Preset::named).transpose()?.map_or_else(|| self.situation(), Situation::of);
        situation.stage.taste = self.stage.taste.clone();
        if let Some(kind) = kind.map(Kind::named).transpose()?.filter(|kind| kind.name != situation.setup.kind().name) {
            situation.setup.stop_clock();
            let earlier = std::mem::replace(&mut situation.setup, (kind.base)()).fields();
            for (key, _) in situation.setup.fields() {
                value_of(&earlier, key).map(|value| situation.setup.set(key, value)).transpose()?;
            }
        }
        Ok(situation)
    }

    /// Refuses terms that name nothing on these shapes.
    pub(crate) fn check_terms(&self, terms: &str) -> Result<()> {
        for text in terms.split_terminator(',') {
            if let Term::Feature(side, feature) = Term::parse(text)?
                && !self.world.editable().is_some_and(|pair| pair.shapes().has(side, feature))
            {
                return Err(error!("{feature} does not exist on shape {}", ["A", "B"][side]));
            }
        }
        Ok(())
    }
}
