//! Cuts a region into triangles, and checks on the way that its rings bound one.

use super::corners::Corners;
use super::{HalfEdge, Subdivision};
use crate::error::Result;
use crate::geometry::vector::normalising_factor;
use spade::handles::FixedVertexHandle;
use spade::{ConstrainedDelaunayTriangulation, HasPosition, Point2, Triangulation};
use std::collections::HashSet;

/// 2^180. The triangulation takes coordinates from 2^-142 to 2^201, so they are brought near the top of that range.
const TRIANGULATION_SCALE: f64 = f64::from_bits((1023 + 180) << 52);

/// A vertex of the triangulation: a corner's scaled position, and its index among the corners.
struct IndexedPoint(Point2<f64>, usize);

impl HasPosition for IndexedPoint {
    type Scalar = f64;

    fn position(&self) -> Point2<f64> {
        self.0
    }
}

type Triangles = ConstrainedDelaunayTriangulation<IndexedPoint>;

/// A half-edge along a ring that has the region on its left, and the corner at which that edge of the ring starts.
type Border = (usize, usize);

/// Triangulates the corners with the rings' edges as constraints, and marks the half-edges inside the region. Fails if
/// edges meet as they must not, or if a hole is not inside the region.
pub(super) fn triangulate(corners: &Corners) -> Result<Subdivision> {
    let (mut triangles, handles) = insert_corners(corners);
    let borders = add_ring_edges(corners, &mut triangles, &handles)?;
    let mut edges = vec![HalfEdge { from: 0, next: 0, previous: 0, is_inside: false }; triangles.num_directed_edges()];
    for edge in triangles.directed_edges() {
        let (from, next, previous) = (edge.from().data().1, edge.next().index(), edge.prev().index());
        edges[edge.index()] = HalfEdge { from, next, previous, is_inside: false };
    }
    let outermost = triangles.outer_face().adjacent_edge().expect("the outline has corners").index();
    mark_inside(corners, &mut edges, borders, outermost)?;
    Ok(Subdivision(edges))
}

/// The Delaunay triangulation of the rescaled corners, and each one's vertex in it. Corners at one point share a vertex.
fn insert_corners(Corners { all, .. }: &Corners) -> (Triangles, Vec<FixedVertexHandle>) {
    let factor =
        normalising_factor(all.iter().fold(0.0, |size: f64, corner| size.max(corner.point.abs().max_element())));
    let mut triangles = Triangles::new();
    let mut handles = vec![FixedVertexHandle::from_index(0); all.len()];
    // The corners are inserted in bit-reversed order, which goes from coarse to fine along the outline. In their own
    // order, or in bulk, points on a curve would take quadratic time.
    let bits = all.len().next_power_of_two().ilog2();
    let bit_reversed = (0..1u32 << bits).map(|rank| (rank.reverse_bits() >> (32 - bits)) as usize);
    // Three corners in a row make a triangle. Until there is one, every insertion is slow.
    for index in (0..3).chain(bit_reversed.filter(|index| (3..all.len()).contains(index))) {
        let position = spade::mitigate_underflow((all[index].point * factor * TRIANGULATION_SCALE).to_array().into());
        let neighbour = handles[index & index.wrapping_sub(1)];
        handles[index] = triangles
            .insert_with_hint(IndexedPoint(position, index), neighbour)
            .expect("the coordinates are scaled into range");
    }
    (triangles, handles)
}

/// Makes each edge of each ring a constraint, and returns the half-edges that they became, on the region's side. Fails
/// if edges cross or run along each other, or if a ring touches itself.
fn add_ring_edges(corners: &Corners, triangles: &mut Triangles, handles: &[FixedVertexHandle]) -> Result<Vec<Border>> {
    let (mut borders, mut used_edges, mut ring_visits) = (Vec::new(), HashSet::new(), HashSet::new());
    for (index, corner) in corners.all.iter().enumerate() {
        // An edge that crosses another gives no piece, and an edge is cut in two at each corner that lies on it.
        let pieces = triangles.try_add_constraint(handles[index], handles[corner.after]);
        // A ring that comes to a vertex twice touches itself, and two rings on one edge touch at more than a point.
        let is_valid = !pieces.is_empty()
            && pieces.iter().all(|&piece| {
                let end = triangles.directed_edge(piece).to().index();
                used_edges.insert(piece.as_undirected()) && ring_visits.insert((corner.ring, end))
            });
        if !is_valid {
            return Err(corners.error_for_edge(index));
        }
        borders.extend(pieces.iter().map(|piece| (piece.index() ^ usize::from(corner.has_inside_on_right), index)));
    }
    Ok(borders)
}

/// Marks the region's half-edges by a flood fill from the inner side of each ring. Fails if the fill reaches the outer
/// side of a ring, as it does round a hole that is outside the outline or inside another hole. It also fails if it
/// reaches `outermost`, a half-edge of the unbounded face, as it does round a hole that encloses the outline.
fn mark_inside(corners: &Corners, edges: &mut [HalfEdge], borders: Vec<Border>, outermost: usize) -> Result<()> {
    let mut outer_side_of = vec![None; edges.len()];
    for &(edge, corner) in &borders {
        (edges[edge].is_inside, outer_side_of[edge ^ 1]) = (true, Some(corner));
    }
    // Each half-edge to visit is kept with the corner from which the fill reached it.
    let mut to_visit = borders;
    while let Some((edge, source)) = to_visit.pop() {
        let next = edges[edge].next;
        if let Some(reached) = outer_side_of[next].or((edge == outermost).then_some(source)) {
            return Err(corners.misplaced_hole_error(if corners.all[source].ring > 0 { source } else { reached }));
        }
        if !edges[next].is_inside {
            [next, next ^ 1].into_iter().for_each(|side| edges[side].is_inside = true);
            to_visit.extend([(next, source), (next ^ 1, source)]);
        }
    }
    Ok(())
}
