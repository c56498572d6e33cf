//! Hulls in space: their topology, their convexity, and what is refused.

use crate::Random;
use crate::cases::solids::{cone, lattice, platonic, prism, ring, rotation, stretched, turned, unit};
use crate::cases::{corners, for_all_pairs, hull};
use convex_lab::space::{Pose, Shape, query};
use convex_lab::{Algorithm, Feature, Options};
use glam::DVec3;
use std::collections::HashSet;

/// The numbers of the shape's vertices, edges and faces.
fn feature_counts(shape: &Shape) -> [usize; 3] {
    [shape.vertices().len(), shape.edges().len(), shape.faces().len()]
}

/// Positive if `point` is outside the plane of the counter-clockwise triangle, and zero if it is in that plane. The
/// sign is exact.
fn height(triangle: [DVec3; 3], point: DVec3) -> f64 {
    let [a, b, c] = triangle;
    let [a, b, c, d] = [a, b, c, point].map(|p| robust::Coord3D { x: p.x, y: p.y, z: p.z });
    -robust::orient3d(a, b, c, d)
}

/// Asserts that the shape's faces form a closed surface: Euler's formula holds, and each edge is a side of two faces,
/// once in each direction.
fn assert_closed(shape: &Shape) {
    let [vertices, edges, faces] = feature_counts(shape);
    assert_eq!(vertices + faces, edges + 2, "Euler's formula");
    let mut sides = HashSet::new();
    for face in shape.faces() {
        assert!((0..face.len()).all(|place| sides.insert([face[place], face[(place + 1) % face.len()]])));
    }
    assert_eq!(sides.len(), 2 * edges);
    assert!(shape.edges().into_iter().all(|[from, to]| sides.contains(&[from, to]) && sides.contains(&[to, from])));
}

#[test]
fn a_hull_is_closed_and_strictly_convex_and_holds_every_point() {
    for_all_pairs(150, |bodies, _| {
        for body in bodies.iter().filter(|body| body.size() > 1e-30) {
            let shape = hull(&body.points);
            let (vertices, faces) = (corners(&shape), shape.faces());
            assert!(vertices.iter().all(|vertex| body.points.contains(vertex)));
            if !faces.is_empty() {
                assert_closed(&shape);
            }
            for face in faces {
                let plane = [0, 1, 2].map(|place| vertices[face[place] as usize]);
                let is_on_face = |index: u32| height(plane, vertices[index as usize]) == 0.0;
                if body.points.iter().any(|&point| height(plane, point) > 0.0)
                    || (0..vertices.len() as u32).any(|index| is_on_face(index) != face.contains(&index))
                {
                    return Err(format!("{face:?} is not a whole face of the hull"));
                }
            }
        }
        Ok(())
    });
}

#[test]
fn coplanar_triangles_merge_at_any_scale() {
    for scale in [5e-324, 1e-200, 1e-30, 1.0, 1e29] {
        let scale = libm::scalbn(1.0, libm::ilogb(scale));
        assert_eq!(feature_counts(&hull(&stretched(lattice(4), DVec3::splat(scale)))), [8, 12, 6], "at {scale:e}");
    }
    assert_eq!(
        [0, 1, 2, 3].map(|index| feature_counts(&hull(&platonic(index)))),
        [[4, 6, 4], [8, 12, 6], [6, 12, 8], [12, 30, 20]]
    );
}

#[test]
fn points_segments_and_polygons_are_shapes() {
    let mapped =
        |place: fn(DVec3) -> DVec3| feature_counts(&hull(&lattice(3).into_iter().map(place).collect::<Vec<_>>()));
    assert_eq!(mapped(|_| DVec3::ONE), [1, 0, 0]);
    assert_eq!(mapped(|p| p.element_sum() * DVec3::new(1.0, -2.0, 3.0)), [2, 1, 0]);
    assert_eq!(mapped(|p| p.with_z(p.x - 2.0 * p.y)), [4, 4, 2]);
}

