//! Shapes with parts, against the least answer over all pairs of their parts.

use crate::cases::random::Random;
use convex_lab::{Algorithm, Bounds, Compound, ErrorKind, Options, Pose, Shape, Velocity, query, time_of_impact};

const L_SHAPE: [[f64; 2]; 6] = [[0.0, 0.0], [4.0, 0.0], [4.0, 1.0], [1.0, 1.0], [1.0, 4.0], [0.0, 4.0]];

fn point(x: f64, y: f64) -> Compound {
    Shape::hull(&[[x, y]]).unwrap().into()
}

/// A compound of small polygons and discs near `x`, and each of its parts as a shape with the same pose.
fn random_compound(random: &mut Random, x: f64) -> (Compound, Vec<Shape>) {
    let mut parts: Vec<Shape> = (0..1 + random.below(7))
        .map(|_| {
            let centre = random.point(3.0);
            let points: Vec<_> = (0..1 + random.below(5)).map(|_| (centre + random.point(0.7)).into()).collect();
            Shape::hull(&points).unwrap().rounded(random.pick(&[0.0, 0.0, 0.3])).unwrap()
        })
        .collect();
    let mut compound = Compound::new(parts.clone()).unwrap();
    let pose = Pose::new([x, random.between(-2.0, 2.0)], random.angle()).unwrap();
    compound.set_pose(pose);
    parts.iter_mut().for_each(|part| part.set_pose(pose));
    (compound, parts)
}

/// The least value that `measure` gives for a part of A and a part of B, or infinity if it gives none.
fn least(of_a: &[Shape], of_b: &[Shape], measure: impl Fn(&Shape, &Shape) -> Option<f64>) -> f64 {
    of_a.iter().flat_map(|a| of_b.iter().filter_map(|b| measure(a, b))).fold(f64::INFINITY, f64::min)
}

#[test]
fn the_distance_is_that_of_the_nearest_parts_from_any_start() {
    for seed in 0..300 {
        let random = &mut Random(seed);
        let x = random.between(0.0, 8.0);
        let ((a, of_a), (b, of_b)) = (random_compound(random, 0.0), random_compound(random, x));
        let distance = |a: &Shape, b: &Shape| query(a, b, Options::default()).unwrap().distance;
        let expected = least(&of_a, &of_b, distance);
        for start in [None, Some([random.below(of_a.len()), random.below(of_b.len())]), Some([99, 0])] {
            let found = a.query(&b, Options::default(), start).unwrap();
            assert!((found.result.distance.unwrap() - expected).abs() < 1e-9);
            assert_eq!(found.result.intersecting, expected == 0.0);
            assert!((distance(&of_a[found.parts[0]], &of_b[found.parts[1]]).unwrap() - expected).abs() < 1e-9);
        }
    }
}

#[test]
fn the_impact_is_that_of_the_first_parts_to_meet() {
    let (mut hits, mut misses) = (0, 0);
    for seed in 0..200 {
        let random = &mut Random(seed);
        let ((a, of_a), (b, of_b)) = (random_compound(random, 0.0), random_compound(random, 10.0));
        let (still, moving) = (Velocity::default(), Velocity { linear: [-12.0, 0.0], spin: random.between(-2.0, 2.0) });
        let expected = least(&of_a, &of_b, |a, b| time_of_impact(a, still, b, moving, 1.0).unwrap().time);
        match a.time_of_impact(still, &b, moving, 1.0).unwrap().result.time {
            Some(time) => {
                assert!((time - expected).abs() < 1e-9, "seed {seed}: {time} should be {expected}");
                hits += 1;
            }
            None => {
                assert_eq!(expected, f64::INFINITY, "seed {seed}");
                misses += 1;
            }
        }
    }
    assert!(hits > 20 && misses > 20, "{hits} hits and {misses} misses");
}

#[test]
fn an_outline_is_measured_inside_its_bay_and_has_no_depth() {
    let corner = Compound::outline(&L_SHAPE).unwrap();
    let apart = corner.query(&point(3.0, 2.5), Options::default(), None).unwrap().result;
    assert_eq!((apart.distance, apart.point_a), (Some(1.5), Some([3.0, 1.0])));
    let inside = corner.query(&point(0.5, 3.0), Options::default(), None).unwrap().result;
    assert_eq!((inside.intersecting, inside.distance, inside.depth), (true, Some(0.0), None));
}

#[test]
fn a_curved_part_is_refused_by_lin_canny_even_while_a_polygon_is_nearest() {
    let disc = Shape::hull(&[[50.0, 0.0]]).unwrap().rounded(1.0).unwrap();
    let mixed = Compound::new(vec![Shape::cuboid([2.0, 2.0]).unwrap(), disc]).unwrap();
    for algorithm in [Algorithm::LinCanny, Algorithm::BruteForce] {
        let error = point(-3.0, 0.0).query(&mixed, Options::new(algorithm), None).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Unsupported);
        assert!(error.to_string().contains("part 1 of shape B is curved"), "{error}");
    }
    assert!(point(-3.0, 0.0).query(&mixed, Options::default().axis([0.0, 0.0]), None).is_err());
    assert_eq!(point(-3.0, 0.0).query(&mixed, Options::default(), None).unwrap().result.distance, Some(2.0));
}

#[test]
fn a_bad_list_of_parts_is_refused_with_its_kind() {
    let mut posed = Shape::circle(1.0).unwrap();
    posed.set_pose(Pose::new([1.0, 0.0], 0.0).unwrap());
    let kind = |compound: Result<Compound, convex_lab::Error>| compound.unwrap_err().kind();
    assert_eq!(kind(Compound::new(Vec::new())), ErrorKind::InvalidInput);
    assert_eq!(kind(Compound::new(vec![posed])), ErrorKind::InvalidInput);
    assert_eq!(kind(Compound::new(vec![Shape::circle(1.0).unwrap(); 10_001])), ErrorKind::Limit);
    assert_eq!(kind(Compound::outline(&[[0.0, 0.0], [2.0, 2.0], [2.0, 0.0], [0.0, 2.0]])), ErrorKind::SelfIntersecting);
}

#[test]
fn the_bounds_hold_every_part_at_the_present_pose() {
    let parts = vec![Shape::ellipse([2.0, 1.0]).unwrap(), Shape::capsule([3.0, 0.0], [3.0, 4.0], 0.5).unwrap()];
    let (mut compound, pose) = (Compound::new(parts).unwrap(), Pose::new([10.0, 20.0], 0.0).unwrap());
    compound.set_pose(pose);
    assert_eq!(compound.pose(), pose);
    assert_eq!(compound.bounds(), Ok(Bounds { min: [8.0, 19.0], max: [13.5, 24.5] }));
}
