//! The public shape in the plane.
//!
//! A shape is a core, which is a polygon or a curve, grown by a radius and placed by a pose. A circle's core is a
//! point, and a capsule's is a segment.

use super::bounding::BoundingVolumes;
use super::curve::{Curve, Support};
use super::limits::{check_direction, check_points, check_radius, check_sides, check_support};
use super::{Feature, Polygon, Pose, hull, vector::direction_and_length};
use crate::error::{Result, error};
use glam::DVec2;
use std::sync::Arc;

/// A convex shape in the plane, with a pose. Points and segments count.
///
/// Building one takes O(n log n). It fails if there are no points or over 1,000,000, or if a coordinate is not finite
/// or exceeds 1e30 in size.
#[derive(Clone, Debug)]
// In this order, the fields that `SweepAndPrune` reads for every shape lie in the first two cache lines.
#[repr(C, align(64))]
pub struct Shape {
    pub(crate) pose: Pose,
    /// The largest size of a coordinate, before the pose is applied.
    max_coordinate: f64,
    /// The size of the numbers involved in placing the shape, to which rounding errors are proportional.
    magnitude: f64,
    /// The shape is all points within this distance of its core.
    pub(crate) radius: f64,
    /// Whether the shape has neither a curve nor a radius.
    is_polygon: bool,
    /// False until the shape gets a pose. Until then a query can skip its changes of frame.
    pub(crate) is_posed: bool,
    /// The radius of a circle inside the core, as a fraction of the radius of the bounding circle with the same centre.
    inner_radius_fraction: f32,
    bounding_volumes: BoundingVolumes,
    /// The core. If the core is a curve, this is a single point inside the curve.
    pub(crate) polygon: Polygon,
    pub(crate) curve: Option<Curve>,
    /// A point inside the core, before the pose is applied.
    pub(crate) centre: DVec2,
    /// No point of the core is farther than this from the origin, before the pose is applied.
    pub(crate) core_bounding_radius: f64,
}

impl Shape {
    /// A polygon from its outline, in either winding. Repeated vertices and vertices along an edge are dropped; the
    /// rest keep their order. Fails if the outline is not convex.
    ///
    /// ```
    /// use convex_lab::Shape;
    ///
    /// let triangle = Shape::polygon(&[[0.0, 0.0], [0.0, 1.0], [0.0, 2.0], [2.0, 0.0]])?;
    /// assert_eq!(triangle.vertices(), [[0.0, 0.0], [0.0, 2.0], [2.0, 0.0]]);
    /// assert!(Shape::polygon(&[[0.0, 0.0], [4.0, 0.0], [1.0, 1.0], [0.0, 4.0]]).is_err());
    /// # Ok::<(), convex_lab::Error>(())
    /// ```
    pub fn polygon(outline: &[[f64; 2]]) -> Result<Self> {
        check_points(outline)?;
        let corners = hull::corners(outline);
        hull::check_convex(outline, &corners)?;
        Ok(Self::from_corners(outline, &corners, corners.len() > 2 && hull::mostly_clockwise(&corners)))
    }

    /// The convex hull of any points. Vertex 0 is the corner listed first. The others keep their order if it goes round
    /// the hull, and are otherwise numbered counter-clockwise.
    ///
    /// ```
    /// use convex_lab::Shape;
    ///
    /// let wrapped = Shape::hull(&[[0.0, 0.0], [4.0, 0.0], [1.0, 1.0], [0.0, 4.0]])?;
    /// assert_eq!(wrapped.vertices(), [[0.0, 0.0], [4.0, 0.0], [0.0, 4.0]]);
    /// # Ok::<(), convex_lab::Error>(())
    /// ```
    pub fn hull(points: &[[f64; 2]]) -> Result<Self> {
        check_points(points)?;
        let corners = hull::corners(points);
        Ok(Self::from_corners(points, &corners, hull::listed_clockwise(&corners)))
    }

