//! How GJK starts and ends in space. Its loops are in [`crate::query::gjk`].

use super::pair::{Answer, Pair, Vertex};
use super::simplex::Simplex;
use super::{epa, witness};
use crate::geometry::Feature;
use crate::geometry::space::{Polytope, vector::direction_and_length};
use crate::query::gjk::{self, Ending, Separation, Simplex as _, SupportMap};
use crate::query::nesterov::Momentum;
use crate::query::{Event, MaybeLog, Proximity, Trace};
use glam::DVec3;

/// The distance by GJK, or the depth by EPA. Both work on the shapes' cores, and the radii are taken off afterwards.
pub(crate) fn solve(
    pair: &Pair,
    start: Option<[Feature; 2]>,
    axis: Option<DVec3>,
    has_momentum: bool,
    trace: &mut MaybeLog,
) -> Answer {
    let mut simplex = first_simplex(pair, start, axis, trace);
    let last = simplex.vertices()[simplex.vertices().len() - 1];
    let mut difference = Difference { pair, has_radii: false, last, before_last: last };
    let momentum = has_momentum.then(|| Momentum::new(pair.has_curve()));
    pair.with_radii(match gjk::distance(&mut difference, &mut simplex, momentum, trace) {
        (Ending::HoldsOrigin, moves) => epa::solve(pair, simplex.vertices(), difference.last, moves, trace),
        (Ending::Apart(Separation { nearest, distance, normal, stop, .. }), iterations) => {
            Answer { iterations, stop, ..witness::answer(pair, simplex.vertices(), nearest, normal, distance) }
        }
    })
}

/// The nearest points and features of two cores that are known to be apart along `normal`, which is in A's frame. The
/// answer repeats that normal, and its gap is left at zero.
pub(super) fn nearest_on_cores(pair: &Pair, normal: DVec3) -> Answer {
    let last = pair.support(normal, &Vertex::default(), &mut None);
    let (mut simplex, mut difference) =
        (Simplex::new(last), Difference { pair, has_radii: false, last, before_last: last });
    let nearest = match gjk::distance(&mut difference, &mut simplex, None, &mut None).0 {
        Ending::Apart(gap) => gap.nearest,
        Ending::HoldsOrigin => DVec3::ZERO,
    };
    witness::answer(pair, simplex.vertices(), nearest, normal, 0.0)
}

/// Runs GJK's yes-or-no form. `axis` is the first search direction, in world coordinates.
pub(crate) fn intersect(pair: &Pair, axis: Option<DVec3>, trace: &mut MaybeLog) -> Proximity<3> {
    let difference = Difference { pair, has_radii: true, last: Vertex::default(), before_last: Vertex::default() };
    let unit_axis = direction_and_length(axis.unwrap_or(DVec3::X)).0;
    trace.dots(1);
    gjk::intersect(difference, pair.a.pose.unrotate(unit_axis), trace)
}

/// Settles by GJK and EPA a case too close to contact for the caller's own test, and records only the verdict.
pub(super) fn settle_close_call(pair: &Pair, trace: &mut MaybeLog) -> Answer {
    let answer = solve_without_steps(pair, None, trace);
    trace.record(|| Event::Verdict(answer.gap.total_cmp(&0.0)));
    answer
}

/// Runs GJK and EPA, and counts their work in `trace`, but records none of their steps.
pub(super) fn solve_without_steps(pair: &Pair, start: Option<[Feature; 2]>, trace: &mut MaybeLog) -> Answer {
    let recorded = trace.as_ref().map_or(0, |log| log.events.len());
    let answer = solve(pair, start, None, false, trace);
    if let Some(log) = trace {
        log.events.truncate(recorded);
    }
    answer
}

/// The simplex that GJK begins with: the difference of the `start` features if there are any, and otherwise one point
/// of A − B. That is the support point along `axis` if one is given, or else along the line between the centres. With
/// no axis, a pair that has a curved shape starts from the difference of the first vertices.
fn first_simplex(pair: &Pair, start: Option<[Feature; 2]>, axis: Option<DVec3>, trace: &mut MaybeLog) -> Simplex {
    let (mut simplex, mut last) = (Simplex::default(), Vertex::default());
    let Some([on_a, on_b]) = start else {
        simplex.add(match axis {
            Some(axis) => pair.support(pair.a.pose.unrotate(direction_and_length(axis).0), &last, trace),
            None if pair.has_curve() => pair.vertex_difference([0, 0], &last),
            None => pair.support(pair.centre_direction(), &last, trace),
        });
        return simplex;
    };
    let corner = |polytope: &Polytope, feature, place: usize| match feature {
        Feature::Vertex(index) => index,
        Feature::Edge(index) => polytope.edges[index as usize].ends[place % 2],
        Feature::Face(index) => polytope.face_sides.of(index)[place * polytope.face_sides.of(index).len() / 3].vertex,
    };
    // For two edges this gives three corners of the parallelogram that is their difference.
    for (place_a, place_b) in [(0, 0), (1, 2), (2, 1)] {
        let corners = [corner(&pair.a.polytope, on_a, place_a), corner(&pair.b.polytope, on_b, place_b)];
        if simplex.vertices().iter().all(|vertex| vertex.corners != corners) {
            last = pair.vertex_difference(corners, &last);
            simplex.add(last);
        }
    }
    simplex
}

/// The Minkowski difference A − B. It remembers its last support point, from which the next is usually a short climb.
struct Difference<'a> {
    pair: &'a Pair<'a>,
    /// Whether the shapes' radii are included. If not, this is the difference of their cores.
    has_radii: bool,
    last: Vertex,
    before_last: Vertex,
}

impl SupportMap for Difference<'_> {
    type Vector = DVec3;
    type Simplex = Simplex;

    const MAX_IDLE_STEPS: u32 = 12;

    fn contact_margin(&self) -> f64 {
        self.pair.contact_margin()
    }

    fn least_gain(&self, distance: f64) -> f64 {
        self.pair.least_gain_at(distance)
    }

    fn support(&mut self, direction: DVec3, trace: &mut impl Trace) -> Vertex {
        self.before_last = self.last;
        self.last = if self.has_radii {
            self.pair.support_with_radii(direction, &self.before_last, &mut trace.log())
        } else {
            self.pair.support(direction, &self.before_last, &mut trace.log())
        };
        self.last
    }

    fn discard_last(&mut self) {
        self.last = self.before_last;
    }

    fn decide_intersection(&self, _: &Simplex, distance: f64, has_stalled: bool, trace: &mut MaybeLog) -> Option<bool> {
        if distance <= self.contact_margin() {
            return Some(true);
        }
        has_stalled.then(|| settle_close_call(self.pair, trace).gap <= 0.0)
    }
}
