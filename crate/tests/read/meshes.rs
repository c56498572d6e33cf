//! `parse_shape` on files with faces.

use crate::read;
use convex_lab::{ErrorKind, ParsedShape, parse_shape, parse_shape_from_bytes};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

type Triangle = [[f64; 3]; 3];

/// An L of area 5 with a corner in the middle of one side. A fan from its first corner would leave it.
const OUTLINE: [[f64; 2]; 7] = [[3.0, 0.0], [3.0, 1.0], [1.0, 1.0], [1.0, 3.0], [0.0, 3.0], [0.0, 0.0], [1.5, 0.0]];
const CORNERS: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n";
const ROWS: &str = "0 0 0\n1 0 0\n0 1 0\n0 0 1\n";

/// The vertices and the faces of a bracket, which is the L with a height of 2.
fn bracket() -> (Vec<[f64; 3]>, Vec<Vec<i32>>) {
    let vertices = [0.0, 2.0].iter().flat_map(|&z| OUTLINE.map(|[x, y]| [x, y, z])).collect();
    let walls = (0..7).map(|corner| vec![corner, (corner + 1) % 7, (corner + 1) % 7 + 7, corner + 7]);
    (vertices, walls.chain([(0..7).rev().collect(), (7..14).collect()]).collect())
}

fn joined<T>(items: &[T], write: impl Fn(&T) -> String) -> String {
    items.iter().map(write).collect()
}

fn ply_header(format: &str, elements: [&str; 2]) -> String {
    format!("ply\nformat {format} 1.0\n{}end_header\n", elements.concat())
}

/// The bracket in the formats that have polygonal faces, in several dialects of each.
fn indexed_files() -> Vec<Vec<u8>> {
    let (vertices, faces) = bracket();
    let rows = |keyword: &str| joined(&vertices, |[x, y, z]| format!("{keyword}{x} {y} {z}\n"));
    let obj = |corner: fn(&i32) -> String| joined(&faces, |face| format!("g part\nf{}\n", joined(face, corner)));
    let lists = |before: &str, after: &str| {
        joined(&faces, |face| format!("{before}{}{}{after}\n", face.len(), joined(face, |index| format!(" {index}"))))
    };
    let vertex = "element vertex 14\nproperty double x\nproperty double y\nproperty double z\n";
    let plain = "element face 9\nproperty list uchar int vertex_indices\n";
    let rich = "element face 9\nproperty list uchar uchar texcoord\nproperty list uchar int vertex_index\nproperty uchar red\n";
    let binary = |format, double: fn(f64) -> [u8; 8], int: fn(i32) -> [u8; 4]| {
        let face = |face: &Vec<i32>| {
            [vec![3, 1, 2, 3, face.len() as u8], face.iter().copied().flat_map(int).collect(), vec![9]].concat()
        };
        let body = faces.iter().flat_map(face).chain(vertices.concat().into_iter().flat_map(double));
        ply_header(format, [rich, vertex]).bytes().chain(body).collect()
    };
    let texts = [
        rows("v ") + &obj(|index| format!(" {}", index + 1)),
        (rows("v ") + &obj(|index| format!("\t{}/1", index + 1))).trim_end().to_owned() + "\0\0",
        rows("v ") + "vt 0 0\nvn 0 0 1\nl 1 9\np 2\n" + &obj(|index| format!(" {}/1/1", index + 1)),
        obj(|index| format!(" \\\r\n{}//1", index + 1)) + &rows("v "),
        format!("o a\n{CORNERS}o b\n{}{}o c\n{CORNERS}", rows("v "), obj(|index| format!(" {}", index - 14))),
        format!("OFF\n14 9 0\n{}{}", rows(""), lists("", "")),
        format!("OFF 14 10 0\n{}# a line\n2 0 8\n{}", rows(""), lists("", " 1 0 0")),
        ply_header("ascii", [vertex, plain]) + &rows("") + &lists("", ""),
        ply_header("ascii", [rich, vertex]) + &lists("3 1 2 3 ", " 9") + &rows(""),
    ];
    let binaries = [
        binary("binary_little_endian", f64::to_le_bytes, i32::to_le_bytes),
        binary("binary_big_endian", f64::to_be_bytes, i32::to_be_bytes),
    ];
    texts.into_iter().map(Vec::from).chain(binaries).collect()
}