    /// Builds an unposed polygon from the `points` whose indices are in `corners`, which runs counter-clockwise round
    /// their hull. `clockwise` says whether the user numbers the features the other way round.
    fn from_corners(points: &[[f64; 2]], corners: &[u32], clockwise: bool) -> Self {
        let outline: Vec<DVec2> = corners.iter().map(|&index| points[index as usize].into()).collect();
        let max_coordinate = outline.iter().fold(0.0, |most: f64, point| most.max(point.abs().max_element()));
        let centre = outline.iter().sum::<DVec2>() / outline.len() as f64;
        let (polygon, bounding_volumes) = (Polygon::new(&outline, clockwise), BoundingVolumes::around(&outline));
        Self {
            inner_radius_fraction: bounding_volumes.inner_radius_fraction(&polygon),
            polygon,
            curve: None,
            radius: 0.0,
            centre,
            pose: Pose::IDENTITY,
            max_coordinate,
            bounding_volumes,
            core_bounding_radius: outline.iter().fold(0.0, |most, &point| direction_and_length(point).1.max(most)),
            magnitude: max_coordinate,
            is_polygon: true,
            is_posed: false,
        }
    }

    /// A box round the origin, with these sides along x and y.
    pub fn cuboid(sides: [f64; 2]) -> Result<Self> {
        check_sides(&sides)?;
        let [x, y] = sides.map(|side| side / 2.0);
        Self::hull(&[[-x, -y], [x, -y], [x, y], [-x, y]])
    }

    /// A circle round the origin.
    pub fn circle(radius: f64) -> Result<Self> {
        Self::hull(&[[0.0; 2]])?.rounded(radius)
    }

    /// All points within `radius` of the segment from `start` to `end`.
    pub fn capsule(start: [f64; 2], end: [f64; 2], radius: f64) -> Result<Self> {
        Self::hull(&[start, end])?.rounded(radius)
    }

    /// An ellipse round the origin, with these radii along x and y.
    pub fn ellipse(radii: [f64; 2]) -> Result<Self> {
        radii.into_iter().try_for_each(check_radius)?;
        match radii {
            [x, y] if x == y => Self::circle(x),
            [x, y] if x == 0.0 || y == 0.0 => Self::hull(&[[-x, -y], [x, y]]),
            _ => Self::from_curve(Curve::Ellipse(radii.into())),
        }
    }

    /// Any convex shape, given by its support function.
    pub fn custom(shape: impl Support + 'static) -> Result<Self> {
        Self::from_curve(Curve::Custom(Arc::new(shape)))
    }

    /// Builds an unposed shape from a curve, whose bounds are found from its support points along the axes. Fails if
    /// one of those points is out of range.
    fn from_curve(curve: Curve) -> Result<Self> {
        let extremes = [DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y].map(|axis| curve.support(axis).into());
        let Self { centre, max_coordinate, .. } = Self::hull(&extremes)
            .map_err(|_| error!("the support function must return points that are finite and at most 1e30 in size"))?;
        let BoundingVolumes { centre: box_centre, half_size, .. } = BoundingVolumes::around(&extremes.map(DVec2::from));
        let radius = if let Curve::Ellipse(_) = curve { max_coordinate } else { direction_and_length(half_size).1 };
        let (bounding_volumes, bounding_radius) =
            (BoundingVolumes { centre: box_centre, half_size, radius }, direction_and_length(box_centre).1 + radius);
        Ok(Self {
            curve: Some(curve),
            max_coordinate,
            core_bounding_radius: bounding_radius,
            bounding_volumes,
            magnitude: max_coordinate,
            is_polygon: false,
            ..Self::hull(&[centre.into()])?
        })
    }

    /// This shape grown by `radius` in every direction, which rounds its corners.
    ///
    /// ```
    /// use convex_lab::{Options, Shape, query};
    ///
    /// let rounded = Shape::polygon(&[[3.0, 4.0], [9.0, 4.0], [3.0, 9.0]])?.rounded(0.5)?;
    /// assert_eq!(query(&Shape::circle(1.0)?, &rounded, Options::default())?.distance, Some(3.5));
    /// # Ok::<(), convex_lab::Error>(())
    /// ```
    pub fn rounded(self, radius: f64) -> Result<Self> {
        check_radius(radius)?;
        Ok(Self {
            radius: self.radius + radius,
            max_coordinate: self.max_coordinate + radius,
            magnitude: self.magnitude + radius,
            is_polygon: self.is_polygon && radius == 0.0,
            ..self
        })
    }

