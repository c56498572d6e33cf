//! The expanding polytope algorithm in space (van den Bergen 2001). The plane's file explains the method.

use super::pair::{Answer, Pair, Vertex};
use super::simplex::{SimplexPoint, nearest};
use super::{ring, witness};
use crate::geometry::exact::signed_volume;
use crate::geometry::space::surface::ConvexSurface;
use crate::geometry::space::vector::{direction_and_length, perpendicular_direction_and_length, triangle_normal};
use crate::query::difference::probe;
use crate::query::events::Finding;
use crate::query::{Event, MaybeLog, Stop, Trace};
use glam::DVec3;
use std::{cmp::Reverse, collections::BinaryHeap};

/// Round a common axis, curved shapes tie in a whole ring of directions. After this many moves, [`ring`] takes over.
const MAX_PRECISE_MOVES: u32 = 400;
const LIMIT: u32 = 20_000;

/// Finds the penetration depth by expanding `simplex`, GJK's last, which is within rounding of the origin. `last` is
/// the latest vertex found, and `moves` is GJK's count.
pub(super) fn solve(pair: &Pair, simplex: &[Vertex], mut last: Vertex, mut moves: u32, trace: &mut MaybeLog) -> Answer {
    let mut vertices = simplex.to_vec();
    if let Some(across) = grow_to_tetrahedron(pair, &mut vertices, &mut last, trace) {
        // A − B is flat, so the least push across it parts the shapes.
        return Answer { iterations: moves, ..witness::answer(pair, simplex, DVec3::ZERO, across, 0.0) };
    }
    let limit = LIMIT + 16 * (pair.a.polytope.points.len() + pair.b.polytope.points.len()) as u32;
    let mut mesh = ConvexSurface::new(vertices.iter().map(|vertex| vertex.point).collect(), [0, 1, 2, 3]);
    let (mut queue, mut added, mut upper) = (BinaryHeap::new(), 0..4, f64::MAX);
    loop {
        for triangle in added {
            // Triangles in one plane tie on height. Counting the overshoot picks the one that holds the origin's foot.
            let (normal, depth, foot) = measure_triangle(&mesh, triangle);
            let overshoot = direction_and_length(foot.distance * foot.direction + depth * normal).1;
            queue.push(Reverse(((depth.abs() + overshoot).to_bits(), triangle)));
            trace.dots(24);
        }
        let triangle = loop {
            let Reverse((_, triangle)) = queue.pop().expect("each triangle is in the queue");
            if !mesh.triangles[triangle as usize].is_removed {
                break triangle;
            }
        };
        let (normal, depth, foot) = measure_triangle(&mesh, triangle);
        let corners = mesh.triangles[triangle as usize].corners.map(|corner| vertices[corner as usize]);
        last = pair.support(normal, &Vertex { number: last.number, ..corners[0] }, trace);
        let reach = last.point.dot(normal);
        upper = upper.min(reach);
        let tolerance = pair.least_gain_at(-depth);
        mesh.points.push(last.point);
        vertices.push(last);
        let point = vertices.len() as u32 - 1;
        let is_progress = reach - depth > tolerance && mesh.height(triangle, point) > 0.0;
        trace.record(|| {
            let finding = if is_progress { Finding::Progress } else { Finding::NothingBeyond };
            let bounds = [depth.max(0.0), upper.max(0.0)];
            Event::Expand(probe(&corners, normal, &last, finding, [reach - depth, tolerance], bounds))
        });

        if !is_progress || moves >= limit {
            let stop = if is_progress { Stop::IterationLimit } else { Stop::Converged };
            return Answer {
                iterations: moves,
                stop,
                ..witness::answer(pair, &corners, -foot.distance * foot.direction, normal, -depth)
            };
        }
        if moves > MAX_PRECISE_MOVES && pair.has_curve() {
            let live = (0..).zip(&mesh.triangles).filter(|(_, each)| !each.is_removed);
            let normals: Vec<DVec3> = live.map(|(index, _)| measure_triangle(&mesh, index).0).collect();
            return Answer { iterations: moves, ..ring::solve(pair, &normals, trace) };
        }
        added = mesh.extend_to(triangle, point);
        moves += 1;
    }
}

/// A triangle's outward normal, how far inside its plane the origin is, and its point nearest the origin.
fn measure_triangle(mesh: &ConvexSurface, triangle: u32) -> (DVec3, f64, SimplexPoint) {
    let [a, b, c] = mesh.corners(triangle);
    let normal = triangle_normal(a, b, c);
    (normal, a.dot(normal), nearest(&[a, b, c, a], 0b111))
}

/// Adds support points to `vertices` until they make a tetrahedron, and leaves the latest in `last`. Returns `None` if
/// that succeeds, and a direction across A − B if it is too flat.
fn grow_to_tetrahedron(
    pair: &Pair,
    vertices: &mut Vec<Vertex>,
    last: &mut Vertex,
    trace: &mut MaybeLog,
) -> Option<DVec3> {
    while vertices.len() < 4 {
        let base = vertices[0].point;
        let across = match vertices[..] {
            [_] => DVec3::X,
            [_, second] => direction_and_length(second.point - base).0.any_orthonormal_vector(),
            _ => {
                let (normal, along) = (
                    triangle_normal(base, vertices[1].point, vertices[2].point),
                    direction_and_length(vertices[1].point - base).0,
                );
                if normal == DVec3::ZERO {
                    along.any_orthonormal_vector()
                } else {
                    perpendicular_direction_and_length(normal, along).0
                }
            }
        };
        let ends = [pair.support(across, last, trace), pair.support(-across, last, trace)];
        let reaches = ends.map(|end| (end.point - base).dot(across).abs());
        *last = ends[usize::from(reaches[1] > reaches[0])];
        if reaches[0].max(reaches[1]) <= pair.least_gain() {
            return Some(across);
        }
        if matches!(vertices[..], [a, b, c] if signed_volume(a.point, b.point, c.point, last.point) == 0.0) {
            // The three were on one line after all, so the middle one is not needed.
            let spare = (0..3).find(|&i| {
                (vertices[(i + 1) % 3].point - vertices[i].point).dot(vertices[(i + 2) % 3].point - vertices[i].point)
                    <= 0.0
            });
            vertices.swap_remove(spare.unwrap_or(0));
        }
        vertices.push(*last);
    }
    None
}
