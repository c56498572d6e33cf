//! The separating axis test in space. The axes are the faces' normals, and those at right angles to an edge of each.

use super::check_edge_pairs;
use super::gjk::settle_close_call;
use super::pair::{Pair, Vertex};
use crate::error::Result;
use crate::geometry::Feature;
use crate::geometry::space::vector::perpendicular_direction_and_length;
use crate::query::separating_axis::{AxisSide, BestAxis};
use crate::query::{Algorithm, MaybeLog, Proximity, Trace};
use glam::DVec3;

/// How far an edge may miss being outermost and still give an axis. It is generous, as a needless axis costs only time.
const SLACK: f64 = 1e-6;

/// Tries each axis until one separates the polytopes. If none does, the least overlap is the depth. A warm start tries
/// the axis of `start` first. Fails if there are too many pairs of edges.
pub(crate) fn solve(pair: &Pair, start: Option<[Feature; 2]>, trace: &mut MaybeLog) -> Result<Proximity<3>> {
    check_edge_pairs(pair.a, pair.b, Algorithm::Sat, 25)?;
    let (a, b) = (&pair.a.polytope, &pair.b.polytope);
    let mut search =
        AxisSearch { pair, last: [Vertex::default(); 2], best: BestAxis::new(pair.contact_margin()), axes: 0 };
    let [faces_a, faces_b] = [a.normals.len() as u32, b.normals.len() as u32];

    let _is_apart = start.is_some_and(|start| search.separates(start, trace))
        || (0..faces_a).any(|face| search.separates([Feature::Face(face), Feature::Vertex(0)], trace))
        || (0..faces_b).any(|face| search.separates([Feature::Vertex(0), Feature::Face(face)], trace))
        || search.any_edge_pair_separates(trace);

    let BestAxis { mut gap, mut axis, features, .. } = search.best;
    // Flat shapes in one plane, and parallel segments, show no gap on any of these axes however far apart they are.
    if search.axes == 0 || pair.snap_to_contact(gap) == 0.0 {
        let answer = settle_close_call(pair, trace);
        (gap, axis) = (answer.gap, answer.normal);
    }
    Ok(Proximity { features: Some(features), ..pair.report_direction(gap, axis, search.axes.saturating_sub(1)) })
}

/// The state of a search for a separating axis.
struct AxisSearch<'a> {
    pair: &'a Pair<'a>,
    /// The support points of A − B along the last axis and against it, from which the next ones are a short climb.
    last: [Vertex; 2],
    best: BestAxis,
    axes: u32,
}

impl AxisSearch<'_> {
    /// Whether any axis at right angles to an edge of each shape separates the shapes. It stops at the first that does.
    fn any_edge_pair_separates(&mut self, trace: &mut MaybeLog) -> bool {
        let Pair { a, b, b_to_a, .. } = self.pair;
        let directions: Vec<DVec3> = b.polytope.edges.iter().map(|edge| b_to_a.rotate(edge.direction)).collect();
        (0..).zip(&a.polytope.edges).any(|(i, edge)| {
            trace.dots(2 * directions.len() as u32);
            // Only an edge of B that enters one of this edge's faces and leaves the other can give an axis that matters.
            let [left, right] = [edge.direction.cross(edge.inward[0]), edge.inward[1].cross(edge.direction)];
            (0..).zip(&directions).any(|(j, along)| {
                let (rise, other) = (left.dot(*along), right.dot(*along));
                let is_one_sided =
                    (rise > 2.0 * SLACK && other > 2.0 * SLACK) || (rise < -2.0 * SLACK && other < -2.0 * SLACK);
                !is_one_sided && self.separates([Feature::Edge(i), Feature::Edge(j)], trace)
            })
        })
    }

    /// Tests the axis that these features give, if any, and returns whether it separates the shapes. A face gives its
    /// normal, and two edges give their cross product if each is its shape's outermost part along it.
    fn separates(&mut self, features: [Feature; 2], trace: &mut MaybeLog) -> bool {
        let Pair { a, b, b_to_a, .. } = self.pair;
        match features {
            // Whatever a warm start holds against a face has no part in the axis.
            [Feature::Face(face), _] => {
                self.test_axis(a.polytope.normals[face as usize], [features[0], Feature::Vertex(0)], trace)
            }
            [_, Feature::Face(face)] => self.test_axis(
                b_to_a.rotate(-b.polytope.normals[face as usize]),
                [Feature::Vertex(0), features[1]],
                trace,
            ),
            [Feature::Edge(i), Feature::Edge(j)] => {
                let (of_a, of_b) = (&a.polytope.edges[i as usize], &b.polytope.edges[j as usize]);
                let normal = of_a
                    .direction
                    .cross(perpendicular_direction_and_length(b_to_a.rotate(of_b.direction), of_a.direction).0);
                trace.dots(8);
                // The axis matters only if each edge is its shape's outermost part along it.
                let is_outermost =
                    |inward: [DVec3; 2], axis: DVec3| inward[0].dot(axis) <= SLACK && inward[1].dot(axis) <= SLACK;
                [normal, -normal].into_iter().any(|axis| {
                    axis != DVec3::ZERO
                        && is_outermost(of_a.inward, axis)
                        && is_outermost(of_b.inward, b_to_a.unrotate(-axis))
                        && self.test_axis(axis, features, trace)
                })
            }
            _ => false,
        }
    }

    /// Projects both shapes onto `axis`, and returns whether their shadows have a gap on either side. The axis is
    /// counted, and is kept if it is the best so far.
    fn test_axis(&mut self, axis: DVec3, features: [Feature; 2], trace: &mut MaybeLog) -> bool {
        let sides = [(0, axis), (1, -axis)].map(|(side, direction)| {
            let support = self.pair.support(direction, &self.last[side], trace);
            self.last[side] = support;
            AxisSide { corners: support.corners, gap: -support.point.dot(direction) }
        });
        self.axes += 1;
        self.best.separates(features, axis, sides, trace)
    }
}
