//! Binary STL and PLY, and the header that both kinds of PLY have.

use super::faces::ply::binary_triangles;
use super::faces::{Faces, weld};
use super::words::is_one_of;
use super::{Points, ReadShape, Reading};
use crate::error::{Result, error};
use crate::geometry::limits::{check_points, in_range, range_error};
use ply_rs_bw::parser::{Parser, Reader};
use ply_rs_bw::ply::{ElementDef, Encoding, Header, Property, PropertyAccess, PropertyAccessResult};

/// An STL file is a header, a count and that many triangles.
const STL_HEADER: usize = 80;
const STL_TRIANGLE: u64 = 50;

/// The name of a PLY list of vertex indices starts with this in the header that [`parse_ply_header`] returns.
pub(super) const CORNER_LIST: &str = "corners";

/// Reads a binary STL or PLY file. Returns `None` if the file is neither.
pub(super) fn read(bytes: &[u8], faces: Faces) -> Result<Option<Reading>> {
    let (format, shape, ignored) = match bytes.starts_with(b"ply").then(|| parse_ply_header(bytes)) {
        Some(Ok((header, body))) if header.encoding != Encoding::Ascii => {
            ("binary PLY", read_ply(&header, body, faces)?, "faces")
        }
        _ if is_binary_stl(bytes) => ("binary STL", read_stl(bytes, faces)?, "normals"),
        _ => return Ok(None),
    };
    Ok(Some(Reading::new(format, vec![shape], vec![ignored])))
}

/// Refuses a coordinate that is out of range. Unless faces are read, also refuses more points than a hull takes.
fn check_vertices(vertices: &Points, faces: Faces) -> Result<()> {
    match (vertices, faces) {
        (Points::Plane(points), _) => check_points(points),
        (Points::Space(points), Faces::Ignored) => check_points(points),
        (Points::Space(points), Faces::Read) => {
            match points.iter().position(|point| point.map(in_range) != [true; 3]) {
                Some(index) => {
                    let message =
                        format!("vertex {index} is out of range: coordinates must be finite and at most 1e30");
                    Err(range_error(&points[index], &message))
                }
                None => Ok(()),
            }
        }
    }
}

/// Whether the length fits the count of triangles. The header cannot tell, since it may begin as text does.
/// Some writers pad the end.
fn is_binary_stl(bytes: &[u8]) -> bool {
    let Some((count, triangles)) = bytes.get(STL_HEADER..).and_then(<[u8]>::split_first_chunk) else { return false };
    let (count, length) = (u64::from(u32::from_le_bytes(*count)), triangles.len() as u64);
    count > 0 && length / STL_TRIANGLE == count
}

fn read_stl(bytes: &[u8], faces: Faces) -> Result<ReadShape> {
    // With its header blanked, the library cannot take the file for text.
    let mut file = std::io::Cursor::new([&[0; STL_HEADER], &bytes[STL_HEADER..]].concat());
    let damaged = |_| error!(Unreadable: "this STL file is damaged");
    let mut points = Vec::new();
    for triangle in stl_io::create_stl_reader(&mut file).map_err(damaged)? {
        points.extend(triangle.map_err(damaged)?.vertices.map(|vertex| vertex.0.map(f64::from)));
    }
    let (vertices, corners) = weld(&points);
    let vertices = Points::Space(vertices);
    check_vertices(&vertices, faces)?;
    Ok(ReadShape { triangles: Ok(corners.as_chunks().0.to_vec()), ..vertices.into() })
}

/// What is used of one row of a PLY element: a vertex's x, y and z, or a face's corners.
struct PlyRow {
    position: [f64; 3],
    corners: Vec<f64>,
}

/// The items of a PLY list, whatever their type.
fn list_items(list: Property) -> Vec<f64> {
    fn widened<T: Copy + Into<f64>>(items: &[T]) -> Vec<f64> {
        items.iter().map(|&item| item.into()).collect()
    }
    match list {
        Property::ListDouble(items) => items,
        Property::ListFloat(items) => widened(&items),
        Property::ListInt(items) => widened(&items),
        Property::ListUInt(items) => widened(&items),
        Property::ListShort(items) => widened(&items),
        Property::ListUShort(items) => widened(&items),
        Property::ListChar(items) => widened(&items),
        Property::ListUChar(items) => widened(&items),
        _ => Vec::new(),
    }
}

impl PropertyAccess for PlyRow {
    fn new() -> Self {
        Self { position: [f64::NAN; 3], corners: Vec::new() }
    }

