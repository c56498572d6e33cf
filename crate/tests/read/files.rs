//! Meshes, drawings and files that are neither.

use crate::read;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

const CORNERS: [[f32; 3]; 4] = [[0.0, 0.0, 0.0], [2.5, 0.0, 0.0], [0.0, -1.0, 0.0], [0.0, 0.0, 4.0]];
const FACES: [[usize; 3]; 4] = [[0, 1, 2], [0, 1, 3], [0, 2, 3], [1, 2, 3]];
const ROWS: &str = "0 0 0\n2.5 0 0\n0 -1 0\n0 0 4\n";

fn binary_stl(title: &str) -> Vec<u8> {
    let triangle = |face: &[usize; 3]| {
        let numbers = [[0.0, 0.0, 1.0]].into_iter().chain(face.map(|corner| CORNERS[corner])).flatten();
        numbers.flat_map(f32::to_le_bytes).chain([0, 0]).collect::<Vec<_>>()
    };
    [format!("{title:80}").into(), 4u32.to_le_bytes().into(), FACES.iter().flat_map(triangle).collect::<Vec<_>>()]
        .concat()
}

fn text_stl(faces: &[[usize; 3]]) -> String {
    let vertex = |corner: usize| format!("  vertex {}\n", ROWS.lines().nth(corner).unwrap());
    let facet = |face: &[usize; 3]| {
        format!("facet normal 0 0 1\n outer loop\n{} endloop\nendfacet\n", face.map(vertex).concat())
    };
    format!("solid part 7\n{}endsolid part 7\n", faces.iter().map(facet).collect::<String>())
}

fn ply_header(format: &str) -> String {
    let vertices = "element vertex 4\nproperty uchar red\nproperty float x\nproperty float y\nproperty float z";
    format!(
        "ply\nformat {format} 1.0\ncomment 3 2 1\n{vertices}\nelement face 1\nproperty list uchar int vertex_indices\nend_header\n"
    )
}

fn binary_ply(format: &str, bytes: fn(f32) -> [u8; 4]) -> Vec<u8> {
    let vertices =
        CORNERS.iter().flat_map(|corner| [9].into_iter().chain(corner.iter().flat_map(|&value| bytes(value))));
    ply_header(format).bytes().chain(vertices).chain([3]).chain([0; 12]).collect()
}

