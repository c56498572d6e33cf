//! The vertices of meshes as text: OBJ, OFF, PLY and STL.
//!
//! Each lists a vertex on a line. The crates for them round to single precision, and some drop or reorder vertices, so
//! those lines are read here like any other row.

use super::binary::{parse_ply_header, ply_columns};
use super::faces::text::{obj_triangles, off_triangles, ply_triangles, stl_triangles};
use super::faces::{Faces, Triangles};
use super::ledger::Ledger;
use super::words::{count_numbers, cut, has, is_integer, is_one_of, offset};
use super::{Fault, Outcome, Points, Reading};
use crate::error::Result;

const CUT_SHORT: &str = "ends the file too soon: it is cut short, or its header's counts are wrong";

/// A line without its comment, and its words.
pub(super) struct Line<'a>(pub &'a str, pub Vec<&'a str>);

/// Reads the faces from a text, given its vertices.
type FaceReader = fn(&str, &Points) -> Result<Triangles>;

/// The lines that hold more than a comment. One that ends in a backslash goes on in the next, as OBJ allows.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut rows = text.split(['\n', '\r']).filter(|row| !row.is_empty()).map(|row| cut(row, "#").0);
    let joined = std::iter::from_fn(move || {
        let first = rows.next()?;
        let (mut last, mut words) = (first, Vec::new());
        while let Some(start) = last.trim_end().strip_suffix('\\').filter(|start| !start.ends_with(char::is_alphabetic))
        {
            words.extend(start.split_whitespace());
            last = rows.next().unwrap_or(&last[last.len()..]);
        }
        words.extend(last.split_whitespace());
        Some(Line(&text[offset(text, first)..offset(text, last) + last.len()], words))
    });
    joined.filter(|line| !line.1.is_empty())
}

/// Reads the vertices of an OBJ, OFF, PLY or STL text, and its triangles if `faces` asks for them. Returns `None` if
/// the text is no mesh.
pub(super) fn read(text: &str, faces: Faces) -> Option<Result<Reading>> {
    let Line(_, first) = lines(text).next()?;
    let mut ledger = Ledger::new(text);
    ledger.may_be_mesh = faces == Faces::Read;
    let has_line = |keyword| lines(text).any(|line| is_one_of(line.1[0], keyword));
    let (format, read_faces): (_, FaceReader) = match first[0] {
        "ply" if has_line("end_header") => (read_ply(text, &mut ledger).map(|()| "PLY"), ply_triangles),
        word if is_one_of(word, "solid") && has_line("facet endsolid") => {
            (read_stl(text, &mut ledger).map(|()| "text STL"), stl_triangles)
        }
        word if is_one_of(cut(word, "0123456789").0, "off coff noff cnoff stoff")
            && !has(word, ",;")
            && first.len() != 2 =>
        {
            (read_off(text, &mut ledger).map(|()| "OFF"), off_triangles)
        }
        _ if is_obj(text) => (read_obj(text, &mut ledger).map(|()| "OBJ"), obj_triangles),
        _ => return None,
    };
    text.split(['\n', '\r']).for_each(|line| ledger.ignore(cut(line, "#").1, "comments"));
    let mut reading = ledger.into_reading(format, 1);
    if let (Ok(Reading { shapes, .. }), Faces::Read) = (&mut reading, faces) {
        // Some writers pad a file's end with zero bytes, or mark it with Control-Z.
        shapes[0].triangles = read_faces(text.trim_end_matches(['\0', '\x1a']), &shapes[0].points);
    }
    Some(reading)
}

const OBJ_STATEMENTS: &str = "vn vt vp f l p o g s mtllib usemtl usemap mg";

/// Whether the text is an OBJ mesh, and not a table in which a row is labelled `v`.
fn is_obj(text: &str) -> bool {
    let is_vertex = |line: &Line| line.1[0] == "v" && !has(line.0, "=([");
    let is_statement = |line: Line| is_vertex(&line) || is_one_of(line.1[0], OBJ_STATEMENTS);
    let has_faces = || {
        lines(text).take(2).all(is_statement)
            && lines(text).filter(is_vertex).count() > 2
            && lines(text).any(|line| line.1[0] == "f")
    };
    lines(text).take(1).all(is_statement)
        && lines(text).any(|line| is_vertex(&line) && line.1.len() > 3 && !line.0.contains(", "))
        && (lines(text).all(is_statement) || has_faces())
}

fn read_obj<'a>(text: &'a str, ledger: &mut Ledger<'a>) -> Outcome<'a> {
    for Line(line, words) in lines(text) {
        match words[..] {
            // A weight or a colour may follow.
            ["v", x, y, z, ref rest @ ..] if matches!(rest.len(), 1 | 3 | 4) => ledger.add(line, &[x, y, z])?,
            ["v", ref cells @ ..] => ledger.add(line, cells)?,
            _ if is_one_of(words[0], OBJ_STATEMENTS) => {}
            _ => return Err(Fault(line, "is not a line of an OBJ mesh: correct it, or put # before it")),
        }
        ledger.ignore(line, if words[0] == "v" { "colours" } else { "faces" });
    }
    Ok(())
}

