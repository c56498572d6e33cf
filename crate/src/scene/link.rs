//! Scenes as URL fragments: `key=value` fields joined by `&`. docs/links.md is the reference.

use super::{HISTORY_FRAMES, Scene, Situation};
use crate::error::{Error, Result, error, quoted};
use crate::world::fields::{Fields, MAX_LINK_BYTES, value_of};
use crate::world::{KINDS, Kind, Preset};
use percent_encoding::percent_decode_str;

/// The most that replaying a link's chart may cost, in the units of a frame's `cost`.
const MAX_REPLAYED: usize = 60_000;
/// What the address bar holds in place of a setup that does not fit.
const TOO_LARGE: &str = "too-large-for-a-link";
/// Released links have their fields in this order. Any other field follows these.
const ORDER: &str = "alg axis seed a b ra rb pa pb va vb bodies margin age motion t speed play from hold reset step \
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
        fitting(write(&self.situation())?)
    }

    /// The same text with no limit on its length, for a file.
    pub(crate) fn to_setup(&self) -> Result<String> {
        write(&self.situation())
    }

    /// Opens a fragment, with or without its `#`, or a whole URL. Fails, saying why, if the link is cut short, damaged,
    /// over 64 KB or from a newer version.
    pub fn from_link(link: &str) -> Result<Self> {
        if fragment_of(link).len() > MAX_LINK_BYTES {
            return Err(error!("this link is too large: the limit is 64 KB"));
        }
        Self::from_setup(link)
    }

    pub(crate) fn from_setup(link: &str) -> Result<Self> {
        if fragment_of(link) == TOO_LARGE {
            return Err(error!(
                "these shapes had too many points for a link, and only the tab that made them has them: save them there as a file, under Share"
            ));
        }
        // Mail programs, chat and HTML all escape links.
        let fragment = percent_decode_str(fragment_of(link)).decode_utf8_lossy().replace("&amp;", "&");
        // A link in a sentence takes the punctuation after it along.
        let situation = read(fragment.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'']))?;
        let mut scene = Self::open(situation).map_err(damaged)?;
        scene.replay_history();
        Ok(scene)
    }

    /// The link, with these fields changed.
    pub(crate) fn link_with(&self, fields: &str) -> Result<String> {
        let mut situation = self.situation();
        split(fields).into_iter().try_for_each(|(key, value)| situation.set(key, value))?;
        fitting(write(&situation)?)
    }

    /// A link has no room for the chart, so the frames that led up to it are played again.
    pub(super) fn replay_history(&mut self) {
        let (frame, speed) = (self.world.frame(), self.stage.speed);
        let most = HISTORY_FRAMES.min(MAX_REPLAYED / self.world.outcome().cost);
        let frames = (frame / speed).floor().min(most as f64);
        if frames < 1.0 {
            return;
        }
        let mut past = self.clone();
        past.world.set_frame(frame - frames * speed);
        (past.stage.cursor, past.stage.hold_start) = (None, false);
        past.rerun();
        (0..frames as usize).for_each(|_| past.step());
        self.history = past.history;
    }
}

fn in_order(mut fields: Fields) -> Fields {
    let mut ordered = Fields::new();
    for key in ORDER.split_whitespace() {
        ordered.extend(fields.iter().position(|field| field.0 == key).map(|place| fields.remove(place)));
    }
    [ordered, fields].concat()
}

fn write(situation: &Situation) -> Result<String> {
    let (preset, kind) = (situation.preset, situation.setup.kind());
    let mut link = format!("scene={}", preset.id);
    if kind.name != preset.kind().name {
        link += &format!("&mode={}", kind.name);
    }
    let mut implied = Situation::of_kind(preset, kind);
    let mut usual = implied.fields();
    for (key, value) in in_order(situation.fields()) {
        if Some(value.as_str()) != value_of(&usual, key) {
            link += &format!("&{key}={value}");
            implied.set(key, &value)?;
            usual = implied.fields();
        }
    }
    // The version goes last, so that a link cut short anywhere has lost it.
    Ok(link + "&v=1")
}

fn fitting(link: String) -> Result<String> {
    if link.len() > MAX_LINK_BYTES {
        return Err(error!(
            "these shapes have too many points for a link, which holds at most 64 KB: save the setup as a file"
        ));
    }
    Ok(link)
}

fn fragment_of(link: &str) -> &str {
    link.split_once('#').map_or(link, |(_, fragment)| fragment).trim()
}

pub(super) fn split(fields: &str) -> Vec<(&str, &str)> {
    fields.split('&').map(|field| field.split_once('=').unwrap_or((field, ""))).collect()
}

fn read(fragment: &str) -> Result<Situation> {
    let fields = split(fragment);
    let given = |wanted| fields.iter().find(|field| field.0 == wanted).map(|field| field.1);
    match given("v").map(|version| (version, version.parse::<u32>())) {
        Some(("1", _)) => {}
        Some((_, Ok(version @ 2..))) => {
            return Err(error!("this link is version {version}, from a newer Convex Lab; this one reads version 1"));
        }
        None | Some(("", _)) => return Err(error!("this link is cut short or incomplete: it should end in v=1")),
        Some((version, _)) => return Err(damaged(error!("{} is not a version", quoted(version)))),
    }

    let in_field = |key, cause| damaged(error!("in {}, {cause}", quoted(key)));
    let preset =
        given("scene").map_or(Ok(Preset::standard()), Preset::named).map_err(|cause| in_field("scene", cause))?;
    let kind = given("mode").map_or(Ok(preset.kind()), Kind::named).map_err(|cause| in_field("mode", cause))?;
    // A field of another kind of scene is allowed, and has no effect.
    let known: Fields = KINDS.iter().flat_map(|kind| Situation::of_kind(Preset::standard(), kind).fields()).collect();
    for (place, &(key, _)) in fields.iter().enumerate() {
        if !matches!(key, "v" | "scene" | "mode") && value_of(&known, key).is_none() {
            return Err(error!("this link is damaged, or from a newer Convex Lab: {} is not a setting", quoted(key)));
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

fn damaged(cause: Error) -> Error {
    error!("this link is damaged: {cause}")
}
