//! Convexity, the two products, and one Voronoi test.

use super::outlines::{self, hull_of, is_inside, nearest_in_shape, nearest_on_outline, placed};
use super::{Caption, Idea, anywhere, by_sign, tuple, without_rounding};
use crate::lesson::notation::{format_against_zero, format_equals, format_number};
use crate::picture::{Picture, Role, Tone};
use glam::DVec2;

const ROUND_SHAPE: &[[f64; 2]] = &[[-4.8, -0.8], [-3.2, -2.0], [-1.0, -1.4], [-0.6, 0.8], [-2.2, 2.0], [-4.4, 1.4]];
/// The dented shape is its hull less the dent.
const DENTED_SHAPE: &[[f64; 2]] = &[[0.6, -0.8], [2.0, -2.0], [4.8, -1.4], [4.4, 2.0], [2.8, -0.6], [1.2, 2.0]];
const DENT: &[[f64; 2]] = &[[2.8, -0.6], [4.4, 2.0], [2.8, 3.0], [1.2, 2.0]];

pub(super) const CONVEX: Idea = Idea {
    name: "convex",
    view: [0.0, 0.0, 10.4, 5.0],
    start: &[[-4.0, 0.7], [-1.5, 0.4], [1.4, 0.8], [4.1, 0.5]],
    confine: keep_ends_in_their_shapes,
    show: show_convexity,
};

/// The first two points stay in the convex shape, and the other two in the dented one.
fn keep_ends_in_their_shapes(number: usize, place: DVec2) -> DVec2 {
    if number < 2 {
        nearest_in_shape(&placed(ROUND_SHAPE, DVec2::ZERO), place)
    } else if is_inside(&hull_of(DENTED_SHAPE), place) && !is_inside(&placed(DENT, DVec2::ZERO), place) {
        place
    } else {
        nearest_on_outline(&placed(DENTED_SHAPE, DVec2::ZERO), place).0
    }
}

/// Draws a convex shape and a dented one with a segment in each, and highlights any stretch that crosses the dent. The
/// caption says whether a segment has left its shape.
fn show_convexity(ends: &[DVec2], picture: &mut Picture) -> Caption {
    let outside = outlines::stretch_inside(&placed(DENT, DVec2::ZERO), [ends[2], ends[3]]);
    for (side, (shape, name, x)) in
        [(ROUND_SHAPE, "convex", -2.8), (DENTED_SHAPE, "not convex", 2.7)].iter().enumerate()
    {
        picture.polygon(Role::Body, Tone::of(side), &placed(shape, DVec2::ZERO));
        picture.label(Role::Measure, Tone::of(side), (*name).into(), DVec2::new(*x, -1.15), DVec2::ZERO);
    }
    if let Some([from, to]) = outside {
        picture.line(Role::Lit, Tone::Ink, from, to);
    }
    ends.chunks(2).for_each(|segment| picture.line(Role::Gap, Tone::Ink, segment[0], segment[1]));
    let sentence = match outside {
        Some(_) => {
            "The segment on the right leaves its shape, so that shape is not convex. No segment can leave the left shape."
        }
        None => "Both segments are inside their shapes for now. Can you make one of them leave?",
    };
    Caption { sentence: sentence.into(), equation: String::new() }
}

pub(super) const RUBBER_BAND: Idea = Idea {
    name: "rubber-band",
    view: [0.0, 0.0, 9.0, 5.0],
    start: &[[0.9, 0.4], [-3.2, -0.6], [-1.0, -1.8], [2.2, -1.5], [3.2, 0.7], [0.4, 1.9], [-2.4, 1.4], [-1.2, -0.1]],
    confine: anywhere,
    show: show_hull,
};

/// Draws the convex hull of `nails` as a rubber band. The caption counts the nails that are its vertices.
fn show_hull(nails: &[DVec2], picture: &mut Picture) -> Caption {
    let band = hull_of(&nails.iter().map(DVec2::to_array).collect::<Vec<_>>());
    picture.polygon(Role::Body, Tone::A, &band);
    let sentence =
        format!("The band bends round {} of the {} nails. Those are the hull's vertices.", band.len(), nails.len());
    Caption { sentence, equation: String::new() }
}

