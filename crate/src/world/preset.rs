//! Kinds of scene, and their ready-made situations.

use super::fields::choose;
use super::{KINDS, Setup};
use crate::error::Result;

pub(crate) struct Kind {
    /// Its `mode` in a link.
    pub name: &'static str,
    /// Its name in a sentence, like "the crowd".
    pub noun: &'static str,
    pub presets: &'static [Preset],
    /// What its presets are written against.
    pub base: fn() -> Box<dyn Setup>,
    /// The link fields that say what the shapes are. Changing one makes a preset a custom scene.
    pub shape_fields: &'static [&'static str],
}

/// A link names its preset and lists only what differs, so a released preset's fields never change.
#[derive(Debug, PartialEq)]
pub(crate) struct Preset {
    pub id: &'static str,
    pub topic: Topic,
    pub title: &'static str,
    /// What to look for.
    pub hint: &'static str,
    pub(super) fields: &'static str,
}

/// A heading of the scene menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Topic {
    First,
    Hard,
    Uses,
    Relatives,
    Space,
}

impl Topic {
    pub const MENU: [(Self, &str); 5] = [
        (Self::First, "Start here"),
        (Self::Hard, "Harder shapes"),
        (Self::Uses, "Putting it to work"),
        (Self::Relatives, "More algorithms"),
        (Self::Space, "Three dimensions"),
    ];
}

impl Kind {
    pub fn named(name: &str) -> Result<&'static Self> {
        choose(&KINDS.iter().map(|&kind| (kind.name, kind)).collect::<Vec<_>>(), name)
    }
}

impl Preset {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        KINDS.iter().flat_map(|kind| kind.presets)
    }

    pub fn standard() -> &'static Self {
        &KINDS[0].presets[0]
    }

    pub fn named(id: &str) -> Result<&'static Self> {
        choose(&Self::all().map(|preset| (preset.id, preset)).collect::<Vec<_>>(), id)
    }

    pub fn kind(&self) -> &'static Kind {
        KINDS.iter().find(|kind| kind.presets.contains(self)).expect("every preset is in its kind's list")
    }

    pub fn fields(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.fields.split('&').filter_map(|field| field.split_once('='))
    }

    pub fn field(&self, key: &str) -> Option<&'static str> {
        self.fields().find(|field| field.0 == key).map(|field| field.1)
    }
}
