//! Contact with meshes and parts in space.

use crate::Random;
use crate::models::{Model, at, placed, random_body, random_pose, vector};
use convex_lab::space::{Compound, Pose, Shape};
use convex_lab::{ContactPoint, Options};
use glam::{DQuat, DVec3};

/// The contact points of two shapes, after checking what holds for any contact.
fn checked_points(a: &Compound, b: &Compound, margin: f64) -> Vec<ContactPoint<3>> {
    let found = a.contact(b, margin, None).unwrap();
    let points: Vec<_> = found.points.iter().map(|point| point.result).collect();
    let distance = a.query(b, Options::default(), None).unwrap().result.distance.unwrap();
    assert_eq!(points.is_empty(), distance > margin);
    for (index, point) in points.iter().enumerate() {
        let normal = DVec3::from(point.normal);
        assert!((normal.length() - 1.0).abs() < 1e-12 && (points[0].gap..=margin).contains(&point.gap), "{points:?}");
        assert!((DVec3::from(point.point_a) + point.gap * normal).abs_diff_eq(point.point_b.into(), 1e-9));
        assert!(points[..index].iter().all(|earlier| earlier.id != point.id), "{points:?}");
    }
    assert!(
        points.first().is_none_or(|first| (first.gap.max(0.0) - distance).abs() < 1e-6 && first.normal == found.normal)
    );
    points
}

/// A move of B that leaves none of the gaps negative.
fn push_out(points: &[ContactPoint<3>]) -> DVec3 {
    points.iter().cycle().take(30 * points.len()).fold(DVec3::ZERO, |push, point| {
        let normal = DVec3::from(point.normal);
        push + normal * (1e-6 - point.gap - push.dot(normal)).max(0.0)
    })
}

/// A flat floor at y = 0 as an open mesh, as the top of a closed one, as separate triangles and as tiles.
fn floors() -> [Compound; 4] {
    let sheet = Model::terrain(16, 4.0, 0.0, &mut Random(0)).scrambled(&mut Random(1));
    let tile = |index: u32| {
        let (x, z) = (f64::from(index % 16) / 2.0 - 4.0, f64::from(index / 16) / 2.0 - 4.0);
        Shape::hull(&Model::cuboid([x, -1.0, z], [x + 0.5, 0.0, z + 0.5]).vertices).unwrap()
    };
    [
        sheet.mesh(),
        Model::cuboid([-4.0, -1.0, -4.0], [4.0, 0.0, 4.0]).mesh(),
        Compound::new(sheet.shapes(Pose::IDENTITY)).unwrap(),
        Compound::new((0..256).map(tile).collect()).unwrap(),
    ]
}

#[test]
fn a_body_on_a_flat_floor_of_many_parts_meets_no_seam() {
    let lying = Shape::capsule([-0.6, 0.0, 0.0], [0.6, 0.0, 0.0], 0.5).unwrap();
    let bodies = [
        (Compound::from(Shape::cuboid([1.0; 3]).unwrap()), 4),
        (Model::cuboid([-0.5; 3], [0.5; 3]).mesh(), 4),
        (Shape::sphere(0.5).unwrap().into(), 1),
        (lying.into(), 2),
        (Shape::cylinder(0.6, 1.0).unwrap().into(), 4),
    ];
    for (kind, mut floor) in floors().into_iter().enumerate() {
        for (which, (body, count)) in bodies.iter().enumerate() {
            for seed in 0..40 {
                let (random, mut body) = (&mut Random(seed), body.clone());
                let frame = if seed % 2 == 0 { Pose::IDENTITY } else { random_pose(random, 10.0) };
                // Half of the places are on the seams, or nearer to them than the body is deep.
                let mut slide = || random.pick(&[0.0, 0.5]) + random.pick(&[0.0, 1e-9, 0.004, 0.21]);
                let (x, z, gap) = (slide(), slide(), random.pick(&[-0.05, -0.01, 0.0, 0.005]));
                let (heading, tilt) = (random.pick(&[0.0, 0.0, 0.3]), random.pick(&[0.0, 0.0, 0.004]));
                let turn = DQuat::from_array(frame.rotation());
                let lean = turn * DQuat::from_rotation_y(heading) * DQuat::from_rotation_z(tilt);
                floor.set_pose(frame);
                body.set_pose(Pose::new(frame.apply([x, 0.5 + gap, z]), lean.to_array()).unwrap());
                for (points, up) in
                    [(checked_points(&floor, &body, 0.02), 1.0), (checked_points(&body, &floor, 0.02), -1.0)]
                {
                    let case = format!("floor {kind}, body {which}, seed {seed}: {points:?}");
                    assert!(
                        points.iter().all(|point| (turn * DVec3::Y * up).abs_diff_eq(point.normal.into(), 1e-6)),
                        "{case}"
                    );
                    assert!(points.iter().all(|point| (point.gap - gap).abs() <= 0.7 * tilt + 1e-9), "{case}");
                    assert_eq!(points.len(), *count, "{case}");
                    let middle = points.iter().map(|point| DVec3::from(point.point_a)).sum::<DVec3>() / *count as f64;
                    assert!(middle.distance(frame.apply([x, 0.0, z]).into()) < 0.15, "{case}");
                }
            }
        }
    }
}

