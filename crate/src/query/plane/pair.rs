//! A pair of shapes in the plane. Inside the algorithms, a polygon's features are numbered counter-clockwise.

use crate::geometry::{Corner, Feature, Pose, Shape};
use crate::query::Proximity;
use crate::query::pair::{self, PairedShape};
use glam::DVec2;

pub(crate) type Pair<'a> = pair::Pair<'a, Shape>;
pub(crate) type Answer = pair::Answer<DVec2>;

impl PairedShape for Shape {
    type Vector = DVec2;
    type Pose = Pose;

    const CONTACT_MARGIN: f64 = 8.0;
    const LEAST_GAIN: f64 = 4.0;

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

    fn centre(&self) -> DVec2 {
        self.centre
    }

    #[inline]
    fn placement(&self) -> (&Pose, bool) {
        (&self.pose, self.is_posed)
    }

    #[inline]
    fn pose_relative_to(&self, other: &Self) -> Pose {
        if other.is_posed { self.pose.relative_to(&other.pose) } else { self.pose }
    }

    #[inline]
    fn transform_point(pose: &Pose, point: DVec2) -> DVec2 {
        pose.point_to_world(point)
    }

    #[inline]
    fn rotate_vector(pose: &Pose, vector: DVec2) -> DVec2 {
        pose.rotate(vector)
    }

    fn find_feature(&self, feature: Feature) -> Option<Feature> {
        self.polygon.has(feature).then(|| self.polygon.renumber(feature))
    }

    fn missing_feature_hint(&self) -> String {
        format!(", whose last vertex is v{}", self.polygon.len() - 1)
    }
}

impl Pair<'_> {
    /// A's vertex `index`, with the edges that meet there.
    #[inline]
    pub fn corner_a(&self, index: u32) -> Corner {
        *self.a.polygon.corner(index)
    }

    /// B's vertex `index`, with the edges that meet there, moved to A's frame.
    #[inline]
    pub fn corner_b(&self, index: u32) -> Corner {
        self.b.polygon.corner(index).transformed(&self.b_to_a)
    }

    /// The indices of A's vertex farthest along `direction`, and of B's vertex farthest against it.
    #[inline(always)]
    pub fn facing_corners(&self, direction: DVec2) -> [u32; 2] {
        [self.a.polygon.farthest(direction), self.b.polygon.farthest(self.b_to_a.unrotate(-direction))]
    }

    /// Translates a feature of each shape between the user's numbering and the algorithms', in either direction.
    pub fn renumber(&self, [on_a, on_b]: [Feature; 2]) -> [Feature; 2] {
        [self.a.polygon.renumber(on_a), self.b.polygon.renumber(on_b)]
    }

    /// The public form of an answer: in world coordinates and the user's numbering.
    #[inline(always)]
    pub fn report(&self, answer: Answer) -> Proximity {
        self.in_world(Answer { features: self.renumber(answer.features), ..answer }).to_proximity()
    }
}
