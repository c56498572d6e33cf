//! Two bodies that drift and turn, in the plane or in space, while an algorithm tracks the distance between them.

pub(super) mod body;
mod check;
mod edit;
mod motion;
mod presets;
mod readouts;
mod setup;
mod shapes;
mod solid;

pub(super) use setup::PairSetup;

use super::{Change, Desk, Display, Hand, Kind, Lock, Outcome, Setup, Stage, Viewer, World};
use crate::Compound;
use crate::error::Result;
use crate::geometry::Shape;
use crate::lesson::{Difference, Recording, Run, Walkthrough};
use crate::picture::{Camera, Figure, Look, Marks, Picture, View};
use crate::query::plane::direction_search;
use crate::query::{Algorithm, Options, Shapes};
use crate::read::Points;
use glam::{DVec2, DVec3};
use shapes::Built;
use std::cell::OnceCell;

pub(super) const KIND: Kind = Kind {
    name: "pair",
    noun: "the pair",
    presets: presets::ALL,
    base: || Box::new(PairSetup::default()),
    shape_fields: &["a", "b", "ra", "rb", "pa", "pb"],
};

#[derive(Clone, Debug)]
pub(crate) struct Pair {
    pub setup: PairSetup,
    built: Built,
    /// The bodies split into parts, if they are kept concave. `built` then holds their hulls.
    pub compounds: Option<[Compound; 2]>,
    /// This frame's query from `setup.start`.
    pub recording: Recording,
    cold_iterations: u32,
    /// Computed when first asked for, because it takes O(nm).
    reference: OnceCell<Option<f64>>,
    /// The same, while it is being computed in slices.
    check: Option<check::Check>,
    grip: Option<edit::Grip>,
}

impl Pair {
    pub fn new(setup: PairSetup) -> Result<Self> {
        let built = Built::new(&setup, None)?;
        Self::with_shapes(setup, built)
    }

    fn with_shapes(setup: PairSetup, built: Built) -> Result<Self> {
        let recording = Recording::new(built.shapes(), setup.options())?;
        let compounds = setup.keeps_concave.then(|| built.split(&setup)).transpose()?;
        Ok(Self {
            setup,
            built,
            compounds,
            recording,
            cold_iterations: 0,
            reference: OnceCell::new(),
            check: None,
            grip: None,
        })
    }

    pub fn shapes(&self) -> Shapes<'_> {
        self.built.shapes()
    }

    /// In the plane, the shape itself.
    pub fn silhouette(&self, side: usize) -> &Shape {
        self.built.silhouette(side)
    }

    /// A frame runs its query twice, and in space finds two silhouettes.
    fn frame_cost(&self) -> usize {
        let [of_a, of_b] = [0, 1].map(|side| self.shapes().vertex_count(side) as usize);
        let work = match (self.setup.algorithm, self.setup.is_in_space()) {
            (Algorithm::Sat, true) => of_a * of_b / 5 + 12 * (of_a + of_b),
            (_, true) => 180 + 6 * self.cold_iterations as usize + (of_a + of_b) / 30,
            _ => self.cold_iterations as usize / 5 + (of_a + of_b) / 30,
        };
        2 + work
    }

    fn lesson(&self) -> Run<'_> {
        self.recording.on(self.shapes())
    }

    pub fn figure(&self, viewer: &Viewer) -> Figure<'_> {
        let hand = viewer.hand;
        let look = |side: usize| Look {
            silhouette: self.silhouette(side),
            stand_in: self.built.stand_in(side),
            centre: self.setup.centre_in_space(side),
            radius: self.setup.bodies[side].radius,
            is_selected: (hand.has_keyboard || hand.is_editing) && hand.selected == side && hand.vertex.is_none(),
            knob: self.knob(side, &viewer.camera).filter(|_| !hand.lock.holds(side)),
        };
        Figure {
            shapes: self.shapes(),
            looks: [look(0), look(1)],
            basis: self.setup.basis(),
            unit: self.setup.unit(),
            shows_vertices: true,
            shows_all_regions: viewer.stage.taste.all_regions,
        }
    }

    /// The pane for A − B, if the algorithm has one: beside the world's, or else below it.
    fn difference_pane(&self, canvas: DVec2) -> Option<[DVec2; 2]> {
        let is_wide = canvas.x > (1.15 * canvas.y).max(420.0).min(1.3 * canvas.y);
        let start = (canvas / 2.0).round() * if is_wide { DVec2::X } else { DVec2::Y };
        self.lesson().lesson.searches_difference.then_some([start, canvas])
    }

    fn with_difference<T>(&self, viewer: &Viewer, act: impl FnOnce(Difference) -> Option<T>) -> Option<T> {
        let (camera, figure) = (self.second_pane(viewer)?.1, self.figure(viewer));
        act(Difference::new(self.lesson(), &figure, viewer.moment, camera))
    }
}

