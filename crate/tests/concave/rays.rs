//! Rays, against closed forms and against every triangle.

use crate::Random;
use crate::models::{Model, placed, random_pose, vector};
use convex_lab::space::{self, Pose};
use convex_lab::{Compound, Region, Shape, ray_cast};
use glam::{DQuat, DVec2, DVec3};

const ENDLESS: f64 = f64::INFINITY;

/// Where a ray with a unit direction is inside a solid, as the distance and normal of its entry and the distance of its exit.
type Span = Option<(f64, DVec3, f64)>;
/// A solid's span for a ray's origin and direction.
type ClosedForm<'a> = &'a dyn Fn(DVec3, DVec3) -> Span;

/// The span of the solid in which `point * scale` has at most unit length. A scale of zero makes it endless on that axis.
fn quadric(origin: DVec3, direction: DVec3, scale: DVec3) -> Span {
    let (from, along) = (origin * scale, direction * scale);
    let middle = -from.dot(along) / along.length_squared();
    let half = ((1.0 - (from + middle * along).length_squared()) / along.length_squared()).sqrt();
    (half >= 0.0).then(|| (middle - half, ((from + (middle - half) * along) * scale).normalize(), middle + half))
}

fn slab(origin: DVec3, direction: DVec3, axis: usize, half: f64) -> Span {
    quadric(origin, direction, DVec3::AXES[axis] / half).or_else(|| unreachable!("a random ray crosses any slab"))
}

fn common(first: Span, second: Span) -> Span {
    let (first, second) = (first?, second?);
    let (later, exit) = (if first.0 > second.0 { first } else { second }, first.2.min(second.2));
    (later.0 <= exit).then_some((later.0, later.1, exit))
}

/// Compares a hit, as its distance and normal, with a span. Counts misses, starts inside and other hits.
fn compare(found: Option<(f64, DVec3)>, span: Span, direction: DVec3, counts: &mut [u32; 3]) {
    match (found, span.filter(|span| span.2 >= 0.0)) {
        (None, None) => counts[0] += 1,
        (Some((0.0, normal)), Some((..=0.0, ..))) if normal.abs_diff_eq(-direction, 1e-12) => counts[1] += 1,
        (Some((distance, normal)), Some((entry, expected, _)))
            if (distance - entry).abs() < 1e-9 && normal.abs_diff_eq(expected, 1e-9) =>
        {
            counts[2] += 1;
        }
        both => panic!("{both:?}"),
    }
}

#[test]
fn rays_at_solids_match_closed_forms() {
    let radii = DVec3::new(2.0, 1.0, 1.5);
    let kinds: [(space::Shape, ClosedForm); 4] = [
        (space::Shape::sphere(1.5).unwrap(), &|o, d| quadric(o, d, DVec3::splat(1.0 / 1.5))),
        (space::Shape::ellipsoid(radii.into()).unwrap(), &|o, d| quadric(o, d, radii.recip())),
        (space::Shape::cylinder(1.0, 3.0).unwrap(), &|o, d| common(quadric(o, d, 1.0 - DVec3::Y), slab(o, d, 1, 1.5))),
        (space::Shape::cuboid((2.0 * radii).into()).unwrap(), &|o, d| {
            (0..3).map(|axis| slab(o, d, axis, radii[axis])).reduce(common).unwrap()
        }),
    ];
    for (shape, closed_form) in kinds {
        let mut counts = [0; 3];
        for seed in 0..600 {
            let random = &mut Random(seed);
            let (origin, pose) = (vector(random, 3.0), random_pose(random, 5.0));
            let (direction, turn) = ((vector(random, 2.5) - origin).normalize(), DQuat::from_array(pose.rotation()));
            let long = turn * direction * random.magnitude(-3.0, 3.0);
            let hit = space::ray_cast(&placed(shape.clone(), pose), pose.apply(origin.into()), long.into(), ENDLESS);
            let found = hit.unwrap().map(|hit| (hit.distance, turn.inverse() * DVec3::from(hit.normal)));
            compare(found, closed_form(origin, direction), direction, &mut counts);
        }
        assert!(counts.iter().all(|&count| count > 10), "{counts:?}");
    }
}

