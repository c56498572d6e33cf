//! Settings as text. Links, presets and the page's controls all use these fields.

use crate::error::{Result, error, quoted};
use crate::geometry::Feature;

/// Link fields, each as its key and its value.
pub(crate) type Fields = Vec<(&'static str, String)>;

/// How a link writes a boolean.
pub(super) const FLAG: [(&str, bool); 2] = [("0", false), ("1", true)];
pub(crate) const MAX_LINK_BYTES: usize = 64 * 1024;
pub(crate) const MAX_FRAME: f64 = 1e12;

/// The field that names the algorithm, in every kind of scene that offers a choice.
pub(crate) const ALGORITHM: &str = "alg";
/// The field that says where a frame's query starts, in every kind of scene that has one. It always accepts `cold`.
pub(crate) const START: &str = "from";
/// The field that holds the frame, in every kind of scene that moves.
pub(crate) const FRAME: &str = "t";

/// What a kind of scene's link fields are about, so that locks, presets and scripts need not know them by name.
///
/// The first three groups name options too. A field or an option that is in none of those three belongs to the scene as
/// a whole, and only `lock=all` forbids it.
pub(crate) struct FieldGroups {
    /// The names that change only shape A, and the names that change only shape B.
    pub of_one_shape: [&'static [&'static str]; 2],
    /// The names that change both shapes, which any lock forbids.
    pub of_both_shapes: &'static [&'static str],
    /// The names that change only what is shown, which no lock forbids.
    pub of_view: &'static [&'static str],
    /// Changing one of these makes a preset a custom scene.
    pub defining_preset: &'static [&'static str],
    /// Changing one of these keeps the preset, but its hint may no longer be true.
    pub assumed_by_hint: &'static [&'static str],
    /// The fields that say where a shape is at frame 0.
    pub positions: &'static [&'static str],
    /// The fields that can hold thousands of points, and are too long to send with every panel.
    pub bulky: &'static [&'static str],
}

impl FieldGroups {
    pub const EMPTY: Self = Self {
        of_one_shape: [&[], &[]],
        of_both_shapes: &[],
        of_view: &[],
        defining_preset: &[],
        assumed_by_hint: &[],
        positions: &[],
        bulky: &[],
    };
}

/// The value of the field `key`, if there is such a field.
pub(crate) fn value_of<'a>(fields: &'a Fields, key: &str) -> Option<&'a str> {
    fields.iter().find(|field| field.0 == key).map(|field| field.1.as_str())
}

/// The value that has this name among `choices`. The error lists the names that are allowed.
pub(super) fn choose<T: Copy>(choices: &[(&str, T)], name: &str) -> Result<T> {
    let names = || choices.iter().map(|choice| choice.0).collect::<Vec<_>>().join(", ");
    let chosen = choices.iter().find(|choice| choice.0 == name).map(|choice| choice.1);
    chosen.ok_or_else(|| error!("{} is not one of {}", quoted(name), names()))
}

/// The name that `value` has among `choices`.
pub(super) fn name_of<T: PartialEq>(choices: &[(&str, T)], value: T) -> String {
    choices.iter().find(|choice| choice.1 == value).map_or("", |choice| choice.0).into()
}

/// Parses `text`, or returns `None` if it is the word `absent`.
pub(super) fn optional<T>(text: &str, absent: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
    (text != absent).then(|| parse(text)).transpose()
}

/// Parses where a query starts: a feature of each shape, or `cold`, which gives `None`.
pub(super) fn parse_start(text: &str) -> Result<Option<[Feature; 2]>> {
    optional(text, "cold", |text| {
        let (a, b) =
            text.split_once(',').ok_or_else(|| error!("{} should be two features, like v0,e2", quoted(text)))?;
        Ok([a.trim().parse()?, b.trim().parse()?])
    })
}

pub(super) fn no_such_setting() -> crate::Error {
    error!("there is no such setting")
}
