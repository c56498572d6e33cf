//! The Lin-Canny walk.

mod closest;
mod question;
mod working;

pub(super) use working::working;

use super::region::walls;
use super::run::Shown;
use super::step::Step;
use super::words::{exact_verdict, feature_name, feature_phrase, letter, outcome, pair_phrase, point_name};
use super::working::Pencil;
use super::{Gives, Lesson, Moment, Progress, Run, Script, Telling};
use crate::geometry::{Feature, space::vector::split};
use crate::numbers::brief;
use crate::picture::{Figure, Picture, Role, Tone};
use crate::query::events::{Boundary, RegionTest, Verdict};
use crate::query::{Algorithm, Side};
use glam::DVec3;

pub(super) const LESSON: Lesson = Lesson {
    algorithm: Algorithm::LinCanny,
    title: "Lin-Canny",
    gives: Gives::Distance,
    takes_start: true,
    takes_direction: false,
    searches_difference: false,
    script: &SCRIPT,
    tell,
    estimate,
    working,
    question: question::question,
    conclusion: |run| outcome(run.result),
    draw,
};

pub(super) const SCRIPT: Script = Script {
    heading: "The walk",
    lines: &[
        ("start", "Find the pair's closest points"),
        ("test-a", "p_B outside A's region? Move A"),
        ("test-b", "p_A outside B's region? Move B"),
        ("apart", "Both inside: this is the answer"),
        ("overlap", "They meet? Hand over for depth"),
        ("jump", "A point behind? Jump to face it"),
    ],
    columns: &["#", "A", "B", "Distance", "Result"],
};

/// The pair that the walk holds, and its closest points. Once the walk is over, they are the answer's.
fn state(run: Run, step: &Step) -> ([Feature; 2], [DVec3; 2]) {
    step.pair(run.shapes).unwrap_or_else(|| {
        let points = [run.result.point_a, run.result.point_b].map(|point| point.unwrap_or_default().into());
        (run.result.features.unwrap_or([Feature::Vertex(0); 2]), points)
    })
}

fn distance(run: Run, step: &Step) -> f64 {
    let [on_a, on_b] = state(run, step).1;
    match step {
        Step::Meet { .. } => 0.0,
        Step::Answer => run.result.distance.unwrap_or(0.0),
        _ => split(on_b - on_a).1,
    }
}

fn estimate(run: Run, step: &Step) -> Progress {
    let (features, points) = state(run, step);
    Progress {
        distance: Some(distance(run, step)),
        features: Some(features),
        points: Some(points.map(Into::into)),
        moves: 0,
    }
}

