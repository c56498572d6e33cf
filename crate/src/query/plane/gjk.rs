//! How GJK starts and ends in the plane, with Cameron's (1997) warm start. Its loops are in [`crate::query::gjk`].

use super::simplex::{Simplex, SimplexPoint, is_well_inside};
use super::support::{Difference, Vertex};
use super::{Answer, Pair, contact, epa, witness};
use crate::geometry::{Feature, Polygon, vector::direction_and_length};
use crate::query::gjk::{self, Ending, Separation, Simplex as _, SupportMap};
use crate::query::nesterov::Momentum;
use crate::query::{MaybeLog, Proximity, Stop, Trace};
use glam::{DVec2, DVec3};

/// The distance by GJK, or the depth by EPA. Both work on the shapes' cores, and the radii are taken off afterwards.
pub(crate) fn solve(
    pair: &Pair,
    start: Option<[Feature; 2]>,
    axis: Option<DVec3>,
    has_momentum: bool,
    trace: &mut impl Trace,
) -> Answer {
    let mut difference = Difference::of_cores(pair);
    let mut simplex = first_simplex(&mut difference, start, axis, trace);
    let momentum = has_momentum.then(|| Momentum::new(pair.has_curve()));
    let of_cores = match gjk::distance(&mut difference, &mut simplex, momentum, trace) {
        (Ending::HoldsOrigin, moves) => epa::solve(difference, simplex.vertices(), moves, &mut trace.log()),
        (Ending::Apart(Separation { distance, normal, lower, stop, .. }), iterations) => {
            let mut answer =
                witness::answer(pair, simplex.ends(), &SimplexPoint::on_edge(normal, distance, simplex.weight));
            if lower <= pair.rounding && stop == Stop::Converged {
                // The search stalled before any support line had shown a gap.
                answer.gap = contact::signed_core_gap(pair, answer.gap, &mut trace.log());
            }
            Answer { iterations, stop, ..answer }
        }
    };
    // The gap between polygons has an exact sign, which must survive however small the gap is.
    if pair.a.radius + pair.b.radius == 0.0 { of_cores } else { pair.with_radii(of_cores) }
}

/// Turns a direction of the world into a unit vector in A's frame. One along z has no part in the plane, and gives
/// `None`.
fn axis_in_frame_of_a(pair: &Pair, axis: Option<DVec3>) -> Option<DVec2> {
    let axis = axis.map(DVec3::truncate).filter(|&axis| axis != DVec2::ZERO)?;
    Some(pair.a.pose.unrotate(direction_and_length(axis).0))
}

/// Runs GJK's yes-or-no form. `axis` is the first search direction, in world coordinates.
pub(crate) fn intersect(pair: &Pair, axis: Option<DVec3>, trace: &mut MaybeLog) -> Proximity {
    let axis = axis_in_frame_of_a(pair, axis).unwrap_or(pair.a.pose.unrotate(DVec2::X));
    gjk::intersect(Difference::of_whole_shapes(pair), axis, trace)
}

/// The simplex that GJK begins with: the difference of the `start` features if there are any, and otherwise the support
/// point along `axis` or the line between the centres. With no axis, a pair that has a curve starts from the difference
/// of the first vertices, where a curve's centre stands in for its vertex.
fn first_simplex(
    difference: &mut Difference,
    start: Option<[Feature; 2]>,
    axis: Option<DVec3>,
    trace: &mut impl Trace,
) -> Simplex {
    let Some([on_a, on_b]) = start else {
        let pair = difference.pair;
        return Simplex::new(match axis_in_frame_of_a(pair, axis) {
            // A curved shape has no corners. Its centre stands in as corner 0.
            None if pair.has_curve() => difference.at([0, 0]),
            axis => difference.support(axis.unwrap_or_else(|| pair.between_centres()), trace),
        });
    };
    let ends = |polygon: &Polygon, feature| match feature {
        Feature::Edge(index) => [index, polygon.after(index)],
        vertex => [vertex.index(); 2],
    };
    let ([a0, a1], [b0, b1]) = (ends(&difference.pair.a.polygon, on_a), ends(&difference.pair.b.polygon, on_b));
    // Facing edges run opposite ways, so their starts and their ends span the whole of their difference.
    let mut simplex = Simplex::new(difference.at([a0, b0]));
    if [a0, b0] != [a1, b1] {
        simplex.add(difference.at([a1, b1]));
    }
    simplex
}

impl SupportMap for Difference<'_> {
    type Vector = DVec2;
    type Simplex = Simplex;

    const MAX_IDLE_STEPS: u32 = 6;

    fn contact_margin(&self) -> f64 {
        self.pair.contact_margin()
    }

    fn least_gain(&self, distance: f64) -> f64 {
        self.pair.least_gain_at(distance)
    }

    #[inline(always)]
    fn support(&mut self, direction: DVec2, trace: &mut impl Trace) -> Vertex {
        Difference::support(self, direction, trace)
    }

    fn discard_last(&mut self) {
        self.last.number -= 1;
    }

    fn decide_intersection(
        &self,
        simplex: &Simplex,
        distance: f64,
        has_stalled: bool,
        trace: &mut MaybeLog,
    ) -> Option<bool> {
        let margin = self.contact_margin();
        if matches!(simplex.vertices(), [p, q, r] if is_well_inside([p.point, q.point, r.point], margin)) {
            trace.dots(6);
            return Some(true);
        }
        (distance <= margin || has_stalled).then(|| contact::gap_sign(self.pair, trace).is_le())
    }
}
