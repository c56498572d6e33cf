//! The nearest way out for a body that is deep inside a shape with parts.
//!
//! B is tried at ever greater offsets in a few directions, until it is free. From there it slides back towards where it
//! was, along the surfaces that it meets (Je and others 2012). The contact where it stops gives the points and normals.

use super::{NearParts, PartPoint, larger_side};
use crate::error::Result;
use crate::geometry::space::vector::direction_and_length;
use crate::query::compound::convex::Convex;
use crate::query::compound::distance::closest_parts;
use crate::query::compound::hierarchy::Hierarchy;
use crate::query::compound::impact::first_impact;
use crate::query::compound::ray::first_hit;
use crate::query::impact::ImpactOptions;
use crate::query::impact::space::Velocity;
use crate::query::ray::Ray;
use crate::query::{Algorithm, Options};
use glam::DVec3;

/// Each round of tries is this many times as far out as the last.
const GROWTH: f64 = 1.25;
/// A free offset within this cosine of a way out that is known, which is about 50°, would only lead to it again.
const SAME_WAY: f64 = 0.64;
/// A sliding body stays clear of the surface by this fraction of its offset, so that it passes over seams.
const SKIN: f64 = 1e-4;
/// A way out that takes the body's centre through a surface counts as this many times its length, so that a body which is
/// sunk into a sheet comes back out on its own side.
const CROSSING_PENALTY: f64 = 2.0;
/// A move is long if it is at least this fraction of the body's size.
const LONG_MOVE: f64 = 0.25;
const MAX_SLIDES: usize = 24;
const PROJECTION_ROUNDS: usize = 64;

/// A unit normal, and the least height along it that an offset of B may have.
type Wall = (DVec3, f64);

/// An offset of B at which it is free, and at most `skin` from A.
#[derive(Clone, Copy)]
struct Exit {
    offset: DVec3,
    skin: f64,
}

/// The contact points at the nearest way out, with their gaps measured from where the shapes are now. There are none if
/// that way is longer than `farthest`. It is at least `depth` long.
pub(super) fn contact_at_exit<S: Convex>(
    shapes @ [a, b]: [&Hierarchy<S>; 2],
    margin: f64,
    depth: f64,
    farthest: f64,
) -> Result<Vec<PartPoint>> {
    let Some(Exit { offset, skin }) = nearest_exit(shapes, depth, farthest)? else { return Ok(Vec::new()) };
    let mut points = NearParts::gather([a, &shifted(b, offset)], margin + 4.0 * skin)?.points();
    for point in points.iter_mut().map(|point| &mut point.result) {
        let (normal, gap) = (DVec3::from(point.normal), point.gap - offset.dot(point.normal.into()));
        // Only one of the two points can stay on its surface, and the ground's does.
        if larger_side(shapes) == 1 {
            point.point_a = (DVec3::from(point.point_b) - offset - gap * normal).into();
        }
        *point = point.with_gap(gap);
    }
    let gap = |place: usize| points[place].result.gap;
    let Some(least) = (0..points.len()).reduce(|least, each| if gap(each) < gap(least) { each } else { least }) else {
        return Ok(points);
    };
    points.swap(0, least);
    // The shapes intersect, so a least gap above zero is only rounding.
    points[0].result = points[0].result.with_gap(points[0].result.gap.min(0.0));
    points.retain(|point| point.result.gap <= margin);
    Ok(points)
}

/// The velocity that moves a shape by `offset` in a unit of time.
fn moving_by(offset: DVec3) -> Velocity {
    Velocity { linear: offset.into(), ..Velocity::default() }
}

fn shifted<S: Convex>(shape: &Hierarchy<S>, offset: DVec3) -> Hierarchy<S> {
    shape.moved(moving_by(offset), 1.0)
}

fn length(vector: DVec3) -> f64 {
    direction_and_length(vector).1
}

fn nearest_exit<S: Convex>(shapes @ [a, b]: [&Hierarchy<S>; 2], depth: f64, farthest: f64) -> Result<Option<Exit>> {
    let (ground, body) = (shapes[larger_side(shapes)], shapes[1 - larger_side(shapes)]);
    // These point from the centre of a square or a cube to its sides and corners, and turn with the ground. The sign makes
    // the body try the same ways in the same order, whether it is A or B.
    let sign = if larger_side(shapes) == 0 { 1.0 } else { -1.0 };
    let directions: Vec<DVec3> = (1..3u32.pow(S::DIMENSION))
        .map(|digits| DVec3::from([1, 3, 9].map(|place| [0.0, 1.0, -1.0][(digits / place % 3) as usize])))
        .map(|direction| S::rotate(&ground.pose, sign * direction.normalize()))
        .collect();
    // A first try that is too far costs nothing, as the slide brings it back.
    let least_skin = 1024.0 * (a.rounding() + b.rounding()) + f64::MIN_POSITIVE;
    let mut radius = (GROWTH * depth).max(1e-3 * body.size(body.root())).max(1e3 * least_skin);
    let (mut exits, mut overlapping): (Vec<Exit>, _) = (Vec::new(), None);
    let mut best: Option<(f64, Exit)> = None;
    // The nearest way out may lie between two directions, and so be found only a round after a longer one.
    while radius <= best.map_or(farthest, |(cost, _)| cost * GROWTH.powi(2)) {
        for &direction in &directions {
            if exits.iter().any(|exit| direction_and_length(exit.offset).0.dot(direction) > SAME_WAY) {
                continue;
            }
            let tried = [a, &shifted(b, radius * direction)];
            let found = closest_parts(tried, Options::new(Algorithm::GjkIntersection), overlapping, None)?;
            if found.result.intersecting {
                overlapping = Some(found.parts);
            } else {
                let exit = slide_back(shapes, radius * direction, (SKIN * radius).max(least_skin))?;
                let cost = cost(shapes, exit.offset)?;
                best = best.filter(|&(least, _)| least <= cost).or(Some((cost, exit)));
                exits.push(exit);
            }
        }
        radius *= GROWTH;
    }
    Ok(best.map(|(_, exit)| exit))
}

