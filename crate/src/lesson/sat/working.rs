//! The separating axis test's working.

use super::{axis_tests, best_test, describe_axis};
use crate::geometry::Feature::{Edge, Face};
use crate::geometry::space::vector::direction_and_length;
use crate::lesson::notation::{Notation, format_against_zero, format_equals, format_number, vertex_name};
use crate::lesson::region::{edge_vector, face_normal, normal_name, write_face_normal};
use crate::lesson::step::QueryStep;
use crate::lesson::words::letter;
use crate::lesson::working::{Row, Working};
use crate::lesson::{Run, ending};
use crate::query::events::AxisTest;
use crate::query::{Shapes, Side};
use glam::DVec3;

/// A shape with more vertices lists only the two ends of its shadow, and a run with more axes only the best.
const MOST_LISTED: usize = 12;
/// The deciding line of the depth lists every push if there are at most this many.
const MOST_PUSHES: usize = 7;

/// Both shapes' shadows on one axis, measured along the vector n that a student would compute for it.
pub(super) struct Shadows<'a> {
    notation: Notation<'a>,
    /// The vector n, which need not have unit length.
    pub normal: DVec3,
    /// For each shape, the vertices with the least and the greatest product with n.
    pub ends: [[u32; 2]; 2],
    /// The shape whose shadow comes first along n, or comes nearer to doing so.
    pub first: Side,
}

impl<'a> Shadows<'a> {
    pub fn new(shapes: Shapes<'a>, test: &AxisTest) -> Self {
        let edge = |side: Side| held_edge(shapes, test, side).1;
        let formula = match test.features {
            [Face(face), _] => face_normal(shapes, 0, face),
            [_, Face(face)] => face_normal(shapes, 1, face),
            [Edge(_), Edge(_)] => edge(Side::A).cross(edge(Side::B)),
            [Edge(_), _] => edge(Side::A).cross(DVec3::Z),
            [_, Edge(_)] => edge(Side::B).cross(DVec3::Z),
            _ => test.axis,
        };
        // The cross product of almost parallel edges is mostly rounding, so the direction always comes from the run.
        let (unit, length) = direction_and_length(formula);
        let sense = if unit.dot(test.axis) < 0.0 { -1.0 } else { 1.0 };
        let normal = match length {
            0.0 => test.axis,
            _ if unit.abs_diff_eq(sense * test.axis, 1e-9) => formula,
            _ => sense * length * test.axis,
        };
        let ([near_a, near_b], [far_a, far_b]) = (test.near_ends, test.far_ends);
        let (ends, first) = if sense > 0.0 {
            ([[far_a, near_a], [near_b, far_b]], Side::A)
        } else {
            ([[near_a, far_a], [far_b, near_b]], Side::B)
        };
        Self { notation: Notation::new(shapes), normal, ends, first }
    }

    /// The product of one of `side`'s vertices with n.
    fn product(&self, side: Side, vertex: u32) -> f64 {
        self.notation.dot_or_zero(self.notation.shapes.vertex(side as usize, vertex), self.normal)
    }

    /// The products at which the shadow of `first` ends, and at which the other shape's begins.
    pub fn facing_products(&self, first: Side) -> [f64; 2] {
        [(first, 1), (first.other(), 0)].map(|(side, end)| self.product(side, self.ends[side as usize][end]))
    }

    /// Writes a table of one shape's products with n, in which the two ends of its shadow are marked.
    fn write_table(&self, side: Side, working: &mut Working) {
        let (shapes, [least, greatest]) = (self.notation.shapes, self.ends[side as usize]);
        let count = shapes.vertex_count(side as usize);
        let row = |vertex: u32| {
            let point = self.notation.point(shapes.vertex(side as usize, vertex));
            let mark = match (vertex == least, vertex == greatest) {
                (true, true) => "min and max",
                (true, false) => "min",
                _ => "max",
            };
            let cells = [vertex_name(side, vertex), point, format_number(self.product(side, vertex))];
            Row::new(cells, mark, vertex == least || vertex == greatest)
        };
        let listed =
            (0..count).filter(|&vertex| count as usize <= MOST_LISTED || vertex == least || vertex == greatest);
        working.block(format!("{}'s shadow", letter(side)));
        working.table(&[letter(side), "vertex", "·n"], listed.map(row).collect());
    }

    /// The formula and the numbers for the gap that there would be if the shadow of `first` came first.
    fn format_gap(&self, first: Side) -> String {
        let [end, start] = self.facing_products(first);
        let end = if end < 0.0 { format!("({})", format_number(end)) } else { format_number(end) };
        let (start, length) = (format_number(start), format_number(direction_and_length(self.normal).1));
        format!("(min {} − max {}) ÷ |n| = ({start} − {end}) ÷ {length}", letter(first.other()), letter(first))
    }
}

/// The name and the vector of the edge of `side` that helps to give the axis of `test`.
fn held_edge(shapes: Shapes, test: &AxisTest, side: Side) -> (String, DVec3) {
    let ends = shapes.corners(side as usize, test.features[side as usize]);
    edge_vector(shapes, side, [ends[0], ends[1]])
}

