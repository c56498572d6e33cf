//! The kinds of scene. Each owns its setup, link fields, motion, readouts and commands.

#[cfg(feature = "library")]
pub(crate) mod coherence;
mod concave;
mod contact;
mod crowd;
mod display;
pub(crate) mod exercise;
pub(crate) mod fields;
mod impact;
pub(crate) mod pair;
mod plan;
mod preset;
pub(crate) mod race;
pub(crate) mod random;
mod resting;
pub(crate) mod review;
mod stage;

pub(crate) use display::{Control, Display, Editor, Readout};
pub(crate) use preset::{Kind, Preset, Topic};
pub(crate) use stage::{Desk, Guess, Hand, Lock, Stage, Viewer};

use crate::error::{Result, error};
use crate::lesson::Walkthrough;
use crate::picture::{Camera, Marks, View};
use crate::query::{Options, Proximity, Shapes};
use crate::read::Points;
use dyn_clone::{DynClone, clone_trait_object};
use fields::Fields;
use glam::DVec2;
use pair::Pair;
use std::fmt::Debug;

/// Every kind of scene, in the order of the menu.
pub(crate) const KINDS: &[&Kind] =
    &[&pair::KIND, &impact::KIND, &crowd::KIND, &contact::KIND, &resting::KIND, &concave::KIND, &plan::KIND];

/// All that defines a world. It is cheap to copy, because links and undo keep it.
pub(crate) trait Setup: Debug + DynClone + Send {
    fn kind(&self) -> &'static Kind;

    /// Its link fields. They are read in this order, because one can change what a later one defaults to.
    fn fields(&self) -> Fields;

    /// `key` is one of its [`fields`](Self::fields).
    fn set(&mut self, key: &str, value: &str) -> Result<()>;

    fn is_in_space(&self) -> bool {
        false
    }

    /// Makes the present places of bodies that drift those of frame 0.
    fn stop_clock(&mut self) {}

    fn open(&self) -> Result<Box<dyn World>>;
}

/// A running scene of one kind. Pixels are those of the canvas.
pub(crate) trait World: Debug + DynClone + Send {
    fn setup(&self) -> Box<dyn Setup>;

    /// The two bodies that it is built on, if it is. They then serve the methods that it leaves out.
    fn editable(&self) -> Option<&Pair> {
        None
    }
    fn editable_mut(&mut self) -> Option<&mut Pair> {
        None
    }

    fn frame(&self) -> f64 {
        self.editable().map_or(0.0, Pair::frame)
    }
    fn set_frame(&mut self, frame: f64) {
        self.editable_mut().into_iter().for_each(|pair| pair.set_frame(frame));
    }

    /// Chooses where the next [`run`](Self::run) starts: from the last answer, or cold.
    fn set_warm(&mut self, is_warm: bool) {
        self.editable_mut().into_iter().for_each(|pair| pair.set_warm(is_warm));
    }

    /// Brings the answer up to date with the setup.
    fn run(&mut self, stage: &Stage);

    /// Takes an unfinished search one short slice further.
    fn search_on(&mut self) {}

    /// Completes it, so that all its steps are known.
    fn finish_search(&mut self) {}

    fn outcome(&self) -> Outcome;

    fn walkthrough(&self) -> Box<dyn Walkthrough + '_>;

    /// The distance by a method that shares nothing with the algorithm on show.
    fn reference_distance(&self) -> Option<f64> {
        self.editable()?.reference_distance()
    }

    /// Its one query, if it has one that can be timed and compared.
    fn query(&self) -> Option<(Shapes<'_>, Options)> {
        None
    }

    /// A view that holds the whole motion.
    fn fit(&self) -> View;

    /// The corners of the part of the canvas that the view fills.
    fn pane(&self, canvas: DVec2) -> [DVec2; 2] {
        [DVec2::ZERO, canvas]
    }

    /// The view and the camera of a second pane.
    fn second_pane(&self, _viewer: &Viewer) -> Option<(View, Camera)> {
        None
    }

