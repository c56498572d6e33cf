//! Follows GJK in whole numbers, to see whether it leaves a student any choice.

use super::difference::{is_whole_edge, unique_support};
use glam::DVec2;

/// The last simplex of a search for the distance.
pub(super) enum Ending {
    Point,
    /// An edge of A − B. Its two ends tie in the last search, but the test that stops the run gives 0 for either.
    Edge(PointOrEdge),
    /// A triangle round the origin.
    Triangle([DVec2; 3]),
}

/// The number of moves that GJK takes to find the distance when its first search is along `axis`, and how it ends.
/// `None` if a move has two right answers.
pub(super) fn distance_moves(shapes: &[Vec<DVec2>; 2], axis: DVec2) -> Option<(u32, Ending)> {
    let (mut simplex, mut moves) = ([unique_support(shapes, axis)?; 2], 0);
    loop {
        let ([p, q], direction) = (simplex, direction_to_origin(simplex));
        let Some(found) = unique_support(shapes, direction) else {
            return (p != q && is_whole_edge(shapes, p, direction)).then_some((moves, Ending::Edge(simplex)));
        };
        if simplex == [found; 2] {
            return Some((moves, Ending::Point));
        }
        moves += 1;
        let ReducedSimplex::To(part) = reduce(simplex, found)? else {
            return Some((moves, Ending::Triangle([p, q, found])));
        };
        simplex = part;
    }
}

/// The number of moves that the yes-or-no form of GJK takes when its first search is along `axis`, and whether the
/// shapes intersect. `None` if a step has two right answers.
pub(super) fn intersection_moves(shapes: &[Vec<DVec2>; 2], axis: DVec2) -> Option<(u32, bool)> {
    // A student could rightly stop at a first point that falls short of the origin.
    let first = unique_support(shapes, axis).filter(|first| first.dot(axis) > 0.0)?;
    let (mut simplex, mut moves) = ([first; 2], 0);
    loop {
        let direction = direction_to_origin(simplex);
        let found = unique_support(shapes, direction)?;
        let height = found.dot(direction);
        if height <= 0.0 {
            return (height < 0.0).then_some((moves, false));
        }
        moves += 1;
        let ReducedSimplex::To(part) = reduce(simplex, found)? else { return Some((moves, true)) };
        simplex = part;
    }
}

/// A simplex between moves: the two ends of an edge, or one point twice.
type PointOrEdge = [DVec2; 2];

/// What is left of a simplex after a new point is added: the part nearest the origin, or a triangle round the origin.
enum ReducedSimplex {
    To(PointOrEdge),
    HoldsOrigin,
}

/// The next search direction, from the simplex toward the origin. It is not normalised, so its coordinates stay whole.
fn direction_to_origin([p, q]: PointOrEdge) -> DVec2 {
    if p == q { -p } else { (q - p).perp() * p.perp_dot(q).signum() }
}

/// Adds the support point `new` to the simplex, and keeps the part that is nearest the origin. `None` if the origin is
/// on the line of an edge, or on the line of a Voronoi region's boundary.
fn reduce([p, q]: PointOrEdge, new: DVec2) -> Option<ReducedSimplex> {
    let (mut kept, mut edges_facing_away) = ([new; 2], 0);
    for (old, other) in [(p, q), (q, p)] {
        let edge = new - old;
        let (origin_side, past_old, before_new) = (old.perp_dot(new), -old.dot(edge), new.dot(edge));
        if origin_side == 0.0 || past_old == 0.0 || before_new == 0.0 {
            return None;
        }
        if origin_side * edge.perp_dot(other - old) > 0.0 {
            edges_facing_away += 1;
        } else if past_old > 0.0 && before_new > 0.0 {
            kept = [old, new];
        }
    }
    Some(if edges_facing_away == 2 { ReducedSimplex::HoldsOrigin } else { ReducedSimplex::To(kept) })
}
