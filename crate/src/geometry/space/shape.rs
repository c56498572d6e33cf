//! The public shape in space.
//!
//! A shape is a core, which is a polytope or a curved solid, grown by a radius and placed by a pose. A sphere's core is
//! a point, and a capsule's is a segment.

use super::vector::direction_and_length;
use super::{Polytope, Pose};
use crate::error::{Result, error};
use crate::geometry::limits::{check_direction, check_points, check_radius, check_sides, check_support, range_error};
use glam::DVec3;
use std::{fmt, sync::Arc};

/// A convex shape of your own, for [`Shape::custom`].
pub trait Support: Send + Sync {
    /// A point of the shape that is farthest along `direction`, a unit vector. It must be finite.
    fn support(&self, direction: [f64; 3]) -> [f64; 3];
}

/// A curved shape in space, which has a support function in place of vertices.
#[derive(Clone)]
pub(crate) enum Curve {
    /// Centred on the origin, with these radii along x, y and z.
    Ellipsoid(DVec3),
    /// Centred on the origin, with its axis along y.
    Cylinder {
        radius: f64,
        half_height: f64,
    },
    Custom(Arc<dyn Support>),
}

impl Curve {
    /// The radius of the largest ball that can roll over the whole surface from inside, which is the least radius of
    /// curvature. It is given as zero for anything but an ellipsoid.
    pub fn rolling_radius(&self) -> f64 {
        if let Self::Ellipsoid(radii) = self {
            radii.min_element() * (radii.min_element() / radii.max_element())
        } else {
            0.0
        }
    }

    /// The axes about which the shape is most nearly symmetric. Nothing is known of a custom shape, so it gets all
    /// three.
    pub fn symmetry_axes(&self) -> &'static [DVec3] {
        match *self {
            Self::Ellipsoid(DVec3 { x, y, z }) => {
                let asymmetry = DVec3::new(y - z, z - x, x - y).abs();
                &DVec3::AXES[asymmetry.min_position()..][..1]
            }
            Self::Cylinder { .. } => &[DVec3::Y],
            Self::Custom(_) => &DVec3::AXES,
        }
    }

    /// The point of the surface that is farthest along the unit vector `direction`, in the shape's own frame.
    #[inline(never)]
    pub fn support(&self, direction: DVec3) -> DVec3 {
        match self {
            Self::Custom(shape) => shape.support(direction.into()).into(),
            _ => self.built_in_support(direction).unwrap_or_default(),
        }
    }

    /// [`Self::support`] along a direction of any length, or `None` for a custom shape, which needs a unit vector.
    #[inline(always)]
    pub fn built_in_support(&self, direction: DVec3) -> Option<DVec3> {
        match *self {
            Self::Ellipsoid(radii) => Some(radii * direction_and_length(radii * direction).0),
            Self::Cylinder { radius, half_height } => {
                Some((radius * direction_and_length(direction.with_y(0.0)).0).with_y(half_height.copysign(direction.y)))
            }
            Self::Custom(_) => None,
        }
    }
}

impl fmt::Debug for Curve {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Curve")
    }
}

/// A convex shape in space, with a pose. Points, segments and flat polygons count.
///
/// Building one fails if there are no points or over 100,000, or if a number is not finite or exceeds 1e30 in size.
#[derive(Clone, Debug)]
pub struct Shape {
    /// The core. If the core is a curve, this is a single point inside the curve.
    pub(crate) polytope: Arc<Polytope>,
    pub(crate) curve: Option<Curve>,
    /// The shape is all points within this distance of its core.
    pub(crate) radius: f64,
    pub(crate) pose: Pose,
    /// False until the shape gets a pose. Until then a query can skip its changes of frame.
    pub(crate) is_posed: bool,
    /// The largest size of a coordinate, before the pose is applied.
    max_coordinate: f64,
    /// No point of the core is farther than this from the origin, before the pose is applied.
    pub(crate) core_bounding_radius: f64,
}

impl Shape {
    /// The convex hull of any points, in expected O(n log n). Triangles that lie exactly in one plane become one face.
    pub fn hull(points: &[[f64; 3]]) -> Result<Self> {
        check_points(points)?;
        Ok(Self::around(&points.iter().map(|&point| point.into()).collect::<Vec<_>>()))
    }

    /// The convex hull of one or more finite points.
    pub(crate) fn around(points: &[DVec3]) -> Self {
        let polytope = Polytope::around(points);
        let max_coordinate = polytope.points.iter().fold(0.0, |most: f64, point| most.max(point.abs().max_element()));
        let bounding_radius =
            polytope.points.iter().fold(0.0, |most: f64, &point| most.max(direction_and_length(point).1));
        Self {
            polytope: polytope.into(),
            curve: None,
            radius: 0.0,
            pose: Pose::IDENTITY,
            is_posed: false,
            max_coordinate,
            core_bounding_radius: bounding_radius,
        }
    }

    /// A box round the origin, with these sides along x, y and z.
    pub fn cuboid(sides: [f64; 3]) -> Result<Self> {
        check_sides(&sides)?;
        let corner =
            |signs: usize| [0, 1, 2].map(|axis| if signs >> axis & 1 == 0 { -sides[axis] } else { sides[axis] } / 2.0);
        Self::hull(&[0, 1, 2, 3, 4, 5, 6, 7].map(corner))
    }

    /// A sphere round the origin.
    pub fn sphere(radius: f64) -> Result<Self> {
        Self::hull(&[[0.0; 3]])?.rounded(radius)
    }

