//! The lab's model: a thin facade over one world, with playback, undo, links and the panel.

mod commands;
pub(crate) mod compare;
mod figure;
mod files;
mod framing;
mod link;
mod lock;
pub(crate) mod panel;
mod pointer;
mod predict;
mod review;
mod script;
mod situation;
#[cfg(test)]
mod tests;
mod undo;

use crate::error::Result;
use crate::geometry::Feature;
use crate::lesson::{Moment, Progress};
use crate::picture::{Camera, Marks, View};
use crate::query::Stop;
use crate::world::fields::MAX_FRAME;
use crate::world::{Guess, Hand, Preset, Stage, Viewer, World};
use glam::DVec2;
use situation::Situation;
use std::collections::VecDeque;

/// Five seconds at 60 frames a second.
const HISTORY_FRAMES: usize = 300;

/// Two convex shapes that drift and turn while an algorithm tracks their closest features.
///
/// Motion depends only on the seed and the frame, so a scene plays the same way everywhere.
///
/// ```
/// use convex_lab::Scene;
///
/// let mut scene = Scene::new();
/// scene.step();
/// assert!((scene.distance().unwrap() - scene.brute_force_distance().unwrap()).abs() < 1e-12);
///
/// scene.reset_cold();
/// scene.set_step_mode(true);
/// while !scene.converged() {
///     scene.step();
/// }
/// assert_eq!(scene.warm_iterations(), scene.cold_iterations());
/// ```
#[derive(Clone, Debug)]
pub struct Scene {
    preset: &'static Preset,
    stage: Stage,
    world: Box<dyn World>,
    /// The iterations of recent frames: from a warm start if they had one, and from a cold one.
    history: VecDeque<(Option<u32>, u32)>,
    score: predict::Score,
    hand: Hand,
    held: pointer::Held,
    edits: undo::Edits,
    /// The step that a link or a script asked for, from 0, while the last one is shown in its place.
    missing_step: Option<usize>,
    /// The size of the canvas when it was last drawn, in CSS pixels.
    canvas: DVec2,
}

impl Scene {
    /// The default scene: two polygons adrift.
    pub fn new() -> Self {
        Self::open(Situation::of(Preset::standard())).expect("the default preset is valid")
    }

    fn open(Situation { preset, stage, setup }: Situation) -> Result<Self> {
        let mut scene = Self {
            preset,
            world: setup.open()?,
            stage,
            history: VecDeque::with_capacity(HISTORY_FRAMES),
            score: predict::Score::default(),
            hand: Hand::default(),
            held: pointer::Held::Nothing,
            edits: undo::Edits::default(),
            missing_step: None,
            canvas: DVec2::new(700.0, 400.0),
        };
        let wanted = scene.stage.cursor.filter(|_| !scene.stage.stays_last());
        scene.refresh();
        scene.missing_step = wanted.filter(|_| wanted != scene.stage.cursor);
        scene.mark_guess();
        Ok(scene)
    }

    /// Advances one frame of 1/60 s or, in step mode, one test of the algorithm.
    pub fn step(&mut self) {
        match self.stage.cursor {
            Some(cursor) => {
                if !self.ask_first(cursor) {
                    self.seek(cursor + 1);
                }
            }
            None => {
                self.world.set_frame((self.world.frame() + self.stage.speed).min(MAX_FRAME));
                self.follow();
            }
        }
    }

    /// In step mode, undoes one step. Otherwise does nothing.
    pub fn step_back(&mut self) {
        let steps = usize::from(self.open_question().is_none());
        self.seek(self.stage.cursor.unwrap_or(0).saturating_sub(steps));
    }

    /// Forgets the tracked pair. This frame's query runs again from a cold start, and so does the next frame's.
    pub fn reset_cold(&mut self) {
        self.world.set_warm(false);
        self.stage.hold_start = true;
        self.stage.rewind();
        self.rerun();
        self.stage.reset_cost = Some(self.world.outcome().work);
    }

    /// Whether motion is frozen so that [`step`](Self::step) moves through the algorithm's tests.
    pub fn step_mode(&self) -> bool {
        self.stage.cursor.is_some()
    }

    /// Turning step mode on rewinds this frame's query to its first step.
    pub fn set_step_mode(&mut self, on: bool) {
        if on != self.step_mode() {
            self.stage.cursor = on.then_some(0);
            self.seek(0);
        }
    }

    /// The gap between the shapes; in step mode, the algorithm's estimate so far. `None` if it has none.
    pub fn distance(&self) -> Option<f64> {
        self.progress().distance
    }

