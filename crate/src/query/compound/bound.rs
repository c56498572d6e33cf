//! The bounding volumes of a hierarchy's groups: convex hulls in the plane, and boxes cut by a slab in space.

use super::convex::Convex;
use super::ray::LocalRay;
use crate::error::Result;
use crate::geometry::space::vector::direction_and_length;
use crate::geometry::{Shape, space};
use glam::DVec3;
use std::fmt::Debug;

/// A convex volume that holds a group of parts of type `S`, in the compound's own coordinates.
pub(crate) trait Bound<S>: Clone + Debug {
    fn around(part: &Hull<S>) -> Self;
    fn union(&self, other: &Self) -> Result<Self>;
    /// A point inside the volume.
    fn centre(&self) -> DVec3;
    /// How far the volume reaches from its centre.
    fn size(&self) -> f64;
    /// A point that is at least as far along the unit vector `direction` as any part.
    fn support(&self, direction: DVec3) -> DVec3;
    /// A point of the volume that is near to `target`, as far as that is quick to find.
    fn point_near(&self, _target: DVec3) -> DVec3 {
        self.centre()
    }
    /// A unit vector along which the group is probably thin, if one is known.
    fn thin_direction(&self) -> Option<DVec3> {
        None
    }
    /// A distance before which the ray meets no part, or `None` if it meets none.
    fn entry(&self, ray: &LocalRay) -> Option<f64>;
    /// A shape that holds the parts.
    fn to_shape(&self) -> S;
    /// Puts the parts on the two sides of a cut across `axis` at the two ends of the list, and counts the lower ones.
    /// `middle` is halfway between their outermost centres.
    fn halve(parts: &mut [PartCentre], axis: usize, middle: f64) -> usize;
}

/// A part, as the building of a hierarchy sees it.
#[derive(Clone, Copy)]
pub(crate) struct PartCentre {
    pub centre: [f64; 3],
    pub part: u32,
}

/// A convex shape with no pose, a point in its middle, and how far it reaches from that point.
#[derive(Clone, Debug)]
pub(crate) struct Hull<S> {
    pub shape: S,
    pub centre: DVec3,
    pub size: f64,
}

impl<S: Convex> Hull<S> {
    pub fn new(shape: S) -> Self {
        let (points, radius) = shape.enclosure();
        let centre = points.iter().sum::<DVec3>() / points.len() as f64;
        let size =
            radius + points.iter().fold(0.0, |size: f64, &point| size.max(direction_and_length(point - centre).1));
        Self { shape, centre, size }
    }
}

impl Bound<Shape> for Hull<Shape> {
    fn around(part: &Self) -> Self {
        part.clone()
    }

    fn union(&self, other: &Self) -> Result<Self> {
        let [(first, one_radius), (second, other_radius)] = [self, other].map(|hull| hull.shape.enclosure());
        Convex::hull(&[first, second].concat(), one_radius.max(other_radius)).map(Self::new)
    }

    #[inline]
    fn centre(&self) -> DVec3 {
        self.centre
    }

    #[inline]
    fn size(&self) -> f64 {
        self.size
    }

    #[inline]
    fn support(&self, direction: DVec3) -> DVec3 {
        self.shape.support_from(direction, &mut 0)
    }

    fn entry(&self, LocalRay { ray, rounding, .. }: &LocalRay) -> Option<f64> {
        let reach = |direction: DVec3| (self.support(direction) - ray.origin).dot(direction) + rounding;
        let across = DVec3::Z.cross(ray.direction);
        [across, -across, ray.direction].into_iter().all(|way| reach(way) >= 0.0).then(|| -reach(-ray.direction))
    }

    fn to_shape(&self) -> Shape {
        self.shape.clone()
    }

    /// Stored links rely on this order, ties included.
    fn halve(parts: &mut [PartCentre], axis: usize, _middle: f64) -> usize {
        parts.sort_by(|first, second| first.centre[axis].total_cmp(&second.centre[axis]));
        parts.len() / 2
    }
}

/// The part of an axis-aligned box that is between two parallel planes.
///
/// A hull in space is too slow to build for each group of a mesh. A box alone stands off from a slanted surface by its
/// whole size, so a search would visit ever more boxes as the mesh grew finer. The slab follows the surface.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SlabBox {
    pub low: DVec3,
    pub high: DVec3,
    /// The planes' unit normal, and their distances from the origin along it.
    normal: DVec3,
    heights: [f64; 2],
}

impl SlabBox {
    /// The bound of a convex set that has this support function. `normal` is a unit vector, or zero if none is known.
    #[inline]
    fn from_support(low: DVec3, high: DVec3, normal: DVec3, support: impl Fn(DVec3) -> f64) -> Self {
        let normal = if normal == DVec3::ZERO { DVec3::X } else { normal };
        Self { low, high, normal, heights: [-support(-normal), support(normal)] }
    }

