//! Curved solids, to a given tolerance: GJK in plain arithmetic, which stops only when its two bounds agree.
//!
//! A ball as large as an ellipsoid's least radius of curvature rolls freely inside it (Blaschke 1916). So an ellipsoid
//! is a smaller convex core, rounded by that radius. Shallow overlap is then only a distance between cores.

use super::cylinders;
use super::expansion::{expand, first_tetrahedron};
use crate::geometry::Feature;
use crate::geometry::space::vector::direction_and_length;
use crate::query::space::pair::{Answer, Pair, Vertex};
use crate::query::{PackedProximity, Proximity, Stop};
use arrayvec::ArrayVec;
use glam::DVec3;

/// The most iterations before the shortcut gives up.
const BUDGET: u32 = 64;
/// A search direction shorter than this could underflow in a support function.
const LEAST_DISTANCE: f64 = 1e-60;

/// Stores the distance or depth of curved solids in `result`. Returns `None` if they are within rounding of contact, or
/// if the answer cannot be proved. `axis` is the first search direction, in world coordinates.
pub(in crate::query) fn try_signed_distance(
    pair: &Pair,
    axis: Option<DVec3>,
    result: &mut PackedProximity<3>,
) -> Option<()> {
    let heading =
        axis.map_or_else(|| pair.centre_direction(), |axis| pair.a.pose.unrotate(direction_and_length(axis).0));
    let found = cylinders::distance(pair, heading).or_else(|| signed_distance(pair, heading))?;
    let found = Some(pair.with_radii(found)).filter(|found| found.gap != 0.0 && !pair.has_bad_support.get())?;
    *result = Proximity { features: None, ..pair.report(found) }.into();
    Some(())
}

/// The distance or depth of any cores, if it can be proved. `heading` is the first search direction.
fn signed_distance(pair: &Pair, heading: DVec3) -> Option<Answer> {
    let radii = [pair.a, pair.b].map(|shape| shape.curve.as_ref().map_or(0.0, |curve| curve.rolling_radius()));
    let first = pair.support(heading, &Vertex::default(), &mut None);
    let overlap = |tetrahedron| {
        let found = expand(pair, tetrahedron)?;
        Some(answer(-found.depth, found.points(), found.normal, found.moves + 3))
    };
    match distance(pair, radii, heading, first) {
        Ok(found) => Some(found),
        Err(Some(tetrahedron)) if radii == [0.0; 2] => overlap(tetrahedron),
        Err(_) => overlap(first_tetrahedron(pair, heading, first)?),
    }
}

/// A converged answer for curved shapes, whose features are only placeholders.
pub(super) fn answer(gap: f64, points: [DVec3; 2], normal: DVec3, iterations: u32) -> Answer {
    Answer { gap, points, normal, features: [Feature::Vertex(0); 2], iterations, stop: Stop::Converged }
}

/// Runs GJK on the shapes shrunk by the radii `of_a` and `of_b`, and returns the signed distance of the unshrunk
/// shapes. `first` is the support point along `heading`.
///
/// Fails if the shrunk shapes meet or the budget is spent. The error has the last tetrahedron, if that holds the
/// origin.
#[expect(clippy::result_large_err, reason = "it is inlined, and a box would allocate")]
#[inline(always)]
fn distance(pair: &Pair, [of_a, of_b]: [f64; 2], heading: DVec3, first: Vertex) -> Result<Answer, Option<[Vertex; 4]>> {
    let shrunk = |whole: Vertex, direction: DVec3| Vertex {
        point: whole.point - (of_a + of_b) * direction,
        on_a: whole.on_a - of_a * direction,
        ..whole
    };
    // The simplex refers to its vertices by their place in this list, because moving them costs more than its sums.
    let mut vertices = ArrayVec::<Vertex, { BUDGET as usize + 1 }>::new();
    vertices.push(shrunk(first, heading));
    let mut part = ReducedSimplex { older: [0; 2], weights: [0.0; 2], len: 1, nearest: vertices[0].point };
    for moves in 0..BUDGET {
        let (toward, upper) = direction_and_length(-part.nearest);
        if upper <= 2.0 * pair.contact_margin() + LEAST_DISTANCE {
            break;
        }
        let newest = vertices.len() - 1;
        let found = shrunk(support(pair, -part.nearest, toward, &vertices[newest]), toward);
        let (gap, reach) = (upper - of_a - of_b, found.point.dot(toward));
        if upper + reach <= pair.least_gain_at(gap) && reach < 0.0 {
            let [new, p, q] = [newest, part.older[0], part.older[1]].map(|place| vertices[place].on_a);
            let on_a = new + part.weights[0] * (p - new) + part.weights[1] * (q - new);
            return Ok(answer(gap, [on_a + of_a * toward, on_a - part.nearest - of_b * toward], toward, moves));
        }
        let (new, [p, q]) = (found.point, part.older);
        let spoke = |place: usize| Spoke { place, along: vertices[place].point - new };
        part = match part.len {
            1 => on_edge(new, spoke(newest)),
            2 => on_triangle(new, spoke(newest), spoke(p)),
            _ => on_tetrahedron(new, spoke(newest), spoke(p), spoke(q))
                .ok_or_else(|| Some([found, vertices[newest], vertices[p], vertices[q]]))?,
        };
        vertices.push(found);
    }
    Err(None)
}

