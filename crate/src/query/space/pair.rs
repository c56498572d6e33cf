//! A pair of shapes in space, and the support function of their difference.

use crate::geometry::Feature;
use crate::geometry::space::{Pose, Shape};
use crate::query::difference::{self, Vector};
use crate::query::pair::{self, PairedShape};
use crate::query::{MaybeLog, Proximity, Trace};
use glam::DVec3;

pub(crate) type Pair<'a> = pair::Pair<'a, Shape>;
pub(crate) type Answer = pair::Answer<DVec3>;
pub(in crate::query) type Vertex = difference::Vertex<DVec3>;

impl PairedShape for Shape {
    type Vector = DVec3;
    type Pose = Pose;

    const CONTACT_MARGIN: f64 = 128.0;
    const LEAST_GAIN: f64 = 16.0;

    #[inline]
    fn magnitude(&self) -> f64 {
        self.magnitude()
    }

    fn radius(&self) -> f64 {
        self.radius
    }

    fn has_curve(&self) -> bool {
        self.curve.is_some()
    }

    fn centre(&self) -> DVec3 {
        self.polytope.centre
    }

    #[inline]
    fn placement(&self) -> (&Pose, bool) {
        (&self.pose, self.is_posed)
    }

    #[inline(always)]
    fn pose_relative_to(&self, other: &Self) -> Pose {
        if other.is_posed { self.pose.relative_to(&other.pose) } else { self.pose }
    }

    #[inline(always)]
    fn transform_point(pose: &Pose, point: DVec3) -> DVec3 {
        pose.point_to_world(point)
    }

    #[inline(always)]
    fn rotate_vector(pose: &Pose, vector: DVec3) -> DVec3 {
        pose.rotate(vector)
    }

    fn find_feature(&self, feature: Feature) -> Option<Feature> {
        self.polytope.has(feature).then_some(feature)
    }
}

impl Pair<'_> {
    /// The vertices of A and B that face each other along the line between the centres.
    pub fn facing_vertices(&self, trace: &mut MaybeLog) -> [Feature; 2] {
        self.support(self.centre_direction(), &Vertex::default(), trace).corners.map(Feature::Vertex)
    }

    /// A's vertex `corners[0]` minus B's vertex `corners[1]`, numbered to follow `last`.
    #[inline(always)]
    pub fn vertex_difference(&self, corners: [u32; 2], last: &Vertex) -> Vertex {
        let on_a = self.a.polytope.point(corners[0]);
        Vertex {
            point: on_a - self.b_to_a.point_to_world(self.b.polytope.point(corners[1])),
            on_a,
            corners,
            number: last.number + 1,
        }
    }

    /// The farthest point of the cores' difference along the unit vector `direction`, climbing from `last`.
    #[inline]
    pub fn support(&self, direction: DVec3, last: &Vertex, trace: &mut MaybeLog) -> Vertex {
        let (on_a, i) = self.core_support(self.a, direction, last.corners[0], trace);
        let (on_b, j) = self.core_support(self.b, self.b_to_a.unrotate(-direction), last.corners[1], trace);
        Vertex { point: on_a - self.b_to_a.point_to_world(on_b), on_a, corners: [i, j], number: last.number + 1 }
    }

    /// [`Self::support`] for the whole shapes, radii included.
    pub fn support_with_radii(&self, direction: DVec3, last: &Vertex, trace: &mut MaybeLog) -> Vertex {
        let core = self.support(direction, last, trace);
        Vertex {
            point: core.point + (self.a.radius + self.b.radius) * direction,
            on_a: core.on_a + self.a.radius * direction,
            ..core
        }
    }

    /// The farthest point of one shape's core along `direction`, in the shape's own frame, and its vertex's index,
    /// climbing from vertex `from`. A curve gives index 0, and if its point is not finite it gives its centre and sets
    /// `has_bad_support`.
    #[inline]
    fn core_support(&self, shape: &Shape, direction: DVec3, from: u32, trace: &mut MaybeLog) -> (DVec3, u32) {
        let (index, products) =
            if shape.curve.is_some() { (0, 1) } else { shape.polytope.farthest_by_climbing(direction, from) };
        trace.supports(1);
        trace.dots(products);
        match shape.curve.as_ref().map(|curve| curve.support(direction)) {
            Some(point) if point.is_finite() => return (point, 0),
            Some(_) => self.has_bad_support.set(true),
            None => {}
        }
        (shape.polytope.point(index), index)
    }

    /// The public form of an answer, in world coordinates.
    #[inline(always)]
    pub fn report(&self, answer: Answer) -> Proximity<3> {
        let answer = self.in_world(answer);
        let [on_a, on_b] = answer.points;
        Answer { points: [on_a.without_negative_zero(), on_b.without_negative_zero()], ..answer }.to_proximity()
    }
}
