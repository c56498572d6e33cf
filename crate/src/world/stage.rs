//! What every kind of scene has: playback, the view, and the user's hand.

use super::fields::{FLAG, Fields, choose, name_of, no_such_setting, optional};
use crate::error::Result;
use crate::lesson::{Moment, Progress};
use crate::numbers::{exact, number_between, whole};
use crate::picture::{Camera, Picture, Term, View};
use glam::DVec2;

const REGIONS: [(&str, bool); 2] = [("tracked", false), ("all", true)];
const THEMES: [&str; 3] = ["auto", "light", "dark"];
const LOCKS: [(&str, Lock); 5] =
    [("none", Lock::None), ("a", Lock::One(0)), ("b", Lock::One(1)), ("a,b", Lock::Both), ("all", Lock::All)];
/// The parts of the page that an author can hide.
const PARTS: [&str; 11] =
    ["menus", "edit", "share", "options", "caption", "controls", "readouts", "chart", "code", "table", "working"];

/// The link fields that belong to no one world.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stage {
    /// Frames a step.
    pub speed: f64,
    pub playing: bool,
    /// The next frame starts where this one did, instead of at its answer.
    pub hold_start: bool,
    /// The work that the last cold reset took.
    pub reset_cost: Option<u32>,
    /// The current step; `None` outside step mode.
    pub cursor: Option<usize>,
    /// While the cursor is here it stands for `step=last`, and follows the end of a run that changes.
    pub last: Option<usize>,
    pub guess: Guess,
    /// `None` fits the whole motion.
    pub view: Option<View>,
    /// That of a second pane, such as A − B's.
    pub second_view: Option<View>,
    pub taste: Taste,
}

/// The choices that belong to the reader or the author rather than to a situation.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Taste {
    pub predicts: bool,
    pub all_regions: bool,
    pub shows_axes: bool,
    /// The grid that drags snap to; 0 for none.
    pub snap: f64,
    /// Its place in [`THEMES`].
    theme: usize,
    pub hidden: Vec<&'static str>,
    pub lock: Lock,
    presents: bool,
}

/// What an author keeps the reader from changing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Lock {
    #[default]
    None,
    One(usize),
    Both,
    /// The algorithm and the scene's own settings too.
    All,
}

