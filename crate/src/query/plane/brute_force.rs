//! The reference: every vertex against every edge, in world coordinates.
//!
//! It shares no geometry with the algorithms that it checks, except the exact verdict at contact.

use super::{Pair, contact};
use crate::error::{Result, error};
use crate::geometry::{Feature, Shape, vector::direction_and_length};
use crate::query::{MaybeLog, Proximity, Trace};
use glam::DVec2;

const MAX_VERTEX_PAIRS: u64 = 100_000_000;

/// Finds the distance or depth of two polygons by testing every pair of features. Fails if there are too many pairs.
#[inline(never)]
pub(crate) fn solve(a: &Shape, b: &Shape, trace: &mut MaybeLog) -> Result<Proximity> {
    let pairs = u64::from(a.polygon.len()) * u64::from(b.polygon.len());
    if pairs > MAX_VERTEX_PAIRS {
        return Err(error!(Limit: "brute force takes at most 100,000,000 vertex pairs, and these shapes have {pairs}"));
    }
    // Each edge is projected against every vertex of both shapes, and measured to each vertex of the other.
    let vertices = a.polygon.len() + b.polygon.len();
    trace.dots(vertices.saturating_mul(vertices).saturating_add(2 * pairs as u32));
    let margin = 32.0 * f64::EPSILON * (a.magnitude() + b.magnitude() + f64::MIN_POSITIVE);

    let axis = |normal: DVec2| MeasuredAxis { normal, gap: separation(a, b, normal) };
    let edge_normals = [(a, -1.0), (b, 1.0)].into_iter().flat_map(|(shape, sense)| {
        (0..shape.polygon.edge_count()).map(move |index| sense * shape.pose.rotate(edge(shape, index).0).perp())
    });
    // Two points have no edge, and cannot overlap.
    let widest = edge_normals.map(axis).reduce(MeasuredAxis::wider);

    let (gap, normal, nearest) = if let Some(MeasuredAxis { normal, gap }) = widest
        && gap < -margin
    {
        // Pushed out by the depth, B touches A, and where it does are the deepest points.
        (gap, normal, nearest_pair(a, b, -gap * normal, [0, 1]))
    } else {
        let nearest = nearest_pair(a, b, DVec2::ZERO, [0, 1]);
        let (direction, distance) = direction_and_length(nearest.points[1] - nearest.points[0]);
        let gap = if distance > 2.0 * margin {
            distance
        } else {
            contact::signed_core_gap(&Pair::new(a, b), distance, &mut None)
        };
        // The direction between nearby points is inaccurate, so an edge's normal may part the shapes better.
        let direct = axis(if distance > 0.0 { direction } else { DVec2::X });
        (gap, widest.map_or(direct, |widest| widest.wider(direct)).normal, nearest)
    };
    let features = [a.polygon.renumber(nearest.features[0]), b.polygon.renumber(nearest.features[1])];
    Ok(Proximity::complete(gap, nearest.points.map(Into::into), (normal + 0.0).into(), features))
}

/// A unit direction from A to B, and the gap between the shapes along it.
#[derive(Clone, Copy)]
struct MeasuredAxis {
    normal: DVec2,
    gap: f64,
}

impl MeasuredAxis {
    /// Whichever of the two axes shows the wider gap.
    fn wider(self, other: Self) -> Self {
        if other.gap > self.gap { other } else { self }
    }
}

/// How far B begins after A ends, along `normal`.
fn separation(a: &Shape, b: &Shape, normal: DVec2) -> f64 {
    let extent = |shape: &Shape, direction: DVec2| {
        let local = shape.pose.unrotate(direction);
        let heights = shape.polygon.corners.iter().map(|corner| corner.point.dot(local));
        heights.fold(f64::MIN, |most, height| if height > most { height } else { most })
            + shape.pose.position.dot(direction)
    };
    -extent(b, -normal) - extent(a, normal)
}

/// An edge's direction in its shape's own frame, and its length.
fn edge(shape: &Shape, index: u32) -> (DVec2, f64) {
    let polygon = &shape.polygon;
    direction_and_length(polygon.corner(polygon.after(index)).point - polygon.corner(index).point)
}

/// A point on each of two outlines, with the features that they lie on.
struct OutlinePoints {
    distance: f64,
    points: [DVec2; 2],
    features: [Feature; 2],
}

/// The nearest points of the two outlines, in one slice of the pairs of features. `slice` is `[index, count]`.
pub(crate) fn nearest_in_slice(a: &Shape, b: &Shape, slice: [usize; 2]) -> [DVec2; 2] {
    nearest_pair(a, b, DVec2::ZERO, slice).points
}

/// The nearest points in one slice of the pairs of features, if B were moved by `shift`. The points are given unmoved.
fn nearest_pair(a: &Shape, b: &Shape, shift: DVec2, slice: [usize; 2]) -> OutlinePoints {
    let (from_a, mut from_b) = (nearest_to_edges(a, b, shift, slice), nearest_to_edges(b, a, -shift, slice));
    from_b.points.reverse();
    from_b.features.reverse();
    if from_a.distance <= from_b.distance { from_a } else { from_b }
}

/// The nearest points between one slice of the first shape's edges and all the second's vertices, moved by `shift`.
fn nearest_to_edges(edges: &Shape, vertices: &Shape, shift: DVec2, [slice, slices]: [usize; 2]) -> OutlinePoints {
    let mut best = OutlinePoints {
        distance: f64::INFINITY,
        points: [edges.world_point(0), vertices.world_point(0)],
        features: [Feature::Vertex(0); 2],
    };
    for i in (slice as u32..edges.polygon.len()).step_by(slices) {
        let (start, (direction, length)) = (edges.world_point(i), edge(edges, i));
        let direction = edges.pose.rotate(direction);
        let next = edges.polygon.after(i);
        let end = edges.world_point(next);
        for j in 0..vertices.polygon.len() {
            let vertex = vertices.world_point(j);
            let along = (vertex + shift - start).dot(direction);
            let (foot, feature) = match along {
                ..=0.0 => (start, Feature::Vertex(i)),
                _ if along < length => (start + along * direction, Feature::Edge(i)),
                _ => (end, Feature::Vertex(next)),
            };
            let offset = vertex + shift - foot;
            if offset.x.abs() < best.distance && offset.y.abs() < best.distance {
                let distance = direction_and_length(offset).1;
                if distance < best.distance {
                    best = OutlinePoints { distance, points: [foot, vertex], features: [feature, Feature::Vertex(j)] };
                }
            }
        }
    }
    best
}
