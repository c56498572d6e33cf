//! How one edge is clipped to another, to make a contact manifold.

mod marks;
mod narration;
mod working;

pub(crate) use marks::draw_normal;

use super::notation::Notation;
use crate::geometry::Shape;
use crate::query::contact::plane::Clip;
use crate::query::{Options, Proximity, Shapes};
use crate::{Contact, ContactPoint, contact};
use glam::DVec2;

/// The walkthrough that finds the contact points of two shapes in the plane.
pub(crate) struct Clipping<'a> {
    shapes: [&'a Shape; 2],
    margin: f64,
    /// Whether the scene uses only the deepest of the contact points.
    keeps_one: bool,
    /// The result of the distance query, which gives the normal.
    proximity: Proximity,
    /// The facing edges and their clipped ends, or `None` if there is nothing to clip.
    clip: Option<Clip>,
    /// Whether the points moved on from the clipped ends, along neighbouring edges.
    has_spread: bool,
    contact: Contact,
}

/// What one step shows. `Cut` holds 0 for the start of the edges' overlap, and 1 for its end.
#[derive(Clone, Copy)]
enum Stage<'a> {
    Normal,
    Edges(&'a Clip),
    Cut(&'a Clip, usize),
    Keep,
}

/// A point of each shape, and the gap between the two along the normal.
#[derive(Clone, Copy)]
struct PointPair {
    points: [DVec2; 2],
    gap: f64,
}

impl<'a> Clipping<'a> {
    /// Finds the contact points of two shapes within `margin`, and keeps the results of each stage.
    pub fn new(shapes @ [a, b]: [&'a Shape; 2], margin: f64, keeps_one: bool) -> Self {
        const SOUND: &str = "a scene's shapes and margin are sound";
        let proximity = Shapes::Plane(shapes).query(Options::default()).expect(SOUND).resized();
        let contact = contact(a, b, margin, None).expect(SOUND);
        let (clip, has_spread) =
            if contact.points().is_empty() { (None, false) } else { Clip::retrace(a, b, &proximity, margin) };
        Self { shapes, margin, keeps_one, proximity, clip, has_spread, contact }
    }

    /// The number of contact points that the scene uses.
    pub fn kept_count(&self) -> usize {
        self.contact.points().len().min(if self.keeps_one { 1 } else { 2 })
    }

    /// What the step with this index shows. With nothing to clip, the first step leads straight to the last.
    fn stage(&self, step: usize) -> Stage<'_> {
        match (step, &self.clip) {
            (0, _) => Stage::Normal,
            (1, Some(clip)) => Stage::Edges(clip),
            (2..4, Some(clip)) => Stage::Cut(clip, step - 2),
            _ => Stage::Keep,
        }
    }

    fn notation(&self) -> Notation<'a> {
        Notation::new(Shapes::Plane(self.shapes))
    }

    fn normal(&self) -> DVec2 {
        self.contact.normal.into()
    }

    /// The value, or 0 if it is only a rounding error.
    fn without_rounding(&self, value: f64) -> f64 {
        if value.abs() <= self.notation().rounding { 0.0 } else { value }
    }

    /// The query's own pair of points, whose gap is the distance or minus the depth.
    fn witness(&self) -> PointPair {
        let Proximity { point_a, point_b, distance, depth, .. } = self.proximity;
        let points = [point_a, point_b].map(|point| point.unwrap_or_default().into());
        PointPair { points, gap: distance.unwrap_or(0.0) - depth.unwrap_or(0.0) }
    }

    /// A contact point's position on each shape, and its gap, which is 0 if it is only a rounding error.
    fn pair_of(&self, point: &ContactPoint) -> PointPair {
        PointPair { points: [point.point_a.into(), point.point_b.into()], gap: self.without_rounding(point.gap) }
    }

    /// The pairs of points among which the last step chooses, and whether each is kept.
    fn finalists(&self) -> Vec<(PointPair, bool)> {
        let points = match &self.clip {
            _ if self.has_spread => self.contact.points(),
            Some(clip) => &clip.points,
            None => return vec![(self.witness(), self.kept_count() > 0)],
        };
        let deepest = usize::from(points.get(1).is_some_and(|second| second.gap < points[0].gap));
        let finalist = |(index, point)| (self.pair_of(point), self.kept_count() == 2 || index == deepest);
        points.iter().enumerate().map(finalist).collect()
    }

    /// Whether the query's points took the place of the pair at this end, because a rounded corner lies lower.
    fn is_replaced(&self, clip: &Clip, end: usize) -> bool {
        let side = usize::from(clip.is_by_b[end]);
        self.pair_of(&clip.points[end]).points[side] != clip.edges[side].ends[end]
    }
}
