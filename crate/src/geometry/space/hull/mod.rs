//! The convex hull of points in space, with exact predicates, in expected O(n log n) time for any input.
//!
//! Quickhull goes first, because it is the faster method on most inputs and because stored links rely on the order in
//! which it makes the faces. If it does too much work, the randomised incremental method starts again.

mod quickhull;
mod randomised;
#[cfg(test)]
mod tests;

use super::surface::ConvexSurface;
use super::vector::triangle_normal;
use crate::geometry::exact::{signed_volume, turn};
use crate::geometry::hull::corners;
use glam::{DVec2, DVec3};

/// Stands for no point, or for no triangle.
const NONE: u32 = u32::MAX;

/// A face's corners, as indices of the input and counter-clockwise from outside, and its outward unit normal.
pub(super) type HullFace = (Vec<u32>, DVec3);

/// A convex hull in space, in terms of the indices of the input points.
pub(super) enum Hull {
    /// The two ends of a segment. If the hull is a single point, they are the same.
    Segment([u32; 2]),
    /// The faces of a solid, or the two back-to-back faces of a flat polygon.
    Faces(Vec<HullFace>),
}

/// The convex hull of one or more points, which may be a point, a segment, a flat polygon or a solid.
pub(super) fn hull(points: &[DVec3]) -> Hull {
    let at = |index: u32| points[index as usize];
    let (mut a, mut b) = (0, 0);
    for (index, point) in (0..).zip(points) {
        if point.to_array() < at(a).to_array() {
            a = index;
        } else if point.to_array() > at(b).to_array() {
            b = index;
        }
    }
    // The points that are already `chosen` measure zero, which an exact test is slow to find.
    let farthest = |chosen: &[u32], measure: &dyn Fn(DVec3) -> f64| {
        let others = (0..).zip(points).filter(|(index, _)| !chosen.contains(index));
        let sizes = others.map(|(index, &point)| (index, measure(point).abs()));
        sizes.fold((0, 0.0), |best, each| if each.1 > best.1 { each } else { best })
    };

    // Three points are on a line only if their projections along all three axes are.
    let mut widest = (0, 0.0, 0);
    for axis in 0..3 {
        let (index, width) =
            farthest(&[a, b], &|point| turn(project(at(a), axis), project(at(b), axis), project(point, axis)));
        if width > widest.1 {
            widest = (index, width, axis);
        }
    }
    let (c, width, axis) = widest;
    if width == 0.0 {
        return Hull::Segment([a, b]);
    }
    let (d, thickness) = farthest(&[a, b, c], &|point| signed_volume(at(a), at(b), at(c), point));
    if thickness > 0.0 {
        let mut surface = ConvexSurface::new(points.to_vec(), [a, b, c, d]);
        if !quickhull::try_grow(&mut surface) {
            surface = ConvexSurface::new(surface.points, [a, b, c, d]);
            randomised::grow(&mut surface);
        }
        return Hull::Faces(merge_coplanar_triangles(&surface));
    }

    let front = corners(&points.iter().map(|&point| project(point, axis).into()).collect::<Vec<_>>());
    let is_counter_clockwise = turn(project(at(a), axis), project(at(b), axis), project(at(c), axis)) > 0.0;
    let normal = triangle_normal(at(a), at(b), at(c)) * if is_counter_clockwise { 1.0 } else { -1.0 };
    let back = front.iter().rev().copied().collect();
    Hull::Faces(vec![(front, normal), (back, -normal)])
}

/// Projects `point` onto a coordinate plane, by dropping coordinate number `axis`.
fn project(point: DVec3, axis: usize) -> DVec2 {
    DVec2::new(point[(axis + 1) % 3], point[(axis + 2) % 3])
}

/// The polygonal faces of a finished hull. Triangles that lie in one plane are merged, and points that end up inside a
/// face or along an edge are dropped.
fn merge_coplanar_triangles(surface: &ConvexSurface) -> Vec<HullFace> {
    let mut face_of = vec![NONE; surface.triangles.len()];
    let mut next_on_boundary = vec![NONE; surface.points.len()];
    let mut faces_met = vec![0u32; surface.points.len()];
    let (mut faces, mut patch) = (Vec::new(), Vec::new());
    for (seed, triangle) in (0..).zip(&surface.triangles) {
        if triangle.is_removed || face_of[seed as usize] != NONE {
            continue;
        }
        let mut start = NONE;
        face_of[seed as usize] = seed;
        patch.push(seed);
        while let Some(member) = patch.pop() {
            let member = surface.triangles[member as usize];
            for (side, beyond) in member.neighbours.into_iter().enumerate() {
                let is_coplanar = |point: &u32| member.corners.contains(point) || surface.height(seed, *point) == 0.0;
                if face_of[beyond as usize] == NONE
                    && surface.triangles[beyond as usize].corners.iter().all(is_coplanar)
                {
                    face_of[beyond as usize] = seed;
                    patch.push(beyond);
                } else if face_of[beyond as usize] != seed {
                    start = member.corners[side];
                    next_on_boundary[start as usize] = member.corners[(side + 1) % 3];
                }
            }
        }
        let boundary = std::iter::successors(Some(start), |&point| {
            Some(next_on_boundary[point as usize]).filter(|&next| next != start)
        });
        let boundary: Vec<u32> = boundary.inspect(|&point| faces_met[point as usize] += 1).collect();
        let [a, b, c] = surface.corners(seed);
        faces.push((boundary, triangle_normal(a, b, c)));
    }
    for (boundary, _) in &mut faces {
        boundary.retain(|&point| faces_met[point as usize] > 2);
    }
    faces
}