fn meshes() -> Vec<Vec<u8>> {
    let each_row =
        |before: &str, after: &str| ROWS.lines().map(|row| format!("{before}{row}{after}\n")).collect::<String>();
    vec![
        binary_stl("made by hand"),
        binary_stl("solid part\nfacet normal"),
        text_stl(&FACES).into(),
        text_stl(&FACES).to_uppercase().replace('\n', "\r\n").into(),
        (text_stl(&FACES[..1]) + &text_stl(&FACES[1..])).into(),
        format!("# 4 corners\nOFF\n4 1 0\n\n{ROWS}3 0 1 2\n").into(),
        format!("OFF4 0 0\n{ROWS}").into(),
        format!("COFF 4 1 6\n{}3 0 1 2 255 0 0\n", each_row("", " 255 0 0 255")).into(),
        format!("{}{}3 0 1 2\n", ply_header("ascii"), each_row("9 ", "")).into(),
        binary_ply("binary_little_endian", f32::to_le_bytes),
        binary_ply("binary_big_endian", f32::to_be_bytes),
        [b"ply\ncomment caf\xe9\n", &binary_ply("binary_big_endian", f32::to_be_bytes)[4..]].concat(),
        format!("{}{}3 0 1 2\n", ply_header("ascii").replace("red", "2nd.tint[0]"), each_row("9 ", "")).into(),
        each_row("v \\\r\n", "").into(),
        format!("# x y z\no part1\n{}vn 0 0 1\nf 2 3 4\n", each_row("v ", "")).into(),
        format!("\u{feff}x\ty\tz\n{}", ROWS.replace(' ', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ]
}

#[test]
fn every_form_of_a_mesh_gives_its_corners() {
    let corners = CORNERS.map(|corner| corner.map(f64::from).to_vec()).to_vec();
    for mesh in meshes() {
        assert_eq!(read(&mesh), Ok(corners.clone()), "{}", String::from_utf8_lossy(&mesh));
    }
    assert_eq!(read(text_stl(&FACES).replace("2.5", "1000000.1")).unwrap()[1][0], 1_000_000.1);
}

#[test]
fn broken_and_foreign_files_are_told_why() {
    let (stl, ply) = (text_stl(&FACES), binary_ply("binary_big_endian", f32::to_be_bytes));
    let cases: [(Vec<u8>, &str); 15] = [
        (binary_stl("")[..200].into(), "whole STL"),
        (stl[..stl.find("endsolid").unwrap()].into(), "cut short"),
        (stl.replacen("2.5", "2.S", 1).into(), "line 5"),
        (format!("OFF\n5 0 0\n{ROWS}").into(), "cut short"),
        (format!("OFF\n3 0 0\n{ROWS}").into(), "line 6"),
        (format!("OFF\n5 1 0\n{ROWS}3 0 1 2\n3 0 1 3").into(), "line 7"),
        (ply[..ply.len() - 20].into(), "cut short"),
        (b"PK\x03\x04\x14\0xl/workbook.xml".into(), "save it as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0".into(), "save it as CSV"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR 1 2\n3 4".into(), "not text"),
        (b"<svg>\n<path d='M0 0 L4 0 L2'/></svg>".into(), "line 2"),
        (b"<svg><path d='M0 0 L4 0 2 3'/>".into(), "never closed"),
        (b"<svg><rect width='100%' height='3'/></svg>".into(), "100%"),
        (b"<svg><g id='g'><use href='#g'/></g></svg>".into(), "uses itself"),
        (b"<svg><path d='M0 0A1e300 1e300 0 1 1 5 5'/></svg>".into(), "1e30"),
    ];
    for (file, words) in cases {
        assert!(read(&file).is_err_and(|message| message.contains(words)), "{words}: {:?}", read(&file));
    }
}

#[test]
fn a_header_that_counts_too_few_vertices_is_refused() {
    let ply = binary_ply("binary_big_endian", f32::to_be_bytes);
    let mut binary = ply.clone();
    binary[ply.windows(8).position(|word| word == b"vertex 4").unwrap() + 7] = b'3';
    let text =
        format!("{}{}", ply_header("ascii").replace("vertex 4", "vertex 3").replace("property uchar red\n", ""), ROWS);
    for file in [binary, text.into(), format!("OFF\n3 1 0\n{ROWS}").into()] {
        assert!(read(&file).is_err_and(|message| message.contains("header")), "{:?}", read(&file));
    }
}

#[test]
fn other_formats_are_named() {
    for (file, name) in [
        ("<?xml version='1.0'?><COLLADA version='1.4.1'/>", "DAE"),
        ("<robot name='arm'><link name='base'/></robot>", "URDF"),
        (r#"{"asset": {"version": "2.0"}, "nodes": [{"translation": [1, 2, 3]}]}"#, "glTF"),
        ("glTF\x02\0\0\0", "GLB"),
        ("999\nnote\n  0\r\nSECTION\r\n  2\r\nENTITIES", "DXF"),
        ("ISO-10303-21;\n#1=CARTESIAN_POINT('',(0.,1.,2.));", "STEP"),
    ] {
        assert!(read(file).is_err_and(|message| message.contains(name) && message.contains("export")), "{name}");
    }
}

const DRAWING: &str = r##"<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">
<svg xmlns="http://www.w3.org/2000/svg" width="48" viewBox="0 0 24 24"><title>2 parts</title>
  <defs><path id="tick" d="m0 0 1 2"/></defs>
  <path d="M0 0h24v24H0z" fill="none"/>
  <g transform="translate(10) scale(2)"><rect x="1" y="1" width="2" height="1"/><use xlink:href="#tick" y="5"/></g>
  <line x1="-1" x2="3" y2="4" style="stroke: red"/><circle r="99" style="display:none"/><text x="70" y="70">A</text>
</svg>"##;

#[test]
fn a_drawing_gives_what_it_shows() {
    let shown = [[12, 2], [16, 2], [16, 4], [12, 4], [10, 10], [12, 14], [-1, 0], [3, 4]];
    assert_eq!(read(DRAWING), Ok(shown.map(|point| point.map(f64::from).to_vec()).into()));
}

#[test]
fn curves_are_flattened_to_a_thousandth_of_the_size() {
    for scale in [1e-3, 1.0, 1e4] {
        for shape in [
            "<circle cx='3' r='5'/>",
            "<path d='M8 0a5 5 0 01-10 0A5 5 0 0 1 8 0'/>",
            "<rect x='-2' y='-5' width='10' height='10' rx='7'/>",
        ] {
            let points = read(format!("<svg><g transform='scale({scale})'>{shape}</g></svg>")).unwrap();
            let miss = |x: f64, y: f64| ((x / scale - 3.0).hypot(y / scale) - 5.0).abs();
            assert!((16..200).contains(&points.len()));
            for (p, q) in points.iter().zip(points.iter().cycle().skip(1)) {
                assert!(miss(p[0], p[1]).max(miss((p[0] + q[0]) / 2.0, (p[1] + q[1]) / 2.0)) < 0.01, "{shape}");
            }
        }
    }
}

fn files() -> Vec<Vec<u8>> {
    let json =
        r#"{"type": "Feature", "geometry": {"type": "Polygon", "coordinates": [[[1, 7], [2, 0], [3, 5], [1, 7]]]}}"#;
    let curves =
        "<svg><path d='M1 1C2 3 4 5 6 1q1 2 3 4a5 6 30 1 0 2 2z' transform='rotate(9)'/><ellipse rx='2' ry='3'/></svg>";
    [meshes(), [DRAWING, curves, json, "n,x,y\n\"a\nb\",1,2\n\"c\",3,4"].map(Vec::from).into()].concat()
}

proptest! {
    #![proptest_config(Config { cases: 12_000, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() })]

    #[test]
    fn damaged_files_give_finite_points_or_a_message(
        mut file in select(files()),
        edits in prop::collection::vec((any::<Index>(), 0..5usize, select(vec![&b""[..], b"9", b"e29", b"e-300", b"99999999999", b"\n", b" ", b"-", b"\xff\xff\xff\x7f", b"\"", b"<", "é".as_bytes()])), 1..4),
    ) {
        for (place, length, scrap) in edits {
            let start = place.index(file.len() + 1);
            file.splice(start..file.len().min(start + length), scrap.iter().copied());
        }
        match read(&file) {
            Ok(points) => prop_assert!(!points.is_empty() && points.concat().iter().all(|value| value.abs() <= 1e30)),
            Err(message) => prop_assert!(message.len() > 20),
        }
    }
}
