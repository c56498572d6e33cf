//! Most frames of a simulation only confirm the last answer. The functions here run a walk's first round alone,
//! with the walk's own tests, and are inlined into the caller.
//!
//! A match that names the kinds of both features in each arm looks redundant. It lets the compiler drop every later
//! test of those kinds.

use super::polygons::confirm_depth;
use crate::geometry::Feature::{self, Edge, Face, Vertex};
use crate::geometry::{Shape, space::Shape as Solid};
use crate::query::plane::{self, closest_points::Place, lin_canny};
use crate::query::space::{self, v_clip, voronoi::Location};
use crate::query::{Algorithm, Options, Proximity, Side, Stop};

/// Whether the options are valid and name an algorithm that walks from feature to feature.
#[inline]
fn asks_for_walk(options: &Options) -> bool {
    matches!(options.algorithm, Algorithm::Auto | Algorithm::LinCanny) && (0.0..1.0).contains(&options.tolerance)
}

/// The result of a query on polygons, if its algorithm is a walk and its start is still the closest pair or, for
/// `auto`, the deepest. A start on two edges is not tried.
#[inline(always)]
pub(in crate::query) fn confirm_in_plane(a: &Shape, b: &Shape, options: &Options) -> Option<Proximity> {
    if !(asks_for_walk(options) && a.is_polygon() && b.is_polygon()) {
        return None;
    }
    match options.start {
        Some([Vertex(i), Vertex(j)]) => confirm_polygons(a, b, [Vertex(i), Vertex(j)], options.algorithm),
        Some([Vertex(i), Edge(j)]) => confirm_polygons(a, b, [Vertex(i), Edge(j)], options.algorithm),
        Some([Edge(i), Vertex(j)]) => confirm_polygons(a, b, [Edge(i), Vertex(j)], options.algorithm),
        _ => None,
    }
}

/// The result at `start`, if those features exist, are apart, and pass both of Lin-Canny's region tests. For `auto`,
/// features that still give the depth will also do.
#[inline(always)]
fn confirm_polygons(a: &Shape, b: &Shape, start: [Feature; 2], algorithm: Algorithm) -> Option<Proximity> {
    let features = [a.polygon.checked_renumber(start[0])?, b.polygon.checked_renumber(start[1])?];
    let pair = plane::Pair::new(a, b);
    let tracked = lin_canny::TrackedFeatures::measure(&pair, features, &mut ());
    // A vertex that does not face the edge would fail the region tests, but it may be the deepest point.
    let is_facing = matches!(
        (features, tracked.closest.places),
        ([Vertex(_), Vertex(_)], _) | (_, [Place::Facing, _] | [_, Place::Facing])
    );
    let answer = if is_facing {
        let is_confirmed = !tracked.features_meet()
            && tracked.violated_boundary(Side::A, &mut ()).is_none()
            && tracked.violated_boundary(Side::B, &mut ()).is_none();
        if !is_confirmed {
            return None;
        }
        tracked.answer(0, Stop::Converged)
    } else if algorithm == Algorithm::Auto {
        confirm_depth(&pair, features)?
    } else {
        return None;
    };
    // `start` is already in the user's numbering.
    Some(pair.in_world(plane::Answer { features: start, ..answer }).to_proximity())
}

/// The result of a query on polytopes that are apart, if its algorithm is a walk and its start is still the closest
/// pair. A face is tried only against a vertex.
#[inline(always)]
pub(in crate::query) fn confirm_in_space(a: &Solid, b: &Solid, options: &Options) -> Option<Proximity<3>> {
    if !(asks_for_walk(options) && a.is_polytope() && b.is_polytope()) {
        return None;
    }
    match options.start? {
        [Vertex(i), Vertex(j)] => confirm_polytopes(a, b, [Vertex(i), Vertex(j)]),
        [Vertex(i), Edge(j)] => confirm_polytopes(a, b, [Vertex(i), Edge(j)]),
        [Edge(i), Vertex(j)] => confirm_polytopes(a, b, [Edge(i), Vertex(j)]),
        [Edge(i), Edge(j)] => confirm_polytopes(a, b, [Edge(i), Edge(j)]),
        [Vertex(i), Face(j)] => confirm_polytopes(a, b, [Vertex(i), Face(j)]),
        [Face(i), Vertex(j)] => confirm_polytopes(a, b, [Face(i), Vertex(j)]),
        _ => None,
    }
}

/// The result at `start`, if those features exist, are apart, and pass both of V-Clip's region tests.
#[inline(always)]
fn confirm_polytopes(a: &Solid, b: &Solid, start: [Feature; 2]) -> Option<Proximity<3>> {
    if !(a.polytope.has(start[0]) && b.polytope.has(start[1])) {
        return None;
    }
    let pair = space::pair::Pair::new(a, b);
    let closest = space::closest_points::closest_points(&pair, start);
    // A closest point on a border would fail the tests below. Leaving now keeps the usual case free of it.
    let is_confirmed = matches!(closest.borders, [None, None])
        && closest.distance > pair.contact_margin()
        && matches!(space::voronoi::locate(&pair, Side::A, start[0], &closest, &mut ()), Location::Inside)
        && matches!(space::voronoi::locate(&pair, Side::B, start[1], &closest, &mut ()), Location::Inside);
    if is_confirmed { Some(pair.report(v_clip::answer(&closest, start, 0))) } else { None }
}
