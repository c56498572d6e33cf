//! Small cases whose answers can be worked out on paper.

use crate::cases::{ShapeRecipe, random::Random};
use crate::checks::{Outcome, Problem};
use crate::properties::check_from_starts;
use convex_lab::Feature::{Edge, Vertex};
use convex_lab::{Algorithm, Options, Pose, Shape, query};
use glam::DVec2;
use std::f64::consts::{FRAC_PI_2, SQRT_2};

const SQUARE: [[f64; 2]; 4] = [[0.0, 0.0], [2.0, 0.0], [2.0, 2.0], [0.0, 2.0]];
const TRIANGLE: [[f64; 2]; 3] = [[5.0, 1.0], [7.0, 0.0], [7.0, 2.0]];

fn square_at(x: f64, y: f64) -> [[f64; 2]; 4] {
    SQUARE.map(|point| [point[0] + x, point[1] + y])
}

/// For every algorithm, from every start, in both orders.
#[track_caller]
fn assert_gap(a: &[[f64; 2]], b: &[[f64; 2]], gap: f64) {
    for pair in [[a, b], [b, a]] {
        let problem =
            Problem::new(&pair.map(|points| ShapeRecipe::unposed(points.iter().map(|&p| DVec2::from(p)).collect())));
        assert_eq!(Outcome::of(problem.gap), Outcome::of(gap));
        assert!((problem.gap - gap).abs() <= 1e-15 * problem.size, "the gap is {gap}, not {}", problem.gap);
        check_from_starts(&problem, usize::MAX, &mut Random(0)).unwrap();
    }
}

#[test]
fn the_walk_escapes_the_far_side_in_one_jump() {
    let (square, triangle) = (Shape::polygon(&SQUARE).unwrap(), Shape::polygon(&TRIANGLE).unwrap());
    let result =
        query(&square, &triangle, Options::new(Algorithm::LinCanny).start(Some([Edge(3), Vertex(0)]))).unwrap();
    assert_eq!((result.distance, result.iterations, result.features), (Some(3.0), 1, Some([Edge(1), Vertex(0)])));
    assert_eq!((result.point_a, result.point_b, result.normal), (Some([2.0, 1.0]), Some([5.0, 1.0]), Some([1.0, 0.0])));
    assert_gap(&SQUARE, &TRIANGLE, 3.0);
}

#[test]
fn features_of_a_clockwise_polygon_are_numbered_as_given() {
    let square = Shape::polygon(&[[0.0, 0.0], [0.0, 2.0], [2.0, 2.0], [2.0, 0.0]]).unwrap();
    let nearest = [([-1.0, 1.0], Edge(0)), ([3.0, 1.0], Edge(2)), ([-1.0, -1.0], Vertex(0)), ([3.0, -1.0], Vertex(3))];
    for (point, feature) in nearest {
        let (point, features) = (Shape::hull(&[point]).unwrap(), Some([feature, Vertex(0)]));
        for algorithm in [Algorithm::LinCanny, Algorithm::BruteForce] {
            assert_eq!(query(&square, &point, Options::new(algorithm)).unwrap().features, features);
        }
        assert_eq!(query(&square, &point, Options::new(Algorithm::LinCanny).start(features)).unwrap().iterations, 0);
    }
}

#[test]
fn a_pose_turns_and_then_moves() {
    let (square, mut triangle) = (Shape::polygon(&SQUARE).unwrap(), Shape::polygon(&TRIANGLE).unwrap());
    triangle.set_pose(Pose::new([2.0, 1.0], FRAC_PI_2).unwrap());
    let tip = query(&square, &triangle, Options::default()).unwrap().point_b.unwrap();
    assert!(DVec2::from(tip).distance(DVec2::new(1.0, 6.0)) < 1e-14, "{tip:?}");
}

