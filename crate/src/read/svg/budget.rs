//! One limit on all the work of reading a drawing, which references can make far larger than its file.

use crate::error::{Result, error};
use std::cell::Cell;

/// A step is about the work of parsing one byte. A plain file of 5 MB takes at most three quarters of these.
const MAX_STEPS: usize = 20_000_000;

/// The steps of work that are left.
pub(super) struct Budget(Cell<usize>);

impl Budget {
    pub fn new() -> Self {
        Self(Cell::new(MAX_STEPS))
    }

    /// Takes `steps` from the budget, and returns whether any are left.
    pub fn allows(&self, steps: usize) -> bool {
        self.0.set(self.0.get().saturating_sub(steps));
        self.0.get() > 0
    }

    /// Takes `steps` from the budget, and fails if none are left.
    pub fn spend(&self, steps: usize) -> Result<()> {
        if self.allows(steps) {
            return Ok(());
        }
        Err(error!(Limit: "this SVG is over the limit of work, once its use elements, entities and style rules are \
            expanded: save the shape alone, as plain paths"))
    }
}
