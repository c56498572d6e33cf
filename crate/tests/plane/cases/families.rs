//! The kinds of pair that are tested.

use super::outlines::{self, Points};
use super::random::{Random, direction};
use super::{corners, shape};
use glam::DVec2;

/// A named kind of pair, with the function that makes the points of a random pair of that kind.
#[derive(Clone, Copy)]
pub struct Family {
    pub name: &'static str,
    pub(super) build: fn(&mut Random) -> [Points; 2],
}

const fn family(name: &'static str, build: fn(&mut Random) -> [Points; 2]) -> Family {
    Family { name, build }
}

pub const ORDINARY: Family = family("ordinary", |random| scattered(random, outlines::ordinary));

pub const DEGENERATE: &[Family] = &[
    family("aligned boxes", |random| nudged(random, outlines::grid_box)),
    family("grid shapes", |random| nudged(random, outlines::on_grid)),
    family("parallel edges", |random| edge_to_edge(random, outlines::ordinary)),
    family("parallel edges of any shapes", |random| edge_to_edge(random, outlines::any)),
    family("tip on a slanted edge", |random| tip_to_outline(random, outlines::ordinary)),
    family("tip on any shape", |random| tip_to_outline(random, outlines::any)),
    family("shared centres", shared_centres),
    family("identical shapes", identical),
    family("points and segments", |random| in_any_arrangement(random, outlines::point_or_segment)),
    family("collinear segments", |random| in_line(random, |random| vec![DVec2::ZERO, random.point(1.0) * DVec2::X])),
    family("slivers", |random| in_any_arrangement(random, outlines::sliver)),
    family("slivers in line", |random| in_line(random, outlines::sliver)),
    family("almost collinear vertices", |random| in_any_arrangement(random, outlines::almost_collinear)),
    family("almost repeated vertices", |random| in_any_arrangement(random, outlines::almost_repeated)),
    family("very different sizes", |random| in_any_arrangement(random, of_any_size)),
    family("any two shapes", |random| scattered(random, outlines::any)),
    family("many vertices", |random| in_any_arrangement(random, many_sided)),
];

/// A function that makes the points of one random shape.
type ShapeMaker = fn(&mut Random) -> Points;

/// The points of a shape of any kind, which half the time is shrunk by a factor of up to 1e20.
fn of_any_size(random: &mut Random) -> Points {
    let size = if random.one_in(2) { 1.0 } else { random.magnitude(-20.0, 0.0) };
    outlines::any(random).into_iter().map(|point| point * size).collect()
}

/// From 10 to about 200 random points on an ellipse.
fn many_sided(random: &mut Random) -> Points {
    let count = random.magnitude(1.0, 2.3) as usize;
    outlines::ellipse(random, count)
}

/// Rotates `points` by the angle whose cosine and sine are in `rotation`, and then adds `shift`.
fn moved(points: &[DVec2], rotation: DVec2, shift: DVec2) -> Points {
    points.iter().map(|&point| rotation.rotate(point) + shift).collect()
}

/// Two shapes from `make_shape`, placed in one of three ways: scattered, edge to edge, or with a tip on an edge.
fn in_any_arrangement(random: &mut Random, make_shape: ShapeMaker) -> [Points; 2] {
    random.pick(&[scattered, edge_to_edge, tip_to_outline])(random, make_shape)
}

/// Two shapes from `make_shape`, with the second rotated and moved at random.
fn scattered(random: &mut Random, make_shape: ShapeMaker) -> [Points; 2] {
    [make_shape(random), moved(&make_shape(random), direction(random.angle()), random.point(2.5))]
}

/// Two shapes from `make_shape`, with the second moved by a tiny amount half the time.
fn nudged(random: &mut Random, make_shape: ShapeMaker) -> [Points; 2] {
    let shift = if random.one_in(2) { DVec2::ZERO } else { DVec2::new(random.tiny(), random.tiny()) };
    [make_shape(random), moved(&make_shape(random), DVec2::X, shift)]
}

