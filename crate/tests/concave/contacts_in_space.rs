//! Contact with meshes and parts in space.

use crate::Random;
use crate::models::{Model, at, placed, random_body, random_pose, vector};
use convex_lab::space::{Compound, Pose, Shape, Velocity};
use convex_lab::{ContactPoint, Impact, ImpactOptions, Options, Stop};
use glam::{DQuat, DVec3};
use std::collections::BTreeSet;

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

/// Bodies that are 1 high, with their middles at the origin.
fn walkers() -> [Compound; 3] {
    let capsule = Shape::capsule([0.0, -0.2, 0.0], [0.0, 0.2, 0.0], 0.3);
    [Shape::cuboid([0.8, 1.0, 0.8]), capsule, Shape::cylinder(0.4, 1.0)].map(|body| body.unwrap().into())
}

/// The impact of a body that moves by `step` over still ground, with a margin of 0.01.
fn cast(ground: &Compound, body: &Compound, step: DVec3, skips_parting: bool) -> Impact<3> {
    let velocity = Velocity { linear: step.into(), ..Velocity::default() };
    let options = ImpactOptions::until(1.0).margin(0.01).skip_parting(skips_parting);
    ground.time_of_impact(Velocity::default(), body, velocity, options).unwrap().result
}

#[test]
fn a_body_that_presses_on_a_flat_floor_hits_it_with_the_floors_normal() {
    for (floor, mut body) in floors().into_iter().flat_map(|floor| walkers().map(|body| (floor.clone(), body))) {
        for seed in 0..100 {
            let random = &mut Random(seed);
            body.set_pose(at(vector(random, 2.0).with_y(random.pick(&[0.501, 0.505]))));
            let hit = cast(&floor, &body, vector(random, 0.05).with_y(-0.05), seed % 4 > 0);
            assert_eq!(hit.time, Some(0.0), "seed {seed}");
            assert!(DVec3::Y.abs_diff_eq(hit.normal.unwrap().into(), 1e-6), "seed {seed}: {hit:?}");
        }
    }
}

#[test]
fn the_seams_of_a_ramp_in_single_precision_are_no_walls() {
    let turn = DQuat::from_xyzw(0.05, 0.1, 0.07, 1.0).normalize();
    let rounded = |point: DVec3| (turn * point).to_array().map(|value| f64::from(value as f32));
    let ramp = Model::sheet(16, |u, v| rounded(DVec3::new(8.0 * u - 4.0, 0.0, 8.0 * v - 4.0))).mesh();
    for (mut body, seed) in walkers().into_iter().flat_map(|body| (0..400).map(move |seed| (body.clone(), seed))) {
        let random = &mut Random(seed);
        let place = vector(random, 2.0).with_y(random.pick(&[0.49, 0.4999, 0.4999, 0.5, 0.501, 0.505]));
        body.set_pose(Pose::new((turn * place).into(), turn.to_array()).unwrap());
        let hit = cast(&ramp, &body, turn * vector(random, 1.0).with_y(0.0), true);
        assert_eq!(hit.stop, Stop::Converged, "seed {seed}");
        assert!(hit.normal.is_none_or(|normal| (turn * DVec3::Y).dot(normal.into()) > 0.999), "seed {seed}: {hit:?}");
    }
}

#[test]
fn a_box_meets_the_foot_of_a_slope_with_the_slopes_normal_and_a_wall_at_the_margin() {
    let [mut body, ..] = walkers();
    body.set_pose(at([-1.0, 0.501, 0.1]));
    let slope = Model::sheet(2, |u, v| [8.0 * u - 4.0, (6.0 * u - 3.0).max(0.0), 8.0 * v - 4.0]).mesh();
    let hit = cast(&slope, &body, DVec3::X, true);
    assert!(DVec3::new(-0.6, 0.8, 0.0).abs_diff_eq(hit.normal.unwrap().into(), 1e-9), "{hit:?}");
    // The box is 0.001 above the floor, and comes as near as that to the slope.
    assert!((hit.time.unwrap() - (0.6 - 0.0002 / 0.6)).abs() < 1e-8, "{hit:?}");

    let wall = Model::sheet(2, |u, v| [(8.0 * u - 4.0).min(0.0), (6.0 * u - 3.0).max(0.0), 8.0 * v - 4.0]).mesh();
    let hit = cast(&wall, &body, DVec3::X, true);
    assert!((hit.time.unwrap() - 0.59).abs() < 1e-9 && hit.normal.unwrap()[0] < -1.0 + 1e-9, "{hit:?}");
}