    /// Whether the shape is a plain polygon, segment or point, with no curve and no rounding.
    #[inline(always)]
    pub(crate) fn is_polygon(&self) -> bool {
        self.is_polygon
    }

    /// The point farthest along `direction`, both in world coordinates. Fails if the direction is zero or out of range.
    ///
    /// ```
    /// let triangle = convex_lab::Shape::hull(&[[5.0, 1.0], [7.0, 0.0], [7.0, 2.0]])?;
    /// assert_eq!(triangle.support([-3.0, 0.0])?, [5.0, 1.0]);
    /// # Ok::<(), convex_lab::Error>(())
    /// ```
    pub fn support(&self, direction: [f64; 2]) -> Result<[f64; 2]> {
        check_direction(&direction)?;
        check_support((self.world_support(direction_and_length(direction.into()).0) + 0.0).into())
    }

    /// The point farthest along the unit vector `direction`, both in world coordinates.
    pub(crate) fn world_support(&self, direction: DVec2) -> DVec2 {
        self.pose.point_to_world(self.core_support(self.pose.unrotate(direction))) + self.radius * direction
    }

    /// The core's point farthest along the unit vector `direction`, both in the shape's own frame.
    #[inline]
    pub(crate) fn core_support(&self, direction: DVec2) -> DVec2 {
        match &self.curve {
            Some(curve) => curve.support(direction),
            None => self.polygon.corner(self.polygon.farthest(direction)).point,
        }
    }

    /// The lower and upper corners of an axis-aligned box that contains the posed shape. Takes constant time.
    #[inline(always)]
    pub(crate) fn bounding_box(&self) -> (DVec2, DVec2) {
        let (BoundingVolumes { centre, half_size, radius }, abs_rotation) =
            (self.bounding_volumes, self.pose.rotation.abs());
        // The rotated box is the tighter bound for a long shape, and the circle for a round one.
        let extent = (abs_rotation * half_size.x + DVec2::new(abs_rotation.y, abs_rotation.x) * half_size.y)
            .min(DVec2::splat(radius))
            + self.radius;
        let centre = self.pose.point_to_world(centre);
        (centre - extent, centre + extent)
    }

    /// A centre in world coordinates, and the radii of two circles about it: one inside the shape, and one that
    /// contains the shape.
    #[inline(always)]
    pub(crate) fn inner_and_outer_circles(&self) -> (DVec2, [f64; 2]) {
        let BoundingVolumes { centre, radius, .. } = self.bounding_volumes;
        (
            self.pose.point_to_world(centre),
            [f64::from(self.inner_radius_fraction) * radius + self.radius, radius + self.radius],
        )
    }

    /// Places the shape, replacing its earlier pose. Takes constant time.
    #[inline(always)]
    pub fn set_pose(&mut self, pose: Pose) {
        (self.pose, self.is_posed) = (pose, true);
        self.magnitude = self.max_coordinate + pose.position.x.abs() + pose.position.y.abs();
    }

    /// The vertices as given, before the pose is applied. [`Feature`]s are numbered by this list. A rounded shape
    /// lists those of its core, and an ellipse or a custom shape has none.
    pub fn vertices(&self) -> Vec<[f64; 2]> {
        let corner = |index| self.polygon.corner(self.polygon.renumber(Feature::Vertex(index)).index());
        (0..self.polygon.len()).filter(|_| self.curve.is_none()).map(|index| corner(index).point.into()).collect()
    }

    /// The position of vertex `index` in world coordinates. The index is in the counter-clockwise numbering.
    #[inline]
    pub(crate) fn world_point(&self, index: u32) -> DVec2 {
        self.pose.point_to_world(self.polygon.corner(index).point)
    }

    /// The size of the numbers involved in placing the shape, to which rounding errors are proportional.
    #[inline(always)]
    pub(crate) fn magnitude(&self) -> f64 {
        self.magnitude
    }
}
