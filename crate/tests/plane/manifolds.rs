//! Manifolds that a body can rest on: they span what is within the margin, and hold still while the body rocks.

use crate::cases::random::{Random, direction};
use crate::cases::{corners, outlines};
use convex_lab::{Contact, Pose, Shape, Support, contact};
use glam::DVec2;
use std::f64::consts::TAU;

fn posed(shape: &Shape, position: DVec2, angle: f64) -> Shape {
    let mut shape = shape.clone();
    shape.set_pose(Pose::new(position.into(), angle).unwrap());
    shape
}

/// A floor whose top is at y = 0.
fn floor() -> Shape {
    posed(&Shape::cuboid([40.0, 2.0]).unwrap(), DVec2::NEG_Y, 0.0)
}

fn hull(points: impl IntoIterator<Item = DVec2>) -> Shape {
    Shape::hull(&points.into_iter().map(Into::into).collect::<Vec<_>>()).unwrap()
}

fn regular(sides: u32) -> Shape {
    hull((0..sides).map(|corner| direction(TAU * ((f64::from(corner) + 0.5) / f64::from(sides) - 0.25))))
}

fn in_single_precision(point: DVec2) -> DVec2 {
    point.map(|value| f64::from(value as f32))
}

/// The least and the greatest x of the contact points, with `body` as B and then as A.
fn spans(support: &Shape, body: &Shape, margin: f64) -> [[f64; 2]; 2] {
    [[support, body], [body, support]].map(|[a, b]| {
        let touch = contact(a, b, margin, None).unwrap();
        let places = touch.points().iter().map(|point| point.point_a[0]);
        [places.clone().fold(f64::MAX, f64::min), places.fold(f64::MIN, f64::max)]
    })
}

#[track_caller]
fn assert_span(support: &Shape, body: &Shape, margin: f64, expected: [f64; 2]) {
    for span in spans(support, body, margin) {
        assert!(DVec2::from(span).abs_diff_eq(expected.into(), 1e-5), "{span:?} {body:?}");
    }
}

/// The upper half of the unit disc.
struct Dome;

impl Support for Dome {
    fn support(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        if y > 0.0 { [x, y] } else { [x.signum(), 0.0] }
    }
}

#[test]
fn a_side_with_a_slight_kink_is_spanned_as_far_as_the_margin_reaches() {
    let block =
        |kink: f64, end: f64| Shape::polygon(&[[0.0, 0.0], [0.5, kink], [2.0, end], [2.0, 1.0], [0.0, 1.0]]).unwrap();
    assert_span(&floor(), &block(-1e-16, 0.0), 0.01, [0.0, 2.0]);
    assert_span(&floor(), &block(0.0, 0.002), 0.02, [0.0, 2.0]);
    assert_span(&floor(), &block(0.0, 0.002), 0.001, [0.0, 0.5]);
    // One point must be the deepest, so a real bulge keeps the side that the body will settle on.
    assert_span(&floor(), &block(-0.001, 0.0), 0.01, [0.5, 2.0]);
}

#[test]
fn a_turned_block_with_computed_points_on_its_base_rests_on_both_ends() {
    let mut random = Random(11);
    for round in 0..2000 {
        let angle = random.angle();
        let turned =
            [[0.0, 0.0], [2.0, 0.0], [2.0, 1.0], [0.0, 1.0]].map(|corner| direction(angle).rotate(corner.into()));
        let on_base: Vec<_> =
            (0..=random.below(4)).map(|_| turned[0].lerp(turned[1], random.between(0.0, 1.0))).collect();
        let points = turned.into_iter().chain(on_base);
        let block = if round % 2 == 0 { hull(points) } else { hull(points.map(in_single_precision)) };
        assert_span(&floor(), &posed(&block, random.pick(&[-0.005, 0.0, 0.005]) * DVec2::Y, -angle), 0.01, [0.0, 2.0]);
    }
}

#[test]
fn a_box_spans_a_kink_in_the_floor() {
    let floor = Shape::polygon(&[[-9.0, 0.0], [-9.0, -1.0], [9.0, -1.0], [9.0, 0.0], [0.2, 1e-15]]).unwrap();
    for radius in [0.0, 0.1] {
        let block = Shape::cuboid([2.0, 1.0]).unwrap().rounded(radius).unwrap();
        assert_span(&floor, &posed(&block, (0.499 + radius) * DVec2::Y, 0.0), 0.01, [-1.0, 1.0]);
    }
}

