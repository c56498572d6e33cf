//! The working that finds a simplex's part nearest the origin.

use super::{Q, sample_name, sample_names, simplex_phrase, write_samples};
use crate::geometry::space::vector::direction_and_length;
use crate::lesson::notation::{Notation, format_equals, format_number, nearest_on_segment};
use crate::lesson::step::Reduction;
use crate::lesson::working::{Row, Working};
use crate::query::events::Sample;
use glam::DVec3;

/// Writes the arithmetic that finds which part of a simplex is nearest the origin, and the part that is kept.
pub(in crate::lesson) fn write_reduction(notation: Notation, reduction: &Reduction, working: &mut Working) {
    let Reduction { whole, kept, .. } = reduction;
    working.block("The simplex");
    write_samples(notation, whole, working);
    let by_hand = match whole[..] {
        [p, q, r, s] => write_tetrahedron_case(notation, [p, q, r, s], reduction, working),
        _ => write_nearest_part(notation, whole, working),
    };

    working.outcome_block("Barycentric coordinates");
    if by_hand.len() != kept.len() || by_hand.iter().any(|sample| !is_among(sample, kept)) {
        let part = simplex_phrase(kept);
        working.note(format!("That is within rounding of a tie, and the algorithm's own arithmetic chooses {part}."));
    }
    write_weights(notation, reduction, working);
}

/// Writes the simplex's nearest point as a weighted sum of the corners that are kept, which decides the step.
pub(in crate::lesson) fn write_weights(notation: Notation, reduction: &Reduction, working: &mut Working) {
    let Reduction { kept, nearest, holds_origin, .. } = reduction;
    let names: Vec<String> = kept.iter().map(sample_name).collect();
    let sum = format_weighted_sum(&barycentric_weights(kept, *nearest), &names);
    if *holds_origin {
        working.deciding_equation(format!("origin = {sum}"));
        return working.so(format!("the {} holds the origin", simplex_phrase(kept)));
    }
    working.deciding_equation_in_brief(format!("{Q} = {sum} = {}", notation.point(*nearest)));
    working.so(format!("keep {}", sample_names(kept)));
    working.equation(format!("|{Q}| {}", format_equals(reduction.distance)));
}

/// Whether `sample` is one of `samples`.
pub(in crate::lesson) fn is_among(sample: &Sample, samples: &[Sample]) -> bool {
    samples.iter().any(|other| other.number == sample.number)
}

/// A weight as text, with 0 for one that is only a rounding error.
pub(super) fn format_weight(weight: f64) -> String {
    format_number(if weight < 1e-13 { 0.0 } else { weight })
}

/// Formats a sum of `terms` times their `weights`, such as "0.25 w1 + 0.75 w2". A lone term needs no weight.
pub(super) fn format_weighted_sum(weights: &[f64], terms: &[String]) -> String {
    if let [only] = terms {
        return only.clone();
    }
    let products = weights.iter().zip(terms).map(|(&weight, term)| format!("{} {term}", format_weight(weight)));
    products.collect::<Vec<_>>().join(" + ")
}

/// Writes the tests that find the part of a point, an edge or a triangle that is nearest the origin, and returns it.
pub(super) fn write_nearest_part(notation: Notation, simplex: &[Sample], working: &mut Working) -> Vec<Sample> {
    match *simplex {
        [p, q] => write_edge_case(notation, [p, q], working),
        [p, q, r] => write_triangle_case(notation, [p, q, r], working),
        _ => simplex.to_vec(),
    }
}

/// Writes the projection of the origin onto an edge, and returns the edge or the end that is nearest.
fn write_edge_case(notation: Notation, [start, end]: [Sample; 2], working: &mut Working) -> Vec<Sample> {
    let (from, to, ends) = (sample_name(&start), sample_name(&end), [start.point(), end.point()]);
    working.block(format!("Project the origin onto {from} {to}"));
    if ends[0].abs_diff_eq(ends[1], notation.rounding) {
        working.note(format!("{from} and {to} are the same point."));
        return vec![end];
    }
    let (verdict, part) =
        match notation.write_fraction_along(working, DVec3::ZERO, ends, [&format!("−{from}"), &from, &to]) {
            ..=0.0 => (format!("the end {from} is nearest (t ≤ 0)"), vec![start]),
            1.0.. => (format!("the end {to} is nearest (t ≥ 1)"), vec![end]),
            _ => ("a point between the ends is nearest, with the weights 1 − t and t".into(), vec![start, end]),
        };
    working.so(verdict);
    part
}

/// Writes a table of signed areas or volumes, each with its formula, and their sum. Returns the indices of those that do
/// not share the sum's sign.
fn write_signed_sizes(quantity: &str, sizes: &[(String, f64)], working: &mut Working) -> Vec<usize> {
    let sum: f64 = sizes.iter().map(|size| size.1).sum();
    let sum = if sum.abs() <= 1e-13 * sizes.iter().map(|size| size.1.abs()).sum::<f64>() { 0.0 } else { sum };
    let is_opposed = |value: f64| sum == 0.0 || value * sum.signum() <= 0.0;
    let row = |(formula, value): &(String, f64)| {
        let mark = if *value == 0.0 { "zero" } else { "faces the origin" };
        Row::new([formula.clone(), format_number(*value)], mark, is_opposed(*value))
    };
    working.note("A side faces the origin if its product and the sum have opposite signs.");
    working.table(&["product", quantity], sizes.iter().map(row).collect());
    let terms: Vec<String> = sizes.iter().map(|size| format_number(size.1)).collect();
    working.equation(format!("sum = {} {}", terms.join(" + ").replace("+ −", "− "), format_equals(sum)));
    (0..sizes.len()).filter(|&place| is_opposed(sizes[place].1)).collect()
}

