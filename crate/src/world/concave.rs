//! Two bodies that keep their dents, holes and islands, and the search for their closest pair of parts.

use super::fields::{FieldGroups, Fields, optional};
use super::pair::{self, PairSetup, PairWorld};
use super::{
    Change, Clock, Control, EditContext, Editable, FrameOutcome, Preset, Readout, Settings, Setup, Topic, ViewContext,
    World, WorldKind, WorldPanel,
};
use crate::error::{Result, error, quoted};
use crate::lesson::Walkthrough;
use crate::lesson::parts::{LEGEND, PartsRun, PartsSearch};
use crate::numbers::{format_rounded, parse_whole_number};
use crate::picture::{Marks, Picture, View};
use crate::query::{Options, Shapes};
use glam::DVec2;

pub(super) const KIND: WorldKind = WorldKind {
    name: "concave",
    noun: "the concave pair",
    presets: &[Preset {
        id: "concave",
        topic: Topic::Uses,
        title: "Concave bodies",
        hint: "Drag B through A's bay, and see which pairs of parts are measured.",
        fields: "a=0,0;9,0;8,2;2,2;3,8;8,8;9,10;0,10&b=6,4;15,3;15,9;13,9;12,5;5,7&motion=hover&axes=1&step=1&play=0&view=7.5,5,17,11.6",
    }],
    base: || Box::new(ConcaveSetup::of(PairSetup::default())),
    groups: FieldGroups { of_both_shapes: &["seed", "new-shapes", "hulls"], ..pair::GROUPS },
};

/// Above this many pairs of parts, measuring every pair would take a noticeable part of a frame.
const CHEAP_PAIRS: usize = 5_000;
/// The highest number that a part can have. With holes, a body of 10,000 points can have more parts than points.
const MAX_PART: u32 = 20_000;

#[derive(Clone, Debug)]
pub(super) struct ConcaveSetup {
    pair: PairSetup,
    /// The pair of parts that is measured first. `None` is a cold start.
    first_pair: Option<[usize; 2]>,
}

impl ConcaveSetup {
    /// The concave scene with the bodies and the seed of `pair`, and defaults for the rest.
    pub fn of(pair: PairSetup) -> Self {
        let mut plain = PairSetup::of(pair.bodies);
        (plain.takes_solids, plain.seed) = (false, pair.seed);
        plain.set("alg", "auto").expect("it is an algorithm");
        Self { pair: plain, first_pair: None }
    }
}

impl Setup for ConcaveSetup {
    fn kind(&self) -> &'static WorldKind {
        &KIND
    }

    fn fields(&self) -> Fields {
        let mut fields = self.pair.body_fields();
        fields.push(("winner", self.first_pair.map_or("none".into(), |[a, b]| format!("{a},{b}"))));
        fields
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        if key != "winner" {
            return self.pair.set(key, value);
        }
        self.first_pair = optional(value, "none", |text| {
            let (a, b) =
                text.split_once(',').ok_or_else(|| error!("{} should be two parts, like 2,0", quoted(text)))?;
            Ok([parse_whole_number(a, 0, MAX_PART)? as usize, parse_whole_number(b, 0, MAX_PART)? as usize])
        })?;
        Ok(())
    }

    fn stop_clock(&mut self) {
        self.pair.stop_clock();
    }

    fn open(&self) -> Result<Box<dyn World>> {
        let pair = PairWorld::in_parts(self.pair.clone())?;
        Ok(Box::new(ConcaveWorld { search: search_parts(&pair, self.first_pair), pair, first_pair: self.first_pair }))
    }
}

#[derive(Clone, Debug)]
struct ConcaveWorld {
    pair: PairWorld,
    first_pair: Option<[usize; 2]>,
    search: PartsSearch,
}

/// Searches for the closest parts of the two bodies, measuring `first_pair` first if it is given.
fn search_parts(pair: &PairWorld, first_pair: Option<[usize; 2]>) -> PartsSearch {
    let rings = [0, 1].map(|side| {
        let hull = pair.silhouette(side);
        if hull.is_polygon() { pair.contours(side).posed_rings(hull.pose) } else { Vec::new() }
    });
    PartsSearch::new(pair.compounds.clone().expect("the pair is kept concave"), rings, first_pair)
}

impl ConcaveWorld {
    /// This frame's search, as steps that can be told and drawn.
    fn lesson(&self) -> PartsRun<'_> {
        PartsRun(&self.search)
    }
}

impl World for ConcaveWorld {
    fn setup(&self) -> Box<dyn Setup> {
        Box::new(ConcaveSetup { pair: self.pair.setup.clone(), first_pair: self.first_pair })
    }

