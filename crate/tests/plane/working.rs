//! Checks the working of each step as a student would, on problems with whole coordinates.

use crate::cases::random::Random;
use crate::step_facts::ALGORITHMS;
use convex_lab::{Algorithm, Options, Shape, StepKind, space, trace};

/// From 3 to 6 random points with small whole coordinates, clustered round a random centre.
fn random_points<const D: usize>(random: &mut Random) -> Vec<[f64; D]> {
    let middle = [(); D].map(|()| random.between(-5.0, 5.0).round());
    (0..3 + random.below(4)).map(|_| middle.map(|value| value + random.between(-4.0, 4.0).round())).collect()
}

/// Parses a number as the working prints it, with a typographic minus sign.
fn parse_number(text: &str) -> Option<f64> {
    text.replace('−', "-").parse().ok()
}

/// Parses numbers that are separated by commas, like "3, −1".
fn parse_tuple(text: &str) -> Option<Vec<f64>> {
    text.split(", ").map(parse_number).collect()
}

/// Asserts that each dot product, cross product and difference of points in a line of working is right, such as "(3,
/// 1)·(2, 0) = 6". Returns how many it checked.
fn check_arithmetic(line: &str) -> usize {
    let mut count = 0;
    for operator in [")·(", ") × (", ") − ("] {
        for (at, _) in line.match_indices(operator) {
            let (left, rest) = (line[..at].rsplit('(').next().unwrap(), &line[at + operator.len()..]);
            let Some((right, rest)) = rest.split_once(')') else { continue };
            let (Some(u), Some(v), Some(claim)) =
                (parse_tuple(left), parse_tuple(right), rest.strip_prefix(" = ").or(rest.strip_prefix(" ≈ ")))
            else {
                continue;
            };
            let (claimed, expected) = match operator {
                ")·(" => (
                    claim.split([' ', ',', ':']).next().and_then(parse_tuple),
                    vec![u.iter().zip(&v).map(|(x, y)| x * y).sum()],
                ),
                ") × (" if u.len() == 3 => (
                    parse_tuple(claim[1..].split(')').next().unwrap()),
                    [(1, 2), (2, 0), (0, 1)].map(|(i, j)| u[i] * v[j] - u[j] * v[i]).into(),
                ),
                ") × (" => (claim.split([' ', ',']).next().and_then(parse_tuple), vec![u[0] * v[1] - u[1] * v[0]]),
                _ => {
                    (parse_tuple(claim[1..].split(')').next().unwrap()), u.iter().zip(&v).map(|(x, y)| x - y).collect())
                }
            };
            // Figures that are not whole have been rounded to three decimals.
            let is_whole = u.iter().chain(&v).all(|value| value.fract() == 0.0);
            let allowed =
                if is_whole { 0.0 } else { 1e-3 * (1.0 + u.iter().chain(&v).map(|value| value.abs()).sum::<f64>()) };
            assert!(
                claimed.unwrap().iter().zip(expected).all(|(claimed, expected)| (claimed - expected).abs() <= allowed),
                "{line}"
            );
            count += 1;
        }
    }
    count
}

#[test]
fn the_arithmetic_in_every_line_is_right() {
    let mut count = 0;
    for seed in 0..150 {
        let mut random = Random(seed);
        let [a, b] = [(); 2].map(|()| Shape::hull(&random_points(&mut random)).unwrap());
        let [c, d] = [(); 2].map(|()| space::Shape::hull(&random_points(&mut random)).unwrap());
        for options in ALGORITHMS.map(Options::new) {
            let flat = trace(&a, &b, options).unwrap().steps.into_iter().flat_map(|step| step.working);
            let solid = space::trace(&c, &d, options).unwrap().steps.into_iter().flat_map(|step| step.working);
            count += flat.chain(solid).map(|line| check_arithmetic(&line)).sum::<usize>();
        }
    }
    assert!(count > 10_000, "{count}");
}

#[test]
fn the_walk_moves_exactly_when_a_test_is_above_zero() {
    let (mut moves, mut stays) = (0, 0);
    for seed in 0..2_000 {
        let mut random = Random(seed);
        let [a, b] = [(); 2].map(|()| Shape::hull(&random_points(&mut random)).unwrap());
        for step in trace(&a, &b, Options::new(Algorithm::LinCanny)).unwrap().steps {
            let StepKind::Region { features, next, tests, .. } = &step.kind else { continue };
            // A foot on an edge is a fraction with a small denominator, so no true value is this near to zero.
            let violated: Vec<_> = tests.iter().filter(|test| test.value > 1e-9).map(|test| test.toward).collect();
            let sideways = violated.iter().any(Option::is_some);
            let is_right = if sideways {
                next.iter().any(|&each| violated.contains(&Some(each)))
            } else {
                next == features || violated == [None]
            };
            assert!(is_right && !(sideways && next == features), "seed {seed}: {step:#?}");
            if next == features { stays += 1 } else { moves += 1 }
        }
    }
    assert!(moves > 2_000 && stays > 2_000, "{moves} and {stays}");
}

#[test]
fn every_form_of_gjk_starts_along_the_axis_and_keeps_whole_numbers_whole() {
    let a = Shape::polygon(&[[4.0, 11.0], [9.0, 9.0], [4.0, 5.0]]).unwrap();
    let b = Shape::polygon(&[[5.0, 7.0], [12.0, 7.0], [10.0, 2.0], [7.0, 3.0]]).unwrap();
    let steps = |algorithm| trace(&a, &b, Options::new(algorithm).axis([1.0, 0.0])).unwrap().steps;
    let supports = steps(Algorithm::GjkIntersection).into_iter().filter_map(|step| match step.kind {
        StepKind::Support { direction, w, .. } => Some([direction, w]),
        _ => None,
    });
    let expected = [[[1.0, 0.0], [4.0, 2.0]], [[-4.0, -2.0], [-8.0, -2.0]], [[4.0, -12.0], [-1.0, -2.0]]];
    assert_eq!(supports.collect::<Vec<_>>(), expected);
    for algorithm in [Algorithm::Gjk, Algorithm::GjkNesterov] {
        assert!(
            matches!(&steps(algorithm)[0].kind, StepKind::Start { simplex: Some(simplex), .. } if simplex == &[[4.0, 2.0]])
        );
    }
}

#[test]
fn curves_have_working_too_and_the_last_normal_starts_them_warm() {
    let (a, mut b) = (Shape::ellipse([2.0, 1.0]).unwrap(), Shape::capsule([0.0, 0.0], [1.0, 1.0], 0.5).unwrap());
    for x in [0.5, 4.0] {
        b.set_pose(convex_lab::Pose::new([x, 0.7], 0.3).unwrap());
        for run in ALGORITHMS.into_iter().filter_map(|algorithm| trace(&a, &b, Options::new(algorithm)).ok()) {
            assert!(run.steps.iter().all(|step| !step.working.is_empty() && !step.working.concat().contains("NaN")));
        }
    }
    let cold = trace(&a, &b, Options::default()).unwrap().result;
    let warm = trace(&a, &b, Options::default().axis(cold.normal.unwrap())).unwrap().result;
    assert!(warm.iterations < cold.iterations && (warm.distance.unwrap() - cold.distance.unwrap()).abs() < 1e-12);
}