fn text_stl(triangles: &[Triangle]) -> String {
    let facet = |corners: &Triangle| {
        let rows = joined(corners, |[x, y, z]| format!("vertex {x} {y} {z}\n"));
        format!("facet normal 0 0 1\nouter loop\n{rows}endloop\nendfacet\n")
    };
    format!("solid\n{}endsolid\n", joined(triangles, facet))
}

fn binary_stl(triangles: &[Triangle]) -> Vec<u8> {
    let facet = |corners: &Triangle| {
        let numbers = [0.0; 3].into_iter().chain(corners.concat());
        numbers.flat_map(|value| (value as f32).to_le_bytes()).chain([0, 0])
    };
    [0; 80].into_iter().chain((triangles.len() as u32).to_le_bytes()).chain(triangles.iter().flat_map(facet)).collect()
}

/// The corners of each triangle in a file that must give a mesh.
pub fn triangles(file: impl AsRef<[u8]>) -> Vec<Triangle> {
    match parse_shape_from_bytes(file.as_ref()) {
        Ok(ParsedShape::Mesh { vertices, triangles }) => {
            triangles.iter().map(|corners| corners.map(|index| vertices[index as usize])).collect()
        }
        other => panic!("{other:?} from {:.2000}", String::from_utf8_lossy(file.as_ref())),
    }
}

fn all_files() -> Vec<Vec<u8>> {
    let solid = triangles(&indexed_files()[0]);
    let two_solids = text_stl(&solid[..5]) + &text_stl(&solid[5..]).to_uppercase();
    [indexed_files(), vec![text_stl(&solid).into(), two_solids.into(), binary_stl(&solid)]].concat()
}

#[test]
fn every_format_gives_the_same_closed_solid() {
    let solid = triangles(&all_files()[0]);
    let determinant = |[a, b, c]: &Triangle| -> f64 {
        (0..3).map(|i| a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3])).sum()
    };
    assert_eq!(solid.iter().map(determinant).sum::<f64>() / 6.0, 10.0);
    let edges: Vec<_> = solid.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]).collect();
    assert!(edges.iter().all(|&[from, to]| edges.iter().filter(|&&edge| edge == [to, from]).count() == 1));
    for file in all_files() {
        assert_eq!(triangles(&file), solid, "{}", String::from_utf8_lossy(&file));
    }
}

/// A text PLY of four vertices, with one more element.
fn ply(element: &str, rows: &str) -> String {
    let vertex = "element vertex 4\nproperty float x\nproperty float y\nproperty float z\n";
    ply_header("ascii", [vertex, &format!("element {element}\n")]) + ROWS + rows
}

#[test]
fn broken_faces_are_refused_with_their_place_but_still_give_points() {
    let face = "face 1\nproperty list uchar int vertex_indices";
    let stl = text_stl(&[[[0.0; 3], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]]; 2]);
    let mut binary = indexed_files().pop().unwrap();
    // The last face's last index is followed by its colour, and then by the vertices.
    let last_index = binary.len() - 14 * 24 - 2;
    binary[last_index] = 14;
    let cases = [
        (format!("{CORNERS}f 1 2 5"), "line 5: there is no vertex 5"),
        (format!("{CORNERS}f 0 1 2"), "line 5: there is no vertex 0"),
        (format!("{CORNERS}f -1 -2 -5\n{CORNERS}"), "-5"),
        (format!("{CORNERS}f 1 2 3\nf 1 2"), "line 6: a face needs at least 3 corners"),
        (format!("{CORNERS}f 1 2 2.5"), "2.5"),
        (format!("{CORNERS}f 1/1,2/2 3/3 4/4"), "1/1,2/2"),
        (format!("{CORNERS}f 1 2 /3"), "not the index"),
        (format!("{CORNERS}v 1 1 0\nf 1 2 3 5"), "line 6: the face crosses itself"),
        (format!("OFF\n4 1 0\n{ROWS}3 2 3 4"), "line 7: there is no vertex 4"),
        (ply(face, "2 0 1"), "line 14: a face needs"),
        (ply(face, "3 0 1 2 3"), "line 14: the face has more or fewer"),
        (ply(&format!("{face}\nproperty uchar red"), "3 0 -1 2 9"), "no vertex -1"),
        (ply("face 1\nproperty list uchar int texcoord", "3 0 1 2"), "vertex_indices"),
        (ply("tristrips 1\nproperty list int int vertex_indices", "4 0 1 2 3"), "tristrips"),
        (ply("polygon 1\nproperty list int int vertex_indices", "3 0 1 2"), "polygon"),
        (stl.replacen("vertex 1 0 0\n", "", 1), "line 2: an STL facet has 3 vertices, and this one has 2"),
        (stl.replace("endloop", "vertex 1 1 0\nendloop"), "this one has 4"),
    ];
    let cases = cases.map(|(text, words)| (Vec::from(text), words));
    for (file, words) in cases.into_iter().chain([(binary, "face 8: there is no vertex 14")]) {
        let refusal = parse_shape_from_bytes(&file).unwrap_err();
        assert!(refusal.to_string().contains(words) && refusal.kind() == ErrorKind::Unreadable, "{words}: {refusal}");
        assert!(read(&file).is_ok(), "{words}");
    }
}

