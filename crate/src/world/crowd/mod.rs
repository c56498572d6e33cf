//! Many polygons bouncing round a box, and the near pairs among them.

mod flock;

use super::fields::{self, FieldGroups, Fields, MAX_FRAME, no_such_setting};
use super::pair::PairSetup;
use super::pair::body::{BodyOutline, BodySetup, Placement};
use super::{
    Change, Clock, Control, EditContext, FrameOutcome, Pointer, Preset, Readout, Settings, Setup, Topic, ViewContext,
    World, WorldKind, WorldPanel, view_command,
};
use crate::error::{Result, error};
use crate::lesson::Walkthrough;
use crate::lesson::sweep::{LEGEND, STEP_LEGEND, gutter};
use crate::numbers::{format_exact, parse_number_between, parse_whole_number, round_to_decimal_place};
use crate::picture::{Camera, Marks, Picture, View};
use crate::query::Proximity;
use crate::query::crowd::NearPair;
use flock::{Flock, arena_half_size};
use glam::DVec2;

pub(super) const KIND: WorldKind = WorldKind {
    name: "crowd",
    noun: "the crowd",
    presets: &[
        Preset {
            id: "crowd",
            topic: Topic::Uses,
            title: "A crowd",
            hint: "Only bodies whose intervals overlap are tested further. Tap an orange line to open that pair.",
            fields: "",
        },
        Preset {
            id: "sweep",
            topic: Topic::Uses,
            title: "The sweep, step by step",
            hint: "Each bar covers one body along the axis, with at least half the margin to spare at each end.",
            fields: "bodies=12&seed=2&step=1",
        },
    ],
    base: || Box::new(CrowdSetup { seed: 1, size: 200, margin: 0.6, frame: 0.0, is_warm: false, age: 0 }),
    groups: FieldGroups { of_both_shapes: &["seed", "new-shapes"], assumed_by_hint: &["seed"], ..FieldGroups::EMPTY },
};

/// The fewest and the most bodies in a crowd.
const SIZES: [u32; 2] = [2, 10_000];
const MAX_MARGIN: u32 = 3;
/// The features cached for an overlap depend on the pair's whole past. Rebuilding them this often, from the frame
/// before, lets a link reproduce the iteration counts exactly with a short replay.
const MAX_AGE: u32 = 29;
/// How near, in pixels, a tap must be to a pair's gap.
const HIT_RADIUS: f64 = 20.0;

#[derive(Clone, Copy, Debug)]
struct CrowdSetup {
    seed: u32,
    size: u32,
    /// Two bodies count as near when they are within this distance.
    margin: f64,
    frame: f64,
    /// This frame may use the order and the features that the last one left.
    is_warm: bool,
    /// The frames since the order and the features were last rebuilt.
    age: u32,
}

impl Setup for CrowdSetup {
    fn kind(&self) -> &'static WorldKind {
        &KIND
    }

    fn fields(&self) -> Fields {
        vec![
            ("seed", self.seed.to_string()),
            ("bodies", self.size.to_string()),
            ("margin", format_exact(self.margin)),
            ("age", self.age.to_string()),
            ("t", format_exact(self.frame)),
            ("from", if self.is_warm { "v0,v0" } else { "cold" }.into()),
        ]
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "seed" => self.seed = parse_whole_number(value, 0, u32::MAX)?,
            "bodies" => self.size = parse_whole_number(value, SIZES[0], SIZES[1])?,
            "margin" => self.margin = parse_number_between(value, 0.0, MAX_MARGIN.into())?,
            "age" => self.age = parse_whole_number(value, 0, MAX_AGE)?,
            "t" => self.frame = parse_number_between(value, 0.0, MAX_FRAME)?,
            "from" => self.is_warm = fields::parse_start(value)?.is_some(),
            _ => return Err(no_such_setting()),
        }
        Ok(())
    }

    fn open(&self) -> Result<Box<dyn World>> {
        Ok(Box::new(CrowdWorld::new(*self)?))
    }
}

#[derive(Clone, Debug)]
struct CrowdWorld {
    setup: CrowdSetup,
    flock: Flock,
}

impl CrowdWorld {
    /// Generates the setup's bodies. The world has yet to be run.
    fn new(setup: CrowdSetup) -> Result<Self> {
        Ok(Self { flock: Flock::new(&setup)?, setup })
    }

