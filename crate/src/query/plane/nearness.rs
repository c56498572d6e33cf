//! A query for the distance alone. Proving that two shapes overlap takes far less work than finding their depth.

use super::lin_canny::{self, Budget};
use super::{Pair, auto};
use crate::error::Result;
use crate::geometry::exact::turn;
use crate::geometry::{Feature, Shape};
use crate::query::{Options, Stop, shared_query};
use glam::DVec2;

/// The distance between two shapes, with no depth if they overlap.
pub(crate) struct Nearness {
    /// Zero if the shapes intersect.
    pub distance: f64,
    /// The closest points in world coordinates, if the shapes are apart.
    pub points: [DVec2; 2],
    /// Where to start next time. On overlap these are the features that showed it, and they usually do so again.
    pub features: Option<[Feature; 2]>,
    pub iterations: u32,
    pub stop: Stop,
}

/// Finds the distance between two shapes, without paying for the depth of small polygons that overlap.
///
/// `start` is an earlier result's `features`, and is ignored if the shapes no longer have them.
pub(crate) fn nearness(a: &Shape, b: &Shape, start: Option<[Feature; 2]>) -> Result<Nearness> {
    let start = start.filter(|&[on_a, on_b]| a.polygon.has(on_a) && b.polygon.has(on_b));
    if a.is_polygon() && b.is_polygon() && a.polygon.len() + b.polygon.len() <= auto::FEW_VERTICES {
        let pair = Pair::new(a, b);
        let start = start.unwrap_or_else(|| auto::guess(&pair, &mut ()));
        match lin_canny::walk(&pair, start, Budget::until_contact(&pair), &mut ()) {
            Ok(answer) if answer.stop == Stop::Converged => {
                let points = [a.pose.point_to_world(answer.points[0]), a.pose.point_to_world(answer.points[1])];
                return Ok(Nearness {
                    distance: answer.gap,
                    points,
                    features: Some(answer.features),
                    iterations: answer.iterations,
                    stop: Stop::Converged,
                });
            }
            Err(met) if shows_overlap(a, b, met.features) => {
                return Ok(Nearness {
                    distance: 0.0,
                    points: [DVec2::ZERO; 2],
                    features: Some(met.features),
                    iterations: met.moves,
                    stop: Stop::Converged,
                });
            }
            _ => {}
        }
    }
    by_whole_query(a, b, start)
}

/// Gets the [`Nearness`] from an ordinary query, for the cases that a walk alone does not settle.
#[inline(never)]
fn by_whole_query(a: &Shape, b: &Shape, start: Option<[Feature; 2]>) -> Result<Nearness> {
    let renumber = |features| Pair::new(a, b).renumber(features);
    let found = shared_query(a, b, Options::default().start(start.map(renumber)))?;
    let points = [found.point_a, found.point_b].map(|point| point.unwrap_or_default().into());
    Ok(Nearness {
        distance: found.distance.unwrap_or(0.0),
        points,
        features: found.features.map(renumber),
        iterations: found.iterations,
        stop: found.stop,
    })
}

/// Whether these features prove exactly that the polygons overlap. Two edges do if they cross, or if an end of one is
/// strictly inside the other polygon. A vertex does if it is strictly inside, and of two vertices only A's is tried.
fn shows_overlap(a: &Shape, b: &Shape, [on_a, on_b]: [Feature; 2]) -> bool {
    let (i, j) = (on_a.index(), on_b.index());
    let (p, q) =
        ([a.world_point(i), a.world_point(a.polygon.after(i))], [b.world_point(j), b.world_point(b.polygon.after(j))]);
    match (on_a, on_b) {
        (Feature::Edge(_), Feature::Edge(_)) => {
            (straddles(p, q) && straddles(q, p))
                || q.into_iter().any(|end| strictly_contains(a, end))
                || p.into_iter().any(|end| strictly_contains(b, end))
        }
        (Feature::Edge(_), _) => strictly_contains(a, q[0]),
        _ => strictly_contains(b, p[0]),
    }
}

/// Whether `p` and `q` lie strictly on opposite sides of the line through `from` and `to`.
#[inline]
fn straddles([from, to]: [DVec2; 2], [p, q]: [DVec2; 2]) -> bool {
    // A product that underflows only costs the shortcut.
    turn(from, to, p) * turn(from, to, q) < 0.0
}

/// Whether a point of the world is strictly inside a polygon, by an exact test.
#[inline(never)]
fn strictly_contains(shape: &Shape, point: DVec2) -> bool {
    let mut from = shape.world_point(shape.polygon.len() - 1);
    shape.polygon.corners.iter().all(|corner| {
        let to = shape.pose.point_to_world(corner.point);
        turn(std::mem::replace(&mut from, to), to, point) > 0.0
    })
}
