//! Manifolds that a body can rest on: they span what is within the margin, and hold still while the body rocks.

use crate::Random;
use crate::cases::solids::{Cloud, cone, cuboid, point, prism, random_cloud, ring, rotation, stretched, turned};
use crate::cases::{corners, hull};
use convex_lab::space::{Pose, Shape, Support, contact, query};
use convex_lab::{Contact, Options};
use glam::{DQuat, DVec2, DVec3, Vec3Swizzles, dvec3};
use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI};

fn posed(shape: &Shape, position: DVec3, turn: DQuat) -> Shape {
    let mut shape = shape.clone();
    shape.set_pose(Pose::new(position.into(), turn.into()).unwrap());
    shape
}

/// A floor whose top is at y = 0.
fn floor() -> Shape {
    posed(&Shape::cuboid([40.0, 2.0, 40.0]).unwrap(), DVec3::NEG_Y, DQuat::IDENTITY)
}

/// The position at which `shape`, once turned, has its lowest point at y = -`depth`.
fn sunk(shape: &Shape, turn: DQuat, depth: f64) -> DVec3 {
    (-posed(shape, DVec3::ZERO, turn).support([0.0, -1.0, 0.0]).unwrap()[1] - depth) * DVec3::Y
}

/// The hull of `cloud` as an STL file has it: turned, and then rounded to single precision.
fn mesh(cloud: Cloud, turn: DQuat) -> Shape {
    hull(&turned(cloud, turn).into_iter().map(|point| point.map(|value| f64::from(value as f32))).collect::<Cloud>())
}

/// The contact points on `body`, with it as B and then as A.
fn points_on(body: &Shape, support: &Shape, margin: f64) -> [Cloud; 2] {
    let [as_b, as_a] = [[support, body], [body, support]].map(|[a, b]| contact(a, b, margin, None).unwrap());
    [
        as_b.points().iter().map(|point| point.point_b.into()).collect(),
        as_a.points().iter().map(|point| point.point_a.into()).collect(),
    ]
}

#[track_caller]
fn assert_points(body: &Shape, support: &Shape, margin: f64, expected: &[DVec3]) {
    for points in points_on(body, support, margin) {
        let is_found = |wanted: &DVec3| points.iter().any(|point| point.distance(*wanted) < 1e-5);
        assert!(points.len() == expected.len() && expected.iter().all(is_found), "{points:?}");
    }
}

/// Whether `centre` is strictly inside the hull of `points`, as seen from above.
fn surround(points: &[DVec3], centre: DVec3) -> bool {
    let offsets: Vec<DVec2> = points.iter().map(|&point| (point - centre).xz()).collect();
    offsets.len() > 2 && offsets.iter().all(|from| offsets.iter().any(|&to| from.perp_dot(to) > 0.0))
}

/// A cone with a base of radius 1 at y = 0, and its tip at y = 2.
struct Cone;

impl Support for Cone {
    fn support(&self, direction: [f64; 3]) -> [f64; 3] {
        let (direction, tip) = (DVec3::from(direction), 2.0 * DVec3::Y);
        let rim = direction.with_y(0.0).normalize_or_zero();
        if tip.dot(direction) > rim.dot(direction) { tip.into() } else { rim.into() }
    }
}

/// The turn that lays [`Cone`] on its side, with its tip towards +x.
fn cone_on_its_side() -> DQuat {
    DQuat::from_rotation_z(-FRAC_PI_2 - 0.5f64.atan())
}

#[test]
fn a_base_with_a_slight_kink_is_spanned_as_far_as_the_margin_reaches() {
    let profile = [[0.0, 0.0], [0.5, 0.0], [2.0, 0.002], [2.0, 1.0], [0.0, 1.0]];
    let extruded = |profile: &[[f64; 2]]| -> Cloud {
        profile.iter().flat_map(|&[x, y]| [dvec3(x, y, 0.0), dvec3(x, y, 1.0)]).collect()
    };
    let body = hull(&extruded(&profile));
    assert_points(&body, &floor(), 0.02, &extruded(&[profile[0], profile[2]]));
    assert_points(&body, &floor(), 0.001, &extruded(&profile[..2]));
}