impl World for Pair {
    fn setup(&self) -> Box<dyn Setup> {
        Box::new(self.setup.clone())
    }

    fn editable(&self) -> Option<&Pair> {
        Some(self)
    }

    fn frame(&self) -> f64 {
        self.setup.frame
    }

    fn set_frame(&mut self, frame: f64) {
        self.setup.frame = frame;
    }

    fn set_warm(&mut self, is_warm: bool) {
        self.setup.start = self.recording.result.features.filter(|_| is_warm);
    }

    fn run(&mut self, _: &Stage) {
        const CHECKED: &str = "a setup's start and algorithm are checked against its shapes";
        self.built.place(&self.setup);
        for (side, compound) in self.compounds.iter_mut().flatten().enumerate() {
            compound.set_pose(self.built.silhouette(side).pose);
        }
        let options = self.setup.options();
        self.recording = Recording::new(self.shapes(), options).expect(CHECKED);
        self.cold_iterations = match options.start {
            Some(_) => self.shapes().ask_plainly(options.start(None), None).expect(CHECKED).iterations,
            None => self.recording.result.iterations,
        };
        (self.reference, self.check) = (OnceCell::new(), None);
    }

    fn outcome(&self) -> Outcome {
        let result = self.recording.result;
        Outcome {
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

    fn reference_distance(&self) -> Option<f64> {
        let shapes = self.shapes();
        *self.reference.get_or_init(|| match shapes {
            _ if !shapes.are_curved() => shapes.ask(Options::new(Algorithm::BruteForce)).ok()?.distance,
            Shapes::Plane([a, b]) => Some(direction_search::signed_distance(a, b).max(0.0)),
            Shapes::Space(_) => {
                let normal: DVec3 = shapes.ask(Options::default()).ok()?.normal?.into();
                Some((shapes.support(1, -normal) - shapes.support(0, normal)).dot(normal).max(0.0))
            }
        })
    }

    fn query(&self) -> Option<(Shapes<'_>, Options)> {
        Some((self.shapes(), self.setup.options()))
    }

    fn fit(&self) -> View {
        self.setup.fit([DVec2::ZERO; 2])
    }

    fn pane(&self, canvas: DVec2) -> [DVec2; 2] {
        let split = self.difference_pane(canvas).map_or(DVec2::ZERO, |[start, _]| start);
        [DVec2::ZERO, DVec2::select(split.cmpgt(DVec2::ZERO), split, canvas)]
    }

    fn second_pane(&self, viewer: &Viewer) -> Option<(View, Camera)> {
        let pane = self.difference_pane(viewer.canvas)?;
        let view = viewer.second_view().unwrap_or_else(|| Difference::fit(&self.figure(viewer)));
        Some((view, Camera::new(view, pane)))
    }

    fn draw(&self, viewer: &Viewer, marks: &mut Marks) {
        let (figure, mut picture) = (self.figure(viewer), Picture::new(marks, viewer.camera));
        if self.setup.is_in_space() {
            figure.compass(&mut picture)
        } else {
            viewer.grid(&mut picture)
        }
        self.lesson().draw(&figure, viewer.moment, &mut picture);
        self.draw_editing(viewer.hand, &mut picture);
        figure.light(&viewer.hand.terms, &mut picture);
        picture.finish();
        if let Some((_, camera)) = self.second_pane(viewer) {
            Difference::new(self.lesson(), &figure, viewer.moment, camera).draw(&viewer.hand.terms, marks);
        }
    }

    fn display(&self, viewer: &Viewer) -> Display {
        self.with_query_display(self.editing_display(viewer.hand), viewer)
    }

    fn points_text(&self, hand: &Hand) -> String {
        self.listed_text(hand.selected)
    }

    fn take_shapes(&mut self, shapes: Vec<Points>, desk: &mut Desk) -> Result<String> {
        self.take_points(shapes, desk)
    }

    fn body_at(&self, pixel: DVec2, camera: &Camera) -> Option<usize> {
        self.side_at(pixel, camera, Lock::None)
    }

    fn command(&mut self, name: &str, argument: &str, desk: &mut Desk) -> Result<Change> {
        self.obey(name, argument, desk)
    }

    fn cursor_at(&self, pixel: DVec2, viewer: &Viewer) -> &'static str {
        self.target_at(pixel, &[], viewer.hand, &viewer.camera).cursor()
    }

    fn point_at(&self, pixel: DVec2, viewer: &Viewer) -> Option<u32> {
        self.with_difference(viewer, |difference| difference.vertex_at(pixel))
    }

    fn next_point(&self, viewer: &Viewer) -> Option<u32> {
        self.with_difference(viewer, |difference| difference.next_vertex())
    }

    fn press(&mut self, pixel: DVec2, desk: &mut Desk) -> Result<Option<Change>> {
        self.take(pixel, &[], desk)
    }

    fn drag(&mut self, pixel: DVec2, desk: &mut Desk) -> Change {
        self.pull(pixel, desk).0
    }
}
