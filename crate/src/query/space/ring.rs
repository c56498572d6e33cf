//! The depth where a whole ring of directions almost ties, as it does near a cylinder's axis.
//!
//! EPA would need a triangle for every sliver of that ring. The depth is the least reach of A − B in any direction, so
//! this searches the directions themselves: round each curved shape's axis, and at each bearing up and down.

use super::gjk;
use super::pair::{Answer, Pair, Vertex};
use crate::geometry::space::Pose;
use crate::query::{MaybeLog, Trace};
use glam::DVec3;
use std::cell::Cell;
use std::f64::consts::TAU;

/// How many directions round an axis are sampled.
const BEARINGS: usize = 24;
/// At each bearing, the search in latitude covers this many radians each way.
const LATITUDE_RANGE: f64 = 0.5;

/// Finds the penetration depth by a search over directions. `normals` are those of EPA's polytope, which show roughly
/// where to look.
pub(super) fn solve(pair: &Pair, normals: &[DVec3], trace: &mut MaybeLog) -> Answer {
    let (best, last, calls) = (Cell::new((f64::MAX, DVec3::X)), Cell::new(Vertex::default()), Cell::new(0));
    let reach = |direction: DVec3| {
        last.set(pair.support(direction, &last.get(), &mut None));
        calls.set(calls.get() + 2);
        let reach = last.get().point.dot(direction);
        if reach < best.get().0 {
            best.set((reach, direction));
        }
        reach
    };
    normals.iter().for_each(|&normal| _ = reach(normal));
    for (shape, frame) in [(pair.a, Pose::IDENTITY), (pair.b, pair.b_to_a)] {
        for axis in shape.curve.iter().flat_map(|curve| curve.symmetry_axes()).map(|&axis| frame.rotate(axis)) {
            let start = best.get().1;
            for start in [start, -start] {
                reach(axis * start.dot(axis).signum());
                search_around_axis(axis, start, &reach);
            }
        }
    }
    trace.supports(calls.get());

    // Pushed out by a little more than the depth, B is nearest to A at the deepest points.
    let (depth, normal) = best.get();
    let position = pair.b_to_a.position + (1.001 * depth + 4.0 * pair.contact_margin()) * normal;
    let has_bad_support = pair.has_bad_support.clone();
    let pushed = Pair { b_to_a: Pose { position, ..pair.b_to_a }, has_bad_support, tolerance: 0.0, ..*pair };
    let on_a = gjk::nearest_on_cores(&pushed, normal);
    pair.has_bad_support.set(pushed.has_bad_support.get());
    Answer { gap: -depth, points: [on_a.points[0], on_a.points[0] - depth * normal], normal, ..on_a }
}

/// Calls `reach` on directions all round `axis`, at about the latitude of `start`, and narrows in on its least values.
/// `reach` itself keeps the best direction.
fn search_around_axis(axis: DVec3, start: DVec3, reach: &dyn Fn(DVec3) -> f64) {
    let east = start.cross(axis).try_normalize().unwrap_or(axis.any_orthonormal_vector());
    let (north, latitude) = (axis.cross(east), libm::atan2(start.dot(axis), start.cross(axis).length()));
    let least_at = |bearing: f64| {
        let (sin, cos) = libm::sincos(bearing);
        let level = cos * north + sin * east;
        let middle = libm::sincos(latitude);
        let (ahead, up) = (middle.1 * level + middle.0 * axis, middle.1 * axis - middle.0 * level);
        least_between(-LATITUDE_RANGE, LATITUDE_RANGE, &|lift| reach((ahead + lift * up).normalize()))
    };
    let step = TAU / BEARINGS as f64;
    let samples: [f64; BEARINGS] = std::array::from_fn(|place| least_at(step * place as f64));
    let is_dip =
        |&place: &usize| [1, BEARINGS - 1].iter().all(|ahead| samples[place] <= samples[(place + ahead) % BEARINGS]);
    let lowest = samples.iter().copied().fold(f64::MAX, f64::min);
    // Where all bearings tie, rounding makes dips everywhere, and any of them will do.
    let dips = (0..BEARINGS).filter(is_dip).take(4).chain((0..BEARINGS).find(|&place| samples[place] == lowest));
    let mut done = Vec::new();
    for place in dips {
        if !done.contains(&place) {
            done.push(place);
            least_between(step * (place as f64 - 1.0), step * (place as f64 + 1.0), &least_at);
        }
    }
}

/// The least of `value` between two bounds, by golden-section search to about 1e-12 of the range. The function need not
/// be smooth, but must have a single dip.
fn least_between(mut far: f64, mut near: f64, value: &dyn Fn(f64) -> f64) -> f64 {
    const SHORTER: f64 = 0.381_966_011_250_105;
    let mut inner = near + SHORTER * (far - near);
    let mut least = value(inner);
    for _ in 0..56 {
        let tried = inner + SHORTER * (far - inner);
        match value(tried) {
            lower if lower < least => (near, inner, least) = (inner, tried, lower),
            _ => (far, near) = (near, tried),
        }
    }
    least
}
