//! A convex polygon, laid out for walking from feature to feature.

use super::vector::{direction_and_length, pseudo_angle};
use super::{Feature, Pose};
use crate::hint::rarely;
use glam::DVec2;
use std::sync::Arc;

/// A vertex and its two edges. This is all that a Voronoi region test reads, for the vertex or for the edge that leaves
/// it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Corner {
    pub point: DVec2,
    /// The next vertex, where the outgoing edge ends.
    pub next: DVec2,
    /// The unit direction of the edge that arrives. It is zero if the polygon is a single point.
    pub incoming: DVec2,
    /// The unit direction of the edge that leaves. It is zero if the polygon is a single point.
    pub outgoing: DVec2,
}

impl Corner {
    /// Whether the outline turns by less than 60° here and `direction` points to the inner side of the outgoing edge.
    /// At an almost straight vertex, the tests along its two edges cannot tell such a direction from an outward one.
    #[inline(always)]
    pub fn is_flat_facing_away(&self, direction: DVec2) -> bool {
        direction.perp_dot(self.outgoing) < 0.0 && self.incoming.dot(self.outgoing) > 0.5
    }

    /// This corner with `pose` applied to its points and directions.
    #[inline(always)]
    pub fn transformed(&self, pose: &Pose) -> Self {
        Self {
            point: pose.point_to_world(self.point),
            next: pose.point_to_world(self.next),
            incoming: pose.rotate(self.incoming),
            outgoing: pose.rotate(self.outgoing),
        }
    }
}

/// A strictly convex polygon, with its corners counter-clockwise. Two corners make a segment and one makes a point.
/// Clones share their data.
#[derive(Clone, Debug)]
#[repr(C)]
pub(crate) struct Polygon {
    pub corners: Arc<[Corner]>,
    /// Whether the user numbers the features clockwise.
    clockwise: bool,
    /// Whether at some vertex the outline turns so little that rounding hides which side is out.
    pub has_flat_corner: bool,
    /// The pseudo-angles of the edges' directions in rising order, beginning with the edge that leaves `lowest_vertex`.
    edge_angles: Arc<[f64]>,
    /// The vertex with the least y, and of two such the one with the least x.
    lowest_vertex: u32,
    /// A full turn is divided into as many equal buckets as there are edges. The edges in bucket `i` start at entry
    /// `bucket_starts[i]` of `edge_angles`, and end where the next bucket starts.
    bucket_starts: Arc<[u32]>,
}

impl Polygon {
    /// Builds a polygon from the corners of a convex hull, which must be counter-clockwise. `clockwise` says whether
    /// the user numbers them the other way round.
    pub fn new(points: &[DVec2], clockwise: bool) -> Self {
        let count = points.len();
        let mut incoming = direction_and_length(points[0] - points[count - 1]).0;
        let mut corners = Vec::with_capacity(count);
        let mut lowest_vertex = 0;
        for (index, &point) in points.iter().enumerate() {
            let next = points[(index + 1) % count];
            let outgoing = direction_and_length(next - point).0;
            corners.push(Corner { point, next, incoming, outgoing });
            incoming = outgoing;
            if (point.y, point.x) < (points[lowest_vertex].y, points[lowest_vertex].x) {
                lowest_vertex = index;
            }
        }
        // The running maximum keeps the order where rounding would swap almost parallel edges.
        let mut highest = 0.0;
        let edge_angles = (0..count).map(|rank| {
            highest = pseudo_angle(corners[(lowest_vertex + rank) % count].outgoing).max(highest);
            highest
        });
        let edge_angles: Arc<[f64]> = edge_angles.collect();
        let mut bucket_starts = vec![0; count + 2];
        for &angle in edge_angles.iter() {
            bucket_starts[bucket_of(angle, count as u32) + 1] += 1;
        }
        for bucket in 1..bucket_starts.len() {
            bucket_starts[bucket] += bucket_starts[bucket - 1];
        }
        let is_flat = |corner: &Corner| {
            corner.incoming.perp_dot(corner.outgoing) < 1e-12 && corner.incoming.dot(corner.outgoing) > 0.5
        };
        let has_flat_corner = corners.iter().any(is_flat);
        Self {
            has_flat_corner,
            edge_angles,
            corners: corners.into(),
            lowest_vertex: lowest_vertex as u32,
            bucket_starts: bucket_starts.into(),
            clockwise,
        }
    }