/// The view of the figures that draw two vectors from the origin.
const VECTORS_VIEW: [f64; 4] = [0.8, 0.8, 9.0, 5.6];

/// Keeps the second point, which gives a direction, away from the origin.
fn keep_a_direction(number: usize, place: DVec2) -> DVec2 {
    if number == 1 { super::support::lengthened(place) } else { place }
}

/// Draws the vectors p and d from the origin.
fn draw_vectors(p: DVec2, d: DVec2, picture: &mut Picture) {
    picture.named_arrow(Tone::A, "d", DVec2::ZERO, d);
    picture.named_arrow(Tone::B, "p", DVec2::ZERO, p);
    picture.dot(Role::Vertex, Tone::Ink, DVec2::ZERO);
}

pub(super) const SHADOW: Idea = Idea {
    name: "shadow",
    view: VECTORS_VIEW,
    start: &[[1.5, 2.5], [4.0, 0.0]],
    confine: keep_a_direction,
    show: show_shadow,
};

/// Draws the projection of the first point, p, onto the second, d. The caption works out its signed length.
fn show_shadow(points: &[DVec2], picture: &mut Picture) -> Caption {
    let (p, d) = (points[0], points[1]);
    let (foot, shadow) = (p.project_onto(d), without_rounding(p.dot(d)) / d.length());
    picture.line_across(Role::Axis, Tone::Ink, DVec2::ZERO, d.perp());
    picture.line(Role::Lit, Tone::Ink, DVec2::ZERO, foot);
    picture.line(Role::Boundary, Tone::B, p, foot);
    picture.label(Role::Measure, Tone::Ink, "shadow".into(), foot / 2.0, foot - p);
    draw_vectors(p, d, picture);
    let sentences = [
        "The shadow of {B:p} points against {A:d}, so its length counts as negative.",
        "{B:p} is at right angles to {A:d}, so it casts no shadow.",
        "The shadow of {B:p} points along {A:d}, so its length counts as positive.",
    ];
    let length = format_number(d.length());
    let equation =
        format!("{{B:p}}·{{A:d}} ÷ |{{A:d}}| = {}·{} ÷ {length} {}", tuple(p), tuple(d), format_equals(shadow));
    Caption { sentence: by_sign(shadow, sentences).into(), equation }
}

pub(super) const SIDE: Idea = Idea {
    name: "side",
    view: VECTORS_VIEW,
    start: &[[1.0, 2.5], [3.0, 1.0]],
    confine: keep_a_direction,
    show: show_side,
};

/// Draws the line through the origin across `normal`, and shades and names its two sides.
fn draw_sides(normal: DVec2, picture: &mut Picture) {
    let unit = normal.normalize();
    picture.region(Role::Region, Tone::A, &[(DVec2::ZERO, unit)]);
    picture.line_across(Role::Boundary, Tone::A, DVec2::ZERO, unit);
    // The names go where the line has most room in the view, which reaches farthest up and to the right.
    let along = unit.perp() * unit.perp().dot(DVec2::new(-0.3, -1.0)).signum();
    for (name, side) in [("positive", unit), ("negative", -unit)] {
        picture.label(Role::Measure, Tone::A, name.into(), 1.3 * along + 0.2 * side, side);
    }
}

/// Draws the line through the origin at right angles to d, the second point. The caption uses the sign of p·d to say
/// which side the first point, p, is on.
fn show_side(points: &[DVec2], picture: &mut Picture) -> Caption {
    let (p, d) = (points[0], points[1]);
    let product = without_rounding(p.dot(d));
    draw_sides(d, picture);
    draw_vectors(p, d, picture);
    let sentences = [
        "{B:p} is on the side of the dashed line that {A:d} points away from.",
        "{B:p} is exactly on the dashed line.",
        "{B:p} is on the side of the dashed line that {A:d} points to.",
    ];
    let equation = format!("{{B:p}}·{{A:d}} = {}·{} {}", tuple(p), tuple(d), format_against_zero(product));
    Caption { sentence: by_sign(product, sentences).into(), equation }
}

