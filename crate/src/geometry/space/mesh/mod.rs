//! A triangle mesh, with its repeated vertices welded and its closed surfaces found.

mod topology;

use super::vector::{direction_and_length, triangle_normal};
use crate::error::{Result, error};
use crate::geometry::exact::{signed_volume, turn};
use crate::geometry::limits::{in_range, range_error};
use crate::geometry::vector::normalising_factor;
use glam::{DVec2, DVec3, Vec3Swizzles};
use std::collections::HashMap;

const MAX_TRIANGLES: usize = 1_000_000;
/// Vertices are welded on a grid with this many cells to the largest coordinate, so a cell is about 1e-12 of it. That
/// closes the seam of a sphere or a torus whose last row of vertices was computed from the sine of a whole turn.
const WELDING_CELLS: f64 = (1u64 << 40) as f64;

#[derive(Debug)]
pub(crate) struct Mesh {
    pub vertices: Vec<DVec3>,
    /// In the order given. Of vertices that were welded, each triangle names the first.
    pub triangles: Vec<[u32; 3]>,
    /// For each triangle, the number of the closed surface that it is in, if any. It is empty if there is none.
    pub shells: Vec<Option<u32>>,
    /// One triangle of each connected piece.
    pub pieces: Vec<u32>,
}

impl Mesh {
    /// Welds the repeated vertices, and finds the closed surfaces and the connected pieces. Fails if [`check`] does.
    pub fn new(vertices: &[[f64; 3]], triangles: &[[u32; 3]]) -> Result<Self> {
        check(vertices, triangles)?;
        let vertices: Vec<DVec3> = vertices.iter().map(|&vertex| vertex.into()).collect();
        let triangles = welded(&vertices, triangles);
        let shells = topology::closed_shells(&vertices, &triangles);
        let pieces = topology::connected_pieces(vertices.len(), &triangles);
        Ok(Self { vertices, triangles, shells, pieces })
    }

    /// The positions of a triangle's corners.
    #[inline]
    pub fn corners(&self, triangle: usize) -> [DVec3; 3] {
        let [a, b, c] = self.triangles[triangle];
        [self.vertices[a as usize], self.vertices[b as usize], self.vertices[c as usize]]
    }

    /// The unit normal from which a triangle looks counter-clockwise. It is zero for a triangle with no area.
    #[inline]
    pub fn normal(&self, triangle: usize) -> DVec3 {
        let [a, b, c] = self.corners(triangle);
        let product = (b - a).cross(c - a);
        // Plain arithmetic serves unless the triangle is a sliver, or so small that the products underflow.
        if product.length_squared() > 1e-6 * (b - a).length_squared() * (c - a).length_squared() + 1e-280 {
            product.normalize()
        } else {
            triangle_normal(a, b, c)
        }
    }

    /// Whether `point` is more than `reach` from a triangle's plane, or more than `reach` outside one of its sides.
    /// Near a corner, a point can be farther than `reach` from the triangle and still give false.
    pub fn is_clear_of(&self, triangle: usize, point: DVec3, reach: f64) -> bool {
        let ([a, b, c], normal) = (self.corners(triangle), self.normal(triangle));
        let is_beyond =
            |from: DVec3, to: DVec3| (point - from).dot(direction_and_length((to - from).cross(normal)).0) > reach;
        (point - a).dot(normal).abs() > reach || is_beyond(a, b) || is_beyond(b, c) || is_beyond(c, a)
    }

    /// Whether the ray from `point` along the x axis passes through a triangle.
    ///
    /// The test is exact. It takes the ray to be moved aside by an infinitely small step, so a ray through an edge or a
    /// vertex crosses the surface there just as often as its neighbours do.
    pub fn is_ahead_along_x(&self, triangle: usize, point: DVec3) -> bool {
        let [a, b, c] = self.corners(triangle);
        let side = |from: DVec2, to: DVec2| {
            let ties = [turn(from, to, point.yz()), from.y - to.y, to.x - from.x];
            ties.into_iter().find(|&value| value != 0.0).map(|value| value > 0.0)
        };
        let Some(faces_forward) = side(a.yz(), b.yz()) else { return false };
        side(b.yz(), c.yz()) == Some(faces_forward)
            && side(c.yz(), a.yz()) == Some(faces_forward)
            && (signed_volume(a, b, c, point) < 0.0) == faces_forward
    }
}

/// Refuses a mesh that is empty or too large, or that has a coordinate or an index out of range.
fn check(vertices: &[[f64; 3]], triangles: &[[u32; 3]]) -> Result<()> {
    if triangles.is_empty() {
        return Err(error!("a mesh needs at least one triangle, and there are no triangles"));
    }
    if triangles.len() > MAX_TRIANGLES {
        return Err(error!(Limit: "a mesh takes at most 1,000,000 triangles, not {}", triangles.len()));
    }
    if vertices.len() > 3 * MAX_TRIANGLES {
        return Err(error!(Limit: "a mesh takes at most 3,000,000 vertices, not {}", vertices.len()));
    }
    if let Some(index) = vertices.iter().position(|vertex| !vertex.iter().copied().all(in_range)) {
        let message = format!("vertex {index} is out of range: coordinates must be finite and at most 1e30 in size");
        return Err(range_error(&vertices[index], &message));
    }
    let (indices, count) = (triangles.as_flattened(), vertices.len());
    match indices.iter().position(|&index| index as usize >= count) {
        Some(place) => Err(error!(
            "triangle {} has the index {}, which is out of range: there are {count} vertices, numbered from 0",
            place / 3,
            indices[place]
        )),
        None => Ok(()),
    }
}

/// The triangles, with each index replaced by that of the first vertex that they use at the same place.
fn welded(vertices: &[DVec3], triangles: &[[u32; 3]]) -> Vec<[u32; 3]> {
    let used = triangles.as_flattened().iter().map(|&index| vertices[index as usize].abs());
    let factor = normalising_factor(used.fold(DVec3::ZERO, DVec3::max).max_element());
    let mut first_in_cell = HashMap::with_capacity_and_hasher(vertices.len(), foldhash::fast::FixedState::default());
    let mut replacements = vec![None; vertices.len()];
    let mut welded = triangles.to_vec();
    for index in welded.as_flattened_mut() {
        *index = *replacements[*index as usize].get_or_insert_with(|| {
            // The scaled coordinates are from -2 to 2. Adding 4 lets the cast round them all the same way.
            let cell = (vertices[*index as usize] * factor + 4.0) * WELDING_CELLS + 0.5;
            *first_in_cell.entry([cell.x as i64, cell.y as i64, cell.z as i64]).or_insert(*index)
        });
    }
    welded
}
