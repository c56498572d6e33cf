//! What only the page sees of a reading: a second shape, and the account of what was left out.

use super::{Points, parse_points, read, read_direction};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

#[test]
fn two_shapes_stay_two() {
    let expected =
        [vec![[1.0, 7.0], [5.0, 0.0], [3.0, 4.0]], vec![[9.0, 9.0], [8.0, 6.0], [9.0, 2.0]]].map(Points::Plane);
    for text in [
        "A=(1,7),(5,0),(3,4) and B=(9,9),(8,6),(9,2)",
        "A: (1,7) (5,0) (3,4)\nB: (9,9) (8,6) (9,2)",
        "(1,7), (5,0), (3,4)\n(9,9), (8,6), (9,2)",
        "(1,7), (5,0), (3,4) and (9,9), (8,6), (9,2)",
        "(1,7)\n(5,0)\n(3,4)\n\n(9,9)\n(8,6)\n(9,2)",
        "A1(1,7) A2(5,0) A3(3,4) B1(9,9) B2(8,6) B3(9,2)",
        "A = {(1,7), (5,0), (3,4)}, B = {(9,9), (8,6), (9,2)}",
        "A = [1,7; 5,0; 3,4];\nB = [9,9; 8,6; 9,2];",
        "ax = [1, 5, 3]\nay = [7, 0, 4]\nbx = [9, 8, 9]\nby = [9, 6, 2]",
        "A = [{x: 1, y: 7}, {x: 5, y: 0}, {x: 3, y: 4}]\nB = [{x: 9, y: 9}, {x: 8, y: 6}, {x: 9, y: 2}]",
        "{'a': [(1,7), (5,0), (3,4)], 'b': [(9,9), (8,6), (9,2)]}",
        "[[[1,7], [5,0], [3,4]], [[9,9], [8,6], [9,2]]]",
        r#"[{"points": [[1,7], [5,0], [3,4]]}, {"points": [[9,9], [8,6], [9,2]]}]"#,
        r#"{"left": [[1,7], [5,0], [3,4]], "right": [[9,9], [8,6], [9,2]]}"#,
        "POLYGON ((1 7, 5 0, 3 4, 1 7))\nPOLYGON ((9 9, 8 6, 9 2, 9 9))",
        "1 7\n5 0\n3 4\n\n9 9\n8 6\n9 2",
        "x,y\n1,7\n5,0\n3,4\n,\nx,y\n9,9\n8,6\n9,2",
        "Shape A\n1 7\n5 0\n3 4\nShape B\n9 9\n8 6\n9 2",
        "A:\n1,7\n5,0\n3,4\nB:\n9,9\n8,6\n9,2",
        "# A\n1 7\n5 0\n3 4\n# B\n9 9\n8 6\n9 2",
        "A 1 7\nA 5 0\nA 3 4\nB 9 9\nB 8 6\nB 9 2",
        "A: 1 7, 5 0, 3 4\nB: 9 9, 8 6, 9 2",
        "x,y,shape\n1,7,1\n9,9,2\n5,0,1\n8,6,2\n3,4,1\n9,2,2",
        "x,y,group\n1,7,left\n5,0,left\n3,4,left\n9,9,right\n8,6,right\n9,2,right",
        "<polygon points='1,7 5,0 3,4'/><polygon points='9,9 8,6 9,2'/>",
    ] {
        assert_eq!(
            read(text.as_bytes(), 2).map(|reading| reading.shapes.into_iter().map(|shape| shape.points).collect()),
            Ok(expected.to_vec()),
            "{text}"
        );
        assert!(parse_points(text).unwrap_err().to_string().contains("one shape"), "{text}");
    }
    assert!(
        read(b"a = [[0, 0], [1, 1]]\nb = [[2, 2], [3, 3]]\nc = [[4, 4], [5, 5]]", 2)
            .unwrap_err()
            .to_string()
            .starts_with("line 3")
    );
}