    /// The bound of a triangle that is grown by `radius`.
    #[inline]
    pub fn around_triangle([a, b, c]: [DVec3; 3], normal: DVec3, radius: f64) -> Self {
        let support = |way: DVec3| greater(a.dot(way), greater(b.dot(way), c.dot(way))) + radius;
        Self::from_support(a.min(b).min(c) - radius, a.max(b).max(c) + radius, normal, support)
    }

    /// The box's corner that is farthest along `direction`.
    #[inline]
    fn corner(&self, direction: DVec3) -> DVec3 {
        DVec3::select(direction.cmpgt(DVec3::ZERO), self.high, self.low)
    }
}

/// The larger of two numbers, without the cost that `f64::max` has for NaN.
#[inline]
fn greater(first: f64, second: f64) -> f64 {
    if first > second { first } else { second }
}

#[inline]
fn lesser(first: f64, second: f64) -> f64 {
    if first < second { first } else { second }
}

impl Bound<space::Shape> for SlabBox {
    fn around(Hull { shape, .. }: &Hull<space::Shape>) -> Self {
        let support = |direction: DVec3| shape.world_support(direction).dot(direction);
        let [low, high] = [-1.0, 1.0].map(|sign| sign * DVec3::from(DVec3::AXES.map(|axis| support(sign * axis))));
        Self::from_support(low, high, shape.flat_normal().unwrap_or_default(), support)
    }

    #[inline]
    fn union(&self, other: &Self) -> Result<Self> {
        let mean = self.normal + if self.normal.dot(other.normal) < 0.0 { -other.normal } else { other.normal };
        let support = |way: DVec3| greater(self.support(way).dot(way), other.support(way).dot(way));
        Ok(Self::from_support(self.low.min(other.low), self.high.max(other.high), mean.normalize(), support))
    }

    #[inline]
    fn centre(&self) -> DVec3 {
        0.5 * (self.low + self.high)
    }

    #[inline]
    fn size(&self) -> f64 {
        0.5 * direction_and_length(self.high - self.low).1
    }

    /// The volume lies in the box, and also in the part of the slab that is in the box's shadow along the normal. This is
    /// the support point of whichever of the two reaches less far.
    #[inline]
    fn support(&self, direction: DVec3) -> DVec3 {
        let along = direction.dot(self.normal);
        let outermost = self.corner(direction - along * self.normal);
        let height = if along > 0.0 { self.heights[1] } else { self.heights[0] };
        let (of_box, of_slab) =
            (self.corner(direction), outermost + (height - outermost.dot(self.normal)) * self.normal);
        if of_slab.dot(direction) < of_box.dot(direction) { of_slab } else { of_box }
    }

    #[inline]
    fn point_near(&self, target: DVec3) -> DVec3 {
        let onto_slab = |point: DVec3| {
            let height = point.dot(self.normal);
            point + (greater(self.heights[0], lesser(self.heights[1], height)) - height) * self.normal
        };
        onto_slab(onto_slab(target).max(self.low).min(self.high))
    }

    #[inline]
    fn thin_direction(&self) -> Option<DVec3> {
        Some(self.normal)
    }

    #[inline]
    fn entry(&self, LocalRay { ray, rounding, inverse }: &LocalRay) -> Option<f64> {
        let to_low = (self.low - (ray.origin + *rounding)) * *inverse;
        let to_high = (self.high - (ray.origin - *rounding)) * *inverse;
        let (entry, exit) = (to_low.min(to_high).max_element(), to_low.max(to_high).min_element());
        if exit < greater(entry, 0.0) {
            return None;
        }
        // Most rays that cross a small box pass above or below its slab, and are spared a look at its triangles.
        let height_at = |distance: f64| ray.origin.dot(self.normal) + distance * ray.direction.dot(self.normal);
        let (first, last) = (height_at(entry), height_at(exit));
        // The slab's planes carry the rounding of all the levels below.
        let (floor, ceiling) = (self.heights[0] - 64.0 * rounding, self.heights[1] + 64.0 * rounding);
        (greater(first, last) >= floor && lesser(first, last) <= ceiling).then_some(entry)
    }

    fn to_shape(&self) -> space::Shape {
        let direction = |signs: u8| DVec3::from([1, 2, 4].map(|bit| f64::from(signs & bit)));
        space::Shape::around(&[0, 1, 2, 3, 4, 5, 6, 7].map(|signs| self.corner(direction(signs))))
    }

    /// A cut at the middle takes one pass, and gives tighter boxes than a cut at the median. The median takes over where
    /// the middle would make the tree too deep.
    fn halve(parts: &mut [PartCentre], axis: usize, middle: f64) -> usize {
        let mut lower_count = 0;
        for place in 0..parts.len() {
            // Swapping every time spares the processor a branch that it cannot predict.
            let is_lower = parts[place].centre[axis] < middle;
            parts.swap(place, lower_count);
            lower_count += usize::from(is_lower);
        }
        if lower_count.min(parts.len() - lower_count) > parts.len() / 8 {
            return lower_count;
        }
        let half = parts.len() / 2;
        parts.select_nth_unstable_by(half, |first, second| first.centre[axis].total_cmp(&second.centre[axis]));
        half
    }
}
