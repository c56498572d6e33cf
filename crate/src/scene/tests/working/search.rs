//! The steps of GJK in all its forms, EPA and MPR.

use super::arithmetic::{Value, evaluate};
use super::{ShownStep, check_each_step, is_related};
use crate::lesson::words::plain;
use crate::lesson::{Entry, RELATIONS};
use crate::numbers::format_list;
use crate::scene::Scene;
use crate::scene::tests::shapes;
use crate::world::Preset;
use crate::world::random::Random;
use crate::{Algorithm, Options, Pose, Shape, trace};
use glam::DVec2;
use std::collections::{BTreeMap, BTreeSet};

const ALGORITHMS: [&str; 4] = ["gjk", "gjk-nesterov", "gjk-intersection", "mpr"];
const WORKED_EXAMPLE: &str = "alg=gjk&a=0,0;4,0;4,4;0,4&b=7,2;10,1;9,5&dir=1,-1&view=5,2.5,12,6.5";

/// A reader who follows one run with a pencil, and remembers the value that each name was last given.
#[derive(Default)]
struct Reader {
    values: BTreeMap<String, String>,
    /// How many formulas in names the reader has worked out.
    formulas: usize,
}

impl Reader {
    /// The value of `text` once each name in it is replaced by its value, if all are known.
    fn work_out(&self, text: &str) -> Option<Value> {
        let mut numbers = String::new();
        for piece in text.split_inclusive(|each: char| !each.is_alphanumeric()) {
            let name = piece.trim_end_matches(|each: char| !each.is_alphanumeric());
            let name = name.trim_end_matches('²');
            numbers.extend([self.values.get(name).map_or(name, String::as_str), &piece[name.len()..]]);
        }
        evaluate(&numbers, 1e-12)
    }

    /// Checks that `formula`, if its names are all known, has the value that the working states.
    fn check(&mut self, formula: &str, stated: &str, step: &ShownStep) {
        // Towards a curve, the points of a simplex agree in all the digits that are shown.
        let has_curve = shapes(step.scene).have_curve();
        if let Some((value, stated)) = self.work_out(formula).zip(evaluate(stated, 1e-12))
            && !((has_curve || formula.contains("²")) && formula.contains('÷') && value[0].error > 0.1)
            && value.iter().all(|part| part.value.is_finite())
        {
            assert!(is_related(&value, '=', &stated), "“{formula}” is {value:?}: {}", step.report);
            self.formulas += 1;
        }
    }

    /// Works through a step's equations and tables in order.
    fn follow(&mut self, step: &ShownStep) {
        let origin = if shapes(step.scene).are_in_space() { "(0, 0, 0)" } else { "(0, 0)" };
        self.values.retain(|name, _| name.starts_with('w'));
        self.values.insert("origin".into(), origin.into());
        for entry in step.working.entries() {
            match entry {
                Entry::Equation { sides, .. } => self.follow_equation(sides, step),
                Entry::Table { columns, rows } => {
                    let cells: Vec<Vec<String>> =
                        rows.iter().map(|row| row.cells.iter().map(|cell| plain(cell)).collect()).collect();
                    for (row, marked) in cells.iter().zip(rows) {
                        let formula = match columns[0].as_str() {
                            "A" | "B" => format!("{}·d", row[1]),
                            "side" => row[1].clone(),
                            "product" => row[0].clone(),
                            "corner" => plain(&columns[1]).replace("corner", &row[0]),
                            _ => "none".into(),
                        };
                        self.check(&formula, row.last().unwrap(), step);
                        check_winner(&marked.mark, row, &cells, step);
                    }
                }
                Entry::Note { .. } => {}
            }
        }
    }

    /// Checks each formula in a chain of equal sides against the chain's value, and learns the value of a new name.
    fn follow_equation(&mut self, sides: &[String], step: &ShownStep) {
        let equal = sides.iter().take_while(|side| !side.starts_with(['<', '>', '≤', '≥']));
        let equal: Vec<String> = equal.map(|side| plain(side).trim_start_matches(RELATIONS).trim().into()).collect();
        let (first, last) = (&equal[0], equal.last().unwrap());
        let stated = if first == "origin" { self.values[first].clone() } else { last.clone() };
        if first.chars().all(char::is_alphanumeric) && stated.starts_with('(') {
            self.values.insert(first.clone(), stated.clone());
        }
        for formula in equal.iter().filter(|side| *side != &stated) {
            self.check(formula, &stated, step);
        }
    }
}