#[test]
fn a_ball_in_a_corner_gets_one_point_from_each_wall() {
    let wall =
        |axis: usize| Model::sheet(8, |u, v| [0, 1, 2].map(|each| [0.0, 4.0 * u, 4.0 * v][(each + 3 - axis) % 3]));
    let block = |axis: usize| Model::cuboid([-1.0; 3], [0, 1, 2].map(|each| if each == axis { 0.0 } else { 4.0 }));
    let rooms = [
        wall(0).and(wall(1)).and(wall(2)).mesh(),
        block(0).and(block(1)).and(block(2)).mesh(),
        Compound::new([0, 1, 2].map(|axis| Shape::hull(&block(axis).vertices).unwrap()).into()).unwrap(),
    ];
    for room in rooms {
        for centre in [[0.5; 3], [0.49, 0.51, 0.45], [0.3, 0.2, 0.1]] {
            let points = checked_points(&room, &placed(Shape::sphere(0.5).unwrap(), at(centre)).into(), 0.02);
            assert_eq!(points.len(), 3, "{points:?}");
            for (axis, height) in centre.into_iter().enumerate() {
                let from_wall = points.iter().find(|point| point.normal[axis] > 1.0 - 1e-12).unwrap();
                assert!((from_wall.gap - (height - 0.5)).abs() < 1e-12);
            }
        }
    }
}

#[test]
fn a_deeply_sunk_body_is_given_its_depth_below_the_floor() {
    let capsule = Shape::capsule([0.0, -0.7, 0.0], [0.0, 0.7, 0.0], 0.3).unwrap();
    for floor in floors() {
        for (seed, depth) in (0..).zip([0.2, 0.35, 0.6, 0.9].repeat(6)) {
            let place = vector(&mut Random(seed), if seed < 4 { 0.0 } else { 1.0 }).with_y(1.0 - depth);
            let points = checked_points(&floor, &placed(capsule.clone(), at(place)).into(), 0.0);
            assert_eq!(points.len(), 1, "{points:?}");
            assert!(points[0].normal[1] > 1.0 - 1e-12 && (points[0].gap + depth).abs() < 1e-9, "{points:?}");
        }
    }
}

#[test]
fn a_body_wedged_in_a_slot_is_pushed_by_both_walls() {
    let slot =
        Model::cuboid([-2.0, -5.0, -5.0], [-0.5, 5.0, 5.0]).and(Model::cuboid([0.5, -5.0, -5.0], [2.0, 5.0, 5.0]));
    let points = checked_points(&slot.mesh(), &Shape::sphere(0.51).unwrap().into(), 0.0);
    let mut sides: Vec<_> = points.iter().map(|point| (point.normal[0], (point.gap * 1e6).round())).collect();
    sides.sort_by(|first, second| first.0.total_cmp(&second.0));
    assert_eq!(sides, [(-1.0, -1e4), (1.0, -1e4)]);
}

#[test]
fn a_body_anywhere_in_a_closed_mesh_is_pushed_out() {
    let mut overlaps = 0;
    for model in [Model::torus(14), Model::lumpy_ball(14)] {
        let mesh = model.mesh();
        for seed in 0..100 {
            let random = &mut Random(seed);
            let size = random.between(0.1, 0.6);
            let (shape, start) = (random_body(random, size), random_pose(random, 2.0));
            let mut position = DVec3::from(start.position());
            for round in 0.. {
                let body = placed(shape.clone(), Pose::new(position.into(), start.rotation()).unwrap()).into();
                let is_body_first = seed % 2 == 0;
                let points =
                    if is_body_first { checked_points(&body, &mesh, 0.0) } else { checked_points(&mesh, &body, 0.0) };
                if points.is_empty() {
                    break;
                }
                assert!(round < 10, "seed {seed} is stuck: {points:?}");
                overlaps += usize::from(round == 0);
                position += push_out(&points) * if is_body_first { -1.0 } else { 1.0 };
            }
            assert!(!model.surrounds(position) && position.distance(start.position().into()) < 3.0, "seed {seed}");
        }
    }
    assert!(overlaps > 100, "{overlaps} overlaps");
}

#[test]
fn a_body_that_is_sunk_in_rough_ground_comes_out_on_top() {
    for seed in 0..200 {
        let random = &mut Random(seed);
        let count = random.pick(&[8, 30]);
        let model = Model::terrain(count, 4.0, 2.0 / f64::from(count), random);
        let (ground, shape, turn) = (model.mesh(), random_body(random, 0.7), random_pose(random, 0.0).rotation());
        let mut position = vector(random, 1.5);
        position.y = model.height_at(position).max(0.0) + random.between(0.2, 0.6);
        for round in 0.. {
            let body = placed(shape.clone(), Pose::new(position.into(), turn).unwrap()).into();
            let points = checked_points(&ground, &body, 0.0);
            if points.is_empty() {
                break;
            }
            assert!(round < 10, "seed {seed} is stuck: {points:?}");
            position += push_out(&points);
        }
        assert!(position.y > model.height_at(position), "seed {seed} fell through");
    }
}
