//! Points and saved setups, typed or from a file.

use super::Scene;
use crate::error::{Result, error};
use crate::read::{Points, ReadShape, read};
use crate::world::Change;

/// Text with more separators than this is far past the lab's limit on points, and reading it would only freeze the
/// page.
const MAX_SEPARATORS: usize = 200_000;

impl Scene {
    /// Reads a file or pasted text. A saved setup is opened, and a shape replaces the one that its label names, or else
    /// the selected one. Returns what to tell the user.
    pub(crate) fn take_file(&mut self, bytes: &[u8]) -> Result<String> {
        let text = str::from_utf8(bytes).unwrap_or_default().trim_start_matches('\u{feff}').trim();
        if text.lines().count() == 1
            && (text.starts_with("scene=") || text.contains("#scene=") || text.ends_with("&v=1"))
        {
            self.refuse_if_locked()?;
            let before = self.situation();
            self.replace_with(Self::from_setup(text)?);
            self.undo_history.remember(before);
            return Ok("Opened a saved setup.".into());
        }
        if text.bytes().filter(|byte| matches!(byte, b'\n' | b',' | b';' | b'(')).count() > MAX_SEPARATORS {
            return Err(
                error!(Limit: "the lab takes at most 10,000 points a shape, and this text is far longer than that"),
            );
        }
        let (mut reading, before) = (read(bytes, 2)?, self.before_edit());
        // The lab uses the faces of a 3D mesh, to tell whether it is concave.
        if let [ReadShape { points: Points::Space(_), triangles: Ok(triangles), .. }] = &reading.shapes[..] {
            reading.ignored.retain(|&kind| kind != "faces" || triangles.is_empty());
        }
        let what_was_set = self.edit_world(|world, context| {
            let missing = || error!("this scene has no shape to replace: choose one with two shapes first");
            world.editable_mut().ok_or_else(missing)?.apply_reading(&reading, context)
        })?;
        self.apply_change(Change::Reshaped, before, true)?;
        let ignored = if reading.ignored.is_empty() {
            String::new()
        } else {
            format!(" Left out: {}.", reading.ignored.join(", "))
        };
        let flipped = if reading.has_y_down { " Negated y, so that the drawing is the right way up." } else { "" };
        Ok(format!("Read {}: {what_was_set}.{flipped}{ignored}", reading.format))
    }

    /// The selected body's points as text. Empty in a scene with no editable shapes.
    pub(crate) fn points_text(&self) -> String {
        self.world.editable().map(|shapes| shapes.points_text(self.interaction.selected)).unwrap_or_default()
    }
}