#[test]
fn one_shape_stays_one() {
    for text in [
        "1 7\n\n5 0\n\n3 4\n\n9 9\n\n8 6\n\n9 2",
        "# lower\n1 7\n5 0\n3 4\n# upper\n9 9\n8 6\n9 2",
        "(1,7), (5,0), (3,4),\n(9,9), (8,6) and (9,2)",
        "[(1,7), (5,0), (3,4),\n\n(9,9), (8,6), (9,2)]",
        "A(1,7) B(5,0) C(3,4) D(9,9) E(8,6) F(9,2)",
        "MULTILINESTRING ((1 7, 5 0, 3 4), (9 9, 8 6, 9 2))",
    ] {
        assert!(matches!(parse_points(text), Ok(Points::Plane(points)) if points.len() == 6), "{text}");
    }
}

#[test]
fn a_label_says_which_shape_is_set() {
    let sides =
        |text: &str| read(text.as_bytes(), 2).map(|reading| reading.shapes.iter().map(|shape| shape.side).collect());
    let (only_b, b_then_a, unnamed) = (vec![Some(1)], vec![Some(1), Some(0)], vec![None]);
    let cases: [(&[&str], Vec<_>); 3] = [
        (
            &[
                "B=(5,7),(12,7),(10,2)",
                "B: 5 7, 12 7, 10 2",
                "Shape B\n5 7\n12 7\n10 2",
                "# B\nx,y\n5,7\n12,7\n10,2",
                "Shape B: P(5,7), Q(12,7), R(10,2)",
                "Shape B: (5,7)",
                "B\n(5,7)\n(12,7)",
                "Triangle B has corners (5,7), (12,7), (10,2).",
                "shape,x,y\nB,5,7\nB,12,7",
                "xB,yB\n5,7\n12,7",
                "B1(5,7) B2(12,7) B3(10,2)",
                "xB = [5, 12]\nyB = [7, 7]",
                "polyB = np.array([[5, 7], [12, 7]])",
                "shape_b = [5 7; 12 7]",
                r#"{"b": [[5, 7], [12, 7]]}"#,
                r#"{"name": "B", "points": [[5, 7], [12, 7]]}"#,
                r#"{"B": {"vertices": [[5, 7], [12, 7]]}}"#,
                "B:\n- x: 5\n  y: 7\n- x: 12\n  y: 7",
                "B =\n  5 7\n  12 7\n  10 2",
            ],
            only_b,
        ),
        (
            &[
                "B=(5,7),(12,7) and A=(4,11),(9,9)",
                "B=(5,7) and A=(4,11),(9,9)",
                "B = [(5,7),(12,7)]\nother = [(4,11),(9,9)]",
                "(5,7),(12,7)\nA=(4,11),(9,9)",
                "B 5 7\nB 12 7\nA 4 11\nA 9 9",
                "Shape B\n5 7\n12 7\nShape A\n4 11\n9 9",
                "x,y,shape\n5,7,B\n4,11,A\n12,7,B",
                "xB = [5, 12]; xA = [4, 9]; yB = [7, 7]; yA = [11, 9]",
                r#"{"shapeB": [[5, 7], [12, 7]], "shapeA": [[4, 11], [9, 9]]}"#,
                "B: 5 7, 12 7\nA: 4 11, 9 9",
            ],
            b_then_a,
        ),
        (
            &[
                "A = (0, 0), B = (4, 0), C = (2, 3)",
                "B = (4, 0)",
                "B 4 0\nA 0 0\nC 2 3",
                "Triangle: B(4,0), A(0,0), C(2,3)",
                "A triangle has corners (0,0), (4,0), (2,3)",
                "Take a square (0,0), (4,0), (4,4), (0,4)",
                "A is at (0,0), B is at (4,0) and C is at (2,3)",
                "# A\n0 0\n# B\n4 0\n# C\n2 3",
                "A: x=0, y=0\nB: x=4, y=0\nC: x=2, y=3",
                "(0,0) A\n(4,0) B\n(2,3) C",
            ],
            unnamed,
        ),
    ];
    let wrong: Vec<_> = cases
        .iter()
        .flat_map(|(texts, expected)| {
            texts.iter().map(|text| (text, sides(text))).filter(|(_, got)| *got != Ok(expected.clone()))
        })
        .collect();
    assert!(wrong.is_empty(), "{wrong:?}");
    for text in ["B=(5,7),(12,7) and B=(4,11),(9,9)", "Shape A\n5 7\n12 7\nShape A\n4 11\n9 9"] {
        assert!(sides(text).unwrap_err().to_string().contains("same shape"), "{text}");
    }
}