impl Lock {
    pub fn holds(self, side: usize) -> bool {
        self != Self::None && self != Self::One(1 - side)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Guess {
    None,
    /// The next step is being asked for.
    Open,
    /// The student gave this choice for the current step.
    Made(usize),
}

impl Guess {
    pub fn parse(text: &str) -> Result<Self> {
        Ok(match text {
            "none" => Self::None,
            "open" => Self::Open,
            choice => Self::Made(whole(choice, 1, 99)? as usize - 1),
        })
    }

    pub fn text(self) -> String {
        match self {
            Self::None => "none".into(),
            Self::Open => "open".into(),
            Self::Made(choice) => (choice + 1).to_string(),
        }
    }
}

impl Default for Stage {
    fn default() -> Self {
        Self {
            speed: 1.0,
            playing: true,
            hold_start: false,
            reset_cost: None,
            cursor: None,
            last: None,
            guess: Guess::None,
            view: None,
            second_view: None,
            taste: Taste::default(),
        }
    }
}

impl Stage {
    pub fn fields(&self) -> Fields {
        let taste = &self.taste;
        let step = match self.cursor {
            None => "off".into(),
            Some(_) if self.stays_last() => "last".into(),
            Some(cursor) => (cursor + 1).to_string(),
        };
        vec![
            ("speed", exact(self.speed)),
            ("play", name_of(&FLAG, self.playing)),
            ("hold", name_of(&FLAG, self.hold_start)),
            ("reset", self.reset_cost.map_or("none".into(), |cost| cost.to_string())),
            ("step", step),
            ("predict", name_of(&FLAG, taste.predicts)),
            ("guess", self.guess.text()),
            ("view", self.view.map_or("fit".into(), View::text)),
            ("view2", self.second_view.map_or("fit".into(), View::text)),
            ("regions", name_of(&REGIONS, taste.all_regions)),
            ("axes", name_of(&FLAG, taste.shows_axes)),
            ("snap", exact(taste.snap)),
            ("theme", THEMES[taste.theme].into()),
            ("hide", if taste.hidden.is_empty() { "none".into() } else { taste.hidden.join(",") }),
            ("lock", name_of(&LOCKS, taste.lock)),
            ("present", name_of(&FLAG, taste.presents)),
        ]
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let taste = &mut self.taste;
        match key {
            "speed" => self.speed = number_between(value, 0.01, 100.0)?,
            "play" => self.playing = choose(&FLAG, value)?,
            "hold" => self.hold_start = choose(&FLAG, value)?,
            "reset" => self.reset_cost = optional(value, "none", |cost| whole(cost, 0, u32::MAX))?,
            "step" if value == "last" => (self.cursor, self.last) = (Some(usize::MAX), Some(usize::MAX)),
            "step" => {
                self.cursor = optional(value, "off", |step| Ok(whole(step, 1, u32::MAX)? as usize - 1))?;
                self.last = None;
            }
            "lock" => taste.lock = choose(&LOCKS, if value == "b,a" { "a,b" } else { value })?,
            "present" => taste.presents = choose(&FLAG, value)?,
            "predict" => taste.predicts = choose(&FLAG, value)?,
            "guess" => self.guess = Guess::parse(value)?,
            "view" => self.view = optional(value, "fit", View::parse)?,
            "view2" => self.second_view = optional(value, "fit", View::parse)?,
            "regions" => taste.all_regions = choose(&REGIONS, value)?,
            "axes" => taste.shows_axes = choose(&FLAG, value)?,
            "snap" => taste.snap = optional(value, "0", |size| number_between(size, 1e-30, 1e30))?.unwrap_or(0.0),
            "theme" => taste.theme = choose(&THEMES.into_iter().zip(0..).collect::<Vec<_>>(), value)?,
            "hide" => {
                let part = |part| choose(&PARTS.map(|name| (name, name)), part);
                taste.hidden =
                    if value == "none" { Vec::new() } else { value.split(',').map(part).collect::<Result<_>>()? };
            }
            _ => return Err(no_such_setting()),
        }
        Ok(())
    }

    pub fn stays_last(&self) -> bool {
        self.cursor.is_some() && self.cursor == self.last
    }

    /// In step mode, goes back to the first step.
    pub fn rewind(&mut self) {
        self.cursor = self.cursor.and(Some(0));
    }

    pub fn is_moving(&self) -> bool {
        self.playing && self.cursor.is_none()
    }
}

/// The user's work in progress. None of it travels in a link.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hand {
    /// The body that keys, buttons and fields act on.
    pub selected: usize,
    /// One of that body's points, if they act on it alone. In a plan, the thing that they act on.
    pub vertex: Option<usize>,
    /// The number of the point of A − B being pointed at.
    pub lit: Option<u32>,
    /// The terms of the working that are being pointed at.
    pub terms: Vec<Term>,
    /// The second pane keeps this view while a shape is dragged.
    pub held_view: Option<View>,
    pub has_keyboard: bool,
    /// The user has panned or zoomed, and may want the way back.
    pub has_reframed: bool,
    /// The editor is open, so vertices can be dragged.
    pub is_editing: bool,
    /// The bodies that it cannot take hold of, and that have no handles.
    pub lock: Lock,
}

/// What a world may change besides itself, and how it was on show when the change began.
pub(crate) struct Desk<'a> {
    pub stage: &'a mut Stage,
    pub hand: &'a mut Hand,
    pub view: View,
    pub camera: Camera,
}

impl Desk<'_> {
    /// Slides the picture by this many pixels.
    pub fn pan(&mut self, pixels: DVec2) {
        (self.stage.view, self.hand.has_reframed) = (Some(self.view.panned(&self.camera, pixels)), true);
    }
}

/// What a world needs to know to show itself.
pub(crate) struct Viewer<'a> {
    pub stage: &'a Stage,
    pub hand: &'a Hand,
    pub moment: Moment,
    /// How far the algorithm has come, unless it is at its answer.
    pub progress: Option<Progress>,
    pub camera: Camera,
    pub canvas: DVec2,
}

impl Viewer<'_> {
    /// The second pane's view, unless it is left to fit.
    pub fn second_view(&self) -> Option<View> {
        self.stage.second_view.or(self.hand.held_view)
    }

    pub fn grid(&self, picture: &mut Picture) {
        picture.grid(self.stage.taste.snap, self.stage.taste.shows_axes || self.hand.is_editing);
    }
}
