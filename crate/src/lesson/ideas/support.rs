//! The support point of a polygon and of a curve, as the direction turns.

use super::outlines::{self, placed, support_point};
use super::{Caption, Idea, tuple, without_rounding};
use crate::lesson::notation::{format_equals, format_number};
use crate::picture::{Picture, Role, Tone, outline_from_support};
use glam::DVec2;

const VIEW: [f64; 4] = [0.3, 0.0, 9.4, 6.0];
const VERTICES: &[[f64; 2]] = &[[-2.0, -1.0], [0.0, -2.0], [1.5, -1.0], [2.0, 1.0], [0.0, 2.0], [-2.0, 1.0]];
/// Half the width and half the height of the ellipse.
const RADII: DVec2 = DVec2::new(2.6, 1.5);

/// The vector itself, or if it is too short to see, one of length 1 that points the same way.
pub(super) fn lengthened(vector: DVec2) -> DVec2 {
    if vector.length() < 1.0 { vector.normalize_or(DVec2::X) } else { vector }
}

pub(super) const POLYGON: Idea =
    Idea { name: "support", view: VIEW, start: &[[4.0, 1.0]], confine: |_, tip| lengthened(tip), show: show_polygon };

pub(super) const CURVE: Idea = Idea {
    name: "support-curve",
    view: VIEW,
    start: &[[3.0, 2.0]],
    confine: |_, tip| lengthened(tip),
    show: show_curve,
};

/// Draws a shape, and the line that sweeps across it along `direction` until it reaches the support point.
fn draw_sweep(outline: &[DVec2], direction: DVec2, support: DVec2, picture: &mut Picture) {
    picture.polygon(Role::Body, Tone::A, outline);
    let (unit, first_touch) = (direction.normalize(), support_point(outline, -direction));
    for place in [0.2, 0.4, 0.6, 0.8].map(|share| unit * first_touch.lerp(support, share).dot(unit)) {
        picture.line(Role::OtherBoundary, Tone::A, place - 2.7 * unit.perp(), place + 2.7 * unit.perp());
    }
    picture.line_across(Role::Boundary, Tone::A, support, unit);
    picture.named_arrow(Tone::Ink, "d", DVec2::ZERO, direction);
    picture.dot(Role::Witness, Tone::A, support);
}

/// The support point's product with the direction, as an equation.
fn largest_product(support: DVec2, direction: DVec2) -> String {
    let product = format_equals(without_rounding(support.dot(direction)));
    format!("largest product = {}·{} {product}", tuple(support), tuple(direction))
}

/// Draws a polygon's support point along the dragged direction, and labels each vertex with its dot product. The
/// caption works out the largest product.
fn show_polygon(points: &[DVec2], picture: &mut Picture) -> Caption {
    let (direction, polygon) = (points[0], placed(VERTICES, DVec2::ZERO));
    let support = support_point(&polygon, direction);
    draw_sweep(&polygon, direction, support, picture);
    for &vertex in &polygon {
        let (role, away) =
            (if vertex == support { Role::Label } else { Role::MinorLabel }, vertex - outlines::middle(&polygon));
        picture.label(role, Tone::A, format_number(without_rounding(vertex.dot(direction))), vertex, away);
        if vertex != support {
            picture.dot(Role::Vertex, Tone::A, vertex);
        }
    }
    let sentence = "Each vertex shows its dot product with d. The one with the largest is the support point.";
    Caption { sentence: sentence.into(), equation: largest_product(support, direction) }
}

/// Draws an ellipse's support point along the dragged direction. The caption works out that point's dot product.
fn show_curve(points: &[DVec2], picture: &mut Picture) -> Caption {
    let support_along = |direction: DVec2| RADII * (RADII * direction).normalize();
    let (direction, support) = (points[0], support_along(points[0]));
    draw_sweep(&outline_from_support(&support_along), direction, support, picture);
    let sentence = "A curve has no vertices, but the line still touches it last at one point.";
    Caption { sentence: sentence.into(), equation: largest_product(support, direction) }
}
