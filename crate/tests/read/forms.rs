//! One triangle, written in every way that is accepted.

use crate::read;

fn assert_all<const N: usize>(expected: &[[f64; N]], texts: &[&str]) {
    let expected = Ok(expected.iter().map(Vec::from).collect());
    let wrong: Vec<_> = texts.iter().map(|text| (text, read(text))).filter(|(_, got)| *got != expected).collect();
    assert!(wrong.is_empty(), "{}", wrong.iter().map(|case| format!("{case:?}\n")).collect::<String>());
}

fn assert_triangle(texts: &[&str]) {
    assert_all(&[[1.0, 7.0], [2.5, 0.0], [-3.0, 0.75]], texts);
}

#[test]
fn separators() {
    assert_triangle(&[
        "1 7\r2.5 0\r-3 .75",
        "\u{feff}1\u{a0}7\r\n\r\n2.5 0\r\n\u{2212}3 3/4",
        "1, 7,\n2.5, 0,\n,,\n-3, 0.75,",
        "1 7;\n2.5 0;\n-3 0.75;",
        "1,7\n2.5 0\n-3, 0.75",
        "1,\t7\n2.5,\t0\n-3,\t0.75",
        "1\t\t7\n2.5\t0\n-3 0.75",
        "1|7\n2.5|0\n-3|0.75",
        "sep=;\n1;7;\n2,5;0;\n-3;0,75;",
        "1 7\n2,5 0\n-3 0,75",
        "1,00 7,00\n2,50 0,00\n-3,00 0,75",
        "1,0;7,0\n2,5;0,0\n-3,0;0,750",
        "\"1\",\"7\"\n\"2,5\",\"0\"\n\"-3\",\"0,75\"",
        ",1,7\n,2.5,0\n,-3,0.75",
        "1. 7.\n2.5 0.\n-3. 0.75",
        "1 7; 2.5 0; -3 0.75",
        "1,7;2.5,0;-3,0.75",
        "1 7, 2.5 0, -3 0.75",
        "1,7 2.5,0\n-3,0.75",
    ]);
}

#[test]
fn headers() {
    assert_triangle(&[
        "y,x\n7,1\n0,2.5\n0.75,-3",
        "% arc length; y; x; speed\n9;7;1;5\n8;0;2.5;5\n6;0.75;-3;5",
        "# t (s)  x (m)  y (m)\n0.1 1 7\n0.2 2.5 0\n0.3 -3 0.75",
        "# y x\n7 1\n0 2.5\n0.75 -3",
        "Y (mm) X (mm)\n7 1\n0 2.5\n0.75 -3",
        "id;X [m];Y [m];mass\n9;1;7;2\n4;2,5;0;\n5;-3;0,75;1",
        "#,x,y,x_err,y_err\n1,1,7,0,0\n2,2.5,0,0,0\n3,-3,0.75,0,0",
        "note,pos_y,pos_x\n\"a, b\",7,1\n,0,2.5\nc (2),0.75,-3",
        "x,y\nmm,mm\n1,7\nx,y\n2.5,0\n-3,0.75",
        "     x     y\n0  1.0  7.00\n1  2.5  0.00\n2 -3.0  0.75\n\n[3 rows x 2 columns]",
        ",x,y\n0,1,7\n1,2.5,0\n2,-3,0.75",
        "| # | x | y |\n|:-|--:|---|\n| 1 | 1 | 7 |\n| 2 | 2.5 | 0 |\n| 3 | -3 | 0.75 |",
        "x y\nA: 1 7\nB: 2.5 0\nC: -3 0.75",
        "Sheet 3 2024\nx y\n1 7\n2.5 0\n-3 0.75",
        "x,1,2.5,-3\ny,7,0,0.75",
        "x,y\n1,7\n2 1/2,0\n-3,3/4",
        "tint,x,y\n#ff0000,1,7\nteal,2.5,0\n#00ff7f,-3,0.75",
        "id;x;y\n#7;1;7\n#8;2.5;0\n#9;-3;0.75",
        "x,y,m\n1,7,0\n#8,8,8\n2.5,0,0\n-3,0.75,0",
        "site;x;y\n\"North\n4;4\ngate\";1;7\nWell;2.5;0\nMean Sea Level;-3;0.75",
        "p,x,y\nA,1,7\nB,2.5,0\nSubtotal,3.5,7\nC,-3,0.75\nGrand total,0.5,7.75\nMax,2.5,7",
    ]);
}