fn parse(number: &str) -> f64 {
    number.replace('−', "-").parse().unwrap_or_else(|_| panic!("{number} is no number"))
}

/// A row that is marked as the winner has the best value in its table.
fn check_winner(mark: &str, row: &[String], rows: &[Vec<String>], step: &ShownStep) {
    let sign = match mark {
        "largest" => 1.0,
        "smallest" | "nearest" => -1.0,
        _ => return,
    };
    let score = |row: &[String]| sign * parse(row.last().unwrap());
    let slack = 1e-3 * score(row).abs().min(1.001);
    assert!(rows.iter().all(|other| score(other) <= score(row) + slack), "{}", step.report);
}

/// The sign in the deciding line, the verdict beside it, the sentence and the table's row all tell the same story.
fn check_verdict(step: &ShownStep) {
    let ShownStep { sentence, cells, working, report, .. } = step;
    let (line, result) = (plain(&working.deciding.join(" ")), cells.last().unwrap());
    let text = working.plain_lines().join("\n");
    let ends = |endings: &[&str]| endings.iter().any(|ending| line.ends_with(ending));
    let point = result.rsplit(' ').next().unwrap();
    let agrees = match result.split(' ').next().unwrap() {
        "add" | "EPA" if sentence.contains("starts the simplex") => line.starts_with(&format!("{point} = pA − pB")),
        "add" | "EPA" => {
            let may_be_level = sentence.contains("at least as far") || sentence.contains("reaches the origin");
            (ends(&["> 0"]) || (may_be_level && ends(&["= 0"])))
                && [sentence, &line].iter().all(|text| text.contains(point))
                && text.contains(&format!("so add {point}"))
        }
        "falls" => ends(&["< 0"]) && sentence.contains("falls short") && text.contains("stop"),
        "bounds" | "on" | "level" => ends(&["= 0", "< 0"]) && text.contains("so stop"),
        "momentum" => (!ends(&["> 0"]) || text.contains("Rounding keeps")) && text.contains("without momentum"),
        "close" if point == "enough" => shapes(step.scene).are_curved() && sentence.contains("the search stops"),
        "keep" | "origin" => {
            let names = |text: &str| -> Vec<String> {
                text.split(' ').filter(|word| word.starts_with('w')).map(String::from).collect()
            };
            names(&line) == names(result) && sentence.contains(&names(result).join(" "))
        }
        "apart" => !step.scene.intersecting() && !sentence.contains("overlap"),
        "depth" => (parse(line.rsplit(' ').next().unwrap()) - parse(point)).abs() <= 1.1e-3,
        _ => true,
    };
    assert!(agrees, "“{result}” and “{line}”: {report}");
    if let [_, _, _, _, test, _] = &cells[..]
        && !test.is_empty()
    {
        assert!(
            [format!("= {test}"), format!("≈ {test}")].iter().any(|value| text.contains(value)),
            "{test}: {report}"
        );
    }
}

/// The bounds in the working hold the run's answer, and the upper bound on the distance is the readout.
fn check_bounds(step: &ShownStep) {
    let readout = step.scene.world.panel(&step.scene.view_context()).readouts[0].value.clone().unwrap();
    let is_near = |number: &str| (parse(number) - parse(&readout)).abs() <= 1.1e-3;
    for line in step.working.plain_lines() {
        if let [lower, "≤", quantity, "≤", upper] = line.split(' ').collect::<Vec<_>>()[..] {
            let answer = step.scene.world.outcome().result;
            let truth = if quantity == "depth" { answer.depth } else { answer.distance }.unwrap();
            assert!((parse(lower) - 1e-3..=parse(upper) + 1e-3).contains(&truth), "{truth}: {}", step.report);
            assert!(quantity == "depth" || is_near(upper), "{readout}: {}", step.report);
        } else if line.starts_with("distance = ") {
            assert!(is_near(line.split(", so").next().unwrap().rsplit(' ').next().unwrap()), "{}", step.report);
        }
    }
}