/// How long a way out counts as, when B moves by `offset`.
fn cost<S: Convex>(shapes: [&Hierarchy<S>; 2], offset: DVec3) -> Result<f64> {
    let (ground, (direction, length)) = (larger_side(shapes), direction_and_length(offset));
    let origin = shapes[1 - ground].centre(shapes[1 - ground].root());
    let path = Ray { origin, direction: if ground == 0 { direction } else { -direction }, max_distance: length };
    let is_crossing = length > 0.0 && first_hit(shapes[ground], &path)?.is_some_and(|hit| hit.distance > 0.0);
    Ok(if is_crossing { CROSSING_PENALTY * length } else { length })
}

/// Whether a short move of B would leave none of these points' gaps negative. If not, the body is wedged, or on both
/// sides of a sheet. A long move must also part the shapes, or a body in a tight hole could be sent round it for ever.
pub(super) fn has_plain_way_out<S: Convex>(
    shapes @ [a, b]: [&Hierarchy<S>; 2],
    points: &[(DVec3, f64)],
    depth: f64,
) -> Result<bool> {
    let walls: Vec<_> = points.iter().map(|&(normal, gap)| (normal, -gap)).collect();
    let (offset, body) = (nearest_allowed(&walls), shapes[1 - larger_side(shapes)]);
    let is_allowed = walls.iter().all(|&(normal, height)| normal.dot(offset) >= height - 0.01 * depth);
    if !is_allowed || length(offset) > 2.0 * depth {
        return Ok(false);
    }
    if depth < LONG_MOVE * body.size(body.root()) {
        return Ok(true);
    }
    // The move goes a little too far, as the offset itself may leave the shapes touching.
    let moved = [a, &shifted(b, 1.02 * offset)];
    Ok(!closest_parts(moved, Options::new(Algorithm::GjkIntersection), None, None)?.result.intersecting)
}

/// Moves B from the free `offset` towards no offset, sliding along A, until it can get no nearer.
fn slide_back<S: Convex>(shapes: [&Hierarchy<S>; 2], mut offset: DVec3, skin: f64) -> Result<Exit> {
    let mut walls = Vec::new();
    for _ in 0..MAX_SLIDES {
        let target = nearest_allowed(&walls);
        if !walls.is_empty() && length(target) > length(offset) - 1e-2 * skin {
            break;
        }
        match advance(shapes, &mut offset, target, skin)? {
            Some(wall) => walls.push(wall),
            // The walls may have ended on the way here.
            None => walls.clear(),
        }
    }
    // The last slide may have left a curved surface, and B must end at one that keeps it out.
    advance(shapes, &mut offset, DVec3::ZERO, skin)?;
    Ok(Exit { offset, skin })
}

/// Moves B's `offset` towards `target`, and stops it `skin` short of the first wall, which it returns.
fn advance<S: Convex>(
    [a, b]: [&Hierarchy<S>; 2],
    offset: &mut DVec3,
    target: DVec3,
    skin: f64,
) -> Result<Option<Wall>> {
    let (path, options) = (target - *offset, ImpactOptions::until(1.0).margin(0.25 * skin));
    let hit = first_impact([a, &shifted(b, *offset)], [Velocity::default(), moving_by(path)], options)?.result;
    let Some((time, normal)) = hit.time.zip(hit.normal.map(DVec3::from)) else {
        *offset = target;
        return Ok(None);
    };
    let wall = (normal, normal.dot(*offset + time * path) + 0.75 * skin);
    *offset += path * (time - 0.75 * skin / path.dot(normal).abs()).max(0.0);
    Ok(Some(wall))
}

/// The shortest offset that is beyond all the walls, by Hildreth's method.
fn nearest_allowed(walls: &[Wall]) -> DVec3 {
    let (mut offset, mut pushes) = (DVec3::ZERO, vec![0.0; walls.len()]);
    for _ in 0..PROJECTION_ROUNDS {
        for (&(normal, height), push) in walls.iter().zip(&mut pushes) {
            let change = (height - normal.dot(offset)).max(-*push);
            (offset, *push) = (offset + change * normal, *push + change);
        }
    }
    offset
}