#[test]
fn rays_in_the_plane_match_closed_forms_at_any_scale() {
    for scale in [1.0, 1e-100, 1e20] {
        let kinds: [(Shape, ClosedForm); 3] = [
            (Shape::circle(1.5 * scale).unwrap(), &|o, d| quadric(o, d, DVec3::splat(1.0 / 1.5))),
            (Shape::ellipse([2.0 * scale, scale]).unwrap(), &|o, d| quadric(o, d, DVec3::new(0.5, 1.0, 0.0))),
            (Shape::cuboid([4.0 * scale, 2.0 * scale]).unwrap(), &|o, d| {
                common(slab(o, d, 0, 2.0), slab(o, d, 1, 1.0))
            }),
        ];
        for (shape, closed_form) in kinds {
            let mut counts = [0; 3];
            for seed in 0..400 {
                let random = &mut Random(seed);
                let origin = random.point(3.0);
                let direction = (random.point(3.0) - origin).normalize().extend(0.0);
                let hit = ray_cast(&shape, (scale * origin).into(), direction.truncate().into(), ENDLESS).unwrap();
                let found = hit.map(|hit| (hit.distance / scale, DVec2::from(hit.normal).extend(0.0)));
                compare(found, closed_form(origin.extend(0.0), direction), direction, &mut counts);
            }
            assert!(counts.iter().all(|&count| count > 10), "{counts:?}");
        }
    }
}

#[test]
fn a_graze_is_a_hit_and_max_distance_is_a_length() {
    let square = Shape::cuboid([2.0, 2.0]).unwrap();
    let distance =
        |origin, direction, most| ray_cast(&square, origin, direction, most).unwrap().map(|hit| hit.distance);
    assert_eq!(distance([-5.0, 1.0], [1.0, 0.0], ENDLESS), Some(4.0));
    assert_eq!(distance([-5.0, 1.0 + 1e-9], [1.0, 0.0], ENDLESS), None);
    assert!(distance([-4.0, -2.0], [1.0, 1.0], ENDLESS).is_some_and(|found| (found - 18f64.sqrt()).abs() < 1e-12));
    assert_eq!(distance([-5.0, 0.0], [100.0, 0.0], 4.0), Some(4.0));
    assert_eq!(distance([-5.0, 0.0], [100.0, 0.0], 3.999), None);
    assert_eq!(distance([1.0, 0.0], [1.0, 0.0], 0.0), Some(0.0));
    for (origin, direction, most) in
        [([f64::NAN, 0.0], [1.0, 0.0], 1.0), ([0.0; 2], [0.0; 2], 1.0), ([0.0; 2], [1.0; 2], -1.0)]
    {
        assert!(ray_cast(&square, origin, direction, most).is_err());
    }
}

#[test]
fn a_ray_that_starts_at_an_earlier_hit_starts_on_the_shape() {
    let mut square = Shape::cuboid([2.0, 2.0]).unwrap();
    for turn in 0..60 {
        square.set_pose(convex_lab::Pose::new([3.0, 4.0], 0.1 * f64::from(turn)).unwrap());
        let hit = ray_cast(&square, [3.0, 9.0], [0.0, -1.0], ENDLESS).unwrap().unwrap();
        assert_eq!(ray_cast(&square, hit.point, [0.0, 1.0], ENDLESS).unwrap().map(|hit| hit.distance), Some(0.0));
    }
}