/// Checks every step of each pair under each algorithm. Returns the kinds of step that occurred, which are their results
/// without names or numbers.
fn check_pairs(pairs: &[String]) -> BTreeSet<String> {
    let (mut kinds, mut formulas) = (BTreeSet::new(), 0);
    for (pair, algorithm) in pairs.iter().flat_map(|pair| ALGORITHMS.map(|algorithm| (pair, algorithm))) {
        let mut reader = Reader::default();
        check_each_step(&format!("{pair}&alg={algorithm}&v=1"), |step| {
            reader.follow(step);
            check_verdict(step);
            check_bounds(step);
            let words = step.cells.last().unwrap().split(' ').filter(|word| word.chars().all(char::is_alphabetic));
            kinds.insert(words.collect::<Vec<_>>().join(" "));
        });
        formulas += reader.formulas;
    }
    assert!(formulas > 5 * pairs.len(), "{formulas}");
    kinds
}

/// Seeded pairs of hulls of a few points with small whole coordinates, which often tie or touch. Some are rounded, and
/// some start warm.
fn random_pairs(dimensions: usize, count: u32) -> Vec<String> {
    let pair = |seed: u32| {
        let mut random = Random::new(seed, 0);
        let [a, b] = [0.0, f64::from(seed % 5)].map(|shift| {
            let point = |_| {
                let mut point: Vec<f64> = (0..dimensions).map(|_| random.between(-3.0, 3.0).round()).collect();
                point[0] += shift;
                format_list(&point, ",")
            };
            (0..1 + (seed + 2 * shift as u32) % 7).map(point).collect::<Vec<_>>().join(";")
        });
        let turned = if dimensions == 2 { "&pb=0.3,0.1,25" } else { "&pb=0.3,0.1,0,25,10,40" };
        format!("a={a}&b={b}{}", ["", "&ra=0.25&rb=0.5", "", "&from=v0,v0", turned, ""][seed as usize % 6])
    };
    (0..count).map(pair).collect()
}

fn assert_every_kind_occurred(kinds: &BTreeSet<String>) {
    let expected = "start at,start,add,keep,origin in,bounds meet,momentum off,EPA adds,falls short,on outline,\
                    level with origin,close call,apart,touching,intersecting,depth";
    assert!(expected.split(',').all(|kind| kinds.contains(kind)), "{kinds:?}");
}

#[test]
fn every_step_is_true_in_the_plane() {
    assert_every_kind_occurred(&check_pairs(&random_pairs(2, 140)));
}

#[test]
fn every_step_is_true_in_space() {
    let segments_in_line = "a=0,0,0;2,0,0&b=1,0,0;3,0,0".into();
    assert_every_kind_occurred(&check_pairs(&[random_pairs(3, 70), vec![segments_in_line]].concat()));
}

#[test]
fn every_step_of_the_presets_is_true() {
    let pairs = Preset::all().filter(|preset| preset.kind().name == "pair" && preset.id != "aim");
    check_pairs(&pairs.map(|preset| format!("scene={}", preset.id)).collect::<Vec<_>>());
}

#[test]
fn every_step_is_true_on_curves() {
    let pairs = [
        "a=ellipse:1,0.6&b=ellipse:1,0.7&pa=0,0,30&pb=1,0.3,-50",
        "a=0,0&b=2,0&ra=1&rb=1",
        "a=0,0&b=0,0&ra=1&rb=0.5",
        "a=ellipsoid:1,0.6,0.8&b=cube&pa=-1,0,0,10,20,30&pb=2,0.3,0,0,15,0",
        "a=cylinder:1,2&b=ellipsoid:1,0.6,0.8&pa=0,0,0,10,20,30&pb=1.4,0.3,0,0,15,0",
    ];
    check_pairs(&pairs.map(String::from));
}