#[test]
fn a_sunk_body_meets_a_slope_with_the_slopes_normal_and_slides_up_it_no_deeper() {
    for (rise, cells) in [(0.02, 2), (0.25, 2), (1.0, 2), (0.02, 32), (0.25, 32)] {
        let slope = Model::sheet(cells, |u, v| [8.0 * u - 4.0, rise * (8.0 * u - 4.0).max(0.0), 8.0 * v - 4.0]).mesh();
        let up = DVec3::new(-rise, 1.0, 0.0).normalize();
        for (which, mut body) in walkers().into_iter().enumerate() {
            for sunk in [1e-9, 1e-6, 0.002] {
                let (mut place, case) = (DVec3::new(-1.0, 0.5 - sunk, 0.1), format!("{rise} {cells} {which} {sunk}"));
                for _ in 0..60 {
                    let mut step = DVec3::new(0.05, -0.01, 0.0);
                    for _ in 0..4 {
                        body.set_pose(at(place));
                        let hit = cast(&slope, &body, step, true);
                        place += hit.time.unwrap_or(1.0) * step;
                        let Some((time, normal)) = hit.time.zip(hit.normal.map(DVec3::from)) else { break };
                        assert!(normal.dot(up).max(normal.y) > 0.9999, "{case}: {hit:?}");
                        step = (1.0 - time) * step.reject_from_normalized(normal);
                    }
                }
                body.set_pose(at(place));
                let gap = checked_points(&slope, &body, 0.02)[0].gap;
                assert!(place.x > 0.4 && gap > -3.0 * sunk - 1e-7, "{case}: {place} with a gap of {gap}");
            }
        }
    }
}

#[test]
fn a_ball_that_drifts_across_a_shallow_valley_meets_the_far_sides_normal() {
    let valley = Model::sheet(8, |u, v| [8.0 * u - 4.0, (0.2 * u - 0.1).abs(), 8.0 * v - 4.0]).mesh();
    let mut hits = 0;
    for seed in 0..600 {
        let random = &mut Random(seed);
        let place = DVec3::new(-0.2, 0.409, 0.0) + vector(random, 1.0) * DVec3::new(0.1, 0.001, 2.0);
        let ball = placed(Shape::sphere(0.4).unwrap(), at(place)).into();
        let hit = cast(&valley, &ball, DVec3::new(1.1, random.between(-0.02, 0.02), random.between(-1.0, 1.0)), true);
        let Some(normal) = hit.normal else { continue };
        assert!(DVec3::new(-0.025, 1.0, 0.0).normalize().abs_diff_eq(normal.into(), 2e-3), "seed {seed}: {hit:?}");
        hits += 1;
    }
    assert!(hits > 500);
}

#[test]
fn a_point_on_a_seam_keeps_its_id() {
    let floor = Model::sheet(2, |u, v| [8.0 * u - 4.0, 0.0, 8.0 * v - 4.0]).mesh();
    for seed in 0..200 {
        let random = &mut Random(seed);
        let turn = DQuat::from_scaled_axis(vector(random, 1.0) * DVec3::new(0.02, 3.0, 0.02));
        let (place, mut body) = (vector(random, 0.5).with_y(0.5), walkers()[0].clone());
        let [before, after] = [0.0, 1e-9].map(|shift| {
            body.set_pose(Pose::new((place + shift * DVec3::X).into(), turn.to_array()).unwrap());
            checked_points(&floor, &body, 0.01).iter().map(|point| point.id).collect::<BTreeSet<_>>()
        });
        assert_eq!(before, after, "seed {seed}");
    }
}

#[test]
fn a_body_that_is_wedged_between_voxels_is_never_pushed_into_one() {
    let voxels = Model::voxels(&[[0, 1, 2], [1, 0, 2], [1, 0, 1]]);
    let mesh = voxels.mesh();
    for seed in 0..200 {
        let place = DVec3::new(1.24, 0.82, 2.17) + vector(&mut Random(seed), 0.02);
        let body = placed(Shape::cuboid([0.5; 3]).unwrap(), at(place)).into();
        let points = checked_points(&mesh, &body, 0.02);
        for point in &points {
            let beyond = DVec3::from(point.point_a) + 1e-3 * DVec3::from(point.normal);
            let is_in_ground = beyond.x > 1.001 && beyond.y < 0.9999 && beyond.y > 0.001;
            assert!(!is_in_ground, "seed {seed}: {point:?}");
        }
        assert!((checked_points(&body, &mesh, 0.02)[0].gap - points[0].gap).abs() < 1e-6, "seed {seed}");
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
