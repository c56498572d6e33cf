//! Broken and ambiguous text is refused, with its line.

use crate::read;

fn assert_refused(cases: &[(&str, usize, &str)]) {
    let mut wrong = String::new();
    for (text, line, words) in cases {
        let got = read(text);
        if !got.as_ref().is_err_and(|message| message.starts_with(&format!("line {line}:")) && message.contains(words))
        {
            wrong += &format!("{text:?}: {got:?}\n");
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn broken_rows() {
    assert_refused(&[
        ("1 1\r\n\r\n4\r\n2 3", 3, "lacks a coordinate"),
        ("1;1\n4,5\n2;3", 2, "lacks a coordinate"),
        ("1 1\n4,5\n2 3,5", 2, "lacks a coordinate"),
        ("x,y,m\n1,1,1\n4,,1\n2,3,1", 3, "lacks a coordinate"),
        ("1,,2\n3,4,\n5,6,", 1, "1,,2"),
        ("1 1\n4 1.2.3\n2 3", 2, "\"1.2.3\" is not a number"),
        ("1 1\n#N/A 2\n2 3", 2, "#N/A"),
        ("1 1\n4 0 1\n2 3", 2, "all 2, or all 3"),
        ("1 1 1\n4 0\n2 3", 1, "all 2, or all 3"),
        ("1 1\n4 0\nShape B\n2 3", 3, "Shape B"),
        ("x,y\n1,1\n4,5,0", 3, "header"),
        ("x y z\n1 1\n4 0", 2, "header"),
        ("1 1\n1/0 2", 2, "1/0"),
        ("3,oops", 1, "\"oops\" is not a number"),
        ("1,1\n4,0\n3,oops", 3, "\"oops\" is not a number"),
        ("1 1\n4 0\n3 oops", 3, "\"oops\" is not a number"),
        ("x;y\n5;1\n-;-\n2;7", 3, "-"),
        ("name,x,y\n\"two\nlines\",0,0\nb,4,oh", 4, "oh"),
        ("v 1 2 3\nv 1 2\nf 1 2 3", 2, "all 3"),
    ]);
}

#[test]
fn broken_rows_that_look_like_titles_or_footers() {
    for row in ["4", "O 0", "0 O", "1O 2O", "NaN NaN", "nan 1", "2 abc", "...", "4mm 2mm", "-inf 0", "abc,0"] {
        let rows = if row.contains(',') { "1,1\n4,0\n2,3" } else { "1 1\n4 0\n2 3" };
        assert_refused(&[(&format!("{row}\n{rows}"), 1, ""), (&format!("{rows}\n{row}"), 4, "")]);
    }
    assert_refused(&[
        ("A 1 1\nB 4 0\nC 2", 3, "C 2"),
        ("top,1\nleft,4,0\nright,2,3", 1, "top,1"),
        ("name,x,y\nA,1,1\nB,4,0\nC,,", 4, "C,,"),
        ("name,x,y\nleft,1,1\nright,4,0\ntop,,", 4, "top,,"),
        ("x,y\n1,1\n4,0\n2,", 4, "lacks"),
        ("x,y\n1,1\n4,0\nfoo,bar", 4, "foo"),
        ("O 0 1\n1 2 3\n4 5 6", 1, "O 0 1"),
    ]);
}

#[test]
fn two_readings() {
    assert_refused(&[
        ("1;2\n1,234;5", 2, "thousands"),
        ("1,5;2\n1.234;5", 2, "thousands"),
        ("1,234.5;2,345.5\n3,456.5;1,000.5", 1, "1,234.5"),
        ("1 234;2 345\n3 456;1 000", 1, "1 234"),
        ("0,5 1,5\n2,5 3,5", 1, "commas"),
        ("1\u{202f}200 5\n2\u{202f}400 6", 1, "not a number"),
        ("(1,5, 2), (3,5, 4)", 1, "commas"),
        ("1,5, 2\n3,5, 4", 1, "commas"),
        ("1 0 0\n2 4 0\n3 2 3", 1, "add a header"),
        ("id,a,b\n7,0,0\n9,4,0", 2, "add a header"),
        ("A 1, 2, 3\nB 4, 5, 6", 2, "B 4"),
        ("x1,y1,x2,y2\n0,0,1,1", 1, "columns"),
        ("0 0 4 0 2 3", 1, "one point on each line"),
        ("X 0 0\nY 4 0\nZ 2 3", 1, "add a header"),
        ("A = [[0, 0], [1, 1]]\nB = [[4, 0], [2, 3]]", 2, "one shape"),
        ("<polygon points='0,0 1,1'/>\n<polygon points='2,2 3,3'/>", 2, "one shape"),
        ("x y\n1 1/2 0\n4 1/2 0", 2, "mixed fraction"),
        ("name,x,y\nA,0,0\n#B,4,0\nC,2,3", 3, "comment or a point"),
        ("pt,x,y\nA,0,0\nB,4,0\nC,2,3\nYhteensä,6,3", 5, "total"),
        ("pt,x,y\nA,0,0\nB,4,0\nC,2,3\n,6,3", 5, "total"),
        (r#"{"ball": {"x": 1, "y": 1, "radius": 5}}"#, 1, "radius"),
        ("{x: 1, y: 1, width: 5, height: 2}", 1, "width"),
    ]);
}

#[test]
fn broken_code() {
    assert_refused(&[
        ("[[0, 0],\n [4, 0],\n [2, 3]", 1, "bracket"),
        ("(0, 0)\n(4, 0]\n(2, 3)", 2, "bracket"),
        ("(0, 0)\n4, 0\n(2, 3)", 2, "not part of a point"),
        ("(0, 0)\n(4.5)\n(2, 3)", 2, "lacks"),
        ("(0, 0)\n(O, 4)\n(2, 3)", 2, "not a number"),
        ("(0, 0)\n(4,,1)\n(2, 3)", 2, "4,,1"),
        ("[[0, 0],\n ...,\n [2, 3]]", 2, "..."),
        ("[[0, 0],\n [null, 1]]", 2, "null"),
        ("[[0, 0],\n [],\n [1, 1]]", 2, "lacks"),
        ("[(0, 0),\n (1, sqrt(2))]", 2, ""),
        ("[0,0;\n4,0;\n2]", 3, "lacks"),
        ("np.array([[0, 4, 2], [0, 0, 3]]).T", 1, "would change"),
        ("[0 4 2; 0 0 3]'", 1, "would change"),
        ("2 * [0 0; 4 0]", 1, "would change"),
        ("[{\"x\": 0, \"y\": 0},\n {\"x\": 4}]", 2, "lacks"),
        ("x = [0 4 2];\ny = [0 0];", 1, "lacks"),
        ("<polygon points=\"0,0 4,0 2\"/>", 1, "lacks"),
    ]);
}

#[test]
fn what_no_form_explains() {
    assert_refused(&[
        ("patch([0 4 2], [0 0 3])", 1, "function"),
        ("Polygon([0, 4, 2], [0, 0, 3])", 1, "two readings"),
        ("u = [0 4 2]\nv = [0 0 3]", 1, "two readings"),
        ("P = [(0, 0), (4, 0)]\nQ = flip(P)", 2, "function"),
        ("P = [(0, 0), (4, 0)]\nk = 3", 2, "assignment"),
        ("P = [(0, 0), (4, 0)][::-1]", 1, "would change"),
        ("(0, 0), (4, 0) moved by (1, 1)", 1, "position"),
        ("offset: 5\n0 0\n4 0", 1, "position"),
        (r#"{"position": [5, 5], "vertices": [[0, 0], [4, 0]]}"#, 1, "position"),
        ("x: 5\ny: 5\noutline:\n- x: 0\n  y: 0", 1, "position"),
        ("r,theta\n1,30\n2,60", 1, "angle"),
        ("# first the time, then x and y\n0.5 1 2\n0.7 4 2", 2, "add a header"),
    ]);
}

#[test]
fn cells_of_a_spreadsheet() {
    assert_refused(&[
        ("1\t1\n#####\t#####\n5\t0", 2, "#####"),
        ("1\t1\t###\n5\t0\t###", 1, "###"),
        ("1;1\n5;0\n#WERT!;#WERT!", 3, "#WERT!"),
        ("x\ty\n(2.50)\t(1.00)\n4\t1", 2, "negative"),
        ("1.250;3\n900;4", 1, "thousands"),
        ("1.250\t3\n900\t4", 1, "thousands"),
    ]);
}

#[test]
fn limits() {
    assert_refused(&[
        ("0 0\n1 -1.1e30", 2, "1e30"),
        ("0 0\n1 1e999", 2, "1e30"),
        (&"0 0\n".repeat(1_000_001), 1_000_001, "1,000,000"),
        (&"0 0 0\n".repeat(100_001), 100_001, "100,000"),
    ]);
    assert_eq!(read("0 0 1e30\n".repeat(100_000)).map(|points| points.len()), Ok(100_000));
    let kind = |text: &str| convex_lab::parse_points(text).unwrap_err().kind();
    assert_eq!([kind("0 1e31"), kind("0 O")], [convex_lab::ErrorKind::Limit, convex_lab::ErrorKind::Unreadable]);
    assert!(read(" ".repeat((5 << 20) + 1)).unwrap_err().contains("5 MB"));
    for text in ["", "x,y\n", "[]", "# 1 2"] {
        assert!(read(text).unwrap_err().contains("no points"), "{text}");
    }
}