/// Writes the arithmetic of step `index` of the separating axis test.
pub(super) fn working(run: Run, index: usize, working: &mut Working) {
    match &run.steps()[index] {
        QueryStep::Start => write_start(run, working),
        QueryStep::Axis(test) => write_axis_test(run.shapes, test, working),
        QueryStep::Answer => write_answer(run, working),
        step => ending::working(run, step, working),
    }
}

/// Writes how many axes there are, and the order in which they are tried.
fn write_start(run: Run, working: &mut Working) {
    let [of_a, of_b] = [0, 1].map(|side| run.shapes.facets(side).len());
    let facets = if run.shapes.are_in_space() { "faces" } else { "edges" };
    working.block("Axes to try");
    working.deciding_equation(format!("normals = {facets} of A + {facets} of B = {of_a} + {of_b} = {}", of_a + of_b));
    working.note(match run.is_warm() {
        true => "This start is warm, so the axis of the given features, if they have one, goes first.",
        false => "A's go first, and then B's.",
    });
    if run.shapes.are_in_space() {
        working.note("After them come the axes at right angles to an edge of each shape.");
    } else if (0..2).all(|side| run.shapes.vertex_count(side) < 3) {
        working.note("Points and segments also need the line through their centres.");
    }
}

/// Writes the axis, both shadows on it, and the gap on each side.
fn write_axis_test(shapes: Shapes, test: &AxisTest, working: &mut Working) {
    let shadows = Shadows::new(shapes, test);
    write_axis(shadows.notation, test, shadows.normal, working);
    [Side::A, Side::B].into_iter().for_each(|side| shadows.write_table(side, working));

    working.block("The gap on each side");
    let [end, start] = [(shadows.first.other(), 1), (shadows.first, 0)]
        .map(|(side, end)| shapes.vertex(side as usize, shadows.ends[side as usize][end]));
    let other_gap = shadows.notation.dot_or_zero(start - end, direction_and_length(shadows.normal).0);
    working.equation(format!("{} {}", shadows.format_gap(shadows.first.other()), format_equals(other_gap)));
    working.deciding_equation_in_brief(format!(
        "{} {}",
        shadows.format_gap(shadows.first),
        format_against_zero(test.gap)
    ));
    working.so(match test.gap {
        0.0 => "the shadows touch".into(),
        0.0.. => "this axis separates the shapes".into(),
        _ => format!("neither side has a gap, and the shorter push is {}", format_number(-test.gap)),
    });
}

/// Writes how the vector n, which is `normal`, is computed from the features that give the axis.
fn write_axis(notation: Notation, test: &AxisTest, normal: DVec3, working: &mut Working) {
    let edge = |side: Side| held_edge(notation.shapes, test, side);
    let (side, n) =
        (if let Edge(_) | Face(_) = test.features[0] { Side::A } else { Side::B }, notation.direction(normal));
    working.block("The axis");
    match test.features {
        [Face(face), _] | [_, Face(face)] => {
            write_face_normal(notation, side, face, working);
            working.equation(format!("n = {}", normal_name(side, face)));
        }
        [Edge(_), Edge(_)] => {
            let [(a, along_a), (b, along_b)] = [Side::A, Side::B].map(edge);
            let numbers = format!("{} × {}", notation.point(along_a), notation.point(along_b));
            working.equation(format!("n = ({a}) × ({b}) = {numbers} = {n}"));
        }
        [Edge(_), _] | [_, Edge(_)] => {
            let (name, along) = edge(side);
            working.equation(format!("{name} = {}", notation.point(along)));
            working.note("A quarter turn clockwise takes (x, y) to (y, −x).");
            working.equation(format!("n = {n}"));
        }
        _ => {
            working.note("It runs along the line through the centres.");
            working.equation(format!("n = {n}"));
        }
    }
    working.equation(format!("|n| = {}", notation.length(normal)));
}

/// Writes the gap on each axis that was tried, and what the largest one means.
fn write_answer(run: Run, working: &mut Working) {
    working.block("The axes tried");
    let Some(best) = best_test(run) else {
        working.deciding_equation("axes = 0");
        return working.so("a separate test decides");
    };
    let count = axis_tests(run).count();
    let row = |test: &AxisTest| {
        let cells = [describe_axis(run.shapes, test.features).1, format_number(test.gap)];
        Row::new(cells, "largest", std::ptr::eq(test, best))
    };
    let listed = axis_tests(run).filter(|&test| count <= MOST_LISTED || std::ptr::eq(test, best));
    working.table(&["axis of", "gap"], listed.map(row).collect());
    if count > MOST_LISTED {
        working.note(format!("The other {} have no larger gap.", count - 1));
    }
    if best.gap >= 0.0 {
        working.deciding_equation(format!("largest gap {}", format_against_zero(best.gap)));
        return working.so(if best.gap > 0.0 { "the shapes are apart" } else { "a separate test decides" });
    }
    let pushes: Vec<String> = axis_tests(run).take(MOST_PUSHES).map(|test| format_number(-test.gap)).collect();
    let least = if count <= MOST_PUSHES { format!("min({})", pushes.join(", ")) } else { "the least push".into() };
    working.deciding_equation_in_brief(format!("depth = {least} {}", format_equals(-best.gap)));
}
