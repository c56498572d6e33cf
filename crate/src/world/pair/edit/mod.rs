//! How the page changes a pair: by commands and by the pointer.

mod commands;
mod concave;
mod crossing;
mod curves;
mod panel;
mod placing;
mod pointer;
mod practice;
mod turning;
mod typing;
mod vertices;

pub(super) use crossing::Crossing;
pub(in crate::world) use placing::degrees_per_nudge;
pub(super) use pointer::PairDrag;

use super::{PairSetup, PairWorld, PosedShapes};
use crate::error::Result;
use crate::world::{Change, EditContext, World};

impl PairWorld {
    /// Applies `change` to the setup and rebuilds the shapes, keeping the view still and deselecting a vertex that has
    /// gone. If the result is refused, the shapes stay as they were, and any crossing is marked.
    fn edit(&mut self, context: &mut EditContext, change: impl FnOnce(&mut PairSetup)) -> Result<Change> {
        let (mut setup, fit) = (self.setup.clone(), self.fit());
        change(&mut setup);
        self.replace(setup.clone()).map_err(|refusal| self.mark_crossing(&setup, refusal, context.interaction))?;
        if self.fit() != fit {
            context.settings.view = Some(context.view);
        }
        context.interaction.vertex =
            context.interaction.vertex.filter(|&vertex| vertex < self.local_points(context.interaction.selected).len());
        Ok(Change::Reshaped)
    }

    /// Rebuilds the pair from a new setup, keeping the tracked features if they still exist. If the setup is refused,
    /// nothing changes.
    fn replace(&mut self, mut setup: PairSetup) -> Result<()> {
        let posed = PosedShapes::new(&setup, Some((&self.setup, &self.posed)))?;
        setup.start = setup.start.filter(|&start| posed.shapes().have_features(start));
        *self = Self { drag: self.drag, ..Self::with_shapes(posed, setup, self.compounds.is_some())? };
        Ok(())
    }
}
