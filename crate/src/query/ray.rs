//! Ray casts on convex shapes, by conservative advancement of a point (van den Bergen 2004).
//!
//! The shape lies wholly behind the plane through its nearest point. So the point can jump along the ray as far as that
//! plane, measure again, and repeat.

use super::compound::convex::Convex;
use super::shapes::resized;
use super::{Algorithm, Options, Shapes};
use crate::error::{Result, error};
use crate::geometry::limits::{MAX_COORDINATE, check_direction, in_range, range_error};
use crate::geometry::space::vector::direction_and_length;
use crate::geometry::{Curve, Shape, space};
use glam::DVec3;

/// Each jump divides the gap times the rate of closing by at least four, so a convex shape needs far fewer than this.
const MAX_JUMPS: usize = 500;

/// Where a ray first meets a shape, in world coordinates of `D` dimensions.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit<const D: usize = 2> {
    /// The length of the ray up to the hit. It is 0 if the ray starts inside the shape or on it.
    pub distance: f64,
    /// The point of the ray at that distance.
    pub point: [f64; D],
    /// The shape's outward unit normal there. At distance 0 it points back along the ray.
    pub normal: [f64; D],
    /// The part or the triangle that was hit. A convex shape is its own part 0.
    pub part: usize,
}

impl RayHit<3> {
    /// This hit in `D` dimensions.
    pub(crate) fn resized<const D: usize>(self) -> RayHit<D> {
        RayHit { distance: self.distance, point: resized(self.point), normal: resized(self.normal), part: self.part }
    }
}

/// A ray of either dimension, with z = 0 in the plane.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ray {
    pub origin: DVec3,
    /// A unit vector.
    pub direction: DVec3,
    pub max_distance: f64,
}

/// One round of a cast, at which the moving point was still outside the shape.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RayRound {
    /// How far along the ray the point is.
    pub travelled: f64,
    /// The shape's nearest point, which is `gap` from the moving point.
    pub nearest: DVec3,
    pub gap: f64,
    /// The unit vector from the nearest point to the moving point.
    pub normal: DVec3,
    /// How much of the gap along the normal closes with each unit of the ray's length.
    pub closing: f64,
    /// How far along the ray the plane is from the moving point. It means nothing unless `closing` is positive.
    pub jump: f64,
}

impl Ray {
    /// A ray with its direction scaled to unit length. Fails if a coordinate is out of range, if the direction is zero,
    /// or if the greatest distance is negative.
    pub fn new<const D: usize>(origin: [f64; D], direction: [f64; D], max_distance: f64) -> Result<Self> {
        if !origin.into_iter().all(in_range) {
            return Err(range_error(&origin, "the ray's origin must be finite and at most 1e30 in size"));
        }
        check_direction(&direction)?;
        if max_distance.is_nan() || max_distance < 0.0 {
            return Err(error!("max_distance must be zero or more"));
        }
        Ok(Self {
            origin: resized(origin).into(),
            direction: direction_and_length(resized(direction).into()).0,
            // No shape reaches this far, and an endless jump would overflow.
            max_distance: max_distance.min(100.0 * MAX_COORDINATE),
        })
    }

    /// The point that is `distance` along the ray.
    #[inline]
    pub fn at(&self, distance: f64) -> DVec3 {
        self.origin + distance * self.direction
    }

    /// The most by which rounding can move the ray, where it passes a shape whose coordinates have this `magnitude`.
    pub fn rounding(&self, magnitude: f64) -> f64 {
        16.0 * f64::EPSILON * (magnitude + self.origin.abs().element_sum())
    }

    /// The hit at `distance`, where the surface has this `normal`. At distance 0 the normal points back along the ray
    /// instead.
    pub fn hit(&self, distance: f64, normal: DVec3, part: usize) -> RayHit<3> {
        let normal = if distance > 0.0 { normal } else { -self.direction };
        RayHit { distance, point: (self.at(distance) + 0.0).into(), normal: (normal + 0.0).into(), part }
    }

    /// Finds where the ray first meets a convex shape, and lists its work in `rounds`.
    pub fn cast<S: Convex>(&self, shape: &S, rounds: Option<&mut Vec<RayRound>>) -> Result<Option<RayHit<3>>> {
        self.cast_within(shape, self.rounding(S::pair([shape, shape]).magnitude() / 2.0), rounds)
    }

