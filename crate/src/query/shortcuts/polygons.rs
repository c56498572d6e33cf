//! The depth of two polygons, by a walk along the sides of A − B and a proof that it has found the nearest.
//!
//! The walk ends on a side that the origin projects onto, at some distance r. That is only a local minimum. It is the
//! depth if A − B holds the whole disc of radius r, which a few of its points are usually enough to show. On small
//! polygons it is quicker to measure every side.

use crate::geometry::Feature::{self, Edge, Vertex};
use crate::geometry::{PackedFeatures, Polygon, Pose, Shape, vector::outward_normal};
use crate::query::plane::{Answer, Pair, aim::aim, auto};
use crate::query::{PackedProximity, Stop};
use glam::DVec2;

/// Beyond this many moves and support points, a pass over all the edges is the better bet.
const BUDGET: u32 = 96;
/// Up to this many vertices in the two polygons, measuring every side is the quickest proof of a deep overlap.
const FEW_SIDES: u32 = 16;
/// An overlap along the line between the centres counts as deep if it is over this fraction of their distance.
const DEEP: f64 = 0.3;
/// A slope below this may be due to rounding.
const LEVEL: f64 = 4.0 * f64::EPSILON;
/// Fourth powers of smaller lengths underflow.
const LEAST_DEPTH: f64 = 1e-60;

/// A side of A − B, which is the difference of one polygon's edge and the other's vertex.
#[derive(Clone, Copy)]
struct DifferenceSide {
    is_of_a: bool,
    edge: u32,
    vertex: u32,
}

/// What follows from examining one side of A − B.
enum SideOutcome {
    MoveTo(DifferenceSide),
    Proved(Answer),
    GiveUp,
}

/// A side of A − B that the origin projects onto, from inside. Its distance is a local minimum of the depth.
struct LocalMinimum {
    /// The side's ends, counter-clockwise.
    ends: [DVec2; 2],
    answer: Answer,
}

impl DifferenceSide {
    /// The side that a feature of A and a feature of B make, if either is an edge.
    #[inline(always)]
    fn between(features: [Feature; 2]) -> Option<Self> {
        match features {
            [Edge(edge), other] => Some(Self { is_of_a: true, edge, vertex: other.index() }),
            [Vertex(vertex), Edge(edge)] => Some(Self { is_of_a: false, edge, vertex }),
            _ => None,
        }
    }

    /// The vertices of A and B whose difference is the corner at which this side starts.
    #[inline(always)]
    fn first_corner(self) -> [u32; 2] {
        if self.is_of_a { [self.edge, self.vertex] } else { [self.vertex, self.edge] }
    }
}

/// The depth at `features`, if they still make the nearest side of A − B and a quick proof shows it. This is the first
/// round of [`try_depth`], for inlining into the caller.
#[inline(always)]
pub(super) fn confirm_depth(pair: &Pair, features: [Feature; 2]) -> Option<Answer> {
    let side = DifferenceSide::between(features)?;
    if pair.a.polygon.has_flat_corner || pair.b.polygon.has_flat_corner {
        return None;
    }
    let found = local_minimum(pair, side).ok()?;
    let is_proved = triangle_holds_disc(pair, &found)
        || (is_small(pair) && disc_radius(pair, &found) <= nearest_side(pair, side.first_corner()).1);
    is_proved.then_some(found.answer)
}

