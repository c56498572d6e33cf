//! Hints to the compiler.

/// Marks the branch that calls it as seldom taken, so that the compiler favours the other branch.
#[cold]
#[inline(always)]
pub(crate) fn rarely() {}
