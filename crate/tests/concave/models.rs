//! Meshes, bodies and poses for the tests.

use crate::Random;
use convex_lab::space::{Compound, Pose, Shape};
use glam::DVec3;
use std::f64::consts::{PI, TAU};

#[derive(Clone, Default)]
pub struct Model {
    pub vertices: Vec<[f64; 3]>,
    pub triangles: Vec<[u32; 3]>,
}

impl Model {
    /// A sheet of `count` by `count` cells. `place` gets two fractions from 0 to 1.
    pub fn sheet(count: u32, mut place: impl FnMut(f64, f64) -> [f64; 3]) -> Self {
        let mut sheet = Self::default();
        for (row, column) in (0..=count).flat_map(|row| (0..=count).map(move |column| (row, column))) {
            sheet.vertices.push(place(f64::from(row) / f64::from(count), f64::from(column) / f64::from(count)));
            let (here, next_row) = (row * (count + 1) + column, (row + 1) * (count + 1) + column);
            if row < count && column < count {
                sheet.triangles.extend([[here, here + 1, next_row + 1], [here, next_row + 1, next_row]]);
            }
        }
        sheet
    }

    /// Ground that reaches `half` from the origin along x and z, with heights up to `roughness` either way.
    pub fn terrain(count: u32, half: f64, roughness: f64, random: &mut Random) -> Self {
        Self::sheet(count, |u, v| {
            [half * (2.0 * u - 1.0), roughness * random.between(-1.0, 1.0), half * (2.0 * v - 1.0)]
        })
    }

    /// A ring round the y axis, with radii 2 and 0.8. Its seams close only to within rounding.
    pub fn torus(count: u32) -> Self {
        Self::sheet(count, |u, v| {
            let radius = 2.0 + 0.8 * libm::cos(TAU * v);
            [radius * libm::cos(TAU * u), 0.8 * libm::sin(TAU * v), radius * libm::sin(TAU * u)]
        })
    }

    /// A ball with deep dents, whose poles are rings of degenerate triangles.
    pub fn lumpy_ball(count: u32) -> Self {
        Self::sheet(count, |u, v| {
            let (sine, cosine) = libm::sincos(PI * v);
            let radius = 2.0 + 0.8 * sine * libm::cos(3.0 * TAU * u);
            [radius * sine * libm::cos(TAU * u), radius * cosine, radius * sine * libm::sin(TAU * u)]
        })
    }

    /// The surface of a box, with its own vertices for each face.
    pub fn cuboid(low: [f64; 3], high: [f64; 3]) -> Self {
        (0..6).map(|face| Self::face_of_box(low, high, face)).fold(Self::default(), Self::and)
    }

    /// The faces are numbered low x, high x, low y and so on.
    fn face_of_box(low: [f64; 3], high: [f64; 3], face: usize) -> Self {
        Self::sheet(1, |u, v| {
            let fraction = |each: usize| [(face % 2) as f64, u, v][(each + 3 - face / 2) % 3];
            [0, 1, 2].map(|each| low[each] + (high[each] - low[each]) * fraction(each))
        })
    }

    /// The surface of the unit cubes that have these lowest corners, without the faces between two of them.
    pub fn voxels(cells: &[[i32; 3]]) -> Self {
        let mut surface = Self::default();
        for (cell, face) in cells.iter().flat_map(|&cell| (0..6).map(move |face| (cell, face))) {
            let mut neighbour = cell;
            neighbour[face / 2] += [-1, 1][face % 2];
            if !cells.contains(&neighbour) {
                surface = surface.and(Self::face_of_box(cell.map(f64::from), cell.map(|low| f64::from(low + 1)), face));
            }
        }
        surface
    }

    pub fn and(mut self, other: Self) -> Self {
        let first = self.vertices.len() as u32;
        self.vertices.extend(other.vertices);
        self.triangles.extend(other.triangles.iter().map(|triangle| triangle.map(|index| first + index)));
        self
    }

    /// The same surface, with about half of its triangles wound the other way.
    pub fn scrambled(mut self, random: &mut Random) -> Self {
        self.triangles.iter_mut().filter(|_| random.one_in(2)).for_each(|triangle| triangle.reverse());
        self
    }

    pub fn scaled(mut self, factor: f64) -> Self {
        self.vertices.as_flattened_mut().iter_mut().for_each(|coordinate| *coordinate *= factor);
        self
    }

    pub fn mesh(&self) -> Compound {
        Compound::mesh(&self.vertices, &self.triangles).unwrap()
    }

    pub fn corners(&self) -> impl Iterator<Item = [DVec3; 3]> {
        self.triangles.iter().map(|triangle| triangle.map(|index| self.vertices[index as usize].into()))
    }

    /// Each triangle as a shape of its own, at `pose`.
    pub fn shapes(&self, pose: Pose) -> Vec<Shape> {
        self.corners().map(|corners| placed(Shape::hull(&corners.map(Into::into)).unwrap(), pose)).collect()
    }

    /// Whether a point is inside a closed surface that is wound one way, by the solid angle that the surface covers.
    pub fn surrounds(&self, point: DVec3) -> bool {
        let solid_angle = |corners: [DVec3; 3]| {
            let [a, b, c] = corners.map(|corner| (corner - point).normalize());
            2.0 * libm::atan2(a.dot(b.cross(c)), 1.0 + a.dot(b) + b.dot(c) + c.dot(a))
        };
        self.corners().map(solid_angle).sum::<f64>().abs() > TAU
    }

    /// The height of a terrain under or over a point.
    pub fn height_at(&self, point: DVec3) -> f64 {
        let heights = self.corners().filter_map(|[a, b, c]| {
            let area = |p: DVec3, q: DVec3| (p - point).cross(q - point).y;
            let weights = DVec3::new(area(b, c), area(c, a), area(a, b));
            let weights = weights / weights.element_sum();
            (weights.min_element() > -1e-9).then(|| weights.dot(DVec3::new(a.y, b.y, c.y)))
        });
        heights.reduce(f64::max).expect("the point is over the terrain")
    }
}

pub fn vector(random: &mut Random, limit: f64) -> DVec3 {
    [(); 3].map(|()| random.between(-limit, limit)).into()
}

pub fn at(position: impl Into<[f64; 3]>) -> Pose {
    Pose::new(position.into(), [0.0, 0.0, 0.0, 1.0]).unwrap()
}

pub fn random_pose(random: &mut Random, limit: f64) -> Pose {
    Pose::new(vector(random, limit).into(), [(); 4].map(|()| random.between(-1.0, 1.0))).unwrap()
}

pub fn placed(mut shape: Shape, pose: Pose) -> Shape {
    shape.set_pose(pose);
    shape
}

/// A convex body of any kind that has the origin in it, and reaches about `size` from there.
pub fn random_body(random: &mut Random, size: f64) -> Shape {
    match random.below(5) {
        0 => Shape::sphere(size),
        1 => Shape::capsule([0.0, -size, 0.0], [0.0, size, 0.0], size / 2.0),
        2 => Shape::cylinder(size / 2.0, 2.0 * size),
        3 => Shape::ellipsoid([size, size / 2.0, 0.7 * size]),
        _ => Shape::cuboid([size, 2.0 * size, 1.5 * size]),
    }
    .unwrap()
}
