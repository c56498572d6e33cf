//! The work that each method does, counted in tests of a point against a triangle, and the order of the faces.

use super::*;
use crate::geometry::{Feature, space::polytope::Polytope};
use std::f64::consts::TAU;

/// Enough points that n² is hundreds of times n log n, and too many for a link.
const COUNT: u32 = 12_000;

/// Places a point, given its index and that index as a fraction of the count.
type Cloud = fn(u32, f64) -> DVec3;

fn on_circle(angle: f64, height: f64) -> DVec3 {
    DVec3::new(libm::cos(angle), height, libm::sin(angle))
}

/// A point on one of the two rims of a turned quarter cylinder. It needs no sine, so it is the same on every machine.
fn on_turned_rim(index: u32, t: f64) -> DVec3 {
    let (cos, sin) = ((1.0 - t * t) / (1.0 + t * t), 2.0 * t / (1.0 + t * t));
    let height = f64::from(index % 2);
    DVec3::new(0.6 * cos + 0.8 * height, 0.8 * cos - 0.6 * height, sin)
}

fn points(cloud: Cloud, count: u32) -> Vec<DVec3> {
    (0..count).map(|index| cloud(index, f64::from(index) / f64::from(count))).collect()
}

/// The cloud's points, and a tetrahedron on four of them.
fn tetrahedron(cloud: Cloud) -> ConvexSurface {
    ConvexSurface::new(points(cloud, COUNT), [2, 3_001, 7_000, 11_003])
}

/// The hull's faces in a form that does not depend on the order in which they were made.
fn sorted_faces(surface: &ConvexSurface) -> Vec<Vec<u32>> {
    let mut faces: Vec<_> = merge_coplanar_triangles(surface).into_iter().map(|face| face.0).collect();
    faces.iter_mut().for_each(|face| face.sort_unstable());
    faces.sort_unstable();
    faces
}

#[test]
fn both_methods_stop_within_n_log_n_tests_and_agree() {
    let clouds: [(&str, Cloud); 8] = [
        ("helix", |_, t| on_circle(20.0 * t, t)),
        ("sphere", |index, t| on_circle(2.4 * f64::from(index), (t - 0.5) / (t - t * t + 1e-9).sqrt()).normalize()),
        ("turned rims", on_turned_rim),
        ("moment curve", |_, t| DVec3::new(t, t * t, t * t * t)),
        ("rims", |index, t| on_circle(TAU * t, f64::from(index % 2))),
        // The tip has an edge to every other point, and is added late.
        ("cone", |index, t| if index == 0 { DVec3::Y } else { on_circle(TAU * t, 1e-9 * t * t) }),
        ("skew arcs", |index, t| match index % 2 {
            0 => DVec3::new(t, 0.01 * t * t, 0.5),
            _ => DVec3::new(0.5, 1.0 - 0.01 * t * t, t),
        }),
        ("grid", |index, _| DVec3::from([index % 23, index / 23 % 23, index / 529].map(f64::from))),
    ];
    let n_log_n = u64::from(COUNT * COUNT.ilog2());
    let mut finished = 0;
    for (name, cloud) in clouds {
        let (mut quick, mut random) = (tetrahedron(cloud), tetrahedron(cloud));
        let is_finished = quickhull::try_grow(&mut quick);
        randomised::grow(&mut random);
        let tests = [&quick, &random].map(|surface| surface.height_tests.get() / n_log_n);
        assert!(tests[0] <= 8 && tests[1] <= 15, "the {name} took {tests:?} times n log n tests");
        if is_finished {
            assert!(sorted_faces(&quick) == sorted_faces(&random), "the methods differ on the {name}");
            finished += 1;
        }
    }
    assert!((2..clouds.len()).contains(&finished), "Quickhull finished {finished} clouds");
}

/// Stored links name features by these numbers. Quickhull finishes the smaller cloud, and gives up on the larger one.
#[test]
fn the_faces_and_their_corners_keep_their_order() {
    let fingerprints = [4_000, 10_000].map(|count| {
        let polytope = Polytope::around(&points(on_turned_rim, count));
        let corners = (0..polytope.normals.len() as u32).flat_map(|face| polytope.corners(Feature::Face(face)));
        corners.fold(0u32, |hash, corner| hash.wrapping_mul(31).wrapping_add(corner))
    });
    assert_eq!(fingerprints, [3_889_046_140, 3_362_719_830]);
}

/// Most steps leave almost every point outside, but none makes a wide fan, so only the count of tests can stop them.
#[test]
fn quickhull_gives_up_on_a_bowl_with_points_at_many_scales() {
    let mut surface = tetrahedron(|index, t| {
        let radius = libm::exp2(45.0 - f64::from(index.min(600)) / 4.0) * (1.0 - t).sqrt();
        on_circle(2.4 * f64::from(index), radius) * radius
    });
    assert!(!quickhull::try_grow(&mut surface));
    assert_eq!(surface.height_tests.get() / u64::from(COUNT * COUNT.ilog2()), 8);
}
