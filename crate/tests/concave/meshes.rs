//! Meshes, against an oracle that tries every triangle.

use crate::Random;
use crate::models::{Model, at, placed, random_body, random_pose, vector};
use convex_lab::space::{Compound, Pose, Shape, Velocity, query, time_of_impact};
use convex_lab::{Algorithm, ErrorKind, ImpactOptions, Options};
use glam::DVec3;

fn least_distance(triangles: &[Shape], body: &Shape) -> f64 {
    let distance = |triangle| query(triangle, body, Options::default()).unwrap().distance.unwrap();
    triangles.iter().map(distance).fold(f64::MAX, f64::min)
}

fn contains(mesh: &Compound, point: [f64; 3]) -> bool {
    let speck = Compound::from(Shape::hull(&[point]).unwrap());
    mesh.query(&speck, Options::default(), None).unwrap().result.intersecting
}

#[test]
fn the_distance_is_the_least_over_the_triangles_and_a_closed_mesh_is_solid() {
    let (mut apart, mut crossing, mut inside) = (0, 0, 0);
    let random = &mut Random(1);
    for (model, is_closed) in
        [(Model::torus(10), true), (Model::lumpy_ball(10), true), (Model::terrain(10, 3.0, 0.5, random), false)]
    {
        let (mut mesh, pose) = (model.clone().scrambled(random).mesh(), random_pose(random, 5.0));
        mesh.set_pose(pose);
        let (triangles, mut start) = (model.shapes(pose), None);
        for round in 0..150 {
            let (place, size) = (vector(random, 2.2), random.magnitude(-1.5, 0.0));
            let turn = random_pose(random, 0.0).rotation();
            let body = placed(random_body(random, size), Pose::new(pose.apply(place.into()), turn).unwrap());
            let to_surface = least_distance(&triangles, &body);
            let is_inside = is_closed && model.surrounds(place);
            *(if to_surface == 0.0 {
                &mut crossing
            } else if is_inside {
                &mut inside
            } else {
                &mut apart
            }) += 1;
            let expected = if is_inside { 0.0 } else { to_surface };

            let whole = Compound::from(body.clone());
            let warm = mesh.query(&whole, Options::default(), start).unwrap();
            let swapped = whole.query(&mesh, Options::new(Algorithm::Gjk), None).unwrap();
            for found in [warm.result, swapped.result] {
                assert!((found.distance.unwrap() - expected).abs() < 1e-8, "round {round}: {found:?} for {expected}");
                assert_eq!(found.intersecting, expected == 0.0, "round {round}");
            }
            let verdict = mesh.query(&whole, Options::new(Algorithm::GjkIntersection), None).unwrap();
            assert_eq!(verdict.result.intersecting, expected == 0.0, "round {round}");
            if !is_inside || to_surface == 0.0 {
                assert!((least_distance(&triangles[warm.parts[0]..][..1], &body) - to_surface).abs() < 1e-8);
            }
            start = Some(warm.parts);
        }
    }
    assert!(apart > 100 && crossing > 50 && inside > 30, "{apart} apart, {crossing} crossing and {inside} inside");
}

#[test]
fn two_meshes_match_every_pair_of_triangles() {
    let (ring, small) = (Model::torus(6), Model::lumpy_ball(5).scaled(0.12));
    let (triangles, mut mesh, mut counts) = (ring.shapes(Pose::IDENTITY), small.mesh(), [0; 3]);
    for seed in 0..80 {
        let random = &mut Random(seed);
        let place = if seed % 4 == 0 { DVec3::new(2.0, 0.0, 0.0) + vector(random, 0.2) } else { vector(random, 2.5) };
        let pose = Pose::new(place.into(), random_pose(random, 0.0).rotation()).unwrap();
        mesh.set_pose(pose);
        let to_surface =
            small.shapes(pose).iter().map(|each| least_distance(&triangles, each)).fold(f64::MAX, f64::min);
        let expected = if ring.surrounds(place) { 0.0 } else { to_surface };
        counts[usize::from(expected == 0.0) + usize::from(to_surface == 0.0)] += 1;
        for [a, b] in [[&ring.mesh(), &mesh], [&mesh, &ring.mesh()]] {
            let found = a.query(b, Options::default(), None).unwrap().result;
            assert!((found.distance.unwrap() - expected).abs() < 1e-10, "seed {seed}");
        }
    }
    assert!(counts.iter().all(|&count| count > 4), "apart, inside and crossing: {counts:?}");
}

