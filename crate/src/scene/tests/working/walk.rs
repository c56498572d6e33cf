//! The steps of Lin-Canny, of `auto`, of the separating axis test and of brute force are true.

use super::{ShownStep, check_each_step, check_equations, check_form};
use crate::geometry::Feature;
use crate::lesson::words::plain;
use crate::lesson::{Entry, Recording, Walkthrough};
use crate::query::{Algorithm, Options};
use crate::scene::Scene;
use crate::scene::tests::shapes;
use crate::world::Preset;
use crate::world::random::Random;
use glam::DVec3;
use std::collections::BTreeSet;

/// Links to the presets whose shapes have no curve, and to `count` rounds of random pairs in the plane and in space.
/// Coordinates on a coarse grid make ties, contacts, points and segments common, and a decimal grid makes them inexact.
fn links(algorithm: &str, count: u32) -> Vec<String> {
    let has_few_vertices = |preset: &&Preset| {
        let scene = Scene::from_link(&format!("scene={}&v=1", preset.id)).unwrap();
        preset.kind().name == "pair" && !shapes(&scene).are_curved() && shapes(&scene).vertex_count(0) < 100
    };
    let mut all: Vec<String> =
        Preset::all().filter(has_few_vertices).map(|preset| format!("scene={}", preset.id)).collect();
    for seed in 0..count {
        let mut random = Random::new(seed, 0);
        let exponent = [0, -1, 0, -7, 5][seed as usize % 5];
        for dimension in [2, 3] {
            let mut outline = |shift: f64| {
                let count = random.between(1.0, 7.0) as usize;
                let mut coordinate = |axis| {
                    let multiple = random.between(-3.0, 3.0) + if axis == 0 { shift } else { 0.0 };
                    format!("{}e{exponent}", multiple.round())
                };
                let mut point = |_| (0..dimension).map(&mut coordinate).collect::<Vec<_>>().join(",");
                (0..count).map(&mut point).collect::<Vec<_>>().join(";")
            };
            all.push(format!("a={}&b={}", outline(0.0), outline(f64::from(seed % 7))));
        }
        let (angle, apart) = (37 * seed, 0.6 * f64::from(seed % 4));
        all.push(format!("seed={seed}&pa=-{apart},0,{angle}"));
        all.push(format!("scene=edge-edge&pa=-{apart},0,0,{angle},45,{seed}"));
    }
    all.into_iter().map(|link| format!("{link}&alg={algorithm}&v=1")).collect()
}

fn number(text: &str) -> f64 {
    let digits = text.trim_start_matches(['=', '≈', ' ']).replace('−', "-");
    digits.parse().unwrap_or_else(|_| panic!("“{text}” is not a number"))
}

/// Whether two numbers agree to the three digits that the table and the readouts show.
fn agree(first: f64, second: f64) -> bool {
    (first - second).abs() <= 6e-3 * first.abs()
}

