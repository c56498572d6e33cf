//! Two bodies that drift and turn, in the plane or in space, while an algorithm tracks the distance between them.

pub(super) mod body;
mod brute_force;
mod contours;
mod difference;
mod edit;
mod mesh;
mod motion;
mod presets;
mod readouts;
mod review;
mod setup;
mod shapes;
mod solid;

pub(super) use edit::degrees_per_nudge;
pub(super) use setup::PairSetup;

use super::fields::FieldGroups;
use super::{
    Change, Clock, EditContext, Editable, FrameOutcome, SecondPane, Settings, Setup, ViewContext, World, WorldKind,
    WorldPanel,
};
use crate::Compound;
use crate::error::Result;
use crate::geometry::Shape;
use crate::lesson::judge::Claim;
use crate::lesson::{DifferencePane, Recording, Run, Walkthrough};
use crate::picture::{Appearance, Figure, Marks, Picture, View};
use crate::query::plane::direction_search;
use crate::query::{Algorithm, Options, Shapes};
use crate::read::Reading;
use glam::{DVec2, DVec3};
use mesh::ConcaveMesh;
use shapes::PosedShapes;
use std::cell::OnceCell;

pub(super) const KIND: WorldKind = WorldKind {
    name: "pair",
    noun: "the pair",
    presets: presets::ALL,
    base: || Box::new(PairSetup::default()),
    groups: GROUPS,
};

/// The groups of a pair's fields, which the worlds that are built on a pair start from.
pub(super) const GROUPS: FieldGroups = FieldGroups {
    of_one_shape: [&["a", "ra", "pa", "count-a"], &["b", "rb", "pb", "count-b"]],
    of_both_shapes: &["seed", "new-shapes"],
    of_view: &["orbit", "predict", "regions"],
    defining_preset: &["a", "b", "ra", "rb", "pa", "pb"],
    assumed_by_hint: &["alg", "axis", "dir", "seed"],
    positions: &["a", "b", "pa", "pb"],
    bulky: &["a", "b"],
};

/// The commands that concern the convex query or replace it, as opposed to those that edit the shapes.
pub(super) const QUERY_COMMANDS: [&str; 6] = ["alg", "axis", "dir", "from", "another", "keep-concave"];

/// Two editable bodies and the query between them. It is a world of its own, and other worlds are built on it.
#[derive(Clone, Debug)]
pub(crate) struct PairWorld {
    pub setup: PairSetup,
    /// The convex shapes. For a body in parts, this is its hull.
    posed: PosedShapes,
    /// The bodies in convex parts, if the world that owns this pair does not want their hulls.
    pub compounds: Option<[Compound; 2]>,
    /// This frame's query from `setup.start`.
    pub recording: Recording,
    cold_iterations: u32,
    /// The reference distance. It is computed when first asked for, because it takes O(nm).
    reference: OnceCell<Option<f64>>,
    /// The progress of the reference distance, while it is being computed in slices.
    brute_force: Option<brute_force::SlicedBruteForce>,
    drag: Option<edit::PairDrag>,
    /// The outline that the last edit was refused for, if it crossed itself.
    crossing: Option<edit::Crossing>,
}

impl PairWorld {
    /// A pair of convex bodies. Fails if the setup's shapes, algorithm and start do not fit together.
    pub fn new(setup: PairSetup) -> Result<Self> {
        Self::with_shapes(PosedShapes::new(&setup, None)?, setup, false)
    }

    /// A pair whose bodies are split into convex parts, now and after every edit.
    pub(super) fn in_parts(setup: PairSetup) -> Result<Self> {
        Self::with_shapes(PosedShapes::new(&setup, None)?, setup, true)
    }

    /// A pair from shapes that have already been built for `setup`. It runs the query once, which checks the setup.
    fn with_shapes(posed: PosedShapes, setup: PairSetup, is_in_parts: bool) -> Result<Self> {
        let recording = Recording::new(posed.shapes(), setup.options())?;
        let compounds = is_in_parts.then(|| posed.decomposed(&setup)).transpose()?;
        Ok(Self {
            setup,
            posed,
            compounds,
            recording,
            cold_iterations: 0,
            reference: OnceCell::new(),
            brute_force: None,
            drag: None,
            crossing: None,
        })
    }

