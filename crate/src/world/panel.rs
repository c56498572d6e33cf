//! A world's part of the panel.

/// The readouts, controls and notices that a world puts on the page.
#[derive(Debug, Default)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct WorldPanel {
    pub readouts: Vec<Readout>,
    /// The page shows a control that is marked `data-tool` only if it is named here.
    pub tools: Vec<&'static str>,
    /// The world's own entries under Options.
    pub options: Vec<Control>,
    /// Each algorithm on offer: its name and its title.
    pub algorithms: Vec<[&'static str; 2]>,
    /// GJK's first direction, if the algorithm takes one. The first text is what the user gave, which may be empty, and
    /// the second is the default.
    pub direction: Option<[String; 2]>,
    /// How much of a readout that is computed on request has been done, in percent.
    pub progress: Option<usize>,
    /// The page should send `search` once a frame, and hold the motion, until this is false.
    pub is_searching: bool,
    /// The text on the button that resets to a cold start.
    pub reset_label: &'static str,
    pub is_in_space: bool,
    /// Something that the reader should know of the shapes.
    pub notice: Option<String>,
    /// Something to know before the first step.
    pub advice: Option<&'static str>,
    /// Present while the editor is open.
    pub editor: Option<Editor>,
}

/// A labelled measurement beside the picture.
#[derive(Debug)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Readout {
    pub id: &'static str,
    pub label: String,
    /// `None` if the value is computed only on request.
    pub value: Option<String>,
    /// Whether the value is only the best that a search has found so far.
    pub is_provisional: bool,
}

impl Readout {
    /// The readout of a frame's iterations, labelled as a warm or a cold run.
    pub fn iterations(is_warm: bool, count: u32) -> Self {
        Self::new("warm", if is_warm { "Iterations (warm start)" } else { "Iterations (this cold run)" }, count)
    }

    pub fn new(id: &'static str, label: &str, value: impl ToString) -> Self {
        Self { id, label: label.into(), value: Some(value.to_string()), is_provisional: false }
    }

    pub fn provisional_if(self, is_provisional: bool) -> Self {
        Self { is_provisional, ..self }
    }
}

/// An input that sends the command `name` with its value.
#[derive(Debug)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify), serde(tag = "type", rename_all = "lowercase"))]
pub(crate) enum Control {
    Number {
        name: &'static str,
        label: &'static str,
        value: String,
        min: Option<u32>,
        max: Option<u32>,
        is_whole: bool,
    },
    Checkbox {
        name: &'static str,
        label: &'static str,
        is_on: bool,
        on: &'static str,
        off: &'static str,
    },
    Button {
        name: &'static str,
        label: &'static str,
    },
}

impl Control {
    /// An input for a whole number from `min` to `max`.
    pub fn count(name: &'static str, label: &'static str, value: impl ToString, [min, max]: [u32; 2]) -> Self {
        Self::Number { name, label, value: value.to_string(), min: Some(min), max: Some(max), is_whole: true }
    }
}

/// The selected body, as the editor shows it.
#[derive(Debug)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Editor {
    pub side: &'static str,
    pub pose: Vec<String>,
    pub points: Vec<String>,
    pub vertex: Option<usize>,
    pub kind: &'static str,
    pub takes_solids: bool,
    pub radii: Vec<String>,
    /// Whether a link would be too long to hold both outlines.
    pub is_too_large: bool,
}