#[test]
fn d_is_a_direction_and_no_shape() {
    for (text, shapes) in [
        ("d=(1,0)", 0),
        ("direction: 1, 0", 0),
        ("A=(0,0),(4,0) B=(5,7),(9,9) d=(1,0)", 2),
        ("dir = [1 0]\n0 0\n4 0", 1),
        (r#"{"a": [[0, 0], [4, 0]], "d": [1, 0], "b": [[5, 7], [9, 9]]}"#, 2),
        ("A(0,0), B(4,0), C(2,3), d(1,0)", 1),
    ] {
        let reading = read(text.as_bytes(), 2).unwrap();
        assert_eq!((reading.direction, reading.shapes.len()), (Some(vec![1.0, 0.0]), shapes), "{text}");
    }
    assert_eq!(read(b"a=(0,0), b=(4,0), c=(2,3), d=(1,0)", 2).unwrap().direction, None);
    assert_eq!(parse_points("A=(0,0),(4,0) d=(1,0)"), Ok(Points::Plane(vec![[0.0, 0.0], [4.0, 0.0]])));
    assert!(parse_points("d=(1,0)").unwrap_err().to_string().contains("no points"));
    for text in ["3/2, −3", "(1,5; -3)", "d = (1.5, -3)", "1.5 -3"] {
        assert_eq!(read_direction(text), Ok(vec![1.5, -3.0]), "{text}");
    }
    for text in ["", "1", "(1,0), (0,1)", "d=(1,0) d=(0,1)", "d=(1,O)"] {
        assert!(read_direction(text).is_err(), "{text}");
    }
}

/// Each has nothing to ignore, so a reason can only be for a number that was added.
const CLEAN: &[&str] = &[
    "1 7\n5 0\n3 4\n",
    "Corners\nname,x,y\nA,1,7\nB,5,0\nC,3,4\nthe end\n",
    "x;y\n1,5;7\n5;0\n3;4",
    "A = (1, 7), B = (5, 0) and C = (3, 4).",
    "p = np.array([[1, 7], [5, 0], [3, 4]])",
    "xs = [1, 5, 3]\nys = [7, 0, 4]",
    "- x: 1\n  y: 7\n- x: 5\n  y: 0",
    r#"{"name": "t", "points": [{"x": 1, "y": 7}, {"x": 5, "y": 0}]}"#,
    "POLYGON ((1 7, 5 0, 3 4))",
    "o t\nv 1 7 2\nv 5 0 2\nv 3 4 6\n",
];

proptest! {
    #![proptest_config(Config { cases: 6000, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_number_goes_unaccounted_for(
        text in select(CLEAN),
        place: Index,
        extra in select(vec![" 8128 ", "\n8128\n", ", 8128", "\n8128 8128\n", " (8128) ", ";8128", ", [8128, 8128]", ", \"k\": 8128"]),
    ) {
        prop_assert_eq!(read(text.as_bytes(), 2).unwrap().ignored, [""; 0]);
        let mut text = text.to_string();
        text.insert_str(place.index(text.len() + 1), extra);
        match read(text.as_bytes(), 2) {
            Ok(reading) => prop_assert!(format!("{:?}", reading.shapes).contains("8128") || !reading.ignored.is_empty(), "{}", text),
            Err(error) => prop_assert!(error.to_string().starts_with("line "), "{}: {}", text, error),
        }
    }
}