#[test]
fn titles_labels_and_lists() {
    assert_triangle(&[
        "Exercise 3\n2024-01-31\n1 7\n2.5 0 # apex\n// note\n-3 0.75\n3 points",
        "The x and y of a triangle (in mm)\n1,7\n2.5,0\n-3,0.75\nSource: page 12",
        "Exercise 3\nA 1 7\nB 2.5 0\nC -3 0.75\nTotal 0.5 7.75",
        "Point 1,1,7\nPoint 2,2.5,0\nPoint 3,-3,0.75",
        "1 7 start\n2.5 0\n-3 0.75 end",
        "A: 1, 7\nB: 2.5, 0\nC: -3, 0.75",
        "A 1, 7\nB 2.5, 0\nC -3, 0.75",
        "u 1 7\nv 2.5 0\nw -3 0.75",
        "1. 1 7\n2. 2.5 0\n3. -3 0.75",
        "1) 1, 7\n2) 2.5, 0\n3) -3, 0.75",
        "- 1, 7\n- 2.5, 0\n• -3, 0.75",
        "```\n1 7\n2.5 0\n-3 0.75\n```",
    ]);
}

#[test]
fn tuples() {
    assert_triangle(&[
        "Exercise 3: the points (x, y) are A(1, 7), B(2.5, 0) and C(-3, 3/4).",
        "P1(1|7) P2(2,5|0) P3(-3|0,75)",
        "(1,0; 7,0), (2,5; 0), (-3; 0,75)",
        "A[1; 7], B[2,5; 0], C[-3; 0,75]",
        "X = (1, 7), Y = (2.5, 0), Z = (-3, 0.75)",
        "1. (1,7)\n2) (2.5,0)\n* (-3,0.75)",
        "id,place\n1,\"(1, 7)\"\n2,\"(2.5, 0)\"\n3,\"(-3, 0.75)\"",
        "{{1, 7}, {2.5, 0}, {-3, 0.75}}",
        "\\draw (1,7) -- (2.5,0) -- (-3,0.75) -- cycle;",
    ]);
}