#[test]
fn cylinders_side_by_side_touch_at_both_ends_of_their_common_length() {
    let (mut random, drum) = (Random(21), Shape::cylinder(1.0, 1.0).unwrap());
    for round in 0..100 {
        let (turn, rise) =
            if round == 0 { (DQuat::IDENTITY, 0.0) } else { (rotation(&mut random), random.pick(&[0.0, 0.3])) };
        let spin = DQuat::from_rotation_y(f64::from(round));
        let other = posed(&drum, turn * dvec3(1.999, rise, 0.0), turn * spin);
        let ends = [rise - 0.5, 0.5].map(|y| turn * dvec3(1.0, y, 0.0));
        assert_points(&posed(&drum, DVec3::ZERO, turn), &other, random.pick(&[0.0, 0.01]), &ends);
    }
}

#[test]
fn a_cylinder_along_an_edge_touches_at_both_ends_of_their_common_length() {
    let (mut random, drum) = (Random(22), Shape::cylinder(1.0, 1.0).unwrap());
    for round in 0..100 {
        let (turn, length) =
            if round == 0 { (DQuat::IDENTITY, 3.0) } else { (rotation(&mut random), random.pick(&[0.6, 1.0, 3.0])) };
        let (block, lean) = (Shape::cuboid([1.0, length, 1.0]).unwrap(), FRAC_PI_4 + random.between(-0.7, 0.7));
        let lean = DQuat::from_rotation_y(lean);
        let block = posed(&block, turn * (0.999 * DVec3::X + lean * dvec3(0.5, 0.0, 0.5)), turn * lean);
        let ends = [-0.5, 0.5].map(|y| turn * dvec3(1.0, y * length.min(1.0), 0.0));
        assert_points(&posed(&drum, DVec3::ZERO, turn), &block, random.pick(&[0.0, 0.01]), &ends);
    }
}

#[test]
fn a_cone_given_by_its_support_function_rests_on_its_base_and_on_its_side() {
    let cone = Shape::custom(Cone).unwrap();
    for tilt in [0.0, 1e-9, 1e-5, 2e-3] {
        for points in points_on(&posed(&cone, -0.001 * DVec3::Y, DQuat::from_rotation_x(tilt)), &floor(), 0.01) {
            assert!(
                points.len() == 4 && points.iter().all(|point| (point.xz().length() - 1.0).abs() < 1e-4),
                "{points:?}"
            );
            assert!([DVec3::X, DVec3::NEG_X, DVec3::Z, DVec3::NEG_Z].iter().all(|&way| surround(&points, 0.4 * way)));
        }
    }
    let (turn, position) = (cone_on_its_side(), sunk(&cone, cone_on_its_side(), 0.001));
    let ends = [DVec3::X, 2.0 * DVec3::Y].map(|end| position + turn * end);
    assert_points(&posed(&cone, position, turn), &floor(), 0.01, &ends);
}

/// The centre of mass of a polytope of even density.
fn centre_of_mass(shape: &Shape) -> DVec3 {
    let (points, mut moment, mut volume) = (corners(shape), DVec3::ZERO, 0.0);
    for face in shape.faces() {
        for side in face[1..].windows(2) {
            let [a, b, c] = [face[0], side[0], side[1]].map(|corner| points[corner as usize]);
            moment += a.dot(b.cross(c)) * (a + b + c) / 4.0;
            volume += a.dot(b.cross(c));
        }
    }
    moment / volume
}

#[test]
fn a_rounded_off_hull_has_its_centre_of_mass_over_the_manifold_on_each_stable_face() {
    let (mut random, mut poses) = (Random(23), 0);
    for round in 0..120 {
        let cloud = match round % 4 {
            0 => prism(3 + random.below(40)),
            1 => cone(3 + random.below(40)),
            // Bevels and dents leave many faces that are nearly one.
            2 => (0..6).flat_map(|_| cuboid(DVec3::ONE)).map(|corner| corner + point(&mut random, 0.01)).collect(),
            _ => random_cloud(&mut random, 120),
        };
        let cloud = stretched(cloud, DVec3::ONE + point(&mut random, 0.7));
        let (exact, turn) = (hull(&cloud), rotation(&mut random));
        let (body, points, centre) = (mesh(cloud, turn), corners(&exact), centre_of_mass(&exact));
        for face in exact.faces() {
            let face: Cloud = face.iter().map(|&corner| points[corner as usize] - centre).collect();
            let outward = face[1..].windows(2).map(|side| (side[0] - face[0]).cross(side[1] - face[0])).sum::<DVec3>();
            let down =
                DQuat::from_rotation_y(random.angle()) * DQuat::from_rotation_arc(outward.normalize(), DVec3::NEG_Y);
            let face = turned(face, down);
            if ![DVec3::X, DVec3::NEG_X, DVec3::Z, DVec3::NEG_Z].iter().all(|&way| surround(&face, 1e-4 * way)) {
                continue;
            }
            let position = sunk(&body, down * turn.inverse(), 1e-4);
            let margin = random.pick(&[0.0, 0.002, 0.02]);
            for points in points_on(&posed(&body, position, down * turn.inverse()), &floor(), margin) {
                assert!(surround(&points, down * centre), "round {round}, margin {margin}: {points:?}");
            }
            poses += 1;
        }
    }
    assert!(poses > 800, "{poses}");
}

