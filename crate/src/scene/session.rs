//! What a browser tab keeps through a reload: the scene, and the parts of one student's work that no link carries.

use super::Scene;
use super::link::write_link;
use super::predict::Score;
use crate::error::Result;

/// A scene with its predict score and its way back, in a form that a page can store.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub(crate) struct Session {
    /// The scene's link, with no limit on its length.
    setup: String,
    score: Score,
    /// The link of the scene that this one was opened from, such as the crowd that a pair came from.
    origin: Option<String>,
}

impl Scene {
    /// All that [`resume`](Self::resume) needs to carry on from here.
    pub(crate) fn session(&self) -> Result<Session> {
        let origin = self.origin.as_deref().map(write_link).transpose()?;
        Ok(Session { setup: self.to_setup()?, score: self.score.clone(), origin })
    }

    /// Carries on from a stored session. If either of its links is refused, nothing changes.
    pub(crate) fn resume(&mut self, Session { setup, score, origin }: Session) -> Result<()> {
        let mut opened = Self::from_setup(&setup)?;
        opened.origin = origin.as_deref().map(Self::from_setup).transpose()?.map(|scene| Box::new(scene.situation()));
        self.continue_as(opened);
        self.score = score;
        Ok(())
    }
}