fn read_stl<'a>(text: &'a str, ledger: &mut Ledger<'a>) -> Outcome<'a> {
    ledger.has_repeats = true;
    let mut last = Line(text, Vec::new());
    for Line(line, words) in lines(text) {
        match words[..] {
            [keyword, ref cells @ ..] if is_one_of(keyword, "vertex") && cells.len() == 3 => ledger.add(line, cells)?,
            [keyword, ..] if is_one_of(keyword, "solid endsolid end color") => ledger.ignore(line, "labels"),
            [keyword, ..] if is_one_of(keyword, "facet outer endloop endfacet") && words.len() < 8 => {
                ledger.ignore(line, "normals")
            }
            _ => return Err(Fault(line, "is not a line of an STL mesh, where a vertex has 3 numbers")),
        }
        last = Line(line, words);
    }
    if is_one_of(last.1[0], "endsolid end") {
        Ok(())
    } else {
        Err(Fault(last.0, "is the last line, where endsolid is due: the file is cut short"))
    }
}

/// The keyword of an OFF file, and the rows after it, of which the first holds the counts.
pub(super) fn off_keyword_and_rows(text: &str) -> (&str, impl Iterator<Item = Line<'_>>) {
    // The counts may follow the keyword on its line, even with no space between.
    let keyword = lines(text).next().map_or(text, |line| cut(line.1[0], "0123456789").0);
    (keyword, lines(&text[offset(text, keyword) + keyword.len()..]))
}

fn read_off<'a>(text: &'a str, ledger: &mut Ledger<'a>) -> Outcome<'a> {
    let (keyword, mut rows) = off_keyword_and_rows(text);
    let Line(line, counts) = rows.next().ok_or(Fault(keyword, CUT_SHORT))?;
    let counts: Option<Vec<usize>> = counts.iter().map(|count| count.parse().ok()).collect();
    let Some(&([vertices, faces] | [vertices, faces, _])) = counts.as_deref() else {
        return Err(Fault(line, "should be the counts of vertices, faces and edges"));
    };
    ledger.settle(line);
    let width = is_one_of(keyword, "off").then_some(3);
    let vertices = Block { count: vertices, rows: RowKind::Vertex { columns: vec![0, 1, 2], width } };
    read_blocks(line, rows, &[vertices, Block { count: faces, rows: RowKind::Face }], ledger)
}

fn read_ply<'a>(text: &'a str, ledger: &mut Ledger<'a>) -> Outcome<'a> {
    let (header, body) = parse_ply_header(text.as_bytes()).map_err(|line| {
        Fault(text.lines().nth(line.saturating_sub(1)).unwrap_or(text), "is not a line of a PLY header")
    })?;
    let (head, body) = text.split_at(text.len() - body.len());
    let end = head.lines().last().unwrap_or(head);
    let mut blocks = Vec::new();
    for element in header.elements.values() {
        let rows = match element.name.as_str() {
            "vertex" => RowKind::Vertex {
                columns: ply_columns(element).ok_or(Fault(end, "ends a header that gives the vertices no x and y"))?,
                width: Some(element.properties.len()),
            },
            "face" if element.properties.len() == 1 => RowKind::Face,
            _ => RowKind::Other,
        };
        blocks.push(Block { count: element.count, rows });
    }
    ledger.settle(head);
    read_blocks(end, lines(body), &blocks, ledger)
}

/// A run of rows that a header announces.
struct Block {
    count: usize,
    rows: RowKind,
}

enum RowKind {
    /// `columns` are the places of the coordinates, and `width` is the count of numbers in a row, if that is fixed.
    Vertex {
        columns: Vec<usize>,
        width: Option<usize>,
    },
    /// A count of corners, their indices, and perhaps a colour.
    Face,
    Other,
}

/// Whether a row starts with a count of corners and that many indices.
fn is_face(words: &[&str]) -> bool {
    let corners = words[0].parse().ok().filter(|&count| count > 0).and_then(|count: usize| words[1..].get(..count));
    corners.is_some_and(|corners| corners.iter().all(|corner| is_integer(corner)))
}

/// Reads the blocks that a header announced, and refuses any more or fewer rows. `last` is the header's last line.
fn read_blocks<'a>(
    mut last: &'a str,
    mut rows: impl Iterator<Item = Line<'a>>,
    blocks: &[Block],
    ledger: &mut Ledger<'a>,
) -> Outcome<'a> {
    for Block { count, rows: kind } in blocks {
        for _ in 0..*count {
            let Line(line, words) = rows.next().ok_or(Fault(last, CUT_SHORT))?;
            if let RowKind::Vertex { columns, width } = kind {
                if words.len() != width.unwrap_or(words.len().max(3)) {
                    return Err(Fault(line, "does not match the header: it should be a vertex"));
                }
                ledger.add(line, &columns.iter().map(|&column| words[column]).collect::<Vec<_>>())?;
            } else if matches!(kind, RowKind::Face) && !is_face(&words) {
                return Err(Fault(line, "does not match the header's counts: it should be a face"));
            } else if count_numbers(&words) < words.len() {
                return Err(Fault(line, "does not match the header: it should be all numbers"));
            }
            ledger.ignore(line, if matches!(kind, RowKind::Vertex { .. }) { "other columns" } else { "faces" });
            last = line;
        }
    }
    rows.next().map_or(Ok(()), |line| Err(Fault(line.0, "is more than the header's counts announce: correct them")))
}