#[test]
fn the_impact_is_the_first_over_the_triangles() {
    let (model, still, mut hits, mut misses) = (Model::torus(7), Velocity::default(), 0, 0);
    for seed in 0..80 {
        let random = &mut Random(seed);
        let (mut mesh, pose) = (model.mesh(), random_pose(random, 1.0));
        mesh.set_pose(pose);
        let body = placed(random_body(random, 0.3), at([0.0, 6.0, 0.0]));
        let linear = (DVec3::new(0.0, -12.0, 0.0) + vector(random, 5.0)).into();
        let falling = Velocity { linear, spin: vector(random, 3.0).into() };
        let turning = if seed % 2 == 0 { still } else { Velocity { spin: vector(random, 3.0).into(), ..still } };
        let options = ImpactOptions::until(1.0).margin(random.pick(&[0.0, 0.1]));
        let time = |triangle: &Shape| time_of_impact(triangle, turning, &body, falling, options).unwrap().time;
        let expected = model.shapes(pose).iter().filter_map(time).reduce(f64::min);
        let found = Compound::from(body.clone()).time_of_impact(falling, &mesh, turning, options).unwrap().result;
        match (found.time, expected) {
            (Some(time), Some(expected)) if (time - expected).abs() < 1e-8 => hits += 1,
            (None, None) => misses += 1,
            times => panic!("seed {seed}: {times:?}"),
        }
    }
    assert!(hits > 15 && misses > 15, "{hits} hits and {misses} misses");
}

#[test]
fn a_body_inside_a_closed_mesh_hits_at_once_and_one_in_the_hole_of_a_spinning_ring_never_does() {
    let (ring, still) = (Model::torus(60).mesh(), Velocity::default());
    let ball = |x: f64| Compound::from(placed(Shape::sphere(0.1).unwrap(), at([x, 0.0, 0.0])));
    let inside = ring.time_of_impact(still, &ball(2.5), still, 1.0).unwrap().result;
    assert_eq!(inside.time, Some(0.0));
    assert!(inside.normal.unwrap()[0] > 0.99);
    let spinning = Velocity { spin: [0.0, 5.0, 0.0], ..still };
    let in_the_hole = ring.time_of_impact(spinning, &ball(0.0), still, f64::INFINITY).unwrap().result;
    assert_eq!((in_the_hole.time, in_the_hole.stop), (None, convex_lab::Stop::Converged));
}

#[test]
fn solids_are_found_in_untidy_meshes() {
    let cube = || Model::cuboid([0.0; 3], [4.0; 3]);
    let with = |extra: &[[f64; 3]]| cube().and(Model { vertices: extra.to_vec(), triangles: vec![[0, 1, 2]] });
    let mut repeated_face = cube();
    repeated_face.triangles.push(repeated_face.triangles[3]);
    let mut finer_face = cube().and(Model::sheet(3, |u, v| [4.0, 4.0 * u, 4.0 * v]));
    finer_face.triangles.drain(2..4);
    let mut holed = cube();
    holed.triangles.pop();
    // Each case has a point that is inside the solid, and one that is not. Their rays run through edges and vertices.
    let cases = [
        ("plain", cube(), Some([2.0; 3]), [-1.0, 2.0, 2.0]),
        ("double-sided", cube().and(cube()), Some([2.0; 3]), [-1.0, 0.0, 0.0]),
        ("repeated face", repeated_face, Some([2.0; 3]), [5.0, 2.0, 2.0]),
        ("fin", with(&[[0.0; 3], [0.0, 0.0, 4.0], [-3.0, -3.0, 0.0]]), Some([2.0; 3]), [-2.5, -2.0, 0.5]),
        ("stray", with(&[[9.0, 0.0, 0.0], [9.0, 9.0, 0.0], [9.0, 0.0, 9.0]]), Some([2.0; 3]), [6.0, 2.0, 2.0]),
        ("degenerate", with(&[[0.0; 3], [0.0; 3], [4.0, 4.0, 4.0]]), Some([1.0, 2.0, 2.0]), [-1.0, 4.0, 4.0]),
        ("shared face", cube().and(Model::cuboid([4.0, 0.0, 0.0], [8.0, 4.0, 4.0])), Some([2.0; 3]), [9.0, 2.0, 2.0]),
        ("overlap", cube().and(Model::cuboid([1.0; 3], [6.0; 3])), Some([2.0; 3]), [0.5, 5.0, 5.0]),
        ("shared edge", cube().and(Model::cuboid([0.0; 3], [3.0, 9.0, 4.0])), Some([2.0; 3]), [3.5, 6.0, 2.0]),
        ("cavity", cube().and(Model::cuboid([1.0; 3], [3.0; 3])), Some([0.5, 1.0, 1.0]), [2.0; 3]),
        ("flush below", cube().and(Model::cuboid([0.0, 1.0, 1.0], [3.0; 3])), Some([2.0; 3]), [5.0; 3]),
        ("flush above", cube().and(Model::cuboid([1.0; 3], [4.0, 3.0, 3.0])), Some([2.0; 3]), [5.0; 3]),
        ("vertices along edges", finer_face, Some([2.0; 3]), [5.0, 2.0, 2.0]),
        ("open", holed, None, [2.0; 3]),
    ];
    for (name, model, inside, outside) in cases {
        for scale in [1.0, 1e-200, 1e25] {
            let mesh = model.clone().scaled(scale).scrambled(&mut Random(3)).mesh();
            assert!(inside.is_none_or(|point| contains(&mesh, point.map(|x| x * scale))), "{name} at {scale}");
            assert!(!contains(&mesh, outside.map(|x| x * scale)), "{name} at {scale}");
        }
    }
}

