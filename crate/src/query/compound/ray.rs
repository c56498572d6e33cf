//! The first part that a ray meets. Nearer groups go first, and a group that begins beyond the best hit is skipped.

use super::bound::Bound;
use super::convex::Convex;
use super::hierarchy::{Group, Hierarchy, Triangles};
use crate::error::Result;
use crate::query::ray::{Ray, RayHit};
use glam::DVec3;

/// A ray in a shape's own coordinates, ready to be tested against many bounds.
pub(crate) struct LocalRay {
    pub ray: Ray,
    /// A ray that passes this near to a part meets it, so that none slips between two parts that share an edge.
    pub rounding: f64,
    /// The reciprocals of the direction's components. They are kept finite, as zero times infinity would be NaN.
    pub inverse: DVec3,
}

impl LocalRay {
    /// `magnitude` is that of the shape's coordinates.
    #[inline]
    pub fn new(ray: Ray, magnitude: f64) -> Self {
        Self { ray, rounding: ray.rounding(magnitude), inverse: ray.direction.recip().min(DVec3::MAX).max(DVec3::MIN) }
    }
}

/// Where a ray in the world first meets a shape with parts.
pub(crate) fn first_hit<S: Convex>(shape: &Hierarchy<S>, ray: &Ray) -> Result<Option<RayHit<3>>> {
    let (origin, direction) = (shape.to_local(ray.origin), S::unrotate(&shape.pose, ray.direction));
    let local = LocalRay::new(Ray { origin, direction, ..*ray }, shape.magnitude());
    let mut search = RaySearch { shape, local, best: None };
    search.visit(shape.root())?;
    // A ray that gets away without meeting the surface cannot have started inside it.
    let may_be_inside = search.best.is_some() || ray.max_distance <= 4.0 * shape.size(shape.root());
    if may_be_inside && let Some(triangle) = shape.triangle_enclosing(origin) {
        return Ok(Some(ray.hit(0.0, DVec3::ZERO, triangle)));
    }
    Ok(search.best.map(|hit| ray.hit(hit.distance, S::rotate(&shape.pose, hit.normal), hit.part)))
}

/// A hit in the shape's own coordinates.
#[derive(Clone, Copy)]
struct PartHit {
    distance: f64,
    normal: DVec3,
    part: usize,
}

/// The state of one cast. The ray's `max_distance` shrinks to that of the best hit.
struct RaySearch<'a, S: Convex> {
    shape: &'a Hierarchy<S>,
    local: LocalRay,
    best: Option<PartHit>,
}

impl<S: Convex> RaySearch<'_, S> {
    fn visit(&mut self, group: usize) -> Result<()> {
        match self.shape.group(group) {
            Group::Branch(branch) => {
                let [first, second] = branch.halves;
                let (first, second) = (self.with_entry(first as usize), self.with_entry(second as usize));
                for (half, entry) in if second.1 < first.1 { [second, first] } else { [first, second] } {
                    if entry <= self.local.ray.max_distance + self.local.rounding {
                        self.visit(half)?;
                    }
                }
            }
            Group::Shape(hull) => {
                let found = self.local.ray.cast_within(&hull.shape, self.local.rounding, None)?;
                if let Some(RayHit { distance, normal, .. }) = found {
                    self.offer(PartHit { distance, normal: normal.into(), part: group });
                }
            }
            Group::Triangle(triangles) => self.test_triangle(triangles, group)?,
        }
        Ok(())
    }

    /// A group, and a distance before which the ray meets none of its parts.
    #[inline]
    fn with_entry(&self, group: usize) -> (usize, f64) {
        let Group::Branch(branch) = self.shape.group(group) else { return (group, 0.0) };
        (group, branch.bound.entry(&self.local).unwrap_or(f64::INFINITY))
    }

    /// Möller and Trumbore's test settles a ray that is clearly inside or outside a triangle. The general cast takes
    /// those that pass within rounding of a side, or lie in the triangle's plane.
    #[inline]
    fn test_triangle(&mut self, triangles: &Triangles<S>, triangle: usize) -> Result<()> {
        let (LocalRay { ray, rounding, .. }, [a, b, c]) = (&self.local, triangles.mesh.corners(triangle));
        let (to_b, to_c) = (b - a, c - a);
        let across = (ray.origin - a).cross(ray.direction);
        // These are the corners' barycentric weights, times the area of the triangle's shadow along the ray.
        let (area, of_b, of_c) = (to_c.cross(to_b).dot(ray.direction), to_c.dot(across), -to_b.dot(across));
        let weights = DVec3::new(area - of_b - of_c, of_b, of_c);
        let doubt = (2.0 * rounding + triangles.radius) * (to_b.abs() + to_c.abs()).element_sum() + f64::MIN_POSITIVE;
        let (least, most) = (weights.min_element(), weights.max_element());
        if least < -doubt && most > doubt {
            return Ok(());
        }
        let (distance, normal) = if triangles.radius == 0.0 && (least > doubt || most < -doubt) {
            ((a - ray.origin + to_b * (of_b / area) + to_c * (of_c / area)).dot(ray.direction), None)
        } else {
            let Some(hit) = ray.cast_within(&self.shape.part(triangle), *rounding, None)? else { return Ok(()) };
            (hit.distance, (triangles.radius > 0.0 || area.abs() <= doubt).then_some(hit.normal.into()))
        };
        if (-rounding..=ray.max_distance + rounding).contains(&distance) {
            let normal = normal.unwrap_or_else(|| area.signum() * triangles.mesh.normal(triangle));
            self.offer(PartHit { distance: distance.max(0.0).min(ray.max_distance), normal, part: triangle });
        }
        Ok(())
    }

    /// Keeps a hit that is no farther than the best, unless it ties and has a worse normal.
    ///
    /// At a seam, the convex part that the ray arrives over gives the surface's normal, and the part beyond gives one that
    /// leans towards the ray. Of triangles that tie, the one that faces the ray most is the one that it sees.
    fn offer(&mut self, hit: PartHit) {
        let LocalRay { ray, rounding, .. } = &mut self.local;
        let is_better = |best: PartHit| {
            let faces_ray_more = hit.normal.dot(ray.direction) < best.normal.dot(ray.direction);
            hit.distance < best.distance - *rounding || faces_ray_more == self.shape.triangles().is_some()
        };
        if self.best.is_none_or(is_better) {
            (self.best, ray.max_distance) = (Some(hit), hit.distance);
        }
    }
}
