//! The lab's model: a thin facade over one world, with playback, undo, links and the panel.

mod commands;
pub(crate) mod compare;
mod editing;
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
mod session;
mod situation;
mod step_panel;
#[cfg(test)]
mod tests;
mod undo;

use crate::error::Result;
use crate::geometry::Feature;
use crate::lesson::{Progress, StepCursor};
use crate::picture::{Camera, Marks, View};
use crate::query::Stop;
use crate::world::fields::MAX_FRAME;
use crate::world::{Guess, Interaction, Preset, Settings, ViewContext, World};
use glam::DVec2;
use situation::Situation;
use std::collections::VecDeque;
use std::fmt;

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
#[derive(Clone)]
pub struct Scene {
    preset: &'static Preset,
    settings: Settings,
    world: Box<dyn World>,
    /// The iterations of recent frames: from a warm start if the frame had one, and from a cold start.
    history: VecDeque<(Option<u32>, u32)>,
    score: predict::Score,
    interaction: Interaction,
    drag_state: pointer::DragState,
    undo_history: undo::UndoHistory,
    /// The situation that this world was opened from, such as the crowd that a pair came from.
    origin: Option<Box<Situation>>,
    /// The number of saved setups that have been opened in this scene's place, less those undone.
    setups_opened: u32,
    /// The step, from 0, that a link or a script asked for but the run lacks. The last step is shown in its place.
    missing_step: Option<usize>,
    /// The size of the canvas when it was last drawn, in CSS pixels.
    canvas: DVec2,
}

/// Shows the scene as its link, which is enough to open it again.
impl fmt::Debug for Scene {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Scene").field(&self.to_setup()).finish()
    }
}

impl Scene {
    /// The default scene: two polygons adrift.
    pub fn new() -> Self {
        Self::open(Situation::of(Preset::standard())).expect("the default preset is valid")
    }

    /// Builds and runs the scene that a situation describes, with no chart, no score and nothing to undo.
    fn open(Situation { preset, settings, setup, origin, .. }: Situation) -> Result<Self> {
        let mut scene = Self {
            preset,
            world: setup.open()?,
            settings,
            history: VecDeque::with_capacity(HISTORY_FRAMES),
            score: predict::Score::default(),
            interaction: Interaction::default(),
            drag_state: pointer::DragState::Nothing,
            undo_history: undo::UndoHistory::default(),
            origin,
            setups_opened: 0,
            missing_step: None,
            canvas: DVec2::new(700.0, 400.0),
        };
        let wanted = scene.settings.current_step.filter(|_| !scene.settings.is_pinned_to_end());
        scene.refresh();
        scene.missing_step = wanted.filter(|_| wanted != scene.settings.current_step);
        Ok(scene)
    }

    /// Advances one frame of 1/60 s or, in step mode, one test of the algorithm.
    pub fn step(&mut self) {
        match self.settings.current_step {
            Some(current_step) => {
                if !self.open_next_question(current_step) {
                    self.go_to_step(current_step + 1);
                }
            }
            None => {
                self.set_frame((self.frame() + self.settings.speed).min(MAX_FRAME));
                self.run_next_frame();
            }
        }
    }

    /// In step mode, undoes one step, or only closes the question if one is open. Otherwise does nothing.
    pub fn step_back(&mut self) {
        let steps = usize::from(self.open_question().is_none());
        self.go_to_step(self.settings.current_step.unwrap_or(0).saturating_sub(steps));
    }

    /// Forgets the tracked pair. This frame's query runs again from a cold start, and so does the next frame's.
    pub fn reset_cold(&mut self) {
        self.set_warm(false);
        self.settings.keeps_start = true;
        self.settings.rewind();
        self.rerun();
        self.settings.reset_cost = Some(self.world.outcome().work);
    }

    /// Whether motion is frozen so that [`step`](Self::step) moves through the algorithm's tests.
    pub fn step_mode(&self) -> bool {
        self.settings.current_step.is_some()
    }