#[test]
fn the_points_also_surround_the_place_where_a_mesh_has_most_of_its_vertices() {
    let level_ring = |sides| turned(ring(sides, 0.0), DQuat::from_rotation_x(FRAC_PI_2)).into_iter();
    for step in 0..24 {
        // A disc with a finely meshed knob above its rim.
        let knob = DQuat::from_rotation_y(f64::from(step) * PI / 12.0) * dvec3(0.93, 1.0, 0.0);
        let body = hull(&level_ring(24).chain(level_ring(400).map(|point| knob + 0.01 * point)).collect::<Cloud>());
        let mean = corners(&body).iter().sum::<DVec3>() / corners(&body).len() as f64;
        for points in points_on(&body, &floor(), 0.001) {
            assert!(surround(&points, mean) && surround(&points, centre_of_mass(&body)), "{step}: {points:?}");
        }
    }
}

#[test]
fn a_box_on_a_box_has_four_points_at_any_scale() {
    for size in [1e-200, 1e-30, 1.0, 1e25] {
        let block = Shape::cuboid([size; 3]).unwrap();
        let above = posed(&block, size * dvec3(0.1, 0.99, 0.2), DQuat::IDENTITY);
        assert_eq!(contact(&block, &above, 0.0, None).unwrap().points().len(), 4, "{size}");
    }
}

/// Checks that the manifold has `count` points, which keep their places and ids while `body` rocks about its pose.
fn check_rocking(name: &str, support: &Shape, body: &Shape, (position, turn): (DVec3, DQuat), count: usize) {
    let mut random = Random(24);
    for (is_body_first, angle) in [(false, 1e-9), (true, 1e-9), (false, 1e-13), (true, 3e-8)] {
        let mut first: Option<Contact<3>> = None;
        for _ in 0..30 {
            let rock = DQuat::from_scaled_axis(point(&mut random, angle));
            let body = posed(body, position + point(&mut random, angle), rock * turn);
            let [a, b] = if is_body_first { [&body, support] } else { [support, &body] };
            let start = first.as_ref().filter(|_| random.one_in(2)).and_then(|first| first.features);
            let touch = contact(a, b, 0.01, start).unwrap();
            let first = first.get_or_insert_with(|| touch.clone());
            assert_eq!(touch.points().len(), count, "{name}, {angle}: {touch:?}");
            for now in touch.points() {
                let mut same = first.points().iter().filter(|then| then.id == now.id);
                let moved = same.next().map(|then| DVec3::from(now.point_a).distance(then.point_a.into()));
                let is_kept = moved.is_some_and(|moved| moved < 1e-3) && same.next().is_none();
                assert!(is_kept, "{name}, {angle}: {touch:?} {first:?}");
            }
        }
    }
}

