//! Contact manifolds, margins and bounces.

use crate::cases::random::Random;
use crate::cases::{ShapeRecipe, for_all_pairs};
use convex_lab::{ImpactOptions, Options, Pose, Shape, Stop, Velocity, contact, query, time_of_impact};
use glam::DVec2;

fn posed(shape: Result<Shape, convex_lab::Error>, position: [f64; 2], angle: f64) -> Shape {
    let mut shape = shape.unwrap();
    shape.set_pose(Pose::new(position, angle).unwrap());
    shape
}

fn gap(a: &Shape, b: &Shape) -> f64 {
    let found = query(a, b, Options::default()).unwrap();
    found.distance.unwrap() - found.depth.unwrap()
}

#[test]
fn every_point_lies_on_both_shapes_and_the_least_gap_is_the_signed_distance() {
    for_all_pairs(30, |bodies, random| {
        let size = bodies[0].size().max(bodies[1].size());
        if !(1e-20..1e20).contains(&size) {
            return Ok(());
        }
        let [a, b] = bodies
            .each_ref()
            .map(|body| ShapeRecipe::shape(body).rounded(size * random.pick(&[0.0, 0.0, 0.1])).unwrap());
        let touch = contact(&a, &b, gap(&a, &b).max(0.0) + 0.1 * size, None).unwrap();
        assert_eq!(touch.points().iter().map(|point| point.gap).reduce(f64::min), Some(gap(&a, &b)));
        for point in touch.points() {
            let slant = DVec2::from(point.point_b) - DVec2::from(point.point_a) - point.gap * DVec2::from(touch.normal);
            let off = |shape, point| gap(shape, &Shape::hull(&[point]).unwrap()).abs();
            assert!(
                slant.length().max(off(&a, point.point_a)).max(off(&b, point.point_b)) < 1e-6 * size,
                "{bodies:?} {touch:?}"
            );
        }
        Ok(())
    });
}

#[test]
fn a_rocking_box_keeps_its_two_ids_and_its_depth_needs_no_moves() {
    let (floor, mut ids, mut start, mut moves) = (Shape::cuboid([9.0, 2.0]).unwrap(), Vec::new(), None, 0);
    for frame in 0..100 {
        let block =
            posed(Shape::cuboid([1.0, 1.0]), [0.01 * f64::from(frame), 1.49], 1e-3 * (f64::from(frame) / 9.0).sin());
        moves += query(&floor, &block, Options::default().start(start)).unwrap().iterations;
        let touch = contact(&floor, &block, 0.0, start).unwrap();
        ids.push([touch.points()[0].id, touch.points()[1].id]);
        start = touch.features;
    }
    ids.dedup();
    assert!(ids.len() == 1 && ids[0][0] != ids[0][1] && moves < 10, "{ids:?} {moves}");
    assert!(contact(&floor, &posed(Shape::circle(1.0), [0.0, 2.5], 0.0), 0.4, None).unwrap().points().is_empty());
}

#[test]
fn a_ball_that_has_bounced_flies_on_and_a_tumbling_box_lands_again() {
    let (mut random, still, parting) = (Random(7), Velocity::default(), ImpactOptions::until(9.0).skip_parting(true));
    for _ in 0..300 {
        let floor = posed(Shape::cuboid([90.0, 2.0]), [0.0, -1.0], random.between(-0.3, 0.3));
        let (margin, fall) =
            (random.pick(&[0.0, 0.01]), Velocity { linear: [random.between(-1.0, 1.0), -2.0], spin: 3.0 });
        let hit =
            time_of_impact(&floor, still, &posed(Shape::circle(0.5), [0.0, 3.0], 0.0), fall, parting.margin(margin))
                .unwrap();
        let (velocity, normal) = (DVec2::from(fall.linear), DVec2::from(hit.normal.unwrap()));
        let ball = posed(Shape::circle(0.5), (3.0 * DVec2::Y + velocity * hit.time.unwrap()).into(), 0.0);
        assert!((gap(&floor, &ball) - margin).abs() < 1e-11);
        let time = |linear: DVec2| {
            time_of_impact(&floor, still, &ball, Velocity { linear: linear.into(), ..fall }, parting.margin(margin))
                .unwrap()
                .time
        };
        assert!(time(velocity.reflect(normal)).is_none() && time(velocity).unwrap() < 1e-11);
    }
    // On one corner and turning away from it, a box lands on the next when it has turned twice as far as to lie flat.
    let (floor, lean) = (posed(Shape::cuboid([90.0, 2.0]), [0.0, -1.0], 0.0), 0.2f64);
    let block = posed(Shape::cuboid([2.0, 2.0]), [0.0, lean.cos() + lean.sin() + 0.01], lean);
    let hit =
        time_of_impact(&floor, still, &block, Velocity { linear: [0.0; 2], spin: -1.0 }, parting.margin(0.01)).unwrap();
    assert!((hit.time.unwrap() - 2.0 * lean).abs() < 1e-9, "{hit:?}");
}

#[test]
fn a_spinning_polygon_just_above_a_floor_misses_it() {
    let corners: Vec<[f64; 2]> =
        (0..64).map(|corner| DVec2::from_angle(f64::from(corner) * std::f64::consts::TAU / 64.0).into()).collect();
    let (floor, wheel) =
        (posed(Shape::cuboid([90.0, 2.0]), [0.0, -1.0], 0.0), posed(Shape::hull(&corners), [0.0, 1.0001], 0.0));
    let miss = time_of_impact(&floor, Velocity::default(), &wheel, Velocity { linear: [0.1, 0.0], spin: 900.0 }, 100.0)
        .unwrap();
    assert!(miss.time.is_none() && miss.stop == Stop::Converged && miss.iterations < 20, "{miss:?}");
}
