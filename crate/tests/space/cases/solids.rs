//! Clouds of points, and ways to move them.

use super::Random;
use glam::{DQuat, DVec3};
use std::f64::consts::TAU;

pub type Cloud = Vec<DVec3>;

/// A random point whose coordinates are at most `limit` in size.
pub fn point(random: &mut Random, limit: f64) -> DVec3 {
    random.point(limit).extend(random.between(-limit, limit))
}

/// A uniformly random unit vector.
pub fn unit(random: &mut Random) -> DVec3 {
    let z = random.between(-1.0, 1.0);
    on_circle(random.angle()) * (1.0 - z * z).sqrt() + z * DVec3::Z
}

/// A rotation by a random angle about a random axis.
pub fn rotation(random: &mut Random) -> DQuat {
    rotation_about(unit(random), random.angle())
}

/// The rotation by `angle` radians about the unit vector `axis`.
pub fn rotation_about(axis: DVec3, angle: f64) -> DQuat {
    let (sin, cos) = libm::sincos(angle / 2.0);
    DQuat::from_vec4((axis * sin).extend(cos))
}

/// A random vector whose components are each zero or tiny.
pub fn tiny_offset(random: &mut Random) -> DVec3 {
    DVec3::new(random.tiny(), random.tiny(), random.tiny())
}

/// A random point whose coordinates are whole numbers from 0 to `side` inclusive.
pub fn grid_point(random: &mut Random, side: usize) -> DVec3 {
    random.grid_point(side).extend(random.below(side + 1) as f64)
}

/// The point at `angle` radians on the unit circle in the plane z = 0.
fn on_circle(angle: f64) -> DVec3 {
    let (sin, cos) = libm::sincos(angle);
    DVec3::new(cos, sin, 0.0)
}

/// Adds `step` to every point.
pub fn moved(cloud: Cloud, step: DVec3) -> Cloud {
    cloud.into_iter().map(|point| point + step).collect()
}

/// Rotates every point about the origin.
pub fn turned(cloud: Cloud, turn: DQuat) -> Cloud {
    cloud.into_iter().map(|point| turn * point).collect()
}

/// Scales every point by a separate factor along each axis.
pub fn stretched(cloud: Cloud, factors: DVec3) -> Cloud {
    cloud.into_iter().map(|point| point * factors).collect()
}

/// From 4 to `most` random points, either all in a cube or all on a sphere.
pub fn random_cloud(random: &mut Random, most: usize) -> Cloud {
    let is_round = random.one_in(2);
    (0..4 + random.below(most - 3)).map(|_| if is_round { unit(random) } else { point(random, 1.0) }).collect()
}

/// All the points with whole coordinates from 0 to `side` inclusive.
pub fn lattice(side: u32) -> Cloud {
    let row = side + 1;
    (0..row.pow(3))
        .map(|index| glam::dvec3((index % row).into(), (index / row % row).into(), (index / row / row).into()))
        .collect()
}

/// The eight corners of an axis-aligned box round the origin.
pub fn cuboid(half_sides: DVec3) -> Cloud {
    stretched(moved(lattice(1), DVec3::splat(-0.5)), 2.0 * half_sides)
}

/// The vertices of a regular polygon of radius 1 round the z axis, at height `z`.
pub fn ring(sides: usize, z: f64) -> Cloud {
    (0..sides).map(|index| on_circle(TAU * index as f64 / sides as f64).with_z(z)).collect()
}

/// The vertices of a regular prism that runs from z = -1 to z = 1.
pub fn prism(sides: usize) -> Cloud {
    [ring(sides, -1.0), ring(sides, 1.0)].concat()
}

/// The vertices of a pyramid with a regular base at z = -1 and its tip at z = 1.
pub fn cone(sides: usize) -> Cloud {
    [ring(sides, -1.0), vec![DVec3::Z]].concat()
}

/// The vertices of the tetrahedron, cube, octahedron, icosahedron or dodecahedron, for an `index` from 0 to 4.
pub fn platonic(index: usize) -> Cloud {
    let (cube, golden) = (cuboid(DVec3::ONE), (1.0 + 5f64.sqrt()) / 2.0);
    let rectangles = |y: f64, z: f64| -> Cloud {
        let corners = cuboid(DVec3::new(0.0, y, z)).into_iter().step_by(2);
        corners.flat_map(|p| [p, DVec3::new(p.y, p.z, p.x), DVec3::new(p.z, p.x, p.y)]).collect()
    };
    match index {
        0 => cube.into_iter().filter(|corner| corner.element_product() > 0.0).collect(),
        1 => cube,
        2 => rectangles(0.0, 1.0),
        3 => rectangles(1.0, golden),
        _ => [cube, rectangles(golden - 1.0, golden)].concat(),
    }
}