#[test]
fn every_step_is_true_close_to_contact() {
    let pairs = [-1e-9, -4e-15, -4e-16, 4e-16, 4e-15, 1e-9].map(|gap: f64| {
        let x = 2.0 + gap;
        [
            format!("a=0,0;2,0;2,3;0,3&b={x},1.3;4.5,0.25;4.5,2.5"),
            format!("a=0,0,0;2,-1,-1;2,3,0;2,0,3&b={x},0.7,0.4;4,0,0;4,2,1"),
        ]
    });
    assert!(check_pairs(pairs.as_flattened()).contains("close call"));
}

#[test]
fn with_one_centre_in_the_plane_the_start_claims_no_direction() {
    let pair = "a=1,0;2,0&b=1,1;2,-1";
    check_pairs(&[pair.into()]);
    let scene = Scene::from_link(&format!("{pair}&alg=gjk&v=1")).unwrap();
    assert!(scene.world.walkthrough().working(0).plain_lines()[1].starts_with("The centres coincide"));
}

/// The labels in the picture of the scene that `link` opens.
fn labels(link: &str) -> Vec<String> {
    Scene::from_link(&format!("{link}&v=1")).unwrap().draw(DVec2::new(880.0, 560.0)).texts
}

#[test]
fn a_support_step_labels_each_vertex_with_its_product() {
    let mut shown = labels(&format!("{WORKED_EXAMPLE}&step=2"));
    assert!(
        ["w₁", "w₂", "pA", "pB", "d", "−d"].iter().all(|name| shown.iter().any(|label| label == name)),
        "{shown:?}"
    );
    shown.retain(|label| label.parse::<f64>().is_ok());
    shown.sort();
    assert_eq!(shown, ["0", "20", "20", "40", "45", "55", "70"]);
}

#[test]
fn the_answer_makes_the_closest_points_from_the_weights() {
    let scene = Scene::from_link(&format!("{WORKED_EXAMPLE}&v=1")).unwrap();
    let lines = scene.world.walkthrough().working(6).plain_lines();
    for line in ["q = 0.5 w2 + 0.5 w3 = (−3, 0)", "pA = 0.5 (4, 4) + 0.5 (4, 0) = (4, 2)"] {
        assert!(lines.iter().any(|each| each == line), "{lines:#?}");
    }
}

#[test]
fn a_hint_does_not_give_the_support_point_or_the_kept_part() {
    let scene = Scene::from_link(&format!("{WORKED_EXAMPLE}&v=1")).unwrap();
    let hint = |step: usize| scene.world.walkthrough().working(step).into_hint().plain_lines().join("\n");
    assert!(hint(1).contains("v2 | (4, 4) | 40") && !hint(1).contains("w2") && !hint(1).contains("largest"));
    assert!(hint(4).contains("w1 × w2 | −25") && !hint(4).contains("q ="), "{}", hint(4));
}

#[test]
fn on_rounded_shapes_the_bounds_leave_out_the_radii() {
    let link = "alg=gjk&a=0,0&b=1,0&ra=0.1&rb=0.3&step=2";
    let scene = Scene::from_link(&format!("{link}&v=1")).unwrap();
    assert_eq!(scene.world.walkthrough().working(1).plain_lines().last().unwrap(), "0.6 ≤ distance ≤ 0.6");
    assert!(labels(link).contains(&"A − B:  distance 0.600".into()));
}

#[test]
fn a_gain_that_the_tolerance_gives_up_is_not_called_rounding() {
    let (a, mut b) = (Shape::ellipse([3.0, 1.0]).unwrap(), Shape::ellipse([1.0, 2.0]).unwrap());
    // The first pair is apart, and EPA measures the second.
    for x in [6.0, 2.0] {
        b.set_pose(Pose::new([x, 1.5], 0.4).unwrap());
        let steps = trace(&a, &b, Options::new(Algorithm::Gjk).tolerance(0.2)).unwrap().steps;
        let last = &steps[steps.len() - 2];
        assert!(last.text.contains("within the tolerance") && !last.working.concat().contains("rounding"), "{last:#?}");
        let line =
            last.working.iter().find_map(|line| line.strip_prefix("gain = ")?.strip_suffix(", so stop")).unwrap();
        let [limit, _, gain] = line.rsplit(' ').take(3).collect::<Vec<_>>()[..] else { panic!("{line}") };
        assert!((1e-6..parse(limit)).contains(&parse(gain)), "{line}");
    }
}
