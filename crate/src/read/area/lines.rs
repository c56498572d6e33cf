//! The lines and points of a drawing that add something to its filled area.

use super::order::point_key;
use super::{bounding_box, edges};
use crate::geometry::Region;
use crate::geometry::exact::turn;
use crate::read::drawing::DrawnElement;
use glam::DVec2;
use std::collections::HashSet;

/// The most tests of a segment against a box or an edge. Later segments are kept untested, which adds needless parts
/// to the shape but does not change what it covers.
const MAX_TESTS: usize = 20_000_000;

/// Each segment or lone point of the drawing's lines that `regions` do not cover, once, as a region of its own.
pub(super) fn uncovered(elements: &[DrawnElement], regions: &[Region]) -> Vec<Region> {
    let boundary: HashSet<_> = regions.iter().flat_map(Region::rings).flat_map(edges).map(segment_key).collect();
    let boxes: Vec<_> = regions.iter().map(|region| bounding_box(&region.outline)).collect();
    let (mut kept, mut seen, mut tests) = (Vec::new(), HashSet::new(), 0);
    for element in elements {
        let DrawnElement::Line(points) = element else { continue };
        let mut points = points.clone();
        points.dedup();
        for ends in points.windows(points.len().clamp(1, 2)) {
            let segment = [ends[0], ends[ends.len() - 1]].map(DVec2::from);
            if boundary.contains(&segment_key(segment)) || !seen.insert(segment_key(segment)) {
                continue;
            }
            let is_covered = tests < MAX_TESTS
                && regions.iter().zip(&boxes).any(|(region, &[low, high])| {
                    let is_in_box = segment.iter().all(|end| end.cmpge(low).all() && end.cmple(high).all());
                    tests += if is_in_box { region.point_count() } else { 1 };
                    is_in_box && covers(region, segment, &boundary, &mut tests)
                });
            if !is_covered {
                kept.push(ends.to_vec().into());
            }
        }
    }
    kept
}

/// A segment as the key of a hash table, which is the same in both directions.
type SegmentKey = [[u64; 2]; 2];

fn segment_key(segment: [DVec2; 2]) -> SegmentKey {
    let [from, to] = segment.map(point_key);
    [from.min(to), from.max(to)]
}

/// Whether `region` covers all of `segment`: cut at the region's vertices, each piece must be an edge in `boundary` or
/// lie inside. The work is added to `tests`, and once that reaches `MAX_TESTS` only such edges count as covered.
fn covers(region: &Region, segment: [DVec2; 2], boundary: &HashSet<SegmentKey>, tests: &mut usize) -> bool {
    let [from, to] = segment;
    // A crossing has been rounded, so it may lie a last digit away from the edge that it was found on.
    let slack = f64::EPSILON * from.abs().max(to.abs()).dot((to - from).perp().abs());
    let is_on_line = |point: DVec2| turn(from, to, point).abs() <= slack;
    let straddles = |[from, to]: [DVec2; 2], ends: [DVec2; 2]| {
        let [start, end] = ends.map(|point| turn(from, to, point));
        start.min(end) < 0.0 && start.max(end) > 0.0
    };
    let progress = |point: DVec2| (point - from).dot(to - from);
    let mut cuts = vec![from, to];
    for edge in region.rings().flat_map(edges) {
        if is_on_line(edge[0]) {
            cuts.extend(Some(edge[0]).filter(|&vertex| progress(vertex) > 0.0 && progress(vertex) < progress(to)));
        } else if !is_on_line(edge[1]) && straddles(segment, edge) && straddles(edge, segment) {
            return false;
        }
    }
    cuts.sort_by(|&first, &second| progress(first).total_cmp(&progress(second)));
    cuts.windows(2).all(|piece| {
        boundary.contains(&segment_key([piece[0], piece[1]])) || {
            *tests += region.point_count();
            *tests < MAX_TESTS && contains(region, piece[0].midpoint(piece[1]))
        }
    })
}

/// Whether `point` is inside `region` or on its boundary.
fn contains(region: &Region, point: DVec2) -> bool {
    let mut is_inside = false;
    for [from, to] in region.rings().flat_map(edges) {
        let side = turn(from, to, point);
        if side == 0.0 && point.cmpge(from.min(to)).all() && point.cmple(from.max(to)).all() {
            return true;
        }
        is_inside ^= (from.y > point.y) != (to.y > point.y) && (side > 0.0) == (to.y > from.y);
    }
    is_inside
}
