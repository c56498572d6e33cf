//! The settings that every kind of scene has: playback, the view, and the reader's preferences.

use super::Lock;
use super::fields::{FLAG, Fields, choose, name_of, no_such_setting, optional};
use crate::error::Result;
use crate::numbers::{format_exact, parse_number_between, parse_whole_number};
use crate::picture::View;

const REGIONS: [(&str, bool); 2] = [("tracked", false), ("all", true)];
const THEMES: [&str; 3] = ["auto", "light", "dark"];
/// What the side panel shows in step mode. With `auto` it shows the algorithm, and a narrow lab folds it away.
const PANELS: [&str; 4] = ["auto", "algorithm", "working", "steps"];
const LOCKS: [(&str, Lock); 5] =
    [("none", Lock::None), ("a", Lock::One(0)), ("b", Lock::One(1)), ("a,b", Lock::Both), ("all", Lock::All)];
/// The parts of the page that an author can hide.
const PARTS: [&str; 11] =
    ["menus", "edit", "share", "options", "caption", "controls", "readouts", "chart", "code", "table", "working"];

/// The link fields that belong to no one world.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    /// The number of frames that one step of the motion advances.
    pub speed: f64,
    pub playing: bool,
    /// The next frame starts where this one did, instead of at its answer.
    pub keeps_start: bool,
    /// The work that the last cold reset took.
    pub reset_cost: Option<u32>,
    /// The current step; `None` outside step mode.
    pub current_step: Option<usize>,
    /// While the current step equals this one, a link says `step=last`, and the step follows the end of a run that
    /// changes.
    pub pinned_step: Option<usize>,
    pub guess: Guess,
    /// The main pane's view. `None` fits the whole motion.
    pub view: Option<View>,
    /// The view of a second pane, such as that of A − B. `None` fits its contents.
    pub second_view: Option<View>,
    pub preferences: Preferences,
}

/// The choices of the reader or the author, which stay as they are through undo and a change of preset.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Preferences {
    /// Each step is first put to the student as a question.
    pub predicts: bool,
    /// Every Voronoi region is drawn, and not only those of the tracked features.
    pub all_regions: bool,
    pub shows_axes: bool,
    /// The grid that drags snap to; 0 for none.
    pub snap: f64,
    /// An index into [`THEMES`].
    theme: usize,
    /// An index into [`PANELS`].
    panel: usize,
    /// The parts of the page that are hidden, from [`PARTS`].
    pub hidden: Vec<&'static str>,
    pub lock: Lock,
    is_presenting: bool,
}

/// Where the student stands with a question in predict mode.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Guess {
    None,
    /// The next step is being asked for.
    Open,
    /// The student gave this choice for the current step.
    Made(usize),
}

impl Guess {
    /// Reads the link field `guess`: `none`, `open`, or the number of a choice, from 1.
    pub fn parse(text: &str) -> Result<Self> {
        Ok(match text {
            "none" => Self::None,
            "open" => Self::Open,
            choice => Self::Made(parse_whole_number(choice, 1, 99)? as usize - 1),
        })
    }

    /// The value of the link field `guess`.
    pub fn text(self) -> String {
        match self {
            Self::None => "none".into(),
            Self::Open => "open".into(),
            Self::Made(choice) => (choice + 1).to_string(),
        }
    }
}

/// The place of `value` among `names`. Fails, listing the names, if it is not one of them.
fn choose_index(names: &[&'static str], value: &str) -> Result<usize> {
    choose(&names.iter().copied().zip(0..).collect::<Vec<_>>(), value)
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            speed: 1.0,
            playing: true,
            keeps_start: false,
            reset_cost: None,
            current_step: None,
            pinned_step: None,
            guess: Guess::None,
            view: None,
            second_view: None,
            preferences: Preferences::default(),
        }
    }
}

impl Settings {
    /// These settings as link fields.
    pub fn fields(&self) -> Fields {
        let preferences = &self.preferences;
        let step = match self.current_step {
            None => "off".into(),
            Some(_) if self.is_pinned_to_end() => "last".into(),
            Some(current_step) => (current_step + 1).to_string(),
        };
        vec![
            ("speed", format_exact(self.speed)),
            ("play", name_of(&FLAG, self.playing)),
            ("hold", name_of(&FLAG, self.keeps_start)),
            ("reset", self.reset_cost.map_or("none".into(), |cost| cost.to_string())),
            ("step", step),
            ("predict", name_of(&FLAG, preferences.predicts)),
            ("guess", self.guess.text()),
            ("view", self.view.map_or("fit".into(), View::text)),
            ("view2", self.second_view.map_or("fit".into(), View::text)),
            ("regions", name_of(&REGIONS, preferences.all_regions)),
            ("axes", name_of(&FLAG, preferences.shows_axes)),
            ("snap", format_exact(preferences.snap)),
            ("theme", THEMES[preferences.theme].into()),
            ("hide", if preferences.hidden.is_empty() { "none".into() } else { preferences.hidden.join(",") }),
            ("lock", name_of(&LOCKS, preferences.lock)),
            ("present", name_of(&FLAG, preferences.is_presenting)),
            ("panel", PANELS[preferences.panel].into()),
        ]
    }

    /// Parses `value` into the setting that has the link field `key`.
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let preferences = &mut self.preferences;
        match key {
            "speed" => self.speed = parse_number_between(value, 0.01, 100.0)?,
            "play" => self.playing = choose(&FLAG, value)?,
            "hold" => self.keeps_start = choose(&FLAG, value)?,
            "reset" => self.reset_cost = optional(value, "none", |cost| parse_whole_number(cost, 0, u32::MAX))?,
            "step" if value == "last" => (self.current_step, self.pinned_step) = (Some(usize::MAX), Some(usize::MAX)),
            "step" => {
                self.current_step =
                    optional(value, "off", |step| Ok(parse_whole_number(step, 1, u32::MAX)? as usize - 1))?;
                self.pinned_step = None;
            }
            "lock" => preferences.lock = choose(&LOCKS, if value == "b,a" { "a,b" } else { value })?,
            "present" => preferences.is_presenting = choose(&FLAG, value)?,
            "predict" => preferences.predicts = choose(&FLAG, value)?,
            "guess" => self.guess = Guess::parse(value)?,
            "view" => self.view = optional(value, "fit", View::parse)?,
            "view2" => self.second_view = optional(value, "fit", View::parse)?,
            "regions" => preferences.all_regions = choose(&REGIONS, value)?,
            "axes" => preferences.shows_axes = choose(&FLAG, value)?,
            "snap" => {
                preferences.snap = optional(value, "0", |size| parse_number_between(size, 1e-30, 1e30))?.unwrap_or(0.0)
            }
            "theme" => preferences.theme = choose_index(&THEMES, value)?,
            "panel" => preferences.panel = choose_index(&PANELS, value)?,
            "hide" => {
                let part = |part| choose(&PARTS.map(|name| (name, name)), part);
                preferences.hidden =
                    if value == "none" { Vec::new() } else { value.split(',').map(part).collect::<Result<_>>()? };
            }
            _ => return Err(no_such_setting()),
        }
        Ok(())
    }

    /// Whether step mode stays on the last step when the run changes, as `step=last` asks.
    pub fn is_pinned_to_end(&self) -> bool {
        self.current_step.is_some() && self.current_step == self.pinned_step
    }

    /// In step mode, goes back to the first step.
    pub fn rewind(&mut self) {
        self.current_step = self.current_step.and(Some(0));
    }

    /// Whether the motion is playing, which it never does in step mode.
    pub fn is_moving(&self) -> bool {
        self.playing && self.current_step.is_none()
    }
}