#[test]
fn code() {
    assert_triangle(&[
        "[\n [\n  1,\n  7\n ],\n [\n  2.5,\n  0\n ],\n [\n  -3,\n  0.75\n ]\n]",
        r#"[{"id": 4, "y": 7, "x": 1}, {"x": "2.5", "y": 0, "rgb": [1, 0, 0]}, {"x": -3, "y": 0.75}]"#,
        r#"{"name": "a [1, 2", "centre": [0, 0], "points": [[1, 7], [2.5, 0], [-3, 0.75]]}"#,
        r#"{"A": [1, 7], "B": [2.5, 0], "C": [-3, 0.75]}"#,
        r#"[["x", "y"], ["1", "7"], ["2.5", "0"], ["-3", "0.75"]]"#,
        r#"{"x": [1, 2.5, -3], "y": [7, 0, 0.75]}"#,
        r#"{"type": "Polygon", "bbox": [0, 0, 1, 1], "coordinates": [[[1, 7], [2.5, 0], [-3, 0.75], [1, 7]]]}"#,
        "- x: 1\n  y: 7\n- x: 2.5\n  y: 0\n- x: -3\n  y: 0.75",
        "[Point(x=1, y=7), Point(x=2.5, y=0), Point(x=-3, y=0.75)]",
        "import numpy as np\np = np.array([[1, 7],  # A\n [2.5, 0], [-3, 0.75]], dtype=np.float32)",
        "[(np.float64(1.0), np.int64(7)), (np.float64(2.5), 0), (-3, np.float32(0.75))]",
        "[[ 1.    7.  ]\n [ 2.5   0.  ]\n [-3.    0.75]]",
        "x = np.array([1, 2.5, -3])\ny = np.array([7, 0, 0.75])",
        "P = [1, 7; % first\n 2.5, 0;\n -3, 0.75];",
        "P = [1 7\n 2.5 0\n -3 0.75]",
        "x = [1 2.5 -3]; y = [7 0 0.75];",
        "x <- c(1, 2.5, -3)\ny <- c(7, 0, 0.75)\nplot(x, y)",
        "let p = vec![Vec2::new(1.0, 7.0), Vec2::new(2.5, 0.0), Vec2::new(-3.0, 0.75)];",
        "xs = [1, 2.5, -3]\nys = [7, 0, 0.75]",
        "X_coords = np.array([1, 2.5, -3], dtype=np.float32)\nY_coords = np.array([7, 0, 0.75])",
        "Out[12]: [(1, 7), (2.5, 0), (-3, 0.75)]",
        r"L_{1}=\left[\left(1,7\right),\left(2\frac{1}{2},0\right),\left(-3,\frac{3}{4}\right)\right]",
        "verts = [(1, 7), (2.5, 0), (-3, 0.75)]\nedges = [(0, 1), (1, 2)]\nfaces = [(0, 1, 2)]",
        r#"{"corners": [[1, 7], [2.5, 0], [-3, 0.75]], "triangles": [[0, 1, 2]], "version": 2}"#,
        "{'positions': [[1, 7], [2.5, 0], [-3, 0.75]], 'cells': [[0, 1, 2]]}",
        "[[[1, 7]], [[2.5, 0]], [[-3, 0.75]]]",
        "LINESTRING M (1 7 40, 2.5 0 41, -3 0.75 42)",
        "POLYGONM((1 7 40, 2.5 0 41, -3 0.75 42, 1 7 40))",
        "GEOMETRYCOLLECTION (POINT (1 7), LINESTRING (2.5 0, -3 0.75))",
        "points=\"1,7 2.5,0 -3,0.75\"",
        "<svg viewBox=\"0 0 9 9\">\n<polygon fill=\"#f00\" points=\"1 7 2.5,0\n-3, 0.75\"/></svg>",
        "SRID=4326;POLYGON((1 7,2.5 0,-3 0.75,1 7))",
        "MULTIPOINT ((1 7), (2.5 0), (-3 0.75))",
        "LINESTRING (1 7, 2.5 0,\n -3 0.75)",
        "POINT (1 7)\nPOINT (2.5 0)\nPOINT (-3 0.75)",
    ]);
}

#[test]
fn space() {
    assert_all(
        &[[1.0, 2.0, 3.0], [4.0, 5.5, 6.0]],
        &[
            "1;2;3\n4;5,5;6",
            "z,id,x,y\n3,1,1,2\n6,2,4,5.5",
            "LINESTRING Z (1 2 3, 4 5.5 6)",
            "LINESTRING ZM (1 2 3 9, 4 5.5 6 9)",
            "[{x: 1, y: 2, z: 3}, {x: 4, y: 5.5, z: 6}]",
            "# cube\nmtllib a.mtl\no Cube\nv 1 2 3\nv 4 5.5 6 1.0\nvn 0 0 1\nf 1//1 2//1 1//1",
        ],
    );
}

#[test]
fn commas_between_whole_numbers() {
    assert_all(
        &[[100.0, 200.0], [300.0, 400.0], [5.0, 6.0]],
        &["100,200\n300,400\n5,6", "100,200 300,400 5,6", "[100,200;300,400;5,6]", "(100,200),(300,400),(5,6)"],
    );
}