    /// Both convex shapes, posed for the current frame.
    pub fn shapes(&self) -> Shapes<'_> {
        self.posed.shapes()
    }

    /// The outline of a body as the camera sees it. For a 2D body, that is the shape itself.
    pub fn silhouette(&self, side: usize) -> &Shape {
        self.posed.silhouette(side)
    }

    /// The points of a body that its shape leaves out. A hull drops some, and a body in parts none.
    fn dropped(&self, side: usize) -> &[DVec2] {
        if self.compounds.is_some() { &[] } else { &self.setup.bodies[side].dropped }
    }

    /// A rough estimate of a frame's time in microseconds. A frame runs its query twice, and in 3D also finds two
    /// silhouettes.
    fn frame_cost(&self) -> usize {
        let [of_a, of_b] = [0, 1].map(|side| self.shapes().vertex_count(side) as usize);
        let work = match (self.setup.algorithm, self.setup.is_in_space()) {
            (Algorithm::Sat, true) => of_a * of_b / 5 + 12 * (of_a + of_b),
            (_, true) => 180 + 6 * self.cold_iterations as usize + (of_a + of_b) / 30,
            _ => self.cold_iterations as usize / 5 + (of_a + of_b) / 30,
        };
        2 + work
    }

    /// This frame's query, as steps that can be told and drawn.
    fn lesson(&self) -> Run<'_> {
        self.recording.on(self.shapes())
    }

    /// What a lesson needs to draw both bodies, with their selection and their knobs.
    pub fn figure(&self, context: &ViewContext) -> Figure<'_> {
        let interaction = context.interaction;
        let knobs = self.knobs(interaction, &context.camera);
        let look = |side: usize| Appearance {
            silhouette: self.silhouette(side),
            stand_in: self.posed.stand_in(side),
            mesh: self.setup.bodies[side].mesh.as_ref().and_then(ConcaveMesh::drawn),
            centre: self.setup.centre_in_space(side),
            radius: self.setup.bodies[side].radius,
            is_selected: (interaction.has_focus || interaction.is_editing)
                && interaction.selected == side
                && interaction.vertex.is_none(),
            knob: knobs[side],
        };
        Figure {
            shapes: self.shapes(),
            appearances: [look(0), look(1)],
            basis: self.setup.basis(),
            unit: self.setup.unit(),
            shows_vertices: true,
            shows_all_regions: context.settings.preferences.all_regions,
        }
    }
}

impl PairWorld {
    /// Draws the shapes' pane, and that of A − B if the algorithm has one. The two `overlays` add marks to those panes,
    /// in that order.
    fn draw_with(&self, context: &ViewContext, overlays: [&dyn Fn(&mut Picture); 2], marks: &mut Marks) {
        let (figure, mut picture) = (self.figure(context), Picture::new(marks, context.camera));
        if self.setup.is_in_space() {
            figure.compass(&mut picture)
        } else {
            context.draw_grid(&mut picture)
        }
        self.lesson().draw(&figure, context.moment, &mut picture);
        overlays[0](&mut picture);
        self.draw_editing(context.interaction, &mut picture);
        figure.highlight(&context.interaction.terms, &mut picture);
        picture.finish();
        self.draw_crossing(context, marks);
        if let Some((_, camera)) = self.framing(context) {
            let mut pane = DifferencePane::new(self.lesson(), &figure, context.moment, camera);
            pane.overlay = overlays[1];
            pane.draw(&context.interaction.terms, context.settings.preferences.shows_axes, marks);
        }
    }
}

impl World for PairWorld {
    fn setup(&self) -> Box<dyn Setup> {
        Box::new(self.setup.clone())
    }