    fn run(&mut self, settings: &Settings) {
        self.pair.run(settings);
        self.search = search_parts(&self.pair, self.first_pair);
    }

    /// An iteration here is a pair of parts that is measured.
    fn outcome(&self) -> FrameOutcome {
        let (mut result, [work, _]) = (self.search.found.result, self.search.counts(usize::MAX));
        (result.iterations, result.features) = (work, None);
        let cold_iterations = self.search.measured_cold;
        FrameOutcome { result, is_warm: self.first_pair.is_some(), cold_iterations, work, cost: usize::MAX }
    }

    fn walkthrough(&self) -> Box<dyn Walkthrough + '_> {
        Box::new(self.lesson())
    }

    /// The least distance over every pair of parts, unless there are too many to measure in a frame.
    fn reference_distance(&self) -> Option<f64> {
        let [a, b] = self.search.shapes.each_ref().map(|shape| &shape.0);
        let (count_a, count_b) = (a.parts().len(), b.parts().len());
        let distance = |pair| {
            Shapes::Plane([&a.posed(pair / count_b), &b.posed(pair % count_b)]).query(Options::default()).ok()?.distance
        };
        (0..Some(count_a * count_b).filter(|&pairs| pairs <= CHEAP_PAIRS)?).filter_map(distance).reduce(f64::min)
    }

    fn fit(&self) -> View {
        self.pair.fit()
    }

    fn main_pane(&self, canvas: DVec2) -> [DVec2; 2] {
        [DVec2::ZERO, LEGEND.room_above(canvas)]
    }

    fn draw(&self, context: &ViewContext, marks: &mut Marks) {
        let (figure, mut picture) = (self.pair.figure(context), Picture::new(marks, context.camera));
        context.draw_grid(&mut picture);
        self.lesson().draw(&figure, context.moment, &mut picture);
        self.pair.draw_editing(context.interaction, &mut picture);
        picture.highlight_labelled(&context.interaction.terms);
        picture.finish();
        self.pair.draw_crossing(context, marks);
        LEGEND.draw(context.canvas, marks);
    }

    fn panel(&self, context: &ViewContext) -> WorldPanel {
        let shown = |length: Option<f64>| length.map_or("–".into(), format_rounded);
        let step = context.moment.step.unwrap_or(usize::MAX);
        let ([measured, skipped], [a, b]) = (self.search.counts(step), &self.search.shapes);
        let distance = context.progress.map_or(self.search.found.result.distance, |progress| progress.distance);
        let mut panel = self.pair.editing_panel(context.interaction);
        panel.readouts = vec![
            Readout::new("answer", "Distance (by parts)", shown(distance))
                .provisional_if(context.progress.is_some() && distance.is_some()),
            Readout::new("walk", "Distance (one walk)", shown(self.search.local_minimum.map(|stuck| stuck.distance()))),
            Readout::new("warm", "Pairs measured", measured),
            Readout::new("skipped", "Pairs skipped", skipped),
            Readout::new("cold", "Measured from cold", self.search.measured_cold),
            Readout::new("reference", "Distance (every pair)", shown(self.reference_distance())),
            Readout::new("counts", "Parts (A, B)", format!("{}, {}", a.parts().len(), b.parts().len())),
        ];
        panel.tools.push("reset");
        let options = vec![Control::Button { name: "hulls", label: "Use their hulls instead" }];
        WorldPanel { options, reset_label: "Reset (cold start)", ..panel }
    }

    fn command(&mut self, name: &str, argument: &str, context: &mut EditContext) -> Result<Change> {
        match name {
            _ if pair::QUERY_COMMANDS.contains(&name) => Err(super::no_such_command(name)),
            "hulls" => {
                let mut setup = self.pair.setup.clone();
                setup.takes_solids = true;
                Ok(Change::Becomes(Box::new(setup)))
            }
            _ => self.pair.command(name, argument, context),
        }
    }

    fn editable(&self) -> Option<&dyn Editable> {
        Some(&self.pair)
    }

    fn editable_mut(&mut self) -> Option<&mut dyn Editable> {
        Some(&mut self.pair)
    }

    fn clock(&self) -> Option<&dyn Clock> {
        Some(self)
    }

    fn clock_mut(&mut self) -> Option<&mut dyn Clock> {
        Some(self)
    }
}

impl Clock for ConcaveWorld {
    fn frame(&self) -> f64 {
        self.pair.frame()
    }

    fn set_frame(&mut self, frame: f64) {
        self.pair.set_frame(frame);
    }

    fn set_warm(&mut self, is_warm: bool) {
        self.first_pair = is_warm.then_some(self.search.found.parts);
    }
}
