//! Resolves fill rules and overlaps with `i_overlay`, and makes sure that the result is still valid in doubles.

use super::grid::{EXACT_BITS, FINE_BITS, Grid, GridRing};
use super::{DrawnRing, has_area};
use crate::error::{ErrorKind, Result, error};
use crate::geometry::outline::convex_parts;
use crate::geometry::{Region, hull};
use crate::read::drawing::FillRule;
use i_overlay::core::fill_rule::FillRule::{self as GridFillRule, EvenOdd, NonZero};
use i_overlay::core::overlay::{IntOverlayOptions, Overlay, ShapeType};
use i_overlay::core::{overlay_rule::OverlayRule, solver::Solver};

/// A ring must span this many cells of the grid, or snapping would change its shape.
const LEAST_CELLS: u64 = 1 << 10;

/// One way to overlay a region again, when rounding its crossings to doubles has made its edges cross.
#[derive(Clone, Copy, PartialEq)]
enum Repair {
    /// On the fine grid, which moves no written point but may need rounding again.
    Fine,
    /// On the exact grid, with the written points put back afterwards.
    Exact,
    /// On the exact grid, where the points stay. This always works, and moves a point by at most half the last digit
    /// of the region's largest coordinate.
    Snapped,
}

/// The repairs in the order in which they are tried, from the gentlest.
const REPAIRS: [Repair; 5] = [Repair::Fine, Repair::Fine, Repair::Exact, Repair::Fine, Repair::Snapped];

/// The valid regions that a group of rings covers, or an error if a ring is too small for the group's grid. The rings
/// of each element must be next to each other.
pub(super) fn resolve(group: &[&DrawnRing]) -> Result<Vec<Region>> {
    let mut grid = Grid::covering(group.iter().flat_map(|ring| &ring.points), FINE_BITS);
    let mut filled = Vec::new();
    for element in group.chunk_by(|first, second| first.place.0 == second.place.0) {
        let rings: Vec<_> = element.iter().map(|ring| grid.snap(&ring.points)).collect();
        if let Some(index) = rings.iter().position(is_too_small) {
            let [x, y] = element[index].points[0];
            return Err(error!(Limit: "the ring at ({x:e}, {y:e}) is too small beside the rings round it: remove it"));
        }
        filled.extend(match element[0].rule {
            FillRule::NonZero => fill(&rings, NonZero),
            FillRule::EvenOdd => fill(&rings, EvenOdd),
            FillRule::OutlineThenHoles => {
                let (outline, holes) = rings.split_at(usize::from(element[0].place.1 == 0));
                let holes: Vec<_> = holes.chunks(1).flat_map(|hole| fill(hole, EvenOdd)).collect();
                exclusive_or(&fill(outline, EvenOdd), &holes, NonZero).concat()
            }
        });
    }
    valid_union(&filled, &grid, &REPAIRS)
}

/// Whether the ring spans so few cells of the grid that snapping may have changed its shape.
fn is_too_small(ring: &GridRing) -> bool {
    ring.iter().all(|point| point.x.abs_diff(ring[0].x).max(point.y.abs_diff(ring[0].y)) < LEAST_CELLS)
}

/// Rings that wind exactly once, counter-clockwise, round the area that `rings` enclose by `rule`.
fn fill(rings: &[GridRing], rule: GridFillRule) -> Vec<GridRing> {
    exclusive_or(rings, &[], rule).concat()
}

/// The polygons that cover what just one of two sets of rings encloses. Each is an outline and then its holes.
fn exclusive_or(first: &[GridRing], second: &[GridRing], rule: GridFillRule) -> Vec<Vec<GridRing>> {
    // In OGC-valid output no ring touches itself. Points along an edge are kept because the user wrote them.
    let options = IntOverlayOptions { ogc: true, ..IntOverlayOptions::keep_all_points() };
    let mut overlay = Overlay::new_custom(first.iter().chain(second).map(Vec::len).sum(), options, Solver::AUTO);
    first.iter().for_each(|ring| overlay.add_contour(ring, ShapeType::Subject));
    second.iter().for_each(|ring| overlay.add_contour(ring, ShapeType::Clip));
    overlay.overlay(OverlayRule::Xor, rule)
}

/// The regions that `rings` wind round, in the drawing's coordinates. A region that rounding has made invalid is
/// overlaid again with each of `repairs` in turn, and is an error if none of them mends it.
fn valid_union(rings: &[GridRing], grid: &Grid, repairs: &[Repair]) -> Result<Vec<Region>> {
    let mut regions = Vec::new();
    for polygon in exclusive_or(rings, &[], NonZero) {
        let mut rings = polygon.iter().map(|ring| grid.restore(ring));
        let outline = rings.next().unwrap_or_default();
        if !has_area(&outline) {
            // Rounding has flattened a sliver, which is kept as a segment or a point.
            regions.push(
                hull::corners(&outline).into_iter().map(|index| outline[index as usize]).collect::<Vec<_>>().into(),
            );
            continue;
        }
        let region = Region { outline, holes: rings.filter(|hole| has_area(hole)).collect() };
        match (convex_parts(&region), repairs) {
            (Ok(_), _) => regions.push(region),
            (Err(cause), [repair, later @ ..]) if cause.kind() != ErrorKind::Limit => {
                let bits = if *repair == Repair::Fine { FINE_BITS } else { EXACT_BITS };
                let mut grid = Grid::covering(region.rings().flatten(), bits);
                let rings: Vec<_> = region.rings().map(|ring| grid.snap(ring)).collect();
                if *repair == Repair::Snapped {
                    grid.forget_written_points();
                }
                regions.extend(valid_union(&rings, &grid, later)?);
            }
            (Err(cause), _) => return Err(cause),
        }
    }
    Ok(regions)
}
