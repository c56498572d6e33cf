//! The three ideas inside GJK: which part of a simplex to keep, the two bounds, and the weights of the answer.

use super::outlines::{self, circle, edges, is_inside, nearest_in_shape, nearest_on_outline, placed, support_point};
use super::{Caption, Idea, anywhere, tuple, without_rounding};
use crate::geometry::vector::outward_normal;
use crate::lesson::notation::{format_equals, format_number};
use crate::picture::{Picture, Role, Tone};
use glam::DVec2;

const TRIANGLE: &[[f64; 2]] = &[[-2.0, -1.0], [1.5, -1.4], [0.0, 1.4]];
const LABELS: [&str; 3] = ["w₁", "w₂", "w₃"];

pub(super) const KEEP: Idea =
    Idea { name: "keep", view: [0.0, 0.0, 9.4, 6.0], start: &[[2.6, 1.0]], confine: anywhere, show: show_kept_part };

/// Draws a triangle and the dragged origin, and marks the vertex, edge or whole triangle that GJK would keep. The
/// caption names that part and gives its distance.
fn show_kept_part(points: &[DVec2], picture: &mut Picture) -> Caption {
    let (origin, triangle) = (points[0], placed(TRIANGLE, DVec2::ZERO));
    picture.polygon(Role::Difference, Tone::Difference, &triangle);
    for (index, [start, end]) in edges(&triangle).enumerate() {
        let outward = outward_normal(end - start).normalize();
        [start, end].into_iter().for_each(|from| picture.ray(Role::OtherBoundary, Tone::Difference, from, outward));
        picture.dot(Role::Vertex, Tone::Difference, start);
        picture.label(Role::Label, Tone::Difference, LABELS[index].into(), start, start - outlines::middle(&triangle));
    }
    picture.label(Role::Label, Tone::Ink, "origin".into(), origin, DVec2::X);
    if is_inside(&triangle, origin) {
        picture.polygon(Role::Simplex, Tone::Difference, &triangle);
        let sentence = "The origin is inside the triangle, so it is inside {W:A − B}: the shapes intersect.";
        return Caption { sentence: sentence.into(), equation: "distance = 0".into() };
    }

    let (nearest, edge) = nearest_on_outline(&triangle, origin);
    let [start, end] = [edge, (edge + 1) % 3];
    let sentence = if let Some(kept) = [start, end].into_iter().find(|&end| triangle[end].abs_diff_eq(nearest, 1e-9)) {
        let walls = [1, 2].map(|other| (nearest, (nearest - triangle[(kept + other) % 3]).normalize()));
        picture.region(Role::Region, Tone::Difference, &walls);
        format!("The nearest point q is the vertex {{W:w_{}}}, so GJK keeps that and drops the other two.", kept + 1)
    } else {
        let (from, to) = (triangle[start], triangle[end]);
        let along = (to - from).normalize();
        picture.region(Role::Region, Tone::Difference, &[(from, along), (to, -along), (from, -along.perp())]);
        picture.line(Role::Feature, Tone::Difference, from, to);
        picture.label(Role::Label, Tone::Difference, "q".into(), nearest, along.perp());
        let [first, second, dropped] = [start.min(end), start.max(end), (end + 1) % 3].map(|index| index + 1);
        format!(
            "The nearest point q is on the edge {{W:w_{first}}} {{W:w_{second}}}, so GJK keeps those two and drops {{W:w_{dropped}}}."
        )
    };
    picture.line(Role::Gap, Tone::Ink, origin, nearest);
    picture.dot(Role::Witness, Tone::Difference, nearest);
    let length = format_equals(without_rounding(nearest.distance(origin)));
    Caption { sentence, equation: format!("|q| = |{}| {length}", tuple(nearest - origin)) }
}

const DIFFERENCE: &[[f64; 2]] =
    &[[-6.2, -0.6], [-4.4, -2.2], [-2.6, -1.8], [-2.0, -0.8], [-2.0, 0.6], [-3.0, 2.0], [-5.4, 1.8]];

pub(super) const BOUNDS: Idea = Idea {
    name: "bounds",
    view: [-2.2, 0.0, 9.4, 6.0],
    start: &[[-2.6, 1.1]],
    confine: |_, place| nearest_in_shape(&placed(DIFFERENCE, DVec2::ZERO), place),
    show: show_bounds,
};

