//! Quick routes to a query's answer. A shortcut proves its answer or gives up, and then the algorithm itself runs.
//!
//! The lessons step through the algorithms and never through these. For shapes that are apart, [`confirm`] gives the
//! algorithm's own result, bit for bit. The others serve `auto` and the time of impact, and give the same lengths to
//! within rounding, in fewer iterations.

pub(super) mod casts;
mod confirm;
pub(super) mod curves;
mod cylinders;
mod expansion;
pub(super) mod polygons;
pub(super) mod polytopes;

pub(super) use confirm::{confirm_in_plane, confirm_in_space};
