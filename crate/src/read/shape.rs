//! Reads the shape that a file describes, with its holes and islands.

use super::area::covered_regions;
use super::features::Collections;
use super::{Points, only_direction, read_with};
use crate::error::Result;
use crate::geometry::Region;

/// The shape that [`parse_shape`] found, with its coordinates as written.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum ParsedShape {
    /// The convex hull of these points. A bare list of points gives this, and so does any 3D file.
    Hull(Points),
    /// The area that a drawing or a map covers, ready for [`Compound::from_regions`](crate::Compound::from_regions).
    Regions(Vec<Region>),
}

/// Reads the shape in any text that [`parse_points`](crate::parse_points) takes. SVG, WKT and GeoJSON give the area
/// that they cover, with its holes and islands, and a collection gives the area that all its members cover.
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
/// 100,000 times, or whose area has more points than a [`Compound`](crate::Compound) takes.
pub fn parse_shape(text: &str) -> Result<ParsedShape> {
    parse_shape_from_bytes(text.as_bytes())
}

/// [`parse_shape`] for the contents of a file, which may also be a binary STL or PLY, or text in UTF-16.
pub fn parse_shape_from_bytes(bytes: &[u8]) -> Result<ParsedShape> {
    let shape = read_with(bytes, 1, Collections::United)?.shapes.pop().ok_or_else(only_direction)?;
    if shape.elements.is_empty() {
        return Ok(ParsedShape::Hull(shape.points));
    }
    covered_regions(&shape.elements).map(ParsedShape::Regions)
}