    /// The true distance, by brute force, which takes O(nm) once a frame. For curved shapes, by a search over
    /// directions, or in space the gap along GJK's normal. `None` for solids too large for brute force.
    pub fn brute_force_distance(&self) -> Option<f64> {
        self.world.reference_distance()
    }

    /// Moves made in this frame, starting from the tracked pair; in step mode, those made so far.
    pub fn warm_iterations(&self) -> u32 {
        self.progress().moves
    }

    /// Moves that this frame takes from a cold start.
    pub fn cold_iterations(&self) -> u32 {
        self.world.outcome().cold_iterations
    }

    /// Whether the algorithm has reached its answer.
    pub fn converged(&self) -> bool {
        self.at_answer() && self.world.outcome().result.stop == Stop::Converged
    }

    /// Whether the shapes touch or overlap.
    pub fn intersecting(&self) -> bool {
        self.world.outcome().result.intersecting
    }

    /// How deeply the shapes overlap. `None` if the algorithm cannot say.
    pub fn depth(&self) -> Option<f64> {
        self.world.outcome().result.depth
    }

    /// The tracked features of A and B; in step mode, those of the current step.
    pub fn features(&self) -> Option<[Feature; 2]> {
        self.progress().features
    }

    /// The picture, for a canvas of this size in CSS pixels. Pointer positions are then relative to that canvas.
    pub(crate) fn draw(&mut self, canvas: DVec2) -> Marks {
        self.canvas = canvas;
        let mut marks = Marks::default();
        self.world.draw(&self.viewer(), &mut marks);
        marks
    }

    fn last_step(&self) -> usize {
        self.world.walkthrough().step_count() - 1
    }

    fn at_answer(&self) -> bool {
        self.stage.cursor.is_none_or(|cursor| cursor == self.last_step())
    }

    /// How far the algorithm has come, unless it is at its answer.
    fn progress_so_far(&self) -> Option<Progress> {
        self.stage
            .cursor
            .filter(|_| !self.at_answer())
            .map(|cursor| self.world.walkthrough().progress(cursor, self.open_question().is_some()))
    }

    fn progress(&self) -> Progress {
        self.progress_so_far().unwrap_or_else(|| Progress::of(&self.world.outcome().result))
    }

    fn view(&self) -> View {
        self.stage.view.unwrap_or_else(|| self.world.fit())
    }

    fn camera(&self) -> Camera {
        Camera::new(self.view(), self.world.pane(self.canvas))
    }

    fn viewer(&self) -> Viewer<'_> {
        let moment = Moment { step: self.stage.cursor, is_asking: self.open_question().is_some(), lit: self.hand.lit };
        let (progress, camera) = (self.progress_so_far(), self.camera());
        Viewer { stage: &self.stage, hand: &self.hand, moment, progress, camera, canvas: self.canvas }
    }

    fn seek(&mut self, step: usize) {
        if step > 0 {
            self.world.finish_search();
        }
        self.stage.cursor = self.stage.cursor.map(|_| step.min(self.last_step()));
        (self.stage.guess, self.stage.last, self.missing_step) = (Guess::None, None, None);
    }

    /// Answers for a new frame.
    fn follow(&mut self) {
        if !std::mem::take(&mut self.stage.hold_start) {
            self.world.set_warm(true);
        }
        self.rerun();
        if self.history.len() == HISTORY_FRAMES {
            self.history.pop_front();
        }
        let outcome = self.world.outcome();
        self.history.push_back((outcome.is_warm.then_some(outcome.result.iterations), outcome.cold_iterations));
    }

    /// Runs this frame again, after a change that makes any guess at its steps stale.
    fn rerun(&mut self) {
        self.stage.guess = Guess::None;
        self.score.marks.clear();
        self.refresh();
    }

    /// Drops the figures of earlier frames, which describe other shapes or another algorithm.
    fn forget_past(&mut self) {
        self.history.clear();
        self.stage.reset_cost = None;
    }

    fn refresh(&mut self) {
        self.world.run(&self.stage);
        let stays_last = self.stage.stays_last();
        self.stage.cursor =
            self.stage.cursor.map(|cursor| if stays_last { self.last_step() } else { cursor.min(self.last_step()) });
        self.stage.last = self.stage.cursor.filter(|_| stays_last);
        self.missing_step = None;
        self.obey_lock();
    }
}

impl Default for Scene {
    fn default() -> Self {
        Self::new()
    }
}