#[test]
fn a_wheel_of_many_sides_rests_on_its_lowest_side() {
    let half_side = (TAU / 128.0).sin();
    assert_span(&floor(), &posed(&regular(64), (TAU / 128.0).cos() * DVec2::Y, 0.0), 0.02, [-half_side, half_side]);
}

#[test]
fn a_custom_shape_rests_on_both_ends_of_its_straight_side() {
    for angle in [0.0, 1e-9, -1e-3] {
        assert_span(&floor(), &posed(&Shape::custom(Dome).unwrap(), -0.002 * DVec2::Y, angle), 0.01, [-1.0, 1.0]);
    }
}

#[test]
fn a_rounded_off_hull_has_its_centre_of_mass_over_the_manifold_on_each_stable_side() {
    let (mut random, mut poses) = (Random(12), 0);
    for _ in 0..300 {
        let (turn, count) = (direction(random.angle()), 3 + random.below(60));
        let outline = outlines::ellipse(&mut random, count);
        let body = hull(outline.into_iter().map(|point| in_single_precision(turn.rotate(point))));
        let points = corners(&body);
        let sides = || points.iter().copied().zip(points.iter().copied().cycle().skip(1));
        let area: f64 = sides().map(|(from, to)| from.perp_dot(to)).sum();
        let centre = sides().map(|(from, to)| from.perp_dot(to) * (from + to)).sum::<DVec2>() / (3.0 * area);
        for (from, to) in sides() {
            let along = area.signum() * (to - from).normalize();
            if (from - centre).dot(along) * (to - centre).dot(along) > -1e-6 {
                continue;
            }
            let height = along.perp_dot(centre - from) - 1e-4;
            let angle = -along.to_angle();
            let body = posed(&body, height * DVec2::Y - direction(angle).rotate(centre), angle);
            for [low, high] in spans(&floor(), &body, random.pick(&[0.0, 0.002, 0.02])) {
                assert!(low < 0.0 && high > 0.0, "{low} {high} {body:?}");
            }
            poses += 1;
        }
    }
    assert!(poses > 600, "{poses}");
}

#[test]
fn every_kind_of_shape_keeps_its_points_and_ids_as_it_rocks() {
    let (mut random, block) = (Random(13), Shape::cuboid([2.0, 1.0]).unwrap());
    let kinked = Shape::polygon(&[[-1.0, 0.0], [-0.5, -1e-16], [1.0, 0.0], [1.0, 1.0], [-1.0, 1.0]]).unwrap();
    let kinds = [
        (block.clone(), 2),
        (block.clone().rounded(0.2).unwrap(), 2),
        (kinked.clone().rounded(0.2).unwrap(), 2),
        (kinked, 2),
        (regular(7), 2),
        (regular(64), 2),
        (Shape::capsule([-1.0, 0.0], [1.0, 0.0], 0.3).unwrap(), 2),
        (Shape::custom(Dome).unwrap(), 2),
        (Shape::circle(0.5).unwrap(), 1),
        (Shape::ellipse([1.0, 0.5]).unwrap(), 1),
    ];
    for (kind, (body, count)) in kinds.iter().enumerate() {
        let height = -body.support([0.0, -1.0]).unwrap()[1] - 0.001;
        for support in
            [floor(), posed(&block, -0.5 * DVec2::Y, 0.0), posed(body, DVec2::NEG_Y * (height + 0.001), TAU / 2.0)]
        {
            for is_body_first in [false, true] {
                let mut first: Option<Contact> = None;
                for _ in 0..30 {
                    let body = posed(body, height * DVec2::Y + random.point(1e-9), random.between(-1e-9, 1e-9));
                    let [a, b] = if is_body_first { [&body, &support] } else { [&support, &body] };
                    let start = first.as_ref().filter(|_| random.one_in(2)).and_then(|first| first.features);
                    let touch = contact(a, b, 0.01, start).unwrap();
                    let first = first.get_or_insert_with(|| touch.clone());
                    assert_eq!(touch.points().len(), *count, "kind {kind}: {touch:?}");
                    for (now, then) in touch.points().iter().zip(first.points()) {
                        let moved = DVec2::from(now.point_a).distance(then.point_a.into());
                        assert!(now.id == then.id && moved < 1e-4, "kind {kind}: {touch:?} {first:?}");
                    }
                }
            }
        }
    }
}
