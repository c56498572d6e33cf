//! How the page changes a pair: by commands and by the pointer.

mod commands;
mod concave;
mod curves;
mod display;
mod placing;
mod pointer;
mod practice;
mod turning;
mod typing;
mod vertices;

pub(super) use pointer::Grip;

use super::{Built, Pair, PairSetup};
use crate::error::Result;
use crate::world::{Change, Desk, World};

impl Pair {
    /// Changes the setup, keeping the view still.
    fn edit(&mut self, desk: &mut Desk, change: impl FnOnce(&mut PairSetup)) -> Result<Change> {
        let (mut setup, fit) = (self.setup.clone(), self.fit());
        change(&mut setup);
        self.replace(setup)?;
        if self.fit() != fit {
            desk.stage.view = Some(desk.view);
        }
        desk.hand.vertex = desk.hand.vertex.filter(|&vertex| vertex < self.own_points(desk.hand.selected).len());
        Ok(Change::Reshaped)
    }

    /// Takes a new setup, keeping its tracked pair if that still exists. If it is refused, nothing changes.
    fn replace(&mut self, mut setup: PairSetup) -> Result<()> {
        let built = Built::new(&setup, Some((&self.setup, &self.built)))?;
        setup.start = setup.start.filter(|&start| built.shapes().have(start));
        *self = Self { grip: self.grip, ..Self::with_shapes(setup, built)? };
        Ok(())
    }
}
