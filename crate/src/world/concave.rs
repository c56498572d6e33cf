//! Two outlines that are kept concave, and the search for their closest pair of parts.

use super::fields::{Fields, optional};
use super::pair::{Pair, PairSetup};
use super::{Change, Control, Desk, Display, Kind, Outcome, Preset, Readout, Setup, Stage, Topic, Viewer, World};
use crate::error::{Result, error, quoted};
use crate::lesson::Walkthrough;
use crate::lesson::parts::{LEGEND, PartsRun, PartsSearch};
use crate::numbers::{brief, whole};
use crate::picture::{Marks, Picture, View};
use crate::query::{Options, Shapes};
use glam::DVec2;

pub(super) const KIND: Kind = Kind {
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
    shape_fields: &["a", "b", "ra", "rb", "pa", "pb"],
};

/// Above this many pairs of parts, measuring them all would take a noticeable part of a frame.
const CHEAP_PAIRS: usize = 5_000;

#[derive(Clone, Debug)]
pub(super) struct ConcaveSetup {
    pair: PairSetup,
    /// The pair of parts that is measured first. `None` is a cold start.
    winner: Option<[usize; 2]>,
}

impl ConcaveSetup {
    pub fn of(pair: PairSetup) -> Self {
        let mut plain = PairSetup::of(pair.bodies);
        (plain.takes_solids, plain.keeps_concave, plain.seed) = (false, true, pair.seed);
        plain.set("alg", "auto").expect("it is an algorithm");
        Self { pair: plain, winner: None }
    }
}

impl Setup for ConcaveSetup {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn fields(&self) -> Fields {
        let mut fields = self.pair.fields();
        fields.retain(|field| !matches!(field.0, "alg" | "axis" | "from" | "dir" | "orbit"));
        fields.push(("winner", self.winner.map_or("none".into(), |[a, b]| format!("{a},{b}"))));
        fields
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        if key != "winner" {
            return self.pair.set(key, value);
        }
        self.winner = optional(value, "none", |text| {
            let (a, b) =
                text.split_once(',').ok_or_else(|| error!("{} should be two parts, like 2,0", quoted(text)))?;
            Ok([whole(a, 0, 10_000)? as usize, whole(b, 0, 10_000)? as usize])
        })?;
        Ok(())
    }

    fn stop_clock(&mut self) {
        self.pair.stop_clock();
    }

    fn open(&self) -> Result<Box<dyn World>> {
        let pair = Pair::new(self.pair.clone())?;
        Ok(Box::new(Concave { search: search(&pair, self.winner), pair, winner: self.winner }))
    }
}

#[derive(Clone, Debug)]
struct Concave {
    pair: Pair,
    winner: Option<[usize; 2]>,
    search: PartsSearch,
}

fn search(pair: &Pair, winner: Option<[usize; 2]>) -> PartsSearch {
    let outline = |side| if pair.silhouette(side).is_polygon() { pair.world_points(side) } else { Vec::new() };
    PartsSearch::new(pair.compounds.clone().expect("the pair is kept concave"), [outline(0), outline(1)], winner)
}

impl Concave {
    fn lesson(&self) -> PartsRun<'_> {
        PartsRun(&self.search)
    }
}

impl World for Concave {
    fn setup(&self) -> Box<dyn Setup> {
        Box::new(ConcaveSetup { pair: self.pair.setup.clone(), winner: self.winner })
    }

    fn editable(&self) -> Option<&Pair> {
        Some(&self.pair)
    }

    fn editable_mut(&mut self) -> Option<&mut Pair> {
        Some(&mut self.pair)
    }

    fn set_warm(&mut self, is_warm: bool) {
        self.winner = is_warm.then_some(self.search.found.parts);
    }

    fn run(&mut self, stage: &Stage) {
        self.pair.run(stage);
        self.search = search(&self.pair, self.winner);
    }

    /// An iteration here is a pair of parts that is measured.
    fn outcome(&self) -> Outcome {
        let (mut result, [work, _]) = (self.search.found.result, self.search.counts(usize::MAX));
        (result.iterations, result.features) = (work, None);
        let cold_iterations = self.search.measured_cold;
        Outcome { result, is_warm: self.winner.is_some(), cold_iterations, work, cost: usize::MAX }
    }

    fn walkthrough(&self) -> Box<dyn Walkthrough + '_> {
        Box::new(self.lesson())
    }

    fn reference_distance(&self) -> Option<f64> {
        let [a, b] = self.search.shapes.each_ref().map(|shape| &shape.0);
        let (count_a, count_b) = (a.parts().len(), b.parts().len());
        let distance = |pair| {
            Shapes::Plane([&a.placed(pair / count_b), &b.placed(pair % count_b)]).ask(Options::default()).ok()?.distance
        };
        (0..Some(count_a * count_b).filter(|&pairs| pairs <= CHEAP_PAIRS)?).filter_map(distance).reduce(f64::min)
    }

    fn fit(&self) -> View {
        self.pair.fit()
    }

    fn pane(&self, canvas: DVec2) -> [DVec2; 2] {
        [DVec2::ZERO, LEGEND.room_above(canvas)]
    }

    fn draw(&self, viewer: &Viewer, marks: &mut Marks) {
        let (figure, mut picture) = (self.pair.figure(viewer), Picture::new(marks, viewer.camera));
        viewer.grid(&mut picture);
        self.lesson().draw(&figure, viewer.moment, &mut picture);
        self.pair.draw_editing(viewer.hand, &mut picture);
        picture.light(&viewer.hand.terms);
        picture.finish();
        LEGEND.draw(viewer.canvas, marks);
    }

    fn display(&self, viewer: &Viewer) -> Display {
        let shown = |length: Option<f64>| length.map_or("–".into(), brief);
        let step = viewer.moment.step.unwrap_or(usize::MAX);
        let ([measured, skipped], [a, b]) = (self.search.counts(step), &self.search.shapes);
        let distance = viewer.progress.map_or(self.search.found.result.distance, |progress| progress.distance);
        let mut display = self.pair.editing_display(viewer.hand);
        display.readouts = vec![
            Readout::new("answer", "Distance (by parts)", shown(distance)),
            Readout::new("walk", "Distance (one walk)", shown(self.search.stuck.map(|stuck| stuck.distance()))),
            Readout::new("warm", "Pairs measured", measured),
            Readout::new("skipped", "Pairs skipped", skipped),
            Readout::new("cold", "Measured from cold", self.search.measured_cold),
            Readout::new("reference", "Distance (every pair)", shown(self.reference_distance())),
            Readout::new("counts", "Parts (A, B)", format!("{}, {}", a.parts().len(), b.parts().len())),
        ];
        display.tools.push("reset");
        let options = vec![Control::Button { name: "hulls", label: "Use their hulls instead" }];
        Display { options, reset_label: "Reset (cold start)", ..display }
    }

    fn command(&mut self, name: &str, argument: &str, desk: &mut Desk) -> Result<Change> {
        match name {
            "alg" | "axis" | "dir" | "from" | "keep-concave" | "another" => Err(super::no_such_command(name)),
            "hulls" => {
                let mut setup = self.pair.setup.clone();
                (setup.keeps_concave, setup.takes_solids) = (false, true);
                Ok(Change::Becomes(Box::new(setup)))
            }
            _ => self.pair.command(name, argument, desk),
        }
    }
}