    /// The number of vertices.
    #[inline(always)]
    pub fn len(&self) -> u32 {
        self.corners.len() as u32
    }

    /// The number of edges. A point has none, and a segment has one for each side.
    #[inline(always)]
    pub fn edge_count(&self) -> u32 {
        if self.len() > 1 { self.len() } else { 0 }
    }

    #[inline(always)]
    pub fn corner(&self, index: u32) -> &Corner {
        &self.corners[index as usize]
    }

    /// The index of the next vertex, counter-clockwise.
    #[inline(always)]
    pub fn after(&self, index: u32) -> u32 {
        if index + 1 == self.len() { 0 } else { index + 1 }
    }

    /// The index of the previous vertex, counter-clockwise.
    #[inline(always)]
    pub fn before(&self, index: u32) -> u32 {
        if index == 0 { self.len() - 1 } else { index - 1 }
    }

    /// Whether the polygon has this vertex or edge.
    #[inline(always)]
    pub fn has(&self, feature: Feature) -> bool {
        match feature {
            Feature::Vertex(index) => index < self.len(),
            Feature::Edge(index) => index < self.edge_count(),
            Feature::Face(_) => false,
        }
    }

    /// Translates between the user's numbering and the counter-clockwise one, in either direction.
    #[inline(always)]
    pub fn renumber(&self, feature: Feature) -> Feature {
        match feature {
            _ if !self.clockwise => feature,
            Feature::Vertex(index) => Feature::Vertex(if index == 0 { 0 } else { self.len() - index }),
            edge => Feature::Edge(self.len() - 1 - edge.index()),
        }
    }

    /// Like [`Self::renumber`], but returns `None` if the feature's index is out of range. The edge of a single point
    /// may be accepted: it has no length, so no walk ends on it.
    #[inline(always)]
    pub fn checked_renumber(&self, mut feature: Feature) -> Option<Feature> {
        if self.clockwise {
            rarely();
            if !self.has(feature) {
                return None;
            }
            feature = self.renumber(feature);
        }
        ((feature.index() as usize) < self.corners.len()).then_some(feature)
    }

    /// `index` modulo the number of vertices. The index must be less than twice that number.
    #[inline(always)]
    pub fn wrap_index(&self, index: u32) -> u32 {
        if index >= self.len() { index - self.len() } else { index }
    }

    /// The index of the vertex farthest along `direction`. Takes O(1) if the edges turn evenly, and O(log n) at worst.
    ///
    /// Comparing edge directions rather than heights picks the right vertex even among several whose heights round to
    /// the same number.
    #[inline]
    pub fn farthest(&self, direction: DVec2) -> u32 {
        let tangent = pseudo_angle(direction.perp());
        let bucket = bucket_of(tangent, self.len());
        let (mut low, mut high) = (self.bucket_starts[bucket], self.bucket_starts[bucket + 1]);
        while low < high {
            let middle = (low + high) / 2;
            if self.edge_angles[middle as usize] < tangent { low = middle + 1 } else { high = middle }
        }
        self.wrap_index(self.lowest_vertex + low)
    }
}

/// The bucket that holds a pseudo-angle, when a full turn is divided into `count` equal buckets. The result is from 0
/// to `count` inclusive, and is 0 for the NaN of a zero direction.
#[inline(always)]
fn bucket_of(angle: f64, count: u32) -> usize {
    (angle * (0.25 * f64::from(count))) as u32 as usize
}
