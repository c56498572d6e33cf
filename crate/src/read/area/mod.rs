//! The regions that a drawing covers.
//!
//! The rings are sorted into groups that lie apart. A group that is a valid region already is kept as written, and any
//! other goes through an overlay, which resolves its fill rules and overlaps.

mod budget;
mod grid;
mod lines;
mod order;
mod overlay;

use super::drawing::{DrawnElement, FillRule};
use crate::error::{Result, error};
use crate::geometry::exact::turn;
use crate::geometry::outline::convex_parts;
use crate::geometry::{Region, hull};
use crate::query::compound::{check_part_count, check_region_points};
use budget::Budget;
use glam::DVec2;

/// A ring of a filled element. It has an area, and no point repeats the one before it.
struct DrawnRing {
    points: Vec<[f64; 2]>,
    /// The index of the ring's element in the drawing, and of the ring in that element.
    place: (usize, usize),
    rule: FillRule,
    /// The lowest and highest corners of the ring's bounding box.
    bounds: [DVec2; 2],
}

/// The union of `elements`, as regions that [`Compound::from_regions`](crate::Compound::from_regions) accepts. Fails if
/// the elements cover nothing, or if the result or the work to find it would pass a limit.
pub(crate) fn covered_regions(elements: &[DrawnElement]) -> Result<Vec<Region>> {
    let rings = filled_rings(elements);
    let (mut regions, mut budget) = (Vec::new(), Budget::new(rings.iter().map(|ring| ring.points.len()).sum())?);
    for group in separate_groups(rings.iter().collect()) {
        if let Some(region) = region_as_written(&group) {
            regions.push(region);
        } else {
            budget.spend_on(&group)?;
            regions.extend(order::as_written(overlay::resolve(&group)?, &group));
        }
    }
    order::sort_regions(&mut regions, &rings);
    regions.extend(lines::uncovered(elements, &regions));
    if regions.is_empty() {
        return Err(error!(Unreadable: "the drawing covers nothing: its outlines are flat, or cancel each other"));
    }
    check_part_count(regions.len())?;
    check_region_points(&regions).map(|()| regions)
}

/// The rings of all the filled elements, but for flat ones, which enclose nothing.
fn filled_rings(elements: &[DrawnElement]) -> Vec<DrawnRing> {
    let mut filled = Vec::new();
    for (element_index, element) in elements.iter().enumerate() {
        let DrawnElement::Area { rings, rule } = element else { continue };
        for (ring_index, ring) in rings.iter().enumerate().filter(|(_, ring)| has_area(ring)) {
            let points = without_repeats(ring.clone());
            let bounds = bounding_box(&points);
            filled.push(DrawnRing { points, place: (element_index, ring_index), rule: *rule, bounds });
        }
    }
    filled
}

/// Whether the points do not all lie on one line.
pub(super) fn has_area(ring: &[[f64; 2]]) -> bool {
    ring.len() > 2 && hull::corners(ring).len() > 2
}

/// The ring without any point that equals the one before it, and without a last point that repeats the first.
fn without_repeats(mut ring: Vec<[f64; 2]>) -> Vec<[f64; 2]> {
    ring.dedup();
    if ring.len() > 1 && ring.first() == ring.last() {
        ring.pop();
    }
    ring
}

/// The lowest and highest corners of the axis-aligned box round `points`.
fn bounding_box(points: &[[f64; 2]]) -> [DVec2; 2] {
    let grow = |[low, high]: [DVec2; 2], &point: &[f64; 2]| [low.min(point.into()), high.max(point.into())];
    points.iter().fold([DVec2::INFINITY, DVec2::NEG_INFINITY], grow)
}

/// The two ends of each edge of a ring, with the edge that closes it.
fn edges(ring: &[[f64; 2]]) -> impl Iterator<Item = [DVec2; 2]> {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&from, &to)| [from.into(), to.into()])
}

/// Splits the rings wherever a vertical or horizontal gap runs between them. Groups cannot affect each other, and each
/// gets a grid to suit its own coordinates, so a tiny island keeps its detail however large the mainland is.
fn separate_groups(rings: Vec<&DrawnRing>) -> Vec<Vec<&DrawnRing>> {
    let mut groups = vec![rings];
    for axis in [0, 1, 0, 1] {
        for mut group in std::mem::take(&mut groups) {
            group.sort_by(|first, second| first.bounds[0][axis].total_cmp(&second.bounds[0][axis]));
            let mut reach = f64::NEG_INFINITY;
            let is_joined = |before: &&DrawnRing, ring: &&DrawnRing| {
                reach = reach.max(before.bounds[1][axis]);
                ring.bounds[0][axis] <= reach
            };
            groups.extend(group.chunk_by(is_joined).map(<[_]>::to_vec));
        }
    }
    groups.iter_mut().for_each(|group| group.sort_by_key(|ring| ring.place));
    groups
}

/// The group as one region, if its first ring is a valid outline and the fill rule makes valid holes of the others.
fn region_as_written(group: &[&DrawnRing]) -> Option<Region> {
    let (outline, holes) = group.split_first()?;
    let winding = is_clockwise(&outline.points);
    let is_hole = |ring: &&DrawnRing| {
        ring.place.0 == outline.place.0
            && match ring.rule {
                FillRule::NonZero => is_clockwise(&ring.points) != winding,
                FillRule::EvenOdd => true,
                FillRule::OutlineThenHoles => outline.place.1 == 0,
            }
    };
    let region =
        || Region { outline: outline.points.clone(), holes: holes.iter().map(|hole| hole.points.clone()).collect() };
    holes.iter().all(is_hole).then(region).filter(|region| convex_parts(region).is_ok())
}

/// Whether a ring that does not cross itself runs clockwise. Its leftmost point turns the way the whole ring does.
fn is_clockwise(ring: &[[f64; 2]]) -> bool {
    let leftmost = (0..ring.len()).fold(0, |best, index| if ring[index] < ring[best] { index } else { best });
    let [before, corner, after] = [ring.len() - 1, 0, 1].map(|step| ring[(leftmost + step) % ring.len()].into());
    turn(before, corner, after) < 0.0
}