/// Stores the depth of two polygons in `result`, if they clearly overlap and a short walk proves it. Otherwise it
/// returns `None`, and may leave features in `start` that spare `auto` its own guess.
pub(in crate::query) fn try_depth(
    a: &Shape,
    b: &Shape,
    start: &mut PackedFeatures,
    result: &mut PackedProximity,
) -> Option<()> {
    if a.polygon.has_flat_corner || b.polygon.has_flat_corner {
        return None;
    }
    let pair = &Pair::new(a, b);
    // The depth is known to be at least this, once every side has been measured.
    let mut lower_bound = None;
    let (mut side, mut moves) = match start.get() {
        Some(features) if !(a.polygon.has(features[0]) && b.polygon.has(features[1])) => return None,
        Some(features) => (DifferenceSide::between(pair.renumber(features))?, 0),
        None => (first_side(pair, start, &mut lower_bound)?, 1),
    };
    let mut spent = 0;
    while spent < BUDGET {
        let next = match side.is_of_a {
            true => examine_side(pair, DifferenceSide { is_of_a: true, ..side }, &mut lower_bound, &mut spent),
            false => examine_side(pair, DifferenceSide { is_of_a: false, ..side }, &mut lower_bound, &mut spent),
        };
        match next {
            SideOutcome::MoveTo(next) => (side, moves, spent) = (next, moves + 1, spent + 1),
            SideOutcome::Proved(answer) => {
                *result = pair.report(Answer { iterations: moves, ..answer }).into();
                return Some(());
            }
            SideOutcome::GiveUp => break,
        }
    }
    None
}

/// The side of A − B that a cold walk begins on, which faces along the line between the centres, or `None` if that line
/// shows a gap or a polygon is a lone point. For small polygons it leaves the facing vertices in `start`.
///
/// A deep overlap has many local minima. So on small polygons that overlap deeply, the walk begins on the nearest side
/// of all, whose distance goes in `lower_bound`.
fn first_side(pair: &Pair, start: &mut PackedFeatures, lower_bound: &mut Option<f64>) -> Option<DifferenceSide> {
    let (toward, vertices) = (pair.between_centres(), pair.a.polygon.len() + pair.b.polygon.len());
    let mut corners = if vertices <= auto::FEW_VERTICES {
        let guess = auto::guess(pair, &mut ());
        *start = PackedFeatures::new(Some(pair.renumber(guess)));
        [guess[0].index(), guess[1].index()]
    } else {
        pair.facing_corners(toward)
    };
    let point = difference(pair, corners);
    if point.dot(toward) <= 0.0 || pair.a.polygon.len().min(pair.b.polygon.len()) < 2 {
        return None;
    }
    if is_small(pair) && point.dot(toward) > DEEP * toward.length_squared() {
        let (side, distance) = nearest_side(pair, corners);
        *lower_bound = Some(distance);
        return Some(side);
    }
    if vertices > auto::MANY_VERTICES {
        corners = aim(pair, toward, &mut ()).0.map(Feature::index);
    }
    Some(side_from(pair, corners, toward.perp_dot(point) < 0.0))
}

/// A's vertex `i` minus B's vertex `j`, in A's frame.
fn difference(pair: &Pair, [i, j]: [u32; 2]) -> DVec2 {
    pair.a.polygon.corner(i).point - pair.b_to_a.point_to_world(pair.b.polygon.corner(j).point)
}

/// The side of A − B that leaves its corner `[i, j]`, counter-clockwise if `is_forward`, and otherwise clockwise.
#[inline(always)]
fn side_from(pair: &Pair, [i, j]: [u32; 2], is_forward: bool) -> DifferenceSide {
    let (of_a, of_b) = (pair.corner_a(i), pair.corner_b(j));
    let lead = if is_forward { of_a.outgoing.perp_dot(of_b.outgoing) } else { of_b.incoming.perp_dot(of_a.incoming) };
    // A lone point has no edge to offer.
    let is_of_a = lead <= 0.0 && pair.a.polygon.len() > 1;
    let (owner, corner, vertex) = if is_of_a { (pair.a, i, j) } else { (pair.b, j, i) };
    DifferenceSide { is_of_a, edge: if is_forward { corner } else { owner.polygon.before(corner) }, vertex }
}