    fn set_property(&mut self, name: &str, property: Property) -> PropertyAccessResult {
        if name.starts_with(CORNER_LIST) {
            self.corners = list_items(property);
            return PropertyAccessResult::Set;
        }
        let Some(axis) = ["x", "y", "z"].iter().position(|&axis| axis == name) else {
            return PropertyAccessResult::Ignored;
        };
        self.position[axis] = match property {
            Property::Double(value) => value,
            Property::Float(value) => value.into(),
            Property::Int(value) => value.into(),
            Property::UInt(value) => value.into(),
            Property::Short(value) => value.into(),
            Property::UShort(value) => value.into(),
            Property::Char(value) => value.into(),
            Property::UChar(value) => value.into(),
            _ => return PropertyAccessResult::UnsupportedType,
        };
        PropertyAccessResult::Set
    }
}

/// The header of a PLY file and the data after it, or the number of the line at fault. The library takes only UTF-8 and
/// names like identifiers, so it parses a copy with the comments blanked and most names replaced.
pub(super) fn parse_ply_header(bytes: &[u8]) -> std::result::Result<(Header, &[u8]), usize> {
    let (mut copy, mut length) = (String::new(), 0);
    for (index, line) in bytes.split_inclusive(|&byte| byte == b'\n').enumerate() {
        length += line.len();
        let line = String::from_utf8_lossy(line);
        let words: Vec<&str> = line.split_ascii_whitespace().collect();
        copy += &match words[..] {
            [] | ["comment" | "obj_info", ..] => "comment".into(),
            ["element", name, count] if !matches!(name, "vertex" | "face") => {
                let name: String = name.chars().filter(|&each| each.is_ascii_alphanumeric() || each == '_').collect();
                format!("element other{index}_{name} {count}")
            }
            ["property", "list", count, kind, name, ..] if is_one_of(name, "vertex_indices vertex_index") => {
                format!("property list {count} {kind} {CORNER_LIST}{index}")
            }
            ["property", "list", count, kind, _, ..] => format!("property list {count} {kind} other{index}"),
            ["property", kind, name @ ("x" | "y" | "z" | "X" | "Y" | "Z")] => {
                format!("property {kind} {}", name.to_lowercase())
            }
            ["property", kind, _, ..] => format!("property {kind} other{index}"),
            _ => words.join(" "),
        };
        copy.push('\n');
        if words == ["end_header"] {
            break;
        }
    }
    let header = Parser::<PlyRow>::new().read_header(&mut Reader::new(copy.as_bytes()));
    Ok((header.map_err(|error| error.line().unwrap_or(1))?, &bytes[length..]))
}

/// An element's name as the file has it, without what [`parse_ply_header`] put before it.
pub(super) fn written_name(element: &ElementDef) -> &str {
    element.name.split_once('_').map_or(&element.name, |(_, name)| name)
}

/// The places of x, y and perhaps z among an element's properties.
pub(super) fn ply_columns(element: &ElementDef) -> Option<Vec<usize>> {
    let [x, y, z] = ["x", "y", "z"].map(|axis| element.properties.keys().position(|name| name == axis));
    Some([x?, y?].into_iter().chain(z).collect())
}

/// Reads a binary PLY. Every element is read, since only the end of the data shows that the counts are right.
fn read_ply(header: &Header, mut body: &[u8], faces: Faces) -> Result<ReadShape> {
    let (parser, length, mut vertices) = (Parser::<PlyRow>::new(), body.len(), None);
    let mut corner_lists = Vec::new();
    let read = match header.encoding {
        Encoding::BinaryBigEndian => Parser::read_big_endian_element,
        _ => Parser::read_little_endian_element,
    };
    let damaged = || error!(Unreadable: "this PLY file is cut short, or its header does not match its data");
    for element in header.elements.values().filter(|element| !element.properties.is_empty()) {
        let columns = ply_columns(element).filter(|_| element.name == "vertex").unwrap_or_default();
        let mut coordinates = Vec::new();
        for _ in 0..Some(element.count).filter(|&count| count <= length).ok_or_else(damaged)? {
            let row = read(&parser, &mut body, element).map_err(|_| damaged())?;
            coordinates.extend(&row.position[..columns.len()]);
            if element.name == "face" && faces == Faces::Read {
                corner_lists.push(row.corners);
            }
        }
        if !coordinates.is_empty() {
            vertices = Some(Points::new(&coordinates, columns.len()));
        }
    }
    if !matches!(body, b"" | b"\n" | b"\r\n") {
        return Err(
            error!(Unreadable: "this PLY file holds more data than its header counts: correct the counts, or export it again"),
        );
    }
    let vertices = vertices.ok_or_else(|| error!(Unreadable: "this PLY file has no vertices with an x and a y"))?;
    check_vertices(&vertices, faces)?;
    Ok(ReadShape { triangles: binary_triangles(header, &corner_lists, &vertices), ..vertices.into() })
}
