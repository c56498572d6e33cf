//! The faces of a PLY file, whether it is text or binary.

use super::{MeshBuilder, Triangles, placed};
use crate::error::{Result, error, quoted};
use crate::read::Points;
use crate::read::binary::{CORNER_LIST, written_name};
use crate::read::words::is_one_of;
use ply_rs_bw::ply::{ElementDef, Header};

/// The element that holds the faces, and the place of the list of corners among its properties. Returns `None` if the
/// file has no faces, and fails if it gives its surface in any other way.
pub(super) fn face_element(header: &Header) -> Result<Option<(&ElementDef, usize)>> {
    let mut found = None;
    for element in header.elements.values().filter(|element| element.count > 0) {
        let corners = element.properties.keys().position(|name| name.starts_with(CORNER_LIST));
        match (written_name(element), corners) {
            ("face", Some(place)) => found = Some((element, place)),
            // Edges, and a scanner's grid of samples, refer to vertices but are no surface.
            (name, _) if is_one_of(name, "vertex edge range_grid") => {}
            (name, None) if !is_one_of(name, "face faces tristrips") => {}
            (name, _) => {
                return Err(error!(Unreadable:
                    "the PLY element {} cannot be read: export the mesh with a face element that lists vertex_indices",
                    quoted(name)
                ));
            }
        }
    }
    Ok(found)
}

/// The triangles of a binary file, whose `faces` are the lists of corners that its face element held.
pub(in crate::read) fn binary_triangles(header: &Header, faces: &[Vec<f64>], vertices: &Points) -> Result<Triangles> {
    face_element(header)?;
    let mut mesh = MeshBuilder::new(vertices);
    for (number, written) in faces.iter().enumerate() {
        let added = mesh.vertex_indices(written).and_then(|corners| mesh.add_face(&corners));
        added.map_err(|cause| placed("face", number, cause))?;
    }
    Ok(mesh.triangles)
}
