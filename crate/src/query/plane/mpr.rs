//! Minkowski Portal Refinement (Snethen 2008).
//!
//! Cast a ray from a point inside A − B through the origin. A portal is a chord that the ray crosses, and it is pushed
//! out until it lies on the outline. The shapes intersect if the origin comes before the portal. The depth is measured
//! along that one ray, so it parts the shapes but is seldom the minimum.

use super::simplex::is_well_inside;
use super::support::{Difference, Vertex};
use super::{Pair, contact};
use crate::geometry::vector::{direction_and_length, outward_normal};
use crate::query::difference::probe;
use crate::query::events::Finding;
use crate::query::gjk::LIMIT;
use crate::query::{Event, MaybeLog, Proximity, Stop, Trace};

/// Decides whether the shapes intersect, and measures their overlap along the line between their centres.
///
/// The numbered comments are the lines of the page's pseudocode.
#[inline(never)]
pub(crate) fn solve(pair: &Pair, trace: &mut MaybeLog) -> Proximity {
    let (mut difference, margin) = (Difference::of_whole_shapes(pair), pair.contact_margin());
    // 1. Cast a ray from the centre of A − B through the origin.
    let (centre, ray) = (-pair.between_centres(), pair.centre_direction());
    let side = |vertex: &Vertex| ray.perp_dot(vertex.point);

    // The portal's ends, to the right and the left of the ray, of which `known` have been found.
    let (mut portal, mut known) = ([Vertex::default(); 2], 0);
    let (mut direction, mut moves) = (ray, 0);
    let (reach, is_progress) = loop {
        // 2. Find two points on either side of the ray. 3. Find the support point beyond that portal.
        let found = difference.support(direction, trace);
        let reach = found.point.dot(direction);
        let known_reach = if known == 0 {
            f64::MIN
        } else if known == 1 {
            0.0
        } else {
            portal[0].point.dot(direction)
        };
        let finding = match reach {
            _ if reach < -margin => Finding::FallsShort,
            _ if reach - known_reach <= pair.least_gain() => Finding::NothingBeyond,
            _ => Finding::Progress,
        };
        trace.dots(4);
        trace.record(|| {
            let gain = if known == 0 || finding == Finding::FallsShort { reach } else { reach - known_reach };
            let probe = probe(&portal[..known], direction, &found, finding, [gain, pair.least_gain()], [0.0; 2]);
            Event::Portal { probe, centre: centre.extend(0.0), ray: ray.extend(0.0) }
        });

        // 4. Does it fall short of the origin? Apart. 5. Is it on the portal? Done.
        if finding == Finding::FallsShort {
            return pair.report_direction(1.0, direction, moves);
        }
        if finding == Finding::NothingBeyond || moves == LIMIT {
            break (reach, finding == Finding::Progress);
        }
        if known == 0 {
            portal = [found; 2];
            direction = if side(&found) > 0.0 { -ray.perp() } else { ray.perp() };
        } else {
            let is_left = if known == 1 { direction == ray.perp() } else { side(&found) > 0.0 };
            portal[usize::from(is_left)] = found;
            direction = outward_normal(direction_and_length(portal[1].point - portal[0].point).0);
        }
        (known, moves) = ((known + 1).min(2), moves + 1);
    };

    let [right, left] = portal;
    let weight = if known == 2 { side(&right) / (side(&right) - side(&left)) } else { 0.0 }.max(0.0).min(1.0);
    let exit = (right.point + (left.point - right.point) * weight).dot(ray);
    // Where A − B is flat along the ray, the way out is across it.
    let (mut depth, normal) =
        if known == 2 && exit >= reach / 2.0 { (exit.max(reach), ray) } else { (reach, direction) };
    if known < 2 || !is_well_inside([centre, right.point, left.point], margin) {
        match contact::gap_sign(pair, trace) {
            std::cmp::Ordering::Greater => return pair.report_direction(1.0, direction, moves),
            sign => depth = -contact::with_sign(pair, sign, depth),
        }
    }
    let stop = if is_progress { Stop::IterationLimit } else { Stop::Converged };
    Proximity { stop, ..pair.report_direction(-depth, normal, moves) }
}
