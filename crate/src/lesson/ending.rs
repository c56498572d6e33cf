//! The working of a close call and of an answer, which most algorithms share.

use super::Run;
use super::notation::{Notation, format_equals};
use super::search::deferred_radii;
use super::step::QueryStep;
use super::words::point_name;
use super::working::Working;
use crate::geometry::space::vector::direction_and_length;
use crate::query::{Side, Stop};
use glam::DVec3;
use std::cmp::Ordering;

/// Writes the arithmetic of a close call, or of the answer: the two points, and the distance or depth that they give.
pub(super) fn working(run: Run, step: &QueryStep, working: &mut Working) {
    if let QueryStep::CloseCall(sign) = step {
        return write_close_call(run, *sign, working);
    }
    let Some(points) = answer_points(run) else { return };
    working.block(if run.result.depth > Some(0.0) { "Deepest points" } else { "Closest points" });
    for (side, point) in [Side::A, Side::B].into_iter().zip(points) {
        working.equation(format!("{} = {}", point_name(side), Notation::new(run.shapes).point(point)));
    }
    write_length(run, points, working);
}

/// The result's point on each shape, if the algorithm gives them.
pub(super) fn answer_points(run: Run) -> Option<[DVec3; 2]> {
    Some([run.result.point_a?.into(), run.result.point_b?.into()])
}

/// Writes the sign of the gap, as a separate test found it.
pub(super) fn write_close_call(run: Run, sign: Ordering, working: &mut Working) {
    // A search that leaves the radii for the end asks only about the polygons inside them.
    let is_of_cores = deferred_radii(run) > 0.0;
    let is_exact = !run.shapes.are_in_space() && (is_of_cores || !run.shapes.are_curved());
    let (method, place) =
        (if is_exact { "Exact arithmetic" } else { "GJK's full distance" }, (sign as i8 + 1) as usize);
    working.block("Close call");
    working.note(format!("A test came out within rounding of 0, which settles nothing. {method} gives the sign."));
    working.deciding_equation(format!("gap {} 0", ["<", "=", ">"][place]));
    let subject = if is_of_cores { "cores" } else { "shapes" };
    working.so(format!("the {subject} {}", ["overlap", "touch", "are apart"][place]));
}

/// Writes the distance or the depth that the result's two points give, or that the shapes only touch. A warning follows
/// if the search stopped at the iteration limit.
pub(super) fn write_length(run: Run, [on_a, on_b]: [DVec3; 2], working: &mut Working) {
    let (notation, result, [a, b]) = (Notation::new(run.shapes), run.result, [Side::A, Side::B].map(point_name));
    // A length that is lost in the rounding of the coordinates is given without them.
    match result.depth.zip(result.normal).filter(|_| result.intersecting) {
        Some((depth, normal)) if depth > 0.0 => {
            let normal = notation.direction(normal.into());
            working.block("Penetration depth");
            working.note("Of all directions, the overlap is least along n.");
            working.equation(format!("n = {normal}"));
            let is_visible = depth > 2.0 * notation.rounding;
            let numbers = if is_visible { format!(" = {}·{normal}", notation.point(on_a - on_b)) } else { "".into() };
            working.deciding_equation_in_brief(format!("depth = ({a} − {b})·n{numbers} {}", format_equals(depth)));
        }
        Some(_) => {
            working.block("Contact");
            working.deciding_equation(format!("distance = depth = |{b} − {a}| = 0"));
            working.so("the shapes touch, and no push is needed to part them");
        }
        None => {
            let (stated, length) = (format_equals(result.distance.unwrap_or(0.0)), direction_and_length(on_b - on_a).1);
            let is_visible = length > notation.rounding && format_equals(length) == stated;
            let numbers = if is_visible { format!("= {}", notation.length(on_b - on_a)) } else { stated };
            working.block("Distance");
            working.deciding_equation_in_brief(format!("distance = |{b} − {a}| {numbers}"));
        }
    }
    if result.stop == Stop::IterationLimit {
        working.verdict("This is only an estimate, because the iteration limit was reached.");
    }
}