#[test]
fn parallel_edges() {
    for slide in [-2.0, -1.0, 0.0, 0.5, 2.0] {
        assert_gap(&SQUARE, &square_at(3.0, slide), 1.0);
    }
    assert_gap(&SQUARE, &[[3.0, 0.5], [3.0, 1.5]], 1.0);
    assert_gap(&[[0.0, 0.0], [4.0, 4.0]], &[[2.0, 0.0], [5.0, 3.0]], SQRT_2);
}

#[test]
fn touching() {
    assert_gap(&SQUARE, &square_at(2.0, 0.5), 0.0);
    assert_gap(&SQUARE, &square_at(2.0, 2.0), 0.0);
    assert_gap(&square_at(3.0, 0.0), &TRIANGLE, 0.0);
    assert_gap(&TRIANGLE, &[[6.0, 1.5]], 0.0);
    assert_gap(&[[1.0, 1.0]], &[[1.0, 1.0]], 0.0);
    assert_gap(&[[0.0, 0.0], [2.0, 2.0]], &[[1.0, 1.0], [3.0, 3.0]], 0.0);
}

#[test]
fn the_smallest_gap_is_a_gap_and_the_smallest_overlap_an_overlap() {
    let tip_at = |x| [[x, 1.0], [-1.0, 0.0], [-1.0, 2.0]];
    assert_gap(&SQUARE, &tip_at(-5e-324), 5e-324);
    assert_gap(&SQUARE, &tip_at(5e-324), -5e-324);
}

#[test]
fn overlap() {
    assert_gap(&SQUARE, &SQUARE, -2.0);
    assert_gap(&SQUARE, &square_at(1.5, 0.25), -0.5);
    assert_gap(&SQUARE, &[[1.0, 1.0]], -1.0);
    // A cross, in which neither shape holds a vertex of the other.
    assert_gap(&SQUARE, &[[-3.0, 0.5], [5.0, 0.5], [5.0, 1.0], [-3.0, 1.0]], -1.0);
    assert_gap(&[[-1.0, 0.0], [3.0, 0.0]], &[[0.0, -2.0], [0.0, 2.0]], -1.0);
}

#[test]
fn two_points_are_apart_in_every_direction() {
    for point in [[3.0, 4.0], [-3.0, 4.0], [-4.0, -3.0], [0.0, -5.0]] {
        assert_gap(&[[0.0, 0.0]], &[point], 5.0);
    }
}

/// The sweep takes over at a gap of a few dozen rounding errors, where the point is also behind the segment's far side.
#[test]
fn a_point_just_off_a_segment_is_apart() {
    let (start, end) = ([1.234531041479478, -1.7214179752573477], [0.5056800405606903, 0.09542968926542031]);
    let point = [0.5056800405607025, 0.09542968926543241];
    assert_gap(&[start, end], &[point], DVec2::from(point).distance(end.into()));
}

#[test]
fn gjk_finds_a_gap_that_is_within_its_contact_margin() {
    // So far from the origin, the margin is wider than these shapes.
    let far = |points: &[[f64; 2]]| {
        Shape::hull(&points.iter().map(|[x, y]| [x - 139475221676777.0, y + 190255841894361.0]).collect::<Vec<_>>())
            .unwrap()
    };
    let a = far(&[
        [-1.625, 1.40625],
        [-0.515625, 1.09375],
        [-0.625, 0.84375],
        [-1.3125, 2.5625],
        [-0.875, 0.65625],
        [-1.640625, 2.03125],
        [-1.671875, 1.84375],
    ]);
    let b = far(&[[-4.546875, 2.375], [-3.25, 3.53125], [-2.859375, 2.34375]]);
    for (i, j) in (0..6).flat_map(|i| (0..3).map(move |j| (i, j))) {
        let start = Some([convex_lab::Feature::Vertex(i), convex_lab::Feature::Vertex(j)]);
        assert!(
            !convex_lab::query(&a, &b, convex_lab::Options::new(convex_lab::Algorithm::Gjk).start(start))
                .unwrap()
                .intersecting
        );
    }
}