impl ShownStep<'_> {
    /// The value that the deciding line comes to, before any comparison with zero.
    fn decided_value(&self) -> f64 {
        number(self.working.deciding.iter().rfind(|side| side.starts_with(['=', '≈'])).expect(&self.report))
    }

    /// The rows of the table with this last heading: each one's first cell, its last cell's number, and its mark.
    fn compared(&self, heading: &str) -> Vec<(String, f64, &str)> {
        let rows = self.working.entries().flat_map(|entry| match entry {
            Entry::Table { columns, rows } if columns.last().unwrap() == heading => &rows[..],
            _ => &[],
        });
        rows.map(|row| (plain(&row.cells[0]), number(row.cells.last().unwrap()), &row.mark[..])).collect()
    }

    /// The one of `phrases` that the sentence holds.
    fn kind_among(&self, phrases: &[&'static str]) -> &'static str {
        phrases.iter().find(|phrase| self.sentence.contains(**phrase)).expect(&self.report)
    }
}

/// The name of the marked row, which must have the largest value.
fn largest_marked(rows: &[(String, f64, &str)], report: &str) -> (String, f64) {
    let (name, value, _) = rows.iter().find(|row| !row.2.is_empty()).expect(report);
    assert!(rows.iter().all(|row| row.1 <= *value), "{report}");
    (name.clone(), *value)
}

const WALK_KINDS: [&str; 13] = [
    "starts cold",
    "starts warm",
    "short of even the nearest boundary",
    "on a boundary but past none",
    "which has no boundary",
    "so the walk moves there",
    "so the walk jumps",
    "Either will do",
    "so the walk follows it",
    "never holds two faces",
    "the depth search takes over",
    "cannot measure an overlap",
    "are the closest features",
];
const ENDINGS: [&str; 3] = ["he shapes", "he closest features are", "hands over to GJK"];

/// Checks that a step of the walk says what its numbers, its row and the readouts show. Returns its kind.
fn check_walk_step(step: &ShownStep) -> &'static str {
    let ShownStep { scene, sentence, cells, report, .. } = step;
    let kind = step.kind_among(&[&WALK_KINDS[..], &["line between the centres"], &ENDINGS].concat());
    assert_eq!(scene.features().unwrap().map(|feature| feature.to_string()), cells[..2], "{report}");
    assert!(agree(scene.distance().unwrap(), number(&cells[2])), "{report}");
    assert!(!shapes(scene).are_in_space() || !report.contains("clockwise"), "{report}");

    let (boundaries, target) = (step.compared("how far"), cells[3].split_once(" → ").map(|(_, to)| to));
    assert!(target.is_none_or(|to| sentence.contains(&format!(" {to}"))), "{report}");
    let crossed = boundaries.iter().find(|row| row.2 == "chosen").map(|row| (&row.0[..], row.1));
    let holds = match kind {
        "short of even the nearest boundary" => {
            step.decided_value() < 0.0 && largest_marked(&boundaries, report).1 < 0.0
        }
        "on a boundary but past none" => step.decided_value() == 0.0 && largest_marked(&boundaries, report).1 == 0.0,
        "which has no boundary" => boundaries.is_empty(),
        "so the walk moves there" => {
            step.decided_value() > 0.0 && crossed.is_some_and(|(name, value)| Some(name) == target && value > 0.0)
        }
        "Either will do" => step.decided_value() == 0.0 && crossed == target.zip(Some(0.0)),
        "so the walk follows it" => {
            let slope = step.decided_value();
            let is_as_said = if sentence.contains("level with") { slope == 0.0 } else { slope < 0.0 };
            is_as_said && crossed == target.zip(Some(0.0))
        }
        "so the walk jumps" => {
            let (name, height) = largest_marked(&step.compared("height"), report);
            step.decided_value() > 0.0 && Some(&name[..]) == target && height > 0.0
        }
        "the depth search takes over" => {
            step.decided_value() > 0.0 && largest_marked(&step.compared("height"), report).1 <= 0.0
        }
        "cannot measure an overlap" => step.decided_value() == 0.0,
        _ => ENDINGS.contains(&kind) || agree(step.decided_value(), number(&cells[2])),
    };
    assert!(holds && cells[3].ends_with("stays") == sentence.contains("stays"), "{report}");

    // Points that are called the closest are no farther apart than any two vertices of the features.
    if step.working.blocks[0].title.starts_with("Closest points of") && !report.contains("Of two faces") {
        let [of_a, of_b]: [Vec<DVec3>; 2] = [0, 1].map(|side| {
            let corners = shapes(scene).corners(side, scene.features().unwrap()[side]);
            corners.into_iter().map(|corner| shapes(scene).vertex(side, corner)).collect()
        });
        let distance = scene.distance().unwrap();
        assert!(of_a.iter().all(|a| of_b.iter().all(|b| a.distance(*b) >= distance * (1.0 - 1e-12))), "{report}");
    }
    kind
}

#[test]
fn every_step_of_the_walk_is_true() {
    let mut kinds = BTreeSet::new();
    for (link, turn) in links("lin-canny", 40).into_iter().zip(0..) {
        let scene = Scene::from_link(&link).unwrap();
        let facet = |side| {
            let facets: Vec<Feature> = shapes(&scene).facets(side).collect();
            facets.get((turn >> side) % facets.len().max(1)).copied().unwrap_or(Feature::Vertex(0))
        };
        for link in [format!("from={},{}&{link}", facet(0), facet(1)), link] {
            check_each_step(&link, |step| kinds.extend([check_walk_step(step)]));
        }
    }
    assert!(WALK_KINDS.iter().all(|kind| kinds.contains(kind)), "{kinds:?}");
}

#[test]
fn a_clipped_edge_is_not_said_to_give_the_closest_points() {
    let mut reports = Vec::new();
    check_each_step("scene=edge-edge&t=636&v=1", |step| reports.push((step.cells[2].clone(), step.report.clone())));
    let (distance, report) = &reports[10];
    assert!(distance == "1.457" && report.contains("Clip e") && !report.contains("losest"), "{report}");

    // Here a wall cuts the edge exactly at its end.
    let mut kinds = Vec::new();
    let link = "a=2,1,3;0,2,-1&b=2,1,-1;4,2,-1;0,1,1;2,1,0;1,1,3;2,2,-1&v=1";
    check_each_step(link, |step| kinds.push(check_walk_step(step)));
    assert!(kinds.contains(&"so the walk follows it"), "{kinds:?}");
}

const AUTO_KINDS: [&str; 6] =
    ["first guess", "so few vertices", "the better the aim", "thick arcs", "The line pA pB", "Both rays point"];

