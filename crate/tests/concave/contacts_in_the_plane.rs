//! Contact with outlines and parts in the plane.

use crate::Random;
use crate::random::direction;
use convex_lab::{Compound, Options, Pose, Shape};
use glam::DVec2;
use std::f64::consts::TAU;

fn placed(shape: Result<Shape, convex_lab::Error>, position: [f64; 2], angle: f64) -> Compound {
    let mut whole = Compound::from(shape.unwrap());
    whole.set_pose(Pose::new(position, angle).unwrap());
    whole
}

fn rectangles(corners: &[[f64; 4]]) -> Compound {
    let rectangle = |&[left, bottom, right, top]: &[f64; 4]| {
        Shape::polygon(&[[left, bottom], [right, bottom], [right, top], [left, top]]).unwrap()
    };
    Compound::new(corners.iter().map(rectangle).collect()).unwrap()
}

/// The same L, with its inner corner at the origin, as an outline, as parts that abut and as parts that overlap.
fn corners() -> [Compound; 3] {
    [
        Compound::outline(&[[-2.0, -2.0], [6.0, -2.0], [6.0, 0.0], [0.0, 0.0], [0.0, 6.0], [-2.0, 6.0]]).unwrap(),
        rectangles(&[[-2.0, -2.0, 6.0, 0.0], [-2.0, 0.0, 0.0, 6.0]]),
        rectangles(&[[-2.0, -2.0, 6.0, 0.0], [-2.0, -2.0, 0.0, 6.0]]),
    ]
}

/// Each point as the two coordinates of its normal, its gap and its place on A, rounded and in order.
fn summary(a: &Compound, b: &Compound, margin: f64) -> Vec<[f64; 5]> {
    let points = a.contact(b, margin, None).unwrap().points;
    let row = |point: convex_lab::ContactPoint| {
        let numbers = [point.normal[0], point.normal[1], point.gap, point.point_a[0], point.point_a[1]];
        numbers.map(|number| (number * 1e3).round() / 1e3 + 0.0)
    };
    let mut rows: Vec<_> = points.iter().map(|point| row(point.result)).collect();
    rows.sort_by(|first, second| first.partial_cmp(second).unwrap());
    rows
}

#[test]
fn a_ball_in_the_corner_of_an_l_gets_one_point_from_each_wall() {
    for corner in corners() {
        for [x, y] in [[0.5, 0.5], [0.51, 0.49], [0.4, 0.45], [0.1, 0.2]] {
            let gap = |height: f64| ((height - 0.5) * 1e3).round() / 1e3;
            let expected = [[0.0, 1.0, gap(y), x, 0.0], [1.0, 0.0, gap(x), 0.0, y]];
            assert_eq!(summary(&corner, &placed(Shape::circle(0.5), [x, y], 0.0), 0.02), expected);
        }
        // With its centre inside the corner, the ball's way out is still away from both walls.
        let deep = summary(&corner, &placed(Shape::circle(0.5), [-0.1, -0.2], 0.0), 0.0);
        assert_eq!(deep, [[0.0, 1.0, -0.7, 0.5, 0.0], [1.0, 0.0, -0.6, 0.0, 0.5]]);
    }
}

#[test]
fn a_box_in_the_corner_of_an_l_is_held_at_both_ends_of_both_sides() {
    for corner in corners() {
        let found = summary(&corner, &placed(Shape::cuboid([1.0, 1.0]), [0.49, 0.49], 0.0), 0.02);
        let on_floor = [0.0, 0.99].map(|x| [0.0, 1.0, -0.01, x, 0.0]);
        let on_wall = [0.0, 0.99].map(|y| [1.0, 0.0, -0.01, 0.0, y]);
        assert_eq!(found, [on_floor, on_wall].concat());
    }
}

