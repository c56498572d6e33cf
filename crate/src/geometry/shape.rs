//! The public shape: an outline and a pose.

use super::curve::{Curve, Support};
use super::envelope::Envelope;
use super::limits::{check_direction, check_points, check_radius, check_sides, check_support};
use super::{Feature, Polygon, Pose, hull, vector::split};
use crate::error::{Result, error};
use glam::DVec2;
use std::sync::Arc;

/// A convex shape in the plane, with a pose. Points and segments count.
///
/// Building one takes O(n log n). It fails if there are no points or over 1,000,000, or if a coordinate is not finite
/// or exceeds 1e30 in size.
#[derive(Clone, Debug)]
// In this order, all that a frame of a crowd reads lies in the first two cache lines.
#[repr(C, align(64))]
pub struct Shape {
    pub(crate) pose: Pose,
    /// The largest coordinate before the pose is applied.
    reach: f64,
    /// The size of the numbers involved in placing the shape, to which rounding errors are proportional.
    magnitude: f64,
    /// The shape is all points within this distance of its core.
    pub(crate) radius: f64,
    /// It has neither a curve nor a radius.
    is_polygon: bool,
    /// False until the shape gets a pose. Until then a query can skip its changes of frame.
    pub(crate) is_posed: bool,
    /// How much of the envelope's radius the core fills all round.
    filled_share: f32,
    envelope: Envelope,
    /// The core. For a curve, just one point inside it.
    pub(crate) polygon: Polygon,
    pub(crate) curve: Option<Curve>,
    /// A point inside, before the pose is applied.
    pub(crate) centre: DVec2,
    /// No point of the core is farther than this from the origin, before the pose is applied.
    pub(crate) swing: f64,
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

    fn from_corners(points: &[[f64; 2]], corners: &[u32], clockwise: bool) -> Self {
        let outline: Vec<DVec2> = corners.iter().map(|&index| points[index as usize].into()).collect();
        let reach = outline.iter().fold(0.0, |reach: f64, point| reach.max(point.abs().max_element()));
        let centre = outline.iter().sum::<DVec2>() / outline.len() as f64;
        let (polygon, envelope) = (Polygon::new(&outline, clockwise), Envelope::around(&outline));
        Self {
            filled_share: envelope.filled_share(&polygon),
            polygon,
            curve: None,
            radius: 0.0,
            centre,
            pose: Pose::IDENTITY,
            reach,
            envelope,
            swing: outline.iter().fold(0.0, |most, &point| split(point).1.max(most)),
            magnitude: reach,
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

    fn from_curve(curve: Curve) -> Result<Self> {
        let extremes = [DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y].map(|axis| curve.support(axis).into());
        let Self { centre, reach, .. } = Self::hull(&extremes)
            .map_err(|_| error!("the support function must return points that are finite and at most 1e30 in size"))?;
        let Envelope { middle, half, .. } = Envelope::around(&extremes.map(DVec2::from));
        let radius = if let Curve::Ellipse(_) = curve { reach } else { split(half).1 };
        let (envelope, swing) = (Envelope { middle, half, radius }, split(middle).1 + radius);
        Ok(Self {
            curve: Some(curve),
            reach,
            swing,
            envelope,
            magnitude: reach,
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
            reach: self.reach + radius,
            magnitude: self.magnitude + radius,
            is_polygon: self.is_polygon && radius == 0.0,
            ..self
        })
    }

    #[inline(always)]
    pub(crate) fn is_polygon(&self) -> bool {
        self.is_polygon
    }

    /// The point farthest along `direction`, both in world coordinates. Fails if that is zero or out of range.
    ///
    /// ```
    /// let triangle = convex_lab::Shape::hull(&[[5.0, 1.0], [7.0, 0.0], [7.0, 2.0]])?;
    /// assert_eq!(triangle.support([-3.0, 0.0])?, [5.0, 1.0]);
    /// # Ok::<(), convex_lab::Error>(())
    /// ```
    pub fn support(&self, direction: [f64; 2]) -> Result<[f64; 2]> {
        check_direction(&direction)?;
        check_support((self.world_support(split(direction.into()).0) + 0.0).into())
    }

    /// The point farthest along the unit vector `direction`, both in world coordinates.
    pub(crate) fn world_support(&self, direction: DVec2) -> DVec2 {
        self.pose.apply(self.core_support(self.pose.unrotate(direction))) + self.radius * direction
    }

    /// The same for the core alone, before the pose is applied.
    #[inline]
    pub(crate) fn core_support(&self, direction: DVec2) -> DVec2 {
        match &self.curve {
            Some(curve) => curve.support(direction),
            None => self.polygon.corner(self.polygon.farthest(direction)).point,
        }
    }

    /// The lower and upper corners of an upright box that holds the shape, found without reading a vertex.
    #[inline(always)]
    pub(crate) fn bounding_box(&self) -> (DVec2, DVec2) {
        let (Envelope { middle, half, radius }, turn) = (self.envelope, self.pose.rotation.abs());
        // The turned box is the tighter for a long shape, and the circle for a round one.
        let reach = (turn * half.x + DVec2::new(turn.y, turn.x) * half.y).min(DVec2::splat(radius)) + self.radius;
        let middle = self.pose.apply(middle);
        (middle - reach, middle + reach)
    }

    /// A centre, and the radii of a circle that the shape holds and of one that holds it.
    #[inline(always)]
    pub(crate) fn circles(&self) -> (DVec2, [f64; 2]) {
        let Envelope { middle, radius, .. } = self.envelope;
        (self.pose.apply(middle), [f64::from(self.filled_share) * radius + self.radius, radius + self.radius])
    }

    /// Places the shape, replacing its earlier pose. Takes constant time.
    #[inline(always)]
    pub fn set_pose(&mut self, pose: Pose) {
        (self.pose, self.is_posed) = (pose, true);
        self.magnitude = self.reach + pose.position.x.abs() + pose.position.y.abs();
    }

    /// The vertices as given, before the pose is applied. [`Feature`]s are numbered by this list. A rounded shape
    /// lists those of its core, and an ellipse or a custom shape has none.
    pub fn vertices(&self) -> Vec<[f64; 2]> {
        let corner = |index| self.polygon.corner(self.polygon.renumber(Feature::Vertex(index)).index());
        (0..self.polygon.len()).filter(|_| self.curve.is_none()).map(|index| corner(index).point.into()).collect()
    }

    /// Corner `index`, in the counter-clockwise numbering, with the pose applied.
    #[inline]
    pub(crate) fn world_point(&self, index: u32) -> DVec2 {
        self.pose.apply(self.polygon.corner(index).point)
    }

    #[inline(always)]
    pub(crate) fn magnitude(&self) -> f64 {
        self.magnitude
    }
}