    /// [`Self::cast`], where a gap of `rounding` counts as none. The numbered comments are the lines of the page's
    /// pseudocode.
    pub fn cast_within<S: Convex>(
        &self,
        shape: &S,
        rounding: f64,
        mut rounds: Option<&mut Vec<RayRound>>,
    ) -> Result<Option<RayHit<3>>> {
        let point = S::hull(&[DVec3::ZERO], 0.0)?;
        let is_rounded = S::pair([shape, &point]).total_radius() > 0.0;
        let (mut travelled, mut normal, mut options) = (0.0, -self.direction, Options::new(Algorithm::Auto));
        for _ in 0..MAX_JUMPS {
            // 1. Find the shape's nearest point.
            let found =
                S::pair([shape, &point.clone().with_pose(&S::translation(self.at(travelled)))]).query(options)?;
            let gap = found.distance.unwrap_or(0.0);
            let has_arrived = found.intersecting || gap <= rounding;
            // A point on the surface has no direction to it, unless the surface stands off from a core.
            if !has_arrived || is_rounded {
                normal = found.normal.unwrap_or_default().into();
            }
            // 2. Is the gap zero? A hit.
            if has_arrived {
                let normal = sharpened_normal(S::pair([shape, shape]), self.at(travelled), normal);
                return Ok(Some(self.hit(travelled.min(self.max_distance), normal, 0)));
            }
            // 3. Is the ray heading away from the plane through that point? A miss.
            let closing = -self.direction.dot(normal);
            let jump = gap / closing;
            if let Some(rounds) = &mut rounds {
                let nearest = found.point_a.unwrap_or_default().into();
                rounds.push(RayRound { travelled, nearest, gap, normal, closing, jump });
            }
            if closing <= 0.0 {
                return Ok(None);
            }
            // 4. Otherwise jump to the plane.
            travelled += jump;
            if travelled > self.max_distance + rounding {
                return Ok(None);
            }
            options = options.start_from(&found);
        }
        Err(error!("the ray cast did not settle; check that the support function describes a convex shape"))
    }
}

/// The normal at a point of the first shape's surface, for which GJK's `estimate` on a curve has only half the digits.
/// An unrounded ellipse, ellipsoid or cylinder gives its gradient if that nearly agrees, and otherwise the estimate
/// stands.
fn sharpened_normal(shapes: Shapes, point: DVec3, estimate: DVec3) -> DVec3 {
    let gradient = match shapes {
        Shapes::Plane([Shape { curve: Some(Curve::Ellipse(radii)), pose, radius: 0.0, .. }, _]) => {
            (pose.unrotate(point.truncate() - pose.position) / *radii / *radii).extend(0.0)
        }
        Shapes::Space([space::Shape { curve: Some(curve), pose, radius: 0.0, .. }, _]) => match *curve {
            space::Curve::Ellipsoid(radii) => pose.point_to_local(point) / radii / radii,
            space::Curve::Cylinder { .. } => pose.point_to_local(point).with_y(0.0),
            space::Curve::Custom(_) => return estimate,
        },
        _ => return estimate,
    };
    let normal = shapes.vector_to_world(direction_and_length(gradient / gradient.abs().max_element()).0);
    // The gradient is far off on a cap or a rim, and on an ellipsoid that is flat.
    if normal.abs_diff_eq(estimate, 1e-4) { normal } else { estimate }
}

/// Where the ray from `origin` along `direction` first meets `shape`, or `None` if it does not within `max_distance`.
///
/// `direction` may have any length but zero, and `max_distance` may be infinite. A ray that only grazes the shape hits
/// it. Fails if a coordinate is not finite or exceeds 1e30 in size, or if `max_distance` is negative.
///
/// ```
/// use convex_lab::{Shape, ray_cast};
///
/// let hit = ray_cast(&Shape::cuboid([2.0, 2.0])?, [-5.0, 0.5], [2.0, 0.0], f64::INFINITY)?.unwrap();
/// assert_eq!((hit.distance, hit.point, hit.normal), (4.0, [-1.0, 0.5], [-1.0, 0.0]));
/// # Ok::<(), convex_lab::Error>(())
/// ```
pub fn ray_cast(shape: &Shape, origin: [f64; 2], direction: [f64; 2], max_distance: f64) -> Result<Option<RayHit>> {
    Ok(Ray::new(origin, direction, max_distance)?.cast(shape, None)?.map(RayHit::resized))
}

/// Where a ray first meets a solid, as [`ray_cast`](crate::ray_cast) finds it in the plane.
pub fn ray_cast_in_space(
    shape: &space::Shape,
    origin: [f64; 3],
    direction: [f64; 3],
    max_distance: f64,
) -> Result<Option<RayHit<3>>> {
    Ray::new(origin, direction, max_distance)?.cast(shape, None)
}
