//! Reads points from files and pasted text. docs/coordinates.md lists the forms.
//!
//! Text is accepted only if all of it fits one form, and is otherwise refused with the line that does not fit. Readers
//! work on slices of the text, and the [`Ledger`] checks that they have used or knowingly left out every digit.

pub(crate) mod area;
mod binary;
pub(crate) mod drawing;
pub(crate) mod faces;
mod features;
mod foreign;
mod geojson;
mod labels;
mod ledger;
mod loose;
mod mesh;
mod seams;
pub(crate) mod shape;
mod svg;
mod wkt;
mod words;

use crate::error::{Result, error};
use faces::{Faces, Triangles};
use features::Collections;
use ledger::Ledger;

const MAX_BYTES: usize = 5 << 20;

/// The points that [`parse_points`] found, in the order written.
#[derive(Clone, Debug, PartialEq)]
pub enum Points {
    /// Each has an x and a y.
    Plane(Vec<[f64; 2]>),
    /// Each has an x, a y and a z.
    Space(Vec<[f64; 3]>),
}

impl Points {
    /// Groups a flat list into pairs if `dimension` is 2, and otherwise into triples.
    fn new(coordinates: &[f64], dimension: usize) -> Self {
        match dimension {
            2 => Self::Plane(coordinates.as_chunks().0.to_vec()),
            _ => Self::Space(coordinates.as_chunks().0.to_vec()),
        }
    }

    fn count(&self) -> usize {
        match self {
            Self::Plane(points) => points.len(),
            Self::Space(points) => points.len(),
        }
    }

    /// The points in 3D, where those of the plane have a z of 0.
    fn in_space(self) -> Vec<[f64; 3]> {
        match self {
            Self::Plane(points) => points.into_iter().map(|[x, y]| [x, y, 0.0]).collect(),
            Self::Space(points) => points,
        }
    }
}

/// What a file or a text held.
#[derive(Debug)]
pub(crate) struct Reading {
    /// Like "binary STL".
    pub format: &'static str,
    /// Empty only if the text gave nothing but a direction.
    pub shapes: Vec<ReadShape>,
    /// A search direction that the text gave as `d=(1, 0)`, with two or three coordinates.
    pub direction: Option<Vec<f64>>,
    /// Whether y points down the page in this format, as it does in SVG. The coordinates are still as written.
    pub has_y_down: bool,
    /// The kinds of number that were left out, like "faces".
    pub ignored: Vec<&'static str>,
}

/// One of the shapes in a file or a text.
#[derive(Debug)]
pub(crate) struct ReadShape {
    /// The shape that its label names: 0 for A and 1 for B.
    pub side: Option<usize>,
    /// All its points in one list, in the order written.
    pub points: Points,
    /// What it covers, if it is a drawing or a map. A bare list of points has no elements.
    pub elements: Vec<drawing::DrawnElement>,
    /// The triangles between its points, if it is a mesh, or what is wrong with its faces. A reader that
    /// ignores faces may leave this empty.
    pub triangles: Result<Triangles>,
}

impl From<Points> for ReadShape {
    fn from(points: Points) -> Self {
        Self { side: None, points, elements: Vec::new(), triangles: Ok(Vec::new()) }
    }
}

impl Reading {
    /// A reading with no direction, of a format in which y points up.
    fn new(format: &'static str, shapes: Vec<ReadShape>, ignored: Vec<&'static str>) -> Self {
        Self { format, shapes, direction: None, has_y_down: false, ignored }
    }
}

/// A slice of the text, and the rest of a sentence that says what is wrong with it.
struct Fault<'a>(&'a str, &'static str);

type Outcome<'a, T = ()> = std::result::Result<T, Fault<'a>>;

