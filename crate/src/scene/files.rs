//! Points and saved setups, typed or from a file.

use super::Scene;
use crate::error::{Result, error};
use crate::read::read;
use crate::world::Change;
use glam::DVec2;

/// Text with more rows than this is far past the lab's limit, and reading it would only freeze the page.
const MAX_MARKS: usize = 200_000;

impl Scene {
    /// Opens a saved setup, or replaces the selected shape, or both if there are two. Returns what to tell the user.
    pub(crate) fn take_file(&mut self, bytes: &[u8]) -> Result<String> {
        let text = str::from_utf8(bytes).unwrap_or_default().trim_start_matches('\u{feff}').trim();
        if text.lines().count() == 1
            && (text.starts_with("scene=") || text.contains("#scene=") || text.ends_with("&v=1"))
        {
            self.refuse_if_locked()?;
            let before = self.situation();
            self.adopt(Self::from_setup(text)?);
            self.edits.remember(before);
            return Ok("Opened a saved setup.".into());
        }
        if text.bytes().filter(|byte| matches!(byte, b'\n' | b',' | b';' | b'(')).count() > MAX_MARKS {
            return Err(error!("the lab takes at most 10,000 points a shape, and this text is far longer than that"));
        }
        let (reading, before) = (read(bytes, 2)?, self.before());
        let hulls = self.at_desk(|world, desk| world.take_shapes(reading.shapes, desk))?;
        self.apply(Change::Reshaped, before, true)?;
        let ignored = if reading.ignored.is_empty() {
            String::new()
        } else {
            format!(" Left out: {}.", reading.ignored.join(", "))
        };
        Ok(format!("Read {}: {hulls}.{ignored}", reading.format))
    }

    /// Selects the body at `pixel`, if there is one.
    pub(crate) fn select_at(&mut self, pixel: DVec2) {
        if let Some(side) = self.world.body_at(pixel, &self.camera()) {
            (self.hand.selected, self.hand.vertex) = (side, None);
        }
    }
}
