//! The kinds of scene. Each owns its setup, link fields, motion, readouts and commands.

mod abilities;
#[cfg(feature = "bindings")]
pub(crate) mod coherence;
mod concave;
mod contact;
mod crowd;
pub(crate) mod exercise;
pub(crate) mod fields;
mod idea;
mod impact;
mod interaction;
mod lock;
pub(crate) mod pair;
mod panel;
mod plan;
mod preset;
pub(crate) mod race;
pub(crate) mod random;
mod ray;
mod resting;
mod settings;

pub(crate) use abilities::{Clock, Editable, Pointer, SecondPane, SlicedSearch};
pub(crate) use interaction::{EditContext, Interaction, ViewContext};
pub(crate) use lock::Lock;
pub(crate) use panel::{Control, Editor, Readout, WorldPanel};
pub(crate) use preset::{Preset, Topic, WorldKind};
pub(crate) use settings::{Guess, Settings};

use crate::error::{Result, error};
use crate::lesson::Walkthrough;
use crate::picture::{Marks, View};
use crate::query::{Options, Proximity, Shapes};
use dyn_clone::{DynClone, clone_trait_object};
use fields::Fields;
use glam::DVec2;

/// Every kind of scene, in the order of the menu.
pub(crate) const KINDS: &[&WorldKind] = &[
    &pair::KIND,
    &impact::KIND,
    &ray::KIND,
    &crowd::KIND,
    &contact::KIND,
    &resting::KIND,
    &concave::KIND,
    &plan::KIND,
    &idea::KIND,
];

/// All that defines a world. A setup is cheap to copy, because links and undo keep copies.
pub(crate) trait Setup: DynClone + Send {
    /// The kind of scene that this setup opens.
    fn kind(&self) -> &'static WorldKind;

    /// The link fields and their values. A link is read in this order, because one field can change a later one's
    /// default.
    fn fields(&self) -> Fields;

    /// Parses `value` into the link field `key`, which must be one of [`fields`](Self::fields).
    fn set(&mut self, key: &str, value: &str) -> Result<()>;

    /// Whether the shapes are 3D.
    fn is_in_space(&self) -> bool {
        false
    }

    /// Restarts the motion at frame 0, leaving any drifting bodies where they now are.
    fn stop_clock(&mut self) {}

    /// Builds the world, which has yet to be run. Fails if the fields do not fit together.
    fn open(&self) -> Result<Box<dyn World>>;
}

/// A running scene of one kind. Every world answers, draws and describes itself. What only some worlds can do is in
/// [`abilities`], and a world offers an ability by overriding its accessor.
pub(crate) trait World: DynClone + Send {
    /// A copy of the setup that would open this world as it now is.
    fn setup(&self) -> Box<dyn Setup>;

    /// Brings the answer up to date with the setup.
    fn run(&mut self, settings: &Settings);

    /// The answer of the last [`run`](Self::run).
    fn outcome(&self) -> FrameOutcome;

    /// The steps of the last [`run`](Self::run), for step mode.
    fn walkthrough(&self) -> Box<dyn Walkthrough + '_>;

    /// A view that holds the whole motion.
    fn fit(&self) -> View;

    /// The corners, in pixels, of the part of the canvas that the main view fills.
    fn main_pane(&self, canvas: DVec2) -> [DVec2; 2] {
        [DVec2::ZERO, canvas]
    }

    /// Adds the whole picture to `marks`.
    fn draw(&self, context: &ViewContext, marks: &mut Marks);

    /// The world's readouts and controls.
    fn panel(&self, context: &ViewContext) -> WorldPanel;

    /// Carries out a command from one of the page's controls. A command that fails changes nothing.
    fn command(&mut self, name: &str, argument: &str, context: &mut EditContext) -> Result<Change> {
        view_command(name, argument, context)
    }

    /// The distance by a method that shares nothing with the algorithm on show.
    fn reference_distance(&self) -> Option<f64> {
        self.editable()?.true_distance()
    }

    /// The world's one query, if it has one that can be timed and compared.
    fn query(&self) -> Option<(Shapes<'_>, Options)> {
        None
    }

    /// The two shapes that the editor changes. They also serve as the clock and the pointer, unless the world overrides
    /// those accessors.
    fn editable(&self) -> Option<&dyn Editable> {
        None
    }

    fn editable_mut(&mut self) -> Option<&mut dyn Editable> {
        None
    }

    /// The clock of a world that moves.
    fn clock(&self) -> Option<&dyn Clock> {
        Some(self.editable()?)
    }

    fn clock_mut(&mut self) -> Option<&mut dyn Clock> {
        Some(self.editable_mut()?)
    }

    /// The handler of pointer input, for a world with something to drag or tap.
    fn pointer(&self) -> Option<&dyn Pointer> {
        Some(self.editable()?)
    }

    fn pointer_mut(&mut self) -> Option<&mut dyn Pointer> {
        Some(self.editable_mut()?)
    }

    /// The pane beside or below the main one, for a world that can show one.
    fn second_pane(&self) -> Option<&dyn SecondPane> {
        None
    }

    /// The search of a world whose answer takes too long to find in one frame.
    fn sliced_search(&mut self) -> Option<&mut dyn SlicedSearch> {
        None
    }
}

clone_trait_object!(Setup);
clone_trait_object!(World);

/// One frame's answer, and the work that it took.
pub(crate) struct FrameOutcome {
    pub result: Proximity<3>,
    /// Whether the frame started from an earlier answer.
    pub is_warm: bool,
    /// The moves that the frame takes from a cold start.
    pub cold_iterations: u32,
    /// The frame's moves, plus any other work that a warm start saves.
    pub work: u32,
    /// A rough estimate of a frame's time in microseconds. Being computed, it is the same on every machine.
    pub cost: usize,
}

/// What a command or a gesture did, which tells the scene what must follow. All but `ViewOnly` can be undone.
pub(crate) enum Change {
    /// Only the view or the selection changed, so the answer still stands.
    ViewOnly,
    /// The same shapes are somewhere else, as if a frame had passed.
    Moved,
    /// The shapes or the rules are new, so earlier frames no longer compare with those to come.
    Reshaped,
    /// Another world takes this one's place, with a way back.
    Opens(Box<dyn Setup>),
    /// The same shapes go on as another kind of scene.
    Becomes(Box<dyn Setup>),
}

/// Handles the commands that every scene is sent, for a world with no editable pair. `nudge` pans the view, `fit` fits
/// it, `orbit` and `vertex` do nothing, and any other command is refused.
fn view_command(name: &str, argument: &str, context: &mut EditContext) -> Result<Change> {
    match name {
        "nudge" => {
            let [right, up, _] = crate::numbers::parse_numbers(argument)?;
            context.pan(DVec2::new(-right, up) * 30.0);
        }
        "fit" => context.settings.view = None,
        "orbit" | "vertex" => {}
        _ => return Err(no_such_command(name)),
    }
    Ok(Change::ViewOnly)
}

fn no_such_command(name: &str) -> crate::Error {
    error!("there is no command {}", crate::error::quoted(name))
}