    fn run(&mut self, _: &Settings) {
        const CHECKED: &str = "a setup's start and algorithm are checked against its shapes";
        self.posed.place(&self.setup);
        for (side, compound) in self.compounds.iter_mut().flatten().enumerate() {
            compound.set_pose(self.posed.silhouette(side).pose);
        }
        let options = self.setup.options();
        self.recording = Recording::new(self.shapes(), options).expect(CHECKED);
        self.cold_iterations = match options.start {
            Some(_) => self.shapes().query_without_shortcuts(options.start(None), None).expect(CHECKED).iterations,
            None => self.recording.result.iterations,
        };
        (self.reference, self.brute_force) = (OnceCell::new(), None);
    }

    fn outcome(&self) -> FrameOutcome {
        let result = self.recording.result;
        FrameOutcome {
            result,
            is_warm: self.lesson().is_warm(),
            cold_iterations: self.cold_iterations,
            work: result.iterations,
            cost: self.frame_cost(),
        }
    }

    fn walkthrough(&self) -> Box<dyn Walkthrough + '_> {
        Box::new(self.lesson())
    }

    fn query(&self) -> Option<(Shapes<'_>, Options)> {
        Some((self.shapes(), self.setup.options()))
    }

    fn fit(&self) -> View {
        self.setup.fit([DVec2::ZERO; 2])
    }

    fn main_pane(&self, canvas: DVec2) -> [DVec2; 2] {
        let split = self.difference_pane(canvas).map_or(DVec2::ZERO, |[start, _]| start);
        [DVec2::ZERO, DVec2::select(split.cmpgt(DVec2::ZERO), split, canvas)]
    }

    fn draw(&self, context: &ViewContext, marks: &mut Marks) {
        self.draw_with(context, [&|_| {}, &|_| {}], marks);
    }

    fn panel(&self, context: &ViewContext) -> WorldPanel {
        self.with_query_panel(self.editing_panel(context.interaction), context)
    }

    fn command(&mut self, name: &str, argument: &str, context: &mut EditContext) -> Result<Change> {
        self.run_command(name, argument, context)
    }

    fn editable(&self) -> Option<&dyn Editable> {
        Some(self)
    }

    fn editable_mut(&mut self) -> Option<&mut dyn Editable> {
        Some(self)
    }

    fn second_pane(&self) -> Option<&dyn SecondPane> {
        Some(self)
    }
}

impl Clock for PairWorld {
    fn frame(&self) -> f64 {
        self.setup.frame
    }

    fn set_frame(&mut self, frame: f64) {
        self.setup.frame = frame;
    }

    fn set_warm(&mut self, is_warm: bool) {
        self.setup.start = self.recording.result.features.filter(|_| is_warm);
    }
}

impl Editable for PairWorld {
    fn convex_shapes(&self) -> Shapes<'_> {
        self.shapes()
    }

    /// Uses brute force, or for curved shapes a search over directions in 2D and the gap along GJK's normal in 3D.
    fn true_distance(&self) -> Option<f64> {
        let shapes = self.shapes();
        *self.reference.get_or_init(|| match shapes {
            _ if !shapes.are_curved() => shapes.query(Options::new(Algorithm::BruteForce)).ok()?.distance,
            Shapes::Plane([a, b]) => Some(direction_search::signed_distance(a, b).max(0.0)),
            Shapes::Space(_) => {
                let normal: DVec3 = shapes.query(Options::default()).ok()?.normal?.into();
                Some((shapes.support(1, -normal) - shapes.support(0, normal)).dot(normal).max(0.0))
            }
        })
    }

    fn points_text(&self, side: usize) -> String {
        self.listed_text(side)
    }

    fn apply_reading(&mut self, reading: &Reading, context: &mut EditContext) -> Result<String> {
        self.set_from_reading(reading, context)
    }

    fn review(&self, claims: &[Claim]) -> Result<(Box<dyn World>, Option<usize>)> {
        let world = review::ReviewWorld::new(self.clone(), claims)?;
        let mistake = world.first_mistake();
        Ok((Box::new(world), mistake))
    }
}
