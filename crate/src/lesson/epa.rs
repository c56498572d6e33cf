//! The expanding polytope algorithm, to which GJK hands over on overlap.

use super::notation::{Notation, format_number};
use super::search::bounds::{Bounds, format_reach};
use super::search::progress::{Outcome, SupportTest};
use super::search::simplex::is_among;
use super::search::{self, BriefNarration, D, portal_size, sample_name, sample_names};
use super::step::{QueryStep, subset};
use super::working::{Row, Working};
use super::{LessonScript, Run};
use crate::geometry::space::vector::direction_and_length;
use crate::query::events::Sample;
use glam::DVec3;

pub(super) const SCRIPT: LessonScript = LessonScript {
    heading: "The expansion (EPA)",
    lines: &[
        ("", "Start from GJK's last simplex"),
        ("", "Find its side nearest the origin"),
        ("", "Find the support point beyond it"),
        ("expand", "Farther out? Add it, and repeat"),
        ("overlap apart", "If not, that side gives the depth"),
    ],
    columns: search::COLUMNS,
};

/// A polytope with more corners than this, in the plane or in space, shows only its nearest side. Either has 8 sides.
const MOST_CORNERS: [usize; 2] = [8, 6];

/// Whether EPA has taken over from GJK by step `index`.
pub(super) fn has_begun(steps: &[QueryStep], index: usize) -> bool {
    steps[..=index].iter().rev().take(3).any(|step| matches!(step, QueryStep::Expand(_)))
}

/// The narration of one step of EPA, which adds a support point, finds that the bounds have met, or stops early because
/// the gain is not worth pursuing.
pub(super) fn tell(test: &SupportTest) -> BriefNarration {
    let (side, found) = (sample_names(&test.probe.known), sample_name(&test.probe.found));
    match (test.outcome, test.early_stop_sentence("the nearest side")) {
        (Outcome::Passes, _) => (
            "expand",
            format!(
                "The support point {found} lies beyond {side}, the side nearest the origin, so EPA pushes that side out to it."
            ),
            format!("EPA adds {found}"),
        ),
        (_, Some(sentence)) => ("overlap", sentence, "close enough".into()),
        _ => (
            "overlap",
            format!(
                "Nothing lies beyond {side}, the side nearest the origin, so it is on the outline of A − B and gives the depth."
            ),
            "bounds meet".into(),
        ),
    }
}

/// Writes the arithmetic of one step of EPA: the nearest side, the support point along its normal, the test of whether
/// that point is farther out, and the bounds on the depth.
pub(super) fn working(run: Run, index: usize, test: &SupportTest, working: &mut Working) {
    let (notation, probe, direction) = (Notation::new(run.shapes), test.probe, test.direction.vector);
    working.block("The nearest side");
    write_sides(run, &corners_before(run, index), &probe.known, working);
    search::write_search(run, &run.steps()[index], "Aim outwards", working);

    working.outcome_block("Is it farther out?");
    let add = format!("add {}", sample_name(&probe.found));
    test.write(if test.outcome == Outcome::Passes { &add } else { "stop" }, working);

    working.outcome_block("Bounds");
    for sample in [&probe.known[0], &probe.found] {
        working.equation(format!(
            "{}·{D} ÷ |{D}| {}",
            sample_name(sample),
            format_reach(notation, sample.point(), direction)
        ));
    }
    working.note(
        "The lower bound is the side's distance. The upper bound is the least reach of EPA's support points so far.",
    );
    Bounds { lower: probe.lower, upper: probe.upper, is_depth: true }.write(run, working);
}

/// Writes the distance of each side of the hull of `corners`, and marks the `nearest`. If the sides are not all known,
/// gives only the nearest one's corners.
fn write_sides(run: Run, corners: &[Sample], nearest: &[Sample], working: &mut Working) {
    let notation = Notation::new(run.shapes);
    let row = |side: Vec<Sample>| {
        let is_nearest = side.iter().all(|corner| is_among(corner, nearest));
        let first = side[0].point();
        let normal = (side[1].point() - first).cross(side.get(2).map_or(DVec3::Z, |third| third.point() - first));
        let (length, heights) = (
            direction_and_length(normal).1,
            corners.iter().map(|corner| notation.dot_or_zero(corner.point() - first, normal)),
        );
        let is_on_hull = heights.clone().all(|height| height <= 0.0) || heights.clone().all(|height| height >= 0.0);
        (is_on_hull && heights.clone().any(|height| height != 0.0)).then(|| {
            let product = notation.dot_or_zero(first, normal).abs();
            let quotient = format!("{} ÷ {}", format_number(product), format_number(length));
            let names = sample_names(if is_nearest { nearest } else { &side });
            Row::new([names, quotient, format_number(product / length)], "nearest", is_nearest)
        })
    };
    let choices = (0..1u32 << corners.len()).filter(|bits| bits.count_ones() as usize == nearest.len());
    let rows: Vec<Row> = choices.filter_map(|bits| row(subset(corners, bits as u8))).collect();
    if rows.iter().all(|row| row.mark.is_empty()) {
        working.note("EPA keeps its sides in a queue by their distance from the origin, and this one is first.");
        return search::write_samples(notation, nearest, working);
    }
    search::write_samples(notation, corners, working);
    let (note, formula) = match run.shapes.are_in_space() {
        true => ("A side r s u has the normal n = (s − r) × (u − r).", "|r·n| ÷ |n|"),
        false => ("Each side runs from a corner r to a corner s.", "|r × s| ÷ |s − r|"),
    };
    working.note(note);
    working.table(&["side", formula, "distance"], rows);
}

/// The corners of EPA's polytope before step `index`. The list is empty if there are too many to show, or if EPA had to
/// add corners to a flat simplex in space, which no step records.
fn corners_before(run: Run, index: usize) -> Vec<Sample> {
    let (most, mut added) = (MOST_CORNERS[usize::from(run.shapes.are_in_space())], Vec::new());
    for step in run.steps()[..index].iter().rev().take(most) {
        if let QueryStep::Simplex(reduction) = step {
            let is_complete = !run.shapes.are_in_space() || reduction.kept.len() > portal_size(run);
            let corners: Vec<Sample> = reduction.kept.iter().copied().chain(added.into_iter().rev()).collect();
            return if is_complete && corners.len() <= most { corners } else { Vec::new() };
        }
        added.extend(step.probe().map(|probe| probe.found));
    }
    Vec::new()
}