#[test]
fn a_file_with_no_surface_gives_a_hull() {
    let edges = ply("edge 1\nproperty int vertex1\nproperty int vertex2", "0 1");
    let no_faces = ply("face 0\nproperty list uchar int vertex_indices", "");
    for text in [format!("{CORNERS}l 1 2 3"), format!("OFF\n4 1 0\n{ROWS}2 0 1"), edges, no_faces] {
        assert_eq!(parse_shape(&text), parse_shape(ROWS), "{text}");
    }
}

#[test]
fn faces_between_2d_vertices_lie_at_height_zero() {
    let vertex = "element vertex 3\nproperty float x\nproperty float y\n";
    let header = ply_header("ascii", [vertex, "element face 1\nproperty list uchar int vertex_indices\n"]);
    assert_eq!(triangles(header + "1 1\n2 1\n1 3\n3 0 1 2"), [[[1.0, 1.0, 0.0], [2.0, 1.0, 0.0], [1.0, 3.0, 0.0]]]);
}

#[test]
fn a_mesh_may_have_more_vertices_than_a_hull_but_not_over_a_million_triangles() {
    let vertices: String = (0..100_001).map(|x| format!("v {x} {} 0\n", x % 2)).collect();
    let soup: Vec<Triangle> = (0..34_000).map(|x| [0.0, 1.0, 2.0].map(|y| [x.into(), y, y * y])).collect();
    for (file, count) in [((vertices.clone() + "f 1 2 -1").into(), 1), (binary_stl(&soup), soup.len())] {
        assert_eq!(triangles(&file).len(), count);
        assert!(read(&file).is_err_and(|message| message.contains("100,000")));
    }
    for text in [vertices, format!("{CORNERS}f{}", " 1".repeat(1_000_003))] {
        assert_eq!(parse_shape(&text).unwrap_err().kind(), ErrorKind::Limit);
    }
}

proptest! {
    #![proptest_config(Config { cases: 6_000, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_mesh_gives_valid_indices_or_a_message(
        mut file in select(all_files()),
        edits in prop::collection::vec((any::<Index>(), 0..3usize, select(vec![&b""[..], b"0", b"1", b"7", b"e29", b"e-320", b"99999999999", b"\n", b" ", b"-", b"/", b"\\\n", b"\xff"])), 1..4),
    ) {
        for (place, length, scrap) in edits {
            let start = place.index(file.len() + 1);
            file.splice(start..file.len().min(start + length), scrap.iter().copied());
        }
        match parse_shape_from_bytes(&file) {
            Ok(ParsedShape::Mesh { vertices, triangles }) => {
                prop_assert!(triangles.concat().iter().all(|&index| (index as usize) < vertices.len()));
                prop_assert!(vertices.concat().iter().all(|value| value.abs() <= 1e30));
            }
            Ok(_) => {}
            Err(refusal) => prop_assert!(refusal.to_string().len() > 20),
        }
    }
}
