//! The separating axis test. Convex polygons are apart if and only if their shadows on some edge's normal are.

use super::support::climb;
use super::{Pair, contact};
use crate::geometry::Feature;
use crate::geometry::vector::outward_normal;
use crate::query::separating_axis::{AxisSide, BestAxis};
use crate::query::{MaybeLog, Proximity, Trace};

/// Tries each edge's normal until one separates the polygons. If none does, the least overlap is the depth.
///
/// A warm start tries the edge in `start` first. The numbered comments are the lines of the page's pseudocode.
#[inline(never)]
pub(crate) fn solve(pair: &Pair, start: Option<[Feature; 2]>, trace: &mut MaybeLog) -> Proximity {
    let (a, b) = (&pair.a.polygon, &pair.b.polygon);
    let edges = a.edge_count() + b.edge_count();
    let first = match start {
        Some([Feature::Edge(index), _]) => index,
        Some([_, Feature::Edge(index)]) => a.edge_count() + index,
        _ => 0,
    };
    // Points and segments can lie along one line, where only that line itself shows a gap.
    let axes = edges + u32::from(a.len() < 3 && b.len() < 3);
    let (mut i, mut j, mut far) = (0, 0, [0, 0]);
    let (mut best, mut moves) = (BestAxis::new(pair.contact_margin()), 0);

    while moves < axes {
        // 1. Take the next edge's normal as the axis.
        let place = if moves < edges { (first + moves) % edges } else { edges };
        let (of_a, of_b) = (place < a.edge_count(), (a.edge_count()..edges).contains(&place));
        let axis = if of_a {
            i = place;
            outward_normal(pair.corner_a(i).outgoing)
        } else if of_b {
            j = place - a.edge_count();
            -outward_normal(pair.corner_b(j).outgoing)
        } else {
            pair.centre_direction()
        };

        // 2. Project both shapes onto it. Each end of a shadow is a short climb from the last axis's.
        if !of_a {
            i = climb(a, axis, i, trace);
        }
        if !of_b {
            j = climb(b, pair.b_to_a.unrotate(-axis), j, trace);
        }
        far = [climb(a, -axis, far[0], trace), climb(b, pair.b_to_a.unrotate(axis), far[1], trace)];
        let sides = [([i, j], axis), (far, -axis)].map(|(corners, direction)| AxisSide {
            corners,
            gap: (pair.corner_b(corners[1]).point - pair.corner_a(corners[0]).point).dot(direction),
        });
        trace.dots(2);

        // 3. A gap on either side? They are apart.
        let feature = |is_edge, index| if is_edge { Feature::Edge(index) } else { Feature::Vertex(index) };
        if best.separates([feature(of_a, i), feature(of_b, j)], axis.extend(0.0), sides, trace) || moves + 1 == axes {
            break;
        }
        moves += 1;
    }

    // 4. No axis has one: the least overlap is the depth.
    let BestAxis { mut gap, axis, features, .. } = best;
    if gap.abs() <= pair.contact_margin() {
        gap = contact::signed_core_gap(pair, gap.abs(), trace);
    }
    Proximity { features: Some(pair.renumber(features)), ..pair.report_direction(gap, axis.truncate(), moves) }
}
