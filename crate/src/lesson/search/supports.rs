//! What the main pane, which shows the two shapes, draws of a search in A − B.

use super::simplex::format_weight;
use super::snapshot::SearchSnapshot;
use super::witness::Witness;
use crate::lesson::notation::{Notation, format_number};
use crate::lesson::run::Shown;
use crate::lesson::step::QueryStep;
use crate::lesson::{Run, StepCursor};
use crate::picture::{Figure, Picture, Role, Term, Tone};
use crate::query::events::Sample;
use glam::{DVec2, DVec3};

/// Each vertex shows its dot product if the two shapes have at most this many vertices in all.
const MOST_PRODUCTS: u32 = 10;
/// The least radius of a shape, in pixels, that leaves room for numbers at its vertices.
const ROOM_FOR_NUMBERS: f64 = 36.0;
const DIRECTION_NAMES: [&str; 2] = ["d", "−d"];

/// Draws both shapes with the current step's support points and directions, and the two points whose difference is the
/// highlighted vertex of the simplex.
pub(in crate::lesson) fn draw_on_shapes(run: Run, figure: &Figure, cursor: StepCursor, picture: &mut Picture) {
    // A question names vertices. Any other step needs the room for its own numbers.
    let shows_vertices = figure.shows_vertices && (cursor.step.is_none() || cursor.is_asking);
    Figure { shows_vertices, ..*figure }.draw_bodies(None, picture);
    let snapshot = SearchSnapshot::of(run, cursor);
    for side in 0..2 {
        let Some(unit) = snapshot.direction.map(|direction| direction * [1.0, -1.0][side]) else { break };
        let Some((direction, found)) = snapshot.support else {
            let (centre, arm) = (figure.centre(side), figure.project(unit) * 44.0 / picture.camera.scale);
            picture.arrow(Role::Direction, Tone::of(side), centre + 0.3 * arm, centre + arm);
            picture.label(Role::Label, Tone::of(side), DIRECTION_NAMES[side].into(), centre + arm, arm);
            continue;
        };
        draw_products(figure, side, direction, found.sources[side], picture);
        draw_sweep(figure, side, unit, found.sources[side], picture);
    }
    if let Some(sample) = snapshot.highlighted {
        draw_subtraction(figure, &sample, picture);
    }
    if let Shown::Taken(QueryStep::Answer) = run.shown(cursor) {
        if let Some(witness) = cursor.step.and_then(|_| Witness::of(run)) {
            (0..2).for_each(|side| draw_weights(figure, side, &witness, picture));
        }
        figure.draw_answer(run.result, picture);
    }
}

/// Draws and names a shape's support `point`, with an arrow along `unit` and the line or plane that has swept across
/// the shape as far as that point.
fn draw_sweep(figure: &Figure, side: usize, unit: DVec3, point: DVec3, picture: &mut Picture) {
    let (tone, at, direction) = (Tone::of(side), figure.project(point), figure.project(unit));
    let pixel = 1.0 / picture.camera.scale;
    if figure.shapes.are_in_space() {
        figure.draw_plane_patch([point, unit], 30.0, tone, picture);
    } else {
        let half = direction.perp() * figure.appearances[side].radius.max(50.0 * pixel);
        picture.line(Role::Boundary, tone, at - half, at + half);
    }
    let tip = at + direction * 38.0 * pixel;
    picture.arrow(Role::Direction, tone, at, tip);
    picture.dot(Role::Witness, tone, at);
    picture.label(Role::Label, tone, ["pA", "pB"][side].into(), at, -direction);
    picture.label(Role::Label, tone, DIRECTION_NAMES[side].into(), tip, direction);
}

/// Labels each vertex of a shape with its dot product with `direction`, and explains the numbers in the pane's heading,
/// if the vertices are few and have room. The `winner` is in bold.
fn draw_products(figure: &Figure, side: usize, direction: DVec3, winner: DVec3, picture: &mut Picture) {
    let (shapes, notation) = (figure.shapes, Notation::new(figure.shapes));
    let has_room = figure.appearances[side].radius * picture.camera.scale >= ROOM_FOR_NUMBERS;
    if !has_room || shapes.vertex_count(0) + shapes.vertex_count(1) > MOST_PRODUCTS {
        return;
    }
    if shapes.vertex_count(side) > 0 {
        picture.heading("Each number is vertex·d".into());
    }
    for vertex in (0..shapes.vertex_count(side)).map(|index| shapes.vertex(side, index)) {
        let (at, product) = (figure.project(vertex), format_number(notation.dot_or_zero(vertex, direction)));
        let outward = at - figure.centre(side);
        picture.dot(Role::Vertex, Tone::of(side), at);
        if vertex.abs_diff_eq(winner, 4.0 * notation.rounding) {
            // The winner's number goes in the corner between its arrow and its line.
            let ahead = figure.project(direction).normalize_or(DVec2::X) * [1.0, -1.0][side];
            let corner = ahead + ahead.perp() * ahead.perp_dot(outward).signum();
            picture.label(Role::Measure, Tone::of(side), product, at + corner * 5.0 / picture.camera.scale, corner);
        } else {
            picture.label(Role::MinorLabel, Tone::Ink, product, at, outward);
        }
    }
}

/// Draws the points of one shape that the last simplex was made from, each with its weight in the closest point.
/// Nothing is drawn if they all fall at one place.
fn draw_weights(figure: &Figure, side: usize, witness: &Witness, picture: &mut Picture) {
    // Points that run together in the picture, as one vertex does when it is used twice, share a label.
    let mut sources: Vec<(DVec2, f64)> = Vec::new();
    for (sample, &weight) in witness.simplex.iter().zip(&witness.weights) {
        let at = figure.project(sample.sources[side]);
        match sources.iter_mut().find(|source| source.0.distance(at) * picture.camera.scale < 4.0) {
            Some(source) => source.1 += weight,
            None => sources.push((at, weight)),
        }
    }
    if sources.len() > 1 {
        picture.polygon(Role::Feature, Tone::of(side), &sources.iter().map(|source| source.0).collect::<Vec<_>>());
        for (at, weight) in sources {
            picture.dot(Role::Vertex, Tone::of(side), at);
            picture.label(
                Role::MinorLabel,
                Tone::Ink,
                format!("×{}", format_weight(weight)),
                at,
                at - figure.centre(side),
            );
        }
    }
}

/// Draws a point of A − B as the arrow from its point of B to its point of A.
fn draw_subtraction(figure: &Figure, sample: &Sample, picture: &mut Picture) {
    let ([on_a, on_b], name) = (sample.sources.map(|point| figure.project(point)), Term::sample_label(sample.number));
    picture.arrow(Role::Simplex, Tone::Difference, on_b, on_a);
    picture.label(Role::Measure, Tone::Difference, name, on_a.midpoint(on_b), (on_a - on_b).perp());
    for (tone, point) in [(Tone::A, on_a), (Tone::B, on_b)] {
        picture.dot(Role::Tested, tone, point);
        picture.dot(Role::Witness, tone, point);
    }
}
