//! Kinds of scene, and their ready-made situations.

use super::fields::{FieldGroups, choose};
use super::{KINDS, Setup};
use crate::error::Result;

/// A kind of scene: its names, its presets, and what its link fields are about.
pub(crate) struct WorldKind {
    /// The value of `mode` in a link.
    pub name: &'static str,
    /// How a sentence refers to the scene, like "the crowd".
    pub noun: &'static str,
    pub presets: &'static [Preset],
    /// Makes the default setup, which a preset's fields then change.
    pub base: fn() -> Box<dyn Setup>,
    pub groups: FieldGroups,
}

/// A ready-made scene. A link names its preset and lists only what differs, so a released preset's fields never change.
#[derive(Debug, PartialEq)]
pub(crate) struct Preset {
    pub id: &'static str,
    pub topic: Topic,
    pub title: &'static str,
    /// Tells the reader what to look for.
    pub hint: &'static str,
    /// The link fields that differ from the kind's default setup, as `key=value` joined by `&`.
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
    /// The lesson's small figures, which have no controls and are not in the menu.
    Idea,
    /// A preset that another has replaced in the menu. Its links still open, and the menu lists it while it is open.
    Replaced,
}

impl Topic {
    /// Each topic with its heading, in the order of the menu.
    pub const MENU: [(Self, &str); 6] = [
        (Self::First, "Start here"),
        (Self::Hard, "Harder shapes"),
        (Self::Uses, "Putting it to work"),
        (Self::Relatives, "More algorithms"),
        (Self::Space, "Three dimensions"),
        (Self::Replaced, "Opened from a link"),
    ];
}

impl WorldKind {
    /// The kind whose `mode` in a link is `name`.
    pub fn named(name: &str) -> Result<&'static Self> {
        choose(&KINDS.iter().map(|&kind| (kind.name, kind)).collect::<Vec<_>>(), name)
    }
}

impl Preset {
    /// The released preset `id` with these `fields`, which shows the same thing as this one and has left the menu for it.
    pub(super) const fn as_released(&self, id: &'static str, fields: &'static str) -> Self {
        Self { id, fields, topic: Topic::Replaced, ..*self }
    }

    /// Every preset of every kind.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        KINDS.iter().flat_map(|kind| kind.presets)
    }

    /// The preset that the lab opens with.
    pub fn standard() -> &'static Self {
        &KINDS[0].presets[0]
    }

    /// The preset whose `scene` in a link is `id`.
    pub fn named(id: &str) -> Result<&'static Self> {
        choose(&Self::all().map(|preset| (preset.id, preset)).collect::<Vec<_>>(), id)
    }

    /// The kind of scene that lists this preset.
    pub fn kind(&self) -> &'static WorldKind {
        KINDS.iter().find(|kind| kind.presets.contains(self)).expect("every preset is in its kind's list")
    }

    /// The keys and values of the link fields that this preset sets.
    pub fn fields(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.fields.split('&').filter_map(|field| field.split_once('='))
    }

    /// The value that this preset gives to the link field `key`, if it sets that field.
    pub fn field(&self, key: &str) -> Option<&'static str> {
        self.fields().find(|field| field.0 == key).map(|field| field.1)
    }
}