/// Reads 2D or 3D points from rows, CSV, tuples, code, JSON, WKT, SVG, OBJ, OFF, PLY or STL, in linear time.
///
/// ```
/// use convex_lab::{Points, parse_points};
///
/// let points = parse_points("name;x;y\nA;0;0\nB;4,5;-2")?;
/// assert_eq!(points, Points::Plane(vec![[0.0, 0.0], [4.5, -2.0]]));
///
/// let refusal = parse_points("0 0\n4.5 O\n2 3").unwrap_err();
/// assert!(refusal.to_string().starts_with("line 2"));
/// # Ok::<(), convex_lab::Error>(())
/// ```
///
/// # Errors
///
/// Text that is broken, has two readings or holds two shapes is refused, with the line and the value. So is text with
/// no points, over 5 MB, with over 1,000,000 points (100,000 in 3D), or with a coordinate over 1e30 in size.
pub fn parse_points(text: &str) -> Result<Points> {
    parse_points_from_bytes(text.as_bytes())
}

/// [`parse_points`] for the contents of a file, which may also be a binary STL or PLY, or text in UTF-16.
pub fn parse_points_from_bytes(bytes: &[u8]) -> Result<Points> {
    Ok(read_with(bytes, 1, Collections::Split, Faces::Ignored)?.shapes.pop().ok_or_else(only_direction)?.points)
}

/// The error for a text that was read, but holds no shape.
fn only_direction() -> crate::Error {
    error!(Unreadable: "the text has a direction but no points: write them like (1, 2)")
}

/// Reads the two or three coordinates of a direction, written like one point and perhaps labelled `d`.
pub(crate) fn read_direction(text: &str) -> Result<Vec<f64>> {
    let reading = read(text.as_bytes(), 1)?;
    match (reading.direction, reading.shapes.first().map(|shape| &shape.points)) {
        (Some(direction), None) => Ok(direction),
        (None, Some(Points::Plane(points))) if points.len() == 1 => Ok(points[0].into()),
        (None, Some(Points::Space(points))) if points.len() == 1 => Ok(points[0].into()),
        _ => Err(error!(Unreadable: "a direction is written like one point: 1, 0")),
    }
}

/// Reads a file or a text in any format, and refuses one that holds more than `most_shapes`.
pub(crate) fn read(bytes: &[u8], most_shapes: usize) -> Result<Reading> {
    read_with(bytes, most_shapes, Collections::Split, Faces::Read)
}

/// [`read`], with a choice of whether a collection of WKT or GeoJSON is one shape, and of whether faces are read. If
/// only one of two shapes is labelled A or B, the other takes the remaining letter.
fn read_with(bytes: &[u8], most_shapes: usize, collections: Collections, faces: Faces) -> Result<Reading> {
    if bytes.len() > MAX_BYTES {
        return Err(error!(Limit: "the text or file is over the limit of 5 MB"));
    }
    // A byte order mark overrides UTF-8. Bad bytes are replaced, so the decoding cannot fail.
    let text = encoding::decode(bytes, encoding::DecoderTrap::Replace, encoding::all::UTF_8).0.unwrap_or_default();
    foreign::refuse_unsupported_format(&text)?;
    if let Some(reading) = binary::read(bytes, faces)? {
        return Ok(reading);
    }
    foreign::refuse_unless_text(bytes, &text)?;
    let mut reading = read_text(&text, most_shapes, collections, faces)?;
    if let [first, second] = &mut reading.shapes[..] {
        let other = |side: Option<usize>| side.map(|side| 1 - side);
        (first.side, second.side) = (first.side.or(other(second.side)), second.side.or(other(first.side)));
    }
    Ok(reading)
}

/// Gives the text to the first reader that recognises its format.
fn read_text(text: &str, most_shapes: usize, collections: Collections, faces: Faces) -> Result<Reading> {
    geojson::read(text, most_shapes, collections)
        .or_else(|| wkt::read(text, most_shapes, collections))
        .or_else(|| mesh::read(text, faces))
        .or_else(|| svg::read(text, most_shapes))
        .unwrap_or_else(|| loose::read(text, most_shapes))
}

#[cfg(test)]
mod tests;