#[test]
fn a_box_that_slides_over_tiles_rests_on_its_two_corners() {
    let tiles: Vec<_> =
        (-20..20).map(|index| [0.3 * f64::from(index), -1.0, 0.3 * f64::from(index + 1), 0.0]).collect();
    let floor = rectangles(&tiles);
    for (step, height) in (0..300).flat_map(|step| [0.48, 0.5, 0.505].map(|height| (f64::from(step), height))) {
        let (x, tilt) = (0.002 * step, if step % 3.0 == 0.0 { 0.003 } else { 0.0 });
        let block = placed(Shape::cuboid([2.0, 1.0]), [x, height], tilt);
        let expected = summary(&rectangles(&[[-6.0, -1.0, 6.0, 0.0]]), &block, 0.02);
        assert_eq!(expected.len(), 2);
        let found = summary(&floor, &block, 0.02);
        let is_same = |(p, q): (&f64, &f64)| (p - q).abs() < 1.5e-3;
        assert!(found.len() == 2 && found.as_flattened().iter().zip(expected.as_flattened()).all(is_same), "{found:?}");
        assert!(
            block.contact(&floor, 0.02, None).unwrap().points.iter().all(|point| point.result.normal == [0.0, -1.0])
        );
    }
}

#[test]
fn a_body_anywhere_in_a_star_is_pushed_out_by_normals_of_its_outline() {
    let mut overlaps = 0;
    for seed in 0..400 {
        let random = &mut Random(seed);
        let ring: Vec<DVec2> =
            (0..14).map(|k| random.between(2.0, 5.0) * direction(TAU * f64::from(k) / 14.0)).collect();
        let star = Compound::outline(&ring.iter().map(|&point| point.into()).collect::<Vec<_>>()).unwrap();
        let shape = if seed % 2 == 0 { Shape::circle(0.4) } else { Shape::cuboid([1.0, 0.5]) };
        let (mut position, angle) = (random.point(3.5), random.angle());
        for round in 0.. {
            let body = placed(shape.clone(), position.into(), angle);
            let points = star.contact(&body, 0.0, None).unwrap().points;
            assert_eq!(points.is_empty(), !star.query(&body, Options::default(), None).unwrap().result.intersecting);
            if points.is_empty() {
                break;
            }
            assert!(round < 8, "seed {seed} is stuck: {points:?}");
            overlaps += usize::from(round == 0);
            let mut push = DVec2::ZERO;
            for point in points.iter().map(|point| point.result).cycle().take(50 * points.len()) {
                let normal = DVec2::from(point.normal);
                push += normal * (1e-6 - point.gap - push.dot(normal)).max(0.0);
            }
            for point in points.iter().map(|point| point.result) {
                let sides = ring.iter().zip(ring.iter().cycle().skip(1));
                let is_on = |(from, to): (&DVec2, &DVec2)| {
                    let (place, along) = (DVec2::from(point.point_a) - *from, *to - *from);
                    (place - along * (place.dot(along) / along.length_squared()).clamp(0.0, 1.0)).length() < 1e-5
                };
                assert!(sides.into_iter().any(is_on), "seed {seed}: {point:?} is on a seam");
            }
            position += push;
        }
    }
    assert!(overlaps > 200, "{overlaps} overlaps");
}

#[test]
fn a_box_that_is_too_large_for_a_frame_is_led_out_of_it() {
    let frame =
        rectangles(&[[-1.3, -1.3, 1.3, -1.0], [-1.3, 1.0, 1.3, 1.3], [-1.3, -1.0, -1.0, 1.0], [1.0, -1.0, 1.3, 1.0]]);
    for seed in 0..100 {
        let random = &mut Random(seed);
        let (mut place, angle) = ([0, 1].map(|_| random.between(-1.2, 1.2)), random.between(0.0, 2.0));
        let is_free = (0..20).any(|_| {
            let found = frame.contact(&placed(Shape::cuboid([2.4, 2.4]), place, angle), 0.0, None).unwrap();
            let Some(deepest) = found.points.first().map(|point| point.result) else { return true };
            place = [0, 1].map(|axis| place[axis] + (0.001 - deepest.gap) * deepest.normal[axis]);
            false
        });
        assert!(is_free, "seed {seed}");
    }
}