/// [`Pair::support`] along `direction`, whose unit vector is `unit`.
///
/// Ellipsoids and cylinders take a direction of any length. Their support points therefore need not wait for the square
/// root and the division behind `unit`, which the processor works on at the same time.
#[inline(always)]
fn support(pair: &Pair, direction: DVec3, unit: DVec3, last: &Vertex) -> Vertex {
    if let (Some(a), Some(b)) = (&pair.a.curve, &pair.b.curve)
        && let Some(on_a) = a.built_in_support(direction)
        && let Some(on_b) = b.built_in_support(pair.b_to_a.unrotate(-direction))
    {
        return Vertex {
            point: on_a - pair.b_to_a.point_to_world(on_b),
            on_a,
            corners: [0; 2],
            number: last.number + 1,
        };
    }
    pair.support(unit, last, &mut None)
}

/// The part of a simplex nearest the origin. The newest vertex is always in it.
struct ReducedSimplex {
    /// The places of the other vertices, of which the first `len - 1` count.
    older: [usize; 2],
    /// The weight of each older vertex in `nearest`. The newest vertex has the rest.
    weights: [f64; 2],
    len: usize,
    nearest: DVec3,
}

/// An edge of the simplex, from the newest vertex to the older one at `place`.
#[derive(Clone, Copy)]
struct Spoke {
    place: usize,
    along: DVec3,
}

/// The part of a segment nearest the origin, given that it includes the newest vertex.
#[inline(always)]
fn on_edge(new: DVec3, Spoke { place, along }: Spoke) -> ReducedSimplex {
    let (projection, square) = (-new.dot(along), along.length_squared());
    if projection <= 0.0 {
        return ReducedSimplex { older: [place; 2], weights: [0.0; 2], len: 1, nearest: new };
    }
    let fraction = if projection < square { projection / square } else { 1.0 };
    ReducedSimplex { older: [place; 2], weights: [fraction, 0.0], len: 2, nearest: new + fraction * along }
}

/// The part of a triangle nearest the origin, given that it includes the newest vertex.
#[inline(always)]
fn on_triangle(new: DVec3, p: Spoke, q: Spoke) -> ReducedSimplex {
    let normal = p.along.cross(q.along);
    let across = new.cross(normal);
    let (of_p, of_q) = (q.along.dot(across), -p.along.dot(across));
    if of_p > 0.0 && of_q > 0.0 {
        let scale = 1.0 / normal.length_squared().max(of_p + of_q);
        let (of_p, of_q) = (of_p * scale, of_q * scale);
        let nearest = new + of_p * p.along + of_q * q.along;
        return ReducedSimplex { older: [p.place, q.place], weights: [of_p, of_q], len: 3, nearest };
    }
    on_edge(new, if of_q <= 0.0 && (of_p > 0.0 || p.along.dot(new) < 0.0) { p } else { q })
}

/// The part of a tetrahedron nearest the origin, given that it includes the newest vertex. Returns `None` if the
/// tetrahedron holds the origin.
#[inline(always)]
fn on_tetrahedron(new: DVec3, p: Spoke, q: Spoke, r: Spoke) -> Option<ReducedSimplex> {
    let mut best: Option<ReducedSimplex> = None;
    for (first, second, third) in [(p, q, r), (q, r, p), (r, p, q)] {
        let normal = first.along.cross(second.along);
        if normal.dot(new) * normal.dot(third.along) >= 0.0 {
            let part = on_triangle(new, first, second);
            if part.len == 3 {
                return Some(part);
            }
            if best.as_ref().is_none_or(|best| part.nearest.length_squared() < best.nearest.length_squared()) {
                best = Some(part);
            }
        }
    }
    best
}
