//! The picture of a step of the separating axis test.

use super::best_test;
use super::working::Shadows;
use crate::geometry::Feature;
use crate::geometry::space::vector::direction_and_length;
use crate::lesson::notation::format_number;
use crate::lesson::region::face_normal;
use crate::lesson::run::Shown;
use crate::lesson::step::QueryStep;
use crate::lesson::words::letter;
use crate::lesson::{Run, StepCursor};
use crate::numbers::format_rounded;
use crate::picture::{Figure, Picture, Role, Tone};
use crate::query::events::AxisTest;
use glam::{DVec2, DVec3};

/// The start draws a shape's normals if it has at most this many.
const MOST_NORMALS: usize = 12;

/// Draws the shapes with the axes to try, or with the features that give the current axis and both shadows on it.
pub(super) fn draw(run: Run, figure: &Figure, cursor: StepCursor, picture: &mut Picture) {
    let shown = run.shown(cursor);
    let test = match shown {
        Shown::Before(_) if !cursor.is_asking => None,
        Shown::Before(QueryStep::Axis(test)) | Shown::Taken(QueryStep::Axis(test)) => Some(test),
        _ => best_test(run),
    };
    let is_taken = matches!(shown, Shown::Taken(_));
    // The shadows need no vertex's name.
    Figure { shows_vertices: figure.shows_vertices && !is_taken, ..*figure }.draw_bodies(None, picture);
    match test {
        Some(test) => {
            for side in (0..2).filter(|&side| !matches!(test.features[side], Feature::Vertex(_))) {
                figure.draw_feature(side, test.features[side], Role::Feature, picture);
            }
            if is_taken {
                draw_shadows(figure, test, matches!(shown, Shown::Taken(QueryStep::Axis(_))), picture);
            }
        }
        None => draw_normals(figure, picture),
    }
    if let Shown::Taken(QueryStep::Answer) = shown {
        figure.draw_answer(run.result, picture);
    }
}

/// The mean of the vertices of one of `side`'s features.
fn middle_of(figure: &Figure, side: usize, feature: Feature) -> DVec3 {
    let corners = figure.shapes.corners(side, feature);
    corners.iter().map(|&corner| figure.shapes.vertex(side, corner)).sum::<DVec3>() / corners.len() as f64
}

/// Draws a short arrow along the outward normal of each edge or face, on each shape that has few.
fn draw_normals(figure: &Figure, picture: &mut Picture) {
    let shapes = figure.shapes;
    for side in (0..2).filter(|&side| shapes.facets(side).len() <= MOST_NORMALS) {
        for facet in shapes.facets(side) {
            let middle = middle_of(figure, side, facet);
            let normal = match facet {
                Feature::Face(face) => face_normal(shapes, side, face),
                _ => (middle - shapes.vertex(side, shapes.corners(side, facet)[0])).cross(DVec3::Z),
            };
            let tip = middle + direction_and_length(normal).0 * 24.0 / picture.camera.scale;
            picture.arrow(Role::Direction, Tone::of(side), figure.project(middle), figure.project(tip));
        }
    }
}

/// Draws the axis beside the shapes, with each shape's shadow on it and the gap or overlap between the two. With
/// `shows_products`, it also draws the vector n and labels the two ends that are compared.
fn draw_shadows(figure: &Figure, test: &AxisTest, shows_products: bool, picture: &mut Picture) {
    let (camera, shapes, shadows) = (picture.camera, figure.shapes, Shadows::new(figure.shapes, test));
    let spans = [0, 1].map(|side| shadows.ends[side].map(|vertex| shapes.vertex(side, vertex)));
    let middle = (figure.appearances[0].centre + figure.appearances[1].centre) / 2.0;
    let (axis, along) = (test.axis, figure.project(test.axis));
    let onto = |point: DVec3| figure.project(middle) + along * (point - middle).dot(axis);

    // The axis is drawn to one side, as far out as still leaves the shadows in the pane.
    let across = if along.x > 0.0 { -along.perp() } else { along.perp() }.normalize_or(DVec2::NEG_Y);
    let beside = figure.appearances.iter().fold(0.0, |most, appearance| {
        (appearance.silhouette.world_support(across) - onto(middle)).dot(across).max(most)
    });
    let room = across * 24.0 / camera.scale;
    let mut offsets = (0..10).rev().map(|ninths| (across * beside + room) * f64::from(ninths) / 9.0);
    let fits = |offset: &DVec2| spans.as_flattened().iter().all(|&end| camera.shows(onto(end) + *offset + room));
    let offset = offsets.find(fits).unwrap_or_default();
    for way in [across.perp(), -across.perp()] {
        picture.ray(Role::Axis, Tone::Ink, onto(middle) + offset, way);
    }
    for (side, ends) in spans.into_iter().enumerate() {
        let (tone, lane) = (Tone::of(side), offset + across * (8.0 * side as f64 - 4.0) / camera.scale);
        for end in ends {
            picture.line(Role::OtherBoundary, tone, figure.project(end), onto(end) + lane);
        }
        picture.line(Role::Shadow, tone, onto(ends[0]) + lane, onto(ends[1]) + lane);
    }

    let (first, second) = (shadows.first, shadows.first.other());
    let facing = [spans[first as usize][1], spans[second as usize][0]];
    let between = (facing[0] + facing[1]) / 2.0;
    let measure = match test.gap {
        0.0 => "touching".into(),
        0.0.. => format!("gap {}", format_rounded(test.gap)),
        _ => format!("push {}", format_rounded(-test.gap)),
    };
    // The answer labels its push as the depth.
    if shows_products || test.gap > 0.0 {
        picture.label(Role::Measure, Tone::Ink, measure, onto(between) + offset - room / 4.0, -across);
    }
    if !shapes.are_in_space() {
        let inward = if test.gap > 0.0 { along } else { -along };
        let [end_of_a, end_of_b] = [0, 1].map(|side| figure.project(shapes.vertex(side, test.near_ends[side])));
        picture.region(Role::Finding, Tone::Ink, &[(end_of_a, inward), (end_of_b, -inward)]);
    }
    if test.gap > 0.0 && shapes.are_in_space() {
        let on_axis = middle + axis * (between - middle).dot(axis);
        figure.draw_plane_patch([on_axis, axis], figure.unit * camera.scale, Tone::Ink, picture);
    } else if test.gap > 0.0 {
        [across, -across].into_iter().for_each(|way| picture.ray(Role::Violated, Tone::Ink, onto(between), way));
    }

    if shows_products {
        let source = usize::from(matches!(test.features[0], Feature::Vertex(_)));
        figure.draw_heading("n".into(), middle_of(figure, source, test.features[source]), shadows.normal, picture);
        let (products, forward) = (shadows.facing_products(first), figure.project(shadows.normal).normalize_or_zero());
        // Each label leans away from the other.
        let apart = if test.gap >= 0.0 { forward } else { -forward };
        for (end, (side, name, lean)) in [(first, "max", -apart), (second, "min", apart)].into_iter().enumerate() {
            let text = format!("{name} {} = {}", letter(side), format_number(products[end]));
            picture.label(
                Role::Label,
                Tone::of(side as usize),
                text,
                onto(facing[end]) + offset + room / 4.0,
                lean + across,
            );
        }
    }
}
