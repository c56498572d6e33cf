//! The exports that the lab element does not use.

mod coherence;
mod compound;
mod contact;
mod exercise;
mod judge;
mod motion;
mod race;
mod read;
mod shape;
pub(super) mod support;
mod trace;

use super::to_js;
