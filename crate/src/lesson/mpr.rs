//! Minkowski Portal Refinement.

use super::notation::{Notation, format_against_zero, format_equals, format_number};
use super::search::direction::ray_vector;
use super::search::progress::{Outcome, SupportTest};
use super::search::simplex::is_among;
use super::search::{self, BriefNarration, D, portal_size, sample_name, sample_names};
use super::step::QueryStep;
use super::support::between_centres;
use super::words::outcome;
use super::working::{Row, Working};
use super::{AnswerKind, Lesson, LessonScript, Narration, Progress, Run};
use crate::numbers::format_rounded;
use crate::query::Algorithm;
use crate::query::events::{Probe, Sample};
use glam::DVec3;

pub(super) const LESSON: Lesson = Lesson {
    algorithm: Algorithm::Mpr,
    title: "MPR",
    gives: AnswerKind::Depth,
    takes_start: false,
    takes_direction: false,
    searches_difference: true,
    script: &SCRIPT,
    tell,
    working,
    estimate: |_, _| Progress::default(),
    question: search::question,
    conclusion,
    draw: search::draw_on_shapes,
};

const SCRIPT: LessonScript = LessonScript {
    heading: "The refinement",
    lines: &[
        ("start", "Cast a ray through the origin"),
        ("portal", "Find a portal across the ray"),
        ("support", "Push it out to a support point"),
        ("apart", "Short of the origin? Apart"),
        ("overlap", "On the outline? Measure the ray"),
    ],
    columns: &["#", "Portal", "Result"],
};

/// The corner of the portal that step `index` replaces with its support point, if it replaces one.
pub(super) fn replaced_corner(run: Run<'_>, index: usize) -> Option<&Sample> {
    let QueryStep::Portal { probe: next, .. } = run.steps().get(index + 1)? else { return None };
    run.steps()[index].known_points().iter().find(|corner| !is_among(corner, &next.known))
}

/// The narration of step `index` of MPR.
fn tell(run: Run, index: usize) -> Narration {
    let step = &run.steps()[index];
    let (line, sentence, cell) = match (step, SupportTest::of(run, step)) {
        (QueryStep::Start, _) => (
            "start",
            "A ray runs from the centre of A − B through the origin. The shapes intersect if it leaves A − B after the origin.".into(),
            "start".into(),
        ),
        (_, Some(test)) => tell_portal(&test, replaced_corner(run, index)),
        _ => search::tell_ending(run, step),
    };
    Narration { line, sentence, cells: vec![sample_names(step.known_points()), cell] }
}

/// The narration of one support point, which builds the portal, moves it outwards, or ends the search.
fn tell_portal(test: &SupportTest, replaced: Option<&Sample>) -> BriefNarration {
    let found = sample_name(&test.probe.found);
    let obstacle = if test.is_against_origin { "the origin" } else { "the portal" };
    if let Some(sentence) = test.early_stop_sentence(obstacle) {
        return ("overlap", sentence, "close enough".into());
    }
    let deed = match (test.outcome, test.probe.known.len(), replaced.map(sample_name)) {
        (Outcome::FallsShort, ..) => return search::tell_shortfall(&test.probe.found),
        (Outcome::NotBeyond, ..) if test.is_against_origin => {
            let sentence = format!("Nothing lies beyond the origin along {D}, so the shapes can at most touch.");
            return ("overlap", sentence, "level with origin".into());
        }
        (Outcome::NotBeyond, ..) => {
            let sentence = "Nothing lies beyond the portal, so it is on the outline, and the ray leaves A − B there.";
            return ("overlap", sentence.into(), "on outline".into());
        }
        (_, 0, _) => "is farthest along the ray and reaches the origin, so it starts the portal".into(),
        (_, 1, _) => {
            let first = sample_name(&test.probe.known[0]);
            format!(
                "is across the ray from {first}, as {D} is at right angles to the ray. It joins the portal, which the ray crosses"
            )
        }
        (_, _, Some(old)) if test.is_against_origin => {
            format!("makes a triangle that the ray misses, so it replaces {old}")
        }
        (_, _, None) if test.is_against_origin => "makes a triangle round the ray, so it completes the portal".into(),
        (_, _, Some(old)) => format!("lies beyond the portal. It replaces {old}, so that the ray still passes through"),
        (_, _, None) => "lies beyond the portal, but the iteration limit is reached".into(),
    };
    let line = if test.is_against_origin { "portal" } else { "support" };
    (line, format!("The support point {found} {deed}."), format!("add {found}"))
}

