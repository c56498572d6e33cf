//! Every algorithm against brute force, and brute force against known answers.

use crate::Random;
use crate::cases::solids::{cuboid, grid_point, moved};
use crate::cases::{DEGENERATE, ShapeRecipe, features, for_all_pairs, hull};
use crate::checks::Problem;
use convex_lab::space::query;
use convex_lab::{Algorithm, Options};
use glam::DVec3;

fn check(problem: &Problem, random: &mut Random) -> Result<(), String> {
    problem.check_all(random).into_iter().try_for_each(|outcome| outcome.map(drop))
}

#[test]
fn every_algorithm_agrees_with_brute_force_from_any_start() {
    let mut outcomes = [0; 3];
    for_all_pairs(100, |bodies, random| {
        let problem = Problem::new(bodies);
        outcomes[usize::from(problem.gap <= 0.0) + usize::from(problem.gap < 0.0)] += 1;
        check(&problem, random)
    });
    assert!(outcomes.iter().all(|&count| count > 200), "apart, touching and overlapping: {outcomes:?}");
}

#[test]
fn pairs_that_need_each_guard_against_rounding() {
    for (guard, name, seed) in [
        ("a climb sees across a sliver", "grids", 324),
        ("a climb sees across a sliver", "grids", 425),
        ("a simplex keeps a triangle that rounding rejects", "stacked boxes", 1129),
        ("a simplex keeps a triangle that rounding rejects", "identical shapes", 1144),
        ("brute force's normal fits its points", "parallel edges", 2288),
        ("the thinnest triangle has a normal", "identical shapes", 1005),
    ] {
        let mut random = Random(seed);
        let bodies = DEGENERATE.iter().find(|family| family.name == name).unwrap().pair(&mut random);
        assert_eq!(check(&Problem::new(&bodies), &mut random), Ok(()), "{guard}");
    }
}

#[test]
fn aligned_boxes_have_their_known_gap_from_every_start() {
    let mut random = Random(3);
    for _ in 0..25 {
        let (halves, offset) = ([0; 2].map(|_| grid_point(&mut random, 1) + 1.0), grid_point(&mut random, 4));
        let (a, b) = (hull(&cuboid(halves[0])), ShapeRecipe::unposed(moved(cuboid(halves[1]), offset)).shape());
        let gaps = offset - halves[0] - halves[1];
        let expected = gaps.max(DVec3::ZERO).length() + gaps.max_element().min(0.0);
        let starts = features(&a).into_iter().flat_map(|on_a| features(&b).into_iter().map(move |on_b| [on_a, on_b]));
        let walks = starts.map(|start| Options::new(Algorithm::LinCanny).start(Some(start)));
        for options in walks.chain([Options::new(Algorithm::BruteForce)]) {
            let result = query(&a, &b, options).unwrap();
            let gap = result.distance.unwrap() - result.depth.unwrap();
            assert!((gap - expected).abs() < 1e-13, "{options:?} gave {gap}, not {expected}");
            assert_eq!(result.intersecting, expected <= 0.0);
        }
    }
}