    /// All points within `radius` of the segment from `start` to `end`.
    pub fn capsule(start: [f64; 3], end: [f64; 3], radius: f64) -> Result<Self> {
        Self::hull(&[start, end])?.rounded(radius)
    }

    /// An ellipsoid round the origin, with these radii along x, y and z.
    pub fn ellipsoid(radii: [f64; 3]) -> Result<Self> {
        radii.into_iter().try_for_each(check_radius)?;
        if radii == [radii[0]; 3] { Self::sphere(radii[0]) } else { Self::from_curve(Curve::Ellipsoid(radii.into())) }
    }

    /// A cylinder round the origin, with its axis along y.
    pub fn cylinder(radius: f64, height: f64) -> Result<Self> {
        check_radius(radius)?;
        check_radius(height).map_err(|_| range_error(&[height], "a height must be from 0 to 1e30"))?;
        Self::from_curve(Curve::Cylinder { radius, half_height: height / 2.0 })
    }

    /// Any convex shape, given by its support function.
    pub fn custom(shape: impl Support + 'static) -> Result<Self> {
        Self::from_curve(Curve::Custom(Arc::new(shape)))
    }

    /// Builds an unposed shape from a curve, whose bounds are found from its support points along the axes. Fails if
    /// one of those points is out of range.
    fn from_curve(curve: Curve) -> Result<Self> {
        let (mut sum, mut max_coordinate) = (DVec3::ZERO, 0.0);
        for direction in [DVec3::X, DVec3::NEG_X, DVec3::Y, DVec3::NEG_Y, DVec3::Z, DVec3::NEG_Z] {
            let point = curve.support(direction);
            (sum, max_coordinate) = (sum + point, point.abs().max_element().max(max_coordinate));
        }
        let out_of_range =
            |_| error!("the support function must return points that are finite and at most 1e30 in size");
        check_radius(max_coordinate).map_err(out_of_range)?;
        let bounding_radius = match curve {
            Curve::Ellipsoid(_) => max_coordinate,
            Curve::Cylinder { radius, half_height } => direction_and_length(DVec3::new(radius, half_height, 0.0)).1,
            Curve::Custom(_) => 3f64.sqrt() * max_coordinate,
        };
        Ok(Self {
            curve: Some(curve),
            max_coordinate,
            core_bounding_radius: bounding_radius,
            ..Self::hull(&[(sum / 6.0).into()]).map_err(out_of_range)?
        })
    }

    /// This shape grown by `radius` in every direction, which rounds its corners and edges.
    pub fn rounded(self, radius: f64) -> Result<Self> {
        check_radius(radius)?;
        Ok(Self { radius: self.radius + radius, max_coordinate: self.max_coordinate + radius, ..self })
    }

    /// Places the shape, replacing its earlier pose. Takes constant time.
    #[inline]
    pub fn set_pose(&mut self, pose: Pose) {
        (self.pose, self.is_posed) = (pose, true);
    }

    /// The hull's corners in the order given, before the pose is applied. A rounded shape lists those of its core, and
    /// any other curved shape has none.
    pub fn vertices(&self) -> Vec<[f64; 3]> {
        self.polytope.points.iter().filter(|_| self.curve.is_none()).map(|&point| point.into()).collect()
    }

    /// The two vertices of each edge.
    pub fn edges(&self) -> Vec<[u32; 2]> {
        self.polytope.edges.iter().map(|edge| edge.ends).collect()
    }

    /// The vertices of each face, counter-clockwise from outside. A flat polygon has two faces.
    pub fn faces(&self) -> Vec<Vec<u32>> {
        (0..self.polytope.normals.len() as u32).map(|face| self.polytope.corners(crate::Feature::Face(face))).collect()
    }

    /// Whether the shape is a plain polytope, with no curve and no rounding.
    #[inline]
    pub(crate) fn is_polytope(&self) -> bool {
        self.radius == 0.0 && self.curve.is_none()
    }

    /// A unit normal of the core, if that is a flat polygon.
    pub(crate) fn flat_normal(&self) -> Option<DVec3> {
        if let [front, _back] = self.polytope.normals[..] { Some(front) } else { None }
    }

    /// The core's point farthest along the unit vector `direction`, both in world coordinates.
    pub(crate) fn core_support(&self, direction: DVec3) -> DVec3 {
        self.pose.point_to_world(self.own_core_support(self.pose.unrotate(direction), &mut 0))
    }

    /// The core's point farthest along the unit vector `direction`, both in the shape's own frame. A polytope is climbed
    /// from `vertex`, which is left at the top.
    #[inline]
    pub(crate) fn own_core_support(&self, direction: DVec3, vertex: &mut u32) -> DVec3 {
        if let Some(curve) = &self.curve {
            return curve.support(direction);
        }
        *vertex = self.polytope.farthest_by_climbing(direction, *vertex).0;
        self.polytope.point(*vertex)
    }

    /// The point farthest along `direction`, both in world coordinates. Fails if the direction is zero or out of range.
    pub fn support(&self, direction: [f64; 3]) -> Result<[f64; 3]> {
        check_direction(&direction)?;
        check_support((self.world_support(direction_and_length(direction.into()).0) + 0.0).into())
    }

    /// The point farthest along the unit vector `direction`, both in world coordinates.
    pub(crate) fn world_support(&self, direction: DVec3) -> DVec3 {
        self.core_support(direction) + self.radius * direction
    }

    /// The size of the numbers involved in placing the shape, to which rounding errors are proportional.
    #[inline]
    pub(crate) fn magnitude(&self) -> f64 {
        self.max_coordinate + self.pose.position.abs().element_sum()
    }
}
