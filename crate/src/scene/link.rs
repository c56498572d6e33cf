//! Scenes as URL fragments: `key=value` fields joined by `&`. docs/links.md is the reference.

use super::{HISTORY_FRAMES, Scene, Situation};
use crate::error::{Error, Result, error, quoted};
use crate::world::fields::{Fields, MAX_LINK_BYTES, value_of};
use crate::world::{KINDS, Preset, WorldKind};
use percent_encoding::percent_decode_str;

/// The most that replaying a link's chart may cost, in the units of a frame's `cost`.
const MAX_REPLAY_COST: usize = 60_000;
/// What the address bar holds in place of a setup that does not fit.
const TOO_LARGE: &str = "too-large-for-a-link";
/// Released links have their fields in this order. Any other field follows these.
const RELEASED_ORDER: &str = "alg axis seed a b ra rb pa pb va vb bodies margin age motion t speed play from hold reset step \
                     predict guess view orbit regions axes snap theme hide";

impl Scene {
    /// The URL fragment, without its `#`, that reopens this exact situation. Fails if it would exceed 64 KB, which
    /// takes thousands of typed points.
    ///
    /// ```
    /// use convex_lab::Scene;
    ///
    /// let mut scene = Scene::from_link("https://example.org/lab/#scene=trap&v=1")?;
    /// scene.step();
    /// assert_eq!(scene.to_link()?, "scene=trap&step=2&v=1");
    /// # Ok::<(), convex_lab::Error>(())
    /// ```
    pub fn to_link(&self) -> Result<String> {
        check_length(write_link(&self.situation())?)
    }

    /// The text of [`to_link`](Self::to_link) with no limit on its length.
    pub(crate) fn to_setup(&self) -> Result<String> {
        write_link(&self.situation())
    }

    /// Opens a fragment, with or without its `#`, or a whole URL. Fails, saying why, if the link is cut short, damaged,
    /// over 64 KB or from a newer version.
    pub fn from_link(link: &str) -> Result<Self> {
        if fragment_of(link).len() > MAX_LINK_BYTES {
            return Err(error!(Limit: "this link is too large: the limit is 64 KB"));
        }
        Self::from_setup(link)
    }

    /// Opens a link or a saved setup of any length.
    pub(crate) fn from_setup(link: &str) -> Result<Self> {
        if fragment_of(link) == TOO_LARGE {
            return Err(error!(
                Limit: "these shapes had too many points for a link, and only the tab that made them has them: save them there as a file, under Share"
            ));
        }
        // Mail programs, chat and HTML all escape links.
        let fragment = percent_decode_str(fragment_of(link)).decode_utf8_lossy().replace("&amp;", "&");
        // A link in a sentence takes the punctuation after it along.
        let situation = read_link(fragment.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'']))?;
        let mut scene = Self::open(situation).map_err(damaged)?;
        scene.replay_history();
        Ok(scene)
    }

    /// The scene's link, with some fields changed. `fields` is written as in a link.
    pub(crate) fn link_with(&self, fields: &str) -> Result<String> {
        check_length(self.setup_with(fields)?)
    }

    /// The text of [`link_with`](Self::link_with) with no limit on its length, for saving as a file.
    pub(crate) fn setup_with(&self, fields: &str) -> Result<String> {
        let mut situation = self.situation();
        split_fields(fields).into_iter().try_for_each(|(key, value)| situation.set(key, value))?;
        write_link(&situation)
    }

    /// Fills the chart by playing the frames before the current one again, because a link has no room for the chart.
    pub(super) fn replay_history(&mut self) {
        let (frame, speed) = (self.frame(), self.settings.speed);
        let most = HISTORY_FRAMES.min(MAX_REPLAY_COST / self.world.outcome().cost);
        let frames = (frame / speed).floor().min(most as f64);
        if frames < 1.0 {
            return;
        }
        let mut past = self.clone();
        past.set_frame(frame - frames * speed);
        (past.settings.current_step, past.settings.keeps_start) = (None, false);
        past.rerun();
        (0..frames as usize).for_each(|_| past.step());
        self.history = past.history;
    }
}