    /// Turning step mode on rewinds this frame's query to its first step.
    pub fn set_step_mode(&mut self, on: bool) {
        if on != self.step_mode() {
            self.settings.current_step = on.then_some(0);
            self.go_to_step(0);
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
        self.world.draw(&self.view_context(), &mut marks);
        marks
    }

    /// The current frame, which is always 0 in a world with no clock.
    fn frame(&self) -> f64 {
        self.world.clock().map_or(0.0, |clock| clock.frame())
    }

    /// Moves the world's clock, if it has one, without running the world.
    fn set_frame(&mut self, frame: f64) {
        if let Some(clock) = self.world.clock_mut() {
            clock.set_frame(frame);
        }
    }

    /// Chooses whether the world's next run starts from its last answer, or cold.
    fn set_warm(&mut self, is_warm: bool) {
        if let Some(clock) = self.world.clock_mut() {
            clock.set_warm(is_warm);
        }
    }

    /// The index of the last step of this frame's run.
    fn last_step(&self) -> usize {
        self.world.walkthrough().step_count() - 1
    }

    /// Whether the final answer is on show, as it is at the last step and outside step mode.
    fn at_answer(&self) -> bool {
        self.settings.current_step.is_none_or(|current_step| current_step == self.last_step())
    }

    /// How far the algorithm has come, unless it is at its answer.
    fn progress_so_far(&self) -> Option<Progress> {
        self.settings
            .current_step
            .filter(|_| !self.at_answer())
            .map(|current_step| self.world.walkthrough().progress(current_step, self.open_question().is_some()))
    }

    /// The distance, features and moves to show: those of the current step, or else of the answer.
    fn progress(&self) -> Progress {
        self.progress_so_far().unwrap_or_else(|| Progress::of(&self.world.outcome().result))
    }

    /// The main pane's view: the one that was chosen, or else one that fits the whole motion.
    fn view(&self) -> View {
        self.settings.view.unwrap_or_else(|| self.world.fit())
    }

    /// Maps between world coordinates and pixels in the main pane.
    fn camera(&self) -> Camera {
        Camera::new(self.view(), self.world.main_pane(self.canvas))
    }

    /// What the world needs to draw itself as the user now sees it.
    fn view_context(&self) -> ViewContext<'_> {
        let moment = StepCursor {
            step: self.settings.current_step,
            is_asking: self.open_question().is_some(),
            highlighted: self.interaction.highlighted_point,
        };
        let (progress, camera) = (self.progress_so_far(), self.camera());
        ViewContext {
            settings: &self.settings,
            interaction: &self.interaction,
            moment,
            progress,
            camera,
            canvas: self.canvas,
        }
    }

    /// In step mode, goes to this step, or to the last if there are fewer, and drops any guess, open question or pin to
    /// the last step. Asking for any step but the first completes a sliced search.
    fn go_to_step(&mut self, step: usize) {
        if step > 0
            && let Some(search) = self.world.sliced_search()
        {
            search.finish();
        }
        self.settings.current_step = self.settings.current_step.map(|_| step.min(self.last_step()));
        (self.settings.guess, self.settings.pinned_step, self.missing_step) = (Guess::None, None, None);
    }

    /// Runs the world after its shapes have moved, from the last answer unless the start is being kept, and adds the
    /// frame to the chart.
    fn run_next_frame(&mut self) {
        if !std::mem::take(&mut self.settings.keeps_start) {
            self.set_warm(true);
        }
        self.rerun();
        if self.history.len() == HISTORY_FRAMES {
            self.history.pop_front();
        }
        let outcome = self.world.outcome();
        self.history.push_back((outcome.is_warm.then_some(outcome.result.iterations), outcome.cold_iterations));
    }

    /// Runs this frame again, and drops the current guess and this run's marks, which a change has made stale.
    fn rerun(&mut self) {
        self.settings.guess = Guess::None;
        self.score.marks.clear();
        self.refresh();
    }

    /// Clears the chart and the cost of the last reset, which describe other shapes or another algorithm.
    fn forget_history(&mut self) {
        self.history.clear();
        self.settings.reset_cost = None;
    }

    /// Runs the world, then keeps the current step within the new run, or at its end if it is pinned there. Also clears
    /// the notice of a missing step, and moves the selection off a locked shape.
    fn refresh(&mut self) {
        self.world.run(&self.settings);
        let is_pinned_to_end = self.settings.is_pinned_to_end();
        self.settings.current_step = self
            .settings
            .current_step
            .map(|current_step| if is_pinned_to_end { self.last_step() } else { current_step.min(self.last_step()) });
        self.settings.pinned_step = self.settings.current_step.filter(|_| is_pinned_to_end);
        self.missing_step = None;
        self.apply_lock();
    }
}

impl Default for Scene {
    fn default() -> Self {
        Self::new()
    }
}