/// Writes the signed areas that say whether the origin is over a triangle, and projects it onto each edge that it is
/// beyond. Returns the nearest part.
fn write_triangle_case(notation: Notation, corners: [Sample; 3], working: &mut Working) -> Vec<Sample> {
    let ([p, q, r], is_in_space) = (corners.map(|corner| corner.point()), notation.shapes.are_in_space());
    let normal = if is_in_space { (q - p).cross(r - p) } else { DVec3::Z };
    working.block("Signed areas");
    if is_in_space {
        let [p, q, r] = corners.each_ref().map(sample_name);
        working.equation(format!("n = ({q} − {p}) × ({r} − {p}) = {}", notation.direction(normal)));
    }
    let sides = [0, 1, 2].map(|place| [corners[place], corners[(place + 1) % 3]]);
    let areas = sides.map(|[from, to]| {
        let product = format!("{} × {}", sample_name(&from), sample_name(&to));
        // Crossing with the edge, and not with its far end, gives the same value and stays accurate on a small triangle.
        let area = notation.dot_or_zero(from.point(), (to.point() - from.point()).cross(normal));
        (if is_in_space { format!("n·({product})") } else { product }, area)
    });
    let (beyond, origin) =
        (write_signed_sizes("area", &areas, working), if is_in_space { "the origin's foot" } else { "the origin" });
    if beyond.is_empty() {
        working.so(format!("all three share its sign, and {origin} is inside"));
        working.verdict("Each corner's weight is the area of the opposite edge over the sum.");
        return corners.into();
    }
    let names: Vec<String> = beyond.iter().map(|&place| sample_names(&sides[place])).collect();
    working.so(format!("{origin} is beyond or on edge {}", names.join(" and edge ")));

    let mut candidates: Vec<(Vec<Sample>, f64)> = Vec::new();
    for side in beyond.into_iter().map(|place| sides[place]) {
        let distance = direction_and_length(nearest_on_segment(DVec3::ZERO, side.map(|end| end.point()))).1;
        candidates.push((
            write_edge_case(notation, side, working),
            if distance > notation.rounding { distance } else { 0.0 },
        ));
    }
    let best = (0..candidates.len())
        .fold(0, |best, place| if candidates[place].1 < candidates[best].1 { place } else { best });
    if candidates.len() > 1 {
        let row = |place: usize| {
            Row::new([names[place].clone(), format_number(candidates[place].1)], "nearest", place == best)
        };
        working.block("Compare the edges");
        working.table(&["edge", "distance"], (0..candidates.len()).map(row).collect());
    }
    candidates.swap_remove(best).0
}

/// Writes the signed volumes that say whether the origin is inside a tetrahedron. If it is not, checks the part that the
/// algorithm kept, which is much shorter than a search of the faces. Returns the nearest part.
fn write_tetrahedron_case(
    notation: Notation,
    corners: [Sample; 4],
    Reduction { kept, nearest, .. }: &Reduction,
    working: &mut Working,
) -> Vec<Sample> {
    // All four faces wind the same way round.
    let faces = [[1, 2, 3], [0, 3, 2], [0, 1, 3], [0, 2, 1]].map(|face| face.map(|place| corners[place]));
    let volumes = faces.map(|face| {
        let ([p, q, r], [first, second, third]) = (face.map(|corner| corner.point()), face.each_ref().map(sample_name));
        (format!("{first}·({second} × {third})"), notation.dot_or_zero(p, (q - p).cross(r - p)))
    });
    working.block("Signed volumes");
    let beyond: Vec<String> =
        write_signed_sizes("volume", &volumes, working).into_iter().map(|place| sample_names(&faces[place])).collect();
    if beyond.is_empty() {
        working.so("all four share its sign, and the origin is inside");
        working.verdict("Each corner's weight is the volume of the opposite face over the sum.");
        return corners.into();
    }
    working.so(format!("the origin is beyond or on face {}", beyond.join(" and face ")));
    if kept.len() == 4 {
        return faces[0].into();
    }
    let part = write_nearest_part(notation, kept, working);
    working.outcome_block("Check the rest");
    working.note(format!("A corner could bring the simplex nearer than {Q} only if its value here were below 0."));
    for dropped in corners.iter().filter(|corner| !is_among(corner, kept)) {
        let test = notation.sign_test(dropped.point() - *nearest, *nearest);
        working.equation(format!("({} − {Q})·{Q} = {test}", sample_name(dropped)));
    }
    part
}

/// The weight of each of the simplex's points in `target`, which is a point of their hull.
///
/// On a sliver, ratios of areas would be mostly rounding, so the sides are made orthogonal by Gram-Schmidt instead.
pub(in crate::lesson) fn barycentric_weights(simplex: &[Sample], target: DVec3) -> Vec<f64> {
    let first = simplex[0].point();
    let sides: Vec<DVec3> = simplex[1..].iter().map(|sample| sample.point() - first).collect();
    let mut axes: Vec<DVec3> = Vec::new();
    for &side in &sides {
        // One pass can leave only a rounding error, which may point anywhere, so a second pass follows.
        let square_up = |vector: DVec3| {
            direction_and_length(axes.iter().fold(vector, |rest, axis| rest - *axis * rest.dot(*axis))).0
        };
        axes.push(square_up(square_up(side)));
    }
    let (mut weights, mut rest) = (vec![1.0; simplex.len()], target - first);
    for (place, (side, axis)) in sides.into_iter().zip(axes).enumerate().rev() {
        // `max` also turns the NaN of a repeated point into zero.
        let fraction = (rest.dot(axis) / side.dot(axis)).max(0.0).min(weights[0]) + 0.0;
        (weights[place + 1], weights[0], rest) = (fraction, weights[0] - fraction, rest - fraction * side);
    }
    weights
}
