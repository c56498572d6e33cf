//! Minkowski Portal Refinement in space (Snethen 2008). The portal is a triangle that the ray passes through.

use super::gjk::settle_close_call;
use super::pair::{Pair, Vertex};
use crate::geometry::exact::turn;
use crate::geometry::space::vector::triangle_normal;
use crate::geometry::vector::direction_and_length;
use crate::query::difference::probe;
use crate::query::events::Finding;
use crate::query::gjk::LIMIT;
use crate::query::{Event, MaybeLog, Proximity, Stop, Trace};
use glam::DVec2;

/// Decides whether the shapes intersect, and measures their overlap along the line between their centres.
///
/// The numbered comments are the lines of the page's pseudocode.
pub(crate) fn solve(pair: &Pair, trace: &mut MaybeLog) -> Proximity<3> {
    // 1. Cast a ray from the centre of A − B through the origin. Seen along it, the ray is the origin of a plane.
    let (centre, ray, margin) = (-pair.between_centres(), pair.centre_direction(), pair.contact_margin());
    let right = ray.any_orthonormal_vector();
    let up = ray.cross(right);
    let seen = |vertex: &Vertex| DVec2::new(vertex.point.dot(right), vertex.point.dot(up));
    let sideways = |direction: DVec2| {
        Some(direction_and_length(direction).0)
            .filter(|&unit| unit != DVec2::ZERO)
            .map_or(right, |unit| right * unit.x + up * unit.y)
    };
    let is_left = |from: &Vertex, to: &Vertex| has_origin_on_left(seen(from), seen(to));

    let (mut portal, mut known) = ([Vertex::default(); 3], 0);
    let (mut found, mut direction) = (Vertex::default(), ray);
    for moves in 0..LIMIT {
        // 2. Find three points round the ray. 3. Find the support point beyond that portal.
        found = pair.support_with_radii(direction, &found, trace);
        let reach = found.point.dot(direction);
        let known_reach = [f64::MIN, 0.0, 0.0, portal[0].point.dot(direction)][known];
        let finding = match reach {
            _ if reach < -margin => Finding::FallsShort,
            _ if reach - known_reach <= pair.least_gain() => Finding::NothingBeyond,
            _ => Finding::Progress,
        };
        trace.dots(12);
        trace.record(|| {
            let gain = if known == 0 || finding == Finding::FallsShort { reach } else { reach - known_reach };
            let probe = probe(&portal[..known], direction, &found, finding, [gain, pair.least_gain()], [0.0; 2]);
            Event::Portal { probe, centre, ray }
        });

        // 4. Does it fall short of the origin? Apart. 5. Is it on the portal? Done.
        match finding {
            Finding::FallsShort => return pair.report_direction(-reach, direction, moves),
            Finding::NothingBeyond if reach > margin => {
                // A portal almost along the ray would put the ray's exit wherever rounding pleased.
                let slant = direction.dot(ray);
                let (depth, normal) = if slant > 1e-4 { (reach / slant, ray) } else { (reach, direction) };
                return pair.report_direction(-depth, normal, moves);
            }
            Finding::NothingBeyond => {
                return pair.report_direction(settle_close_call(pair, trace).gap.max(0.0), direction, moves);
            }
            Finding::Progress => {}
        }

        // The portal winds counter-clockwise. While it lacks a corner, the ray is to the left of its one side.
        let [a, b, c] = portal;
        (portal, known) = match known {
            0 => ([found; 3], 1),
            1 => (if is_left(&a, &found) { [a, found, a] } else { [found, a, a] }, 2),
            2 if !is_left(&b, &found) => ([found, b, b], 2),
            2 if !is_left(&found, &a) => ([a, found, a], 2),
            2 => ([a, b, found], 3),
            _ => match [a, b, c].map(|corner| is_left(&found, &corner)) {
                [true, false, _] => ([a, b, found], 3),
                [_, true, false] => ([found, b, c], 3),
                _ => ([a, found, c], 3),
            },
        };
        direction = match known {
            1 => sideways(-seen(&found)),
            2 => sideways((seen(&portal[1]) - seen(&portal[0])).perp()),
            _ => triangle_normal(portal[0].point, portal[1].point, portal[2].point),
        };
    }
    Proximity { stop: Stop::IterationLimit, ..pair.report_direction(-found.point.dot(direction), direction, LIMIT) }
}

/// Whether the origin is to the left of the line from `from` to `to`. Ties are broken as if the origin were moved a
/// hair along x and far less along y, so the ray never meets a side of the portal.
fn has_origin_on_left(from: DVec2, to: DVec2) -> bool {
    match turn(from, to, DVec2::ZERO) {
        0.0 => from.y > to.y || (from.y == to.y && from.x < to.x),
        side => side > 0.0,
    }
}
