//! How the Minkowski sum and difference are built, and what the origin's place in the difference means.

use super::outlines::{self, hull_of, is_inside, nearest_on_outline, placed};
use super::{Caption, Idea, tuple, without_rounding};
use crate::lesson::notation::format_equals;
use crate::picture::{Picture, Role, Tone};
use glam::DVec2;

const SHAPE_A: &[[f64; 2]] = &[[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
/// B has no symmetry, so that flipping it can be seen.
const SHAPE_B: &[[f64; 2]] = &[[-0.5, -0.4], [1.1, -0.2], [-0.2, 0.9]];

/// The hull of every vertex of `first` plus every vertex of `second`.
fn minkowski_sum(first: &[DVec2], second: &[DVec2]) -> Vec<DVec2> {
    hull_of(&first.iter().flat_map(|&a| second.iter().map(move |&b| (a + b).to_array())).collect::<Vec<_>>())
}

/// The outline reflected through the origin, which turns B into −B.
fn flipped(outline: &[DVec2]) -> Vec<DVec2> {
    outline.iter().map(|&point| -point).collect()
}

/// Where A stands while a copy of B is carried round it. B itself stands at the origin.
const CARRYING_PLACE: DVec2 = DVec2::new(3.8, 0.0);

pub(super) const SUM: Idea = Idea {
    name: "sum",
    view: [2.6, 0.0, 7.4, 4.8],
    start: &[[4.2, 1.0]],
    confine: |_, place| nearest_on_outline(&placed(SHAPE_A, CARRYING_PLACE), place).0,
    show: |points, picture| {
        draw_carrying(points[0], &placed(SHAPE_B, DVec2::ZERO), ["B", "A + B"], picture);
        let sentence =
            "Slide a copy of {B:B} round {A:A} by its dot. {W:A + B} is {A:A} and all the area that the copy covers.";
        Caption { sentence: sentence.into(), equation: String::new() }
    },
};

pub(super) const DIFFERENCE: Idea = Idea {
    name: "carry",
    show: |points, picture| {
        draw_carrying(points[0], &flipped(&placed(SHAPE_B, DVec2::ZERO)), ["−B", "A − B"], picture);
        let sentence = "Flip {B:B} first, by changing the sign of every coordinate, and the same trip gives {W:A − B}.";
        Caption { sentence: sentence.into(), equation: String::new() }
    },
    ..SUM
};

/// Draws A, B, and the Minkowski sum of A and `carried`. A copy of `carried` has its origin at `grip` on A's outline,
/// and the area that it has swept since A's first vertex is shaded.
fn draw_carrying(grip: DVec2, carried: &[DVec2], [carried_name, result_name]: [&str; 2], picture: &mut Picture) {
    let shape = placed(SHAPE_A, CARRYING_PLACE);
    let result = minkowski_sum(&shape, carried);
    let trip = [&shape[..=nearest_on_outline(&shape, grip).1], &[grip]].concat();
    trip.windows(2).for_each(|leg| picture.polygon(Role::Region, Tone::Difference, &minkowski_sum(leg, carried)));
    picture.polygon(Role::Difference, Tone::Difference, &result);
    let foot = DVec2::new(CARRYING_PLACE.x, outlines::support_point(&result, -DVec2::Y).y);
    picture.label(Role::Measure, Tone::Difference, result_name.into(), foot, -DVec2::Y);
    picture.named_shape(Tone::A, "A", &shape);

    let copy_at = |place: DVec2| carried.iter().map(|&point| point + place).collect::<Vec<_>>();
    trip.iter().for_each(|&place| picture.polygon(Role::Ghost, Tone::B, &copy_at(place)));
    picture.polygon(Role::Body, Tone::B, &copy_at(grip));
    let top = outlines::support_point(&copy_at(grip), grip - CARRYING_PLACE);
    picture.label(Role::Label, Tone::B, carried_name.into(), top, grip - CARRYING_PLACE);

    picture.polygon(Role::Body, Tone::B, &placed(SHAPE_B, DVec2::ZERO));
    picture.label(Role::Name, Tone::B, "B".into(), DVec2::new(0.5, 0.5), DVec2::ONE);
    picture.dot(Role::Witness, Tone::Ink, DVec2::ZERO);
    picture.label(Role::Label, Tone::Ink, "origin".into(), DVec2::new(0.0, -0.3), -DVec2::Y);
}

/// Where A stands beside A − B. Moving both shapes together leaves A − B where it is.
const PAIR_PLACE: DVec2 = DVec2::new(-9.6, 0.0);

pub(super) const ORIGIN: Idea = Idea {
    name: "origin",
    view: [-4.4, 0.0, 13.2, 6.6],
    start: &[[-7.1, 0.6]],
    confine: |_, place| place.clamp(PAIR_PLACE - DVec2::new(0.2, 1.2), PAIR_PLACE + DVec2::new(2.8, 1.2)),
    show: show_origin,
};

pub(super) const PUSH: Idea = Idea { name: "push", start: &[[-9.0, 0.2]], ..ORIGIN };

/// Draws A and the dragged B beside A − B, with their gap or shortest push marked in both places. The caption gives the
/// distance or the depth as the origin's distance from the outline of A − B.
fn show_origin(points: &[DVec2], picture: &mut Picture) -> Caption {
    let (a, b) = (placed(SHAPE_A, PAIR_PLACE), placed(SHAPE_B, points[0]));
    let difference = minkowski_sum(&a, &flipped(&b));
    let nearest = nearest_on_outline(&difference, DVec2::ZERO).0;
    let length = without_rounding(nearest.length());
    picture.polygon(Role::Body, Tone::A, &a);
    picture.label(Role::Name, Tone::A, "A".into(), PAIR_PLACE - 0.55, DVec2::ZERO);
    picture.polygon(Role::Body, Tone::B, &b);
    picture.label(Role::Name, Tone::B, "B".into(), b[2], DVec2::Y);
    picture.polygon(Role::Difference, Tone::Difference, &difference);
    let top = outlines::support_point(&difference, DVec2::Y);
    picture.label(Role::Measure, Tone::Difference, "A − B".into(), top - 0.6 * DVec2::X, DVec2::Y);

    let (sentence, measure) = if is_inside(&difference, DVec2::ZERO) {
        picture.polygon(Role::Ghost, Tone::B, &placed(SHAPE_B, points[0] + nearest));
        [DVec2::ZERO, points[0]]
            .into_iter()
            .for_each(|from| picture.arrow(Role::Push, Tone::Ink, from, from + nearest));
        ("The origin's shortest way out of {W:A − B} is also the push that frees {B:B}.", "depth")
    } else {
        // One of the two closest points is a vertex, and the other is `nearest` away from it.
        let vertices = a.iter().copied().chain(b.iter().map(|&vertex| vertex + nearest));
        let miss = |on_a: &DVec2| {
            on_a.distance(nearest_on_outline(&a, *on_a).0)
                + (on_a - nearest).distance(nearest_on_outline(&b, on_a - nearest).0)
        };
        let on_a = vertices.min_by(|first, second| miss(first).total_cmp(&miss(second))).unwrap_or_default();
        [nearest, on_a].into_iter().for_each(|from| picture.line(Role::Push, Tone::Ink, from, from - nearest));
        let sentence = match length {
            0.0 => "The shapes just touch, and the origin is on the outline of {W:A − B}.",
            _ => "The gap between the shapes is the same as the gap between {W:A − B} and the origin.",
        };
        (sentence, "distance")
    };
    picture.named_point(Tone::Ink, "origin", DVec2::ZERO, -DVec2::Y);
    Caption {
        sentence: sentence.into(),
        equation: format!("{measure} = |{}| {}", tuple(nearest), format_equals(length)),
    }
}
