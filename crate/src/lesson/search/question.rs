//! Asks for the next support point, or for the part of a simplex that is kept.

use super::direction::WorkedDirection;
use super::simplex::barycentric_weights;
use super::{D, sample_names, simplex_phrase};
use crate::geometry::space::vector::direction_and_length;
use crate::lesson::notation::{Notation, vertex_name};
use crate::lesson::step::{QueryStep, Reduction, subset};
use crate::lesson::{Question, Run};
use crate::query::Side;
use crate::query::events::Sample;
use glam::DVec3;

/// The question that step `index` answers: which part of the simplex is kept, or which support point is found.
pub(in crate::lesson) fn question(run: Run, index: usize) -> Option<Question> {
    let (notation, step) = (Notation::new(run.shapes), &run.steps()[index]);
    match step {
        QueryStep::Simplex(reduction) => ask_for_kept_part(notation, reduction),
        _ => ask_for_support_point(notation, WorkedDirection::of(run, step)?.vector, &step.probe()?.found),
    }
}

/// Asks which part of a simplex is nearest the origin, unless it is one point. Stored links number the choices in this
/// order: vertices, edges, triangles, and then the tetrahedron.
fn ask_for_kept_part(notation: Notation, Reduction { whole, kept, nearest, .. }: &Reduction) -> Option<Question> {
    let of_size = |size: u32| (1..1u8 << whole.len()).filter(move |bits| bits.count_ones() == size);
    let parts: Vec<Vec<Sample>> = (1..=4).flat_map(of_size).map(|bits| subset(whole, bits)).collect();
    // A part will do if it holds the nearest point, and lies square to the line from there to the origin.
    let will_do = |part: &[Sample]| {
        let blend: DVec3 =
            part.iter().zip(barycentric_weights(part, *nearest)).map(|(sample, weight)| sample.point() * weight).sum();
        let is_square = |sample: &Sample| {
            direction_and_length(*nearest).1 <= notation.rounding
                || notation.dot_or_zero(sample.point() - *nearest, *nearest) == 0.0
        };
        blend.abs_diff_eq(*nearest, 4.0 * notation.rounding) && part.iter().all(is_square)
    };
    Some(Question {
        prompt: format!("Which part of the {} is nearest the origin, and survives?", simplex_phrase(whole)),
        taken: parts.iter().position(|part| sample_names(part) == sample_names(kept)).filter(|_| whole.len() > 1)?,
        choices: parts.iter().map(|part| (sample_names(part), will_do(part))).collect(),
        reason: "Both hold the nearest point, and a point that adds nothing is dropped",
    })
}

/// Asks which vertices give the support point along `direction`, unless a shape is a curve or there is no choice. The
/// wrong choices are A's runner-up, and the vertex of B that a lost minus sign would give.
fn ask_for_support_point(notation: Notation, direction: DVec3, found: &Sample) -> Option<Question> {
    let shapes = notation.shapes;
    let ends = |side: usize| {
        let (count, right) = (Some(shapes.vertex_count(side)).filter(|&count| count > 0)?, found.corners[side]);
        let height = |&vertex: &u32| shapes.vertex(side, vertex).dot(direction) * [1.0, -1.0][side];
        let others = (0..count).filter(|&vertex| vertex != right);
        let slip = others.clone().min_by(|first, second| height(first).total_cmp(&height(second)));
        let runner_up = others.max_by(|first, second| height(first).total_cmp(&height(second)));
        // In the order of their numbers, so that the place of the right one tells nothing.
        Some(
            (0..count).filter(|&vertex| vertex == right || Some(vertex) == [runner_up, slip][side]).collect::<Vec<_>>(),
        )
    };
    let (of_a, of_b) = (ends(0)?, ends(1)?);
    let pairs: Vec<[u32; 2]> = of_a.iter().flat_map(|&i| of_b.iter().map(move |&j| [i, j])).collect();
    let point = |[i, j]: [u32; 2]| shapes.vertex(0, i) - shapes.vertex(1, j);
    let choice = |&[i, j]: &[u32; 2]| {
        let is_as_far = notation.dot_or_zero(point([i, j]) - point(found.corners), direction) >= 0.0;
        (format!("{} − {}", vertex_name(Side::A, i), vertex_name(Side::B, j)), is_as_far)
    };
    Some(Question {
        prompt: format!(
            "Which vertex of A, less which vertex of B, is farthest along {D} = {}?",
            notation.direction(direction)
        ),
        taken: pairs.iter().position(|&pair| pair == found.corners).filter(|_| pairs.len() > 1)?,
        choices: pairs.iter().map(choice).collect(),
        reason: "They tie, and the search keeps the one that it reaches first from its last answer",
    })
}