/// A step's telling, from its line, its sentence and the last cell of its row.
pub(super) fn with_row(run: Run, index: usize, (line, sentence, result): (&'static str, String, String)) -> Telling {
    let step = run.subject(index);
    let [on_a, on_b] = state(run, step).0;
    let cells = vec![feature_name(Side::A, on_a), feature_name(Side::B, on_b), brief(distance(run, step)), result];
    Telling { line, sentence, cells }
}

pub(super) fn tell(run: Run, index: usize) -> Telling {
    let pair = pair_phrase(state(run, run.subject(index)).0);
    let told = match &run.steps()[index] {
        Step::Start => {
            let how = if run.options.start.is_some() { "starts" } else { "starts cold," };
            let distance = brief(distance(run, run.subject(index)));
            ("start", format!("The walk {how} at {pair}, whose closest points are {distance} apart."), "start".into())
        }
        Step::Region(test) => tell_test(run, test),
        Step::Stall { .. } => (
            "overlap",
            "Rounding leaves no move that is sure to help, so the walk hands over to GJK.".into(),
            "to GJK".into(),
        ),
        Step::CloseCall(sign) => ("overlap", exact_verdict(*sign), "close call".into()),
        Step::Meet { .. } => (
            "overlap",
            format!("The features meet, {pair}, so the walk hands over to the depth search."),
            "they meet".into(),
        ),
        _ => match run.result.depth.filter(|_| run.result.intersecting) {
            Some(depth) => ("overlap", outcome(run.result), format!("depth {}", brief(depth))),
            None => ("apart", outcome(run.result), "answer".into()),
        },
    };
    with_row(run, index, told)
}

fn tell_test(run: Run, test: &RegionTest) -> (&'static str, String, String) {
    let side = test.side;
    let (wall, facet) = if run.shapes.are_in_space() { ("wall", "face") } else { ("ray", "edge") };
    let line = match test.verdict {
        Verdict::Move(Boundary::Behind, _) => "jump",
        Verdict::Overlap => "overlap",
        _ => ["test-a", "test-b"][side as usize],
    };
    let (shape, point) = (letter(side), point_name(side.other()));
    let here = format!("{shape}'s {}", feature_phrase(side, test.features[side as usize]));
    let (sentence, result) = match test.verdict {
        Verdict::Inside => {
            (format!("{point} lies inside the region of {here}, so that feature stays."), format!("{shape} stays"))
        }
        Verdict::Overlap => (
            format!(
                "{point} is behind {here} and outside no {facet} of {shape}, so the walk hands over to the depth search."
            ),
            format!("inside {shape}"),
        ),
        Verdict::Move(boundary, to) => {
            let there = feature_phrase(side, to);
            let sentence = if boundary == Boundary::Behind {
                format!("{point} is behind {here}, so the walk jumps to {there}, the one it is farthest outside of.")
            } else if !walls(run.shapes, test)
                .iter()
                .any(|wall| wall.toward == Some(to) && wall.is_violated(Pencil::new(run.shapes)))
            {
                format!("The closest point of {here} lies on its border, so the walk narrows it to {there}.")
            } else {
                format!("{point} lies past a {wall} of {here}, outside its region, so the walk moves to {there}.")
            };
            (sentence, format!("{shape} → {}", feature_name(side, to)))
        }
    };
    (line, sentence, result)
}

pub(super) fn draw(run: Run, figure: &Figure, moment: Moment, picture: &mut Picture) {
    let shown = run.shown(moment);
    let (Shown::Before(step) | Shown::Taken(step)) = shown;
    if let Step::Answer = step {
        draw_pair(figure, run.result.features, !run.result.intersecting, picture);
        return figure.answer(run.result, picture);
    }
    let (tracked, points) = state(run, step);
    let points = points.map(|point| figure.seen(point));
    draw_pair(figure, Some(tracked), true, picture);
    if let Shown::Taken(&Step::Region(RegionTest { side, verdict, .. })) = shown {
        let side = side as usize;
        match verdict {
            Verdict::Inside => {}
            Verdict::Overlap => figure.mark_violated(side, [tracked[side]; 2], Boundary::Behind, picture),
            Verdict::Move(boundary, to) => {
                figure.mark_violated(side, [tracked[side], to], boundary, picture);
                figure.mark(side, to, Role::Upcoming, picture);
            }
        }
    }
    if let (Step::Region(test), true) = (step, matches!(shown, Shown::Taken(_)) || moment.is_asking) {
        picture.dot(Role::Tested, Tone::Ink, points[test.side.other() as usize]);
        for choice in question::offered(run, test).into_iter().filter(|_| moment.is_asking) {
            figure.mark(test.side as usize, choice, Role::Upcoming, picture);
        }
    }
    picture.witnesses(points, distance(run, step));
}

fn draw_pair(figure: &Figure, tracked: Option<[Feature; 2]>, with_regions: bool, picture: &mut Picture) {
    if with_regions || figure.shows_all_regions {
        figure.regions(tracked.filter(|_| with_regions), picture);
    }
    figure.bodies(tracked, picture);
    for (side, feature) in tracked.into_iter().flatten().enumerate() {
        figure.mark(side, feature, Role::Feature, picture);
    }
}
