//! Tests shapes on an integer grid against an oracle in integer arithmetic that shares nothing with the crate.

use crate::cases::{ShapeRecipe, for_all, random::Random};
use crate::checks::{Outcome, Problem, TOLERANCE};
use crate::properties::check_from_starts;
use glam::DVec2;
use proptest::{collection::vec, prelude::Strategy, sample::select};
use std::cell::RefCell;

type Point = [i128; 2];

/// The distance between the hulls of `a` and `b`, or minus their depth if they overlap. Its sign is exact.
///
/// This is the largest gap along any direction. The best direction joins two of the points or is normal to such a line,
/// so trying them all finds it.
fn signed_gap(a: &[Point], b: &[Point]) -> f64 {
    let all = [a, b].concat();
    let joins = all.iter().flat_map(|p| all.iter().map(move |q| [q[0] - p[0], q[1] - p[1]]));
    let directions = joins.filter(|&join| join != [0, 0]).flat_map(|[x, y]| [[x, y], [-y, x]]);
    let gaps = directions.map(|[x, y]| {
        let height = |point: &Point| point[0] * x + point[1] * y;
        let gap = b.iter().map(height).min().unwrap() - a.iter().map(height).max().unwrap();
        gap as f64 / ((x * x + y * y) as f64).sqrt()
    });
    gaps.reduce(f64::max).unwrap_or(0.0)
}

/// Asserts that every algorithm agrees with [`signed_gap`] on pairs drawn from `pairs`, at several scales, and that
/// many of the pairs were apart, many touching and many overlapping.
fn assert_matches_oracle(pairs: impl Strategy<Value = [Vec<Point>; 2]>) {
    let outcomes = RefCell::new([0; 3]);
    let exponents = select(&[0, 0, -1074, -600, 40][..]);
    for_all(3000, (pairs, exponents), |(pair, exponent)| {
        let scale = libm::scalbn(1.0, exponent);
        let body = |points: &Vec<Point>| points.iter().map(|&[x, y]| DVec2::new(x as f64, y as f64) * scale).collect();
        let problem = Problem::new(&pair.each_ref().map(body).map(ShapeRecipe::unposed));
        let gap = signed_gap(&pair[0], &pair[1]);
        outcomes.borrow_mut()[Outcome::of(gap) as usize] += 1;
        if Outcome::of(problem.gap) != Outcome::of(gap) || (problem.gap - gap * scale).abs() > TOLERANCE * problem.size
        {
            return Err(format!("the gap is {gap:e} times {scale:e}, not {:e}", problem.gap));
        }
        check_from_starts(&problem, 16, &mut Random(0))
    });
    assert!(outcomes.borrow().iter().all(|&count| count > 100), "{outcomes:?}");
}

/// A strategy for two sets of 1 to 5 points, with whole coordinates from 0 to 4.
fn small_grid() -> impl Strategy<Value = [Vec<Point>; 2]> {
    [(); 2].map(|()| vec([0..5i128, 0..5i128], 1..6))
}

#[test]
fn small_grid_shapes_match_the_oracle() {
    assert_matches_oracle(small_grid());
}

/// A linear map keeps contacts exact while it slants the edges. A shift of one unit in 2^52 then decides the verdict.
#[test]
fn huge_slanted_grid_shapes_match_the_oracle() {
    let axis = || [-(1i128 << 49)..1 << 49, -(1i128 << 49)..1 << 49];
    let nudge = select(&[[0, 0], [0, 0], [1, 0], [0, 1], [-1, 1]][..]);
    assert_matches_oracle((small_grid(), axis(), axis(), nudge).prop_map(|([a, b], u, v, nudge)| {
        let map = |points: Vec<Point>, shift: Point| {
            points.iter().map(|[x, y]| [0, 1].map(|i| x * u[i] + y * v[i] + shift[i])).collect()
        };
        [map(a, [0, 0]), map(b, nudge)]
    }));
}
