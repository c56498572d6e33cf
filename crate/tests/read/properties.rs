//! Written points read back, and damaged text is refused or read without a panic.

use crate::read;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

/// What goes before the points, before a point, between coordinates, after a point, between points and at the end.
const STYLES: &[[&str; 6]] = &[
    ["AXES\n", "", " ", "", "\n", "\n"],
    ["Exercise 3\r\nAXES\r\n", "", ",", "", "\r\n", ""],
    ["AXES\n", "", ";", ";", "\n", "\nEnd of list"],
    ["AXES\n", "P\t", "\t", "", "\n", ""],
    ["| AXES |\n|---|---|\n", "| ", " | ", " |", "\n", ""],
    ["", "A = (", ", ", ")", ", ", "."],
    ["", "(", "; ", ")", "\n", ""],
    ["[", "[", ",", "]", ",", "]"],
    ["array([", "[", " ", "]", "\n ", "], dtype=float32)"],
    ["P = [", "", " ", "", "; ", "];"],
    ["LINESTRING (", "", " ", "", ", ", ")"],
];

fn points() -> impl Strategy<Value = Vec<Vec<f64>>> {
    let coordinate = || prop_oneof![(-999..999).prop_map(f64::from), -1e3..1e3, -1e30..1e30, -1e-9..1e-9];
    (2..=3usize).prop_flat_map(move |size| prop::collection::vec(prop::collection::vec(coordinate(), size), 1..8))
}

fn write(points: &[Vec<f64>], [start, open, gap, close, between, end]: [&str; 6]) -> String {
    let point = |point: &Vec<f64>| {
        let cells: Vec<_> = point.iter().map(|value| format!("{value:?}")).collect();
        let cells = cells.join(gap);
        format!("{open}{}{close}", if gap.starts_with(';') { cells.replace('.', ",") } else { cells })
    };
    let start = start.replace("AXES", &["x", "y", "z"][..points[0].len()].join(gap));
    start + &points.iter().map(point).collect::<Vec<_>>().join(between) + end
}

const SCRAPS: &[&str] = &[
    "",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "\"",
    "'",
    "\\",
    ",",
    ";",
    "|",
    "\t",
    "\n",
    " ",
    ":",
    "=",
    "#",
    "-",
    ".",
    "e",
    "/",
    "1",
    "é",
    "−",
    "😀",
    "x=",
    "y:",
    "np.",
    "v ",
    "points=\"",
    "\"coordinates\":[",
    "NaN",
    "\0",
];

fn config() -> Config {
    Config { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn written_points_read_back(points in points(), style in select(STYLES)) {
        let text = write(&points, style);
        prop_assert_eq!(read(&text), Ok(points), "{}", text);
    }

    #[test]
    fn a_typo_in_any_number_is_refused(points in points(), style in select(STYLES), place: Index) {
        let mut text = write(&points, style);
        let body = text.find('y').filter(|_| style[0].contains("AXES")).unwrap_or(0)..text.len() - style[5].len();
        let digits: Vec<_> = body.filter(|&index| text.as_bytes()[index].is_ascii_digit()).collect();
        let index = *place.get(&digits);
        text.replace_range(index..=index, "O");
        prop_assert!(read(&text).is_err(), "{}", text);
    }

    #[test]
    fn damage_gives_finite_points_or_a_message(
        points in points(),
        style in select(STYLES),
        edits in prop::collection::vec((any::<Index>(), 0..6usize, select(SCRAPS)), 1..12),
    ) {
        let mut text: Vec<_> = write(&points, style).chars().collect();
        for (place, length, scrap) in edits {
            let start = place.index(text.len() + 1);
            text.splice(start..text.len().min(start + length), scrap.chars());
        }
        let text = String::from_iter(text);
        match read(&text) {
            Ok(points) => prop_assert!(!points.is_empty() && points.concat().iter().all(|value| value.abs() <= 1e30)),
            Err(message) => prop_assert!(message.starts_with("line ") || ["no points", "not text"].iter().any(|cause| message.contains(cause)), "{}", message),
        }
    }
}

/// A quadratic pass would not finish these, and recursion would overflow the stack.
#[test]
fn long_repeats_end() {
    for scrap in
        SCRAPS.iter().chain(&["(1,2", "[1,2]", "x=[1],y=[", "x y\n", " #N/A", "a:[1 ", "a#", "d ", "c(1 ", "A: "])
    {
        let text = format!("(1, 2) {}", scrap.repeat(100_000));
        if let Ok(points) = read(&text) {
            assert_eq!(points[0], [1.0, 2.0], "{scrap}");
        }
    }
}