/// These clouds are large enough that a quadratic step would show in the running time.
#[test]
fn large_regular_clouds_are_hulled() {
    let (mut random, sides) = (Random(1), 12_000);
    assert_eq!(feature_counts(&hull(&lattice(30))), [8, 12, 6]);
    assert_eq!(feature_counts(&hull(&ring(sides, 1.0))), [sides, sides, 2]);
    assert_eq!(feature_counts(&hull(&cone(sides))), [sides + 1, 2 * sides, sides + 1]);
    assert_eq!(feature_counts(&hull(&prism(sides))), [2 * sides, 3 * sides, sides + 2]);
    for cloud in [lattice(20), cone(sides), prism(sides / 4), (0..sides).map(|_| unit(&mut random)).collect()] {
        assert_closed(&hull(&turned(cloud, rotation(&mut random))));
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    /// Asserts that `result` is an error whose message contains `cause`.
    fn assert_refused<T: std::fmt::Debug>(result: Result<T, convex_lab::Error>, cause: &str) {
        let message = result.unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert!(Shape::hull(&vec![[1.0; 3]; 100_000]).is_ok());
    assert_refused(Shape::hull(&vec![[1.0; 3]; 100_001]), "at most 100,000");
    assert_refused(Shape::hull(&[]), "no points");
    for bad in [f64::NAN, f64::INFINITY, -2e30] {
        assert_refused(Shape::hull(&[[0.0; 3], [0.0, 0.0, bad]]), "point 1 is out of range");
        assert_refused(Shape::sphere(bad), "radius");
        assert_refused(Shape::ellipsoid([1.0, bad, 1.0]), "radius");
        assert_refused(Shape::cylinder(1.0, bad), "height");
        assert_refused(Pose::new([0.0, 0.0, bad], [1.0; 4]), "position");
        assert_refused(Pose::new([0.0; 3], [0.0, 0.0, bad, 1.0]), "quaternion");
    }
    assert_refused(Pose::new([0.0; 3], [0.0; 4]), "not zero");

    let (cube, drum, ball) = (hull(&lattice(1)), hull(&prism(1700)), Shape::sphere(1.0).unwrap());
    assert_refused(query(&cube, &cube, Options::default().start(Some([Feature::Face(5), Feature::Face(6)]))), "f6");
    assert_refused(query(&cube, &ball, Options::new(Algorithm::LinCanny)), "polytopes");
    assert_refused(query(&drum, &drum, Options::new(Algorithm::BruteForce)), "pairs of edges");
    assert_refused(query(&drum, &drum, Options::new(Algorithm::Sat)), "pairs of edges");
}

/// Quickhull alone takes minutes on these points, so this tests the fallback to a random order.
#[test]
fn a_turned_cylinder_in_single_precision_is_wrapped() {
    let point = |index: u32| {
        let (sin, cos) = (f64::from(index / 2) * std::f64::consts::TAU / 15_000.0).sin_cos();
        let height = f64::from(index % 2);
        [
            0.6 * cos + 0.8 * height,
            0.28 * sin + 0.96 * (0.8 * cos - 0.6 * height),
            0.96 * sin - 0.28 * (0.8 * cos - 0.6 * height),
        ]
        .map(|value| f64::from(value as f32))
    };
    let points: Vec<[f64; 3]> = (0..30_000).map(point).collect();
    let hull = convex_lab::space::Shape::hull(&points).unwrap();
    assert_eq!(hull.vertices().len() + hull.faces().len(), hull.edges().len() + 2);
    for direction in points.iter().step_by(601).map(|&[x, y, z]| [x - 0.4, z, y]) {
        let height = |point: &[f64; 3]| (0..3).map(|axis| point[axis] * direction[axis]).sum::<f64>();
        assert!(points.iter().map(height).fold(f64::MIN, f64::max) - height(&hull.support(direction).unwrap()) < 1e-12);
    }
}