    /// The near pair whose gap is drawn closest to `pixel`, if one is close enough to tap.
    fn pair_at(&self, pixel: DVec2, camera: &Camera) -> Option<&NearPair> {
        let sweep = self.flock.sweep();
        let distance = |pair: &NearPair| camera.screen(sweep.span(pair).iter().sum::<DVec2>() / 2.0).distance(pixel);
        let near = self.flock.search.pairs.iter().filter(|pair| distance(pair) < HIT_RADIUS);
        near.min_by(|first, second| distance(first).total_cmp(&distance(second)))
    }

    /// The change that opens these two bodies as a scene of their own.
    fn open_pair(&self, pair: &NearPair) -> Change {
        Change::Opens(Box::new(PairSetup::of(pair.indices.map(|index| {
            let shape = &self.flock.shapes[index as usize];
            let corner = |index| shape.world_point(index).to_array().map(|value| round_to_decimal_place(value, -4));
            BodySetup::new(
                BodyOutline::Points((0..shape.polygon.len()).map(corner).collect()),
                0.0,
                Placement::default(),
            )
        }))))
    }
}

impl World for CrowdWorld {
    fn setup(&self) -> Box<dyn Setup> {
        Box::new(self.setup)
    }

    fn run(&mut self, settings: &Settings) {
        self.flock
            .go_to_frame(&self.setup, settings.speed)
            .expect("the limits on a crowd's size and margin keep its pairs few");
    }

    /// The distance is the least among the near pairs, and the iterations are summed over all pairs.
    fn outcome(&self) -> FrameOutcome {
        let search = &self.flock.search;
        let distance = search.pairs.iter().map(|pair| pair.distance).reduce(f64::min);
        FrameOutcome {
            result: Proximity {
                distance,
                iterations: search.iterations,
                ..Proximity::yes_or_no(distance == Some(0.0))
            },
            is_warm: self.setup.is_warm,
            cold_iterations: self.flock.cold_iterations,
            work: search.iterations + search.sweep.swaps,
            cost: self.flock.shapes.len(),
        }
    }

    fn walkthrough(&self) -> Box<dyn Walkthrough + '_> {
        Box::new(self.flock.sweep())
    }

    fn fit(&self) -> View {
        let arena = arena_half_size(self.setup.size);
        View::tidy(DVec2::new(-0.25, -0.35) * gutter(arena), 2.0 * (arena + 1.3) + 1.5 * gutter(arena))
    }

    fn main_pane(&self, canvas: DVec2) -> [DVec2; 2] {
        [DVec2::ZERO, LEGEND.room_above(canvas)]
    }

    fn draw(&self, context: &ViewContext, marks: &mut Marks) {
        let mut picture = Picture::new(marks, context.camera);
        context.draw_grid(&mut picture);
        self.flock.sweep().draw(context.moment, &mut picture);
        picture.finish();
        let legend = if context.progress.is_some() { STEP_LEGEND } else { LEGEND };
        legend.draw(context.canvas, marks);
    }

    fn panel(&self, context: &ViewContext) -> WorldPanel {
        let (CrowdSetup { size, margin, .. }, search) = (self.setup, &self.flock.search);
        let sorting = if search.sweep.sorted_afresh { "Comparisons (sorted afresh)" } else { "Swaps" };
        let mut readouts = vec![
            Readout::new("all", "All pairs", size * (size - 1) / 2),
            Readout::new("candidates", "Candidates", search.sweep.candidates.len()),
            Readout::iterations(self.setup.is_warm, search.iterations),
            Readout::new("cold", "Iterations (cold restart)", self.flock.cold_iterations),
            Readout::new("swaps", sorting, search.sweep.swaps),
            Readout::new("near", "Near pairs", search.pairs.len()),
        ];
        readouts.extend(context.settings.reset_cost.map(|cost| Readout::new("reset", "Total work (last reset)", cost)));
        let options = vec![
            Control::count("bodies", "Bodies", size, SIZES),
            Control::Number {
                name: "margin",
                label: "Margin",
                value: format_exact(margin),
                min: Some(0),
                max: Some(MAX_MARGIN),
                is_whole: false,
            },
            Control::count("open-pair", "Open near pair number", "", [1, search.pairs.len() as u32]),
            Control::Button { name: "new-shapes", label: "New shapes" },
        ];
        WorldPanel {
            readouts,
            options,
            tools: vec!["reset", "chart"],
            reset_label: "Reset (cold start)",
            ..WorldPanel::default()
        }
    }

    fn command(&mut self, name: &str, argument: &str, context: &mut EditContext) -> Result<Change> {
        match name {
            "bodies" | "margin" => {
                let mut setup = self.setup;
                setup.set(name, argument)?;
                *self = Self::new(setup)?;
                if name == "bodies" {
                    context.settings.view = None
                } else {
                    context.settings.rewind()
                }
                Ok(Change::Reshaped)
            }
            "new-shapes" => {
                *self = Self::new(CrowdSetup { seed: self.setup.seed.wrapping_add(1), ..self.setup })?;
                Ok(Change::Reshaped)
            }
            "open-pair" => {
                let pairs = Some(&self.flock.search.pairs)
                    .filter(|pairs| !pairs.is_empty())
                    .ok_or_else(|| error!("no pair is near"))?;
                Ok(self.open_pair(&pairs[parse_whole_number(argument, 1, pairs.len() as u32)? as usize - 1]))
            }
            _ => view_command(name, argument, context),
        }
    }

    fn clock(&self) -> Option<&dyn Clock> {
        Some(self)
    }

    fn clock_mut(&mut self) -> Option<&mut dyn Clock> {
        Some(self)
    }

    fn pointer(&self) -> Option<&dyn Pointer> {
        Some(self)
    }

    fn pointer_mut(&mut self) -> Option<&mut dyn Pointer> {
        Some(self)
    }
}

