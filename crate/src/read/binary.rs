//! Binary STL and PLY, and the header that both kinds of PLY have.

use super::ledger::distinct;
use super::{Points, Reading};
use crate::error::{Result, error};
use crate::geometry::limits::check_points;
use ply_rs_bw::parser::{Parser, Reader};
use ply_rs_bw::ply::{ElementDef, Encoding, Header, Property, PropertyAccess, PropertyAccessResult};

/// An STL file is a header, a count and that many triangles.
const STL_HEADER: usize = 80;
const STL_TRIANGLE: u64 = 50;

/// Returns `None` if the file is neither a binary STL nor a binary PLY.
pub(super) fn read(bytes: &[u8]) -> Result<Option<Reading>> {
    let (format, points, ignored) = match bytes.starts_with(b"ply").then(|| parse_ply_header(bytes)) {
        Some(Ok((header, body))) if header.encoding != Encoding::Ascii => {
            ("binary PLY", ply_vertices(&header, body)?, "faces")
        }
        _ if is_binary_stl(bytes) => ("binary STL", stl_vertices(bytes)?, "normals"),
        _ => return Ok(None),
    };
    match &points {
        Points::Plane(points) => check_points(points)?,
        Points::Space(points) => check_points(points)?,
    }
    Ok(Some(Reading::new(format, vec![points.into()], vec![ignored])))
}

/// Whether the length fits the count of triangles. The header cannot tell, since it may begin as text does.
/// Some writers pad the end.
fn is_binary_stl(bytes: &[u8]) -> bool {
    let Some((count, triangles)) = bytes.get(STL_HEADER..).and_then(<[u8]>::split_first_chunk) else { return false };
    let (count, length) = (u64::from(u32::from_le_bytes(*count)), triangles.len() as u64);
    count > 0 && length / STL_TRIANGLE == count
}

fn stl_vertices(bytes: &[u8]) -> Result<Points> {
    // With its header blanked, the library cannot take the file for text.
    let mut file = std::io::Cursor::new([&[0; STL_HEADER], &bytes[STL_HEADER..]].concat());
    let damaged = |_| error!(Unreadable: "this STL file is damaged");
    let mut points = Vec::new();
    for triangle in stl_io::create_stl_reader(&mut file).map_err(damaged)? {
        points.extend(triangle.map_err(damaged)?.vertices.map(|vertex| vertex.0.map(f64::from)));
    }
    Ok(distinct(points))
}

/// The x, y and z of one element of a PLY file.
struct PlyVertex([f64; 3]);

impl PropertyAccess for PlyVertex {
    fn new() -> Self {
        Self([f64::NAN; 3])
    }

    fn set_property(&mut self, name: &str, property: Property) -> PropertyAccessResult {
        let Some(axis) = ["x", "y", "z"].iter().position(|&axis| axis == name) else {
            return PropertyAccessResult::Ignored;
        };
        self.0[axis] = match property {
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

/// The header of a PLY file and the data after it, or the number of the line at fault.
///
/// The library takes only UTF-8 comments and names like identifiers, so it is given a copy with neither of the others.
pub(super) fn parse_ply_header(bytes: &[u8]) -> std::result::Result<(Header, &[u8]), usize> {
    let (mut copy, mut length) = (String::new(), 0);
    for (index, line) in bytes.split_inclusive(|&byte| byte == b'\n').enumerate() {
        length += line.len();
        let line = String::from_utf8_lossy(line);
        let words: Vec<&str> = line.split_ascii_whitespace().collect();
        copy += &match words[..] {
            [] | ["comment" | "obj_info", ..] => "comment".into(),
            ["element", name, count] if !matches!(name, "vertex" | "face") => format!("element other{index} {count}"),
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
    let header = Parser::<PlyVertex>::new().read_header(&mut Reader::new(copy.as_bytes()));
    Ok((header.map_err(|error| error.line().unwrap_or(1))?, &bytes[length..]))
}

/// The places of x, y and perhaps z among an element's properties.
pub(super) fn ply_columns(element: &ElementDef) -> Option<Vec<usize>> {
    let [x, y, z] = ["x", "y", "z"].map(|axis| element.properties.keys().position(|name| name == axis));
    Some([x?, y?].into_iter().chain(z).collect())
}

/// The vertices of a binary PLY. Every element is read, since only the end of the data shows that the counts are right.
fn ply_vertices(header: &Header, mut body: &[u8]) -> Result<Points> {
    let (parser, length, mut vertices) = (Parser::<PlyVertex>::new(), body.len(), None);
    let read = match header.encoding {
        Encoding::BinaryBigEndian => Parser::read_big_endian_element,
        _ => Parser::read_little_endian_element,
    };
    let damaged = || error!(Unreadable: "this PLY file is cut short, or its header does not match its data");
    for element in header.elements.values().filter(|element| !element.properties.is_empty()) {
        let columns = ply_columns(element).filter(|_| element.name == "vertex").unwrap_or_default();
        let mut coordinates = Vec::new();
        for _ in 0..Some(element.count).filter(|&count| count <= length).ok_or_else(damaged)? {
            coordinates.extend(&read(&parser, &mut body, element).map_err(|_| damaged())?.0[..columns.len()]);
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
    vertices.ok_or_else(|| error!(Unreadable: "this PLY file has no vertices with an x and a y"))
}
