//! The faces of OBJ, OFF, PLY and STL text. Each reader takes the text and the vertices that were read from it.

use super::ply::face_element;
use super::{MeshBuilder, Triangles, placed, weld};
use crate::error::{Error, Result, error, quoted};
use crate::read::Points;
use crate::read::binary::parse_ply_header;
use crate::read::ledger::line_number;
use crate::read::mesh::{Line, lines, off_keyword_and_rows};
use crate::read::words::{cut, is_integer, is_one_of, number, run};
use ply_rs_bw::ply::{ElementDef, PropertyType};

/// Reads a face from the words of each of `rows` with `add_row`, and gives the triangles.
fn read_rows(
    text: &str,
    vertices: &Points,
    rows: &mut dyn Iterator<Item = Line>,
    add_row: &mut dyn FnMut(&mut MeshBuilder, &[&str]) -> Result<()>,
) -> Result<Triangles> {
    let mut mesh = MeshBuilder::new(vertices);
    for Line(line, words) in rows {
        add_row(&mut mesh, &words).map_err(|cause| placed("line", line_number(text, line), cause))?;
    }
    Ok(mesh.triangles)
}

/// The value of a word that should be the index of a vertex.
fn written_index(word: &str) -> Result<f64> {
    let index = number(word).filter(|_| is_integer(word.strip_prefix(['-', '+']).unwrap_or(word)));
    index.ok_or_else(|| error!(Unreadable: "{} is not the index of a vertex", quoted(word)))
}

/// The corners that these words list, in a format that numbers its vertices from 0.
fn listed_corners(mesh: &MeshBuilder, words: &[&str]) -> Result<Vec<u32>> {
    words.iter().map(|word| mesh.vertex_index(written_index(word)?, 0)).collect()
}

/// Splits off a list that starts with its length, and returns its items and the words after it.
fn split_list<'a>(words: &'a [&'a str]) -> Option<(&'a [&'a str], &'a [&'a str])> {
    let (length, rest) = words.split_first()?;
    rest.split_at_checked(length.parse().ok()?)
}

fn mismatched_row() -> Error {
    error!(Unreadable: "the face has more or fewer numbers than its counts and the header announce")
}

/// A corner like `1/2/3` without its indices of a texture coordinate and a normal. Any other word is returned whole.
fn obj_vertex_part(corner: &str) -> &str {
    let (vertex, others) = cut(corner, "/");
    if !vertex.is_empty() && run(others, "/-0123456789").1.is_empty() { vertex } else { corner }
}

pub(in crate::read) fn obj_triangles(text: &str, vertices: &Points) -> Result<Triangles> {
    let mut vertices_so_far = 0.0;
    read_rows(text, vertices, &mut lines(text), &mut |mesh, words| {
        vertices_so_far += f64::from(words[0] == "v");
        if !is_one_of(words[0], "f") {
            return Ok(());
        }
        let corner = |word: &&str| match written_index(obj_vertex_part(word))? {
            index if index >= 0.0 => mesh.vertex_index(index, 1),
            // A negative index counts back from the face's own line.
            back if vertices_so_far + back >= 0.0 => Ok((vertices_so_far + back) as u32),
            _ => Err(error!(Unreadable: "{} counts back past the first vertex", quoted(word))),
        };
        let corners = words[1..].iter().map(corner).collect::<Result<Vec<_>>>()?;
        mesh.add_face(&corners)
    })
}

pub(in crate::read) fn off_triangles(text: &str, vertices: &Points) -> Result<Triangles> {
    let mut faces = off_keyword_and_rows(text).1.skip(1 + vertices.count());
    read_rows(text, vertices, &mut faces, &mut |mesh, words| {
        let (corners, _colour) = split_list(words).ok_or_else(mismatched_row)?;
        let corners = listed_corners(mesh, corners)?;
        // OFF writes a point or a line as a face with one or two corners, and neither is surface.
        if corners.len() < 3 { Ok(()) } else { mesh.add_face(&corners) }
    })
}

pub(in crate::read) fn ply_triangles(text: &str, vertices: &Points) -> Result<Triangles> {
    let (header, body) = parse_ply_header(text.as_bytes()).expect("the header has been read before");
    let Some((faces, corner_place)) = face_element(&header)? else { return Ok(Vec::new()) };
    let earlier_elements = header.elements.values().take_while(|element| element.name != faces.name);
    let rows = lines(&text[text.len() - body.len()..]).skip(earlier_elements.map(|element| element.count).sum());
    read_rows(text, vertices, &mut rows.take(faces.count), &mut |mesh, words| {
        let corners = ply_property(faces, corner_place, words).ok_or_else(mismatched_row)?;
        mesh.add_face(&listed_corners(mesh, corners)?)
    })
}

/// The words of the property at `place` in a row of `element`, or `None` if the row does not have just its properties.
fn ply_property<'a>(element: &ElementDef, place: usize, mut words: &'a [&'a str]) -> Option<&'a [&'a str]> {
    let mut found = None;
    for (index, property) in element.properties.values().enumerate() {
        let (values, rest) = match property.data_type {
            PropertyType::Scalar(_) => words.split_at_checked(1)?,
            PropertyType::List(..) => split_list(words)?,
        };
        (found, words) = (found.or((index == place).then_some(values)), rest);
    }
    found.filter(|_| words.is_empty())
}

/// The triangles of a text STL, or an error if a facet does not have three vertices. STL has no indices, so the corners
/// are read again and welded, which numbers them as it numbered the vertices.
pub(in crate::read) fn stl_triangles(text: &str, _: &Points) -> Result<Triangles> {
    let mut coordinates = Vec::new();
    // The line at which the open facet began, and its count of vertices so far.
    let mut facet: Option<(&str, usize)> = None;
    for Line(line, words) in lines(text) {
        if is_one_of(words[0], "vertex") {
            facet.get_or_insert((line, 0)).1 += 1;
            coordinates.extend(words[1..].iter().filter_map(|word| number(word)));
        } else if !is_one_of(words[0], "outer color") {
            if let Some((start, count)) = facet.filter(|&(_, count)| count != 3) {
                let cause = error!(Unreadable: "an STL facet has 3 vertices, and this one has {count}");
                return Err(placed("line", line_number(text, start), cause));
            }
            facet = is_one_of(words[0], "facet").then_some((line, 0));
        }
    }
    Ok(weld(coordinates.as_chunks().0).1.as_chunks().0.to_vec())
}
