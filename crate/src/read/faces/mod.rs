//! Reads a mesh file's faces as triangles.
//!
//! The vertices have been read by then, so the file's lines and counts are known to be in order. A fault in a face
//! spoils only the triangles, and the file can still be used for its points.

mod ears;
pub(super) mod ply;
mod point_tree;
pub(super) mod text;

use super::Points;
use crate::error::{Error, ErrorKind, Result, error};
use crate::numbers::format_exact;
use glam::DVec3;
use std::collections::HashMap;

const MAX_TRIANGLES: usize = 1_000_000;

/// The indices of each triangle's three vertices, from 0.
pub(crate) type Triangles = Vec<[u32; 3]>;

/// Whether a reader also reads the faces of a mesh. If it does, the limit on a hull's points does not apply.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Faces {
    Ignored,
    Read,
}

/// A mesh's vertices, and the triangles of the faces that have been added so far.
pub(super) struct MeshBuilder {
    vertices: Vec<[f64; 3]>,
    triangles: Triangles,
}

impl MeshBuilder {
    fn new(vertices: &Points) -> Self {
        Self { vertices: vertices.clone().in_space(), triangles: Vec::new() }
    }

    /// The index from 0 of the vertex that a file numbers `written`, when it numbers its first vertex `first`.
    fn vertex_index(&self, written: f64, first: usize) -> Result<u32> {
        let (index, count) = (written - first as f64, self.vertices.len());
        if index >= 0.0 && index < count as f64 && index.fract() == 0.0 {
            return Ok(index as u32);
        }
        let (written, last) = (format_exact(written), first + count - 1);
        Err(error!(Unreadable: "there is no vertex {written}: the vertices are numbered from {first} to {last}"))
    }

    /// The indices of a face's corners, in a format that numbers its vertices from 0.
    fn vertex_indices(&self, written: &[f64]) -> Result<Vec<u32>> {
        written.iter().map(|&index| self.vertex_index(index, 0)).collect()
    }

    /// Adds the triangles of the face with these corners, which are valid indices.
    fn add_face(&mut self, corners: &[u32]) -> Result<()> {
        if corners.len() < 3 {
            return Err(error!(Unreadable: "a face needs at least 3 corners, and this one has {}", corners.len()));
        }
        if self.triangles.len() + corners.len() - 2 > MAX_TRIANGLES {
            return Err(error!(Limit: "this face is past the limit of 1,000,000 triangles"));
        }
        if let [a, b, c] = *corners {
            self.triangles.push([a, b, c]);
            return Ok(());
        }
        let points: Vec<DVec3> = corners.iter().map(|&corner| self.vertices[corner as usize].into()).collect();
        let triangles = ears::triangulate(&points).ok_or_else(
            || error!(Unreadable: "the face crosses itself: list its corners in order round it, or export triangles"),
        )?;
        self.triangles.extend(triangles.iter().map(|triangle| triangle.map(|corner| corners[corner])));
        Ok(())
    }
}

/// Puts a place like "line 7" before an error, as the reader's other errors have it.
fn placed(noun: &str, number: usize, cause: Error) -> Error {
    match cause.kind() {
        ErrorKind::Limit => error!(Limit: "{noun} {number}: {cause}"),
        _ => error!(Unreadable: "{noun} {number}: {cause}"),
    }
}

/// Each point once, in the order of their first mention, and the index in that list of each of `points`.
pub(crate) fn weld(points: &[[f64; 3]]) -> (Vec<[f64; 3]>, Vec<u32>) {
    let (mut distinct, mut known) = (Vec::new(), HashMap::new());
    let index_of = |&point: &[f64; 3]| {
        // Adding zero turns −0 into 0, so that the two have the same bits.
        *known.entry(point.map(|value| (value + 0.0).to_bits())).or_insert_with(|| {
            distinct.push(point);
            distinct.len() as u32 - 1
        })
    };
    let indices = points.iter().map(index_of).collect();
    (distinct, indices)
}
