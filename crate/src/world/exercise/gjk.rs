//! Follows GJK in whole numbers, to see whether it leaves a student any choice.

use glam::DVec2;

/// The moves of the distance form. `None` if a step has two right answers, or the shapes are not apart.
///
/// A run that ends on an edge has that edge's two ends tied in its last search, so only one that ends on a point counts.
pub(super) fn distance_moves(shapes: &[Vec<DVec2>; 2], axis: DVec2) -> Option<u32> {
    let (mut simplex, mut moves) = ([support(shapes, axis)?; 2], 0);
    loop {
        let found = support(shapes, to_origin(simplex))?;
        if simplex == [found; 2] {
            return Some(moves);
        }
        let Reduced::To(part) = reduce(simplex, found)? else { return None };
        (simplex, moves) = (part, moves + 1);
    }
}

/// The moves of the yes-or-no form, and its verdict. `None` if a step has two right answers.
pub(super) fn intersection_moves(shapes: &[Vec<DVec2>; 2], axis: DVec2) -> Option<(u32, bool)> {
    // A student could rightly stop at a first point that falls short of the origin.
    let first = support(shapes, axis).filter(|first| first.dot(axis) > 0.0)?;
    let (mut simplex, mut moves) = ([first; 2], 0);
    loop {
        let direction = to_origin(simplex);
        let found = support(shapes, direction)?;
        let reach = found.dot(direction);
        if reach <= 0.0 {
            return (reach < 0.0).then_some((moves, false));
        }
        moves += 1;
        let Reduced::To(part) = reduce(simplex, found)? else { return Some((moves, true)) };
        simplex = part;
    }
}

/// The two ends of an edge, or one point twice.
type Simplex = [DVec2; 2];

enum Reduced {
    To(Simplex),
    HoldsOrigin,
}

/// The farthest point of A − B along `direction`, unless two vertices tie.
fn support([a, b]: &[Vec<DVec2>; 2], direction: DVec2) -> Option<DVec2> {
    let farthest = |polygon: &[DVec2], direction: DVec2| {
        let (mut best, mut height) = (None, f64::MIN);
        for &vertex in polygon {
            let own = vertex.dot(direction);
            if own >= height {
                (best, height) = ((own > height).then_some(vertex), own);
            }
        }
        best
    };
    Some(farthest(a, direction)? - farthest(b, -direction)?)
}

fn to_origin([p, q]: Simplex) -> DVec2 {
    if p == q { -p } else { (q - p).perp() * p.perp_dot(q).signum() }
}

/// Adds a point that is nearer the origin. `None` if the origin is on the line of an edge, or of a region's boundary.
fn reduce([p, q]: Simplex, new: DVec2) -> Option<Reduced> {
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
    Some(if edges_facing_away == 2 { Reduced::HoldsOrigin } else { Reduced::To(kept) })
}