/// Proves that `side` is the side of A − B nearest the origin, or finds a better side to try, or gives up. Each support
/// point that it needs is added to `spent`, and if it measures every side it sets the depth's `lower_bound`.
#[inline(always)]
fn examine_side(pair: &Pair, side: DifferenceSide, lower_bound: &mut Option<f64>, spent: &mut u32) -> SideOutcome {
    let found = match local_minimum(pair, side) {
        Ok(found) => found,
        Err(next) => return next,
    };
    let radius = disc_radius(pair, &found);
    let objection = if lower_bound.is_some_and(|bound| radius <= bound) || triangle_holds_disc(pair, &found) {
        None
    } else if lower_bound.is_none() && is_small(pair) {
        let (nearest, distance) = nearest_side(pair, side.first_corner());
        *lower_bound = Some(distance);
        (distance < radius).then_some(SideOutcome::MoveTo(nearest))
    } else {
        check_all_directions(pair, found.ends, found.answer.normal, -found.answer.gap, spent)
    };
    objection.unwrap_or(SideOutcome::Proved(found.answer))
}

/// Measures `side` if it is a local minimum of the depth. Otherwise the error says how the walk goes on.
#[inline(always)]
fn local_minimum(pair: &Pair, side: DifferenceSide) -> Result<LocalMinimum, SideOutcome> {
    let (own, other, edge, vertex) = match side.is_of_a {
        true => (&pair.a.polygon, &pair.b.polygon, pair.corner_a(side.edge), pair.corner_b(side.vertex)),
        false => (&pair.b.polygon, &pair.a.polygon, pair.corner_b(side.edge), pair.corner_a(side.vertex)),
    };
    let normal = outward_normal(edge.outgoing);
    if vertex.outgoing.dot(normal) < -LEVEL {
        return Err(SideOutcome::MoveTo(DifferenceSide { vertex: other.after(side.vertex), ..side }));
    }
    if vertex.incoming.dot(normal) > LEVEL {
        return Err(SideOutcome::MoveTo(DifferenceSide { vertex: other.before(side.vertex), ..side }));
    }
    let [start, end] = [edge.point - vertex.point, edge.next - vertex.point];
    let depth = start.dot(normal);
    if depth <= 2.0 * pair.contact_margin() + LEAST_DEPTH {
        return Err(SideOutcome::GiveUp);
    }
    let is_forward = end.dot(edge.outgoing) < -pair.rounding;
    if is_forward || start.dot(edge.outgoing) > pair.rounding {
        let corner = if is_forward { own.after(side.edge) } else { side.edge };
        let corners = if side.is_of_a { [corner, side.vertex] } else { [side.vertex, corner] };
        return Err(SideOutcome::MoveTo(side_from(pair, corners, is_forward)));
    }

    let foot = vertex.point + depth * normal;
    let (ends, normal, points, features) = match side.is_of_a {
        true => ([start, end], normal, [foot, vertex.point], [Edge(side.edge), Vertex(side.vertex)]),
        false => ([-start, -end], -normal, [vertex.point, foot], [Vertex(side.vertex), Edge(side.edge)]),
    };
    let answer = Answer { gap: -depth, points, normal, features, iterations: 0, stop: Stop::Converged };
    Ok(LocalMinimum { ends, answer })
}

/// The radius of the disc that A − B must hold for a local minimum to be the depth. It allows for rounding.
#[inline(always)]
fn disc_radius(pair: &Pair, found: &LocalMinimum) -> f64 {
    -found.answer.gap - 4.0 * pair.rounding
}

/// Whether the disc fits in the triangle that the side makes with the difference of the centres, which lies in A − B.
/// In shallow contact it nearly always does.
#[inline(always)]
fn triangle_holds_disc(pair: &Pair, found: &LocalMinimum) -> bool {
    let (centre, radius) = (-pair.between_centres(), disc_radius(pair, found));
    let clears = |from: DVec2, to: DVec2| {
        let area = from.perp_dot(to - from);
        area > 0.0 && area * area >= radius * radius * (to - from).length_squared()
    };
    clears(found.ends[1], centre) && clears(centre, found.ends[0])
}

/// Whether the polygons suit [`nearest_side`]: they have few vertices, and neither is a lone point, which has no edge.
#[inline(always)]
fn is_small(pair: &Pair) -> bool {
    let (of_a, of_b) = (pair.a.polygon.len(), pair.b.polygon.len());
    of_a + of_b <= FEW_SIDES && of_a > 1 && of_b > 1
}