/// Writes the arithmetic of step `index` of MPR.
fn working(run: Run, index: usize, working: &mut Working) {
    let (notation, step) = (Notation::new(run.shapes), &run.steps()[index]);
    let QueryStep::Portal { centre, ray, .. } = *run.step_with_state(0) else { return };
    let ray = ray_vector(centre, ray);
    match (step, SupportTest::of(run, step)) {
        (QueryStep::Start, _) => {
            working.block("Cast the ray");
            working.equation(between_centres(notation, "−centre").1);
            if ray == -centre {
                working.deciding_equation_in_brief(format!("ray = origin − centre = {}", notation.point(ray)));
            } else {
                working.note("The centre of A − B is the origin, so any ray will do.");
                working.deciding_equation(format!("ray = {}", notation.direction(ray)));
            }
        }
        (_, Some(test)) => {
            working.block("The ray and the portal");
            working.equation(format!("ray = {}", notation.direction(ray)));
            search::write_samples(notation, &test.probe.known, working);
            search::write_search(run, step, "Aim", working);
            write_tests(notation, &test, working);
            if test.outcome == Outcome::Passes {
                write_place_in_portal(run, index, ray, test.probe, working);
            }
        }
        (QueryStep::Answer, _) if run.result.depth > Some(0.0) => write_push(run, working),
        (QueryStep::Answer, _) if run.result.intersecting => {
            working.block("Contact");
            working.deciding_equation("push = 0");
            working.so("the shapes touch");
        }
        _ => search::write_plain_ending(run, step, working),
    }
}

/// Writes whether the support point reaches the origin, and whether it is beyond a portal that is complete.
fn write_tests(notation: Notation, test: &SupportTest, working: &mut Working) {
    let (found, direction) = (&test.probe.found, test.direction.vector);
    working.outcome_block("Does it reach the origin?");
    if !test.is_against_origin {
        // A point that is short by no more than rounding counts as level.
        let reach = format_against_zero(notation.dot_or_zero(found.point(), direction).max(0.0));
        let numbers = format!("{}·{}", notation.point(found.point()), notation.direction(direction));
        working.equation(format!("{}·{D} = {numbers} {reach}", sample_name(found)));
        working.so("go on");
        working.outcome_block("Is it beyond the portal?");
    }
    let action = match test.outcome {
        Outcome::Passes => format!("add {}", sample_name(found)),
        Outcome::FallsShort => "it falls short: stop".into(),
        _ => "stop".into(),
    };
    test.write(&action, working);
}

/// Writes which side of the ray the new point is on, which decides the corner of the portal that it replaces.
fn write_place_in_portal(
    run: Run,
    index: usize,
    ray: DVec3,
    Probe { known, found, .. }: &Probe,
    working: &mut Working,
) {
    let (notation, name, point) = (Notation::new(run.shapes), sample_name(found), found.point());
    if !run.shapes.are_in_space() {
        let lean = notation.dot_or_zero(point, DVec3::Z.cross(ray));
        let numbers = format!("{} × {}", notation.direction(ray), notation.point(point));
        working.outcome_block("Which side of the ray?");
        working.equation(format!("ray × {name} = {numbers} {}", format_against_zero(lean)));
        working.so(match lean {
            0.0 => "it is on the ray, and may be either end of the portal".into(),
            _ => format!("it becomes the portal's {} end", if lean > 0.0 { "left" } else { "right" }),
        });
    } else if known.len() > 1 {
        let replaced = replaced_corner(run, index).map(|corner| corner.number);
        let row = |corner: &Sample| {
            let lean = format_number(notation.dot_or_zero(corner.point(), ray.cross(point)));
            Row::new([sample_name(corner), lean], "replaced", replaced == Some(corner.number))
        };
        working.outcome_block("Which corners stay?");
        working.table(&["corner", &format!("ray·({name} × corner)")], known.iter().map(row).collect());
        working.note(match known.len() < portal_size(run) {
            true => {
                "Both stay if the first value is above 0 and the second below. If not, one with the wrong sign goes."
            }
            false => {
                "Going round the portal, a corner above 0 and the next one, below 0, stay. A 0 may count as either."
            }
        });
    }
}

/// Writes how far the push must go for the origin to reach the last support point's line or plane.
fn write_push(run: Run, working: &mut Working) {
    let (notation, depth) = (Notation::new(run.shapes), run.result.depth.unwrap_or(0.0));
    let last = run.steps().iter().rev().find_map(|step| SupportTest::of(run, step));
    let Some((test, normal)) = last.zip(run.result.normal.map(DVec3::from)) else { return };
    let (found, direction) = (&test.probe.found, test.direction.vector);
    working.block("Measure the push");
    working.note(format!(
        "The push runs along the unit vector n, until the origin is level with the last support point along {D}."
    ));
    working.equation(format!("n = {}", notation.direction(normal)));
    working.equation(format!("{D} = {}", notation.direction(direction)));
    search::write_samples(notation, &[*found], working);
    let numbers = match notation.dot_or_zero(found.point(), direction) {
        // The depth is then too small for these coordinates to show.
        ..=0.0 => String::new(),
        reach => format!(" = {} ÷ {}", format_number(reach), format_number(normal.dot(direction))),
    };
    working.deciding_equation(format!("push = {}·{D} ÷ (n·{D}){numbers} {}", sample_name(found), format_equals(depth)));
}

/// The answer in words. On overlap it compares MPR's push along the ray with the true depth.
fn conclusion(run: Run) -> String {
    let Some(depth) = run.result.depth.filter(|&depth| depth > 0.0) else { return outcome(run.result) };
    let least = format_rounded(run.least_depth().unwrap_or(depth));
    format!("A push of {} along the ray parts the shapes; the true minimum is {least}.", format_rounded(depth))
}