    fn draw(&self, viewer: &Viewer, marks: &mut Marks);

    fn display(&self, viewer: &Viewer) -> Display;

    /// The points of the selected body, as the editor lists them.
    fn points_text(&self, hand: &Hand) -> String {
        self.editable().map(|pair| pair.points_text(hand)).unwrap_or_default()
    }

    /// Replaces the selected body, or with two shapes both. Returns what the hulls made of them.
    fn take_shapes(&mut self, shapes: Vec<Points>, desk: &mut Desk) -> Result<String> {
        let missing = || error!("this scene has no shape to replace: choose one with two shapes first");
        self.editable_mut().ok_or_else(missing)?.take_shapes(shapes, desk)
    }
    fn body_at(&self, pixel: DVec2, camera: &Camera) -> Option<usize> {
        self.editable()?.body_at(pixel, camera)
    }
    /// A command that fails changes nothing.
    fn command(&mut self, name: &str, argument: &str, desk: &mut Desk) -> Result<Change>;

    /// The CSS cursor for what lies at `pixel`, which is empty for the background.
    fn cursor_at(&self, pixel: DVec2, viewer: &Viewer) -> &'static str {
        self.editable().map_or("", |pair| pair.cursor_at(pixel, viewer))
    }

    /// The number of the point of A − B at `pixel`.
    fn point_at(&self, _pixel: DVec2, _viewer: &Viewer) -> Option<u32> {
        None
    }

    /// The number of the point of A − B after the one that is lit.
    fn next_point(&self, _viewer: &Viewer) -> Option<u32> {
        None
    }

    /// A press and a release in one place.
    fn tap(&mut self, _pixel: DVec2, _desk: &mut Desk) -> Option<Change> {
        None
    }

    /// `None` if it takes hold of nothing, which leaves the press to pan the view.
    fn press(&mut self, pixel: DVec2, desk: &mut Desk) -> Result<Option<Change>> {
        self.editable_mut().map_or(Ok(None), |pair| pair.press(pixel, desk))
    }

    /// Moves what the last press took hold of.
    fn drag(&mut self, pixel: DVec2, desk: &mut Desk) -> Change {
        self.editable_mut().map_or(Change::Look, |pair| pair.drag(pixel, desk))
    }
}

clone_trait_object!(Setup);
clone_trait_object!(World);

/// One frame's answer, and what it took.
pub(crate) struct Outcome {
    pub result: Proximity<3>,
    pub is_warm: bool,
    /// The moves that the frame takes from a cold start.
    pub cold_iterations: u32,
    /// Its moves and any other work that a warm start saves.
    pub work: u32,
    /// The time that a frame takes, in microseconds and very roughly. It is no measurement, so it is the same everywhere.
    pub cost: usize,
}

/// What a command or a gesture did, and so what must follow. All but `Look` can be undone.
pub(crate) enum Change {
    /// The answer still stands.
    Look,
    /// The same shapes are somewhere else, as if a frame had passed.
    Moved,
    /// The shapes or the rules are new, so earlier frames no longer compare with those to come.
    Reshaped,
    /// Another world takes this one's place, with a way back.
    Opens(Box<dyn Setup>),
    /// The same shapes go on as another kind of scene.
    Becomes(Box<dyn Setup>),
}

/// The keys and buttons that any scene is sent, for a world that has no pair to hand them to.
fn view_command(name: &str, argument: &str, desk: &mut Desk) -> Result<Change> {
    match name {
        "nudge" => {
            let [right, up, _] = crate::numbers::numbers(argument)?;
            desk.pan(DVec2::new(-right, up) * 30.0);
        }
        "fit" => desk.stage.view = None,
        "orbit" | "vertex" => {}
        _ => return Err(no_such_command(name)),
    }
    Ok(Change::Look)
}

fn no_such_command(name: &str) -> crate::Error {
    error!("there is no command {}", crate::error::quoted(name))
}
