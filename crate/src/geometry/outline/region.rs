//! A polygon with holes.

use crate::error::{Result, error};
use crate::geometry::limits::check_points;

/// The most points in a region, with its holes. Constrained triangulation takes quadratic time at worst.
const MAX_POINTS: usize = 10_000;

/// A polygon with holes, which [`Compound::from_regions`](crate::Compound::from_regions) turns into a shape.
///
/// Each ring may run either way round, and may repeat its first point at its end. An outline of one or two points is a
/// point or a segment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Region {
    /// The outer ring, which must not cross or touch itself.
    pub outline: Vec<[f64; 2]>,
    /// The rings of the holes. A hole may touch the outline or another hole, but only at single points.
    pub holes: Vec<Vec<[f64; 2]>>,
}

impl From<Vec<[f64; 2]>> for Region {
    fn from(outline: Vec<[f64; 2]>) -> Self {
        Self { outline, holes: Vec::new() }
    }
}

impl Region {
    /// The outline, and then each hole.
    pub(crate) fn rings(&self) -> impl Iterator<Item = &[[f64; 2]]> + Clone {
        std::iter::once(&self.outline).chain(&self.holes).map(Vec::as_slice)
    }

    /// How many points the rings have. A last point that only closes its ring is not counted.
    pub(crate) fn point_count(&self) -> usize {
        self.rings().map(|ring| ring.len() - usize::from(ring.len() > 1 && ring.first() == ring.last())).sum()
    }

    /// Refuses a region with too many points, an empty ring or a coordinate that is out of range.
    pub(super) fn check_points(&self) -> Result<()> {
        let count = self.point_count();
        if count > MAX_POINTS {
            let with_holes = if self.holes.is_empty() { "" } else { " with its holes" };
            return Err(error!(Limit: "an outline takes at most 10,000 points{with_holes}, not {count}"));
        }
        check_points(&self.outline)?;
        let check_hole = |(index, hole): (usize, &Vec<_>)| {
            check_points(hole).map_err(|cause| cause.within(format_args!("hole {index}")))
        };
        self.holes.iter().enumerate().try_for_each(check_hole)
    }
}
