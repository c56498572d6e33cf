//! Reads the shape that a file describes, with its holes, islands or faces.

use super::area::covered_regions;
use super::faces::Faces;
use super::features::Collections;
use super::{Points, only_direction, read_with};
use crate::error::Result;
use crate::geometry::Region;
use crate::geometry::limits::check_points;

/// The shape that [`parse_shape`] found, with its coordinates as written.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum ParsedShape {
    /// The convex hull of these points. A bare list of points gives this, and so does a 3D file with no faces.
    Hull(Points),
    /// The area that a drawing or a map covers, ready for [`Compound::from_regions`](crate::Compound::from_regions).
    Regions(Vec<Region>),
    /// The surface in an STL, OBJ, OFF or PLY file that has faces.
    Mesh {
        /// The file's vertices, in its order. An STL file gives each distinct vertex once.
        vertices: Vec<[f64; 3]>,
        /// The indices of each triangle's vertices, from 0. A face with more corners is cut into triangles.
        triangles: Vec<[u32; 3]>,
    },
}

/// Reads the shape in any text that [`parse_points`](crate::parse_points) takes. SVG, WKT and GeoJSON give the area
/// that they cover, with its holes and islands, and a collection gives the area that all its members cover. A file
/// with faces gives a mesh.
///
/// ```
/// use convex_lab::{Compound, Options, ParsedShape, Shape, parse_shape};
///
/// let frame = parse_shape("POLYGON ((-4 -4, 4 -4, 4 4, -4 4), (-3 -3, 3 -3, 3 3, -3 3))")?;
/// let ParsedShape::Regions(regions) = frame else { panic!("a polygon covers an area") };
/// let in_the_hole = Compound::from(Shape::circle(1.0)?);
/// let found = Compound::from_regions(&regions)?.query(&in_the_hole, Options::default(), None)?;
/// assert_eq!(found.result.distance, Some(2.0));
/// # Ok::<(), convex_lab::Error>(())
/// ```
///
/// # Errors
///
/// Broken text is refused as by `parse_points`. So is a drawing that covers nothing, whose edges cross more than
/// 100,000 times, or whose area has more points than a [`Compound`](crate::Compound) takes. A mesh is
/// refused if a face is broken or crosses itself, or if it has over 1,000,000 triangles.
pub fn parse_shape(text: &str) -> Result<ParsedShape> {
    parse_shape_from_bytes(text.as_bytes())
}

/// [`parse_shape`] for the contents of a file, which may also be a binary STL or PLY, or text in UTF-16.
pub fn parse_shape_from_bytes(bytes: &[u8]) -> Result<ParsedShape> {
    let shape = read_with(bytes, 1, Collections::United, Faces::Read)?.shapes.pop().ok_or_else(only_direction)?;
    let triangles = shape.triangles?;
    if !triangles.is_empty() {
        return Ok(ParsedShape::Mesh { vertices: shape.points.in_space(), triangles });
    }
    if shape.elements.is_empty() {
        if let Points::Space(points) = &shape.points {
            check_points(points)?;
        }
        return Ok(ParsedShape::Hull(shape.points));
    }
    covered_regions(&shape.elements).map(ParsedShape::Regions)
}
