//! What a drawing or a map covers, as its file describes it and before overlaps are resolved.

/// Which points a set of rings encloses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FillRule {
    /// Those that the rings wind round, in total, at least once either way.
    NonZero,
    /// Those inside an odd number of rings.
    EvenOdd,
    /// Those inside the first ring and none of the others, whichever way each runs, as in WKT and GeoJSON. Where a later
    /// ring lies outside the first it is filled, so that no ring is lost.
    OutlineThenHoles,
}

/// One thing that is drawn. A drawing covers the union of its elements.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DrawnElement {
    /// A filled area. Its rings may cross, and none repeats its first point at its end.
    Area { rings: Vec<Vec<[f64; 2]>>, rule: FillRule },
    /// A line through these points, with no width. It may be a single point, and a closed line repeats its first point.
    Line(Vec<[f64; 2]>),
}
