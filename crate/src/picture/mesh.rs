//! Draws a concave mesh faintly, inside the hull that stands for it.

use super::{Figure, Picture, Role, Tone};
use crate::geometry::space::Pose;
use crate::geometry::space::vector::direction_and_length;
use glam::{DVec2, DVec3};
use std::collections::HashMap;

/// Two triangles make a crease if the cosine of the angle between their normals is below this, which is at 35 degrees.
const CREASE_COSINE: f64 = 0.82;

/// A mesh in its body's own frame, with the edges that can show its form.
#[derive(Debug, PartialEq)]
pub(crate) struct FaintMesh {
    vertices: Vec<DVec3>,
    triangles: Vec<[u32; 3]>,
    edges: Vec<MeshEdge>,
}

#[derive(Debug, PartialEq)]
struct MeshEdge {
    ends: [u32; 2],
    /// The third corner of the triangle on each side. An edge with only one triangle has the same corner twice.
    wings: [u32; 2],
    is_crease: bool,
}

impl FaintMesh {
    /// Finds the edges of a mesh in which no two vertices are at the same place.
    pub fn new(vertices: Vec<DVec3>, triangles: Vec<[u32; 3]>) -> Self {
        let (mut edges, mut edge_numbers) = (Vec::new(), HashMap::new());
        for [from, to, wing] in triangles.iter().flat_map(|&[a, b, c]| [[a, b, c], [b, c, a], [c, a, b]]) {
            let ends = [from.min(to), from.max(to)];
            let number = *edge_numbers.entry(ends.map(u64::from)).or_insert(edges.len());
            if number == edges.len() {
                edges.push(MeshEdge { ends, wings: [wing; 2], is_crease: false });
                continue;
            }
            let edge = &mut edges[number];
            let [from, to, first, second] = [from, to, edge.wings[0], wing].map(|index| vertices[index as usize]);
            // The normals come from the edge and not from the triangles, whose winding cannot be trusted.
            let normal = |wing: DVec3| direction_and_length((to - from).cross(wing - from)).0;
            edge.is_crease |= -normal(first).dot(normal(second)) < CREASE_COSINE;
            edge.wings[1] = wing;
        }
        Self { vertices, triangles, edges }
    }
}

impl Figure<'_> {
    /// Draws a mesh as if it were tinted glass: every triangle, the creases, and the edges along its outline.
    pub(super) fn draw_faint_mesh(&self, mesh: &FaintMesh, pose: &Pose, tone: Tone, picture: &mut Picture) {
        let points: Vec<DVec2> = mesh.vertices.iter().map(|&point| self.project(pose.point_to_world(point))).collect();
        let point = |index: u32| points[index as usize];
        for triangle in &mesh.triangles {
            picture.polygon(Role::MeshFace, tone, &triangle.map(point));
        }
        for edge in &mesh.edges {
            let [from, to] = edge.ends.map(point);
            let [first, second] = edge.wings.map(|wing| (to - from).perp_dot(point(wing) - from) > 0.0);
            // Where both triangles fall on one side of the edge, the surface turns out of sight.
            if edge.is_crease || first == second {
                picture.line(Role::MeshEdge, Tone::Ink, from, to);
            }
        }
    }
}
