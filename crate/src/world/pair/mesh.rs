//! A mesh from a file that does not fill its hull, which is the shape that the lab measures.

use crate::geometry::space::Polytope;
use crate::geometry::space::vector::direction_and_length;
use crate::picture::FaintMesh;
use crate::read::faces::weld;
use glam::DVec3;
use std::sync::Arc;

/// The most triangles that can be painted in every frame.
const MAX_DRAWN_TRIANGLES: usize = 5_000;
/// A dent counts if it is deeper than this part of the mesh's radius. A shallower one cannot be seen, and
/// collision meshes that are made to be convex have such dents where a nearly flat face was split the wrong way.
const SHALLOWEST_DENT: f64 = 1e-3;
/// Rounding to single precision moves a vertex by well under this part of its largest coordinate.
const SINGLE_PRECISION: f64 = 4.0 * f32::EPSILON as f64;

/// What the lab keeps of a concave mesh.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ConcaveMesh {
    Drawn(Arc<FaintMesh>),
    TooLargeToDraw,
}

impl ConcaveMesh {
    /// What the lab keeps of a mesh that is concave. `None` if the triangles fill the hull of the vertices, or if there
    /// are no triangles.
    pub fn of(vertices: &[[f64; 3]], triangles: &[[u32; 3]]) -> Option<Self> {
        if triangles.is_empty() {
            return None;
        }
        let (vertices, indices) = weld(vertices);
        let vertices: Vec<DVec3> = vertices.into_iter().map(DVec3::from).collect();
        let triangles: Vec<_> = triangles.iter().map(|corners| corners.map(|index| indices[index as usize])).collect();
        (!fills_hull(&vertices, &triangles)).then(|| match triangles.len() {
            ..=MAX_DRAWN_TRIANGLES => Self::Drawn(FaintMesh::new(vertices, triangles).into()),
            _ => Self::TooLargeToDraw,
        })
    }

    pub fn drawn(&self) -> Option<&FaintMesh> {
        let Self::Drawn(mesh) = self else { return None };
        Some(mesh)
    }
}

/// Whether the triangles all lie on the surface of the vertices' hull and cover it, apart from dents too shallow to
/// see. Their winding plays no part.
fn fills_hull(vertices: &[DVec3], triangles: &[[u32; 3]]) -> bool {
    let hull = Polytope::around(vertices);
    let (centre, radius) = super::body::bounds(&mut vertices.iter().copied());
    let tolerance = SHALLOWEST_DENT * radius + SINGLE_PRECISION * (centre.abs().max_element() + radius);
    let depth_below = |face: u32, point: DVec3| {
        hull.normals[face as usize].dot(hull.point(hull.face_sides.of(face)[0].vertex) - point)
    };
    let faces = 0..hull.normals.len() as u32;

    let (mut covered_area, mut farthest) = (0.0, 0);
    for triangle in triangles {
        let [a, b, c] = triangle.map(|index| vertices[index as usize]);
        let (middle, (normal, doubled_area)) = ((a + b + c) / 3.0, direction_and_length((b - a).cross(c - a)));
        if doubled_area == 0.0 || faces.is_empty() {
            continue;
        }
        // The triangle's own plane usually shows that it is on the surface. Rounding can tilt a thin triangle, though,
        // and then every face of the hull is tried.
        let outward = normal * normal.dot(middle - hull.centre).signum();
        farthest = hull.farthest_by_climbing(outward, farthest).0;
        if outward.dot(hull.point(farthest) - middle) > tolerance
            && faces.clone().all(|face| depth_below(face, middle) > tolerance)
        {
            return false;
        }
        covered_area += doubled_area / 2.0;
    }

    let (mut area, mut volume) = (0.0, 0.0);
    for face in faces {
        let sides = hull.face_sides.of(face);
        let arm = |side: usize| hull.point(sides[side].vertex) - hull.point(sides[0].vertex);
        let face_area: f64 = (2..sides.len()).map(|side| arm(side - 1).cross(arm(side)).length() / 2.0).sum();
        area += face_area;
        volume += face_area * depth_below(face, hull.centre) / 3.0;
    }
    // A flat hull has two sides, and one sheet of triangles covers both.
    let is_flat = volume <= tolerance * area;
    let area_to_cover = if is_flat { area / 2.0 } else { area };
    // A mesh that lies the tolerance inside its hull has about this much less area. To lack more, it must be open.
    area_to_cover - covered_area <= 2.0 * area_to_cover * (tolerance / radius.max(f64::MIN_POSITIVE)).min(1.0)
}