#[test]
fn the_surface_of_any_voxels_holds_just_those_voxels() {
    let cells: Vec<[i32; 3]> = (0..64).map(|index| [index / 16, index / 4 % 4, index % 4]).collect();
    for seed in 0..150 {
        let random = &mut Random(seed);
        let gaps = random.pick(&[2, 3, 5]);
        let filled: Vec<_> = cells.iter().copied().filter(|_| !random.one_in(gaps)).collect();
        let mesh = Model::voxels(&filled).scrambled(random).mesh();
        for cell in &cells {
            let centre = cell.map(|low| f64::from(low) + 0.5);
            assert_eq!(contains(&mesh, centre), filled.contains(cell), "seed {seed}, cell {cell:?}");
        }
    }
}

#[test]
fn any_piece_of_a_shape_can_be_the_one_inside() {
    let cube = Model::cuboid([0.0; 3], [4.0; 3]).mesh();
    let specks = Compound::new([[9.0; 3], [2.0; 3]].map(|point| Shape::hull(&[point]).unwrap()).into()).unwrap();
    let crumbs = Model::cuboid([8.0; 3], [9.0; 3]).and(Model::cuboid([1.0; 3], [2.0; 3])).mesh();
    for (other, first_part_inside) in [(specks, 1), (crumbs, 12)] {
        let found = other.query(&cube, Options::default(), None).unwrap();
        assert!(found.result.intersecting && found.parts[0] >= first_part_inside);
    }
}

#[test]
fn bounds_and_parts_are_those_of_the_triangles() {
    let (model, pose) = (Model::torus(20), random_pose(&mut Random(5), 3.0));
    let mut mesh = model.mesh();
    mesh.set_pose(pose);
    let bounds = mesh.bounds().unwrap();
    let posed = || model.vertices.iter().map(|&vertex| DVec3::from(pose.apply(vertex)));
    assert!(posed().fold(DVec3::MAX, DVec3::min).abs_diff_eq(bounds.min.into(), 1e-14));
    assert!(posed().fold(DVec3::MIN, DVec3::max).abs_diff_eq(bounds.max.into(), 1e-14));
    assert_eq!(mesh.parts().len(), 800);
    assert_eq!(mesh.parts().nth(3).unwrap().vertices(), model.triangles[3].map(|index| model.vertices[index as usize]));
}

#[test]
fn bad_meshes_are_refused_by_name() {
    let refusal = |vertices: &[[f64; 3]], triangles: &[[u32; 3]]| Compound::mesh(vertices, triangles).unwrap_err();
    let three = [[0.0; 3], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]];
    assert!(refusal(&three, &[[0, 1, 2], [0, 1, 3]]).to_string().starts_with("triangle 1 has the index 3"));
    assert!(refusal(&[[0.0; 3], [f64::NAN; 3]], &[[0; 3]]).to_string().starts_with("vertex 1 is out of range"));
    assert!(refusal(&three, &[]).to_string().contains("no triangles"));
    assert_eq!(refusal(&three, &vec![[0, 1, 2]; 1_000_001]).kind(), ErrorKind::Limit);
}