pub(super) const CROSS: Idea = Idea {
    name: "cross",
    view: VECTORS_VIEW,
    start: &[[1.0, 2.5], [3.0, 1.0]],
    confine: keep_a_direction,
    show: show_cross_product,
};

/// Draws the line through the origin along d, the second point. The caption uses the sign of d × p to say whether the
/// first point, p, is to the left or the right.
fn show_cross_product(points: &[DVec2], picture: &mut Picture) -> Caption {
    let (p, d) = (points[0], points[1]);
    let product = without_rounding(d.perp_dot(p));
    draw_sides(d.perp(), picture);
    draw_vectors(p, d, picture);
    let place = by_sign(product, ["to your right", "straight ahead or behind", "to your left"]);
    let equation = format!("{{A:d}} × {{B:p}} = {} × {} {}", tuple(d), tuple(p), format_against_zero(product));
    Caption { sentence: format!("If you face along {{A:d}}, then {{B:p}} is {place}."), equation }
}

/// The polygon of the Voronoi test. Its first vertex is the one tested, and its last is the neighbour.
const TESTED_POLYGON: &[[f64; 2]] = &[[0.0, 0.0], [-2.0, -2.0], [3.5, -2.0], [3.0, 0.0]];

pub(super) const BOUNDARY: Idea = Idea {
    name: "boundary",
    view: [0.3, 0.6, 9.0, 5.8],
    start: &[[1.5, 2.0]],
    // The point stays in the two regions that the boundary divides.
    confine: |_, place| {
        let x = place.x.min(3.0);
        DVec2::new(x.max(-3.0), place.y.max(0.0).max(-x.max(-3.0)))
    },
    show: show_voronoi_test,
};

/// Draws the ray between a vertex's Voronoi region and an edge's, and shades the region that holds the dragged point.
/// The caption gives the dot product that decides which region that is.
fn show_voronoi_test(points: &[DVec2], picture: &mut Picture) -> Caption {
    let polygon = placed(TESTED_POLYGON, DVec2::ZERO);
    let (p, vertex, neighbour) = (points[0], polygon[0], polygon[3]);
    let product = without_rounding((p - vertex).dot(neighbour - vertex));
    let wedge = [(vertex, -DVec2::X), (vertex, DVec2::ONE.normalize())];
    let strip = [(vertex, DVec2::X), (vertex, DVec2::Y), (neighbour, -DVec2::X)];
    picture.region(Role::Region, Tone::A, if product > 0.0 { &strip } else { &wedge });
    picture.named_shape(Tone::A, "A", &polygon);
    picture.ray(Role::OtherBoundary, Tone::A, vertex, DVec2::new(-1.0, 1.0).normalize());
    picture.ray(Role::OtherBoundary, Tone::A, neighbour, DVec2::Y);
    picture.ray(Role::Violated, Tone::A, vertex, DVec2::Y);
    for (name, x) in [("vertex's wedge", -1.5), ("edge's strip", 1.5)] {
        picture.label(Role::MinorLabel, Tone::A, name.into(), DVec2::new(x, 3.1), DVec2::ZERO);
    }
    picture.arrow(Role::Push, Tone::A, vertex, neighbour);
    picture.arrow_to_ring(Tone::B, vertex, p);
    picture.named_point(Tone::A, "v", vertex, -DVec2::X);
    picture.label(Role::Label, Tone::A, "n".into(), neighbour, DVec2::X);
    picture.label(Role::Label, Tone::B, "p".into(), p, DVec2::X);
    let sentences = [
        "{B:p} is on the vertex's side of the ray, so the vertex {A:v} is its nearest feature.",
        "{B:p} is exactly on the ray, which still counts as inside the vertex's region.",
        "{B:p} has crossed the ray, so the edge from {A:v} to {A:n} is nearer than the vertex.",
    ];
    let factors = format!("{}·{}", tuple(p - vertex), tuple(neighbour - vertex));
    let equation = format!("({{B:p}} − {{A:v}})·({{A:n}} − {{A:v}}) = {factors} {}", format_against_zero(product));
    Caption { sentence: by_sign(product, sentences).into(), equation }
}
