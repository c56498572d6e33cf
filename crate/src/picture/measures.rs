//! The closest points, and the length that an algorithm has found.

use super::{Figure, Picture, Role, Tone, outline};
use crate::numbers::format_rounded;
use crate::query::Proximity;
use glam::DVec2;

impl Picture<'_> {
    /// Draws the two closest points, and the segment between them labelled with `length`.
    pub fn closest_points(&mut self, [on_a, on_b]: [DVec2; 2], length: f64) {
        self.line(Role::Gap, Tone::Ink, on_a, on_b);
        self.labelled_points([on_a, on_b], format_rounded(length));
    }

    /// Draws two points named pA and pB, with the text `measure` between them and no segment.
    pub fn labelled_points(&mut self, [on_a, on_b]: [DVec2; 2], measure: String) {
        let across = (on_b - on_a).perp().normalize_or(DVec2::Y);
        self.label(Role::Measure, Tone::Ink, measure, (on_a + on_b) / 2.0, -across);
        for (tone, name, point, away) in [(Tone::A, "pA", on_a, across.perp()), (Tone::B, "pB", on_b, -across.perp())] {
            self.dot(Role::Witness, tone, point);
            self.label(Role::Label, tone, name.into(), point, across + 0.5 * away);
        }
    }
}

impl Figure<'_> {
    /// Draws a query's result: the gap, or on overlap the push that would part the shapes, if the algorithm gives them.
    pub fn draw_answer(&self, result: &Proximity<3>, picture: &mut Picture) {
        let points =
            result.point_a.zip(result.point_b).map(|(on_a, on_b)| [on_a, on_b].map(|point| self.project(point.into())));
        let Some((depth, normal)) = result.depth.filter(|&depth| depth > 0.0).zip(result.normal) else {
            return points
                .into_iter()
                .for_each(|points| picture.closest_points(points, result.distance.unwrap_or(0.0)));
        };
        let (push, measure) = (self.project(normal.into()) * depth, format!("depth {}", format_rounded(depth)));
        let pushed: Vec<DVec2> =
            outline(self.appearances[1].silhouette).into_iter().map(|point| point + push).collect();
        picture.polygon(Role::Ghost, Tone::B, &pushed);
        let from = points.map_or(self.centre(1), |[_, on_b]| on_b);
        match points {
            Some(points) => picture.labelled_points(points, measure),
            None => picture.label(Role::Measure, Tone::Ink, measure, from + push / 2.0, push.perp()),
        }
        picture.arrow(Role::Push, Tone::Ink, from, from + push);
    }
}