#[test]
fn every_kind_of_shape_keeps_its_points_and_ids_as_it_rocks() {
    let (upright, over, file_turn) = (DQuat::IDENTITY, DQuat::from_rotation_x(FRAC_PI_2), rotation(&mut Random(25)));
    let (block, drum) = (Shape::cuboid([1.0, 1.5, 0.8]).unwrap(), Shape::cylinder(1.0, 1.0).unwrap());
    let on_flank = |sides: f64| DQuat::from_rotation_z(PI / sides - FRAC_PI_2);
    let kinds = [
        ("box", block.clone(), upright, 4),
        ("rounded box", block.clone().rounded(0.2).unwrap(), upright, 4),
        ("standing cylinder", drum.clone(), upright, 4),
        ("lying cylinder", drum.clone(), over, 2),
        ("rounded cylinder", drum.rounded(0.1).unwrap(), upright, 4),
        ("prism of 3", hull(&prism(3)), over, 3),
        ("prism of 5", hull(&prism(5)), over, 4),
        ("prism of 6", hull(&prism(6)), over, 4),
        ("prism of 32", hull(&prism(32)), over, 4),
        ("prism of 500", hull(&prism(500)), over, 4),
        ("lying prism of 8", hull(&prism(8)), on_flank(8.0), 4),
        ("lying prism of 100", hull(&prism(100)), on_flank(100.0), 4),
        ("mesh of a box", mesh(cuboid(DVec3::ONE), file_turn), file_turn.inverse(), 4),
        ("mesh of a prism", mesh(prism(24), file_turn), over * file_turn.inverse(), 4),
        ("standing cone", Shape::custom(Cone).unwrap(), upright, 4),
        ("lying cone", Shape::custom(Cone).unwrap(), cone_on_its_side(), 2),
        ("capsule", Shape::capsule([-1.0, 0.0, 0.0], [1.0, 0.0, 0.0], 0.3).unwrap(), upright, 2),
        ("sphere", Shape::sphere(0.5).unwrap(), upright, 1),
        ("ellipsoid", Shape::ellipsoid([1.0, 0.5, 0.7]).unwrap(), upright, 1),
    ];
    for (name, body, turn, count) in kinds {
        let pose = (sunk(&body, turn, 0.001), turn);
        check_rocking(name, &floor(), &body, pose, count);
        // Half a turn about x puts the same part of a copy underneath.
        let copy = posed(&body, -sunk(&body, turn, 0.0), DQuat::from_rotation_x(PI) * turn);
        check_rocking(&format!("{name} on its like"), &copy, &body, pose, count);
    }
    let on_edge = DQuat::from_rotation_x(0.6);
    check_rocking("box on an edge", &floor(), &block, (sunk(&block, on_edge, 0.001), on_edge), 2);
}

#[test]
fn nearly_aligned_shapes_have_distinct_points_on_both_surfaces() {
    let mut random = Random(26);
    for round in 0..600 {
        let [a, b] = [0; 2].map(|_| {
            let shape = match random.below(6) {
                0 => Shape::cylinder(0.8, 1.0).unwrap(),
                1 => Shape::custom(Cone).unwrap(),
                2 => Shape::capsule([-1.0, 0.0, 0.0], [1.0, 0.0, 0.0], 0.3).unwrap(),
                3 => hull(&random_cloud(&mut random, 300)),
                4 => hull(&cuboid(DVec3::ONE)),
                _ => mesh(prism(3 + random.below(40)), DQuat::IDENTITY),
            };
            let shape = if random.one_in(2) { shape.rounded(0.1).unwrap() } else { shape };
            let turns =
                [DQuat::IDENTITY, DQuat::from_rotation_x(FRAC_PI_2), DQuat::from_rotation_x(PI), cone_on_its_side()];
            let tilt = random.pick(&[0.0, 1e-7, 1e-3, 0.05]);
            (shape, DQuat::from_scaled_axis(tilt * point(&mut random, 1.0)) * random.pick(&turns))
        });
        let top = posed(&a.0, DVec3::ZERO, a.1).support([0.0, 1.0, 0.0]).unwrap()[1];
        let position = sunk(&b.0, b.1, 0.002) + point(&mut random, 0.5).with_y(top);
        let (a, b) = (posed(&a.0, DVec3::ZERO, a.1), posed(&b.0, position, b.1));
        let margin = random.pick(&[0.02, 0.5]);
        let touch = contact(&a, &b, margin, None).unwrap();
        let off = |shape: &Shape, point: [f64; 3]| {
            let found = query(shape, &hull(&[point.into()]), Options::default()).unwrap();
            found.distance.unwrap() + found.depth.unwrap()
        };
        for (place, point) in touch.points().iter().enumerate() {
            let off = off(&a, point.point_a).max(off(&b, point.point_b));
            assert!(off < 1e-5 && point.gap <= margin, "round {round}, {off}: {touch:?}");
            assert!(touch.points()[..place].iter().all(|earlier| earlier.id != point.id), "round {round}: {touch:?}");
        }
    }
}
