//! Splits a polygon with holes into a few convex parts.
//!
//! A constrained Delaunay triangulation cuts the polygon up. Then each diagonal is removed if both its ends stay convex
//! without it (Hertel and Mehlhorn 1983), which leaves at most four times the fewest parts possible.

mod corners;
mod region;
mod triangulation;

pub use region::Region;

use super::exact::turn;
use crate::error::Result;
use corners::{Corner, Corners};
use triangulation::triangulate;

/// Splits `region` into convex parts, and returns each part's vertices, counter-clockwise. Every vertex is a point of
/// one of the rings, and the parts are sorted by where their vertices come in the rings. Fails unless the rings bound
/// a region.
pub(crate) fn convex_parts(region: &Region) -> Result<Vec<Vec<[f64; 2]>>> {
    region.check_points()?;
    if region.holes.is_empty() && super::hull::corners(&region.outline).len() < 3 {
        return Ok(vec![region.outline.clone()]);
    }
    let corners = Corners::of(region)?;
    let mut subdivision = triangulate(&corners)?;
    subdivision.remove_needless_diagonals(&corners.all);
    let mut parts = subdivision.faces();
    parts.sort_unstable();
    let point = |corner: usize| corners.all[corner].point.into();
    Ok(parts.into_iter().map(|part| part.into_iter().map(point).collect()).collect())
}

/// One direction of an edge. Half-edge `i` and half-edge `i ^ 1` are the two directions of the same edge.
#[derive(Clone, Copy)]
struct HalfEdge {
    /// The corner at which the half-edge starts.
    from: usize,
    /// The next half-edge, counter-clockwise round the face on the left.
    next: usize,
    previous: usize,
    /// Whether the half-edge borders a face inside the region. Removing a diagonal clears this on both its halves.
    is_inside: bool,
}

/// The faces into which a region is cut, as linked half-edges.
struct Subdivision(Vec<HalfEdge>);

impl Subdivision {
    /// Merges the triangles into larger convex faces, by removing each diagonal whose two ends stay convex without it.
    fn remove_needless_diagonals(&mut self, corners: &[Corner]) {
        let points: Vec<_> = corners.iter().map(|corner| corner.point).collect();
        let ends = |edge: usize| [self.0[edge].from, self.0[edge ^ 1].from];
        // A diagonal that by itself makes a reflex corner convex is worth keeping, so it is tried last.
        let resolves_reflex_corner = |[from, to]: [usize; 2]| {
            let [before, at, after] = [corners[from].before, from, corners[from].after].map(|index| points[index]);
            let winding = if corners[from].has_inside_on_right { -1.0 } else { 1.0 };
            let angles = [[before, at, after], [before, at, points[to]], [points[to], at, after]];
            let [corner_turn, first, second] = angles.map(|[a, b, c]| winding * turn(a, b, c));
            u8::from(corner_turn < 0.0 && first >= 0.0 && second >= 0.0)
        };
        // Among diagonals that are equally useful, the longest is tried first.
        let rank = |edge: usize| {
            let [from, to] = ends(edge);
            (
                resolves_reflex_corner([from, to]) + resolves_reflex_corner([to, from]),
                !points[from].distance(points[to]).to_bits(),
                from.min(to),
                from.max(to),
            )
        };
        let is_diagonal = |&edge: &usize| self.0[edge].is_inside && self.0[edge ^ 1].is_inside;
        let mut diagonals: Vec<_> =
            (0..self.0.len()).step_by(2).filter(is_diagonal).map(|edge| (rank(edge), edge)).collect();
        diagonals.sort_unstable();

        for (_, edge) in diagonals {
            // At each end of the diagonal, these two half-edges would follow each other once it is removed.
            let joints = [edge, edge ^ 1].map(|side| [self.0[side].previous, self.0[side ^ 1].next]);
            let is_convex = |[arriving, leaving]: [usize; 2]| {
                let [before, at, after] = [arriving, leaving, leaving ^ 1].map(|side| points[self.0[side].from]);
                turn(before, at, after) >= 0.0
            };
            if joints.into_iter().all(is_convex) {
                for [arriving, leaving] in joints {
                    (self.0[arriving].next, self.0[leaving].previous) = (leaving, arriving);
                }
                [edge, edge ^ 1].into_iter().for_each(|side| self.0[side].is_inside = false);
            }
        }
    }

    /// The corners of each face inside the region, counter-clockwise from the one that the rings list first.
    fn faces(mut self) -> Vec<Vec<usize>> {
        let mut faces = Vec::new();
        for mut edge in 0..self.0.len() {
            let mut face = Vec::new();
            while std::mem::take(&mut self.0[edge].is_inside) {
                face.push(self.0[edge].from);
                edge = self.0[edge].next;
            }
            if let Some(first) = (0..face.len()).min_by_key(|&position| face[position]) {
                face.rotate_left(first);
                faces.push(face);
            }
        }
        faces
    }
}