/// Sorts fields into the order that released links have, with any others after them.
fn in_released_order(mut fields: Fields) -> Fields {
    let mut ordered = Fields::new();
    for key in RELEASED_ORDER.split_whitespace() {
        ordered.extend(fields.iter().position(|field| field.0 == key).map(|place| fields.remove(place)));
    }
    [ordered, fields].concat()
}

/// Writes a situation as a link that names its preset and lists only the fields that differ from it.
pub(super) fn write_link(situation: &Situation) -> Result<String> {
    let (preset, kind) = (situation.preset, situation.setup.kind());
    let mut link = format!("scene={}", preset.id);
    if kind.name != preset.kind().name {
        link += &format!("&mode={}", kind.name);
    }
    let mut implied = Situation::of_kind(preset, kind);
    let mut usual = implied.fields();
    for (key, value) in in_released_order(situation.fields()) {
        if Some(value.as_str()) != value_of(&usual, key) {
            link += &format!("&{key}={value}");
            implied.set(key, &value)?;
            usual = implied.fields();
        }
    }
    // The version goes last, so that a link cut short anywhere has lost it.
    Ok(link + "&v=1")
}

/// Passes a link through, or refuses it if it is over 64 KB.
fn check_length(link: String) -> Result<String> {
    if link.len() > MAX_LINK_BYTES {
        return Err(error!(
            Limit: "these shapes have too many points for a link, which holds at most 64 KB: save the setup as a file"
        ));
    }
    Ok(link)
}

/// The part of a URL after `#`, or the whole text if it has none.
fn fragment_of(link: &str) -> &str {
    link.split_once('#').map_or(link, |(_, fragment)| fragment).trim()
}

/// Splits `key=value&key=value` into its keys and values.
pub(super) fn split_fields(fields: &str) -> Vec<(&str, &str)> {
    fields.split('&').map(|field| field.split_once('=').unwrap_or((field, ""))).collect()
}

/// Parses an unescaped fragment. Refuses a missing or newer version, and any unknown, repeated or impossible field.
fn read_link(fragment: &str) -> Result<Situation> {
    let fields = split_fields(fragment);
    let given = |wanted| fields.iter().find(|field| field.0 == wanted).map(|field| field.1);
    match given("v").map(|version| (version, version.parse::<u32>())) {
        Some(("1", _)) => {}
        Some((_, Ok(version @ 2..))) => {
            return Err(
                error!(InvalidLink: "this link is version {version}, from a newer Convex Lab; this one reads version 1"),
            );
        }
        None | Some(("", _)) => {
            return Err(error!(InvalidLink: "this link is cut short or incomplete: it should end in v=1"));
        }
        Some((version, _)) => return Err(damaged(error!("{} is not a version", quoted(version)))),
    }

    let in_field = |key, cause: Error| damaged(cause.within(quoted(key)));
    let preset =
        given("scene").map_or(Ok(Preset::standard()), Preset::named).map_err(|cause| in_field("scene", cause))?;
    let kind = given("mode").map_or(Ok(preset.kind()), WorldKind::named).map_err(|cause| in_field("mode", cause))?;
    // A field of another kind of scene is allowed, and has no effect.
    let known: Fields = KINDS.iter().flat_map(|kind| Situation::of_kind(Preset::standard(), kind).fields()).collect();
    for (place, &(key, _)) in fields.iter().enumerate() {
        if !matches!(key, "v" | "scene" | "mode") && value_of(&known, key).is_none() {
            return Err(
                error!(InvalidLink: "this link is damaged, or from a newer Convex Lab: {} is not a setting", quoted(key)),
            );
        }
        if fields[..place].iter().any(|earlier| earlier.0 == key) {
            return Err(damaged(error!("{} appears twice", quoted(key))));
        }
    }
    let mut situation = Situation::of_kind(preset, kind);
    for (key, _) in situation.fields() {
        if let Some(value) = given(key) {
            situation.set(key, value).map_err(|cause| in_field(key, cause))?;
        }
    }
    Ok(situation)
}

/// Wraps an error in the message that the link is damaged.
fn damaged(cause: Error) -> Error {
    error!(InvalidLink: "this link is damaged: {cause}")
}