/// The side of A − B whose line is nearest to the origin, and its distance. `from` is any corner of A − B.
#[inline(always)]
fn nearest_side(pair: &Pair, from: [u32; 2]) -> (DifferenceSide, f64) {
    measure_every_side(&pair.a.polygon, &pair.b.polygon, pair.b_to_a, from)
}

/// The body of [`nearest_side`], which takes the parts of the pair so that the caller's pair can stay in registers.
///
/// It goes once round A − B, merging the edges of the two polygons by direction. If rounding puts two edges in the wrong
/// order, one of them is measured against a vertex that is not the deepest. That can only lessen the distance, which is
/// therefore still a lower bound on the depth.
#[inline(never)]
fn measure_every_side(a: &Polygon, b: &Polygon, b_to_a: Pose, [mut i, mut j]: [u32; 2]) -> (DifferenceSide, f64) {
    let (mut of_a, mut of_b) = (a.corner(i), b.corner(j).transformed(&b_to_a));
    let (mut left_of_a, mut left_of_b) = (a.len(), b.len());
    let (mut nearest, mut least) = (DifferenceSide { is_of_a: true, edge: i, vertex: j }, f64::INFINITY);
    loop {
        let corner = of_a.point - of_b.point;
        if left_of_b > 0 && (left_of_a == 0 || of_a.outgoing.perp_dot(of_b.outgoing) > 0.0) {
            let distance = of_b.outgoing.perp_dot(corner);
            if distance < least {
                (nearest, least) = (DifferenceSide { is_of_a: false, edge: j, vertex: i }, distance);
            }
            (j, left_of_b) = (b.after(j), left_of_b - 1);
            of_b = b.corner(j).transformed(&b_to_a);
        } else if left_of_a > 0 {
            let distance = corner.perp_dot(of_a.outgoing);
            if distance < least {
                (nearest, least) = (DifferenceSide { is_of_a: true, edge: i, vertex: j }, distance);
            }
            (i, left_of_a) = (a.after(i), left_of_a - 1);
            of_a = a.corner(i);
        } else {
            return (nearest, least);
        }
    }
}

/// Checks that A − B reaches at least `depth` in every direction, and returns `None` if it does. Otherwise it returns a
/// nearer side to try, or gives up when the budget is spent.
///
/// It works round from both `ends` of the present side to the back. A point of A − B vouches for the directions up to
/// its tangent to the disc. The support point along that tangent's normal vouches for more, or else it lies on the way
/// to a nearer side.
#[inline(never)]
fn check_all_directions(
    pair: &Pair,
    ends: [DVec2; 2],
    normal: DVec2,
    depth: f64,
    spent: &mut u32,
) -> Option<SideOutcome> {
    let radius = depth - 4.0 * pair.rounding;
    let support = |direction: DVec2| {
        let corners = pair.facing_corners(direction);
        let point = difference(pair, corners);
        match point.dot(direction) < depth - 2.0 * pair.rounding {
            true => Err(SideOutcome::MoveTo(side_from(pair, corners, direction.perp_dot(point) < 0.0))),
            false => Ok(point),
        }
    };
    let mut march = || {
        let back = Some(-pair.between_centres()).filter(|centre| centre.dot(normal) < -2.0 * depth);
        let back = back.map_or_else(|| support(-normal), Ok)?;
        for (mut point, sense) in [(ends[0], -1.0), (ends[1], 1.0)] {
            loop {
                let (square, reach) =
                    (point.length_squared(), (point.length_squared() - radius * radius).max(0.0).sqrt());
                let tangent = (radius * point + sense * reach * point.perp()) * (1.0 / square);
                if back.dot(tangent) >= radius || sense * normal.perp_dot(tangent) < -0.5 {
                    break;
                }
                *spent += 1;
                point = if *spent < BUDGET { support(tangent)? } else { return Err(SideOutcome::GiveUp) };
            }
        }
        Ok(())
    };
    march().err()
}