/// Draws GJK's lower and upper bounds on the distance as circles round the origin, for the dragged point q of A − B.
/// The caption gives both bounds.
fn show_bounds(points: &[DVec2], picture: &mut Picture) -> Caption {
    let (q, difference) = (points[0], placed(DIFFERENCE, DVec2::ZERO));
    let towards_origin = -q.normalize();
    let support = support_point(&difference, towards_origin);
    let [lower, upper] = [-support.dot(towards_origin), q.length()].map(without_rounding);
    picture.named_shape(Tone::Difference, "A − B", &difference);
    picture.polygon(Role::Crease, Tone::Ink, &circle(DVec2::ZERO, upper));
    picture.polygon(Role::Boundary, Tone::Ink, &circle(DVec2::ZERO, lower));
    picture.line_across(Role::Boundary, Tone::Difference, support, towards_origin);
    picture.named_arrow(Tone::Ink, "d", q, DVec2::ZERO);
    picture.named_point(Tone::Difference, "w", support, -DVec2::Y);
    picture.label(Role::Label, Tone::Difference, "q".into(), q, q);
    picture.named_point(Tone::Ink, "origin", DVec2::ZERO, DVec2::X);
    let sentence = if lower < upper {
        "The distance is between the two circles' radii. Drag q to bring them together."
    } else {
        "The two circles have met, so q is the nearest point and the search is over."
    };
    Caption {
        sentence: sentence.into(),
        equation: format!("{} ≤ distance ≤ {}", format_number(lower), format_number(upper)),
    }
}

/// A's second and third vertices, less B's first, are the ends of the simplex.
const WEIGHED_A: &[[f64; 2]] = &[[-10.4, -1.0], [-8.6, -1.5], [-8.6, 2.5], [-10.2, 1.6]];
const WEIGHED_B: &[[f64; 2]] = &[[-6.4, -0.5], [-4.6, -1.6], [-5.0, 1.2]];

/// The ends of A's edge, B's vertex, and the ends of the simplex that they make.
fn weighed_points() -> ([DVec2; 2], DVec2, [DVec2; 2]) {
    let (on_a, on_b) = ([1, 2].map(|index| DVec2::from(WEIGHED_A[index])), DVec2::from(WEIGHED_B[0]));
    (on_a, on_b, on_a.map(|end| end - on_b))
}

pub(super) const WEIGHTS: Idea = Idea {
    name: "weights",
    view: [-4.7, 0.7, 12.4, 6.0],
    start: &[[-2.2, 0.0]],
    confine: |_, place| nearest_on_outline(&weighed_points().2, place).0,
    show: show_weights,
};

/// Draws the dragged point q on an edge of A − B, and the points of A and B that have the same barycentric weights. The
/// caption gives those weights.
fn show_weights(points: &[DVec2], picture: &mut Picture) -> Caption {
    let (q, (edge, on_b, simplex)) = (points[0], weighed_points());
    let weight = without_rounding(q.distance(simplex[0]) / simplex[1].distance(simplex[0]));
    let on_a = edge[0].lerp(edge[1], weight);
    picture.named_shape(Tone::A, "A", &placed(WEIGHED_A, DVec2::ZERO));
    picture.named_shape(Tone::B, "B", &placed(WEIGHED_B, DVec2::ZERO));
    picture.line(Role::Simplex, Tone::Difference, simplex[0], simplex[1]);
    for (index, away) in [-DVec2::Y, DVec2::Y].into_iter().enumerate() {
        picture.named_point(Tone::Difference, LABELS[index], simplex[index], away);
        picture.dot(Role::Vertex, Tone::A, edge[index]);
        picture.label(Role::Label, Tone::A, ["a₁", "a₂"][index].into(), edge[index], away);
    }
    picture.closest_points([on_a, on_b], q.length());
    picture.line(Role::Gap, Tone::Ink, q, DVec2::ZERO);
    picture.label(Role::Label, Tone::Difference, "q".into(), q, -DVec2::X);
    picture.named_point(Tone::Ink, "origin", DVec2::ZERO, -DVec2::Y);
    let [first, second] = [1.0 - weight, weight].map(|weight| format_number(without_rounding(weight)));
    let verdict = if without_rounding(q.y) == 0.0 {
        "This q is nearest, so {A:p_A} and {B:p_B} are the closest points"
    } else {
        "Slide q to shorten the gap"
    };
    Caption {
        sentence: format!("The weights {first} and {second} make q from {{W:w_1}} and {{W:w_2}}. {verdict}."),
        equation: format!("{{A:p_A}} = {first} {{A:a_1}} + {second} {{A:a_2}}"),
    }
}