impl Clock for CrowdWorld {
    fn frame(&self) -> f64 {
        self.setup.frame
    }

    fn set_frame(&mut self, frame: f64) {
        self.setup.frame = frame;
    }

    /// Chooses a warm or a cold start. Each further warm frame adds one to `age`, which wraps to 0 after [`MAX_AGE`].
    fn set_warm(&mut self, is_warm: bool) {
        if is_warm {
            self.setup.age = if self.setup.is_warm { (self.setup.age + 1) % (MAX_AGE + 1) } else { 0 };
        }
        self.setup.is_warm = is_warm;
    }
}

impl Pointer for CrowdWorld {
    fn cursor_at(&self, pixel: DVec2, context: &ViewContext) -> &'static str {
        if self.pair_at(pixel, &context.camera).is_some() { "pointer" } else { "" }
    }

    fn tap(&mut self, pixel: DVec2, context: &mut EditContext) -> Option<Change> {
        self.pair_at(pixel, &context.camera).map(|pair| self.open_pair(pair))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::random::Random;

    #[test]
    fn a_crowd_is_cheap_while_coherent_and_never_quadratic() {
        let setup = CrowdSetup { seed: 1, size: 3000, margin: 0.6, frame: 1.0, is_warm: true, age: 0 };
        let mut crowd = CrowdWorld::new(setup).unwrap();
        let cost = |crowd: &CrowdWorld| (crowd.flock.search.sweep.swaps, crowd.flock.search.sweep.sorted_afresh);
        let iterations = |crowd: &CrowdWorld| (crowd.flock.search.iterations, crowd.flock.cold_iterations);
        crowd.run(&Settings::default());
        assert!(cost(&crowd).0 < 3_000 && !cost(&crowd).1 && 5 * iterations(&crowd).0 < iterations(&crowd).1);
        crowd.set_warm(false);
        crowd.run(&Settings::default());
        assert!(cost(&crowd).1 && iterations(&crowd).0 == iterations(&crowd).1);

        // Insertion alone would take over two million swaps to follow a jump like this.
        let (flock, mut random) = (&mut crowd.flock, Random::new(1, 1));
        for shape in &mut flock.shapes {
            shape
                .set_pose(crate::Pose::new([random.between(-100.0, 100.0), random.between(-50.0, 50.0)], 0.0).unwrap());
        }
        flock.search.update(&flock.shapes).unwrap();
        assert!(cost(&crowd).1 && cost(&crowd).0 < 100_000, "{:?}", cost(&crowd));
    }
}
