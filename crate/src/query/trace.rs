//! How an algorithm reports its work.

use super::events::Event;

/// A sink for an algorithm's events and counts. The sink `()` records nothing, and compiles to no code.
pub(crate) trait Trace {
    /// Whether the sink is known at compile time to record nothing.
    const IS_SILENT: bool = true;

    /// Records one event. It is passed as a closure, so that an unrecorded event costs nothing to build.
    fn record(&mut self, _event: impl FnOnce() -> Event) {}

    /// Counts calls of one shape's support function.
    fn supports(&mut self, _count: u32) {}

    /// Counts dot and cross products, not those that move a point between frames.
    fn dots(&mut self, _count: u32) {}

    /// The sink's log, if it keeps one. Code off the hot paths takes a [`MaybeLog`], and so is compiled only once.
    fn log(&mut self) -> MaybeLog<'_> {
        None
    }
}

impl Trace for () {}

/// The events of one run, and its counts of support calls and of dot and cross products.
#[derive(Clone, Debug, Default)]
pub(crate) struct Log {
    pub events: Vec<Event>,
    pub supports: u32,
    pub dots: u32,
}

/// A sink that decides at run time whether to record.
pub(crate) type MaybeLog<'a> = Option<&'a mut Log>;

impl Trace for MaybeLog<'_> {
    const IS_SILENT: bool = false;

    fn record(&mut self, event: impl FnOnce() -> Event) {
        if let Some(log) = self {
            log.events.push(event());
        }
    }

    fn supports(&mut self, count: u32) {
        if let Some(log) = self {
            log.supports += count;
        }
    }

    fn dots(&mut self, count: u32) {
        if let Some(log) = self {
            log.dots = log.dots.saturating_add(count);
        }
    }

    fn log(&mut self) -> MaybeLog<'_> {
        self.as_deref_mut()
    }
}