#[test]
fn every_step_of_auto_is_true() {
    let (mut kinds, mut all) = (BTreeSet::new(), links("auto", 8));
    all.extend(["scene=bisect&v=1".into(), "scene=aim&v=1".into()]);
    all.extend((0..30).map(|seed| {
        let (of_a, of_b) = (3 + 13 * seed, 40 + seed % 3 * 60);
        let start = if seed % 5 == 0 { "e1,e1" } else { "cold" };
        format!("alg=auto&seed={seed}&pa=-1.3,0,{}&a=random:{of_a}&b=random:{of_b}&from={start}&v=1", 50 * seed)
    }));
    for link in all {
        check_each_step(&link, |step| {
            let Some(&kind) = AUTO_KINDS.iter().find(|kind| step.sentence.contains(**kind)) else {
                check_walk_step(step);
                return;
            };
            let sense = if step.sentence.contains("counter-clockwise") { 1.0 } else { -1.0 };
            let holds = match kind {
                "first guess" | "so few vertices" => step.line == "start",
                "thick arcs" => {
                    let counts = step.cells[3].trim_end_matches(" left").split(" × ");
                    counts.map(number).product::<f64>() == step.decided_value()
                }
                _ => sense * step.decided_value() > 0.0,
            };
            assert!(holds, "{}", step.report);
            kinds.insert(kind);
        });
    }
    assert_eq!(kinds.len(), AUTO_KINDS.len(), "{kinds:?}");
}

const AXIS_KINDS: [&str; 6] =
    ["in turn", "shadows have a gap", "shadows overlap", "shadows touch", "proof enough", "No axis has a gap"];

#[test]
fn every_step_of_the_separating_axis_test_is_true() {
    let mut kinds = BTreeSet::new();
    let warm = ["e11,f1", "f2,e3", "f4,f1", "e2,e3"].map(|start| format!("scene=depth-3d&alg=sat&from={start}&v=1"));
    for link in links("sat", 30).into_iter().chain(warm) {
        let mut least_push = f64::MAX;
        check_each_step(&link, |step| {
            let (kind, report) = (step.kind_among(&[&AXIS_KINDS[..], &ENDINGS].concat()), &step.report);
            kinds.insert(kind);
            if kind.starts_with("shadows") {
                let products = step.compared("·n");
                let (of_a, of_b) = products.split_at(products.iter().rposition(|row| row.0 == "v0").unwrap());
                let gap = step.decided_value();
                assert!(agree(gap.abs(), number(step.cells[1].split_once(' ').unwrap().1)), "{report}");
                assert_eq!(kind, AXIS_KINDS[1 + usize::from(gap <= 0.0) + usize::from(gap == 0.0)], "{report}");
                if shapes(step.scene).vertex_count(1) <= 12 && shapes(step.scene).vertex_count(0) <= 12 {
                    let [a, b] = [of_a, of_b].map(|rows| {
                        let end = |mark| rows.iter().find(|row| row.2.contains(mark)).expect(report).1;
                        assert!(rows.iter().all(|row| (end("min")..=end("max")).contains(&row.1)), "{report}");
                        [end("min"), end("max")]
                    });
                    // The test goes on only if neither side has a gap.
                    assert!(
                        if gap > 0.0 { b[0] >= a[1] || a[0] >= b[1] } else { b[0] <= a[1] && a[0] <= b[1] },
                        "{report}"
                    );
                }
                least_push = least_push.min(-gap);
                assert!(gap > 0.0 || agree(least_push, number(&step.cells[2])), "{report}");
            } else if kind == "No axis has a gap" {
                let depth = step.scene.depth().unwrap();
                assert!(agree(step.decided_value(), depth) && agree(least_push, depth), "{report}");
                assert!(agree(-largest_marked(&step.compared("gap"), report).1, depth), "{report}");
            } else if kind == "proof enough" {
                assert!(step.decided_value() == -least_push && step.cells[1] == "apart", "{report}");
            }
        });
    }
    assert!(AXIS_KINDS.iter().all(|kind| kinds.contains(kind)), "{kinds:?}");
}

#[test]
fn a_gap_behind_an_edge_ends_the_test_and_a_later_step_opens_on_the_answer() {
    let mut lines = Vec::new();
    check_each_step("scene=axes&v=1", |step| lines.push(step.line));
    assert_eq!(lines, ["start", "project", "apart", "apart"]);
    assert!(Scene::from_link("scene=axes&step=5&v=1").unwrap().converged());
}

#[test]
fn both_steps_of_brute_force_are_true() {
    for link in links("lin-canny", 8) {
        let scene = Scene::from_link(&link).unwrap();
        let recording = Recording::new(shapes(&scene), Options::new(Algorithm::BruteForce)).unwrap();
        let (run, result) = (recording.on(shapes(&scene)), recording.result);
        let pairs = f64::from(shapes(&scene).vertex_count(0) * shapes(&scene).vertex_count(1));
        for (index, expected) in [pairs, result.distance.unwrap() + result.depth.unwrap()].into_iter().enumerate() {
            let (told, working) = (run.tell(index), run.working(index));
            let (sentence, report) = (plain(&told.sentence), format!("{link}\n{}", working.plain_lines().join("\n")));
            let step = ShownStep { scene: &scene, line: told.line, sentence, cells: told.cells, working, report };
            check_form(&step);
            check_equations(&step);
            assert!(agree(step.decided_value(), expected), "{}", step.report);
        }
    }
}
