//! The parts of a reading that `parse_points` does not show.

use crate::read::Reading;
use crate::read::drawing::DrawnElement::{Area, Line};
use crate::read::drawing::FillRule::{EvenOdd, NonZero};

fn reading(text: &str) -> Reading {
    super::read(text, 2).unwrap().unwrap()
}

#[test]
fn fills_are_areas_and_bare_strokes_are_lines() {
    let triangle = vec![[0.0, 0.0], [4.0, 0.0], [0.0, 4.0]];
    let (segment, closed) = (vec![[9.0, 9.0], [9.0, 8.0]], [&triangle[..], &triangle[..1]].concat());
    let area = |rule| Area { rings: vec![triangle.clone()], rule };
    for (attributes, expected) in [
        ("d='M0 0H4L0 4'", vec![area(NonZero)]),
        ("d='M0 0H4L0 4V0zM9 9V8' fill-rule='evenodd'", vec![area(EvenOdd)]),
        ("d='M0 0H4L0 4zM9 9V8' stroke='red'", vec![area(NonZero), Line(segment)]),
        ("d='M0 0H4L0 4' fill='none' stroke='red'", vec![Line(triangle.clone())]),
        ("d='M0 0H4L0 4zM7 7z' fill='none' stroke='red'", vec![Line(closed)]),
        ("d='M7 7h0' stroke='red' stroke-linecap='round'", vec![Line(vec![[7.0, 7.0]])]),
    ] {
        assert_eq!(reading(&format!("<svg><path {attributes}/></svg>")).shapes[0].elements, expected, "{attributes}");
    }
}

#[test]
fn labels_name_the_shapes() {
    for (text, sides) in [
        ("<circle id='B' r='1'/><circle aria-label='A' r='2'/>", [Some(1), Some(0)]),
        ("B = <circle r='1'/> and A:\n```svg\n<circle r='2'/>\n```", [Some(1), Some(0)]),
        ("<circle id='b' r='1'/><g><circle id='A' r='2'/></g>", [None, None]),
    ] {
        assert_eq!(reading(text).shapes.iter().map(|shape| shape.side).collect::<Vec<_>>(), sides, "{text}");
    }
}

#[test]
fn files_pasted_together_keep_their_own_ids_and_styles() {
    let file = |x, hidden| {
        format!(
            "<?xml version='1.0'?><svg><style>.{hidden}{{display:none}}</style><defs><path id='p' d='M{x} 0v1'/></defs>\
             <use class='a' href='#p'/><use class='b' href='#p' y='5'/></svg>"
        )
    };
    let shapes = reading(&(file(1, "a") + &file(2, "b"))).shapes;
    assert_eq!(shapes[0].elements, [Line(vec![[1.0, 5.0], [1.0, 6.0]])]);
    assert_eq!(shapes[1].elements, [Line(vec![[2.0, 0.0], [2.0, 1.0]])]);
}

#[test]
fn what_is_left_out_is_named() {
    let text = "Figure 2: <svg viewBox='0 0 9 9'><path d='M1 1H5' stroke='red'/><circle cx='20' r='1'/><text/></svg>";
    let expected = ["widths of strokes", "text and images", "shapes outside the viewBox", "text round the drawing"];
    assert_eq!(reading(text).ignored, expected);
}

#[test]
fn other_formats_are_left_to_other_readers() {
    let robot = "<?xml version='1.0'?><!-- <svg> --><robot name='arm'><line x1='1'/></robot>";
    for text in [robot, "<COLLADA version='1.4'/>", "M 1 2\nH 3 4", "vector<Point> p = {{1, 2}};", "<1, 2>"] {
        assert!(super::read(text, 2).is_none(), "{text}");
    }
}