#[test]
fn a_ray_at_a_mesh_meets_the_first_of_all_its_triangles() {
    let (model, mut counts) = (Model::torus(9), [0; 3]);
    let random = &mut Random(2);
    let (mut mesh, pose) = (model.clone().scrambled(random).mesh(), random_pose(random, 4.0));
    mesh.set_pose(pose);
    let (triangles, turn) = (model.shapes(pose), DQuat::from_array(pose.rotation()));
    for _ in 0..300 {
        let local = vector(random, 2.5);
        let (origin, direction) = (pose.apply(local.into()), turn * (vector(random, 2.0) - local).normalize());
        let cast = |triangle| space::ray_cast(triangle, origin, direction.into(), ENDLESS).unwrap();
        let first = triangles.iter().filter_map(cast).min_by(|p, q| p.distance.total_cmp(&q.distance));
        let span =
            first.map(|hit| (if model.surrounds(local) { 0.0 } else { hit.distance }, hit.normal.into(), ENDLESS));
        let hit = mesh.ray_cast(origin, direction.into(), ENDLESS).unwrap();
        compare(hit.map(|hit| (hit.distance, hit.normal.into())), span, direction, &mut counts);
        assert!(hit.is_none_or(|hit| hit.distance == 0.0 || cast(&triangles[hit.part]).is_some()));
    }
    assert!(counts.iter().all(|&count| count > 20), "{counts:?}");
}

#[test]
fn no_ray_slips_through_a_shared_edge_or_vertex() {
    let random = &mut Random(4);
    for roughness in [0.0, 0.1] {
        let model = Model::terrain(6, 3.0, roughness, random);
        let as_parts = model.corners().map(|corners| space::Shape::hull(&corners.map(Into::into)).unwrap());
        for mut ground in [model.mesh(), space::Compound::new(as_parts.collect()).unwrap()] {
            for pose in [Pose::IDENTITY, random_pose(random, 100.0)] {
                ground.set_pose(pose);
                let up = DQuat::from_array(pose.rotation()) * DVec3::Y;
                for [a, b, c] in model.corners() {
                    for target in [a, b, a.lerp(c, 0.5), a.lerp(b, random.between(0.0, 1.0))] {
                        let away = 3.0 * DVec3::Y + random.pick(&[0.0, 1.0, 1.0]) * vector(random, 2.0);
                        let [from, to] = [target + away, target].map(|point| DVec3::from(pose.apply(point.into())));
                        let hit = ground.ray_cast(from.into(), (to - from).into(), ENDLESS).unwrap().expect("a hit");
                        assert!((hit.distance - away.length()).abs() < 1e-9, "{hit:?}");
                        let is_inner = target.abs().max_element() < 2.999;
                        assert!(roughness > 0.0 || !is_inner || up.abs_diff_eq(hit.normal.into(), 1e-9), "{hit:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_ray_in_a_hole_meets_its_wall_with_the_normal_of_that_wall() {
    let square = |half: f64| vec![[-half, -half], [half, -half], [half, half], [-half, half]];
    let frame = Compound::from_regions(&[Region { outline: square(4.0), holes: vec![square(3.0)] }]).unwrap();
    let tile = |left: f64| Shape::polygon(&[[left, -1.0], [left + 1.0, -1.0], [left + 1.0, 0.0], [left, 0.0]]).unwrap();
    let floor = Compound::new((0..8).map(|index| tile(f64::from(index))).collect()).unwrap();
    let hit = frame.ray_cast([0.0, 1.0], [-2.0, 0.0], ENDLESS).unwrap().unwrap();
    assert_eq!((hit.distance, hit.point, hit.normal), (3.0, [-3.0, 1.0], [1.0, 0.0]));
    assert_eq!(frame.ray_cast([3.5, 0.0], [1.0, 0.0], ENDLESS).unwrap().unwrap().distance, 0.0);
    assert_eq!(frame.ray_cast([0.0, 1.0], [-2.0, 0.0], 2.9).unwrap(), None);
    for (seam, from) in (1..8).flat_map(|seam| [(f64::from(seam), -3.0), (f64::from(seam), 3.0)]) {
        let hit = floor.ray_cast([seam + from, 4.0], [-from, -4.0], ENDLESS).unwrap().unwrap();
        assert!((hit.distance - 5.0).abs() < 1e-12 && hit.normal == [0.0, 1.0], "{hit:?}");
    }
}
