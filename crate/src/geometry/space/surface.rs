//! A convex surface of triangles that grows one point at a time. Hulls and EPA are both built on it.
//!
//! A point can see a triangle if it is outside the triangle's plane. That test is exact, so the triangles that a point
//! sees always form one patch, whose boundary is a simple loop called the horizon.

use crate::geometry::exact::signed_volume;
use glam::DVec3;
use std::cell::Cell;
use std::ops::Range;

#[derive(Clone, Copy)]
pub(crate) struct SurfaceTriangle {
    /// The indices of the three points, counter-clockwise from outside.
    pub corners: [u32; 3],
    /// For each corner, the triangle across the side that leaves that corner.
    pub neighbours: [u32; 3],
    pub is_removed: bool,
}

/// A closed convex surface on some of `points`. Removed triangles stay in `triangles`, so that indices never change.
pub(crate) struct ConvexSurface {
    pub points: Vec<DVec3>,
    pub triangles: Vec<SurfaceTriangle>,
    /// The triangles that were removed when the latest point was added.
    pub removed: Vec<u32>,
    /// How many times [`height`](Self::height) has been called, which measures the work done on the surface.
    pub height_tests: Cell<u64>,
    /// For each point of the latest horizon, the new triangle whose first side leaves that point.
    triangle_leaving: Vec<u32>,
}

impl ConvexSurface {
    /// The tetrahedron on four of `points`, which must not be in one plane.
    pub fn new(points: Vec<DVec3>, [a, mut b, mut c, d]: [u32; 4]) -> Self {
        let at = |index: u32| points[index as usize];
        if signed_volume(at(a), at(b), at(c), at(d)) > 0.0 {
            (b, c) = (c, b);
        }
        let sides = [([a, b, c], [1, 2, 3]), ([b, a, d], [0, 3, 2]), ([c, b, d], [0, 1, 3]), ([a, c, d], [0, 2, 1])];
        let triangles =
            sides.into_iter().map(|(corners, neighbours)| SurfaceTriangle { corners, neighbours, is_removed: false });
        Self {
            points,
            triangles: triangles.collect(),
            removed: Vec::new(),
            height_tests: Cell::new(0),
            triangle_leaving: Vec::new(),
        }
    }

    /// The positions of a triangle's three corners.
    pub fn corners(&self, triangle: u32) -> [DVec3; 3] {
        let [a, b, c] = self.triangles[triangle as usize].corners;
        [self.points[a as usize], self.points[b as usize], self.points[c as usize]]
    }

    /// Six times the signed volume that a triangle makes with a point, which is positive if the point is outside the
    /// triangle's plane. Each call is counted in `height_tests`.
    pub fn height(&self, triangle: u32, point: u32) -> f64 {
        self.height_tests.set(self.height_tests.get() + 1);
        let [a, b, c] = self.corners(triangle);
        signed_volume(a, b, c, self.points[point as usize])
    }

    /// Extends the surface to `point`, by replacing the triangles that the point can see with a fan of new ones.
    /// `visible` must be one of the triangles that it can see. Returns the indices of the new triangles.
    pub fn extend_to(&mut self, visible: u32, point: u32) -> Range<u32> {
        let first = self.triangles.len() as u32;
        self.triangle_leaving.resize(self.points.len(), 0);
        self.removed.clear();
        self.remove(visible);
        let mut visited = 0;
        while let Some(&removed) = self.removed.get(visited) {
            visited += 1;
            let SurfaceTriangle { corners, neighbours, .. } = self.triangles[removed as usize];
            for (side, beyond) in neighbours.into_iter().enumerate() {
                if self.triangles[beyond as usize].is_removed {
                    continue;
                }
                if self.height(beyond, point) > 0.0 {
                    self.remove(beyond);
                    continue;
                }
                let (from, to, new) = (corners[side], corners[(side + 1) % 3], self.triangles.len() as u32);
                let kept = &mut self.triangles[beyond as usize];
                kept.neighbours[usize::from(kept.corners[1] == to) + 2 * usize::from(kept.corners[2] == to)] = new;
                self.triangle_leaving[from as usize] = new;
                self.triangles.push(SurfaceTriangle {
                    corners: [from, to, point],
                    neighbours: [beyond, 0, 0],
                    is_removed: false,
                });
            }
        }
        for new in first..self.triangles.len() as u32 {
            let next = self.triangle_leaving[self.triangles[new as usize].corners[1] as usize];
            self.triangles[new as usize].neighbours[1] = next;
            self.triangles[next as usize].neighbours[2] = new;
        }
        first..self.triangles.len() as u32
    }

    /// For each triangle that the latest point added, in order, the removed triangle and the kept one that used to meet
    /// at its first side.
    pub fn horizon(&self) -> impl Iterator<Item = [u32; 2]> {
        let sides = |&removed: &u32| self.triangles[removed as usize].neighbours.map(|beyond| [removed, beyond]);
        self.removed.iter().flat_map(sides).filter(|&[_, beyond]| !self.triangles[beyond as usize].is_removed)
    }

    /// Marks a triangle as removed, and adds it to `removed`.
    fn remove(&mut self, triangle: u32) {
        self.triangles[triangle as usize].is_removed = true;
        self.removed.push(triangle);
    }
}