/// A random point on the boundary of the hull of `points`, often at or near a vertex, and the unit direction of its
/// edge.
fn random_boundary_point(random: &mut Random, points: &[DVec2]) -> (DVec2, DVec2) {
    let hull = corners(&shape(points));
    let index = random.below(hull.len());
    let span = hull[(index + 1) % hull.len()] - hull[index];
    let (anywhere, near_vertex) = (random.between(0.0, 1.0), random.tiny());
    let along = random.pick(&[anywhere, anywhere, near_vertex, 1.0 + near_vertex]);
    (hull[index] + along * span, span.normalize_or(DVec2::X))
}

/// A random gap to leave between two shapes. It is usually tiny or zero, and is negative for an overlap.
fn random_gap(random: &mut Random) -> f64 {
    if random.one_in(6) { random.between(-0.2, 1.0) } else { random.tiny() }
}

/// Two shapes from `make_shape`, with an edge of the second facing an edge of the first across a random gap. The two
/// edges are parallel or almost so.
fn edge_to_edge(random: &mut Random, make_shape: ShapeMaker) -> [Points; 2] {
    let (a, b) = (make_shape(random), make_shape(random));
    let ((on_a, along_a), (on_b, along_b)) = (random_boundary_point(random, &a), random_boundary_point(random, &b));
    let opposed = -DVec2::new(along_b.dot(along_a), along_b.perp_dot(along_a));
    let rotation = direction(random.tiny()).rotate(opposed);
    let target = on_a - random_gap(random) * along_a.perp();
    [a, moved(&b, rotation, target - rotation.rotate(on_b))]
}

/// Two shapes from `make_shape`, with a vertex of the second facing the boundary of the first across a random gap.
fn tip_to_outline(random: &mut Random, make_shape: ShapeMaker) -> [Points; 2] {
    let (a, b) = (make_shape(random), moved(&make_shape(random), direction(random.angle()), DVec2::ZERO));
    let (on_a, along) = random_boundary_point(random, &a);
    let inward = along.perp();
    let tip = *b.iter().max_by(|p, q| p.dot(inward).total_cmp(&q.dot(inward))).unwrap();
    let from_tip = moved(&b, DVec2::X, -tip);
    [a, moved(&from_tip, DVec2::X, on_a - random_gap(random) * inward)]
}

/// Two shapes that are each symmetric about the origin.
fn shared_centres(random: &mut Random) -> [Points; 2] {
    [(); 2].map(|()| {
        let (half, size) = (outlines::any(random), random.pick(&[0.5, 1.0]));
        half.iter().flat_map(|&point| [size * point, -size * point]).collect()
    })
}

/// A shape and its copy, which half the time is rotated and moved by a tiny amount.
fn identical(random: &mut Random) -> [Points; 2] {
    let a = outlines::any(random);
    let (angle, shift) = (random.tiny(), random.tiny());
    let b = if random.one_in(2) { a.clone() } else { moved(&a, direction(angle), random.point(shift)) };
    [a, b]
}

/// Two shapes from `make_shape` that lie along the x axis or almost so: overlapping, apart, or end to end.
fn in_line(random: &mut Random, make_shape: ShapeMaker) -> [Points; 2] {
    let (a, b) = (make_shape(random), make_shape(random));
    let end_of_a = a.iter().fold(f64::MIN, |end, point| end.max(point.x));
    let start_of_b = b.iter().fold(f64::MAX, |start, point| start.min(point.x));
    let along = if random.one_in(2) { end_of_a - start_of_b + random.tiny() } else { random.between(-3.0, 3.0) };
    let (angle, across) = if random.one_in(2) { (0.0, 0.0) } else { (random.tiny(), random.tiny()) };
    [a, moved(&b, direction(angle), DVec2::new(along, across))]
}
